//! Getting the player about: what they know of each map, routes over it, and automatic actions.

mod auto;
mod chart;
mod hazards;
mod lead;
mod places;
mod route;

pub use auto::{AutoAction, AutoGoal, StopReason, can_reach_player};
pub use chart::Chart;
pub use hazards::hazard_warning;
pub use lead::{Lead, lead};
pub use places::{KnownPlace, Spot, known_exits, known_places};
pub use route::Route;
pub use route::itinerary::{Leg, find_legs};
pub use route::planner::{Detours, Planner};
