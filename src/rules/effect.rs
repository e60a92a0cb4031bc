//! Carries out the effects that content asks for.

use super::conjuring::{conjure, morph};
use super::{
    Stage, battle, combat, growth, harm, items, magic, pickup, quests, status, story, talk,
    terrain, travel, weather,
};
use crate::content::{Effect, FlagId, Side};
use crate::grid::Pos;
use crate::world::{ActorId, Happening, Stack, Tone};

/// Spells and lines may lead to each other in a ring. So many are followed in one command.
const MOST_NESTED: u8 = 64;
/// Who or what brings effects about.
#[derive(Clone, Copy)]
pub struct Agent<'a> {
    pub by: ActorId,
    pub name: &'a str,
}

/// `who` is the one affected, and `at` the tile on which it happens.
pub fn apply(stage: &mut Stage<'_>, effects: &[Effect], who: ActorId, at: Pos) {
    apply_from(stage, effects, Agent { by: who, name: "it" }, who, at);
}

/// As `apply`, for effects that the player cannot know of beforehand. A forecast leaves them out.
pub fn apply_secret(stage: &mut Stage<'_>, effects: &[Effect], who: ActorId, at: Pos) {
    if !stage.dice.is_forecast() {
        apply(stage, effects, who, at);
    }
}

pub fn apply_from(
    stage: &mut Stage<'_>,
    effects: &[Effect],
    agent: Agent<'_>,
    who: ActorId,
    at: Pos,
) {
    for effect in effects {
        match effect {
            Effect::If { when, then, otherwise } => {
                let branch = if stage.scene().holds(when) { then } else { otherwise };
                apply_from(stage, branch, agent, who, at);
            }
            _ if on_world(stage, effect, who, at) => {}
            // A lasting reward reaches a player who lies down while the others win.
            Effect::RaiseMaxHp(_) | Effect::RaiseMaxMp(_) if who.is_player() => {
                on_creature(stage, effect, agent, who)
            }
            _ if harm::is_up(stage, who) => on_creature(stage, effect, agent, who),
            _ => {}
        }
    }
}

fn may_nest(stage: &mut Stage<'_>) -> bool {
    stage.world.nested = stage.world.nested.saturating_add(1);
    stage.world.nested <= MOST_NESTED
}

/// Returns whether the effect is one on the world or the party as a whole.
fn on_world(stage: &mut Stage<'_>, effect: &Effect, who: ActorId, at: Pos) -> bool {
    let content = stage.content;
    match effect {
        Effect::Give(gift) | Effect::Take(gift) if gift.amount == 0 => {}
        Effect::Give(gift) => {
            let stack = Stack::new(gift.item, gift.amount);
            stage.tell(Tone::Good, format!("You receive {}.", items::some(content, &stack)));
            pickup::receive(stage, stack);
        }
        Effect::Take(gift) => {
            items::forfeit(stage, gift.item, gift.amount);
            let handed = items::some(content, &Stack::new(gift.item, gift.amount));
            stage.tell(Tone::Plain, format!("You part with {handed}."));
        }
        Effect::Pay(price) => {
            stage.world.wallet = stage.world.wallet.minus(*price);
            stage.tell(Tone::Plain, format!("You pay {price}."));
        }
        Effect::Exp(exp) => {
            stage.tell(Tone::Good, format!("You gain {exp}."));
            growth::award(stage, *exp);
        }
        Effect::SetFlag(flag) => set_flag(stage, *flag),
        Effect::Tell(text) => {
            let is_noticed = stage.world.party.members.contains(&who)
                || who.is_player()
                || stage.world.battle.is_some()
                || stage.world.sees(at);
            if is_noticed {
                stage.tell(Tone::Story, story::fill(stage.scene(), text));
            }
        }
        Effect::Show(id) => {
            let def = &content.scenes[*id];
            let text =
                format!("{}. {}", def.title, story::paragraphs(stage.scene(), def).join(" "));
            stage.report(Happening::Scene { id: *id }, Tone::Story, text);
        }
        Effect::Say(speaker, line) => {
            if let Some(line) = talk::line(content, *speaker, *line).filter(|_| may_nest(stage)) {
                talk::say(stage, *speaker, line, at);
            }
        }
        Effect::Become(spec) => terrain::become_reachable(stage, at, spec),
        Effect::Change(mark, spec) => {
            let marked: Vec<Pos> = stage.world.map.plan().marked(*mark).collect();
            marked.into_iter().for_each(|pos| terrain::change(stage, pos, spec));
        }
        Effect::Wither(radius) => terrain::wither(stage, at, *radius),
        Effect::Spawn(kinds) => {
            let born: Vec<ActorId> =
                kinds.iter().filter_map(|&kind| conjure(stage, kind, at)).collect();
            let foes: Vec<ActorId> =
                born.into_iter().filter(|&id| stage.actor(id).is_hostile()).collect();
            foes.first()
                .filter(|_| who.is_player())
                .into_iter()
                .for_each(|&foe| battle::engage(stage, who, foe));
            foes.into_iter().for_each(|foe| battle::join(stage, foe));
        }
        Effect::Teleport(to) => stage.world.bound_for = travel::resolve(stage.scene(), *to).ok(),
        Effect::Win => win(stage),
        _ => return false,
    }
    true
}

fn on_creature(stage: &mut Stage<'_>, effect: &Effect, agent: Agent<'_>, who: ActorId) {
    let content = stage.content;
    let tell_of = |stage: &mut Stage<'_>, verb: &str, amount: u32, meter: &str| {
        if amount > 0 {
            stage.narrate(
                who,
                Happening::Message,
                Tone::Good,
                verb,
                &format!(" {amount} {meter}."),
            );
        }
    };
    let actor = stage.actor(who);
    match *effect {
        Effect::Heal(share) => {
            let amount = actor.hp.share(share);
            heal(stage, who, amount);
        }
        Effect::Hp(amount) => heal(stage, who, amount),
        Effect::Refresh(share) => {
            let gained = actor.stamina.gain_share(share);
            tell_of(stage, "regain", gained, "stamina");
        }
        Effect::Energy(amount) => {
            let gained = actor.energy.gain(amount);
            tell_of(stage, "regain", gained, "energy");
        }
        Effect::Mp(amount) => {
            let gained = actor.mp.gain(amount);
            tell_of(stage, "regain", gained, "MP");
        }
        Effect::RaiseMaxHp(amount) => {
            let figures = &content.figures;
            let most =
                if actor.is_hostile() { figures.monster_max_hp } else { figures.party_max_hp };
            let rise = actor.hp.raise_max(amount, most);
            tell_of(stage, "gain", rise, "maximum HP");
        }
        Effect::RaiseMaxMp(amount) => {
            actor.mp.grow(amount, u32::MAX);
            tell_of(stage, "gain", amount, "maximum MP");
        }
        Effect::Harm(base) => {
            let caster = stage.world.map.actors.get(agent.by).filter(|_| agent.by != who);
            let damage =
                caster.map_or(base, |caster| combat::spell_damage(stage.scene(), caster, base));
            harm::blast(stage, agent.by, who, damage, agent.name);
        }
        Effect::Afflict(id) => status::afflict(stage, who, id),
        Effect::Cure(id) => status::end(stage, who, |lasting| lasting.status == id),
        Effect::CureAll => {
            status::end(stage, who, |lasting| content.statuses[lasting.status].ailment)
        }
        Effect::Cast(spell) if may_nest(stage) => magic::work(stage, agent.by, spell, who),
        Effect::Morph(kind) => morph(stage, who, kind),
        Effect::Vanish if stage.actor(who).side != Side::Party => {
            stage.world.map.remove_actor_for_good(who)
        }
        _ => {}
    }
}

fn heal(stage: &mut Stage<'_>, who: ActorId, amount: u32) {
    let amount = status::heal(stage, who, amount);
    let actor = stage.actor(who);
    let (what, tone) = (
        Happening::Heal { who: actor.kind, amount, at: actor.pos },
        if actor.is_hostile() { Tone::Plain } else { Tone::Good },
    );
    match amount {
        0 => stage.emit(what),
        _ => stage.narrate(who, what, tone, "regain", &format!(" {amount} HP.")),
    }
}

fn win(stage: &mut Stage<'_>) {
    if !std::mem::replace(&mut stage.world.has_won, true) {
        quests::wind_up(stage);
        stage.report(Happening::Won, Tone::Story, "THE END. You have done what you came to do.");
    }
}

pub fn set_flag(stage: &mut Stage<'_>, id: FlagId) {
    let before = weather::now(stage.scene());
    if stage.world.flags.insert(id) {
        stage.emit(Happening::Flag { id });
        weather::announce_change(stage, before);
        if stage.content.map(stage.world.home.map).is_ok_and(|start| start.goal == Some(id)) {
            win(stage);
        }
    }
}
