use super::{Behaviour, Wits};
use crate::action::{self, AnyAction, Strike, Unleash};
use crate::content::WindUp;
use crate::rules::{Scene, party, reach};
use crate::world::{Actor, Dice, Stance};

/// A foe within `range`. A henchman picks the weakest, and anyone else leaves it to chance.
#[inline]
pub(super) fn victim<'a>(
    me: &Actor,
    scene: Scene<'a>,
    range: impl FnOnce() -> u32,
    dice: &mut Dice,
) -> Option<&'a Actor> {
    let world = scene.world;
    // Most creatures are out of sight, where only a henchman beside them is in reach.
    let is_alone = || me.pos.neighbours().all(|pos| world.map.occupant(pos).is_none());
    if world.battle.is_none()
        && me.is_hostile()
        && !world.sees(me.pos)
        && (world.party.members.is_empty() || is_alone())
    {
        return None;
    }
    let is_peaceful = scene.is_overworld() || party::stance(me) == Stance::Passive;
    if !me.is_hostile() && is_peaceful {
        return None;
    }
    let by_touch = scene.def(me).champion && scene.is_overworld();
    match &reach::foes(scene, me, if by_touch { 1 } else { range() })[..] {
        [] => None,
        [only] => Some(only),
        foes if me.is_hostile() => dice.pick(foes).copied(),
        foes => foes.iter().copied().min_by_key(|foe| foe.hp.now()),
    }
}

pub struct Attack;

/// Strikes or shoots a foe in reach, whatever ground it stands on.
impl Behaviour for Attack {
    fn reason(&self, _: &Actor) -> String {
        "Attack: foe in reach".into()
    }

    fn choose(&self, me: &Actor, scene: Scene<'_>, wits: &mut Wits<'_>) -> Option<AnyAction> {
        victim(me, scene, || reach::weapon_range(scene, me), wits.dice)
            .map(|foe| Strike(foe.id).into())
    }
}

impl Behaviour for WindUp {
    fn reason(&self, _: &Actor) -> String {
        "WindUp: foe in reach".into()
    }

    fn choose(&self, me: &Actor, scene: Scene<'_>, wits: &mut Wits<'_>) -> Option<AnyAction> {
        victim(me, scene, || reach::weapon_range(scene, me), wits.dice)?;
        Some(action::WindUp(self.damage, self.text.clone()).into())
    }
}

/// What must follow a wind-up.
pub fn unleash(me: &Actor, scene: Scene<'_>, dice: &mut Dice) -> AnyAction {
    Unleash(victim(me, scene, || reach::weapon_range(scene, me), dice).map(|foe| foe.id)).into()
}
