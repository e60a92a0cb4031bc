//! Gear that is found may have an affix.

use crate::content::AffixId;
use crate::engine::rules::Context;
use crate::engine::world::Stack;

/// The stack as it is found. One that has been given an affix keeps it.
pub fn roll(context: &mut Context<'_>, stack: Stack) -> Stack {
    let content = context.content;
    let item = &content.items[stack.item];
    let fitting = content.affixes.iter().filter(|(_, affix)| affix.is_for(item));
    let fitting: Vec<AffixId> = fitting.map(|(id, _)| id).collect();
    // The seed alone decides the loot of a run.
    if stack.affix.is_some()
        || context.world.run.is_some()
        || fitting.is_empty()
        || !context.dice.roll_for_later(content.tactics.affix_chance, stack.item, "has an affix")
    {
        return stack;
    }
    Stack { affix: context.dice.pick(&fitting).copied(), ..stack }
}
