//! Screens that take the whole window for a few lines: a death, the end of a chapter.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::{Overlay, Reply};
use crate::content::{Runes, SceneDef};
use crate::rules::defeat;
use crate::ui::canvas::{self, Canvas};
use crate::ui::keys::{Key, KeyCode};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::world::{Cause, Event, Happening};

const WIDTH: u16 = 66;

const YOU_DIED: [&str; 5] = [
    "█   █  ███  █   █    ████  ███ █████ ████ ",
    " █ █  █   █ █   █    █   █  █  █     █   █",
    "  █   █   █ █   █    █   █  █  ████  █   █",
    "  █   █   █ █   █    █   █  █  █     █   █",
    "  █    ███   ███     ████  ███ █████ ████ ",
];

pub struct Passage {
    banner: &'static [&'static str],
    title: (String, Style),
    paragraphs: Vec<(String, Style)>,
    prompt: &'static str,
    /// Rows already read, when it takes more than a screen.
    skipped: usize,
    /// Rows that the last frame showed, if more were left.
    page: Option<usize>,
}

pub fn scene(scene: &SceneDef) -> Passage {
    let paragraphs = scene.text.iter().map(|text| (text.to_string(), theme::TEXT)).collect();
    let title = (scene.title.to_string(), theme::TITLE);
    Passage {
        banner: &[],
        title,
        paragraphs,
        prompt: "Press Enter to go on",
        skipped: 0,
        page: None,
    }
}

pub fn victory(session: &Session) -> Passage {
    let world = session.scene().world;
    let text = format!(
        "You have done what you came to do. Turns: {}. Deaths: {}.",
        world.turn.0, world.deaths
    );
    Passage {
        prompt: "Press Enter to leave",
        ..scene(&SceneDef { title: "THE END".into(), text: vec![text.into()] })
    }
}

pub fn death(session: &Session, cause: Cause, news: &[Event]) -> Passage {
    let content = session.scene().content;
    let waking = news.iter().find_map(|event| match event.what {
        Happening::Respawn { spilled, fell_on } => Some((spilled, content.map_name(fell_on))),
        _ => None,
    });
    let aftermath = match &waking {
        None => "GAME OVER. This time you do not wake.".to_owned(),
        Some((Runes::NONE, _)) => {
            "You keep all that you carry. The gates have locked again.".to_owned()
        }
        Some((spilled, map)) => format!(
            "You keep all that you carry, but {spilled} fell from your wallet in {map}. They will lie there until you next die."
        ),
    };
    Passage {
        banner: &YOU_DIED,
        title: (format!("YOU DIED, {}", defeat::describe(content, cause)), theme::ALARM),
        paragraphs: vec![(aftermath, theme::TEXT)],
        prompt: if waking.is_some() { "Press Enter to wake" } else { "Press Enter to leave" },
        skipped: 0,
        page: None,
    }
}

impl Overlay for Passage {
    fn draw(&mut self, _: &Session, canvas: &mut Canvas<'_>, _: Rect) {
        let whole = canvas.area();
        canvas.clear(whole, theme::NIGHT);
        let mut lines: Vec<(String, Style)> =
            self.banner.iter().map(|row| (row.to_string(), theme::HEALTH)).collect();
        for (text, style) in std::iter::once(&self.title).chain(&self.paragraphs) {
            lines.extend((!lines.is_empty()).then(Default::default));
            lines.extend(
                canvas::wrap(text, WIDTH).into_iter().map(|line| (line.into_owned(), *style)),
            );
        }
        let (left, room) = (&lines[self.skipped.min(lines.len())..], usize::from(whole.height - 4));
        self.page = (left.len() > room).then_some(room);
        let shown = left.len().min(room) as u16;
        let area = canvas::below(whole, (whole.height - shown - 2) / 2);
        for (nth, (line, style)) in (0..shown).zip(left) {
            canvas.centred(canvas::row(area, nth), line, *style);
        }
        let (foot, prompt) = (
            canvas::row(area, shown + 1),
            self.page.map_or(self.prompt, |_| "Press Enter for more"),
        );
        canvas.centred(foot, prompt, theme::DIM);
        canvas.cursor = Position::new((foot.width + canvas::width(prompt)) / 2 + 1, foot.y);
    }

    /// No key that moves closes it, so one that is held cannot hide what happened.
    fn press(&mut self, key: Key, _: &Session) -> Reply {
        match (key.code, self.page) {
            (KeyCode::Enter | KeyCode::Char(' '), Some(page)) => self.skipped += page,
            (KeyCode::Enter | KeyCode::Char(' ') | KeyCode::Esc, _) => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }

    fn is_interruption(&self) -> bool {
        true
    }
}
