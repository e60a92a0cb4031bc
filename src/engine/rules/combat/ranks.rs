//! The front and back ranks of a battle, and the fields that lie on them.

use super::{battle, reach};
use crate::content::{FieldId, Met, Shape};
use crate::engine::rules::ability::effect::{self, Agent};
use crate::engine::rules::ground::field;
use crate::engine::rules::{Context, View};
use crate::engine::world::{Actor, ActorId, EventKind, Field, Rank, RankField, Source, World};
use crate::grid::Pos;

pub fn of(world: &World, actor: &Actor) -> Rank {
    let fighter = world.battle.as_ref().and_then(|battle| battle.fighter(actor.id));
    fighter.map_or(Rank::Front, |fighter| fighter.rank)
}

/// Where a fighter begins. Those who fight from afar stand back, as do foes who were far off.
pub fn at_start(view: View<'_>, actor: &Actor) -> Rank {
    let distance = actor.pos.distance(view.world.player().pos);
    let was_far = actor.is_hostile() && distance > view.content.tactics.front_rank_distance;
    let shoots = super::arms(view.content, actor, actor.pack.wielded()).is_ranged;
    if was_far || shoots { Rank::Back } else { Rank::Front }
}

fn side<'a>(world: &'a World, of: &Actor) -> impl Iterator<Item = &'a Actor> + use<'a> {
    let side = of.side;
    battle::standing(world).filter(move |it| it.side == side)
}

/// Whether a plain blow can get at a fighter: it is in front, or nobody of its side is.
pub fn is_exposed(world: &World, actor: &Actor) -> bool {
    of(world, actor) == Rank::Front || side(world, actor).all(|it| of(world, it) == Rank::Back)
}

/// Whether a fighter must come to the front before it can strike.
pub fn must_close(view: View<'_>, actor: &Actor) -> bool {
    of(view.world, actor) == Rank::Back && reach::weapon_range(view, actor) <= 1
}

/// The fighter, and then the others of its rank.
pub fn whole_rank<'a>(world: &'a World, actor: &'a Actor) -> Vec<&'a Actor> {
    let is_beside = |it: &&Actor| it.id != actor.id && of(world, it) == of(world, actor);
    std::iter::once(actor).chain(side(world, actor).filter(is_beside)).collect()
}

/// The fighters that an ability covers. The one on `aim` comes first.
pub fn covered<'a>(world: &'a World, user: &'a Actor, shape: Shape, aim: Pos) -> Vec<&'a Actor> {
    if matches!(shape, Shape::Ball { range: 0, .. }) {
        return around(world, user.pos).split_off(1);
    }
    let Some(target) = world.map.actor_at(aim) else { return Vec::new() };
    let others = side(world, target).filter(|it| it.id != target.id);
    let others: Vec<&Actor> = match shape {
        Shape::Cone(_) => return whole_rank(world, target),
        Shape::Ball { .. } => others.collect(),
        Shape::Chain { jumps, .. } => others.take(jumps.into()).collect(),
        Shape::Line(_) => others.filter(|it| of(world, it) != of(world, target)).take(1).collect(),
        _ => Vec::new(),
    };
    std::iter::once(target).chain(others).collect()
}

/// The fighter on a tile, the rest of its rank, and the foes who stand face to face with that rank.
pub fn around(world: &World, centre: Pos) -> Vec<&Actor> {
    let Some(actor) = world.map.actor_at(centre) else { return Vec::new() };
    let mut fighters = whole_rank(world, actor);
    if of(world, actor) == Rank::Front {
        let is_facing = |it: &&Actor| it.side.opposes(actor.side) && of(world, it) == Rank::Front;
        fighters.extend(battle::standing(world).filter(is_facing));
    }
    fighters
}

/// Moves a fighter to a rank, where the fields meet it. Returns whether that is a change.
pub fn change(context: &mut Context<'_>, who: ActorId, rank: Rank) -> bool {
    let mut fighters = context.world.battle.iter_mut().flat_map(|battle| &mut battle.fighters);
    let Some(fighter) = fighters.find(|it| it.id == who && it.rank != rank) else { return false };
    fighter.rank = rank;
    context.actor(who).wind_up = None;
    context.report_about(who, |who| EventKind::Rank { who, rank });
    for field in fields_on(context.world, context.view().actor(who)) {
        field::touch(context, field.kind, who);
    }
    true
}

/// Friends trade ranks. A foe is dragged to the front.
pub fn swap(context: &mut Context<'_>, one: ActorId, other: ActorId) {
    let view = context.view();
    let ranks = [one, other].map(|id| of(view.world, view.actor(id)));
    let are_friends = view.actor(one).side == view.actor(other).side;
    change(context, other, if are_friends { ranks[0] } else { Rank::Front });
    if are_friends && context.world.map.actors.get(one).is_some() {
        change(context, one, ranks[1]);
    }
}

fn lies_on(world: &World, field: &RankField, actor: &Actor) -> bool {
    field.on_enemies == actor.is_hostile() && field.rank == of(world, actor)
}

pub fn fields_on(world: &World, actor: &Actor) -> Vec<Field> {
    let fields = world.battle.iter().flat_map(|battle| &battle.fields);
    let is_fighter = world.battle.as_ref().is_some_and(|it| it.fighter(actor.id).is_some());
    fields.filter(|it| is_fighter && lies_on(world, it, actor)).map(|it| it.field).collect()
}

/// Lays a field on the rank of whoever stands on `pos`. Fields meet there as they do on a tile.
pub fn lay(context: &mut Context<'_>, kind: FieldId, pos: Pos) {
    let content = context.content;
    let world = &*context.world;
    let Some(actor) = world.map.actor_at(pos) else { return };
    let present = Vec::from_iter(fields_on(world, actor).iter().map(|it| it.kind));
    if present.contains(&kind) {
        return;
    }
    let fighters = Vec::from_iter(whole_rank(world, actor).iter().map(|it| (it.id, it.pos)));
    let on_enemies = actor.is_hostile();
    let rank = of(world, actor);
    let is_pair = |one: FieldId, other: FieldId| one == kind && present.contains(&other);
    let reaction = content.reactions.iter().find_map(|reaction| match reaction.meets {
        Met::Field(met) if is_pair(reaction.field, met) || is_pair(met, reaction.field) => {
            Some((reaction, met))
        }
        _ => None,
    });
    let kind = reaction.map_or(kind, |(it, _)| it.leaves.unwrap_or(it.field));
    if let Some((reaction, met)) = reaction {
        clear(context, met, pos);
        clear(context, reaction.field, pos);
    }
    let field = Field { kind, turns: content.fields[kind].turns };
    let Some(battle) = &mut context.world.battle else { return };
    battle.fields.push(RankField { on_enemies, rank, field });
    context.report(EventKind::Field { kind, x: pos.x, y: pos.y });
    for (who, at) in fighters {
        field::touch(context, kind, who);
        if let Some((reaction, _)) = reaction {
            let agent = Agent::new(who, Source::Field(reaction.field));
            effect::nest(context, |context| {
                effect::apply_on_tile(context, &reaction.effects, agent, at)
            });
        }
    }
    if let Some(battle) = &mut context.world.battle {
        battle.fields.retain(|it| it.field.turns != Some(0));
    }
}

pub fn clear(context: &mut Context<'_>, kind: FieldId, pos: Pos) {
    let world = &*context.world;
    let (Some(actor), Some(battle)) = (world.map.actor_at(pos), &world.battle) else { return };
    let mut fields = battle.fields.clone();
    fields.retain(|it| it.field.kind != kind || !lies_on(world, it, actor));
    if let Some(battle) = &mut context.world.battle {
        battle.fields = fields;
    }
}

pub fn age_fields(world: &mut World) {
    let Some(battle) = &mut world.battle else { return };
    for turns in battle.fields.iter_mut().filter_map(|it| it.field.turns.as_mut()) {
        *turns = turns.saturating_sub(1);
    }
    battle.fields.retain(|it| it.field.turns != Some(0));
}
