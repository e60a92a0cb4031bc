//! One line typed by someone who is playing, and so may know only what the hero does.

use super::parse;
use super::statement::{Line, Statement};
use super::vocabulary::{Ids, Vocabulary};
use crate::content::{Fault, Source, capitalise};
use crate::engine::action::CommandKind;
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::text::page::Page;
use crate::travel::AutoGoal;

#[derive(Clone, Copy)]
pub enum Request {
    CommandKind(CommandKind),
    AutoAction(AutoGoal),
    /// The first action of an errand.
    Step(AutoGoal),
    Look,
    LookAt(Pos),
    Page(Page),
    /// It would read or change what the player cannot.
    Privileged,
}

impl Request {
    /// What is asked for and how many times, or what is wrong. `None` for a line with no command.
    pub fn read(line: &str, view: View<'_>) -> Result<Option<(Self, u64)>, String> {
        let source = Source::decode("input", line.as_bytes()).map_err(|it| explain(&it))?;
        let known = Vocabulary::new(view.content);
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
                Ok(Some((Self::of(&statement, view)?, statement.repetitions())))
            }
        }
    }

    fn of(statement: &Statement, view: View<'_>) -> Result<Self, String> {
        Ok(match statement {
            Statement::Act(CommandKind::Debug(_), _) | Statement::State | Statement::Expect(_) => {
                Self::Privileged
            }
            Statement::Act(command, _) => Self::CommandKind(*command),
            Statement::Goto(target) | Statement::Journey(target) => {
                Self::AutoAction(target.journey(view).map_err(|why| why.to_string())?)
            }
            Statement::Step(target) => {
                Self::Step(target.journey(view).map_err(|why| why.to_string())?)
            }
            Statement::Fight(kind) => Self::AutoAction(AutoGoal::Fight(Some(*kind))),
            Statement::AutoAction(goal) => Self::AutoAction(*goal),
            Statement::Repeat(_, inner) | Statement::Try(inner) => Self::of(inner, view)?,
            Statement::Page(page) => Self::Page(*page),
            Statement::Look => Self::Look,
            Statement::LookAt(target) => {
                Self::LookAt(target.known_tile(view).map_err(|why| why.to_string())?)
            }
        })
    }
}

fn explain(fault: &Fault) -> String {
    let help = fault.help().map_or(String::new(), |help| format!(": {help}"));
    let stop = if help.ends_with('?') { "" } else { "." };
    capitalise(&format!("{}{help}{stop}", fault.message()))
}
