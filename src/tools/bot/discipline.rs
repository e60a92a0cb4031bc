//! The discipline that the bot follows in a campaign, and how that shapes its choices.

use super::appraise::power;
use super::view::BotView;
use crate::content::{ArtId, Condition, DisciplineId, Modifier, Talent};
use crate::engine::action::{Command, can_learn};
use crate::engine::rules::item::gear;
use crate::engine::rules::party::growth;
use crate::engine::rules::{View, combat};
use crate::engine::world::Actor;

/// It learns one art at once, and one more for each so many levels. Other points go to training.
const LEVELS_AN_ART: u32 = 3;
/// It judges a weapon of its discipline as if it knew so many more arts,
const ARTS_AHEAD: usize = 2;
/// and as if the weapon had as many of its present weapon's upgrades as are cheap to buy again.
const CHEAP_UPGRADES: u32 = 8;
/// It counts the HP that constitution will bring over so many levels.
const LEVELS_AHEAD: u32 = 6;

/// What each of these is worth beyond its share in a fight, in thousandths of power.
const A_WARD: u64 = 20;
const SHOOTING_FROM_BEHIND_HENCHMEN: u64 = 250;
const TEN_POINTS_OF_STAMINA: u64 = 12;
const A_POINT_OF_CHARISMA: u64 = 2;
const A_POINT_TOWARD_A_HENCHMAN: u64 = 10;

/// The seed picks it, so that games differ. A run has a calling instead.
pub fn chosen(view: View<'_>) -> Option<DisciplineId> {
    let all = Vec::from_iter(view.content.disciplines.ids());
    let nth = view.world.seed.checked_rem(all.len() as u64)?;
    view.world.run.is_none().then_some(all[nth as usize])
}

/// The arts of its discipline, the cheapest first.
fn arts(view: View<'_>) -> Vec<ArtId> {
    let Some(chosen) = chosen(view) else { return Vec::new() };
    let own = view.content.arts.iter().filter(|(_, art)| art.discipline == Some(chosen));
    let mut arts = Vec::from_iter(own.map(|(id, _)| id));
    arts.sort_by_key(|&id| view.content.arts[id].cost);
    arts
}

/// The art to learn now, if one is due.
pub fn next_art(bot: BotView<'_>) -> Option<Command> {
    let is_due = bot.view.arts(bot.me).count() as u32 <= bot.level() / LEVELS_AN_ART;
    let art = arts(bot.view).into_iter().find(|&id| can_learn(bot.view, bot.me, id).is_ok())?;
    is_due.then_some(Command::Learn(art))
}

/// Whether its arts call for henchmen, so that it wants as many as will follow.
pub fn is_leader(view: View<'_>) -> bool {
    let needs_company =
        |&id: &ArtId| matches!(view.content.arts[id].offered_when, Condition::Henchmen(_));
    arts(view).iter().any(needs_company)
}

/// Power, with what pays only over a whole campaign: prices, wards, stamina and HP to come.
pub fn prospects(view: View<'_>, actor: &Actor) -> u64 {
    let content = view.content;
    let now = power(view, actor);
    if view.world.run.is_some() {
        return now;
    }
    let charisma = gear::talent(content, actor, Talent::Charisma);
    let mut extra = A_POINT_OF_CHARISMA * u64::from(charisma);
    if is_leader(view) {
        let enough =
            content.figures.charisma_a_henchman * content.figures.max_henchmen.saturating_sub(1);
        extra += A_POINT_TOWARD_A_HENCHMAN * u64::from(charisma.min(enough));
    }
    let modifiers = actor.pack.equipped().flat_map(|it| &content.items[it.item].modifiers);
    let wards = modifiers.filter(|it| matches!(it, Modifier::Immune(_))).count() as u64;
    let is_covered = combat::arms(content, actor, actor.pack.wielded()).is_ranged
        && view.world.henchmen().next().is_some();
    let cover = if is_covered { SHOOTING_FROM_BEHIND_HENCHMEN } else { 0 };
    let spare_stamina = actor.stamina.max().saturating_sub(view.def(actor).stamina);
    let stamina = TEN_POINTS_OF_STAMINA * u64::from(spare_stamina) / 10;
    let bonuses = [extra, stamina, A_WARD * wards, cover, hp_to_come(view, actor)];
    bonuses.into_iter().fold(now, |worth, bonus| (worth / 1000).saturating_mul(1000 + bonus))
}

/// The HP that constitution will add in the next levels, in thousandths of the player's maximum.
fn hp_to_come(view: View<'_>, actor: &Actor) -> u64 {
    let figures = &view.content.figures;
    let max_hp = view.world.player().hp.max();
    let constitution = gear::talent(view.content, actor, Talent::Constitution);
    // A level's roll gives a tenth of it, and each lesson one HP for each `PLAIN` points.
    let lessons = growth::hp_lessons_left(view.content, view.world.player())
        .saturating_add(LEVELS_AHEAD.saturating_mul(figures.hp_lessons_a_level.unwrap_or(0)))
        .min(figures.party_max_hp);
    let each_point = u64::from(LEVELS_AHEAD) * 100 + u64::from(lessons * 1000 / Talent::PLAIN);
    let room = u64::from(figures.party_max_hp.saturating_sub(max_hp)) * 1000;
    (u64::from(constitution) * each_point).min(room) / u64::from(max_hp.max(1))
}

/// Prospects, but a weapon of its discipline is judged as it will be once the bot has settled into
/// it. Otherwise the practice and upgrades of its first sword would keep it from ever changing.
pub fn promise(view: View<'_>, actor: &Actor) -> u64 {
    let weapon = actor.pack.wielded().and_then(|it| view.content.items[it.item].weapon.as_ref());
    if weapon.and_then(|it| it.discipline).is_none_or(|it| Some(it) != chosen(view)) {
        return prospects(view, actor);
    }
    let mut settled = actor.clone();
    let carried =
        actor.pack.stacks().iter().filter(|it| view.content.items[it.item].weapon.is_some());
    let upgrades = carried.map(|it| it.upgrades).max().unwrap_or(0).min(CHEAP_UPGRADES);
    settled.pack.alter_all(|stack| {
        if stack.is_wielded() {
            stack.upgrades = stack.upgrades.max(upgrades);
        }
    });
    if let Some(growth) = &mut settled.growth {
        let mut unknown = arts(view);
        unknown.retain(|art| !growth.arts.contains(art));
        growth.arts.extend(unknown.into_iter().take(ARTS_AHEAD));
        for pair in [[Talent::Melee, Talent::Ranged], [Talent::Parry, Talent::Shield]] {
            let best = growth.talent(pair[0]).max(growth.talent(pair[1]));
            for skill in pair {
                growth.set_talent(skill, best);
            }
        }
        let mastery = growth.melee.level.max(growth.bow.level);
        growth.melee.level = mastery;
        growth.bow.level = mastery;
    }
    prospects(view, &settled)
}
