//! The options screen, which opens from the main menu and from a game.

mod rebind;

use ratatui::layout::Rect;
use rebind::Rebinding;

use super::canvas::Canvas;
use super::keys::Key;
use super::settings::{Config, Settings};
use super::theme;
use super::widget::{Menu, Row};

/// An option's name, its value in words, and how to step to its next value.
type Setting = (&'static str, fn(&Settings) -> &'static str, fn(&mut Settings));

const OPTIONS: &[Setting] = &[
    ("Colours", |it| it.colours.into(), |it| it.colours = it.colours.next()),
    ("Colour-blind palette", |it| on_off(it.colour_blind), |it| it.colour_blind ^= true),
    ("ASCII only", |it| on_off(it.ascii), |it| it.ascii ^= true),
    ("Hints", |it| on_off(it.hints), |it| it.hints ^= true),
    ("Mouse", |it| on_off(it.mouse), |it| it.mouse ^= true),
];

fn on_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

#[derive(Clone, Copy)]
enum Pick {
    Step(fn(&mut Settings)),
    Keys,
    Back,
}

pub struct Options {
    menu: Menu<Pick>,
    rebinding: Option<Rebinding>,
}

impl Options {
    pub fn new(config: &Config) -> Self {
        let mut menu = Menu::new("Options", Pick::Back);
        for (name, value, step) in OPTIONS {
            menu.offer(Row::new(*name, value(&config.settings)), Pick::Step(*step));
        }
        menu.offer(Row::new("Keys", ""), Pick::Keys);
        menu.offer(Row::new("Back", ""), Pick::Back);
        Self { menu, rebinding: None }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, stage: Rect) {
        match &mut self.rebinding {
            Some(rebinding) => rebinding.draw(canvas, stage),
            None => self.menu.draw(canvas, stage),
        }
    }

    /// Whether it stays open.
    pub fn press(&mut self, key: Key, config: &mut Config) -> bool {
        if self.rebinding.is_some() {
            self.rebinding.take_if(|rebinding| !rebinding.press(key, config));
            return true;
        }
        match self.menu.press(key) {
            Some(Pick::Step(step)) => {
                let trouble = config.change(step).err();
                self.menu.refresh(Self::new(config).menu);
                trouble.into_iter().for_each(|trouble| self.menu.say(trouble, theme::WARNING));
            }
            Some(Pick::Keys) => self.rebinding = Some(Rebinding::new(&config.settings.keys)),
            Some(Pick::Back) => return false,
            None => {}
        }
        true
    }
}
