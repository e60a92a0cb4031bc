//! The key bindings, and how they are written in `config.ron`.

use std::fmt;
use std::sync::LazyLock;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{ACTIONS, Action, Chord, Intent, Key};
use crate::grid::Direction::{East, North, South, West};

/// No chord is in it twice.
#[derive(Clone, Debug, Eq)]
pub struct Keymap(Vec<(Chord, Intent)>);

impl Default for Keymap {
    fn default() -> Self {
        let bindings = |it: &'static Action| usual_keys(it).map(|chord| (chord, it.intent));
        Self(ACTIONS.iter().flat_map(bindings).collect())
    }
}

impl PartialEq for Keymap {
    fn eq(&self, other: &Self) -> bool {
        ACTIONS.iter().all(|action| self.keys(action.intent).eq(other.keys(action.intent)))
    }
}

fn usual_keys(action: &Action) -> impl Iterator<Item = Chord> {
    action.keys.split(' ').filter_map(|name| name.parse().ok())
}

impl Intent {
    pub fn action(self) -> Option<&'static Action> {
        ACTIONS.iter().find(|action| action.intent == self)
    }

    pub fn name(self) -> &'static str {
        self.action().map_or("", |action| action.name)
    }

    /// Whether a menu also offers it, so that a settings file may give its key to another action.
    fn may_lose_its_key(self) -> bool {
        use Intent::*;
        matches!(
            self,
            Journal
                | Bestiary
                | Character
                | Party
                | Orders
                | Guard
                | Search
                | Rest
                | Fire
                | Cast
                | Leap
                | Lantern
                | AskToRun
                | Ability(_)
                | Repeat
                | CatchBreath
                | Heal
                | Resume
        )
    }
}

impl Keymap {
    /// The default, worked out once.
    pub fn usual() -> &'static Self {
        static USUAL: LazyLock<Keymap> = LazyLock::new(Keymap::default);
        &USUAL
    }

    pub fn intent(&self, chord: Chord) -> Option<Intent> {
        self.0.iter().find(|(bound, _)| *bound == chord).map(|&(_, intent)| intent)
    }

    pub fn interpret(&self, key: Key) -> Key {
        Key { intent: self.intent(key.chord()), ..key }
    }

    pub fn keys(&self, intent: Intent) -> impl Iterator<Item = Chord> {
        self.0.iter().filter(move |(_, bound)| *bound == intent).map(|&(chord, _)| chord)
    }

    /// The key that the screen shows for `intent`.
    pub fn name(&self, intent: Intent) -> String {
        self.keys(intent).next().map_or("(no key)".to_owned(), |chord| chord.to_string())
    }

    /// All of its keys, with spaces between.
    pub fn names(&self, intent: Intent) -> String {
        let others = self.keys(intent).skip(1);
        others.fold(self.name(intent), |names, chord| format!("{names} {chord}"))
    }

    /// The keys that move north, west, south and east, as one short label.
    pub fn move_keys(&self) -> String {
        let names = [North, West, South, East].map(|way| self.name(Intent::Step(way)));
        match names.each_ref().map(String::as_str) {
            ["Up", "Left", "Down", "Right"] => "arrows".to_owned(),
            _ if names.iter().all(|name| name.chars().count() == 1) => names.concat(),
            _ => names.join(" "),
        }
    }

    /// Makes `chord` the first key for `intent`, and no longer a key for anything else.
    pub fn bind(&mut self, chord: Chord, intent: Intent) {
        self.unbind(chord);
        self.0.insert(0, (chord, intent));
    }

    /// Gives `intent` its usual keys and no others, whatever they were doing.
    pub fn restore(&mut self, intent: Intent) {
        self.0.retain(|(_, bound)| *bound != intent);
        for chord in intent.action().into_iter().flat_map(usual_keys) {
            self.unbind(chord);
            self.0.push((chord, intent));
        }
    }

    pub fn unbind(&mut self, chord: Chord) {
        self.0.retain(|(bound, _)| *bound != chord);
    }
}

/// Only what differs from the usual is written.
impl Serialize for Keymap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let changed = ACTIONS.iter().filter(|it| !self.keys(it.intent).eq(usual_keys(it)));
        serializer.collect_map(changed.map(|action| {
            (action.name, self.keys(action.intent).map(|it| it.to_string()).collect::<Vec<_>>())
        }))
    }
}

impl<'de> Deserialize<'de> for Keymap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Keymap(Vec::new()))
    }
}

/// Checks each word as it is read, so that a fault points at it.
impl<'de> Visitor<'de> for Keymap {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("actions and their keys, such as {\"take\": [\"g\"]}")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut listed = Vec::new();
        while let Some(intent) =
            map.next_key_seed(Word(|name: &str| match intent_named(name)? {
                intent if listed.contains(&intent) => {
                    Err(format!("{name:?} is listed twice; keep one"))
                }
                intent => Ok(intent),
            }))?
        {
            listed.push(intent);
            map.next_value_seed(KeysFor(intent, &mut self))?;
        }
        for action in ACTIONS.iter().filter(|action| !listed.contains(&action.intent)) {
            let free: Vec<_> = usual_keys(action).filter(|&it| self.intent(it).is_none()).collect();
            if free.is_empty() && !action.intent.may_lose_its_key() {
                let Action { name, keys, .. } = action;
                let new_owner =
                    usual_keys(action).find_map(|it| self.intent(it)).map_or("", Intent::name);
                return Err(de::Error::custom(format!(
                    "{name:?} has lost {keys:?} to {new_owner:?}; give it a key, or write {name:?}: []"
                )));
            }
            self.0.extend(free.into_iter().map(|chord| (chord, action.intent)));
        }
        Ok(self)
    }
}

fn intent_named(name: &str) -> Result<Intent, String> {
    let word = name.trim().to_lowercase();
    let nearest = ACTIONS.iter().min_by_key(|it| strsim::damerau_levenshtein(it.name, &word));
    match nearest {
        Some(action) if action.name == word => Ok(action.intent),
        _ => Err(format!(
            "unknown action {name:?}; did you mean {:?}?",
            nearest.map_or("", |it| it.name)
        )),
    }
}

/// Reads a quoted word. An error raised while it is being read points at the word, not after it.
struct Word<F>(F);

impl<'de, T, F: FnOnce(&str) -> Result<T, String>> DeserializeSeed<'de> for Word<F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> Result<T, String>> Visitor<'_> for Word<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name in double quotes")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<T, E> {
        self.0(word).map_err(E::custom)
    }
}

/// Reads one intent's list of keys into the map.
struct KeysFor<'a>(Intent, &'a mut Keymap);

impl<'de> DeserializeSeed<'de> for KeysFor<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for KeysFor<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("keys in square brackets")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut names: A) -> Result<(), A::Error> {
        let Self(intent, keymap) = self;
        while let Some(chord) = names.next_element_seed(Word(|name: &str| {
            let chord = name.parse()?;
            keymap.intent(chord).map(Intent::name).map_or(Ok(chord), |owner| {
                Err(format!("{name:?} is already the key for {owner:?}; keep one"))
            })
        }))? {
            keymap.0.push((chord, intent));
        }
        Ok(())
    }
}
