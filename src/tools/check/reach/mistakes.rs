//! Finds the ways in which a game that can be won can also be lost for good.

use crate::content::MapId;
use crate::tools::check::finding::Finding;
use crate::tools::check::search::holdings::Asset;
use crate::tools::check::search::{End, PlayerModel, Search};
use crate::tools::check::survey::Atlas;

/// What keeps a careless player from every ending.
pub fn findings(atlas: &Atlas<'_>, start: MapId) -> Vec<Finding> {
    [End::First, End::Last].into_iter().filter_map(|end| fatal_mistake(atlas, start, end)).collect()
}

/// Plays carelessly, and then undoes one mistake at a time. The last one undone before the game can
/// be won is the one reported.
fn fatal_mistake(atlas: &Atlas<'_>, start: MapId, end: End) -> Option<Finding> {
    let mut search = Search::from(atlas, start, PlayerModel::Careless(end));
    let mut last = None;
    loop {
        search.roam();
        if let Some(tile) = search.risky_tiles.pop() {
            search.take_risk(tile);
        } else if search.has_won() {
            return last;
        } else if let Some((asset, finding)) = mistake(&search) {
            search.lend(asset);
            last = Some(finding);
        } else {
            return Some(too_late(&search, start));
        }
    }
}

/// An asset that is needed now, but was lost or missed.
fn mistake(search: &Search<'_>) -> Option<(Asset, Finding)> {
    let holdings = &search.holdings;
    let keys = search.shut_locks().map(|(_, _, key)| Asset::Item(key));
    let goals = search.goals.iter().map(|&flag| Asset::Flag(flag));
    let mut wanted =
        search.pending().flat_map(|task| holdings.lacks(&task.when)).chain(keys).chain(goals);
    wanted.find_map(|asset| {
        if let Asset::Item(item) = asset
            && let Some(&at) = search.lost_items.get(&item)
        {
            let message =
                format!("the game cannot be won without {asset}, which can be lost for good");
            let help = "make it essential, or let it be bought or dropped again";
            return Some((asset, Finding::error(at, message, help)));
        }
        let mut sources = search.pending().filter(|task| {
            holdings.lacks(&task.when).is_empty()
                && task.kind.could_bring(search.atlas.definitions, asset)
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

/// When no single mistake explains the loss, this lists the likeliest causes.
fn too_late(search: &Search<'_>, start: MapId) -> Finding {
    let expired = search.pending().filter(|task| search.holdings.lacks(&task.when).is_empty());
    let mut causes: Vec<Asset> = expired.flat_map(|it| search.holdings.forbids(&it.when)).collect();
    causes.sort();
    causes.dedup();
    let causes: Vec<String> = causes.iter().take(5).map(Asset::to_string).collect();
    let message = "the game cannot be won if things are done in the wrong order";
    let help = format!("look at what is shut off by {}", causes.join(", or "));
    Finding::error(search.atlas.start_of(start), message, help)
}
