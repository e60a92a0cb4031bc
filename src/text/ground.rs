//! What a ground does, in words.

use super::ability::Describer;
use super::hides_a_touch;
use std::collections::BTreeMap;

use crate::content::{
    CapabilitySpec, Condition, Effect, Hazard, MapId, Met, TileFlags, capitalise, join_words,
};
use crate::engine::rules::combat::status;
use crate::engine::rules::ground::{field, landmark, shrine, weather};
use crate::engine::rules::{View, story};
use crate::engine::world::OfferState;
use crate::grid::Pos;

/// The rules of one tile, a sentence each.
pub fn rules(view: View<'_>, at: Pos) -> Vec<String> {
    let capabilities = view.world.map.capabilities(at).iter();
    let mut sentences: Vec<String> = capabilities.filter_map(|it| rule(view, at, it)).collect();
    sentences.dedup();
    if let Some(ground) = view.ground(at) {
        let traits = Describer::of_player(view).traits(&ground.modifiers, &ground.triggers);
        sentences.extend(traits.iter().map(|it| capitalise(it) + "."));
        sentences.extend(reactions(view, at));
    }
    sentences
}

/// Which fields the ground would react to.
fn reactions(view: View<'_>, at: Pos) -> Option<String> {
    let material = Met::Ground(view.ground(at)?.material?);
    let met = view.content.reactions.iter().filter(|it| it.meets == material);
    let met = met.filter(|it| it.ground.is_none() || field::may_scar(view, at));
    let fields = join_words(met.map(|it| &view.content.fields[it.field].name), "and");
    (!fields.is_empty()).then(|| format!("It reacts to {fields}."))
}

fn rule(view: View<'_>, at: Pos, capability: &CapabilitySpec) -> Option<String> {
    use CapabilitySpec::*;
    let content = view.content;
    let flags = view.world.map.tile_flags(at);
    Some(match capability {
        Touch(_) if hides_a_touch(view, at) => return None,
        // What is used by walking into it has a sentence that says so.
        Solid if flags.intersects(TileFlags::TOUCHABLE) && !hides_a_touch(view, at) => return None,
        Solid => "It blocks the way.".into(),
        Opaque => "It blocks sight.".into(),
        Ward => "Enemies keep off it, but can strike you from the next tile.".into(),
        Void => "It kills whoever ends a move on it.".into(),
        Drinkable(water) => {
            let stamina = view.world.player().stamina.share(water.stamina);
            format!("Stand on it to drink: +{} HP and +{stamina} stamina a turn.", water.hp)
        }
        Spawner(spawner) => {
            let creature = content.creatures[spawner.creature].a();
            let chance = weather::spawn_chance(view, spawner.creature, spawner.chance);
            let cap = spawner.cap.unwrap_or(content.rules.spawner_cap);
            format!(
                "Each turn, a chance of {chance} to spawn {creature}, while fewer than {cap} live."
            )
        }
        Lock(lock) if flags.intersects(TileFlags::LOCKED) => {
            format!("It is locked; {} opens it.", content.items[lock.key].name.with_article())
        }
        Lock(_) => "It is unlocked.".into(),
        Gate(gate) if gate.to.is_empty() => "It leads nowhere.".into(),
        Gate(gate) => {
            let names = join_words(gate.to.iter().map(|way| content.map_name(way.map)), "or");
            let bar = if view.holds(&gate.when) { "" } else { ", but not yet for you" };
            format!("It leads to {names}{bar}.")
        }
        Touch(touch)
            if flags.intersects(TileFlags::SOLID)
                && (touch.when.needs_dice() || view.holds(&touch.when)) =>
        {
            "Walk into it to touch it.".into()
        }
        Shrine(_) if let Some(run) = &view.world.run => {
            let offer = match run.offer {
                OfferState::Taken => "Its offer is taken.",
                OfferState::Open | OfferState::Replacing(_) => "Touch it to see its offer.",
            };
            let rest =
                if run.has_rested { "It has healed you." } else { "Rest here to heal, once." };
            format!("{offer} {rest}")
        }
        Sign(text) if flags.intersects(TileFlags::GATE) => format!("Its sign says: \"{text}\""),
        Sign(text) => format!("It says: \"{}\"", story::fill(view, text)),
        Shrine(_) => {
            let state =
                if shrine::is_lit(view) { "It is lit." } else { "It is cold until you touch it." };
            let rule = format!("{state} Here you can rest, save, or travel to another lit shrine.");
            [vec![rule], unreached_shrines(view, [view.world.map.id])].concat().join(" ")
        }
        Waygate => {
            let places = shrine::waygate_places(view, view.world.map.id);
            match &*join_words(places.map(|place| content.map_name(place.map)), "or") {
                "" => "It leads to lit shrines, and none answers it yet.".into(),
                names => format!("It leads to the shrine of {names}."),
            }
        }
        Chest(chest) => format!("Walk into it to {} it.", chest.verb.as_deref().unwrap_or("open")),
        Hazard(harm) => hazard(view, harm)?,
        Search(_) if landmark::secret(view, at).is_some() => "It is worth a search.".into(),
        Search(_) => "A search would turn up nothing new.".into(),
        Bed => "You can rest here.".into(),
        Stash => "It keeps whatever you leave in it, through any death.".into(),
        Post => "With something to swing by, you could cross from here to another post.".into(),
        // Describing these would give the story away.
        Touch(_) | Turns(_) | Asleep | Field(_) => return None,
    })
}

/// What a step onto a hazard would do to the player, if anything.
pub fn hazard(view: View<'_>, hazard: &Hazard) -> Option<String> {
    let mut harms = Vec::new();
    if hazard.damage > 0 {
        harms.push(format!("costs {} HP, though never your last", hazard.damage));
    }
    if let Some(affliction) = hazard.inflicts {
        let chance = status::chance_on(view, view.world.player(), affliction);
        let name = &view.content.statuses[affliction.status].name;
        harms.push(format!("leaves you {name} at {chance}"));
    }
    (!harms.is_empty()).then(|| format!("A step onto it {}.", harms.join(" and ")))
}

/// Why no shrine or waygate leads to the shrines of some of these maps: a sentence for each reason.
pub fn unreached_shrines(view: View<'_>, maps: impl IntoIterator<Item = MapId>) -> Vec<String> {
    let mut reasons: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for map in maps.into_iter().filter_map(|id| view.world.map_by_id(id)) {
        let capabilities = map.shrines().flat_map(|pos| map.capabilities(pos));
        let conditions = Vec::from_iter(capabilities.filter_map(|it| match it {
            CapabilitySpec::Shrine(shrine) => Some(&shrine.reached_when),
            _ => None,
        }));
        if let Some(when) = conditions.first()
            && !conditions.iter().any(|when| view.holds(when))
        {
            reasons.entry(until(view, when)).or_default().push(view.content.map_name(map.id));
        }
    }
    let sentence = |(until, names): (String, Vec<String>)| {
        format!("No shrine or waygate leads to {} {until}.", join_words(names, "or"))
    };
    reasons.into_iter().map(sentence).collect()
}

/// "until Abxervyer has fallen". Any other part of the story is not given away.
fn until(view: View<'_>, when: &Condition) -> String {
    let foe = view.content.creatures.iter().map(|(_, def)| def).find(|def| match *when {
        Condition::Flag(flag) => def.on_defeat.contains(&Effect::SetFlag(flag)),
        _ => false,
    });
    foe.map_or("yet".to_owned(), |foe| format!("until {} has fallen", foe.the()))
}
