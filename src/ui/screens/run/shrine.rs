//! A run's shrine: what it offers, with the rules of each art, and its one rest.

use ratatui::layout::Rect;

use crate::engine::action::Command;
use crate::engine::rules::View;
use crate::engine::rules::run::offer;
use crate::engine::world::{OfferState, Offering, RunNotice};
use crate::text::codex::Entry;
use crate::text::run::{self, build};
use crate::ui::keys::Key;
use crate::ui::screens::menus::actions::command_row;
use crate::ui::screens::menus::listing::{Notes, draw_notes};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::widgets::{List, Panel, Pressed, Row, below, draw_paragraph, draw_rule, veil};
use crate::ui::{Frame, theme};

#[derive(Default)]
pub struct Shrine {
    list: List,
    /// The step that `list` was last drawn for. Each step begins at its top.
    step: Option<OfferState>,
}

struct Choice {
    row: Row,
    notes: Notes,
    reply: Reply,
}

fn step(view: View<'_>) -> Option<OfferState> {
    view.world.run.as_ref().map(|run| run.offer)
}

fn could_heal(view: View<'_>) -> bool {
    let is_unspent = view.world.run.as_ref().is_some_and(|run| !run.has_rested);
    is_unspent && view.world.company().any(|member| !member.hp.is_full())
}

fn art_notes(view: View<'_>, entry: Entry) -> Notes {
    let rules = entry.rules(view).into_iter().map(|rule| (rule, theme::TEXT));
    [(entry.name(view), theme::TITLE)].into_iter().chain(rules).collect()
}

fn offered(view: View<'_>, number: usize, offering: Offering) -> Choice {
    let mut notes = Notes::new();
    let mut leads_on = could_heal(view);
    match offering {
        Offering::Learn(art) => {
            let def = &view.content.arts[art];
            notes = art_notes(view, Entry::Art(art));
            notes.push((def.about.to_string(), theme::DIM));
            let most = view.mode().map_or(0, |mode| mode.max_arts.get());
            if def.deepens.is_none() && offer::held_arts(view).len() >= most.into() {
                notes.push(("You would have to forget another art.".into(), theme::WARNING));
                leads_on = true;
            }
        }
        Offering::Replace { old, new } => {
            for lost in [old].into_iter().chain(build::deepenings(view, old)).map(Entry::Art) {
                let text = format!("You lose {}. {}", lost.name(view), lost.rules(view).join(" "));
                notes.push((text, theme::WARNING));
            }
            let new = Entry::Art(new);
            let text = format!("You gain {}. {}", new.name(view), new.rules(view).join(" "));
            notes.push((text, theme::GOOD));
        }
        Offering::Spare => notes.push((run::offer_label(view, offering), theme::TEXT)),
        Offering::Reconsider => leads_on = true,
    }
    let action = UiAction::Chosen(Command::Choose(number));
    let reply = if leads_on { Reply::Do(action) } else { Reply::Finish(action) };
    Choice { row: Row::new(run::offer_label(view, offering), ""), notes, reply }
}

fn choices(session: &Session) -> Vec<Choice> {
    let view = session.view();
    let offerings = (1..).zip(offer::offerings(view));
    let mut choices = Vec::from_iter(offerings.map(|(number, it)| offered(view, number, it)));
    if matches!(step(view), Some(OfferState::Replacing(_))) {
        return choices;
    }
    let mut notes = vec![(run::REST_RULE.to_owned(), theme::TEXT)];
    let row = Row { shortcut: Some('r'), ..command_row(session, Command::Rest) };
    if !row.is_disabled && !could_heal(view) {
        notes.push(("Nobody is hurt, so you may want to keep it.".into(), theme::WARNING));
    }
    choices.push(Choice { row, notes, reply: Reply::Finish(UiAction::Command(Command::Rest)) });
    let notes = vec![("What you leave will wait, until you go down.".into(), theme::TEXT)];
    let row = Row { is_unlettered: true, .."Leave".into() };
    choices.push(Choice { row, notes, reply: Reply::Close });
    choices
}

fn rows(choices: &[Choice]) -> Vec<Row> {
    choices.iter().map(|choice| choice.row.clone()).collect()
}

impl Overlay for Shrine {
    fn draw(&mut self, frame: &mut Frame, session: &Session, _: Rect) {
        let view = session.view();
        if std::mem::replace(&mut self.step, step(view)) != step(view) {
            self.list = List::default();
        }
        let whole = frame.area();
        veil(frame, whole);
        let footer = "↑↓ read  Enter choose  Esc back";
        let inner = Panel { title: "Shrine", footer, width: 76, height: 20 }.draw(frame, whole);
        let first = offer::offerings(view).first().copied();
        let question = first.and_then(|first| run::notice(view, RunNotice::Offers(first)));
        let question = question.map_or("Its offer is taken.".to_owned(), |(_, text)| text);
        let rest = draw_paragraph(frame, inner, &question, theme::STORY);
        let held = format!("{}. {}.", build::art_count(view), build::art_names(view).join(", "));
        let rest = below(draw_paragraph(frame, rest, &held, theme::DIM), 1);

        let choices = choices(session);
        let height = (choices.len().min(8) as u16).min(rest.height);
        self.list.draw(frame, Rect { height, ..rest }, &rows(&choices), true);
        let rest = draw_rule(frame, below(rest, height));
        if let Some(nth) = self.list.chosen(choices.len()) {
            draw_notes(frame, rest, &choices[nth].notes);
        }
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let mut choices = choices(session);
        let was_chosen = self.list.chosen(choices.len());
        match self.list.press(key, &rows(&choices)) {
            // A letter turns to its row first, so that it can be read.
            Pressed::Picked(nth) if key.character().is_none() || was_chosen == Some(nth) => {
                choices.swap_remove(nth).reply
            }
            // The last choice goes back a step, or leaves.
            Pressed::Cancelled => choices.pop().map_or(Reply::Close, |last| last.reply),
            _ => Reply::Stay,
        }
    }
}
