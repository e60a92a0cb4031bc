//! Experience, practice and training. Their gains are applied when the party rests.

use crate::content::{ArtId, Definitions, Exp, Figures, Level, Percent, Runes, Talent};
use crate::engine::rules::item::gear;
use crate::engine::rules::party::schooling;
use crate::engine::rules::{Context, RefusalKind, combat};
use crate::engine::world::{
    Actor, ActorId, Dice, EventKind, Growth, Mastery, PartyNotice, RestGain,
};
pub use crate::engine::world::{Lesson, LevelReward};

pub fn next_level_cost(content: &Definitions, level: Level) -> Exp {
    Exp(level.get().saturating_mul(content.figures.exp_a_level))
}

/// Everyone of the party gains the same.
pub fn award(context: &mut Context<'_>, gained: Exp) {
    let content = context.content;
    let mut risen = Vec::new();
    context.world.each_of_party(|actor| {
        let Some(growth) =
            actor.growth.as_mut().filter(|_| actor.level < Level::LAST && gained.0 > 0)
        else {
            return;
        };
        growth.exp = Exp(growth.exp.0.saturating_add(gained.0));
        if growth.exp >= next_level_cost(content, actor.level) {
            growth.exp = Exp(0);
            actor.level = actor.level.next();
            risen.push(EventKind::Level { who: actor.kind, level: actor.level });
        }
    });
    for event in risen {
        context.report(event);
    }
}

/// Teaches an art for nothing.
pub fn teach(context: &mut Context<'_>, who: ActorId, id: ArtId) {
    if let Some(growth) = context.actor(who).growth.as_mut().filter(|it| !it.arts.contains(&id)) {
        growth.arts.push(id);
        context.report(EventKind::Learn { id });
    }
}

pub fn practise(actor: &mut Actor, skill: Talent) {
    if let Some(growth) = &mut actor.growth {
        growth.set_practice(skill, growth.practice(skill).saturating_add(1));
    }
}

pub fn count_kill(actor: &mut Actor, is_ranged: bool) {
    if let Some(growth) = &mut actor.growth {
        let mastery = if is_ranged { &mut growth.bow } else { &mut growth.melee };
        mastery.kills = mastery.kills.saturating_add(1);
    }
}

/// The uses that a skill's next point takes.
pub fn uses_needed(figures: &Figures, growth: &Growth, skill: Talent) -> Option<u32> {
    let points = growth.talent(skill);
    (skill.is_skill() && points < Talent::MOST).then(|| figures.uses_a_point.saturating_add(points))
}

/// The kills that the next weapon level takes.
pub fn kills_needed(figures: &Figures, mastery: Mastery) -> Option<u32> {
    (mastery.level < figures.max_weapon_level.min(Talent::MOST))
        .then(|| figures.kills_a_weapon_level.saturating_mul(mastery.level + 1))
}

/// Whether a rest would bring anything.
pub fn is_gain_waiting(content: &Definitions, actor: &Actor) -> bool {
    let Some(growth) = &actor.growth else { return false };
    let figures = &content.figures;
    let is_ready = |(_, skill)| {
        uses_needed(figures, growth, skill).is_some_and(|uses| growth.practice(skill) >= uses)
    };
    let is_mastered =
        |it: Mastery| kills_needed(figures, it).is_some_and(|kills| it.kills >= kills);
    growth.rested_level < actor.level
        || Talent::ALL.into_iter().any(is_ready)
        || [growth.melee, growth.bow].into_iter().any(is_mastered)
}

/// The whole party rests. A fallen henchman sleeps through it.
pub fn rest(context: &mut Context<'_>) {
    let content = context.content;
    let is_campaign = context.world.run.is_none();
    let dice = &mut *context.dice;
    let mut news = Vec::new();
    let mut drilled = Vec::new();
    context.world.each_of_party(|actor| {
        if !actor.hp.is_empty() {
            let gains = apply_gains(content, actor, dice);
            news.extend(gains.into_iter().filter(|_| actor.id.is_player()));
            drilled.extend(drill(content, actor));
            if is_campaign && !actor.id.is_player() {
                drilled.extend(schooling::train(content, actor));
            }
            actor.restore();
        }
    });
    context.report(EventKind::Rest);
    if !news.is_empty() {
        context.report(PartyNotice::Grown(news));
    }
    for notice in drilled {
        context.report(notice);
    }
    report_fallen(context);
}

fn report_fallen(context: &mut Context<'_>) {
    let fallen: Vec<_> =
        context.world.henchmen().filter(|it| it.hp.is_empty()).map(|it| it.kind).collect();
    let healer = context.content.shops.iter().find(|(_, shop)| shop.revives.is_some());
    if let Some((healer, _)) = healer
        && !fallen.is_empty()
    {
        context.report(PartyNotice::StillFallen { fallen, healer });
    }
}

/// A henchman buys DEF while it costs at most half their purse. The rest is kept for a revival.
fn drill(content: &Definitions, actor: &mut Actor) -> Option<PartyNotice> {
    let most = combat::most_bought(content, actor);
    let growth = actor.growth.as_mut()?;
    let each = content.figures.drill_price.0;
    let purse = growth.purse;
    let def = growth.def;
    while let Some(price) = each.checked_mul(growth.def.saturating_add(1))
        && (1..=growth.purse.0 / 2).contains(&price)
        && growth.def < most
    {
        growth.purse = growth.purse.minus(Runes(price));
        growth.def += 1;
    }

    let spent = purse.minus(growth.purse);
    (growth.def > def).then(|| PartyNotice::Drilled {
        who: actor.kind,
        spent,
        def: growth.def - def,
    })
}

/// Applies the levels and practice earned since the last rest, and returns the gains.
fn apply_gains(content: &Definitions, actor: &mut Actor, dice: &mut Dice) -> Vec<RestGain> {
    let figures = &content.figures;
    let mut news = Vec::new();
    let constitution = gear::talent(content, actor, Talent::Constitution).max(10);
    let Some(growth) = &mut actor.growth else { return news };
    let mut hp = 0;
    let mut training = 0;
    let mut rewards = Vec::new();
    while growth.rested_level < actor.level {
        growth.rested_level = growth.rested_level.next();
        hp += Percent(20).of(dice.gain_between(10, constitution));
        training = figures
            .training_a_level
            .saturating_add(growth.rested_level.get())
            .saturating_add(training);
        // A henchman takes HP, ATK and DEF in rotation.
        rewards.push(LevelReward::ALL[growth.rested_level.get() as usize % 3].1);
    }
    if !rewards.is_empty() {
        let hp = actor.hp.raise_max(hp, figures.party_max_hp);
        growth.training = growth.training.saturating_add(training);
        growth.choices = growth.choices.saturating_add(rewards.len() as u32);
        news.push(RestGain::Levels { hp, training });
    }
    for (_, skill) in Talent::ALL {
        let before = growth.talent(skill);
        while let Some(left) = uses_needed(figures, growth, skill)
            .and_then(|uses| growth.practice(skill).checked_sub(uses))
        {
            growth.set_practice(skill, left);
            growth.set_talent(skill, growth.talent(skill) + 1);
        }
        if growth.talent(skill) > before {
            news.push(RestGain::Skill(skill, growth.talent(skill)));
        }
    }
    for (is_ranged, mastery) in [(false, &mut growth.melee), (true, &mut growth.bow)] {
        let before = mastery.level;
        while let Some(kills) =
            kills_needed(figures, *mastery).and_then(|kills| mastery.kills.checked_sub(kills))
        {
            *mastery = Mastery { level: mastery.level + 1, kills };
        }
        if mastery.level > before {
            news.push(RestGain::WeaponLevel { is_ranged, level: mastery.level });
        }
    }
    if actor.id != ActorId::PLAYER {
        for reward in rewards {
            grant(figures, actor, reward);
        }
    }
    news
}

/// Spends one choice. What it adds to a maximum, it fills too.
pub fn grant(figures: &Figures, actor: &mut Actor, reward: LevelReward) {
    let Some(growth) = &mut actor.growth else { return };
    growth.choices = growth.choices.saturating_sub(1);
    match reward {
        LevelReward::Hp => actor.hp.grow(figures.boon_hp, figures.party_max_hp),
        LevelReward::Atk => growth.atk = growth.atk.saturating_add(1),
        LevelReward::Def => growth.def = growth.def.saturating_add(1),
        LevelReward::En => {
            actor.energy.grow(figures.boon_energy, u32::MAX);
            actor.stamina.grow(figures.boon_energy, u32::MAX);
        }
    }
}

/// In training points, for the next point.
pub fn lesson_cost(content: &Definitions, actor: &Actor, lesson: Lesson) -> u32 {
    match lesson {
        Lesson::Talent(stat) if !stat.is_skill() => {
            Percent(10).of(gear::bare_talent(content, actor, stat)).max(1)
        }
        _ => 1,
    }
}

/// For one training point.
pub fn hp_a_lesson(content: &Definitions, actor: &Actor) -> u32 {
    1 + gear::stat_bonus(content, actor, Talent::Constitution).max(0) as u32 / Talent::PLAIN
}

/// Each level allows a few more.
pub fn hp_lessons_left(content: &Definitions, actor: &Actor) -> u32 {
    let Some(growth) = &actor.growth else { return 0 };
    let Some(each) = content.figures.hp_lessons_a_level else { return u32::MAX };
    each.saturating_mul(growth.rested_level.get()).saturating_sub(growth.hp_lessons)
}

/// The pupil after so many lessons, if all of them can be had.
pub fn trained(
    content: &Definitions,
    pupil: &Actor,
    lesson: Lesson,
    times: u32,
) -> Result<Actor, RefusalKind> {
    let allowed = hp_lessons_left(content, pupil);
    let mut pupil = pupil.clone();
    let purse = pupil.training();
    let mut spent = 0_u32;
    for _ in 0..times {
        spent = spent.saturating_add(lesson_cost(content, &pupil, lesson));
        let hp = hp_a_lesson(content, &pupil);
        if lesson == Lesson::Hp && hp_lessons_left(content, &pupil) == 0 {
            return Err(RefusalKind::NoHpLessonsLeft(allowed));
        }
        let Some(growth) = &mut pupil.growth else { break };
        growth.training = purse.saturating_sub(spent);
        match lesson {
            Lesson::Talent(talent) if growth.talent(talent) < Talent::MOST => {
                growth.set_talent(talent, growth.talent(talent) + 1)
            }
            Lesson::Hp if pupil.hp.max() < content.figures.party_max_hp => {
                growth.hp_lessons = growth.hp_lessons.saturating_add(1);
                pupil.hp.grow(hp, content.figures.party_max_hp)
            }
            _ => return Err(RefusalKind::TrainedToLimit(lesson)),
        }
    }
    if spent > purse {
        return Err(RefusalKind::LowTraining { cost: spent, left: purse });
    }
    Ok(pupil)
}
