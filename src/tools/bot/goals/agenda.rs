//! Chooses which need to serve, and keeps a course for each.

use super::course::{Course, Progress};
use super::journal::Journal;
use super::objective::{Interaction, Objective, Target};
use super::{descent, errands, needs};
use crate::content::{MapId, Percent};
use crate::engine::action::Command;
use crate::engine::rules::ground::travel;
use crate::engine::rules::item::trade;
use crate::engine::world::ActorId;
use crate::tools::bot::shopping;
use crate::tools::bot::view::BotView;

/// For how many commands an objective is ignored after no route to it was found.
const NEAR_PAUSE: u32 = 12;
const FAR_PAUSE: u32 = 150;
/// For how many commands a target is ignored after the route to it failed.
const FAILURE_PAUSE: u32 = 300;
/// For how many levels it avoids a target that it died or fled on the way to.
const AVOID_LEVELS: u32 = 3;
/// After this many deaths and escapes at one level, it gives up lost runes and looks for other
/// work.
const MAX_SETBACKS: usize = 3;
/// It reconsiders its needs at any news, and after this many commands.
const REVIEW_INTERVAL: u32 = 4;
/// Courses that may end in one turn without a command, before the bot waits instead.
const MAX_FALSE_STARTS: u32 = 24;

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    UrgentRest,
    Prey,
    Curiosity,
    NearbyRest,
    LostRunes,
    Shopping,
    Hunt,
    Quest,
    Roam,
}

impl Need {
    const ALL: [Self; 9] = [
        Self::UrgentRest,
        Self::Prey,
        Self::Curiosity,
        Self::NearbyRest,
        Self::LostRunes,
        Self::Shopping,
        Self::Hunt,
        Self::Quest,
        Self::Roam,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::UrgentRest | Self::NearbyRest => "going to rest",
            Self::Prey | Self::Hunt => "hunting",
            Self::Curiosity => "loot and talk",
            Self::LostRunes => "lost runes",
            Self::Shopping => "shopping",
            Self::Quest => "quests",
            Self::Roam => "roaming",
        }
    }
}

#[derive(Default)]
pub struct Agenda {
    pub journal: Journal,
    /// One for each need. A less urgent course waits while a more urgent one is followed.
    courses: [Option<Course>; Need::ALL.len()],
    /// Objectives with no route, and targets whose route failed, each with the time to try again.
    dead_ends: Vec<(Objective, u32)>,
    failed_targets: Vec<(Target, u32)>,
    /// Targets that it died or fled on the way to, each with the level at which to try again.
    deadly_targets: Vec<(Target, u32)>,
    /// Its level at each death or flight.
    setbacks: Vec<u32>,
    /// The need that gave the last command, and the target that it met, if it met one.
    pub served: Option<Need>,
    pub met: Option<Target>,
    pub must_rest: bool,
    /// Whether the shops of this map, or of any, are worth a thought.
    pub may_shop: bool,
    pub may_travel_to_shop: bool,
    is_on_a_shopping_trip: bool,
    /// Whether dawn is so near that only the stairs matter.
    is_late: bool,
    /// The last boss for which it has rested.
    ready_for: Option<ActorId>,
    /// The last map from whose gate it has turned back.
    feared: Option<MapId>,
}

impl Agenda {
    pub fn drop_course(&mut self, need: Need) {
        self.courses[need as usize] = None;
    }

    /// After a rest or a death, the shops are worth considering again.
    pub fn note_rest(&mut self) {
        self.drop_course(Need::UrgentRest);
        self.drop_course(Need::NearbyRest);
        self.must_rest = false;
        self.may_shop = true;
        self.may_travel_to_shop = true;
    }

    /// After a death or an escape, it drops its plans and avoids the side trip that led there.
    pub fn note_setback(&mut self, level: u32) {
        let side_trip = self.served.filter(|&need| need != Need::Quest && need != Need::UrgentRest);
        let side_trip = side_trip.and_then(|need| self.courses[need as usize].as_ref()?.target);
        self.deadly_targets.extend(side_trip.map(|target| (target, level + AVOID_LEVELS)));
        self.setbacks.push(level);
        self.courses = Default::default();
        self.journal.note_setback(level);
    }

    /// Whether it has died or fled again and again without growing.
    pub fn keeps_losing(&self, level: u32) -> bool {
        self.setbacks.ends_with(&[level; MAX_SETBACKS])
    }

    pub fn forget_failures(&mut self) {
        self.dead_ends.clear();
        self.failed_targets.clear();
    }

    pub fn start_afresh(&mut self) {
        self.forget_failures();
        self.deadly_targets.clear();
        self.journal.reopen();
    }

    pub fn forget_dead_ends(&mut self) {
        self.dead_ends.clear();
    }

    /// The next step toward a rest, for one who runs from a fight.
    pub fn retreat(&mut self, bot: BotView<'_>) -> Option<Command> {
        self.must_rest = true;
        self.serve(bot, Need::UrgentRest, true).flatten()
    }

    /// `None` if no need leads anywhere.
    pub fn next(&mut self, bot: BotView<'_>) -> Option<Command> {
        self.review_news(bot);
        if !self.is_late && descent::is_late(bot) {
            self.is_late = true;
            self.courses = Default::default();
        }
        let mut is_reviewing =
            bot.notes.has_news || bot.notes.clock.is_multiple_of(REVIEW_INTERVAL);
        for _ in 0..MAX_FALSE_STARTS {
            is_reviewing |= self.served.is_none_or(|need| self.courses[need as usize].is_none());
            let mut needs = Need::ALL.into_iter();
            match needs.find_map(|need| self.serve(bot, need, is_reviewing))? {
                Some(command) => return Some(command),
                None => is_reviewing = true,
            }
        }
        Some(Command::Wait)
    }

    /// Updates its plans for whatever has just come into sight.
    fn review_news(&mut self, bot: BotView<'_>) {
        if !bot.notes.has_news {
            return;
        }
        for course in &mut self.courses {
            course.take_if(|course| course.is_a_search());
        }
        self.dead_ends.retain(|(objective, _)| !matches!(objective, Objective::Enter(_)));
        self.journal.note_foes(bot);
        if !self.journal.is_advised(bot)
            && Journal::sees_a_risky_foe(bot)
            && self.journal.put_off(bot.level())
        {
            self.drop_course(Need::Quest);
        }
    }

    /// `None` if the need is met, and `Some(None)` if its course has just ended without a command.
    fn serve(&mut self, bot: BotView<'_>, need: Need, may_begin: bool) -> Option<Option<Command>> {
        let slot = need as usize;
        if self.courses[slot].is_none() && may_begin {
            if need == Need::Shopping
                && let Some(command) = self.deal(bot)
            {
                self.served = Some(need);
                return Some(Some(command));
            }
            self.courses[slot] = self.begin(bot, need);
        }
        let mut course = self.courses[slot].take()?;
        if need == Need::Quest && self.hesitates_at_boss(bot, &course) {
            return Some(None);
        }
        self.served = Some(need);
        let (command, is_over) = match course.next(bot) {
            Progress::Go(command) => (Some(command), false),
            Progress::Arrived(command) => (command, true),
            Progress::Dropped => return Some(None),
            Progress::Failed => {
                self.give_up(bot, course);
                return Some(None);
            }
        };
        if command.is_some_and(|command| bot.allowed(command).is_none()) {
            self.give_up(bot, course);
            return Some(None);
        }
        if need == Need::Quest
            && command.is_some_and(|command| self.hesitates_at_gate(bot, command))
        {
            return Some(None);
        }
        if is_over {
            self.met = course.target;
            if need == Need::Quest {
                self.journal.tried.extend(course.target);
            }
            // Without this, it would at once walk back to a shopkeeper who was not there.
            let idle = course.target.filter(|_| command.is_none());
            self.failed_targets.extend(idle.map(|it| (it, bot.notes.clock + 1)));
        } else {
            self.courses[slot] = Some(course);
        }
        Some(command)
    }

    /// Whether the boss that a course leads to is too much for now, or calls for a rest first.
    fn hesitates_at_boss(&mut self, bot: BotView<'_>, course: &Course) -> bool {
        let sought =
            course.target.and_then(Target::creature).filter(|&id| self.ready_for != Some(id));
        let Some(boss) = bot.foes().find(|foe| Some(foe.id) == sought && bot.def(foe).boss) else {
            return false;
        };
        if !bot.is_wary() || !boss.hp.is_full() {
            return false;
        }
        let is_too_soon = !self.journal.is_advised(bot) && Journal::is_overmatched(bot, boss);
        if is_too_soon && self.journal.put_off(bot.level()) {
            return true;
        }
        self.ready_for = Some(boss.id);
        self.must_rest = bot.is_hurt(Percent(80));
        self.must_rest
    }

    /// A wary bot that is alone does other work before it takes a gate that has no way back.
    fn hesitates_at_gate(&mut self, bot: BotView<'_>, command: Command) -> bool {
        let Command::Travel(Some(to), _) = command else { return false };
        bot.is_wary()
            && bot.world.party.members.is_empty()
            && bot.world.map_by_id(to).is_none()
            && !travel::has_way_back(bot.view, to)
            && self.feared.replace(to) != Some(to)
            && self.journal.put_off(bot.level())
    }

    fn give_up(&mut self, bot: BotView<'_>, course: Course) {
        let until = bot.notes.clock + FAILURE_PAUSE;
        match course.target {
            Some(target) => self.failed_targets.push((target, until)),
            None => self.dead_ends.push((course.objective, until)),
        }
    }

    fn begin(&mut self, bot: BotView<'_>, need: Need) -> Option<Course> {
        if bot.world.run.is_some() {
            return self.begin_in_a_run(bot, need);
        }
        let objectives = match need {
            Need::UrgentRest => {
                let course = self.first(bot, needs::urgent_rest(bot, self.must_rest));
                self.must_rest &= course.is_some();
                return course;
            }
            Need::Prey => needs::prey(bot),
            Need::Curiosity => {
                vec![Objective::Near(needs::curiosities(bot, bot.style.detour), bot.style.detour)]
            }
            Need::NearbyRest => needs::nearby_rest(bot),
            Need::LostRunes if self.keeps_losing(bot.level()) => Vec::new(),
            Need::LostRunes => needs::lost_runes(bot),
            Need::Shopping => return self.go_shopping(bot),
            Need::Hunt => needs::hunt(bot),
            Need::Quest => return self.take_up_a_quest(bot),
            Need::Roam => needs::roam(bot),
        };
        self.first(bot, objectives)
    }

    fn begin_in_a_run(&mut self, bot: BotView<'_>, need: Need) -> Option<Course> {
        let objectives = match need {
            Need::Roam => descent::objectives(bot, self.is_late),
            _ if self.is_late => Vec::new(),
            Need::UrgentRest => descent::rest(bot),
            Need::Curiosity => {
                let detour = if descent::is_spent(bot) { 2 } else { bot.style.detour };
                vec![Objective::Near(needs::curiosities(bot, detour), detour)]
            }
            Need::Shopping => return self.go_shopping(bot),
            Need::Prey | Need::NearbyRest | Need::LostRunes | Need::Hunt | Need::Quest => {
                Vec::new()
            }
        };
        self.first(bot, objectives)
    }

    /// The course to the first of these that has one.
    fn first(&mut self, bot: BotView<'_>, objectives: Vec<Objective>) -> Option<Course> {
        let now = bot.notes.clock;
        self.dead_ends.retain(|&(_, until)| until > now);
        self.failed_targets.retain(|&(_, until)| until > now);
        self.deadly_targets.retain(|&(_, level)| level > bot.level());
        objectives.into_iter().find_map(|mut objective| {
            if let Objective::Near(targets, _) | Objective::Any(targets) = &mut objective {
                let shunned = || self.failed_targets.iter().chain(&self.deadly_targets);
                targets.retain(|&target| !shunned().any(|(it, _)| it.is_like(target)));
                targets.first()?;
            }
            if self.dead_ends.iter().any(|(it, _)| *it == objective) {
                return None;
            }
            let course = Course::plan(bot, &objective);
            let is_near =
                matches!(objective, Objective::Near(..) | Objective::Nook(_) | Objective::Ahead(_));
            let pause = if is_near { NEAR_PAUSE } else { FAR_PAUSE };
            if course.is_none() {
                self.dead_ends.push((objective, now + pause));
            }
            course
        })
    }

    fn take_up_a_quest(&mut self, bot: BotView<'_>) -> Option<Course> {
        loop {
            let step = self.journal.pick(bot)?;
            if let Some(course) = self.first(bot, self.journal.objectives(bot, step)) {
                return Some(course);
            }
            self.journal.shelve();
        }
    }

    /// The best deal with someone in reach.
    fn deal(&mut self, bot: BotView<'_>) -> Option<Command> {
        let is_beside =
            |id| bot.world.map.actors.get(id).is_some_and(|it| it.pos.is_beside(bot.me.pos));
        if !self.may_shop {
            return None;
        }
        trade::merchants(bot.view, bot.me).next()?;
        let runes = Command::Use(bot.content.rules.currency.into());
        let mut deals = shopping::basket(bot).into_iter().filter(|it| is_beside(it.merchant));
        let deal = deals.find_map(|it| {
            let is_short = it.price > bot.world.wallet.0;
            bot.allowed(if is_short { runes } else { it.command })
        });
        if deal.is_none() {
            for (merchant, _) in trade::merchants(bot.view, bot.me) {
                let visit = bot.target(merchant.pos, Interaction::Visit(merchant.id));
                self.failed_targets.push((visit, bot.notes.clock + NEAR_PAUSE));
            }
        }
        deal
    }

    fn go_shopping(&mut self, bot: BotView<'_>) -> Option<Course> {
        let shops = needs::unseen_shops(bot);
        if let Some(course) = self.first(bot, vec![Objective::Near(shops, 60)]) {
            self.may_shop = true;
            return Some(course);
        }
        let has_shop =
            BotView::people(bot.chart()).any(|(it, _)| bot.content.shops.contains(it.kind));
        let may_travel = std::mem::take(&mut self.may_travel_to_shop);
        if !(self.may_shop && has_shop || may_travel || self.is_on_a_shopping_trip) {
            return None;
        }
        let basket = shopping::basket(bot);
        self.is_on_a_shopping_trip |= may_travel && errands::can_set_out(bot);
        let mut objectives = errands::nearby(bot, &basket);
        if self.is_on_a_shopping_trip {
            objectives.push(Objective::Any(errands::far_off(&basket)));
        }
        let course = self.first(bot, objectives);
        self.may_shop = course.is_some();
        self.is_on_a_shopping_trip &= course.is_some();
        course
    }
}
