//! Which need the bot is serving, and the course that it has laid for each.

use super::course::{Course, Progress};
use super::journal::Journal;
use super::lead::{Deed, Lead, Target};
use super::view::View;
use super::{needs, shopping};
use crate::action::Order;
use crate::content::{MapId, Percent};
use crate::rules::{trade, travel};
use crate::world::ActorId;

/// Orders for which a lead is let be, after no way to it was found.
const NEAR_PAUSE: u32 = 12;
const FAR_PAUSE: u32 = 150;
/// Orders for which a target is let be, after the way to it failed.
const GRUDGE: u32 = 300;
/// Levels for which it keeps away from what lured it to its death.
const SCAR: u32 = 3;
/// Deaths and flights at one level, after which it writes off lost runes and looks for other work.
const MOST_SETBACKS: usize = 3;
/// Needs are weighed again at any news, and after so many orders.
const ATTENTION: u32 = 4;
/// Courses that may end in one turn without an order, before the bot waits instead.
const MOST_FALSE_STARTS: u32 = 24;

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Refuge,
    Prey,
    Curiosity,
    Comfort,
    LostRunes,
    Shopping,
    Hunt,
    Quest,
    Roam,
}

impl Need {
    const ALL: [Self; 9] = [
        Self::Refuge,
        Self::Prey,
        Self::Curiosity,
        Self::Comfort,
        Self::LostRunes,
        Self::Shopping,
        Self::Hunt,
        Self::Quest,
        Self::Roam,
    ];
}

#[derive(Default)]
pub struct Agenda {
    pub journal: Journal,
    /// One for each need. That of a lesser need waits while a greater is served.
    courses: [Option<Course>; Need::ALL.len()],
    /// Each with the order from which it is worth another try.
    dead_ends: Vec<(Lead, u32)>,
    grudges: Vec<(Target, u32)>,
    /// What it was after when it died or fled, each with the level from which it may try again.
    scars: Vec<(Target, u32)>,
    /// Its level at each death or flight.
    setbacks: Vec<u32>,
    /// The need that gave the last order, and the target that it met, if it met one.
    pub served: Option<Need>,
    pub met: Option<Target>,
    pub must_rest: bool,
    /// Whether the shops of this map, or of any, are worth a thought.
    pub may_shop: bool,
    pub may_travel_to_shop: bool,
    is_on_a_shopping_trip: bool,
    /// The last boss for which it has rested.
    ready_for: Option<ActorId>,
    /// The last map from whose gate it has turned back.
    feared: Option<MapId>,
}

impl Agenda {
    /// Drops the course of one need, or of all.
    pub fn drop_course(&mut self, need: Option<Need>) {
        match need {
            Some(need) => self.courses[need as usize] = None,
            None => self.courses = Default::default(),
        }
    }

    /// After a death or a flight it drops its plans, and leaves alone what lured it aside.
    pub fn suffer(&mut self, level: u32) {
        let lure = self.served.filter(|&need| need != Need::Quest && need != Need::Refuge);
        let lure = lure.and_then(|need| self.courses[need as usize].as_ref()?.target);
        self.scars.extend(lure.map(|target| (target, level + SCAR)));
        self.setbacks.push(level);
        self.drop_course(None);
        self.journal.lose_heart(level);
    }

    /// Whether it has died or fled again and again without growing.
    pub fn is_at_a_loss(&self, level: u32) -> bool {
        self.setbacks.ends_with(&[level; MOST_SETBACKS])
    }

    pub fn forgive(&mut self) {
        self.dead_ends.clear();
        self.grudges.clear();
    }

    pub fn start_afresh(&mut self) {
        self.forgive();
        self.scars.clear();
        self.journal.reopen();
    }

    pub fn forget_dead_ends(&mut self) {
        self.dead_ends.clear();
    }

    /// The next step toward a rest, for one who runs from a fight.
    pub fn retreat(&mut self, view: View<'_>) -> Option<Order> {
        self.must_rest = true;
        self.serve(view, Need::Refuge, true).flatten()
    }

    /// `None` if no need leads anywhere.
    pub fn next(&mut self, view: View<'_>) -> Option<Order> {
        self.heed(view);
        let mut is_attentive = view.notes.has_news || view.notes.clock.is_multiple_of(ATTENTION);
        for _ in 0..MOST_FALSE_STARTS {
            is_attentive |= self.served.is_none_or(|need| self.courses[need as usize].is_none());
            let mut needs = Need::ALL.into_iter();
            match needs.find_map(|need| self.serve(view, need, is_attentive))? {
                Some(order) => return Some(order),
                None => is_attentive = true,
            }
        }
        Some(Order::Wait)
    }

    /// Lets what has come into sight change its plans.
    fn heed(&mut self, view: View<'_>) {
        if !view.notes.has_news {
            return;
        }
        for course in &mut self.courses {
            course.take_if(|course| course.is_a_search());
        }
        self.dead_ends.retain(|(lead, _)| !matches!(lead, Lead::Enter(_)));
        self.journal.size_up(view);
        if Journal::is_daunting(view) && self.journal.put_off(view.me.level.get()) {
            self.drop_course(Some(Need::Quest));
        }
    }

    /// `None` if the need is met, and `Some(None)` if its course has just ended without an order.
    fn serve(&mut self, view: View<'_>, need: Need, may_begin: bool) -> Option<Option<Order>> {
        let slot = need as usize;
        if self.courses[slot].is_none() && may_begin {
            if let Some(order) = (need == Need::Shopping).then(|| self.deal(view)).flatten() {
                self.served = Some(need);
                return Some(Some(order));
            }
            self.courses[slot] = self.begin(view, need);
        }
        let mut course = self.courses[slot].take()?;
        if need == Need::Quest && self.balks(view, &course) {
            return Some(None);
        }
        self.served = Some(need);
        let (order, is_over) = match course.next(view) {
            Progress::Go(order) => (Some(order), false),
            Progress::Arrived(order) => (order, true),
            Progress::Dropped => return Some(None),
            Progress::Failed => {
                self.give_up(view, course);
                return Some(None);
            }
        };
        if order.is_some_and(|order| view.allowed(order).is_none()) {
            self.give_up(view, course);
            return Some(None);
        }
        if need == Need::Quest && order.is_some_and(|order| self.fears_the_way(view, order)) {
            return Some(None);
        }
        if is_over {
            self.met = course.target;
            course
                .target
                .filter(|_| need == Need::Quest)
                .into_iter()
                .for_each(|it| self.journal.note_try(it));
            // A keeper who was not there to be seen is not walked to again at once.
            let idle = course.target.filter(|_| order.is_none());
            self.grudges.extend(idle.map(|it| (it, view.notes.clock + 1)));
        } else {
            self.courses[slot] = Some(course);
        }
        Some(order)
    }

    /// Whether the boss that a course leads to is too much for now, or calls for a rest first.
    fn balks(&mut self, view: View<'_>, course: &Course) -> bool {
        let sought =
            course.target.and_then(Target::creature).filter(|&id| self.ready_for != Some(id));
        let Some(boss) = view.foes().find(|foe| Some(foe.id) == sought && view.scene.def(foe).boss)
        else {
            return false;
        };
        if !view.temper.is_wary || !boss.hp.is_full() {
            return false;
        }
        if Journal::is_overmatched(view, boss) && self.journal.put_off(view.me.level.get()) {
            return true;
        }
        self.ready_for = Some(boss.id);
        self.must_rest = view.is_hurt(Percent(80));
        self.must_rest
    }

    /// A wary bot does other work before it takes a gate that has no way back.
    fn fears_the_way(&mut self, view: View<'_>, order: Order) -> bool {
        let Order::Travel(Some(to), _) = order else { return false };
        view.temper.is_wary
            && view.scene.world.map_by_id(to).is_none()
            && !travel::has_way_back(view.scene, to)
            && self.feared.replace(to) != Some(to)
            && self.journal.put_off(view.me.level.get())
    }

    fn give_up(&mut self, view: View<'_>, course: Course) {
        let until = view.notes.clock + GRUDGE;
        match course.target {
            Some(target) => self.grudges.push((target, until)),
            None => self.dead_ends.push((course.lead, until)),
        }
    }

    fn begin(&mut self, view: View<'_>, need: Need) -> Option<Course> {
        let leads = match need {
            Need::Refuge => {
                let course = self.first(view, needs::refuge(view, self.must_rest));
                self.must_rest &= course.is_some();
                return course;
            }
            Need::Prey => needs::prey(view),
            Need::Curiosity => {
                vec![Lead::Near(needs::curiosities(view, view.temper.detour), view.temper.detour)]
            }
            Need::Comfort => needs::comfort(view),
            Need::LostRunes if self.is_at_a_loss(view.me.level.get()) => Vec::new(),
            Need::LostRunes => needs::lost_runes(view),
            Need::Shopping => return self.go_shopping(view),
            Need::Hunt => needs::hunt(view),
            Need::Quest => return self.take_up_a_quest(view),
            Need::Roam => needs::roam(view),
        };
        self.first(view, leads)
    }

    /// The course to the first of these that has one.
    fn first(&mut self, view: View<'_>, leads: Vec<Lead>) -> Option<Course> {
        let now = view.notes.clock;
        self.dead_ends.retain(|&(_, until)| until > now);
        self.grudges.retain(|&(_, until)| until > now);
        self.scars.retain(|&(_, level)| level > view.me.level.get());
        leads.into_iter().find_map(|mut lead| {
            if let Lead::Near(targets, _) | Lead::Any(targets) = &mut lead {
                let shunned = || self.grudges.iter().chain(&self.scars);
                targets.retain(|&target| !shunned().any(|(it, _)| it.is_like(target)));
                targets.first()?;
            }
            if self.dead_ends.iter().any(|(it, _)| *it == lead) {
                return None;
            }
            let (course, is_near) = (Course::lay(view, &lead), matches!(lead, Lead::Near(..)));
            let pause = if is_near { NEAR_PAUSE } else { FAR_PAUSE };
            self.dead_ends.extend(course.is_none().then_some((lead, now + pause)));
            course
        })
    }

    fn take_up_a_quest(&mut self, view: View<'_>) -> Option<Course> {
        loop {
            let step = self.journal.pick(view)?;
            if let Some(course) = self.first(view, self.journal.leads(view, step)) {
                return Some(course);
            }
            self.journal.shelve();
        }
    }

    /// The best deal with someone in reach.
    fn deal(&mut self, view: View<'_>) -> Option<Order> {
        let map = &view.scene.world.map;
        let is_beside = |id| map.actors.get(id).is_some_and(|it| it.pos.is_beside(view.me.pos));
        trade::merchants(view.scene, view.me).next().filter(|_| self.may_shop)?;
        let runes = Order::Use(view.content.rules.currency.into());
        let mut deals = shopping::basket(view).into_iter().filter(|it| is_beside(it.keeper));
        let deal = deals.find_map(|it| {
            let is_short = it.price > view.scene.world.wallet.0;
            view.allowed(if is_short { runes } else { it.order })
        });
        if deal.is_none() {
            for (keeper, _) in trade::merchants(view.scene, view.me) {
                let visit = Target { place: view.place(keeper.pos), deed: Deed::Visit(keeper.id) };
                self.grudges.push((visit, view.notes.clock + NEAR_PAUSE));
            }
        }
        deal
    }

    fn go_shopping(&mut self, view: View<'_>) -> Option<Course> {
        let windows = needs::shop_windows(view);
        if let Some(course) = self.first(view, vec![Lead::Near(windows, 60)]) {
            self.may_shop = true;
            return Some(course);
        }
        let has_shop =
            View::people(view.chart()).any(|(it, _)| view.content.shops.contains(it.kind));
        let may_travel = std::mem::take(&mut self.may_travel_to_shop);
        if !(self.may_shop && has_shop || may_travel || self.is_on_a_shopping_trip) {
            return None;
        }
        let basket = shopping::basket(view);
        self.is_on_a_shopping_trip |= may_travel && shopping::is_worth_a_trip(view, &basket);
        let visits =
            basket.iter().map(|it| Target { place: it.place, deed: Deed::Visit(it.keeper) });
        let mut leads = vec![Lead::Near(visits.clone().collect(), 80)];
        let dear = visits.zip(&basket).filter(|(_, it)| it.is_worth_a_detour());
        leads.extend(
            self.is_on_a_shopping_trip.then(|| Lead::Any(dear.map(|(visit, _)| visit).collect())),
        );
        let course = self.first(view, leads);
        self.may_shop = course.is_some();
        self.is_on_a_shopping_trip &= course.is_some();
        course
    }
}
