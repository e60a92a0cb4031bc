//! What an effect would do, in a few words.

use super::{Describer, condition, proviso, tiles};
use crate::content::{Effect, Hits, Modifier, Percent, StatusId, Strike, Wound, join_words};
use crate::engine::rules::combat::{self, Blow, status};
use crate::engine::world::Stack;
use crate::text::items;

impl Describer<'_> {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn effect(self, effect: &Effect) -> Option<String> {
        use Effect::*;
        let Self { view, user, foe, .. } = self;
        let content = view.content;
        let all = |effects: &[Effect]| self.effects(effects).join(", ");
        Some(match *effect {
            Heal(share) => self.healing(user.hp.share(share)),
            Hp(amount) => self.healing(amount),
            Refresh(share) => format!("+{} stamina", user.stamina.share(share)),
            Energy(amount) => format!("+{amount} energy"),
            Mp(amount) => format!("+{amount} MP"),
            RaiseMaxHp(amount) => format!("+{amount} maximum HP"),
            RaiseMaxMp(amount) => format!("+{amount} maximum MP"),
            Exp(exp) => format!("+{exp}"),
            Harm(base) => {
                format!("{} damage", self.after_armour(combat::spell_damage(view, user, foe, base)))
            }
            Wound(wound) => self.wound(wound),
            Strike(ref strike) => self.strike(strike),
            Afflict(id) => self.status(id),
            Inflict(affliction) => {
                let chance =
                    foe.map_or(affliction.chance, |it| status::chance_on(view, it, affliction));
                format!("{chance} {}", self.status(affliction.status))
            }
            Cure(id) => format!("no longer {}", content.statuses[id].name),
            CureAll => "cures every ailment".into(),
            Give(gift) => format!("gives {}", items::some(content, &Stack::from(gift))),
            Teleport(to) => format!("takes you to {}", content.map_name(to.map)),
            Cast(spell) => self.ability(&content.spells[spell]),
            Drain(share) => format!("{share} of the damage heals the striker"),
            Tire(share) => format!("takes {share} of stamina"),
            Steal(share) => format!("steals {share} of the wallet"),
            Guard => "a guard".into(),
            Focus { bonus, hit, turns } => {
                let focused = self.weapon.map(|it| it.focused(bonus, hit, view.world.turn));
                let blow = Describer { weapon: focused.as_ref(), ..self }.blow(Percent::WHOLE);
                format!("{blow} for {turns} turns")
            }
            Forget => "loses the trail".into(),
            Sleep => "sends to sleep".into(),
            Split => "splits in two".into(),
            Push(_) if !view.arena().has_tiles() => "pushes back a rank".into(),
            Pull(_) if !view.arena().has_tiles() => "pulls to the front".into(),
            Retreat(_) if !view.arena().has_tiles() => "then a guard".into(),
            Push(count) => format!("pushes {}", tiles(count)),
            Pull(count) => format!("pulls {}", tiles(count)),
            Swap => "trades places".into(),
            Dash { ref on_reach, headlong } => {
                let dash = if headlong { "charges headlong" } else { "dashes in" };
                if on_reach.is_empty() { dash.into() } else { format!("{dash}: {}", all(on_reach)) }
            }
            Blink => "blinks away".into(),
            Retreat(1) => "then step away".into(),
            Retreat(steps) => format!("then {steps} steps away"),
            Field(kind) => format!("lays {}", content.fields[kind].name),
            Clear(kind) => format!("clears {}", content.fields[kind].name),
            Gust(count) => format!("blows fields {} on", tiles(count)),
            Scar(ground) => format!("leaves {}", content.grounds[ground].name),
            Noise(radius) => format!("is heard {} off", tiles(radius)),
            Spawn(ref kinds) => {
                format!(
                    "brings {}",
                    join_words(kinds.iter().map(|&it| content.creatures[it].a()), "and")
                )
            }
            // A retreat is always one's own.
            Me(ref effects) if matches!(effects[..], [Retreat(_)]) => all(effects),
            Me(ref effects) => format!("on oneself: {}", some(all(effects))?),
            Around { radius, hits, ref effects } => {
                let whom = match hits {
                    Hits::Foes => "foes",
                    Hits::Friends => "friends",
                    Hits::Others | Hits::Everyone => "all",
                };
                format!("{} (on {whom} within {radius})", some(all(effects))?)
            }
            // What hangs on the story is the story's to tell.
            If { ref when, .. } if when.is_of_the_story() => return None,
            If { ref when, ref then, ref otherwise } => {
                let proviso = proviso(content, when);
                match (some(all(then)), some(all(otherwise))) {
                    (Some(then), Some(other)) => format!("{then} {proviso}, or else {other}"),
                    (Some(then), None) => format!("{then} {proviso}"),
                    (None, other) => format!("{} unless {}", other?, condition(content, when)),
                }
            }
            Take(_) | Pay(_) | SetFlag(_) | Add(..) | SetCounter(..) | SwitchOn(_)
            | SwitchOff(_) | Toggle(_) | StartTimer(_) | StopTimer(_) | Lose | Tell(_)
            | Show(_) | Say(..) | Become(_) | Change(..) | Wither(_) | Morph(_) | Vanish | Win => {
                return None;
            }
        })
    }

    /// "+60 HP", or "+60 HP (30 while sick)".
    fn healing(self, amount: u32) -> String {
        let statuses = self.user.statuses.iter().map(|it| &self.view.content.statuses[it.status]);
        let changes_healing = |it: &Modifier| matches!(it, Modifier::Healing(_));
        let causes = statuses.filter(|it| it.modifiers.iter().any(changes_healing));
        let causes = join_words(causes.map(|it| &it.name), "and");
        match status::healing(self.view, self.user, amount) {
            left if left == amount => format!("+{amount} HP"),
            left if causes.is_empty() => format!("+{left} HP"),
            left => format!("+{amount} HP ({left} while {causes})"),
        }
    }

    fn status(self, id: StatusId) -> String {
        let def = &self.view.content.statuses[id];
        match def.turns {
            Some(1) => format!("{} for a turn", def.name),
            Some(turns) => format!("{} for {turns} turns", def.name),
            None => def.name.to_string(),
        }
    }

    pub fn blow(self, force: Percent) -> Blow {
        let Self { view, user, weapon, foe } = self;
        match foe {
            Some(foe) => combat::forced_blow_at(view, user, weapon, force, foe),
            None => {
                combat::blow_of(view, user, None, combat::arms(view.content, user, weapon), force)
            }
        }
    }

    fn strike(self, strike: &Strike) -> String {
        let blow = self.blow(strike.damage);
        let mut words = vec![blow.to_string()];
        if strike.splash.0 > 0 {
            words.push(format!("and {} to all beside it, you too", strike.splash.of(blow.damage)));
        }
        words.extend(self.effects(&strike.on_hit));
        words.join(", ")
    }

    fn after_armour(self, damage: u32) -> u32 {
        self.foe.map_or(damage, |foe| combat::after_armour(self.view, Some(self.user), foe, damage))
    }

    fn wound(self, wound: Wound) -> String {
        let element = wound.element.map(|it| format!(" {}", self.view.content.fields[it].name));
        let element = element.unwrap_or_default();
        // The player's describer also tells of fields and traps, which do not grow with anyone.
        let flat = if self.user.id.is_player() {
            wound.damage
        } else {
            combat::spell_damage(self.view, self.user, None, wound.damage)
        };
        match (self.foe, flat, wound.share) {
            (Some(foe), ..) => {
                let damage = combat::wound_damage(self.view, Some(self.user), foe, wound);
                format!("{}{element} damage", self.after_armour(damage))
            }
            (None, damage, Percent(0)) => format!("{damage}{element} damage"),
            (None, 0, share) => format!("{share} of maximum HP as{element} damage"),
            (None, damage, share) => format!("{damage}{element} damage and {share} of maximum HP"),
        }
    }
}

fn some(words: String) -> Option<String> {
    Some(words).filter(|it| !it.is_empty())
}
