//! The choice of a stair, with each known sign beside the other.

use ratatui::layout::Rect;

use crate::chart::Spot;
use crate::content::capitalise;
use crate::engine::rules::ground::travel;
use crate::text::bearing;
use crate::text::run::stairs::known_stairs;
use crate::ui::keys::{Intent, Key, KeyCode};
use crate::ui::screens::overlay::{Menu, Overlay, Reply, UiAction, menu};
use crate::ui::session::Session;
use crate::ui::widgets::{List, Row};
use crate::ui::{Frame, theme};

pub struct Stairs(Menu);

impl Stairs {
    /// Opens on the nearest, or on the one that a walk was cut short of.
    pub fn new(session: &Session) -> Self {
        let view = session.view();
        let here = view.world.player().pos;
        let stairs = known_stairs(view);
        let mut menu = menu("The way down");
        for (nth, stair) in stairs.iter().enumerate() {
            let name = if nth == 0 { "the nearer stair" } else { "the farther stair" };
            let name = if stairs.len() == 1 { "the stair" } else { name };
            let whereabouts = bearing(here, stair.pos);
            menu.say(format!("{}, {whereabouts}", capitalise(name)), theme::BRIGHT);
            for (promise, style) in stair.promises.iter().zip([theme::GOOD, theme::WARNING]) {
                menu.say(format!("  {promise}"), style);
            }
            let row = Row::new(format!("Take {name}"), "");
            menu.offer(row, Reply::Finish(UiAction::Descend(stair.pos)));
            if session.unfinished_journey == Some(Spot::at(view, stair.pos)) {
                menu.choices.list = List::choosing(nth);
            }
        }
        if stairs.len() == 1 {
            menu.say("You have not seen the other stair.", theme::DIM);
        }
        if let Some(mode) = view.mode()
            && stairs.iter().any(|stair| travel::is_barred(view, &view.world.map, stair.pos))
        {
            menu.say(&*mode.sealed, theme::HARM);
        }
        menu.offer("Stay on this level", Reply::Close);
        menu.keep_lines_whole();
        Self(menu)
    }
}

impl Overlay for Stairs {
    fn draw(&mut self, frame: &mut Frame, _: &Session, bounds: Rect) {
        self.0.draw(frame, bounds);
    }

    /// The key that opened it takes the chosen stair.
    fn press(&mut self, key: Key, _: &Session) -> Reply {
        let key = if key.intent == Some(Intent::Travel) { KeyCode::Enter.into() } else { key };
        self.0.press(key).unwrap_or(Reply::Stay)
    }
}
