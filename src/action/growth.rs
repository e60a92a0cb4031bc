//! Spending what levels have brought.

use super::Action;
use super::trade::service;
use crate::content::Ticks;
use crate::rules::growth::{self, Boon, Lesson};
use crate::rules::{Refusal, Scene, Stage, gear};
use crate::world::{Actor, ActorId, Happening, Tone};

pub enum Grow {
    Choose(Boon),
    /// With the pupil as the lessons leave them.
    Train(Lesson, u32, Box<Actor>),
}

impl Grow {
    pub(super) fn choose(scene: Scene<'_>, me: &Actor, boon: Boon) -> Result<Self, Refusal> {
        let why = match me.growth.as_deref() {
            Some(growth) if growth.choices == 0 && growth.rested_level < me.level => {
                "Rest first: a level's gains arrive then."
            }
            Some(growth) if growth.choices == 0 => "You have no level to choose for.",
            _ if boon == Boon::Hp && me.hp.max() >= scene.content.figures.party_max_hp => {
                "Your HP can rise no higher."
            }
            _ => return Ok(Self::Choose(boon)),
        };
        Err(Refusal::new(why))
    }

    pub(super) fn train(
        scene: Scene<'_>,
        me: &Actor,
        lesson: Lesson,
        times: u32,
    ) -> Result<Self, Refusal> {
        service(scene, me, "trains", |shop| shop.trains.then_some(()))?;
        if times == 0 {
            return Err(Refusal::new("Train at least once."));
        }
        Ok(Self::Train(lesson, times, Box::new(growth::trained(scene.content, me, lesson, times)?)))
    }
}

impl Action for Grow {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let content = stage.content;
        match self {
            Self::Choose(boon) => {
                growth::grant(&content.figures, stage.actor(me), *boon);
                stage.report(
                    Happening::Train { id: boon.name(), points: 1 },
                    Tone::Good,
                    format!("You gain {}.", boon.describe(&content.figures)),
                );
                Ticks::FREE
            }
            Self::Train(lesson, points, pupil) => {
                stage.actor(me).clone_from(pupil);
                let (name, now) = match *lesson {
                    Lesson::Talent(talent) => {
                        (talent.name(), gear::bare_talent(content, pupil, talent))
                    }
                    Lesson::Hp => ("maximum HP", pupil.hp.max()),
                };
                stage.report(
                    Happening::Train { id: lesson.name(), points: *points },
                    Tone::Good,
                    format!("Your {name} rises to {now}."),
                );
                Ticks::TURN
            }
        }
    }
}
