//! What henchmen do with their training points: the arts that they are taught, and their own lessons.

use super::growth::{self, Lesson};
use crate::content::{Ability, ArtId, Definitions, Effect, Percent, Shape, Talent};
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, PartyNotice};

/// The training points that go on HP in each round of lessons.
const HP_LESSONS: u32 = 4;

/// Why a henchman cannot be taught an art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unteachable {
    Known,
    Unsuited,
    Needs(ArtId),
    TooMany(usize),
    LowTraining { cost: u32, left: u32 },
}

/// Whether a henchman can use it unasked: it needs no plan, and cannot hurt the party.
pub fn is_safe_to_use(ability: &Ability) -> bool {
    let is_risky = |effect: &Effect| match effect {
        Effect::Strike(strike) => strike.splash > Percent(0),
        Effect::Field(_) => true,
        _ => false,
    };
    let needs_a_plan =
        matches!(ability.aim, Shape::User | Shape::Tile(_)) || ability.aim.is_movement();
    !needs_a_plan && !Effect::all(&ability.effects).into_iter().any(is_risky)
}

pub fn can_teach(view: View<'_>, pupil: &Actor, art: ArtId) -> Result<(), Unteachable> {
    let content = view.content;
    let def = &content.arts[art];
    let known: Vec<ArtId> = view.arts(pupil).collect();
    let most = content.figures.henchman_arts;
    let is_suited = |art: ArtId| {
        content.arts[art].skill.is_none_or(|skill| is_safe_to_use(&content.skills[skill]))
    };
    if known.contains(&art) {
        Err(Unteachable::Known)
    } else if def.discipline.is_none()
        || !is_suited(art)
        || !def.needs.iter().all(|&it| is_suited(it))
    {
        Err(Unteachable::Unsuited)
    } else if known.len() >= most {
        Err(Unteachable::TooMany(most))
    } else if let Some(&first) = def.needs.iter().find(|it| !known.contains(it)) {
        Err(Unteachable::Needs(first))
    } else if pupil.training() < def.cost {
        Err(Unteachable::LowTraining { cost: def.cost, left: pupil.training() })
    } else {
        Ok(())
    }
}

/// A henchman spends training points on HP and on the weapon in hand, and keeps enough for an art.
pub fn train(content: &Definitions, pupil: &mut Actor) -> Option<PartyNotice> {
    let arms = combat::arms(content, pupil, pupil.pack.wielded());
    let stat = if arms.is_ranged { Talent::Dexterity } else { Talent::Strength };
    let round = [
        (Lesson::Hp, HP_LESSONS),
        (Lesson::Talent(stat), 1),
        (Lesson::Talent(arms.skill()), 1),
        (Lesson::Talent(Talent::Speed), 1),
    ];
    let points = pupil.training();
    loop {
        let before = pupil.training();
        for (lesson, times) in round {
            if let Ok(trained) = growth::trained(content, pupil, lesson, times)
                && trained.training() >= content.figures.henchman_reserve
            {
                *pupil = trained;
            }
        }
        if pupil.training() == before {
            let points = points - before;
            return (points > 0).then_some(PartyNotice::Trained { who: pupil.kind, points });
        }
    }
}
