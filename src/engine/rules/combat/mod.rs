//! The figures of a blow, the same on the grid, in a battle and on the screen.

pub mod arena;
pub mod awareness;
pub mod battle;
pub mod birth;
pub mod defeat;
pub mod harm;
pub mod pace;
pub mod ranks;
pub mod reach;
pub mod spawns;
pub mod stamina;
pub mod status;
pub mod strength;

use super::View;
use super::ability::modifier;
use super::ground::weather;
use super::item::gear;
use crate::content::{
    Chance, Definitions, Modifier, Percent, Quality, Slot, Talent, Ticks, Upgrade, Wound,
};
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
    /// How many upgrades are part of `bonus`, and the damage of each.
    pub upgrades: u32,
    pub damage_an_upgrade: u32,
    pub hit: Chance,
    pub time: Ticks,
    pub range: u32,
    pub is_ranged: bool,
}

#[inline]
pub fn arms(content: &Definitions, attacker: &Actor, weapon: Option<&Stack>) -> Arms {
    let held = weapon.and_then(|stack| {
        let arms = weapon_arms(content, stack)?;
        let multiplier = arms.multiplier.plus(art_bonus(content, attacker, stack));
        Some(Arms { multiplier, ..arms })
    });
    held.unwrap_or_else(|| {
        let def = &content.creatures[attacker.kind];
        Arms {
            base: def.damage,
            multiplier: Percent::WHOLE,
            bonus: 0,
            upgrades: 0,
            damage_an_upgrade: 0,
            hit: def.hit,
            time: def.time,
            range: def.range.map_or(1, u32::from),
            is_ranged: def.range.is_some(),
        }
    })
}

/// What the arts that `wielder` has learned add to a weapon of their discipline.
pub fn art_bonus(content: &Definitions, wielder: &Actor, stack: &Stack) -> Percent {
    let discipline = content.items[stack.item].weapon.as_ref().and_then(|it| it.discipline);
    let Some(growth) = wielder.growth.as_ref().filter(|_| discipline.is_some()) else {
        return Percent(0);
    };
    let arts = growth.arts.iter().filter(|&&art| content.arts[art].discipline == discipline);
    Percent(content.figures.art_damage.0.saturating_mul(arts.count() as u32))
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
        upgrades: stack.upgrades,
        damage_an_upgrade: damage,
        hit: Chance::capped(hit.saturating_mul(stack.upgrades).saturating_add(plain_hit)),
        time: weapon.time,
        range: u32::from(weapon.range.or(weapon.reach).unwrap_or(1))
            + fitting.map_or(0, |it| u32::from(it.range)),
        is_ranged: weapon.range.is_some(),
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

/// Scales damage by the weather and by the attacker's modifiers.
fn with_modifiers(view: View<'_>, attacker: &Actor, target: Option<&Actor>, damage: u32) -> u32 {
    let dealt = modifier::scale(view, attacker, target, Modifier::Dealt);
    dealt.of(weather::damage_scale(view, attacker.kind).of(damage))
}

/// What `attacker` strikes with now, before any defence.
pub fn blow(view: View<'_>, attacker: &Actor) -> Blow {
    blow_with(view, attacker, attacker.pack.wielded())
}

/// What `attacker` would strike with, holding `weapon`.
pub fn blow_with(view: View<'_>, attacker: &Actor, weapon: Option<&Stack>) -> Blow {
    blow_of(view, attacker, None, arms(view.content, attacker, weapon), next_force(attacker))
}

fn next_force(attacker: &Actor) -> Percent {
    attacker.wind_up.map_or(Percent::WHOLE, |wind_up| wind_up.damage)
}

/// round(base × multipliers × growth) + upgrades. `force` is a skill's or a wind-up's multiplier.
pub fn blow_of(
    view: View<'_>,
    attacker: &Actor,
    target: Option<&Actor>,
    arms: Arms,
    force: Percent,
) -> Blow {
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
    let damage = with_modifiers(
        view,
        attacker,
        target,
        times(arms.base, &factors).saturating_add(mastered_bonus(view, attacker, arms)),
    );
    let skill = gear::talent(content, attacker, arms.skill()) as i32;
    let hit = arms.hit.percent().saturating_add_signed(
        (skill + gear::stat_bonus(content, attacker, Talent::Dexterity)) / 4,
    );
    let aim = modifier::scale(view, attacker, target, Modifier::Aim);
    Blow { damage, hit: Chance::capped(aim.of(hit.min(100))) }
}

/// The most upgrades of a weapon, or points of drilled DEF, that one of the party has the level for.
pub fn most_bought(content: &Definitions, actor: &Actor) -> u32 {
    let beyond = content.figures.bought_beyond_level;
    beyond.map_or(u32::MAX, |beyond| actor.level.get().saturating_add(beyond))
}

/// A weapon's bonus, less any upgrades that its wielder's level is too low for in the Realm.
fn mastered_bonus(view: View<'_>, wielder: &Actor, arms: Arms) -> u32 {
    if wielder.growth.is_none() || !view.is_in_realm() {
        return arms.bonus;
    }
    let unmastered = arms.upgrades.saturating_sub(most_bought(view.content, wielder));
    arms.bonus.saturating_sub(unmastered.saturating_mul(arms.damage_an_upgrade))
}

impl Arms {
    /// The skill that aims it.
    pub fn skill(self) -> Talent {
        if self.is_ranged { Talent::Ranged } else { Talent::Melee }
    }
}

pub fn spell_damage(view: View<'_>, caster: &Actor, target: Option<&Actor>, base: u32) -> u32 {
    let factors = [(attack_growth(caster), 200), (view.def(caster).might(caster.level).0, 100)];
    with_modifiers(view, caster, target, times(base, &factors))
}

/// Before armour. A boss takes only part of the share.
pub fn wound_damage(view: View<'_>, caster: Option<&Actor>, victim: &Actor, wound: Wound) -> u32 {
    let flat = caster.map_or(wound.damage, |it| spell_damage(view, it, Some(victim), wound.damage));
    let part = if view.def(victim).boss { view.content.tactics.boss_share } else { Percent::WHOLE };
    let damage = flat.saturating_add(part.of(victim.hp.share(wound.share)));
    modifier::element(view, victim, wound.element).of(damage)
}

/// × 200 / (200 + AC + 10 × DEF), and less under a guard or protection. At least 1.
pub fn after_armour(view: View<'_>, attacker: Option<&Actor>, target: &Actor, damage: u32) -> u32 {
    if modifier::is(view, target, Quality::Deathless) {
        return 0;
    }
    let content = view.content;
    let def = target.growth.as_ref().map_or(0, |growth| growth.def);
    let armour =
        gear::ac(content, target).saturating_add(def.saturating_mul(10)).saturating_add(200);
    let guarded = if target.is_guarding { content.figures.guarded_damage } else { Percent::WHOLE };
    let taken = modifier::scale(view, target, attacker, Modifier::Taken);
    times(damage, &[(200, armour), (guarded.0, 100), (taken.0, 100)]).max(damage.min(1))
}

/// The skill with which `target` blocks, and its chance. A blade cannot parry a shot.
pub fn block(
    view: View<'_>,
    attacker: &Actor,
    target: &Actor,
    is_shot: bool,
) -> Option<(Option<Talent>, Chance)> {
    let content = view.content;
    let extra = modifier::block(view, target, Some(attacker));
    let shield = target.pack.in_slot(Slot::OffHand).and_then(|it| gear::piece_block(content, it));
    let blade = target
        .pack
        .wielded()
        .and_then(|it| weapon_arms(content, it))
        .filter(|it| !it.is_ranged && !is_shot);
    let Some((skill, own)) =
        shield.map(|own| (Talent::Shield, own)).or(blade.map(|_| (Talent::Parry, 0)))
    else {
        return (extra > 0).then(|| (None, Chance::capped(extra)));
    };
    let trained = (2 * gear::talent(content, target, skill) as i32
        + gear::stat_bonus(content, target, Talent::Speed))
        / 8;
    let figures = &content.figures;
    let guard = if target.is_guarding { figures.guard_block.percent() } else { 0 };
    let chance = Chance::capped(own.saturating_add(guard).saturating_add_signed(trained));
    Some((
        Some(skill),
        Chance::capped(chance.min(figures.max_block).percent().saturating_add(extra)),
    ))
}

/// The chance that is left of `hit` once `target` has dodged. A sleeper cannot be missed.
pub fn after_dodging(view: View<'_>, attacker: &Actor, target: &Actor, hit: Chance) -> Chance {
    if target.is_asleep {
        return Chance::CERTAIN;
    }
    let dexterity = gear::stat_bonus(view.content, target, Talent::Dexterity);
    let dodged = hit.percent().saturating_add_signed(-dexterity / 4);
    let dodged = modifier::scale(view, target, Some(attacker), Modifier::Exposure).of(dodged);
    Chance::capped(dodged.max(hit.percent().min(LEAST_HIT)))
}

/// A blow's damage and chance after the dodging, block and armour of `target`.
pub fn against(
    view: View<'_>,
    attacker: &Actor,
    blow: Blow,
    is_shot: bool,
    target: &Actor,
) -> Blow {
    if target.is_asleep {
        let damage = view.content.tactics.sleeper_damage.of(blow.damage);
        return Blow {
            damage: after_armour(view, Some(attacker), target, damage),
            hit: Chance::CERTAIN,
        };
    }
    let blocked = block(view, attacker, target, is_shot).map_or(0, |(_, chance)| chance.percent());
    let hit = Percent(100 - blocked).of(after_dodging(view, attacker, target, blow.hit).percent());
    Blow {
        damage: after_armour(view, Some(attacker), target, blow.damage),
        hit: Chance::capped(hit),
    }
}

/// The odds of a blow at `target` with this weapon, at `force` times its damage.
pub fn forced_blow_at(
    view: View<'_>,
    attacker: &Actor,
    weapon: Option<&Stack>,
    force: Percent,
    target: &Actor,
) -> Blow {
    let arms = arms(view.content, attacker, weapon);
    against(
        view,
        attacker,
        blow_of(view, attacker, Some(target), arms, force),
        arms.is_ranged,
        target,
    )
}

/// The odds of `attacker`'s next plain blow at `target`.
pub fn blow_at(view: View<'_>, attacker: &Actor, target: &Actor) -> Blow {
    forced_blow_at(view, attacker, attacker.pack.wielded(), next_force(attacker), target)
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
