//! All of a game's definitions and maps, ready to be looked up.

mod builder;
mod custom;
mod definitions;
mod draft;
mod files;
mod handle;
mod levels;
mod names;
mod outlook;
mod portraits;
mod reading;
mod soundtrack;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

pub use builder::ContentBuilder;
pub use custom::{CustomFiles, checksum};
pub use draft::Draft;
use files::{ContentFile, Topic};
pub use files::{builtin_files, under_folder};
pub use handle::Content;
pub use levels::Recipe;
use reading::{Parsing, Reading};
pub use soundtrack::Soundtrack;

use super::read;
use super::read::ron::Entries;
use super::table::Table;
use super::*;

pub struct Definitions {
    pub rules: Rules,
    pub figures: Figures,
    /// What glyphs mean where a map does not say. Later entries win.
    pub legend: Vec<(Glyph, LegendEntry)>,
    pub grounds: Table<GroundId, GroundDef>,
    pub creatures: Table<CreatureId, CreatureDef>,
    pub items: Table<ItemId, ItemDef>,
    pub skills: Table<SkillId, SkillDef>,
    pub spells: Table<SpellId, SpellDef>,
    pub statuses: Table<StatusId, StatusDef>,
    pub quests: Table<QuestId, QuestDef>,
    pub shops: Table<CreatureId, Shop>,
    pub climates: Table<ClimateId, Climate>,
    pub palettes: Table<PaletteId, Palette>,
    pub portraits: Table<PortraitId, Portrait>,
    pub scenes: Table<SceneId, SceneDef>,
    pub vistas: Table<MapId, Vista>,
    /// The names that any palette gives.
    colours: OnceLock<BTreeSet<ColourId>>,
    /// When each quest begins, so that none need be read before it does.
    openings: OnceLock<Vec<(QuestId, Condition)>>,
    pub hints: Table<Name, Hint>,
    /// Where a new game begins.
    pub start: MapId,
    /// Mistakes that play goes on in spite of, such as an unknown colour.
    pub warnings: Vec<Fault>,
    /// The ids of entries that could not be read. Only a `Draft` has any.
    pub lost: BTreeSet<Name>,
    mentions: Vec<(usize, Vec<Mention>)>,
    // Talk and maps are long and seldom all needed, so they are read on first use.
    talk: OnceLock<Result<Table<CreatureId, Vec<Line>>, LoadError>>,
    soundtrack: OnceLock<Result<Soundtrack, LoadError>>,
    maps: BTreeMap<MapId, MapFile>,
    dungeons: OnceLock<levels::Dungeons>,
    vaults: BTreeMap<VaultId, levels::VaultFile>,
    files: Vec<ContentFile>,
}

struct MapFile {
    source: Source,
    plan: OnceLock<Result<Arc<MapPlan>, LoadError>>,
}

impl Definitions {
    /// Reads all that it can, and adds to `faults` for the rest.
    fn read(
        files: Vec<ContentFile>,
        maps: Vec<(MapId, Source)>,
        parsing: Parsing,
        faults: &mut Vec<Fault>,
    ) -> Result<Self, LoadError> {
        let mut reading = Reading { parsing, ..Reading::of(&files) };
        let rules = reading.each::<Rules>(Topic::Rules).pop();
        let legends = reading.each::<Entries<Glyph, LegendEntry>>(Topic::Legend);
        let grounds = reading.table(Topic::Grounds);
        let creatures = reading.table(Topic::Creatures);
        let items = reading.table(Topic::Items);
        let skills = reading.table(Topic::Skills);
        let figures = reading.each::<Figures>(Topic::Figures).pop().unwrap_or_default();
        let spells = reading.table(Topic::Spells);
        let statuses = reading.table(Topic::Statuses);
        let quests = reading.table(Topic::Quests);
        let shops = reading.table(Topic::Shops);
        let climates = reading.table(Topic::Weather);
        let palettes = reading.table(Topic::Palettes);
        let portraits = reading.table(Topic::Portraits);
        let scenes = reading.table(Topic::Scenes);
        let vistas = reading.table(Topic::Vistas);
        let hints = reading.table(Topic::Hints);
        let is_own = |it: &ContentFile| it.topic == Topic::Dungeons && !it.source.is_builtin;
        let dungeons = match parsing == Parsing::AtOnce || files.iter().any(is_own) {
            true => levels::Dungeons::read(&mut reading).into(),
            false => OnceLock::new(),
        };
        let (vaults, maps): (Vec<_>, Vec<_>) =
            maps.into_iter().partition(|(_, source)| read::vault::is_vault(source));
        let Reading { faults: unread, mentions, lost, .. } = reading;
        faults.extend(unread);
        let Some(rules) = rules else {
            let missing = Fault::in_file("content/rules.ron", "the rules are missing");
            return Err(LoadError::ending_with(std::mem::take(faults), missing));
        };

        let mut definitions = Self {
            start: rules.start,
            rules,
            legend: legends.into_iter().flat_map(|legend| legend.0).collect(),
            grounds,
            creatures,
            items,
            skills,
            figures,
            spells,
            statuses,
            quests,
            shops,
            climates,
            colours: OnceLock::new(),
            openings: OnceLock::new(),
            palettes,
            portraits,
            scenes,
            vistas,
            hints,
            warnings: Vec::new(),
            lost,
            mentions,
            talk: OnceLock::new(),
            soundtrack: OnceLock::new(),
            maps: maps
                .into_iter()
                .map(|(id, source)| (id, MapFile { source, plan: OnceLock::new() }))
                .collect(),
            dungeons,
            vaults: vaults.into_iter().map(|(id, source)| (id.cast(), source.into())).collect(),
            files,
        };
        let unknown = definitions.check_mentions(&definitions.mentions).into_iter();
        let (errors, warnings) = unknown.partition(|fault| fault.severity() == Severity::Error);
        faults.extend::<Vec<_>>(errors);
        definitions.warnings = warnings;
        Ok(definitions)
    }

    /// The drawn maps, and then the generated ones.
    pub fn map_ids(&self) -> impl Iterator<Item = MapId> {
        let levels = self.dungeons().levels.keys().filter(|id| !self.maps.contains_key(id));
        self.maps.keys().chain(levels).copied()
    }

    /// A drawn map. For any map, see `outline` and `Scene::plan`.
    pub fn map(&self, id: MapId) -> Result<&Arc<MapPlan>, LoadError> {
        let Some(file) = self.maps.get(&id) else {
            if let Some(source) = self.vault_source(id.cast()) {
                let fault = Fault::in_file(&source.name, "this is a vault, not a map of its own");
                return Err(fault.with_help("start on a level that it is mixed into").into());
            }
            let fault = Fault::in_file(id.as_str(), &format!("unknown map \"{id}\""));
            return Err(fault.with_help(did_you_mean(id.as_str(), self.names(Kind::Map))).into());
        };
        let plan = file.plan.get_or_init(|| read::map::read(id, &file.source, self).map(Arc::new));
        plan.as_ref().map_err(LoadError::clone)
    }

    /// The map's name, or its id in words if it does not load.
    pub fn map_name(&self, id: MapId) -> String {
        self.outline(id).map_or_else(|_| id.spoken(), |plan| plan.name.to_string())
    }

    pub fn talk(&self) -> Result<&Table<CreatureId, Vec<Line>>, LoadError> {
        let talk = self.talk.get_or_init(|| {
            let mut reading = Reading::of(&self.files);
            let talk = reading.table(Topic::Talk);
            reading.faults.extend(self.check_mentions(&reading.mentions));
            LoadError::unless_empty(reading.faults).map(|()| talk)
        });
        talk.as_ref().map_err(LoadError::clone)
    }

    /// Reads now all that would be read on first use.
    pub fn verify(&self) -> Result<(), LoadError> {
        self.verify_where(|_| true)
    }

    /// The same, of an author's files alone.
    fn verify_own(&self) -> Result<(), LoadError> {
        self.verify_where(|source| !source.is_builtin)
    }

    fn verify_where(&self, is_wanted: impl Fn(&Source) -> bool) -> Result<(), LoadError> {
        let maps = self.maps.iter().filter(|(_, file)| is_wanted(&file.source));
        let vaults = self.vault_ids().filter(|&id| self.vault_source(id).is_some_and(&is_wanted));
        let talks = self.files.iter().any(|it| it.topic == Topic::Talk && is_wanted(&it.source));
        let errors = (talks.then(|| self.talk().err()).flatten().into_iter())
            .chain(self.own_soundtrack_error())
            .chain(maps.filter_map(|(&id, _)| self.map(id).err()))
            .chain(vaults.filter_map(|id| self.vault(id).err()));
        LoadError::unless_empty(errors.flat_map(|error| error.faults().to_vec()).collect())
    }

    fn colours(&self) -> &BTreeSet<ColourId> {
        let named = self.palettes.iter().flat_map(|(_, it)| &it.colours.0);
        self.colours.get_or_init(|| named.map(|&(id, _)| id).collect())
    }

    /// Each quest, and what begins it.
    pub fn openings(&self) -> &[(QuestId, Condition)] {
        let opening = |id| {
            let written = self.quests.unread(id).and_then(|text| read::skim::field(text, "begins"));
            let begins = written.and_then(|text| read::ron::options().from_str(text).ok());
            (id, begins.unwrap_or_else(|| self.quests[id].begins.clone()))
        };
        self.openings.get_or_init(|| self.quests.ids().map(opening).collect())
    }

    /// A colour by name or as `#rrggbb`, in the given map's palette.
    pub fn colour(&self, palette: Option<PaletteId>, colour: ColourId) -> Option<Rgb> {
        let mut palettes = palette.into_iter().chain([self.rules.palette]);
        let named =
            palettes.find_map(|palette| self.palettes[palette].colours.get(colour).copied());
        named.or_else(|| Rgb::from_hex(colour.as_str()))
    }
}
