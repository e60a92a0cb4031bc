//! The menus that offer what can be done.

use super::listing::{letter_of_item, pack_row};
use crate::content::{CapabilitySpec, TileFlags};
use crate::engine::action::Command;
use crate::engine::rules::ability::cost;
use crate::engine::rules::combat::reach;
use crate::engine::rules::ground::shrine;
use crate::engine::rules::item::{gear, trade};
use crate::engine::rules::run::offer;
use crate::engine::rules::{View, layout};
use crate::engine::world::{Stack, Stance};
use crate::engine::{action, capability};
use crate::text;
use crate::text::character::rewards;
use crate::text::fight::danger;
use crate::text::{Aimed, Choice};
use crate::travel::Recovery;
use crate::ui::keys::{Intent, Key};
use crate::ui::screens::character::level::LevelUp;
use crate::ui::screens::look::target::aim;
use crate::ui::screens::overlay::{Menu, Overlay, Reply, UiAction, menu};
use crate::ui::screens::run::shrine::Shrine;
use crate::ui::screens::shop::{self, storage};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widgets::Row;

impl Menu {
    pub fn offer_command(&mut self, session: &Session, command: Command) {
        self.offer(command_row(session, command), Reply::Finish(UiAction::Command(command)));
    }

    pub fn offer_screen<S: Overlay + 'static>(
        &mut self,
        row: &str,
        make: impl Fn(&Session) -> S + 'static,
    ) {
        self.offer(row, Reply::Finish(UiAction::open(make)));
    }

    /// Only where the player may save.
    pub fn offer_save(&mut self, session: &Session) {
        if shrine::is_place_to_save(session.view()) && !session.view().world.permadeath {
            self.offer_screen("Save the game", super::prompt::save_name);
        }
    }

    /// At a shrine or a waygate, says why some lit shrines are not on the list.
    fn explain_unreached_shrines(&mut self, view: View<'_>) {
        let world = view.world;
        let is_waygate = |pos| world.map.capabilities(pos).contains(&CapabilitySpec::Waygate);
        if shrine::in_reach(view).is_some() || world.player().pos.within_reach().any(is_waygate) {
            let others = world.lit.iter().copied().filter(|&map| map != world.map.id);
            for sentence in text::ground::unreached_shrines(view, others) {
                self.say(sentence, theme::DIM);
            }
        }
    }

    pub fn offer_intent(&mut self, label: &str, intent: Intent) {
        self.offer(label, Reply::Finish(UiAction::Intent(intent)));
    }
}

/// A command that would be refused is shown dim, with the reason.
pub fn command_row(session: &Session, command: Command) -> Row {
    let Choice { label, detail, refusal } = text::choice(session.game(), command);
    let is_disabled = refusal.is_some();
    Row { is_disabled, ..Row::new(label, refusal.map_or(detail, |why| why.to_string())) }
}

/// Everything possible here, so that arrows and Enter are enough to play.
pub fn here(session: &Session) -> Menu {
    let view = session.view();
    let mut menu = menu("Actions");
    for (merchant, shop) in trade::merchants(view, view.world.player()) {
        let service = match shop {
            _ if shop.trains => "Train with",
            _ if !shop.spells.is_empty() => "Ask the help of",
            _ if !shop.hires.is_empty() => "Hire from",
            _ if trade::wares(view, shop).is_empty() && !shop.upgrades.is_empty() => "Upgrade at",
            _ => "Trade with",
        };
        let row = Row::new(format!("{service} {}", view.def(merchant).the()), "");
        menu.offer(row, Reply::Finish(shop::open(merchant.kind)));
    }
    if view.world.map.has_in_reach(view.world.player().pos, TileFlags::STASH) {
        menu.offer_screen("Open the stash", storage::stash);
    }
    let is_run = view.world.run.is_some();
    if !offer::offerings(view).is_empty() {
        menu.offer_screen("See the shrine's offer", |_| Shrine::default());
    }
    for command in text::commands_here(view) {
        // A run's stairs are offered below, with their signs side by side.
        if is_run && matches!(command, Command::Travel(..)) {
            continue;
        }
        if command == Command::Drink {
            menu.offer_intent("Drink until full", Intent::Drink);
        }
        let mut row = command_row(session, command);
        // A carried thing has the capital of its letter, so that it moves no other row's.
        if let Some(letter) = letter_of_item(view, command) {
            row = row.keeping_letter(Some(letter + layout::LETTERS));
        }
        menu.offer(row, Reply::Finish(UiAction::Command(command)));
    }
    if rewards::waiting(view) > 0 {
        menu.offer_screen("Choose how to grow", LevelUp::new);
    }
    menu.offer_save(session);
    let danger = danger::brief(&session.outlook().waiting).unwrap_or_default();
    menu.offer(Row::new("Wait a turn", danger), Reply::Finish(UiAction::Intent(Intent::Wait)));
    let here = view.world.player().pos;
    let nearest_foe = view.world.actors_in_view().into_iter().find(|other| other.is_hostile());
    let range = reach::weapon_range(view, view.world.player());
    if nearest_foe.is_some_and(|foe| foe.pos.distance(here) > range) {
        menu.offer_intent("Close with an enemy", Intent::Fight);
    }
    let has_party = !view.world.party.members.is_empty();
    let shortcuts = [
        ("Go down a stair", Intent::Travel, !text::run::stairs::known_stairs(view).is_empty()),
        ("Carry on what was stopped", Intent::Resume, session.unfinished.goal(view).is_ok()),
        ("Use vials until healed", Intent::Heal, Recovery::Heal.would_help(view)),
        ("Wait until stamina is back", Intent::CatchBreath, Recovery::Wait.would_help(view)),
        ("Aim your weapon", Intent::Fire, range > 1 && nearest_foe.is_some()),
        (throw_or_cast(view), Intent::Cast, !Aimed::spells(view).is_empty()),
        ("Leap or swing", Intent::Leap, !Aimed::leaps(view).is_empty()),
        ("Give the party an order", Intent::Orders, has_party),
    ];
    for (label, intent, _) in shortcuts.into_iter().filter(|&(.., matters)| matters) {
        menu.offer_intent(label, intent);
    }
    menu.offer_intent("Explore", Intent::Explore);
    menu.offer_intent("Map, and places to go", Intent::Overview);
    menu.offer_intent("Look around", Intent::Look);
    menu.offer_intent("Open your pack", Intent::Pack);
    menu.offer_intent("Character and gear", Intent::Character);
    if has_party {
        menu.offer_intent("Your party", Intent::Party);
    }
    menu.offer_intent(if is_run { "Goal, route and score" } else { "Journal" }, Intent::Journal);
    menu.offer_intent("Bestiary", Intent::Bestiary);
    menu.offer_intent("Help, messages, quit", Intent::Menu);
    menu
}

pub fn skills(session: &Session) -> Menu {
    let commands = text::skill_commands(session.view());
    let mut menu = menu("Abilities");
    if commands.is_empty() && Aimed::leaps(session.view()).is_empty() {
        menu.say("Abilities come with weapons and arts, and you have none.", theme::DIM);
    }
    let view = session.view();
    let mut aimable = Vec::new();
    for command in commands {
        match command {
            Command::Skill(skill, _) if aimable.contains(&skill) => {}
            Command::Skill(skill, _) if Aimed::Skill(skill).is_for_tiles(view) => {
                aimable.push(skill);
                let Choice { label, detail, .. } =
                    text::choice(session.game(), Command::Skill(skill, None));
                let id = crate::content::AbilityId::Skill(skill);
                let is_disabled = cost::check(view, view.world.player(), id).is_err();
                let row = Row { is_disabled, ..Row::new(label, detail) };
                menu.offer(row, Reply::Finish(aim(Aimed::Skill(skill))));
            }
            _ => menu.offer_command(session, command),
        }
    }
    offer_leaps(&mut menu, session);
    menu
}

fn offer_leaps(menu: &mut Menu, session: &Session) {
    for skill in Aimed::leaps(session.view()) {
        let Choice { label, detail, .. } =
            text::choice(session.game(), Command::Skill(skill, None));
        let is_disabled = Aimed::Skill(skill).targets(session.view()).is_empty();
        menu.offer(
            Row { is_disabled, ..Row::new(label, detail) },
            Reply::Finish(aim(Aimed::Skill(skill))),
        );
    }
}

pub fn leaps(session: &Session) -> Menu {
    let mut menu = menu("Leaps");
    offer_leaps(&mut menu, session);
    menu
}

/// Uses something that casts a spell, and asks at whom if there is a choice.
pub fn cast(view: View<'_>, stack: &Stack) -> UiAction {
    if action::aimed_spell(view.content, stack).is_some() || view.world.company().count() > 1 {
        aim(Aimed::Item(stack.into()))
    } else {
        UiAction::Command(Command::Use(stack.into()))
    }
}

/// What can be done with the wands and the things to throw that the player carries.
fn throw_or_cast(view: View<'_>) -> &'static str {
    let can_throw = Aimed::spells(view).iter().any(|it| gear::wand(view.content, it).is_none());
    match (can_throw, Aimed::has_wand(view)) {
        (true, true) => "Throw or cast",
        (true, false) => "Throw something",
        (false, _) => "Cast a spell",
    }
}

pub fn spells(session: &Session) -> Menu {
    let view = session.view();
    let mut menu = menu(match throw_or_cast(view) {
        title if Aimed::has_wand(view) => format!("{title}: {} MP", view.world.player().mp),
        title => title.to_owned(),
    });
    for stack in Aimed::spells(view) {
        let wand = gear::wand(view.content, stack);
        let cost = wand.map(|it| {
            cost::mp(view, view.world.player(), crate::content::AbilityId::Spell(it.spell))
        });
        let detail = text::choice(session.game(), Command::Use(stack.into())).detail;
        let is_disabled = cost.is_some_and(|cost| cost > view.world.player().mp.now());
        let row = Row { detail, is_disabled, ..pack_row(view, stack) };
        menu.offer(row, Reply::Finish(cast(view, stack)));
    }
    menu
}

/// One order for every henchman.
pub fn party_orders(session: &Session) -> Menu {
    let mut menu = menu("Orders for the party");
    for (_, stance) in Stance::ALL {
        menu.offer_command(session, Command::Stance(stance, None));
    }
    menu
}

/// The trips that can be made from here, or else the locks that keep them shut.
pub fn gate_commands(view: View<'_>) -> Vec<Command> {
    let offers = capability::offers(view).into_iter();
    offers.filter(|command| matches!(command, Command::Travel(..) | Command::Unlock(_))).collect()
}

pub fn destinations(session: &Session) -> Menu {
    let mut menu = menu("Where to?");
    menu.explain_unreached_shrines(session.view());
    for command in gate_commands(session.view()) {
        menu.offer_command(session, command);
    }
    menu.offer("Stay here", Reply::Close);
    menu
}

/// The menu of a shrine or a bed, with the `trips` that can be made from it.
pub fn resting_place(session: &Session, title: &str, trips: Vec<Command>) -> Menu {
    let mut menu = menu(title);
    menu.explain_unreached_shrines(session.view());
    menu.offer_command(session, Command::Rest);
    menu.offer_save(session);
    for command in trips {
        menu.offer_command(session, command);
    }
    menu.offer("Leave", Reply::Close);
    menu
}

/// Asks before a dangerous command.
pub fn confirm(view: View<'_>, warning: String, command: Command, asked_by: Key) -> Menu {
    // `y` also moves, and a key that is held down must not answer its own question.
    let yes = if asked_by.character() == Some('y') { '!' } else { 'y' };
    // A shop stays open for the next deal.
    let reply = if matches!(command, Command::Trade(..)) { Reply::Back } else { Reply::Finish };
    menu("Are you sure?").asking(
        warning,
        &text::deed(view, command),
        yes,
        reply(UiAction::Confirmed(command)),
    )
}
