//! Shrines, and the waygate that leads to them.

use super::Capability;
use super::gate::trips;
use crate::action::Order;
use crate::content::{Shrine, join_words};
use crate::grid::Pos;
use crate::rules::{Scene, shrine};

impl Capability for Shrine {
    fn offers(&self, at: Pos, scene: Scene<'_>) -> Vec<Order> {
        [vec![Order::Rest], trips(at, scene)].concat()
    }

    fn describe(&self, _: Pos, scene: Scene<'_>) -> Option<String> {
        let state =
            if shrine::is_lit(scene) { "It is lit." } else { "It is cold until you touch it." };
        Some(format!("{state} Here you can rest, save, or step back to where you wake."))
    }
}

pub struct Waygate;

impl Capability for Waygate {
    fn offers(&self, at: Pos, scene: Scene<'_>) -> Vec<Order> {
        trips(at, scene)
    }

    fn describe(&self, _: Pos, scene: Scene<'_>) -> Option<String> {
        let places = shrine::waygate_places(scene, scene.world.map.id);
        Some(match join_words(places.map(|place| scene.content.map_name(place.map)), "or") {
            names if names.is_empty() => {
                "It leads to lit shrines, and none answers it yet.".to_owned()
            }
            names => format!("It leads to the shrine of {names}."),
        })
    }
}
