//! The lists of saves and of recordings.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Pick;
use crate::save::{Home, Label, Listing, Shelf};
use crate::ui::launch::resume::Resume;
use crate::ui::widgets::{Menu, Row};
use crate::ui::{Next, theme};

/// Enough to tell which game Continue would open.
pub fn brief(listing: &Listing) -> String {
    listing
        .label
        .as_ref()
        .map_or("damaged".to_owned(), |label| format!("{}, {}", label.hero, label.place))
}

pub fn saves(home: &Home) -> Menu<Pick> {
    let listings = home.loadable();
    let mut menu =
        listed("Load", &listings, "There are no saves yet. Shrines are where you make them.");
    for listing in listings {
        let row = match &listing.label {
            Ok(label) => {
                let name = if label.name.is_empty() { "(suspended)" } else { &label.name };
                let saved = Timestamp::from_second(label.saved_at).unwrap_or_default();
                Row::new(
                    format!("{}: {name}", label.hero),
                    format!("{}  {}", progress(label), date(saved)),
                )
            }
            Err(fault) => {
                let name = listing.path.file_name().unwrap_or_default().to_string_lossy();
                Row::new(name, fault.message())
            }
        };
        menu.offer(row, Pick::Go(Next::Resume(Resume::of(listing.path))));
    }
    menu
}

pub fn replays(home: &Home) -> Menu<Pick> {
    let listings = home.list(Shelf::Recordings);
    let mut menu =
        listed("Replays", &listings, "Every game is recorded, and you have played none yet.");
    for listing in listings {
        let part = listing.path.file_stem().unwrap_or_default().to_string_lossy();
        let hero = listing.label.as_ref().map_or("An ended game", |label| &label.hero);
        let when = date(listing.modified.try_into().unwrap_or_default());
        menu.offer(
            Row::new(format!("{hero}, part {part}"), when),
            Pick::Go(Next::Replay(listing.path.clone())),
        );
    }
    menu
}

fn listed(title: &str, listings: &[Listing], if_empty: &str) -> Menu<Pick> {
    let mut menu = Menu::new(title, Pick::Back);
    if listings.is_empty() {
        menu.say(if_empty, theme::DIM);
    }
    menu
}

fn progress(label: &Label) -> String {
    let minutes = label.seconds_played / 60;
    format!("{}  level {}  {}h{:02}", label.place, label.level, minutes / 60, minutes % 60)
}

fn date(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}
