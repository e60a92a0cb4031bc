//! Abilities, and the effects, modifiers and triggers that they are made of.

pub mod area;
pub mod conjuring;
pub mod cost;
pub mod effect;
pub mod judge;
pub mod leap;
pub mod modifier;
pub mod movement;
pub mod trigger;

use std::borrow::Cow;

use effect::Agent;

use super::{Context, View};
use crate::content::{Ability, AbilityId, Art, Definitions, Effect, Hits, Scope, Shape, SkillId};
use crate::engine::world::{Actor, ActorId, WindUp};
use crate::grid::Pos;

/// The skills that the player has by the story, then those of arts, then those of carried weapons.
pub fn known_skills(view: View<'_>, me: &Actor) -> Vec<SkillId> {
    let content = view.content;
    let is_known = |def: &Ability| {
        me.id.is_player() && def.known_when.as_ref().is_some_and(|when| view.holds(when))
    };
    let mut skills =
        Vec::from_iter(content.skills.iter().filter(|it| is_known(it.1)).map(|it| it.0));
    let of_arts = view.arts(me).filter_map(|art| content.arts[art].skill);
    let of_arts = of_arts.map(|skill| deepest(view, me, skill));
    let weapons = me.pack.stacks().iter().filter_map(|it| content.items[it.item].weapon.as_ref());
    for skill in of_arts.chain(weapons.filter_map(|weapon| weapon.skill)) {
        if !skills.contains(&skill) {
            skills.push(skill);
        }
    }
    skills
}

/// The skill that has replaced this one, if `me` knows a deepening of its art.
pub fn deepest(view: View<'_>, me: &Actor, skill: SkillId) -> SkillId {
    let arts = &view.content.arts;
    let deepens_it = |art: &&Art| art.deepens.is_some_and(|base| arts[base].skill == Some(skill));
    let deeper = view.arts(me).map(|art| &arts[art]).find(deepens_it);
    deeper.and_then(|art| art.skill).unwrap_or(skill)
}

/// The ability that a creature has announced.
pub fn wound_up(content: &Definitions, wind_up: WindUp) -> Cow<'_, Ability> {
    match wind_up.ability {
        Some(id) => Cow::Borrowed(content.ability(id)),
        None => Cow::Owned(Ability::heavy_blow(wind_up.damage)),
    }
}

/// An ability's effects on the tile `aim`, with no cost and no word of its use.
pub fn work(context: &mut Context<'_>, by: ActorId, id: AbilityId, aim: Pos) {
    let ability = context.content.ability(id);
    apply(context, ability, Agent::new(by, id.into()), aim, ability.hits);
}

/// Applies each effect in turn to all that the ability covers. Who is covered is settled first, so
/// that one effect cannot move a creature out of the way of the next.
pub fn apply(context: &mut Context<'_>, ability: &Ability, agent: Agent, aim: Pos, hits: Hits) {
    let view = context.view();
    let Some(user) = view.world.map.actors.get(agent.by) else { return };
    let area = area::of(view, user, ability.aim, aim, hits);
    let is_burst = matches!(ability.aim, Shape::Ball { range: 1.., .. });
    let is_line = matches!(ability.aim, Shape::Line(_));
    let agent = Agent {
        centre: is_burst.then_some(aim),
        aim: Some(area.tiles.last().copied().filter(|_| is_line).unwrap_or(aim)),
        ..agent
    };
    apply_to_area(context, &ability.effects, agent, &area, aim);
}

fn apply_to_area(
    context: &mut Context<'_>,
    effects: &[Effect],
    agent: Agent,
    area: &area::Area,
    aim: Pos,
) {
    for effect in effects {
        match effect.scope() {
            Scope::Once => {
                let who = area.creatures.first().copied().unwrap_or(agent.by);
                effect::apply_one(context, effect, agent, who, aim);
            }
            Scope::Tile => {
                // The farthest go first, so that a gust moves each field once.
                for &tile in area.tiles.iter().rev() {
                    effect::apply_one(context, effect, agent, agent.by, tile);
                }
            }
            Scope::Creature => {
                for who in area.in_order_for(effect) {
                    if let Some(at) = context.world.map.actors.get(who).map(|it| it.pos) {
                        effect::apply_one(context, effect, Agent { aim: None, ..agent }, who, at);
                    }
                }
            }
        }
    }
}
