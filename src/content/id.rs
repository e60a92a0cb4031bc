//! Ids are strings in files and saves, and typed indices in memory.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::read::mentions;
use super::text::is_unprintable;

const MAX_LENGTH: usize = 100;

struct Interned {
    index: usize,
    name: Box<str>,
}

static NAMES: Mutex<FxHashMap<&str, &Interned>> = Mutex::new(FxHashMap::with_hasher(FxBuildHasher));

/// The name of one `K`. It is copied and compared as a number, but ordered by its spelling, since
/// the number depends on what this process happened to read first.
pub struct Id<K>(&'static Interned, PhantomData<fn() -> K>);

/// Ties a marker type to the kind of thing that it names.
pub trait Named {
    const KIND: Kind;
}

macro_rules! kinds {
    ($($kind:ident $alias:ident $noun:literal,)*) => {
        /// What an id can name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Kind { $($kind,)* }

        impl Kind {
            pub fn noun(self) -> &'static str {
                match self { $(Self::$kind => $noun,)* }
            }
        }

        mod marker { $(pub enum $kind {})* }

        $(
            impl Named for marker::$kind { const KIND: Kind = Kind::$kind; }
            #[doc = concat!("The id of any ", $noun, ".")]
            pub type $alias = Id<marker::$kind>;
        )*
    };
}

kinds! {
    Affix AffixId "affix",
    Anything Name "name",
    Art ArtId "art",
    Calling CallingId "calling",
    Climate ClimateId "weather",
    Colour ColourId "colour",
    Counter CounterId "counter",
    Creature CreatureId "creature",
    Discipline DisciplineId "discipline",
    Family FamilyId "weapon family",
    Field FieldId "field",
    Flag FlagId "flag",
    Ground GroundId "ground",
    Instrument InstrumentId "instrument",
    Item ItemId "item",
    Line LineId "line",
    Map MapId "map",
    Mark MarkId "mark",
    Mode ModeId "mode",
    Palette PaletteId "palette",
    Phase PhaseId "weather phase",
    Portrait PortraitId "portrait",
    Puzzle PuzzleId "puzzle",
    Quest QuestId "quest",
    Region RegionId "region",
    Scene SceneId "scene",
    Section SectionId "section",
    Skill SkillId "skill",
    Sound SoundId "sound",
    Spell SpellId "spell",
    Status StatusId "status",
    Switch SwitchId "switch",
    Timer TimerId "timer",
    Vault VaultId "vault",
}

impl Kind {
    /// The effects that bring a name of this kind into being, if it has no definition.
    pub fn setters(self) -> &'static [&'static str] {
        match self {
            Self::Flag => &["SetFlag"],
            Self::Counter => &["Add", "SetCounter"],
            Self::Switch => &["SwitchOn", "Toggle"],
            Self::Timer => &["StartTimer"],
            _ => &[],
        }
    }
}

impl<K> Id<K> {
    /// Letter case is ignored. Whatever would break a script's line becomes an underscore.
    pub fn new(name: &str) -> Self {
        let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
        if name.len() <= MAX_LENGTH && name.bytes().all(is_plain) {
            return Self::intern(name);
        }
        let tidy = |c: char| if c.is_whitespace() || is_unprintable(c) { '_' } else { c };
        let lower = name.trim().chars().flat_map(char::to_lowercase);
        Self::intern(&lower.map(tidy).take(MAX_LENGTH).collect::<String>())
    }

    fn intern(name: &str) -> Self {
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        let interned = names.get(name).copied().unwrap_or_else(|| {
            let new: &Interned =
                Box::leak(Box::new(Interned { index: names.len(), name: name.into() }));
            names.insert(&new.name, new);
            new
        });
        Self(interned, PhantomData)
    }

    /// As files and scripts write it.
    pub fn as_str(self) -> &'static str {
        &self.0.name
    }

    /// The id as words, for things that have no name of their own.
    pub(crate) fn spoken(self) -> String {
        self.as_str().replace('_', " ")
    }

    /// The same spelling, as the id of another kind of thing.
    pub(crate) fn cast<Other>(self) -> Id<Other> {
        Id(self.0, PhantomData)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.index
    }
}

impl<K> Clone for Id<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for Id<K> {}

impl<K> PartialEq for Id<K> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<K> Eq for Id<K> {}

impl<K> PartialEq<&str> for Id<K> {
    fn eq(&self, name: &&str) -> bool {
        self.as_str() == *name
    }
}

impl<K> From<&str> for Id<K> {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl<K> Hash for Id<K> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl<K> Ord for Id<K> {
    fn cmp(&self, other: &Self) -> Ordering {
        // Most names differ in their first letter, which is quicker to compare.
        let initial = |id: &Self| id.as_str().as_bytes().first();
        if self == other {
            return Ordering::Equal;
        }
        initial(self).cmp(&initial(other)).then_with(|| self.as_str().cmp(other.as_str()))
    }
}

impl<K> PartialOrd for Id<K> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K> fmt::Display for Id<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl<K> fmt::Debug for Id<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl<K> Serialize for Id<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, K: Named> Deserialize<'de> for Id<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(IdVisitor(PhantomData))
    }
}

struct IdVisitor<K>(PhantomData<K>);

impl<K: Named> de::Visitor<'_> for IdVisitor<K> {
    type Value = Id<K>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {} id in double quotes", K::KIND.noun())
    }

    fn visit_str<E: de::Error>(self, written: &str) -> Result<Id<K>, E> {
        if written.trim().is_empty() || written.chars().count() > MAX_LENGTH {
            return Err(E::custom(format!(
                "this id is empty or too long; write 1 to {MAX_LENGTH} characters"
            )));
        }
        let id = Id::new(written);
        mentions::note(K::KIND, id.cast(), written);
        Ok(id)
    }
}
