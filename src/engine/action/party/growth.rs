//! Spending what levels have brought.

use crate::content::Ticks;
use crate::engine::action::Action;
use crate::engine::action::item::trade::service;
use crate::engine::rules::item::gear;
use crate::engine::rules::party::growth;
use crate::engine::rules::party::growth::{Lesson, LevelReward};
use crate::engine::rules::{Context, RefusalKind, Service, View};
use crate::engine::world::{Actor, ActorId, EventKind, Training};

pub enum Grow {
    Choose(LevelReward),
    /// With the pupil as the lessons leave them.
    Train(Lesson, u32, Box<Actor>),
}

impl Grow {
    pub fn choose(view: View<'_>, me: &Actor, reward: LevelReward) -> Result<Self, RefusalKind> {
        if let Some(growth) = &me.growth
            && growth.choices == 0
        {
            let is_rested = growth.rested_level >= me.level;
            Err(if is_rested { RefusalKind::NoLevelToChoose } else { RefusalKind::RestFirst })
        } else if reward == LevelReward::Hp && me.hp.max() >= view.content.figures.party_max_hp {
            Err(RefusalKind::HpAtLimit)
        } else {
            Ok(Self::Choose(reward))
        }
    }

    pub fn train(
        view: View<'_>,
        me: &Actor,
        lesson: Lesson,
        times: u32,
    ) -> Result<Self, RefusalKind> {
        service(view, me, Service::Train, |shop| shop.trains.then_some(()))?;
        if times == 0 {
            return Err(RefusalKind::NoLessons);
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
                let gain = Training::Reward(*reward);
                context.report(EventKind::Train { id: reward.name(), points: 1, gain });
                Ticks::FREE
            }
            Self::Train(lesson, points, pupil) => {
                context.actor(me).clone_from(pupil);
                let now = match *lesson {
                    Lesson::Talent(talent) => gear::bare_talent(content, pupil, talent),
                    Lesson::Hp => pupil.hp.max(),
                };
                let gain = Training::Lesson(*lesson, now);
                context.report(EventKind::Train { id: lesson.name(), points: *points, gain });
                Ticks::TURN
            }
        }
    }
}
