use super::{effect, gear};
use crate::content::{SkillId, SpellId, Technique, capitalise};
use crate::engine::action::stamina_cost;
use crate::engine::rules::ability::magic;
use crate::engine::rules::{View, combat};
use crate::engine::world::Stack;

/// What one is good for, in a few words.
pub fn item_summary(view: View<'_>, stack: &Stack) -> String {
    let me = view.world.player();
    let def = &view.content.items[stack.item];
    if def.weapon.is_some() {
        return combat::blow_with(view, me, Some(stack)).to_string();
    } else if stack.item == view.content.rules.currency {
        return "use to fill the wallet".to_owned();
    }
    let mut words = gear::purpose(view, stack);
    words.extend(def.wand.map(|wand| priced_spell(view, wand.spell)));
    words.extend(effect::summaries(view, def.effects_at(stack.upgrades)));
    words.join(", ")
}

/// All that the rules say about an item, a line each.
pub fn item_facts(view: View<'_>, stack: &Stack) -> Vec<String> {
    let content = view.content;
    let def = &view.content.items[stack.item];
    let mut facts = vec![item_summary(view, stack)];
    facts.extend(gear::qualities(view, stack));
    if let Some(skill) = def.weapon.as_ref().and_then(|weapon| weapon.skill) {
        let name = &content.skills[skill].name;
        let cost = stamina_cost(view, view.world.player(), skill);
        facts.push(format!("{name}, {cost} stamina: {}", technique(view, skill, Some(stack))));
    }
    if let Some(wand) =
        crate::engine::rules::item::gear::wand(content, stack).filter(|_| def.weapon.is_some())
    {
        facts.push(format!("casts {}", priced_spell(view, wand.spell)));
    }
    let notes = [
        (def.on_touch, "it works as you step on it"),
        (def.lasting && !def.effects.is_empty(), "it is not used up"),
        (def.essential, "it cannot be sold, and the last one cannot be put down"),
    ];
    facts.extend(notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.to_owned()));
    let stacking = def.stack.filter(|most| most.get() > 1).map(|most| format!("{most} to a cell"));
    let weight = (def.weight > 0).then(|| format!("weight {}", def.weight));
    facts.push(weight.into_iter().chain(stacking).collect::<Vec<_>>().join(", "));
    facts.iter().filter(|fact| !fact.is_empty()).map(|fact| capitalise(fact) + ".").collect()
}

/// What a spell does, how far and to whom.
pub fn spell_summary(view: View<'_>, spell: SpellId) -> String {
    let def = &view.content.spells[spell];
    let mut words = effect::summaries(view, &def.effects);
    words.extend(def.range.map(|range| format!("range {range}")));
    let others = if def.range.is_some() { "spreads" } else { "for the whole party" };
    words.extend(def.spreads.then(|| others.to_owned()));
    words.join(", ")
}

fn priced_spell(view: View<'_>, spell: SpellId) -> String {
    let name = &view.content.spells[spell].name;
    let cost = magic::cost(view, view.world.player(), spell);
    format!("{name}, {cost} MP: {}", spell_summary(view, spell))
}

/// What a skill would do with this weapon.
pub fn technique(view: View<'_>, skill: SkillId, weapon: Option<&Stack>) -> String {
    let me = view.world.player();
    let blow = combat::blow_with(view, me, weapon);
    let forced = |force| combat::blow_of(view, me, combat::arms(view.content, me, weapon), force);
    match view.content.skills[skill].technique {
        Technique::Focus { bonus, hit, turns } => {
            let focused = weapon.map(|it| it.focused(bonus, hit, view.world.turn));
            format!("{} for {turns} turns", combat::blow_with(view, me, focused.as_ref()))
        }
        Technique::Blows { count: 1, damage, .. } => forced(damage).to_string(),
        Technique::Blows { count, damage, .. } => format!("{count} blows of {}", forced(damage)),
        Technique::Sweep { damage } => format!("{}, on every foe in reach", forced(damage)),
        Technique::Leap { range, leaps: 1 } => format!("leap up to {range} tiles"),
        Technique::Leap { range, leaps } => format!("{leaps} leaps of up to {range} tiles"),
        Technique::Swing { range } => format!("swing between posts up to {range} tiles apart"),
        Technique::StrikeAndStep => format!("{blow}, then step away"),
        Technique::Slam { splash } => {
            format!("{blow}, and {} to all beside it, you too", splash.of(blow.damage))
        }
    }
}

/// The item as it is, and as one more upgrade would leave it.
pub fn upgrade_change(view: View<'_>, stack: &Stack) -> (String, String) {
    let plain = stack.released();
    let better = plain.upgraded();
    (item_summary(view, &plain), item_summary(view, &better))
}
