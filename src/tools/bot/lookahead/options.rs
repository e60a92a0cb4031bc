//! The moves that are worth trying.

use crate::content::{Ability, Effect, Percent, TileFlags};
use crate::engine::action::{Aim, Command, aimed_spell};
use crate::engine::rules::ability;
use crate::engine::world::ActorId;
use crate::grid::Pos;
use crate::tools::bot::appraise::healing;
use crate::tools::bot::lookahead::routine;
use crate::tools::bot::view::BotView;

/// A skill is tried on so many of the nearest foes, and an item on one fewer.
const AIMS: usize = 3;

/// Some of them may be refused. What is used up is left out unless the fight `is_serious`.
pub fn all(bot: BotView<'_>, foes: &[ActorId], is_serious: bool) -> Vec<Command> {
    let BotView { view, content, me, .. } = bot;
    let in_sight = routine::opponents(view, foes).filter(|foe| view.world.sees(foe.pos));
    let mut aims = Vec::from_iter(in_sight.map(|foe| foe.pos));
    aims.sort_by_key(|pos| pos.crow_distance(me.pos));
    aims.truncate(AIMS);

    let mut options = Vec::from_iter(aims.iter().map(|&pos| Command::Attack(Aim::At(pos))));
    options.push(Command::Wait);
    options.extend(aims.first().filter(|it| it.distance(me.pos) <= 2).map(|_| Command::Guard));
    let is_open = |&pos: &Pos| {
        !view.world.map.tile_flags(pos).intersects(TileFlags::UNSAFE)
            && view.world.map.actor_at(pos).is_none_or(|it| it.makes_way())
    };
    let ways = me.pos.neighbours().filter(is_open).filter_map(|pos| me.pos.direction_to(pos));
    options.extend(ways.map(Command::Move));

    for skill in ability::known_skills(view, me) {
        let aims = aims_for(bot, &content.skills[skill], &aims);
        options.extend(aims.into_iter().map(|aim| Command::Skill(skill, aim)));
    }
    for stack in bot.stacks().filter(|_| is_serious) {
        let def = bot.item(stack);
        let would_heal = Percent(60).of(healing(view, stack, me)) <= me.hp.max() - me.hp.now();
        if let Some(spell) = aimed_spell(content, stack) {
            let aims = aims_for(bot, &content.spells[spell], &aims[..aims.len().min(AIMS - 1)]);
            let aimed = |aim: Option<Aim>| Command::UseOn(stack.into(), aim.unwrap_or(Aim::Anyone));
            options.extend(aims.into_iter().map(aimed));
        } else if !def.effects.is_empty() && !def.essential && !def.lasting && would_heal {
            options.push(Command::Use(stack.into()));
        }
    }
    options.retain(|&command| bot.game.plan_action(command).is_ok());
    options
}

fn aims_for(bot: BotView<'_>, ability: &Ability, foes: &[Pos]) -> Vec<Option<Aim>> {
    let at = |pos: Pos| Some(Aim::At(pos));
    if ability.aim.is_movement() {
        Vec::new()
    } else if ability.aim.is_for_friends() {
        bot.world.company().take(AIMS).map(|it| at(it.pos)).collect()
    } else if !ability.aim.needs_target() {
        vec![None]
    } else {
        // Unaimed, a blink is an escape.
        let escape = ability.effects.contains(&Effect::Blink).then_some(None);
        foes.iter().copied().map(at).chain(escape).collect()
    }
}
