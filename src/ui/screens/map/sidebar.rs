//! The side panel: the place, the meters, the weapon, and what is in view.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{hints, meters};
use crate::content::{Runes, Sky, TileFlags, capitalise};
use crate::engine::behaviour;
use crate::engine::rules::ground::{light, shrine, travel, weather};
use crate::engine::rules::{View, combat};
use crate::engine::world::Meter;
use crate::text;
use crate::text::fight::danger;
use crate::text::items;
use crate::ui::canvas::{Canvas, below, indent, row};
use crate::ui::session::Session;
use crate::ui::{canvas, theme};

pub fn draw(session: &Session, canvas: &mut Canvas<'_, '_>, area: Rect, hint: Option<&str>) {
    let view = session.view();
    let world = view.world;
    let me = view.world.player();
    canvas.text(area, &world.map.plan().name, theme::TITLE);
    let rest = canvas.right(row(area, 1), &format!("turn {}", world.turn.0), theme::DIM);
    let sky = capitalise(&weather::name(view).spoken());
    match weather::forecast(view) {
        Some((phase, turns)) => {
            let style = if phase.sky == Some(Sky::Sun) { theme::WARNING } else { theme::SPEECH };
            let left = turns.map(|turns| format!(" for {turns}")).unwrap_or_default();
            canvas.text(rest, &(sky + &left), style)
        }
        None if world.map.plan().setting.dark => canvas.text(rest, gloom(view), theme::WARNING),
        None if world.map.plan().setting.indoors => rest,
        None => canvas.text(rest, &sky, theme::DIM),
    };

    let area = meters::draw(view, canvas.frame, below(area, 2), false);
    let area = danger_line(session, canvas, area);
    let rest = canvas.text(area, &world.wallet.to_string(), theme::ACCENT);
    let carried = Runes(me.pack.count(view.content.rules.currency));
    if carried > Runes::NONE {
        let wordings = [" in pack", " held", ""].map(|place| format!(" +{}{place}", carried.0));
        let fitting = wordings.iter().find(|it| canvas::width(it) <= rest.width);
        canvas.text(rest, fitting.unwrap_or(&wordings[2]), theme::DIM);
    }

    let weapon = me.pack.wielded();
    let name =
        weapon.map_or("Fists".to_owned(), |stack| capitalise(&items::name(view.content, stack)));
    canvas.text(row(area, 1), &name, theme::TEXT);
    canvas.text(row(area, 2), &combat::blow(view, me).to_string(), theme::DIM);
    let mut rest = below(area, 3);
    if let Some(focus) = weapon.and_then(|stack| stack.focus) {
        canvas.text(
            rest,
            &format!("Focus +{} for {}", focus.bonus, world.turn.until(focus.ends)),
            theme::GOOD,
        );
        rest = below(rest, 1);
    }
    rest = meters::conditions(view, canvas.frame, rest, me);
    rest = hint.map_or(rest, |hint| hints::draw(hint, canvas, rest));
    if meters::knows_the_realm(view) && !me.stamina.is_full() {
        rest = canvas.paragraph(rest, &format!("Stamina {}", me.stamina), theme::STAMINA);
    }
    if let Some(notice) = meters::waiting(view) {
        rest = canvas.paragraph(rest, notice, theme::STORY);
    }
    let rest = henchmen(view, canvas, rest);
    canvas.rule(row(rest, 0), '─');
    if session.is_debugging() {
        canvas.text(rest, &format!("@ {} ", me.pos), theme::ACCENT);
        decisions(view, canvas, below(rest, 1));
    } else {
        in_view(session, canvas, below(rest, 1));
    }
}

/// Returns the rows below.
fn danger_line(session: &Session, canvas: &mut Canvas<'_, '_>, area: Rect) -> Rect {
    let Some(danger) = danger::brief(&session.outlook().waiting) else { return area };
    canvas.text(area, &format!("Wait: {danger}"), theme::ALARM);
    below(area, 1)
}

fn gloom(view: View<'_>) -> &'static str {
    match (light::lantern(view.content, view.world.player()), view.world.beam) {
        (None, _) => "Pitch dark",
        (Some(_), None) => "Lamplight",
        (Some(_), Some(_)) => "Lamp raised",
    }
}

/// Where each creature on the map is, nearest first, and what it last decided.
fn decisions(view: View<'_>, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let mut actors: Vec<_> =
        view.world.map.actors.iter().filter(|actor| !actor.id.is_player()).collect();
    actors.sort_by_key(|actor| actor.pos.distance(view.world.player().pos));
    for (nth, actor) in (0..area.height / 2).zip(actors) {
        let (glyph, style) = theme::icon(view, &view.def(actor).look);
        let rest = canvas.text(row(area, 2 * nth), &format!("{glyph} "), style);
        canvas.text(rest, &format!("{}  {} HP", actor.pos, actor.hp), theme::TEXT);
        canvas.text(
            indent(row(area, 2 * nth + 1), 2),
            &behaviour::last_decision(actor, view),
            theme::DIM,
        );
    }
}

/// One to a row, or two where rows are short. Returns the rows below.
fn henchmen(view: View<'_>, canvas: &mut Canvas<'_, '_>, area: Rect) -> Rect {
    let count = view.world.party.members.len().min(99) as u16;
    let columns = if count > 2 && area.height < 14 { 2 } else { 1 };
    let width = (area.width + 1) / columns - 1;
    for (nth, member) in (0..count).zip(view.world.henchmen()) {
        let place = Rect { width, ..indent(row(area, nth / columns), nth % columns * (width + 1)) };
        let is_ailing = text::conditions(view, member).iter().any(|it| it.is_bad);
        let (mark, style) = match member.hp {
            hp if hp.is_empty() => ("×", theme::DIM),
            _ if is_ailing => ("*", theme::WARNING),
            _ => ("", theme::TEXT),
        };
        let def = view.def(member);
        let health = Some((member.hp, theme::STAMINA));
        let name = format!("{mark}{}", def.name);
        Sighting { icon: theme::icon(view, &def.look), name, style, health }.draw(canvas, place);
    }
    below(area, count.div_ceil(columns))
}

/// One line of the list of what is in view.
struct Sighting {
    icon: (char, Style),
    name: String,
    style: Style,
    health: Option<(Meter, Style)>,
}

impl Sighting {
    fn draw(&self, canvas: &mut Canvas<'_, '_>, line: Rect) {
        let mut rest = canvas.text(line, &self.icon.0.to_string(), self.icon.1);
        rest = indent(rest, 1);
        if let Some((health, style)) = self.health.filter(|_| !rest.is_empty()) {
            let cells = rest.width.saturating_sub(19).clamp(4, 10);
            canvas.bar(indent(rest, rest.width.saturating_sub(cells)), health, ["■", "·"], style);
            rest.width = rest.width.saturating_sub(cells + 1);
        }
        canvas.text(rest, &self.name, self.style);
    }
}

fn in_view(session: &Session, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let sightings = sightings(session);
    let fits = if sightings.len() > area.height.into() {
        area.height.saturating_sub(1)
    } else {
        area.height
    };
    for (nth, sighting) in (0..fits).zip(&sightings) {
        sighting.draw(canvas, row(area, nth));
    }
    if fits < area.height {
        let left = sightings.len() - usize::from(fits);
        let text = if fits == 0 { format!("{left} in view") } else { format!("and {left} more") };
        canvas.text(row(area, fits), &text, theme::DIM);
    }
}

/// Enemies, other creatures, then items and landmarks, each nearest first.
fn sightings(session: &Session) -> Vec<Sighting> {
    let view = session.view();
    let world = view.world;
    let map = &view.world.map;
    let me = view.world.player();
    let mut others = world.actors_in_view();
    others.retain(|other| other.side != me.side);
    others.sort_by_key(|other| !other.is_hostile());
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
            icon: theme::icon(view, &def.look),
            name: format!("{mark}{}", def.name),
            style,
            health: actor.is_hostile().then_some((actor.hp, theme::HEALTH)),
        }
    });
    let mut sightings: Vec<Sighting> = creatures.collect();

    let tiles = text::notable_tiles(view);
    let thing = |look, name| Sighting {
        icon: theme::icon(view, look),
        name,
        style: theme::TEXT,
        health: None,
    };
    for pos in tiles {
        for stack in map.items_at(pos).iter().map(|lying| &lying.stack) {
            let name = if stack.count == 1 {
                items::name(view.content, stack)
            } else {
                items::some(view.content, stack)
            };
            sightings.push(thing(view.content.items[stack.item].look_of(stack.count), name));
        }
        if let Some(ground) = view.ground(pos).filter(|_| text::is_landmark(view, pos)) {
            let state = match map.tile_flags(pos) {
                tile_flags if tile_flags.intersects(TileFlags::LOCKED) => " (locked)",
                tile_flags if tile_flags.intersects(TileFlags::SHRINE) && shrine::is_lit(view) => {
                    " (lit)"
                }
                tile_flags if tile_flags.intersects(TileFlags::SHRINE) => " (cold)",
                tile_flags
                    if tile_flags.intersects(TileFlags::GATE)
                        && travel::is_barred(view, map, pos) =>
                {
                    " (shut)"
                }
                tile_flags if tile_flags.intersects(TileFlags::GATE) => " (open)",
                _ => "",
            };
            let name = format!("{}{state}", ground.name);
            if !state.is_empty() || sightings.iter().all(|it| it.name != name) {
                sightings.push(thing(&ground.look, name));
            }
        }
    }
    sightings
}
