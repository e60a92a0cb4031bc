//! The `KIND [FIELD OP VALUE]…` of `expect event`.

use std::fmt;

use serde_json::{Value, json};

use super::comparison::Comparison;
use super::comparison::ValueType::{self, Id, Number, Text, Truth, Word};
use super::words::Words;
use crate::content::{Fault, Kind};

type Fields = &'static [(&'static str, ValueType)];

const CREATURE: ValueType = Id(Kind::Creature, &[]);
const ITEM: ValueType = Id(Kind::Item, &[]);
const OF_EVERY_EVENT: Fields = &[("turn", Number), ("message", Text)];
const TILE: Fields = &[("x", Number), ("y", Number)];
const CREATURE_ON_A_TILE: Fields = &[("kind", CREATURE), ("x", Number), ("y", Number)];
const LESSONS: ValueType = Word(&[
    "hp",
    "atk",
    "def",
    "en",
    "strength",
    "dexterity",
    "speed",
    "constitution",
    "charisma",
    "melee",
    "ranged",
    "parry",
    "shield",
]);

/// Each event's fields, as its JSON has them. A test holds this to `EventKind`.
const EVENTS: &[(&str, Fields)] = &[
    ("attack", &[("by", CREATURE), ("target", CREATURE), ("hit", Truth), ("damage", Number)]),
    ("spawn", CREATURE_ON_A_TILE),
    ("death", CREATURE_ON_A_TILE),
    ("respawn", &[]),
    ("loot", &[("from", CREATURE), ("item", ITEM), ("amount", Number)]),
    ("take", &[("item", ITEM), ("amount", Number)]),
    ("drop", &[("item", ITEM), ("amount", Number)]),
    ("use", &[("item", ITEM)]),
    ("wield", &[("item", Id(Kind::Item, &["fists"]))]),
    ("skill", &[("id", Id(Kind::Skill, &[]))]),
    ("push", CREATURE_ON_A_TILE),
    ("dash", CREATURE_ON_A_TILE),
    ("field", &[("kind", Id(Kind::Field, &[])), ("x", Number), ("y", Number)]),
    ("rank", &[("who", CREATURE), ("rank", Word(&["front", "back"]))]),
    ("learn", &[("id", Id(Kind::Art, &[]))]),
    ("drink", &[]),
    ("rest", &[]),
    ("shrine", TILE),
    ("won", &[]),
    ("lost", &[]),
    ("unlock", TILE),
    ("travel", &[("to", Id(Kind::Map, &[]))]),
    ("trade", &[("deal", Word(&["buy", "sell", "upgrade"])), ("item", ITEM), ("runes", Number)]),
    ("say", &[("by", CREATURE), ("line", Id(Kind::Line, &[])), ("text", Text)]),
    ("weather", &[("now", Id(Kind::Phase, &[]))]),
    ("flag", &[("id", Id(Kind::Flag, &[]))]),
    ("scene", &[("id", Id(Kind::Scene, &[]))]),
    ("refused", &[("why", Text)]),
    ("look", &[("text", Text)]),
    ("actions", &[]),
    ("offer", &[("n", Number)]),
    ("choice", &[("n", Number), ("text", Text)]),
    ("battle", &[("phase", Word(&["start", "won", "lost", "fled"]))]),
    ("calm", CREATURE_ON_A_TILE),
    ("exp", &[("amount", Number)]),
    ("level", &[("who", CREATURE), ("level", Number)]),
    ("status", &[("who", CREATURE), ("id", Id(Kind::Status, &[])), ("on", Truth)]),
    ("heal", &[("who", CREATURE), ("amount", Number)]),
    ("cast", &[("by", CREATURE), ("spell", Id(Kind::Spell, &[]))]),
    ("guard", &[("by", CREATURE)]),
    ("wind_up", &[("by", CREATURE)]),
    ("leap", TILE),
    ("search", &[("found", Truth)]),
    ("open", TILE),
    ("wear", &[("item", ITEM), ("on", Truth)]),
    ("train", &[("id", LESSONS), ("points", Number)]),
    ("party", &[("who", CREATURE), ("joins", Truth)]),
    ("quest", &[("id", Id(Kind::Quest, &[])), ("phase", Word(&["begun", "step", "done"]))]),
    ("message", &[]),
];

pub struct EventPattern {
    kind: &'static str,
    fields: Vec<(&'static str, Comparison)>,
}

impl EventPattern {
    pub fn read(words: &mut Words<'_>) -> Result<Self, Fault> {
        let kinds = Vec::from_iter(EVENTS.iter().map(|&(kind, fields)| (kind, (kind, fields))));
        let (kind, own) = words.choice("event", &kinds)?;
        let known = [own, OF_EVERY_EVENT].concat();
        let names = Vec::from_iter(known.iter().map(|&(name, _)| name));
        let mut fields = Vec::new();
        while words.peek().is_some() {
            let written = Comparison::subject(words, "a field")?;
            let name = words.one_of(written, "field", &names)?;
            for &(_, value_type) in known.iter().filter(|&&(it, _)| it == name) {
                fields.push((name, Comparison::read(words, name, value_type)?));
            }
        }
        Ok(Self { kind, fields })
    }

    pub fn is_of_its_kind(&self, event: &Value) -> bool {
        event["event"] == self.kind
    }

    pub fn matches(&self, event: &Value) -> bool {
        let holds = |(name, comparison): &(&str, Comparison)| match event.get(name) {
            // Empty hands are `null` in the JSON, and `fists` in a script.
            Some(Value::Null) => comparison.holds_for(&json!("fists")),
            found => found.is_some_and(|found| comparison.holds_for(found)),
        };
        self.is_of_its_kind(event) && self.fields.iter().all(holds)
    }
}

impl fmt::Display for EventPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind)?;
        self.fields.iter().try_for_each(|(name, comparison)| write!(f, " {name} {comparison}"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::EVENTS;

    /// Reads the variants of `EventKind`, and their fields that are not skipped, from its source.
    fn declared() -> BTreeMap<String, Vec<String>> {
        let source = include_str!("../../engine/world/event.rs");
        let (_, body) = source.split_once("pub enum EventKind {").unwrap();
        let mut events = BTreeMap::<String, Vec<String>>::new();
        let mut name = String::new();
        let mut is_hidden = false;
        for line in body.lines().map(str::trim_end).take_while(|&line| line != "}") {
            let word: String =
                line.trim().chars().take_while(|it| it.is_alphanumeric() || *it == '_').collect();
            is_hidden |= line.trim() == "#[doc(hidden)]";
            if word.is_empty() || std::mem::take(&mut is_hidden) {
                continue;
            } else if word.starts_with(char::is_uppercase) {
                name = word.to_lowercase();
                events.insert(name.clone(), Vec::new());
            } else if word != "commands" {
                events.get_mut(&name).unwrap().push(word);
            }
        }
        events
    }

    #[test]
    fn expect_knows_every_event_and_every_field() {
        let listed = EVENTS.iter().map(|(name, fields)| {
            (name.replace('_', ""), fields.iter().map(|(it, _)| it.to_string()).collect())
        });
        assert_eq!(BTreeMap::from_iter(listed), declared());
    }
}
