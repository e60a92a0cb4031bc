//! The journal and the bestiary: a list on the left, and its chosen entry on the right.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Borders;

use crate::content::CreatureId;
use crate::engine::rules::View;
use crate::text::journal;
use crate::text::journal::{Beast, Entry};
use crate::travel::AutoGoal;
use crate::ui::keys::{Intent, Key, KeyCode};
use crate::ui::screens::menus::listing::draw_notes;
use crate::ui::screens::menus::long_notes::{self, READ_ON, whole_sentences};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::widgets::portrait::Face;
use crate::ui::widgets::{
    List, Panel, Pressed, Row, below, draw_line, draw_rule, indent, portrait, row, rule,
};
use crate::ui::{Frame, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Quests,
    Bestiary,
}

pub struct Journal {
    tab: Tab,
    pages: Vec<JournalPage>,
    list: List,
    /// Where the name of the other part was last drawn.
    other_tab: Rect,
}

struct JournalPage {
    row: Row,
    face: Option<CreatureId>,
    /// Beside the face, if there is one.
    head: Vec<(String, Style)>,
    body: Vec<(String, Style)>,
    /// What is said of Enter, and what it does.
    travel: Option<(&'static str, AutoGoal)>,
}

impl JournalPage {
    fn quest(entry: Entry) -> Self {
        let verb = if entry.spot.is_some() { "Enter go there" } else { "Enter look for it" };
        let travel = entry.whereabouts.as_ref().map(|_| (verb, AutoGoal::Pursue(entry.id)));
        let standing = if entry.standing == "main" { "" } else { entry.standing };
        let row = Row { is_disabled: entry.next.is_none(), ..Row::new(&entry.name, standing) };
        let mut body = vec![(entry.about, theme::TEXT), Default::default()];
        body.extend(entry.next.map(|step| (format!("Next: {step}"), theme::BRIGHT)));
        body.extend(entry.whereabouts.map(|it| (it, theme::SPEECH)));
        body.extend((body.len() > 2).then(Default::default));
        body.extend(entry.done.iter().rev().map(|step| (format!("Done: {step}"), theme::DIM)));
        Self { row, face: None, head: vec![(entry.name, theme::TITLE)], body, travel }
    }

    fn beast(view: View<'_>, beast: Beast) -> Self {
        let tally = if beast.defeated > 0 { format!("x{}", beast.defeated) } else { String::new() };
        let name = view.content.creatures[beast.kind].full_name();
        let facts = beast.facts.into_iter().map(|fact| (fact, theme::SPEECH));
        Self {
            row: Row::new(beast.name, tally),
            face: Some(beast.kind),
            head: [(name, theme::TITLE)].into_iter().chain(facts).collect(),
            body: vec![(beast.lore, theme::TEXT)],
            travel: None,
        }
    }

    fn draw(&self, frame: &mut Frame, view: View<'_>, area: Rect) {
        let scale = if area.width >= 60 && area.height >= 26 { 2 } else { 1 };
        let mut head = area;
        let mut head_rows = 0;
        if let Some(kind) = self.face {
            head_rows = portrait::HEIGHT * scale;
            let face = Rect { width: portrait::WIDTH * scale, height: head_rows, ..area };
            Face { view, kind, wash: None }.draw(frame, face);
            head = indent(area, face.width + 2);
        }
        // Two rows are kept for the body, or for the word that there is more.
        let shown =
            whole_sentences(&self.head, Rect { height: head.height.saturating_sub(2), ..head });
        head_rows = head_rows.max(draw_notes(frame, head, &shown).y - area.y);
        let body = below(area, head_rows + 1);
        if shown == self.head {
            long_notes::draw(frame, body, &self.body);
        } else {
            draw_line(frame, body, Span::styled(READ_ON, theme::ACCENT));
        }
    }
}

impl Journal {
    pub fn new(view: View<'_>, tab: Tab) -> Self {
        let pages = match tab {
            Tab::Quests => journal::entries(view).into_iter().map(JournalPage::quest).collect(),
            Tab::Bestiary => {
                journal::beasts(view).into_iter().map(|it| JournalPage::beast(view, it)).collect()
            }
        };
        Self { tab, pages, list: List::default(), other_tab: Rect::ZERO }
    }

    /// Opens on the quest that is followed, so that Enter takes it up.
    pub fn of_quests(session: &Session) -> Self {
        let journal = Self::new(session.view(), Tab::Quests);
        let entries = journal::entries(session.view());
        let chosen = entries.iter().position(|entry| Some(entry.id) == session.followed());
        Self { list: List::choosing(chosen.unwrap_or(0)), ..journal }
    }

    fn rows(&self) -> Vec<Row> {
        self.pages.iter().map(|page| page.row.clone()).collect()
    }

    fn switch_tab(&mut self, view: View<'_>) {
        if view.world.run.is_some() {
            return;
        }
        *self = Self::new(view, if self.tab == Tab::Quests { Tab::Bestiary } else { Tab::Quests });
    }

    fn draw_tabs(&mut self, frame: &mut Frame, view: View<'_>, area: Rect) {
        let has_quests = view.world.run.is_none();
        let [quests, bestiary, tally] =
            Layout::horizontal([Length(if has_quests { 8 } else { 0 }), Length(10), Fill(1)])
                .spacing(1)
                .areas(area);
        for (tab, name, area) in
            [(Tab::Quests, "Quests", quests), (Tab::Bestiary, "Bestiary", bestiary)]
        {
            if tab == self.tab {
                frame.render_widget(Span::styled(format!("[{name}]"), theme::TITLE), area);
            } else if has_quests {
                frame.render_widget(Span::styled(format!(" {name}"), theme::DIM), area);
                self.other_tab = area;
            }
        }
        if self.tab == Tab::Bestiary {
            frame.render_widget(
                Span::styled(journal::beasts_met(view), theme::DIM).into_right_aligned_line(),
                tally,
            );
        }
    }
}

impl Overlay for Journal {
    fn draw(&mut self, frame: &mut Frame, session: &Session, _: Rect) {
        let view = session.view();
        let whole = frame.area();
        let rows = self.rows();
        let chosen = self.list.chosen(rows.len());
        let travel = chosen.and_then(|nth| self.pages[nth].travel).map_or("", |(words, _)| words);
        let turning = if view.world.run.is_none() { "←→ turn the page" } else { "" };
        let footer = format!("{travel}  {turning}  Esc back");
        let panel = Panel { title: "Journal", footer: footer.trim_start(), width: 104, height: 30 };
        let inner = panel.draw(frame, whole);
        self.draw_tabs(frame, view, row(inner, 0));
        let body = draw_rule(frame, below(inner, 1));
        let (list_width, if_empty) = match self.tab {
            Tab::Quests => (34, "Nobody has asked anything of you yet."),
            Tab::Bestiary => (28, "You have met no enemy yet."),
        };
        let widest = rows.iter().map(Row::width).max().unwrap_or(0).min(body.width / 2);
        let list_width = widest.max(list_width + body.width.saturating_sub(76) / 6);
        let [list, divider, page] =
            Layout::horizontal([Length(list_width), Length(2), Fill(1)]).areas(body);
        self.list.draw(frame, list, &rows, true);
        if let Some(nth) = chosen {
            frame.render_widget(rule(Borders::LEFT), divider);
            self.pages[nth].draw(frame, view, page);
        } else {
            draw_line(frame, body, Span::styled(if_empty, theme::DIM));
        }
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let own = [Intent::Journal, Intent::Bestiary][self.tab as usize];
        if key.intent == Some(own) {
            return Reply::Close;
        } else if key.code == KeyCode::Tab
            || key.click().is_some_and(|at| self.other_tab.contains(at))
        {
            self.switch_tab(session.view());
            return Reply::Stay;
        }
        let rows = self.rows();
        let was_chosen = self.list.chosen(self.pages.len());
        if let Some(nth) = was_chosen.filter(|_| long_notes::is_read_on(key)) {
            return long_notes::read([&self.pages[nth].head[..], &self.pages[nth].body].concat());
        }
        match self.list.press(key, &rows) {
            // A letter turns to its entry first, so that it can be read.
            Pressed::Picked(nth) if key.character().is_none() || was_chosen == Some(nth) => self
                .pages[nth]
                .travel
                .map_or(Reply::Stay, |(_, goal)| Reply::Finish(UiAction::Auto(goal))),
            Pressed::Cancelled => Reply::Close,
            Pressed::Sideways(_) => {
                self.switch_tab(session.view());
                Reply::Stay
            }
            _ => Reply::Stay,
        }
    }
}
