//! What can be given to a henchman, taken from them or taught to them, in words.

use crate::content::capitalise;
use crate::engine::action::Command;
use crate::engine::action::party::outfit::Outfit;
use crate::engine::rules::View;
use crate::engine::rules::party::schooling;
use crate::engine::world::Actor;
use crate::text::character::sheet;
use crate::text::items;

pub struct Choice {
    pub label: String,
    pub detail: String,
    pub command: Command,
}

/// The henchman's figures that would change.
fn changes(view: View<'_>, now: &Actor, then: &Actor) -> String {
    let pairs = sheet::fighting(view, now).into_iter().zip(sheet::fighting(view, then));
    let changed = pairs.filter(|(old, new)| old != new);
    let words: Vec<String> =
        changed.map(|((name, old), (_, new))| format!("{name} {old} to {new}")).collect();
    if words.is_empty() { "no change".into() } else { words.join(", ") }
}

/// The player's spare gear that the henchman could take, then the henchman's own.
pub fn gear(view: View<'_>, henchman: &Actor) -> Vec<Choice> {
    let me = view.world.player();
    let who = henchman.kind;
    let spare = me.pack.stacks().iter().filter(|stack| stack.slot.is_none());
    let gifts = spare.filter_map(|stack| {
        let then = Outfit::give(view, me, stack.into(), who).ok()?.henchman;
        Some(Choice {
            label: format!("Give the {}", items::name(view.content, stack)),
            detail: changes(view, henchman, &then),
            command: Command::Give(stack.into(), who),
        })
    });
    let returns = henchman.pack.equipped().filter_map(|stack| {
        let then = Outfit::reclaim(view, me, stack.into(), who).ok()?.henchman;
        Some(Choice {
            label: format!("Take the {}", items::name(view.content, stack)),
            detail: changes(view, henchman, &then),
            command: Command::Reclaim(stack.into(), who),
        })
    });
    gifts.chain(returns).collect()
}

/// The arts that the henchman could be taught now.
pub fn arts(view: View<'_>, henchman: &Actor) -> Vec<Choice> {
    let who = henchman.kind;
    let open = view.content.arts.iter().filter(|&(id, _)| {
        view.world.run.is_none() && schooling::can_teach(view, henchman, id).is_ok()
    });
    open.map(|(id, art)| Choice {
        label: format!("{}, {} points", capitalise(&art.name), art.cost),
        detail: art.about.to_string(),
        command: Command::Teach(id, who),
    })
    .collect()
}

/// What the henchman wears and holds, and then the arts that they know.
pub fn belongings(view: View<'_>, henchman: &Actor) -> String {
    let kit = henchman.pack.equipped().map(|stack| items::name(view.content, stack));
    let arts = view.arts(henchman).map(|art| view.content.arts[art].name.to_string());
    capitalise(&Vec::from_iter(kit.chain(arts)).join(", "))
}
