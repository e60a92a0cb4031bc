//! The options screen, which opens from the main menu and from a game.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::keys::Key;
use super::settings::{Config, Settings};
use super::theme;
use super::widget::{Menu, Row};

/// An option's name, its value in words, and how to step to its next value.
type Setting = (&'static str, fn(&Settings) -> &'static str, fn(&mut Settings));

const OPTIONS: &[Setting] = &[
    ("Colours", |it| it.colours.into(), |it| it.colours = it.colours.next()),
    ("ASCII only", |it| on_off(it.ascii), |it| it.ascii = !it.ascii),
];

fn on_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

pub struct Options(Menu<Option<fn(&mut Settings)>>);

impl Options {
    pub fn new(config: &Config) -> Self {
        let mut menu = Menu::new("Options", None);
        for (name, value, step) in OPTIONS {
            menu.offer(Row::new(*name, value(&config.settings)), Some(*step));
        }
        menu.offer(Row::new("Back", ""), None);
        Self(menu)
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, stage: Rect) {
        self.0.draw(canvas, stage);
    }

    /// Whether it stays open.
    pub fn press(&mut self, key: Key, config: &mut Config) -> bool {
        let Some(picked) = self.0.press(key) else { return true };
        let Some(step) = picked else { return false };
        let trouble = config.change(step).err();
        self.0.refresh(Self::new(config).0);
        trouble.into_iter().for_each(|trouble| self.0.say(trouble, theme::WARNING));
        true
    }
}
