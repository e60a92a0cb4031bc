//! Screens that take the whole window for a few lines: a death, the end of a chapter.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::{Overlay, Reply};
use crate::content::{Picture, Runes, SceneDef};
use crate::describe::recap;
use crate::rules::defeat;
use crate::ui::canvas::{self, Canvas};
use crate::ui::keys::{Key, KeyCode};
use crate::ui::session::Session;
use crate::ui::{picture, theme};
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
    picture: Option<Picture>,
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
        picture: scene.picture.clone(),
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
        ..scene(&SceneDef {
            title: "THE END".into(),
            text: vec![text.into()],
            ..SceneDef::default()
        })
    }
}

pub fn death(session: &Session, cause: Cause, news: &[Event]) -> Passage {
    let scene = session.scene();
    let waking = news.iter().find_map(|event| match event.what {
        Happening::Respawn { spilled, fell_on } => Some((spilled, fell_on)),
        _ => None,
    });
    let aftermath = match waking {
        None => "GAME OVER. This time you do not wake.".to_owned(),
        Some((Runes::NONE, _)) => {
            "You keep all that you carry. The gates have locked again.".to_owned()
        }
        Some((runes, map)) => {
            format!("You keep all that you carry, but {}", recap::spilled(scene, runes, map))
        }
    };
    let blows = session.audience.wounds.last_blows(scene).join("\n");
    let unused = recap::unused(scene).unwrap_or_default();
    let paragraphs = [(blows, theme::DIM), (unused, theme::WARNING), (aftermath, theme::TEXT)];
    Passage {
        banner: &YOU_DIED,
        picture: None,
        title: (format!("YOU DIED, {}", defeat::describe(scene.content, cause)), theme::ALARM),
        paragraphs: paragraphs.into_iter().filter(|(text, _)| !text.is_empty()).collect(),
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
        // The picture is drawn over blank rows, and leaves room for the title.
        let picture = self.picture.as_ref();
        let tall = picture.map_or(0, picture::height).min(whole.height - 6);
        lines.extend((0..tall).map(|_| Default::default()));
        for (text, style) in std::iter::once(&self.title).chain(&self.paragraphs) {
            lines.extend((!lines.is_empty()).then(Default::default));
            lines.extend(
                canvas::wrap(text, WIDTH).into_iter().map(|line| (line.into_owned(), *style)),
            );
        }
        let (left, room) = (&lines[self.skipped.min(lines.len())..], usize::from(whole.height - 4));
        let gap = || (usize::from(tall) + 1..=room).rfind(|&nth| left[nth].0.is_empty());
        self.page = (left.len() > room).then(|| gap().unwrap_or(room));
        let shown = self.page.unwrap_or(left.len()) as u16;
        let area = canvas::below(whole, (whole.height - shown - 2) / 2);
        for (nth, (line, style)) in (0..shown).zip(left) {
            canvas.centred(canvas::row(area, nth), line, *style);
        }
        if let Some(picture) = picture.filter(|_| self.skipped == 0) {
            picture::draw(picture, canvas, Rect { height: tall, ..area });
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
