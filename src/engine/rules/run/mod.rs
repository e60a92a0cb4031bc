//! The rules that only a run has: its beginning, the way down, dawn, shrines' offers and the score.

pub mod dawn;
pub mod offer;
mod score;
mod setup;

use std::sync::Arc;

pub use score::Score;
pub use setup::{RunRequest, SetupError};

use super::ability::effect;
use super::ability::modifier::Holder;
use super::ground::travel;
use super::item::{gear, pickup};
use super::{Context, View, party};
use crate::content::{Calling, Definitions, Kind, LoadError, MapId, MapPlan, Mode, Percent, Runes};
use crate::engine::world::{
    Actor, ActorId, OfferState, Place, Run, RunNotice, RunSetup, Source, Stack, Turn, World,
};
use crate::mapgen::run::{RunLevel, Stair, variations};

impl Run {
    pub fn new(setup: RunSetup) -> Self {
        Self {
            setup,
            route: Vec::new(),
            dawn: Turn(0),
            spare_turns: 0,
            has_rested: false,
            offer: OfferState::Open,
            sold: Vec::new(),
        }
    }

    pub fn first_level<'a>(
        &self,
        content: &'a Definitions,
        seed: u64,
    ) -> Result<RunLevel<'a>, LoadError> {
        let mode = self.setup.mode.cast();
        let empty = || content.definition_fault(Kind::Mode, mode, "this mode has no levels").into();
        self.level(content, seed).ok_or_else(empty)
    }

    /// The level that the player is on. `None` if the content no longer has it.
    pub fn level<'a>(&self, content: &'a Definitions, seed: u64) -> Option<RunLevel<'a>> {
        let RunSetup { mode: mode_id, depth, .. } = self.setup;
        let mode = content.modes.get(&mode_id)?;
        let index = self.route.len();
        let sign = self.route.last().copied();
        let level = RunLevel { content, mode_id, mode, seed, depth, index, sign };
        (index < mode.levels.0.len()).then_some(level)
    }
}

/// As `View::run_level`, for as long as `content` lives.
fn level<'a>(content: &'a Definitions, world: &World) -> Option<RunLevel<'a>> {
    world.run.as_ref()?.level(content, world.seed)
}

impl<'a> View<'a> {
    /// `None` outside a run, as are the next two.
    pub fn run_level(self) -> Option<RunLevel<'a>> {
        level(self.content, self.world)
    }

    pub fn mode(self) -> Option<&'a Mode> {
        Some(self.run_level()?.mode)
    }

    pub fn calling(self) -> Option<&'a Calling> {
        self.content.callings.get(&self.world.run.as_ref()?.setup.calling).map(|it| &**it)
    }

    /// The share of maximum stamina that returns each turn.
    pub fn stamina_regain(self) -> Percent {
        self.mode().map_or(self.content.rules.stamina_regain, |mode| mode.stamina_regain)
    }

    /// The level with this id, if it is the player's or lies below. It is reached by `stair`, and
    /// any levels after that by their first stairs.
    pub fn run_level_at(self, id: MapId, stair: Stair) -> Option<RunLevel<'a>> {
        let here = self.run_level()?;
        let below = std::iter::successors(here.below(stair), |it| it.below(Stair::First));
        [here].into_iter().chain(below).find(|level| level.id() == id)
    }
}

/// The plan of a level that the player is on or could go down to. `None` for any other map.
pub fn plan(view: View<'_>, id: MapId, stair: Stair) -> Option<Result<Arc<MapPlan>, LoadError>> {
    view.run_level_at(id, stair).map(|level| view.world.plans.of_run(level))
}

pub fn is_below(view: View<'_>, id: MapId) -> bool {
    id != view.world.map.id && view.run_level_at(id, Stair::First).is_some()
}

/// Visits what the run itself does to a creature: the calling's flaw, the depth and the sign.
pub fn for_each_holder<'a>(
    content: &'a Definitions,
    world: &World,
    actor: &Actor,
    visit: &mut impl FnMut(Holder<'a>),
) {
    let Some(run) = &world.run else { return };
    let source = Source::Unnamed;
    if actor.id.is_player()
        && let Some(calling) = content.callings.get(&run.setup.calling)
    {
        visit(Holder { source, modifiers: &calling.modifiers, triggers: &calling.triggers });
    }
    let Some(mode) = content.modes.get(&run.setup.mode) else { return };
    for variation in variations(mode, run.setup.depth, run.route.last().copied()) {
        if actor.id.is_player() {
            visit(Holder { source, modifiers: &variation.player, triggers: &[] });
        } else if actor.is_hostile() {
            visit(Holder { source, modifiers: &variation.foes, triggers: &[] });
        }
    }
}

/// Makes the hero into the calling, on the first level.
pub fn begin(context: &mut Context<'_>) {
    let content = context.content;
    let Some(setup) = context.world.run.as_ref().map(|run| run.setup) else { return };
    let calling = &content.callings[&setup.calling];
    if let Some(growth) = &mut context.world.player_mut().growth {
        growth.arts.push(calling.art);
    }
    for gift in calling.kit.iter().filter(|gift| gift.amount > 0) {
        pickup::receive(context, Stack::from(*gift));
        gear::wear_if_bare(content, context.world.player_mut(), gift.item);
    }
    gear::settle(content, context.world.player_mut());
    context.world.player_mut().hp.fill();
    for &henchman in &calling.henchmen {
        party::enlist(context, henchman);
    }
    arrive(context);
}

/// Goes down to a level, by `stair` and then by first stairs. The levels above are forgotten.
pub fn descend(context: &mut Context<'_>, to: Place, stair: Stair) {
    let content = context.content;
    let pursuers = travel::lift_pursuers(context, to);
    let mut next = Some(stair);
    while let Some(level) = level(content, context.world)
        && level.id() != to.map
        && let Some(below) = level.below(next.take().unwrap_or_default())
    {
        let spare = dawn::turns_left(context.view()).unwrap_or(0);
        if let Some(run) = &mut context.world.run {
            run.route.extend(below.sign);
            run.spare_turns = run.spare_turns.saturating_add(spare);
            run.dawn = context.world.turn;
        }
        grow(context, level.mode);
    }
    travel::cross(context, to);
    context.world.elsewhere = Arc::default();
    context.world.lit.clear();
    context.world.home = to;
    travel::set_down_pursuers(context, pursuers);
    arrive(context);
}

fn grow(context: &mut Context<'_>, mode: &Mode) {
    let most = context.content.figures.party_max_hp;
    context.world.each_of_party(|actor| {
        let has_fallen = actor.hp.is_empty();
        actor.hp.grow(mode.step.hp, most);
        if has_fallen {
            actor.hp.lose(u32::MAX);
        }
        if let Some(growth) = &mut actor.growth {
            growth.atk = growth.atk.saturating_add(mode.step.atk);
        }
    });
}

fn arrive(context: &mut Context<'_>) {
    let content = context.content;
    let world = &mut *context.world;
    let Some(run) = &mut world.run else { return };
    let Some(level) = run.level(content, world.seed) else { return };
    run.dawn = world.turn.after(level.turns_to_dawn().into());
    run.has_rested = false;
    run.offer = OfferState::Open;
    run.sold.clear();
    context.report(RunNotice::Arrived);
    for variation in level.variations() {
        effect::apply(context, &variation.on_arrival, ActorId::PLAYER, context.world.player().pos);
    }
}

/// Runes in the pack are only of use to someone who can come back from a death.
pub fn bank_runes(context: &mut Context<'_>) {
    let currency = context.content.rules.currency;
    let carried = context.world.player().pack.count(currency);
    if context.world.run.is_some() && carried > 0 {
        let pack = &mut context.world.player_mut().pack;
        while let Some(index) = pack.stacks().iter().position(|it| it.item == currency) {
            pack.remove(index, carried);
        }
        context.world.wallet = context.world.wallet.plus(Runes(carried));
    }
}
