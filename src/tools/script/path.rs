//! A path to one value of the state, such as `player.hp` or `actors.red_wolf.hp`.

use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;
use serde_json::{Value, json};

use super::comparison::ValueType;
use super::words::Words;
use crate::content::{Fault, Kind, Name, Slot, did_you_mean, join_words};
use crate::engine::game::{Game, PlayerState, State};
use crate::engine::rules::ground::nearest;
use crate::grid::Pos;

pub struct StatePath(Vec<Step>);

enum Step {
    Field(&'static str),
    Place(usize),
    /// The entries of a list that have this id.
    Id(Name),
    Length,
}

static OUTLINE: LazyLock<Value> = LazyLock::new(|| {
    let mut outline = json!(State::outline());
    outline["hash"] = json!("");
    outline
});

/// The fields that hold an entry's id.
const ID_FIELDS: [&str; 3] = ["kind", "item", "id"];

/// What the ids in a list name.
fn kind_in(list: &str) -> Option<Kind> {
    Some(match list {
        "actors" | "foes" | "party" => Kind::Creature,
        "pack" | "stash" | "items" => Kind::Item,
        "quests" => Kind::Quest,
        "fields" => Kind::Field,
        "gates" | "to" => Kind::Map,
        "flags" => Kind::Flag,
        "counters" => Kind::Counter,
        "switches" => Kind::Switch,
        "timers" => Kind::Timer,
        "arts" => Kind::Art,
        "statuses" => Kind::Status,
        "affixes" => Kind::Affix,
        _ => return None,
    })
}

/// `field` is the last on the path, and `list` the last list.
fn type_of_text(list: &str, field: &str) -> ValueType {
    use ValueType::{Id, Text, Word};
    match field {
        "map" => Id(Kind::Map, &[]),
        "weather" => Id(Kind::Phase, &[]),
        "weapon" => Id(Kind::Item, &["fists"]),
        "bag" | "fitting" => Id(Kind::Item, &["none"]),
        "acting" => Id(Kind::Creature, &[]),
        "mode" => Id(Kind::Mode, &["campaign"]),
        "calling" => Id(Kind::Calling, &["none"]),
        "awareness" => Word(&["asleep", "unaware", "hunting"]),
        "rank" => Word(&["front", "back", "none"]),
        "order" => Word(&["follow", "charge", "hold", "passive"]),
        "outcome" => Word(&["playing", "won", "lost", "dead"]),
        "slot" => Word(&SLOTS),
        _ if field == list || ID_FIELDS.contains(&field) => {
            kind_in(list).map_or(Text, |kind| Id(kind, &[]))
        }
        _ => Text,
    }
}

static SLOTS: LazyLock<Vec<&str>> =
    LazyLock::new(|| Slot::ALL.iter().map(|&(name, _)| name).chain(["none"]).collect());

impl StatePath {
    /// Also returns the type of the value that it leads to.
    pub fn read(words: &Words<'_>, written: &str) -> Result<(Self, ValueType), Fault> {
        let wrong = |help: String| {
            words.fault(written, format!("the state has no value at \"{written}\"")).with_help(help)
        };
        let mut steps = Vec::new();
        let mut at: &'static Value = &OUTLINE;
        let mut list = "";
        let mut field = "";
        for word in written.split(['.', '[', ']']).filter(|word| !word.is_empty()) {
            let is_length = word.eq_ignore_ascii_case("length");
            let step;
            (step, at) = match at {
                Value::Array(_) if is_length => (Step::Length, &OUTLINE["turn"]),
                Value::Object(_) if is_length && matches!(steps.last(), Some(Step::Id(_))) => {
                    (Step::Length, &OUTLINE["turn"])
                }
                Value::Array(entries) if let Ok(place) = word.parse() => {
                    (Step::Place(place), &entries[0])
                }
                Value::Array(entries) if let Some(kind) = kind_in(list) => {
                    // In a list of ids, an id is either there or not.
                    let entry =
                        if entries[0].is_string() { &OUTLINE["debugged"] } else { &entries[0] };
                    (Step::Id(words.known(word, &[kind])?), entry)
                }
                Value::Object(fields)
                    if let Some((name, value)) = fields.get_key_value(&word.to_lowercase()) =>
                {
                    field = name;
                    list = if value.is_array() { name } else { list };
                    (Step::Field(name), value)
                }
                _ => return Err(wrong(advice(at, word))),
            };
            steps.push(step);
        }
        let value_type = match at {
            Value::Number(_) => ValueType::Number,
            Value::Bool(_) => ValueType::Truth,
            Value::String(_) => type_of_text(list, field),
            _ => return Err(wrong(advice(at, ""))),
        };
        Ok((Self(steps), value_type))
    }

    pub fn is_the_hash(&self) -> bool {
        matches!(self.0[..], [Step::Field("hash")])
    }

    /// `Null` if it is missing. Only the part of the state that is asked about is worked out,
    /// since `until` asks on every turn, and a map may hold millions of things.
    pub fn value(&self, game: &Game) -> Value {
        let [Step::Field(top), rest @ ..] = &self.0[..] else { return Value::Null };
        let view = game.view();
        match *top {
            "hash" => return json!(game.hash()),
            "turn" => return json!(game.turn()),
            "danger" => return follow(&json!(game.state().danger), rest),
            "player" => return follow(&json!(PlayerState::of(view)), rest),
            _ => {}
        }
        let state = game.state_without_danger();
        let nearest_of = |places| nearest::among(view, places);
        match *top {
            "actors" => {
                let nearest = |_| match rest {
                    [Step::Id(kind), ..] => nearest::actor(view, kind.cast()).ok().map(|it| it.pos),
                    _ => None,
                };
                on_the_map(&state.actors, rest, |it, id| (id == it.kind, it.x, it.y), nearest)
            }
            "items" => {
                on_the_map(&state.items, rest, |it, id| (id == it.item, it.x, it.y), nearest_of)
            }
            "fields" => {
                on_the_map(&state.fields, rest, |it, id| (id == it.kind, it.x, it.y), nearest_of)
            }
            "gates" => {
                let leads_to = |to: &[&str], id: Name| to.contains(&id.as_str());
                on_the_map(
                    &state.gates,
                    rest,
                    |it, id| (leads_to(&it.to, id), it.x, it.y),
                    nearest_of,
                )
            }
            _ => {
                let rest =
                    State { actors: vec![], items: vec![], gates: vec![], fields: vec![], ..state };
                follow(&json!(rest), &self.0)
            }
        }
    }
}

/// Says what could come next on a path that has got as far as `at`.
fn advice(at: &Value, word: &str) -> String {
    match at {
        Value::Object(fields) => {
            let names = fields.keys().map(String::as_str);
            match did_you_mean(word, names.clone()) {
                nearest if word.is_empty() || nearest.is_empty() => {
                    format!("add a field: {}", join_words(names, "or"))
                }
                nearest => nearest,
            }
        }
        Value::Array(_) => "a list takes a place, as in .0, an id, or .length".to_owned(),
        _ => "the path goes on too far".to_owned(),
    }
}

/// For a list of things that have a place. `locate` says whether one has an id, and where it is.
fn on_the_map<T: Serialize>(
    entries: &[T],
    steps: &[Step],
    locate: impl Fn(&T, Name) -> (bool, i32, i32),
    nearest: impl FnOnce(Vec<Pos>) -> Option<Pos>,
) -> Value {
    match steps {
        [Step::Place(place), rest @ ..] => follow(&json!(entries.get(*place)), rest),
        [Step::Id(id), rest @ ..] => {
            let place = |entry: &T| {
                let (has_id, x, y) = locate(entry, *id);
                has_id.then_some(Pos::new(x, y))
            };
            let places = Vec::from_iter(entries.iter().filter_map(place));
            if let [Step::Length] = rest {
                return json!(places.len());
            }
            match nearest(places).and_then(|pos| entries.iter().find(|it| place(it) == Some(pos))) {
                Some(entry) => follow(&json!(entry), rest),
                None => when_absent(rest),
            }
        }
        _ => json!(entries.len()),
    }
}

fn follow(value: &Value, steps: &[Step]) -> Value {
    let Some((step, rest)) = steps.split_first() else { return value.clone() };
    match (step, value) {
        (Step::Field(name), _) => follow(&value[*name], rest),
        (Step::Place(place), _) => follow(&value[*place], rest),
        (Step::Length, Value::Array(entries)) => json!(entries.len()),
        (Step::Id(id), Value::Array(entries)) if rest.is_empty() => {
            json!(entries.contains(&json!(id)))
        }
        (Step::Id(id), Value::Array(entries)) => {
            let has_id =
                |entry: &&Value| ID_FIELDS.iter().any(|&field| entry[field] == id.as_str());
            let mut named = entries.iter().filter(has_id);
            match rest {
                [Step::Length] => json!(named.count()),
                [Step::Field("count")] => {
                    json!(named.filter_map(|it| it["count"].as_u64()).sum::<u64>())
                }
                _ => named.next().map_or_else(|| when_absent(rest), |entry| follow(entry, rest)),
            }
        }
        _ => Value::Null,
    }
}

/// What is known of an entry that a list lacks: there is none of it, and it is not done.
fn when_absent(steps: &[Step]) -> Value {
    match steps {
        [Step::Field("amount" | "value")] => json!(0),
        [Step::Field("done")] => json!(false),
        _ => Value::Null,
    }
}

impl fmt::Display for StatePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.0.iter().map(|step| match step {
            Step::Field(name) => (*name).to_owned(),
            Step::Place(place) => place.to_string(),
            Step::Id(id) => id.to_string(),
            Step::Length => "length".to_owned(),
        });
        f.write_str(&Vec::from_iter(words).join("."))
    }
}
