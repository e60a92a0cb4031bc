//! What effects would do, in words.

use crate::content::{Effect, Percent, StatusDef};
use crate::engine::rules::combat::status;
use crate::engine::rules::{View, combat};
use crate::engine::world::Stack;
use crate::text::items;

/// What effects would do for the player, in a few words each.
pub fn summaries(view: View<'_>, effects: &[Effect]) -> Vec<String> {
    let expand = |effect| {
        if let &Effect::Cast(spell) = effect {
            &view.content.spells[spell].effects[..]
        } else {
            std::slice::from_ref(effect)
        }
    };
    effects.iter().flat_map(expand).filter_map(|effect| words(view, effect)).collect()
}

/// "+60 HP", or "+60 HP (30 while sick)".
fn healing(view: View<'_>, amount: u32) -> String {
    let content = view.content;
    let me = view.world.player();
    let under = me.statuses.iter().map(|it| &content.statuses[it.status]);
    let causes: Vec<&str> =
        under.filter(|it| it.healing != Percent::WHOLE).map(|it| &*it.name).collect();
    match status::healing(content, me, amount) {
        left if left == amount => format!("+{amount} HP"),
        left => format!("+{amount} HP ({left} while {})", causes.join(" and ")),
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
fn words(view: View<'_>, effect: &Effect) -> Option<String> {
    let content = view.content;
    let me = view.world.player();
    Some(match *effect {
        Effect::Heal(share) => healing(view, me.hp.share(share)),
        Effect::Hp(amount) => healing(view, amount),
        Effect::Refresh(share) => format!("+{} stamina", me.stamina.share(share)),
        Effect::Energy(amount) => format!("+{amount} energy"),
        Effect::Mp(amount) => format!("+{amount} MP"),
        Effect::RaiseMaxHp(amount) => format!("+{amount} maximum HP"),
        Effect::RaiseMaxMp(amount) => format!("+{amount} maximum MP"),
        Effect::Exp(exp) => format!("+{exp}"),
        Effect::Harm(base) => format!("{} damage", combat::spell_damage(view, me, base)),
        Effect::Afflict(id) => match &content.statuses[id] {
            StatusDef { name, turns: Some(turns), .. } => {
                format!("{name} for {turns} turns")
            }
            def => def.name.to_string(),
        },
        Effect::Cure(id) => format!("cures {}", id.spoken()),
        Effect::CureAll => "cures every ailment".to_owned(),
        Effect::Give(gift) => {
            format!("gives {}", items::some(content, &Stack::new(gift.item, gift.amount)))
        }
        Effect::Teleport(to) => format!("takes you to {}", content.map_name(to.map)),
        // These belong to the story, or are opened up by the caller.
        Effect::Take(_)
        | Effect::Pay(_)
        | Effect::SetFlag(_)
        | Effect::Tell(_)
        | Effect::Show(_)
        | Effect::Say(..)
        | Effect::Become(_)
        | Effect::Change(..)
        | Effect::Wither(_)
        | Effect::Cast(_)
        | Effect::Spawn(_)
        | Effect::Morph(_)
        | Effect::Vanish
        | Effect::Win
        | Effect::If { .. } => return None,
    })
}
