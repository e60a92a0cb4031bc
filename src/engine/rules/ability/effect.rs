//! Carries out the effects that content asks for.

use super::conjuring::{conjure, morph};
use super::magic;
use crate::content::{CreatureId, Effect, FlagId, Side};
use crate::engine::rules::combat::{battle, harm, status};
use crate::engine::rules::ground::{terrain, travel, weather};
use crate::engine::rules::item::{items, pickup};
use crate::engine::rules::party::growth;
use crate::engine::rules::story::{quests, talk};
use crate::engine::rules::{Context, combat, story};
use crate::engine::world::{
    ActorId, EventKind, FightNotice, ItemNotice, Notice, PartyNotice, Pool, Source, Stack,
};
use crate::grid::Pos;

/// Spells and lines can start each other in a loop, so one command follows at most this many.
const MOST_NESTED: u8 = 64;

/// Who and what the effects come from.
#[derive(Clone, Copy)]
pub struct Agent {
    pub by: ActorId,
    pub source: Source,
}

/// `who` is the one affected, and `at` the tile on which it happens.
pub fn apply(context: &mut Context<'_>, effects: &[Effect], who: ActorId, at: Pos) {
    apply_from(context, effects, Agent { by: who, source: Source::Unnamed }, who, at);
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

#[deny(clippy::wildcard_enum_match_arm)]
fn apply_one(context: &mut Context<'_>, effect: &Effect, agent: Agent, who: ActorId, at: Pos) {
    let content = context.content;
    let is_up = harm::is_up(context, who);
    match *effect {
        Effect::If { ref when, ref then, ref otherwise } => {
            let branch = if context.view().holds(when) { then } else { otherwise };
            apply_from(context, branch, agent, who, at);
        }

        // These act on the world, or on the party as a whole.
        Effect::Give(gift) | Effect::Take(gift) if gift.amount == 0 => {}
        Effect::Give(gift) => {
            let stack = Stack::new(gift.item, gift.amount);
            context.report(ItemNotice::Received(stack));
            pickup::receive(context, stack);
        }
        Effect::Take(gift) => {
            items::forfeit(context, gift.item, gift.amount);
            context.report(ItemNotice::HandedOver(Stack::new(gift.item, gift.amount)));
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
            if let Some(line) = talk::line(content, speaker, line)
                && may_nest(context)
            {
                talk::say(context, speaker, line, at);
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
        Effect::Harm(base) => {
            let caster = context.world.map.actors.get(agent.by).filter(|_| agent.by != who);
            let damage =
                caster.map_or(base, |caster| combat::spell_damage(context.view(), caster, base));
            harm::blast(context, agent.by, who, damage, agent.source);
        }
        Effect::Afflict(id) => status::afflict(context, who, id),
        Effect::Cure(id) => status::end(context, who, |active| active.status == id),
        Effect::CureAll => {
            status::end(context, who, |active| content.statuses[active.status].ailment)
        }
        Effect::Cast(spell) => {
            if may_nest(context) {
                magic::work(context, agent.by, spell, who);
            }
        }
        Effect::Morph(kind) => morph(context, who, kind),
        Effect::Vanish => {
            if context.actor(who).side != Side::Party {
                context.world.map.remove_actor_for_good(who);
            }
        }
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

fn may_nest(context: &mut Context<'_>) -> bool {
    context.world.nested = context.world.nested.saturating_add(1);
    context.world.nested <= MOST_NESTED
}

fn win(context: &mut Context<'_>) {
    if !std::mem::replace(&mut context.world.has_won, true) {
        quests::finish_on_win(context);
        context.report(EventKind::Won);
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
