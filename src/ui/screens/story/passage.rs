//! Screens that take the whole window for a few lines: a death, the end of a chapter.

use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reader::Reader;
use crate::content::{Effect, Picture, SceneId};
use crate::engine::rules::{View, story};
use crate::engine::world::{Cause, Event, EventKind};
use crate::save::Unread;
use crate::text::event::cause_of_death;
use crate::text::fight::recap;
use crate::ui::keys::{Key, KeyCode};
use crate::ui::screens::overlay::{Overlay, Reply};
use crate::ui::session::Session;
use crate::ui::widgets::{below, draw_centred, draw_lines, fill, picture, wrap};
use crate::ui::{Frame, theme, widgets};

const WIDTH: u16 = 66;

const YOU_DIED: [&str; 5] = [
    "█   █  ███  █   █    ████  ███ █████ ████ ",
    " █ █  █   █ █   █    █   █  █  █     █   █",
    "  █   █   █ █   █    █   █  █  ████  █   █",
    "  █   █   █ █   █    █   █  █  █     █   █",
    "  █    ███   ███     ████  ███ █████ ████ ",
];

const GAME_OVER: [&str; 5] = [
    " ████  ███  █   █ █████     ███  █   █ █████ ████ ",
    "█     █   █ ██ ██ █        █   █ █   █ █     █   █",
    "█  ██ █████ █ █ █ ████     █   █ █   █ ████  ████ ",
    "█   █ █   █ █   █ █        █   █  █ █  █     █  █ ",
    " ████ █   █ █   █ █████     ███    █   █████ █   █",
];

pub struct Passage {
    banner: &'static [&'static str],
    picture: Option<Picture>,
    title: (String, Style),
    paragraphs: Vec<(String, Style)>,
    prompt: &'static str,
    unread: Option<Unread>,
    /// Rows already read, when it takes more than a screen.
    skipped: usize,
    /// Rows that the last frame showed, if more were left.
    page: Option<usize>,
}

impl Passage {
    fn new(title: &str, paragraphs: impl IntoIterator<Item = String>) -> Self {
        Self {
            banner: &[],
            picture: None,
            title: (title.to_owned(), theme::TITLE),
            paragraphs: paragraphs.into_iter().map(|text| (text, theme::TEXT)).collect(),
            prompt: "Press Enter to go on",
            unread: None,
            skipped: 0,
            page: None,
        }
    }

    /// All of its text, after blank rows for the picture.
    fn lines(&self, picture_rows: u16) -> Vec<Line<'static>> {
        let centred = |text: String, style| Span::styled(text, style).into_centered_line();
        let mut lines: Vec<Line> =
            self.banner.iter().map(|it| centred(it.to_string(), theme::HEALTH)).collect();
        lines.extend(vec![Line::default(); picture_rows.into()]);
        // Long prose is easier to read with a straight left edge, so its lines are padded.
        let is_long = |text: &str| !text.contains('\n') && widgets::width(text) > 3 * WIDTH;
        let is_prose =
            self.banner.is_empty() && self.paragraphs.iter().any(|(text, _)| is_long(text));
        for (nth, (text, style)) in std::iter::once(&self.title).chain(&self.paragraphs).enumerate()
        {
            let width = if is_prose && nth > 0 { usize::from(WIDTH) } else { 0 };
            if !lines.is_empty() {
                lines.push(Line::default());
            }
            lines.extend(
                wrap(text, WIDTH).iter().map(|line| centred(format!("{line:width$}"), *style)),
            );
        }
        lines
    }

    fn of(view: View<'_>, id: SceneId) -> Self {
        let def = &view.content.scenes[id];
        Self {
            picture: def.picture.clone(),
            unread: Some(Unread::Scene(id)),
            ..Self::new(&def.title, story::paragraphs(view, def))
        }
    }
}

/// What a carried item shows is a book, which is read at leisure and can be leafed back.
pub fn scene_or_book(view: View<'_>, id: SceneId) -> Box<dyn Overlay> {
    let def = &view.content.scenes[id];
    let mut carried = view.world.player().pack.stacks().iter();
    let is_book = carried.any(|it| view.content.items[it.item].effects.contains(&Effect::Show(id)));
    if is_book && def.picture.is_none() {
        return Box::new(Reader::book(&def.title, story::paragraphs(view, def)));
    }
    Box::new(Passage::of(view, id))
}

/// The campaign's credits, and then how the game went.
pub fn ending(session: &Session) -> Vec<Box<dyn Overlay>> {
    let view = session.view();
    let mut tally = Passage::new("THE END", [recap::verdict(view).to_owned()]);
    if view.world.has_lost {
        tally.banner = &GAME_OVER;
    }
    tally.paragraphs.extend(last_words(session));
    tally.prompt = "Press Enter to leave";
    let credits = recap::credits(view).map(|id| Passage::of(view, id));
    let pages = credits.into_iter().chain([tally]);
    pages.map(|page| Box::new(Passage { unread: Some(Unread::Ending), ..page }) as _).collect()
}

fn last_words(session: &Session) -> impl Iterator<Item = (String, Style)> {
    let tally = (recap::tally(session.view()).join("\n"), theme::SPEECH);
    [tally].into_iter().chain(session.summary().map(|text| (text, theme::DIM)))
}

pub fn death(session: &Session, cause: Cause, news: &[Event]) -> Passage {
    let view = session.view();
    let waking = news.iter().find(|event| matches!(event.what, EventKind::Respawn { .. }));
    let blows = session.sinks.wounds.last_blows(view).join("\n");
    let unused = recap::unused(view).unwrap_or_default();
    let aftermath = waking.and_then(|event| recap::aftermath(view, event));
    let aftermath = aftermath.unwrap_or_else(|| "GAME OVER. This time you do not wake.".to_owned());
    let mut paragraphs =
        vec![(blows, theme::DIM), (unused, theme::WARNING), (aftermath, theme::TEXT)];
    paragraphs.retain(|(text, _)| !text.is_empty());
    // A run has a last page of its own, which comes next.
    let is_run = view.world.run.is_some();
    paragraphs.extend(last_words(session).filter(|_| waking.is_none() && !is_run));
    let prompt = match waking {
        Some(_) => "Press Enter to wake",
        None if is_run => "Press Enter for the last page",
        None => "Press Enter to leave",
    };
    Passage {
        banner: if waking.is_some() { &YOU_DIED } else { &GAME_OVER },
        title: (format!("YOU DIED, {}", cause_of_death(view.content, cause)), theme::ALARM),
        paragraphs,
        prompt,
        ..Passage::new("", [])
    }
}

impl Overlay for Passage {
    fn draw(&mut self, frame: &mut Frame, _: &Session, _: Rect) {
        let whole = frame.area();
        fill(frame, whole, theme::NIGHT);
        // The picture is drawn over blank rows, and leaves room for the title.
        let picture_rows = self.picture.as_ref().map_or(0, picture::height).min(whole.height - 6);
        let lines = self.lines(picture_rows);
        let unread = &lines[self.skipped.min(lines.len())..];
        let room = usize::from(whole.height - 4);
        let last_gap =
            || (usize::from(picture_rows) + 1..=room).rfind(|&nth| unread[nth].width() == 0);
        self.page = (unread.len() > room).then(|| last_gap().unwrap_or(room));
        let shown = self.page.unwrap_or(unread.len()) as u16;
        let page = below(whole, (whole.height - shown - 2) / 2);
        let [text, foot] = Layout::vertical([shown, 1]).spacing(1).areas(page);
        draw_lines(frame, text, unread.iter().cloned());
        if let Some(picture) = &self.picture
            && self.skipped == 0
        {
            picture::draw(frame, picture, Rect { height: picture_rows, ..page });
        }
        let prompt = self.page.map_or(self.prompt, |_| "Press Enter for more");
        draw_centred(frame, foot, prompt, theme::DIM);
        frame.cursor = Position::new((foot.width + widgets::width(prompt)) / 2 + 1, foot.y);
    }

    /// No key that moves closes it, so one that is held cannot hide what happened.
    fn press(&mut self, key: Key, _: &Session) -> Reply {
        match self.page {
            Some(page) if key.goes_on() => self.skipped += page,
            _ if key.goes_on() || key.code == KeyCode::Esc => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }

    fn unread(&self) -> Option<Unread> {
        self.unread
    }

    fn is_interruption(&self) -> bool {
        true
    }
}
