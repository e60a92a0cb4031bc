//! One line typed by someone who is playing, and so may know only what the hero does.

use super::parse;
use super::statement::{Line, Statement};
use super::vocabulary::{Ids, Vocabulary};
use crate::action::Order;
use crate::content::{Fault, Source, capitalise};
use crate::describe::page::Page;
use crate::game::Wish;
use crate::grid::Pos;
use crate::rules::Scene;

#[derive(Clone, Copy)]
pub enum Request {
    Order(Order),
    Errand(Wish),
    /// The first action of an errand.
    Step(Wish),
    Look,
    LookAt(Pos),
    Page(Page),
    /// It would read or change what the player cannot.
    Privileged,
}

impl Request {
    /// What is asked for and how many times, or what is wrong. `None` for a line with no command.
    pub fn read(line: &str, scene: Scene<'_>) -> Result<Option<(Self, u64)>, String> {
        let source = Source::decode("input", line.as_bytes()).map_err(|it| explain(&it))?;
        let known = Vocabulary::new(scene.content);
        // Only a line whose ids have passed the check is read for them.
        let read = |ids| parse::lines(&source, ids).next();
        let first = read(Ids::Checked(&known))
            .filter(|(_, line)| line.is_err())
            .or_else(|| read(Ids::Kept));
        match first.map(|(_, line)| line) {
            None => Ok(None),
            Some(Err(fault)) => Err(explain(&fault)),
            Some(Ok(Line::Opening(_))) => Err("That can only open a script.".to_owned()),
            Some(Ok(Line::Statement(statement))) => {
                Ok(Some((Self::of(&statement, scene)?, statement.repetitions())))
            }
        }
    }

    fn of(statement: &Statement, scene: Scene<'_>) -> Result<Self, String> {
        Ok(match statement {
            Statement::Act(Order::Debug(_), _) | Statement::State | Statement::Expect(_) => {
                Self::Privileged
            }
            Statement::Act(order, _) => Self::Order(*order),
            Statement::Goto(target) | Statement::Journey(target) => {
                Self::Errand(target.journey(scene).map_err(|why| why.to_string())?)
            }
            Statement::Step(target) => {
                Self::Step(target.journey(scene).map_err(|why| why.to_string())?)
            }
            Statement::Fight(kind) => Self::Errand(Wish::Fight(Some(*kind))),
            Statement::Errand(wish) => Self::Errand(*wish),
            Statement::Repeat(_, inner) | Statement::Try(inner) => Self::of(inner, scene)?,
            Statement::Page(page) => Self::Page(*page),
            Statement::Look => Self::Look,
            Statement::LookAt(target) => {
                Self::LookAt(target.known_tile(scene).map_err(|why| why.to_string())?)
            }
        })
    }
}

fn explain(fault: &Fault) -> String {
    let help = fault.help().map_or(String::new(), |help| format!(": {help}"));
    let stop = if help.ends_with('?') { "" } else { "." };
    capitalise(&format!("{}{help}{stop}", fault.message()))
}
