//! What a fall leaves behind.

use super::{Stage, battle, effect, growth, items, party, pickup};
use crate::content::{CreatureId, Exp, Library, Percent, Runes};
use crate::grid::Pos;
use crate::world::{ActorId, Cause, Happening, Provenance, Stack, Tone};

/// Fells an actor. The player's fall is only noted: whatever else the same action does comes first.
pub fn fall(stage: &mut Stage<'_>, id: ActorId, cause: Cause) {
    if id.is_player() || stage.world.party.members.contains(&id) {
        return fall_in_party(stage, id, cause);
    }
    let Some(actor) = stage.world.map.actors.get(id) else { return };
    let (kind, pos, content) = (actor.kind, actor.pos, stage.content);
    let def = &content.creatures[kind];
    let (might, was_beaten, is_lost) =
        (def.might(actor.level), actor.is_calmed, matches!(cause, Cause::Ground(_)));
    let is_battle = stage.scene().is_overworld() && actor.is_hostile() && !is_lost;
    if is_battle && !def.fleeting {
        battle::calm(stage, id);
    } else {
        stage.world.map.remove_actor_for_good(id);
        let what = Happening::Death { kind, x: pos.x, y: pos.y, cause, is_player: false };
        let (tone, fate) = match cause {
            Cause::Ground(ground) => {
                (Tone::Minor, format!("is lost to the {}", content.grounds[ground].name))
            }
            _ => (Tone::Good, "falls".to_owned()),
        };
        stage.witness(pos, what, tone, |_| format!("{} {fate}.", def.the()));
    }
    if was_beaten {
        return;
    }
    let count = stage.world.bestiary.entry(kind).or_default();
    *count = count.saturating_add(1);
    effect::apply(stage, &def.on_defeat, ActorId::PLAYER, pos);
    if !is_lost {
        drop_loot(stage, kind, pos, might, is_battle);
        let exp = Exp(might.of(def.exp.0));
        if exp.0 > 0 {
            // On the grid it would be one more line after every rat.
            let text = if is_battle { format!("You gain {exp}.") } else { String::new() };
            stage.report(Happening::Exp { amount: exp.0 }, Tone::Good, text);
        }
        growth::award(stage, exp);
    }
}

/// In a battle, the player's fall is a death only once nobody of the party stands.
fn fall_in_party(stage: &mut Stage<'_>, id: ActorId, cause: Cause) {
    let is_battle = stage.world.battle.is_some();
    let fallen = stage.actor(id);
    fallen.hp.lose(u32::MAX);
    fallen.statuses.clear();
    (fallen.is_guarding, fallen.is_fatigued) = (false, false);
    let (kind, pos) = (fallen.kind, fallen.pos);
    if !id.is_player() {
        let what = Happening::Death { kind, x: pos.x, y: pos.y, cause, is_player: false };
        stage.report(
            what,
            Tone::Harm,
            format!(
                "{} falls, {}.",
                stage.content.creatures[kind].the(),
                describe(stage.content, cause)
            ),
        );
        party::lift(stage.world, id);
    }
    let stands = battle::standing(stage.world).any(|fighter| !fighter.is_hostile());
    if id.is_player() && stands && cause != Cause::Decree {
        stage.tell(Tone::Harm, "You are down. The others fight on.");
    } else if id.is_player() || is_battle && !stands {
        stage.world.fallen.get_or_insert(cause);
    }
}

/// After a battle, what can be carried goes straight to the pack.
fn drop_loot(stage: &mut Stage<'_>, from: CreatureId, pos: Pos, might: Percent, is_battle: bool) {
    let content = stage.content;
    let (def, currency) = (&content.creatures[from], content.rules.currency);
    let runes = Some(Stack::new(currency, might.of(def.runes.0))).filter(|runes| runes.count > 0);
    let won =
        def.drops.iter().filter(|drop| stage.dice.roll_for_later(drop.chance, drop.item, "drops"));
    let loot: Vec<Stack> =
        runes.into_iter().chain(won.map(|drop| Stack::new(drop.item, 1))).collect();
    let pos = items::resting_place(stage.world, pos);
    for mut stack in loot {
        let what = Happening::Loot { from, item: stack.item, amount: stack.count };
        stage.witness(pos, what, Tone::Plain, |_| {
            format!("{} leaves {}.", def.the(), items::some(content, &stack))
        });
        if is_battle && !content.items[stack.item].on_touch {
            if stack.item == currency {
                stack.count = party::share(stage, Runes(stack.count)).0;
            }
            pickup::receive(stage, stack);
        } else {
            stage.world.map.put(pos, stack, Provenance::Found);
        }
    }
}

/// Completes "You were …".
pub fn describe(content: &Library, cause: Cause) -> String {
    match cause {
        Cause::Creature(kind) => format!("slain by {}", content.creatures[kind].a()),
        Cause::Ground(ground) => format!("swallowed by the {}", content.grounds[ground].name),
        Cause::OwnBlow => "crushed by your own blow".to_owned(),
        Cause::Decree => "struck down from outside the dream".to_owned(),
    }
}
