//! Drives a search past each obstacle in turn, so that one fault neither hides nor causes others.

use std::collections::BTreeSet;

use super::mistakes;
use super::rooms::{sealed, traps};
use super::story::{Duties, Stall};
use crate::content::{FlagId, ItemId, Kind, MapId, Name, TileFlags, join_words};
use crate::engine::world::Place;
use crate::tools::check::finding::Finding;
use crate::tools::check::is_builtin;
use crate::tools::check::lint::layout::bad_arrival;
use crate::tools::check::search::holdings::Asset;
use crate::tools::check::search::{PlayerModel, Search, is_exit};
use crate::tools::check::survey::Atlas;

/// What is wrong with the adventure that begins on one map.
pub struct Verdict {
    pub entered: BTreeSet<MapId>,
    pub findings: Vec<Finding>,
    /// The quests and abilities that came about with nothing lent.
    pub achievements: BTreeSet<(Kind, Name)>,
}

/// An asset lent to get past an obstacle, and what to report if it is never really found.
type Loan = (Asset, Finding);

/// Searches from `start`. At each obstacle it notes a finding, lends what is missing, and goes on.
/// The author's quests and abilities must come about only in the adventure that `is_first`.
pub fn judge(atlas: &Atlas<'_>, start: MapId, is_first: bool) -> Verdict {
    let mut search = Search::from(atlas, start, PlayerModel::Lucky);
    let mut findings = Vec::new();
    let mut loans = Vec::<Loan>::new();
    let mut cycles = Vec::<Loan>::new();
    let is_campaign = start == atlas.definitions.rules.start;
    let duties = Duties { own: is_first, builtin: is_campaign && is_builtin(start) };
    explore(&mut search, &mut findings);
    let achievements = search.achievements();
    let is_missed = |flag: &FlagId| !search.holdings.has(Asset::Flag(*flag));
    let missed: Vec<FlagId> = search.goals.iter().copied().filter(is_missed).collect();
    loop {
        let mut loan = force_lock(&mut search, &mut findings);
        if loan.is_none()
            && let Some(stall) = Stall::first(&search, duties)
        {
            search.lend(stall.lack);
            explore(&mut search, &mut findings);
            loan = Some((stall.lack, Some(stall.finding_in(&search))));
        }
        if let Some((asset, finding)) = loan {
            // If an earlier loan has now been found, this obstacle was the real fault.
            loans.retain(|(lent, _)| !search.found.contains(lent));
            match finding {
                Some(finding) if search.found.contains(&asset) => cycles.push((asset, finding)),
                finding => loans.extend(finding.map(|finding| (asset, finding))),
            }
            continue;
        }
        // A gate that is sealed off is the fault, not the maps beyond it.
        let ways = search.entered.iter().flat_map(|&map| atlas.ways_from(map));
        let ways: Vec<_> = ways.filter(|way| !search.entered.contains(&way.map)).collect();
        let Some(&way) = ways.first() else { break };
        search.travel(way);
        explore(&mut search, &mut findings);
        loans.retain(|(lent, _)| matches!(lent, Asset::Item(_)) || !search.found.contains(lent));
    }
    if !cycles.is_empty() && !loans.is_empty() {
        let found = found_with(atlas, start, &loans);
        cycles.retain(|(lent, _)| !found.contains(lent));
    }
    loans.append(&mut cycles);
    let lacks: Vec<Asset> = loans.iter().filter(|it| it.1.is_error()).map(|it| it.0).collect();
    findings.extend(loans.into_iter().map(|(_, finding)| finding));
    for (&map, progress) in &search.maps {
        let survey = &atlas.surveys[&map];
        findings.extend(sealed(atlas.definitions, map, survey, progress));
        findings.extend(traps(map, survey, progress));
        findings.extend(unlit(&search, map));
    }
    findings.extend(search.teleports.iter().filter_map(|&(at, way)| bad_arrival(atlas, at, way)));
    let mut fatal: Vec<Finding> =
        missed.iter().filter_map(|&goal| missed_goal(&search, start, goal, &lacks)).collect();
    if missed.is_empty() && search.has_won() && !search.holdings.has_everything {
        let found_mistakes = mistakes::findings(atlas, start).into_iter();
        // A small adventure may be meant to be played with care.
        fatal.extend(found_mistakes.map(|it| if is_campaign { it } else { it.into_warning() }));
    }
    findings.extend(fatal.into_iter().map(Finding::making_unwinnable));
    Verdict { entered: search.entered, findings, achievements }
}

/// The assets that are found when `loans` are lent from the start. An asset that seemed to depend
/// on itself may really depend on one of those.
fn found_with(atlas: &Atlas<'_>, start: MapId, loans: &[Loan]) -> BTreeSet<Asset> {
    let mut search = Search::from(atlas, start, PlayerModel::Lucky);
    for &(asset, _) in loans {
        search.lend(asset);
    }
    explore(&mut search, &mut Vec::new());
    search.found
}

/// Lends the key of a lock that is still shut, and says what is wrong with that lock.
fn force_lock(
    search: &mut Search<'_>,
    findings: &mut Vec<Finding>,
) -> Option<(Asset, Option<Finding>)> {
    let (at, terrain, key) =
        search.shut_locks().min_by_key(|&(at, terrain, _)| (!is_exit(terrain), at))?;
    let asset = Asset::Item(key);
    let gains = search.gains;
    let is_warned_of = terrain.leads_nowhere();
    // A built-in enemy may leave a gate into the campaign, which the author never drew.
    let is_drawn = search.atlas.surveys[&at.map].tile_flags(at.pos).intersects(TileFlags::LOCKED);
    let is_inherited = !is_drawn
        && is_exit(terrain)
        && terrain.destinations().all(|way| is_builtin(way.map))
        && !is_builtin(at.map);
    search.lend(asset);
    explore(search, findings);
    let finding = shut_lock(search, at, key);
    let has_mattered = search.gains > gains || search.found.contains(&asset);
    if is_inherited || is_warned_of && !has_mattered {
        return Some((asset, None));
    }
    Some((asset, Some(if has_mattered { finding } else { finding.into_warning() })))
}

/// Goes wherever the keys in hand allow: safely first, and then within the reach of killers.
fn explore(search: &mut Search<'_>, findings: &mut Vec<Finding>) {
    loop {
        search.roam();
        if search.risky_tiles.is_empty() {
            return;
        }
        while let Some(at) = search.risky_tiles.pop() {
            let gains = search.gains;
            let locks = search.opened;
            search.take_risk(at);
            search.settle();
            if search.gains == gains && search.opened == locks {
                continue;
            }
            let Some((kind, pos)) = search.atlas.surveys[&at.map].threat_to(at.pos) else {
                continue;
            };
            let killer = search.atlas.definitions.creatures[kind].a();
            let message = format!(
                "the only way through is within reach of {killer} here, whose blow kills a new player"
            );
            let help = "leave a way around it; one that is spawned may stand beside its spawner";
            findings.push(Finding::error(Place { map: at.map, pos }, message, help));
        }
    }
}

fn shut_lock(search: &Search<'_>, at: Place, key: ItemId) -> Finding {
    let message = if search.found.contains(&Asset::Item(key)) {
        format!("the key \"{key}\" lies behind its own lock")
    } else {
        format!("this lock needs the key \"{key}\", which the player cannot reach")
    };
    Finding::error(
        at,
        message,
        "put one on this side: on the ground, as a drop, for sale or in the kit",
    )
}

/// A goal that was not reached, with the `lacks` that were found to stand in the way.
fn missed_goal(
    search: &Search<'_>,
    start: MapId,
    goal: FlagId,
    lacks: &[Asset],
) -> Option<Finding> {
    let is_ending = search.atlas.definitions.rules.endings.contains(&goal);
    let is_behind_a_fault = search.found.contains(&Asset::Flag(goal));
    // The blocking fault has its own report. Only an ending of the campaign gets a second one.
    if is_behind_a_fault && !is_ending {
        return None;
    }
    let lacks = join_words(lacks.iter().take(4).map(Asset::to_string), "and");
    let cause = if is_behind_a_fault && !lacks.is_empty() {
        format!(", for want of {lacks}")
    } else {
        String::new()
    };
    let help = if is_behind_a_fault {
        "mend the other faults first".to_owned()
    } else {
        format!("put SetFlag(\"{goal}\") on something that the player can reach")
    };
    let noun = if is_ending { "ending" } else { "goal" };
    let message = format!("the {noun} \"{goal}\" cannot be reached{cause}");
    let finding = Finding::error(search.atlas.start_of(start), message, help);
    Some(match is_ending {
        true => finding.in_definition(Kind::Flag, goal.cast()),
        false => finding.about(Kind::Flag, goal.cast()),
    })
}

fn unlit(search: &Search<'_>, map: MapId) -> Option<Finding> {
    let mut lanterns =
        search.atlas.definitions.items.iter().filter(|(_, def)| def.lantern.is_some());
    let is_unlit = search.atlas.surveys[&map].plan.setting.dark
        && !lanterns.any(|(item, _)| search.holdings.has(Asset::Item(item)));
    let message = "this map is dark, and the player can come by no lantern";
    let finding = Finding::error(search.atlas.start_of(map), message, "put one on the way here");
    is_unlit.then(|| finding.into_warning())
}
