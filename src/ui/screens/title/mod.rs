//! The title screen.

mod art;
mod lists;
mod main_menu;
mod new_game;
mod new_run;

use std::path::PathBuf;

use main_menu::MainMenu;
use new_game::NewGameForm;
use new_run::NewRunForm;

use crate::engine::rules::run::RunRequest;
use crate::save::{Home, Listing};
use crate::tools::adventure::Adventure;
use crate::ui::keys::Key;
use crate::ui::launch::resume::{Resume, ResumeQuestion};
use crate::ui::launch::run::RunChoices;
use crate::ui::launch::{Launch, NewGame};
use crate::ui::widgets::{Menu, Row};
use crate::ui::{Frame, Next, theme};

#[derive(Clone)]
enum Pick {
    NewGameForm,
    NewRunForm(RunRequest),
    Adventure(PathBuf),
    Adventures,
    Saves,
    Replays,
    Scores,
    Back,
    Go(Next),
}

enum Popup {
    Menu(Menu<Pick>),
    NewGame(NewGameForm),
    NewRun(Box<NewRunForm>),
}

pub struct Title {
    menu: MainMenu,
    popup: Option<Popup>,
}

impl Title {
    pub fn new(home: &Home, launch: &Launch) -> Self {
        Self { menu: MainMenu::new(home, launch), popup: None }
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

    /// For an adventure that has a suspended game.
    pub fn ask_whether_to_continue(&mut self, suspended: Listing, new_game: NewGame) {
        let name = new_game.adventure.as_ref().map(Adventure::name).unwrap_or_default();
        let mut menu = Menu::new(name, Pick::Back);
        let row = Row::new("Continue", suspended.brief());
        menu.offer(row, Pick::Go(Next::Resume(Resume::of(suspended.path))));
        menu.offer(
            Row::new("New game", "The other stays under Load."),
            Pick::Go(Next::New(new_game)),
        );
        menu.offer("Back", Pick::Back);
        self.popup = Some(Popup::Menu(menu));
    }

    pub fn ask_for_calling(&mut self, choices: RunChoices) {
        self.popup = Some(Popup::NewRun(Box::new(NewRunForm::new(choices))));
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.menu.draw(frame, self.popup.is_none());
        match &mut self.popup {
            Some(Popup::Menu(menu)) => menu.draw(frame, frame.area()),
            Some(Popup::NewGame(form)) => form.draw(frame),
            Some(Popup::NewRun(form)) => form.draw(frame),
            None => {}
        }
    }

    pub fn takes_text(&self) -> bool {
        match &self.popup {
            Some(Popup::NewGame(form)) => form.takes_text(),
            Some(Popup::NewRun(form)) => form.takes_text(),
            Some(Popup::Menu(_)) | None => false,
        }
    }

    pub fn press(&mut self, key: Key, home: &Home, launch: &Launch, hero: &str) -> Option<Next> {
        let begin = |game| Pick::Go(Next::New(game));
        let pick = match &mut self.popup {
            Some(Popup::Menu(menu)) => menu.press(key)?,
            Some(Popup::NewGame(form)) => form.press(key)?.map_or(Pick::Back, begin),
            Some(Popup::NewRun(form)) => {
                form.press(key)?.map_or(Pick::Back, |run| begin(run.into_game(hero)))
            }
            None if key.character() == Some('q') => Pick::Go(Next::Exit),
            None => self.menu.press(key)?,
        };
        match pick {
            Pick::NewGameForm => {
                let form = NewGameForm::new(&NewGame::asked_by(launch, hero));
                self.popup = Some(Popup::NewGame(form));
            }
            Pick::NewRunForm(request) => match RunChoices::of(&request, launch, home) {
                Ok(choices) => self.ask_for_calling(choices?),
                Err(error) => self.ask(ResumeQuestion::notice("That cannot be played", error)),
            },
            Pick::Adventure(path) => match Adventure::open(path) {
                Ok(adventure) => return Some(Next::Adventure(adventure)),
                Err(error) => self.ask(ResumeQuestion::notice("That cannot be played", error)),
            },
            Pick::Adventures => self.popup = Some(Popup::Menu(lists::adventures(home))),
            Pick::Saves => self.popup = Some(Popup::Menu(lists::saves(home))),
            Pick::Replays => self.popup = Some(Popup::Menu(lists::replays(home))),
            Pick::Scores => self.popup = Some(Popup::Menu(lists::scores(home))),
            Pick::Back => self.popup = None,
            Pick::Go(next) => return Some(next),
        }
        None
    }
}
