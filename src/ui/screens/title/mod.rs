//! The main menu.

mod art;
mod lists;
mod new_game;

use std::path::PathBuf;

use new_game::NewGameForm;

use ratatui::Frame;

use crate::save::Home;
use crate::ui::DrawContext;
use crate::ui::keys::Key;
use crate::ui::launch::resume::{Resume, ResumeQuestion};
use crate::ui::launch::{Launch, NewGame};
use crate::ui::widgets::{List, Menu, Pressed, Row};
use crate::ui::{Next, theme};

#[derive(Clone)]
enum Pick {
    NewGameForm,
    Saves,
    Replays,
    Back,
    Resume(Resume),
    Watch(PathBuf),
    Options,
    Exit,
}

enum Popup {
    Menu(Menu<Pick>),
    NewGame(NewGameForm),
}

pub struct Title {
    rows: Vec<Row>,
    picks: Vec<Pick>,
    list: List,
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
                resumable.map_or(Pick::Back, |listing| Pick::Resume(Resume::of(listing.path))),
            ),
            ('n', "New game", Pick::NewGameForm),
            ('l', "Load", Pick::Saves),
            ('r', "Replays", Pick::Replays),
            ('o', "Options", Pick::Options),
            ('e', "Exit", Pick::Exit),
        ];
        let row = |(key, label, pick): &(char, &str, Pick)| Row {
            shortcut: Some(*key),
            is_disabled: matches!(pick, Pick::Back),
            ..Row::new(*label, if matches!(pick, Pick::Resume(_)) { &summary } else { "" })
        };
        let rows: Vec<Row> = entries.iter().map(row).collect();
        let list = List::choosing(usize::from(rows[0].is_disabled));
        Self { rows, picks: entries.map(|(.., pick)| pick).into(), list, popup: None }
    }

    /// Shows something that went wrong, over the menu.
    pub fn notify(&mut self, title: &str, text: &str) {
        let mut notice = Menu::new(title, Pick::Back);
        notice.quote(text, theme::WARNING);
        notice.offer(Row::new("Back", ""), Pick::Back);
        self.popup = Some(Popup::Menu(notice));
    }

    /// Asks what must be settled before a save is opened.
    pub fn ask(&mut self, question: ResumeQuestion) {
        let mut menu = Menu::new(question.title, Pick::Back);
        menu.quote(&question.text, theme::WARNING);
        for answer in question.answers {
            menu.offer(Row::new(answer.label, ""), Pick::Resume(answer.then));
        }
        menu.offer(Row::new("Back", ""), Pick::Back);
        self.popup = Some(Popup::Menu(menu));
    }

    pub fn draw(&mut self, frame: &mut Frame, ctx: &DrawContext) {
        let width = self.rows.iter().map(Row::width).max().unwrap_or(0).clamp(16, 60);
        let area = art::draw(frame, ctx, width + 1, self.rows.len() as u16);
        self.list.draw(frame, area, &self.rows, self.popup.is_none());
        match &mut self.popup {
            Some(Popup::Menu(menu)) => menu.draw(frame, ctx, frame.area()),
            Some(Popup::NewGame(form)) => form.draw(frame, ctx),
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
            None => match self.list.press_as_menu(key, &self.rows) {
                Pressed::Picked(nth) => self.picks[nth].clone(),
                _ if key.character() == Some('q') => Pick::Exit,
                _ => return None,
            },
        };
        self.popup = match pick {
            Pick::NewGameForm => {
                Some(Popup::NewGame(NewGameForm::new(&NewGame::asked_by(launch, hero))))
            }
            Pick::Saves => Some(Popup::Menu(lists::saves(home))),
            Pick::Replays => Some(Popup::Menu(lists::replays(home))),
            Pick::Back => None,
            Pick::Resume(resume) => return Some(Next::Resume(resume)),
            Pick::Watch(path) => return Some(Next::Replay(path)),
            Pick::Options => return Some(Next::Options),
            Pick::Exit => return Some(Next::Exit),
        };
        None
    }
}
