//! The character screen: figures; a body with its gear above the pack; skills and details.

mod doll;
mod figures;
mod places;

use places::{Layout, Place};
use ratatui::layout::{Position, Rect};

use super::listing::{Notes, change_notes, item_notes};
use super::pack::toggle;
use super::{Deed, Open, Overlay, Reply};
use crate::action::{Order, Shift};
use crate::content::{Deal, Slot, capitalise};
use crate::describe;
use crate::grid::Direction;
use crate::rules::{Scene, items};
use crate::ui::canvas::{Canvas, below, indent, row};
use crate::ui::hud::meters;
use crate::ui::keys::{Gesture, Intent, Key, KeyCode, Pointer};
use crate::ui::session::Session;
use crate::ui::theme;

const FOOTER: &str = "Enter choose  Space on/off  drag to move  Esc back";

pub struct Sheet {
    chosen: Place,
    layout: Layout,
    grip: Option<Grip>,
}

/// The button is down on the chosen place.
#[derive(Clone, Copy)]
struct Grip {
    /// Whether letting go there is a second click.
    was_chosen: bool,
    /// Where the pointer is, once it has left the place.
    dragged_to: Option<Position>,
}

impl Sheet {
    pub fn new() -> Self {
        Self { chosen: Place::Cell(0), layout: Layout::default(), grip: None }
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
        let ((side, y), (dx, dy)) = (spot(from), way.offset());
        let ahead = places.iter().filter(|&&(_, area)| {
            let (to_side, to_y) = spot(area);
            to_side == (side + dx).clamp(0, 1) && (dy == 0 || (to_y - y).signum() == dy)
        });
        let nearest = ahead.min_by_key(|&&(_, area)| (spot(area).1 - y).abs());
        self.chosen = nearest.map_or(self.chosen, |&(place, _)| place);
    }

    fn pick(&self, scene: Scene<'_>) -> Reply {
        let open = match (self.chosen, self.chosen.stack(scene)) {
            (_, Some(stack)) => Open::Gear(stack),
            (Place::Slot(slot), None) => Open::Slot(slot),
            (Place::QuestItems, _) if !places::quest_items(scene).is_empty() => Open::QuestItems,
            _ => return Reply::Stay,
        };
        Reply::Do(Deed::Open(open))
    }

    /// Puts the chosen thing on or takes it off, or opens it if it is a bag.
    fn flip(&self, scene: Scene<'_>) -> Option<Deed> {
        let stack = self.chosen.stack(scene)?;
        let def = &scene.content.items[stack.item];
        let open = def.bag.map(|_| Deed::Open(Open::Bag(stack.item)));
        open.or(def.slot().map(|_| Deed::Order(toggle(scene, &stack))))
    }

    /// What letting go of the chosen thing here comes to.
    fn drop_at(&self, scene: Scene<'_>, at: Position) -> Option<Order> {
        let (stack, Layout { body, pack, .. }) = (self.chosen.stack(scene)?, &self.layout);
        if (if stack.slot.is_some() { pack } else { body }).contains(at) {
            return Some(toggle(scene, &stack));
        }
        let under = self.place_at(at)?.stack(scene)?.item;
        let is_bag = scene.content.items[under].bag.is_some();
        is_bag.then_some(Order::Shift(Shift::Bag(Some(under)), (&stack).into()))
    }

    fn point(&mut self, Pointer { gesture, at }: Pointer, scene: Scene<'_>) -> Reply {
        let (place, grip) = (self.place_at(at), self.grip.take());
        let is_home = place == Some(self.chosen);
        match (gesture, place, grip) {
            (Gesture::LeftClick, Some(place), _) => {
                self.grip = Some(Grip { was_chosen: is_home, dragged_to: None });
                self.chosen = place;
            }
            (Gesture::RightClick, Some(place), _) => {
                self.chosen = place;
                return self.pick(scene);
            }
            (Gesture::RightClick, None, _) => return Reply::Close,
            (Gesture::Drag, _, Some(grip)) => {
                let dragged_to = (!is_home).then_some(at);
                self.grip = Some(Grip { was_chosen: grip.was_chosen && is_home, dragged_to });
            }
            (Gesture::Release, _, Some(grip)) if is_home && grip.was_chosen => {
                return self.pick(scene);
            }
            (Gesture::Release, _, Some(_)) if !is_home => {
                return self
                    .drop_at(scene, at)
                    .map_or(Reply::Stay, |it| Reply::Do(Deed::Order(it)));
            }
            (Gesture::WheelUp, ..) => self.step(Direction::North),
            (Gesture::WheelDown, ..) => self.step(Direction::South),
            _ => {}
        }
        Reply::Stay
    }

    fn details(&self, scene: Scene<'_>) -> Notes {
        let content = scene.content;
        let aside = |text: String| vec![(text, theme::DIM)];
        match (self.chosen, self.chosen.stack(scene)) {
            (_, Some(stack)) => {
                let mut notes = vec![(capitalise(&items::name(content, &stack)), theme::BRIGHT)];
                if stack.slot.is_none() && content.items[stack.item].slot().is_some() {
                    notes.extend(change_notes(scene, Deal::Buy, &stack));
                }
                notes.extend(item_notes(scene, &stack));
                notes
            }
            (Place::Slot(Slot::Weapon), _) => aside("You fight with your fists.".into()),
            (Place::Slot(Slot::OffHand), _) => aside("For a shield or a lantern.".into()),
            (Place::Slot(slot), _) => {
                let factor = content.figures.slot_factors.get(slot).unwrap_or(&1);
                let name = describe::slot_name(slot);
                aside(format!("Nothing on your {name}. Armour here counts {factor} times."))
            }
            (Place::Cell(_), _) => aside("An empty cell.".into()),
            (Place::Runes, _) => {
                aside("Runes that you pick up lie here until you use them.".into())
            }
            (Place::QuestItems, _) => {
                let names =
                    places::quest_items(scene).into_iter().map(|it| items::some(content, it));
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

    fn draw(&mut self, session: &Session, canvas: &mut Canvas<'_>, _: Rect) {
        let (scene, whole) = (session.scene(), canvas.area());
        canvas.veil(whole);
        let inner = canvas.panel(whole, (112, 29), "Character", FOOTER);
        let parts = Rect { height: inner.height - 2, ..inner };
        let (side, gap) = ((inner.width / 4).max(19), if inner.width > 90 { 3 } else { 1 });
        let right = indent(parts, parts.width - side - 2);
        let middle =
            Rect { x: parts.x + side + gap, width: parts.width - 2 * (side + gap + 1), ..parts };
        figures::draw(scene, canvas, Rect { width: side, ..parts });
        let rest = figures::draw_skills(scene, canvas, right);
        let rest = canvas.heading(rest, "Details");
        canvas.paragraphs(rest, &self.details(scene));

        let dragged = self.grip.and_then(|grip| grip.dragged_to).zip(self.chosen.stack(scene));
        let wanted = dragged.and_then(|(_, stack)| scene.content.items[stack.item].slot());
        self.layout = Layout::of(middle);
        self.layout.draw(scene, canvas, self.chosen, wanted);
        let purse = indent(row(middle, middle.height - 1), 1);
        canvas.text(purse, &format!("Wallet: {}", scene.world.wallet), theme::ACCENT);

        let foot = below(inner, parts.height);
        canvas.rule(row(foot, 0), '─');
        if let Some(notice) = meters::waiting(scene) {
            let how = if describe::boons::waiting(scene) > 0 { ": press +" } else { "" };
            canvas.right(foot, &format!(" {notice}{how}"), theme::STORY);
        }
        for line in session.audience.log.rows(foot.width, 1, true) {
            canvas.spans(row(foot, 1), &line);
        }
        if let Some((at, stack)) = dragged {
            let (glyph, ink) = theme::icon(scene, &scene.content.items[stack.item].look);
            let tag = format!("{glyph} {} ", items::name(scene.content, &stack));
            canvas.text(Rect::new(at.x, at.y, 30, 1), &tag, ink.bg(theme::NIGHT).reversed());
        }
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let scene = session.scene();
        if let Some(pointer) = key.pointer {
            return self.point(pointer, scene);
        }
        self.grip = None;
        match (key.code, key.intent) {
            (KeyCode::Esc, _) => return Reply::Close,
            (KeyCode::Enter, _) => return self.pick(scene),
            (KeyCode::Char(' '), _) => return self.flip(scene).map_or(Reply::Stay, Reply::Do),
            (KeyCode::Char('+'), _) if describe::boons::waiting(scene) > 0 => {
                return Reply::Do(Deed::Open(Open::LevelUp));
            }
            (_, Some(Intent::Character)) => return Reply::Close,
            (_, Some(intent @ (Intent::Pack | Intent::Party))) => {
                return Reply::Finish(Deed::Intent(intent));
            }
            (_, Some(Intent::Slot(nth))) => self.chosen = Place::Cell(nth.into()),
            _ => key.way().into_iter().for_each(|way| self.step(way)),
        }
        Reply::Stay
    }
}
