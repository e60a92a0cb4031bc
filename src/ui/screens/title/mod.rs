//! The main menu.

mod art;
mod lists;
mod new_game;

use new_game::NewGameForm;

use crate::save::Home;
use crate::ui::keys::Key;
use crate::ui::launch::resume::{Resume, ResumeQuestion};
use crate::ui::launch::{Launch, NewGame};
use crate::ui::widgets::{Choices, List, Menu, Row};
use crate::ui::{Frame, Next, theme};

#[derive(Clone)]
enum Pick {
    NewGameForm,
    Saves,
    Replays,
    Back,
    Go(Next),
}

enum Popup {
    Menu(Menu<Pick>),
    NewGame(NewGameForm),
}

pub struct Title {
    choices: Choices<Pick>,
    popup: Option<Popup>,
}

impl Title {
    pub fn new(home: &Home) -> Self {
        let resumable = home.resumable();
        let summary = resumable.as_ref().map_or(String::new(), lists::brief);
        let entries = [
            (
                'c',
                "Continue",
                resumable
                    .map_or(Pick::Back, |listing| Pick::Go(Next::Resume(Resume::of(listing.path)))),
            ),
            ('n', "New game", Pick::NewGameForm),
            ('l', "Load", Pick::Saves),
            ('r', "Replays", Pick::Replays),
            ('o', "Options", Pick::Go(Next::Options)),
            ('e', "Exit", Pick::Go(Next::Exit)),
        ];
        let mut choices = Choices::new(Pick::Back);
        for (key, label, pick) in entries {
            let row = Row::new(label, if key == 'c' { &summary } else { "" });
            choices.offer(
                Row { shortcut: Some(key), is_disabled: matches!(pick, Pick::Back), ..row },
                pick,
            );
        }
        choices.list = List::choosing(usize::from(choices.rows[0].is_disabled));
        Self { choices, popup: None }
    }

    /// Shows a fault over the menu, or asks what must be settled before a save is opened.
    pub fn ask(&mut self, question: ResumeQuestion) {
        let mut menu = Menu::new(question.title, Pick::Back);
        menu.quote(&question.text, theme::WARNING);
        for answer in question.answers {
            menu.offer(answer.label, Pick::Go(Next::Resume(answer.then)));
        }
        menu.offer("Back", Pick::Back);
        self.popup = Some(Popup::Menu(menu));
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let Choices { rows, list, .. } = &mut self.choices;
        let width = rows.iter().map(Row::width).max().unwrap_or(0).clamp(16, 60);
        let area = art::draw(frame, width + 1, rows.len() as u16);
        list.draw(frame, area, rows, self.popup.is_none());
        match &mut self.popup {
            Some(Popup::Menu(menu)) => menu.draw(frame, frame.area()),
            Some(Popup::NewGame(form)) => form.draw(frame),
            None => {}
        }
    }

    pub fn takes_text(&self) -> bool {
        matches!(&self.popup, Some(Popup::NewGame(form)) if form.takes_text())
    }

    pub fn press(&mut self, key: Key, home: &Home, launch: &Launch, hero: &str) -> Option<Next> {
        let pick = match &mut self.popup {
            Some(Popup::Menu(menu)) => menu.press(key)?,
            Some(Popup::NewGame(form)) => match form.press(key)? {
                Some(game) => return Some(Next::New(game)),
                None => Pick::Back,
            },
            None if key.character() == Some('q') => Pick::Go(Next::Exit),
            None => self.choices.press(key)?,
        };
        self.popup = match pick {
            Pick::NewGameForm => {
                Some(Popup::NewGame(NewGameForm::new(&NewGame::asked_by(launch, hero))))
            }
            Pick::Saves => Some(Popup::Menu(lists::saves(home))),
            Pick::Replays => Some(Popup::Menu(lists::replays(home))),
            Pick::Back => None,
            Pick::Go(next) => return Some(next),
        };
        None
    }
}
