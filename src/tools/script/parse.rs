//! The grammar of a line.

use super::expect::Expectation;
use super::statement::{Line, Opening, Statement};
use super::target::Target;
use super::usage;
use super::vocabulary::Ids;
use super::words::Words;
use crate::content::{Deal, Fault, Source};
use crate::engine::action::{Aim, Cheat, CommandKind, Figure, Shift};
use crate::engine::rules::party::growth::{Lesson, LevelReward};
use crate::engine::world::Stance;
use crate::text::page::Page;
use crate::travel::AutoGoal;

const MAX_LINE: usize = 4096;
const MAX_NESTING: usize = 64;
const MAX_REPETITIONS: u64 = 10_000_000;

type Reader<T> = fn(&mut Words<'_>) -> Result<T, Fault>;

#[derive(Clone, Copy)]
enum Form {
    Seed,
    Start,
    Permadeath,
    Load,
    Rules,
    Repeat,
    Try,
    /// One order, once.
    Once(Reader<CommandKind>),
    /// One order, and perhaps how many times.
    Counted(Reader<CommandKind>),
    Other(Reader<Statement>),
}

const COMMANDS: &[(&str, Form)] = &[
    ("move", Form::Counted(|words| words.direction().map(CommandKind::Move))),
    ("wait", Form::Counted(|_| Ok(CommandKind::Wait))),
    ("goto", Form::Other(|words| target(words).map(Statement::Goto))),
    ("step", Form::Other(|words| target(words).map(Statement::Step))),
    (
        "attack",
        Form::Once(|words| {
            Ok(CommandKind::Attack(words.optional(Words::aim)?.unwrap_or(Aim::Anyone)))
        }),
    ),
    ("fight", Form::Other(fight)),
    ("run", Form::Other(|words| Ok(Statement::AutoAction(AutoGoal::Run(words.direction()?))))),
    ("explore", Form::Other(|_| Ok(Statement::AutoAction(AutoGoal::Explore)))),
    ("journey", Form::Other(|words| target(words).map(Statement::Journey))),
    ("skill", Form::Once(|words| Ok(CommandKind::Skill(words.id()?, words.optional(Words::aim)?)))),
    ("take", Form::Once(|words| words.optional(Words::id).map(CommandKind::Take))),
    ("drop", Form::Once(|words| words.item().map(CommandKind::Drop))),
    ("use", Form::Once(using)),
    ("cast", Form::Once(|words| Ok(CommandKind::Cast(words.id()?, words.optional(Words::aim)?)))),
    ("wear", Form::Once(|words| shift(words, Shift::Wear))),
    ("remove", Form::Once(|words| shift(words, Shift::Remove))),
    ("bag", Form::Once(bagging)),
    ("unbag", Form::Once(|words| shift(words, Shift::Unbag))),
    ("stash", Form::Once(|words| shift(words, Shift::Stash))),
    ("fetch", Form::Once(|words| shift(words, Shift::Fetch))),
    ("guard", Form::Once(|_| Ok(CommandKind::Guard))),
    ("flee", Form::Once(|_| Ok(CommandKind::Flee))),
    ("search", Form::Once(|_| Ok(CommandKind::Search))),
    ("choose", Form::Once(|words| words.number().map(CommandKind::Choose))),
    (
        "level",
        Form::Once(|words| words.choice("choice", &LevelReward::ALL).map(CommandKind::Level)),
    ),
    ("train", Form::Once(training)),
    (
        "hire",
        Form::Once(|words| Ok(CommandKind::Hire(words.optional(Words::number)?.unwrap_or(1)))),
    ),
    ("dismiss", Form::Once(|words| words.id().map(CommandKind::Dismiss))),
    ("revive", Form::Once(|words| words.id().map(CommandKind::Revive))),
    ("pray", Form::Once(|words| Ok(CommandKind::Pray(words.id()?, words.optional(Words::id)?)))),
    ("order", Form::Once(instruction)),
    (
        "wield",
        Form::Once(|words| {
            Ok(CommandKind::Wield(if words.accept("fists") { None } else { Some(words.item()?) }))
        }),
    ),
    ("drink", Form::Counted(|_| Ok(CommandKind::Drink))),
    ("rest", Form::Once(|_| Ok(CommandKind::Rest))),
    ("unlock", Form::Once(|words| words.optional(Words::direction).map(CommandKind::Unlock))),
    (
        "travel",
        Form::Once(|words| {
            Ok(CommandKind::Travel(words.optional(Words::id)?, words.optional(Words::id)?))
        }),
    ),
    ("buy", Form::Once(|words| Ok(CommandKind::Trade(Deal::Buy, words.item()?)))),
    ("sell", Form::Once(|words| Ok(CommandKind::Trade(Deal::Sell, words.item()?)))),
    ("upgrade", Form::Once(|words| Ok(CommandKind::Trade(Deal::Upgrade, words.item()?)))),
    ("talk", Form::Once(|words| words.optional(Words::aim).map(CommandKind::Talk))),
    (
        "look",
        Form::Other(|words| Ok(words.optional(target)?.map_or(Statement::Look, Statement::LookAt))),
    ),
    ("battle", Form::Other(|_| Ok(Statement::Page(Page::Battle)))),
    (
        "bestiary",
        Form::Other(|words| Ok(Statement::Page(Page::Bestiary(words.optional(Words::id)?)))),
    ),
    ("character", Form::Other(|_| Ok(Statement::Page(Page::Character)))),
    ("journal", Form::Other(|_| Ok(Statement::Page(Page::Journal)))),
    ("pack", Form::Other(|_| Ok(Statement::Page(Page::Pack)))),
    ("party", Form::Other(|_| Ok(Statement::Page(Page::Party)))),
    ("wares", Form::Other(|_| Ok(Statement::Page(Page::Wares)))),
    ("state", Form::Other(|_| Ok(Statement::State))),
    ("expect", Form::Other(|words| Expectation::read(words).map(Statement::Expect))),
    (
        "debug",
        Form::Once(|words| words.choice("debug command", CHEATS)?(words).map(CommandKind::Debug)),
    ),
    ("repeat", Form::Repeat),
    ("try", Form::Try),
    ("seed", Form::Seed),
    ("start", Form::Start),
    ("permadeath", Form::Permadeath),
    ("load", Form::Load),
    ("rules", Form::Rules),
];

const CHEATS: &[(&str, Reader<Cheat>)] = &[
    ("give", |words| Ok(Cheat::Give(words.item()?, words.optional(Words::number)?.unwrap_or(1)))),
    ("set", |words| Ok(Cheat::Set(words.choice("figure", &Figure::PATHS)?, words.number()?))),
    ("spawn", |words| Ok(Cheat::Spawn(words.id()?, words.pos()?))),
    ("kill", |words| words.id().map(Cheat::Kill)),
    ("teleport", |words| Ok(Cheat::Teleport(words.id()?, words.optional(Words::pos)?))),
    ("flag", |words| words.id().map(Cheat::Flag)),
    ("god", |words| switch(words).map(Cheat::God)),
    ("dice", |words| words.number().map(Cheat::Dice)),
    ("endless", |words| switch(words).map(Cheat::Endless)),
];

/// Each line that says something, with its text.
pub fn lines<'a>(
    source: &'a Source,
    ids: Ids<'a>,
) -> impl Iterator<Item = (&'a str, Result<Line<'a>, Fault>)> {
    let texts = source.text.split('\n').map(without_comment);
    texts.filter(|text| !text.is_empty()).map(move |text| {
        if text.len() > MAX_LINE {
            let message = "this command is longer than the limit of 4,096 bytes";
            return (
                text,
                Err(source.fault_at(text, message).with_help("write one command a line")),
            );
        }
        let mut words = Words::new(source, ids, text);
        let line = read_line(&mut words, 0).and_then(|line| match &line {
            Line::Statement(statement) if statement.repetitions() > MAX_REPETITIONS => {
                let message = "this repeats more than the limit of 10,000,000 times";
                Err(words.fault(text, message).with_help("spread it over several lines"))
            }
            _ => words.finish().map(|()| line),
        });
        (text, line.map_err(|fault| usage::advise(fault, text)))
    })
}

fn read_line<'a>(words: &mut Words<'a>, depth: usize) -> Result<Line<'a>, Fault> {
    let statement = match words.choice("command", COMMANDS)? {
        Form::Seed => return Ok(Line::Opening(Opening::Seed(words.number()?))),
        Form::Start => return Ok(Line::Opening(Opening::Start(words.remainder("a map")?))),
        Form::Permadeath => return Ok(Line::Opening(Opening::Permadeath)),
        Form::Load => return Ok(Line::Opening(Opening::Load(words.remainder("a save")?))),
        Form::Rules => return Ok(Line::Opening(Opening::Rules(words.next("a stamp")?))),
        Form::Repeat => Statement::Repeat(words.number()?, read_inner(words, depth + 1)?),
        Form::Try => Statement::Try(read_inner(words, depth + 1)?),
        Form::Once(read) => Statement::Act(read(words)?, 1),
        Form::Counted(read) => {
            Statement::Act(read(words)?, words.optional(Words::number)?.unwrap_or(1))
        }
        Form::Other(read) => read(words)?,
    };
    Ok(Line::Statement(statement))
}

fn read_inner(words: &mut Words<'_>, depth: usize) -> Result<Box<Statement>, Fault> {
    let first = words.peek();
    if let Some(word) = first.filter(|_| depth > MAX_NESTING) {
        return Err(words.fault(word, "this is nested deeper than the limit of 64 levels"));
    }
    match read_line(words, depth)? {
        Line::Statement(statement) => Ok(Box::new(statement)),
        Line::Opening(_) => {
            Err(words.fault(first.unwrap_or_default(), "this can only stand alone, at the top"))
        }
    }
}

fn target(words: &mut Words<'_>) -> Result<Target, Fault> {
    if words.peek().is_some_and(|word| word.parse::<i64>().is_ok()) {
        words.pos().map(Target::At)
    } else {
        words.name().map(Target::Named)
    }
}

fn fight(words: &mut Words<'_>) -> Result<Statement, Fault> {
    Ok(words
        .optional(Words::id)?
        .map_or(Statement::AutoAction(AutoGoal::Fight(None)), Statement::Fight))
}

fn using(words: &mut Words<'_>) -> Result<CommandKind, Fault> {
    let item = words.item()?;
    Ok(words
        .optional(Words::aim)?
        .map_or(CommandKind::Use(item), |aim| CommandKind::UseOn(item, aim)))
}

fn shift(words: &mut Words<'_>, shift: Shift) -> Result<CommandKind, Fault> {
    words.item().map(|item| CommandKind::Shift(shift, item))
}

fn bagging(words: &mut Words<'_>) -> Result<CommandKind, Fault> {
    let item = words.item()?;
    Ok(CommandKind::Shift(Shift::Bag(words.optional(Words::id)?), item))
}

fn training(words: &mut Words<'_>) -> Result<CommandKind, Fault> {
    let lessons: Vec<_> = Lesson::all().map(|lesson| (lesson.name(), lesson)).collect();
    Ok(CommandKind::Train(
        words.choice("stat or skill", &lessons)?,
        words.optional(Words::number)?.unwrap_or(1),
    ))
}

fn instruction(words: &mut Words<'_>) -> Result<CommandKind, Fault> {
    Ok(CommandKind::Stance(words.choice("order", &Stance::ALL)?, words.optional(Words::id)?))
}

fn switch(words: &mut Words<'_>) -> Result<bool, Fault> {
    words.choice("setting", &[("on", true), ("off", false)])
}

/// A `#` in quotes, as in the name of a file, starts no comment.
fn without_comment(line: &str) -> &str {
    if !line.as_bytes().contains(&b'#') {
        return line.trim();
    }
    let mut is_quoted = false;
    let starts_comment = |c| {
        is_quoted ^= c == '"';
        c == '#' && !is_quoted
    };
    line.split(starts_comment).next().unwrap_or(line).trim()
}
