//! A conversation: a face, a line, and what the player may say back.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::content::{CreatureId, LineCue, LineId};
use crate::engine::action::{Aim, Command};
use crate::engine::rules::combat::battle;
use crate::engine::rules::item::trade;
use crate::engine::rules::story::talk;
use crate::engine::rules::{View, story};
use crate::engine::world::{Actor, Question};
use crate::save::Unread;
use crate::ui::keys::{Key, KeyCode};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::screens::shop;
use crate::ui::session::Session;
use crate::ui::widgets::portrait::Face;
use crate::ui::widgets::{
    Choices, Panel, Pressed, Row, below, draw_lines, draw_paragraph, draw_rule, portrait, wrapped,
};
use crate::ui::{Frame, theme};

const TEXT_WIDTH: u16 = 60;
const GOODBYE: &str = "Take your leave";

pub struct Talk {
    speaker: CreatureId,
    text: String,
    /// The line that it shows. A challenge has none.
    said: Option<Question>,
    answers: Choices<Reply>,
    /// The rows of the answers that cannot be undone, and so must be confirmed.
    grave: Vec<usize>,
    /// Asks whether the grave answer that was picked is meant.
    confirming: Option<Choices<Reply>>,
    /// Rows of the text already read, when it takes more than a screen.
    skipped: usize,
    /// Rows that the last frame showed, if more were left.
    page: Option<usize>,
}

/// Turns a step into talk if it bumps a beaten enemy, or a boss who has not been challenged.
pub fn greeting(view: View<'_>, command: Command) -> Option<Command> {
    let (Command::Move(way), me) = (command, view.world.player()) else { return None };
    let other = view.world.map.actor_at(me.pos.step(way))?;
    let is_willing =
        (other.is_calmed || awaits_challenge(view, other)) && talk::has_words(view, other);
    is_willing.then_some(Command::Talk(Some(Aim::Toward(way))))
}

fn awaits_challenge(view: View<'_>, other: &Actor) -> bool {
    other.is_hostile() && view.def(other).boss && battle::is_challenge(view, other, other)
}

/// The screen that asks before a blow that would challenge a boss.
pub fn challenge(view: View<'_>, command: Command) -> Option<Talk> {
    let me = view.world.player();
    let pos = match command {
        Command::Move(way) | Command::Attack(Aim::Toward(way)) => me.pos.step(way),
        Command::Attack(Aim::At(pos)) => pos,
        _ => return None,
    };
    let boss = view.world.map.actor_at(pos).filter(|it| awaits_challenge(view, it))?;
    let mut screen = Talk::new(boss.kind, view.def(boss).about.to_string());
    screen.offer_battle(boss);
    Some(screen)
}

/// The question that a game was suspended on.
pub fn resumed(view: View<'_>) -> Option<Talk> {
    let asked = view.world.question?;
    let line = talk::question(view.content, view)?;
    Some(Talk::of(view, asked, &story::fill(view, &line.text), false))
}

/// Whether a line is only a shopkeeper's greeting, after which the shop opens.
pub fn is_shop_greeting(view: View<'_>, speaker: CreatureId, line: LineId) -> bool {
    let is_idle = talk::line(view.content, speaker, line)
        .is_some_and(|line| line.cue == LineCue::Idle && line.choices.is_empty());
    is_idle && view.content.shops.contains(speaker)
}

impl Talk {
    fn new(speaker: CreatureId, text: String) -> Self {
        Self {
            speaker,
            text,
            said: None,
            answers: Choices::new(Reply::Close),
            grave: Vec::new(),
            confirming: None,
            skipped: 0,
            page: None,
        }
    }

    /// `has_next_screen` if another screen waits behind this one.
    pub fn of(view: View<'_>, said: Question, text: &str, has_next_screen: bool) -> Self {
        let Question { speaker, line, at } = said;
        let world = view.world;
        let mut screen = Self::new(speaker, format!("\"{text}\""));
        screen.said = Some(said);
        let is_asking = world.question == Some(said);
        let answers =
            if is_asking && world.battle.is_none() { talk::answers(view) } else { Vec::new() };
        if answers.is_empty() && (has_next_screen || world.battle.is_some() || world.has_stopped())
        {
            screen.answers.offer("Go on", Reply::Close);
            return screen;
        }
        for (nth, answer) in (1..).zip(&answers) {
            let row = Row::new(story::fill(view, &answer.text), "");
            screen.grave.extend(answer.grave.then_some(screen.answers.rows.len()));
            screen.answers.offer(row, Reply::Finish(UiAction::Command(Command::Choose(nth))));
        }
        let me = world.player();
        match world.map.actor_at(at).filter(|it| it.kind == speaker && at.is_beside(me.pos)) {
            Some(boss) if answers.is_empty() && awaits_challenge(view, boss) => {
                screen.offer_battle(boss)
            }
            Some(other) if answers.is_empty() => screen.offer_goodbyes(view, other, line),
            None if answers.is_empty() => screen.answers.offer("Go on", Reply::Close),
            _ => {}
        }
        if trade::merchants(view, me).any(|(it, _)| it.kind == speaker) {
            let row = Row { shortcut: Some('t'), ..Row::new("Talk business", "") };
            screen.answers.offer(row, Reply::Finish(shop::open(speaker)));
        }
        screen
    }

    /// Whether leaving is all that is left to do.
    fn is_over(&self) -> bool {
        matches!(&self.answers.rows[..], [only] if only.label == GOODBYE)
    }

    /// The safe answer is the one chosen.
    fn offer_battle(&mut self, boss: &Actor) {
        self.answers.offer("Not yet", Reply::Close);
        let row = Row::new("Give battle", format!("{} HP", boss.hp.now()));
        self.answers
            .offer(row, Reply::Finish(UiAction::Chosen(Command::Attack(Aim::At(boss.pos)))));
    }

    fn offer_goodbyes(&mut self, view: View<'_>, other: &Actor, said: LineId) {
        let pool =
            if talk::has_words(view, other) { talk::pool(view, other.kind) } else { Vec::new() };
        let unsaid = pool.into_iter().find(|line| line.id != said).map(|line| line.cue);
        let more = Reply::Finish(UiAction::Command(Command::Talk(Some(Aim::At(other.pos)))));
        if unsaid == Some(LineCue::Urgent) {
            self.answers.offer(Row::new("Go on", "there is more"), more.clone());
        }
        self.answers.offer(GOODBYE, Reply::Close);
        if unsaid == Some(LineCue::Idle) && !view.content.shops.contains(other.kind) {
            self.answers.offer("Talk some more", more);
        }
        if let Some(way) =
            view.world.player().pos.direction_to(other.pos).filter(|_| other.is_calmed)
        {
            let row = Row { shortcut: Some('p'), ..Row::new("Step past", "") };
            self.answers.offer(row, Reply::Finish(UiAction::Chosen(Command::Move(way))));
        }
    }
}

impl Overlay for Talk {
    fn unread(&self) -> Option<Unread> {
        self.said.map(Unread::Speech)
    }

    fn draw(&mut self, frame: &mut Frame, session: &Session, bounds: Rect) {
        let view = session.view();
        let scale = if bounds.width >= 100 && bounds.height >= 26 { 2 } else { 1 };
        let face_width = portrait::WIDTH * scale;
        let face_height = portrait::HEIGHT * scale;
        let width = face_width + 2 + TEXT_WIDTH;
        let unread: Vec<_> =
            wrapped(&self.text, theme::SPEECH, TEXT_WIDTH).into_iter().skip(self.skipped).collect();
        let text_rows = unread.len().min(99) as u16;
        let keys = if self.is_over() { "Any key leaves" } else { "Enter choose  Esc leave" };
        let choices = self.confirming.as_mut().unwrap_or(&mut self.answers);
        let rows = &choices.rows;
        // An answer too long for its row is given in full underneath while it is chosen.
        let detail_rows = if rows.iter().any(|row| row.width() > width) { 2 } else { 0 };
        let answer_rows = rows.len().min(7) as u16;
        let room = bounds.height.saturating_sub(3 + answer_rows + detail_rows).max(1);
        let speech_rows = text_rows.max(face_height).min(room);
        self.page = (text_rows > speech_rows).then_some(speech_rows.into());

        let heights = [speech_rows, 1, answer_rows, detail_rows];
        let panel = Panel {
            title: &view.content.creatures[self.speaker].full_name(),
            footer: self.page.map_or(keys, |_| "Enter for more"),
            width,
            height: heights.iter().sum(),
        };
        let [speech, divider, answers, detail] =
            Layout::vertical(heights).areas(panel.draw(frame, bounds));
        let [face, words] =
            Layout::horizontal([Length(face_width), Fill(1)]).spacing(2).areas(speech);
        let [face] = Layout::vertical([face_height]).areas(face);
        Face { view, kind: self.speaker, wash: None }.draw(frame, face);
        draw_lines(frame, below(words, speech_rows.saturating_sub(text_rows) / 2), unread);
        draw_rule(frame, divider);

        // The answers wait until the whole speech has been read.
        if self.page.is_none() {
            choices.list.draw(frame, answers, rows, true);
            if let Some((row, _)) = choices.chosen().filter(|(row, _)| row.width() > width) {
                draw_paragraph(frame, detail, &row.label, theme::TEXT);
            }
        } else {
            frame.cursor = answers.as_position();
        }
    }

    fn press(&mut self, key: Key, _: &Session) -> Reply {
        if let Some(page) = self.page.filter(|_| key.code != KeyCode::Esc) {
            self.skipped += if key.goes_on() { page } else { 0 };
            return Reply::Stay;
        }
        if self.is_over() && (key.pointer.is_none() || key.click().is_some()) {
            return Reply::Close;
        }
        if let Some(confirming) = &mut self.confirming {
            // `List::press`, so that a single click cannot confirm.
            match confirming.list.press(key, &confirming.rows) {
                Pressed::Picked(1) if let Some((_, reply)) = self.answers.chosen() => {
                    return reply.clone();
                }
                Pressed::Picked(_) | Pressed::Cancelled => self.confirming = None,
                Pressed::Sideways(_) | Pressed::Nothing => {}
            }
            return Reply::Stay;
        }
        let reply = self.answers.press(key).unwrap_or(Reply::Stay);
        let rows = &self.answers.rows;
        let grave = self.answers.list.chosen(rows.len()).filter(|nth| self.grave.contains(nth));
        let (Some(nth), Reply::Finish(_)) = (grave, &reply) else { return reply };
        // Neither Enter nor the letter that picked the answer confirms it.
        let mut confirming = Choices::new(Reply::Stay);
        let yes = Row::new(&rows[nth].label, "cannot be undone");
        confirming.offer(Row { shortcut: Some('n'), ..Row::new("Think again", "") }, Reply::Stay);
        confirming.offer(Row { shortcut: Some('y'), ..yes }, reply);
        self.confirming = Some(confirming);
        Reply::Stay
    }

    fn is_interruption(&self) -> bool {
        true
    }
}
