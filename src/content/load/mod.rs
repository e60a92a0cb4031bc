//! All of a game's definitions and maps, ready to be looked up.

mod adventure;
mod archive;
mod builder;
mod builtin;
mod custom;
mod draft;
mod files;
mod handle;
mod levels;
mod like;
mod locate;
mod modes;
mod names;
mod overlooked;
mod portraits;
mod soundtrack;
mod terrains;
mod written;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

pub use adventure::{AdventureFiles, Manifest};
pub use builder::ContentBuilder;
pub use builtin::BuiltinFiles;
pub use custom::{CustomFiles, checksum};
pub use draft::Draft;
pub use files::under_folder;
use files::{ContentFile, Topic, of_topic, side_by_side, table};
pub use handle::Content;
pub use levels::Recipe;
pub use overlooked::{files_under, overlooked_in};
pub use soundtrack::Soundtrack;
pub use written::WrittenEntry;

use super::read::ron::Entries;
use super::table::Table;
use super::{read, *};

pub struct Definitions {
    pub rules: Arc<Rules>,
    pub figures: Figures,
    /// What glyphs mean where a map does not say. Later entries win.
    pub legend: Vec<(Glyph, LegendEntry)>,
    pub grounds: Table<GroundId, GroundDef>,
    pub creatures: Table<CreatureId, CreatureDef>,
    pub items: Table<ItemId, ItemDef>,
    pub skills: Table<SkillId, Ability>,
    pub spells: Table<SpellId, Ability>,
    pub tactics: Tactics,
    /// What meets what. All the rows that fit a tile are applied, in the order of their ids.
    pub reactions: Vec<Arc<Reaction>>,
    pub affixes: Table<AffixId, Affix>,
    pub arts: Table<ArtId, Art>,
    pub disciplines: Table<DisciplineId, Discipline>,
    pub families: Table<FamilyId, Family>,
    pub fields: Table<FieldId, FieldDef>,
    pub statuses: Table<StatusId, StatusDef>,
    pub quests: Table<QuestId, QuestDef>,
    pub shops: Table<CreatureId, Shop>,
    pub climates: Table<ClimateId, Climate>,
    pub palettes: Table<PaletteId, Palette>,
    pub portraits: Table<PortraitId, Portrait>,
    pub scenes: Table<SceneId, SceneDef>,
    pub vistas: Table<MapId, Vista>,
    pub modes: BTreeMap<ModeId, Arc<Mode>>,
    pub callings: BTreeMap<CallingId, Arc<Calling>>,
    pub regions: BTreeMap<RegionId, Arc<Region>>,
    pub puzzles: BTreeMap<PuzzleId, Arc<Puzzle>>,
    /// The names that any palette gives.
    colours: BTreeSet<ColourId>,
    pub hints: Table<Name, Hint>,
    /// Where a new game begins.
    pub start: MapId,
    /// Mistakes that play goes on in spite of, such as an unknown colour.
    pub warnings: Vec<Fault>,
    /// The ids of entries that could not be read. Only a `Draft` has any.
    pub lost: BTreeSet<Name>,
    dungeons: levels::Dungeons,
    files: Vec<Arc<ContentFile>>,
    // Talk, sound and maps are long and seldom all needed, so they are parsed on first use.
    talk: OnceLock<Result<Table<CreatureId, Vec<Line>>, LoadError>>,
    soundtrack: OnceLock<Result<Soundtrack, LoadError>>,
    maps: BTreeMap<MapId, MapFile<Arc<MapPlan>>>,
    vaults: BTreeMap<VaultId, MapFile<Vault>>,
}

/// The file of a map or a vault, and what it was parsed into.
struct MapFile<T> {
    source: Source,
    parsed: OnceLock<Result<T, LoadError>>,
}

impl<T> MapFile<T> {
    fn new(source: Source) -> Self {
        Self { source, parsed: OnceLock::new() }
    }

    fn get(&self, parse: impl FnOnce(&Source) -> Result<T, LoadError>) -> Result<&T, LoadError> {
        self.parsed.get_or_init(|| parse(&self.source)).as_ref().map_err(LoadError::clone)
    }
}

impl Definitions {
    /// Parses all that it can, and adds to `faults` for the rest.
    fn read(
        files: &[Arc<ContentFile>],
        maps: Vec<(MapId, Source)>,
        faults: &mut Vec<Fault>,
    ) -> Result<Self, LoadError> {
        // Every file is parsed, to find its mistakes. The last has the fields of all.
        let mut rules: Vec<_> =
            of_topic(files, Topic::Rules).filter_map(ContentFile::parse::<Arc<Rules>>).collect();
        let mut figures: Vec<_> =
            of_topic(files, Topic::Figures).filter_map(ContentFile::parse::<Figures>).collect();
        let Some(rules) = rules.pop().cloned() else {
            faults.extend(of_topic(files, Topic::Rules).flat_map(ContentFile::faults).cloned());
            let missing = Fault::in_file("content/rules.ron", "the rules are missing");
            return Err(LoadError::ending_with(std::mem::take(faults), missing));
        };
        let mut tactics: Vec<_> =
            of_topic(files, Topic::Tactics).filter_map(ContentFile::parse::<Tactics>).collect();
        let reactions: BTreeMap<Name, Arc<Reaction>> = table(files, Topic::Reactions);
        let legends = of_topic(files, Topic::Legend)
            .filter_map(ContentFile::parse::<Entries<Glyph, LegendEntry>>);
        let palettes: Table<PaletteId, Palette> = table(files, Topic::Palettes);
        let (vaults, maps): (Vec<_>, Vec<_>) =
            maps.into_iter().partition(|(_, source)| read::vault::is_vault(source));
        // These four are most of the text, so they are parsed side by side.
        let ((creatures, items), (grounds, portraits)) = side_by_side(
            || (table(files, Topic::Creatures), table(files, Topic::Items)),
            || (table(files, Topic::Grounds), table(files, Topic::Portraits)),
        );

        let mut definitions = Self {
            start: rules.start,
            rules,
            figures: figures.pop().cloned().unwrap_or_default(),
            legend: legends.flat_map(|legend| legend.0.clone()).collect(),
            grounds,
            creatures,
            items,
            skills: table(files, Topic::Skills),
            spells: table(files, Topic::Spells),
            tactics: tactics.pop().cloned().unwrap_or_default(),
            reactions: reactions.into_values().collect(),
            affixes: table(files, Topic::Affixes),
            arts: table(files, Topic::Arts),
            disciplines: table(files, Topic::Disciplines),
            families: table(files, Topic::Families),
            fields: table(files, Topic::Fields),
            statuses: table(files, Topic::Statuses),
            quests: table(files, Topic::Quests),
            shops: table(files, Topic::Shops),
            portraits,
            scenes: table(files, Topic::Scenes),
            vistas: table(files, Topic::Vistas),
            hints: table(files, Topic::Hints),
            climates: table(files, Topic::Weather),
            colours: palettes.iter().flat_map(|(_, it)| &it.colours.0).map(|&(id, _)| id).collect(),
            palettes,
            dungeons: levels::Dungeons::new(table(files, Topic::Dungeons)),
            modes: table(files, Topic::Modes),
            callings: table(files, Topic::Callings),
            regions: table(files, Topic::Regions),
            puzzles: table(files, Topic::Puzzles),
            warnings: Vec::new(),
            lost: BTreeSet::new(),
            talk: OnceLock::new(),
            soundtrack: OnceLock::new(),
            maps: maps.into_iter().map(|(id, source)| (id, MapFile::new(source))).collect(),
            vaults: vaults
                .into_iter()
                .map(|(id, source)| (id.cast(), MapFile::new(source)))
                .collect(),
            files: files.to_vec(),
        };
        let parsed = files.iter().filter(|it| it.topic != Topic::Talk && !it.topic.is_audio());
        definitions.lost = parsed.clone().flat_map(|file| file.lost()).collect();
        faults.extend(parsed.clone().flat_map(|file| file.faults()).cloned());
        for file in parsed {
            for fault in definitions.unknown_ids(&file.source, file.mentions()) {
                match fault.severity() {
                    Severity::Error => faults.push(fault),
                    _ => definitions.warnings.push(fault),
                }
            }
        }
        Ok(definitions)
    }

    pub fn ability(&self, id: AbilityId) -> &Ability {
        match id {
            AbilityId::Skill(skill) => &self.skills[skill],
            AbilityId::Spell(spell) => &self.spells[spell],
        }
    }

    /// The drawn maps, and then the generated ones.
    pub fn map_ids(&self) -> impl Iterator<Item = MapId> {
        let levels = self.dungeons.levels.keys().filter(|id| !self.maps.contains_key(id));
        self.maps.keys().chain(levels).copied()
    }

    /// A drawn map. For any map, see `outline` and `View::plan`.
    pub fn map(&self, id: MapId) -> Result<&Arc<MapPlan>, LoadError> {
        let Some(file) = self.maps.get(&id) else {
            if let Some(source) = self.vault_source(id.cast()) {
                let fault = Fault::in_file(&source.name, "this is a vault, not a map of its own");
                return Err(fault.with_help("start on a level that it is mixed into").into());
            }
            if let Some((mode, _)) = self.mode_of(id) {
                let fault = Fault::in_file(id.as_str(), "this level exists only in a run");
                return Err(fault.with_help(format!("play it with --mode {mode}")).into());
            }
            let fault = Fault::in_file(id.as_str(), &format!("unknown map \"{id}\""));
            return Err(fault.with_help(did_you_mean(id.as_str(), self.names(Kind::Map))).into());
        };
        file.get(|source| read::map::read(id, source, self).map(Arc::new))
    }

    /// The map's name, or its id in words if it does not load.
    pub fn map_name(&self, id: MapId) -> String {
        let in_mode =
            self.mode_of(id).and_then(|(_, it)| it.levels.0.iter().position(|it| it.0 == id));
        match in_mode {
            Some(index) => format!("level {}", index + 1),
            None => self.outline(id).map_or_else(|_| id.spoken(), |plan| plan.name.to_string()),
        }
    }

    pub fn talk(&self) -> Result<&Table<CreatureId, Vec<Line>>, LoadError> {
        let talk = self.talk.get_or_init(|| {
            let talk = table(&self.files, Topic::Talk);
            let mut faults = Vec::new();
            for file in of_topic(&self.files, Topic::Talk) {
                faults.extend_from_slice(file.faults());
                faults.extend(self.unknown_ids(&file.source, file.mentions()));
            }
            LoadError::unless_empty(faults).map(|()| talk)
        });
        talk.as_ref().map_err(LoadError::clone)
    }

    /// Parses now all that would be parsed on first use.
    pub fn verify(&self) -> Result<(), LoadError> {
        LoadError::unless_empty(self.later_faults(|_| true))
    }

    /// The mistakes that first use would find in the wanted files.
    fn later_faults(&self, is_wanted: impl Fn(&Source) -> bool) -> Vec<Fault> {
        let wanted = || self.files.iter().filter(|file| is_wanted(&file.source));
        let mut errors = Vec::new();
        if wanted().any(|file| file.topic == Topic::Talk) {
            errors.extend(self.talk().err());
        }
        if wanted().any(|file| file.topic.is_audio()) {
            errors.extend(self.soundtrack().err());
        }
        let maps = self.maps.iter().filter(|(_, file)| is_wanted(&file.source));
        errors.extend(maps.filter_map(|(&id, _)| self.map(id).err()));
        let vaults = self.vaults.iter().filter(|(_, file)| is_wanted(&file.source));
        errors.extend(vaults.filter_map(|(&id, _)| self.vault(id).err()));
        errors.iter().flat_map(LoadError::faults).cloned().collect()
    }

    /// A colour by name or as `#rrggbb`, in the given map's palette.
    pub fn colour(&self, palette: Option<PaletteId>, colour: ColourId) -> Option<Rgb> {
        let mut palettes = palette.into_iter().chain([self.rules.palette]);
        let named =
            palettes.find_map(|palette| self.palettes[palette].colours.get(colour).copied());
        named.or_else(|| Rgb::from_hex(colour.as_str()))
    }
}
