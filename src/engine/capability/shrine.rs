//! Shrines, and the waygate that leads to them.

use super::Capability;
use super::gate::trips;
use crate::content::{Shrine, join_words};
use crate::engine::action::CommandKind;
use crate::engine::rules::View;
use crate::engine::rules::ground::shrine;
use crate::grid::Pos;

impl Capability for Shrine {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<CommandKind> {
        [vec![CommandKind::Rest], trips(at, view)].concat()
    }

    fn describe(&self, _: Pos, view: View<'_>) -> Option<String> {
        let state =
            if shrine::is_lit(view) { "It is lit." } else { "It is cold until you touch it." };
        Some(format!("{state} Here you can rest, save, or step back to where you wake."))
    }
}

pub struct Waygate;

impl Capability for Waygate {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<CommandKind> {
        trips(at, view)
    }

    fn describe(&self, _: Pos, view: View<'_>) -> Option<String> {
        let places = shrine::waygate_places(view, view.world.map.id);
        Some(match join_words(places.map(|place| view.content.map_name(place.map)), "or") {
            names if names.is_empty() => {
                "It leads to lit shrines, and none answers it yet.".to_owned()
            }
            names => format!("It leads to the shrine of {names}."),
        })
    }
}
