//! The choice that each level brings.

use ratatui::layout::Rect;

use crate::engine::action::Command;
use crate::text::character::rewards;
use crate::ui::keys::Key;
use crate::ui::screens::overlay::{Menu, Overlay, Reply, UiAction, menu};
use crate::ui::session::Session;
use crate::ui::widgets::Row;
use crate::ui::{Frame, theme};

/// Stays open until every choice is made.
pub struct LevelUp(Menu);

impl LevelUp {
    pub fn new(session: &Session) -> Self {
        Self(choices(session))
    }
}

fn choices(session: &Session) -> Menu {
    let view = session.view();
    let left = rewards::waiting(view);
    let mut menu = menu(format!("Level {}", view.world.player().level));
    let text = match left {
        0 => "You have no reward left to pick.".to_owned(),
        1 => "Pick a reward for your level.".to_owned(),
        _ => format!("Pick a reward for each of {left} levels."),
    };
    menu.say(text, theme::GOOD);
    for (reward, name, change) in rewards::offers(view).into_iter().filter(|_| left > 0) {
        let command = Command::Level(reward);
        let refusal = session.game().plan(command).err().map(|why| why.to_string());
        let is_last = left == 1 && refusal.is_none();
        let row =
            Row { is_disabled: refusal.is_some(), ..Row::new(name, refusal.unwrap_or(change)) };
        menu.offer(
            row,
            if is_last { Reply::Finish } else { Reply::Do }(UiAction::Command(command)),
        );
    }
    menu.offer("Choose later", Reply::Close);
    menu
}

impl Overlay for LevelUp {
    fn draw(&mut self, frame: &mut Frame, session: &Session, bounds: Rect) {
        self.0.refresh(choices(session));
        self.0.draw(frame, bounds);
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        self.0.refresh(choices(session));
        self.0.press(key).unwrap_or(Reply::Stay)
    }

    fn is_interruption(&self) -> bool {
        true
    }
}
