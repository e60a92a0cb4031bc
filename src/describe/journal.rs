//! The quests that have begun, and the creatures that have been met.

use super::bearing;
use crate::content::{CreatureId, QuestId, Side, capitalise, join_words};
use crate::game::{Lead, Spot, lead};
use crate::rules::{Scene, birth, combat, gear, story};
use crate::world::Origin;

pub struct Entry {
    pub id: QuestId,
    pub name: String,
    /// "main", "side" or "done".
    pub standing: &'static str,
    pub about: String,
    pub done: Vec<String>,
    pub next: Option<String>,
    /// Where the next step is, in a sentence.
    pub whereabouts: Option<String>,
    /// Where a journey toward it would end, if the player knows a way to start.
    pub spot: Option<Spot>,
}

/// The main quests, the side quests, and then those that are done.
pub fn entries(scene: Scene<'_>) -> Vec<Entry> {
    let entry = |id: QuestId| {
        let (def, &done) = (&scene.content.quests[id], scene.world.quests.get(&id)?);
        let (next, lead) = (story::next_step(scene, id), lead(scene, id));
        Some(Entry {
            id,
            name: def.name.to_string(),
            standing: next.map_or("done", |_| if def.side { "side" } else { "main" }),
            about: story::fill(scene, &def.about),
            done: def.steps.iter().take(done).map(|step| story::fill(scene, &step.text)).collect(),
            next: next.map(|step| story::fill(scene, &step.text)),
            whereabouts: lead.map(|lead| whereabouts(scene, lead)),
            spot: lead.and_then(Lead::spot),
        })
    };
    let mut entries: Vec<Entry> = scene.content.quests.ids().filter_map(entry).collect();
    entries.sort_by_key(|entry| (entry.next.is_none(), entry.standing));
    entries
}

fn whereabouts(scene: Scene<'_>, lead: Lead) -> String {
    let (here, name) = (scene.world.player().pos, |map| scene.content.map_name(map));
    match lead {
        Lead::Known(spot) => match spot.tile(scene).filter(|_| spot.map() == scene.world.map.id) {
            Some(pos) if pos == here => "Where you stand.".to_owned(),
            Some(pos) => format!("On this map, {}.", bearing(here, pos)),
            None => format!("In {}.", name(spot.map())),
        },
        Lead::Unseen(Some(pos)) if let Some(way) = here.direction_to(pos) => {
            format!("On this map, somewhere to the {}.", way.name())
        }
        Lead::Unseen(_) => "Somewhere on this map.".to_owned(),
        Lead::Uncharted(map) => format!("In {}. You have not yet found the way there.", name(map)),
    }
}

pub struct Beast {
    pub kind: CreatureId,
    pub name: String,
    pub defeated: u32,
    /// Its figures, which are learned by beating one.
    pub facts: Vec<String>,
    pub lore: String,
}

/// The enemies that have been met, by name.
pub fn beasts(scene: Scene<'_>) -> Vec<Beast> {
    let content = scene.content;
    let met = scene.world.bestiary.iter().filter(|&(&kind, _)| is_beast(scene, kind));
    let beast = |(&kind, &defeated): (&CreatureId, &u32)| {
        let def = &content.creatures[kind];
        let lore = if def.lore.is_empty() { &def.about } else { &def.lore };
        Beast {
            kind,
            name: capitalise(&def.name),
            defeated,
            facts: if defeated > 0 {
                facts(scene, kind)
            } else {
                vec!["Defeat one to learn its figures.".to_owned()]
            },
            lore: story::fill(scene, lore),
        }
    };
    let mut beasts: Vec<Beast> = met.map(beast).collect();
    beasts.sort_by(|one, other| one.name.cmp(&other.name));
    beasts
}

/// "12 of 80 met"
pub fn beasts_met(scene: Scene<'_>) -> String {
    let all = scene.content.creatures.ids().filter(|&kind| is_beast(scene, kind));
    let met: Vec<bool> = all.map(|kind| scene.world.bestiary.contains_key(&kind)).collect();
    format!("{} of {} met", met.iter().filter(|&&it| it).count(), met.len())
}

fn is_beast(scene: Scene<'_>, kind: CreatureId) -> bool {
    scene.content.creatures.get(kind).is_some_and(|def| def.side == Side::Enemy)
}

fn facts(scene: Scene<'_>, kind: CreatureId) -> Vec<String> {
    let (content, def, world) = (scene.content, &scene.content.creatures[kind], scene.world);
    let (origin, (least, most)) = (Origin::Conjured, def.levels);
    let sample =
        birth::create(content, world.last_born.next(), kind, world.player().pos, origin, least);
    let mut facts =
        vec![format!("{} HP, {} AC, {}.", sample.hp.max(), gear::ac(content, &sample), def.exp)];
    facts.extend(def.attacks().then(|| format!("Deals {}.", combat::blow(scene, &sample))));
    facts.extend((most > least).then(|| format!("That is at level {least}. It can reach {most}.")));
    facts.extend(
        def.inflicts
            .map(|it| format!("{} to leave you {}.", it.chance, content.statuses[it.status].name)),
    );
    let drops =
        join_words(def.drops.iter().map(|it| content.items[it.item].name.to_string()), "or");
    facts.extend((!drops.is_empty()).then(|| format!("May leave: {drops}.")));
    facts
}
