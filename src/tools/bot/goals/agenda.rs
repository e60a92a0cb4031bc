//! Which need the bot is serving, and the course that it has laid for each.

use super::course::{Course, Progress};
use super::journal::Journal;
use super::lead::{Interaction, Lead, Target};
use super::needs;
use crate::content::{MapId, Percent};
use crate::engine::action::CommandKind;
use crate::engine::rules::ground::travel;
use crate::engine::rules::item::trade;
use crate::engine::world::ActorId;
use crate::tools::bot::knowledge::Knowledge;
use crate::tools::bot::shopping;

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
    pub fn retreat(&mut self, knowledge: Knowledge<'_>) -> Option<CommandKind> {
        self.must_rest = true;
        self.serve(knowledge, Need::Refuge, true).flatten()
    }

    /// `None` if no need leads anywhere.
    pub fn next(&mut self, knowledge: Knowledge<'_>) -> Option<CommandKind> {
        self.heed(knowledge);
        let mut is_attentive =
            knowledge.notes.has_news || knowledge.notes.clock.is_multiple_of(ATTENTION);
        for _ in 0..MOST_FALSE_STARTS {
            is_attentive |= self.served.is_none_or(|need| self.courses[need as usize].is_none());
            let mut needs = Need::ALL.into_iter();
            match needs.find_map(|need| self.serve(knowledge, need, is_attentive))? {
                Some(command) => return Some(command),
                None => is_attentive = true,
            }
        }
        Some(CommandKind::Wait)
    }

    /// Lets what has come into sight change its plans.
    fn heed(&mut self, knowledge: Knowledge<'_>) {
        if !knowledge.notes.has_news {
            return;
        }
        for course in &mut self.courses {
            course.take_if(|course| course.is_a_search());
        }
        self.dead_ends.retain(|(lead, _)| !matches!(lead, Lead::Enter(_)));
        self.journal.size_up(knowledge);
        if Journal::is_daunting(knowledge) && self.journal.put_off(knowledge.me.level.get()) {
            self.drop_course(Some(Need::Quest));
        }
    }

    /// `None` if the need is met, and `Some(None)` if its course has just ended without an order.
    fn serve(
        &mut self,
        knowledge: Knowledge<'_>,
        need: Need,
        may_begin: bool,
    ) -> Option<Option<CommandKind>> {
        let slot = need as usize;
        if self.courses[slot].is_none() && may_begin {
            if let Some(command) = (need == Need::Shopping).then(|| self.deal(knowledge)).flatten()
            {
                self.served = Some(need);
                return Some(Some(command));
            }
            self.courses[slot] = self.begin(knowledge, need);
        }
        let mut course = self.courses[slot].take()?;
        if need == Need::Quest && self.balks(knowledge, &course) {
            return Some(None);
        }
        self.served = Some(need);
        let (command, is_over) = match course.next(knowledge) {
            Progress::Go(command) => (Some(command), false),
            Progress::Arrived(command) => (command, true),
            Progress::Dropped => return Some(None),
            Progress::Failed => {
                self.give_up(knowledge, course);
                return Some(None);
            }
        };
        if command.is_some_and(|command| knowledge.allowed(command).is_none()) {
            self.give_up(knowledge, course);
            return Some(None);
        }
        if need == Need::Quest
            && command.is_some_and(|command| self.fears_the_way(knowledge, command))
        {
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
            let idle = course.target.filter(|_| command.is_none());
            self.grudges.extend(idle.map(|it| (it, knowledge.notes.clock + 1)));
        } else {
            self.courses[slot] = Some(course);
        }
        Some(command)
    }

    /// Whether the boss that a course leads to is too much for now, or calls for a rest first.
    fn balks(&mut self, knowledge: Knowledge<'_>, course: &Course) -> bool {
        let sought =
            course.target.and_then(Target::creature).filter(|&id| self.ready_for != Some(id));
        let Some(boss) =
            knowledge.foes().find(|foe| Some(foe.id) == sought && knowledge.view.def(foe).boss)
        else {
            return false;
        };
        if !knowledge.habits.is_wary || !boss.hp.is_full() {
            return false;
        }
        if Journal::is_overmatched(knowledge, boss)
            && self.journal.put_off(knowledge.me.level.get())
        {
            return true;
        }
        self.ready_for = Some(boss.id);
        self.must_rest = knowledge.is_hurt(Percent(80));
        self.must_rest
    }

    /// A wary bot does other work before it takes a gate that has no way back.
    fn fears_the_way(&mut self, knowledge: Knowledge<'_>, command: CommandKind) -> bool {
        let CommandKind::Travel(Some(to), _) = command else { return false };
        knowledge.habits.is_wary
            && knowledge.view.world.map_by_id(to).is_none()
            && !travel::has_way_back(knowledge.view, to)
            && self.feared.replace(to) != Some(to)
            && self.journal.put_off(knowledge.me.level.get())
    }

    fn give_up(&mut self, knowledge: Knowledge<'_>, course: Course) {
        let until = knowledge.notes.clock + GRUDGE;
        match course.target {
            Some(target) => self.grudges.push((target, until)),
            None => self.dead_ends.push((course.lead, until)),
        }
    }

    fn begin(&mut self, knowledge: Knowledge<'_>, need: Need) -> Option<Course> {
        let leads = match need {
            Need::Refuge => {
                let course = self.first(knowledge, needs::refuge(knowledge, self.must_rest));
                self.must_rest &= course.is_some();
                return course;
            }
            Need::Prey => needs::prey(knowledge),
            Need::Curiosity => {
                vec![Lead::Near(
                    needs::curiosities(knowledge, knowledge.habits.detour),
                    knowledge.habits.detour,
                )]
            }
            Need::Comfort => needs::comfort(knowledge),
            Need::LostRunes if self.is_at_a_loss(knowledge.me.level.get()) => Vec::new(),
            Need::LostRunes => needs::lost_runes(knowledge),
            Need::Shopping => return self.go_shopping(knowledge),
            Need::Hunt => needs::hunt(knowledge),
            Need::Quest => return self.take_up_a_quest(knowledge),
            Need::Roam => needs::roam(knowledge),
        };
        self.first(knowledge, leads)
    }

    /// The course to the first of these that has one.
    fn first(&mut self, knowledge: Knowledge<'_>, leads: Vec<Lead>) -> Option<Course> {
        let now = knowledge.notes.clock;
        self.dead_ends.retain(|&(_, until)| until > now);
        self.grudges.retain(|&(_, until)| until > now);
        self.scars.retain(|&(_, level)| level > knowledge.me.level.get());
        leads.into_iter().find_map(|mut lead| {
            if let Lead::Near(targets, _) | Lead::Any(targets) = &mut lead {
                let shunned = || self.grudges.iter().chain(&self.scars);
                targets.retain(|&target| !shunned().any(|(it, _)| it.is_like(target)));
                targets.first()?;
            }
            if self.dead_ends.iter().any(|(it, _)| *it == lead) {
                return None;
            }
            let course = Course::lay(knowledge, &lead);
            let is_near = matches!(lead, Lead::Near(..));
            let pause = if is_near { NEAR_PAUSE } else { FAR_PAUSE };
            self.dead_ends.extend(course.is_none().then_some((lead, now + pause)));
            course
        })
    }

    fn take_up_a_quest(&mut self, knowledge: Knowledge<'_>) -> Option<Course> {
        loop {
            let step = self.journal.pick(knowledge)?;
            if let Some(course) = self.first(knowledge, self.journal.leads(knowledge, step)) {
                return Some(course);
            }
            self.journal.shelve();
        }
    }

    /// The best deal with someone in reach.
    fn deal(&mut self, knowledge: Knowledge<'_>) -> Option<CommandKind> {
        let map = &knowledge.view.world.map;
        let is_beside =
            |id| map.actors.get(id).is_some_and(|it| it.pos.is_beside(knowledge.me.pos));
        trade::merchants(knowledge.view, knowledge.me).next().filter(|_| self.may_shop)?;
        let runes = CommandKind::Use(knowledge.content.rules.currency.into());
        let mut deals = shopping::basket(knowledge).into_iter().filter(|it| is_beside(it.saves));
        let deal = deals.find_map(|it| {
            let is_short = it.price > knowledge.view.world.wallet.0;
            knowledge.allowed(if is_short { runes } else { it.command })
        });
        if deal.is_none() {
            for (saves, _) in trade::merchants(knowledge.view, knowledge.me) {
                let visit = Target {
                    place: knowledge.place(saves.pos),
                    deed: Interaction::Visit(saves.id),
                };
                self.grudges.push((visit, knowledge.notes.clock + NEAR_PAUSE));
            }
        }
        deal
    }

    fn go_shopping(&mut self, knowledge: Knowledge<'_>) -> Option<Course> {
        let windows = needs::shop_windows(knowledge);
        if let Some(course) = self.first(knowledge, vec![Lead::Near(windows, 60)]) {
            self.may_shop = true;
            return Some(course);
        }
        let has_shop = Knowledge::people(knowledge.chart())
            .any(|(it, _)| knowledge.content.shops.contains(it.kind));
        let may_travel = std::mem::take(&mut self.may_travel_to_shop);
        if !(self.may_shop && has_shop || may_travel || self.is_on_a_shopping_trip) {
            return None;
        }
        let basket = shopping::basket(knowledge);
        self.is_on_a_shopping_trip |= may_travel && shopping::is_worth_a_trip(knowledge, &basket);
        let visits =
            basket.iter().map(|it| Target { place: it.place, deed: Interaction::Visit(it.saves) });
        let mut leads = vec![Lead::Near(visits.clone().collect(), 80)];
        let dear = visits.zip(&basket).filter(|(_, it)| it.is_worth_a_detour());
        leads.extend(
            self.is_on_a_shopping_trip.then(|| Lead::Any(dear.map(|(visit, _)| visit).collect())),
        );
        let course = self.first(knowledge, leads);
        self.may_shop = course.is_some();
        self.is_on_a_shopping_trip &= course.is_some();
        course
    }
}
