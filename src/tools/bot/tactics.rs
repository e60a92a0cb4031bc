//! What to do with an enemy in reach, on the grid or in a battle.

use std::cmp::Reverse;

use super::appraise::{effects, healing, is_strong_remedy, rate, toll};
use super::knowledge::Knowledge;
use crate::content::{Effect, Percent, Technique, TileFlags};
use crate::engine::action::{Aim, CommandKind, stamina_cost};
use crate::engine::game::Forecast;
use crate::engine::rules::ability::{leap, magic};
use crate::engine::rules::combat;
use crate::engine::rules::combat::{battle, pace, reach, status};
use crate::engine::rules::item::gear;
use crate::engine::world::{Actor, Stack};

/// One fighter's turn.
pub struct Melee<'a> {
    knowledge: Knowledge<'a>,
    fighter: &'a Actor,
    /// Those who could strike before its next turn.
    threats: Vec<&'a Actor>,
    /// Those whom it could strike.
    targets: Vec<&'a Actor>,
    is_battle: bool,
}

impl<'a> Melee<'a> {
    /// `None` while nobody is in reach of anybody.
    pub fn of(knowledge: Knowledge<'a>) -> Option<Self> {
        let view = knowledge.view;
        let fighter = battle::acting(knowledge.view.world);
        let is_battle = view.world.battle.is_some();
        if !is_battle && knowledge.notes.foes.is_empty() {
            return None;
        }
        let mut targets = view.arena().targets(fighter, reach::weapon_range(view, fighter));
        // A boss of an overworld waits to be challenged.
        let is_aloof = |foe: &Actor| view.def(foe).boss && battle::is_challenge(view, foe, foe);
        targets.retain(|foe| {
            !is_aloof(foe)
                && (is_battle
                    || foe.pos.distance(fighter.pos) <= 2
                    || !knowledge.page.breeds(foe.kind))
        });
        let is_threat = |foe: &&Actor| {
            view.def(foe).attacks() && !is_aloof(foe) && reach::covers(view, foe, fighter.pos)
        };
        let threats =
            if is_battle { targets.clone() } else { knowledge.foes().filter(is_threat).collect() };
        targets.retain(|foe| is_battle || view.def(foe).attacks() || view.def(foe).boss);
        let is_on = !threats.is_empty() || !targets.is_empty();
        is_on.then_some(Self { knowledge, fighter, threats, targets, is_battle })
    }

    /// What must be done to live through the turn.
    pub fn defend(&self) -> Option<CommandKind> {
        self.dodge().or_else(|| self.heal()).or_else(|| self.guard())
    }

    /// Whether fighting on would be the end of the party.
    pub fn is_lost(&self) -> bool {
        let knowledge = self.knowledge;
        let stores = knowledge.me.pack.stacks().iter().filter(|it| is_strong_remedy(knowledge, it));
        let stores: u32 = stores
            .map(|it| healing(knowledge.content, it, knowledge.me).saturating_mul(it.count))
            .sum();
        let left = if self.is_battle {
            knowledge.party_hp().0
        } else {
            knowledge.me.hp.now() * knowledge.view.world.company().count() as u32
        };
        let mut threats = self.threats.clone();
        threats.sort_by_key(|foe| foe.hp.now());
        knowledge.habits.is_wary
            && (knowledge.is_hurt(Percent(35)) || self.is_battle && !self.has_boss())
            && toll(knowledge, threats.into_iter()) > left.saturating_add(stores)
    }

    pub fn attack(&self) -> Option<CommandKind> {
        let view = self.knowledge.view;
        let content = self.knowledge.content;
        // Whoever does the most harm for the blows that it takes to fell them.
        let urgency = |foe: &&&Actor| {
            let blows = combat::blow_at(view, self.fighter, foe).needed_for(foe.hp.now());
            let harm = rate(content, foe, combat::blow_at(view, foe, self.fighter));
            ((harm + 1) / u64::from(blows.unwrap_or(u32::MAX).max(1)), Reverse(foe.hp.now()))
        };
        let foe = *self.targets.iter().max_by_key(urgency)?;
        let plain = CommandKind::Attack(Aim::At(foe.pos));
        let is_one_blow = combat::blow_at(view, self.fighter, foe).damage >= foe.hp.now();
        let special = || self.cast(foe).or_else(|| self.skill(foe));
        (!is_one_blow).then(special).flatten().or(Some(plain))
    }

    fn has_boss(&self) -> bool {
        self.threats.iter().any(|foe| self.knowledge.view.def(foe).boss)
    }

    /// The most that `victim` could lose before the fighter's next turn, and the mean.
    fn incoming(&self, victim: &Actor) -> (u32, u32) {
        let view = self.knowledge.view;
        let content = self.knowledge.content;
        let mut blows: Vec<(u32, u64)> = self
            .threats
            .iter()
            .map(|foe| {
                let (blow, time) = (combat::blow_at(view, foe, victim), pace::blow(content, foe));
                let count = if time.0 < 75 && foe.wind_up.is_none() { 2 } else { 1 };
                (blow.damage.saturating_mul(count), rate(content, foe, blow) / 100)
            })
            .collect();
        blows.sort_by_key(|&blow| Reverse(blow));
        // In a battle the blows are spread over the party.
        let sharers = if self.is_battle { view.world.company().count() } else { 1 };
        let aimed = &blows[..blows.len().div_ceil(sharers)];
        let mean: u64 = blows.iter().map(|&(_, mean)| mean).sum::<u64>() / sharers as u64;
        (aimed.iter().fold(0, |sum, &(most, _)| sum.saturating_add(most)), mean as u32)
    }

    /// Steps out of reach of what cannot follow, or of an announced blow that would kill.
    fn dodge(&self) -> Option<CommandKind> {
        let knowledge = self.knowledge;
        let view = self.knowledge.view;
        let me = self.fighter;
        let is_dodged = |foe: &&&Actor| {
            (foe.is_fixture || foe.wind_up.is_some()) && combat::is_deadly(view, foe, me)
        };
        self.threats
            .iter()
            .find(is_dodged)
            .filter(|_| knowledge.habits.is_wary && !self.is_battle)?;
        let is_clear = |&pos: &_| {
            view.world.map.is_free(pos, TileFlags::UNSAFE)
                && !Forecast::of_stepping(view, pos).is_deadly()
        };
        me.pos
            .neighbours()
            .find(is_clear)
            .and_then(|pos| me.pos.direction_to(pos))
            .map(CommandKind::Move)
    }

    fn guard(&self) -> Option<CommandKind> {
        let view = self.knowledge.view;
        let foe = self.threats.iter().find(|foe| foe.wind_up.is_some())?;
        let is_felled_first = self.targets.iter().any(|it| it.id == foe.id)
            && combat::blow_at(view, self.fighter, foe).damage >= foe.hp.now();
        (self.knowledge.habits.is_wary && !is_felled_first).then_some(CommandKind::Guard)
    }

    fn heal(&self) -> Option<CommandKind> {
        let knowledge = self.knowledge;
        let view = self.knowledge.view;
        let is_grave = self.has_boss();
        let could_fall = |patient: &Actor| {
            let forecast = knowledge.game.forecast(self.attack().unwrap_or(CommandKind::Wait));
            forecast.is_ok_and(|forecast| forecast.falls.contains_key(&patient.id))
        };
        let patients = view
            .world
            .company()
            .filter(|it| !it.hp.is_empty() && (it.id.is_player() || self.is_battle && is_grave));
        patients.into_iter().find_map(|patient| {
            let (most, mean) = self.incoming(patient);
            // The rough figure looks a whole round ahead. The forecast knows of spells and charges.
            let is_exposed = patient.hp.now() <= most
                || patient.hp.now() <= most.saturating_mul(3) && could_fall(patient);
            let is_dying = knowledge.habits.is_wary && is_exposed;
            if !is_dying && !patient.hp.is_under(knowledge.habits.heals_under) {
                return None;
            }
            let room = status::room(view.world, patient);
            remedy(knowledge, patient, room, mean.max(patient.hp.share(Percent(15))))
        })
    }

    /// A spell that does more than a blow would. What is used up is kept for bosses.
    fn cast(&self, foe: &Actor) -> Option<CommandKind> {
        let knowledge = self.knowledge;
        let view = self.knowledge.view;
        let content = self.knowledge.content;
        let blow = combat::blow_at(view, self.fighter, foe);
        let is_grave = view.def(foe).boss && foe.hp.now() > blow.damage.saturating_mul(4);
        knowledge.me.pack.stacks().iter().find_map(|stack| {
            let wand = gear::wand(content, stack);
            let spread = wand.map_or(1, |it| magic::affected(view, it.spell, foe).len() as u64);
            let aim = effects(content, stack).find_map(|effect| match *effect {
                Effect::Harm(base) if is_grave || wand.is_some() => {
                    let damage = combat::spell_damage(view, self.fighter, base);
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
            knowledge.allowed(CommandKind::UseOn(stack.into(), Aim::At(aim)))
        })
    }

    /// The skill of the weapon in hand, if it beats a plain blow and leaves breath to spare.
    fn skill(&self, foe: &Actor) -> Option<CommandKind> {
        let view = self.knowledge.view;
        let content = self.knowledge.content;
        let me = self.fighter;
        let skill = content.items[me.pack.wielded()?.item].weapon.as_ref()?.skill?;
        let worth = match content.skills[skill].technique {
            Technique::Blows { count, damage, .. } => u32::from(count).saturating_mul(damage.0),
            Technique::Sweep { damage } => (self.targets.len() as u32).saturating_mul(damage.0),
            _ => 0,
        };
        let spare = me.stamina.now().saturating_sub(stamina_cost(view, me, skill));
        let is_wise = worth > 100 && spare > me.stamina.share(Percent(10));
        let command = CommandKind::Skill(skill, Some(Aim::At(foe.pos)));
        (is_wise && leap::known_skills(view, me).contains(&skill))
            .then(|| self.knowledge.allowed(command))?
    }
}

/// The use of whatever best fills `room`, if that gives more than `least`.
pub fn remedy(
    knowledge: Knowledge<'_>,
    patient: &Actor,
    room: u32,
    least: u32,
) -> Option<CommandKind> {
    let offer = |stack: &Stack| {
        let amount = healing(knowledge.content, stack, patient);
        let command = CommandKind::UseOn(stack.into(), Aim::At(patient.pos));
        (amount.min(room) > least).then(|| Some((amount, knowledge.allowed(command)?)))?
    };
    let offers = knowledge.me.pack.stacks().iter().filter_map(offer);
    let enough = Percent(70).of(room);
    offers
        .max_by_key(|&(amount, _)| (amount.min(enough), Reverse(amount)))
        .map(|(_, command)| command)
}
