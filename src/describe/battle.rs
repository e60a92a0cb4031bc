//! A battle in words: how each fighter stands, and what the one whose turn it is can do.

use std::cmp::Reverse;

use super::{danger, effect};
use crate::action::{self, Aim, Order};
use crate::content::{Effect, Percent, SkillId, SpellDef, SpellId, Technique, capitalise};
use crate::game::Game;
use crate::rules::combat::{self, Blow};
use crate::rules::{Refusal, Scene, battle, gear, items, leap, magic, status};
use crate::world::{Actor, ActorId, Stack};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Attack,
    Skill,
    Spell,
    Item,
    Guard,
    Flee,
}

pub struct Move {
    pub kind: MoveKind,
    pub name: String,
    /// The figure that matters most, in a few letters.
    pub brief: String,
    /// What it would come to.
    pub odds: String,
    pub order: Order,
    /// Whether it may be turned on another of the party.
    pub is_for_a_friend: bool,
    pub heals: bool,
    pub refusal: Option<Refusal>,
}

impl Move {
    fn new(game: &Game, kind: MoveKind, order: Order, [name, brief, odds]: [String; 3]) -> Self {
        let name = capitalise(&name);
        let forecast = game.forecast_order(order);
        let odds = match &forecast {
            Ok(forecast) => danger::noted_before(forecast, odds),
            Err(_) => odds,
        };
        let refusal = forecast.err();
        Self { kind, name, brief, odds, order, is_for_a_friend: false, heals: false, refusal }
    }
}

/// All that the acting fighter could do, with `foe` as the target.
pub fn moves(game: &Game, foe: &Actor) -> Vec<Move> {
    let (scene, aim) = (game.scene(), Aim::At(foe.pos));
    let (content, me) = (scene.content, battle::acting(scene.world));
    let blow = combat::blow_at(scene, me, foe);
    let felling = match blow.needed_for(foe.hp.now()) {
        Some(1) => "; one blow wins".to_owned(),
        Some(blows) => format!("; {blows} blows win"),
        None => String::new(),
    };
    let words =
        ["attack".into(), format!("{} at {}", blow.damage, blow.hit), format!("{blow}{felling}")];
    let mut moves = vec![Move::new(game, MoveKind::Attack, Order::Attack(aim), words)];

    for skill in leap::known_skills(scene, me) {
        let def = &content.skills[skill];
        let Some(odds) = skill_odds(scene, me, skill, foe) else { continue };
        let order = Order::Skill(skill, def.technique.needs_target().then_some(aim));
        let cost = format!("{} stamina", action::stamina_cost(scene, me, skill));
        moves.push(Move::new(game, MoveKind::Skill, order, [def.name.to_string(), cost, odds]));
    }
    moves.extend(scene.def(me).spells().into_iter().filter_map(|spell| casting(game, spell, foe)));
    // The list is short on screen, so what heals most comes first.
    let mut carried = Vec::from_iter(scene.world.player().pack.stacks());
    carried.sort_by_key(|it| Reverse(healing(content.items[it.item].effects_at(it.upgrades), me)));
    for usage in carried.into_iter().filter_map(|stack| using(game, stack, foe)) {
        moves.extend(Some(usage).filter(|new| moves.iter().all(|it| it.order != new.order)));
    }
    for stack in me.pack.stacks().iter().filter(|it| !it.is_wielded()) {
        if content.items[stack.item].weapon.is_some() {
            let blow = landing(scene, me, Some(stack), Percent::WHOLE, foe);
            let words = [
                format!("wield {}", items::name(content, stack)),
                "no turn".into(),
                blow.to_string(),
            ];
            moves.push(Move::new(game, MoveKind::Item, Order::Wield(Some(stack.into())), words));
        }
    }

    moves.push(Move::new(game, MoveKind::Guard, Order::Guard, guarding(scene, me, foe)));
    let chance = battle::flee_chance(scene, me);
    let words =
        ["flee".into(), chance.to_string(), format!("{chance} that the whole party gets away")];
    moves.push(Move::new(game, MoveKind::Flee, Order::Flee, words));
    moves
}

fn healing(effects: &[Effect], patient: &Actor) -> u32 {
    let amounts = effects.iter().map(|effect| match *effect {
        Effect::Heal(share) => patient.hp.share(share),
        Effect::Hp(amount) => amount,
        _ => 0,
    });
    amounts.fold(0, u32::saturating_add)
}

fn landing(
    scene: Scene<'_>,
    me: &Actor,
    weapon: Option<&Stack>,
    force: Percent,
    foe: &Actor,
) -> Blow {
    let arms = combat::arms(scene.content, me, weapon);
    combat::against(scene.content, combat::blow_of(scene, me, arms, force), arms.is_ranged, foe)
}

/// `None` for a skill that is of no use in a battle.
fn skill_odds(scene: Scene<'_>, me: &Actor, skill: SkillId, foe: &Actor) -> Option<String> {
    let own = action::weapon_with(scene, me, skill).map(|index| &me.pack.stacks()[index]);
    let weapon = own.or(me.pack.wielded());
    let blow = |force| landing(scene, me, weapon, force, foe);
    Some(match scene.content.skills[skill].technique {
        Technique::Focus { bonus, hit, turns } => {
            let focused = weapon?.focused(bonus, hit, scene.world.turn);
            format!("{} for {turns} turns", landing(scene, me, Some(&focused), Percent::WHOLE, foe))
        }
        Technique::StrikeAndStep => format!("{}, then a guard", blow(Percent::WHOLE)),
        Technique::Slam { splash } => {
            format!("{}; {splash} of it to its allies and the striker", blow(Percent::WHOLE))
        }
        Technique::Blows { count, damage, inflicts } => {
            let times = if count == 1 { String::new() } else { format!("{count} blows of ") };
            let ailment = inflicts.map_or(String::new(), |it| {
                let chance = status::chance_on(scene.content, foe, it);
                format!("; {chance} {}", scene.content.statuses[it.status].name)
            });
            format!("{times}{}{ailment}", blow(damage))
        }
        Technique::Sweep { damage } => format!("{}, on every foe", blow(damage)),
        Technique::Leap { .. } | Technique::Swing { .. } => return None,
    })
}

/// `None` for a thing that does nothing in a fight.
fn using(game: &Game, stack: &Stack, foe: &Actor) -> Option<Move> {
    let scene = game.scene();
    let (content, me) = (scene.content, battle::acting(scene.world));
    let aimed = action::aimed_spell(content, stack).map(|(spell, _)| spell);
    let order =
        aimed.map_or(Order::Use(stack.into()), |_| Order::UseOn(stack.into(), Aim::At(foe.pos)));
    let wand = gear::wand(content, stack).map(|wand| wand.spell);
    let spell = wand.or(aimed).map(|spell| &content.spells[spell]);
    let effects =
        spell.map_or(content.items[stack.item].effects_at(stack.upgrades), |it| &it.effects);
    let odds = outcome(scene, effects, spell, foe)?;
    let (kind, name, brief) = match wand {
        Some(id) => (
            MoveKind::Spell,
            content.spells[id].name.to_string(),
            format!("{} MP", magic::cost(scene, me, id)),
        ),
        None => (MoveKind::Item, items::name(content, stack), format!("x{}", stack.count)),
    };
    let is_for_a_friend = spell.is_none_or(is_for_one_friend);
    Some(Move {
        is_for_a_friend,
        heals: healing(effects, me) > 0,
        ..Move::new(game, kind, order, [name, brief, odds])
    })
}

fn casting(game: &Game, spell: SpellId, foe: &Actor) -> Option<Move> {
    let scene = game.scene();
    let (def, me) = (&scene.content.spells[spell], battle::acting(scene.world));
    let order = Order::Cast(spell, def.range.map(|_| Aim::At(foe.pos)));
    let cost = format!("{} MP", magic::cost(scene, me, spell));
    let words = [def.name.to_string(), cost, outcome(scene, &def.effects, Some(def), foe)?];
    Some(Move {
        is_for_a_friend: is_for_one_friend(def),
        heals: healing(&def.effects, me) > 0,
        ..Move::new(game, MoveKind::Spell, order, words)
    })
}

fn is_for_one_friend(spell: &SpellDef) -> bool {
    spell.range.is_none() && !spell.spreads
}

/// What effects would come to, if anything.
fn outcome(
    scene: Scene<'_>,
    effects: &[Effect],
    spell: Option<&SpellDef>,
    foe: &Actor,
) -> Option<String> {
    let words = |effect: &Effect| match *effect {
        Effect::Harm(base) => {
            let damage = combat::spell_damage(scene, battle::acting(scene.world), base);
            vec![format!("{} damage", combat::after_armour(scene.content, foe, damage))]
        }
        Effect::Teleport(_) => Vec::new(),
        _ => effect::summaries(scene, std::slice::from_ref(effect)),
    };
    let good = effects.iter().flat_map(words).collect::<Vec<_>>().join(", ");
    let reach = match spell.filter(|it| it.spreads).map(|it| it.range) {
        Some(Some(_)) => ", on every foe",
        Some(None) => ", for the whole party",
        None => "",
    };
    (!good.is_empty()).then(|| good + reach)
}

fn guarding(scene: Scene<'_>, me: &Actor, foe: &Actor) -> [String; 3] {
    let foe = winding_up(scene).next().unwrap_or(foe);
    let open = combat::blow_at(scene, foe, me);
    let guarded = combat::blow_at(scene, foe, &Actor { is_guarding: true, ..me.clone() });
    let odds =
        format!("{} would deal {guarded}, not {} at {}", name(scene, foe), open.damage, open.hit);
    ["guard".into(), format!("take {}", scene.content.figures.guarded_damage), odds]
}

pub fn winding_up(scene: Scene<'_>) -> impl Iterator<Item = &Actor> {
    battle::foes(scene.world).filter(|foe| foe.poise.is_some())
}

/// A heavy blow that has been announced, as it would fall on the acting fighter.
pub fn threat(scene: Scene<'_>) -> Option<String> {
    let (foe, me) = (winding_up(scene).next()?, battle::acting(scene.world));
    let blow = combat::blow_at(scene, foe, me);
    let advice = if blow.damage >= me.hp.now() { "It could fell you. Guard!" } else { "Guard!" };
    Some(format!("{} readies a heavy blow: {blow}. {advice}", name(scene, foe)))
}

/// "Bandit", or "Bandit B" where there have been several.
pub fn name(scene: Scene<'_>, actor: &Actor) -> String {
    let fighters = scene.world.battle.iter().flat_map(|battle| &battle.fighters);
    let is_kin = |id: &ActorId| scene.world.anyone(*id).is_some_and(|it| it.kind == actor.kind);
    let kin: Vec<ActorId> = fighters.map(|it| it.id).filter(is_kin).collect();
    let letter = kin.iter().zip('A'..='Z').find(|(id, _)| **id == actor.id && kin.len() > 1);
    let name = capitalise(&scene.def(actor).name);
    letter.map_or(name.clone(), |(_, letter)| format!("{name} {letter}"))
}
