//! A forecast in words.

use crate::content::{CreatureId, capitalise, join_words};
use crate::engine::game::{Forecast, Threat};
use crate::engine::rules::View;

/// What the player is asked before a command that could kill them or fell a henchman.
pub fn warning(view: View<'_>, forecast: &Forecast) -> String {
    let mut sentences = Vec::new();
    if forecast.is_deadly() {
        let killers = capitalise(&killers(view, forecast));
        sentences.push(match forecast.chance.percent() {
            100 => format!("{killers} would kill you."),
            _ => format!("{killers} could kill you before your next move: {}.", chance(forecast)),
        });
    }
    let henchmen = forecast.felled_by_action.iter().filter_map(|&id| view.world.anyone(id));
    let names = join_words(henchmen.map(|henchman| view.def(henchman).the()), "and");
    if !names.is_empty() {
        sentences.push(format!("This could fell {names}."));
    }
    sentences.join(" ")
}

/// "52% to die".
pub fn brief(forecast: &Forecast) -> Option<String> {
    forecast.is_deadly().then(|| format!("{} to die", forecast.chance))
}

/// "52% to die; 110 damage at 80%".
pub fn noted_before(forecast: &Forecast, detail: String) -> String {
    match brief(forecast) {
        Some(danger) if detail.is_empty() => danger,
        Some(danger) => format!("{danger}; {detail}"),
        None => detail,
    }
}

/// "If you wait, the red wolf could kill you: an 80% chance."
pub fn of_waiting(view: View<'_>, forecast: &Forecast) -> Option<String> {
    let killers = forecast.is_deadly().then(|| killers(view, forecast))?;
    Some(format!("If you wait, {killers} could kill you: {}.", chance(forecast)))
}

/// The same, of a step onto some tile.
pub fn of_stepping(view: View<'_>, forecast: &Forecast) -> Option<String> {
    let killers = forecast.is_deadly().then(|| killers(view, forecast))?;
    Some(format!("Here {killers} could kill you: {}.", chance(forecast)))
}

fn chance(forecast: &Forecast) -> String {
    let article =
        if matches!(forecast.chance.percent(), 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
    format!("{article} {} chance", forecast.chance)
}

/// "the red wolf (x3) and the void".
fn killers(view: View<'_>, forecast: &Forecast) -> String {
    let content = view.content;
    let count = |kind: CreatureId| {
        let is_of_kind = |threat: &&Threat| matches!(threat, Threat::Foe(_, it) if *it == kind);
        forecast.threats.iter().filter(is_of_kind).count()
    };
    let mut names = Vec::new();
    for threat in &forecast.threats {
        let name = match *threat {
            Threat::Foe(_, kind) => match count(kind) {
                1 => content.creatures[kind].the(),
                count => format!("{} (x{count})", content.creatures[kind].the()),
            },
            Threat::Ground(ground) => format!("the {}", content.grounds[ground].name),
            Threat::OwnAction => "the backlash".to_owned(),
            Threat::Surroundings => "your surroundings".to_owned(),
            Threat::Uncounted => "the crowd".to_owned(),
        };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    join_words(names, "and")
}
