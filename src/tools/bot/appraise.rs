//! What fighters, fights and items are worth, by the figures that the screens show.

use super::knowledge::Knowledge;
use crate::content::{Chance, Definitions, Effect, Percent, Slot};
use crate::engine::rules::combat::{Blow, pace, status};
use crate::engine::rules::ground::light;
use crate::engine::rules::item::gear;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, Stack};

/// The blow by which toughness is measured.
const YARDSTICK: u32 = 1000;

/// The mean damage of a turn, in hundredths.
pub fn rate(content: &Definitions, attacker: &Actor, blow: Blow) -> u64 {
    let time = pace::scaled_time(content, attacker, pace::blow(content, attacker));
    blow.expected() * 100 / u64::from(time.0.max(1))
}

/// Damage dealt times damage borne, which is what decides a long fight.
pub fn power(view: View<'_>, actor: &Actor) -> u64 {
    let content = view.content;
    let mut actor = actor.clone();
    actor.statuses.clear();
    actor.is_fatigued = false;
    if actor.pack.wielded().is_some_and(|weapon| weapon.focus.is_some()) {
        actor.pack.alter_all(|stack| stack.focus = None);
    }
    gear::settle(content, &mut actor);
    let yardstick = Blow { damage: YARDSTICK, hit: Chance::capped(85) };
    let taken = combat::against(content, yardstick, false, &actor).expected().max(1);
    let borne = u64::from(actor.hp.max()) * u64::from(YARDSTICK) * 10_000 / taken;
    rate(content, &actor, combat::blow(view, &actor)).saturating_mul(borne)
}

/// The player with this on, and with their best shield too if a hand is left free. A weapon that
/// the change puts away gives place to the best that can still be held.
pub fn wearing(knowledge: Knowledge<'_>, stack: Stack) -> Actor {
    let mut me = knowledge.me.clone();
    if !me.pack.stacks().contains(&stack) {
        me.pack.add(stack);
    }
    let is_it = |it: &Stack| *it == Stack { count: it.count, ..stack };
    let Some(index) = me.pack.stacks().iter().position(is_it) else { return me };
    gear::put_on(knowledge.content, &mut me.pack, index);
    let held = me.pack.equipped().count();
    let hands = [Slot::Weapon, Slot::OffHand];
    let is_held = knowledge.content.items[stack.item].slot().is_some_and(|it| hands.contains(&it));
    for hand in hands.into_iter().filter(|_| is_held) {
        let spares = me.pack.stacks().iter().enumerate().filter(|(_, it)| {
            me.pack.in_slot(hand).is_none() && knowledge.content.items[it.item].slot() == Some(hand)
        });
        let armed = spares.map(|(index, _)| {
            let mut armed = me.clone();
            gear::put_on(knowledge.content, &mut armed.pack, index);
            armed
        });
        let armed = armed.filter(|armed| armed.pack.equipped().count() > held);
        me = armed.max_by_key(|armed| fitness(knowledge, armed)).unwrap_or(me);
    }
    me
}

/// Power, but in the dark a light comes before all else.
pub fn fitness(knowledge: Knowledge<'_>, actor: &Actor) -> u64 {
    let is_dark = knowledge.view.world.map.plan().setting.dark;
    let is_blind = is_dark && light::lantern(knowledge.content, actor).is_none();
    power(knowledge.view, actor) / if is_blind { 1000 } else { 1 }
}

/// How much better `new` is than `old`, in thousandths.
pub fn gain(old: u64, new: u64) -> u64 {
    new.saturating_sub(old).saturating_mul(1000) / old.max(1)
}

/// By how many thousandths wearing this would raise the player's power.
pub fn gear_gain(knowledge: Knowledge<'_>, stack: Stack) -> u64 {
    let is_gear = knowledge.content.items[stack.item].slot().is_some();
    let new = || power(knowledge.view, &wearing(knowledge, stack));
    if is_gear { gain(power(knowledge.view, knowledge.me), new()) } else { 0 }
}

/// The HP that the party would lose in felling these, one after another.
pub fn toll<'a>(knowledge: Knowledge<'_>, foes: impl Iterator<Item = &'a Actor>) -> u32 {
    let view = knowledge.view;
    let content = knowledge.content;
    let mut time = 0;
    let mut lost = 0;
    for foe in foes {
        let standing = view.world.company().filter(|it| !it.hp.is_empty());
        let dealt: u64 = standing.map(|it| rate(content, it, combat::blow_at(view, it, foe))).sum();
        time += u64::from(foe.hp.now()) * 10_000 / dealt.max(1);
        let arms = combat::arms(content, foe, foe.pack.wielded());
        let plain = combat::blow_of(view, foe, arms, Percent::WHOLE);
        let taken =
            rate(content, foe, combat::against(content, plain, arms.is_ranged, knowledge.me));
        lost += time.max(50).saturating_mul(taken) / 10_000;
    }
    u32::try_from(lost).unwrap_or(u32::MAX)
}

/// The share of the party's full HP that felling `foe` would cost.
pub fn peril(knowledge: Knowledge<'_>, foe: &Actor) -> Percent {
    Percent(toll(knowledge, [foe].into_iter()).saturating_mul(100) / knowledge.party_hp().1.max(1))
}

/// What using an item does, as its description says.
pub fn effects<'a>(
    content: &'a Definitions,
    stack: &Stack,
) -> impl Iterator<Item = &'a Effect> + use<'a> {
    let own = content.items[stack.item].effects_at(stack.upgrades);
    let cast = gear::wand(content, stack).map(|wand| &content.spells[wand.spell].effects[..]);
    cast.unwrap_or(own).iter().flat_map(|effect| match effect {
        Effect::Cast(spell) => &content.spells[*spell].effects[..],
        _ => std::slice::from_ref(effect),
    })
}

/// The HP that one use would give a patient with room for it.
pub fn healing(content: &Definitions, stack: &Stack, patient: &Actor) -> u32 {
    let amounts = effects(content, stack).map(|effect| match *effect {
        Effect::Heal(share) => patient.hp.share(share),
        Effect::Hp(amount) => amount,
        _ => 0,
    });
    status::healing(content, patient, amounts.fold(0, u32::saturating_add))
}

/// Whether it is used up, and heals enough to be worth a turn of a fight.
pub fn is_strong_remedy(knowledge: Knowledge<'_>, stack: &Stack) -> bool {
    let def = &knowledge.content.items[stack.item];
    let is_stored = gear::wand(knowledge.content, stack).is_none() && !def.on_touch;
    is_stored
        && healing(knowledge.content, stack, knowledge.me) >= knowledge.me.hp.share(Percent(35))
}

pub fn strong_remedies(knowledge: Knowledge<'_>) -> u32 {
    let strong =
        knowledge.me.pack.stacks().iter().filter(|stack| is_strong_remedy(knowledge, stack));
    strong.map(|stack| stack.count).sum()
}
