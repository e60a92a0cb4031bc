//! Modifiers and triggers in words.

use super::{Describer, proviso};
use crate::content::{Condition, Modifier, Occasion, Percent, Quality, Trigger, join_words};

impl Describer<'_> {
    /// A phrase for each modifier and trigger of one holder.
    pub fn traits(self, modifiers: &[Modifier], triggers: &[Trigger]) -> Vec<String> {
        let is_immunity = |it: &Modifier| matches!(it, Modifier::Immune(_));
        let runs = modifiers.chunk_by(|one, next| is_immunity(one) && is_immunity(next));
        let modifiers = runs.map(|run| match run {
            [only] => self.modifier(only),
            immunities => self.immunities(immunities),
        });
        modifiers.chain(triggers.iter().filter_map(|it| self.trigger(it))).collect()
    }

    /// "is never afraid, charmed or asleep".
    fn immunities(self, modifiers: &[Modifier]) -> String {
        let names = modifiers.iter().filter_map(|it| match *it {
            Modifier::Immune(status) => Some(self.view.content.statuses[status].name.to_string()),
            _ => None,
        });
        format!("is never {}", join_words(names, "or"))
    }

    fn modifier(self, modifier: &Modifier) -> String {
        use Modifier::*;
        let content = self.view.content;
        match *modifier {
            Dealt(share) => format!("deals {}", amount_of("damage", share)),
            Taken(share) => format!("takes {}", amount_of("damage", share)),
            Time(share) => format!("takes {} to act", amount_of("time", share)),
            Pace(share) => format!("takes {} to step", amount_of("time", share)),
            Healing(share) => format!("gets {} back when healed", amount_of("HP", share)),
            Aim(share) => format!("hits {}", how_often(share)),
            Exposure(share) => format!("is hit {}", how_often(share)),
            Noise(share) => format!("makes {}", amount_of("noise", share)),
            Visibility(share) => {
                format!("is noticed {}", compared(share, ["far off", "farther off", "closer in"]))
            }
            Block(points) => format!("blocks {points}% more"),
            Element(kind, share) if share.0 == 0 => {
                format!("proof against {}", content.fields[kind].name)
            }
            Element(kind, share) => {
                format!("takes {} from {}", amount_of("damage", share), content.fields[kind].name)
            }
            Immune(_) => self.immunities(std::slice::from_ref(modifier)),
            Is(it) => quality(it).1.into(),
            If { ref when, ref then } => {
                format!("{}, {}", proviso(content, when), join_words(self.traits(then, &[]), "and"))
            }
        }
    }

    fn trigger(self, trigger: &Trigger) -> Option<String> {
        // A run has no battles.
        if self.view.world.run.is_some() && needs_a_battle(&trigger.when) {
            return None;
        }
        let effects = self.effects(&trigger.effects).join(", ");
        let when = match trigger.when {
            Condition::Always => String::new(),
            Condition::Chance(chance) => format!(", {chance} of the time"),
            ref when => format!(", {}", proviso(self.view.content, when)),
        };
        (!effects.is_empty()).then(|| format!("{}{when}: {effects}", occasion(trigger.on)))
    }
}

/// A share against the usual, in the three forms of one word: "twice as often", "20% less often".
fn compared(share: Percent, [plain, more, less]: [&str; 3]) -> String {
    match share.0 {
        50 => format!("half as {plain}"),
        100 => format!("just as {plain}"),
        200 => format!("twice as {plain}"),
        201.. => format!("{} times as {plain}", f64::from(share.0) / 100.0),
        101.. => format!("{}% {more}", share.0 - 100),
        _ => format!("{}% {less}", 100 - share.0),
    }
}

/// "no damage", "half as much damage", "25% more damage".
fn amount_of(noun: &str, share: Percent) -> String {
    let amount = if share.0 == 0 { "no".into() } else { compared(share, ["much", "more", "less"]) };
    format!("{amount} {noun}")
}

fn how_often(share: Percent) -> String {
    compared(share, ["often", "more often", "less often"])
}

fn needs_a_battle(when: &Condition) -> bool {
    match when {
        Condition::InBattle => true,
        Condition::All(all) => all.iter().any(needs_a_battle),
        _ => false,
    }
}

/// Its name, and what it means.
pub fn quality(quality: Quality) -> (&'static str, &'static str) {
    match quality {
        Quality::Stunned => ("stunned", "loses its actions"),
        Quality::Rooted => ("rooted", "cannot move or be moved"),
        Quality::Afraid => ("afraid", "runs, and attacks nobody"),
        Quality::Confused => ("confused", "stumbles and strikes at random"),
        Quality::Charmed => ("charmed", "fights its own side"),
        Quality::Unseen => ("unseen", "can be noticed or aimed at only from the next tile"),
        Quality::Steadfast => ("steadfast", "cannot be pushed or pulled"),
        Quality::Flying => ("flying", "flies over traps and whatever lies on the ground"),
        Quality::Reckless => ("reckless", "walks into whatever would hurt it"),
        Quality::Deathless => ("deathless", "cannot be hurt"),
        Quality::LightFooted => ("light-footed", "springs no trap and tramples no grass"),
    }
}

fn occasion(on: Occasion) -> String {
    use Occasion::*;
    let words = match on {
        Hit => "on a hit",
        Miss => "on a miss",
        Struck => "when struck",
        Block => "after a block",
        Dodge => "after a dodge",
        Kill => "on a kill",
        Slam => "on pushing a foe into something",
        Step => "with each step",
        StepPast => "on stepping past a foe",
        StepUp => "on stepping up to a foe",
        StepAway => "on stepping away from a foe in reach",
        Approached => "when a foe comes up",
        Arrive => "on entering",
        Wait => "on waiting",
        Guard => "on guarding",
        Turn => "each turn",
        Notice => "on noticing a foe",
        Hurt(share) => return format!("on falling under {share} HP"),
        Death => "at death",
    };
    words.into()
}
