//! `expect`: a claim about the state.

use std::cmp::Ordering;
use std::sync::LazyLock;

use serde::Serialize;
use serde_json::{Value, json};

use super::words::Words;
use crate::content::{Fault, FlagId, ItemId, did_you_mean, join_words};
use crate::engine::game::{Game, State};

pub enum Expectation {
    Flag(FlagId, bool),
    Item(ItemId, bool),
    Compare { path: Vec<String>, operator: Operator, value: Value },
}

/// As it is written, and the orderings that satisfy it.
#[derive(Clone, Copy)]
pub struct Operator(&'static str, fn(Ordering) -> bool);

const OPERATORS: [Operator; 6] = [
    Operator("==", Ordering::is_eq),
    Operator("!=", Ordering::is_ne),
    Operator("<", Ordering::is_lt),
    Operator("<=", Ordering::is_le),
    Operator(">", Ordering::is_gt),
    Operator(">=", Ordering::is_ge),
];

static OUTLINE: LazyLock<Value> = LazyLock::new(|| {
    let mut outline = json!(State::outline());
    outline["hash"] = json!("");
    outline
});

impl Expectation {
    pub fn read(words: &mut Words<'_>) -> Result<Self, Fault> {
        let wanted = !words.accept("no");
        if words.accept("flag") {
            return Ok(Self::Flag(words.id()?, wanted));
        } else if words.accept("item") {
            return Ok(Self::Item(words.id()?, wanted));
        }
        let written = words.next("a path, such as player.hp")?;
        if !wanted {
            return Err(words.fault(written, "only \"flag\" or \"item\" can follow \"no\""));
        }
        if written.contains(['=', '<', '>']) {
            let fault = words.fault(written, "the operator touches the path");
            return Err(fault.with_help("put a space on each side of it"));
        }
        let steps = written.split(['.', '[', ']']).filter(|step| !step.is_empty());
        let path: Vec<String> = steps.map(str::to_lowercase).collect();
        let sample = outline_at(&path).map_err(|help| {
            words.fault(written, format!("the state has no value at \"{written}\"")).with_help(help)
        })?;
        let written_operator = words.peek().unwrap_or_default();
        let operator =
            words.choice("operator", &OPERATORS.map(|operator| (operator.0, operator)))?;
        let value = match sample {
            Value::Number(_) => json!(words.number::<i64>()?),
            _ if !matches!(operator.0, "==" | "!=") => {
                return Err(words
                    .fault(written_operator, format!("{written} is not a number"))
                    .with_help("use == or !="));
            }
            Value::Bool(_) => {
                json!(words.choice("truth value", &[("true", true), ("false", false)])?)
            }
            _ => json!(words.next("a value")?.trim_matches('"').to_lowercase()),
        };
        Ok(Self::Compare { path, operator, value })
    }

    /// On failure, says what was found instead.
    pub fn check(&self, game: &Game) -> Result<(), String> {
        let world = game.view().world;
        let failure = match self {
            Self::Flag(flag, wanted) if world.flags.contains(flag) != *wanted => {
                format!("the flag \"{flag}\" is {}", if *wanted { "not set" } else { "set" })
            }
            Self::Item(item, wanted) if world.player().pack.carries(*item) != *wanted => {
                format!("\"{item}\" is {}", if *wanted { "not carried" } else { "carried" })
            }
            Self::Compare { path, operator, value } => {
                let found = if path == &["hash"] {
                    json!(game.hash())
                } else {
                    value_in(game.state(), path)
                };
                let ordering = match (found.as_i64(), value.as_i64()) {
                    (Some(found), Some(value)) => found.cmp(&value),
                    _ if found == *value => Ordering::Equal,
                    _ => Ordering::Less,
                };
                if !found.is_null() && operator.1(ordering) {
                    return Ok(());
                }
                let found = if found.is_null() { "missing".to_owned() } else { found.to_string() };
                format!("{} is {found}, not {} {value}", path.join("."), operator.0)
            }
            _ => return Ok(()),
        };
        Err(failure)
    }
}

/// A value of the type that `path` leads to, or advice on where it goes wrong.
fn outline_at(path: &[String]) -> Result<Value, String> {
    let mut at = &*OUTLINE;
    let advice = |at: &Value, step: &str| match at {
        Value::Object(fields) if step.is_empty() => {
            format!("add a field: {}", join_words(fields.keys().map(String::as_str), "or"))
        }
        Value::Object(fields) => did_you_mean(step, fields.keys().map(String::as_str)),
        Value::Array(_) => "a list takes a place, as in .0, or .length".to_owned(),
        _ => "the path goes on too far".to_owned(),
    };
    for (nth, step) in path.iter().enumerate() {
        at = match at {
            Value::Array(_) if step == "length" && nth + 1 == path.len() => return Ok(json!(0)),
            Value::Array(entries) if step.parse::<usize>().is_ok() => entries.first(),
            _ => at.get(step),
        }
        .ok_or_else(|| advice(at, step))?;
    }
    if at.is_object() || at.is_array() { Err(advice(at, "")) } else { Ok(at.clone()) }
}

/// A map may hold millions of things, so only the one that is asked about becomes JSON.
fn value_in(state: State, path: &[String]) -> Value {
    match path {
        [list, step, rest @ ..] if list == "actors" => value_among(&state.actors, step, rest),
        [list, step, rest @ ..] if list == "items" => value_among(&state.items, step, rest),
        [list, step, rest @ ..] if list == "gates" => value_among(&state.gates, step, rest),
        _ => {
            let rest = State { actors: vec![], items: vec![], gates: vec![], ..state };
            value_at(&json!(rest), path)
        }
    }
}

fn value_among(entries: &[impl Serialize], step: &str, rest: &[String]) -> Value {
    match step.parse::<usize>() {
        Ok(place) => value_at(&json!(entries.get(place)), rest),
        Err(_) => json!(entries.len()),
    }
}

fn value_at(state: &Value, path: &[String]) -> Value {
    match (state, path) {
        (_, []) => state.clone(),
        (Value::Array(entries), [step, rest @ ..]) => value_among(entries, step, rest),
        (_, [step, rest @ ..]) => value_at(&state[step], rest),
    }
}
