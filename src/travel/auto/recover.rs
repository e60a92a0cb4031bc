//! Getting HP and stamina back, a little each turn, for one key.

use super::walker::Walker;
use super::{Plan, StopReason};
use crate::content::Effect;
use crate::engine::action::{Command, ItemRef};
use crate::engine::game::Game;
use crate::engine::rules::View;
use crate::engine::rules::ability::judge;
use crate::engine::world::Stack;
use crate::text::items;
use crate::travel::places::is_water;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recovery {
    /// Waits until stamina is back.
    Wait,
    /// Walks to the nearest known water, and drinks until both meters are full.
    Drink,
    /// Uses the weakest remedy in the pack, for as long as none of it would be wasted.
    Heal,
}

impl Recovery {
    /// Whether it would do some good now.
    pub fn would_help(self, view: View<'_>) -> bool {
        let me = view.world.player();
        match self {
            Self::Wait => !me.stamina.is_full(),
            Self::Drink => !me.hp.is_full() || !me.stamina.is_full(),
            Self::Heal => weakest_remedy(view).is_some_and(|it| is_needed(view, &it)),
        }
    }

    pub(super) fn plan(self, view: View<'_>) -> Box<dyn Plan> {
        match self {
            Self::Wait => Box::<Wait>::default(),
            Self::Drink => Box::<Drink>::default(),
            Self::Heal => Box::new(Heal { remedy: weakest_remedy(view), has_begun: false }),
        }
    }
}

fn end(why: impl Into<String>) -> Result<Command, StopReason> {
    Err(StopReason::Ended(why.into()))
}

#[derive(Default)]
struct Wait {
    /// The stamina before the last wait.
    before: Option<u32>,
}

impl Plan for Wait {
    fn next(&mut self, game: &Game) -> Result<Command, StopReason> {
        let stamina = game.view().world.player().stamina;
        match self.before.replace(stamina.now()) {
            None if stamina.is_full() => end("Your stamina is full."),
            Some(_) if stamina.is_full() => end("Your stamina is back."),
            Some(before) if stamina.now() <= before => end("Waiting brings back no more stamina."),
            _ => Ok(Command::Wait),
        }
    }
}

#[derive(Default)]
struct Drink {
    walker: Walker,
    /// The HP and the stamina before the last drink.
    before: Option<[u32; 2]>,
}

impl Plan for Drink {
    fn next(&mut self, game: &Game) -> Result<Command, StopReason> {
        let view = game.view();
        let me = view.world.player();
        if !Recovery::Drink.would_help(view) {
            let has_drunk = self.before.is_some();
            return end(if has_drunk {
                "You have drunk your fill."
            } else {
                "You are not thirsty."
            });
        }
        if !is_water(view, me.pos) {
            let has_way = self.walker.advance(view)
                || self.walker.plan(view, |_| 0, |pos| is_water(view, pos));
            if !has_way {
                return Err(StopReason::barred("You know no way to water here."));
            }
            return self.walker.step(view);
        }
        if let Some(command) = self.walker.stand_aside(view)? {
            return Ok(command);
        }
        let meters = [me.hp.now(), me.stamina.now()];
        if self.before.replace(meters) == Some(meters) {
            return end("This does you no more good.");
        }
        Ok(Command::Drink)
    }
}

struct Heal {
    /// One press keeps to one kind, so that it never goes on to something precious.
    remedy: Option<Stack>,
    has_begun: bool,
}

/// The HP that an item restores, if that is all that it does.
fn healing(view: View<'_>, stack: &Stack) -> Option<u32> {
    match view.content.items[stack.item].effects_at(stack.upgrades) {
        [Effect::Heal(share)] => Some(view.world.player().hp.share(*share)).filter(|&hp| hp > 0),
        _ => None,
    }
}

/// Whether none of a remedy would be wasted.
fn is_needed(view: View<'_>, remedy: &Stack) -> bool {
    let hp = view.world.player().hp;
    healing(view, remedy).is_some_and(|gain| gain <= hp.max() - hp.now())
}

fn weakest_remedy(view: View<'_>) -> Option<Stack> {
    let stacks = view.world.player().pack.stacks().iter();
    let remedies = stacks.filter_map(|stack| Some((healing(view, stack)?, *stack)));
    remedies.min_by_key(|&(hp, _)| hp).map(|(_, stack)| stack)
}

/// Names what the player could heal with by hand, if there is anything.
fn why_no_remedy(view: View<'_>) -> String {
    let me = view.world.player();
    let effects = |stack: &Stack| view.content.items[stack.item].effects_at(stack.upgrades);
    let Some(stack) = me.pack.stacks().iter().find(|it| judge::healing(effects(it), me) > 0) else {
        return "You carry nothing that heals.".to_owned();
    };
    let why = if effects(stack).len() > 1 {
        "it does more than heal, and the rest could be wasted"
    } else {
        "only vials are used for you"
    };
    format!("Use the {} by hand, from the pack: {why}.", items::name(view.content, stack))
}

impl Plan for Heal {
    fn next(&mut self, game: &Game) -> Result<Command, StopReason> {
        let view = game.view();
        let me = view.world.player();
        let has_begun = std::mem::replace(&mut self.has_begun, true);
        if me.hp.is_full() {
            return if has_begun { Err(StopReason::Done) } else { end("You are not hurt.") };
        }
        let Some(remedy) = self.remedy else {
            return Err(StopReason::barred(why_no_remedy(view)));
        };
        let item = ItemRef::from(&remedy);
        let name = items::name(view.content, &remedy);
        if !me.pack.stacks().iter().any(|stack| item.matches(stack)) {
            end(format!("That was your last {name}."))
        } else if is_needed(view, &remedy) {
            Ok(Command::Use(item))
        } else if has_begun {
            Err(StopReason::Done)
        } else {
            end(format!("Part of the {name} would be wasted. Use it from the pack if you must."))
        }
    }
}
