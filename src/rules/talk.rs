use super::Scene;
use crate::content::{CreatureId, Line};

/// The lines from which `speaker` would draw now.
pub fn pool(scene: Scene<'_>, speaker: CreatureId) -> Vec<&Line> {
    let lines = scene.content.talk().map_or(&[][..], |talk| &talk[speaker]);
    lines.iter().filter(|line| scene.holds(&line.when)).collect()
}
