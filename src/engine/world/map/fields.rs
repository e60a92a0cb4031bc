//! The fields on a map's tiles, and the ground that they have scarred.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Map;
use crate::content::{Definitions, FieldId, GroundId, TerrainSpec, TileFlags};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Field {
    pub kind: FieldId,
    /// `None` for one that stays.
    pub turns: Option<u16>,
}

impl Map {
    pub fn fields_at(&self, pos: Pos) -> &[Field] {
        if !self.tile_flags(pos).intersects(TileFlags::FIELD) {
            return &[];
        }
        self.fields.get(&pos).map_or(&[], Vec::as_slice)
    }

    pub fn has_field(&self, pos: Pos, kind: FieldId) -> bool {
        self.fields_at(pos).iter().any(|field| field.kind == kind)
    }

    /// In reading order.
    pub fn fields(&self) -> impl Iterator<Item = (Pos, Field)> {
        self.fields.iter().flat_map(|(&pos, fields)| fields.iter().map(move |&it| (pos, it)))
    }

    /// Adds a field, or sets the time that it has left. Returns whether it is new.
    pub fn put_field(&mut self, content: &Definitions, pos: Pos, field: Field) -> bool {
        let fields = Arc::make_mut(&mut self.fields).entry(pos).or_default();
        if let Some(known) = fields.iter_mut().find(|known| known.kind == field.kind) {
            *known = field;
            return false;
        }
        fields.push(field);
        self.refresh_tile_flags(content, pos);
        true
    }

    pub fn remove_field(&mut self, content: &Definitions, pos: Pos, kind: FieldId) {
        let all = Arc::make_mut(&mut self.fields);
        let Some(fields) = all.get_mut(&pos) else { return };
        fields.retain(|field| field.kind != kind);
        if fields.is_empty() {
            all.remove(&pos);
        }
        self.refresh_tile_flags(content, pos);
    }

    /// Works a tile's flags out again from its ground, its lock and its fields.
    pub fn refresh_tile_flags(&mut self, content: &Definitions, pos: Pos) {
        let Some(terrain) = self.terrain(pos) else { return };
        let material = content.grounds[terrain.ground].material;
        let mut flags = terrain.tile_flags;
        if self.unlocked.contains(&pos) {
            flags.remove(TileFlags::LOCKED);
        }
        for field in self.fields.get(&pos).into_iter().flatten() {
            let def = &content.fields[field.kind];
            flags |= def.tile_flags();
            if def.bridges.is_some() && def.bridges == material {
                flags.remove(TileFlags::SOLID);
            }
        }
        self.set_tile_flags(pos, flags);
    }

    /// Changes a tile's ground until `heal_scars` is called.
    pub fn scar(&mut self, content: &Definitions, pos: Pos, ground: GroundId) {
        let before = self.altered.get(&pos).cloned();
        self.scars.entry(pos).or_insert(before);
        self.set_terrain(pos, Some(TerrainSpec { ground, capabilities: Vec::new() }), content);
    }

    pub fn heal_scars(&mut self, content: &Definitions) {
        for (pos, before) in std::mem::take(&mut self.scars) {
            self.set_terrain(pos, before, content);
        }
    }
}
