//! The battle screen, which stands in for the map while there is a battle.

mod cards;
mod commands;
mod ranks;

use cards::Fighters;
use commands::{Commands, Target};
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::text::{Line, Span};

use super::map;
use super::overlay::UiAction;
use crate::engine::action::{Aim, Command};
use crate::engine::game::obvious_target;
use crate::engine::rules::View;
use crate::engine::rules::combat::{self, battle};
use crate::engine::world::{Actor, ActorId, Rank};
use crate::grid::Direction;
use crate::text::fight::{battle as words, danger};
use crate::ui::keys::{Intent, Key, KeyCode};
use crate::ui::screens::overlay::Reply;
use crate::ui::session::Session;
use crate::ui::widgets::{
    Panel, below, draw_centred, draw_key_line, draw_line, draw_lines, draw_rule, fill, portrait,
    row, spread, width, wrapped,
};
use crate::ui::{Frame, theme};

/// From this height on, each of the party has a portrait.
const TALL_SCREEN: u16 = 36;
const COMMAND_ROWS: u16 = 7;

pub struct Battle {
    /// Which of the session's battles it shows.
    pub serial: u64,
    fighters: Fighters,
    /// Until the player picks one, the foe that can be beaten soonest.
    target: Option<ActorId>,
    /// `World::moves` when the screen last followed the game.
    moves: u64,
    commands: Commands,
}

/// Where the parts of the screen go.
struct Areas {
    foes: Rect,
    banner: Rect,
    party: Rect,
    /// For the face of whoever acts, where the party's are not shown.
    face: Option<Rect>,
    commands: Rect,
    odds: Rect,
    log: Rect,
}

impl Areas {
    fn of(whole: Rect) -> Self {
        use Constraint::{Fill, Length};
        let margin = whole.width.saturating_sub(160) / 2 + 1;
        let inner = whole.inner(Margin::new(margin, 1));
        let rows = |foes, party| {
            inner.layout(&Layout::vertical([
                Length(foes),
                Length(1),
                Length(party),
                Length(1),
                Fill(1),
            ]))
        };
        if whole.height < TALL_SCREEN {
            let foes_height = match whole.height {
                ..26 => 10,
                26..32 => 11,
                _ => 11 + portrait::HEIGHT,
            };
            let [foes, banner, middle, odds, log] = rows(foes_height, COMMAND_ROWS);
            let widths = [Length(portrait::WIDTH), Length(26 + (inner.width - 78) / 2), Fill(1)];
            let [face, commands, party] = middle.layout(&Layout::horizontal(widths).spacing(2));
            return Self { foes, banner, party, face: Some(face), commands, odds, log };
        }
        let [foes, banner, party, odds, bottom] = rows((inner.height - 21).clamp(15, 23), 10);
        let widths = [Length((inner.width / 3).clamp(26, 40)), Fill(1)];
        let [commands, log] = bottom.layout(&Layout::horizontal(widths).spacing(2));
        Self { foes, banner, party, face: None, commands, odds, log }
    }
}

impl Battle {
    pub fn new(session: &Session) -> Self {
        let serial = session.sinks.spoils.battles;
        let mut screen = Self {
            serial,
            fighters: Fighters::default(),
            target: None,
            moves: 0,
            commands: Commands::default(),
        };
        screen.follow(session);
        screen
    }

    /// To be called after each command.
    pub fn follow(&mut self, session: &Session) {
        let view = session.view();
        self.fighters.follow(view);
        // A target that has got out of reach is given up.
        let has_moved = std::mem::replace(&mut self.moves, view.world.moves) != view.world.moves;
        if has_moved
            && let Some(Target { foe, .. }) = self.target(view)
            && words::is_out_of_reach(session.game(), attack(foe), foe)
        {
            self.target = None;
        }
    }

    fn target<'a>(&self, view: View<'a>) -> Option<Target<'a>> {
        let picked = battle::foes(view.world).find(|foe| Some(foe.id) == self.target);
        Some(Target { foe: picked.or(obvious_target(view))?, is_picked: picked.is_some() })
    }

    pub fn draw(&mut self, frame: &mut Frame, session: &Session, hint: Option<&str>) {
        let view = session.view();
        let whole = frame.area();
        let mut areas = Areas::of(whole);
        let full_width = |area| Rect { x: 0, width: whole.width, ..area };
        let target = self.target(view);
        // A list that is too wide takes the room of the face beside it.
        let has_faces_of_all = areas.face.is_none();
        if let Some(target) = target.filter(|_| !self.commands.is_at_top())
            && let Some(face) = areas.face
            && self.commands.width(session, target) > areas.commands.width
        {
            areas.commands = areas.commands.union(face);
            areas.face = None;
        }
        cards::draw_backdrop(frame, view, full_width(areas.foes));
        draw_rule(frame, full_width(areas.odds));
        let aimed = target.map(|target| {
            let chosen = self.commands.draw(frame, session, target, areas.commands, areas.odds);
            chosen.filter(|&it| words::target_of(view, it).is_some()).unwrap_or(attack(target.foe))
        });
        self.fighters.draw_foes(frame, session, areas.foes, aimed);
        if has_faces_of_all {
            self.fighters.draw_party(frame, session, areas.party);
        } else {
            self.fighters.draw_roster(frame, session, areas.face, areas.party);
        }
        draw_turn_order(frame, view, row(whole, 0));
        let hint = hint.map(|text| map::with_keys(text, &frame.settings.keys));
        draw_banner(frame, session, full_width(areas.banner), hint);
        session.sinks.log.draw(frame, areas.log);

        let keys = &frame.settings.keys;
        let messages = keys.name(Intent::Messages);
        if target.is_none() {
            draw_rewards(frame, session, areas.foes);
            return draw_key_line(frame, [("Enter", "go on"), (&messages, "messages")]);
        }
        draw_key_line(
            frame,
            [
                ("↑↓ Enter", "choose"),
                ("←→", "target"),
                (&keys.name(Intent::Fight), "fight on"),
                (&messages, "messages"),
                (&keys.name(Intent::Help), "help"),
                ("Esc", if self.commands.is_at_top() { "menu" } else { "back" }),
            ],
        );
    }

    /// `Reply::Close` means that the player has seen the rewards.
    pub fn press(&mut self, key: Key, session: &Session) -> Reply {
        let view = session.view();
        let is_at_top = self.commands.is_at_top();
        let Some(target @ Target { foe, .. }) = self.target(view) else {
            return if key.goes_on() || key.code == KeyCode::Esc {
                Reply::Close
            } else if key.intent == Some(Intent::Messages) {
                Reply::Do(UiAction::Intent(Intent::Messages))
            } else {
                Reply::Stay
            };
        };
        if let Some(id) = key.click().and_then(|at| self.fighters.foe_at(view, at)) {
            let is_meant = id == foe.id || key.is_right_click();
            self.target = Some(id);
            let blow = UiAction::Command(attack(view.actor(id)));
            return if is_meant && is_at_top { Reply::Do(blow) } else { Reply::Stay };
        }
        let mut foes: Vec<ActorId> = battle::foes(view.world).map(|it| it.id).collect();
        foes.sort_by_key(|&id| combat::ranks::of(view.world, view.actor(id)) == Rank::Back);
        let turned = |steps: usize| {
            let nth = foes.iter().position(|&id| id == foe.id).unwrap_or(0);
            Some(foes[(nth + steps) % foes.len()])
        };
        if key.code == KeyCode::Tab || key.way() == Some(Direction::East) {
            self.target = turned(1);
        } else if key.code == KeyCode::BackTab || key.way() == Some(Direction::West) {
            self.target = turned(foes.len() - 1);
        } else if is_at_top && key.code == KeyCode::Esc {
            return Reply::Do(UiAction::Intent(Intent::Menu));
        } else if is_at_top
            && !Commands::is_shortcut(key)
            && let Some(intent) = key.intent
            && matches!(
                intent,
                Intent::Messages | Intent::Help | Intent::Console | Intent::Bestiary
            )
        {
            return Reply::Do(UiAction::Intent(intent));
        } else if let Some(action) = self.commands.press(key, session, target) {
            return Reply::Do(action);
        }
        Reply::Stay
    }
}

fn attack(foe: &Actor) -> Command {
    Command::Attack(Aim::At(foe.pos))
}

fn draw_turn_order(frame: &mut Frame, view: View<'_>, area: Rect) {
    fill(frame, area, theme::PANEL);
    let area = area.inner(Margin::new(1, 0));
    let place = &*view.world.map.plan().name;
    let room = area.width.saturating_sub(width(place) + 1);
    let mut line = Line::default();
    for (nth, fighter) in view.arena().turn_order(view).take(16).enumerate() {
        let name = words::name(view, fighter);
        let lead = if nth == 0 { "Turns: " } else { " > " };
        if line.width() as u16 + width(lead) + width(&name) >= room {
            break;
        }
        let style = if nth == 0 {
            theme::TITLE
        } else if !fighter.is_hostile() {
            theme::TEXT
        } else if fighter.wind_up.is_some() {
            theme::ALARM
        } else {
            theme::WARNING
        };
        line.extend([Span::styled(lead, theme::DIM), Span::styled(name, style)]);
    }
    draw_line(frame, area, spread(line, Span::styled(place, theme::DIM), area.width));
}

/// The line between the two sides, which carries a warning, a hint, or else the party's ranks.
fn draw_banner(frame: &mut Frame, session: &Session, area: Rect, hint: Option<String>) {
    let view = session.view();
    let waiting = &session.outlook().waiting;
    let threat = match (words::threat(view), danger::brief(waiting)) {
        (Some(blow), Some(danger)) => Some(format!("Wait: {danger}. {blow}")),
        (blow, _) => blow.or_else(|| danger::of_waiting(view, waiting)),
    };
    let threat = threat.map(|text| (text, theme::BRIGHT, theme::DANGER));
    let hint = hint.map(|text| (format!("Hint: {text}"), theme::HINT, theme::HINT_CARD));
    let Some((text, style, background)) = threat.or(hint) else {
        return ranks::draw_for_party(frame, view, area);
    };
    fill(frame, area, background);
    draw_centred(frame, area, &text, style);
}

fn draw_rewards(frame: &mut Frame, session: &Session, within: Rect) {
    const WIDTH: u16 = 48;
    let mut lines = session.sinks.spoils.lines(session.view());
    if lines.is_empty() {
        lines.push("The field is yours.".to_owned());
    }
    let lines: Vec<Line> = lines.iter().flat_map(|it| wrapped(it, theme::GOOD, WIDTH)).collect();
    let height = lines.len().min(99) as u16;
    let panel = Panel { title: "Victory", footer: "Enter go on", width: WIDTH, height };
    let inner = panel.draw(frame, below(within, within.height.saturating_sub(height + 2)));
    draw_lines(frame, inner, lines);
    frame.cursor = Position::new(inner.x - 1, inner.y);
}
