//! Aiming: the range, the line of fire, and what would come of it.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;
use ratatui::text::Span;

use super::cursor::Cursor;
use crate::content::TileFlags;
use crate::engine::rules::View;
use crate::engine::rules::ability::area;
use crate::engine::rules::combat::reach;
use crate::grid::{Pos, clear_line};
use crate::text;
use crate::text::preview::{self, Preview};
use crate::text::{Aimed, Choice};
use crate::ui::keys::{Intent, Key, KeyCode};
use crate::ui::screens::map::{Mark, Marks};
use crate::ui::screens::menus::listing::draw_notes;
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::widgets::{below, draw_key_line, draw_line, fill, spread};
use crate::ui::{Frame, theme};

const IN_RANGE: Mark = Mark::new(None, Color::Rgb(96, 140, 220));
const FLIGHT: Mark = Mark::new(Some('•'), Color::Rgb(255, 214, 96));
const STOPPED: Mark = Mark::new(Some('×'), Color::Rgb(255, 84, 72));
const LANDING: Mark = Mark::new(Some('○'), Color::Rgb(130, 230, 150));
const COVERED: Mark = Mark::new(Some('•'), Color::Rgb(255, 150, 64));
const HIT: Mark = Mark { is_hit: true, ..Mark::new(None, COVERED.colour) };

struct Aiming {
    aimed: Aimed,
    cursor: Cursor,
    targets: Vec<Pos>,
    /// Of the tile under the cursor.
    preview: Preview,
}

pub fn aim(aimed: Aimed) -> UiAction {
    UiAction::open(move |session| {
        let view = session.view();
        let me = view.world.player();
        let targets = preview::best_targets(session.game(), aimed);
        // With nobody to aim at, a hasty Enter must not throw something at the player's own feet.
        let is_open = |pos: &Pos| view.world.sees(*pos) && view.world.map.is_safe(*pos);
        let ahead = me.facing.map(|way| me.pos.step(way)).into_iter().chain(me.pos.neighbours());
        let open_tile = ahead.filter(|_| aimed.is_for_tiles(view)).find(is_open);
        let first = targets.first().copied().or(open_tile).unwrap_or(me.pos);
        let preview = Preview::of_aim(session.game(), aimed, first);
        Aiming { aimed, cursor: Cursor::new(view, first), targets, preview }
    })
}

impl Aiming {
    /// The key that opened it, which goes on to the next target.
    fn opener(&self, session: &Session) -> Intent {
        match self.aimed {
            _ if self.aimed.is_leap(session.view()) => Intent::Leap,
            Aimed::Item(_) => Intent::Cast,
            Aimed::Weapon => Intent::Fire,
            Aimed::Skill(skill) => {
                let keyed = session.ability_keys.bar().find(|&(_, it)| it == skill);
                keyed.map_or(Intent::Fire, |(key, _)| Intent::Ability(key))
            }
        }
    }

    /// What Enter would do, or why it would not.
    fn verdict(&self, session: &Session) -> Result<Choice, String> {
        let view = session.view();
        let at = self.cursor.at;
        let gap = view.world.player().pos.distance(at);
        let choice = text::choice(session.game(), self.aimed.command(at));
        match (self.aimed.range(view), &choice.refusal) {
            _ if self.aimed.is_leap(view) && self.targets.is_empty() => {
                Err("There is nowhere to land from here.".into())
            }
            _ if self.aimed.is_leap(view) && !self.targets.contains(&at) => {
                Err("You cannot land there.".into())
            }
            (_, None) => Ok(choice),
            (Some(range), _) if gap > range => {
                Err(format!("That is out of range, by {}.", gap - range))
            }
            _ if !self.aimed.is_for_tiles(view) && !self.targets.contains(&at) => {
                Err("There is no target there.".into())
            }
            (_, Some(why)) => Err(why.to_string()),
        }
    }

    fn heading(&self, view: View<'_>) -> String {
        let content = view.content;
        let me = view.world.player();
        let name = match self.aimed {
            Aimed::Weapon => me.pack.wielded().map_or("fists", |it| &content.items[it.item].name),
            Aimed::Skill(skill) => &content.skills[skill].name,
            Aimed::Item(item) => &content.items[item.item].name,
        };
        let range = self.aimed.range(view).map_or(String::new(), |it| format!(", range {it}"));
        format!("Aiming: {name}{range}")
    }

    /// The tiles that can be aimed at, and the line of fire.
    fn reach(&self, view: View<'_>) -> Marks {
        let world = view.world;
        let me = world.player();
        let at = self.cursor.at;
        let Some(range) = self.aimed.range(view) else {
            let mark = if self.aimed.is_leap(view) { LANDING } else { IN_RANGE };
            return self.targets.iter().map(|&pos| (pos, mark)).collect();
        };
        let is_in_range = |pos: Pos| me.pos.distance(pos) <= range;
        if self.aimed.is_for_tiles(view) {
            // What is thrown flies over creatures.
            let is_wall = |pos| world.sees(pos) && area::is_wall(&world.map, pos);
            let is_open = |&pos: &Pos| {
                is_in_range(pos) && !is_wall(pos) && clear_line(me.pos, pos, is_wall).is_ok()
            };
            return world.sight.positions().filter(is_open).map(|pos| (pos, IN_RANGE)).collect();
        }
        let is_open =
            |&pos: &Pos| is_in_range(pos) && reach::supposed_line_of_fire(view, pos).is_ok();
        let mut marks: Marks =
            world.sight.positions().filter(is_open).map(|pos| (pos, IN_RANGE)).collect();
        let (line, stop) = match reach::supposed_line_of_fire(view, at) {
            Ok(line) => (line, None),
            Err(stop) => (clear_line(me.pos, stop, |_| false).unwrap_or_default(), Some(stop)),
        };
        marks.extend(
            line.into_iter().map(|it| (it, if is_in_range(it) { FLIGHT } else { STOPPED })),
        );
        marks.extend(stop.map(|pos| (pos, STOPPED)));
        marks
    }
}

impl Overlay for Aiming {
    /// The card takes the place of the messages, so that it hides none of the map.
    fn draw(&mut self, frame: &mut Frame, session: &Session, bounds: Rect) {
        let view = session.view();
        self.cursor.cell = frame.keep_clear.unwrap_or_default();
        let card = below(frame.area(), bounds.height);
        fill(frame, card, theme::PANEL);
        let card = card.inner(Margin::new(1, 0));
        let heading = Span::styled(self.heading(view), theme::TITLE);
        let bearing =
            Span::styled(text::bearing(view.world.player().pos, self.cursor.at), theme::DIM);
        let mut rest = draw_line(frame, card, spread(heading, bearing, card.width));
        let notes = match self.verdict(session) {
            // The outcome names whoever is hit, so it takes the place of the label.
            Ok(choice) if self.preview.has_news() && !self.aimed.is_leap(view) => {
                rest = draw_line(frame, rest, Span::styled(choice.detail, theme::SPEECH));
                let is_risky = self.preview.hurts_the_party(view);
                vec![(
                    self.preview.words(view),
                    if is_risky { theme::ALARM } else { theme::BRIGHT },
                )]
            }
            Ok(choice) => vec![(choice.label, theme::BRIGHT), (choice.detail, theme::SPEECH)],
            Err(why) => vec![(why, theme::WARNING)],
        };
        draw_notes(frame, rest, &notes);
        let verb = if self.aimed.is_leap(view) { "leap" } else { "confirm" };
        draw_key_line(
            frame,
            [
                ("arrows", "move"),
                ("Tab", "next"),
                ("-", "previous"),
                ("Enter", verb),
                ("Esc", "back"),
            ],
        );
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let view = session.view();
        let before = self.cursor.at;
        self.cursor.press(key, view, self.opener(session), || self.targets.clone());
        if self.cursor.at != before {
            self.preview = Preview::of_aim(session.game(), self.aimed, self.cursor.at);
        }
        let is_right_click = key.is_right_click();
        let is_second_click = key.click().is_some() && self.cursor.at == before;
        let confirms = key.code == KeyCode::Enter || is_right_click || is_second_click;
        if key.code == KeyCode::Esc {
            return Reply::Close;
        } else if !confirms {
            return Reply::Stay;
        }
        match self.verdict(session) {
            Ok(_) => Reply::Finish(UiAction::Command(self.aimed.command(self.cursor.at))),
            Err(_) if is_second_click && !is_right_click => Reply::Stay,
            Err(why) => Reply::Back(UiAction::Refuse(why)),
        }
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.cursor.at)
    }

    fn marks(&self, view: View<'_>) -> Marks {
        let mut marks = self.reach(view);
        if self.aimed.is_leap(view) {
            return marks;
        }
        // Ground that kills keeps its own character.
        let on = |pos, mark: Mark| {
            let is_deadly = view.world.map.tile_flags(pos).intersects(TileFlags::DEADLY);
            (pos, if is_deadly { Mark { glyph: None, ..mark } } else { mark })
        };
        let Preview { tiles, fates, .. } = &self.preview;
        marks.extend(tiles.iter().map(|&pos| on(pos, COVERED)));
        marks.extend(fates.iter().map(|fate| (fate.from, HIT)));
        let landing = Mark { is_hit: true, ..LANDING };
        marks.extend(fates.iter().filter_map(|fate| Some(on(fate.lands()?, landing))));
        marks
    }
}
