//! Getting the player about: the places that they know, routes to them, and automatic actions.

mod auto;

mod hazards;

mod places;
mod route;

pub use auto::{AutoAction, AutoGoal, Recovery, StopReason, Unfinished, spare_cells_notice};

pub use hazards::hazard_warning;

pub use places::{KnownPlace, listed_places, place_named, way_onward};
pub use route::Route;
pub use route::itinerary::{Leg, find_legs};
pub use route::planner::{Detours, Planner};
