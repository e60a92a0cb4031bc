//! Reads a map file: an optional RON header, a line of `---`, then the grid.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::divider::split;
use super::drawing::Drawing;
use super::mentions::Mention;
use super::ron::Entries;
use super::rows;
use super::salvage;
use super::salvage::Salvage;
use super::tidy::tidy_part;
use super::tokens::has_no_code;
use crate::content::{
    Affliction, CapabilitySpec, ClimateId, Combat, CreatureId, Definitions, Entrance, FlagId, Gift,
    Glyph, GroundId, LegendEntry, Level, LoadError, MapId, MapPlan, PaletteId, Placement, Setting,
    Side, SoundId, Source, Terrain, TerrainIndex, Text, Thing, TileFlags, capitalise,
};
use crate::grid::{BitGrid, Direction, Grid, Pos};

/// Leaves room in a `TerrainIndex` for each glyph indoors and out, and for changes during play.
pub(super) const MAX_GLYPHS: usize = 10_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Header {
    name: Option<Text>,
    about: Option<Text>,
    weather: Option<ClimateId>,
    palette: Option<PaletteId>,
    music: Option<SoundId>,
    kit: Vec<Gift>,
    goal: Option<FlagId>,
    combat: Combat,
    level: Level,
    dark: bool,
    sight: Option<NonZeroU8>,
    indoors: bool,
    town: bool,
    realm: bool,
    avenger: Option<CreatureId>,
    exposure: Option<Affliction>,
    on_enter: Vec<Entrance>,
    legend: Entries<Glyph, LegendEntry>,
}

pub fn read(id: MapId, source: &Source, content: &Definitions) -> Result<MapPlan, LoadError> {
    let (header_text, _) = split(source)?;
    let is_title = |line: &&str| rows::is_words(line) && !line.contains([':', '(', '/']);
    if let Some(title) = header_text.trim_start().lines().next().filter(is_title) {
        return Err(rows::title_fault(source, title).into());
    }
    let Salvage { value, mentions, mut faults, lost } = read_header(source, header_text);
    let header = value.unwrap_or_default();
    faults.extend(content.unknown_ids(source, &mentions));
    if header.legend.0.len().max(content.legend.len()) > MAX_GLYPHS {
        let whose = if header.legend.0.len() > MAX_GLYPHS { "this" } else { "the content's" };
        let message = format!("{whose} legend has more than the limit of 10,000 glyphs");
        return Err(source.fault(0..1, message).into());
    }
    let drawing = match Drawing::of(source, content) {
        Ok(drawing) => drawing,
        Err(fault) => return Err(LoadError::ending_with(faults, fault)),
    };
    // Bare ground stands in for what is at fault, so that the rest of the grid can be judged:
    // first in the legend for unknown glyphs, and last for entries that could not be read.
    let bare = |glyph| (glyph, LegendEntry::default());
    let unknown = content.legend.first().map(|&(glyph, _)| bare(glyph));
    let lost = lost.iter().filter_map(|key| Glyph::try_from(key.parse::<char>().ok()?).ok());
    let lost: Vec<_> = lost.map(bare).collect();
    let legend: Vec<_> =
        unknown.iter().chain(&content.legend).chain(&header.legend.0).chain(&lost).collect();
    let glyphs = drawing.look_up(&legend, &mut faults);
    if faults.len() >= LoadError::MAX_FAULTS {
        LoadError::unless_empty(std::mem::take(&mut faults))?;
    }

    let mut plan = MapPlan {
        name: header.name.clone().unwrap_or_else(|| capitalise(&id.spoken()).into()),
        about: header.about.clone(),
        weather: header.weather,
        palette: header.palette,
        music: header.music,
        kit: header.kit.clone(),
        goal: header.goal,
        on_enter: header.on_enter.clone(),
        setting: Setting {
            sight: header.sight.map(NonZeroU8::get),
            combat: header.combat,
            level: header.level,
            dark: header.dark,
            indoors: header.indoors,
            town: header.town,
            realm: header.realm,
            avenger: header.avenger,
            exposure: header.exposure,
        },
        ..MapPlan::default()
    };
    let entry_at = |pos| glyphs.get(pos).map(|&nth| &legend[usize::from(nth)].1);
    lay_terrain(&mut plan, &glyphs, &legend, content);
    if let Err(error) = furnish(&mut plan, &drawing, entry_at, content) {
        faults.extend_from_slice(error.faults());
    }
    LoadError::unless_empty(faults)?;
    Ok(plan)
}

fn read_header(source: &Source, text: &str) -> Salvage<Header> {
    if has_no_code(text) {
        return Salvage { value: None, mentions: Vec::new(), faults: Vec::new(), lost: Vec::new() };
    }
    salvage::parse(source, text)
}

/// The ids in as much of the header as can be read.
pub fn mentions(source: &Source) -> Vec<Mention> {
    split(source).map(|(header, _)| read_header(source, header).mentions).unwrap_or_default()
}

/// The same file, with its header as `tidy_ron` would leave it.
pub fn tidy_header(source: Source) -> Source {
    let header = split(&source).map_or(0, |(header, _)| header.len());
    tidy_part(source, 0..header)
}

fn lay_terrain(
    plan: &mut MapPlan,
    glyphs: &Grid<u16>,
    legend: &[&(Glyph, LegendEntry)],
    content: &Definitions,
) {
    let rules = &content.rules;
    let entry = |nth: u16| &legend[usize::from(nth)].1;
    let ground_under = |pos: Pos, here: &LegendEntry| -> GroundId {
        let is_enemy = |kind| content.creatures[kind].side == Side::Enemy;
        let may_be_indoors = here.actor.map_or(here.item.is_some(), |kind| !is_enemy(kind));
        let is_indoors = |way: &Direction| {
            glyphs
                .get(pos.step(*way))
                .is_some_and(|&nth| entry(nth).ground == Some(rules.indoor_ground))
        };
        if may_be_indoors && Direction::STRAIGHT.iter().any(is_indoors) {
            rules.indoor_ground
        } else {
            rules.open_ground
        }
    };
    plan.tiles = Grid::filled(glyphs.size(), TerrainIndex::default());
    // For each glyph, its terrain outdoors and its terrain indoors.
    let mut laid = vec![[None; 2]; legend.len()];
    for (pos, &nth) in glyphs.iter() {
        let here = entry(nth);
        let ground = here.ground.unwrap_or_else(|| ground_under(pos, here));
        let known = &mut laid[usize::from(nth)][usize::from(ground == rules.indoor_ground)];
        plan.tiles[pos] = *known.get_or_insert_with(|| {
            let spec = here.over(ground);
            plan.terrains.push(Terrain::new(&spec, &content.grounds[ground]).into());
            TerrainIndex(plan.terrains.len() as u16 - 1)
        });
    }
}

fn spawns(terrain: &Terrain, kind: CreatureId) -> bool {
    let is_it =
        |it: &CapabilitySpec| matches!(it, CapabilitySpec::Spawner(of) if of.creature == kind);
    terrain.capabilities.iter().any(is_it)
}

/// Places the start, the marks, the creatures and the items.
fn furnish<'a>(
    plan: &mut MapPlan,
    drawing: &Drawing<'_>,
    entry_at: impl Fn(Pos) -> Option<&'a LegendEntry>,
    content: &Definitions,
) -> Result<(), LoadError> {
    let mut start = None;
    let mut taken = BitGrid::new(drawing.size);
    let mut faults = Vec::new();
    for (at, entry) in drawing.size.positions().filter_map(|pos| Some((pos, entry_at(pos)?))) {
        plan.marks.extend(entry.mark.map(|mark| (mark, at)));
        if let Some(item) = entry.item {
            let amount = entry.amount.map_or(1, u32::from);
            plan.placements.push(Placement { at, thing: Thing::Item(item, amount) });
        }
        if plan.terrain(at).is_some_and(|terrain| spawns(terrain, content.rules.hero)) {
            let fault = drawing.fault(at, "this tile would spawn a second player");
            return Err(LoadError::ending_with(
                faults,
                fault.with_help("give its spawner another creature"),
            ));
        }
        let (Some(kind), Some(terrain)) = (entry.actor, plan.terrain(at)) else { continue };
        let creature = &content.creatures[kind];
        if faults.len() >= LoadError::MAX_FAULTS {
            break;
        } else if content.creatures.contains(kind)
            && terrain.tile_flags.intersects(TileFlags::shunned_by(creature))
        {
            let message =
                format!("\"{kind}\" cannot stand on this {}", content.grounds[terrain.ground].name);
            faults.push(drawing.fault(at, message).with_help("give this glyph another ground"));
        } else if kind != content.rules.hero {
            taken.insert(at);
            let placement = Placement { at, thing: Thing::Creature(kind) };
            match &entry.when {
                Some(when) => plan.conditional_actors.push((placement, when.clone())),
                None => plan.placements.push(placement),
            }
        } else if start.replace(at).is_some() {
            faults.push(drawing.fault(at, "this map has a second start").with_help("keep one @"));
        }
    }
    LoadError::unless_empty(faults)?;
    let is_safe = |pos| {
        plan.terrain(pos).is_some_and(|terrain| !terrain.tile_flags.intersects(TileFlags::UNSAFE))
    };
    let centre = drawing.size.centre();
    let is_free = |pos| is_safe(pos) && !taken.contains(pos);
    let start =
        start.or_else(|| drawing.size.nearest(centre, is_free, |pos| pos.crow_distance(centre)));
    plan.start = start.ok_or_else(|| {
        drawing.fault(centre, "this map has no safe free tile to start on").with_help("add an @")
    })?;
    Ok(())
}
