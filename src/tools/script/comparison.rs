//! The `OP VALUE` of an `expect` or an `until`.

use std::cmp::Ordering;
use std::fmt;

use serde_json::{Value, json};

use super::words::Words;
use crate::content::{Fault, Kind};

/// What a value may be, so that one that could never match is caught before the script runs.
#[derive(Clone, Copy)]
pub enum ValueType {
    Number,
    Truth,
    Text,
    /// An id of this kind, or one of these words.
    Id(Kind, &'static [&'static str]),
    Word(&'static [&'static str]),
}

/// As it is written, and the orderings that satisfy it.
#[derive(Clone, Copy)]
struct Operator(&'static str, fn(Ordering) -> bool);

const OPERATORS: [Operator; 6] = [
    Operator("==", Ordering::is_eq),
    Operator("!=", Ordering::is_ne),
    Operator("<", Ordering::is_lt),
    Operator("<=", Ordering::is_le),
    Operator(">", Ordering::is_gt),
    Operator(">=", Ordering::is_ge),
];

pub struct Comparison {
    operator: Operator,
    value: Value,
}

impl Comparison {
    /// The word before the operator: a path, or an event's field.
    pub fn subject<'a>(words: &mut Words<'a>, what: &str) -> Result<&'a str, Fault> {
        let written = words.next(what)?;
        if written.contains(['=', '<', '>']) {
            let fault = words.fault(written, "the operator touches the path");
            return Err(fault.with_help("put a space on each side of it"));
        }
        Ok(written)
    }

    pub fn read(words: &mut Words<'_>, subject: &str, of: ValueType) -> Result<Self, Fault> {
        let written_operator = words.peek().unwrap_or_default();
        let operator = words.choice("operator", &OPERATORS.map(|it| (it.0, it)))?;
        let value = match of {
            ValueType::Number => json!(words.number::<i64>()?),
            _ if !matches!(operator.0, "==" | "!=") => {
                let fault = words.fault(written_operator, format!("{subject} is not a number"));
                return Err(fault.with_help("use == or !="));
            }
            ValueType::Truth => {
                json!(words.choice("truth value", &[("true", true), ("false", false)])?)
            }
            ValueType::Text => json!(words.quoted("a value")?),
            ValueType::Id(kind, others) => {
                let word = words.quoted("a value")?;
                match others.iter().find(|it| it.eq_ignore_ascii_case(word)) {
                    Some(other) => json!(other),
                    None => json!(words.known(word, &[kind])?),
                }
            }
            ValueType::Word(all) => {
                let word = words.quoted("a value")?;
                json!(words.one_of(word, subject, all)?)
            }
        };
        Ok(Self { operator, value })
    }

    /// A value that is missing satisfies no comparison.
    pub fn holds_for(&self, found: &Value) -> bool {
        let ordering = match (found, &self.value) {
            (Value::Null, _) => return false,
            (Value::Number(found), Value::Number(wanted)) => found.as_i64().cmp(&wanted.as_i64()),
            (Value::String(found), Value::String(wanted)) => {
                found.to_lowercase().cmp(&wanted.to_lowercase())
            }
            (found, wanted) => found.as_bool().cmp(&wanted.as_bool()),
        };
        self.operator.1(ordering)
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.operator.0, self.value)
    }
}
