//! The actions that are possible where the player stands, with their costs and odds.

use super::item::{item_summary, technique};
use crate::action::{self, Aim, ItemRef, Order};
use crate::capability;
use crate::content::{CapabilitySpec, Traits, capitalise, join_words};
use crate::game::Game;
use crate::rules::{Refusal, Scene, combat, items, talk, travel};
use crate::world::{Actor, Stack};

pub struct Choice {
    pub label: String,
    pub detail: String,
    pub refusal: Option<Refusal>,
}

/// Everything worth offering here but trade, the most pressing first.
pub fn orders_here(scene: Scene<'_>) -> Vec<Order> {
    let (map, me) = (&scene.world.map, scene.world.player());
    let beside = || map.actors_beside(me.pos).filter_map(|other| Some((other, aim_at(me, other)?)));
    let mut orders: Vec<Order> =
        beside().filter(|(it, _)| it.is_hostile()).map(|(_, aim)| Order::Attack(aim)).collect();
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
    let speakers = beside().filter(|(other, _)| talk::has_words(scene, other));
    orders.extend(speakers.map(|(_, aim)| Order::Talk(Some(aim))));

    orders.extend(unaimed.into_iter().filter(|&order| !needs_target(scene, order)));
    for stack in me.pack.stacks().iter().filter(|stack| !stack.is_wielded()) {
        let uses = [Order::Use(stack.into()), Order::Wield(Some(stack.into()))];
        orders.extend(uses.into_iter().filter(|&order| action::plan(scene, me, order).is_ok()));
    }
    orders.dedup();
    orders
}

/// Each carried weapon's skill, once for each foe that it could be aimed at.
pub fn skill_orders(scene: Scene<'_>) -> Vec<Order> {
    let me = scene.world.player();
    let mut weapons: Vec<&Stack> = me.pack.stacks().iter().collect();
    weapons.sort_by_key(|stack| !stack.is_wielded());
    let mut orders = Vec::new();
    for skill in
        weapons.iter().filter_map(|stack| scene.content.items[stack.item].weapon.as_ref()?.skill)
    {
        let unaimed = Order::Skill(skill, None);
        let foes = scene
            .world
            .map
            .actors_beside(me.pos)
            .filter(|it| it.is_hostile() && needs_target(scene, unaimed));
        let aimed: Vec<Order> = foes.map(|foe| Order::Skill(skill, aim_at(me, foe))).collect();
        for order in if aimed.is_empty() { vec![unaimed] } else { aimed } {
            orders.extend(Some(order).filter(|order| !orders.contains(order)));
        }
    }
    orders
}

fn needs_target(scene: Scene<'_>, order: Order) -> bool {
    matches!(order, Order::Skill(skill, _) if scene.content.skills[skill].technique.needs_target())
}

fn aim_at(me: &Actor, other: &Actor) -> Option<Aim> {
    me.pos.direction_to(other.pos).map(Aim::Toward)
}

pub fn choice(game: &Game, order: Order) -> Choice {
    let (label, detail) =
        words(game.scene(), order).unwrap_or_else(|| (order.to_string(), String::new()));
    Choice { label: capitalise(&label), detail, refusal: game.plan(order).err() }
}

fn words(scene: Scene<'_>, order: Order) -> Option<(String, String)> {
    let (content, map, me) = (scene.content, &scene.world.map, scene.world.player());
    let whom = |aim: Aim| match aim {
        Aim::Toward(way) => {
            let name = &scene.def(map.actor_at(me.pos.step(way))?).name;
            Some(format!("{name} ({})", way.abbreviation().to_uppercase()))
        }
        Aim::Kind(kind) => Some(content.creatures[kind].name.to_string()),
        Aim::At(pos) => Some(scene.def(map.actor_at(pos)?).name.to_string()),
        Aim::Anyone => None,
    };
    let carried = |item: ItemRef| me.pack.stacks().iter().find(|stack| item.matches(stack));
    let plain = |label: String| (label, String::new());
    Some(match order {
        Order::Attack(aim) => {
            (format!("attack {}", whom(aim)?), combat::blow(scene, me).to_string())
        }
        Order::Skill(skill, aim) => {
            let weapon = &me.pack.stacks()[action::weapon_with(scene, me, skill)?];
            let (name, cost) =
                (&content.skills[skill].name, action::stamina_cost(scene, me, skill));
            let label =
                aim.and_then(whom).map_or(name.to_string(), |whom| format!("{name}: {whom}"));
            (label, format!("{cost} stamina; {}", technique(scene, skill, weapon)))
        }
        Order::Take(item) => {
            let pile = map
                .items_at(me.pos)
                .iter()
                .filter(|lying| item.is_none_or(|it| it == lying.stack.item));
            match pile.map(|lying| &lying.stack).collect::<Vec<_>>()[..] {
                [only] => {
                    (format!("take {}", items::some(content, only)), item_summary(scene, only))
                }
                ref all => (
                    "take everything".into(),
                    join_words(all.iter().map(|it| items::some(content, it)), "and"),
                ),
            }
        }
        Order::Use(item) => {
            let stack = carried(item)?;
            let one = Stack { count: items::handful(content, stack), ..*stack };
            let left = if one.count < stack.count {
                format!(" (of {})", stack.count)
            } else {
                String::new()
            };
            (format!("use {}{left}", items::some(content, &one)), item_summary(scene, stack))
        }
        Order::Wield(Some(item)) => {
            let stack = carried(item)?;
            (
                format!("wield the {}", items::name(content, stack)),
                format!("{}; no turn", item_summary(scene, stack)),
            )
        }
        Order::Wield(None) => {
            ("put it away".into(), format!("fists: {}", combat::blow_with(scene, me, None)))
        }
        Order::Drop(item) => plain(format!("drop the {}", items::name(content, carried(item)?))),
        Order::Drink => {
            map.capabilities(me.pos).iter().find_map(|capability| match capability {
                CapabilitySpec::Drinkable(water) => Some((
                    "drink".into(),
                    format!("+{} HP, +{} stamina", water.hp, me.stamina.share(water.stamina)),
                )),
                _ => None,
            })?
        }
        Order::Rest => ("rest".into(), "fills every meter".into()),
        Order::Unlock(way) => plain(format!("unlock the {}", scene.ground_name(me.pos.step(way?)))),
        Order::Travel(to, mark) => {
            let place = mark.map_or(String::new(), |mark| format!(" ({})", mark.spoken()));
            let note = match (travel::has_way_back(scene, to?), scene.world.map_by_id(to?)) {
                (false, _) => "no way back",
                (true, None) => "not yet visited",
                (true, Some(_)) => "",
            };
            (format!("travel to {}{place}", content.map_name(to?)), note.into())
        }
        Order::Talk(Some(Aim::Toward(way))) => {
            plain(format!("talk to {}", scene.def(map.actor_at(me.pos.step(way))?).the()))
        }
        Order::Move(way) if map.traits(me.pos.step(way)).any(Traits::TOUCHY) => {
            plain(format!("touch the {}", scene.ground_name(me.pos.step(way))))
        }
        _ => return None,
    })
}
