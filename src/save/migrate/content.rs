//! What version 1 generated levels from: its own data, under the files that a save carries.
//!
//! Those files were checked before the save was written, so only what the generator needs is read.
//! Capabilities and conditions pass through as text.

use std::collections::BTreeMap;

use ron::value::RawValue;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::content::{
    Counts, Entries, GroundId, Layout, LevelSize, Name, Part, SectionGrounds, VaultId, VaultUse,
};
use crate::grid::{Direction, Grid, Pos, Size};

const MAX_VAULT_SIDE: usize = 40;

pub struct Content {
    pub rules: Rules,
    pub vaults: BTreeMap<VaultId, Vault>,
    sections: BTreeMap<Name, Section>,
    grounds: BTreeMap<GroundId, Vec<Nature>>,
    legend: BTreeMap<char, LegendEntry>,
}

/// The `custom` field of a save: each map's id and lines, and each content file's topic and lines.
#[derive(Default, Deserialize)]
struct Carried {
    maps: Vec<(Name, Vec<String>)>,
    content: Vec<(String, Vec<String>)>,
}

#[derive(Deserialize)]
pub struct Rules {
    pub hero: Name,
    pub currency: Name,
    open_ground: GroundId,
}

#[derive(Deserialize)]
struct Ground {
    #[serde(default)]
    capabilities: Vec<Box<RawValue>>,
}

/// What the generator needs to know of a capability.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Nature {
    /// Solid or deadly.
    Barrier,
    /// Harmful or locked.
    Hazard,
    Gate,
}

#[derive(Deserialize)]
pub struct Section {
    pub layout: Layout,
    pub entrance: Box<RawValue>,
    pub grounds: SectionGrounds,
    levels: Entries<Name, Level>,
}

#[derive(Deserialize)]
pub struct Level {
    pub size: LevelSize,
    #[serde(default)]
    pub counts: Counts,
    pub monsters: Entries<Name, u16>,
    pub loot: Entries<Name, u16>,
    pub treasure: Entries<Name, u16>,
    pub runes: u16,
    #[serde(default)]
    pub rest: bool,
    pub hall: Option<VaultId>,
}

/// All that one level is generated from.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub content: &'a Content,
    pub section_id: Name,
    pub section: &'a Section,
    pub level: &'a Level,
    pub above: Option<Name>,
    pub below: Option<Name>,
}

pub struct Vault {
    pub usage: VaultUse,
    pub parts: Grid<Part>,
    /// The tiles that are the same in every section.
    pub fittings: Vec<(Pos, LegendEntry)>,
    pub doors: Vec<Pos>,
}

/// The header of a vault. That of any other map lacks `vault`, and so does not parse.
#[derive(Deserialize)]
struct Header {
    vault: VaultUse,
    #[serde(default)]
    legend: BTreeMap<char, LegendEntry>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct LegendEntry {
    pub ground: Option<GroundId>,
    pub capabilities: Vec<Box<RawValue>>,
    pub mark: Option<Name>,
    pub actor: Option<Name>,
    pub when: Option<Box<RawValue>>,
    pub item: Option<Name>,
    pub amount: Option<u32>,
}

impl Content {
    pub fn of(save: &str) -> Self {
        let custom = save.lines().find_map(|line| line.strip_prefix("custom:"));
        let custom = custom.map(|value| value.trim_end().trim_end_matches(','));
        let carried: Carried = custom.and_then(parse).unwrap_or_default();

        let mut content = Self::built_in();
        for (topic, lines) in &carried.content {
            content.add_file(topic, &lines.join("\n"));
        }
        let mut maps: Vec<(Name, String)> =
            parse::<Entries<_, _>>(include_str!("data/vaults.ron")).unwrap_or_default().0;
        maps.extend(carried.maps.iter().map(|(id, lines)| (*id, lines.join("\n"))));
        let vaults =
            maps.iter().filter_map(|(id, text)| Some((id.cast(), content.read_vault(text)?)));
        content.vaults = vaults.collect();
        content
    }

    fn built_in() -> Self {
        let natures: BTreeMap<Nature, Vec<GroundId>> =
            parse(include_str!("data/grounds.ron")).unwrap_or_default();
        let mut grounds = BTreeMap::<GroundId, Vec<Nature>>::new();
        for (nature, ids) in natures {
            for id in ids {
                grounds.entry(id).or_default().push(nature);
            }
        }
        Self {
            rules: Rules {
                hero: Name::new("player"),
                currency: Name::new("runes"),
                open_ground: GroundId::new("dirt"),
            },
            vaults: BTreeMap::new(),
            sections: parse(include_str!("data/dungeons.ron")).unwrap_or_default(),
            grounds,
            legend: parse(include_str!("data/legend.ron")).unwrap_or_default(),
        }
    }

    /// The same id replaces, and a new id adds.
    fn add_file(&mut self, topic: &str, text: &str) -> Option<()> {
        match topic {
            "rules" => self.rules = parse(text)?,
            "dungeons" => self.sections.append(&mut parse(text)?),
            "legend" => self.legend.append(&mut parse(text)?),
            "grounds" => {
                for (id, ground) in parse::<BTreeMap<GroundId, Ground>>(text)? {
                    let natures = ground.capabilities.iter().filter_map(|it| nature(it));
                    self.grounds.insert(id, natures.collect());
                }
            }
            _ => {}
        }
        Some(())
    }

    /// Of two sections that have the level, the later one by name wins.
    pub fn recipe(&self, id: Name) -> Option<Recipe<'_>> {
        self.sections.iter().rev().find_map(|(&section_id, section)| {
            let levels = &section.levels.0;
            let depth = levels.iter().position(|&(known, _)| known == id)?;
            Some(Recipe {
                content: self,
                section_id,
                section,
                level: &levels[depth].1,
                above: levels[..depth].last().map(|&(id, _)| id),
                below: levels.get(depth + 1).map(|&(id, _)| id),
            })
        })
    }

    /// Whether a tile of this ground, with these capabilities on top, has the nature.
    pub fn is(&self, wanted: Nature, ground: GroundId, capabilities: &[Box<RawValue>]) -> bool {
        self.grounds.get(&ground).is_some_and(|natures| natures.contains(&wanted))
            || capabilities.iter().any(|it| nature(it) == Some(wanted))
    }

    fn read_vault(&self, text: &str) -> Option<Vault> {
        let lines: Vec<&str> = text.trim_end().lines().collect();
        let divider = lines.iter().position(|line| line.trim() == "---")?;
        let header: Header = parse(&lines[..divider].join("\n"))?;
        let rows = lines[divider + 1..].iter().skip_while(|row| row.trim().is_empty());
        let rows: Vec<&str> = rows.map(|row| row.trim_end_matches([' ', '\r'])).collect();
        let width = rows.first()?.chars().count();
        if width.max(rows.len()) > MAX_VAULT_SIDE {
            return None;
        }

        let size = Size { width: width as u16, height: rows.len() as u16 };
        let parts = Grid::filled(size, Part::Wall);
        let mut vault =
            Vault { usage: header.vault, parts, fittings: Vec::new(), doors: Vec::new() };
        for pos in size.positions() {
            let glyph = rows[pos.y as usize].chars().nth(pos.x as usize)?;
            let own = header.legend.get(&glyph);
            let part = match Part::GLYPHS.iter().find(|it| it.0 == glyph) {
                Some(&(_, part)) if own.is_none() => part,
                _ => {
                    let entry = own.or(self.legend.get(&glyph))?;
                    vault.fittings.push((pos, entry.clone()));
                    self.likeness(entry)
                }
            };
            vault.parts[pos] = part;
            let sides = Direction::STRAIGHT.iter().filter(|&&way| !size.contains(pos.step(way)));
            if part == Part::Doorway && sides.count() == 1 {
                vault.doors.push(pos);
            }
        }
        Some(vault)
    }

    /// The part that a fitting is most like.
    fn likeness(&self, entry: &LegendEntry) -> Part {
        let ground = entry.ground.unwrap_or(self.rules.open_ground);
        if self.is(Nature::Barrier, ground, &entry.capabilities) {
            Part::Furniture
        } else if self.is(Nature::Hazard, ground, &entry.capabilities) {
            Part::Hazard
        } else {
            Part::Floor
        }
    }
}

fn nature(capability: &RawValue) -> Option<Nature> {
    match capability.trim().get_ron().split(|c: char| !c.is_alphabetic()).next()? {
        "Solid" | "Void" => Some(Nature::Barrier),
        "Hazard" | "Lock" => Some(Nature::Hazard),
        "Gate" | "Waygate" => Some(Nature::Gate),
        _ => None,
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    super::syntax().from_str(text).ok()
}
