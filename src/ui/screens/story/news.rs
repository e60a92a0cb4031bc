//! The screens that events open by themselves.

use super::{passage, talk};
use crate::engine::rules::View;
use crate::engine::rules::run::offer;
use crate::engine::world::{Event, EventKind, Question};
use crate::text::character::rewards;
use crate::ui::screens::character::level::LevelUp;
use crate::ui::screens::menus::actions;
use crate::ui::screens::overlay::Overlay;
use crate::ui::screens::run::page::LastPage;
use crate::ui::screens::run::shrine::Shrine;
use crate::ui::screens::shop;
use crate::ui::session::Session;

/// Whether the log is enough for an event, while a counter or some other screen is open.
pub fn needs_no_screen(view: View<'_>, event: &Event) -> bool {
    match event.what {
        EventKind::Say { by, line, .. } => talk::is_shop_greeting(view, by, line),
        _ => matches!(event.what, EventKind::Shrine { .. }),
    }
}

/// The screens that these events call for, in order.
pub fn screens_for_events(news: &[Event], session: &Session) -> Vec<Box<dyn Overlay>> {
    let view = session.view();
    let has_died = news.iter().any(|event| matches!(event.what, EventKind::Death { .. }));
    let has_rested = news.iter().any(|event| event.what == EventKind::Rest);
    let is_run = view.world.run.is_some();
    let screen = |(nth, event): (usize, &Event)| -> Option<Box<dyn Overlay>> {
        Some(match &event.what {
            EventKind::Death { cause, .. } => Box::new(passage::death(session, *cause, news)),
            EventKind::Scene { id, .. } => passage::scene_or_book(view, *id),
            _ if has_died => return None,
            EventKind::Shrine { .. } if is_run => {
                let has_more = !has_rested || !offer::offerings(view).is_empty();
                has_more.then(Box::<Shrine>::default)?
            }
            EventKind::Shrine { .. } if !has_rested => {
                Box::new(actions::resting_place(session, "Shrine", actions::gate_commands(view)))
            }
            EventKind::Rest if rewards::waiting(view) > 0 => Box::new(LevelUp::new(session)),
            &EventKind::Say { by, line, .. } if talk::is_shop_greeting(view, by, line) => {
                Box::new(shop::window(by))
            }
            &EventKind::Say { by, line, ref text, at } => {
                let said = Question { speaker: by, line, at };
                Box::new(talk::Talk::of(view, said, text, nth + 1 < news.len()))
            }
            _ => return None,
        })
    };
    let mut screens: Vec<_> = news.iter().enumerate().filter_map(screen).collect();
    let has_ended = news.iter().any(|event| matches!(event.what, EventKind::Won | EventKind::Lost));
    if is_run && (has_ended || has_died) {
        screens.push(Box::new(LastPage::new(session)));
    } else if has_ended {
        screens.extend(passage::ending(session));
    }
    screens
}
