//! One order in words: what to call it, and what it costs or brings.

use super::comparison::changes;
use super::item::{item_summary, spell_summary, technique};
use super::surroundings::bearing;
use crate::action::{self, Aim, ItemRef, Order, Shift};
use crate::content::{CapabilitySpec, Deal, Slot, Traits, join_words};
use crate::grid::Pos;
use crate::rules::{
    Scene, combat, gear, growth, items, landmark, magic, reach, shrine, trade, travel,
};
use crate::world::{Actor, Stack, Stance};

type Words = (String, String);

pub(super) fn words(scene: Scene<'_>, order: Order) -> Option<Words> {
    let (content, map, me) = (scene.content, &scene.world.map, scene.world.player());
    let whom = |aim| whom(scene, aim);
    let carried = |item: ItemRef| me.pack.stacks().iter().find(|stack| item.matches(stack));
    let plain = |label: String| (label, String::new());
    Some(match order {
        Order::Attack(aim) => {
            let is_shot = combat::arms(content, me, me.pack.wielded()).is_ranged;
            let blow = target(scene, aim).map(|foe| combat::blow_at(scene, me, foe));
            let label = format!("{} {}", if is_shot { "shoot" } else { "attack" }, whom(aim)?);
            (label, blow.unwrap_or_else(|| combat::blow(scene, me)).to_string())
        }
        Order::Skill(skill, aim) => {
            let weapon = action::weapon_with(scene, me, skill).map(|it| &me.pack.stacks()[it]);
            let (def, cost) = (&content.skills[skill], action::stamina_cost(scene, me, skill));
            let whither = match aim {
                Some(Aim::At(to)) if def.technique.is_movement() => Some(bearing(me.pos, to)),
                _ => aim.and_then(whom),
            };
            let label = whither.map_or(def.name.to_string(), |to| format!("{}: {to}", def.name));
            let technique = technique(scene, skill, weapon.or(me.pack.wielded()));
            (label, format!("{cost} stamina; {technique}"))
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
        Order::Use(item) => using(scene, carried(item)?, None),
        Order::UseOn(item, aim) => using(scene, carried(item)?, Some(aim)),
        Order::Shift(shift, item) => {
            let from = if shift == Shift::Fetch { &scene.world.stash } else { &me.pack };
            let alike = from.stacks().iter().filter(|stack| item.matches(stack));
            shifting(scene, shift, alike.max_by_key(|it| it.slot.is_some())?)
        }
        Order::Guard => guarding(scene),
        Order::Search => {
            let site = me.pos.within_reach().find(|&pos| landmark::secret(scene, pos).is_some());
            plain(
                site.map_or("search".into(), |it| format!("search the {}", scene.ground_name(it))),
            )
        }
        Order::Stance(stance, _) => (stance.name().into(), stance_summary(stance).into()),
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
        Order::Rest => resting(scene),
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
            plain(touching(scene, me.pos.step(way)))
        }
        _ => return None,
    })
}

fn target<'a>(scene: Scene<'a>, aim: Aim) -> Option<&'a Actor> {
    match aim {
        Aim::Toward(way) => scene.world.map.actor_at(scene.world.player().pos.step(way)),
        Aim::At(pos) => scene.world.map.actor_at(pos).filter(|_| scene.world.sees(pos)),
        Aim::Kind(_) | Aim::Anyone => None,
    }
}

/// "rat (NE)", "rat (4 NE)".
fn whom(scene: Scene<'_>, aim: Aim) -> Option<String> {
    if let Aim::Kind(kind) = aim {
        return Some(scene.content.creatures[kind].name.to_string());
    }
    let (here, other) = (scene.world.player().pos, target(scene, aim)?);
    let Some(way) = here.direction_to(other.pos) else { return Some("yourself".into()) };
    let gap = Some(here.distance(other.pos)).filter(|&gap| gap > 1);
    let gap = gap.map_or(String::new(), |gap| format!("{gap} "));
    Some(format!("{} ({gap}{})", scene.def(other).name, way.abbreviation().to_uppercase()))
}

fn using(scene: Scene<'_>, stack: &Stack, aim: Option<Aim>) -> Words {
    let (content, me) = (scene.content, scene.world.player());
    let range = action::aimed_spell(content, stack).map(|(_, range)| range);
    let nearest = || Some(Aim::At(reach::foes(scene, me, range?).first()?.pos));
    let whom = aim.or_else(nearest).and_then(|aim| whom(scene, aim));
    let whom = whom.map_or(String::new(), |whom| format!(" on {whom}"));
    let def = &content.items[stack.item];
    if let Some(wand) = gear::wand(content, stack) {
        let (name, cost) = (&content.spells[wand.spell].name, magic::cost(scene, me, wand.spell));
        let detail = format!("{cost} MP; {}", spell_summary(scene, wand.spell));
        return (format!("cast {name}{whom}"), detail);
    } else if let Some(lantern) = def.lantern {
        let beam = format!("a beam of {} tiles; no turn", lantern.beam);
        return match (aim, scene.world.beam) {
            (Some(_), _) => (format!("point the {}", def.name), beam),
            (None, None) => (format!("raise the {}", def.name), beam),
            (None, Some(_)) => {
                (format!("lower the {}", def.name), format!("{} tiles around", lantern.aura))
            }
        };
    }
    let one = Stack { count: items::handful(content, stack), ..*stack };
    let left =
        if one.count < stack.count { format!(" (of {})", stack.count) } else { String::new() };
    let verb = if def.fitting.is_some() { "fit" } else { "use" };
    (format!("{verb} {}{left}{whom}", items::some(content, &one)), item_summary(scene, stack))
}

fn shifting(scene: Scene<'_>, shift: Shift, stack: &Stack) -> Words {
    let (content, name) = (scene.content, items::name(scene.content, stack));
    let is_held = content.items[stack.item].slot() == Some(Slot::OffHand);
    let moved = |deal| {
        let all = changes(scene, deal, stack);
        let more = if all.len() > 1 { ", and more" } else { "" };
        all.first().map(|first| format!("{first}{more}"))
    };
    let (label, detail) = match shift {
        Shift::Wear if is_held => (format!("take up the {name}"), moved(Deal::Buy)),
        Shift::Wear => (format!("put on the {name}"), moved(Deal::Buy)),
        Shift::Remove if is_held => (format!("put away the {name}"), moved(Deal::Sell)),
        Shift::Remove => (format!("take off the {name}"), moved(Deal::Sell)),
        Shift::Bag(Some(bag)) => (format!("put it in the {}", content.items[bag].name), None),
        Shift::Bag(None) => ("put it in a bag".into(), None),
        Shift::Unbag => ("take it out of its bag".into(), None),
        Shift::Stash => (format!("stash the {name}"), None),
        Shift::Fetch => (format!("fetch the {name}"), None),
    };
    (label, detail.unwrap_or_default())
}

fn resting(scene: Scene<'_>) -> Words {
    let (map, me) = (&scene.world.map, scene.world.player());
    let is_free = shrine::in_reach(scene).is_some() || map.has_in_reach(me.pos, Traits::BED);
    let fee = trade::merchants(scene, me).find_map(|(_, shop)| shop.bed).filter(|_| !is_free);
    let fee = fee.map_or(String::new(), |fee| format!("{fee}; "));
    let gains = if growth::is_gain_waiting(scene.content, me) { ", and you grow" } else { "" };
    ("rest".into(), format!("{fee}fills every meter{gains}"))
}

fn guarding(scene: Scene<'_>) -> Words {
    let guarded = Actor { is_guarding: true, ..scene.world.player().clone() };
    let block = combat::block(scene.content, &guarded, false);
    let block = block.map_or(String::new(), |(_, chance)| format!(", block {chance}"));
    ("guard".into(), format!("take {} damage{block}", scene.content.figures.guarded_damage))
}

/// "open the chest", "touch the altar".
fn touching(scene: Scene<'_>, at: Pos) -> String {
    let verb = scene.world.map.capabilities(at).iter().find_map(|capability| match capability {
        CapabilitySpec::Chest(chest) => Some(chest.verb.as_deref().unwrap_or("open")),
        _ => None,
    });
    format!("{} the {}", verb.unwrap_or("touch"), scene.ground_name(at))
}

/// What a henchman does under a standing order.
pub fn stance_summary(stance: Stance) -> &'static str {
    match stance {
        Stance::Follow => "keep close, and fight what comes near",
        Stance::Charge => "go for any enemy in sight",
        Stance::Hold => "stay put, and fight what comes in reach",
        Stance::Passive => "keep close, and start no fight",
    }
}
