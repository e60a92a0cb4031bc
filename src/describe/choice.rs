//! The actions that are possible where the player stands, with their costs and odds.

use super::aim::{self, Aimed};
use super::danger;
use super::wording::words;
use crate::action::{self, Aim, Order};
use crate::capability;
use crate::content::capitalise;
use crate::game::Game;
use crate::rules::{Refusal, Scene, leap, reach, talk, trade};
use crate::world::Actor;

pub struct Choice {
    pub label: String,
    pub detail: String,
    pub refusal: Option<Refusal>,
}

/// Everything worth offering here but trade, the most pressing first.
pub fn orders_here(scene: Scene<'_>) -> Vec<Order> {
    let (map, me) = (&scene.world.map, scene.world.player());
    let mut orders: Vec<Order> =
        aims(scene, Aimed::Weapon).into_iter().map(Order::Attack).collect();
    let (aimed, unaimed): (Vec<_>, Vec<_>) = skill_orders(scene)
        .into_iter()
        .partition(|order| matches!(order, Order::Skill(_, Some(_))));
    orders.extend(aimed);

    let pile = map.items_at(me.pos);
    orders.extend((!pile.is_empty()).then_some(Order::Take(None)));
    orders.extend(
        pile.iter().filter(|_| pile.len() > 1).map(|lying| Order::Take(Some(lying.stack.item))),
    );
    orders.extend(capability::offers(scene));
    let has_bed = trade::merchants(scene, me).any(|(_, shop)| shop.bed.is_some());
    orders.extend((has_bed && !orders.contains(&Order::Rest)).then_some(Order::Rest));
    let speakers = map.actors_beside(me.pos).filter(|other| talk::has_words(scene, other));
    let (henchmen, strangers): (Vec<_>, Vec<_>) = speakers.partition(|it| it.side == me.side);
    let address = |other| Order::Talk(Some(aim_at(me, other)));
    orders.extend(strangers.into_iter().map(address));
    for leap in Aimed::leaps(scene).into_iter().map(Aimed::Skill) {
        let nearest = leap.targets(scene).into_iter().next();
        orders
            .extend(nearest.filter(|&to| aim::is_across_a_gap(scene, to)).map(|it| leap.order(it)));
    }

    orders.extend(unaimed.into_iter().filter(|&order| !needs_target(scene, order)));
    for stack in me.pack.stacks() {
        let wield = (!stack.is_wielded()).then_some(Order::Wield(Some(stack.into())));
        let slot = scene.content.items[stack.item].armour.map(|armour| armour.slot);
        let is_bare = slot.is_some_and(|slot| me.pack.in_slot(slot).is_none());
        let wear = is_bare.then_some(Order::Shift(action::Shift::Wear, stack.into()));
        let uses = [Order::Use(stack.into())].into_iter().chain(wield).chain(wear);
        orders.extend(uses.filter(|&order| action::plan(scene, me, order).is_ok()));
    }
    let light = aim::lantern_order(scene).filter(|_| map.plan().setting.dark);
    orders.extend(light.filter(|order| !orders.contains(order)));
    let has_foe = scene.world.actors_in_view().iter().any(|other| other.is_hostile());
    orders.extend(has_foe.then_some(Order::Guard));
    orders.extend(henchmen.into_iter().map(address));
    orders.dedup();
    orders
}

/// Each skill that is not a leap, once for each foe that it could be aimed at.
pub fn skill_orders(scene: Scene<'_>) -> Vec<Order> {
    let (content, me) = (scene.content, scene.world.player());
    let in_hand = me.pack.wielded().and_then(|it| content.items[it.item].weapon.as_ref()?.skill);
    let mut skills = leap::known_skills(scene, me);
    skills.retain(|&skill| !content.skills[skill].technique.is_movement());
    skills.sort_by_key(|&skill| Some(skill) != in_hand);
    let mut orders = Vec::new();
    for skill in skills {
        let aims = aims(scene, Aimed::Skill(skill));
        orders.extend(aims.is_empty().then_some(Order::Skill(skill, None)));
        orders.extend(aims.into_iter().map(|aim| Order::Skill(skill, Some(aim))));
    }
    orders
}

fn needs_target(scene: Scene<'_>, order: Order) -> bool {
    matches!(order, Order::Skill(skill, _) if scene.content.skills[skill].technique.needs_target())
}

/// One for each foe that it reaches.
fn aims(scene: Scene<'_>, aimed: Aimed) -> Vec<Aim> {
    let me = scene.world.player();
    let foes = aimed.range(scene).map(|range| reach::foes(scene, me, range));
    foes.into_iter().flatten().map(|foe| aim_at(me, foe)).collect()
}

fn aim_at(me: &Actor, other: &Actor) -> Aim {
    let way = me.pos.direction_to(other.pos).filter(|_| me.pos.is_beside(other.pos));
    way.map_or(Aim::At(other.pos), Aim::Toward)
}

pub fn choice(game: &Game, order: Order) -> Choice {
    let (label, detail) =
        words(game.scene(), order).unwrap_or_else(|| (order.to_string(), String::new()));
    let forecast = game.forecast_order(order);
    let detail = match &forecast {
        Ok(forecast) => danger::noted_before(forecast, detail),
        Err(_) => detail,
    };
    Choice { label: capitalise(&label), detail, refusal: forecast.err() }
}
