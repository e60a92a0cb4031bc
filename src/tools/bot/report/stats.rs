//! What happened in one game, as far as balance goes.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::content::{AffixId, CreatureId, ItemId, MapId, QuestId, Side, Slot};
use crate::engine::rules::View;
use crate::engine::rules::item::trade;
use crate::engine::world::{BattlePhase, Cause, Event, EventKind, QuestNews, Training};
use crate::tools::bot::discipline;

#[derive(Default, Serialize)]
pub struct GameStats {
    pub falls: Vec<PlayerDeath>,
    pub bosses: Vec<BossFight>,
    pub quests: Vec<Milestone>,
    /// Runes that came into the wallet or the pack.
    pub earned: u64,
    /// Runes that went to henchmen as their shares.
    pub shared: u64,
    /// How often it did each of the things that the Realm offers.
    #[serde(rename = "deeds")]
    pub activities: BTreeMap<&'static str, u32>,
    /// The items that it used, and the affixes of what it wore.
    pub used: BTreeSet<ItemId>,
    pub affixes: BTreeSet<AffixId>,
    /// The lessons that it took, and its choices for levels, each with how many.
    pub trained: BTreeMap<&'static str, u32>,
    pub rewards: BTreeMap<&'static str, u32>,
    /// The turns that it spent on each map, by what they were for.
    pub spent: BTreeMap<MapId, BTreeMap<&'static str, u64>>,
    /// Gear that it carried or saw for sale, and that which it wore.
    #[serde(skip)]
    pub offered: BTreeSet<ItemId>,
    pub worn: BTreeSet<ItemId>,
    #[serde(skip)]
    turn: u64,
    #[serde(skip)]
    fight: Option<BossFight>,
    #[serde(skip)]
    wealth: u64,
    #[serde(skip)]
    purses: u64,
}

/// What the player had become when the game ended. What is lacking is "none".
#[derive(Default, Serialize)]
pub struct Build {
    pub discipline: &'static str,
    pub weapon: &'static str,
    pub weapon_upgrades: u32,
    /// "bow", "two_handed", "shield" or "one_handed".
    pub hands: &'static str,
    pub max_hp: u32,
    pub henchmen: usize,
}

impl Build {
    pub fn of(view: View<'_>) -> Self {
        let me = view.world.player();
        let wielded = me.pack.wielded();
        let off_hand = me.pack.in_slot(Slot::OffHand);
        let hands = match wielded.and_then(|it| view.content.items[it.item].weapon.as_ref()) {
            Some(weapon) if weapon.two_handed && weapon.range.is_some() => "bow",
            Some(weapon) if weapon.two_handed => "two_handed",
            _ if off_hand.is_some_and(|it| view.content.items[it.item].armour.is_some()) => {
                "shield"
            }
            Some(_) => "one_handed",
            None => "none",
        };
        Self {
            discipline: discipline::chosen(view).map_or("none", |it| it.as_str()),
            weapon: wielded.map_or("none", |it| it.item.as_str()),
            weapon_upgrades: wielded.map_or(0, |it| it.upgrades),
            hands,
            max_hp: me.hp.max(),
            henchmen: view.world.party.members.len(),
        }
    }
}

#[derive(Serialize)]
pub struct PlayerDeath {
    pub map: MapId,
    pub cause: &'static str,
    pub level: u32,
}

/// One fight with a boss, from the first blow until one side falls or flees a battle.
#[derive(Serialize)]
pub struct BossFight {
    pub boss: CreatureId,
    pub map: MapId,
    pub level: u32,
    /// The party's maximum, and all the damage that it took.
    pub party_hp: u32,
    pub lost: u32,
    pub won: bool,
}

#[derive(Serialize)]
pub struct Milestone {
    pub quest: QuestId,
    pub turn: u64,
    pub level: u32,
    pub earned: u64,
}

impl GameStats {
    /// `map` is where the command was given.
    pub fn note(&mut self, view: View<'_>, map: MapId, events: &[Event]) {
        let me = view.world.player();
        for event in events {
            self.note_event(view, map, &event.what);
        }
        self.affixes.extend(me.pack.equipped().filter_map(|stack| stack.affix));
        let wealth =
            u64::from(view.world.wallet.0) + u64::from(me.pack.count(view.content.rules.currency));
        self.earned += wealth.saturating_sub(std::mem::replace(&mut self.wealth, wealth));
        let purses = view.world.henchmen().filter_map(|it| it.growth.as_ref());
        let purses: u64 = purses.map(|growth| u64::from(growth.purse.0)).sum();
        self.shared += purses.saturating_sub(std::mem::replace(&mut self.purses, purses));
        if events.iter().any(|it| {
            matches!(
                it.what,
                EventKind::Wear { .. }
                    | EventKind::Wield { .. }
                    | EventKind::Take { .. }
                    | EventKind::Trade { .. }
                    | EventKind::Quest { .. }
                    | EventKind::Battle { .. }
            )
        }) {
            let wares = trade::merchants(view, me).flat_map(|(_, shop)| trade::wares(view, shop));
            let goods =
                wares.map(|offer| offer.item).chain(me.pack.stacks().iter().map(|it| it.item));
            self.offered.extend(goods.filter(|&item| view.content.items[item].slot().is_some()));
            self.worn.extend(me.pack.equipped().map(|stack| stack.item));
        }
    }

    /// Puts the turns that the last command took down to its purpose.
    pub fn note_turns(&mut self, view: View<'_>, map: MapId, purpose: &'static str) {
        let now = view.world.turn.0;
        let taken = now.saturating_sub(std::mem::replace(&mut self.turn, now));
        if taken > 0 {
            *self.spent.entry(map).or_default().entry(purpose).or_default() += taken;
        }
    }

    fn note_event(&mut self, view: View<'_>, map: MapId, what: &EventKind) {
        let creatures = &view.content.creatures;
        let me = view.world.player();
        let level = me.level.get();
        match *what {
            EventKind::Attack { by, target, damage, .. } => {
                let is_other = |fight: &mut BossFight| {
                    [by, target].iter().any(|&it| creatures[it].boss && it != fight.boss)
                };
                self.bosses.extend(self.fight.take_if(is_other));
                let boss = [by, target].into_iter().find(|&it| creatures[it].boss);
                if let Some(boss) = boss
                    && self.fight.is_none()
                {
                    let party = view.world.henchmen().chain([me]);
                    let party_hp = party.map(|it| it.hp.max()).sum();
                    let level = me.growth.as_ref().map_or(level, |it| it.rested_level.get());
                    self.fight =
                        Some(BossFight { boss, map, level, party_hp, lost: 0, won: false });
                }
                if let Some(fight) = self
                    .fight
                    .as_mut()
                    .filter(|it| it.map == map && creatures[target].side == Side::Party)
                {
                    fight.lost = fight.lost.saturating_add(damage);
                }
            }
            EventKind::Death { cause, is_player: true, .. } => {
                let cause = match cause {
                    Cause::Creature(kind) => kind.as_str(),
                    Cause::Ground(ground) | Cause::Trap(ground) => ground.as_str(),
                    Cause::Field(field) => field.as_str(),
                    Cause::Ailment(status) => status.as_str(),
                    Cause::OwnBlow | Cause::Decree => "own doing",
                };
                self.falls.push(PlayerDeath { map, cause, level });
                self.bosses.extend(self.fight.take());
            }
            EventKind::Death { kind, .. } | EventKind::Calm { kind, .. } => {
                let fight = self.fight.take_if(|fight| fight.boss == kind);
                self.bosses.extend(fight.map(|fight| BossFight { won: true, ..fight }));
            }
            EventKind::Battle { phase: BattlePhase::Fled, .. } => {
                self.count("fled");
                self.bosses.extend(self.fight.take());
            }
            EventKind::Quest { id, phase: QuestNews::Done, .. } => {
                self.quests.push(Milestone {
                    quest: id,
                    turn: view.world.turn.0,
                    level,
                    earned: self.earned,
                });
            }
            EventKind::Battle { phase: BattlePhase::Start, .. } => self.count("battles"),
            EventKind::Use { item, by: Some(by), .. } if by == me.kind => {
                _ = self.used.insert(item)
            }
            EventKind::Rest => self.count("rests"),
            EventKind::Train { id, points, gain: Training::Lesson(..) } => {
                self.count("lessons");
                *self.trained.entry(id).or_default() += points;
            }
            EventKind::Train { id, .. } => *self.rewards.entry(id).or_default() += 1,
            EventKind::Trade { deal, .. } => {
                self.count(["purchases", "sales", "upgrades"][deal as usize])
            }
            EventKind::Party { joins: true, .. } => self.count("hires"),
            EventKind::Leap { .. } => self.count("leaps"),
            _ => {}
        }
    }

    fn count(&mut self, activity: &'static str) {
        *self.activities.entry(activity).or_default() += 1;
    }
}
