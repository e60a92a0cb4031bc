use super::gear;
use crate::content::{AbilityId, capitalise};
use crate::engine::rules::{View, combat};
use crate::engine::world::Stack;
use crate::text::ability::Describer;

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
    let describer = Describer::of_player(view);
    words.extend(def.wand.map(|wand| describer.priced(AbilityId::Spell(wand.spell))));
    words.extend(describer.effects(def.effects_at(stack.upgrades)));
    if words.is_empty() {
        words = describer.traits(&def.modifiers, &def.triggers);
    }
    words.join(", ")
}

/// All that the rules say about an item, a line each.
pub fn item_facts(view: View<'_>, stack: &Stack) -> Vec<String> {
    let content = view.content;
    let def = &view.content.items[stack.item];
    let mut facts = vec![item_summary(view, stack)];
    facts.extend(gear::qualities(view, stack));
    facts.dedup();
    let describer = Describer { weapon: Some(stack), ..Describer::of_player(view) };
    if let Some(skill) = def.weapon.as_ref().and_then(|weapon| weapon.skill) {
        facts.push(describer.priced(AbilityId::Skill(skill)));
    }
    if let Some(wand) =
        crate::engine::rules::item::gear::wand(content, stack).filter(|_| def.weapon.is_some())
    {
        facts.push(format!("casts {}", describer.priced(AbilityId::Spell(wand.spell))));
    }
    let notes = [
        (def.on_touch, "it works as you step on it"),
        (def.lasting && !def.effects.is_empty(), "it is not used up"),
        (def.essential, "it cannot be sold, and the last one cannot be put down"),
    ];
    facts.extend(notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.to_owned()));
    let stacking =
        def.stack.filter(|most| most.get() > 1).map(|most| format!("a pack cell holds {most}"));
    let weight = (def.weight > 0).then(|| format!("weight {}", def.weight));
    facts.push(weight.into_iter().chain(stacking).collect::<Vec<_>>().join(", "));
    facts.iter().filter(|fact| !fact.is_empty()).map(|fact| capitalise(fact) + ".").collect()
}

/// The item as it is, and as one more upgrade would leave it.
pub fn upgrade_change(view: View<'_>, stack: &Stack) -> (String, String) {
    let plain = stack.released();
    let better = plain.upgraded();
    (item_summary(view, &plain), item_summary(view, &better))
}
