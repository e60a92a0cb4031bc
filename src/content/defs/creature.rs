use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{
    AbilityId, Affliction, BehaviourSpec, Condition, Effect, Follow, Gift, Inks, Look, Modifier,
    Talent, Trigger, expanded_when_read,
};
use crate::content::read::ron::Entries;
use crate::content::{
    ArtId, Chance, Exp, ItemId, Level, Percent, PortraitId, Runes, SpellId, StatusId, Text, Ticks,
};

#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct CreatureDef {
    pub name: Text,
    /// Follows the name on formal occasions.
    pub title: Option<Text>,
    /// A proper name takes no article.
    #[serde(default)]
    pub proper: bool,
    pub look: Look,
    #[serde(default)]
    pub about: Text,
    #[serde(default)]
    pub side: Side,
    #[serde(default)]
    pub boss: bool,
    pub hp: NonZeroU32,
    #[serde(default)]
    pub stamina: u32,
    #[serde(default)]
    pub damage: u32,
    #[serde(default)]
    pub hit: Chance,
    /// As in "the wolf bites you".
    pub verb: Option<Text>,
    #[serde(default)]
    pub void_immune: bool,
    /// The first that offers an action is taken.
    #[serde(default)]
    pub behaviours: Vec<BehaviourSpec>,
    #[serde(default)]
    pub runes: Runes,
    #[serde(default)]
    pub drops: Vec<LootDrop>,
    #[serde(default)]
    pub on_defeat: Vec<Effect>,

    /// Its entry in the bestiary.
    #[serde(default)]
    pub lore: Text,
    /// Without this, it has the portrait of its own id.
    pub portrait: Option<PortraitId>,
    /// While this holds, the shops that list it offer it for hire.
    #[serde(default)]
    pub for_hire: Condition,
    /// Recolours its portrait.
    #[serde(default)]
    pub inks: Inks,
    /// On a battle map it opens the battle by touch.
    #[serde(default)]
    pub champion: bool,
    /// It disappears when it is beaten in battle. Other creatures are calmed instead.
    #[serde(default)]
    pub fleeting: bool,
    /// The level that its figures are for, and the highest that a map can raise it to.
    #[serde(default)]
    pub levels: (Level, Level),
    /// What each level above the first adds to its HP, damage, EXP and runes.
    #[serde(default)]
    pub growth: Percent,
    #[serde(default)]
    pub exp: Exp,
    #[serde(default)]
    pub energy: u32,
    #[serde(default)]
    pub mp: u32,
    /// AC without gear.
    #[serde(default)]
    pub armour: u32,
    /// The stats and skills that differ from the default.
    #[serde(default)]
    pub talents: Entries<Talent, u8>,
    /// Items that it starts with. It wears those that it can.
    #[serde(default)]
    pub kit: Vec<Gift>,
    /// How long a blow takes, without a weapon.
    #[serde(default = "Ticks::turn")]
    pub time: Ticks,
    /// How long a step takes.
    #[serde(default = "Ticks::turn")]
    pub pace: Ticks,
    /// How far it shoots or spits, without a weapon.
    pub range: Option<u8>,
    /// This, `drains` and `immune` are short for triggers and modifiers.
    inflicts: Option<Affliction>,
    /// The share of its damage that heals it.
    #[serde(default)]
    drains: Percent,
    #[serde(default)]
    immune: Vec<StatusId>,
    /// Passes through walls.
    #[serde(default)]
    pub phasing: bool,
    #[serde(default)]
    pub phases: Vec<FightPhase>,
    /// Where a map places it, it starts asleep.
    #[serde(default)]
    pub sleeps: bool,
    #[serde(default)]
    pub arts: Vec<ArtId>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

expanded_when_read!(CreatureDef);

impl CreatureDef {
    fn expanded(mut self) -> Self {
        self.triggers.extend(Trigger::on_hit(self.inflicts, self.drains));
        self.modifiers.extend(self.immune.drain(..).map(Modifier::Immune));
        self
    }

    /// "the red wolf", or a proper name.
    pub fn the(&self) -> String {
        if self.proper { self.name.to_string() } else { format!("the {}", self.name) }
    }

    /// "Pip, the Pot-boy".
    pub fn full_name(&self) -> String {
        let name = crate::content::capitalise(&self.name);
        self.title.as_ref().map_or(name.clone(), |title| format!("{name}, {title}"))
    }

    /// "a red wolf". One of a kind is named as by `the`.
    pub fn a(&self) -> String {
        if self.proper || self.boss { self.the() } else { self.name.with_article() }
    }

    pub fn follow(&self) -> Option<&Follow> {
        BehaviourSpec::find(&self.behaviours, &mut |leaf| match leaf {
            BehaviourSpec::Follow(follow) => Some(follow),
            _ => None,
        })
    }

    /// The spells that its behaviours cast, each once.
    pub fn spells(&self) -> Vec<SpellId> {
        let spell = |id| if let AbilityId::Spell(spell) = id { Some(spell) } else { None };
        self.abilities().into_iter().filter_map(spell).collect()
    }

    /// The skills and spells that its behaviours use, each once.
    pub fn abilities(&self) -> Vec<AbilityId> {
        let mut abilities = Vec::new();
        BehaviourSpec::find::<()>(&self.behaviours, &mut |leaf| {
            abilities.extend(leaf.ability().filter(|it| !abilities.contains(it)));
            None
        });
        abilities
    }

    pub fn has_leaf(&self, is_it: impl Fn(&BehaviourSpec) -> bool) -> bool {
        BehaviourSpec::find(&self.behaviours, &mut |leaf| is_it(leaf).then_some(())).is_some()
    }

    pub fn is_rooted(&self) -> bool {
        !self.has_leaf(BehaviourSpec::is_movement)
    }

    /// Whether it steps at random when it has nothing else to do.
    pub fn wanders(&self) -> bool {
        self.has_leaf(|leaf| matches!(leaf, BehaviourSpec::Wander | BehaviourSpec::Flit))
    }

    /// Its level on a map of the given one.
    pub fn level_at(&self, depth: Level) -> Level {
        depth.min(self.levels.1).max(self.levels.0)
    }

    /// How much stronger than its plain figures it is at a level.
    pub fn might(&self, level: Level) -> Percent {
        let above = level.get().saturating_sub(self.levels.0.get());
        Percent::WHOLE.plus(Percent(self.growth.0.saturating_mul(above)))
    }

    pub fn is_fixture(&self) -> bool {
        self.side != Side::Party && self.is_rooted()
    }

    pub fn attacks(&self) -> bool {
        self.has_leaf(|leaf| {
            matches!(
                leaf,
                BehaviourSpec::Attack | BehaviourSpec::WindUp(_) | BehaviourSpec::Skill(_)
            )
        })
    }
}

impl Default for CreatureDef {
    fn default() -> Self {
        Self {
            name: "forgotten creature".into(),
            title: None,
            proper: false,
            look: Look::default(),
            about: Text::default(),
            side: Side::Neutral,
            boss: false,
            hp: NonZeroU32::MIN,
            stamina: 0,
            damage: 0,
            hit: Chance::default(),
            verb: None,
            void_immune: false,
            behaviours: Vec::new(),
            runes: Runes::NONE,
            drops: Vec::new(),
            on_defeat: Vec::new(),
            lore: Text::default(),
            portrait: None,
            for_hire: Condition::Always,
            inks: Inks::default(),
            champion: false,
            fleeting: false,
            levels: Default::default(),
            growth: Percent(0),
            exp: Exp(0),
            energy: 0,
            mp: 0,
            armour: 0,
            talents: Entries::default(),
            kit: Vec::new(),
            time: Ticks::TURN,
            pace: Ticks::TURN,
            range: None,
            inflicts: None,
            drains: Percent(0),
            immune: Vec::new(),
            phasing: false,
            phases: Vec::new(),
            sleeps: false,
            arts: Vec::new(),
            modifiers: Vec::new(),
            triggers: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    Party,
    #[default]
    Enemy,
    /// Neither strikes nor can be struck.
    Neutral,
}

impl Side {
    pub fn opposes(self, other: Side) -> bool {
        matches!((self, other), (Self::Party, Self::Enemy) | (Self::Enemy, Self::Party))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LootDrop {
    pub item: ItemId,
    pub chance: Chance,
}

/// A stage of a long fight, which begins once the creature's HP falls under a share.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightPhase {
    pub under: Percent,
    pub effects: Vec<Effect>,
}
