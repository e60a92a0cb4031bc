//! The game's menu, and the questions that come with leaving.

use crate::content::LoadError;
use crate::save::Save;
use crate::ui::keys::Intent;
use crate::ui::screens::overlay::{Menu, Reply, UiAction, menu};
use crate::ui::session::Session;
use crate::ui::widgets::Row;
use crate::ui::{Next, theme};

pub fn game_menu(session: &Session) -> Menu {
    let mut menu = menu(format!("Seed {}", session.view().world.seed));
    menu.offer("Back to the game", Reply::Close);
    menu.offer_intent("Help", Intent::Help);
    menu.offer_intent("Messages", Intent::Messages);
    menu.offer("Options", Reply::Finish(UiAction::Go(Next::Options)));
    menu.offer_save(session);
    if session.last_save().is_some() {
        menu.offer("Go back to the last save", Reply::Do(UiAction::open(go_back)));
    }
    // These two letters mean nothing on the map, so a key meant for it cannot leave the game.
    for (key, label, exit) in [('T', "Title screen", Next::Title), ('E', "Quit", Next::Exit)] {
        let row = Row { shortcut: Some(key), ..Row::new(label, "Continue resumes it") };
        menu.offer(row, Reply::Finish(UiAction::Leave(exit)));
    }
    menu
}

pub fn go_back(session: &Session) -> Menu {
    let label = session.last_save().and_then(|path| Save::read_label(path).ok());
    let which = label
        .map_or("the last save".to_owned(), |it| format!("\"{}\", at turn {}", it.name, it.turn));
    menu("Go back?").asking(
        format!("All that has happened since {which} will be undone."),
        "go back",
        'y',
        Reply::Finish(UiAction::BackToLastSave),
    )
}

pub fn unsaved(exit: Next) -> Menu {
    let text = "The game could not be suspended. Leave all the same, and lose what is not saved?";
    menu("Leave?").asking(text, "leave", 'y', Reply::Finish(UiAction::Go(exit)))
}

/// A fault in a file, over the game as it last was.
pub fn mistake(error: LoadError) -> Menu {
    let mut menu = menu("That cannot be loaded");
    menu.quote(&error.to_string(), theme::WARNING);
    menu.offer("Play on", Reply::Close);
    menu
}
