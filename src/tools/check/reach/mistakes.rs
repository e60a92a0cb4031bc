//! Finds the ways in which a game that can be won can also be lost for good.

use crate::content::MapId;
use crate::tools::check::finding::Finding;
use crate::tools::check::search::holdings::Asset;
use crate::tools::check::search::{End, PlayerModel, Search};
use crate::tools::check::survey::Atlas;

/// What keeps a careless player from every ending.
pub fn findings(atlas: &Atlas<'_>, start: MapId) -> Vec<Finding> {
    [End::First, End::Last].into_iter().filter_map(|end| fatal_slip(atlas, start, end)).collect()
}

/// Makes good one slip after another. The one that then lets the game be won was fatal.
fn fatal_slip(atlas: &Atlas<'_>, start: MapId, end: End) -> Option<Finding> {
    let mut search = Search::from(atlas, start, PlayerModel::Careless(end));
    let mut last = None;
    loop {
        search.roam();
        if let Some(peril) = search.perils.pop() {
            search.brave(peril);
        } else if search.has_won() {
            return last;
        } else if let Some((asset, finding)) = slip(&search) {
            search.lend(asset);
            last = Some(finding);
        } else {
            return Some(too_late(&search, start));
        }
    }
}

/// Something that is wanted now, and was lost or missed.
fn slip(search: &Search<'_>) -> Option<(Asset, Finding)> {
    let definitions = search.atlas.definitions;
    let holdings = &search.holdings;
    let keys = search.shut_locks().map(|(_, _, key)| Asset::Item(key));
    let goals = search.goals.iter().map(|&flag| Asset::Flag(flag));
    let mut wanted =
        search.undone().flat_map(|task| holdings.lacks(&task.when)).chain(keys).chain(goals);
    wanted.find_map(|asset| {
        if let Asset::Item(item) = asset
            && let Some(&at) = search.mislaid.get(&item)
        {
            let message =
                format!("the game cannot be won without {asset}, which can be lost for good");
            let help = "make it essential, or let it be bought or dropped again";
            return Some((asset, Finding::error(at, message, help)));
        }
        let mut sources = search.undone().filter(|task| {
            holdings.lacks(&task.when).is_empty() && task.deed.could_bring(definitions, asset)
        });
        let task = sources.next()?;
        let after = holdings.forbids(&task.when).first().map(|it| format!(" after {it}"));
        let message = format!(
            "the game cannot be won without {asset}, and the chance of it here is gone{}",
            after.unwrap_or_else(|| " after one try".into())
        );
        Some((asset, Finding::error(task.at, message, "offer it for as long as it is lacked")))
    })
}

/// No one slip explains it, so this lists the likeliest.
fn too_late(search: &Search<'_>, start: MapId) -> Finding {
    let expired = search.undone().filter(|task| search.holdings.lacks(&task.when).is_empty());
    let mut causes: Vec<Asset> = expired.flat_map(|it| search.holdings.forbids(&it.when)).collect();
    causes.sort();
    causes.dedup();
    let causes: Vec<String> = causes.iter().take(5).map(Asset::to_string).collect();
    let message = "the game cannot be won if things are done in the wrong order";
    let help = format!("look at what is shut off by {}", causes.join(", or "));
    Finding::error(search.atlas.start_of(start), message, help)
}
