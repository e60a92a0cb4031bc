//! The side panel: the place, the meters, the weapon, and what is in view.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{hints, meters};
use crate::content::{Look, Sky, TileFlags, capitalise};
use crate::engine::behaviour;
use crate::engine::rules::combat::awareness::Awareness;
use crate::engine::rules::ground::{light, shrine, travel, weather};
use crate::engine::rules::run::{Score, dawn};
use crate::engine::rules::story::timers;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, Meter, OfferState, Run};
use crate::text;
use crate::text::character::rewards;
use crate::text::fight::danger;
use crate::text::items;
use crate::ui::screens::menus::listing::{fitted_name, item_row};
use crate::ui::session::Session;
use crate::ui::widgets::{
    MeterBar, below, draw_line, draw_lines, draw_paragraph, draw_rule, indent, legend_key, row,
    shortened, spread, width, wrap,
};
use crate::ui::{Frame, theme, widgets};

/// The columns that a glyph takes before a name.
const KEY_WIDTH: u16 = 3;
/// The columns of the shortest health bar, with the gap before it.
const SHORTEST_BAR: u16 = 3;
/// More would push the meters off a small screen.
const MOST_TIMERS: usize = 3;

/// The foes in view get their rows before the reminder and the hint do. Returns whether there was
/// room for the hint.
pub fn draw(frame: &mut Frame, session: &Session, area: Rect, hint: Option<&str>) -> bool {
    let view = session.view();
    let me = view.world.player();
    let turn = Span::styled(format!("turn {}", view.world.turn.0), theme::DIM);
    let mut rest = draw_line(frame, area, Span::styled(&*view.world.map.plan().name, theme::TITLE));
    if view.world.run.is_some() {
        let level = Span::styled(capitalise(&text::run::level_of_all(view)), theme::TEXT);
        rest = draw_line(frame, rest, level);
    }
    let outlook = dawn::turns_left(view).map_or_else(|| sky(view), clock);
    rest = draw_line(frame, rest, spread(outlook, turn, area.width));
    if let Some(change) = text::weather::next_change(view) {
        rest = draw_line(frame, rest, Span::styled(change, theme::DIM));
    }
    for (label, turns) in timers::shown(view).take(MOST_TIMERS) {
        let style = if turns <= 5 { theme::ALARM } else { theme::WARNING };
        let turns = turns.to_string();
        let label = shortened(label, area.width.saturating_sub(width(&turns) + 1));
        let line = spread(Span::styled(label, style), Span::styled(turns, style), area.width);
        rest = draw_line(frame, rest, line);
    }
    rest = meters::draw(view, frame, rest);
    if let Some(danger) = danger::brief(&session.outlook().waiting) {
        rest = draw_line(frame, rest, Span::styled(format!("Wait: {danger}"), theme::ALARM));
    }
    let score = Score::of(view).map(|score| format!("score {}", score.total()));
    let score = Span::styled(score.unwrap_or_default(), theme::DIM);
    rest = draw_line(frame, rest, spread(money(view, area.width), score, area.width));
    rest = draw_lines(frame, rest, weapon(view, area.width));
    rest = meters::conditions(view, frame, rest, me);

    let sightings = sightings(session, rest.width);
    let foe_rows = foe_rows(&sightings);
    let columns = henchman_columns(view, rest.height, foe_rows);
    let party_rows = (view.world.party.members.len() as u16).div_ceil(columns);
    let spare_rows = |rest: Rect| rest.height.saturating_sub(party_rows + foe_rows);
    if let Some(reminder) = rewards::reminder(view) {
        let key = if rewards::waiting(view) > 0 { " {character}" } else { "" };
        let reminder = hints::with_keys(&format!("{reminder}{key}"), &frame.settings.keys);
        if wrap(&reminder, rest.width).len() <= spare_rows(rest).into() {
            rest = draw_paragraph(frame, rest, &reminder, theme::STORY);
        }
    }
    let hint = hint.filter(|text| hints::height(text, rest.width) <= spare_rows(rest));
    if let Some(hint) = hint {
        rest = hints::draw(frame, rest, hint);
    }
    rest = draw_henchmen(frame, view, rest, columns);
    draw_rule(frame, row(rest, 0));
    if session.is_debugging() {
        rest = draw_line(frame, rest, Span::styled(format!("@ {} ", me.pos), theme::ACCENT));
        draw_decisions(frame, view, rest);
    } else {
        draw_sightings(frame, view, &sightings, rest);
    }
    hint.is_some()
}

/// The rows that the foes need, with the rule above each group.
fn foe_rows(sightings: &[Sighting<'_>]) -> u16 {
    let foes = Vec::from_iter(sightings.iter().filter_map(|it| it.awareness));
    let groups = foes.chunk_by(|one, next| one == next).count();
    (foes.len() + groups).min(999) as u16
}

/// Henchmen stand two to a row where rows are short.
fn henchman_columns(view: View<'_>, rows: u16, foe_rows: u16) -> u16 {
    let count = view.world.party.members.len() as u16;
    let is_crowded = count > 2 && rows < 14 || count > 1 && count + foe_rows > rows;
    if is_crowded { 2 } else { 1 }
}

/// A run's turns until dawn. The marks say what the colours do.
fn clock(turns_left: u32) -> Span<'static> {
    match turns_left {
        0 => Span::styled("DAWN IS HERE", theme::ALARM.reversed()),
        1..=60 => Span::styled(format!("Dawn in {turns_left}!!"), theme::ALARM),
        61..=150 => Span::styled(format!("Dawn in {turns_left}!"), theme::WARNING),
        _ => Span::styled(format!("Dawn in {turns_left}"), theme::SPEECH),
    }
}

/// What a run's shrine has left to give.
fn shrine_state(run: &Run) -> &'static str {
    match (run.offer == OfferState::Taken, run.has_rested) {
        (false, false) => " (offer, rest)",
        (false, true) => " (offer)",
        (true, false) => " (rest)",
        (true, true) => " (spent)",
    }
}

/// The weather, or how dark it is.
fn sky(view: View<'_>) -> Span<'static> {
    let setting = &view.world.map.plan().setting;
    let name = capitalise(&weather::name(view).spoken());
    match weather::phase(view) {
        Some(phase) => {
            let style = if phase.sky == Some(Sky::Sun) { theme::WARNING } else { theme::SPEECH };
            Span::styled(name, style)
        }
        None if setting.dark => Span::styled(darkness(view), theme::WARNING),
        None if setting.indoors => Span::default(),
        None => Span::styled(name, theme::DIM),
    }
}

/// The wallet, and the runes in the pack in the longest wording that fits.
fn money(view: View<'_>, room: u16) -> Line<'static> {
    let wallet = view.world.wallet.to_string();
    let room = room.saturating_sub(width(&wallet));
    let mut line = Line::from(Span::styled(wallet, theme::ACCENT));
    let carried = view.world.player().pack.count(view.content.rules.currency);
    if carried > 0 {
        let wordings = [" in pack", " held", ""].map(|place| format!(" +{carried}{place}"));
        let fitting = wordings.iter().find(|it| width(it) <= room).unwrap_or(&wordings[2]);
        line.push_span(Span::styled(fitting.clone(), theme::DIM));
    } else if let Some(bonus) = items::stake_bonus(view).filter(|it| width(it) < room) {
        line.push_span(Span::styled(format!(" {bonus}"), theme::GOOD));
    }
    line
}

fn weapon(view: View<'_>, room: u16) -> Vec<Span<'static>> {
    let me = view.world.player();
    let weapon = me.pack.wielded();
    let name = weapon.map_or("Fists".to_owned(), |stack| {
        capitalise(&fitted_name(view.content, &items::name(view.content, stack), room))
    });
    let mut lines = vec![
        Span::styled(name, theme::TEXT),
        Span::styled(combat::blow(view, me).to_string(), theme::DIM),
    ];
    if let Some(focus) = weapon.and_then(|stack| stack.focus) {
        let turns = view.world.turn.until(focus.ends);
        let left = if turns == 1 { "1 turn".to_owned() } else { format!("{turns} turns") };
        lines.push(Span::styled(format!("Focus +{}, {left}", focus.bonus), theme::GOOD));
    }
    lines
}

fn darkness(view: View<'_>) -> &'static str {
    match (light::lantern(view.content, view.world.player()), view.world.beam) {
        (None, _) => "Pitch dark",
        (Some(_), None) => "Lamplight",
        (Some(_), Some(_)) => "Lamp raised",
    }
}

/// Where each creature on the map is, nearest first, and what it last decided.
fn draw_decisions(frame: &mut Frame, view: View<'_>, area: Rect) {
    let mut actors: Vec<_> =
        view.world.map.actors.iter().filter(|actor| !actor.id.is_player()).collect();
    actors.sort_by_key(|actor| actor.pos.distance(view.world.player().pos));
    for (nth, actor) in (0..area.height / 2).zip(actors) {
        let (glyph, style) = theme::icon(view, &view.def(actor).look);
        let icon = Span::styled(format!("{glyph} "), style);
        let state = Span::styled(format!("{}  {} HP", actor.pos, actor.hp), theme::TEXT);
        let decision = Span::styled(behaviour::last_decision(actor, view), theme::DIM);
        let rest = draw_line(frame, below(area, 2 * nth), vec![icon, state]);
        draw_line(frame, indent(rest, 2), decision);
    }
}

/// Returns the rows below.
fn draw_henchmen(frame: &mut Frame, view: View<'_>, area: Rect, columns: u16) -> Rect {
    let count = view.world.party.members.len().min(99) as u16;
    let width = (area.width + 1) / columns - 1;
    for (nth, member) in (0..count).zip(view.world.henchmen()) {
        let place = Rect { width, ..indent(row(area, nth / columns), nth % columns * (width + 1)) };
        let ailment = text::conditions(view, member).into_iter().find(|it| it.is_bad);
        let (mark, state, style) = match ailment {
            _ if member.hp.is_empty() => ("×", ", fallen".to_owned(), theme::DIM),
            Some(ailment) => ("*", format!(", {}", ailment.name), theme::WARNING),
            None => ("", String::new(), theme::TEXT),
        };
        let def = view.def(member);
        let health = Some((member.hp, theme::STAMINA));
        // A mark stands for the word where that would leave no room for the bar.
        let mut name = format!("{}{state}", def.name);
        if columns > 1 || KEY_WIDTH + widgets::width(&name) + SHORTEST_BAR > width {
            name = format!("{mark}{}", def.name);
        }
        let look = Some(&def.look).filter(|_| columns == 1);
        Sighting { look, name, style, health, awareness: None }.draw(frame, view, place);
    }
    below(area, count.div_ceil(columns))
}

/// One line of the list of what is in view.
struct Sighting<'a> {
    look: Option<&'a Look>,
    name: String,
    style: Style,
    health: Option<(Meter, Style)>,
    /// Of a foe.
    awareness: Option<Awareness>,
}

impl Sighting<'_> {
    fn draw(&self, frame: &mut Frame, view: View<'_>, area: Rect) {
        let is_ascii = frame.settings.ascii;
        let key = self.look.map(|it| legend_key(it.character(is_ascii), theme::icon(view, it).1));
        let line = key.unwrap_or_default() + Span::styled(&self.name, self.style);
        // A long name takes its room from the bar. One pip would tell nothing.
        let spare = area.width.saturating_sub(line.width() as u16 + 1);
        let cells = area.width.saturating_sub(22).clamp(4, 10).min(spare);
        draw_line(frame, area, line);
        if let Some((health, style)) = self.health.filter(|_| cells > 1) {
            // An item may have the same symbol as a pip, and would lend it its ASCII glyph.
            let pip = if is_ascii { "#" } else { "■" };
            let bar = MeterBar { symbols: [pip, "·"], ..MeterBar::new(health, style) };
            frame.render_widget(bar, indent(area, area.width - cells));
        }
    }
}

/// Foes of one awareness stand under a rule that names it. `area` begins with the first rule.
fn draw_sightings(frame: &mut Frame, view: View<'_>, sightings: &[Sighting<'_>], area: Rect) {
    let mut rest = below(area, 1);
    let mut group = sightings.first().and_then(|it| it.awareness);
    draw_heading(frame, row(area, 0), group);
    for (nth, sighting) in sightings.iter().enumerate() {
        let left = sightings.len() - nth;
        // The rule that only parts the foes from the rest is left out if rows are short.
        let has_rule = sighting.awareness != group
            && (sighting.awareness.is_some() || left < rest.height.into());
        let foes_left = sightings[nth..].iter().filter(|it| it.awareness.is_some()).count();
        // A foe gives up its row only to the count of more foes.
        let is_followed = if foes_left > 0 { foes_left > 1 } else { left > 1 };
        if rest.height < 1 + u16::from(has_rule) + u16::from(is_followed) {
            let text = match (nth, foes_left) {
                (0, 0) => format!("{left} in view"),
                (0, _) => format!("{foes_left} foes in view"),
                (_, 0) => format!("and {left} other things"),
                (_, 1) => "and 1 more foe".to_owned(),
                _ => format!("and {foes_left} more foes"),
            };
            draw_line(frame, rest, Span::styled(text, theme::DIM));
            return;
        }
        group = sighting.awareness;
        if has_rule {
            draw_heading(frame, row(rest, 0), group);
            rest = below(rest, 1);
        }
        sighting.draw(frame, view, row(rest, 0));
        rest = below(rest, 1);
    }
}

fn draw_heading(frame: &mut Frame, area: Rect, awareness: Option<Awareness>) {
    draw_rule(frame, area);
    let Some(awareness) = awareness else { return };
    let style = match awareness {
        Awareness::Hunting => theme::WARNING,
        Awareness::Unaware => theme::DIM,
        Awareness::Asleep => theme::SPEECH,
    };
    draw_line(frame, indent(area, 1), Span::styled(format!(" {} ", awareness.name()), style));
}

/// Enemies, the most alert first, then other creatures, then items and landmarks, each nearest first.
fn sightings(session: &Session, room: u16) -> Vec<Sighting<'_>> {
    let view = session.view();
    let world = view.world;
    let map = &world.map;
    let me = world.player();
    let mut others = world.actors_in_view();
    others.retain(|other| other.side != me.side);
    let awareness = |actor: &Actor| actor.is_hostile().then(|| Awareness::of(view, actor));
    others.sort_by_key(|other| std::cmp::Reverse(awareness(other)));
    let creatures = others.into_iter().map(|actor| {
        let def = view.def(actor);
        let is_deadly =
            combat::is_deadly(view, actor, me) || session.outlook().waiting.could_die_by(actor.id);
        let (mark, style) = match actor.wind_up {
            _ if is_deadly => ("!", theme::ALARM),
            Some(_) => ("↑", theme::WARNING),
            None => ("", theme::TEXT),
        };
        Sighting {
            look: Some(&def.look),
            name: format!("{mark}{}", def.name),
            style,
            health: actor.is_hostile().then_some((actor.hp, theme::HEALTH)),
            awareness: awareness(actor),
        }
    });
    let mut sightings: Vec<Sighting<'_>> = creatures.collect();

    let tiles = text::notable_tiles(view);
    let thing = |look, name| Sighting {
        look: Some(look),
        name,
        style: theme::TEXT,
        health: None,
        awareness: None,
    };
    for pos in tiles {
        for stack in map.items_at(pos).iter().map(|item| &item.stack) {
            let label = item_row(view, stack).label;
            let name = fitted_name(view.content, &label, room.saturating_sub(KEY_WIDTH));
            sightings.push(thing(view.content.items[stack.item].look_of(stack.count), name));
        }
        if let Some(ground) = view.ground(pos).filter(|_| text::is_landmark(view, pos)) {
            let state = match map.tile_flags(pos) {
                flags if flags.intersects(TileFlags::LOCKED) => " (locked)",
                flags
                    if flags.intersects(TileFlags::SHRINE)
                        && let Some(run) = &world.run =>
                {
                    shrine_state(run)
                }
                flags if flags.intersects(TileFlags::SHRINE) && shrine::is_lit(view) => " (lit)",
                flags if flags.intersects(TileFlags::SHRINE) => " (cold)",
                flags if flags.intersects(TileFlags::GATE) && travel::is_barred(view, map, pos) => {
                    " (shut)"
                }
                flags if flags.intersects(TileFlags::GATE) => " (open)",
                _ => "",
            };
            let name_room = room.saturating_sub(KEY_WIDTH + width(state));
            let name = shortened(&ground.name, name_room) + state;
            if !state.is_empty() || sightings.iter().all(|it| it.name != name) {
                sightings.push(thing(&ground.look, name));
            }
        }
    }
    sightings
}
