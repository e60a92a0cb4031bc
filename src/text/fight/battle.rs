//! A battle in words: how each fighter stands, and what the one whose turn it is can do.

use std::cmp::Reverse;

use super::danger;
use crate::content::{AbilityId, Percent, Shape, capitalise};
use crate::engine::action;
use crate::engine::action::{Aim, CommandKind};
use crate::engine::game::{Game, routine};
use crate::engine::rules::ability::{self, judge};
use crate::engine::rules::combat::battle;
use crate::engine::rules::item::gear;
use crate::engine::rules::{Refusal, View, combat};
use crate::engine::world::{Actor, ActorId, Stack};
use crate::text::ability::Describer;
use crate::text::event::does;
use crate::text::items;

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
    pub command: CommandKind,
    /// Whether it may be turned on another of the party.
    pub is_for_a_friend: bool,
    pub heals: bool,
    pub refusal: Option<Refusal>,
}

impl Move {
    fn new(
        game: &Game,
        kind: MoveKind,
        command: CommandKind,
        [name, brief, odds]: [String; 3],
    ) -> Self {
        let name = capitalise(&name);
        let forecast = game.forecast(command);
        let odds = match &forecast {
            Ok(forecast) => danger::noted_before(forecast, odds),
            Err(_) => odds,
        };
        let refusal = forecast.err();
        Self { kind, name, brief, odds, command, is_for_a_friend: false, heals: false, refusal }
    }
}

/// All that the acting fighter could do, with `foe` as the target.
pub fn moves(game: &Game, foe: &Actor) -> Vec<Move> {
    let view = game.view();
    let aim = Aim::At(foe.pos);
    let content = view.content;
    let me = battle::acting(view.world);
    let blow = combat::blow_at(view, me, foe);
    let felling = match blow.needed_for(foe.hp.now()) {
        Some(1) => "; one blow wins".to_owned(),
        Some(blows) => format!("; {blows} blows win"),
        None => String::new(),
    };
    let words =
        ["attack".into(), format!("{} at {}", blow.damage, blow.hit), format!("{blow}{felling}")];
    let mut moves = vec![Move::new(game, MoveKind::Attack, CommandKind::Attack(aim), words)];

    let skills = ability::known_skills(view, me).into_iter().map(AbilityId::Skill);
    let spells = view.def(me).spells().into_iter().map(AbilityId::Spell);
    moves.extend(skills.chain(spells).filter_map(|id| ability_move(game, id, foe)));
    // The list is short on screen, so what heals most comes first.
    let mut carried = Vec::from_iter(view.world.player().pack.stacks());
    carried.sort_by_key(|it| {
        Reverse(judge::healing(content.items[it.item].effects_at(it.upgrades), me))
    });
    for usage in carried.into_iter().filter_map(|stack| using(game, stack, foe)) {
        moves.extend(Some(usage).filter(|new| moves.iter().all(|it| it.command != new.command)));
    }
    for stack in me.pack.stacks().iter().filter(|it| !it.is_wielded()) {
        if content.items[stack.item].weapon.is_some() {
            let blow = combat::forced_blow_at(view, me, Some(stack), Percent::WHOLE, foe);
            let words = [
                format!("wield {}", items::name(content, stack)),
                "no turn".into(),
                blow.to_string(),
            ];
            moves.push(Move::new(
                game,
                MoveKind::Item,
                CommandKind::Wield(Some(stack.into())),
                words,
            ));
        }
    }

    moves.push(Move::new(game, MoveKind::Guard, CommandKind::Guard, guarding(view, me, foe)));
    let chance = battle::flee_chance(view, me);
    let words =
        ["flee".into(), chance.to_string(), format!("{chance} that the whole party gets away")];
    moves.push(Move::new(game, MoveKind::Flee, CommandKind::Flee, words));
    moves
}

/// `None` for an ability that is of no use in a battle.
fn ability_move(game: &Game, id: AbilityId, foe: &Actor) -> Option<Move> {
    let view = game.view();
    let def = view.content.ability(id);
    let me = battle::acting(view.world);
    let describer = Describer { foe: Some(foe), ..Describer::of(view, me) }.armed_for(id);
    let aim = def.aim.needs_target().then_some(Aim::At(foe.pos));
    let (kind, command) = match id {
        AbilityId::Skill(skill) => (MoveKind::Skill, CommandKind::Skill(skill, aim)),
        AbilityId::Spell(spell) => (MoveKind::Spell, CommandKind::Cast(spell, aim)),
    };
    let words = [def.name.to_string(), describer.cost(id), describer.ability(def)];
    (!def.aim.is_movement()).then(|| Move {
        is_for_a_friend: def.aim == Shape::Friend,
        heals: judge::healing(&def.effects, me) > 0,
        ..Move::new(game, kind, command, words)
    })
}

/// `None` for a thing that does nothing in a fight.
fn using(game: &Game, stack: &Stack, foe: &Actor) -> Option<Move> {
    let view = game.view();
    let content = view.content;
    let me = battle::acting(view.world);
    let aimed = action::aimed_spell(content, stack);
    let command = aimed.map_or(CommandKind::Use(stack.into()), |_| {
        CommandKind::UseOn(stack.into(), Aim::At(foe.pos))
    });
    let wand = gear::wand(content, stack).map(|wand| wand.spell);
    let spell = wand.or(aimed).map(|spell| &content.spells[spell]);
    let effects =
        spell.map_or(content.items[stack.item].effects_at(stack.upgrades), |it| &it.effects);
    let describer = Describer { foe: Some(foe), ..Describer::of(view, me) };
    let odds =
        spell.map_or_else(|| describer.effects(effects).join(", "), |it| describer.ability(it));
    if odds.is_empty() || !effects.iter().all(judge::works_in_battle) {
        return None;
    }
    let (kind, name, brief) = match wand {
        Some(id) => (
            MoveKind::Spell,
            content.spells[id].name.to_string(),
            describer.cost(AbilityId::Spell(id)),
        ),
        None => (MoveKind::Item, items::name(content, stack), format!("x{}", stack.count)),
    };
    Some(Move {
        is_for_a_friend: spell.is_none_or(|it| it.aim == Shape::Friend),
        heals: judge::healing(effects, me) > 0,
        ..Move::new(game, kind, command, [name, brief, odds])
    })
}

fn guarding(view: View<'_>, me: &Actor, foe: &Actor) -> [String; 3] {
    let foe = winding_up(view).next().unwrap_or(foe);
    let open = combat::blow_at(view, foe, me);
    let guarded = combat::blow_at(view, foe, &Actor { is_guarding: true, ..me.clone() });
    let odds =
        format!("{} would deal {guarded}, not {} at {}", name(view, foe), open.damage, open.hit);
    ["guard".into(), format!("take {}", view.content.figures.guarded_damage), odds]
}

pub fn winding_up(view: View<'_>) -> impl Iterator<Item = &Actor> {
    battle::foes(view.world).filter(|foe| foe.wind_up.is_some())
}

/// A heavy blow that has been announced, as it would fall on the acting fighter.
pub fn threat(view: View<'_>) -> Option<String> {
    let foe = winding_up(view).next()?;
    let me = battle::acting(view.world);
    let blow = combat::blow_at(view, foe, me);
    let advice = if blow.damage >= me.hp.now() { "It could fell you. Guard!" } else { "Guard!" };
    Some(format!("{} readies a heavy blow: {blow}. {advice}", name(view, foe)))
}

/// "Bandit", or "Bandit B" where there have been several.
pub fn name(view: View<'_>, actor: &Actor) -> String {
    let fighters = view.world.battle.iter().flat_map(|battle| &battle.fighters);
    let is_similar = |id: &ActorId| view.world.anyone(*id).is_some_and(|it| it.kind == actor.kind);
    let kin: Vec<ActorId> = fighters.map(|it| it.id).filter(is_similar).collect();
    let letter = kin.iter().zip('A'..='Z').find(|(id, _)| **id == actor.id && kin.len() > 1);
    let name = capitalise(&view.def(actor).name);
    letter.map_or(name.clone(), |(_, letter)| format!("{name} {letter}"))
}

/// Automatic battle stops when a fighter has less than this share of their HP.
const LOW: Percent = Percent(35);

/// Why the player would want the next turn for themselves.
pub fn alarm(game: &Game) -> Option<String> {
    let view = game.view();
    if battle::standing(view.world).any(|foe| foe.wind_up.is_some()) {
        return Some("A heavy blow is coming.".to_owned());
    }
    let forecast = game.forecast(routine(view)?).ok()?;
    let is_in_danger = |it: &&Actor| it.hp.is_under(LOW) || forecast.falls.contains_key(&it.id);
    let friend = battle::friends(view.world).find(is_in_danger)?;
    Some(capitalise(&format!("{} in danger.", does(view, friend.kind, "are"))))
}
