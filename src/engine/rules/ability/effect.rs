//! Carries out the effects that content asks for.

use super::conjuring::{conjure, morph};
use super::magic;
use crate::content::{Effect, FlagId, Side};
use crate::engine::rules::combat::{battle, harm, status};
use crate::engine::rules::ground::{terrain, travel, weather};
use crate::engine::rules::item::{items, pickup};
use crate::engine::rules::party::growth;
use crate::engine::rules::story::{quests, talk};
use crate::engine::rules::{Context, combat, story};
use crate::engine::world::{ActorId, EventKind, Stack, Tone};
use crate::grid::Pos;

/// Spells and lines may lead to each other in a ring. So many are followed in one command.
const MOST_NESTED: u8 = 64;
/// Who or what brings effects about.
#[derive(Clone, Copy)]
pub struct Agent<'a> {
    pub by: ActorId,
    pub name: &'a str,
}

/// `who` is the one affected, and `at` the tile on which it happens.
pub fn apply(context: &mut Context<'_>, effects: &[Effect], who: ActorId, at: Pos) {
    apply_from(context, effects, Agent { by: who, name: "it" }, who, at);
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
    agent: Agent<'_>,
    who: ActorId,
    at: Pos,
) {
    for effect in effects {
        match effect {
            Effect::If { when, then, otherwise } => {
                let branch = if context.view().holds(when) { then } else { otherwise };
                apply_from(context, branch, agent, who, at);
            }
            _ if on_world(context, effect, who, at) => {}
            // A lasting reward reaches a player who lies down while the others win.
            Effect::RaiseMaxHp(_) | Effect::RaiseMaxMp(_) if who.is_player() => {
                on_creature(context, effect, agent, who)
            }
            _ if harm::is_up(context, who) => on_creature(context, effect, agent, who),
            _ => {}
        }
    }
}

fn may_nest(context: &mut Context<'_>) -> bool {
    context.world.nested = context.world.nested.saturating_add(1);
    context.world.nested <= MOST_NESTED
}

/// Returns whether the effect is one on the world or the party as a whole.
fn on_world(context: &mut Context<'_>, effect: &Effect, who: ActorId, at: Pos) -> bool {
    let content = context.content;
    match effect {
        Effect::Give(gift) | Effect::Take(gift) if gift.amount == 0 => {}
        Effect::Give(gift) => {
            let stack = Stack::new(gift.item, gift.amount);
            context.tell(Tone::Good, format!("You receive {}.", items::some(content, &stack)));
            pickup::receive(context, stack);
        }
        Effect::Take(gift) => {
            items::forfeit(context, gift.item, gift.amount);
            let handed = items::some(content, &Stack::new(gift.item, gift.amount));
            context.tell(Tone::Plain, format!("You part with {handed}."));
        }
        Effect::Pay(price) => {
            context.world.wallet = context.world.wallet.minus(*price);
            context.tell(Tone::Plain, format!("You pay {price}."));
        }
        Effect::Exp(exp) => {
            context.tell(Tone::Good, format!("You gain {exp}."));
            growth::award(context, *exp);
        }
        Effect::SetFlag(flag) => set_flag(context, *flag),
        Effect::Tell(text) => {
            let is_noticed = context.world.party.members.contains(&who)
                || who.is_player()
                || context.world.battle.is_some()
                || context.world.sees(at);
            if is_noticed {
                context.tell(Tone::Story, story::fill(context.view(), text));
            }
        }
        Effect::Show(id) => {
            let def = &content.scenes[*id];
            let text =
                format!("{}. {}", def.title, story::paragraphs(context.view(), def).join(" "));
            context.report(EventKind::Scene { id: *id }, Tone::Story, text);
        }
        Effect::Say(speaker, line) => {
            if let Some(line) = talk::line(content, *speaker, *line).filter(|_| may_nest(context)) {
                talk::say(context, *speaker, line, at);
            }
        }
        Effect::Become(spec) => terrain::become_reachable(context, at, spec),
        Effect::Change(mark, spec) => {
            let marked: Vec<Pos> = context.world.map.plan().marked(*mark).collect();
            marked.into_iter().for_each(|pos| terrain::change(context, pos, spec));
        }
        Effect::Wither(radius) => terrain::wither(context, at, *radius),
        Effect::Spawn(kinds) => {
            let born: Vec<ActorId> =
                kinds.iter().filter_map(|&kind| conjure(context, kind, at)).collect();
            let foes: Vec<ActorId> =
                born.into_iter().filter(|&id| context.actor(id).is_hostile()).collect();
            foes.first()
                .filter(|_| who.is_player())
                .into_iter()
                .for_each(|&foe| battle::engage(context, who, foe));
            foes.into_iter().for_each(|foe| battle::join(context, foe));
        }
        Effect::Teleport(to) => context.world.bound_for = travel::resolve(context.view(), *to).ok(),
        Effect::Win => win(context),
        _ => return false,
    }
    true
}

fn on_creature(context: &mut Context<'_>, effect: &Effect, agent: Agent<'_>, who: ActorId) {
    let content = context.content;
    let tell_of = |context: &mut Context<'_>, verb: &str, amount: u32, meter: &str| {
        if amount > 0 {
            context.narrate(
                who,
                EventKind::Message,
                Tone::Good,
                verb,
                &format!(" {amount} {meter}."),
            );
        }
    };
    let actor = context.actor(who);
    match *effect {
        Effect::Heal(share) => {
            let amount = actor.hp.share(share);
            heal(context, who, amount);
        }
        Effect::Hp(amount) => heal(context, who, amount),
        Effect::Refresh(share) => {
            let gained = actor.stamina.gain_share(share);
            tell_of(context, "regain", gained, "stamina");
        }
        Effect::Energy(amount) => {
            let gained = actor.energy.gain(amount);
            tell_of(context, "regain", gained, "energy");
        }
        Effect::Mp(amount) => {
            let gained = actor.mp.gain(amount);
            tell_of(context, "regain", gained, "MP");
        }
        Effect::RaiseMaxHp(amount) => {
            let figures = &content.figures;
            let most =
                if actor.is_hostile() { figures.monster_max_hp } else { figures.party_max_hp };
            let rise = actor.hp.raise_max(amount, most);
            tell_of(context, "gain", rise, "maximum HP");
        }
        Effect::RaiseMaxMp(amount) => {
            actor.mp.grow(amount, u32::MAX);
            tell_of(context, "gain", amount, "maximum MP");
        }
        Effect::Harm(base) => {
            let caster = context.world.map.actors.get(agent.by).filter(|_| agent.by != who);
            let damage =
                caster.map_or(base, |caster| combat::spell_damage(context.view(), caster, base));
            harm::blast(context, agent.by, who, damage, agent.name);
        }
        Effect::Afflict(id) => status::afflict(context, who, id),
        Effect::Cure(id) => status::end(context, who, |lasting| lasting.status == id),
        Effect::CureAll => {
            status::end(context, who, |lasting| content.statuses[lasting.status].ailment)
        }
        Effect::Cast(spell) if may_nest(context) => magic::work(context, agent.by, spell, who),
        Effect::Morph(kind) => morph(context, who, kind),
        Effect::Vanish if context.actor(who).side != Side::Party => {
            context.world.map.remove_actor_for_good(who)
        }
        _ => {}
    }
}

fn heal(context: &mut Context<'_>, who: ActorId, amount: u32) {
    let amount = status::heal(context, who, amount);
    let actor = context.actor(who);
    let what = EventKind::Heal { who: actor.kind, amount, at: actor.pos };
    let tone = if actor.is_hostile() { Tone::Plain } else { Tone::Good };
    match amount {
        0 => context.emit(what),
        _ => context.narrate(who, what, tone, "regain", &format!(" {amount} HP.")),
    }
}

fn win(context: &mut Context<'_>) {
    if !std::mem::replace(&mut context.world.has_won, true) {
        quests::wind_up(context);
        context.report(EventKind::Won, Tone::Story, "THE END. You have done what you came to do.");
    }
}

pub fn set_flag(context: &mut Context<'_>, id: FlagId) {
    let before = weather::now(context.view());
    if context.world.flags.insert(id) {
        context.emit(EventKind::Flag { id });
        weather::announce_change(context, before);
        if context.content.map(context.world.home.map).is_ok_and(|start| start.goal == Some(id)) {
            win(context);
        }
    }
}
