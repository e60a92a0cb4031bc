//! One command in words: what to call it, and what it costs or brings.

use super::Aimed;
use super::ability::Describer;
use super::belongings::comparison::changes;
use super::belongings::item::item_summary;
use super::run::stairs::known_stairs;
use super::surroundings::bearing;
use crate::content::{AbilityId, CapabilitySpec, Deal, Slot, TileFlags};
use crate::engine::action::{Aim, Command, ItemRef, Shift};
use crate::engine::rules::ground::{landmark, shrine, travel};
use crate::engine::rules::item::{gear, trade};
use crate::engine::rules::party::growth;
use crate::engine::rules::{View, combat, item};
use crate::engine::world::{Actor, Stack, Stance};
use crate::grid::Pos;
use crate::text::items;

type Words = (String, String);

pub(super) fn words(view: View<'_>, command: Command) -> Option<Words> {
    let content = view.content;
    let map = &view.world.map;
    let me = view.world.player();
    let whom = |aim| whom(view, aim);
    let carried = |item: ItemRef| me.pack.stacks().iter().find(|stack| item.matches(stack));
    let plain = |label: String| (label, String::new());
    Some(match command {
        Command::Attack(aim) => {
            let is_shot = combat::arms(content, me, me.pack.wielded()).is_ranged;
            let blow = target(view, aim).map(|foe| combat::blow_at(view, me, foe));
            let label = format!("{} {}", if is_shot { "shoot" } else { "attack" }, whom(aim)?);
            (label, blow.unwrap_or_else(|| combat::blow(view, me)).to_string())
        }
        Command::Skill(skill, aim) => {
            let id = AbilityId::Skill(skill);
            let foe = aim.and_then(|aim| target(view, aim)).filter(|it| it.is_hostile());
            let describer = Describer { foe, ..Describer::of_player(view) }.armed_for(id);
            let def = &content.skills[skill];
            let target = match aim {
                Some(Aim::At(to)) if def.aim.is_movement() => Some(bearing(me.pos, to)),
                Some(Aim::At(to)) => whom(Aim::At(to)).or(Some(bearing(me.pos, to))),
                _ => aim.and_then(whom),
            };
            let label = target.map_or(def.name.to_string(), |to| format!("{}: {to}", def.name));
            (label, format!("{}; {}", describer.cost(id), describer.ability(def)))
        }
        Command::Take(item) => {
            let pile = map
                .items_at(me.pos)
                .iter()
                .filter(|ground_item| item.is_none_or(|it| it == ground_item.stack.item));
            match pile.map(|ground_item| &ground_item.stack).collect::<Vec<_>>()[..] {
                [only] => {
                    (format!("take {}", items::some(content, only)), item_summary(view, only))
                }
                ref all => ("take everything".into(), items::list(content, all.iter().copied())),
            }
        }
        Command::Use(item) => using(view, carried(item)?, None),
        Command::UseOn(item, aim) => using(view, carried(item)?, Some(aim)),
        Command::Shift(shift, item) => {
            let from = if shift == Shift::Fetch { &view.world.stash } else { &me.pack };
            let alike = from.stacks().iter().filter(|stack| item.matches(stack));
            shifting(view, shift, alike.max_by_key(|it| it.slot.is_some())?)
        }
        Command::Guard => guarding(view),
        Command::Search => {
            let site = me.pos.within_reach().find(|&pos| landmark::secret(view, pos).is_some());
            plain(site.map_or("search".into(), |it| format!("search the {}", view.ground_name(it))))
        }
        Command::Stance(stance, _) => (stance.name().into(), stance_summary(stance).into()),
        Command::Wield(Some(item)) => {
            let stack = carried(item)?;
            (
                format!("wield the {}", items::name(content, stack)),
                format!("{}; no turn", item_summary(view, stack)),
            )
        }
        Command::Wield(None) => {
            ("put it away".into(), format!("fists: {}", combat::blow_with(view, me, None)))
        }
        Command::Drop(item) => plain(format!("drop the {}", items::name(content, carried(item)?))),
        Command::Drink => {
            map.capabilities(me.pos).iter().find_map(|capability| match capability {
                CapabilitySpec::Drinkable(water) => Some((
                    "drink".into(),
                    format!("+{} HP, +{} stamina", water.hp, me.stamina.share(water.stamina)),
                )),
                _ => None,
            })?
        }
        Command::Rest => resting(view),
        Command::Unlock(way) => {
            plain(format!("unlock the {}", view.ground_name(me.pos.step(way?))))
        }
        Command::Travel(..)
            if let Some(stair) = known_stairs(view).first()
                && stair.pos.distance(me.pos) <= 1 =>
        {
            ("go down".into(), stair.sign().trim_end_matches('.').into())
        }
        Command::Travel(to, mark) => {
            let place = mark.map_or(String::new(), |mark| format!(" ({})", mark.spoken()));
            let note = match (travel::has_way_back(view, to?), view.world.map_by_id(to?)) {
                (false, _) => "no way back",
                (true, None) => "not yet visited",
                (true, Some(_)) => "",
            };
            (format!("travel to {}{place}", content.map_name(to?)), note.into())
        }
        Command::Talk(Some(Aim::Toward(way))) => {
            plain(format!("talk to {}", view.def(map.actor_at(me.pos.step(way))?).the()))
        }
        Command::Move(way) if map.tile_flags(me.pos.step(way)).intersects(TileFlags::TOUCHABLE) => {
            plain(touching(view, me.pos.step(way)))
        }
        _ => return None,
    })
}

/// What a command does, to follow "Yes,".
pub fn deed(view: View<'_>, command: Command) -> String {
    let content = view.content;
    let label = words(view, command).map(|(label, _)| label);
    match command {
        Command::Move(way) => match target(view, Aim::Toward(way)).filter(|it| it.is_hostile()) {
            Some(foe) => format!("attack {}", view.def(foe).the()),
            None => label.unwrap_or_else(|| format!("step {}", way.name())),
        },
        Command::Skill(skill, _) => format!("use {}", content.skills[skill].name),
        Command::Cast(spell, _) | Command::Pray(spell, _) => {
            format!("cast {}", content.spells[spell].name)
        }
        Command::Trade(deal, item) => {
            format!("{} the {}", deal.verb(), content.items[item.item].name)
        }
        Command::Choose(_) => "give that answer".into(),
        // A command's first word in a script is its verb: "wait", "flee".
        _ => label.unwrap_or_else(|| command.to_string().split(' ').take(1).collect()),
    }
}

fn target<'a>(view: View<'a>, aim: Aim) -> Option<&'a Actor> {
    match aim {
        Aim::Toward(way) => view.world.map.actor_at(view.world.player().pos.step(way)),
        Aim::At(pos) => view.world.map.actor_at(pos).filter(|_| view.world.sees(pos)),
        Aim::Kind(_) | Aim::Anyone => None,
    }
}

/// "rat (NE)", "rat (4 NE)".
fn whom(view: View<'_>, aim: Aim) -> Option<String> {
    if let Aim::Kind(kind) = aim {
        return Some(view.content.creatures[kind].name.to_string());
    }
    let here = view.world.player().pos;
    let other = target(view, aim)?;
    let Some(way) = here.direction_to(other.pos) else { return Some("yourself".into()) };
    let gap = Some(here.distance(other.pos)).filter(|&gap| gap > 1);
    let gap = gap.map_or(String::new(), |gap| format!("{gap} "));
    Some(format!("{} ({gap}{})", view.def(other).name, way.abbreviation().to_uppercase()))
}

fn using(view: View<'_>, stack: &Stack, aim: Option<Aim>) -> Words {
    let content = view.content;
    let me = view.world.player();
    let range = Aimed::Item(stack.into()).range(view);
    let nearest = || Some(Aim::At(view.arena().targets(me, range?).first()?.pos));
    let whom = aim.or_else(nearest).and_then(|aim| whom(view, aim));
    let whom = match (whom, aim) {
        (Some(whom), _) => format!(" on {whom}"),
        (None, Some(Aim::At(to))) => format!(", {}", bearing(me.pos, to)),
        (None, _) => String::new(),
    };
    let def = &content.items[stack.item];
    if let Some(wand) = gear::wand(content, stack) {
        let name = &content.spells[wand.spell].name;
        let describer = Describer::of_player(view);
        let cost = describer.cost(AbilityId::Spell(wand.spell));
        let detail = format!("{cost}; {}", describer.ability(&content.spells[wand.spell]));
        return (format!("cast {name}{whom}"), detail);
    } else if let Some(lantern) = def.lantern {
        let beam = format!("a beam of {} tiles; no turn", lantern.beam);
        return match (aim, view.world.beam) {
            (Some(_), _) => (format!("point the {}", def.name), beam),
            (None, None) => (format!("raise the {}", def.name), beam),
            (None, Some(_)) => {
                (format!("lower the {}", def.name), format!("{} tiles around", lantern.aura))
            }
        };
    }
    let one = Stack { count: item::items::handful(content, stack), ..*stack };
    let left =
        if one.count < stack.count { format!(" (of {})", stack.count) } else { String::new() };
    let verb = if def.fitting.is_some() { "fit" } else { "use" };
    (format!("{verb} {}{left}{whom}", items::some(content, &one)), item_summary(view, stack))
}

fn shifting(view: View<'_>, shift: Shift, stack: &Stack) -> Words {
    let content = view.content;
    let name = items::name(view.content, stack);
    let is_held = content.items[stack.item].slot() == Some(Slot::OffHand);
    let moved = |deal| {
        let all = changes(view, deal, stack);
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

fn resting(view: View<'_>) -> Words {
    let map = &view.world.map;
    let me = view.world.player();
    if view.world.run.is_some() && shrine::in_reach(view).is_some() {
        return ("rest".into(), format!("heals in full, once; you have {} HP", me.hp));
    }
    let is_free = shrine::in_reach(view).is_some() || map.has_in_reach(me.pos, TileFlags::BED);
    let fee = trade::merchants(view, me).find_map(|(_, shop)| shop.bed).filter(|_| !is_free);
    let fee = fee.map_or(String::new(), |fee| format!("{fee}; "));
    let gains = if growth::is_gain_waiting(view.content, me) { ", and you grow" } else { "" };
    ("rest".into(), format!("{fee}fills every meter{gains}"))
}

fn guarding(view: View<'_>) -> Words {
    let guarded = Actor { is_guarding: true, ..view.world.player().clone() };
    let block = combat::block(view, &guarded, &guarded, false);
    let block = block.map_or(String::new(), |(_, chance)| format!(", block {chance}"));
    ("guard".into(), format!("take {} damage{block}", view.content.figures.guarded_damage))
}

/// "open the chest", "touch the altar".
fn touching(view: View<'_>, at: Pos) -> String {
    let verb = view.world.map.capabilities(at).iter().find_map(|capability| match capability {
        CapabilitySpec::Chest(chest) => Some(chest.verb.as_deref().unwrap_or("open")),
        _ => None,
    });
    format!("{} the {}", verb.unwrap_or("touch"), view.ground_name(at))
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
