//! A battle in words: how each fighter stands, and what the one whose turn it is can do.

use std::cmp::Reverse;

use super::danger;
use crate::content::{Effect, Percent, SkillId, SpellDef, SpellId, Technique, capitalise};
use crate::engine::action;
use crate::engine::action::{Aim, CommandKind};
use crate::engine::game::{Game, routine};
use crate::engine::rules::ability::{judge, leap, magic};
use crate::engine::rules::combat::{Blow, battle, status};
use crate::engine::rules::item::gear;
use crate::engine::rules::{Refusal, View, combat};
use crate::engine::world::{Actor, ActorId, Stack};
use crate::text::belongings::effect;
use crate::text::event::does;
use crate::text::items;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Attack,
    Skill,
    Spell,
    Item,
    Guard,
    Flee,
}

pub struct Move {
    pub kind: MoveKind,
    pub name: String,
    /// The figure that matters most, in a few letters.
    pub brief: String,
    /// What it would come to.
    pub odds: String,
    pub command: CommandKind,
    /// Whether it may be turned on another of the party.
    pub is_for_a_friend: bool,
    pub heals: bool,
    pub refusal: Option<Refusal>,
}

impl Move {
    fn new(
        game: &Game,
        kind: MoveKind,
        command: CommandKind,
        [name, brief, odds]: [String; 3],
    ) -> Self {
        let name = capitalise(&name);
        let forecast = game.forecast(command);
        let odds = match &forecast {
            Ok(forecast) => danger::noted_before(forecast, odds),
            Err(_) => odds,
        };
        let refusal = forecast.err();
        Self { kind, name, brief, odds, command, is_for_a_friend: false, heals: false, refusal }
    }
}

/// All that the acting fighter could do, with `foe` as the target.
pub fn moves(game: &Game, foe: &Actor) -> Vec<Move> {
    let view = game.view();
    let aim = Aim::At(foe.pos);
    let content = view.content;
    let me = battle::acting(view.world);
    let blow = combat::blow_at(view, me, foe);
    let felling = match blow.needed_for(foe.hp.now()) {
        Some(1) => "; one blow wins".to_owned(),
        Some(blows) => format!("; {blows} blows win"),
        None => String::new(),
    };
    let words =
        ["attack".into(), format!("{} at {}", blow.damage, blow.hit), format!("{blow}{felling}")];
    let mut moves = vec![Move::new(game, MoveKind::Attack, CommandKind::Attack(aim), words)];

    for skill in leap::known_skills(view, me) {
        let def = &content.skills[skill];
        let Some(odds) = skill_odds(view, me, skill, foe) else { continue };
        let command = CommandKind::Skill(skill, def.technique.needs_target().then_some(aim));
        let cost = format!("{} stamina", action::stamina_cost(view, me, skill));
        moves.push(Move::new(game, MoveKind::Skill, command, [def.name.to_string(), cost, odds]));
    }
    moves.extend(view.def(me).spells().into_iter().filter_map(|spell| casting(game, spell, foe)));
    // The list is short on screen, so what heals most comes first.
    let mut carried = Vec::from_iter(view.world.player().pack.stacks());
    carried.sort_by_key(|it| {
        Reverse(judge::healing(content.items[it.item].effects_at(it.upgrades), me))
    });
    for usage in carried.into_iter().filter_map(|stack| using(game, stack, foe)) {
        moves.extend(Some(usage).filter(|new| moves.iter().all(|it| it.command != new.command)));
    }
    for stack in me.pack.stacks().iter().filter(|it| !it.is_wielded()) {
        if content.items[stack.item].weapon.is_some() {
            let blow = landing(view, me, Some(stack), Percent::WHOLE, foe);
            let words = [
                format!("wield {}", items::name(content, stack)),
                "no turn".into(),
                blow.to_string(),
            ];
            moves.push(Move::new(
                game,
                MoveKind::Item,
                CommandKind::Wield(Some(stack.into())),
                words,
            ));
        }
    }

    moves.push(Move::new(game, MoveKind::Guard, CommandKind::Guard, guarding(view, me, foe)));
    let chance = battle::flee_chance(view, me);
    let words =
        ["flee".into(), chance.to_string(), format!("{chance} that the whole party gets away")];
    moves.push(Move::new(game, MoveKind::Flee, CommandKind::Flee, words));
    moves
}

fn landing(
    view: View<'_>,
    me: &Actor,
    weapon: Option<&Stack>,
    force: Percent,
    foe: &Actor,
) -> Blow {
    let arms = combat::arms(view.content, me, weapon);
    combat::against(view.content, combat::blow_of(view, me, arms, force), arms.is_ranged, foe)
}

/// `None` for a skill that is of no use in a battle.
fn skill_odds(view: View<'_>, me: &Actor, skill: SkillId, foe: &Actor) -> Option<String> {
    let own = action::weapon_with(view, me, skill).map(|index| &me.pack.stacks()[index]);
    let weapon = own.or(me.pack.wielded());
    let blow = |force| landing(view, me, weapon, force, foe);
    Some(match view.content.skills[skill].technique {
        Technique::Focus { bonus, hit, turns } => {
            let focused = weapon?.focused(bonus, hit, view.world.turn);
            format!("{} for {turns} turns", landing(view, me, Some(&focused), Percent::WHOLE, foe))
        }
        Technique::StrikeAndStep => format!("{}, then a guard", blow(Percent::WHOLE)),
        Technique::Slam { splash } => {
            format!("{}; {splash} of it to its allies and the striker", blow(Percent::WHOLE))
        }
        Technique::Blows { count, damage, inflicts } => {
            let times = if count == 1 { String::new() } else { format!("{count} blows of ") };
            let ailment = inflicts.map_or(String::new(), |it| {
                let chance = status::chance_on(view.content, foe, it);
                format!("; {chance} {}", view.content.statuses[it.status].name)
            });
            format!("{times}{}{ailment}", blow(damage))
        }
        Technique::Sweep { damage } => format!("{}, on every foe", blow(damage)),
        Technique::Leap { .. } | Technique::Swing { .. } => return None,
    })
}

/// `None` for a thing that does nothing in a fight.
fn using(game: &Game, stack: &Stack, foe: &Actor) -> Option<Move> {
    let view = game.view();
    let content = view.content;
    let me = battle::acting(view.world);
    let aimed = action::aimed_spell(content, stack).map(|(spell, _)| spell);
    let command = aimed.map_or(CommandKind::Use(stack.into()), |_| {
        CommandKind::UseOn(stack.into(), Aim::At(foe.pos))
    });
    let wand = gear::wand(content, stack).map(|wand| wand.spell);
    let spell = wand.or(aimed).map(|spell| &content.spells[spell]);
    let effects =
        spell.map_or(content.items[stack.item].effects_at(stack.upgrades), |it| &it.effects);
    let odds = outcome(view, effects, spell, foe)?;
    let (kind, name, brief) = match wand {
        Some(id) => (
            MoveKind::Spell,
            content.spells[id].name.to_string(),
            format!("{} MP", magic::cost(view, me, id)),
        ),
        None => (MoveKind::Item, items::name(content, stack), format!("x{}", stack.count)),
    };
    let is_for_a_friend = spell.is_none_or(is_for_one_friend);
    Some(Move {
        is_for_a_friend,
        heals: judge::healing(effects, me) > 0,
        ..Move::new(game, kind, command, [name, brief, odds])
    })
}

fn casting(game: &Game, spell: SpellId, foe: &Actor) -> Option<Move> {
    let view = game.view();
    let def = &view.content.spells[spell];
    let me = battle::acting(view.world);
    let command = CommandKind::Cast(spell, def.range.map(|_| Aim::At(foe.pos)));
    let cost = format!("{} MP", magic::cost(view, me, spell));
    let words = [def.name.to_string(), cost, outcome(view, &def.effects, Some(def), foe)?];
    Some(Move {
        is_for_a_friend: is_for_one_friend(def),
        heals: judge::healing(&def.effects, me) > 0,
        ..Move::new(game, MoveKind::Spell, command, words)
    })
}

fn is_for_one_friend(spell: &SpellDef) -> bool {
    spell.range.is_none() && !spell.spreads
}

/// What effects would come to, if anything.
fn outcome(
    view: View<'_>,
    effects: &[Effect],
    spell: Option<&SpellDef>,
    foe: &Actor,
) -> Option<String> {
    let words = |effect: &Effect| {
        if let Effect::Harm(base) = *effect {
            let damage = combat::spell_damage(view, battle::acting(view.world), base);
            vec![format!("{} damage", combat::after_armour(view.content, foe, damage))]
        } else if judge::works_in_battle(effect) {
            effect::summaries(view, std::slice::from_ref(effect))
        } else {
            Vec::new()
        }
    };
    let good = effects.iter().flat_map(words).collect::<Vec<_>>().join(", ");
    let reach = match spell.filter(|it| it.spreads).map(|it| it.range) {
        Some(Some(_)) => ", on every foe",
        Some(None) => ", for the whole party",
        None => "",
    };
    (!good.is_empty()).then(|| good + reach)
}

fn guarding(view: View<'_>, me: &Actor, foe: &Actor) -> [String; 3] {
    let foe = winding_up(view).next().unwrap_or(foe);
    let open = combat::blow_at(view, foe, me);
    let guarded = combat::blow_at(view, foe, &Actor { is_guarding: true, ..me.clone() });
    let odds =
        format!("{} would deal {guarded}, not {} at {}", name(view, foe), open.damage, open.hit);
    ["guard".into(), format!("take {}", view.content.figures.guarded_damage), odds]
}

pub fn winding_up(view: View<'_>) -> impl Iterator<Item = &Actor> {
    battle::foes(view.world).filter(|foe| foe.wind_up.is_some())
}

/// A heavy blow that has been announced, as it would fall on the acting fighter.
pub fn threat(view: View<'_>) -> Option<String> {
    let foe = winding_up(view).next()?;
    let me = battle::acting(view.world);
    let blow = combat::blow_at(view, foe, me);
    let advice = if blow.damage >= me.hp.now() { "It could fell you. Guard!" } else { "Guard!" };
    Some(format!("{} readies a heavy blow: {blow}. {advice}", name(view, foe)))
}

/// "Bandit", or "Bandit B" where there have been several.
pub fn name(view: View<'_>, actor: &Actor) -> String {
    let fighters = view.world.battle.iter().flat_map(|battle| &battle.fighters);
    let is_similar = |id: &ActorId| view.world.anyone(*id).is_some_and(|it| it.kind == actor.kind);
    let kin: Vec<ActorId> = fighters.map(|it| it.id).filter(is_similar).collect();
    let letter = kin.iter().zip('A'..='Z').find(|(id, _)| **id == actor.id && kin.len() > 1);
    let name = capitalise(&view.def(actor).name);
    letter.map_or(name.clone(), |(_, letter)| format!("{name} {letter}"))
}

/// Automatic battle stops when a fighter has less than this share of their HP.
const LOW: Percent = Percent(35);

/// Why the player would want the next turn for themselves.
pub fn alarm(game: &Game) -> Option<String> {
    let view = game.view();
    if battle::standing(view.world).any(|foe| foe.wind_up.is_some()) {
        return Some("A heavy blow is coming.".to_owned());
    }
    let forecast = game.forecast(routine(view)?).ok()?;
    let is_in_danger = |it: &&Actor| it.hp.is_under(LOW) || forecast.falls.contains_key(&it.id);
    let friend = battle::friends(view.world).find(is_in_danger)?;
    Some(capitalise(&format!("{} in danger.", does(view, friend.kind, "are"))))
}
