//! A battle in words: how each fighter stands, and what the one whose turn it is can do.

use std::cmp::Reverse;

use super::{danger, next_move};
use crate::content::{AbilityId, Percent, Shape, Ticks, capitalise, join_words};
use crate::engine::action;
use crate::engine::action::{Aim, Command};
use crate::engine::game::{Game, routine};
use crate::engine::rules::ability::{self, judge};
use crate::engine::rules::combat::{battle, pace, ranks};
use crate::engine::rules::item::gear;
use crate::engine::rules::{Refusal, RefusalKind, View, combat};
use crate::engine::world::{Actor, ActorId, Rank, Stack};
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
    pub command: Command,
    /// Whether it may be turned on another of the party.
    pub is_for_a_friend: bool,
    pub heals: bool,
    pub refusal: Option<Refusal>,
}

impl Move {
    fn new(
        game: &Game,
        kind: MoveKind,
        command: Command,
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
    let mut moves = vec![Move::new(game, MoveKind::Attack, Command::Attack(aim), words)];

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
            moves.push(Move::new(game, MoveKind::Item, Command::Wield(Some(stack.into())), words));
        }
    }

    moves.push(Move::new(game, MoveKind::Guard, Command::Guard, guarding(view, me, foe)));
    let chance = battle::flee_chance(view, me);
    let words =
        ["flee".into(), chance.to_string(), format!("{chance} that the whole party gets away")];
    moves.push(Move::new(game, MoveKind::Flee, Command::Flee, words));
    moves
}

/// As `moves`, but a move that cannot reach `foe` is turned on a foe in front.
pub fn moves_in_reach(game: &Game, foe: &Actor) -> Vec<Move> {
    let world = game.view().world;
    let mut all = moves(game, foe);
    let is_short = |it: &Move| it.refusal.is_some() && is_out_of_reach(game, it.command, foe);
    let exposed = battle::foes(world).filter(|it| it.id != foe.id && ranks::is_exposed(world, it));
    if let Some(other) = exposed.min_by_key(|it| it.hp.now()).filter(|_| all.iter().any(is_short)) {
        for (old, new) in all.iter_mut().zip(moves(game, other)) {
            if is_short(old) {
                *old = new;
            }
        }
    }
    all
}

/// The foe at whom a command is aimed.
pub fn target_of<'a>(view: View<'a>, command: Command) -> Option<&'a Actor> {
    let (Command::Attack(Aim::At(pos))
    | Command::Skill(_, Some(Aim::At(pos)))
    | Command::Cast(_, Some(Aim::At(pos)))
    | Command::UseOn(_, Aim::At(pos))) = command
    else {
        return None;
    };
    battle::foes(view.world).find(|foe| foe.pos == pos)
}

/// Whether an aimed command would be refused, if it were turned on `foe`, for where the foe stands.
pub fn is_out_of_reach(game: &Game, command: Command, foe: &Actor) -> bool {
    let aim = Aim::At(foe.pos);
    let turned = match command {
        Command::Attack(_) => Command::Attack(aim),
        Command::Skill(skill, _) => Command::Skill(skill, Some(aim)),
        Command::Cast(spell, _) => Command::Cast(spell, Some(aim)),
        Command::UseOn(item, _) => Command::UseOn(item, aim),
        _ => return false,
    };
    matches!(game.plan_action(turned), Err(RefusalKind::BehindOthers(_) | RefusalKind::Hidden(_)))
}

pub fn rank_name(rank: Rank) -> &'static str {
    match rank {
        Rank::Front => "front",
        Rank::Back => "back",
    }
}

/// What lies on one rank of a side: "fire 3 and smoke 6", with the turns that are left.
pub fn fields(view: View<'_>, on_enemies: bool, rank: Rank) -> Option<String> {
    let all = view.world.battle.iter().flat_map(|battle| &battle.fields);
    let words = all.filter(|it| it.on_enemies == on_enemies && it.rank == rank).map(|it| {
        let name = &view.content.fields[it.field.kind].name;
        it.field.turns.map_or(name.to_string(), |turns| format!("{name} {turns}"))
    });
    Some(join_words(words, "and")).filter(|it| !it.is_empty())
}

/// `None` for an ability that is of no use in a battle.
fn ability_move(game: &Game, id: AbilityId, foe: &Actor) -> Option<Move> {
    let view = game.view();
    let def = view.content.ability(id);
    let me = battle::acting(view.world);
    let describer = Describer { foe: Some(foe), ..Describer::of(view, me) }.armed_for(id);
    let aim = def.aim.needs_target().then_some(Aim::At(foe.pos));
    let (kind, command) = match id {
        AbilityId::Skill(skill) => (MoveKind::Skill, Command::Skill(skill, aim)),
        AbilityId::Spell(spell) => (MoveKind::Spell, Command::Cast(spell, aim)),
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
    let command = aimed
        .map_or(Command::Use(stack.into()), |_| Command::UseOn(stack.into(), Aim::At(foe.pos)));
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

/// What a foe has announced. Of several, it is the worst that could fall on the acting fighter.
pub fn threat(view: View<'_>) -> Option<String> {
    let me = battle::acting(view.world);
    let announced = winding_up(view)
        .filter_map(|foe| Some((foe, next_move::of(view, foe).into_iter().next()?)));
    let (foe, next) =
        announced.min_by_key(|(_, next)| (!next.victims.contains(&me.id), Reverse(next.damage)))?;
    let wind_up = foe.wind_up?;
    let effects = &ability::wound_up(view.content, wind_up).effects;
    let open = next_move::damage(view, foe, me, effects);
    let guarded = next_move::damage(view, foe, &Actor { is_guarding: true, ..me.clone() }, effects);
    // A guard is dropped at the fighter's next turn, which may come before the blow does.
    let is_in_time = foe.busy < pace::scaled_time(view, me, Ticks::TURN);
    let is_at_me = next.victims.contains(&me.id);
    let danger = if is_at_me && open >= me.hp.now() { " It could fell you." } else { "" };
    let advice = if is_at_me && is_in_time && guarded < open { " Guard!" } else { "" };
    let what = wind_up.ability.map_or("a heavy blow", |id| &*view.content.ability(id).name);
    let details = match next.damage {
        _ if next.details.is_empty() => String::new(),
        // The advice must fit on the line, so a long account gives way to the damage.
        damage if damage > 0 && wind_up.ability.is_some() => format!(": {damage} damage"),
        _ => format!(": {}", next.details),
    };
    Some(format!("{} readies {what}{details}.{danger}{advice}", name(view, foe)))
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
