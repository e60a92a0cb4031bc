//! Things in the Realm that wait to be opened, searched or leaned on.

use super::Capability;
use crate::content::{Chest, Search, Turns};
use crate::engine::action::CommandKind;
use crate::engine::rules::View;
use crate::engine::rules::ground::landmark;
use crate::grid::Pos;

impl Capability for Chest {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<CommandKind> {
        Vec::from_iter(view.world.player().pos.direction_to(at).map(CommandKind::Move))
    }

    fn describe(&self, _: Pos, _: View<'_>) -> Option<String> {
        Some(format!("Walk into it to {} it.", self.verb.as_deref().unwrap_or("open")))
    }
}

impl Capability for Search {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<CommandKind> {
        Vec::from_iter(landmark::secret(view, at).map(|_| CommandKind::Search))
    }

    fn describe(&self, at: Pos, view: View<'_>) -> Option<String> {
        Some(
            if landmark::secret(view, at).is_some() {
                "It is worth a search."
            } else {
                "A search would turn up nothing new."
            }
            .into(),
        )
    }
}

/// The story turns the tile, and gives nothing away before then.
impl Capability for Turns {}

pub struct Bed;

impl Capability for Bed {
    fn offers(&self, _: Pos, _: View<'_>) -> Vec<CommandKind> {
        vec![CommandKind::Rest]
    }

    fn describe(&self, _: Pos, _: View<'_>) -> Option<String> {
        Some("You can rest here.".into())
    }
}

pub struct Stash;

impl Capability for Stash {
    fn describe(&self, _: Pos, _: View<'_>) -> Option<String> {
        Some("It keeps whatever you leave in it, through any death.".into())
    }
}

pub struct Post;

impl Capability for Post {
    fn describe(&self, _: Pos, _: View<'_>) -> Option<String> {
        Some("With something to swing by, you could cross from here to another post.".into())
    }
}
