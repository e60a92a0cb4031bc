//! Things that take many turns for one key, and stop when the player would want them to.

use super::Session;
use super::log::Topic;
use crate::content::{CreatureId, join_words};
use crate::engine::action::Command;
use crate::engine::game::routine;
use crate::engine::rules::View;
use crate::engine::rules::combat::battle;
use crate::engine::rules::ground::shrine;
use crate::engine::world::{BattlePhase, EventKind, Message, Tone};
use crate::text::fight::battle::alarm;
use crate::text::fight::{danger, risk};
use crate::travel::{AutoAction, AutoGoal, StopReason, spare_cells_notice};

const MAX_ROUTINE_TURNS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    OneAction,
    ToTheEnd,
}

/// Works toward a goal, and says why it stopped. Returns a command to ask about, with its warning.
pub fn pursue(session: &mut Session, goal: AutoGoal, pace: Pace) -> Option<(Command, String)> {
    let question = work_toward(session, goal, pace);
    if matches!(goal, AutoGoal::Explore | AutoGoal::Pursue(_))
        && !session.knows_of_spare_cells
        && let Some(notice) = spare_cells_notice(session.view())
    {
        session.knows_of_spare_cells = true;
        session.tell(Tone::Plain, notice);
    }
    question
}

fn work_toward(session: &mut Session, goal: AutoGoal, pace: Pace) -> Option<(Command, String)> {
    let mut auto_action = AutoAction::new(goal, session.view());
    match goal {
        AutoGoal::Journey(spot) => session.unfinished_journey = Some(spot),
        AutoGoal::Pursue(quest) => {
            session.follow(quest);
            session.unfinished_journey = None;
        }
        _ => {}
    }
    let stop = loop {
        let map = session.view().world.map.id;
        match auto_action.next(session.game()) {
            Ok(command) => _ = session.perform(command)?,
            Err(stop) => break stop,
        }
        // A shrine lit in passing is no reason to stop, nor to open its menu somewhere else.
        let has_left =
            session.view().world.map.id != map || !shrine::is_place_to_save(session.view());
        let has_travelled = has_left && matches!(goal, AutoGoal::Journey(_) | AutoGoal::Pursue(_));
        let is_passing = has_travelled || auto_action.is_exploring();
        let news = &mut session.sinks.news;
        news.retain(|event| !(is_passing && matches!(event.what, EventKind::Shrine { .. })));
        if pace == Pace::OneAction || !news.is_empty() || session.view().world.battle.is_some() {
            // The talk that a journey was made for does not cut it short.
            let is_calm = session.view().world.battle.is_none();
            if is_calm
                && matches!(goal, AutoGoal::Journey(_))
                && auto_action.next(session.game()) == Err(StopReason::Done)
            {
                break StopReason::Done;
            }
            session.unfinished.note(session.game.view(), &auto_action, None);
            return None;
        }
    };
    session.unfinished.note(session.game.view(), &auto_action, Some(&stop));
    if matches!((goal, &stop), (AutoGoal::Journey(_), StopReason::Done | StopReason::Ended(_))) {
        session.unfinished_journey = None;
    }
    match stop {
        StopReason::Done => {}
        StopReason::Ended(why) => session.tell(Tone::Minor, why),
        StopReason::Noticed(text) => {
            session.sinks.log.push_about(Topic::Sighting, Message { text, tone: Tone::Warning });
        }
        StopReason::Barred(why) => session.tell(Tone::Warning, why.to_string()),
        StopReason::Warned { command, warning } => return Some((command, warning)),
        StopReason::Dangerous { command: Command::Drink, forecast } => {
            let warning = danger::warning(session.view(), &forecast);
            session.tell(Tone::Warning, format!("You dare not drink. {warning}"));
        }
        StopReason::Dangerous { command, .. } => match session.warning(command) {
            Some(warning) => return Some((command, warning)),
            // The player has accepted this danger, and meets it one action at a time.
            None => _ = session.perform(command),
        },
    }
    None
}

/// Plays a battle's obvious turns: at least one, and then until it is over or needs thought.
/// Returns a command to ask about, with its warning.
pub fn auto_battle(session: &mut Session) -> Option<(Command, String)> {
    let battle = session.sinks.spoils.battles;
    let standing = |session: &Session| battle::friends(session.view().world).count();
    let were_standing = standing(session);
    for _ in 0..MAX_ROUTINE_TURNS {
        let command = routine(session.view())?;
        if let Some(warning) = session.warning(command) {
            return Some((command, warning));
        }
        let is_calm = session.perform(command).is_some() && session.sinks.news.is_empty();
        if !is_calm || standing(session) != were_standing || session.sinks.spoils.battles != battle
        {
            break;
        }
        // Once one of the party guards against a heavy blow, the others do so too.
        let is_bracing = command == Command::Guard && routine(session.view()) == Some(command);
        if let Some(why) = alarm(session.game()).filter(|_| !is_bracing) {
            session.tell(Tone::Warning, why);
            break;
        }
    }
    None
}

/// Plays a battle that has just begun for as long as it holds no risk. If that wins it, one line of
/// the log tells of it. Otherwise the player takes over, and the log has every blow.
pub fn settle_riskless_battle(session: &mut Session) {
    let view = session.view();
    let foes = foes_in_words(view);
    let serial = session.sinks.spoils.battles;
    session.sinks.held_back = Some(Vec::new());
    for _ in 0..MAX_ROUTINE_TURNS {
        let is_calm = session.sinks.news.is_empty() && session.sinks.spoils.battles == serial;
        let Some(command) = routine(session.view()) else { break };
        if !is_calm
            || !risk::is_negligible(session.game())
            || session.warning(command).is_some()
            || session.perform(command).is_none()
        {
            break;
        }
    }
    let held_back = session.sinks.held_back.take().unwrap_or_default();
    if session.sinks.spoils.outcome == Some(BattlePhase::Won) {
        // The blow that began the battle is among these.
        let wounds = session.sinks.blows.iter().map(|blow| match *blow {
            EventKind::Attack { hit: true, on_enemy: false, damage, .. } => u64::from(damage),
            _ => 0,
        });
        let lost: u64 = wounds.sum();
        let cost = if lost == 0 { "unhurt".to_owned() } else { format!("at a cost of {lost} HP") };
        let mut sentences = vec![format!("You beat {foes} {cost}.")];
        sentences.extend(session.sinks.spoils.lines(session.view()));
        session.tell(Tone::Good, sentences.join(" "));
    } else if !held_back.is_empty() {
        for message in held_back {
            session.sinks.log.push(message);
        }
        session.tell(Tone::Warning, "The battle needs your attention.");
    }
}

/// "the wolf (x2) and the boar".
fn foes_in_words(view: View<'_>) -> String {
    let mut kinds: Vec<CreatureId> = battle::foes(view.world).map(|foe| foe.kind).collect();
    kinds.sort();
    let names = kinds.chunk_by(|one, next| one == next).map(|alike| {
        let name = view.content.creatures[alike[0]].the();
        if alike.len() == 1 { name } else { format!("{name} (x{})", alike.len()) }
    });
    join_words(names, "and")
}
