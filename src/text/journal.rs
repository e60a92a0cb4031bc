//! The quests that have begun, and the creatures that have been met.

use super::ability::Describer;
use super::bearing;
use crate::chart::{Lead, Spot, lead};
use crate::content::{CreatureId, QuestId, QuestStep, Side, capitalise, join_words};
use crate::engine::rules::combat::birth;
use crate::engine::rules::item::gear;
use crate::engine::rules::{View, combat, story};
use crate::engine::world::Origin;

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
pub fn entries(view: View<'_>) -> Vec<Entry> {
    let entry = |id: QuestId| {
        let def = &view.content.quests[id];
        let &done = view.world.quests.get(&id)?;
        let next = story::next_step(view, id);
        let lead = lead(view, id);
        Some(Entry {
            id,
            name: def.name.to_string(),
            standing: next.map_or("done", |_| if def.side { "side" } else { "main" }),
            about: story::fill(view, &def.about),
            done: def.steps.iter().take(done).map(|step| story::fill(view, &step.text)).collect(),
            next: next.map(|step| with_advice(view, step)),
            whereabouts: lead.map(|lead| whereabouts(view, lead)),
            spot: lead.and_then(Lead::spot),
        })
    };
    let mut entries: Vec<Entry> = view.content.quests.ids().filter_map(entry).collect();
    entries.sort_by_key(|entry| (entry.next.is_none(), entry.standing));
    entries
}

fn with_advice(view: View<'_>, step: &QuestStep) -> String {
    let text = story::fill(view, &step.text);
    match step.level.filter(|&level| level > view.world.player().level) {
        Some(level) => format!("{text} Best left until level {}.", level.get()),
        None => text,
    }
}

fn whereabouts(view: View<'_>, lead: Lead) -> String {
    let here = view.world.player().pos;
    let name = |map| view.content.map_name(map);
    match lead {
        Lead::Known(spot) => match spot.tile(view).filter(|_| spot.map() == view.world.map.id) {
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
pub fn beasts(view: View<'_>) -> Vec<Beast> {
    let content = view.content;
    let met = view.world.bestiary.iter().filter(|&(&kind, _)| is_beast(view, kind));
    let beast = |(&kind, &defeated): (&CreatureId, &u32)| {
        let def = &content.creatures[kind];
        let lore = if def.lore.is_empty() { &def.about } else { &def.lore };
        Beast {
            kind,
            name: capitalise(&def.name),
            defeated,
            facts: if defeated > 0 {
                facts(view, kind)
            } else {
                vec!["Defeat one to learn its figures.".to_owned()]
            },
            lore: story::fill(view, lore),
        }
    };
    let mut beasts: Vec<Beast> = met.map(beast).collect();
    beasts.sort_by(|one, other| one.name.cmp(&other.name));
    beasts
}

/// "12 of 80 met"
pub fn beasts_met(view: View<'_>) -> String {
    let all = view.content.creatures.ids().filter(|&kind| is_beast(view, kind));
    let met: Vec<bool> = all.map(|kind| view.world.bestiary.contains_key(&kind)).collect();
    format!("{} of {} met", met.iter().filter(|&&it| it).count(), met.len())
}

fn is_beast(view: View<'_>, kind: CreatureId) -> bool {
    view.content.creatures.get(kind).is_some_and(|def| def.side == Side::Enemy)
}

fn facts(view: View<'_>, kind: CreatureId) -> Vec<String> {
    let content = view.content;
    let def = &view.content.creatures[kind];
    let world = view.world;
    let origin = Origin::Conjured;
    let (least, most) = def.levels;
    let sample =
        birth::create(content, world.last_born.next(), kind, world.player().pos, origin, least);
    let mut facts = vec![format!(
        "{} HP, AC {}, worth {}.",
        sample.hp.max(),
        gear::ac(content, &sample),
        def.exp
    )];
    facts.extend(def.attacks().then(|| format!("Deals {}.", combat::blow(view, &sample))));
    facts.extend((most > least).then(|| format!("That is at level {least}. It can reach {most}.")));
    facts.extend(Describer::of(view, &sample).tricks());
    let drops =
        join_words(def.drops.iter().map(|it| content.items[it.item].name.to_string()), "or");
    facts.extend((!drops.is_empty()).then(|| format!("May leave: {drops}.")));
    facts
}
