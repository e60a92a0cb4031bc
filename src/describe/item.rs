use crate::action::stamina_cost;
use crate::content::{SkillId, Technique};
use crate::rules::{Scene, combat, effect};
use crate::world::Stack;

/// What one is good for, in a few words.
pub fn item_summary(scene: Scene<'_>, stack: &Stack) -> String {
    let (me, def) = (scene.world.player(), &scene.content.items[stack.item]);
    if def.weapon.is_some() {
        return combat::blow_with(scene, me, Some(stack)).to_string();
    } else if stack.item == scene.content.rules.currency {
        return "use to fill the wallet".to_owned();
    }
    effect::describe(scene, def.effects_at(stack.upgrades)).join(", ")
}

/// All that the rules say about an item, a line each.
pub fn item_facts(scene: Scene<'_>, stack: &Stack) -> Vec<String> {
    let def = &scene.content.items[stack.item];
    let summary = Some(item_summary(scene, stack)).filter(|summary| !summary.is_empty());
    let mut facts =
        Vec::from_iter(summary.map(|summary| crate::content::capitalise(&summary) + "."));
    if let Some(skill) = def.weapon.as_ref().and_then(|weapon| weapon.skill) {
        let (name, cost) =
            (&scene.content.skills[skill].name, stamina_cost(scene, scene.world.player(), skill));
        facts.push(format!("{name}, {cost} stamina: {}.", technique(scene, skill, stack)));
    }
    if def.essential {
        facts.push("It cannot be sold, and the last one cannot be put down.".to_owned());
    }
    facts
}

/// What a skill would do with this weapon.
pub fn technique(scene: Scene<'_>, skill: SkillId, weapon: &Stack) -> String {
    let me = scene.world.player();
    let blow = combat::blow_with(scene, me, Some(weapon));
    let forced =
        |force| combat::blow_of(scene, me, combat::arms(scene.content, me, Some(weapon)), force);
    match scene.content.skills[skill].technique {
        Technique::Focus { bonus, hit, turns } => {
            let focused = weapon.focused(bonus, hit, scene.world.turn);
            format!("{} for {turns} turns", combat::blow_with(scene, me, Some(&focused)))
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
pub fn upgrade_change(scene: Scene<'_>, stack: &Stack) -> (String, String) {
    let plain = stack.released();
    let better = Stack { upgrades: plain.upgrades.saturating_add(1), ..plain };
    (item_summary(scene, &plain), item_summary(scene, &better))
}
