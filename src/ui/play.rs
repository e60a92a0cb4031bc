//! A game on screen: the map, with any overlays stacked on top of it.

use super::activity;
use super::canvas::Canvas;
use super::hud::Hud;
use super::keys::{self, Intent, Key};
use super::overlay::{self, Deed, Overlay, Reply};
use super::session::Session;
use crate::action::Order;
use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

pub struct Play {
    session: Session,
    hud: Hud,
    overlays: Vec<Box<dyn Overlay>>,
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self { session: Session::new(game), hud: Hud::default(), overlays: Vec::new() }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let stage = self.hud.draw(&self.session, canvas, self.overlays.is_empty());
        if let Some(overlay) = self.overlays.last_mut() {
            overlay.draw(&self.session, canvas, stage);
        }
    }

    pub fn press(&mut self, key: Key) -> Flow {
        let reply = match self.overlays.last_mut() {
            Some(overlay) => overlay.press(key, &self.session),
            None => keys::intent(key).map_or(Reply::Stay, |intent| Reply::Do(Deed::Intent(intent))),
        };
        let deed = match reply {
            Reply::Stay => None,
            Reply::Do(deed) => Some(deed),
            Reply::Close => self.overlays.pop().and(None),
            Reply::Finish(deed) => {
                self.overlays.clear();
                Some(deed)
            }
        };
        match deed {
            Some(Deed::Quit) => return Flow::Quit,
            Some(deed) => self.carry_out(deed, key),
            None => {}
        }
        self.break_news();
        if self.session.game().is_over() && self.overlays.is_empty() {
            Flow::Quit
        } else {
            Flow::Continue
        }
    }

    fn carry_out(&mut self, deed: Deed, key: Key) {
        match deed {
            Deed::Intent(intent) => {
                if let Some(deed) = self.interpret(intent) {
                    self.carry_out(deed, key);
                }
            }
            Deed::Order(order) => match self.session.game().warning(order) {
                Some(warning) => self.overlays.push(overlay::confirm(warning, order, key)),
                None => self.carry_out(Deed::Confirmed(order), key),
            },
            Deed::Confirmed(order) => {
                self.session.log.begin_batch();
                self.session.obey(order);
            }
            Deed::Open(open) => self.overlays.push(open.overlay(&self.session)),
            Deed::Quit => {}
        }
    }

    /// What a key on the map comes to, where the player stands.
    fn interpret(&mut self, intent: Intent) -> Option<Deed> {
        use overlay::Open;
        let scene = self.session.scene();
        Some(match intent {
            Intent::Step(way) => Deed::Order(Order::Move(way)),
            Intent::Wait => Deed::Order(Order::Wait),
            Intent::Take => Deed::Order(Order::Take(None)),
            Intent::Drink => {
                self.session.log.begin_batch();
                activity::drink_until_full(&mut self.session);
                return None;
            }
            Intent::Travel => match overlay::gate_orders(scene)[..] {
                [] => Deed::Order(Order::Travel(None, None)),
                [only] => Deed::Order(only),
                _ => Deed::Open(Open::Destinations),
            },
            Intent::Actions => Deed::Open(Open::Actions),
            Intent::Skills => Deed::Open(Open::Skills),
            Intent::Pack => Deed::Open(Open::Pack),
            Intent::Messages => Deed::Open(Open::Messages),
            Intent::Look => Deed::Open(Open::Look),
            Intent::Help => Deed::Open(Open::Help),
            Intent::Menu => Deed::Open(Open::Menu),
        })
    }

    /// Gives events that need it a screen, the first on top.
    fn break_news(&mut self) {
        let news = Vec::from(std::mem::take(&mut self.session.news));
        let screens = overlay::for_news(&news, &self.session);
        if screens.iter().any(|screen| screen.is_interruption()) {
            self.overlays.clear();
        }
        // Talk at a counter is shown by the shop that is already open.
        if self.overlays.is_empty() {
            self.overlays.extend(screens.into_iter().rev());
        }
    }
}
