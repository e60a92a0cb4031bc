//! The choice that each level brings.

use ratatui::layout::Rect;

use super::{Deed, Menu, Overlay, Reply, menu};
use crate::action::Order;
use crate::describe::boons;
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widget::Row;

/// Stays open until every choice is made.
pub struct LevelUp(Menu);

impl LevelUp {
    pub fn new(session: &Session) -> Self {
        Self(choices(session))
    }
}

fn choices(session: &Session) -> Menu {
    let (scene, left) = (session.scene(), boons::waiting(session.scene()));
    let mut menu = menu(format!("Level {}", scene.world.player().level));
    let text = match left {
        0 => "You have no level to choose for.".to_owned(),
        1 => "You have grown. Choose how.".to_owned(),
        _ => format!("You have grown. Choose how, {left} times."),
    };
    menu.say(text, theme::GOOD);
    for (boon, name, change) in boons::offers(scene).into_iter().filter(|_| left > 0) {
        let order = Order::Level(boon);
        let refusal = session.game().plan(order).err().map(|why| why.to_string());
        let is_last = left == 1 && refusal.is_none();
        let row =
            Row { is_disabled: refusal.is_some(), ..Row::new(name, refusal.unwrap_or(change)) };
        menu.offer(row, if is_last { Reply::Finish } else { Reply::Do }(Deed::Order(order)));
    }
    menu.offer(Row::new("Choose later", ""), Reply::Close);
    menu
}

impl Overlay for LevelUp {
    fn draw(&mut self, session: &Session, canvas: &mut Canvas<'_>, stage: Rect) {
        self.0.refresh(choices(session));
        self.0.draw(canvas, stage);
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        self.0.refresh(choices(session));
        self.0.press(key).unwrap_or(Reply::Stay)
    }

    fn is_interruption(&self) -> bool {
        true
    }
}
