//! What fighters, fights and items are worth, by the figures that the screens show.

use super::discipline::promise;
use super::view::BotView;
use crate::content::{Chance, Definitions, Effect, Occasion, Percent, Slot, StatusId};
use crate::engine::rules::ability::{judge, modifier};
use crate::engine::rules::combat::{Blow, pace, reach, status};
use crate::engine::rules::ground::light;
use crate::engine::rules::item::gear;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, Source, Stack};
use crate::grid::Pos;

/// The damage of the imaginary blow that toughness is measured against.
const REFERENCE_DAMAGE: u32 = 1000;

/// The mean damage of a turn, in hundredths.
pub fn damage_rate(view: View<'_>, attacker: &Actor, blow: Blow) -> u64 {
    let time = pace::scaled_time(view, attacker, pace::blow(view.content, attacker));
    blow.expected() * 100 / u64::from(time.0.max(1))
}

/// Damage dealt in a turn, times the damage that it can survive. This decides a long fight.
pub fn power(view: View<'_>, actor: &Actor) -> u64 {
    let content = view.content;
    let mut actor = actor.clone();
    // Some gear works only in some places. Judged where the bot stands, it would be wanted on one
    // tile and not on the next.
    actor.pos = view.world.map.plan().start;
    actor.statuses.clear();
    actor.is_fatigued = false;
    if actor.pack.wielded().is_some_and(|weapon| weapon.focus.is_some()) {
        actor.pack.alter_all(|stack| stack.focus = None);
    }
    gear::settle(content, &mut actor);
    let reference = Blow { damage: REFERENCE_DAMAGE, hit: Chance::capped(85) };
    let taken = combat::against(view, &actor, reference, false, &actor).expected().max(1);
    let survivable = u64::from(actor.hp.max()) * u64::from(REFERENCE_DAMAGE) * 10_000 / taken;
    // Some modifiers ask how far off the foe is, so the blow is judged at the weapon's range.
    let arms = combat::arms(content, &actor, actor.pack.wielded());
    let foe =
        Actor { pos: Pos::new(actor.pos.x + arms.range as i32, actor.pos.y), ..actor.clone() };
    let blow = combat::blow_of(view, &actor, Some(&foe), arms, Percent::WHOLE);
    let rate = damage_rate(view, &actor, blow);
    (rate * (100 + extras(view, &actor)) / 100).saturating_mul(survivable)
}

/// What range, a wide blow and triggers add to the worth of a fighter's damage, in percent.
fn extras(view: View<'_>, actor: &Actor) -> u64 {
    // Each tile of range is a blow that a foe takes while it closes, in a fight of about twenty.
    let range = reach::weapon_range(view, actor).clamp(1, 4) - 1;
    let family = actor.pack.wielded().and_then(|it| gear::family(view.content, it));
    let is_wide = family.is_some_and(|it| it.blow.is_some());
    let mut triggers = 0;
    modifier::for_each_holder(view.content, view.world, actor, |holder| {
        if matches!(holder.source, Source::Item(_)) {
            triggers += holder.triggers.iter().filter(|it| it.on == Occasion::Hit).count() as u64;
        }
    });
    5 * (u64::from(range) + u64::from(is_wide) + triggers)
}

/// A copy of the player with `stack` equipped. If that leaves a hand empty, the hand takes the best
/// spare weapon or shield.
pub fn wearing(bot: BotView<'_>, stack: Stack) -> Actor {
    let mut me = bot.me.clone();
    if !me.pack.stacks().contains(&stack) {
        me.pack.add(stack);
    }
    let is_it = |it: &Stack| *it == Stack { count: it.count, ..stack };
    let Some(index) = me.pack.stacks().iter().position(is_it) else { return me };
    gear::put_on(bot.content, &mut me.pack, index);
    let held = me.pack.equipped().count();
    let hands = [Slot::Weapon, Slot::OffHand];
    if !bot.item(&stack).slot().is_some_and(|it| hands.contains(&it)) {
        return me;
    }
    for hand in hands {
        let spares =
            me.pack.stacks().iter().enumerate().filter(|(_, it)| {
                me.pack.in_slot(hand).is_none() && bot.item(it).slot() == Some(hand)
            });
        let armed = spares.map(|(index, _)| {
            let mut armed = me.clone();
            gear::put_on(bot.content, &mut armed.pack, index);
            armed
        });
        let armed = armed.filter(|armed| armed.pack.equipped().count() > held);
        me = armed.max_by_key(|armed| fitness(bot, armed)).unwrap_or(me);
    }
    me
}

/// Promise, but much less on a dark map without a lantern.
pub fn fitness(bot: BotView<'_>, actor: &Actor) -> u64 {
    let is_dark = bot.world.map.plan().setting.dark;
    let is_blind = is_dark && light::lantern(bot.content, actor).is_none();
    promise(bot.view, actor) / if is_blind { 1000 } else { 1 }
}

/// How much better `new` is than `old`, in thousandths.
pub fn gain(old: u64, new: u64) -> u64 {
    new.saturating_sub(old).saturating_mul(1000) / old.max(1)
}

/// By how many thousandths wearing this would raise the player's promise.
pub fn gear_gain(bot: BotView<'_>, stack: Stack) -> u64 {
    if bot.item(&stack).slot().is_none() {
        return 0;
    }
    gain(promise(bot.view, bot.me), promise(bot.view, &wearing(bot, stack)))
}

/// The HP that the party would lose while killing these foes, one after another.
pub fn hp_cost<'a>(bot: BotView<'_>, foes: impl IntoIterator<Item = &'a Actor>) -> u32 {
    let view = bot.view;
    let content = bot.content;
    let mut time = 0;
    let mut lost = 0;
    for foe in foes {
        let standing = view.world.company().filter(|it| !it.hp.is_empty());
        let dealt: u64 =
            standing.map(|it| damage_rate(view, it, combat::blow_at(view, it, foe))).sum();
        time += u64::from(foe.hp.now()) * 10_000 / dealt.max(1);
        let arms = combat::arms(content, foe, foe.pack.wielded());
        let plain = combat::blow_of(view, foe, None, arms, Percent::WHOLE);
        let taken =
            damage_rate(view, foe, combat::against(view, foe, plain, arms.is_ranged, bot.me));
        lost += time.max(50).saturating_mul(taken) / 10_000;
    }
    u32::try_from(lost).unwrap_or(u32::MAX)
}

/// The share of the party's full HP that felling `foe` would cost.
pub fn risk(bot: BotView<'_>, foe: &Actor) -> Percent {
    Percent(hp_cost(bot, [foe]).saturating_mul(100) / bot.party_hp().1.max(1))
}

/// What using an item does, as its description says.
pub fn effects<'a>(
    content: &'a Definitions,
    stack: &Stack,
) -> impl Iterator<Item = &'a Effect> + use<'a> {
    let own = content.items[stack.item].effects_at(stack.upgrades);
    let cast = gear::wand(content, stack).map(|wand| &content.spells[wand.spell].effects[..]);
    cast.unwrap_or(own).iter().flat_map(|effect| {
        if let Effect::Cast(spell) = effect {
            &content.spells[*spell].effects[..]
        } else {
            std::slice::from_ref(effect)
        }
    })
}

/// Why the bot might use an item that has an effect. Healing is judged apart, by `healing`.
pub enum Purpose {
    Cure(StatusId),
    CureAll,
    Energy(u32),
    Growth,
    Story,
    Harm(u32),
    Status(StatusId),
}

#[deny(clippy::wildcard_enum_match_arm)]
pub fn purpose(effect: &Effect) -> Option<Purpose> {
    Some(match *effect {
        Effect::Cure(status) => Purpose::Cure(status),
        Effect::CureAll => Purpose::CureAll,
        Effect::Energy(amount) => Purpose::Energy(amount),
        Effect::RaiseMaxHp(_) | Effect::RaiseMaxMp(_) | Effect::Exp(_) => Purpose::Growth,
        Effect::Show(_) | Effect::SetFlag(_) | Effect::Say(..) => Purpose::Story,
        Effect::Harm(damage) => Purpose::Harm(damage),
        Effect::Afflict(status) => Purpose::Status(status),
        Effect::Heal(_)
        | Effect::Hp(_)
        | Effect::Refresh(_)
        | Effect::Mp(_)
        | Effect::Give(_)
        | Effect::Take(_)
        | Effect::Pay(_)
        | Effect::Tell(_)
        | Effect::Become(_)
        | Effect::Change(..)
        | Effect::Wither(_)
        | Effect::Cast(_)
        | Effect::Spawn(_)
        | Effect::Morph(_)
        | Effect::Strike(_)
        | Effect::Wound(_)
        | Effect::Inflict(_)
        | Effect::Drain(_)
        | Effect::Tire(_)
        | Effect::Steal(_)
        | Effect::Guard
        | Effect::Focus { .. }
        | Effect::Forget
        | Effect::Sleep
        | Effect::Split
        | Effect::Push(_)
        | Effect::Pull(_)
        | Effect::Swap
        | Effect::Blink
        | Effect::Retreat(_)
        | Effect::Field(_)
        | Effect::Clear(_)
        | Effect::Gust(_)
        | Effect::Scar(_)
        | Effect::Noise(_)
        | Effect::Dash { .. }
        | Effect::Me(_)
        | Effect::Around { .. }
        | Effect::Vanish
        | Effect::Teleport(_)
        | Effect::Win
        | Effect::Add(..)
        | Effect::SetCounter(..)
        | Effect::SwitchOn(_)
        | Effect::SwitchOff(_)
        | Effect::Toggle(_)
        | Effect::StartTimer(_)
        | Effect::StopTimer(_)
        | Effect::Lose
        | Effect::If { .. } => return None,
    })
}

/// The HP that one use would give a patient with room for it.
pub fn healing(view: View<'_>, stack: &Stack, patient: &Actor) -> u32 {
    let content = view.content;
    let amounts =
        effects(content, stack).map(|effect| judge::healing(std::slice::from_ref(effect), patient));
    status::healing(view, patient, amounts.fold(0, u32::saturating_add))
}

/// Whether it is used up, and heals enough to be worth a turn of a fight.
pub fn is_strong_remedy(bot: BotView<'_>, stack: &Stack) -> bool {
    let def = bot.item(stack);
    let is_stored = gear::wand(bot.content, stack).is_none() && !def.on_touch;
    is_stored && healing(bot.view, stack, bot.me) >= bot.me.hp.share(Percent(35))
}

pub fn strong_remedies(bot: BotView<'_>) -> u32 {
    let strong = bot.stacks().filter(|stack| is_strong_remedy(bot, stack));
    strong.map(|stack| stack.count).sum()
}
