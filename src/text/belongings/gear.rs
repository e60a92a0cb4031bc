//! What is worn, held and fitted, in words.

use crate::content::{Fitting, Magic, Shape, Slot, Talent, Ticks, join_words};
use crate::engine::rules::item::{capacity, gear};
use crate::engine::rules::{View, combat};
use crate::engine::world::Stack;
use crate::text::ability::Describer;

pub fn slot_name(slot: Slot) -> String {
    slot.name().replace('_', " ")
}

/// "1 turn", "0.75 turns".
pub fn turns(time: Ticks) -> String {
    let figure = super::comparison::hundredths(time.0.into());
    format!("{figure} turn{}", if time == Ticks::TURN { "" } else { "s" })
}

/// What a stat or a skill is for.
pub fn talent_use(talent: Talent) -> &'static str {
    match talent {
        Talent::Strength => "Melee damage, and how much you can carry.",
        Talent::Dexterity => "Hitting and dodging.",
        Talent::Speed => "Quicker blows, blocking and fleeing.",
        Talent::Constitution => "HP from levels and training, and resisting ailments.",
        Talent::Charisma => "Prices in town, and how many henchmen follow you.",
        Talent::Melee => "Hitting with a melee weapon.",
        Talent::Ranged => "Hitting with a bow.",
        Talent::Parry => "Blocking with a melee weapon, if you hold no shield.",
        Talent::Shield => "Blocking with a shield.",
    }
}

/// The main figures of anything that is not a weapon.
pub fn purpose(view: View<'_>, stack: &Stack) -> Vec<String> {
    let content = view.content;
    let def = &view.content.items[stack.item];
    let ac = gear::piece_ac(content, stack);
    let pack = &view.world.player().pack;
    let bag = |cells| match capacity::filling(content, pack, Some(stack.item)) {
        (0, _) => format!("{cells} cells"),
        (used, all) => format!("{used} of {all} cells full"),
    };
    let words = [
        gear::piece_block(content, stack).map(|points| format!("blocks {points}%")),
        (ac > 0).then(|| format!("AC {ac}")),
        def.lantern.map(|it| format!("lights {} tiles around, or {} ahead", it.aura, it.beam)),
        def.bag.map(bag),
    ];
    let fitting = def.fitting.iter().flat_map(|it| fitting(view, it));
    words.into_iter().flatten().chain(fitting).chain(magic(&def.magic)).collect()
}

/// What the summary leaves out, a sentence each.
pub fn qualities(view: View<'_>, stack: &Stack) -> Vec<String> {
    let content = view.content;
    let def = &view.content.items[stack.item];
    let mut facts = Vec::new();
    if let Some(weapon) = &def.weapon
        && let Some(arms) = combat::weapon_arms(content, stack)
    {
        let distance = if arms.is_ranged { "range" } else { "reach" };
        let words = [
            weapon.two_handed.then(|| "two-handed".to_owned()),
            (arms.range > 1).then(|| format!("{distance} {}", arms.range)),
            (arms.time != Ticks::TURN).then(|| format!("a blow takes {}", turns(arms.time))),
        ];
        let words: Vec<String> = words.into_iter().flatten().chain(magic(&def.magic)).collect();
        facts.push(words.join(", "));
        let most = combat::most_bought(content, view.world.player());
        if arms.damage_an_upgrade > 0 && arms.upgrades >= most && view.world.run.is_none() {
            facts.push(format!("in the Realm, only {most} upgrades count at your level"));
        }
        if let Some(discipline) = weapon.discipline {
            let name = &content.disciplines[discipline].name;
            facts.push(format!("+{}% damage for each {name} art", content.figures.art_damage.0));
        }
    } else if let Some(slot) = def.slot() {
        let verb = if slot == Slot::OffHand { "held in" } else { "worn on" };
        facts.push(format!("{verb} the {}", slot_name(slot)));
    }
    facts.extend(traits(view, stack));
    if let Some(fitting) = &def.fitting {
        let weapons = fitting.fits.iter().map(|&weapon| content.items[weapon].name.with_article());
        facts.push(format!("use it to fix it to {}", join_words(weapons, "or")));
    }
    let slow_wand = gear::wand(content, stack).filter(|wand| wand.time != Ticks::TURN);
    facts.extend(slow_wand.map(|wand| format!("a cast takes {}", turns(wand.time))));
    facts
}

fn magic(magic: &Magic) -> impl Iterator<Item = String> {
    let talents = magic.talents.0.iter().map(|(talent, by)| format!("{by:+} {}", talent.name()));
    talents.chain((magic.hp > 0).then(|| format!("+{} maximum HP", magic.hp)))
}

fn fitting(view: View<'_>, fitting: &Fitting) -> impl Iterator<Item = String> + use<> {
    let words = [
        (fitting.damage > 0).then(|| format!("+{} damage", fitting.damage)),
        (fitting.hit.percent() > 0).then(|| format!("+{} to hit", fitting.hit)),
        (fitting.range > 0).then(|| format!("+{} range", fitting.range)),
        fitting.wand.map(|it| format!("casts {}", view.content.spells[it.spell].name)),
    ];
    words.into_iter().flatten()
}

/// The modifiers and triggers of the item, its fitting, its family and its affix.
fn traits(view: View<'_>, stack: &Stack) -> Vec<String> {
    let content = view.content;
    let player = Describer::of_player(view);
    let is_weapon = content.items[stack.item].weapon.is_some();
    let describer =
        Describer { weapon: if is_weapon { Some(stack) } else { player.weapon }, ..player };
    let mut facts = Vec::new();
    for item in [Some(stack.item), stack.fitting].into_iter().flatten() {
        facts.extend(
            describer.traits(&content.items[item].modifiers, &content.items[item].triggers),
        );
    }
    if let Some(family) = gear::family(content, stack) {
        let mut words = describer.traits(&family.modifiers, &family.triggers);
        words.extend(family.blow.map(|shape| match shape {
            Shape::Line(length) => format!("a blow strikes every foe in a line of {length}"),
            Shape::Cone(_) => "a blow also strikes the foes on either side".into(),
            _ => "a blow also strikes the other foes near".into(),
        }));
        facts.extend((!words.is_empty()).then(|| format!("{}: {}", family.name, words.join("; "))));
    }
    if let Some(affix) = stack.affix.map(|it| &content.affixes[it]) {
        let words = describer.traits(&affix.modifiers, &affix.triggers);
        facts.push(format!("{}: {}", affix.name, words.join("; ")));
    }
    facts
}
