//! Carries out statements.

use super::patience::Patience;
use super::statement::Statement;
use super::target::Target;
use crate::action::{Aim, Order};
use crate::content::{CreatureId, Traits};
use crate::describe;
use crate::describe::danger;
use crate::game::{Errand, Game, Goal, Halt, Route, Wish, routine};
use crate::rules::{Refusal, battle, nearest};
use crate::world::{Event, Happening, Message, Tone};

/// Hears of all that a script does, as it happens.
pub trait Observer {
    /// Comes before the order is carried out or refused.
    fn ordered(&mut self, order: Order, game: &Game);
    fn event(&mut self, event: Event);
    fn state(&mut self, game: &Game);
}

#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("refused: {0}")]
    Refused(#[from] Refusal),
    #[error("expectation failed: {0}")]
    Unmet(String),
    /// A recording names something that the content no longer has.
    #[error("{0}")]
    Unknown(String),
}

pub fn execute(
    statement: &Statement,
    game: &mut Game,
    observer: &mut dyn Observer,
) -> Result<(), Stop> {
    let mut runner = Runner { game, observer };
    runner.execute(statement).inspect_err(|stop| {
        if let Stop::Refused(refusal) = stop {
            runner.report_refusal(refusal);
        }
    })
}

struct Runner<'a> {
    game: &'a mut Game,
    observer: &'a mut dyn Observer,
}

/// Whether the player lived through an action. A death ends a walk or a fight, but not the script.
#[derive(PartialEq, Eq)]
enum Fate {
    Lived,
    Died,
}

impl Runner<'_> {
    fn execute(&mut self, statement: &Statement) -> Result<(), Stop> {
        match statement {
            Statement::Act(order, times) => {
                for _ in 0..*times {
                    let was_at_peace = self.game.scene().world.battle.is_none();
                    let is_dead = self.obey(*order)? == Fate::Died;
                    let is_waylaid = was_at_peace && self.game.scene().world.battle.is_some();
                    if is_waylaid || is_dead && (*order != Order::Wait || self.game.is_over()) {
                        break;
                    }
                }
            }
            Statement::Goto(target) => self.goto(*target)?,
            Statement::Step(target) => {
                let goal = target.goal(self.game.scene())?;
                let order =
                    Route::new(goal).next(self.game.scene())?.or_else(|| self.touch_at_end(goal));
                self.obey(order.ok_or_else(|| Refusal::new("You are there already."))?)?;
            }
            Statement::Fight(_) | Statement::Errand(Wish::Fight(_))
                if self.game.scene().world.battle.is_some() =>
            {
                self.finish_battle()?
            }
            Statement::Fight(kind) => self.fight(*kind)?,
            Statement::Errand(wish) => self.errand(*wish)?,
            Statement::Journey(target) => self.errand(target.journey(self.game.scene())?)?,
            Statement::Repeat(times, inner) => (0..*times).try_for_each(|_| self.execute(inner))?,
            Statement::Try(inner) => match self.execute(inner) {
                Err(Stop::Refused(refusal)) => self.report_refusal(&refusal),
                outcome => outcome?,
            },
            Statement::Look => {
                let text = describe::surroundings(self.game.scene());
                self.report(Happening::Look { text }, None);
            }
            Statement::LookAt(target) => {
                let scene = self.game.scene();
                let text = describe::tile_in_words(scene, target.known_tile(scene)?);
                self.report(Happening::Look { text }, None);
            }
            Statement::Page(page) => {
                self.report(Happening::Look { text: page.lines(self.game).join("\n") }, None);
            }
            Statement::State => self.observer.state(self.game),
            Statement::Expect(expectation) => expectation.check(self.game).map_err(Stop::Unmet)?,
        }
        Ok(())
    }

    fn obey(&mut self, order: Order) -> Result<Fate, Refusal> {
        self.observer.ordered(order, self.game);
        let outcome = self.game.obey(order);
        let mut fate = if self.game.is_over() { Fate::Died } else { Fate::Lived };
        for event in outcome? {
            if matches!(event.what, Happening::Respawn { .. }) {
                fate = Fate::Died;
            }
            self.observer.event(event);
        }
        Ok(fate)
    }

    fn report(&mut self, what: Happening, message: Option<Message>) {
        self.observer.event(Event { what, turn: self.game.scene().world.turn, message });
    }

    fn report_refusal(&mut self, refusal: &Refusal) {
        let message = Message { text: refusal.to_string(), tone: Tone::Warning };
        self.report(Happening::Refused { why: refusal.to_string() }, Some(message));
    }

    /// An errand that cannot begin is refused. One that is cut short only says why.
    fn errand(&mut self, wish: Wish) -> Result<(), Refusal> {
        let mut errand = Errand::new(wish, self.game.scene());
        let text = loop {
            match errand.next(self.game) {
                Ok(order) => _ = self.obey(order)?,
                Err(Halt::Done) => return Ok(()),
                Err(Halt::Barred(why)) if !errand.has_begun() => return Err(why),
                Err(Halt::Warned { warning, .. }) if !errand.has_begun() => {
                    return Err(Refusal::new(warning));
                }
                Err(Halt::Dangerous { forecast, .. }) => {
                    let warning = danger::warning(self.game.scene(), &forecast);
                    if !errand.has_begun() {
                        return Err(Refusal::new(warning));
                    }
                    break warning;
                }
                Err(Halt::Barred(why)) => break why.to_string(),
                Err(Halt::Ended(why) | Halt::Noticed(why) | Halt::Warned { warning: why, .. }) => {
                    break why;
                }
            }
        };
        self.report(Happening::Message, Some(Message { text, tone: Tone::Plain }));
        Ok(())
    }

    fn goto(&mut self, target: Target) -> Result<(), Refusal> {
        let goal = target.goal(self.game.scene())?;
        let (mut route, mut patience) = (Route::new(goal), Patience::new());
        loop {
            let Some(order) = route.next(self.game.scene())? else {
                return self.touch_at_end(goal).map_or(Ok(()), |touch| self.obey(touch).map(drop));
            };
            if !patience.lasts(route.steps_left(), 0) {
                return Err(Refusal::new("The way stays barred, however long you try."));
            }
            if self.obey(order)? == Fate::Died {
                return Ok(());
            }
        }
    }

    /// A walk up to something that answers a touch ends with the touch.
    fn touch_at_end(&self, goal: Goal) -> Option<Order> {
        let (Goal::Beside(pos), world) = (goal, self.game.scene().world) else { return None };
        let traits = world.map.traits(pos);
        let is_touchable =
            traits.any(Traits::TOUCHY) && traits.any(Traits::SOLID) && !traits.any(Traits::LOCKED);
        let touch = Order::Move(world.player().pos.direction_to(pos)?);
        (is_touchable && self.game.plan(touch).is_ok()).then_some(touch)
    }

    /// Plays out the battle, if there is one.
    fn finish_battle(&mut self) -> Result<(), Refusal> {
        let mut patience = Patience::new();
        while let Some(order) = routine(self.game.scene()) {
            let foes = battle::foes(self.game.scene().world);
            if !patience.lasts(0, foes.map(|foe| foe.hp.now()).sum()) {
                return Err(Refusal::new("The battle is going nowhere."));
            }
            if self.obey(order)? == Fate::Died {
                break;
            }
        }
        Ok(())
    }

    fn fight(&mut self, kind: CreatureId) -> Result<(), Refusal> {
        let scene = self.game.scene();
        let (foe, name) = (nearest::actor(scene, kind)?, scene.content.creatures[kind].the());
        if !foe.is_hostile() {
            return Err(Refusal::new(format!("You cannot attack {name}.")));
        }
        let (id, mut route, mut patience) =
            (foe.id, Route::new(Goal::Actor(foe.id)), Patience::new());
        loop {
            let scene = self.game.scene();
            let foe = scene.world.map.actors.get(id).filter(|foe| foe.is_hostile());
            let Some(foe) = foe else { return self.finish_battle() };
            let blow = scene
                .world
                .player()
                .pos
                .direction_to(foe.pos)
                .map(|way| Order::Attack(Aim::Toward(way)));
            let Some(order) = route.next(scene)?.or(blow) else { break };
            if !patience.lasts(route.steps_left(), foe.hp.now()) {
                break;
            }
            if self.obey(order)? == Fate::Died {
                return Ok(());
            }
        }
        Err(Refusal::new(format!("The fight with {name} is going nowhere.")))
    }
}
