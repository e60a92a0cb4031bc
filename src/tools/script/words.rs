//! Reads the words of one line, and points at the one that is wrong.

use std::fmt::Display;
use std::ops::Range;
use std::str::FromStr;

use super::place::PlaceRef;
use super::vocabulary::Ids;
use crate::content::{Fault, Id, Kind, Name, Named, Source, did_you_mean, join_words};
use crate::engine::action::{Aim, ItemRef};
use crate::grid::{Direction, Pos};

/// A word processor curls the quotes that are typed in it.
pub const QUOTES: [char; 3] = ['"', '“', '”'];

/// Reads the arguments of one command.
pub type Reader<T> = fn(&mut Words<'_>) -> Result<T, Fault>;

pub struct Words<'a> {
    source: &'a Source,
    ids: Ids<'a>,
    rest: &'a str,
    /// How many commands that hold another, such as `repeat`, have been read.
    pub depth: usize,
}

impl<'a> Words<'a> {
    pub fn new(source: &'a Source, ids: Ids<'a>, line: &'a str) -> Self {
        Self { source, ids, rest: line, depth: 0 }
    }

    pub fn fault(&self, word: &str, message: impl AsRef<str>) -> Fault {
        self.source.fault_at(word, message)
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.rest.split_whitespace().next()
    }

    /// `what` completes "expected …".
    pub fn next(&mut self, what: impl Display) -> Result<&'a str, Fault> {
        let word =
            self.peek().ok_or_else(|| self.fault(self.rest, format!("expected {what} here")))?;
        self.rest = &self.rest.trim_start()[word.len()..];
        Ok(word)
    }

    /// Where the next word is in the source.
    pub fn span(&mut self, what: &str) -> Result<Range<usize>, Fault> {
        Ok(self.source.span_of(self.next(what)?))
    }

    /// The same, without taking the word.
    pub fn peek_span(&self) -> Range<usize> {
        self.source.span_of(self.peek().unwrap_or(self.rest))
    }

    /// Where the rest of the line is in the source, without any quotes around it.
    pub fn remainder(&mut self, what: &str) -> Result<Range<usize>, Fault> {
        let remainder = self.rest.trim();
        self.next(what)?;
        self.rest = &self.rest[self.rest.len()..];
        Ok(self.source.span_of(remainder.trim_matches(QUOTES)))
    }

    /// A word, or several in quotes.
    pub fn quoted(&mut self, what: &str) -> Result<&'a str, Fault> {
        let Some(inside) = self.rest.trim_start().strip_prefix(QUOTES) else {
            return self.next(what);
        };
        let Some((text, rest)) = inside.split_once(QUOTES) else {
            let fault = self.fault(self.rest.trim_start(), "this text never ends");
            return Err(fault.with_help("close it with a double quote"));
        };
        self.rest = rest;
        Ok(text)
    }

    /// The rest of the line, without the quotes around it. It may have quotes inside.
    pub fn text(&mut self) -> Result<&'a str, Fault> {
        let whole = self.rest.trim();
        self.next("a text in quotes")?;
        self.rest = &self.rest[self.rest.len()..];
        let in_pair = |quotes: &[char]| whole.strip_prefix(quotes)?.strip_suffix(quotes);
        match in_pair(&QUOTES).or_else(|| in_pair(&['\'', '‘', '’'])) {
            // Every text contains an empty one, so the test could not fail.
            Some(text) if text.trim().is_empty() => Err(self.fault(whole, "this text is empty")),
            Some(text) => Ok(text),
            None if whole.starts_with(QUOTES) && whole.matches(QUOTES).count() > 1 => {
                let fault = self.fault(whole, "there is more after this text's closing quote");
                Err(fault.with_help("put it all inside the quotes, or begin a comment with #"))
            }
            None if whole.starts_with(QUOTES) => Err(self
                .fault(whole, "this text never ends")
                .with_help("close it with a double quote")),
            None => Ok(whole),
        }
    }

    /// Reads one of `commands`, to the end of the line. Each is listed by its usage, which follows
    /// `prefix` and is the help for a fault that has none better.
    pub fn command<T>(&mut self, prefix: &str, commands: &[(&str, Reader<T>)]) -> Result<T, Fault> {
        let &(usage, read) = self.row(&format!("{prefix}command"), commands)?;
        let command = read(self).and_then(|command| match self.peek() {
            Some(word) => Err(self.fault(word, format!("the command ends before \"{word}\""))),
            None => Ok(command),
        });
        command.map_err(|fault| match fault.help() {
            Some(_) => fault,
            None => fault.with_help(format!("write it as {prefix}{usage}")),
        })
    }

    /// Reads something if the line goes on.
    pub fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.peek().map(|_| read(self)).transpose()
    }

    /// Takes the next word if it is `keyword`.
    pub fn accept(&mut self, keyword: &str) -> bool {
        self.peek().is_some_and(|word| word.eq_ignore_ascii_case(keyword))
            && self.next(keyword).is_ok()
    }

    /// One of a fixed set of words.
    pub fn choice<T: Copy>(&mut self, what: &str, choices: &[(&str, T)]) -> Result<T, Fault> {
        self.row(what, choices).map(|&(_, value)| value)
    }

    /// The row whose text begins with the next word.
    fn row<'r, T>(&mut self, what: &str, rows: &'r [(&str, T)]) -> Result<&'r (&'r str, T), Fault> {
        let word = self.next(format_args!(
            "{} {what}",
            if what.starts_with(['o', 'e']) { "an" } else { "a" }
        ))?;
        self.row_named(word, what, rows)
    }

    pub fn row_named<'r, T>(
        &self,
        word: &str,
        what: &str,
        rows: &'r [(&str, T)],
    ) -> Result<&'r (&'r str, T), Fault> {
        let is_named = |(text, _): &&(&str, T)| {
            text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
                && first_word(text).len() == word.len()
        };
        let names = || Vec::from_iter(rows.iter().map(|(text, _)| first_word(text)));
        rows.iter().find(is_named).ok_or_else(|| self.none_of(word, what, &names()))
    }

    /// Checks a word that has been read already.
    pub fn one_of<'n>(&self, word: &str, what: &str, names: &[&'n str]) -> Result<&'n str, Fault> {
        let found = names.iter().find(|name| name.eq_ignore_ascii_case(word));
        found.copied().ok_or_else(|| self.none_of(word, what, names))
    }

    fn none_of(&self, word: &str, what: &str, names: &[&str]) -> Fault {
        let help = if names.len() > 6 {
            did_you_mean(word, names.iter().copied())
        } else {
            format!("use {}", join_words(names, "or"))
        };
        self.fault(word, format!("unknown {what} \"{word}\"")).with_help(help)
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, Fault> {
        let word = self.next("a number")?;
        word.parse().map_err(|_| {
            let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
            let why = if is_digits {
                "is past the limit for this number"
            } else {
                "is not a whole number from 0 up"
            };
            self.fault(word, format!("\"{word}\" {why}"))
        })
    }

    /// A number that is 1 if it is left out.
    pub fn count(&mut self) -> Result<u32, Fault> {
        Ok(self.optional(Self::number)?.unwrap_or(1))
    }

    pub fn is_at_a_number(&self) -> bool {
        self.peek().is_some_and(|word| word.parse::<i64>().is_ok())
    }

    pub fn pos(&mut self) -> Result<Pos, Fault> {
        Ok(Pos::new(self.number::<u16>()?.into(), self.number::<u16>()?.into()))
    }

    pub fn direction(&mut self) -> Result<Direction, Fault> {
        let word = self.next("a direction")?;
        Direction::from_word(&word.to_lowercase()).ok_or_else(|| {
            self.fault(word, format!("unknown direction \"{word}\""))
                .with_help("use n, ne, e, se, s, sw, w or nw")
        })
    }

    pub fn id<K: Named>(&mut self) -> Result<Id<K>, Fault> {
        let word = self.next(format_args!("the id of the {}", K::KIND.noun()))?;
        self.known(word, &[K::KIND]).map(Name::cast)
    }

    /// The name of a flag, a counter or a switch that this line brings into being.
    pub fn new_id<K: Named>(&mut self) -> Result<Id<K>, Fault> {
        let word = self.next(format_args!("the id of the {}", K::KIND.noun()))?;
        if let Ids::Checked(known) = self.ids {
            known.learn(K::KIND, word);
        }
        self.known(word, &[K::KIND]).map(Name::cast)
    }

    /// A tile, or the id of anything that can be walked to.
    pub fn place(&mut self) -> Result<PlaceRef, Fault> {
        if self.is_at_a_number() {
            return self.pos().map(PlaceRef::At);
        }
        let word = self.next("a name, or X and Y")?;
        let kinds = [Kind::Creature, Kind::Item, Kind::Ground, Kind::Map, Kind::Mark, Kind::Quest];
        self.known(word, &kinds).map(PlaceRef::Named)
    }

    pub fn codex_id(&mut self) -> Result<Name, Fault> {
        let word = self.next("an art, affix, status or field")?;
        self.known(word, &[Kind::Art, Kind::Affix, Kind::Status, Kind::Field])
    }

    pub fn item(&mut self) -> Result<ItemRef, Fault> {
        let word = self.next("the id of the item")?;
        let (word, affix) = match word.rsplit_once(':') {
            Some((item, affix)) if !affix.is_empty() => {
                (item, Some(self.known(affix, &[Kind::Affix])?.cast()))
            }
            _ => (word, None),
        };
        let exact = word
            .rsplit_once('+')
            .and_then(|(id, upgrades)| Some((id, Some(upgrades.parse().ok()?))));
        let (id, upgrades) = exact.unwrap_or((word, None));
        Ok(ItemRef { item: self.known(id, &[Kind::Item])?.cast(), upgrades, affix })
    }

    pub fn aim(&mut self) -> Result<Aim, Fault> {
        if self.is_at_a_number() {
            return self.pos().map(Aim::At);
        }
        let word = self.next("a direction or a creature")?;
        match Direction::from_word(&word.to_lowercase()) {
            Some(way) => Ok(Aim::Toward(way)),
            None => Ok(Aim::Kind(self.known(word, &[Kind::Creature])?.cast())),
        }
    }

    pub fn known(&self, word: &str, kinds: &[Kind]) -> Result<Name, Fault> {
        match self.ids {
            Ids::Kept => return Ok(Name::new(word)),
            Ids::Checked(known) if !known.has(word, kinds) => {
                let noun = if let [kind] = kinds { kind.noun() } else { "name" };
                let setter = kinds.iter().find_map(|kind| kind.setters().first());
                let why = if setter.is_some() { ": nothing sets it" } else { "" };
                let fault = self.fault(word, format!("unknown {noun} \"{word}\"{why}"));
                let nearest = did_you_mean(word, known.names(kinds));
                let help = match setter {
                    Some(setter) if nearest.is_empty() => {
                        format!("a {noun} exists once a map or a content file has {setter} for it")
                    }
                    _ => nearest,
                };
                return Err(fault.with_help(help));
            }
            Ids::Checked(_) | Ids::Skipped => {}
        }
        Ok(Name::new(""))
    }
}

fn first_word(text: &str) -> &str {
    text.split([' ', ',']).next().unwrap_or(text)
}
