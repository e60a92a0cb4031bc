//! The arts, in the order in which they are listed.

use crate::content::{ArtId, capitalise};
use crate::engine::rules::View;

/// A discipline, or the known arts that belong to none.
pub struct School {
    pub name: String,
    pub about: String,
    /// The cheapest first.
    pub arts: Vec<ArtId>,
}

pub fn schools(view: View<'_>) -> Vec<School> {
    let content = view.content;
    let mut schools = Vec::new();
    for (id, discipline) in content.disciplines.iter() {
        let is_taught = |&art: &ArtId| content.arts[art].discipline == Some(id);
        let mut arts: Vec<ArtId> = content.arts.ids().filter(is_taught).collect();
        arts.sort_by_key(|&art| content.arts[art].cost);
        let about = discipline.about.to_string();
        schools.push(School { name: capitalise(&discipline.name), about, arts });
    }
    let known = view.arts(view.world.player());
    schools.push(School {
        name: "Other".into(),
        about: "No trainer teaches these.".into(),
        arts: known.filter(|&art| content.arts[art].discipline.is_none()).collect(),
    });
    schools.retain(|school| !school.arts.is_empty());
    schools
}
