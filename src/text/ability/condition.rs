//! A condition in words, to follow "if" or "while".

use super::quality;
use crate::content::{Condition, Definitions, join_words};

/// "if burning", or "unless burning or in fire".
pub fn proviso(content: &Definitions, when: &Condition) -> String {
    match when {
        Condition::Not(when) => format!("unless {}", condition(content, when)),
        _ => format!("if {}", condition(content, when)),
    }
}

pub fn condition(content: &Definitions, it: &Condition) -> String {
    use Condition::*;
    let inner = |it: &Condition| condition(content, it);
    let grouped = |it: &Condition| match it {
        All(all) if all.len() == 2 => format!("both {}", inner(it)),
        All(all) if all.len() > 2 => format!("at once {}", inner(it)),
        Any(any) if any.len() > 1 => format!("either {}", inner(it)),
        _ => inner(it),
    };
    match *it {
        Always => "always".into(),
        Not(ref it) => match &**it {
            Other(it) => format!("the other is {}", inner(&Not(it.clone()))),
            Any(any) if any.len() > 1 => {
                format!("neither {}", join_words(any.iter().map(grouped), "nor"))
            }
            it => format!("not {}", grouped(it)),
        },
        All(ref all) => join_words(all.iter().map(grouped), "and"),
        Any(ref any) => join_words(any.iter().map(grouped), "or"),
        Story(ref it) => inner(it),
        Chance(chance) => format!("a chance of {chance} comes up"),
        Other(ref it) => format!("the other is {}", inner(it)),
        Faces => "facing the other".into(),
        Within(1) => "beside the other".into(),
        Within(tiles) => format!("within {tiles} of the other"),

        Hurt(share) => format!("under {share} HP"),
        EnergyBelow(share) => format!("under {share} energy"),
        Has(status) => content.statuses[status].name.to_string(),
        Ailing => "ailing".into(),
        Armed => "armed".into(),
        Burdened => "burdened".into(),
        OnGround(ground) => format!("on {}", content.grounds[ground].name),
        OnMaterial(material) => format!("in {material}"),
        InField(kind) => format!("in {}", content.fields[kind].name),
        FoeWithin(1) => "beside a foe".into(),
        FoeWithin(tiles) => format!("within {tiles} of a foe"),
        Alert => "alert".into(),
        Threatened => "under a wound-up blow".into(),
        Phase(phase) => format!("in phase {phase} or later"),
        Is(it) => quality(it).0.into(),
        Kind(kind) => content.creatures[kind].a(),
        Boss => "a boss".into(),
        Asleep => "asleep".into(),
        Unaware => "unaware".into(),
        Guarding => "guarding".into(),
        Flanked => "flanked".into(),
        Allies(1, tiles) => format!("within {tiles} of a friend"),
        Allies(count, tiles) => format!("within {tiles} of {count} friends"),
        Cornered => "in a narrow place".into(),
        Shoots => "armed to shoot".into(),
        Shielded => "behind a shield".into(),
        Wields(family) => format!("armed with {}", content.families[family].name.with_article()),
        InTheDark => "in the dark".into(),
        InRun => "in a run".into(),
        InBattle => "in a battle".into(),
        OnOverworld => "in the open country".into(),
        Sees(kind) => format!("in sight of {}", content.creatures[kind].a()),
        SeesEnemy => "in sight of an enemy".into(),
        SeesWindUp => "in sight of a wind-up".into(),
        Carries(item) | Holds(item, _) => format!("carrying {}", content.items[item].plural()),
        Wears(item) => format!("wearing {}", content.items[item].name.with_article()),
        Level(level) => format!("you are level {} or more", level.get()),
        Henchmen(1) => "you lead a henchman".into(),
        Henchmen(count) => format!("you lead {count} henchmen"),

        // Spelling these out would give the story away.
        Flag(_) | Counter(..) | Switch(_) | Timer(_) | InRoom(_) | Affords(_) | Died
        | Deaths(_) | Defeated(..) | Visited(_) | Done(_) | HasQuest | Ground(..) | Pressed(_)
        | OnMap(_) | SeesDeadly | SeesCalmed | SeesGround(_) | SeesItem(_) | CouldWear
        | GainWaiting | HasTraining | OnItem => "the time is right".into(),
    }
}
