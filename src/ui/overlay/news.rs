//! The screens that events open by themselves.

use super::{Open, Overlay, actions, passage, talk};
use crate::describe::boons;
use crate::rules::Scene;
use crate::ui::session::Session;
use crate::world::{Event, Happening, Question};

/// Whether the log is enough for an event, while a counter or some other screen is open.
pub fn is_small_talk(scene: Scene<'_>, event: &Event) -> bool {
    match event.what {
        Happening::Say { by, line, .. } => talk::is_patter(scene, by, line),
        _ => matches!(event.what, Happening::Shrine { .. }),
    }
}

/// The screens that these events call for, in order.
pub fn for_news(news: &[Event], session: &Session) -> Vec<Box<dyn Overlay>> {
    let scene = session.scene();
    let has_died = news.iter().any(|event| matches!(event.what, Happening::Death { .. }));
    let has_rested = news.iter().any(|event| event.what == Happening::Rest);
    let screen = |(nth, event): (usize, &Event)| -> Option<Box<dyn Overlay>> {
        Some(match &event.what {
            Happening::Death { cause, .. } => Box::new(passage::death(session, *cause, news)),
            Happening::Scene { id } => passage::scene_or_book(scene, *id),
            _ if has_died => return None,
            Happening::Shrine { .. } if !has_rested => Box::new(actions::shrine(session)),
            Happening::Rest if boons::waiting(scene) > 0 => Open::LevelUp.overlay(session),
            &Happening::Say { by, line, .. } if talk::is_patter(scene, by, line) => {
                Open::Shop(by).overlay(session)
            }
            &Happening::Say { by, line, ref text, at } => {
                let said = Question { speaker: by, line, at };
                Box::new(talk::Talk::of(scene, said, text, nth + 1 < news.len()))
            }
            _ => return None,
        })
    };
    let mut screens: Vec<_> = news.iter().enumerate().filter_map(screen).collect();
    if news.iter().any(|event| event.what == Happening::Won) {
        screens.extend(passage::ending(session));
    }
    screens
}
