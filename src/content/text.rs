//! Words from files, and small helpers for building sentences.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// Prose that is safe to print: it holds no control character.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Text(Box<str>);

impl From<String> for Text {
    fn from(text: String) -> Self {
        if !text.contains(is_unprintable) {
            return Self(text.into());
        }
        // A string may be folded over several lines of its file.
        let unfolded = text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
        Self(printable(&unfolded).into())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Text> for String {
    fn from(text: Text) -> String {
        text.0.into()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Control characters, and the marks that reorder the text around them.
pub(super) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces, one for one, each character that could steer a terminal.
pub fn printable(text: &str) -> String {
    let replace = |c| match c {
        '\t' | '\n' | '\r' => ' ',
        c if is_unprintable(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(replace).collect()
}

pub fn capitalise(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map_or_else(String::new, |first| first.to_uppercase().chain(chars).collect())
}

/// "a", "a or b", "a, b or c".
pub fn join_words(words: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    match words.pop() {
        Some(last) if !words.is_empty() => format!("{} {conjunction} {last}", words.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Whether a name is that of several things: "iron bars", but not "pair of boots" or "broken glass".
fn is_plural(name: &str) -> bool {
    let ends = [" of ", " in ", " ("].into_iter().filter_map(|word| name.find(word));
    let noun = &name[..ends.min().unwrap_or(name.len())];
    noun.ends_with('s')
        && !["ss", "us", "is", "gas", "'s"].iter().any(|ending| noun.ends_with(ending))
}

/// A name with a verb that agrees with it: "wall is", "rocks are", "bones take".
pub fn subject(name: &str, verb: &str) -> String {
    let verb = match verb {
        _ if !is_plural(name) => verb,
        "is" => "are",
        "does" => "do",
        _ => verb.strip_suffix('s').unwrap_or(verb),
    };
    format!("{name} {verb}")
}

impl Text {
    /// "a key", "an old key", "a unicorn", "an hourglass".
    pub fn with_article(&self) -> String {
        const SOUND_AS_VOWELS: [&str; 4] = ["heir", "honest", "hono", "hour"];
        const SOUND_AS_CONSONANTS: [&str; 7] = ["eu", "ewe", "one-", "unic", "unif", "unio", "use"];
        let name = self.to_lowercase();
        let begins_with = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        let is_vowel = name.starts_with(['a', 'e', 'i', 'o', 'u']);
        let takes_an =
            is_vowel && !begins_with(&SOUND_AS_CONSONANTS) || begins_with(&SOUND_AS_VOWELS);
        format!("{} {self}", if takes_an { "an" } else { "a" })
    }

    /// The same for a name that may be plural, as a ground's may: "a gate", "some stairs".
    pub fn with_article_or_some(&self) -> String {
        if is_plural(self) { format!("some {self}") } else { self.with_article() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    #[test]
    fn an_article_goes_by_sound_and_a_verb_by_number() {
        let named = ["key", "Old key", "unicorn", "unlit lamp", "hourglass", "stairs"];
        assert_eq!(
            named.map(|name| Text::from(name).with_article_or_some()).join(", "),
            "a key, an Old key, a unicorn, an unlit lamp, an hourglass, some stairs"
        );
        assert_eq!(subject("iron bars", "is"), "iron bars are");
        assert_eq!(subject("runes", "takes"), "runes take");
        assert_eq!(subject("pair of boots", "does"), "pair of boots does");
    }

    #[test]
    fn every_shipped_item_reads_well_alone_and_in_the_plural() {
        let content = Content::builtin().unwrap();
        let content = &content.0;
        for (id, item) in content.items.iter().filter(|&(id, _)| id != content.rules.currency) {
            assert!(!is_plural(&item.name), "{}", item.name.with_article());
            let plural = item.plural();
            assert!(is_plural(&plural), "{id}: 2 {plural}");
            let noun = plural.split(" of ").next().unwrap();
            let misspelt = ["chs", "shs", "xs", "fs", "fes", "rys", "lys", "dys"];
            assert!(!misspelt.iter().any(|ending| noun.ends_with(ending)), "{id}: 2 {plural}");
        }
    }

    #[test]
    fn every_shipped_creature_takes_one_article_or_none() {
        for (_, creature) in Content::builtin().unwrap().0.creatures.iter() {
            let has_own_article = creature.name.starts_with("the ");
            let is_one = !is_plural(&creature.name) && !has_own_article;
            assert!(creature.proper || is_one, "{}", creature.a());
            // A title marks one of a kind, who is never "a".
            assert!(creature.title.is_none() || creature.a() == creature.the(), "{}", creature.a());
        }
    }

    #[test]
    fn the_shipped_grounds_that_count_as_plural_are_so() {
        let content = Content::builtin().unwrap();
        let names = content.0.grounds.iter().map(|(_, ground)| &*ground.name);
        let mut plurals: Vec<&str> = names.filter(|name| is_plural(name)).collect();
        plurals.sort_unstable();
        plurals.dedup();
        assert_eq!(
            plurals.join(", "),
            "bare gears, barrel staves, bean rows, bearers' boards, beehives, bones, brambles, \
             broken reeds, cinders, dead wreaths, embers, fallen belts, fallen railings, fallen \
             roots, fallen stones, flagstones, floorboards, flowers, frost ferns, great bones, \
             hanging roots, ice needles, iron bars, live coals, live roots, louvres, monks' \
             graves, place cards, planks, poppies, reeds, remains, rocks, roots, rushes, shallows, \
             shelves, slack belts, sledge boards, staves, tiles, wet tiles"
        );
    }
}
