//! The party screen's lists of gear to hand over, and of arts to teach.

use crate::content::CreatureId;
use crate::engine::rules::party;
use crate::text::character::outfit::{self, Choice};
use crate::ui::screens::overlay::{Menu, Reply, UiAction, menu};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widgets::Row;

fn offering(mut menu: Menu, choices: Vec<Choice>, if_empty: &str) -> Menu {
    if choices.is_empty() {
        menu.say(if_empty, theme::DIM);
    }
    for Choice { label, detail, command } in choices {
        menu.offer(Row::new(label, detail), Reply::Back(UiAction::Command(command)));
    }
    menu
}

pub fn gear(session: &Session, who: CreatureId) -> Menu {
    let view = session.view();
    let menu = menu(format!("Gear for {}", view.content.creatures[who].the()));
    let choices = party::member(view.world, who).map(|member| outfit::gear(view, member));
    offering(menu, choices.unwrap_or_default(), "There is nothing to hand over.")
}

pub fn arts(session: &Session, who: CreatureId) -> Menu {
    let view = session.view();
    let mut menu = menu(format!("Arts for {}", view.content.creatures[who].the()));
    let Ok(member) = party::member(view.world, who) else { return menu };
    let known = view.arts(member).count();
    let most = view.content.figures.henchman_arts;
    let points = member.training();
    menu.say(format!("Knows {known} of {most}, and has {points} training points."), theme::TEXT);
    offering(menu, outfit::arts(view, member), "Nothing can be taught now.")
}
