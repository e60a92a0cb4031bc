//! What a foe in a battle will do next. Its own behaviour is asked, once for each way that the dice
//! could fall, so the game's dice are neither read nor moved.

use crate::content::{Ability, Effect, Hits, Quality, capitalise, join_words};
use crate::engine::action::AnyAction;
use crate::engine::behaviour::{self, AiContext, PathCache};
use crate::engine::rules::View;
use crate::engine::rules::ability::{self, area, modifier};
use crate::engine::rules::combat::{self, ranks, reach};
use crate::engine::world::{Actor, ActorId, Dice, Probability};
use crate::grid::Pos;
use crate::text::ability::Describer;

/// One thing that a foe may do.
#[derive(Default)]
pub struct NextMove {
    /// "attack", "close in", or the name of an ability.
    pub name: String,
    /// The most that it could do to one of those whom it may strike.
    pub damage: u32,
    /// All that it does, if its name does not say.
    pub details: String,
    pub victims: Vec<ActorId>,
    /// Roughly, in percent.
    likelihood: u32,
}

/// Each thing that the foe may do as things stand, the likeliest first.
pub fn of(view: View<'_>, foe: &Actor) -> Vec<NextMove> {
    let mut paths = PathCache::default();
    let ways = Dice::each_way(Probability::CERTAIN, |dice| {
        let mut ai =
            AiContext { dice, paths: &mut paths, beat: foe.beat.into(), is_in_sequence: false };
        Some(described(view, foe, behaviour::next_action(foe, view, &mut ai)))
    });
    let mut moves: Vec<NextMove> = Vec::new();
    for (mut new, probability) in ways.unwrap_or_default() {
        new.likelihood = probability.rounded_up().percent();
        let Some(same) = moves.iter_mut().find(|it| it.name == new.name) else {
            moves.push(new);
            continue;
        };
        same.likelihood += new.likelihood;
        same.victims.append(&mut new.victims);
        if new.damage > same.damage {
            same.damage = new.damage;
            same.details = new.details;
        }
    }
    moves.sort_by_key(|it| std::cmp::Reverse(it.likelihood));
    moves
}

/// "attack (8 damage at 90%) or guard".
pub fn in_words(view: View<'_>, foe: &Actor) -> String {
    let words = of(view, foe).into_iter().map(|it| match it.details.is_empty() {
        true => it.name,
        false => format!("{} ({})", it.name, it.details),
    });
    join_words(words, "or")
}

/// A foe's likeliest move.
#[derive(Default)]
pub struct Brief {
    pub name: String,
    /// The most that it could do.
    pub damage: u32,
    /// Whether chance could not make the foe do something else.
    pub is_certain: bool,
}

pub fn in_brief(view: View<'_>, foe: &Actor) -> Brief {
    let moves = of(view, foe);
    let Some(likeliest) = moves.first() else { return Brief::default() };
    Brief {
        name: capitalise(&likeliest.name),
        damage: likeliest.damage,
        is_certain: moves.len() == 1,
    }
}

fn described(view: View<'_>, foe: &Actor, decision: Option<(u8, AnyAction)>) -> NextMove {
    let named = |name: &str| NextMove { name: name.to_owned(), ..NextMove::default() };
    let control = modifier::control(view, foe);
    match decision.map(|(_, action)| action) {
        Some(AnyAction::Strike(strike)) => {
            let victim = view.actor(strike.0);
            let blow = combat::blow_at(view, foe, victim);
            NextMove {
                damage: blow.damage,
                details: blow.to_string(),
                victims: vec![victim.id],
                ..named(if victim.is_hostile() { "hit ally" } else { "attack" })
            }
        }
        Some(AnyAction::Unleash(unleash)) => match foe.wind_up.zip(unleash.0) {
            Some((wind_up, aim)) => {
                let def = ability::wound_up(view.content, wind_up);
                let name = if wind_up.ability.is_some() { &*def.name } else { "heavy blow" };
                NextMove { name: name.to_owned(), ..using(view, foe, &def, aim) }
            }
            None => named("miss"),
        },
        Some(AnyAction::Ability(usage)) => {
            let def = view.content.ability(usage.id);
            let next = using(view, foe, def, usage.aim);
            match def.wind_up {
                Some(_) => NextMove { name: "wind up".into(), ..next },
                None => next,
            }
        }
        Some(AnyAction::BeginWindUp(wind_up)) => {
            let blow_at = |it| combat::forced_blow_at(view, foe, foe.pack.wielded(), wind_up.0, it);
            let victims = view.arena().targets(foe, reach::weapon_range(view, foe));
            match victims.into_iter().map(blow_at).max_by_key(|blow| blow.damage) {
                Some(blow) => {
                    NextMove { damage: blow.damage, details: blow.to_string(), ..named("wind up") }
                }
                None => named("wind up"),
            }
        }
        Some(AnyAction::Advance(_)) => named("close in"),
        Some(AnyAction::Guard(_)) => named("guard"),
        Some(AnyAction::Summon(_)) => named("call help"),
        // It has no name, so it goes by what it does.
        Some(AnyAction::ApplyEffects(effects)) => {
            match &*Describer::of(view, foe).effects(&effects.0).join(", ") {
                "" => named("no attack"),
                words => named(words),
            }
        }
        Some(AnyAction::Wait(_) | AnyAction::Stunned(_)) | None => match control {
            Some(Quality::Rooted) if !ranks::must_close(view, foe) => named("wait"),
            Some(quality) => named(crate::text::ability::quality(quality).0),
            None => named("wait"),
        },
        Some(AnyAction::Use(_)) => named("use an item"),
        Some(_) => named("no attack"),
    }
}

fn using(view: View<'_>, foe: &Actor, def: &Ability, aim: Pos) -> NextMove {
    let mut victims = area::of(view, foe, def.aim, aim, def.hits).creatures;
    victims.retain(|&id| !view.actor(id).is_hostile());
    let damage_to = |victim: &Actor| damage(view, foe, victim, &def.effects);
    let worst_hit = victims.iter().map(|&id| view.actor(id)).max_by_key(|it| damage_to(it));
    let describer = Describer { foe: worst_hit, ..Describer::of(view, foe) };
    NextMove {
        name: def.name.to_string(),
        damage: worst_hit.map_or(0, damage_to),
        details: describer.effects(&def.effects).join(", "),
        victims,
        likelihood: 0,
    }
}

/// The most that these effects take from `victim` at once.
pub fn damage(view: View<'_>, foe: &Actor, victim: &Actor, effects: &[Effect]) -> u32 {
    let armoured = |amount| combat::after_armour(view, Some(foe), victim, amount);
    let all = |effects: &[Effect]| damage(view, foe, victim, effects);
    let each = effects.iter().map(|effect| match effect {
        Effect::Harm(base) => armoured(combat::spell_damage(view, foe, Some(victim), *base)),
        Effect::Wound(wound) => armoured(combat::wound_damage(view, Some(foe), victim, *wound)),
        Effect::Strike(strike) => {
            let blow = combat::forced_blow_at(view, foe, foe.pack.wielded(), strike.damage, victim);
            blow.damage.saturating_add(all(&strike.on_hit))
        }
        Effect::Dash { on_reach, .. } => all(on_reach),
        Effect::Around { hits, effects, .. } if *hits != Hits::Friends => all(effects),
        Effect::If { then, otherwise, .. } => all(then).max(all(otherwise)),
        _ => 0,
    });
    each.fold(0, u32::saturating_add)
}
