//! Growth, rest and henchmen.

use super::{LogLine, does};
use crate::chart::Chart;
use crate::content::{Figures, capitalise, join_words};
use crate::engine::rules::View;
use crate::engine::world::Tone::{Good, Minor, Plain, Warning};
use crate::engine::world::{Lesson, LevelReward, PartyNotice, RestGain, Training};
use crate::text::items;

pub fn trained(figures: &Figures, gain: Training) -> String {
    match gain {
        Training::Reward(LevelReward::Hp) => format!("You gain +{} maximum HP.", figures.boon_hp),
        Training::Reward(LevelReward::Atk) => {
            "You gain +1 attack, which adds 4% to all damage.".into()
        }
        Training::Reward(LevelReward::Def) => "You gain +1 defence, which counts as 10 AC.".into(),
        Training::Reward(LevelReward::En) => {
            format!("You gain +{} energy and stamina.", figures.boon_energy)
        }
        Training::Lesson(Lesson::Talent(talent), now) => {
            format!("Your {} rises to {now}.", talent.name())
        }
        Training::Lesson(Lesson::Hp, now) => format!("Your maximum HP rises to {now}."),
    }
}

pub fn notice(view: View<'_>, notice: &PartyNotice) -> LogLine {
    use PartyNotice::*;
    let the = |kind| view.content.creatures[kind].the();
    match *notice {
        GainedExp(exp) => (Good, format!("You gain {exp}.")),
        Share(runes) => (Minor, format!("Your share is {runes}.")),
        PaidForBed(fee) => (Plain, format!("You pay {fee} for a bed.")),
        Grown(ref gains) => {
            let gains: Vec<String> = gains.iter().map(rest_gain).collect();
            (Good, format!("You have grown: {}.", gains.join(", ")))
        }
        Drilled { who, spent, def } => {
            (Minor, format!("{} spends {spent} on drill: +{def} defence.", the(who)))
        }
        Trained { who, points } => {
            (Minor, format!("{} spends {points} training points.", the(who)))
        }
        Equipped { who, stack } => {
            (Good, format!("{} takes up the {}.", the(who), items::name(view.content, &stack)))
        }
        HandedBack { who, stack } => {
            (Plain, format!("{} hands you the {}.", the(who), items::name(view.content, &stack)))
        }
        Taught { who, art } => {
            (Good, format!("{} learns {}.", the(who), view.content.arts[art].name))
        }
        StillFallen { ref fallen, healer } => {
            let names = join_words(fallen.iter().copied().map(the), "and");
            let healer =
                nearest_reviver(view).unwrap_or_else(|| view.content.creatures[healer].full_name());
            (Warning, format!("No rest wakes {names}. {healer} can, for a price."))
        }
        Revived { who, price } => {
            (Good, format!("{} breath again, for {price}.", does(view, who, "draw")))
        }
        Ordered { who, stance } => {
            let whom = who.map_or("the party".into(), the);
            (Plain, format!("Your order to {whom}: {}.", stance.name()))
        }
    }
}

/// Of those whom the player knows: one on this map, or else one in a town, or else any.
fn nearest_reviver(view: View<'_>) -> Option<String> {
    let here = view.world.player().pos;
    let revives = |kind| view.content.shops.get(kind).is_some_and(|shop| shop.revives.is_some());
    let known = Chart::all(view).flat_map(|chart| {
        let revivers = chart.map.actors.iter().filter(move |it| revives(it.kind));
        revivers.filter_map(move |it| Some((chart, it, chart.whereabouts(it)?)))
    });
    let (chart, reviver, _) = known.min_by_key(|(chart, _, pos)| {
        (!chart.is_here(), !chart.map.plan().setting.town, pos.distance(here))
    })?;
    let name = capitalise(&view.def(reviver).the());
    Some(format!("{name}, in {},", view.content.map_name(chart.map.id)))
}

fn rest_gain(gain: &RestGain) -> String {
    match gain {
        RestGain::Levels { hp, training } => format!("+{hp} HP, +{training} training points"),
        RestGain::Skill(skill, points) => format!("{} {points}", skill.name()),
        RestGain::WeaponLevel { is_ranged, level } => {
            format!("{} mastery {level}", if *is_ranged { "shot" } else { "blow" })
        }
    }
}
