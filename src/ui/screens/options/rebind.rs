//! The list of actions and their keys, and the questions that change them.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::content::capitalise;
use crate::ui::keys::{ACTIONS, Action, Chord, Intent, Key, KeyCode, Keymap};
use crate::ui::settings::Config;
use crate::ui::widgets::{Menu, Panel, Row, draw_lines, indent};
use crate::ui::{Frame, theme};

#[derive(Clone, Copy)]
enum Pick {
    Edit(&'static Action),
    Listen(&'static Action),
    AskToRestoreAll,
    Change(Change),
    Dismiss,
    Leave,
}

#[derive(Clone, Copy)]
enum Change {
    Bind(Chord, Intent),
    Unbind(Chord),
    Restore(Intent),
    RestoreAll,
}

enum Question {
    Menu(Menu<Pick>),
    /// Waits for a key, and says what was wrong with the last.
    WhichKey(&'static Action, String),
}

pub struct Rebinding {
    actions: Menu<Pick>,
    question: Option<Question>,
}

impl Rebinding {
    pub fn new(keys: &Keymap) -> Self {
        let mut actions = Menu::new("Keys", Pick::Leave);
        for action in ACTIONS {
            let row = Row::new(capitalise(action.meaning), keys.names(action.intent));
            actions.offer(row, Pick::Edit(action));
        }
        actions.offer("Restore all the usual keys", Pick::AskToRestoreAll);
        Self { actions, question: None }
    }

    pub fn draw(&mut self, frame: &mut Frame, bounds: Rect) {
        self.actions.draw(frame, bounds);
        match &mut self.question {
            Some(Question::Menu(menu)) => menu.draw(frame, bounds),
            Some(Question::WhichKey(action, error)) => {
                let title = &capitalise(action.meaning);
                let inner =
                    Panel { title, footer: "Esc back", width: 48, height: 2 }.draw(frame, bounds);
                let request = Span::styled("Press the new key. ", theme::BRIGHT);
                frame.cursor = indent(inner, request.width() as u16).as_position();
                draw_lines(frame, inner, [request, Span::styled(&*error, theme::WARNING)]);
            }
            None => {}
        }
    }

    pub fn awaits_new_key(&self) -> bool {
        matches!(self.question, Some(Question::WhichKey(..)))
    }

    /// Whether it stays open.
    pub fn press(&mut self, key: Key, config: &mut Config) -> bool {
        let keys = &config.settings.keys.clone();
        let pick = match &mut self.question {
            None => self.actions.press(key),
            Some(Question::Menu(menu)) => menu.press(key),
            Some(Question::WhichKey(..)) if key.code == KeyCode::Esc || key.click().is_some() => {
                Some(Pick::Dismiss)
            }
            Some(Question::WhichKey(..)) if key.pointer.is_some() => None,
            Some(Question::WhichKey(action, error)) => {
                let chord = key.chord();
                let intent = action.intent;
                let rival = keys.intent(chord).filter(|&it| it != intent).and_then(Intent::action);
                match (chord.why_unbindable(), rival) {
                    (Some(why), _) => *error = format!("{chord} {why}."),
                    (None, Some(rival)) => {
                        self.question = Some(Question::Menu(clash(keys, chord, intent, rival)));
                    }
                    (None, None) => self.change(Change::Bind(chord, intent), config),
                }
                None
            }
        };
        match pick {
            Some(Pick::Edit(action)) => self.question = Some(Question::Menu(edit(keys, action))),
            Some(Pick::Listen(action)) => {
                self.question = Some(Question::WhichKey(action, String::new()));
            }
            Some(Pick::AskToRestoreAll) => {
                let text = "Every key that you have changed will be as it was.".to_owned();
                self.question =
                    Some(Question::Menu(yes_or_no(text, "restore them", Change::RestoreAll)));
            }
            Some(Pick::Change(change)) => self.change(change, config),
            Some(Pick::Dismiss) => self.question = None,
            Some(Pick::Leave) => return false,
            None => {}
        }
        true
    }

    fn change(&mut self, change: Change, config: &mut Config) {
        let outcome = config.change(|settings| match change {
            Change::Bind(chord, intent) => settings.keys.bind(chord, intent),
            Change::Unbind(chord) => settings.keys.unbind(chord),
            Change::Restore(intent) => settings.keys.restore(intent),
            Change::RestoreAll => settings.keys = Keymap::default(),
        });
        self.actions.refresh(Self::new(&config.settings.keys).actions);
        if let Err(error) = outcome {
            self.actions.say(error, theme::WARNING);
        }
        self.question = None;
    }
}

fn edit(keys: &Keymap, action: &'static Action) -> Menu<Pick> {
    let mut menu = Menu::new(capitalise(action.meaning), Pick::Dismiss);
    menu.offer("Add a key", Pick::Listen(action));
    // Esc could not be pressed to put it back, and it is the way to this screen.
    for chord in keys.keys(action.intent).filter(|chord| chord.code != KeyCode::Esc) {
        menu.offer(Row::new(format!("Remove {chord}"), ""), Pick::Change(Change::Unbind(chord)));
    }
    let usual = Pick::Change(Change::Restore(action.intent));
    menu.offer(Row::new("Restore the usual", action.keys), usual);
    menu.offer("Back", Pick::Dismiss);
    menu
}

fn clash(keys: &Keymap, chord: Chord, intent: Intent, rival: &Action) -> Menu<Pick> {
    let loss = if keys.keys(rival.intent).count() == 1 { "the only key" } else { "a key" };
    let text = format!("{chord} is {loss} for \"{}\". Take it from there?", rival.meaning);
    yes_or_no(text, "take it", Change::Bind(chord, intent))
}

fn yes_or_no(text: String, deed: &str, change: Change) -> Menu<Pick> {
    Menu::new("Are you sure?", Pick::Dismiss).asking(text, deed, 'y', Pick::Change(change))
}
