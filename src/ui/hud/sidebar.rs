//! The side panel: the place, the meters, the weapon, and what is in view.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{hints, tiles};
use crate::behaviour;
use crate::content::{Runes, Sky, Traits, capitalise};
use crate::describe;
use crate::rules::{Scene, combat, items, shrine, weather};
use crate::ui::canvas::{Canvas, below, indent, row};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::world::Meter;

pub fn draw(session: &Session, canvas: &mut Canvas<'_>, area: Rect, hint: Option<&str>) {
    let scene = session.scene();
    let (world, me) = (scene.world, scene.world.player());
    canvas.text(area, &world.map.plan().name, theme::TITLE);
    let rest = canvas.right(row(area, 1), &format!("turn {}", world.turn.0), theme::DIM);
    let sky = capitalise(&weather::name(scene).spoken());
    match weather::forecast(scene) {
        Some((phase, turns)) => {
            let style = if phase.sky == Some(Sky::Sun) { theme::WARNING } else { theme::SPEECH };
            canvas.text(rest, &format!("{sky} for {turns}"), style)
        }
        None => canvas.text(rest, &sky, theme::DIM),
    };

    let mut area = below(area, 2);
    for (label, amount, style) in [("HP", me.hp, theme::HEALTH), ("ST", me.stamina, theme::STAMINA)]
    {
        meter(canvas, row(area, 0), label, amount, style);
        area = below(area, 1);
    }
    let rest = canvas.text(area, &world.wallet.to_string(), theme::ACCENT);
    let carried = Runes(me.pack.count(scene.content.rules.currency));
    if carried > Runes::NONE {
        canvas.text(rest, &format!(" +{} in pack", carried.0), theme::DIM);
    }

    let weapon = me.pack.wielded();
    let name =
        weapon.map_or("Fists".to_owned(), |stack| capitalise(&items::name(scene.content, stack)));
    canvas.text(row(area, 1), &name, theme::TEXT);
    canvas.text(row(area, 2), &combat::blow(scene, me).to_string(), theme::DIM);
    let mut rest = below(area, 3);
    if let Some(focus) = weapon.and_then(|stack| stack.focus) {
        canvas.text(
            rest,
            &format!("Focus +{} for {}", focus.bonus, world.turn.until(focus.ends)),
            theme::GOOD,
        );
        rest = below(rest, 1);
    }
    let rest = hint.map_or(rest, |hint| hints::draw(hint, canvas, rest));
    canvas.rule(row(rest, 0), '─');
    if session.is_debugging() {
        canvas.text(rest, &format!("@ {} ", me.pos), theme::ACCENT);
        decisions(scene, canvas, below(rest, 1));
    } else {
        in_view(scene, canvas, below(rest, 1));
    }
}

/// Where each creature on the map is, nearest first, and what it last decided.
fn decisions(scene: Scene<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let mut actors: Vec<_> =
        scene.world.map.actors.iter().filter(|actor| !actor.id.is_player()).collect();
    actors.sort_by_key(|actor| actor.pos.distance(scene.world.player().pos));
    for (nth, actor) in (0..area.height / 2).zip(actors) {
        let (glyph, style) = tiles::icon(scene, &scene.def(actor).look);
        let rest = canvas.text(row(area, 2 * nth), &format!("{glyph} "), style);
        canvas.text(rest, &format!("{}  {} HP", actor.pos, actor.hp), theme::TEXT);
        canvas.text(
            indent(row(area, 2 * nth + 1), 2),
            &behaviour::last_decision(actor, scene),
            theme::DIM,
        );
    }
}

fn meter(canvas: &mut Canvas<'_>, area: Rect, label: &str, meter: Meter, style: Style) {
    let is_low = meter.now() <= meter.max() / 4;
    let rest = canvas.text(area, &format!("{label} "), theme::TEXT);
    let figures = format!("{:>1$}", meter.to_string(), Meter::full(meter.max()).to_string().len());
    let rest = canvas.right(rest, &figures, if is_low { theme::ALARM } else { theme::TEXT });
    canvas.bar(rest, meter, theme::BAR, style);
}

/// One line of the list of what is in view.
struct Sighting {
    icon: (char, Style),
    name: String,
    style: Style,
    health: Option<Meter>,
}

fn in_view(scene: Scene<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let sightings = sightings(scene);
    let fits = if sightings.len() > area.height.into() {
        area.height.saturating_sub(1)
    } else {
        area.height
    };
    for (nth, sighting) in (0..fits).zip(&sightings) {
        let line = row(area, nth);
        canvas.put(line.x, line.y, sighting.icon.0, sighting.icon.1);
        let mut rest = indent(line, 2);
        if let Some(health) = sighting.health {
            let cells = rest.width.saturating_sub(19).clamp(4, 10);
            canvas.bar(
                indent(rest, rest.width.saturating_sub(cells)),
                health,
                ['■', '·'],
                theme::HEALTH,
            );
            rest.width = rest.width.saturating_sub(cells + 1);
        }
        canvas.text(rest, &sighting.name, sighting.style);
    }
    if fits < area.height {
        canvas.text(
            row(area, fits),
            &format!("and {} more", sightings.len() - usize::from(fits)),
            theme::DIM,
        );
    }
}

/// Creatures, then items and landmarks, each nearest first.
fn sightings(scene: Scene<'_>) -> Vec<Sighting> {
    let (world, map, me) = (scene.world, &scene.world.map, scene.world.player());
    let creatures = world.actors_in_view().into_iter().map(|actor| {
        let (def, is_deadly) = (scene.def(actor), combat::is_deadly(scene, actor, me));
        Sighting {
            icon: tiles::icon(scene, &def.look),
            name: format!("{}{}", if is_deadly { "!" } else { "" }, def.name),
            style: if is_deadly { theme::ALARM } else { theme::TEXT },
            health: actor.is_hostile().then_some(actor.hp),
        }
    });
    let mut sightings: Vec<Sighting> = creatures.collect();

    let tiles = describe::notable_tiles(scene);
    let thing = |look, name| Sighting {
        icon: tiles::icon(scene, look),
        name,
        style: theme::TEXT,
        health: None,
    };
    for pos in tiles {
        for stack in map.items_at(pos).iter().map(|lying| &lying.stack) {
            let name = if stack.count == 1 {
                items::name(scene.content, stack)
            } else {
                items::some(scene.content, stack)
            };
            sightings.push(thing(&scene.content.items[stack.item].look, name));
        }
        if let Some(ground) = scene.ground(pos).filter(|_| describe::is_landmark(scene, pos)) {
            let state = match map.traits(pos) {
                traits if traits.any(Traits::LOCKED) => " (locked)",
                traits if traits.any(Traits::SHRINE) && shrine::is_lit(scene) => " (lit)",
                traits if traits.any(Traits::SHRINE) => " (cold)",
                traits if traits.any(Traits::GATE) => " (open)",
                _ => "",
            };
            sightings.push(thing(&ground.look, format!("{}{state}", ground.name)));
        }
    }
    sightings
}
