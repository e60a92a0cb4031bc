//! Abilities, effects, modifiers and triggers in words. All of it is worked out from the data.

mod condition;
mod effect;
mod modifier;

pub use condition::condition;
use condition::proviso;
pub use modifier::quality;

use crate::content::{Ability, AbilityId, Condition, Effect, Hits, Shape, capitalise};
use crate::engine::rules::View;
use crate::engine::rules::ability::cost;
use crate::engine::world::{Actor, Stack};

/// Whose figures a description gives.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub view: View<'a>,
    pub user: &'a Actor,
    pub weapon: Option<&'a Stack>,
    /// With one, damage and chances are as they would fall on it.
    pub foe: Option<&'a Actor>,
}

impl<'a> Describer<'a> {
    pub fn of(view: View<'a>, user: &'a Actor) -> Self {
        Self { view, user, weapon: user.pack.wielded(), foe: None }
    }

    pub fn of_player(view: View<'a>) -> Self {
        Self::of(view, view.world.player())
    }

    /// With the weapon that has the skill, if the user carries one.
    pub fn armed_for(self, id: AbilityId) -> Self {
        let AbilityId::Skill(skill) = id else { return self };
        let index = crate::engine::action::weapon_with(self.view, self.user, skill);
        Self { weapon: index.map(|it| &self.user.pack.stacks()[it]).or(self.weapon), ..self }
    }

    /// A run has no battles, so a rule against them needs no mention there.
    fn always_holds(self, when: &Condition) -> bool {
        match when {
            Condition::Not(it) => self.view.world.run.is_some() && **it == Condition::InBattle,
            _ => *when == Condition::Always,
        }
    }

    /// What it does, how far and to whom.
    pub fn ability(self, ability: &Ability) -> String {
        let mut words = self.effects(&ability.effects);
        words.extend(self.shape(ability));
        if ability.wind_up.is_some() {
            words.push("after a turn's warning".into());
        }
        if !self.always_holds(&ability.when) {
            words.push(format!("only if {}", condition(self.view.content, &ability.when)));
        }
        words.join(", ")
    }

    fn shape(self, ability: &Ability) -> Option<String> {
        let in_battle = !self.view.arena().has_tiles();
        let whom = match ability.hits {
            Hits::Foes => "",
            Hits::Friends => ", on friends",
            Hits::Others => ", on friend and foe",
            Hits::Everyone => ", on everyone",
        };
        let shape = match ability.aim {
            Shape::User | Shape::Friend | Shape::Weapon | Shape::Neighbour => return None,
            Shape::Party => "for the whole party".into(),
            Shape::Sweep => "on every foe in reach".into(),
            Shape::Foe(_) | Shape::Tile(_) if in_battle => return None,
            Shape::Line(_) if in_battle => "through both ranks".into(),
            Shape::Cone(_) if in_battle => "on a whole rank".into(),
            Shape::Ball { range: 0, .. } if in_battle => "on all who are near".into(),
            Shape::Ball { .. } if in_battle => "on every foe".into(),
            Shape::Foe(range) | Shape::Tile(range) => format!("range {range}"),
            Shape::Line(length) => format!("in a line of {length}"),
            Shape::Cone(length) => format!("in a cone of {length}"),
            Shape::Ball { range: 0, radius } => format!("all round, within {radius}"),
            Shape::Ball { range, radius } => format!("range {range}, spreads {radius}"),
            Shape::Chain { range, jumps } => format!("range {range}, jumps to {jumps} more"),
            Shape::Leap { range, leaps: 1 } => format!("leap up to {range} tiles"),
            Shape::Leap { range, leaps } => format!("{leaps} leaps of up to {range} tiles"),
            Shape::Swing { range } => format!("swing between posts up to {range} tiles apart"),
        };
        Some(shape + whom)
    }

    /// "15 stamina, 2 left", or "free".
    pub fn cost(self, id: AbilityId) -> String {
        let def = self.view.content.ability(id);
        let mut words = Vec::new();
        if def.stamina.0 > 0 {
            words.push(format!("{} stamina", cost::stamina(self.view, self.user, id)));
        }
        if def.mp > 0 {
            words.push(format!("{} MP", cost::mp(self.view, self.user, id)));
        }
        words.extend(cost::charges(self.view, self.user, id).map(|left| format!("{left} left")));
        match cost::wait(self.view, self.user, id) {
            0 if def.cooldown > 0 => words.push(format!("every {} turns", def.cooldown + 1)),
            0 => {}
            turns => words.push(format!("ready in {turns}")),
        }
        if words.is_empty() { "free".into() } else { words.join(", ") }
    }

    /// "Shove, 15 stamina: pushes 1 tile".
    pub fn priced(self, id: AbilityId) -> String {
        let def = self.view.content.ability(id);
        format!("{}, {}: {}", def.name, self.cost(id), self.ability(def))
    }

    /// What a creature can do besides plain blows, a sentence each.
    pub fn tricks(self) -> Vec<String> {
        let content = self.view.content;
        let def = self.view.def(self.user);
        let mut tricks = self.traits(&def.modifiers, &def.triggers);
        for art in def.arts.iter().map(|&it| &content.arts[it]) {
            tricks.extend(self.traits(&art.modifiers, &art.triggers));
        }
        for ability in def.abilities().into_iter().map(|it| content.ability(it)) {
            tricks.push(format!("{}: {}", ability.name, self.ability(ability)));
        }
        tricks.iter().map(|it| capitalise(it) + ".").collect()
    }

    /// A few words for each effect. Blows that repeat are counted.
    pub fn effects(self, effects: &[Effect]) -> Vec<String> {
        let runs = effects.chunk_by(|one, next| one == next && matches!(one, Effect::Strike(_)));
        let words = runs.filter_map(|run| match (run.len(), self.effect(&run[0])?) {
            (1, words) => Some(words),
            (count, words) => Some(format!("{count} blows of {words}")),
        });
        words.filter(|words| !words.is_empty()).collect()
    }
}

/// "1 tile", "3 tiles".
fn tiles(count: u8) -> String {
    format!("{count} tile{}", if count == 1 { "" } else { "s" })
}
