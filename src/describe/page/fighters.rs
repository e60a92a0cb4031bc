//! The player, the party, and a battle.

use crate::action::{Aim, Order};
use crate::content::{capitalise, join_words};
use crate::describe::battle::{self as words, Move};
use crate::describe::danger;
use crate::describe::sheet::{self, Figure};
use crate::describe::{boons, condition_list, slot_name, stance_summary};
use crate::game::{Forecast, Game, obvious_target};
use crate::rules::{Scene, battle, growth, items, party, status};
use crate::world::Actor;

fn sentence(figures: impl IntoIterator<Item = Figure>) -> String {
    let figures: Vec<String> =
        figures.into_iter().map(|(name, it)| format!("{name} {it}.")).collect();
    figures.join(" ")
}

pub(super) fn character(scene: Scene<'_>) -> Vec<String> {
    let (content, me) = (scene.content, scene.world.player());
    let worn = me.pack.equipped().filter_map(|stack| {
        Some(format!("{} ({})", items::name(content, stack), slot_name(stack.slot?)))
    });
    let worn = Some(join_words(worn, "and")).filter(|it| !it.is_empty());
    let training = me.training();
    let mut lines = vec![
        format!(
            "Level {}, {} EXP. Training points: {training}.",
            me.level,
            sheet::experience(scene, me)
        ),
        format!(
            "HP {}, stamina {}, energy {}, MP {}{}.",
            me.hp,
            me.stamina,
            me.energy,
            me.mp,
            condition_list(scene, me)
        ),
        sentence(sheet::fighting(scene, me)),
        sentence(sheet::stats(scene, me)),
        sentence(sheet::skills(scene, me).into_iter().map(|skill| skill.figure)),
        format!("Worn: {}. Load {}.", worn.as_deref().unwrap_or("nothing"), sheet::load(scene, me)),
    ];
    lines.extend(growth::is_gain_waiting(content, me).then(|| "A rest would bring a gain.".into()));
    lines.extend(level_choices(scene));
    lines
}

/// Nothing, unless one is waiting.
pub fn level_choices(scene: Scene<'_>) -> Vec<String> {
    let offers = boons::offers(scene)
        .map(|(boon, name, change)| format!("{name}: {change}. Type: {}", Order::Level(boon)));
    match boons::waiting(scene) {
        0 => Vec::new(),
        left => [format!("Levels to choose for: {left}.")].into_iter().chain(offers).collect(),
    }
}

pub(super) fn party(scene: Scene<'_>) -> Vec<String> {
    let line = |member: &Actor| {
        let health =
            if member.hp.is_empty() { "fallen".to_owned() } else { format!("HP {}", member.hp) };
        let purse = member.growth.as_ref().map(|growth| growth.purse).unwrap_or_default();
        let stance = party::stance(member);
        format!(
            "{} ({}): level {}, {health}{}. {} Purse: {purse}. Order: {}, to {}.",
            capitalise(&scene.def(member).name),
            member.kind,
            member.level,
            condition_list(scene, member),
            sentence(sheet::fighting(scene, member).into_iter().take(2)),
            stance.name(),
            stance_summary(stance),
        )
    };
    scene.world.henchmen().map(line).collect()
}

pub(super) fn battle(scene: Scene<'_>) -> Vec<String> {
    let Some(me) = battle::next(scene.world) else { return Vec::new() };
    let fighter = |it: &Actor| {
        let limit = Some(status::ceiling(scene.world, it))
            .filter(|&most| most < it.hp.max() && !it.is_hostile());
        let limit = limit.map_or(String::new(), |most| format!(", can be healed to {most}"));
        let place =
            if it.is_hostile() { format!(" at {} {}", it.pos.x, it.pos.y) } else { String::new() };
        format!(
            "{}{place}, {} HP{limit}{}.",
            words::name(scene, it),
            it.hp,
            condition_list(scene, it)
        )
    };
    let [foes, friends]: [Vec<String>; 2] = [
        battle::foes(scene.world).map(fighter).collect(),
        battle::friends(scene.world).map(fighter).collect(),
    ];
    let coming = battle::turn_order(scene).skip(1).take(battle::standing(scene.world).count());
    let coming: Vec<String> = coming.map(|it| words::name(scene, it)).collect();
    let mut lines =
        vec![format!("Enemies: {}", foes.join(" ")), format!("Party: {}", friends.join(" "))];
    lines.extend(words::threat(scene));
    lines.extend(danger::of_waiting(scene, &Forecast::of_waiting(scene)));
    let (name, coming) = (words::name(scene, me), coming.join(", "));
    lines.push(format!(
        "To act: {name}, with {} stamina and {} MP. Then: {coming}.",
        me.stamina.now(),
        me.mp.now()
    ));
    lines
}

/// An attack for each foe, and all else against the obvious one.
pub fn battle_moves(game: &Game) -> Vec<String> {
    let scene = game.scene();
    let line = |foe: &Actor, Move { name, brief, odds, order, refusal, .. }: Move| {
        let label = match order {
            Order::Attack(_) => format!("{name} {}", words::name(scene, foe)),
            Order::Skill(_, Some(Aim::At(_))) | Order::Cast(_, Some(_)) | Order::UseOn(..) => {
                format!("{name} ({brief}) on {}", words::name(scene, foe))
            }
            Order::Guard | Order::Flee => name,
            _ => format!("{name} ({brief})"),
        };
        refusal.map_or(format!("{label}: {odds}. Type: {order}"), |why| {
            format!("{label}: not now. {why}")
        })
    };
    let attacks = battle::foes(scene.world)
        .filter_map(|foe| Some(line(foe, words::moves(game, foe).into_iter().next()?)));
    let others = obvious_target(scene)
        .into_iter()
        .flat_map(|foe| words::moves(game, foe).into_iter().skip(1).map(move |it| line(foe, it)));
    attacks.chain(others).collect()
}
