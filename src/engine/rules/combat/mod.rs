//! The figures of a blow, the same on the grid, in a battle and on the screen.

pub mod arena;
pub mod battle;
pub mod birth;
pub mod defeat;
pub mod harm;
pub mod pace;
pub mod reach;
pub mod status;

use super::View;
use super::ground::weather;
use super::item::gear;
use crate::content::{Affliction, Chance, Definitions, Percent, Slot, Talent, Ticks, Upgrade};
use crate::engine::world::{Actor, Stack};
use crate::grid::Pos;

/// Dodging never brings a chance to hit below this percentage.
const LEAST_HIT: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub damage: u32,
    pub hit: Chance,
}

impl Blow {
    /// How many that land would take away `hp`. `None` if they do no harm.
    pub fn needed_for(self, hp: u32) -> Option<u32> {
        (self.damage > 0).then(|| hp.div_ceil(self.damage))
    }

    /// The mean damage of one try, in hundredths.
    pub fn expected(self) -> u64 {
        u64::from(self.damage) * u64::from(self.hit.percent())
    }
}

/// What a weapon or a bare creature brings to a blow, before its owner's growth.
#[derive(Clone, Copy)]
pub struct Arms {
    pub base: u32,
    pub multiplier: Percent,
    /// Added after every multiplier.
    pub bonus: u32,
    pub hit: Chance,
    pub time: Ticks,
    pub range: u32,
    pub is_ranged: bool,
    pub inflicts: Option<Affliction>,
    pub drains: Percent,
}

#[inline]
pub fn arms(content: &Definitions, attacker: &Actor, weapon: Option<&Stack>) -> Arms {
    weapon.and_then(|stack| weapon_arms(content, stack)).unwrap_or_else(|| {
        let def = &content.creatures[attacker.kind];
        Arms {
            base: def.damage,
            multiplier: Percent::WHOLE,
            bonus: 0,
            hit: def.hit,
            time: def.time,
            range: def.range.map_or(1, u32::from),
            is_ranged: def.range.is_some(),
            inflicts: def.inflicts,
            drains: def.drains,
        }
    })
}

/// A weapon's own figures, with its focus, upgrades and fitting.
pub fn weapon_arms(content: &Definitions, stack: &Stack) -> Option<Arms> {
    let def = &content.items[stack.item];
    let weapon = def.weapon.as_ref()?;
    let fitting = gear::fitting(content, stack);
    let (damage, hit) = match def.upgrade {
        Some(Upgrade::Damage(each)) => (each, 0),
        Some(Upgrade::Hit(each)) => (0, each.percent()),
        _ => (0, 0),
    };
    let plain_hit = stack.focus.map_or(weapon.hit, |focus| focus.hit.max(weapon.hit)).percent();
    let plain_hit = plain_hit + fitting.map_or(0, |it| it.hit.percent());
    Some(Arms {
        base: weapon.damage,
        multiplier: stack.focus.map_or(Percent::WHOLE, |focus| Percent::WHOLE.plus(focus.bonus)),
        bonus: damage
            .saturating_mul(stack.upgrades)
            .saturating_add(fitting.map_or(0, |it| it.damage)),
        hit: Chance::capped(hit.saturating_mul(stack.upgrades).saturating_add(plain_hit)),
        time: weapon.time,
        range: u32::from(weapon.range.or(weapon.reach).unwrap_or(1))
            + fitting.map_or(0, |it| u32::from(it.range)),
        is_ranged: weapon.range.is_some(),
        inflicts: fitting.and_then(|it| it.inflicts).or(weapon.inflicts),
        drains: weapon.drains,
    })
}

/// `amount` times each `above / below`, rounded once, halves up.
fn times(amount: u32, factors: &[(u32, u32)]) -> u32 {
    let product = |part: fn(&(u32, u32)) -> u32| {
        factors.iter().map(|it| u128::from(part(it))).fold(1, u128::saturating_mul)
    };
    let above = product(|it| it.0).saturating_mul(amount.into());
    let below = product(|it| it.1);
    u32::try_from(above.saturating_add(below / 2) / below).unwrap_or(u32::MAX)
}

/// 1 + 0.04 × ATK, in two-hundredths.
fn attack_growth(attacker: &Actor) -> u32 {
    attacker.growth.as_ref().map_or(0, |growth| growth.atk).saturating_mul(8).saturating_add(200)
}

/// Scales damage by the weather and by the attacker's statuses.
fn with_modifiers(view: View<'_>, attacker: &Actor, damage: u32) -> u32 {
    let dealt = status::scale(view.content, attacker, |status| status.dealt);
    dealt.of(weather::damage_scale(view, attacker.kind).of(damage))
}

/// What `attacker` strikes with now, before any defence.
pub fn blow(view: View<'_>, attacker: &Actor) -> Blow {
    blow_with(view, attacker, attacker.pack.wielded())
}

/// What `attacker` would strike with, holding `weapon`.
pub fn blow_with(view: View<'_>, attacker: &Actor, weapon: Option<&Stack>) -> Blow {
    let force = attacker.wind_up.map_or(Percent::WHOLE, |wind_up| wind_up.damage);
    blow_of(view, attacker, arms(view.content, attacker, weapon), force)
}

/// round(base × multipliers × growth) + upgrades. `force` is a skill's or a wind-up's multiplier.
pub fn blow_of(view: View<'_>, attacker: &Actor, arms: Arms, force: Percent) -> Blow {
    let content = view.content;
    let strength =
        if arms.is_ranged { 0 } else { gear::stat_bonus(content, attacker, Talent::Strength) };
    let mastery = attacker
        .growth
        .as_ref()
        .map_or(0, |it| if arms.is_ranged { it.bow.level } else { it.melee.level });
    let factors = [
        (arms.multiplier.0, 100),
        (force.0, 100),
        (attack_growth(attacker).saturating_add_signed(strength), 200),
        (mastery.saturating_mul(5).saturating_add(100), 100),
        (view.def(attacker).might(attacker.level).0, 100),
    ];
    let damage =
        with_modifiers(view, attacker, times(arms.base, &factors).saturating_add(arms.bonus));
    let skill = gear::talent(content, attacker, arms.skill()) as i32;
    let hit = arms.hit.percent().saturating_add_signed(
        (skill + gear::stat_bonus(content, attacker, Talent::Dexterity)) / 4,
    );
    let aim = status::scale(content, attacker, |status| status.aim);
    Blow { damage, hit: Chance::capped(aim.of(hit.min(100))) }
}

impl Arms {
    /// The skill that aims it.
    pub fn skill(self) -> Talent {
        if self.is_ranged { Talent::Ranged } else { Talent::Melee }
    }
}

pub fn spell_damage(view: View<'_>, caster: &Actor, base: u32) -> u32 {
    let factors = [(attack_growth(caster), 200), (view.def(caster).might(caster.level).0, 100)];
    with_modifiers(view, caster, times(base, &factors))
}

/// × 200 / (200 + AC + 10 × DEF), and less under a guard or protection. At least 1.
pub fn after_armour(content: &Definitions, target: &Actor, damage: u32) -> u32 {
    let def = target.growth.as_ref().map_or(0, |growth| growth.def);
    let armour =
        gear::ac(content, target).saturating_add(def.saturating_mul(10)).saturating_add(200);
    let guarded = if target.is_guarding { content.figures.guarded_damage } else { Percent::WHOLE };
    let taken = status::scale(content, target, |status| status.taken);
    times(damage, &[(200, armour), (guarded.0, 100), (taken.0, 100)]).max(damage.min(1))
}

/// The skill with which `target` blocks, and its chance. A blade cannot parry a shot.
pub fn block(content: &Definitions, target: &Actor, is_shot: bool) -> Option<(Talent, Chance)> {
    let shield = target.pack.in_slot(Slot::OffHand).and_then(|it| gear::piece_block(content, it));
    let blade = target
        .pack
        .wielded()
        .and_then(|it| weapon_arms(content, it))
        .filter(|it| !it.is_ranged && !is_shot);
    let (skill, own) =
        shield.map(|own| (Talent::Shield, own)).or(blade.map(|_| (Talent::Parry, 0)))?;
    let trained = (2 * gear::talent(content, target, skill) as i32
        + gear::stat_bonus(content, target, Talent::Speed))
        / 8;
    let figures = &content.figures;
    let guard = if target.is_guarding { figures.guard_block.percent() } else { 0 };
    Some((
        skill,
        Chance::capped(own.saturating_add(guard).saturating_add_signed(trained))
            .min(figures.max_block),
    ))
}

/// The chance that is left of `hit` once `target` has dodged.
pub fn after_dodging(content: &Definitions, target: &Actor, hit: Chance) -> Chance {
    let dodged = hit
        .percent()
        .saturating_add_signed(-gear::stat_bonus(content, target, Talent::Dexterity) / 4);
    Chance::capped(dodged.max(hit.percent().min(LEAST_HIT)))
}

/// A blow's damage and chance after the dodging, block and armour of `target`.
pub fn against(content: &Definitions, blow: Blow, is_shot: bool, target: &Actor) -> Blow {
    let blocked = block(content, target, is_shot).map_or(0, |(_, chance)| chance.percent());
    let hit = Percent(100 - blocked).of(after_dodging(content, target, blow.hit).percent());
    Blow { damage: after_armour(content, target, blow.damage), hit: Chance::capped(hit) }
}

/// The odds of `attacker`'s next plain blow at `target`.
pub fn blow_at(view: View<'_>, attacker: &Actor, target: &Actor) -> Blow {
    let is_shot = arms(view.content, attacker, attacker.pack.wielded()).is_ranged;
    against(view.content, blow(view, attacker), is_shot, target)
}

/// The foes of `victim` that could strike at `pos`.
pub fn threats_at<'a>(view: View<'a>, victim: &Actor, pos: Pos) -> impl Iterator<Item = &'a Actor> {
    let beside = view.world.map.actors_beside(pos);
    beside.filter(move |other| other.side.opposes(victim.side) && view.def(other).attacks())
}

/// The blow of `attacker` on `victim`, if they are foes and it can hit at all.
pub fn menace(view: View<'_>, attacker: &Actor, victim: &Actor) -> Option<Blow> {
    let is_foe = attacker.side.opposes(victim.side) && view.def(attacker).attacks();
    is_foe.then(|| blow_at(view, attacker, victim)).filter(|blow| blow.hit.percent() > 0)
}

/// Whether one blow of `attacker` could fell `victim`.
pub fn is_deadly(view: View<'_>, attacker: &Actor, victim: &Actor) -> bool {
    menace(view, attacker, victim).is_some_and(|blow| blow.damage >= victim.hp.now())
}
