//! Blows, deaths, battles and ailments.

use super::{LogLine, does, ground_name, is_player};
use crate::content::{CreatureId, Definitions, StatusId, subject};
use crate::engine::rules::View;
use crate::engine::rules::combat::Blow;
use crate::engine::world::Tone::{Good, Harm, Minor, Plain, Warning};
use crate::engine::world::{BattlePhase, Cause, FightNotice, Manner, Pool, Source};
use crate::text::items;

/// `damage` is `None` if the attack did not land.
pub fn attack(
    view: View<'_>,
    by: CreatureId,
    target: CreatureId,
    manner: Manner,
    damage: Option<u32>,
) -> String {
    let content = view.content;
    let attacker = content.creatures[by].the();
    let victim = content.creatures[target].the();
    let hits = match manner {
        Manner::Blocked => return format!("{} {attacker}.", does(view, target, "block")),
        Manner::Blast(Source::Unnamed) if by != target => does(view, by, "hurt"),
        Manner::Blast(Source::Unnamed) => "it hits".into(),
        Manner::Blast(Source::Shock) => "the shock hits".into(),
        Manner::Blast(Source::Spell(spell)) => format!("{} hits", content.spells[spell].name),
        Manner::Blast(Source::Item(item)) => format!("{} hits", content.items[item].name),
        Manner::Blast(Source::Skill(skill)) => format!("{} hits", content.skills[skill].name),
        Manner::Blast(Source::Art(art)) => format!("{} hits", content.arts[art].name),
        Manner::Blast(Source::Status(id)) => format!("being {} hurts", content.statuses[id].name),
        Manner::Blast(Source::Ground(id)) => subject(&the(&content.grounds[id].name), "hurts"),
        Manner::Blast(Source::Field(id)) => subject(&the(&content.fields[id].name), "hurts"),
        Manner::Blast(Source::Collision) => "the crash hurts".into(),
        Manner::Blow(item) if is_player(view, by) => {
            let weapon = item.and_then(|item| content.items[item].weapon.as_ref());
            let verb = weapon.map_or("punch", |weapon| weapon.verb.as_deref().unwrap_or("hit"));
            format!("{attacker} {verb}")
        }
        Manner::Blow(_) => {
            format!("{attacker} {}", content.creatures[by].verb.as_deref().unwrap_or("hits"))
        }
    };
    match damage {
        Some(damage) => format!("{hits} {victim} for {damage}."),
        None if is_player(view, by) => format!("{attacker} miss {victim}."),
        None => format!("{attacker} misses {victim}."),
    }
}

/// "the fire". A name that has an article of its own gives it up.
fn the(name: &str) -> String {
    let bare = ["a ", "an ", "the "].iter().find_map(|article| name.strip_prefix(article));
    format!("the {}", bare.unwrap_or(name))
}

pub fn death(view: View<'_>, kind: CreatureId, cause: Cause, is_player: bool) -> LogLine {
    let content = view.content;
    let name = content.creatures[kind].the();
    if is_player {
        (Harm, format!("YOU DIED, {}.", cause_of_death(content, cause)))
    } else if view.world.henchmen().any(|henchman| henchman.kind == kind) {
        (Harm, format!("{name} falls, {}.", cause_of_death(content, cause)))
    } else if let Cause::Ground(ground) = cause {
        (Minor, format!("{name} is lost to the {}.", content.grounds[ground].name))
    } else {
        (Good, format!("{name} falls."))
    }
}

/// Completes "You were …".
pub fn cause_of_death(content: &Definitions, cause: Cause) -> String {
    match cause {
        Cause::Creature(kind) => format!("slain by {}", content.creatures[kind].a()),
        Cause::Ground(ground) => format!("swallowed by {}", the(&content.grounds[ground].name)),
        Cause::Trap(ground) => format!("killed by {}", the(&content.grounds[ground].name)),
        Cause::Field(kind) => format!("killed by {}", the(&content.fields[kind].name)),
        Cause::Ailment(status) => format!("dead of being {}", content.statuses[status].name),
        Cause::OwnBlow => "crushed by your own blow".into(),
        Cause::Decree => "struck down from outside the dream".into(),
    }
}

pub fn battle(view: View<'_>, phase: BattlePhase, foe: Option<CreatureId>) -> Option<LogLine> {
    Some(match phase {
        BattlePhase::Start => {
            (Warning, format!("Battle is joined with {}.", view.content.creatures[foe?].the()))
        }
        BattlePhase::Won => (Good, "The battle is won.".into()),
        BattlePhase::Lost => (Harm, "The battle is lost.".into()),
        BattlePhase::Fled => (Good, "You get away.".into()),
    })
}

pub fn status(view: View<'_>, who: CreatureId, id: StatusId, on: bool, on_enemy: bool) -> LogLine {
    let def = &view.content.statuses[id];
    let who_is = does(view, who, "are");
    if !on {
        return (Minor, format!("{who_is} no longer {}.", def.name));
    }
    let tone = if def.ailment == on_enemy { Good } else { Harm };
    (tone, format!("{who_is} {}.", def.name))
}

pub fn notice(view: View<'_>, notice: &FightNotice) -> LogLine {
    use FightNotice::*;
    let does = |who, verb| does(view, who, verb);
    match *notice {
        Drained { who, hp } => (Minor, format!("{} {hp} HP.", does(who, "drain"))),
        Gained { who, pool, amount } => {
            let is_maximum = matches!(pool, Pool::MaxHp | Pool::MaxMp);
            let verb = if is_maximum { "gain" } else { "regain" };
            (Good, format!("{} {amount} {}.", does(who, verb), pool.name()))
        }
        HurtByGround { who, hp, ground } => {
            (Harm, format!("{} {hp} HP to the {}.", does(who, "lose"), ground_name(view, ground)))
        }
        Focused { who, turns, damage, hit } => {
            (Good, format!("For {turns} turns {} {}.", does(who, "deal"), Blow { damage, hit }))
        }
        FocusFaded(weapon) => {
            (Minor, format!("Your focus on the {} fades.", items::name(view.content, &weapon)))
        }
        StoodFirm(who) => (Minor, format!("{} firm.", does(who, "stand"))),
        Resisted { who, status } => {
            let status = &view.content.statuses[status].name;
            (Minor, format!("{} being {status} again so soon.", does(who, "resist")))
        }
        LostAction(who) => {
            let tone = if is_player(view, who) { Harm } else { Minor };
            (tone, format!("{} a turn.", does(who, "lose")))
        }
        Pursued(who) => (Warning, format!("{} you.", does(who, "follow"))),
        Woke(who) => (Warning, format!("{}.", does(who, "wake"))),
        FellAsleep(who) => (Good, format!("{} asleep.", does(who, "fall"))),
        Stole { by, runes } => (Harm, format!("{} {runes} from you.", does(by, "steal"))),
        NowhereToStep => (Minor, "There is nowhere to step.".into()),
        StruckNothing(who) => (Good, format!("{} the empty ground.", does(who, "strike"))),
        CalledForHelp(who) => (Warning, format!("{} for help.", does(who, "call"))),
        FailedToFlee(who) => (Warning, format!("{} no opening to flee by.", does(who, "find"))),
        PlayerDown => (Harm, "You are down. The others fight on.".into()),
        PlayerHelpedUp => (Plain, "They help you to your feet.".into()),
        Fatigued => (Warning, "You are fatigued, and your blows come slowly.".into()),
        Recovered => (Minor, "You have your breath back.".into()),
        NothingToLearn(kind) => {
            let foe = view.content.creatures[kind].the();
            (
                Plain,
                format!("You have learned all that {foe} can teach. More that appear give no EXP."),
            )
        }
        Roused(kind) => {
            let name = &view.content.creatures[kind].name;
            (Warning, format!("The killing has been noticed. Every {name} here turns toward you."))
        }
        OutOfEnergy => {
            (Warning, "Your energy is spent. Eat or rest, or your stamina will stay low.".into())
        }
    }
}

impl Pool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Hp => "HP",
            Self::Stamina => "stamina",
            Self::Energy => "energy",
            Self::Mp => "MP",
            Self::MaxHp => "maximum HP",
            Self::MaxMp => "maximum MP",
        }
    }
}

impl std::fmt::Display for Blow {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} damage at {}", self.damage, self.hit)
    }
}
