//! Every command that the rules would accept now.
//!
//! This only proposes commands, from what the player carries and sees. The rules judge each.

use std::collections::BTreeSet;

use super::Aimed;
use crate::content::{Deal, LONGEST_REACH};
use crate::engine::action::{Aim, Command, ItemRef, Shift};
use crate::engine::capability;
use crate::engine::game::Game;
use crate::engine::rules::combat::battle;
use crate::engine::rules::item::trade;
use crate::engine::rules::run::offer;
use crate::engine::rules::story::talk;
use crate::engine::rules::{View, ability, party};
use crate::engine::world::{Lesson, LevelReward, Stack, Stance};
use crate::grid::Direction;

impl Game {
    /// Every single action that is possible now, apart from `debug`. One that is aimed is listed
    /// once for each creature or tile in sight that it could be aimed at.
    pub fn actions(&self) -> Vec<Command> {
        let view = self.view();
        let mut proposed =
            [on_the_spot(view), aimed(view), with_items(view), services(view)].concat();
        let mut met = BTreeSet::new();
        proposed.retain(|&command| {
            self.plan_action(command).is_ok() && met.insert(command.to_string())
        });
        proposed
    }
}

/// By its id alone, unless that could mean another.
pub fn name_for(stack: &Stack) -> ItemRef {
    if stack.upgrades == 0 && stack.affix.is_none() { stack.item.into() } else { stack.into() }
}

/// The same, but exact if the player also carries a better one of its kind.
fn exact_name(view: View<'_>, stack: &Stack) -> ItemRef {
    let mut carried = view.world.player().pack.stacks().iter();
    let has_rival = carried.any(|it| it.item == stack.item && name_for(it) != name_for(stack));
    if has_rival { stack.into() } else { name_for(stack) }
}

fn on_the_spot(view: View<'_>) -> Vec<Command> {
    use Command::*;
    let me = view.world.player();
    let mut commands = Vec::from(Direction::ALL.map(Move));
    commands.extend([Wait, Guard, Flee, Search, Drink, Rest, Take(None)]);
    commands.extend(view.world.map.items_at(me.pos).iter().map(|it| Take(Some(it.stack.item))));
    commands.extend(capability::offers(view));
    commands.extend(Direction::ALL.map(|way| Unlock(Some(way))));
    commands.extend(Direction::ALL.map(|way| Talk(Some(Aim::Toward(way)))));
    let choices = talk::answers(view).len().max(offer::offerings(view).len());
    commands.extend((1..=choices).map(Choose));
    commands.extend(LevelReward::ALL.map(|(_, reward)| Level(reward)));
    commands
}

fn aimed(view: View<'_>) -> Vec<Command> {
    let world = view.world;
    let me = battle::acting(world);
    let creatures: Vec<Aim> = match world.battle {
        Some(_) => battle::standing(world).map(|it| Aim::At(it.pos)).collect(),
        None => world.actors_in_view().into_iter().chain([me]).map(|it| Aim::At(it.pos)).collect(),
    };
    let is_near = |pos: &_| me.pos.distance(*pos) <= LONGEST_REACH.into();
    let tiles = || world.sight.positions().filter(is_near).map(Aim::At).collect();
    let aims = |aimed: Aimed| match aimed {
        _ if world.battle.is_some() => creatures.clone(),
        _ if aimed.is_leap(view) => aimed.targets(view).into_iter().map(Aim::At).collect(),
        _ if aimed.is_for_tiles(view) => tiles(),
        _ => creatures.clone(),
    };
    let mut commands = Vec::from_iter(creatures.iter().copied().map(Command::Attack));
    let weapon_skills = me.pack.stacks().iter();
    let weapon_skills =
        weapon_skills.filter_map(|it| view.content.items[it.item].weapon.as_ref()?.skill);
    for skill in ability::known_skills(view, me).into_iter().chain(weapon_skills) {
        let shape = view.content.skills[skill].aim;
        if shape.needs_target() || shape.is_movement() || shape.is_for_friends() {
            let aims = aims(Aimed::Skill(skill)).into_iter();
            commands.extend(aims.map(|aim| Command::Skill(skill, Some(aim))));
        } else {
            commands.push(Command::Skill(skill, None));
        }
    }
    for spell in view.def(me).spells() {
        commands.push(Command::Cast(spell, None));
        commands.extend(creatures.iter().map(|&aim| Command::Cast(spell, Some(aim))));
    }
    for stack in world.player().pack.stacks() {
        let item = exact_name(view, stack);
        let def = &view.content.items[stack.item];
        let aims = if def.lantern.is_some() {
            Direction::ALL.map(Aim::Toward).into()
        } else if Aimed::Item(item).ability(view).is_some() {
            aims(Aimed::Item(item))
        } else {
            let henchmen = world.henchmen().filter(|it| it.id != me.id);
            henchmen
                .map(|it| Aim::Kind(it.kind))
                .chain((!me.id.is_player()).then(|| Aim::At(world.player().pos)))
                .collect()
        };
        commands.extend(aims.into_iter().map(|aim| Command::UseOn(item, aim)));
    }
    commands
}

fn with_items(view: View<'_>) -> Vec<Command> {
    use Command::{Drop, Give, Reclaim, Trade, Use, Wield};
    let world = view.world;
    let pack = &world.player().pack;
    let bags = pack.stacks().iter().filter(|it| view.content.items[it.item].bag.is_some());
    let shifts = [Shift::Wear, Shift::Remove, Shift::Unbag, Shift::Stash];
    let shifts = Vec::from_iter(bags.map(|bag| Shift::Bag(Some(bag.item))).chain(shifts));
    let mut commands = vec![Wield(None)];
    for stack in pack.stacks() {
        let item = exact_name(view, stack);
        commands.extend([Use(item), Wield(Some(item)), Drop(item)]);
        commands.extend([Trade(Deal::Sell, item), Trade(Deal::Upgrade, item)]);
        commands.extend(shifts.iter().map(|&shift| Command::Shift(shift, item)));
        commands.extend(world.henchmen().map(|who| Give(item, who.kind)));
    }
    let stashed = world.stash.stacks().iter();
    commands.extend(stashed.map(|stack| Command::Shift(Shift::Fetch, name_for(stack))));
    for who in world.henchmen() {
        for item in who.pack.stacks().iter().map(name_for) {
            commands.extend([Reclaim(item, who.kind), Wield(Some(item))]);
        }
    }
    commands
}

fn services(view: View<'_>) -> Vec<Command> {
    use Command::{Dismiss, Hire, Learn, Pray, Revive, Teach, Trade, Train};
    let henchmen = Vec::from_iter(view.world.henchmen().map(|it| it.kind));
    let each_or_none = || henchmen.iter().copied().map(Some).chain([None]);
    let mut commands = Vec::new();
    for (_, shop) in trade::merchants(view, view.world.player()) {
        commands.extend(trade::wares(view, shop).iter().map(|it| Trade(Deal::Buy, it.item.into())));
        commands.extend((1..=party::for_hire(view, shop).len()).map(Hire));
        commands.extend(Lesson::all().map(|lesson| Train(lesson, 1)));
        commands.extend(view.content.arts.ids().map(Learn));
        for offer in &shop.spells {
            commands.extend(each_or_none().map(|who| Pray(offer.spell, who)));
        }
    }
    for &who in &henchmen {
        commands.extend([Dismiss(who), Revive(who)]);
        commands.extend(view.content.arts.ids().map(|art| Teach(art, who)));
    }
    for (_, stance) in Stance::ALL {
        commands.extend(each_or_none().map(|who| Command::Stance(stance, who)));
    }
    commands
}
