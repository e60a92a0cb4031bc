//! The journal and the bestiary: a list on the left, and its chosen entry on the right.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::content::CreatureId;
use crate::engine::rules::View;
use crate::text::journal;
use crate::text::journal::{Beast, Entry};
use crate::travel::AutoGoal;
use crate::ui::canvas::Canvas;
use crate::ui::keys::{Intent, Key, KeyCode};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::widgets::{List, Pressed, Row, portrait};
use crate::ui::{canvas, theme};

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

    fn draw(&self, view: View<'_>, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let scale = if area.width >= 60 && area.height >= 26 { 2 } else { 1 };
        let face = self.face.map_or(Rect { width: 0, height: 0, ..area }, |kind| {
            let face =
                Rect { width: portrait::WIDTH * scale, height: portrait::HEIGHT * scale, ..area };
            canvas.portrait(face, view, kind, None);
            Rect { width: face.width + 2, ..face }
        });
        let mut write = |area, lines: &[(String, Style)]| {
            lines.iter().fold(area, |rest, (text, style)| canvas.paragraph(rest, text, *style))
        };
        let rest = write(canvas::indent(area, face.width), &self.head);
        write(canvas::below(area, (rest.y - area.y).max(face.height) + 1), &self.body);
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

    /// Opens on the quest last followed, so that Enter takes it up again.
    pub fn of_quests(session: &Session) -> Self {
        let journal = Self::new(session.view(), Tab::Quests);
        let followed = session.followed.map(AutoGoal::Pursue);
        let is_followed =
            |page: &JournalPage| page.travel.is_some_and(|(_, it)| Some(it) == followed);
        let chosen = journal.pages.iter().position(is_followed);
        Self { list: List::choosing(chosen.unwrap_or(0)), ..journal }
    }

    fn rows(&self) -> Vec<Row> {
        self.pages.iter().map(|page| page.row.clone()).collect()
    }

    fn switch_tab(&mut self, view: View<'_>) {
        *self = Self::new(view, if self.tab == Tab::Quests { Tab::Bestiary } else { Tab::Quests });
    }

    fn draw_tabs(&mut self, view: View<'_>, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let mut rest = area;
        for (tab, name) in [(Tab::Quests, "Quests"), (Tab::Bestiary, "Bestiary")] {
            let (text, style) = match tab == self.tab {
                true => (format!("[{name}]"), theme::TITLE),
                false => (format!(" {name} "), theme::DIM),
            };
            if tab != self.tab {
                self.other_tab = Rect { width: canvas::width(&text), ..rest };
            }
            rest = canvas::indent(canvas.text(rest, &text, style), 1);
        }
        if self.tab == Tab::Bestiary {
            canvas.right(rest, &journal::beasts_met(view), theme::DIM);
        }
    }
}

impl Overlay for Journal {
    fn draw(
        &mut self,
        frame: &mut ratatui::Frame,
        ctx: &mut crate::ui::DrawContext,
        session: &Session,
        _: Rect,
    ) {
        let canvas = &mut Canvas::new(frame, ctx);
        let view = session.view();
        let whole = canvas.area();
        let rows = self.rows();
        let chosen = self.list.chosen(rows.len());
        let travel = chosen.and_then(|nth| self.pages[nth].travel).map_or("", |(words, _)| words);
        let footer = format!("{travel}  ←→ turn the page  Esc back");
        let size = ((whole.width - 4).min(104), (whole.height - 2).min(30));
        let inner = canvas.panel(whole, size, "Journal", footer.trim_start());
        self.draw_tabs(view, canvas, canvas::row(inner, 0));
        canvas.rule(canvas::row(inner, 1), '─');
        let inner = canvas::below(inner, 2);
        let list = Rect {
            width: [34, 28][self.tab as usize] + inner.width.saturating_sub(76) / 6,
            ..inner
        };
        self.list.draw(canvas.frame, list, &rows, true);
        let Some(nth) = chosen else {
            let nothing = ["Nobody has asked anything of you yet.", "You have met no enemy yet."];
            canvas.text(inner, nothing[self.tab as usize], theme::DIM);
            return;
        };
        canvas.rule(Rect { x: list.right(), width: 1, ..inner }, '│');
        self.pages[nth].draw(view, canvas, canvas::indent(inner, list.width + 2));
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
        match self.list.press(key, &rows) {
            // A letter turns to its entry first, so that it can be read.
            Pressed::Picked(nth) if key.character().is_none() || was_chosen == Some(nth) => self
                .pages[nth]
                .travel
                .map_or(Reply::Stay, |(_, goal)| Reply::Finish(UiAction::Auto(goal))),
            Pressed::Cancelled => Reply::Close,
            Pressed::Sideways(_) if key.pointer.is_none() => {
                self.switch_tab(session.view());
                Reply::Stay
            }
            _ => Reply::Stay,
        }
    }
}
