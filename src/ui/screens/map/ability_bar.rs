//! The player's abilities with their keys and costs, laid along the rule under the map.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::content::{AbilityId, SkillId};
use crate::engine::rules::View;
use crate::engine::rules::ability::cost;
use crate::text::Aimed;
use crate::text::ability::Describer;
use crate::ui::keys::{Intent, Keymap};
use crate::ui::session::Session;
use crate::ui::widgets::{draw_line, indent};
use crate::ui::{Frame, theme};

/// How much is said of each ability.
#[derive(Clone, Copy)]
enum Wording {
    Full,
    /// The cost is a bare figure, and the name has at most so many letters.
    Short(usize),
}

pub fn draw(frame: &mut Frame, session: &Session, area: Rect) {
    let keys = &frame.settings.keys;
    let area = indent(area, 1);
    let wordings = [Wording::Full].into_iter().chain((2..=16).rev().map(Wording::Short));
    let mut line = Line::default();
    for wording in wordings {
        line = bar(session, keys, wording);
        if line.width() <= area.width.into() {
            break;
        }
    }
    draw_line(frame, area, line);
}

fn bar(session: &Session, keys: &Keymap, wording: Wording) -> Line<'static> {
    let view = session.view();
    let mut line = Line::default();
    for (nth, skill) in (0..u8::MAX).zip(Aimed::abilities(view)) {
        let Some(key) = keys.keys(Intent::Ability(nth)).next() else { continue };
        let id = AbilityId::Skill(skill);
        let name = &view.content.skills[skill].name;
        let (name, cost) = match wording {
            Wording::Full => (name.to_string(), Describer::of_player(view).cost(id)),
            Wording::Short(letters) => (name.chars().take(letters).collect(), figure(view, skill)),
        };
        // The brackets say, without colour, that it cannot be used now.
        if cost::check(view, view.world.player(), id).is_ok() {
            line.push_span(Span::styled(format!(" {key} "), theme::TITLE));
            line.push_span(Span::styled(name.trim_end().to_owned(), theme::TEXT));
            line.push_span(Span::styled(format!(" {cost} "), theme::STAMINA));
        } else {
            line.push_span(Span::styled(
                format!(" {key} {} ({cost}) ", name.trim_end()),
                theme::DIM,
            ));
        }
    }
    let can_repeat = session.last_ability.is_some() && matches!(wording, Wording::Full);
    if let Some(key) = keys.keys(Intent::Repeat).next().filter(|_| can_repeat) {
        line.push_span(Span::styled(format!(" {key} "), theme::TITLE));
        line.push_span(Span::styled("again ", theme::TEXT));
    }
    line
}

/// The one figure that matters most: turns to wait, charges left, MP or stamina.
fn figure(view: View<'_>, skill: SkillId) -> String {
    let me = view.world.player();
    let id = AbilityId::Skill(skill);
    let wait = cost::wait(view, me, id);
    let mp = cost::mp(view, me, id);
    if wait > 0 {
        format!("{wait}t")
    } else if let Some(left) = cost::charges(view, me, id) {
        format!("x{left}")
    } else if mp > 0 {
        format!("{mp}m")
    } else {
        cost::stamina(view, me, id).to_string()
    }
}
