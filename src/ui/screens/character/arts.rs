//! The disciplines and their arts, to read anywhere and to learn at a trainer.

use std::rc::Rc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::content::{ArtId, capitalise};
use crate::engine::action::Command;
use crate::engine::action::party::learn::can_learn;
use crate::engine::rules::View;
use crate::grid::Direction;
use crate::text::character::arts::{self, School};
use crate::text::{self, codex};
use crate::ui::keys::{Key, KeyCode};
use crate::ui::screens::menus::listing::{Notes, draw_notes};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::screens::run::page;
use crate::ui::session::Session;
use crate::ui::widgets::{
    List, Panel, Pressed, Row, draw_line, draw_paragraph, draw_rule, indent, row, rule_off, spread,
    veil, width,
};
use crate::ui::{Frame, theme};

const LIST_WIDTH: u16 = 27;

#[derive(Default)]
pub struct Arts {
    /// Which of the schools is shown.
    shown: usize,
    list: List,
    /// Where each school's name was last drawn.
    tabs: Vec<Rect>,
}

pub fn open() -> UiAction {
    UiAction::Open(Rc::new(|session: &Session| -> Box<dyn Overlay> {
        match session.view().world.run {
            // Nothing can be bought with points in a run, so only the known arts are shown.
            Some(_) => Box::new(page::arts(session)),
            None => Box::new(Arts::default()),
        }
    }))
}

fn is_known(view: View<'_>, art: ArtId) -> bool {
    view.arts(view.world.player()).any(|it| it == art)
}

/// They have no letters, so that no stray key spends points.
fn rows(view: View<'_>, school: &School) -> Vec<Row> {
    let row = |&art: &ArtId| {
        let def = &view.content.arts[art];
        let is_known = is_known(view, art);
        let detail = if is_known { "known".to_owned() } else { format!("{} pt", def.cost) };
        Row {
            is_disabled: !is_known && can_learn(view, view.world.player(), art).is_err(),
            is_unlettered: true,
            ..Row::new(capitalise(&def.name), detail)
        }
    };
    school.arts.iter().map(row).collect()
}

fn notes(session: &Session, art: ArtId) -> Notes {
    let view = session.view();
    let standing = if is_known(view, art) {
        ("You know it.".to_owned(), theme::GOOD)
    } else if let Err(why) = can_learn(view, view.world.player(), art) {
        (text::refusal(view, why).to_string(), theme::WARNING)
    } else if session.game().plan(Command::Learn(art)).is_ok() {
        ("Press Enter to learn it.".to_owned(), theme::GOOD)
    } else {
        ("A trainer can teach it to you.".to_owned(), theme::SPEECH)
    };
    let entry = codex::Entry::Art(art);
    let about = &*view.content.arts[art].about;
    let mut notes = vec![(entry.name(view), theme::TITLE), standing, Default::default()];
    for fact in entry.facts(view) {
        let style = if fact == about { theme::DIM } else { theme::TEXT };
        notes.push((fact, style));
    }
    notes
}

impl Arts {
    fn turn_to(&mut self, school: usize) {
        self.shown = school;
        self.list = List::default();
    }

    /// If they do not all fit, the first ones give way to the one that is shown.
    fn draw_tabs(&mut self, frame: &mut Frame, schools: &[School], mut room: Rect) {
        let span = |it: &School| usize::from(width(&it.name)) + 3;
        let fits = |&first: &usize| {
            schools[first..=self.shown].iter().map(span).sum::<usize>() <= usize::from(room.width)
        };
        let first = (0..self.shown).find(fits).unwrap_or(self.shown);
        self.tabs = vec![Rect::ZERO; first];
        for (nth, school) in schools.iter().enumerate().skip(first) {
            let label = match nth == self.shown {
                true => Span::styled(format!("[{}]", school.name), theme::BRIGHT),
                false => Span::styled(format!(" {} ", school.name), theme::DIM),
            };
            let tab = Rect { width: width(&label.content).min(room.width), ..room };
            draw_line(frame, tab, label);
            self.tabs.push(tab);
            room = indent(room, tab.width + 1);
        }
    }
}

impl Overlay for Arts {
    fn draw(&mut self, frame: &mut Frame, session: &Session, _: Rect) {
        let view = session.view();
        let whole = frame.area();
        veil(frame, whole);
        let footer = "←→ discipline  Enter learn  Esc back";
        let inner = Panel { title: "Arts", footer, width: 96, height: 24 }.draw(frame, whole);
        let [body, foot] = rule_off(frame, inner, 2);
        let me = view.world.player();
        let points = Span::styled(format!("Training points: {}", me.training()), theme::TITLE);
        let most = view.content.tactics.max_arts;
        let known = Span::styled(format!("Known: {}/{most}", view.arts(me).count()), theme::DIM);
        draw_line(frame, row(foot, 0), spread(points, known, foot.width));
        session.sinks.log.draw(frame, row(foot, 1));

        let schools = arts::schools(view);
        self.shown = self.shown.min(schools.len().saturating_sub(1));
        let Some(school) = schools.get(self.shown) else {
            draw_paragraph(frame, body, "No arts are taught in this world.", theme::DIM);
            return;
        };
        let [tabs, rest] = Layout::vertical([Length(1), Fill(1)]).areas(body);
        self.draw_tabs(frame, &schools, tabs);
        let rest = draw_paragraph(frame, indent(rest, 1), &school.about, theme::SPEECH);
        let rest = draw_rule(frame, Rect { x: body.x, width: body.width, ..rest });
        let [list, details] =
            Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(2).areas(rest);
        self.list.draw(frame, list, &rows(view, school), true);
        if let Some(nth) = self.list.chosen(school.arts.len()) {
            draw_notes(frame, details, &notes(session, school.arts[nth]));
        }
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let view = session.view();
        let schools = arts::schools(view);
        let Some(school) = schools.get(self.shown) else { return Reply::Close };
        if let Some(nth) =
            key.click().and_then(|at| self.tabs.iter().position(|it| it.contains(at)))
        {
            self.turn_to(nth);
            return Reply::Stay;
        }
        let next = (self.shown + 1) % schools.len();
        match self.list.press(key, &rows(view, school)) {
            Pressed::Picked(nth) => {
                return Reply::Do(UiAction::Command(Command::Learn(school.arts[nth])));
            }
            Pressed::Cancelled => return Reply::Close,
            Pressed::Sideways(Direction::West) => {
                self.turn_to(self.shown.checked_sub(1).unwrap_or(schools.len() - 1));
            }
            Pressed::Sideways(_) => self.turn_to(next),
            Pressed::Nothing if key.code == KeyCode::Tab => self.turn_to(next),
            Pressed::Nothing => {}
        }
        Reply::Stay
    }
}
