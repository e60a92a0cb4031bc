//! Following the journal: which quest to take up, and where its next step points.

use std::collections::BTreeMap;

use super::lead::{Interaction, Lead, Target};
use super::quest_items::{mentions, open_steps};
use crate::content::{Combat, Condition, MapId, Name, Percent, QuestId, QuestStep, TileFlags};
use crate::engine::rules::story::talk;
use crate::engine::rules::{combat, story};
use crate::engine::world::{Actor, Place};
use crate::grid::Pos;
use crate::tools::bot::appraise::peril;
use crate::tools::bot::knowledge::Knowledge;
use crate::travel::{self, Chart};

/// Levels that it means to gain before it comes back to what was too hard.
const GROWING_ROOM: u32 = 2;
/// Shares of the party's HP. A dearer fight makes a wary bot look for other work.
const DREADED_FOE: Percent = Percent(45);
const DREADED_BOSS: Percent = Percent(130);
/// Talk is drawn by chance, so it is worth more than one try.
const TALKS: usize = 3;

#[derive(Default)]
pub struct Journal {
    quests: BTreeMap<QuestId, Pursuit>,
    pub current: Option<QuestId>,
    /// What has been done to no effect since the story last moved.
    tried: Vec<Target>,
    hardest: u64,
}

#[derive(Default)]
struct Pursuit {
    /// The level from which it dares go on.
    dares_at: u32,
    /// It has run out of ideas, until the story moves or it starts afresh.
    is_shelved: bool,
    /// The map from which it looks for the way.
    trail: Option<MapId>,
    /// The strongest common enemy that it has met on this quest, or before it began.
    hardest: u64,
}

/// Where the quest's last finished step pointed.
fn last_map(knowledge: Knowledge<'_>, quest: QuestId) -> Option<MapId> {
    let done = knowledge.view.world.quests.get(&quest)?.checked_sub(1)?;
    knowledge.content.quests[quest].steps.get(done)?.map
}

impl Journal {
    /// The story has moved on, or the bot starts afresh: all is worth another try.
    pub fn reopen(&mut self) {
        self.tried.clear();
        self.quests.values_mut().for_each(|it| it.is_shelved = false);
    }

    pub fn note_try(&mut self, target: Target) {
        self.tried.push(target);
    }

    fn pursuit(&mut self) -> Option<&mut Pursuit> {
        Some(self.quests.entry(self.current?).or_default())
    }

    pub fn shelve(&mut self) {
        self.pursuit().into_iter().for_each(|it| it.is_shelved = true);
    }

    pub fn follow_trail(&mut self, map: MapId) {
        self.pursuit().into_iter().for_each(|it| it.trail = Some(map));
    }

    /// Puts the present quest off for some levels, unless it is put off already.
    pub fn put_off(&mut self, level: u32) -> bool {
        let pursuit = self.pursuit().filter(|it| it.dares_at <= level);
        pursuit.map(|it| it.dares_at = level + GROWING_ROOM).is_some()
    }

    /// After a death it waits longer each time, so that each quest gets its turn.
    pub fn lose_heart(&mut self, level: u32) {
        self.tried.clear();
        self.pursuit().into_iter().for_each(|it| it.dares_at = it.dares_at.max(level + 1) + 1);
    }

    /// Whether an enemy in sight is more than a wary party should take on.
    pub fn is_daunting(knowledge: Knowledge<'_>) -> bool {
        let is_dreaded = |foe: &Actor| match knowledge.view.def(foe) {
            def if def.boss => {
                !knowledge.view.is_overworld() && peril(knowledge, foe) > DREADED_BOSS
            }
            def => !def.champion && !foe.is_fixture && peril(knowledge, foe) > DREADED_FOE,
        };
        knowledge.habits.is_wary && knowledge.foes().any(is_dreaded)
    }

    /// Takes up the best quest that is left: one that it dares, that the goal needs, and is near or light.
    pub fn pick<'a>(&mut self, knowledge: Knowledge<'a>) -> Option<&'a QuestStep> {
        let here = knowledge.view.world.map.id;
        let level = knowledge.me.level.get();
        let rank = |&(id, step): &(QuestId, &QuestStep)| {
            let def = &knowledge.content.quests[id];
            let pursuit = self.quests.get(&id);
            let is_goal =
                |it: &Condition| knowledge.goal.is_some_and(|goal| *it == Condition::Flag(goal));
            let has_goal = def.steps.iter().any(|step| mentions(&step.until, &is_goal));
            let dread = pursuit.map_or(0, |it| it.dares_at.saturating_sub(level));
            let is_at_hand = step.map == Some(here) && !self.targets(knowledge, step).is_empty();
            let is_known = step.map.is_none_or(|map| knowledge.view.world.map_by_id(map).is_some());
            let is_aside = def.side && !has_goal && !(is_at_hand && knowledge.habits.is_wary);
            let is_pointless = is_aside && (dread > 0 || !is_known || !knowledge.habits.is_wary);
            (
                is_pointless,
                dread,
                is_aside,
                !has_goal,
                !is_at_hand,
                self.current != Some(id),
                pursuit.map_or(0, |it| it.hardest),
                step.map != Some(here) && last_map(knowledge, id) != Some(here),
            )
        };
        let is_shelved = |id| self.quests.get(&id).is_some_and(|it| it.is_shelved);
        let (id, step) =
            open_steps(knowledge).filter(|&(id, _)| !is_shelved(id)).min_by_key(rank)?;
        self.current = Some(id);
        self.pursuit()?.trail.get_or_insert(last_map(knowledge, id).unwrap_or(here));
        Some(step)
    }

    /// At a new step it weighs its quests again, and looks for the way from where the last ended.
    pub fn turn_the_page(&mut self, quest: QuestId) {
        let new = Pursuit { hardest: self.hardest, ..Pursuit::default() };
        self.quests.entry(quest).or_insert(new).trail = None;
        self.current.take_if(|current| *current == quest);
    }

    /// Notes how strong the enemies in sight are, so as to do the lighter work first.
    pub fn size_up(&mut self, knowledge: Knowledge<'_>) {
        let common = knowledge.foes().filter(|foe| {
            !knowledge.view.def(foe).boss && !knowledge.view.def(foe).champion && !foe.is_fixture
        });
        let might =
            |foe: &Actor| u64::from(foe.hp.max()) * combat::blow(knowledge.view, foe).expected();
        let hardest = common.map(might).max().unwrap_or(0);
        self.hardest = self.hardest.max(hardest);
        self.pursuit().into_iter().for_each(|it| it.hardest = it.hardest.max(hardest));
    }

    pub fn is_overmatched(knowledge: Knowledge<'_>, boss: &Actor) -> bool {
        peril(knowledge, boss) > DREADED_BOSS
    }

    /// Where to go for a step, the most promising first.
    pub fn leads(&self, knowledge: Knowledge<'_>, step: &QuestStep) -> Vec<Lead> {
        let world = knowledge.view.world;
        let map = step.map.unwrap_or(world.map.id);
        let mut leads = vec![Lead::Any(self.targets(knowledge, step))];
        if world.map_by_id(map).is_some() {
            let told = self.current.and_then(|id| travel::lead(knowledge.view, id));
            if let Some(travel::Lead::Unseen(Some(pos))) = told {
                leads.extend(knowledge.me.pos.direction_to(pos).map(Lead::Bearing));
            }
            leads.extend([Lead::Frontier(Some(map)), Lead::Sweep(map)]);
        }
        if map != world.map.id {
            let portal = knowledge
                .notes
                .portals
                .get(&map)
                .map(|&place| Target { place, deed: Interaction::Touch });
            leads.extend(world.map_by_id(map).is_none().then_some(Lead::Enter(map)));
            leads.push(Lead::Any(Vec::from_iter(portal.filter(|it| !self.tried.contains(it)))));
        }
        if world.map_by_id(map).is_none() {
            let trail = self.current.and_then(|id| self.quests.get(&id)?.trail);
            let mut near = [Lead::Frontier(trail), Lead::Beyond(trail)];
            if !knowledge.habits.is_wary && !knowledge.view.is_overworld() {
                near.reverse();
            }
            // Most ways branch off an overworld.
            let overworlds = Chart::all(knowledge.view)
                .map(Chart::up_to_date)
                .filter(|it| it.map.plan().setting.combat == Combat::Battle);
            leads.extend(near);
            leads.extend(overworlds.map(|it| Lead::Frontier(Some(it.map.id))));
            leads.extend([Lead::Beyond(None), Lead::Frontier(None)]);
        }
        leads
    }

    /// All that is known by the name that a step seeks, and has not been tried.
    fn targets(&self, knowledge: Knowledge<'_>, step: &QuestStep) -> Vec<Target> {
        let map = knowledge.view.world.map_by_id(step.map.unwrap_or(knowledge.view.world.map.id));
        let (Some(map), Some(name)) = (map, step.seek) else { return Vec::new() };
        let mut targets = named(knowledge, Chart::of(knowledge.view, map).up_to_date(), name);
        targets.retain(|target| {
            let most = if matches!(target.deed, Interaction::Talk(_)) { TALKS } else { 1 };
            self.tried.iter().filter(|it| it.is_like(*target)).count() < most
        });
        targets
    }
}

fn named(knowledge: Knowledge<'_>, chart: Chart<'_>, name: Name) -> Vec<Target> {
    let map = chart.map;
    let content = knowledge.content;
    let Some(page) = knowledge.notes.maps.get(&map.id) else { return Vec::new() };
    let at = |pos, deed| Target { place: Place { map: map.id, pos }, deed };
    if content.creatures.contains(name.cast()) {
        let people = Knowledge::people(chart).filter(|(it, _)| it.kind == name.cast());
        let people = people.filter(|(it, _)| !it.is_calmed || content.creatures[it.kind].boss);
        let people = people.filter(|(it, _)| talk::has_words(knowledge.view, it));
        let foes = page.foes.iter().filter(|(_, (kind, _))| *kind == name.cast());
        let foes = foes.map(|(&id, &(_, pos))| at(pos, Interaction::Slay(id)));
        return people
            .map(|(it, place)| at(place.pos, Interaction::Talk(it.id)))
            .chain(foes)
            .collect();
    }
    let is_ground = |&pos: &Pos| map.terrain(pos).is_some_and(|it| it.ground == name.cast());
    let mut tiles: Vec<Pos> = map.plan().marked(name.cast()).collect();
    if content.grounds.contains(name.cast()) {
        tiles.extend(page.sights.iter().copied().chain(map.gates()).filter(is_ground));
        if tiles.is_empty() {
            tiles.extend(map.size().positions().filter(|&pos| chart.knows(pos)).filter(is_ground));
        }
    }
    let deeds = |pos: Pos| {
        let search =
            map.tile_flags(pos).intersects(TileFlags::LANDMARK).then_some(Interaction::Search);
        let rest = map.tile_flags(pos).intersects(TileFlags::BED).then_some(Interaction::Rest);
        let touch = map.is_safe(pos)
            || map.tile_flags(pos).intersects(TileFlags::TOUCHABLE | TileFlags::LOCKED);
        [search, rest, touch.then_some(Interaction::Touch)]
            .into_iter()
            .flatten()
            .map(move |deed| at(pos, deed))
    };
    let lying = map.items().filter(|&(pos, it)| it.stack.item == name.cast() && chart.knows(pos));
    let tiles = tiles.into_iter().filter(|&pos| chart.knows(pos));
    tiles.flat_map(deeds).chain(lying.map(|(pos, _)| at(pos, Interaction::Take))).collect()
}

/// The step's words, for a bot that can get no further.
pub fn stuck_at(knowledge: Knowledge<'_>) -> Option<String> {
    let (id, _) = open_steps(knowledge).min_by_key(|&(id, _)| knowledge.content.quests[id].side)?;
    story::next_step(knowledge.view, id).map(|step| format!("{id}: {}", step.text))
}
