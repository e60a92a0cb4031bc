//! What to do with an enemy in reach, on the grid or in a battle.

use std::cmp::Reverse;

use super::appraise::{effects, healing, is_strong_remedy, rate, toll};
use super::view::View;
use crate::action::{Aim, Order, stamina_cost};
use crate::content::{Effect, Percent, Technique, Traits};
use crate::game::Forecast;
use crate::rules::{battle, combat, gear, leap, magic, pace, reach, status};
use crate::world::{Actor, Stack};

/// One fighter's turn.
pub struct Melee<'a> {
    view: View<'a>,
    fighter: &'a Actor,
    /// Those who could strike before its next turn.
    threats: Vec<&'a Actor>,
    /// Those whom it could strike.
    targets: Vec<&'a Actor>,
    is_battle: bool,
}

impl<'a> Melee<'a> {
    /// `None` while nobody is in reach of anybody.
    pub fn of(view: View<'a>) -> Option<Self> {
        let (scene, fighter) = (view.scene, battle::acting(view.scene.world));
        let is_battle = scene.world.battle.is_some();
        if !is_battle && view.notes.foes.is_empty() {
            return None;
        }
        let mut targets = reach::foes(scene, fighter, reach::weapon_range(scene, fighter));
        // A boss of an overworld waits to be challenged.
        let is_aloof = |foe: &Actor| scene.def(foe).boss && battle::is_challenge(scene, foe, foe);
        targets.retain(|foe| {
            !is_aloof(foe)
                && (is_battle || foe.pos.distance(fighter.pos) <= 2 || !view.page.breeds(foe.kind))
        });
        let is_threat = |foe: &&Actor| {
            scene.def(foe).attacks() && !is_aloof(foe) && reach::covers(scene, foe, fighter.pos)
        };
        let threats =
            if is_battle { targets.clone() } else { view.foes().filter(is_threat).collect() };
        targets.retain(|foe| is_battle || scene.def(foe).attacks() || scene.def(foe).boss);
        let is_on = !threats.is_empty() || !targets.is_empty();
        is_on.then_some(Self { view, fighter, threats, targets, is_battle })
    }

    /// What must be done to live through the turn.
    pub fn defend(&self) -> Option<Order> {
        self.dodge().or_else(|| self.heal()).or_else(|| self.guard())
    }

    /// Whether fighting on would be the end of the party.
    pub fn is_lost(&self) -> bool {
        let view = self.view;
        let stores = view.me.pack.stacks().iter().filter(|it| is_strong_remedy(view, it));
        let stores: u32 =
            stores.map(|it| healing(view.content, it, view.me).saturating_mul(it.count)).sum();
        let left = if self.is_battle {
            view.party_hp().0
        } else {
            view.me.hp.now() * view.scene.world.company().count() as u32
        };
        let mut threats = self.threats.clone();
        threats.sort_by_key(|foe| foe.hp.now());
        view.temper.is_wary
            && (view.is_hurt(Percent(35)) || self.is_battle && !self.has_boss())
            && toll(view, threats.into_iter()) > left.saturating_add(stores)
    }

    pub fn attack(&self) -> Option<Order> {
        let (scene, content) = (self.view.scene, self.view.content);
        // Whoever does the most harm for the blows that it takes to fell them.
        let urgency = |foe: &&&Actor| {
            let blows = combat::blow_at(scene, self.fighter, foe).needed_for(foe.hp.now());
            let harm = rate(content, foe, combat::blow_at(scene, foe, self.fighter));
            ((harm + 1) / u64::from(blows.unwrap_or(u32::MAX).max(1)), Reverse(foe.hp.now()))
        };
        let foe = *self.targets.iter().max_by_key(urgency)?;
        let plain = Order::Attack(Aim::At(foe.pos));
        let is_one_blow = combat::blow_at(scene, self.fighter, foe).damage >= foe.hp.now();
        let special = || self.cast(foe).or_else(|| self.skill(foe));
        (!is_one_blow).then(special).flatten().or(Some(plain))
    }

    fn has_boss(&self) -> bool {
        self.threats.iter().any(|foe| self.view.scene.def(foe).boss)
    }

    /// The most that `victim` could lose before the fighter's next turn, and the mean.
    fn incoming(&self, victim: &Actor) -> (u32, u32) {
        let (scene, content) = (self.view.scene, self.view.content);
        let mut blows: Vec<(u32, u64)> = self
            .threats
            .iter()
            .map(|foe| {
                let (blow, time) = (combat::blow_at(scene, foe, victim), pace::blow(content, foe));
                let count = if time.0 < 75 && foe.poise.is_none() { 2 } else { 1 };
                (blow.damage.saturating_mul(count), rate(content, foe, blow) / 100)
            })
            .collect();
        blows.sort_by_key(|&blow| Reverse(blow));
        // In a battle the blows are spread over the party.
        let sharers = if self.is_battle { scene.world.company().count() } else { 1 };
        let aimed = &blows[..blows.len().div_ceil(sharers)];
        let mean: u64 = blows.iter().map(|&(_, mean)| mean).sum::<u64>() / sharers as u64;
        (aimed.iter().fold(0, |sum, &(most, _)| sum.saturating_add(most)), mean as u32)
    }

    /// Steps out of reach of what cannot follow, or of an announced blow that would kill.
    fn dodge(&self) -> Option<Order> {
        let (view, scene, me) = (self.view, self.view.scene, self.fighter);
        let is_dodged = |foe: &&&Actor| {
            (foe.is_fixture || foe.poise.is_some()) && combat::is_deadly(scene, foe, me)
        };
        self.threats.iter().find(is_dodged).filter(|_| view.temper.is_wary && !self.is_battle)?;
        let is_clear = |&pos: &_| {
            scene.world.map.is_free(pos, Traits::UNSAFE)
                && !Forecast::of_stepping(scene, pos).is_deadly()
        };
        me.pos.neighbours().find(is_clear).and_then(|pos| me.pos.direction_to(pos)).map(Order::Move)
    }

    fn guard(&self) -> Option<Order> {
        let scene = self.view.scene;
        let foe = self.threats.iter().find(|foe| foe.poise.is_some())?;
        let is_felled_first = self.targets.iter().any(|it| it.id == foe.id)
            && combat::blow_at(scene, self.fighter, foe).damage >= foe.hp.now();
        (self.view.temper.is_wary && !is_felled_first).then_some(Order::Guard)
    }

    fn heal(&self) -> Option<Order> {
        let (view, scene) = (self.view, self.view.scene);
        let is_grave = self.has_boss();
        let could_fall = |patient: &Actor| {
            let forecast = view.game.forecast_order(self.attack().unwrap_or(Order::Wait));
            forecast.is_ok_and(|forecast| forecast.falls.contains_key(&patient.id))
        };
        let patients = scene
            .world
            .company()
            .filter(|it| !it.hp.is_empty() && (it.id.is_player() || self.is_battle && is_grave));
        patients.into_iter().find_map(|patient| {
            let (most, mean) = self.incoming(patient);
            // The rough figure looks a whole round ahead. The forecast knows of spells and charges.
            let is_exposed = patient.hp.now() <= most
                || patient.hp.now() <= most.saturating_mul(3) && could_fall(patient);
            let is_dying = view.temper.is_wary && is_exposed;
            if !is_dying && !patient.hp.is_under(view.temper.heals_under) {
                return None;
            }
            let room = status::room(scene.world, patient);
            remedy(view, patient, room, mean.max(patient.hp.share(Percent(15))))
        })
    }

    /// A spell that does more than a blow would. What is used up is kept for bosses.
    fn cast(&self, foe: &Actor) -> Option<Order> {
        let (view, scene, content) = (self.view, self.view.scene, self.view.content);
        let blow = combat::blow_at(scene, self.fighter, foe);
        let is_grave = scene.def(foe).boss && foe.hp.now() > blow.damage.saturating_mul(4);
        view.me.pack.stacks().iter().find_map(|stack| {
            let wand = gear::wand(content, stack);
            let spread = wand.map_or(1, |it| magic::affected(scene, it.spell, foe).len() as u64);
            let aim = effects(content, stack).find_map(|effect| match *effect {
                Effect::Harm(base) if is_grave || wand.is_some() => {
                    let damage = combat::spell_damage(scene, self.fighter, base);
                    let damage = u64::from(combat::after_armour(content, foe, damage)) * spread;
                    (damage * 80 > blow.expected()).then_some(foe.pos)
                }
                Effect::Afflict(id) if is_grave && !self.fighter.has(id) => {
                    let def = &content.statuses[id];
                    let is_boon = def.dealt.0 > 100 || def.taken.0 < 100 || def.time.0 < 100;
                    is_boon.then_some(self.fighter.pos)
                }
                _ => None,
            })?;
            view.allowed(Order::UseOn(stack.into(), Aim::At(aim)))
        })
    }

    /// The skill of the weapon in hand, if it beats a plain blow and leaves breath to spare.
    fn skill(&self, foe: &Actor) -> Option<Order> {
        let (scene, content, me) = (self.view.scene, self.view.content, self.fighter);
        let skill = content.items[me.pack.wielded()?.item].weapon.as_ref()?.skill?;
        let worth = match content.skills[skill].technique {
            Technique::Blows { count, damage, .. } => u32::from(count).saturating_mul(damage.0),
            Technique::Sweep { damage } => (self.targets.len() as u32).saturating_mul(damage.0),
            _ => 0,
        };
        let spare = me.stamina.now().saturating_sub(stamina_cost(scene, me, skill));
        let is_wise = worth > 100 && spare > me.stamina.share(Percent(10));
        let order = Order::Skill(skill, Some(Aim::At(foe.pos)));
        (is_wise && leap::known_skills(scene, me).contains(&skill))
            .then(|| self.view.allowed(order))?
    }
}

/// The use of whatever best fills `room`, if that gives more than `least`.
pub fn remedy(view: View<'_>, patient: &Actor, room: u32, least: u32) -> Option<Order> {
    let offer = |stack: &Stack| {
        let amount = healing(view.content, stack, patient);
        let order = Order::UseOn(stack.into(), Aim::At(patient.pos));
        (amount.min(room) > least).then(|| Some((amount, view.allowed(order)?)))?
    };
    let offers = view.me.pack.stacks().iter().filter_map(offer);
    let enough = Percent(70).of(room);
    offers.max_by_key(|&(amount, _)| (amount.min(enough), Reverse(amount))).map(|(_, order)| order)
}
