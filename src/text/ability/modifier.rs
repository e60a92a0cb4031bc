//! Modifiers and triggers in words.

use super::{Describer, condition};
use crate::content::{Condition, Modifier, Occasion, Quality, Trigger};

impl Describer<'_> {
    /// A phrase for each modifier and trigger of one holder.
    pub fn traits(self, modifiers: &[Modifier], triggers: &[Trigger]) -> Vec<String> {
        let modifiers = modifiers.iter().map(|it| self.modifier(it));
        modifiers.chain(triggers.iter().filter_map(|it| self.trigger(it))).collect()
    }

    fn modifier(self, modifier: &Modifier) -> String {
        use Modifier::*;
        let content = self.view.content;
        match *modifier {
            Dealt(share) => format!("deals {share} damage"),
            Taken(share) => format!("takes {share} damage"),
            Time(share) => format!("acts in {share} of the time"),
            Pace(share) => format!("steps in {share} of the time"),
            Healing(share) => format!("gains {share} from healing"),
            Aim(share) => format!("hits {share} as often"),
            Exposure(share) => format!("is hit {share} as often"),
            Noise(share) if share.0 == 0 => "makes no noise".into(),
            Noise(share) => format!("is heard {share} as far"),
            Visibility(share) => format!("is noticed {share} as far off"),
            Block(points) => format!("blocks {points}% more"),
            Element(kind, share) if share.0 == 0 => {
                format!("proof against {}", content.fields[kind].name)
            }
            Element(kind, share) => format!("takes {share} from {}", content.fields[kind].name),
            Immune(status) => format!("is never {}", content.statuses[status].name),
            Is(it) => quality(it).1.into(),
            If { ref when, ref then } => {
                format!("if {}: {}", condition(content, when), self.traits(then, &[]).join(", "))
            }
        }
    }

    fn trigger(self, trigger: &Trigger) -> Option<String> {
        let effects = self.effects(&trigger.effects).join(", ");
        let when = match trigger.when {
            Condition::Always => String::new(),
            Condition::Chance(chance) => format!(", at {chance}"),
            ref when => format!(", if {}", condition(self.view.content, when)),
        };
        (!effects.is_empty()).then(|| format!("{}{when}: {effects}", occasion(trigger.on)))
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
