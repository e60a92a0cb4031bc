//! The actions that are possible where the player stands, with their costs and odds.

use super::aim::Aimed;
use super::command::words;
use super::fight::danger;
use super::{aim, preview};
use crate::content::capitalise;
use crate::engine::action::{Aim, Command};
use crate::engine::game::Game;
use crate::engine::rules::item::trade;
use crate::engine::rules::story::talk;
use crate::engine::rules::{Refusal, View};
use crate::engine::world::Actor;
use crate::engine::{action, capability};

pub struct Choice {
    pub label: String,
    pub detail: String,
    pub refusal: Option<Refusal>,
}

/// Everything worth offering here but trade, the most pressing first.
pub fn commands_here(view: View<'_>) -> Vec<Command> {
    let map = &view.world.map;
    let me = view.world.player();
    let mut commands: Vec<Command> =
        aims(view, Aimed::Weapon).into_iter().map(Command::Attack).collect();
    let (aimed, unaimed): (Vec<_>, Vec<_>) = skill_commands(view)
        .into_iter()
        .partition(|command| matches!(command, Command::Skill(_, Some(_))));
    commands.extend(aimed);

    let pile = map.items_at(me.pos);
    commands.extend((!pile.is_empty()).then_some(Command::Take(None)));
    commands.extend(
        pile.iter().filter(|_| pile.len() > 1).map(|item| Command::Take(Some(item.stack.item))),
    );
    commands.extend(capability::offers(view));
    let has_bed = trade::merchants(view, me).any(|(_, shop)| shop.bed.is_some());
    commands.extend((has_bed && !commands.contains(&Command::Rest)).then_some(Command::Rest));
    let speakers = map.actors_beside(me.pos).filter(|other| talk::has_words(view, other));
    let (henchmen, strangers): (Vec<_>, Vec<_>) = speakers.partition(|it| it.side == me.side);
    let address = |other| Command::Talk(Some(aim_at(me, other)));
    commands.extend(strangers.into_iter().map(address));
    for leap in Aimed::leaps(view).into_iter().map(Aimed::Skill) {
        let nearest = leap.targets(view).into_iter().next();
        commands.extend(
            nearest.filter(|&to| aim::is_across_a_gap(view, to)).map(|it| leap.command(it)),
        );
    }

    commands.extend(unaimed.into_iter().filter(|&command| !needs_target(view, command)));
    for stack in me.pack.stacks() {
        let wield = (!stack.is_wielded()).then_some(Command::Wield(Some(stack.into())));
        let slot = view.content.items[stack.item].armour.map(|armour| armour.slot);
        let is_bare = slot.is_some_and(|slot| me.pack.in_slot(slot).is_none());
        let wear = is_bare.then_some(Command::Shift(action::Shift::Wear, stack.into()));
        let uses = [Command::Use(stack.into())].into_iter().chain(wield).chain(wear);
        commands.extend(uses.filter(|&command| action::plan(view, me, command).is_ok()));
    }
    let light = aim::lantern_command(view).filter(|_| map.plan().setting.dark);
    commands.extend(light.filter(|command| !commands.contains(command)));
    if view.world.sees_a_foe() {
        commands.push(Command::Guard);
    }
    commands.extend(henchmen.into_iter().map(address));
    commands.dedup();
    commands
}

/// Each skill that is not a leap, once for each foe that it could be aimed at.
pub fn skill_commands(view: View<'_>) -> Vec<Command> {
    let content = view.content;
    let me = view.world.player();
    let in_hand = me.pack.wielded().and_then(|it| content.items[it.item].weapon.as_ref()?.skill);
    let mut skills = Aimed::abilities(view);
    // The skill in hand comes first, and those that everyone knows last.
    skills.sort_by_key(|&it| (Some(it) != in_hand, content.skills[it].known_when.is_some()));
    let mut commands = Vec::new();
    for skill in skills {
        let aims = aims(view, Aimed::Skill(skill));
        commands.extend(aims.is_empty().then_some(Command::Skill(skill, None)));
        commands.extend(aims.into_iter().map(|aim| Command::Skill(skill, Some(aim))));
    }
    commands
}

fn needs_target(view: View<'_>, command: Command) -> bool {
    matches!(command, Command::Skill(skill, _) if view.content.skills[skill].aim.needs_target())
}

/// One for each foe that it reaches.
fn aims(view: View<'_>, aimed: Aimed) -> Vec<Aim> {
    let me = view.world.player();
    let foes = aimed.range(view).map(|range| view.arena().targets(me, range));
    foes.into_iter().flatten().map(|foe| aim_at(me, foe)).collect()
}

fn aim_at(me: &Actor, other: &Actor) -> Aim {
    let way = me.pos.direction_to(other.pos).filter(|_| me.pos.is_beside(other.pos));
    way.map_or(Aim::At(other.pos), Aim::Toward)
}

/// Whether a skill would make its target crash or fall.
fn outcome(game: &Game, command: Command) -> Option<String> {
    let view = game.view();
    let at = match command {
        _ if !view.arena().has_tiles() => return None,
        Command::Skill(_, Some(Aim::At(pos))) => pos,
        Command::Skill(_, Some(Aim::Toward(way))) => view.world.player().pos.step(way),
        _ => return None,
    };
    preview::of_moving(game, command, at)
}

pub fn choice(game: &Game, command: Command) -> Choice {
    let (label, detail) =
        words(game.view(), command).unwrap_or_else(|| (command.to_string(), String::new()));
    let detail = match outcome(game, command) {
        Some(outcome) => format!("{outcome}; {detail}"),
        None => detail,
    };
    let forecast = game.forecast(command);
    let detail = match &forecast {
        Ok(forecast) => danger::noted_before(forecast, detail),
        Err(_) => detail,
    };
    Choice { label: capitalise(&label), detail, refusal: forecast.err() }
}
