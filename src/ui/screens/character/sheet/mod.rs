//! The character screen: figures; a body with its gear above the pack; skills and details.

mod doll;
mod figures;
mod places;

pub use figures::draw_figures;
use places::{Place, Places};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::Borders;

use super::arts;
use super::level::LevelUp;
use super::pack::{Pack, item_menu, slot_menu, toggle};
use crate::content::{Deal, Slot, capitalise};
use crate::engine::action::{Command, Shift};
use crate::engine::rules::View;
use crate::grid::Direction;
use crate::text;
use crate::text::character::rewards;
use crate::text::items;
use crate::ui::keys::{Gesture, Intent, Key, KeyCode, Pointer};
use crate::ui::screens::menus::help;
use crate::ui::screens::menus::listing::{Notes, change_notes, draw_notes, item_notes};
use crate::ui::screens::menus::long_notes::whole_sentences;
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::screens::shop::storage::open_bag;
use crate::ui::session::Session;
use crate::ui::widgets::{Panel, below, draw_heading, draw_line, rule, veil};
use crate::ui::{Frame, theme};

const FOOTER: &str = "Enter choose  Space on/off  drag to move  a arts  ? explain  Esc back";

pub struct Sheet {
    chosen: Place,
    layout: Places,
    drag: Option<Drag>,
}

/// The button is down on the chosen place.
#[derive(Clone, Copy)]
struct Drag {
    /// Whether letting go there is a second click.
    was_chosen: bool,
    /// Where the pointer is, once it has left the place.
    dragged_to: Option<Position>,
}

impl Sheet {
    pub fn new() -> Self {
        Self { chosen: Place::Cell(0), layout: Places::default(), drag: None }
    }

    fn place_at(&self, at: Position) -> Option<Place> {
        self.layout.places.iter().find(|(_, area)| area.contains(at)).map(|&(place, _)| place)
    }

    /// Goes to the nearest place that lies that way. Upward and downward, it keeps to its side.
    fn step(&mut self, way: Direction) {
        let places = &self.layout.places;
        let middle = self.layout.body.x + self.layout.body.width / 2;
        let spot = |area: Rect| (i32::from(area.x >= middle), i32::from(area.y));
        let Some(&(_, from)) = places.iter().find(|(it, _)| *it == self.chosen) else { return };
        let (side, y) = spot(from);
        let (dx, dy) = way.offset();
        let ahead = places.iter().filter(|&&(_, area)| {
            let (to_side, to_y) = spot(area);
            to_side == (side + dx).clamp(0, 1) && (dy == 0 || (to_y - y).signum() == dy)
        });
        let nearest = ahead.min_by_key(|&&(_, area)| (spot(area).1 - y).abs());
        self.chosen = nearest.map_or(self.chosen, |&(place, _)| place);
    }

    fn pick(&self, view: View<'_>) -> Reply {
        Reply::Do(match (self.chosen, self.chosen.stack(view)) {
            (_, Some(stack)) => {
                UiAction::open(move |session| item_menu(session, &stack, Reply::Back))
            }
            (Place::Slot(slot), None) => UiAction::open(move |session| slot_menu(session, slot)),
            (Place::QuestItems, _) if !places::quest_items(view).is_empty() => {
                UiAction::open(|_| Pack::of_quest_items())
            }
            _ => return Reply::Stay,
        })
    }

    /// Puts the chosen thing on or takes it off, or opens it if it is a bag.
    fn toggle_chosen(&self, view: View<'_>) -> Option<UiAction> {
        let stack = self.chosen.stack(view)?;
        let def = &view.content.items[stack.item];
        let open = def.bag.map(|_| open_bag(stack.item));
        open.or(def.slot().map(|_| UiAction::Command(toggle(view, &stack))))
    }

    /// The command for dropping the dragged item here.
    fn drop_at(&self, view: View<'_>, at: Position) -> Option<Command> {
        let stack = self.chosen.stack(view)?;
        let Places { body, pack, .. } = &self.layout;
        if (if stack.slot.is_some() { pack } else { body }).contains(at) {
            return Some(toggle(view, &stack));
        }
        let under = self.place_at(at)?.stack(view)?.item;
        let is_bag = view.content.items[under].bag.is_some();
        is_bag.then_some(Command::Shift(Shift::Bag(Some(under)), (&stack).into()))
    }

    fn point(&mut self, Pointer { gesture, at }: Pointer, view: View<'_>) -> Reply {
        let place = self.place_at(at);
        let drag = self.drag.take();
        let is_on_chosen = place == Some(self.chosen);
        match (gesture, place, drag) {
            (Gesture::LeftClick, Some(place), _) => {
                self.drag = Some(Drag { was_chosen: is_on_chosen, dragged_to: None });
                self.chosen = place;
            }
            (Gesture::RightClick, Some(place), _) => {
                self.chosen = place;
                return self.pick(view);
            }
            (Gesture::RightClick, None, _) => return Reply::Close,
            (Gesture::Drag, _, Some(drag)) => {
                let dragged_to = (!is_on_chosen).then_some(at);
                self.drag = Some(Drag { was_chosen: drag.was_chosen && is_on_chosen, dragged_to });
            }
            (Gesture::Release, _, Some(drag)) if is_on_chosen && drag.was_chosen => {
                return self.pick(view);
            }
            (Gesture::Release, _, Some(_)) if !is_on_chosen => {
                return self
                    .drop_at(view, at)
                    .map_or(Reply::Stay, |it| Reply::Do(UiAction::Command(it)));
            }
            (Gesture::WheelUp, ..) => self.step(Direction::North),
            (Gesture::WheelDown, ..) => self.step(Direction::South),
            _ => {}
        }
        Reply::Stay
    }

    fn details(&self, view: View<'_>) -> Notes {
        let content = view.content;
        let aside = |text: String| vec![(text, theme::DIM)];
        match (self.chosen, self.chosen.stack(view)) {
            (_, Some(stack)) => {
                let mut notes = vec![(capitalise(&items::name(content, &stack)), theme::BRIGHT)];
                if stack.slot.is_none() && content.items[stack.item].slot().is_some() {
                    notes.extend(change_notes(view, Deal::Buy, &stack));
                }
                notes.extend(item_notes(view, &stack));
                notes
            }
            (Place::Slot(Slot::Weapon), _) => aside("You fight with your fists.".into()),
            (Place::Slot(Slot::OffHand), _) => aside("For a shield or a lantern.".into()),
            (Place::Slot(slot), _) => {
                let factor = content.figures.slot_factors.get(slot).unwrap_or(&1);
                let name = text::slot_name(slot);
                aside(format!(
                    "Nothing on your {name}. The AC of armour worn here is multiplied by {factor}."
                ))
            }
            (Place::Cell(_), _) => aside("An empty cell.".into()),
            (Place::Runes, _) => {
                aside("Runes that you pick up lie here until you use them.".into())
            }
            (Place::QuestItems, _) => {
                let names =
                    places::quest_items(view).into_iter().map(|it| items::some(content, it));
                let names = names.map(|name| (capitalise(&name), theme::TEXT));
                aside("Quest items take no room.".into()).into_iter().chain(names).collect()
            }
        }
    }
}

impl Overlay for Sheet {
    fn takes_slot_keys(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame, session: &Session, _: Rect) {
        let view = session.view();
        let whole = frame.area();
        veil(frame, whole);
        let inner =
            Panel { title: "Character", footer: FOOTER, width: 112, height: 29 }.draw(frame, whole);
        let [body, divider, message] =
            Layout::vertical([Fill(1), Length(1), Length(1)]).areas(inner);
        let side = (inner.width / 4).max(19);
        let gap = if inner.width > 90 { 3 } else { 1 };
        let [left, middle, right] =
            Layout::horizontal([Length(side), Fill(1), Length(side + 2)]).spacing(gap).areas(body);
        let rest = if view.world.run.is_some() {
            figures::draw_calling(frame, view, left);
            figures::draw_arts(frame, view, right)
        } else {
            figures::draw_stats(frame, view, left);
            figures::draw_skills(frame, view, right)
        };
        let rest = draw_heading(frame, rest, "Details");
        draw_notes(frame, rest, &whole_sentences(&self.details(view), rest));

        let dragged = self.drag.and_then(|drag| drag.dragged_to).zip(self.chosen.stack(view));
        let wanted = dragged.and_then(|(_, stack)| view.content.items[stack.item].slot());
        self.layout = Places::of(middle);
        if view.world.run.is_some() {
            // A run's runes go straight to the wallet, and it has quest items only now and then.
            let has_quest_items = !places::quest_items(view).is_empty();
            self.layout.places.retain(|&(place, _)| {
                place != Place::Runes && (place != Place::QuestItems || has_quest_items)
            });
        }
        self.layout.draw(frame, view, self.chosen, wanted);
        let wallet = Span::styled(format!(" Wallet: {}", items::wallet(view)), theme::ACCENT);
        draw_line(frame, below(middle, middle.height - 1), wallet);

        let how = if rewards::waiting(view) > 0 { ": press +" } else { "" };
        let notice = rewards::reminder(view).map_or(String::new(), |it| format!(" {it}{how}"));
        let notice = Span::styled(notice, theme::STORY).into_right_aligned_line();
        frame.render_widget(rule(Borders::TOP).title(notice), divider);
        session.sinks.log.draw(frame, message);
        if let Some((at, stack)) = dragged {
            let (_, ink) = theme::icon(view, &view.content.items[stack.item].look);
            let tag = format!(" {} ", items::name(view.content, &stack));
            let area = Rect::new(at.x, at.y, 30, 1).intersection(whole);
            draw_line(frame, area, Span::styled(tag, ink.bg(theme::NIGHT).reversed()));
        }
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let view = session.view();
        if let Some(pointer) = key.pointer {
            return self.point(pointer, view);
        }
        self.drag = None;
        match (key.code, key.intent) {
            (KeyCode::Esc, _) => return Reply::Close,
            (KeyCode::Enter, _) => return self.pick(view),
            (KeyCode::Char(' '), _) => {
                return self.toggle_chosen(view).map_or(Reply::Stay, Reply::Do);
            }
            (KeyCode::Char('+'), _) if rewards::waiting(view) > 0 => {
                return Reply::Do(UiAction::open(LevelUp::new));
            }
            (KeyCode::Char('a' | 'A'), _) if key.way().is_none() => return Reply::Do(arts::open()),
            (KeyCode::Char('?'), _) | (_, Some(Intent::Help)) => {
                return Reply::Do(UiAction::open(|_| help::glossary()));
            }
            (_, Some(Intent::Character)) => return Reply::Close,
            (_, Some(intent @ (Intent::Pack | Intent::Party))) => {
                return Reply::Finish(UiAction::Intent(intent));
            }
            (_, Some(Intent::Slot(nth))) => self.chosen = Place::Cell(nth.into()),
            _ if let Some(way) = key.way() => self.step(way),
            _ => {}
        }
        Reply::Stay
    }
}
