//! What a run's seed decides about each of its levels, before any is laid out.

use serde::{Deserialize, Serialize};

use crate::content::{
    CreatureId, Definitions, Level, MapId, MapPlan, MarkId, Mode, ModeId, ModeLevel, Percent,
    PuzzleId, Region, RegionId, Role, Setting, Stock, Text, Variation, Vault,
};
use crate::mapgen::layout::Dice;

/// One of the two ways down from a level.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Stair {
    #[default]
    First,
    Second,
}

impl Stair {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The mark on the stair itself.
    pub fn mark(self) -> MarkId {
        MarkId::new(["stair_1", "stair_2"][self as usize])
    }

    /// The stair that arrives at a mark. Any other way down counts as the first.
    pub fn arriving_at(mark: Option<MarkId>) -> Self {
        if mark == Some(Self::Second.arrival()) { Self::Second } else { Self::First }
    }

    /// The mark at which it arrives on the next level.
    pub fn arrival(self) -> MarkId {
        MarkId::new(["from_stair_1", "from_stair_2"][self as usize])
    }
}

/// How many of a mode's hardships a run has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Depth(pub u8);

impl std::fmt::Display for Depth {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// What a stair promises: a place in the mode's `rewards`, and one in its `risks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sign {
    reward: usize,
    risk: usize,
}

impl Sign {
    pub fn variations(self, mode: &Mode) -> impl Iterator<Item = &Variation> + Clone {
        mode.rewards.get(self.reward).into_iter().chain(mode.risks.get(self.risk))
    }

    pub fn text(self, mode: &Mode) -> String {
        Vec::from_iter(self.variations(mode).map(|it| &*it.text)).join(" ")
    }
}

/// Those of the depth, and then those of the sign.
pub fn variations(
    mode: &Mode,
    depth: Depth,
    sign: Option<Sign>,
) -> impl Iterator<Item = &Variation> + Clone {
    let hardships = mode.depths.iter().take(depth.0.into());
    hardships.chain(sign.into_iter().flat_map(|sign| sign.variations(mode)))
}

/// All that one level of a run is generated from. How the run is played has no part in it.
#[derive(Clone, Copy)]
pub struct RunLevel<'a> {
    pub content: &'a Definitions,
    pub mode_id: ModeId,
    pub mode: &'a Mode,
    pub seed: u64,
    pub depth: Depth,
    /// Counts from 0. It is a place in the mode's `levels`.
    pub index: usize,
    /// That of the stair that led here.
    pub sign: Option<Sign>,
}

impl<'a> RunLevel<'a> {
    pub fn id(self) -> MapId {
        self.mode.levels.0[self.index].0
    }

    pub fn def(self) -> &'a ModeLevel {
        &self.mode.levels.0[self.index].1
    }

    /// The level that a stair of this one leads to.
    pub fn below(self, stair: Stair) -> Option<Self> {
        let index = self.index + 1;
        let sign = Some(self.signs()[stair as usize]);
        (index < self.mode.levels.0.len()).then_some(Self { index, sign, ..self })
    }

    /// The two differ in both reward and risk, if the mode has enough of each.
    fn signs(self) -> [Sign; 2] {
        let rewards = self.dealt("rewards", self.mode.rewards.len());
        let risks = self.dealt("risks", self.mode.risks.len());
        [0, 1].map(|stair| {
            let nth = 2 * self.index + stair;
            Sign { reward: rewards[nth % rewards.len()], risk: risks[nth % risks.len()] }
        })
    }

    pub fn variations(self) -> impl Iterator<Item = &'a Variation> + Clone {
        variations(self.mode, self.depth, self.sign)
    }

    /// How many of one kind of thing to place.
    pub fn count(self, kind: fn(&Stock) -> i8) -> usize {
        let stocks = self.variations().map(|it| &it.more).chain([&self.def().counts]);
        stocks.map(|stock| isize::from(kind(stock))).sum::<isize>().max(0) as usize
    }

    pub fn turns_to_dawn(self) -> u32 {
        let shares = self.variations().map(|it| it.turns);
        shares.fold(self.def().turns, |turns, share: Percent| share.of(turns))
    }

    fn levels_a_region(self) -> usize {
        self.mode.levels_a_region.get().into()
    }

    /// How many regions lie above this level's.
    pub fn stage(self) -> usize {
        self.index / self.levels_a_region()
    }

    fn index_in_region(self) -> usize {
        self.index % self.levels_a_region()
    }

    pub fn is_last(self) -> bool {
        self.index + 1 == self.mode.levels.0.len()
    }

    pub fn has_camp(self) -> bool {
        self.index > 0 && self.index_in_region() == 0
    }

    pub fn has_boss(self) -> bool {
        self.is_last() || self.index_in_region() + 1 == self.levels_a_region()
    }

    /// The numbers below `count`, in an order that is the same for the whole run.
    fn dealt(self, purpose: &str, count: usize) -> Vec<usize> {
        Dice::new(self.seed, purpose).shuffled(Vec::from_iter(0..count))
    }

    /// The `nth` of these, as the seed has shuffled them. After the last comes the first again.
    fn nth_of<T: Copy>(self, purpose: &str, options: &[T], nth: usize) -> Option<T> {
        Some(options[self.dealt(purpose, options.len())[nth.checked_rem(options.len())?]])
    }

    pub fn region_id(self) -> RegionId {
        let regions = &self.mode.regions;
        self.nth_of("regions", regions, self.stage()).unwrap_or(regions[0])
    }

    /// `None` only if the content is faulty.
    pub fn region(self) -> Option<&'a Region> {
        self.content.regions.get(&self.region_id()).map(|region| &**region)
    }

    /// The vaults of a role that may lie in this level's region.
    pub fn vaults(self, role: Role) -> Vec<&'a Vault> {
        let region = self.region_id();
        let fits =
            |vault: &Vault| vault.usage.regions.is_empty() || vault.usage.regions.contains(&region);
        self.content.mode_vaults(self.mode_id, role).filter(|vault| fits(vault)).collect()
    }

    /// The vault that holds the stairs.
    pub fn way_down(self) -> Option<&'a Vault> {
        if self.has_boss() {
            self.nth_of("arenas", &self.vaults(Role::Arena), self.stage())
        } else {
            self.nth_of("stairs", &self.vaults(Role::Stairs), self.index)
        }
    }

    pub fn boss(self) -> Option<CreatureId> {
        self.way_down().filter(|_| self.has_boss())?.boss(self.content)
    }

    pub fn camp(self) -> Option<&'a Vault> {
        self.nth_of("camps", &self.vaults(Role::Camp), self.stage()).filter(|_| self.has_camp())
    }

    /// The set pieces to try, in order. The levels of a region share them out, so none comes twice.
    pub fn set_pieces(self) -> Vec<&'a Vault> {
        let mut dice = Dice::new(self.seed, self.region_id().as_str());
        let all = dice.shuffled(self.vaults(Role::Extra)).into_iter();
        all.skip(self.index_in_region()).step_by(self.levels_a_region()).collect()
    }

    /// A puzzle that a sign adds comes from the far end of the run's order.
    pub fn puzzles(self) -> Vec<PuzzleId> {
        let all = &self.mode.puzzles;
        let above = self.mode.levels.0[..self.index].iter();
        let first: usize = above.map(|(_, it)| it.counts.puzzles.max(0) as usize).sum();
        let places = (0..self.count(|it| it.puzzles).min(all.len())).map(|nth| {
            let is_added = nth >= self.def().counts.puzzles.max(0) as usize;
            first + nth + if is_added { all.len() / 2 } else { 0 }
        });
        let mut puzzles = Vec::new();
        for puzzle in places.filter_map(|nth| self.nth_of("puzzles", all, nth)) {
            if !puzzles.contains(&puzzle) {
                puzzles.push(puzzle);
            }
        }
        puzzles
    }

    pub fn name(self) -> Text {
        let names = Vec::from_iter(self.region().iter().flat_map(|region| region.levels.iter()));
        let name = self.nth_of("names", &names, self.index_in_region());
        name.cloned().unwrap_or_else(|| self.id().spoken().as_str().into())
    }

    /// The level's plan, with nothing drawn on it.
    pub fn blank_plan(self) -> MapPlan {
        let region = self.region();
        let harder: i32 = self.variations().map(|it| i32::from(it.level)).sum();
        MapPlan {
            name: self.name(),
            about: region.filter(|_| self.index_in_region() == 0).map(|it| it.about.clone()),
            palette: region.and_then(|it| it.palette),
            music: region.and_then(|it| it.music),
            setting: Setting {
                level: Level::clamped(self.def().level.get().saturating_add_signed(harder)),
                indoors: true,
                sight: self.variations().filter_map(|it| it.sight).min(),
                ..Setting::default()
            },
            ..MapPlan::default()
        }
    }
}
