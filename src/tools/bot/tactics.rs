//! What to do with an enemy in reach, on the grid or in a battle.

use std::cmp::Reverse;

use super::appraise::{Purpose, damage_rate, effects, healing, hp_cost, is_strong_remedy, purpose};
use super::view::BotView;
use crate::content::{Percent, Technique, TileFlags};
use crate::engine::action::{Aim, CommandKind, stamina_cost};
use crate::engine::game::Forecast;
use crate::engine::rules::ability::{leap, magic};
use crate::engine::rules::combat::{self, battle, pace, reach, status};
use crate::engine::rules::item::gear;
use crate::engine::world::{Actor, Stack};

/// One fighter's turn.
pub struct Tactics<'a> {
    bot: BotView<'a>,
    fighter: &'a Actor,
    /// The foes who could hit the fighter before its next turn.
    threats: Vec<&'a Actor>,
    /// The foes whom the fighter could hit.
    targets: Vec<&'a Actor>,
    is_battle: bool,
}

impl<'a> Tactics<'a> {
    /// `None` while nobody is in reach of anybody.
    pub fn of(bot: BotView<'a>) -> Option<Self> {
        let view = bot.view;
        let fighter = battle::acting(bot.world);
        let is_battle = view.world.battle.is_some();
        if !is_battle && bot.notes.foes.is_empty() {
            return None;
        }
        let mut targets = view.arena().targets(fighter, reach::weapon_range(view, fighter));
        // A boss of an overworld waits to be challenged.
        let is_waiting_boss =
            |foe: &Actor| view.def(foe).boss && battle::is_challenge(view, foe, foe);
        targets.retain(|foe| {
            !is_waiting_boss(foe)
                && (is_battle
                    || foe.pos.distance(fighter.pos) <= 2
                    || !bot.map_notes.spawns(foe.kind))
        });
        let is_threat = |foe: &&Actor| {
            view.def(foe).attacks()
                && !is_waiting_boss(foe)
                && reach::covers(view, foe, fighter.pos)
        };
        let threats =
            if is_battle { targets.clone() } else { bot.foes().filter(is_threat).collect() };
        targets.retain(|foe| is_battle || view.def(foe).attacks() || view.def(foe).boss);
        let is_on = !threats.is_empty() || !targets.is_empty();
        is_on.then_some(Self { bot, fighter, threats, targets, is_battle })
    }

    /// What must be done to live through the turn.
    pub fn defend(&self) -> Option<CommandKind> {
        self.dodge().or_else(|| self.heal()).or_else(|| self.guard())
    }

    /// Whether fighting on would be the end of the party.
    pub fn is_lost(&self) -> bool {
        let bot = self.bot;
        let stores = bot.stacks().filter(|it| is_strong_remedy(bot, it));
        let stores: u32 =
            stores.map(|it| healing(bot.content, it, bot.me).saturating_mul(it.count)).sum();
        let left = if self.is_battle {
            bot.party_hp().0
        } else {
            bot.me.hp.now() * bot.world.company().count() as u32
        };
        let mut threats = self.threats.clone();
        threats.sort_by_key(|foe| foe.hp.now());
        bot.is_wary()
            && (bot.is_hurt(Percent(35)) || self.is_battle && !self.has_boss())
            && hp_cost(bot, threats) > left.saturating_add(stores)
    }

    pub fn attack(&self) -> Option<CommandKind> {
        let view = self.bot.view;
        // It attacks the foe who deals the most damage for each blow needed to kill them.
        let urgency = |foe: &&&Actor| {
            let blows = combat::blow_at(view, self.fighter, foe).needed_for(foe.hp.now());
            let harm = damage_rate(self.bot.content, foe, combat::blow_at(view, foe, self.fighter));
            ((harm + 1) / u64::from(blows.unwrap_or(u32::MAX).max(1)), Reverse(foe.hp.now()))
        };
        let foe = *self.targets.iter().max_by_key(urgency)?;
        let plain = CommandKind::Attack(Aim::At(foe.pos));
        if combat::blow_at(view, self.fighter, foe).damage >= foe.hp.now() {
            return Some(plain);
        }
        self.cast(foe).or_else(|| self.skill(foe)).or(Some(plain))
    }

    fn has_boss(&self) -> bool {
        self.threats.iter().any(|foe| self.bot.def(foe).boss)
    }

    /// The most that `victim` could lose before the fighter's next turn, and the mean.
    fn incoming(&self, victim: &Actor) -> (u32, u32) {
        let view = self.bot.view;
        let mut blows: Vec<(u32, u64)> = self
            .threats
            .iter()
            .map(|foe| {
                let blow = combat::blow_at(view, foe, victim);
                let time = pace::blow(self.bot.content, foe);
                let count = if time.0 < 75 && foe.wind_up.is_none() { 2 } else { 1 };
                (blow.damage.saturating_mul(count), damage_rate(self.bot.content, foe, blow) / 100)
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
        let bot = self.bot;
        let view = bot.view;
        let me = self.fighter;
        let is_dodged = |foe: &&Actor| {
            (foe.is_fixture || foe.wind_up.is_some()) && combat::is_deadly(view, foe, me)
        };
        if !bot.is_wary() || self.is_battle || !self.threats.iter().any(is_dodged) {
            return None;
        }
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
        let foe = self.threats.iter().find(|foe| foe.wind_up.is_some())?;
        let is_felled_first = self.targets.iter().any(|it| it.id == foe.id)
            && combat::blow_at(self.bot.view, self.fighter, foe).damage >= foe.hp.now();
        (self.bot.is_wary() && !is_felled_first).then_some(CommandKind::Guard)
    }

    fn heal(&self) -> Option<CommandKind> {
        let bot = self.bot;
        let is_grave = self.has_boss();
        let could_fall = |patient: &Actor| {
            let forecast = bot.game.forecast(self.attack().unwrap_or(CommandKind::Wait));
            forecast.is_ok_and(|forecast| forecast.falls.contains_key(&patient.id))
        };
        let mut patients =
            bot.view.world.company().filter(|it| {
                !it.hp.is_empty() && (it.id.is_player() || self.is_battle && is_grave)
            });
        patients.find_map(|patient| {
            let (most, mean) = self.incoming(patient);
            // The rough figure looks a whole round ahead. The forecast knows of spells and charges.
            let is_exposed = patient.hp.now() <= most
                || patient.hp.now() <= most.saturating_mul(3) && could_fall(patient);
            let is_dying = bot.is_wary() && is_exposed;
            if !is_dying && !patient.hp.is_under(bot.style.heals_under) {
                return None;
            }
            let room = status::room(bot.view.world, patient);
            remedy(bot, patient, room, mean.max(patient.hp.share(Percent(15))))
        })
    }

    /// A spell that does more than a blow would. What is used up is kept for bosses.
    fn cast(&self, foe: &Actor) -> Option<CommandKind> {
        let bot = self.bot;
        let view = bot.view;
        let content = bot.content;
        let blow = combat::blow_at(view, self.fighter, foe);
        let is_grave = view.def(foe).boss && foe.hp.now() > blow.damage.saturating_mul(4);
        bot.stacks().find_map(|stack| {
            let wand = gear::wand(content, stack);
            let spread = wand.map_or(1, |it| magic::affected(view, it.spell, foe).len() as u64);
            let aim =
                effects(content, stack).filter_map(purpose).find_map(|purpose| match purpose {
                    Purpose::Harm(base) if is_grave || wand.is_some() => {
                        let damage = combat::spell_damage(view, self.fighter, base);
                        let damage = u64::from(combat::after_armour(content, foe, damage)) * spread;
                        (damage * 80 > blow.expected()).then_some(foe.pos)
                    }
                    Purpose::Status(id) if is_grave && !self.fighter.has(id) => {
                        let def = &content.statuses[id];
                        let is_buff = def.dealt.0 > 100 || def.taken.0 < 100 || def.time.0 < 100;
                        is_buff.then_some(self.fighter.pos)
                    }
                    _ => None,
                })?;
            bot.allowed(CommandKind::UseOn(stack.into(), Aim::At(aim)))
        })
    }

    /// The wielded weapon's skill, if that beats a plain attack and leaves some stamina.
    fn skill(&self, foe: &Actor) -> Option<CommandKind> {
        let view = self.bot.view;
        let me = self.fighter;
        let skill = self.bot.content.items[me.pack.wielded()?.item].weapon.as_ref()?.skill?;
        let worth = match self.bot.content.skills[skill].technique {
            Technique::Blows { count, damage, .. } => u32::from(count).saturating_mul(damage.0),
            Technique::Sweep { damage } => (self.targets.len() as u32).saturating_mul(damage.0),
            _ => 0,
        };
        let spare = me.stamina.now().saturating_sub(stamina_cost(view, me, skill));
        let is_wise = worth > 100 && spare > me.stamina.share(Percent(10));
        let command = CommandKind::Skill(skill, Some(Aim::At(foe.pos)));
        (is_wise && leap::known_skills(view, me).contains(&skill))
            .then(|| self.bot.allowed(command))?
    }
}

/// Uses the remedy that best fills `room` missing HP, if it heals more than `least`.
pub fn remedy(bot: BotView<'_>, patient: &Actor, room: u32, least: u32) -> Option<CommandKind> {
    let offer = |stack: &Stack| {
        let amount = healing(bot.content, stack, patient);
        let command = CommandKind::UseOn(stack.into(), Aim::At(patient.pos));
        (amount.min(room) > least).then(|| Some((amount, bot.allowed(command)?)))?
    };
    let offers = bot.stacks().filter_map(offer);
    let enough = Percent(70).of(room);
    offers
        .max_by_key(|&(amount, _)| (amount.min(enough), Reverse(amount)))
        .map(|(_, command)| command)
}
