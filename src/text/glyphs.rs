//! The map as rows of glyphs, for programs and for failed tests.

use std::sync::Arc;

use crate::content::{Terrain, TerrainIndex};
use crate::engine::rules::View;
use crate::grid::Pos;

/// A square with the player in its middle. It holds only what they see or remember, and a space
/// for each tile that they have never seen.
pub fn around_player(view: View<'_>, radius: u8) -> Vec<String> {
    let View { content, world } = view;
    let map = &world.map;
    let known = map.known();
    let side = 2 * usize::from(radius) + 1;
    let here = world.player().pos;
    let corner = Pos::new(here.x - i32::from(radius), here.y - i32::from(radius));
    let plan = map.plan();
    let glyph_of = |terrain: &Arc<Terrain>| content.grounds[terrain.ground].look.glyph.get();
    let glyphs = Vec::from_iter(plan.terrains.iter().map(glyph_of));
    let mut square = vec![' '; side * side];
    for (y, row) in (corner.y..).zip(square.chunks_mut(side)) {
        for (x, cell) in (corner.x..).zip(row) {
            let pos = Pos::new(x, y);
            if map.seen.contains(pos)
                && let Some(&TerrainIndex(nth)) = plan.tiles.get(pos)
            {
                *cell = glyphs[usize::from(nth)];
            }
        }
    }
    // Each of these is drawn over those before it.
    let changed = known.changed_tiles().filter(|&pos| map.seen.contains(pos));
    let changed =
        changed.filter_map(|pos| Some((pos, &content.grounds[known.terrain(pos)?.ground].look)));
    let fields = map.fields().filter(|&(pos, _)| world.sees(pos) && map.is_safe(pos));
    let fields = fields.map(|(pos, field)| (pos, &content.fields[field.kind].look));
    let items = known.items().filter(|&(pos, _)| map.seen.contains(pos));
    let items = items.map(|(pos, it)| (pos, content.items[it.stack.item].look_of(it.stack.count)));
    let actors = world.actors_in_view().into_iter().chain([world.player()]);
    let actors = actors.map(|actor| (actor.pos, &view.def(actor).look));
    for (pos, look) in changed.chain(fields).chain(items).chain(actors) {
        if pos.distance(here) <= radius.into() {
            let Pos { x, y } = Pos::new(pos.x - corner.x, pos.y - corner.y);
            square[y as usize * side + x as usize] = look.glyph.get();
        }
    }
    square.chunks(side).map(String::from_iter).collect()
}
