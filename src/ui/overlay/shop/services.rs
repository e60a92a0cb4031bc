//! The temple, the tavern and the training hall.

use super::doing;
use crate::action::Order;
use crate::content::{Shop, capitalise};
use crate::describe::{self, sheet};
use crate::rules::growth::{self, Lesson};
use crate::rules::{Scene, items, party};
use crate::ui::overlay::counter::{Entry, Page};
use crate::ui::overlay::listing::Notes;
use crate::ui::overlay::{Deed, Open, Reply};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widget::Row;
use crate::world::Actor;

/// Dims an entry whose order would be refused, and says why under its first note.
pub fn unless_refused(session: &Session, order: Order, mut entry: Entry) -> Entry {
    if let Err(why) = session.game().plan(order) {
        entry.row.is_disabled = true;
        entry.notes.insert(entry.notes.len().min(1), (why.to_string(), theme::WARNING));
    }
    entry
}

fn members(scene: Scene<'_>) -> Vec<&Actor> {
    std::iter::once(scene.world.player()).chain(scene.world.henchmen()).collect()
}

fn person(scene: Scene<'_>, actor: &Actor, detail: String, heading: String) -> Entry {
    let def = scene.def(actor);
    let row = Row {
        icon: Some(theme::icon(scene, &def.look)),
        ..Row::new(capitalise(&def.name), detail)
    };
    let mut notes: Notes = vec![(heading, theme::TITLE)];
    let under = describe::conditions(scene, actor).into_iter();
    notes.extend(under.map(|it| (it.words, if it.is_bad { theme::WARNING } else { theme::GOOD })));
    notes.push((format!("Level {}, {} HP", actor.level, actor.hp.max()), theme::TEXT));
    let figures = sheet::fighting(scene, actor).into_iter().take(2);
    notes.extend(figures.map(|(name, value)| (format!("{name} {value}"), theme::TEXT)));
    let weapon = actor.pack.wielded().map(|it| capitalise(&items::name(scene.content, it)));
    notes.extend(weapon.map(|name| (name, theme::TEXT)));
    notes.push((def.about.to_string(), theme::DIM));
    Entry { row, notes, face: Some(actor.kind), ..Entry::default() }
}

pub fn party(session: &Session, shop: &Shop) -> Page {
    let scene = session.scene();
    let entry = |actor: &Actor| {
        let is_ailing = describe::conditions(scene, actor).iter().any(|it| it.is_bad);
        let health = match actor.hp {
            hp if hp.is_empty() => "fallen".to_owned(),
            hp => format!("{}{hp}", if is_ailing { "*" } else { "" }),
        };
        if let Some(a_level) = shop.revives.filter(|_| actor.hp.is_empty()) {
            let ((price, own), order) =
                (party::revival_price(actor, a_level), Order::Revive(actor.kind));
            let mut entry =
                person(scene, actor, health, format!("Revive for {}", price.minus(own)));
            let share = (own.0 > 0).then(|| format!("Their own purse pays {} more.", own.0));
            entry.notes.splice(1..1, share.map(|text| (text, theme::TEXT)));
            unless_refused(session, order, Entry { reply: doing(order), ..entry })
        } else if !shop.hires.is_empty() && !actor.id.is_player() {
            let reply = Some(Reply::Do(Deed::Open(Open::Dismiss(actor.kind))));
            Entry { reply, ..person(scene, actor, health, "Dismiss".into()) }
        } else {
            person(scene, actor, health, scene.def(actor).full_name())
        }
    };
    Page {
        heading: "Your party".into(),
        entries: members(scene).into_iter().map(entry).collect(),
        if_empty: "",
    }
}

/// For the `nth` of the party.
pub fn spells(session: &Session, shop: &Shop, nth: usize) -> Page {
    let (scene, members) = (session.scene(), members(session.scene()));
    let patient = members[nth.min(members.len() - 1)];
    let (who, whom) = ((!patient.id.is_player()).then_some(patient.kind), scene.def(patient).the());
    let entries = shop.spells.iter().map(|blessing| {
        let (name, order) =
            (&scene.content.spells[blessing.spell].name, Order::Pray(blessing.spell, who));
        let mut notes = vec![
            (format!("{name} for {}", blessing.price), theme::TITLE),
            (capitalise(&describe::spell_summary(scene, blessing.spell)), theme::GOOD),
            Default::default(),
            (capitalise(&format!("{whom}: {} HP", patient.hp)), theme::TEXT),
        ];
        notes.extend(
            describe::conditions(scene, patient).into_iter().map(|it| (it.words, theme::TEXT)),
        );
        let row = Row::new(name.to_string(), blessing.price.0.to_string());
        unless_refused(
            session,
            order,
            Entry { row, reply: doing(order), notes, face: Some(patient.kind), ..Entry::default() },
        )
    });
    Page { heading: format!("Spells for {whom}"), entries: entries.collect(), if_empty: "" }
}

pub fn hires(session: &Session, shop: &Shop) -> Page {
    let scene = session.scene();
    let entries = (1..).zip(party::for_hire(scene, shop)).map(|(nth, kind)| {
        let (recruit, order) = (party::candidate(scene, kind), Order::Hire(nth));
        let wage = party::wage(scene, recruit.level);
        let mut entry = person(scene, &recruit, wage.0.to_string(), format!("Hire: {wage}"));
        entry.row.label += &format!(", Lv {}", recruit.level);
        unless_refused(session, order, Entry { reply: doing(order), ..entry })
    });
    Page { heading: "For hire".into(), entries: entries.collect(), if_empty: "" }
}

/// The skills, or else the stats and HP.
pub fn lessons(session: &Session, of_skills: bool) -> Page {
    let (content, me) = (session.scene().content, session.scene().world.player());
    let is_listed =
        |lesson: &Lesson| matches!(lesson, Lesson::Talent(it) if it.is_skill()) == of_skills;
    let entries = Lesson::all().filter(is_listed).map(|lesson| {
        let name = match lesson {
            Lesson::Talent(talent) => capitalise(talent.name()),
            Lesson::Hp => "Maximum HP".to_owned(),
        };
        let (now, then) = describe::lesson::step(session.scene(), lesson);
        let (cost, order) = (growth::lesson_cost(content, me, lesson), Order::Train(lesson, 1));
        let mut notes = vec![
            (format!("Train for {cost} point{}", if cost == 1 { "" } else { "s" }), theme::TITLE),
            (format!("{name}: {now} to {then}"), theme::GOOD),
            Default::default(),
            (describe::lesson::purpose(lesson).to_owned(), theme::TEXT),
            Default::default(),
        ];
        let outlook = describe::lesson::outlook(session.scene(), lesson);
        notes.extend(outlook.into_iter().map(|line| (line, theme::SPEECH)));
        let row = Row::new(format!("{name:12}{now:4}"), format!("{cost} pt"));
        unless_refused(
            session,
            order,
            Entry { row, reply: doing(order), notes, ..Entry::default() },
        )
    });
    let heading = if of_skills { "Skills" } else { "Stats and HP" };
    Page { heading: heading.into(), entries: entries.collect(), if_empty: "" }
}
