//! The options screen, which opens from the title screen and from a game.

mod rebind;

use rebind::Rebinding;

use crate::audio::Volume;
use crate::grid::Direction::{East, West};
use crate::ui::keys::Key;
use crate::ui::settings::{Config, Settings};
use crate::ui::widgets::{Menu, Row};
use crate::ui::{Frame, theme};

/// An option's name, its value in words, and how to step to its next value.
type Setting = (&'static str, fn(&Settings) -> &'static str, fn(&mut Settings));

const OPTIONS: &[Setting] = &[
    ("Colours", |it| it.colours.into(), |it| it.colours = it.colours.next()),
    ("Colour-blind palette", |it| on_off(it.colour_blind), |it| it.colour_blind ^= true),
    ("ASCII only", |it| on_off(it.ascii), |it| it.ascii ^= true),
    ("Animation", |it| on_off(it.animation), |it| it.animation ^= true),
    ("Hints", |it| on_off(it.hints), |it| it.hints ^= true),
    ("Mouse", |it| on_off(it.mouse), |it| it.mouse ^= true),
    ("Sound", |it| on_off(it.sound), |it| it.sound ^= true),
];

type VolumeField = fn(&mut Settings) -> &mut Volume;

const VOLUMES: [(&str, VolumeField); 2] =
    [("Music volume", |it| &mut it.music_volume), ("Effects volume", |it| &mut it.effects_volume)];
const VOLUME_STEP: i8 = 10;

fn on_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

#[derive(Clone, Copy)]
enum Pick {
    Step(fn(&mut Settings)),
    Turn(VolumeField),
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
        let mut settings = config.settings.clone();
        for (name, volume) in VOLUMES {
            let value = format!("< {:3} >", u8::from(*volume(&mut settings)));
            menu.offer(Row::new(name, value), Pick::Turn(volume));
        }
        menu.offer("Keys", Pick::Keys);
        menu.offer("Back", Pick::Back);
        Self { menu, rebinding: None }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let bounds = frame.area();
        match &mut self.rebinding {
            Some(rebinding) => rebinding.draw(frame, bounds),
            None => self.menu.draw(frame, bounds),
        }
    }

    pub fn awaits_new_key(&self) -> bool {
        self.rebinding.as_ref().is_some_and(Rebinding::awaits_new_key)
    }

    /// Whether it stays open.
    pub fn press(&mut self, key: Key, config: &mut Config) -> bool {
        if self.rebinding.is_some() {
            self.rebinding.take_if(|rebinding| !rebinding.press(key, config));
            return true;
        }
        let sideways = key.way().filter(|_| key.character().is_none());
        if let (Some((_, &Pick::Turn(volume))), Some(way @ (East | West))) =
            (self.menu.choices.chosen(), sideways)
        {
            let by = if way == East { VOLUME_STEP } else { -VOLUME_STEP };
            self.change(config, |it| *volume(it) = volume(it).moved(by));
            return true;
        }
        match self.menu.press(key) {
            Some(Pick::Step(step)) => self.change(config, step),
            // Downward, so that trying it out never starts with a blast.
            Some(Pick::Turn(volume)) => self.change(config, |it| {
                let lower = volume(it).moved(-VOLUME_STEP);
                *volume(it) = if lower == *volume(it) { Volume::FULL } else { lower };
            }),
            Some(Pick::Keys) => self.rebinding = Some(Rebinding::new(&config.settings.keys)),
            Some(Pick::Back) => return false,
            None => {}
        }
        true
    }

    fn change(&mut self, config: &mut Config, change: impl FnOnce(&mut Settings)) {
        let outcome = config.change(change);
        self.menu.refresh(Self::new(config).menu);
        if let Err(error) = outcome {
            self.menu.say(error, theme::WARNING);
        }
    }
}
