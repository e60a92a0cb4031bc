//! The temple, the tavern and the training hall.

use super::counter::{Entry, ShopPage};
use crate::content::{Shop, capitalise};
use crate::engine::action::Command;
use crate::engine::rules::party::growth;
use crate::engine::rules::party::growth::Lesson;
use crate::engine::rules::{View, party};
use crate::engine::world::Actor;
use crate::text;
use crate::text::character::{lesson, sheet};
use crate::text::items;
use crate::ui::screens::character::party::dismissal;
use crate::ui::screens::menus::listing::Notes;
use crate::ui::screens::overlay::{Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widgets::Row;

fn members(view: View<'_>) -> Vec<&Actor> {
    std::iter::once(view.world.player()).chain(view.world.henchmen()).collect()
}

fn person(view: View<'_>, actor: &Actor, detail: String, heading: String) -> Entry {
    let def = view.def(actor);
    let row = Row::new(capitalise(&def.name), detail);
    let mut notes: Notes = vec![(heading, theme::TITLE)];
    let under = text::conditions(view, actor).into_iter();
    notes.extend(under.map(|it| (it.words, if it.is_bad { theme::WARNING } else { theme::GOOD })));
    notes.push((format!("Level {}, {} HP", actor.level, actor.hp.max()), theme::TEXT));
    let figures = sheet::fighting(view, actor).into_iter().take(2);
    notes.extend(figures.map(|(name, value)| (format!("{name} {value}"), theme::TEXT)));
    let weapon = actor.pack.wielded().map(|it| capitalise(&items::name(view.content, it)));
    notes.extend(weapon.map(|name| (name, theme::TEXT)));
    notes.push((def.about.to_string(), theme::DIM));
    Entry { row, notes, face: Some(actor.kind), ..Entry::default() }
}

pub fn party(session: &Session, shop: &Shop) -> ShopPage {
    let view = session.view();
    let entry = |actor: &Actor| {
        let is_ailing = text::conditions(view, actor).iter().any(|it| it.is_bad);
        let health = match actor.hp {
            hp if hp.is_empty() => "fallen".to_owned(),
            hp => format!("{}{hp}", if is_ailing { "*" } else { "" }),
        };
        if let Some(price_per_level) = shop.revives.filter(|_| actor.hp.is_empty()) {
            let (price, own) = party::revival_price(actor, price_per_level);
            let command = Command::Revive(actor.kind);
            let mut entry = person(view, actor, health, format!("Revive for {}", price.minus(own)));
            let share = (own.0 > 0).then(|| format!("Their own purse pays {} more.", own.0));
            entry.notes.splice(1..1, share.map(|text| (text, theme::TEXT)));
            entry.doing(session, command)
        } else if !shop.hires.is_empty() && !actor.id.is_player() {
            let who = actor.kind;
            let reply = Some(Reply::Do(UiAction::open(move |session| dismissal(session, who))));
            Entry { reply, ..person(view, actor, health, "Dismiss".into()) }
        } else {
            person(view, actor, health, view.def(actor).full_name())
        }
    };
    ShopPage {
        heading: "Your party".into(),
        entries: members(view).into_iter().map(entry).collect(),
        if_empty: "",
    }
}

/// For the `nth` of the party.
pub fn spells(session: &Session, shop: &Shop, nth: usize) -> ShopPage {
    let view = session.view();
    let members = members(view);
    let patient = members[nth.min(members.len() - 1)];
    let who = (!patient.id.is_player()).then_some(patient.kind);
    let whom = view.def(patient).the();
    let entries = shop.spells.iter().map(|blessing| {
        let name = &view.content.spells[blessing.spell].name;
        let command = Command::Pray(blessing.spell, who);
        let mut notes = vec![
            (format!("{name} for {}", blessing.price), theme::TITLE),
            (
                capitalise(
                    &text::ability::Describer::of_player(view)
                        .ability(&view.content.spells[blessing.spell]),
                ),
                theme::GOOD,
            ),
            Default::default(),
            (capitalise(&format!("{whom}: {} HP", patient.hp)), theme::TEXT),
        ];
        notes.extend(text::conditions(view, patient).into_iter().map(|it| (it.words, theme::TEXT)));
        let row = Row::new(name.to_string(), blessing.price.0.to_string());
        Entry { row, notes, face: Some(patient.kind), ..Entry::default() }.doing(session, command)
    });
    ShopPage { heading: format!("Spells for {whom}"), entries: entries.collect(), if_empty: "" }
}

pub fn hires(session: &Session, shop: &Shop) -> ShopPage {
    let view = session.view();
    let entries = (1..).zip(party::for_hire(view, shop)).map(|(nth, kind)| {
        let recruit = party::candidate(view, kind);
        let command = Command::Hire(nth);
        let wage = party::wage(view, recruit.level);
        let mut entry = person(view, &recruit, wage.0.to_string(), format!("Hire: {wage}"));
        entry.row.label += &format!(", level {}", recruit.level);
        entry.doing(session, command)
    });
    ShopPage { heading: "For hire".into(), entries: entries.collect(), if_empty: "" }
}

/// How many times the player can take a lesson, and pay for it.
fn most_lessons(view: View<'_>, lesson: Lesson) -> u32 {
    let mut pupil = view.world.player().clone();
    let mut times = 0;
    while let Ok(trained) = growth::trained(view.content, &pupil, lesson, 1)
        && trained.training() < pupil.training()
    {
        pupil = trained;
        times += 1;
    }
    times
}

/// The skills, or else the stats and HP.
pub fn lessons(session: &Session, of_skills: bool) -> ShopPage {
    let content = session.view().content;
    let me = session.view().world.player();
    let is_listed =
        |lesson: &Lesson| matches!(lesson, Lesson::Talent(it) if it.is_skill()) == of_skills;
    let entries = Lesson::all().filter(is_listed).map(|lesson| {
        let name = match lesson {
            Lesson::Talent(talent) => capitalise(talent.name()),
            Lesson::Hp => "Maximum HP".to_owned(),
        };
        let (now, then) = lesson::step(session.view(), lesson);
        let cost = growth::lesson_cost(content, me, lesson);
        let command = Command::Train(lesson, 1);
        let mut notes = vec![
            (format!("Train for {cost} point{}", if cost == 1 { "" } else { "s" }), theme::TITLE),
            (format!("{name}: {now} to {then}"), theme::GOOD),
            Default::default(),
            (lesson::purpose(lesson).to_owned(), theme::TEXT),
            Default::default(),
        ];
        let most = most_lessons(session.view(), lesson);
        if most > 1 {
            notes.insert(2, (format!("+ trains {most} times"), theme::ACCENT));
        }
        let outlook = lesson::outlook(session.view(), lesson);
        notes.extend(outlook.into_iter().map(|line| (line, theme::SPEECH)));
        let row = Row::new(format!("{name:12}{now:4}"), format!("{cost} pt"));
        let in_bulk = Some(Command::Train(lesson, most.max(1)));
        Entry { row, notes, in_bulk, ..Entry::default() }.doing(session, command)
    });
    let heading = if of_skills { "Skills" } else { "Stats and HP" };
    ShopPage { heading: heading.into(), entries: entries.collect(), if_empty: "" }
}
