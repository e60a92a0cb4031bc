//! A conversation: a face, a line, and what the player may say back.

use ratatui::layout::Rect;

use crate::content::{CreatureId, LineCue, LineId};
use crate::engine::action::{Aim, CommandKind};
use crate::engine::rules::combat::battle;
use crate::engine::rules::item::trade;
use crate::engine::rules::story::talk;
use crate::engine::rules::{View, story};
use crate::engine::world::{Actor, Question};
use crate::save::Unread;
use crate::ui::canvas::Canvas;
use crate::ui::keys::{Key, KeyCode};
use crate::ui::screens::overlay::{Open, Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::widgets::{List, Pressed, Row, portrait};
use crate::ui::{canvas, theme};

const TEXT_WIDTH: u16 = 60;

pub struct Talk {
    speaker: CreatureId,
    text: String,
    /// The line that it shows. A challenge has none.
    said: Option<Question>,
    rows: Vec<Row>,
    replies: Vec<Reply>,
    list: List,
    /// The answers that cannot be undone, and so must be confirmed.
    grave: Vec<usize>,
    /// The grave answer that was picked, and the list that confirms it.
    confirming: Option<(usize, List)>,
    /// Rows of the text already read, when it takes more than a screen.
    skipped: usize,
    /// Rows that the last frame showed, if more were left.
    page: Option<usize>,
}

/// Turns a step into talk if it bumps a beaten enemy, or a boss who has not been challenged.
pub fn greeting(view: View<'_>, command: CommandKind) -> Option<CommandKind> {
    let (CommandKind::Move(way), me) = (command, view.world.player()) else { return None };
    let other = view.world.map.actor_at(me.pos.step(way))?;
    let is_willing =
        (other.is_calmed || awaits_challenge(view, other)) && talk::has_words(view, other);
    is_willing.then_some(CommandKind::Talk(Some(Aim::Toward(way))))
}

fn awaits_challenge(view: View<'_>, other: &Actor) -> bool {
    other.is_hostile() && view.def(other).boss && battle::is_challenge(view, other, other)
}

/// The screen that asks before a blow that would challenge a boss.
pub fn challenge(view: View<'_>, command: CommandKind) -> Option<Talk> {
    let me = view.world.player();
    let pos = match command {
        CommandKind::Move(way) | CommandKind::Attack(Aim::Toward(way)) => me.pos.step(way),
        CommandKind::Attack(Aim::At(pos)) => pos,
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
        let (rows, replies, list, grave) = Default::default();
        Self {
            speaker,
            text,
            said: None,
            rows,
            replies,
            list,
            grave,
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
            screen.offer(Row::new("Go on", ""), Reply::Close);
            return screen;
        }
        for (nth, answer) in (1..).zip(&answers) {
            let row = Row::new(story::fill(view, &answer.text), "");
            screen.grave.extend(answer.grave.then_some(screen.rows.len()));
            screen.offer(row, Reply::Finish(UiAction::Command(CommandKind::Choose(nth))));
        }
        let me = world.player();
        match world.map.actor_at(at).filter(|it| it.kind == speaker && at.is_beside(me.pos)) {
            Some(boss) if answers.is_empty() && awaits_challenge(view, boss) => {
                screen.offer_battle(boss)
            }
            Some(other) if answers.is_empty() => screen.offer_goodbyes(view, other, line),
            None if answers.is_empty() => screen.offer(Row::new("Go on", ""), Reply::Close),
            _ => {}
        }
        if trade::merchants(view, me).any(|(it, _)| it.kind == speaker) {
            let row = Row { shortcut: Some('t'), ..Row::new("Talk business", "") };
            screen.offer(row, Reply::Finish(UiAction::Open(Open::Shop(speaker))));
        }
        screen
    }

    fn offer(&mut self, row: Row, reply: Reply) {
        self.rows.push(row);
        self.replies.push(reply);
    }

    /// Neither Enter nor the letter that picked the answer confirms it.
    fn confirmation_rows(&self, nth: usize) -> Vec<Row> {
        let yes = Row::new(&self.rows[nth].label, "cannot be undone");
        let no = Row::new("Think again", "");
        vec![Row { shortcut: Some('n'), ..no }, Row { shortcut: Some('y'), ..yes }]
    }

    /// The safe answer is the one chosen.
    fn offer_battle(&mut self, boss: &Actor) {
        self.offer(Row::new("Not yet", ""), Reply::Close);
        let row = Row::new("Give battle", format!("{} HP", boss.hp.now()));
        self.offer(row, Reply::Finish(UiAction::Chosen(CommandKind::Attack(Aim::At(boss.pos)))));
    }

    fn offer_goodbyes(&mut self, view: View<'_>, other: &Actor, said: LineId) {
        let pool =
            if talk::has_words(view, other) { talk::pool(view, other.kind) } else { Vec::new() };
        let unsaid = pool.into_iter().find(|line| line.id != said).map(|line| line.cue);
        let more = Reply::Finish(UiAction::Command(CommandKind::Talk(Some(Aim::At(other.pos)))));
        if unsaid == Some(LineCue::Urgent) {
            self.offer(Row::new("Go on", "there is more"), more.clone());
        }
        self.offer(Row::new("Take your leave", ""), Reply::Close);
        if unsaid == Some(LineCue::Idle) && !view.content.shops.contains(other.kind) {
            self.offer(Row::new("Talk some more", ""), more);
        }
        if let Some(way) =
            view.world.player().pos.direction_to(other.pos).filter(|_| other.is_calmed)
        {
            let row = Row { shortcut: Some('p'), ..Row::new("Step past", "") };
            self.offer(row, Reply::Finish(UiAction::Chosen(CommandKind::Move(way))));
        }
    }
}

impl Overlay for Talk {
    fn unread(&self) -> Option<Unread> {
        self.said.map(Unread::Speech)
    }

    fn draw(
        &mut self,
        frame: &mut ratatui::Frame,
        ctx: &mut crate::ui::DrawContext,
        session: &Session,
        bounds: Rect,
    ) {
        let canvas = &mut Canvas::new(frame, ctx);
        let view = session.view();
        let def = &view.content.creatures[self.speaker];
        let title = def.full_name();
        let scale = if bounds.width >= 100 && bounds.height >= 26 { 2 } else { 1 };
        let face_width = portrait::WIDTH * scale;
        let face_height = portrait::HEIGHT * scale;
        let text = canvas::wrap(&self.text, TEXT_WIDTH);
        let left = &text[self.skipped.min(text.len())..];
        let width = face_width + 2 + TEXT_WIDTH;
        let confirmation_rows = self.confirming.map(|(nth, _)| self.confirmation_rows(nth));
        let rows = confirmation_rows.as_ref().unwrap_or(&self.rows);
        let list = self.confirming.as_mut().map_or(&mut self.list, |(_, list)| list);
        let chosen = list.chosen(rows.len()).map(|nth| &rows[nth]);
        // An answer too long for its row is given in full underneath while it is chosen.
        let spill = if rows.iter().any(|row| row.width() > width) { 2 } else { 0 };
        let answers = rows.len().min(7) as u16;
        let room = bounds.height.saturating_sub(3 + answers + spill).max(1);
        let upper = (left.len().min(99) as u16).max(face_height).min(room);
        self.page = (left.len() > usize::from(upper)).then_some(upper.into());

        let footer = self.page.map_or("Enter choose  Esc leave", |_| "Enter for more");
        let inner = canvas.panel(bounds, (width, upper + 1 + answers + spill), &title, footer);
        let face = Rect { width: face_width, height: face_height.min(upper), ..inner };
        canvas.portrait(face, view, self.speaker, None);
        let words = canvas::indent(inner, face_width + 2);
        let top = upper.saturating_sub(left.len().min(99) as u16) / 2;
        for (nth, line) in (top..upper).zip(left) {
            canvas.text(canvas::row(words, nth), line, theme::SPEECH);
        }
        canvas.rule(canvas::row(inner, upper), '─');
        let area = Rect { height: answers, ..canvas::below(inner, upper + 1) };
        list.draw(canvas.frame, area, if self.page.is_some() { &[] } else { rows }, true);
        if let Some(row) = chosen.filter(|row| row.width() > width && self.page.is_none()) {
            canvas.paragraph(canvas::below(inner, upper + 1 + answers), &row.label, theme::TEXT);
        }
    }

    fn press(&mut self, key: Key, _: &Session) -> Reply {
        if let Some(page) = self.page.filter(|_| key.code != KeyCode::Esc) {
            let is_next =
                matches!(key.code, KeyCode::Enter | KeyCode::Char(' ')) || key.click().is_some();
            self.skipped += if is_next { page } else { 0 };
            return Reply::Stay;
        }
        if let Some((nth, mut list)) = self.confirming.take() {
            match list.press(key, &self.confirmation_rows(nth)) {
                Pressed::Picked(1) => return self.replies[nth].clone(),
                Pressed::Picked(_) | Pressed::Cancelled => {}
                Pressed::Sideways(_) | Pressed::Nothing => self.confirming = Some((nth, list)),
            }
            return Reply::Stay;
        }
        match self.list.press_as_menu(key, &self.rows) {
            Pressed::Picked(nth) if self.grave.contains(&nth) => {
                self.confirming = Some((nth, List::default()));
                Reply::Stay
            }
            Pressed::Picked(nth) => self.replies[nth].clone(),
            Pressed::Cancelled => Reply::Close,
            Pressed::Sideways(_) | Pressed::Nothing => Reply::Stay,
        }
    }

    fn is_interruption(&self) -> bool {
        true
    }
}
