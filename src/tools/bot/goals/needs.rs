//! The bot's needs other than quests, and the objectives that would meet each.

use super::objective::{Interaction, Objective, Target, is_loot};
use crate::content::{CapabilitySpec, Effect, Percent, TileFlags};
use crate::engine::rules::combat::{self, battle};
use crate::engine::rules::ground::{landmark, shrine};
use crate::engine::rules::story::talk;
use crate::engine::world::{Actor, GroundItem, Place, Provenance, Stack};
use crate::grid::Pos;
use crate::tools::bot::appraise::{Purpose, hp_cost, is_strong_remedy, purpose, risk};
use crate::tools::bot::view::BotView;

/// It goes far for lost runes only if there are this many for each of its levels.
const RUNES_WORTH_A_TRIP: u32 = 400;
/// Runes that lie this near to a boss wait until it is ready for the boss.
const BOSS_RADIUS: u32 = 10;
/// With so many levels waiting, it goes any distance to rest.
const MAX_LEVELS_WAITING: u32 = 3;
/// Commands that it spends on one map in the hope that a key will drop.
const LONGEST_HUNT: u32 = 500;
/// The most items that it takes from near the spawners of one map.
const MAX_FARMED: u32 = 20;
/// A step is worth this many runes for each of its levels.
const RUNES_A_STEP: u32 = 3;
/// In steps.
const IN_PASSING: u32 = 2;
const SHORT_WALK: u32 = 25;
const LONG_WALK: u32 = 70;

fn beds(bot: BotView<'_>) -> Vec<Target> {
    let places = bot.charts().flat_map(|chart| {
        let beds = chart.map.notable(TileFlags::SHRINE | TileFlags::BED);
        beds.filter(move |&pos| chart.knows(pos)).map(move |pos| chart.place(pos))
    });
    places.map(|place| Target { place, interaction: Interaction::Rest }).collect()
}

/// Rest that cannot wait. `must` is set after a flight, and before a boss.
pub fn urgent_rest(bot: BotView<'_>, must: bool) -> Vec<Objective> {
    let is_hurt = bot.is_hurt(bot.style.rests_under);
    let levels = if bot.is_wary() { 2 } else { 4 };
    let is_due = must || is_hurt && bot.foes().all(|foe| !bot.def(foe).boss);
    if !is_due && bot.levels_waiting() < levels {
        return Vec::new();
    }
    let thirsts = bot.me.hp.is_under(bot.style.rests_under) && bot.foes().next().is_none();
    let water = bot.map_notes.water.iter().filter(|_| thirsts);
    let water = water.map(|&pos| bot.target(pos, Interaction::Drink));
    let mut objectives =
        vec![Objective::Near(beds(bot), LONG_WALK), Objective::Near(water.collect(), SHORT_WALK)];
    if is_due || bot.levels_waiting() >= MAX_LEVELS_WAITING {
        objectives.push(Objective::Any(beds(bot)));
    }
    objectives
}

/// Rest that is only worth a short way.
pub fn nearby_rest(bot: BotView<'_>) -> Vec<Objective> {
    let is_spent = bot.me.energy.is_under(Percent(25));
    let (hurt, way) = if bot.is_wary() { (80, SHORT_WALK) } else { (50, 10) };
    let is_due = bot.is_hurt(Percent(hurt)) || bot.levels_waiting() > 0 || is_spent;
    Vec::from_iter(is_due.then(|| Objective::Near(beds(bot), way)))
}

/// Whether a fight that it could walk away from is worth having.
fn is_worth_fighting(bot: BotView<'_>, foe: &Actor) -> bool {
    let def = bot.def(foe);
    let is_trap = foe.is_fixture && combat::is_deadly(bot.view, foe, bot.me);
    let (hp, max_hp) = bot.party_hp();
    let spare = hp.saturating_sub(bot.style.rests_under.of(max_hp));
    !def.boss
        && !is_trap
        && risk(bot, foe) <= bot.style.max_risk
        && (!bot.is_wary() || hp_cost(bot, [foe]) <= spare)
}

/// Enemies in sight that are worth chasing: those that shoot, and near ones that no spawner
/// replaces.
pub fn prey(bot: BotView<'_>) -> Vec<Objective> {
    let is_prey = |foe: &&Actor| {
        let is_shooter =
            bot.notes.shooters.contains(&foe.kind) && !battle::is_challenge(bot.view, foe, foe);
        let is_near = foe.pos.distance(bot.me.pos) <= bot.style.detour / 2;
        let is_lasting = !bot.map_notes.spawns(foe.kind) && bot.def(foe).exp.0 > 0;
        is_shooter && !bot.view.is_overworld()
            || is_near && is_lasting && is_worth_fighting(bot, foe)
    };
    vec![Objective::Near(attack_targets(bot, bot.foes().filter(is_prey)), bot.style.detour)]
}

fn attack_targets<'a>(bot: BotView<'_>, foes: impl Iterator<Item = &'a Actor>) -> Vec<Target> {
    foes.map(|foe| bot.target(foe.pos, Interaction::Slay(foe.id))).collect()
}

pub fn lost_runes(bot: BotView<'_>) -> Vec<Objective> {
    let is_guarded = |place: Place| {
        let mut foes = bot.notes.maps.get(&place.map).into_iter().flat_map(|it| it.foes.values());
        foes.any(|&(kind, pos)| {
            bot.content.creatures[kind].boss && pos.distance(place.pos) <= BOSS_RADIUS
        })
    };
    let piles = |least: u32| {
        let places = bot.charts().flat_map(|chart| {
            let lost = chart
                .map
                .items()
                .filter(move |(_, it)| it.from == Provenance::Lost && it.stack.count >= least);
            lost.map(move |(pos, _)| chart.place(pos))
        });
        let places = places.filter(|&place| !is_guarded(place));
        places.map(|place| Target { place, interaction: Interaction::Take }).collect()
    };
    vec![
        Objective::Near(piles(0), LONG_WALK),
        Objective::Any(piles(RUNES_WORTH_A_TRIP * bot.level())),
    ]
}

/// How many steps it would take for something on the ground.
fn steps_worth(bot: BotView<'_>, stack: Stack) -> u32 {
    let def = bot.item(&stack);
    let is_a_gain = def.effects.iter().filter_map(purpose).any(|it| matches!(it, Purpose::Growth));
    let runes = if stack.item == bot.content.rules.currency {
        stack.count
    } else if def.on_touch {
        return IN_PASSING * 3;
    } else if def.essential || is_a_gain || is_strong_remedy(bot, &stack) || def.slot().is_some() {
        return u32::MAX;
    } else {
        def.value.map_or(u32::MAX, |value| value.0 / 2)
    };
    runes / (RUNES_A_STEP * (bot.level() + 1))
}

/// Everything within so many steps that is worth taking, opening, touching, searching or greeting.
pub fn curiosities(bot: BotView<'_>, within: u32) -> Vec<Target> {
    let view = bot.view;
    let chart = bot.chart();
    let is_near = |pos: Pos| pos.distance(bot.me.pos) <= within && chart.knows(pos);
    // A wary bot in a campaign goes out of its way only as far as a thing is worth.
    let is_choosy = bot.is_wary() && bot.world.run.is_none() && within < u32::MAX;
    let is_within = |pos: Pos, steps: u32| !is_choosy || pos.distance(bot.me.pos) <= steps;
    let has_had_enough = bot.map_notes.farmed >= MAX_FARMED;
    let is_endless = |pos, it: &GroundItem| {
        has_had_enough
            && it.from == Provenance::Found
            && bot.map_notes.is_near_a_spawner(pos)
            && !bot.content.items[it.stack.item].essential
    };
    let loot = chart
        .map
        .items()
        .filter(|&(pos, it)| is_near(pos) && !is_endless(pos, it) && is_loot(bot, it))
        .filter(|&(pos, it)| !is_choosy || is_within(pos, steps_worth(bot, it.stack)));
    let mut targets: Vec<Target> =
        loot.map(|(pos, _)| bot.target(pos, Interaction::Take)).collect();
    let barrel = bot.content.recipe(chart.map.id).map(|it| it.section.grounds.barrel);
    for &pos in bot.map_notes.points_of_interest.iter().filter(|&&pos| is_near(pos)) {
        let answers = |capability: &CapabilitySpec| match capability {
            CapabilitySpec::Chest(_) => {
                chart.map.ground(pos) != barrel || is_within(pos, IN_PASSING)
            }
            CapabilitySpec::Shrine(_) => !shrine::is_lit(view),
            CapabilitySpec::Touch(touch) => {
                // Out of doors, a sign stands where something is worth seeing.
                let is_sign = !view.is_overworld()
                    && touch.effects.iter().all(|it| matches!(it, Effect::Tell(_)));
                !chart.map.is_safe(pos)
                    && view.holds(&touch.when)
                    && (!is_sign || is_within(pos, IN_PASSING))
            }
            _ => false,
        };
        if landmark::secret(view, pos).is_some() && !bot.is_hurt(bot.style.rests_under) {
            targets.push(bot.target(pos, Interaction::Search));
        } else if !bot.map_notes.touched.contains(&pos)
            && chart.map.capabilities(pos).iter().any(answers)
        {
            targets.push(bot.target(pos, Interaction::Touch));
        }
    }
    for (person, place) in
        BotView::people(chart).filter(|(it, place)| !it.is_calmed && is_near(place.pos))
    {
        if !bot.notes.greeted.contains(&person.kind)
            && talk::has_words(view, person)
            && is_within(place.pos, within / 2)
        {
            targets.push(Target { place, interaction: Interaction::Talk(person.id) });
        }
    }
    targets
}

/// Shops on this map whose shelves it has not seen lately.
pub fn unseen_shops(bot: BotView<'_>) -> Vec<Target> {
    let merchants = BotView::people(bot.chart()).filter(|(it, _)| {
        bot.content.shops.contains(it.kind) && !bot.notes.browsed.contains(&it.kind)
    });
    let is_promising = |kind| {
        bot.notes.wares.get(&kind).is_none_or(|wares| !wares.is_empty() && bot.wealth() >= 300)
    };
    let merchants = merchants.filter(|(it, _)| is_promising(it.kind));
    merchants.map(|(it, place)| Target { place, interaction: Interaction::Visit(it.id) }).collect()
}

/// With a locked gate in sight and no key, it hunts whatever the map's spawners bring forth.
pub fn hunt(bot: BotView<'_>) -> Vec<Objective> {
    let chart = bot.chart();
    if bot.map_notes.hunted >= LONGEST_HUNT || chart.landmarks().all(|gate| chart.can_open(gate)) {
        return Vec::new();
    }
    let game =
        bot.foes().filter(|foe| bot.map_notes.spawns(foe.kind) && is_worth_fighting(bot, foe));
    let spawners = bot.map_notes.spawners.keys().copied();
    vec![
        Objective::Near(attack_targets(bot, game), SHORT_WALK),
        Objective::Near(
            spawners.map(|pos| bot.target(pos, Interaction::Wait)).collect(),
            LONG_WALK,
        ),
    ]
}

/// With no quest to follow: everything on this map, then the next.
pub fn roam(bot: BotView<'_>) -> Vec<Objective> {
    let map = bot.world.map.id;
    let is_lasting = |kind| !bot.map_notes.spawns(kind);
    let foes = bot.map_notes.foes.iter().filter(|(_, (kind, _))| is_lasting(*kind));
    let foes = foes.map(|(&id, &(_, pos))| bot.target(pos, Interaction::Slay(id)));
    let plates = bot.map_notes.points_of_interest.iter().copied().filter(|&pos| {
        let is_plate = bot.world.map.is_safe(pos) && bot.chart().has(pos, TileFlags::TOUCHABLE);
        is_plate && !bot.map_notes.touched.contains(&pos)
    });
    // An overworld is too large to see all of: its roads lead to what matters.
    let road = bot.map_notes.road.filter(|_| bot.view.is_overworld());
    let unfinished = bot.notes.newest.filter(|&newest| newest != map);
    let mut objectives = Vec::from_iter(unfinished.map(|it| Objective::Frontier(Some(it))));
    if let Some(road) = road {
        objectives.extend([Objective::Beyond(Some(map)), Objective::Road(road)]);
    }
    objectives.extend([
        Objective::Frontier(Some(map)),
        Objective::Any(curiosities(bot, u32::MAX)),
        Objective::Any(foes.chain(plates.map(|pos| bot.target(pos, Interaction::Touch))).collect()),
    ]);
    objectives.extend(bot.is_wary().then_some(Objective::OpenRoad));
    objectives.extend([
        Objective::Beyond(Some(map)),
        Objective::Frontier(None),
        Objective::Beyond(None),
        Objective::Sweep(map),
    ]);
    objectives
        .extend(bot.notes.maps.keys().filter(|&&it| it != map).map(|&it| Objective::Sweep(it)));
    objectives
}
