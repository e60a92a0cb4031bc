//! All that is known of a map at one glance, and the places that can be travelled to.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::{Modifier, Style};

use crate::chart::{Chart, Spot, known_exits};
use crate::content::{Look, MapId, TileFlags, join_words};
use crate::engine::rules::View;
use crate::engine::world::{Map, Place};
use crate::grid::Pos;
use crate::text::{ground, run};
use crate::travel::{AutoGoal, KnownPlace, listed_places, way_onward};
use crate::ui::keys::{Intent, Key};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::widgets::{
    List, Panel, Pressed, Row, below, draw_centred, draw_paragraph, fill, put, rule_off, width,
};
use crate::ui::{Frame, theme};

const LINK_ROWS: u16 = 4;

pub struct Overview {
    places: Vec<KnownPlace>,
    rows: Vec<Row>,
    list: List,
    /// The tile that each cell of the last frame stood for, where one can be gone to.
    drawn: Vec<(Position, Place)>,
}

impl Overview {
    /// Opens on the end of a journey that was cut short, so that Enter takes it up again.
    pub fn new(session: &Session) -> Self {
        Self::opening_on(session.view(), listed_places(session.view()), session.unfinished_journey)
    }

    /// Opens on the stair down, or whichever gate leads onward.
    pub fn on_the_way_onward(session: &Session) -> Self {
        let places = listed_places(session.view());
        let spot = way_onward(session.view(), &places).or(session.unfinished_journey);
        Self::opening_on(session.view(), places, spot)
    }

    fn opening_on(view: View<'_>, places: Vec<KnownPlace>, spot: Option<Spot>) -> Self {
        let chosen = places.iter().position(|place| Some(place.spot) == spot);
        // Runes lost far away come first only where the player wakes.
        let here = view.world.map.id;
        let is_relevant = |it: &KnownPlace| it.spot.map() == here || here == view.world.home.map;
        let chosen = chosen.or_else(|| places.iter().position(is_relevant));
        let rows = places.iter().enumerate().map(|(nth, place)| row(view, place, nth)).collect();
        Self { places, rows, list: List::choosing(chosen.unwrap_or(0)), drawn: Vec::new() }
    }
}

fn row(view: View<'_>, place: &KnownPlace, nth: usize) -> Row {
    let world = view.world;
    let map = place.spot.map();
    match place.spot.tile(view) {
        None if world.map_by_id(map).is_none() => Row::new(&place.label, "new"),
        None => Row::new(&place.label, ""),
        Some(pos) if map == world.map.id => {
            let here = world.player().pos;
            let steps = world.player().pos.distance(pos);
            let way = here.direction_to(pos).map(|way| way.abbreviation().to_uppercase());
            Row::new(&place.label, way.map_or("here".into(), |way| format!("{steps} {way}")))
        }
        // Lost runes head the list. A shrine comes under its map's name, and people come later.
        Some(_) if nth == 0 => Row::new(&place.label, "far"),
        Some(_) if matches!(place.spot, Spot::Actor(..)) => {
            Row::new(&place.label, view.content.map_name(map))
        }
        Some(_) => Row::new(format!("  {}", place.label), ""),
    }
}

impl Overlay for Overview {
    fn draw(&mut self, frame: &mut Frame, session: &Session, _: Rect) {
        let view = session.view();
        let whole = frame.area();
        let spot = self.list.chosen(self.rows.len()).map(|nth| self.places[nth].spot);
        let shown = spot.map_or(view.world.map.id, Spot::map);
        let title = &match view.world.run {
            Some(_) => format!("{}, {}", view.world.map.plan().name, run::level_of_all(view)),
            None => view.content.map_name(shown),
        };
        let inner =
            Panel { title, footer: "Enter go  Esc back", width: whole.width, height: whole.height }
                .draw(frame, whole);
        let widest = self.rows.iter().map(Row::width).max().unwrap_or(0);
        let list_width = widest.clamp((inner.width * 2 / 5).min(44), inner.width * 3 / 5);
        let [left, list] =
            Layout::horizontal([Fill(1), Length(list_width)]).spacing(1).areas(inner);
        let [pane, caption] = rule_off(frame, left, LINK_ROWS);
        fill(frame, pane, theme::NIGHT);
        self.drawn.clear();
        if let Some(map) = view.world.map_by_id(shown) {
            self.drawn = draw_map(frame, pane, view, map, spot.and_then(|it| it.tile(view)));
        } else {
            draw_centred(
                frame,
                below(pane, pane.height / 2),
                "You have not been there.",
                theme::DIM,
            );
        }

        let sign = spot.and_then(|it| run::stairs::sign_at(view, it.tile(view)?));
        let chosen = self.list.chosen(self.rows.len()).map(|nth| &self.rows[nth]);
        let cut_label = chosen.filter(|row| width(&row.label) > row.label_room(list_width));
        let is_tile = matches!(spot, Some(Spot::Tile(_))) && shown != view.world.map.id;
        let words = sign
            .or_else(|| cut_label.map(|row| format!("{}.", row.label)))
            .or_else(|| ground::unreached_shrines(view, [shown]).pop().filter(|_| is_tile))
            .unwrap_or_else(|| links(view, shown));
        draw_paragraph(frame, caption, &words, theme::TEXT);
        if self.rows.is_empty() {
            draw_paragraph(frame, list, "You know of nowhere to go yet.", theme::DIM);
        }
        self.list.draw(frame, list, &self.rows, true);
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let clicked = key.click().filter(|_| key.is_right_click());
        if let Some(&(_, place)) = self.drawn.iter().find(|&&(at, _)| Some(at) == clicked) {
            let is_here = place.map == session.view().world.map.id;
            let spot =
                if is_here { Spot::at(session.view(), place.pos) } else { Spot::Tile(place) };
            return Reply::Finish(UiAction::Auto(AutoGoal::Journey(spot)));
        }
        match self.list.press(key, &self.rows) {
            Pressed::Picked(nth) => {
                Reply::Finish(UiAction::Auto(AutoGoal::Journey(self.places[nth].spot)))
            }
            Pressed::Cancelled => Reply::Close,
            _ if key.intent == Some(Intent::Overview) => Reply::Close,
            _ => Reply::Stay,
        }
    }
}

/// Where the known gates of a map lead, and which others lead to it.
fn links(view: View<'_>, id: MapId) -> String {
    let exits = known_exits(view, id);
    let visited = std::iter::once(view.world.map.id).chain(view.world.elsewhere.keys().copied());
    let entrances = visited.filter(|&from| known_exits(view, from).contains(&id));
    let one_way: Vec<MapId> = entrances.filter(|from| !exits.contains(from)).collect();
    let sentence = |verb: &str, maps: &[MapId]| {
        let names = join_words(maps.iter().map(|&map| view.content.map_name(map)), "and");
        (!maps.is_empty()).then(|| format!("{verb} {names}."))
    };
    let told = [sentence("Leads to", &exits), sentence("Reached from", &one_way)];
    let text = told.into_iter().flatten().collect::<Vec<_>>().join(" ");
    if text.is_empty() { "You know of no way on from here.".to_owned() } else { text }
}

/// What one cell of the screen stands for, when it covers several tiles.
#[derive(Clone, Copy, Default)]
struct Cell<'a> {
    /// Ground that cannot be walked on, then ground that can: how many tiles, and one's look.
    grounds: [(u32, Option<&'a Look>); 2],
    /// The thing that matters most, with how much.
    feature: Option<(u8, &'a Look)>,
    is_marked: bool,
    /// Where a click leads: to its feature, or else to ground that can be stood on.
    goal: Option<Pos>,
}

fn feature<'a>(view: View<'a>, map: &Map, pos: Pos, ground: &'a Look) -> Option<(u8, &'a Look)> {
    let is_in_sight = map.id == view.world.map.id && view.world.sees(pos);
    let known = map.known();
    let actor = if is_in_sight { map.actor_at(pos) } else { known.fixture_at(pos) };
    match (actor, known.items_at(pos).last()) {
        (Some(actor), _) if actor.id.is_player() => Some((4, &view.def(actor).look)),
        _ if known.tile_flags(pos).intersects(TileFlags::GATE | TileFlags::SHRINE) => {
            Some((3, ground))
        }
        (Some(actor), _) => Some((2, &view.def(actor).look)),
        (_, Some(item)) => Some((1, &view.content.items[item.stack.item].look)),
        _ if Chart::of(view, map).has_treasure(pos) => Some((1, ground)),
        _ => None,
    }
}

/// Returns where each cell leads.
fn draw_map(
    frame: &mut Frame,
    pane: Rect,
    view: View<'_>,
    map: &Map,
    mark: Option<Pos>,
) -> Vec<(Position, Place)> {
    let seen = || map.size().positions().filter(|&pos| map.seen.contains(pos));
    let Some(first) = seen().next().filter(|_| !pane.is_empty()) else { return Vec::new() };
    let (low, high) = seen().fold((first, first), |(low, high), pos| {
        (Pos::new(low.x.min(pos.x), low.y), Pos::new(high.x.max(pos.x), pos.y))
    });
    let across = high.x - low.x + 1;
    let down = high.y - low.y + 1;
    let width = across.min(pane.width.into());
    let height = down.min(pane.height.into());
    let mut cells = vec![Cell::default(); (width * height) as usize];
    for (pos, terrain) in seen().filter_map(|pos| Some((pos, map.known().terrain(pos)?))) {
        let x = (pos.x - low.x) * width / across;
        let y = (pos.y - low.y) * height / down;
        let cell = &mut cells[(y * width + x) as usize];
        let look = &view.content.grounds[terrain.ground].look;
        let ground = &mut cell.grounds[usize::from(map.known().is_safe(pos))];
        *ground = (ground.0 + 1, Some(look));
        let rank = |it: Option<(u8, &Look)>| it.map(|(rank, _)| rank);
        let feature = feature(view, map, pos, look);
        if rank(feature) >= rank(cell.feature) && (feature.is_some() || map.known().is_safe(pos)) {
            cell.feature = feature;
            cell.goal = Some(pos);
        }
        cell.is_marked |= mark == Some(pos);
    }
    let left = pane.x + (pane.width - width as u16) / 2;
    let top = pane.y + (pane.height - height as u16) / 2;
    let mut drawn = Vec::new();
    for (nth, cell) in (0..).zip(cells) {
        let [shut, open] = cell.grounds;
        let ground = if shut.0 >= open.0 { shut.1 } else { open.1 };
        let Some(look) = cell.feature.map(|(_, look)| look).or(ground) else { continue };
        let (_, bold) = theme::icon(view, look);
        let style = match cell.feature {
            _ if cell.is_marked => theme::TITLE.add_modifier(Modifier::REVERSED),
            Some(_) => bold,
            None => {
                Style { fg: bold.fg.map(|ink| theme::blend(ink, theme::NIGHT, 25)), ..Style::new() }
            }
        };
        let glyph = look.character(frame.settings.ascii);
        let at = Position::new(left + (nth % width) as u16, top + (nth / width) as u16);
        put(frame, at, glyph, style);
        drawn.extend(cell.goal.map(|pos| (at, Place { map: map.id, pos })));
    }
    drawn
}
