//! Following the journal: which quest to take up, and where its next step points.

use std::collections::BTreeMap;

use super::directions;
use super::objective::{Interaction, Objective, Target};
use super::quest_items::{mentions, open_steps};
use crate::chart::{Chart, Lead, lead};
use crate::content::{
    Combat, Condition, Definitions, MapId, Name, Percent, QuestId, QuestStep, TileFlags,
};
use crate::engine::rules::story::talk;
use crate::engine::rules::{combat, story};
use crate::engine::world::Actor;
use crate::grid::Pos;
use crate::tools::bot::appraise::risk;
use crate::tools::bot::view::BotView;

/// How many levels it gains before it returns to a quest that was too hard.
const POSTPONE_LEVELS: u32 = 2;
/// A careful bot puts off its quest if a fight would cost more than this share of the party's HP.
const RISKY_FOE: Percent = Percent(45);
const RISKY_BOSS: Percent = Percent(130);
/// What someone says is random, so it talks to them this many times.
const TALKS: usize = 3;

#[derive(Default)]
pub struct Journal {
    quests: BTreeMap<QuestId, QuestNotes>,
    pub current: Option<QuestId>,
    /// What has been done to no effect since the story last moved.
    pub tried: Vec<Target>,
    hardest: u64,
}

/// What it remembers about one quest.
#[derive(Default)]
struct QuestNotes {
    /// The quest is put off until this level.
    resume_level: u32,
    /// The deaths and flights on its present step.
    setbacks: u32,
    /// It has run out of ideas, until the story moves or it starts afresh.
    is_shelved: bool,
    /// The map from which it looks for the way.
    search_map: Option<MapId>,
    /// The strongest common enemy that it has met on this quest, or before it began.
    hardest: u64,
}

/// Where the quest's last finished step pointed.
fn last_map(bot: BotView<'_>, quest: QuestId) -> Option<MapId> {
    let done = bot.world.quests.get(&quest)?.checked_sub(1)?;
    bot.content.quests[quest].steps.get(done)?.map
}

/// Whether some step of a quest waits for the flag that the bot plays for.
fn has_goal(bot: BotView<'_>, quest: QuestId) -> bool {
    let is_goal = |it: &Condition| bot.goal.is_some_and(|goal| *it == Condition::Flag(goal));
    bot.content.quests[quest].steps.iter().any(|step| mentions(&step.until, &is_goal))
}

impl Journal {
    /// The story has moved on. A side quest that has failed waits for a step of its own.
    pub fn reopen_main_quests(&mut self, content: &Definitions) {
        self.tried.clear();
        for (&id, quest_notes) in &mut self.quests {
            quest_notes.is_shelved &= content.quests[id].side;
        }
    }

    /// The bot starts afresh: all is worth another try.
    pub fn reopen(&mut self) {
        self.tried.clear();
        for quest_notes in self.quests.values_mut() {
            quest_notes.is_shelved = false;
        }
    }

    fn quest_notes(&mut self) -> Option<&mut QuestNotes> {
        Some(self.quests.entry(self.current?).or_default())
    }

    pub fn shelve(&mut self) {
        if let Some(it) = self.quest_notes() {
            it.is_shelved = true;
        }
    }

    pub fn search_from(&mut self, map: MapId) {
        if let Some(it) = self.quest_notes() {
            it.search_map = Some(map);
        }
    }

    /// Puts the present quest off for some levels, unless it is put off already.
    pub fn put_off(&mut self, level: u32) -> bool {
        let quest_notes = self.quest_notes().filter(|it| it.resume_level <= level);
        quest_notes.map(|it| it.resume_level = level + POSTPONE_LEVELS).is_some()
    }

    /// Each death puts the quest off for longer than the last did, so that the others get their turn.
    pub fn note_setback(&mut self, level: u32) {
        self.tried.clear();
        if let Some(it) = self.quest_notes() {
            it.setbacks += 1;
            it.resume_level = it.resume_level.max(level) + it.setbacks;
        }
    }

    /// Whether the journal names a level for the present step. That is a better guide than the look
    /// of one foe.
    pub fn is_advised(&self, bot: BotView<'_>) -> bool {
        let step = self.current.and_then(|id| story::next_step(bot.view, id));
        step.is_some_and(|step| step.level.is_some())
    }

    /// Whether an enemy in sight is more than a wary party should take on.
    pub fn sees_a_risky_foe(bot: BotView<'_>) -> bool {
        let is_risky = |foe: &Actor| match bot.def(foe) {
            def if def.boss => !bot.view.is_overworld() && risk(bot, foe) > RISKY_BOSS,
            def => !def.champion && !foe.is_fixture && risk(bot, foe) > RISKY_FOE,
        };
        bot.is_wary() && bot.foes().any(is_risky)
    }

    /// Chooses the best quest left. It prefers one that is not put off, then one that the goal
    /// needs, then one that is near, advised for its level, or easy.
    pub fn pick<'a>(&mut self, bot: BotView<'a>) -> Option<&'a QuestStep> {
        let here = bot.world.map.id;
        let level = bot.level();
        let rank = |&(id, step): &(QuestId, &QuestStep)| {
            let def = &bot.content.quests[id];
            let quest_notes = self.quests.get(&id);
            let has_goal = has_goal(bot, id);
            let advised = step.level.filter(|_| bot.is_wary()).map_or(0, |it| it.get());
            let resume_level = quest_notes.map_or(0, |it| it.resume_level);
            let levels_to_wait = resume_level.max(advised).saturating_sub(level);
            let is_known = !self.targets(bot, step).is_empty();
            let is_at_hand = step.map == Some(here) && is_known;
            let is_aside = def.side && !has_goal && !(is_at_hand && bot.is_wary());
            // An aside is worth a known walk, but not a search.
            let is_pointless = is_aside && (levels_to_wait > 0 || !is_known || !bot.is_wary());
            // The lowest wins, and earlier entries count for more.
            (
                is_pointless,
                levels_to_wait,
                is_aside,
                !has_goal,
                !is_at_hand,
                self.current != Some(id),
                step.level.is_none(),
                quest_notes.map_or(0, |it| it.hardest),
                step.map != Some(here) && last_map(bot, id) != Some(here),
            )
        };
        let is_shelved = |id| self.quests.get(&id).is_some_and(|it| it.is_shelved);
        let (id, step) = open_steps(bot).filter(|&(id, _)| !is_shelved(id)).min_by_key(rank)?;
        self.current = Some(id);
        self.quest_notes()?.search_map.get_or_insert(last_map(bot, id).unwrap_or(here));
        Some(step)
    }

    /// When a quest reaches a new step, the troubles of the last are forgotten.
    pub fn note_new_step(&mut self, quest: QuestId) {
        let new = QuestNotes { hardest: self.hardest, ..QuestNotes::default() };
        let quest_notes = self.quests.entry(quest).or_insert(new);
        quest_notes.search_map = None;
        quest_notes.resume_level = 0;
        quest_notes.setbacks = 0;
        quest_notes.is_shelved = false;
    }

    /// Notes how strong the enemies in sight are, so that easier quests can come first.
    pub fn note_foes(&mut self, bot: BotView<'_>) {
        let common = bot
            .foes()
            .filter(|foe| !bot.def(foe).boss && !bot.def(foe).champion && !foe.is_fixture);
        let strength =
            |foe: &Actor| u64::from(foe.hp.max()) * combat::blow(bot.view, foe).expected();
        let hardest = common.map(strength).max().unwrap_or(0);
        self.hardest = self.hardest.max(hardest);
        if let Some(it) = self.quest_notes() {
            it.hardest = it.hardest.max(hardest);
        }
    }

    pub fn is_overmatched(bot: BotView<'_>, boss: &Actor) -> bool {
        risk(bot, boss) > RISKY_BOSS
    }

    /// Where to go for a step, the most promising first.
    pub fn objectives(&self, bot: BotView<'_>, step: &QuestStep) -> Vec<Objective> {
        let world = bot.world;
        let map = step.map.unwrap_or(world.map.id);
        let mut objectives = vec![Objective::Any(self.targets(bot, step))];
        if self.current.is_some_and(|id| bot.content.quests[id].side)
            && !self.leads_to_goal(bot)
            && Self::has_main_quest(bot)
        {
            return objectives;
        }
        if world.map_by_id(map).is_some() {
            let hint = self.current.and_then(|id| lead(bot.view, id));
            objectives.push(Objective::Any(Vec::from_iter(
                hint.and_then(|it| self.second_look(bot, it)),
            )));
            if let Some(Lead::Unseen(Some(pos))) = hint
                && let Some(way) = bot.me.pos.direction_to(pos)
            {
                objectives.extend([Objective::Ahead(way), Objective::Bearing(way)]);
            }
            objectives.extend([Objective::Frontier(Some(map)), Objective::Sweep(map)]);
        }
        if map != world.map.id {
            let portal = bot
                .notes
                .portals
                .get(&map)
                .map(|&place| Target { place, interaction: Interaction::Touch });
            if world.map_by_id(map).is_none() {
                objectives.extend(directions::toward(bot, map));
            }
            objectives.push(Objective::Enter(map));
            objectives
                .push(Objective::Any(Vec::from_iter(portal.filter(|it| !self.tried.contains(it)))));
        }
        if world.map_by_id(map).is_none() {
            let search_map = self.current.and_then(|id| self.quests.get(&id)?.search_map);
            let mut near = [Objective::Frontier(search_map), Objective::Beyond(search_map)];
            if !bot.is_wary() && !bot.view.is_overworld() {
                near.reverse();
            }
            // Most ways branch off an overworld.
            let overworlds =
                bot.charts().filter(|it| it.map.plan().setting.combat == Combat::Battle);
            objectives.extend(near);
            objectives.extend(overworlds.map(|it| Objective::Frontier(Some(it.map.id))));
            objectives.extend([Objective::Beyond(None), Objective::Frontier(None)]);
        }
        objectives
    }

    fn leads_to_goal(&self, bot: BotView<'_>) -> bool {
        self.current.is_some_and(|id| has_goal(bot, id))
    }

    fn has_main_quest(bot: BotView<'_>) -> bool {
        open_steps(bot).any(|(id, _)| !bot.content.quests[id].side)
    }

    /// The tile that the journal points at, if it has been seen, but not since something came there.
    fn second_look(&self, bot: BotView<'_>, lead: Lead) -> Option<Target> {
        let pos = match lead {
            Lead::Known(spot) if spot.map() == bot.world.map.id => spot.tile(bot.view)?,
            Lead::Unseen(pos) => pos?,
            _ => return None,
        };
        let target = bot.target(pos, Interaction::Wait);
        let is_due =
            bot.chart().knows(pos) && !bot.world.sees(pos) && !self.tried.contains(&target);
        is_due.then_some(target)
    }

    /// The known targets that have the name which a step seeks, and have not been tried.
    fn targets(&self, bot: BotView<'_>, step: &QuestStep) -> Vec<Target> {
        let map = bot.world.map_by_id(step.map.unwrap_or(bot.world.map.id));
        let Some((map, name)) = map.zip(step.seek) else { return Vec::new() };
        let mut targets = named(bot, Chart::of(bot.view, map).up_to_date(), name);
        targets.retain(|target| {
            let most = if matches!(target.interaction, Interaction::Talk(_)) { TALKS } else { 1 };
            self.tried.iter().filter(|it| it.is_like(*target)).count() < most
        });
        targets
    }
}

/// The known creatures, tiles and items of one name on a map.
fn named(bot: BotView<'_>, chart: Chart<'_>, name: Name) -> Vec<Target> {
    let map = chart.map;
    let content = bot.content;
    let Some(map_notes) = bot.notes.maps.get(&map.id) else { return Vec::new() };
    let at = |pos, interaction| Target { place: chart.place(pos), interaction };
    if content.creatures.contains(name.cast()) {
        let people = BotView::people(chart).filter(|(it, _)| it.kind == name.cast());
        let people = people.filter(|(it, _)| !it.is_calmed || content.creatures[it.kind].boss);
        let people = people.filter(|(it, _)| talk::has_words(bot.view, it));
        let foes = map_notes.foes.iter().filter(|(_, (kind, _))| *kind == name.cast());
        let foes = foes.map(|(&id, &(_, pos))| at(pos, Interaction::Slay(id)));
        return people
            .map(|(it, place)| at(place.pos, Interaction::Talk(it.id)))
            .chain(foes)
            .collect();
    }
    let is_ground = |&pos: &Pos| chart.has_ground(pos, name);
    let mut tiles: Vec<Pos> = map.plan().marked(name.cast()).collect();
    if content.grounds.contains(name.cast()) {
        tiles.extend(
            map_notes.points_of_interest.iter().copied().chain(map.gates()).filter(is_ground),
        );
        if tiles.is_empty() {
            tiles.extend(chart.tiles_of(name));
        }
    }
    let interactions = |pos: Pos| {
        let search = chart.has(pos, TileFlags::LANDMARK).then_some(Interaction::Search);
        let rest = chart.has(pos, TileFlags::BED).then_some(Interaction::Rest);
        let touch = map.is_safe(pos) || chart.has(pos, TileFlags::TOUCHABLE | TileFlags::LOCKED);
        [search, rest, touch.then_some(Interaction::Touch)]
            .into_iter()
            .flatten()
            .map(move |interaction| at(pos, interaction))
    };
    let items = map.items().filter(|&(pos, it)| it.stack.item == name.cast() && chart.knows(pos));
    let tiles = tiles.into_iter().filter(|&pos| chart.knows(pos));
    tiles.flat_map(interactions).chain(items.map(|(pos, _)| at(pos, Interaction::Take))).collect()
}

/// The text of the step that the bot is stuck at.
pub fn stuck_at(bot: BotView<'_>) -> Option<String> {
    let (id, _) = open_steps(bot).min_by_key(|&(id, _)| bot.content.quests[id].side)?;
    story::next_step(bot.view, id).map(|step| format!("{id}: {}", step.text))
}
