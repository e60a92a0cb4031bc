//! The things that draw the bot aside, and where each would have it go.

use super::appraise::{peril, toll};
use super::lead::{Deed, Lead, Target, is_loot};
use super::view::View;
use crate::content::{CapabilitySpec, Percent, Traits};
use crate::game::Chart;
use crate::grid::Pos;
use crate::rules::{battle, combat, landmark, shrine, talk};
use crate::world::{Actor, Lying, Place, Provenance};

/// Lost runes that are worth a journey.
const A_FORTUNE: u32 = 500;
/// Orders that it spends on one map in the hope that a key will drop.
const LONGEST_HUNT: u32 = 500;
/// Things that it takes from beside the spawners of one map.
const MOST_GLEANED: u32 = 20;
/// In steps.
const A_STROLL: u32 = 25;
const A_WALK: u32 = 70;

fn here(view: View<'_>, deed: Deed) -> impl Fn(Pos) -> Target {
    move |pos| Target { place: view.place(pos), deed }
}

fn beds(view: View<'_>) -> Vec<Target> {
    let places = Chart::all(view.scene).map(Chart::up_to_date).flat_map(|chart| {
        let beds = chart.map.notable(Traits::SHRINE.with(Traits::BED));
        beds.filter(move |&pos| chart.knows(pos)).map(move |pos| Place { map: chart.map.id, pos })
    });
    places.map(|place| Target { place, deed: Deed::Rest }).collect()
}

/// Rest that cannot wait. `must` is set after a flight, and before a boss.
pub fn refuge(view: View<'_>, must: bool) -> Vec<Lead> {
    let is_hurt = view.is_hurt(view.temper.rests_under);
    let levels = if view.temper.is_wary { 2 } else { 4 };
    let is_due = must || is_hurt && view.foes().all(|foe| !view.scene.def(foe).boss);
    if !is_due && view.levels_waiting() < levels {
        return Vec::new();
    }
    let thirsts = view.me.hp.is_under(view.temper.rests_under) && view.foes().next().is_none();
    let water = view.page.water.iter().copied().filter(|_| thirsts).map(here(view, Deed::Drink));
    vec![
        Lead::Near(beds(view), A_WALK),
        Lead::Near(water.collect(), A_STROLL),
        Lead::Any(beds(view)),
    ]
}

/// Rest that is only worth a short way.
pub fn comfort(view: View<'_>) -> Vec<Lead> {
    let is_spent = view.me.energy.is_under(Percent(25));
    let (hurt, way) = if view.temper.is_wary { (80, A_STROLL) } else { (50, 10) };
    let is_due = view.is_hurt(Percent(hurt)) || view.levels_waiting() > 0 || is_spent;
    Vec::from_iter(is_due.then(|| Lead::Near(beds(view), way)))
}

/// Whether a fight that it could walk away from is worth having.
fn is_fair_game(view: View<'_>, foe: &Actor) -> bool {
    let (scene, def) = (view.scene, view.scene.def(foe));
    let is_trap = foe.is_fixture && combat::is_deadly(scene, foe, view.me);
    let spare = view.party_hp().0.saturating_sub(view.temper.rests_under.of(view.party_hp().1));
    !def.boss
        && !is_trap
        && peril(view, foe) <= view.temper.appetite
        && (!view.temper.is_wary || toll(view, [foe].into_iter()) <= spare)
}

/// Enemies in sight that shoot, or that are near and will not be replaced.
pub fn prey(view: View<'_>) -> Vec<Lead> {
    let is_prey = |foe: &&Actor| {
        let is_shooter =
            view.notes.shooters.contains(&foe.kind) && !battle::is_challenge(view.scene, foe, foe);
        let is_near = foe.pos.distance(view.me.pos) <= view.temper.detour / 2;
        let is_lasting = !view.page.breeds(foe.kind) && view.scene.def(foe).exp.0 > 0;
        is_shooter && !view.scene.is_overworld() || is_near && is_lasting && is_fair_game(view, foe)
    };
    vec![Lead::Near(slayings(view, view.foes().filter(is_prey)), view.temper.detour)]
}

fn slayings<'a>(view: View<'_>, foes: impl Iterator<Item = &'a Actor>) -> Vec<Target> {
    foes.map(|foe| here(view, Deed::Slay(foe.id))(foe.pos)).collect()
}

pub fn lost_runes(view: View<'_>) -> Vec<Lead> {
    let piles = Chart::all(view.scene).map(Chart::up_to_date).flat_map(|chart| {
        let lost = chart.map.items().filter(|(_, it)| it.from == Provenance::Lost);
        let lost = lost.filter(move |(_, it)| chart.is_here() || it.stack.count >= A_FORTUNE);
        lost.map(move |(pos, _)| Target {
            place: Place { map: chart.map.id, pos },
            deed: Deed::Take,
        })
    });
    vec![Lead::Any(piles.collect())]
}

/// Whatever asks to be taken, opened, touched, searched or greeted, within so many steps.
pub fn curiosities(view: View<'_>, within: u32) -> Vec<Target> {
    let (scene, chart) = (view.scene, view.chart());
    let is_near = |pos: Pos| pos.distance(view.me.pos) <= within && chart.knows(pos);
    let has_had_enough = view.page.gleaned >= MOST_GLEANED;
    let is_endless = |pos, it: &Lying| {
        has_had_enough
            && it.from == Provenance::Found
            && view.page.is_by_a_lair(pos)
            && !view.content.items[it.stack.item].essential
    };
    let loot = chart
        .map
        .items()
        .filter(|&(pos, it)| is_near(pos) && !is_endless(pos, it) && is_loot(view, it));
    let mut targets: Vec<Target> = loot.map(|(pos, _)| here(view, Deed::Take)(pos)).collect();
    for &pos in view.page.sights.iter().filter(|&&pos| is_near(pos)) {
        let answers = |capability: &CapabilitySpec| match capability {
            CapabilitySpec::Chest(_) => true,
            CapabilitySpec::Shrine(_) => !shrine::is_lit(scene),
            CapabilitySpec::Touch(touch) => !chart.map.is_safe(pos) && scene.holds(&touch.when),
            _ => false,
        };
        if landmark::secret(scene, pos).is_some() && !view.is_hurt(view.temper.rests_under) {
            targets.push(here(view, Deed::Search)(pos));
        } else if !view.page.touched.contains(&pos)
            && chart.map.capabilities(pos).iter().any(answers)
        {
            targets.push(here(view, Deed::Touch)(pos));
        }
    }
    for (person, place) in
        View::people(chart).filter(|(it, place)| !it.is_calmed && is_near(place.pos))
    {
        if !view.notes.greeted.contains(&person.kind) && talk::has_words(scene, person) {
            targets.push(Target { place, deed: Deed::Talk(person.id) });
        }
    }
    targets
}

/// Shops on this map whose shelves it has not seen lately.
pub fn shop_windows(view: View<'_>) -> Vec<Target> {
    let keepers = View::people(view.chart()).filter(|(it, _)| {
        view.content.shops.contains(it.kind) && !view.notes.browsed.contains(&it.kind)
    });
    let is_promising = |kind| {
        !view.notes.wares.get(&kind).is_some_and(Vec::is_empty) && view.wealth() >= 300
            || !view.notes.wares.contains_key(&kind)
    };
    let keepers = keepers.filter(|(it, _)| is_promising(it.kind));
    keepers.map(|(it, place)| Target { place, deed: Deed::Visit(it.id) }).collect()
}

/// With a locked gate in sight and no key, it hunts whatever the map's spawners bring forth.
pub fn hunt(view: View<'_>) -> Vec<Lead> {
    let chart = view.chart();
    if view.page.hunted >= LONGEST_HUNT || chart.landmarks().all(|gate| chart.can_open(gate)) {
        return Vec::new();
    }
    let game = view.foes().filter(|foe| view.page.breeds(foe.kind) && is_fair_game(view, foe));
    let lairs = view.page.lairs.keys().copied();
    vec![
        Lead::Near(slayings(view, game), A_STROLL),
        Lead::Near(lairs.map(here(view, Deed::Lurk)).collect(), A_WALK),
    ]
}

/// With no quest to follow: everything on this map, then the next.
pub fn roam(view: View<'_>) -> Vec<Lead> {
    let map = view.scene.world.map.id;
    let is_lasting = |kind| !view.page.breeds(kind);
    let foes = view.page.foes.iter().filter(|(_, (kind, _))| is_lasting(*kind));
    let foes = foes.map(|(&id, &(_, pos))| here(view, Deed::Slay(id))(pos));
    let plates = view.page.sights.iter().copied().filter(|&pos| {
        let is_plate =
            view.chart().map.is_safe(pos) && view.chart().map.traits(pos).any(Traits::TOUCHY);
        is_plate && !view.page.touched.contains(&pos)
    });
    // An overworld is too large to see all of: its roads lead to what matters.
    let road = view.page.road.filter(|_| view.scene.is_overworld());
    let unfinished = view.notes.newest.filter(|&newest| newest != map);
    let mut leads = Vec::from_iter(unfinished.map(|it| Lead::Frontier(Some(it))));
    leads.extend(road.into_iter().flat_map(|it| [Lead::Beyond(Some(map)), Lead::Road(it)]));
    leads.extend([
        Lead::Frontier(Some(map)),
        Lead::Any(curiosities(view, u32::MAX)),
        Lead::Any(foes.chain(plates.map(here(view, Deed::Touch))).collect()),
    ]);
    leads.extend(view.temper.is_wary.then_some(Lead::OpenRoad));
    leads.extend([
        Lead::Beyond(Some(map)),
        Lead::Frontier(None),
        Lead::Beyond(None),
        Lead::Sweep(map),
    ]);
    leads.extend(view.notes.maps.keys().filter(|&&it| it != map).map(|&it| Lead::Sweep(it)));
    leads
}
