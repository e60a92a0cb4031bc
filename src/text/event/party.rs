//! Growth, rest and henchmen.

use super::{LogLine, does};
use crate::content::{Figures, join_words};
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
            let healer = view.content.creatures[healer].full_name();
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

fn rest_gain(gain: &RestGain) -> String {
    match gain {
        RestGain::Levels { hp, training } => format!("+{hp} HP, +{training} training points"),
        RestGain::Skill(skill, points) => format!("{} {points}", skill.name()),
        RestGain::WeaponLevel { is_ranged, level } => {
            format!("{} mastery {level}", if *is_ranged { "shot" } else { "blow" })
        }
    }
}
