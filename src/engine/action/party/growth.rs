//! Spending what levels have brought.

use crate::content::Ticks;
use crate::engine::action::Action;
use crate::engine::action::item::trade::service;
use crate::engine::rules::item::gear;
use crate::engine::rules::party::growth;
use crate::engine::rules::party::growth::{Lesson, LevelReward};
use crate::engine::rules::{Context, Refusal, View};
use crate::engine::world::{Actor, ActorId, EventKind, Tone};

pub enum Grow {
    Choose(LevelReward),
    /// With the pupil as the lessons leave them.
    Train(Lesson, u32, Box<Actor>),
}

impl Grow {
    pub fn choose(view: View<'_>, me: &Actor, reward: LevelReward) -> Result<Self, Refusal> {
        let why = match me.growth.as_deref() {
            Some(growth) if growth.choices == 0 && growth.rested_level < me.level => {
                "Rest first: a level's gains arrive then."
            }
            Some(growth) if growth.choices == 0 => "You have no level to choose for.",
            _ if reward == LevelReward::Hp && me.hp.max() >= view.content.figures.party_max_hp => {
                "Your HP can rise no higher."
            }
            _ => return Ok(Self::Choose(reward)),
        };
        Err(Refusal::new(why))
    }

    pub fn train(view: View<'_>, me: &Actor, lesson: Lesson, times: u32) -> Result<Self, Refusal> {
        service(view, me, "trains", |shop| shop.trains.then_some(()))?;
        if times == 0 {
            return Err(Refusal::new("Train at least once."));
        }
        Ok(Self::Train(lesson, times, Box::new(growth::trained(view.content, me, lesson, times)?)))
    }
}

impl Action for Grow {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let content = context.content;
        match self {
            Self::Choose(reward) => {
                growth::grant(&content.figures, context.actor(me), *reward);
                context.report(
                    EventKind::Train { id: reward.name(), points: 1 },
                    Tone::Good,
                    format!("You gain {}.", reward.describe(&content.figures)),
                );
                Ticks::FREE
            }
            Self::Train(lesson, points, pupil) => {
                context.actor(me).clone_from(pupil);
                let (name, now) = match *lesson {
                    Lesson::Talent(talent) => {
                        (talent.name(), gear::bare_talent(content, pupil, talent))
                    }
                    Lesson::Hp => ("maximum HP", pupil.hp.max()),
                };
                context.report(
                    EventKind::Train { id: lesson.name(), points: *points },
                    Tone::Good,
                    format!("Your {name} rises to {now}."),
                );
                Ticks::TURN
            }
        }
    }
}
