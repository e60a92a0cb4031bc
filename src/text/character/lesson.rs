//! What training would change.

use crate::content::{Chance, Runes, Talent};
use crate::engine::rules::combat::status;
use crate::engine::rules::item::{gear, trade};
use crate::engine::rules::party::growth;
use crate::engine::rules::party::growth::Lesson;
use crate::engine::rules::{View, combat, party};
use crate::engine::world::Actor;
use crate::text::belongings::comparison::{Change, damage_a_turn};
use crate::text::belongings::gear::talent_use;

/// Rounding often hides the gain of one lesson, so up to this many are tried.
const LONGEST_COURSE: u32 = 20;

pub fn purpose(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Talent(talent) => talent_use(talent),
        Lesson::Hp => "Maximum HP, a few lessons a level. High constitution adds to each.",
    }
}

/// The figure that a lesson raises, before it and after.
pub fn step(view: View<'_>, lesson: Lesson) -> (u32, u32) {
    let me = view.world.player();
    let (now, gain) = match lesson {
        Lesson::Talent(talent) => (gear::bare_talent(view.content, me, talent), 1),
        Lesson::Hp => (me.hp.max(), growth::hp_a_lesson(view.content, me)),
    };
    (now, now.saturating_add(gain))
}

/// For each figure that the lesson bears on, with what is held now, the first change to come:
/// "After 4 lessons, block % 20 to 21 (+1)".
pub fn outlook(view: View<'_>, lesson: Lesson) -> Vec<String> {
    let mut pupil = view.world.player().clone();
    if let Some(growth) = &mut pupil.growth {
        growth.training = u32::MAX;
    }
    let before = figures(view, &pupil);
    let mut firsts: Vec<(u32, Change)> = Vec::new();
    for count in 1..=LONGEST_COURSE {
        let Ok(trained) = growth::trained(view.content, &pupil, lesson, 1) else { break };
        pupil = trained;
        for ((what, from), (_, to)) in before.into_iter().zip(figures(view, &pupil)) {
            if from != to && firsts.iter().all(|(_, it)| it.what != what) {
                firsts.push((count, Change { what, from, to }));
            }
        }
    }
    let words = |(count, change): (u32, Change)| match count {
        1 => change.to_string(),
        _ => format!("After {count} lessons, {} {}", change.what, change.span()),
    };
    firsts.into_iter().map(words).collect()
}

/// In hundredths.
fn figures(view: View<'_>, pupil: &Actor) -> [(&'static str, u64); 7] {
    let content = view.content;
    let whole = |figure: u32| u64::from(figure) * 100;
    let charisma = gear::talent(content, pupil, Talent::Charisma);
    let block = combat::block(view, pupil, pupil, false).map_or(0, |(_, chance)| chance.percent());
    let dodge = 100 - combat::after_dodging(view, pupil, pupil, Chance::CERTAIN).percent();
    let price = |charisma| u64::from(trade::asking_price(charisma, Runes(5000)).0);
    [
        ("damage a turn", damage_a_turn(view, pupil, pupil.pack.wielded().map(|it| it.released()))),
        ("block %", whole(block)),
        ("dodge %", whole(dodge)),
        ("carrying limit", whole(gear::load(content, pupil).1)),
        ("resistance %", whole(status::resistance(content, pupil).try_into().unwrap_or(0))),
        ("discount %", price(0) - price(charisma)),
        ("henchmen", party::limit_at(&content.figures, charisma) as u64 * 100),
    ]
}
