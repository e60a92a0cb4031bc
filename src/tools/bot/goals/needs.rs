//! The things that draw the bot aside, and where each would have it go.

use super::lead::{Interaction, Lead, Target, is_loot};
use crate::content::{CapabilitySpec, Percent, TileFlags};
use crate::engine::rules::combat;
use crate::engine::rules::combat::battle;
use crate::engine::rules::ground::{landmark, shrine};
use crate::engine::rules::story::talk;
use crate::engine::world::{Actor, GroundItem, Place, Provenance};
use crate::grid::Pos;
use crate::tools::bot::appraise::{peril, toll};
use crate::tools::bot::knowledge::Knowledge;
use crate::travel::Chart;

/// Lost runes that are worth a journey.
const A_FORTUNE: u32 = 500;
/// Orders that it spends on one map in the hope that a key will drop.
const LONGEST_HUNT: u32 = 500;
/// Things that it takes from beside the spawners of one map.
const MOST_GLEANED: u32 = 20;
/// In steps.
const A_STROLL: u32 = 25;
const A_WALK: u32 = 70;

fn here(knowledge: Knowledge<'_>, deed: Interaction) -> impl Fn(Pos) -> Target {
    move |pos| Target { place: knowledge.place(pos), deed }
}

fn beds(knowledge: Knowledge<'_>) -> Vec<Target> {
    let places = Chart::all(knowledge.view).map(Chart::up_to_date).flat_map(|chart| {
        let beds = chart.map.notable(TileFlags::SHRINE | TileFlags::BED);
        beds.filter(move |&pos| chart.knows(pos)).map(move |pos| Place { map: chart.map.id, pos })
    });
    places.map(|place| Target { place, deed: Interaction::Rest }).collect()
}

/// Rest that cannot wait. `must` is set after a flight, and before a boss.
pub fn refuge(knowledge: Knowledge<'_>, must: bool) -> Vec<Lead> {
    let is_hurt = knowledge.is_hurt(knowledge.habits.rests_under);
    let levels = if knowledge.habits.is_wary { 2 } else { 4 };
    let is_due = must || is_hurt && knowledge.foes().all(|foe| !knowledge.view.def(foe).boss);
    if !is_due && knowledge.levels_waiting() < levels {
        return Vec::new();
    }
    let thirsts =
        knowledge.me.hp.is_under(knowledge.habits.rests_under) && knowledge.foes().next().is_none();
    let water = knowledge
        .page
        .water
        .iter()
        .copied()
        .filter(|_| thirsts)
        .map(here(knowledge, Interaction::Drink));
    vec![
        Lead::Near(beds(knowledge), A_WALK),
        Lead::Near(water.collect(), A_STROLL),
        Lead::Any(beds(knowledge)),
    ]
}

/// Rest that is only worth a short way.
pub fn comfort(knowledge: Knowledge<'_>) -> Vec<Lead> {
    let is_spent = knowledge.me.energy.is_under(Percent(25));
    let (hurt, way) = if knowledge.habits.is_wary { (80, A_STROLL) } else { (50, 10) };
    let is_due = knowledge.is_hurt(Percent(hurt)) || knowledge.levels_waiting() > 0 || is_spent;
    Vec::from_iter(is_due.then(|| Lead::Near(beds(knowledge), way)))
}

/// Whether a fight that it could walk away from is worth having.
fn is_fair_game(knowledge: Knowledge<'_>, foe: &Actor) -> bool {
    let view = knowledge.view;
    let def = knowledge.view.def(foe);
    let is_trap = foe.is_fixture && combat::is_deadly(view, foe, knowledge.me);
    let spare = knowledge
        .party_hp()
        .0
        .saturating_sub(knowledge.habits.rests_under.of(knowledge.party_hp().1));
    !def.boss
        && !is_trap
        && peril(knowledge, foe) <= knowledge.habits.appetite
        && (!knowledge.habits.is_wary || toll(knowledge, [foe].into_iter()) <= spare)
}

/// Enemies in sight that shoot, or that are near and will not be replaced.
pub fn prey(knowledge: Knowledge<'_>) -> Vec<Lead> {
    let is_prey = |foe: &&Actor| {
        let is_shooter = knowledge.notes.shooters.contains(&foe.kind)
            && !battle::is_challenge(knowledge.view, foe, foe);
        let is_near = foe.pos.distance(knowledge.me.pos) <= knowledge.habits.detour / 2;
        let is_lasting = !knowledge.page.breeds(foe.kind) && knowledge.view.def(foe).exp.0 > 0;
        is_shooter && !knowledge.view.is_overworld()
            || is_near && is_lasting && is_fair_game(knowledge, foe)
    };
    vec![Lead::Near(slayings(knowledge, knowledge.foes().filter(is_prey)), knowledge.habits.detour)]
}

fn slayings<'a>(knowledge: Knowledge<'_>, foes: impl Iterator<Item = &'a Actor>) -> Vec<Target> {
    foes.map(|foe| here(knowledge, Interaction::Slay(foe.id))(foe.pos)).collect()
}

pub fn lost_runes(knowledge: Knowledge<'_>) -> Vec<Lead> {
    let piles = Chart::all(knowledge.view).map(Chart::up_to_date).flat_map(|chart| {
        let lost = chart.map.items().filter(|(_, it)| it.from == Provenance::Lost);
        let lost = lost.filter(move |(_, it)| chart.is_here() || it.stack.count >= A_FORTUNE);
        lost.map(move |(pos, _)| Target {
            place: Place { map: chart.map.id, pos },
            deed: Interaction::Take,
        })
    });
    vec![Lead::Any(piles.collect())]
}

/// Whatever asks to be taken, opened, touched, searched or greeted, within so many steps.
pub fn curiosities(knowledge: Knowledge<'_>, within: u32) -> Vec<Target> {
    let view = knowledge.view;
    let chart = knowledge.chart();
    let is_near = |pos: Pos| pos.distance(knowledge.me.pos) <= within && chart.knows(pos);
    let has_had_enough = knowledge.page.gleaned >= MOST_GLEANED;
    let is_endless = |pos, it: &GroundItem| {
        has_had_enough
            && it.from == Provenance::Found
            && knowledge.page.is_by_a_lair(pos)
            && !knowledge.content.items[it.stack.item].essential
    };
    let loot = chart
        .map
        .items()
        .filter(|&(pos, it)| is_near(pos) && !is_endless(pos, it) && is_loot(knowledge, it));
    let mut targets: Vec<Target> =
        loot.map(|(pos, _)| here(knowledge, Interaction::Take)(pos)).collect();
    for &pos in knowledge.page.sights.iter().filter(|&&pos| is_near(pos)) {
        let answers = |capability: &CapabilitySpec| match capability {
            CapabilitySpec::Chest(_) => true,
            CapabilitySpec::Shrine(_) => !shrine::is_lit(view),
            CapabilitySpec::Touch(touch) => !chart.map.is_safe(pos) && view.holds(&touch.when),
            _ => false,
        };
        if landmark::secret(view, pos).is_some() && !knowledge.is_hurt(knowledge.habits.rests_under)
        {
            targets.push(here(knowledge, Interaction::Search)(pos));
        } else if !knowledge.page.touched.contains(&pos)
            && chart.map.capabilities(pos).iter().any(answers)
        {
            targets.push(here(knowledge, Interaction::Touch)(pos));
        }
    }
    for (person, place) in
        Knowledge::people(chart).filter(|(it, place)| !it.is_calmed && is_near(place.pos))
    {
        if !knowledge.notes.greeted.contains(&person.kind) && talk::has_words(view, person) {
            targets.push(Target { place, deed: Interaction::Talk(person.id) });
        }
    }
    targets
}

/// Shops on this map whose shelves it has not seen lately.
pub fn shop_windows(knowledge: Knowledge<'_>) -> Vec<Target> {
    let keepers = Knowledge::people(knowledge.chart()).filter(|(it, _)| {
        knowledge.content.shops.contains(it.kind) && !knowledge.notes.browsed.contains(&it.kind)
    });
    let is_promising = |kind| {
        !knowledge.notes.wares.get(&kind).is_some_and(Vec::is_empty) && knowledge.wealth() >= 300
            || !knowledge.notes.wares.contains_key(&kind)
    };
    let keepers = keepers.filter(|(it, _)| is_promising(it.kind));
    keepers.map(|(it, place)| Target { place, deed: Interaction::Visit(it.id) }).collect()
}

/// With a locked gate in sight and no key, it hunts whatever the map's spawners bring forth.
pub fn hunt(knowledge: Knowledge<'_>) -> Vec<Lead> {
    let chart = knowledge.chart();
    if knowledge.page.hunted >= LONGEST_HUNT || chart.landmarks().all(|gate| chart.can_open(gate)) {
        return Vec::new();
    }
    let game = knowledge
        .foes()
        .filter(|foe| knowledge.page.breeds(foe.kind) && is_fair_game(knowledge, foe));
    let lairs = knowledge.page.lairs.keys().copied();
    vec![
        Lead::Near(slayings(knowledge, game), A_STROLL),
        Lead::Near(lairs.map(here(knowledge, Interaction::Lurk)).collect(), A_WALK),
    ]
}

/// With no quest to follow: everything on this map, then the next.
pub fn roam(knowledge: Knowledge<'_>) -> Vec<Lead> {
    let map = knowledge.view.world.map.id;
    let is_lasting = |kind| !knowledge.page.breeds(kind);
    let foes = knowledge.page.foes.iter().filter(|(_, (kind, _))| is_lasting(*kind));
    let foes = foes.map(|(&id, &(_, pos))| here(knowledge, Interaction::Slay(id))(pos));
    let plates = knowledge.page.sights.iter().copied().filter(|&pos| {
        let is_plate = knowledge.chart().map.is_safe(pos)
            && knowledge.chart().map.tile_flags(pos).intersects(TileFlags::TOUCHABLE);
        is_plate && !knowledge.page.touched.contains(&pos)
    });
    // An overworld is too large to see all of: its roads lead to what matters.
    let road = knowledge.page.road.filter(|_| knowledge.view.is_overworld());
    let unfinished = knowledge.notes.newest.filter(|&newest| newest != map);
    let mut leads = Vec::from_iter(unfinished.map(|it| Lead::Frontier(Some(it))));
    leads.extend(road.into_iter().flat_map(|it| [Lead::Beyond(Some(map)), Lead::Road(it)]));
    leads.extend([
        Lead::Frontier(Some(map)),
        Lead::Any(curiosities(knowledge, u32::MAX)),
        Lead::Any(foes.chain(plates.map(here(knowledge, Interaction::Touch))).collect()),
    ]);
    leads.extend(knowledge.habits.is_wary.then_some(Lead::OpenRoad));
    leads.extend([
        Lead::Beyond(Some(map)),
        Lead::Frontier(None),
        Lead::Beyond(None),
        Lead::Sweep(map),
    ]);
    leads.extend(knowledge.notes.maps.keys().filter(|&&it| it != map).map(|&it| Lead::Sweep(it)));
    leads
}
