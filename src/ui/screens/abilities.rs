//! What the keys of the ability bar do.

use super::look::target::aim;
use super::overlay::UiAction;
use crate::content::{AbilityId, Shape};
use crate::engine::action::Command;
use crate::engine::rules::ability::cost;
use crate::grid::Pos;
use crate::text::Aimed;
use crate::text::preview::Preview;
use crate::ui::session::Session;

/// The ability at this place in the bar.
pub fn on_the_bar(session: &Session, nth: u8) -> Result<UiAction, String> {
    let keyed = session.ability_keys.bar().find(|&(key, _)| key == nth);
    let (_, skill) = keyed.ok_or("You have no ability on that key.")?;
    Ok(start(session, Aimed::Skill(skill)))
}

/// The last ability again, on the same foe if that is still in reach.
pub fn repeat(session: &Session) -> Result<UiAction, String> {
    let view = session.view();
    let last = session.last_ability.ok_or("You have used no ability yet.")?;
    if let Aimed::Item(item) = last.aimed
        && last.aimed.ability(view).is_none()
    {
        return Err(format!("You have no {} left.", view.content.items[item.item].name));
    }
    let foe = last.foe.and_then(|id| view.world.map.actors.get(id));
    let at = foe.map(|foe| foe.pos).filter(|&pos| view.world.sees(pos));
    Ok(match at.filter(|&at| is_sensible(session, last.aimed, at)) {
        Some(at) => UiAction::Command(last.aimed.command(at)),
        None => start(session, last.aimed),
    })
}

/// Uses an ability at once if there is only one sensible way to, and otherwise opens aiming.
fn start(session: &Session, aimed: Aimed) -> UiAction {
    let view = session.view();
    let me = view.world.player();
    let shape = aimed.ability(view).map_or(Shape::Weapon, |it| it.aim);
    let foes = aimed.range(view).map(|range| view.arena().targets(me, range)).unwrap_or_default();
    if let Aimed::Skill(skill) = aimed {
        let has_choice = match shape {
            Shape::Sweep => false,
            Shape::Friend => view.world.company().count() > 1,
            _ => aimed.is_leap(view) || aimed.is_for_tiles(view) || !foes.is_empty(),
        };
        // If the command is refused, the rules say why.
        if !has_choice || cost::check(view, me, AbilityId::Skill(skill)).is_err() {
            return UiAction::Command(Command::Skill(skill, None));
        }
    }
    match foes[..] {
        // What is made for a tile, such as a blink or a snare, is seldom meant for a foe's own.
        [only] if !matches!(shape, Shape::Tile(_)) && is_sensible(session, aimed, only.pos) => {
            UiAction::Command(aimed.command(only.pos))
        }
        _ => aim(aimed),
    }
}

/// Whether it is allowed, and catches nobody of the party in its area.
fn is_sensible(session: &Session, aimed: Aimed, at: Pos) -> bool {
    let game = session.game();
    game.plan(aimed.command(at)).is_ok()
        && !Preview::of_aim(game, aimed, at).hurts_the_party(session.view())
}
