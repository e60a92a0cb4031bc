//! The battle screen, which stands in for the map while there is a battle.

mod cards;
mod commands;

use cards::Cast;
use commands::Commands;
use ratatui::layout::{Margin, Position, Rect};

use super::map;
use super::overlay::{Open, UiAction};
use crate::engine::action::{Aim, CommandKind};
use crate::engine::game::obvious_target;
use crate::engine::rules::View;
use crate::engine::rules::combat::battle;
use crate::engine::world::{Actor, ActorId};
use crate::grid::Direction;
use crate::text::fight::{battle as words, danger};
use crate::ui::canvas::Canvas;
use crate::ui::keys::{Gesture, Intent, Key, KeyCode};
use crate::ui::session::Session;
use crate::ui::widgets::portrait;
use crate::ui::{canvas, theme};

/// From this height on, each of the party has a portrait.
const ROOMY: u16 = 36;
const COMMAND_ROWS: u16 = 7;

pub struct Battle {
    /// Which of the session's battles it shows.
    pub serial: u64,
    cast: Cast,
    /// Until the player picks one, the foe that is soonest felled.
    target: Option<ActorId>,
    commands: Commands,
}

pub enum Outcome {
    Stay,
    Do(UiAction),
    /// The player has seen the rewards.
    Leave,
}

/// Where the parts of the screen go.
struct Layout {
    foes: Rect,
    banner: Rect,
    party: Rect,
    /// For the face of whoever acts, where the party's are not shown.
    face: Option<Rect>,
    commands: Rect,
    odds: Rect,
    log: Rect,
}

impl Layout {
    fn of(whole: Rect) -> Self {
        let margin = whole.width.saturating_sub(160) / 2 + 1;
        let inner = whole.inner(Margin::new(margin, 1));
        let rows = |area: Rect, height| (Rect { height, ..area }, canvas::below(area, height));
        let columns = |area: Rect, width| (Rect { width, ..area }, canvas::indent(area, width + 2));
        if whole.height < ROOMY {
            let (foes, rest) =
                rows(inner, 9 + if whole.height >= 30 { portrait::HEIGHT } else { 0 });
            let (banner, rest) = rows(rest, 1);
            let (middle, rest) = rows(rest, COMMAND_ROWS);
            let (face, middle) = columns(middle, portrait::WIDTH);
            let (commands, party) = columns(middle, 26 + (inner.width - 78) / 2);
            let (odds, log) = rows(rest, 1);
            return Self { foes, banner, party, face: Some(face), commands, odds, log };
        }
        let (foes, rest) = rows(inner, (inner.height - 21).clamp(15, 23));
        let (banner, rest) = rows(rest, 1);
        let (party, rest) = rows(rest, 10);
        let (odds, rest) = rows(rest, 1);
        let (commands, log) = columns(rest, (inner.width / 3).clamp(26, 40));
        Self { foes, banner, party, face: None, commands, odds, log }
    }
}

impl Battle {
    pub fn new(session: &Session) -> Self {
        let serial = session.sinks.spoils.battles;
        let mut screen =
            Self { serial, cast: Cast::default(), target: None, commands: Commands::default() };
        screen.follow(session);
        screen
    }

    /// To be called after each order.
    pub fn follow(&mut self, session: &Session) {
        self.cast.follow(session.view());
    }

    fn target<'a>(&self, view: View<'a>) -> Option<&'a Actor> {
        battle::foes(view.world).find(|foe| Some(foe.id) == self.target).or(obvious_target(view))
    }

    pub fn draw(&mut self, session: &Session, canvas: &mut Canvas<'_, '_>, hint: Option<&str>) {
        let view = session.view();
        let whole = canvas.area();
        let layout = Layout::of(whole);
        let target = self.target(view);
        cards::backdrop(view, canvas, Rect { x: 0, width: whole.width, ..layout.foes });
        self.cast.draw_foes(session, canvas, layout.foes, target.map(|it| it.id));
        match layout.face {
            Some(face) => self.cast.draw_roster(session, canvas, face, layout.party),
            None => self.cast.draw_party(session, canvas, layout.party),
        }
        turn_order(view, canvas, canvas::row(whole, 0));
        banner(session, canvas, Rect { x: 0, width: whole.width, ..layout.banner }, hint);
        canvas.rule(Rect { x: 0, width: whole.width, ..layout.odds }, '─');
        let log = session.sinks.log.rows(layout.log.width, layout.log.height.into(), true);
        for (nth, row) in (0..).zip(log) {
            canvas.spans(canvas::row(layout.log, nth), &row);
        }
        match target {
            Some(foe) => self.commands.draw(session, foe, canvas, layout.commands, layout.odds),
            None => rewards(session, canvas, layout.foes),
        }
        let keys = canvas.settings.clone();
        let named = |intent| keys.keys.name(intent);
        let messages = named(Intent::Messages);
        let help = named(Intent::Help);
        let fight = named(Intent::Fight);
        let going = [("↑↓ Enter", "choose"), ("←→", "target"), (&*fight, "fight on")];
        let first = if target.is_some() { &going[..] } else { &[("Enter", "go on")][..] };
        let back = if self.commands.is_at_top() { "menu" } else { "back" };
        let rest = [(&*messages, "messages"), (&*help, "help"), ("Esc", back)];
        let rest = if target.is_some() { &rest[..] } else { &rest[..1] };
        canvas.key_line(first.iter().chain(rest).copied());
    }

    pub fn press(&mut self, key: Key, session: &Session) -> Outcome {
        let view = session.view();
        let is_at_top = self.commands.is_at_top();
        let Some(foe) = self.target(view) else {
            return match (key.code, key.intent) {
                (KeyCode::Enter | KeyCode::Esc | KeyCode::Char(' '), _) => Outcome::Leave,
                (_, Some(Intent::Messages)) => Outcome::Do(UiAction::Open(Open::Messages)),
                _ if key.click().is_some() => Outcome::Leave,
                _ => Outcome::Stay,
            };
        };
        if let Some(id) = key.click().and_then(|at| self.cast.foe_at(view, at)) {
            let is_meant = id == foe.id || key.gesture() == Some(Gesture::RightClick);
            self.target = Some(id);
            let blow = UiAction::CommandKind(CommandKind::Attack(Aim::At(view.actor(id).pos)));
            return if is_meant && is_at_top { Outcome::Do(blow) } else { Outcome::Stay };
        }
        let foes: Vec<ActorId> = battle::foes(view.world).map(|it| it.id).collect();
        let turned = |steps: usize| {
            let nth = foes.iter().position(|&id| id == foe.id).unwrap_or(0);
            Some(foes[(nth + steps) % foes.len()])
        };
        match (key.code, key.way(), key.intent) {
            (KeyCode::Tab, ..) | (_, Some(Direction::East), _) => self.target = turned(1),
            (KeyCode::BackTab, ..) | (_, Some(Direction::West), _) => {
                self.target = turned(foes.len() - 1)
            }
            (KeyCode::Esc, ..) if is_at_top => return Outcome::Do(UiAction::Open(Open::Menu)),
            (
                ..,
                Some(
                    intent @ (Intent::Messages | Intent::Help | Intent::Console | Intent::Bestiary),
                ),
            ) if is_at_top && !Commands::is_shortcut(key) => {
                return Outcome::Do(UiAction::Intent(intent));
            }
            _ => return self.commands.press(key, session, foe).map_or(Outcome::Stay, Outcome::Do),
        }
        Outcome::Stay
    }
}

fn turn_order(view: View<'_>, canvas: &mut Canvas<'_, '_>, area: Rect) {
    canvas.clear(area, theme::PANEL);
    let place = format!("{} ", view.world.map.plan().name);
    let mut rest = canvas.right(canvas::indent(area, 1), &place, theme::DIM);
    for (nth, fighter) in view.arena().turn_order(view.content).take(16).enumerate() {
        let name = words::name(view, fighter);
        let lead = if nth == 0 { "Turns: " } else { " > " };
        if canvas::width(&name) + canvas::width(lead) >= rest.width {
            break;
        }
        let style = match (nth, fighter.is_hostile()) {
            (0, _) => theme::TITLE,
            (_, true) if fighter.wind_up.is_some() => theme::ALARM,
            (_, true) => theme::WARNING,
            (_, false) => theme::TEXT,
        };
        rest = canvas.text(rest, lead, theme::DIM);
        rest = canvas.text(rest, &name, style);
    }
}

/// The line between the two sides, which carries a warning or a hint.
fn banner(session: &Session, canvas: &mut Canvas<'_, '_>, area: Rect, hint: Option<&str>) {
    let view = session.view();
    let waiting = &session.outlook().waiting;
    let threat = match (words::threat(view), danger::brief(waiting)) {
        (Some(blow), Some(danger)) => Some(format!("Wait: {danger}. {blow}")),
        (blow, _) => blow.or_else(|| danger::of_waiting(view, waiting)),
    };
    let threat = threat.map(|text| (text, theme::BRIGHT, theme::DANGER));
    let hint = hint.map(|text| map::with_keys(text, &canvas.settings.keys));
    let hint = hint.map(|text| (format!("Hint: {text}"), theme::HINT, theme::HINT_CARD));
    let Some((text, style, paper)) = threat.or(hint) else { return canvas.rule(area, '─') };
    canvas.clear(area, paper);
    canvas.centred(area, &text, style);
}

fn rewards(session: &Session, canvas: &mut Canvas<'_, '_>, within: Rect) {
    const WIDTH: u16 = 48;
    let mut lines = session.sinks.spoils.lines(session.view());
    lines.extend(lines.is_empty().then(|| "The field is yours.".to_owned()));
    let height: usize = lines.iter().map(|line| canvas::wrap(line, WIDTH).len()).sum();
    let height = height.min(99) as u16;
    let within = canvas::below(within, within.height.saturating_sub(height + 2));
    let inner = canvas.panel(within, (WIDTH, height), "Victory", "Enter go on");
    lines.iter().fold(inner, |rest, line| canvas.paragraph(rest, line, theme::GOOD));
    canvas.cursor = Position::new(inner.x - 1, inner.y);
}
