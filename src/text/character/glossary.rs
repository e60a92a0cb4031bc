//! What each of the character's figures means.

use crate::content::{Talent, capitalise};
use crate::engine::rules::View;
use crate::text::belongings::gear::talent_use;

const IN_EVERY_GAME: [(&str, &str); 8] = [
    ("HP", "Hit points. At 0 you die."),
    ("Stamina", "Pays for abilities. It returns by itself, turn by turn."),
    ("MP", "Magic points. They pay for spells."),
    ("Damage", "\"110 at 80%\" is a blow that takes 110 HP, and lands 80 times in 100."),
    ("AC", "Armour class. AC 100 stops a third of all damage, and AC 200 half."),
    ("Block", "Your chance to stop a blow with a shield or a blade."),
    ("Blow time", "How many turns one blow or shot takes."),
    ("Load", "The weight that you carry, and your limit. Over it, you walk slowly."),
];

const IN_THE_CAMPAIGN: [(&str, &str); 8] = [
    ("Energy", "Falls as you cross open country. The lower it is, the less stamina returns."),
    ("EXP", "Experience, from victories. A fuller wallet earns more of it."),
    (
        "Level",
        "Rises when EXP is full. Your next rest then brings HP, training points and a reward.",
    ),
    ("Training points", "A trainer takes them for stats, skills, HP and arts."),
    ("Attack", "A level reward. Each point adds 4% to all your damage."),
    ("Defence", "A level reward. Each point counts as 10 AC."),
    ("Blow mastery", "Grows with melee kills. Each point adds 5% to a melee weapon's damage."),
    ("Shot mastery", "Grows with kills by shots. Each point adds 5% to their damage."),
];

/// Each figure's name, and its meaning.
pub fn entries(view: View<'_>) -> Vec<(String, &'static str)> {
    let named = |(name, meaning): (&str, &'static str)| (name.to_owned(), meaning);
    let mut entries = Vec::from(IN_EVERY_GAME.map(named));
    if view.world.run.is_none() {
        entries.extend(IN_THE_CAMPAIGN.map(named));
        entries.extend(Talent::ALL.map(|(_, it)| (capitalise(it.name()), talent_use(it))));
    }
    entries
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::character::sheet;
    use crate::{Content, Game};

    #[test]
    fn every_figure_of_the_character_screen_is_explained_under_the_same_name() {
        let game = Game::new(&Content::builtin().unwrap(), 0).unwrap();
        let view = game.view();
        let me = view.world.player();
        let skills = sheet::skills(view, me).into_iter().map(|skill| skill.figure);
        for (name, _) in skills.chain(sheet::stats(view, me)).chain(sheet::fighting(view, me)) {
            assert!(entries(view).iter().any(|(explained, _)| *explained == name), "{name}");
        }
    }
}
