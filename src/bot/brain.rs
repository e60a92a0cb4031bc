//! One order at a time: answer, survive, strike, tidy up, and then get on.

use super::agenda::{Agenda, Need};
use super::lead::Deed;
use super::notes::Notes;
use super::style::Style;
use super::tactics::Melee;
use super::view::View;
use super::{answer, journal, upkeep};
use crate::action::Order;
use crate::content::{FlagId, MapId};
use crate::game::Game;
use crate::rules::Scene;
use crate::world::{BattlePhase, Event, Happening, Place, Stack};

/// Times in a row that it tries everything again, with the story standing still.
const MOST_FRESH_STARTS: u32 = 4;

/// Orders in a row on the pack, past which it must be changing its mind back and forth.
const MOST_FUSSING: u32 = 40;

/// Steps and guards in a fight without a blow, past which it must be cornered.
const MOST_STALLING: u32 = 20;

pub struct Bot {
    style: Style,
    goal: Option<FlagId>,
    notes: Notes,
    agenda: Agenda,
    /// The pack, the map and the levels to choose for, when they last needed no attention.
    in_order: Option<(Vec<Stack>, MapId, u32)>,
    /// Orders in a row that it has spent on its pack.
    fussing: u32,
    /// Steps and guards since its last blow.
    stalling: u32,
    story: usize,
    fresh_starts: u32,
}

impl Bot {
    pub fn new(style: Style, goal: Option<FlagId>) -> Self {
        let (notes, agenda) = Default::default();
        Self {
            style,
            goal,
            notes,
            agenda,
            in_order: None,
            fussing: 0,
            stalling: 0,
            story: 0,
            fresh_starts: 0,
        }
    }

    fn view<'a>(game: &'a Game, notes: &'a Notes, style: Style, goal: Option<FlagId>) -> View<'a> {
        let scene = game.scene();
        let (content, me, page) =
            (scene.content, scene.world.player(), &notes.maps[&scene.world.map.id]);
        View { game, scene, content, me, notes, page, temper: style.temper(), goal }
    }

    /// The next order, or `None` once it has tried all that it can think of.
    pub fn next(&mut self, game: &Game) -> Option<Order> {
        let is_new_map = !self.notes.maps.contains_key(&game.scene().world.map.id);
        if game.scene().world.battle.is_none() || is_new_map {
            self.notes.look(game.scene());
        }
        if is_new_map {
            self.notes.newest = Some(game.scene().world.map.id);
            self.agenda.journal.follow_trail(game.scene().world.map.id);
            self.agenda.forget_dead_ends();
        }
        if std::mem::replace(&mut self.story, self.notes.story) != self.story {
            self.fresh_starts = 0;
            self.agenda.journal.reopen();
            self.agenda.drop_course(Some(Need::Quest));
            self.agenda.drop_course(Some(Need::Roam));
            self.agenda.forgive();
            self.agenda.may_shop = true;
        }
        loop {
            if let Some(order) = self.decide(game) {
                return Some(order);
            }
            self.fresh_starts += 1;
            if self.fresh_starts > MOST_FRESH_STARTS {
                return None;
            }
            self.notes.start_afresh(game.scene());
            self.notes.look(game.scene());
            self.agenda.start_afresh();
        }
    }

    fn decide(&mut self, game: &Game) -> Option<Order> {
        let view = Self::view(game, &self.notes, self.style, self.goal);
        let is_battle = view.scene.world.battle.is_some();
        if let Some(order) = answer::choose(view).filter(|_| !is_battle) {
            return Some(order);
        }
        if let Some(melee) = Melee::of(view) {
            let escape = || match melee.is_lost() {
                true if is_battle => Some(Order::Flee),
                true => self.agenda.retreat(view),
                false => None,
            };
            let is_cornered = self.stalling >= MOST_STALLING;
            let blow = is_cornered.then(|| melee.attack()).flatten();
            if let Some(order) = blow.is_none().then(|| melee.defend().or_else(escape)).flatten() {
                self.stalling += u32::from(matches!(order, Order::Move(_) | Order::Guard));
                return Some(order);
            } else if let Some(order) = blow.or_else(|| melee.attack()) {
                self.stalling = 0;
                return Some(order);
            }
        }
        if is_battle {
            return Some(Order::Wait);
        }
        let (stacks, map) = (view.me.pack.stacks(), view.scene.world.map.id);
        let choices = view.me.growth.as_ref().map_or(0, |growth| growth.choices);
        if self.in_order.as_ref().is_none_or(|it| (&it.0[..], it.1, it.2) != (stacks, map, choices))
        {
            self.fussing += 1;
            match upkeep::arrange(view).filter(|_| self.fussing <= MOST_FUSSING) {
                Some(order) => return Some(order),
                None => self.in_order = Some((stacks.to_vec(), map, choices)),
            }
        }
        self.fussing = 0;
        let order = upkeep::tend(view).or_else(|| self.agenda.next(view));
        self.notes.has_news = false;
        order
    }

    /// Gives an order, and takes note of what comes of it.
    pub fn give(&mut self, game: &mut Game, order: Order) -> Vec<Event> {
        let world = game.scene().world;
        let from = Place { map: world.map.id, pos: world.player().pos };
        if let (Order::Choose(_), Some(asked)) = (order, world.question) {
            *self.notes.answered.entry((asked.speaker, asked.line)).or_default() += 1;
        }
        let page = self.notes.page_mut(from.map);
        page.hunted += u32::from(self.agenda.served == Some(Need::Hunt));
        page.touched.extend(
            self.agenda.met.take().filter(|it| it.deed == Deed::Touch).map(|it| it.place.pos),
        );
        let events = game.obey(order).unwrap_or_default();
        self.notes.learn(game.scene(), from, order, &events);
        events.iter().for_each(|event| self.react(game.scene(), &event.what));
        events
    }

    fn react(&mut self, scene: Scene<'_>, what: &Happening) {
        let (agenda, level) = (&mut self.agenda, scene.world.player().level.get());
        match *what {
            Happening::Rest => {
                agenda.drop_course(Some(Need::Refuge));
                agenda.drop_course(Some(Need::Comfort));
                (agenda.must_rest, agenda.may_shop, agenda.may_travel_to_shop) =
                    (false, true, true);
            }
            Happening::Respawn { .. } => {
                agenda.suffer(level);
                agenda.forgive();
                (agenda.must_rest, agenda.may_shop, agenda.may_travel_to_shop) =
                    (false, true, true);
            }
            Happening::Battle { phase: BattlePhase::Fled } => {
                agenda.suffer(level);
                agenda.must_rest = true;
            }
            Happening::Quest { id, .. } => agenda.journal.turn_the_page(id),
            Happening::Travel { .. } => agenda.may_shop = true,
            Happening::Take { item, .. } if scene.content.items[item].essential => {
                agenda.forget_dead_ends();
            }
            _ => {}
        }
        // Lighter work may have been shelved only because its quarry was not where it was left.
        let is_setback = matches!(
            what,
            Happening::Respawn { .. } | Happening::Battle { phase: BattlePhase::Fled }
        );
        if is_setback && agenda.is_at_a_loss(level) {
            self.notes.sweep_again(scene);
            agenda.journal.reopen();
        }
    }

    /// What the journal still asks for.
    pub fn unfinished(&self, game: &Game) -> Option<String> {
        journal::stuck_at(Self::view(game, &self.notes, self.style, self.goal))
    }
}
