//! What to do with an enemy in reach, on the grid or in a battle.

use std::cmp::Reverse;

use super::appraise::{Purpose, damage_rate, effects, healing, hp_cost, is_strong_remedy, purpose};
use super::tricks;
use super::view::BotView;
use crate::content::{AbilityId, Modifier, Percent, TileFlags};
use crate::engine::action::{Aim, Command, aimed_spell, weapon_with};
use crate::engine::game::Forecast;
use crate::engine::rules::ability::{self, area, cost};
use crate::engine::rules::combat::{self, battle, pace, reach, status};
use crate::engine::rules::ground::hazard;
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
        let threats = if is_battle {
            battle::foes(bot.world).collect()
        } else {
            let marks_me = |foe: &&Actor| area::marked(view, foe).contains(&fighter.pos);
            Vec::from_iter(bot.foes().filter(|foe| is_threat(foe) || marks_me(foe)))
        };
        targets.retain(|foe| is_battle || view.def(foe).attacks() || view.def(foe).boss);
        let is_on = !threats.is_empty() || !targets.is_empty();
        is_on.then_some(Self { bot, fighter, threats, targets, is_battle })
    }

    /// What must be done to live through the turn.
    pub fn defend(&self) -> Option<Command> {
        self.dodge().or_else(|| self.heal()).or_else(|| self.guard())
    }

    /// Whether fighting on would be the end of the party.
    pub fn is_lost(&self) -> bool {
        let bot = self.bot;
        let stores = bot.stacks().filter(|it| is_strong_remedy(bot, it));
        let stores: u32 =
            stores.map(|it| healing(bot.view, it, bot.me).saturating_mul(it.count)).sum();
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

    pub fn attack(&self) -> Option<Command> {
        let view = self.bot.view;
        // It attacks the foe who deals the most damage for each blow needed to kill them.
        let urgency = |foe: &&&Actor| {
            let blows = combat::blow_at(view, self.fighter, foe).needed_for(foe.hp.now());
            let harm = damage_rate(self.bot.view, foe, combat::blow_at(view, foe, self.fighter));
            ((harm + 1) / u64::from(blows.unwrap_or(u32::MAX).max(1)), Reverse(foe.hp.now()))
        };
        let foe = *self.targets.iter().max_by_key(urgency)?;
        let plain = Command::Attack(Aim::At(foe.pos));
        if !self.bot.style.uses_abilities
            || combat::blow_at(view, self.fighter, foe).damage >= foe.hp.now()
        {
            return Some(plain);
        }
        self.cast(foe).or_else(|| self.trick(foe)).or(Some(plain))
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
                (blow.damage.saturating_mul(count), damage_rate(self.bot.view, foe, blow) / 100)
            })
            .collect();
        blows.sort_by_key(|&blow| Reverse(blow));
        // In a battle the blows are spread over the party.
        let sharers = if self.is_battle { view.world.company().count() } else { 1 };
        let aimed = &blows[..blows.len().div_ceil(sharers)];
        let mean: u64 = blows.iter().map(|&(_, mean)| mean).sum::<u64>() / sharers as u64;
        (aimed.iter().fold(0, |sum, &(most, _)| sum.saturating_add(most)), mean as u32)
    }

    /// Steps off marked tiles and harmful ground, and out of reach of a killer that cannot follow.
    fn dodge(&self) -> Option<Command> {
        let bot = self.bot;
        let view = bot.view;
        let me = self.fighter;
        let is_dodged = |foe: &&Actor| {
            (foe.is_fixture || foe.wind_up.is_some()) && combat::is_deadly(view, foe, me)
        };
        let aimed = bot.foes().filter(|foe| foe.wind_up.is_some_and(|it| it.aim.is_some()));
        let marked = Vec::from_iter(aimed.flat_map(|foe| area::marked(view, foe)));
        let is_in_a_field =
            |pos| !view.world.map.fields_at(pos).is_empty() && hazard::hurts(view, me, pos);
        let must_move =
            marked.contains(&me.pos) || is_in_a_field(me.pos) || self.threats.iter().any(is_dodged);
        if !bot.is_wary() || self.is_battle || !must_move {
            return None;
        }
        let is_clear = |&pos: &_| {
            view.world.map.is_free(pos, TileFlags::UNSAFE)
                && !marked.contains(&pos)
                && !hazard::hurts(view, me, pos)
                && !Forecast::of_stepping(view, pos).is_deadly()
        };
        me.pos
            .neighbours()
            .find(is_clear)
            .and_then(|pos| me.pos.direction_to(pos))
            .map(Command::Move)
    }

    fn guard(&self) -> Option<Command> {
        let is_aimed_here =
            |foe: &&&Actor| area::marked(self.bot.view, foe).contains(&self.fighter.pos);
        let foe = self.threats.iter().find(is_aimed_here)?;
        let is_felled_first = self.targets.iter().any(|it| it.id == foe.id)
            && combat::blow_at(self.bot.view, self.fighter, foe).damage >= foe.hp.now();
        (self.bot.is_wary() && !is_felled_first).then_some(Command::Guard)
    }

    fn heal(&self) -> Option<Command> {
        let bot = self.bot;
        let is_grave = self.has_boss();
        let could_fall = |patient: &Actor| {
            let forecast = bot.game.forecast(self.attack().unwrap_or(Command::Wait));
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
    fn cast(&self, foe: &Actor) -> Option<Command> {
        let bot = self.bot;
        let view = bot.view;
        let content = bot.content;
        let blow = combat::blow_at(view, self.fighter, foe);
        let is_grave = view.def(foe).boss && foe.hp.now() > blow.damage.saturating_mul(4);
        bot.stacks().find_map(|stack| {
            let wand = gear::wand(content, stack);
            let spread = wand.map_or(1, |it| self.covered(AbilityId::Spell(it.spell), foe));
            let aim =
                effects(content, stack).filter_map(purpose).find_map(|purpose| match purpose {
                    Purpose::Harm(base) if is_grave || wand.is_some() => {
                        let damage = combat::spell_damage(view, self.fighter, Some(foe), base);
                        let damage =
                            u64::from(combat::after_armour(view, Some(self.fighter), foe, damage))
                                * spread;
                        (damage * 80 > blow.expected()).then_some(foe.pos)
                    }
                    Purpose::Status(id) if is_grave && !self.fighter.has(id) => {
                        let def = &content.statuses[id];
                        let is_buff = def.modifiers.iter().any(is_a_boon);
                        is_buff.then_some(self.fighter.pos)
                    }
                    _ => None,
                })?;
            bot.allowed(Command::UseOn(stack.into(), Aim::At(aim)))
        })
    }

    /// The skill, or in a hard fight the thrown thing, that beats a plain attack by the most.
    fn trick(&self, foe: &Actor) -> Option<Command> {
        let view = self.bot.view;
        let content = self.bot.content;
        let me = self.fighter;
        let aim = Aim::At(foe.pos);
        let leaves_breath = |id| {
            me.stamina.now().saturating_sub(cost::stamina(view, me, id))
                > me.stamina.share(Percent(10))
        };
        // Another weapon's skill would put that weapon in its hand.
        let is_at_hand =
            |skill| weapon_with(view, me, skill).is_none_or(|it| me.pack.stacks()[it].is_wielded());
        let mut options = Vec::new();
        for skill in ability::known_skills(view, me) {
            if leaves_breath(AbilityId::Skill(skill)) && is_at_hand(skill) {
                options.push((&content.skills[skill], Command::Skill(skill, Some(aim))));
            }
        }
        if self.has_boss() || self.bot.is_hurt(Percent(60)) {
            for stack in self.bot.stacks().filter(|it| gear::wand(content, it).is_none()) {
                let spell = aimed_spell(content, stack).map(|it| &content.spells[it]);
                options.extend(spell.map(|it| (it, Command::UseOn(stack.into(), aim))));
            }
        }
        let plain = combat::blow_at(view, me, foe).expected();
        let judged = options
            .into_iter()
            .map(|(def, command)| (tricks::worth(view, me, def, foe.pos), command));
        let better = judged.filter(|&(worth, _)| worth > plain + plain / 10);
        let allowed =
            better.filter_map(|(worth, command)| Some((worth, self.bot.allowed(command)?)));
        allowed.max_by_key(|&(worth, _)| worth).map(|(_, command)| command)
    }

    /// How many creatures an ability would cover, if it were aimed at `foe`.
    fn covered(&self, id: AbilityId, foe: &Actor) -> u64 {
        let def = self.bot.content.ability(id);
        area::of(self.bot.view, self.fighter, def.aim, foe.pos, def.hits).creatures.len() as u64
    }
}

fn is_a_boon(modifier: &Modifier) -> bool {
    use Modifier::*;
    matches!(modifier, Dealt(Percent(101..)) | Taken(Percent(..100)) | Time(Percent(..100)))
}

/// Uses the remedy that best fills `room` missing HP, if it heals more than `least`.
pub fn remedy(bot: BotView<'_>, patient: &Actor, room: u32, least: u32) -> Option<Command> {
    let offer = |stack: &Stack| {
        let amount = healing(bot.view, stack, patient);
        let command = Command::UseOn(stack.into(), Aim::At(patient.pos));
        (amount.min(room) > least).then(|| Some((amount, bot.allowed(command)?)))?
    };
    let offers = bot.stacks().filter_map(offer);
    let enough = Percent(70).of(room);
    offers
        .max_by_key(|&(amount, _)| (amount.min(enough), Reverse(amount)))
        .map(|(_, command)| command)
}
