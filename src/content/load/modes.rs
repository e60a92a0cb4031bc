//! Looks up what belongs to a mode.

use super::Definitions;
use super::files::Topic;
use crate::content::{MapId, Mode, ModeId, Role, Vault};

impl Definitions {
    /// The mode that has this level.
    pub fn mode_of(&self, level: MapId) -> Option<(ModeId, &Mode)> {
        let mut modes = self.modes.iter();
        modes.find(|(_, mode)| mode.levels.get(level).is_some()).map(|(&id, mode)| (id, &**mode))
    }

    /// Whether an author's files have a part in some mode. With none at all, the game's own are
    /// being edited.
    pub fn may_have_changed_a_mode(&self) -> bool {
        use Topic::{Callings, Modes, Puzzles, Regions};
        let own_files = Vec::from_iter(self.files.iter().filter(|file| !file.source.is_builtin));
        let is_own = |id| self.vault_source(id).is_some_and(|source| !source.is_builtin);
        let own_vaults = Vec::from_iter(self.vault_ids().filter(|&id| is_own(id)));
        let has_own_map = self.maps.values().any(|file| !file.source.is_builtin);
        own_files.iter().any(|file| matches!(file.topic, Modes | Callings | Regions | Puzzles))
            || own_vaults.iter().any(|&id| self.vault(id).is_ok_and(|it| it.usage.mode.is_some()))
            || own_files.is_empty() && own_vaults.is_empty() && !has_own_map
    }

    /// The levels of every mode.
    pub fn mode_levels(&self) -> impl Iterator<Item = MapId> {
        self.modes.values().flat_map(|mode| &mode.levels.0).map(|&(id, _)| id)
    }

    /// In the order of their ids. One that does not load is left out, and `check` reports it.
    pub fn mode_vaults(&self, mode: ModeId, role: Role) -> impl Iterator<Item = &Vault> {
        let vaults = self.vault_ids().filter_map(|id| self.vault(id).ok());
        vaults.filter(move |it| it.usage.mode == Some(mode) && it.usage.role == role)
    }
}
