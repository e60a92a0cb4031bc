//! What a skill or a thrown thing is worth beside a plain blow, judged from its data alone.

use crate::content::{Ability, Effect, Hits, Quality, Scope, TileFlags};
use crate::engine::rules::ability::{area, modifier, movement};
use crate::engine::rules::combat::status;
use crate::engine::rules::{View, combat};
use crate::engine::world::Actor;
use crate::grid::Pos;

/// A foe is expected to stay in a field, or under a control, for no more than so many turns.
const TURNS_COUNTED: u16 = 2;

/// The worth of an ability aimed at a tile, as hundredths of HP taken from foes. It is 0 if the
/// ability would catch one of the party.
pub fn worth(view: View<'_>, user: &Actor, ability: &Ability, aim: Pos) -> u64 {
    let covered = |hits| area::of(view, user, ability.aim, aim, hits).creatures;
    let spares_nobody = ability.hits != Hits::Foes || ability.effects.iter().any(is_indiscriminate);
    let catches_a_friend = covered(Hits::Everyone).iter().any(|&it| !view.actor(it).is_hostile());
    if !ability.aim.needs_target() || spares_nobody && catches_a_friend {
        return 0;
    }
    let on = |id| Judge { view, user, foe: view.actor(id) }.all(&ability.effects);
    covered(Hits::Foes).into_iter().map(on).sum()
}

fn is_indiscriminate(effect: &Effect) -> bool {
    effect.scope() == Scope::Tile
}

#[derive(Clone, Copy)]
struct Judge<'a> {
    view: View<'a>,
    user: &'a Actor,
    foe: &'a Actor,
}

impl Judge<'_> {
    fn all(self, effects: &[Effect]) -> u64 {
        let sum: u64 = effects.iter().map(|effect| self.one(effect)).sum();
        sum.min(self.kill())
    }

    fn kill(self) -> u64 {
        u64::from(self.foe.hp.now()) * 100
    }

    fn damage(self, damage: u32) -> u64 {
        u64::from(combat::after_armour(self.view, Some(self.user), self.foe, damage)) * 100
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    fn one(self, effect: &Effect) -> u64 {
        use Effect::*;
        let Self { view, user, foe } = self;
        match *effect {
            // The shock of a slam would fall on the party too.
            Strike(ref strike) if strike.splash.0 > 0 => 0,
            Strike(ref strike) => {
                let blow =
                    combat::forced_blow_at(view, user, user.pack.wielded(), strike.damage, foe);
                blow.expected() + u64::from(blow.hit.percent()) * self.all(&strike.on_hit) / 100
            }
            Harm(base) => self.damage(combat::spell_damage(view, user, Some(foe), base)),
            Wound(wound) => self.damage(combat::wound_damage(view, Some(user), foe, wound)),
            Afflict(_) => self.control(effect),
            Inflict(affliction) => {
                u64::from(status::chance_on(view, foe, affliction).percent()) * self.control(effect)
                    / 100
            }
            Push(tiles) => self.push(tiles),
            Dash { ref on_reach, headlong: false } => self.all(on_reach),
            Field(kind) if !view.world.map.has_field(foe.pos, kind) => {
                let triggers = view.content.fields[kind].triggers.iter();
                let effects = triggers.filter(|it| it.is_trap()).flat_map(|it| &it.effects);
                effects
                    .filter(|it| it.scope() == Scope::Creature)
                    .map(|it| self.wound_only(it))
                    .sum()
            }
            If { ref when, ref then, ref otherwise } => {
                self.all(if view.holds_for(when, foe, Some(user), None) { then } else { otherwise })
            }
            Heal(_)
            | Hp(_)
            | Refresh(_)
            | Energy(_)
            | Mp(_)
            | RaiseMaxHp(_)
            | RaiseMaxMp(_)
            | Cure(_)
            | CureAll
            | Exp(_)
            | Give(_)
            | Take(_)
            | Pay(_)
            | SetFlag(_)
            | Add(..)
            | SetCounter(..)
            | SwitchOn(_)
            | SwitchOff(_)
            | Toggle(_)
            | StartTimer(_)
            | StopTimer(_)
            | Lose
            | Tell(_)
            | Show(_)
            | Say(..)
            | Become(_)
            | Change(..)
            | Wither(_)
            | Cast(_)
            | Spawn(_)
            | Morph(_)
            | Vanish
            | Teleport(_)
            | Win
            | Drain(_)
            | Tire(_)
            | Steal(_)
            | Guard
            | Focus { .. }
            | Forget
            | Sleep
            | Split
            | Pull(_)
            | Swap
            | Dash { .. }
            | Blink
            | Retreat(_)
            | Field(_)
            | Clear(_)
            | Gust(_)
            | Scar(_)
            | Noise(_)
            | Me(_)
            | Around { .. } => 0,
        }
    }

    /// Fields and crashes can lead to more of themselves, so only their direct harm is counted.
    fn wound_only(self, effect: &Effect) -> u64 {
        if let Effect::Wound(wound) = *effect {
            self.damage(combat::wound_damage(self.view, None, self.foe, wound))
        } else {
            self.control(effect)
        }
    }

    /// Each turn that a foe loses is a plain blow that costs nothing.
    fn control(self, effect: &Effect) -> u64 {
        let Self { view, user, foe } = self;
        let Some(id) = effect.status() else { return 0 };
        let def = &view.content.statuses[id];
        let is_proof = status::resists(view.content, foe, id) || modifier::is_immune(view, foe, id);
        let stops_it = match def.control() {
            Some(Quality::Rooted) => {
                user.pos.distance(foe.pos) > combat::reach::weapon_range(view, foe)
            }
            Some(Quality::Afraid) | None => false,
            Some(_) => true,
        };
        if is_proof || foe.has(id) || !stops_it {
            return 0;
        }
        let turns = def.turns.unwrap_or(TURNS_COUNTED).min(TURNS_COUNTED);
        u64::from(turns) * combat::blow_at(view, user, foe).expected() * 3 / 4
    }

    fn push(self, tiles: u8) -> u64 {
        let Self { view, user, foe } = self;
        let way = user.pos.direction_to(foe.pos).filter(|_| view.arena().has_tiles());
        let Some(way) = way.filter(|_| movement::budges(view, foe)) else { return 0 };
        let (end, obstacle) = movement::slide(view, foe, way, tiles);
        if view.world.map.tile_flags(end).intersects(TileFlags::DEADLY) {
            // What falls into the void leaves nothing, so that is for a foe who would cost dearly.
            let is_dire = combat::is_deadly(view, foe, user) && !view.def(foe).void_immune;
            if is_dire { self.kill() } else { 0 }
        } else if obstacle
            .is_some_and(|pos| view.world.map.actor_at(pos).is_none_or(|it| it.is_hostile()))
        {
            view.content.tactics.collision.iter().map(|it| self.wound_only(it)).sum()
        } else {
            0
        }
    }
}
