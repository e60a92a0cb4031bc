//! A game in progress: commands in, events out.

mod forecast;
mod routine;
mod schedule;
mod state;

use std::fmt;

pub use forecast::{AcceptedDanger, Forecast, Rehearsal, Sandbox, Threat, deadly_tiles};
pub use routine::{obvious_target, routine};
pub use state::{
    ActorState, BattleState, CounterState, Danger, FieldState, GateState, HenchmanState, ItemState,
    Outcome, PackState, PlayerState, QuestState, State, TimerState,
};
use xxhash_rust::xxh3::xxh3_64;

use super::action::{AnyAction, Command};
use super::behaviour::PathCache;
use super::rules::combat::{battle, birth};
use super::rules::ground::{field, light, travel};
use super::rules::item::pickup;
use super::rules::reconcile::Unfit;
use super::rules::reset::ResetManager;
use super::rules::run::RunRequest;
use super::rules::story::quests;
use super::rules::{Context, RefusalKind, View, layout, reconcile, reset, run};
use super::world::{
    ActorId, Dice, Event, EventKind, Message, Origin, Roll, Run, RunSetup, Stack, Tone, World,
};
use super::{action, capability};
use crate::content::{Content, Level, LoadError};
use crate::engine::action::{Action, Warning};
use crate::mapgen::{Floorplans, Plans};

/// The same content, seed and commands always give the same game.
#[derive(Clone)]
pub struct Game {
    content: Content,
    world: World,
    dice: Dice,
    resets: ResetManager,
    paths: PathCache,
    /// What happened as the game began or was loaded, until somebody has been told.
    untold: Vec<Event>,
}

impl Game {
    /// A new game, on the content's first map.
    pub fn new(content: &Content, seed: u64) -> Result<Self, LoadError> {
        Self::begin(content, seed, None)
    }

    /// A new run of a mode, such as `"night"`. Without a calling, the seed picks one.
    pub fn new_run(
        content: &Content,
        seed: u64,
        mode: &str,
        calling: Option<&str>,
        depth: u8,
    ) -> Result<Self, LoadError> {
        let mode = Some(mode.to_owned());
        let calling = calling.map(str::to_owned);
        Self::requested(
            content,
            seed,
            &RunRequest { mode, calling, depth: Some(depth.into()), is_daily: false },
        )
    }

    /// The run that is asked for, or else a game on the content's first map.
    pub(crate) fn requested(
        content: &Content,
        seed: u64,
        request: &RunRequest,
    ) -> Result<Self, LoadError> {
        let setup = request.setup(&content.0, seed).map_err(|error| error.fault(&content.0))?;
        Self::begin(content, seed, setup)
    }

    pub(crate) fn begin(
        content: &Content,
        seed: u64,
        setup: Option<RunSetup>,
    ) -> Result<Self, LoadError> {
        let definitions = &*content.0;
        let plans = Plans::default();
        let run = setup.map(Run::new);
        let (start, plan) = match &run {
            Some(run) => {
                let level = run.first_level(definitions, seed)?;
                (level.id(), plans.of_run(level)?)
            }
            None => (definitions.start, plans.get(definitions, seed, definitions.start)?),
        };
        let hero = definitions.rules.hero;
        let mut last_born = ActorId::PLAYER;
        let mut map = travel::furnish(definitions, start, &plan, &mut last_born);
        map.add_actor(birth::create(
            definitions,
            ActorId::PLAYER,
            hero,
            plan.start,
            Origin::Party,
            Level::FIRST,
        ));
        let permadeath = run.is_some();
        let world = World { plans, run, permadeath, ..World::new(seed, map, last_born) };
        let mut game = Self::assemble(content.clone(), world, Dice::new(seed));
        let Self { world, dice, paths, resets, untold, .. } = &mut game;
        let mut context = Context { content: definitions, world, dice, events: untold };
        for gift in plan.kit.iter().filter(|gift| gift.amount > 0) {
            pickup::receive(&mut context, Stack::from(*gift));
        }
        run::begin(&mut context);
        quests::settle(&mut context);
        // The player starts with their kit and their quests, and is not told of getting them.
        context.events.clear();
        schedule::open(&mut context, paths, resets);
        Ok(game)
    }

    /// A stored game, fitted to this content.
    pub(crate) fn restore(
        content: &Content,
        mut world: World,
        dice: Dice,
        floorplans: &Floorplans,
    ) -> Result<Self, Unfit> {
        let memories = world.take_memories();
        reconcile::reconcile(&content.0, &mut world, floorplans)?;
        world.recall(memories);
        Ok(Self::assemble(content.clone(), world, dice))
    }

    /// Adds warnings of what loading had to do about things that no longer exist.
    pub(crate) fn with_notices(mut self, notices: Vec<String>) -> Self {
        for text in notices {
            let message = Some(Message { text, tone: Tone::Warning });
            self.untold.push(Event { message, ..Event::new(EventKind::Message, self.world.turn) });
        }
        self
    }

    pub(crate) fn take_untold(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.untold)
    }

    /// The same game, on edited maps and content.
    pub(crate) fn reconciled(&self, content: &Content) -> Result<Self, Unfit> {
        let floorplans = reconcile::floorplans(&self.content.0, &self.world);
        let mut world = self.world.clone();
        reconcile::apply_new_figures(&self.content.0, &content.0, &mut world);
        Self::restore(content, world, self.dice.clone(), &floorplans)
    }

    /// The rolls since the last call. None is kept before the first.
    pub(crate) fn take_rolls(&mut self) -> Vec<Roll> {
        self.dice.take_rolls()
    }

    pub(crate) fn dice(&self) -> &Dice {
        &self.dice
    }

    fn assemble(content: Content, mut world: World, dice: Dice) -> Self {
        let mut resets = ResetManager::default();
        // Runes go first: they spill where the player fell, before anything there locks or moves.
        resets.register(&reset::DroppedRunes);
        capability::register(&mut resets);
        resets.register(&field::Fields);
        resets.register(&reset::Posts);
        resets.register(&reset::Waking);
        light::look_around(&content.0, &mut world);
        Self { content, world, dice, resets, paths: PathCache::default(), untold: Vec::new() }
    }

    /// Makes the first death the end of the game.
    #[must_use]
    pub fn with_permadeath(mut self) -> Self {
        self.world.permadeath = true;
        self
    }

    /// Turns completed.
    pub fn turn(&self) -> u64 {
        self.world.turn.0
    }

    /// Whether the player has died for good, or the game has been won or lost.
    pub fn is_over(&self) -> bool {
        self.world.has_stopped()
    }

    /// Covers the world and the dice. Equal games give equal hashes on every platform.
    pub fn hash(&self) -> String {
        let text = ron::to_string(&(&self.world, &self.dice)).expect("the world is plain data");
        format!("{:016x}", xxh3_64(text.as_bytes()))
    }

    pub(crate) fn content(&self) -> &Content {
        &self.content
    }

    pub(crate) fn view(&self) -> View<'_> {
        View { content: &self.content.0, world: &self.world }
    }

    /// What a command would come to, without doing it.
    pub(crate) fn plan_action(&self, command: Command) -> Result<AnyAction, RefusalKind> {
        if self.is_over() {
            return Err(RefusalKind::GameOver);
        }
        action::plan(self.view(), battle::acting(&self.world), command)
    }

    /// What the player should be asked about before this command, apart from its danger.
    pub(crate) fn action_warning(&self, command: Command) -> Option<Warning> {
        self.plan_action(command).ok()?.warning(battle::acting(&self.world).id, self.view())
    }

    /// Carries out a command. `Game::perform`, in `text`, calls this and words the answer.
    pub(crate) fn play(&mut self, command: Command) -> Result<Vec<Event>, RefusalKind> {
        let action = self.plan_action(command)?;
        layout::settle(&self.content.0, &mut self.world);
        let mut events = Vec::new();
        let Self { content, world, dice, resets, paths, .. } = self;
        let mut context = Context { content: &content.0, world, dice, events: &mut events };
        schedule::play(&mut context, &action, paths, resets);
        Ok(events)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("map", &self.world.map.id).field("turn", &self.turn()).finish_non_exhaustive()
    }
}
