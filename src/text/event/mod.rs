//! Each event's line in the message log.
//!
//! A line is written once the whole command is over. So whatever may have changed since the event
//! is read from the event itself, and the view supplies only names.

mod fight;
mod item;
mod party;

use Tone::{Good, Harm, Minor, Plain, Speech, Story, Warning};
pub use fight::cause_of_death;

use super::fight::recap;
use super::{items, refusal};
use crate::content::{CreatureId, GroundId, QuestId, Runes, Slot, capitalise};
use crate::engine::rules::{View, story};
use crate::engine::world::{self, Event, EventKind, Message, Notice, QuestNews, Stack, Tone};
use crate::grid::Pos;

type LogLine = (Tone, String);

/// `None` for an event that the player did not notice, or that has nothing to tell.
pub fn message(view: View<'_>, event: &Event) -> Option<Message> {
    if !event.is_noticed {
        return None;
    }
    let (tone, text) = line(view, &event.what)?;
    (!text.is_empty()).then(|| Message { text: capitalise(&text), tone })
}

fn line(view: View<'_>, event: &EventKind) -> Option<LogLine> {
    use EventKind::*;
    let content = view.content;
    let the = |kind| content.creatures[kind].the();
    let some = |stack| items::some(content, &stack);
    let name = |stack| items::name(content, &stack);
    let ground_name = |ground| ground_name(view, ground);
    Some(match *event {
        Attack { by, target, hit, damage, manner, on_enemy, .. } => {
            let tone = match (hit, on_enemy) {
                (false, _) => Minor,
                (true, true) => Plain,
                (true, false) => Harm,
            };
            (tone, fight::attack(view, by, target, manner, hit.then_some(damage)))
        }
        Spawn { kind, .. } => (Minor, format!("{} appears.", content.creatures[kind].a())),
        Death { kind, cause, is_player, .. } => fight::death(view, kind, cause, is_player),
        Respawn { spilled: Runes::NONE, .. } => (Story, "You wake, as if from a dream.".into()),
        Respawn { spilled, .. } => {
            (Story, format!("You wake, as if from a dream. You left {spilled} where you fell."))
        }
        Battle { phase, foe } => fight::battle(view, phase, foe)?,
        Calm { kind, .. } => (Good, format!("{} is beaten. The fury drains away.", the(kind))),
        Status { who, id, on, on_enemy } => fight::status(view, who, id, on, on_enemy),
        Heal { amount: 0, .. } => return None,
        Heal { who, amount, on_enemy, .. } => {
            let tone = if on_enemy { Plain } else { Good };
            (tone, format!("{} {amount} HP.", does(view, who, "regain")))
        }
        Skill { id, by, .. } => {
            (Plain, format!("{} {}.", does(view, by, "use"), content.skills[id].name))
        }
        Cast { by, spell, price, .. } => {
            let cast = format!("{} {}.", does(view, by, "cast"), content.spells[spell].name);
            (Plain, price.map(|price| format!("For {price}, {cast}")).unwrap_or(cast))
        }
        Guard { by } => (Plain, format!("{} a guard.", does(view, by, "raise"))),
        // The crash, or the change of rank, tells of it.
        Push { x, y, from, .. } if from == Pos::new(x, y) => return None,
        Push { kind, is_pull, .. } => {
            let tone = if is_player(view, kind) { Warning } else { Plain };
            let moved = if is_pull { "pulled" } else { "pushed back" };
            (tone, format!("{} {moved}.", does(view, kind, "are")))
        }
        Rank { who, rank } => {
            let place = if rank == world::Rank::Front { "front" } else { "back" };
            (Minor, format!("{} now in the {place} rank.", does(view, who, "are")))
        }
        Learn { id } => (Good, format!("You learn {}.", content.arts[id].name)),
        WindUp { ref text, .. } => (Warning, text.to_string()),
        Leap { skill, .. } => (Plain, format!("You use {}.", content.skills[skill].name)),

        Loot { from, item, amount } => {
            (Plain, format!("{} leaves {}.", the(from), some(Stack::new(item, amount))))
        }
        Take { stack, .. } => (Good, format!("You take {}.", some(stack))),
        Drop { stack, .. } => (Plain, format!("You drop {}.", some(stack))),
        Use { stack, by, .. } => item::used(view, by, &stack),
        Wield { by, stack: Some(stack), .. } => {
            (Plain, format!("{} the {}.", does(view, by, "wield"), name(stack)))
        }
        Wield { stack: None, .. } => (Plain, "Your hands are empty.".into()),
        Wear { item, on: true, stack } => {
            let is_held = content.items[item].slot() == Some(Slot::OffHand);
            let verb = if is_held { "take up" } else { "put on" };
            (Plain, format!("You {verb} the {}.", name(stack)))
        }
        Wear { on: false, stack, .. } => (Plain, format!("You put away the {}.", name(stack))),
        Trade { deal, runes, stack, is_honest, .. } => {
            item::trade(deal, &some(stack), Runes(runes.unsigned_abs() as u32), is_honest)
        }

        Drink { ground } => (Plain, format!("You drink from the {}.", ground_name(ground))),
        Shrine { newly_lit, .. } => {
            (Story, format!("The {} takes light at your touch.", content.grounds[newly_lit?].name))
        }
        Unlock { ground, .. } => (Good, format!("You unlock the {}.", ground_name(ground))),
        Search { found: true, ground } => {
            (Plain, format!("You search the {}.", ground_name(ground)))
        }
        Search { found: false, .. } => (Minor, "You search, and find nothing new.".into()),
        Open { ground, ref verb, ref held, .. } => {
            let verb = verb.as_deref().unwrap_or("open");
            let found = if held.is_empty() { "nothing".into() } else { items::list(content, held) };
            (Good, format!("You {verb} the {}, and find {found}.", ground_name(ground)))
        }
        Travel { to } => (Plain, format!("You arrive: {}.", view.world.map_by_id(to)?.plan().name)),
        Weather { ref text, .. } => (Minor, text.as_deref().unwrap_or("The sky clears.").into()),

        Rest => (Good, "You rest, and rise whole.".into()),
        Exp { amount } => (Good, format!("You gain {}.", crate::content::Exp(amount))),
        Level { who, level } if is_player(view, who) => {
            (Good, format!("You reach level {level}. Rest for its reward."))
        }
        Level { who, level } => (Minor, format!("{} reaches level {level}.", the(who))),
        Train { gain, .. } => (Good, party::trained(&content.figures, gain)),
        Party { who, joins: true } => (Good, format!("{} joins you.", the(who))),
        Party { who, joins: false } => (Plain, format!("{} goes back to the bar.", the(who))),

        Say { by, ref text, .. } => (Speech, format!("{}: \"{text}\"", content.creatures[by].name)),
        Choice { n, ref text } => (Minor, format!("{n}. {text}")),
        Offer { n, offering } => (Minor, format!("{n}. {}", super::run::offer(view, offering))),
        Scene { id, ref paragraphs } => {
            (Story, format!("{}. {}", content.scenes[id].title, paragraphs.join(" ")))
        }
        Quest { id, phase, ref next_step } => {
            (Story, quest(view, id, phase, next_step.as_deref())?)
        }
        Won => (Story, format!("THE END. {}", recap::verdict(view))),
        Lost => (Harm, format!("THE END. {}", recap::verdict(view))),
        Notice(ref what) => notice(view, what)?,
        Dash { .. }
        | Field { .. }
        | Flag { .. }
        | Refused { .. }
        | Look { .. }
        | Actions { .. }
        | Message => {
            return None;
        }
    })
}

fn notice(view: View<'_>, notice: &Notice) -> Option<LogLine> {
    Some(match notice {
        Notice::Run(notice) => super::run::notice(view, *notice)?,
        Notice::Fight(notice) => fight::notice(view, notice),
        Notice::Item(notice) => item::notice(view.content, notice),
        Notice::Party(notice) => party::notice(view, notice),
        Notice::Story(text) => (Story, text.clone()),
        Notice::Speech(text) => (Speech, text.to_string()),
        Notice::SignRead(text) => (Speech, format!("You read: \"{text}\"")),
        Notice::Answered(text) => (Plain, format!("You: \"{text}\"")),
        Notice::NoWayBack(map) => (Warning, refusal::no_way_back(view, *map)),
        Notice::NoFooting => (Warning, "You find no footing there, and fall back.".into()),
        Notice::LanternRaised => {
            (Plain, "You raise the light. Its beam points the way you walk.".into())
        }
        Notice::LanternLowered => (Plain, "You lower the light.".into()),
        Notice::Debug(command) => (Minor, format!("(debug {command})")),
        Notice::GameOver => (Harm, "GAME OVER. This time you do not wake.".into()),
    })
}

fn quest(view: View<'_>, id: QuestId, phase: QuestNews, step: Option<&str>) -> Option<String> {
    let name = story::fill(view, &view.content.quests[id].name);
    Some(match phase {
        QuestNews::Begun => format!("New quest: {name}. {}", step?),
        QuestNews::Step => format!("{name}: {}", step?),
        QuestNews::Done => format!("Quest done: {name}."),
    })
}

fn is_player(view: View<'_>, kind: CreatureId) -> bool {
    kind == view.world.player().kind
}

/// A creature with a verb that agrees with it: "you guard", "the bandit guards".
pub fn does(view: View<'_>, who: CreatureId, verb: &str) -> String {
    let name = view.content.creatures[who].the();
    match verb {
        _ if is_player(view, who) => format!("{name} {verb}"),
        "are" => format!("{name} is"),
        _ => format!("{name} {verb}s"),
    }
}

fn ground_name(view: View<'_>, ground: Option<GroundId>) -> &str {
    ground.map_or("edge of the world", |ground| &view.content.grounds[ground].name)
}
