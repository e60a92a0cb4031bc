//! Carries out the effects that content asks for.

use super::conjuring::{conjure, morph, split};
use super::{area, movement};
use crate::content::{
    AbilityId, Chance, CreatureId, Effect, FlagId, Hits, Percent, Runes, Scope, Side, SpellId,
};
use crate::engine::rules::combat::awareness::{self, Noise};
use crate::engine::rules::combat::{battle, harm, status};
use crate::engine::rules::ground::{field, terrain, travel, weather};
use crate::engine::rules::item::{items, pickup};
use crate::engine::rules::party::growth;
use crate::engine::rules::story::{quests, talk, timers};
use crate::engine::rules::{Context, View, combat, story};
use crate::engine::world::{
    Actor, ActorId, EventKind, FightNotice, ItemNotice, Notice, PartyNotice, Pool, Source,
};
use crate::grid::Pos;

/// Spells, lines, triggers and fields can start each other, so one action follows only so many.
const MOST_NESTED: u16 = 2000;
/// Spells and lines that lead to each other are followed only so deep.
const DEEPEST: u8 = 64;

/// Who and what the effects come from.
#[derive(Clone, Copy)]
pub struct Agent {
    pub by: ActorId,
    pub source: Source,
    /// The tile that was aimed at, if the effects do not fall on one creature.
    pub aim: Option<Pos>,
    /// The middle of a burst, which pushes away from there.
    pub centre: Option<Pos>,
    /// Of the blow that the effects follow.
    pub damage: u32,
}

impl Agent {
    pub fn new(by: ActorId, source: Source) -> Self {
        Self { by, source, aim: None, centre: None, damage: 0 }
    }
}

/// `who` is the one affected, and `at` the tile on which it happens.
pub fn apply(context: &mut Context<'_>, effects: &[Effect], who: ActorId, at: Pos) {
    apply_from(context, effects, Agent::new(who, Source::Unnamed), who, at);
}

/// As `apply`, for effects that the player cannot know of beforehand. A forecast leaves them out.
pub fn apply_secret(context: &mut Context<'_>, effects: &[Effect], who: ActorId, at: Pos) {
    if !context.dice.is_forecast() {
        apply(context, effects, who, at);
    }
}

pub fn apply_from(
    context: &mut Context<'_>,
    effects: &[Effect],
    agent: Agent,
    who: ActorId,
    at: Pos,
) {
    for effect in effects {
        apply_one(context, effect, agent, who, at);
    }
}

/// Effects on a tile, which fall on a creature only if one stands there.
pub fn apply_on_tile(context: &mut Context<'_>, effects: &[Effect], agent: Agent, at: Pos) {
    for effect in effects {
        match context.world.map.occupant(at) {
            Some(who) => apply_one(context, effect, agent, who, at),
            None if effect.scope() != Scope::Creature => {
                apply_one(context, effect, agent, agent.by, at)
            }
            None => {}
        }
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
pub fn apply_one(context: &mut Context<'_>, effect: &Effect, agent: Agent, who: ActorId, at: Pos) {
    let content = context.content;
    let is_up = harm::is_up(context, who);
    let agents_tile = context.world.map.actors.get(agent.by).map(|it| it.pos);
    match *effect {
        Effect::If { ref when, ref then, ref otherwise } => {
            let view = View { content, world: context.world };
            let subject = view.world.map.actors.get(who).unwrap_or(view.world.player());
            let other = view.world.map.actors.get(agent.by);
            let holds = view.holds_for(when, subject, other, Some(context.dice));
            apply_from(context, if holds { then } else { otherwise }, agent, who, at);
        }
        Effect::Me(ref effects) => {
            if let Some(at) = agents_tile {
                apply_from(context, effects, Agent { aim: None, ..agent }, agent.by, at);
            }
        }
        Effect::Around { radius, hits, ref effects } => {
            let view = context.view();
            let user = view.world.map.actors.get(agent.by).unwrap_or(view.world.player());
            let area = area::around(view, user, at, radius, hits);
            super::apply_to_area(context, effects, Agent { centre: Some(at), ..agent }, &area, at);
        }
        Effect::Cast(spell) => cast(context, agent, spell, who),

        // These act on the world, or on the party as a whole.
        Effect::Give(gift) | Effect::Take(gift) if gift.amount == 0 => {}
        Effect::Give(gift) => {
            context.report(ItemNotice::Received(gift.into()));
            pickup::receive(context, gift.into());
        }
        Effect::Take(gift) => {
            items::forfeit(context, gift.item, gift.amount);
            context.report(ItemNotice::HandedOver(gift.into()));
        }
        Effect::Pay(price) => {
            context.world.wallet = context.world.wallet.minus(price);
            context.report(ItemNotice::Paid(price));
        }
        Effect::Exp(exp) => {
            context.report(PartyNotice::GainedExp(exp));
            growth::award(context, exp);
        }
        Effect::SetFlag(flag) => set_flag(context, flag),
        Effect::Add(id, amount) => {
            let mechanisms = &mut context.world.mechanisms;
            mechanisms.set_counter(id, mechanisms.counter(id).saturating_add_signed(amount));
        }
        Effect::SetCounter(id, value) => context.world.mechanisms.set_counter(id, value),
        Effect::SwitchOn(id) => context.world.mechanisms.set_switch(id, true),
        Effect::SwitchOff(id) => context.world.mechanisms.set_switch(id, false),
        Effect::Toggle(id) => {
            let mechanisms = &mut context.world.mechanisms;
            mechanisms.set_switch(id, !mechanisms.switches.contains(&id));
        }
        Effect::StartTimer(ref timer) => timers::start(context.world, timer, at),
        Effect::StopTimer(id) => _ = context.world.mechanisms.timers.remove(&id),
        Effect::Tell(ref text) => {
            let is_ours = who.is_player() || context.world.party.members.contains(&who);
            if is_ours || context.view().arena().is_seen(at) {
                context.report(Notice::Story(story::fill(context.view(), text)));
            }
        }
        Effect::Show(id) => {
            let paragraphs = story::paragraphs(context.view(), &content.scenes[id]);
            context.report(EventKind::Scene { id, paragraphs });
        }
        Effect::Say(speaker, line) => {
            if let Some(line) = talk::line(content, speaker, line) {
                nest(context, |context| talk::say(context, speaker, line, at));
            }
        }
        Effect::Become(ref spec) => terrain::become_reachable(context, at, spec),
        Effect::Change(mark, ref spec) => {
            let marked: Vec<Pos> = context.world.map.plan().marked(mark).collect();
            for pos in marked {
                terrain::change(context, pos, spec);
            }
        }
        Effect::Wither(radius) => terrain::wither(context, at, radius),
        Effect::Spawn(ref kinds) => spawn(context, kinds, who, at),
        Effect::Teleport(to) => context.world.bound_for = travel::resolve(context.view(), to).ok(),
        Effect::Win => win(context),
        Effect::Lose => lose(context),

        // These act on a tile.
        Effect::Field(kind) => field::lay(context, kind, at),
        Effect::Clear(kind) => field::remove(context, kind, at),
        Effect::Gust(tiles) => field::gust(context, agents_tile.unwrap_or(at), at, tiles),
        Effect::Scar(ground) => field::scar(context, at, ground),
        Effect::Noise(radius) => awareness::make_noise(context, at, radius.into(), Noise::Loud),

        // These move the agent.
        Effect::Dash { ref on_reach, headlong } => {
            movement::dash(context, agent, agent.aim.unwrap_or(at), on_reach, headlong);
        }
        Effect::Blink => movement::blink(context, agent.by, at),
        Effect::Retreat(steps) => movement::retreat(context, agent.by, at, steps),

        Effect::Drain(share) => {
            let hp = status::heal(context, agent.by, share.of(agent.damage));
            if hp > 0 {
                context.report_about(agent.by, |who| FightNotice::Drained { who, hp });
            }
        }
        // A permanent reward also reaches a player who is down while the others win.
        Effect::RaiseMaxHp(_) | Effect::RaiseMaxMp(_) if !is_up && !who.is_player() => {}
        Effect::RaiseMaxHp(amount) => {
            let actor = context.actor(who);
            let figures = &content.figures;
            let most =
                if actor.is_hostile() { figures.monster_max_hp } else { figures.party_max_hp };
            let rise = actor.hp.raise_max(amount, most);
            report_gain(context, who, Pool::MaxHp, rise);
        }
        Effect::RaiseMaxMp(amount) => {
            context.actor(who).mp.grow(amount, u32::MAX);
            report_gain(context, who, Pool::MaxMp, amount);
        }

        // The rest act on a creature, which must be on its feet. A guarded arm covers no variant,
        // so each effect still needs an arm of its own.
        _ if !is_up => {}
        Effect::Heal(share) => {
            let amount = context.actor(who).hp.share(share);
            heal(context, who, amount);
        }
        Effect::Hp(amount) => heal(context, who, amount),
        Effect::Refresh(share) => {
            let gained = context.actor(who).stamina.gain_share(share);
            report_gain(context, who, Pool::Stamina, gained);
        }
        Effect::Energy(amount) => {
            let gained = context.actor(who).energy.gain(amount);
            report_gain(context, who, Pool::Energy, gained);
        }
        Effect::Mp(amount) => {
            let gained = context.actor(who).mp.gain(amount);
            report_gain(context, who, Pool::Mp, gained);
        }
        Effect::Tire(share) => {
            let stamina = &mut context.actor(who).stamina;
            stamina.lose(stamina.share(share));
        }
        Effect::Strike(ref strike) => harm::strike(context, agent, who, strike),
        Effect::Harm(base) => {
            let view = context.view();
            let damage = caster(view, agent, who).map_or(base, |caster| {
                combat::spell_damage(view, caster, Some(view.actor(who)), base)
            });
            harm::blast(context, agent, who, damage);
        }
        Effect::Wound(wound) => {
            let view = context.view();
            let damage =
                combat::wound_damage(view, caster(view, agent, who), view.actor(who), wound);
            harm::blast(context, agent, who, damage);
        }
        Effect::Afflict(id) => status::afflict(context, who, id),
        Effect::Inflict(affliction) => status::expose(context, who, affliction),
        Effect::Cure(id) => status::end(context, who, |active| active.status == id),
        Effect::CureAll => {
            status::end(context, who, |active| content.statuses[active.status].ailment)
        }
        Effect::Push(tiles) => movement::push(context, agent, who, tiles),
        Effect::Pull(tiles) => movement::pull(context, agent, who, tiles),
        Effect::Swap => movement::swap(context, agent, who),
        Effect::Guard => context.actor(who).is_guarding = true,
        Effect::Focus { bonus, hit, turns } => focus(context, who, bonus, hit, turns),
        Effect::Forget => context.actor(who).target = None,
        Effect::Sleep => awareness::lull(context, who),
        Effect::Steal(share) => steal(context, agent.by, who, share),
        Effect::Split => split(context, who),
        Effect::Morph(kind) => morph(context, who, kind),
        Effect::Vanish => {
            if context.actor(who).side != Side::Party {
                context.world.map.remove_actor_for_good(who);
            }
        }
    }
}

/// Whose growth raises the damage. The ground has none, and nor has what one does to oneself.
fn caster<'a>(view: View<'a>, agent: Agent, who: ActorId) -> Option<&'a Actor> {
    let is_own =
        agent.by != who && !agent.source.is_of_a_tile() && agent.source != Source::Collision;
    view.world.map.actors.get(agent.by).filter(|_| is_own)
}

fn cast(context: &mut Context<'_>, agent: Agent, spell: SpellId, who: ActorId) {
    let id = AbilityId::Spell(spell);
    let def = context.content.ability(id);
    let target = context.world.map.actors.get(who).filter(|_| harm::is_up(context, who));
    let Some(aim) = agent.aim.or(target.map(|it| it.pos)) else { return };
    // A trap or an altar has no caster, so its spell falls on the one who set it off.
    let is_on_self = agent.aim.is_none() && agent.by == who && def.aim.needs_target();
    let hits = if is_on_self { Hits::Friends } else { def.hits };
    nest(context, |context| super::apply(context, def, Agent::new(agent.by, id.into()), aim, hits));
}

fn focus(context: &mut Context<'_>, me: ActorId, bonus: Percent, hit: Chance, turns: u16) {
    // The turn of the cast is not one of those counted.
    let ends = context.world.turn.after(1 + u64::from(turns));
    context.actor(me).pack.alter_all(|stack| {
        if stack.is_wielded() {
            *stack = stack.focused(bonus, hit, ends);
        }
    });
    let blow = combat::blow(context.view(), context.view().actor(me));
    if !context.actor(me).is_hostile() {
        let who = context.actor(me).kind;
        context.report(FightNotice::Focused { who, turns, damage: blow.damage, hit: blow.hit });
    }
}

/// A thief takes a share of the wallet, and drops it when it falls.
fn steal(context: &mut Context<'_>, thief: ActorId, victim: ActorId, share: Percent) {
    let runes = Runes(share.of(context.world.wallet.0)).min(context.world.wallet);
    if victim.is_player()
        && !thief.is_player()
        && harm::is_up(context, thief)
        && runes > Runes::NONE
    {
        context.world.wallet = context.world.wallet.minus(runes);
        let thief = context.actor(thief);
        thief.stolen = thief.stolen.plus(runes);
        let by = thief.kind;
        context.report(FightNotice::Stole { by, runes });
    }
}

/// On an overworld, enemies that the player has brought out start a battle.
fn spawn(context: &mut Context<'_>, kinds: &[CreatureId], who: ActorId, at: Pos) {
    let mut foes: Vec<ActorId> =
        kinds.iter().filter_map(|&kind| conjure(context, kind, at)).collect();
    foes.retain(|&id| context.actor(id).is_hostile());
    if who.is_player()
        && let Some(&first) = foes.first()
    {
        battle::engage(context, who, first);
    }
    for foe in foes {
        battle::join(context, foe);
    }
}

fn report_gain(context: &mut Context<'_>, who: ActorId, pool: Pool, amount: u32) {
    if amount > 0 {
        context.report_about(who, |who| FightNotice::Gained { who, pool, amount });
    }
}

fn heal(context: &mut Context<'_>, who: ActorId, amount: u32) {
    let amount = status::heal(context, who, amount);
    let actor = context.view().actor(who);
    let at = actor.pos;
    context.report_at(
        at,
        EventKind::Heal { who: actor.kind, amount, at, on_enemy: actor.is_hostile() },
    );
}

/// Runs something that effects have led to, unless they have led to too much already.
pub fn nest(context: &mut Context<'_>, run: impl FnOnce(&mut Context<'_>)) {
    let nesting = &mut context.world.nesting;
    if nesting.count < MOST_NESTED && nesting.depth < DEEPEST {
        nesting.count += 1;
        nesting.depth += 1;
        run(context);
        context.world.nesting.depth -= 1;
    }
}

fn win(context: &mut Context<'_>) {
    if !context.world.has_won && !context.world.has_lost {
        context.world.has_won = true;
        quests::finish_on_win(context);
        context.report(EventKind::Won);
    }
}

fn lose(context: &mut Context<'_>) {
    if !context.world.has_won && !context.world.has_lost {
        context.world.has_lost = true;
        context.report(EventKind::Lost);
    }
}

pub fn set_flag(context: &mut Context<'_>, id: FlagId) {
    let before = weather::now(context.view());
    if context.world.flags.insert(id) {
        context.report(EventKind::Flag { id });
        weather::announce_change(context, before);
        if context.content.map(context.world.home.map).is_ok_and(|start| start.goal == Some(id)) {
            win(context);
        }
    }
}
