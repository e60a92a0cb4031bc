//! Reads a vault: a map file whose header has the field `vault`.

use serde::Deserialize;

use super::divider::split;
use super::drawing::Drawing;
use super::map::MAX_GLYPHS;
use super::mentions::Mention;
use super::punctuation::punctuation;
use super::ron::Entries;
use super::salvage;
use super::salvage::Salvage;
use crate::content::{
    Definitions, Fault, Glyph, LegendEntry, LoadError, Part, Role, Source, Terrain, TileFlags,
    Vault, VaultUse,
};
use crate::grid::{Direction, DistanceField, Grid, Pos};

const MAX_SIDE: u16 = 40;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Header {
    vault: VaultUse,
    legend: Entries<Glyph, LegendEntry>,
}

/// Decided without parsing, so that a vault with a mistake in it is still judged as a vault.
pub fn is_vault(source: &Source) -> bool {
    let opens_field = |mut rest: &str| {
        while let Some(comment) = rest.trim_start().strip_prefix("//") {
            rest = comment.split_once('\n').map_or("", |(_, next)| next);
        }
        rest.trim_start().strip_prefix("vault").is_some_and(|it| it.trim_start().starts_with(':'))
    };
    source.text.contains("vault")
        && split(source).is_ok_and(|(header, _)| {
            punctuation(header).any(|(at, _)| opens_field(&header[at + 1..]))
        })
}

/// The ids in as much of the header as can be read.
pub fn mentions(source: &Source) -> Vec<Mention> {
    let read = |(header, _)| salvage::parse::<Header>(source, header).mentions;
    split(source).map(read).unwrap_or_default()
}

pub fn read(source: &Source, content: &Definitions) -> Result<Vault, LoadError> {
    let Salvage { value, mentions, mut faults, .. } = salvage::parse(source, split(source)?.0);
    faults.extend(content.unknown_ids(source, &mentions));
    LoadError::unless_empty(std::mem::take(&mut faults))?;
    let header: Header = value.unwrap_or_default();
    let drawing = Drawing::of(source, content)?;
    let size = drawing.size;
    if size.width.max(size.height) > MAX_SIDE || header.legend.0.len() > MAX_GLYPHS {
        let message = format!("a vault is at most {MAX_SIDE} tiles a side, of {MAX_GLYPHS} glyphs");
        return Err(drawing.fault(Pos::new(0, 0), message).into());
    }

    let blank = |&(glyph, _): &(char, Part)| Some((glyph.try_into().ok()?, LegendEntry::default()));
    let is_for_a_mode = header.vault.mode.is_some();
    let more = if is_for_a_mode { &Part::MODE_GLYPHS[..] } else { &[] };
    let part_glyphs = [&Part::GLYPHS, more].concat();
    let shared: Vec<_> = part_glyphs.iter().filter_map(blank).collect();
    let legend: Vec<_> = content.legend.iter().chain(&shared).chain(&header.legend.0).collect();
    let glyphs = drawing.look_up(&legend, &mut faults);
    LoadError::unless_empty(std::mem::take(&mut faults))?;

    let parts = Grid::filled(size, Part::Wall);
    let mut vault = Vault { usage: header.vault, parts, fittings: Vec::new(), doors: Vec::new() };
    for (pos, &nth) in glyphs.iter() {
        let nth = usize::from(nth);
        let entry = &legend[nth].1;
        let part = match nth.checked_sub(content.legend.len()).and_then(|nth| part_glyphs.get(nth))
        {
            Some(&(_, part)) => part,
            None => {
                vault.fittings.push((pos, entry.clone()));
                likeness(entry, content)
            }
        };
        vault.parts[pos] = part;
        let sides = Direction::STRAIGHT.iter().filter(|&&way| !size.contains(pos.step(way)));
        let (message, help) = match sides.count() {
            _ if entry.actor == Some(content.rules.hero) => {
                ("a vault has no start", "remove this @")
            }
            _ if (entry.prize.is_some() || entry.guard) && !is_for_a_mode => {
                ("only a mode's vault has prizes and guards", "draw a ! or an M")
            }
            _ if is_for_a_mode && part == Part::Exit => ("a run has no way out", "remove this ="),
            1.. if is_for_a_mode => {
                vault.doors.extend(part.is_open().then_some(pos));
                continue;
            }
            _ if is_for_a_mode => continue,
            _ if vault.usage.role != Role::Hall
                && (entry.mark.is_some() || matches!(part, Part::Down | Part::Exit)) =>
            {
                ("only a hall has stairs, ways out and marks", "remove it, or write role: Hall")
            }
            1 if part == Part::Doorway => {
                vault.doors.push(pos);
                continue;
            }
            1.. if part.is_open() => {
                ("this leaves the vault's outer wall open", "draw a wall, or a D along a side")
            }
            _ => continue,
        };
        faults.push(drawing.fault(pos, message).with_help(help));
    }
    if let Some((message, help)) = misfit(&vault, content) {
        faults.push(drawing.fault(Pos::new(0, 0), message).with_help(help));
    } else if faults.is_empty() {
        faults.extend(cut_off(&vault, &drawing));
    }
    faults.truncate(LoadError::MAX_FAULTS);
    LoadError::unless_empty(faults)?;
    Ok(vault)
}

/// What is wrong with a vault for its role, and what to do about it.
fn misfit(vault: &Vault, content: &Definitions) -> Option<(&'static str, &'static str)> {
    let role = vault.usage.role;
    let is_dungeons = matches!(role, Role::Rest | Role::Hall);
    if vault.usage.mode.is_none() {
        let is_modes = role != Role::Extra && !is_dungeons;
        return is_modes.then_some(("this role is for a mode's vault", "add mode: \"ID\""));
    }
    let stairs = vault.parts.iter().filter(|(_, part)| **part == Part::Down);
    let stairs = Vec::from_iter(stairs.map(|(pos, _)| pos));
    let are_two = matches!(stairs[..], [one, other] if one.distance(other) >= 3);
    match role {
        _ if is_dungeons => Some(("this role is for a dungeon's vault", "remove the mode")),
        Role::Stairs | Role::Arena if !are_two => {
            Some(("this vault needs two stairs", "draw two >, at least three tiles apart"))
        }
        Role::Arena if vault.boss(content).is_none() => {
            Some(("this arena has no boss", "draw a creature that has boss: true"))
        }
        Role::Extra | Role::Camp | Role::Puzzle if !stairs.is_empty() => {
            Some(("this vault cannot have stairs", "remove each >, or write role: Stairs"))
        }
        _ => None,
    }
}

fn likeness(entry: &LegendEntry, content: &Definitions) -> Part {
    let spec = entry.over(content.rules.open_ground);
    match Terrain::new(&spec, &content.grounds[spec.ground]).tile_flags {
        tile_flags if tile_flags.intersects(TileFlags::SOLID | TileFlags::DEADLY) => {
            Part::Furniture
        }
        tile_flags if tile_flags.intersects(TileFlags::LOCKED | TileFlags::HAZARD) => Part::Hazard,
        _ => Part::Floor,
    }
}

/// The first tile that cannot be reached from the first door.
fn cut_off(vault: &Vault, drawing: &Drawing<'_>) -> Option<Fault> {
    let Some(&door) = vault.doors.first() else {
        let fault = drawing.fault(Pos::new(0, 0), "this vault has no way in");
        return Some(fault.with_help("put a D in its outer wall"));
    };
    if vault.usage.role == Role::Puzzle {
        return None;
    }
    // The level joins up a mode's vault from every side.
    let doors = if vault.usage.mode.is_some() { &vault.doors[..] } else { &[door] };
    let reach = |by: fn(Part) -> bool| {
        let mut reached = DistanceField::new(drawing.size);
        reached
            .flood(doors.iter().copied(), |pos| vault.parts.get(pos).is_some_and(|&part| by(part)));
        reached
    };
    let reached = reach(Part::is_open);
    let safely = reach(Part::is_safe);
    let (pos, _) = vault.parts.iter().find(|&(pos, part)| match part {
        Part::Down | Part::Exit => !safely.contains(pos),
        Part::Chest | Part::Barrel => !pos.neighbours().any(|beside| reached.contains(beside)),
        _ => part.is_open() && !reached.contains(pos),
    })?;
    let fault = drawing.fault(pos, "this tile is cut off from the vault's first door");
    Some(fault.with_help("open a way to it; the way to a stair must be free of hazards"))
}
