//! The player's abilities with their keys and costs, laid along the rule under the map.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::content::{AbilityId, SkillId};
use crate::engine::rules::View;
use crate::engine::rules::ability::cost;
use crate::text::ability::Describer;
use crate::ui::keys::{Intent, Keymap};
use crate::ui::session::Session;
use crate::ui::widgets::{draw_lines, indent};
use crate::ui::{Frame, theme};

/// How much is said of each ability.
#[derive(Clone, Copy)]
enum Wording {
    Full,
    /// The cost is a bare figure.
    Brief,
    /// Also, the name is only its longest word, of at most so many letters.
    Word(usize),
}

/// It takes a second row of `area`, if there is one, rather than cut names short. Returns the rows
/// that it took.
pub fn draw(frame: &mut Frame, session: &Session, area: Rect) -> u16 {
    let keys = &frame.settings.keys;
    let area = indent(area, 1);
    let on_one_row = [Wording::Full, Wording::Brief].map(|wording| (wording, 1));
    let shorter = (2..=16).rev().map(Wording::Word);
    let wordings = [Wording::Full, Wording::Brief].into_iter().chain(shorter);
    let on_all_rows = wordings.map(|it| (it, area.height.max(1)));
    let mut lines: Vec<Line<'_>> = Vec::new();
    for (wording, rows) in on_one_row.into_iter().chain(on_all_rows) {
        let entries = entries(session, keys, wording);
        let each = entries.len().div_ceil(rows.into()).max(1);
        lines = entries.chunks(each).map(|row| row.concat().into()).collect();
        if lines.iter().all(|line| line.width() <= area.width.into()) {
            break;
        }
    }
    let rows = lines.len() as u16;
    draw_lines(frame, area, lines);
    rows
}

fn entries(session: &Session, keys: &Keymap, wording: Wording) -> Vec<Vec<Span<'static>>> {
    let view = session.view();
    let mut entries = Vec::new();
    for (nth, skill) in session.ability_keys.bar() {
        let Some(key) = keys.keys(Intent::Ability(nth)).next() else { continue };
        let id = AbilityId::Skill(skill);
        let name = &view.content.skills[skill].name;
        let (name, cost) = match wording {
            Wording::Full => (name.to_string(), Describer::of_player(view).cost(id)),
            Wording::Brief => (name.to_string(), figure(view, skill)),
            Wording::Word(letters) => {
                let word = name.rsplit(' ').max_by_key(|word| word.len()).unwrap_or_default();
                (word.chars().take(letters).collect(), figure(view, skill))
            }
        };
        // The brackets say, without colour, that it cannot be used now.
        entries.push(if cost::check(view, view.world.player(), id).is_ok() {
            vec![
                Span::styled(format!(" {key} "), theme::TITLE),
                Span::styled(name, theme::TEXT),
                Span::styled(format!(" {cost} "), theme::STAMINA),
            ]
        } else {
            vec![Span::styled(format!(" {key} {name} ({cost}) "), theme::DIM)]
        });
    }
    let can_repeat = session.last_ability.is_some() && matches!(wording, Wording::Full);
    if let Some(key) = keys.keys(Intent::Repeat).next().filter(|_| can_repeat) {
        let key = Span::styled(format!(" {key} "), theme::TITLE);
        entries.push(vec![key, Span::styled("again ", theme::TEXT)]);
    }
    entries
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
