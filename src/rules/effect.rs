//! Carries out the effects that content asks for.

use super::{
    Scene, Stage, battle, birth, combat, defeat, growth, harm, items, magic, status, story, talk,
    terrain, travel, weather,
};
use crate::content::{CreatureId, Effect, FlagId, Library, Side, Traits};
use crate::grid::{Pos, nearest_by_steps};
use crate::world::{Actor, ActorId, Happening, Meter, Origin, Stack, Tone};

/// Spells and lines may lead to each other in a ring. So many are followed in one command.
const MOST_NESTED: u8 = 64;
/// Effects bring no more creatures onto a map that has so many of their making.
const MOST_CONJURED: usize = 64;

/// Who or what brings effects about.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub by: ActorId,
    pub name: &'a str,
}

/// `who` is the one affected, and `at` the tile on which it happens.
pub fn apply(stage: &mut Stage<'_>, effects: &[Effect], who: ActorId, at: Pos) {
    apply_from(stage, effects, Source { by: who, name: "it" }, who, at);
}

pub fn apply_from(
    stage: &mut Stage<'_>,
    effects: &[Effect],
    source: Source<'_>,
    who: ActorId,
    at: Pos,
) {
    for effect in effects {
        match effect {
            Effect::If { when, then, otherwise } => {
                let branch = if stage.scene().holds(when) { then } else { otherwise };
                apply_from(stage, branch, source, who, at);
            }
            _ if on_world(stage, effect, who, at) => {}
            // A lasting reward reaches a player who lies down while the others win.
            Effect::RaiseMaxHp(_) | Effect::RaiseMaxMp(_) if who.is_player() => {
                on_creature(stage, effect, source, who)
            }
            _ if harm::is_up(stage, who) => on_creature(stage, effect, source, who),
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
            items::receive(stage, stack);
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

fn on_creature(stage: &mut Stage<'_>, effect: &Effect, source: Source<'_>, who: ActorId) {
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
            let caster = stage.world.map.actors.get(source.by).filter(|_| source.by != who);
            let damage =
                caster.map_or(base, |caster| combat::spell_damage(stage.scene(), caster, base));
            harm::blast(stage, source.by, who, damage, source.name);
        }
        Effect::Afflict(id) => status::afflict(stage, who, id),
        Effect::Cure(id) => status::end(stage, who, |lasting| lasting.status == id),
        Effect::CureAll => {
            status::end(stage, who, |lasting| content.statuses[lasting.status].ailment)
        }
        Effect::Cast(spell) if may_nest(stage) => magic::work(stage, source.by, spell, who),
        Effect::Morph(kind) => morph(stage, who, kind),
        Effect::Vanish if stage.actor(who).side != Side::Party => defeat::remove(stage, who),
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

/// Brings a creature onto the free tile that is fewest steps from `near`, if there is one close by.
pub fn conjure(stage: &mut Stage<'_>, kind: CreatureId, near: Pos) -> Option<ActorId> {
    const FARTHEST: u32 = 6;
    let (map, def) = (&stage.world.map, &stage.content.creatures[kind]);
    let conjured =
        map.actors.iter().filter(|actor| actor.origin == Origin::Conjured && !actor.is_calmed);
    if def.side == Side::Party
        || conjured.count() >= MOST_CONJURED
        || !battle::has_room_for_a_foe(stage.world)
    {
        return None;
    }
    let is_open = |pos: Pos| map.is_safe(pos) && pos.distance(near) < FARTHEST;
    let pos = nearest_by_steps(map.size(), near, is_open, |pos| {
        map.is_free(pos, Traits::shunned_by(def).with(Traits::UNSAFE))
    })?;
    Some(stage.spawn(kind, pos, Origin::Conjured))
}

/// The new form is as hurt as the old. What was drawn on the map is spent.
fn morph(stage: &mut Stage<'_>, who: ActorId, kind: CreatureId) {
    let (content, old) = (stage.content, stage.scene().actor(who));
    if old.side == Side::Party || content.creatures[kind].side != old.side {
        return;
    }
    let (placement, depth) = (old.placement(), stage.world.map.plan().setting.level);
    let origin = placement.map_or(old.origin, |_| Origin::Conjured);
    let new = birth::create(content, who, kind, old.pos, origin, depth);
    let left = u64::from(new.hp.max()) * u64::from(old.hp.now()) / u64::from(old.hp.max().max(1));
    let new = Actor {
        hp: Meter::new((left as u32).max(1), new.hp.max()),
        busy: old.busy,
        quarry: old.quarry,
        ..new
    };
    stage.world.map.spent.extend(placement);
    stage.world.map.transform(new);
}

fn win(stage: &mut Stage<'_>) {
    if !std::mem::replace(&mut stage.world.has_won, true) {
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

/// What effects would do for the player, in a few words each.
pub fn describe(scene: Scene<'_>, effects: &[Effect]) -> Vec<String> {
    let expand = |effect| match effect {
        &Effect::Cast(spell) => &scene.content.spells[spell].effects[..],
        _ => std::slice::from_ref(effect),
    };
    effects.iter().flat_map(expand).filter_map(|effect| words(scene, effect)).collect()
}

fn words(scene: Scene<'_>, effect: &Effect) -> Option<String> {
    let (content, me): (&Library, _) = (scene.content, scene.world.player());
    Some(match *effect {
        Effect::Heal(share) => format!("+{} HP", me.hp.share(share)),
        Effect::Hp(amount) => format!("+{amount} HP"),
        Effect::Refresh(share) => format!("+{} stamina", me.stamina.share(share)),
        Effect::Energy(amount) => format!("+{amount} energy"),
        Effect::Mp(amount) => format!("+{amount} MP"),
        Effect::RaiseMaxHp(amount) => format!("+{amount} maximum HP"),
        Effect::RaiseMaxMp(amount) => format!("+{amount} maximum MP"),
        Effect::Exp(exp) => format!("+{exp}"),
        Effect::Harm(base) => format!("{} damage", combat::spell_damage(scene, me, base)),
        Effect::Afflict(id) => match &content.statuses[id] {
            crate::content::StatusDef { name, turns: Some(turns), .. } => {
                format!("{name} for {turns} turns")
            }
            def => def.name.to_string(),
        },
        Effect::Cure(id) => format!("cures {}", id.spoken()),
        Effect::CureAll => "cures every ailment".to_owned(),
        Effect::Give(gift) => {
            format!("gives {}", items::some(content, &Stack::new(gift.item, gift.amount)))
        }
        Effect::Teleport(to) => format!("takes you to {}", content.map_name(to.map)),
        _ => return None,
    })
}
