//! The form for a new run: the calling, the depth and the seed.

use std::collections::BTreeMap;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Borders;

use crate::content::CallingId;
use crate::grid::Direction;
use crate::text::run::Section;
use crate::ui::keys::{Key, KeyCode};
use crate::ui::launch::run::RunChoices;
use crate::ui::screens::run::page;
use crate::ui::widgets::{
    Field, List, Panel, Pressed, Row, below, draw_heading, draw_line, draw_lines, draw_paragraph,
    row, rule, veil, wrap,
};
use crate::ui::{Frame, theme};

const LIST_WIDTH: u16 = 21;

pub struct NewRunForm {
    choices: RunChoices,
    list: List,
    seed: Field,
    is_typing_seed: bool,
    /// Each is worked out when its calling is first shown.
    descriptions: BTreeMap<CallingId, Vec<Section>>,
    /// Where these were last drawn.
    depth_area: Rect,
    seed_area: Rect,
}

impl NewRunForm {
    pub fn new(choices: RunChoices) -> Self {
        let seed = choices.seed.map(|seed| seed.to_string()).unwrap_or_default();
        Self {
            choices,
            list: List::default(),
            seed: Field::new(&seed, 20),
            is_typing_seed: false,
            descriptions: BTreeMap::new(),
            depth_area: Rect::ZERO,
            seed_area: Rect::ZERO,
        }
    }

    fn rows(&self) -> Vec<Row> {
        self.choices.callings().into_iter().map(|it| self.choices.name_of(it).into()).collect()
    }

    fn calling(&self) -> CallingId {
        let callings = self.choices.callings();
        callings[self.list.chosen(callings.len()).unwrap_or(0)]
    }

    /// What the chosen depth adds, or how to reach the next.
    fn depth_in_words(&self) -> String {
        let RunChoices { setup, deepest, .. } = &self.choices;
        let all = &self.choices.mode().depths;
        let hardships = Vec::from_iter(all.iter().take(setup.depth.0.into()).map(|it| &*it.text));
        if self.choices.is_daily {
            "Everybody who plays today has this calling and these levels.".to_owned()
        } else if !hardships.is_empty() {
            hardships.join(" ")
        } else if deepest.0 == 0 && !all.is_empty() {
            "No hardships. A win unlocks depth 1, which is harder and scores more.".to_owned()
        } else {
            "No hardships.".to_owned()
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let whole = frame.area();
        veil(frame, whole);
        let footer = match self.choices.deepest.0 {
            _ if self.choices.is_daily => "Enter begin  Esc back",
            0 => "↑↓ calling  Tab seed  Enter begin  Esc back",
            _ => "↑↓ calling  ←→ depth  Tab seed  Enter begin  Esc back",
        };
        let title = &self.choices.mode().name;
        let inner = Panel { title, footer, width: 88, height: 24 }.draw(frame, whole);
        let hardships = self.depth_in_words();
        let depth_rows = wrap(&hardships, inner.width).len().min(8) as u16 + 1;
        let [body, depth] = Layout::vertical([Fill(1), Length(depth_rows)]).areas(inner);
        let [left, divider, right] =
            Layout::horizontal([Length(LIST_WIDTH), Length(2), Fill(1)]).areas(body);
        frame.render_widget(rule(Borders::LEFT), divider);

        let calling = self.calling();
        let sections =
            self.descriptions.entry(calling).or_insert_with(|| self.choices.describe(calling));
        draw_lines(frame, right, page::fitted(sections, right));

        let RunChoices { setup, deepest, is_daily, .. } = self.choices;
        let heading = match deepest.0 {
            _ if is_daily => "Daily run".to_owned(),
            0 => "Depth 0".to_owned(),
            _ => format!("← Depth {} of {deepest} →", setup.depth),
        };
        self.depth_area = depth;
        let rest = draw_heading(frame, depth, &heading);
        let style = if setup.depth.0 > 0 { theme::WARNING } else { theme::DIM };
        draw_paragraph(frame, rest, &hardships, style);

        let [list, seed] = Layout::vertical([Fill(1), Length(3)]).areas(left);
        let list = draw_line(frame, list, Span::styled("Calling", theme::ACCENT));
        self.list.draw(frame, list, &self.rows(), true);
        self.seed_area = seed;
        draw_line(frame, seed, Span::styled("Seed", theme::ACCENT));
        if self.seed.text.is_empty() && !self.is_typing_seed {
            draw_line(frame, below(seed, 1), Span::styled("any", theme::DIM));
        } else {
            self.seed.draw(frame, row(seed, 1), self.is_typing_seed);
        }
    }

    pub fn takes_text(&self) -> bool {
        self.is_typing_seed
    }

    /// After the deepest comes the shallowest, and the other way round.
    fn change_depth(&mut self, way: Direction) {
        let deepest = self.choices.deepest.0;
        let depth = &mut self.choices.setup.depth.0;
        *depth = match way {
            Direction::West => depth.checked_sub(1).unwrap_or(deepest),
            _ if *depth < deepest => *depth + 1,
            _ => 0,
        };
    }

    /// Once it is done: the run to begin, or `None` if the player backed out.
    pub fn press(&mut self, key: Key) -> Option<Option<RunChoices>> {
        let is_open = !self.choices.is_daily;
        let is_click_on = |area: Rect| key.click().is_some_and(|at| area.contains(at));
        if matches!(key.code, KeyCode::Tab | KeyCode::BackTab) || is_click_on(self.seed_area) {
            self.is_typing_seed = is_open && !self.is_typing_seed;
            return None;
        }
        if is_open && is_click_on(self.depth_area) {
            self.change_depth(Direction::East);
            return None;
        }
        if self.is_typing_seed && (key.character().is_some() || key.code == KeyCode::Backspace) {
            self.seed.press_digit(key);
            return None;
        }
        let before = self.calling();
        match self.list.press(key, &self.rows()) {
            // A letter turns to its calling first, so that it can be read.
            Pressed::Picked(_) if key.character().is_none() || before == self.calling() => {
                let mut choices = self.choices.clone();
                choices.setup.calling = self.calling();
                choices.seed = self.seed.text.parse().ok();
                return Some(Some(choices));
            }
            Pressed::Cancelled => return Some(None),
            Pressed::Sideways(way) if is_open => self.change_depth(way),
            _ => {}
        }
        None
    }
}
