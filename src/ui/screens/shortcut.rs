//! Turns a key, a click or a step on the map into a `UiAction`.

use super::abilities;
use super::character::pack::Pack;
use super::character::party::Party;
use super::character::sheet::Sheet;
use super::look::inspect::Look;
use super::look::overview::Overview;
use super::look::target::aim;
use super::look::vista::VistaScreen;
use super::menus::{actions, help, leaving, prompt};
use super::overlay::UiAction;
use super::overlay::run::RunPrompt;
use super::run::page;
use super::run::stairs::Stairs;
use super::shop::storage;
use super::story::journal::{Journal, Tab};
use super::story::reader::Reader;
use crate::chart::Spot;
use crate::content::{Deal, Slot, TileFlags};
use crate::engine::action;
use crate::engine::action::{Command, Shift};
use crate::engine::rules::ground::landmark;
use crate::engine::rules::{View, layout};
use crate::grid::Pos;
use crate::text;
use crate::text::Aimed;
use crate::text::run::stairs::{known_stairs, sign_at};
use crate::travel::{AutoGoal, Recovery};
use crate::ui::keys::{Intent, Key};
use crate::ui::session::Session;

/// The action, or why there is none.
type Outcome = Result<UiAction, String>;

/// What a key on the map does. An error says why it can do nothing here.
pub fn interpret(session: &Session, intent: Intent) -> Result<Option<UiAction>, String> {
    let view = session.view();
    Ok(Some(match intent {
        Intent::Step(way) => UiAction::Command(Command::Move(way)),
        Intent::Wait => UiAction::Command(Command::Wait),
        Intent::Take => UiAction::Command(Command::Take(None)),
        Intent::Drink => UiAction::Auto(AutoGoal::Recover(Recovery::Drink)),
        Intent::Heal => UiAction::Auto(AutoGoal::Recover(Recovery::Heal)),
        Intent::CatchBreath => UiAction::Auto(AutoGoal::Recover(Recovery::Wait)),
        Intent::Resume => {
            UiAction::Auto(session.unfinished.goal(view).map_err(|why| why.to_string())?)
        }
        Intent::Travel if view.world.run.is_some() => way_down(view),
        Intent::Travel => match actions::gate_commands(view)[..] {
            [] => UiAction::open(Overview::on_the_way_onward),
            [only] => UiAction::Command(only),
            _ => UiAction::open(actions::destinations),
        },
        Intent::Actions => UiAction::open(actions::here),
        Intent::Skills => UiAction::open(actions::skills),
        Intent::Ability(nth) => abilities::on_the_bar(session, nth)?,
        Intent::Repeat => abilities::repeat(session)?,
        Intent::Pack => UiAction::open(|_| Pack::default()),
        Intent::Journal if view.world.run.is_some() => UiAction::open(page::journal),
        Intent::Journal => UiAction::open(Journal::of_quests),
        Intent::Bestiary => UiAction::open(|session| Journal::new(session.view(), Tab::Bestiary)),
        Intent::Messages => UiAction::open(|_| Reader::messages()),
        Intent::Look => UiAction::open(|session| Look::new(session.view(), None)),
        Intent::Run(way) => UiAction::Auto(AutoGoal::Run(way)),
        Intent::AskToRun => UiAction::open(|_| RunPrompt),
        Intent::Fight => UiAction::Auto(AutoGoal::Engage),
        Intent::Explore => UiAction::Auto(AutoGoal::Explore),
        // The town's picture would hide a journey that waits to be taken up again.
        Intent::Overview
            if view.content.vistas.contains(view.world.map.id)
                && session.unfinished_journey.is_none() =>
        {
            UiAction::open(|_| VistaScreen::default())
        }
        Intent::Overview => UiAction::open(Overview::new),
        Intent::Guard => UiAction::Command(Command::Guard),
        Intent::Search => UiAction::Command(Command::Search),
        Intent::Rest => UiAction::Command(Command::Rest),
        Intent::Fire => aim(Aimed::Weapon),
        Intent::Character => UiAction::open(|_| Sheet::new()),
        Intent::Party | Intent::Orders if view.world.party.members.is_empty() => {
            return Err("You travel alone.".into());
        }
        Intent::Party => UiAction::open(|_| Party::default()),
        Intent::Orders => UiAction::open(actions::party_orders),
        Intent::Cast if Aimed::spells(view).is_empty() => {
            return Err("You carry nothing to throw or cast.".into());
        }
        Intent::Cast => UiAction::open(actions::spells),
        Intent::Leap => leap(view)?,
        Intent::Lantern => {
            UiAction::Command(text::lantern_command(view).ok_or("You carry no light.")?)
        }
        Intent::Slot(nth) => slot(view, nth)?,
        Intent::Console if session.is_debugging() => UiAction::open(|_| prompt::console()),
        Intent::Console | Intent::Mute => return Ok(None),
        Intent::Help => UiAction::open(|_| help::help()),
        Intent::Menu => UiAction::open(leaving::game_menu),
    }))
}

/// Moves the pack's runes to the wallet, if this is the key for that.
pub fn fill_wallet(view: View<'_>, key: Key) -> Option<UiAction> {
    let command = Command::Use(view.content.rules.currency.into());
    (key.character() == Some(text::WALLET_KEY)).then_some(UiAction::Command(command))
}

/// What a right click on a tile does.
pub fn approach(view: View<'_>, pos: Pos) -> UiAction {
    let map = &view.world.map;
    let here = view.world.player().pos;
    let is_bare = map.items_at(pos).is_empty() && (pos == here || map.occupant(pos).is_none());
    if is_bare && here.distance(pos) <= 1 && map.tile_flags(pos).intersects(TileFlags::GATE) {
        UiAction::Intent(Intent::Travel)
    } else if is_bare && pos == here {
        UiAction::Intent(Intent::Actions)
    } else if let Some(way) = here.direction_to(pos).filter(|_| is_bare && here.is_beside(pos)) {
        UiAction::Command(Command::Move(way))
    } else {
        UiAction::Auto(AutoGoal::Journey(Spot::at(view, pos)))
    }
}

/// In a run, a lock in reach comes first. The last level has its goal in place of stairs.
fn way_down(view: View<'_>) -> UiAction {
    let mut commands = actions::gate_commands(view).into_iter();
    match commands.find(|command| matches!(command, Command::Unlock(_))) {
        Some(unlock) if !has_stair_in_reach(view) => UiAction::Command(unlock),
        _ if known_stairs(view).is_empty() => UiAction::Auto(AutoGoal::Descend),
        _ => UiAction::open(Stairs::new),
    }
}

fn has_stair_in_reach(view: View<'_>) -> bool {
    known_stairs(view).iter().any(|stair| stair.pos.distance(view.world.player().pos) <= 1)
}

fn leap(view: View<'_>) -> Outcome {
    let leaps = Aimed::leaps(view);
    let mut usable = leaps.iter().filter(|&&it| !Aimed::Skill(it).targets(view).is_empty());
    match (&leaps[..], usable.next(), usable.next()) {
        ([], ..) => Err("You know no way to leap or swing.".into()),
        ([only], ..) | (_, Some(only), None) => Ok(aim(Aimed::Skill(*only))),
        _ => Ok(UiAction::open(actions::leaps)),
    }
}

/// Wields, wears or uses what is in one of the pack's cells.
fn slot(view: View<'_>, nth: u8) -> Outcome {
    let stack =
        &layout::cell(view, nth.into()).ok_or(format!("Pack cell {} is empty.", nth + 1))?;
    let def = &view.content.items[stack.item];
    Ok(match def.slot() {
        _ if def.weapon.is_some() => UiAction::Command(Command::Wield(Some(stack.into()))),
        Some(_) => UiAction::Command(Command::Shift(Shift::Wear, stack.into())),
        None if action::aimed_spell(view.content, stack).is_some() => actions::cast(view, stack),
        None => UiAction::Command(Command::Use(stack.into())),
    })
}

/// What walking into a bed, a stash or a landmark does. The rules would only refuse the step.
pub fn furniture(view: View<'_>, at: Pos) -> Option<UiAction> {
    let map = &view.world.map;
    let tile_flags = view.world.map.tile_flags(at);
    let is_inert = tile_flags.intersects(TileFlags::SOLID)
        && !tile_flags.intersects(TileFlags::TOUCHABLE | TileFlags::LOCKED);
    match tile_flags {
        _ if !is_inert || map.occupant(at).is_some() => None,
        _ if landmark::secret(view, at).is_some() => Some(UiAction::Command(Command::Search)),
        _ if tile_flags.intersects(TileFlags::STASH) => Some(UiAction::open(storage::stash)),
        _ if tile_flags.intersects(TileFlags::BED) => Some(UiAction::open(|session| {
            actions::resting_place(session, "A place to rest", Vec::new())
        })),
        _ => None,
    }
}

/// What is left to do when a journey has ended beside a piece of furniture, or on a run's stair.
pub fn on_arrival(view: View<'_>, goal: AutoGoal) -> Option<UiAction> {
    let AutoGoal::Journey(Spot::Tile(place)) = goal else { return None };
    let world = view.world;
    if world.player().pos == place.pos && sign_at(view, place.pos).is_some() {
        return Some(UiAction::open(Stairs::new));
    }
    let is_there = place.map == world.map.id && world.player().pos.is_beside(place.pos);
    furniture(view, place.pos).filter(|_| is_there && world.battle.is_none())
}

/// Armour bought for an empty slot is put on at the counter. A shield is not, since it may cost the
/// player their weapon.
pub fn after_buying(view: View<'_>, command: Command) -> Option<Command> {
    let Command::Trade(Deal::Buy, bought) = command else { return None };
    let slot = view.content.items[bought.item].armour?.slot;
    let me = view.world.player();
    let is_bare = slot != Slot::OffHand && me.pack.in_slot(slot).is_none();
    is_bare.then_some(Command::Shift(Shift::Wear, bought))
}
