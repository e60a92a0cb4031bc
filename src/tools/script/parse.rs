//! The grammar of a line.

use super::expect::Expectation;
use super::preamble::Preamble;
use super::statement::Statement;
use super::vocabulary::Ids;
use super::words::{Reader, Words};
use crate::content::{Deal, Fault, Source};
use crate::engine::action::{Aim, Cheat, CommandKind, Figure, Shift};
use crate::engine::rules::party::growth::{Lesson, LevelReward};
use crate::engine::world::Stance;
use crate::text::page::Page;
use crate::travel::{AutoGoal, Recovery};

const MAX_LINE: usize = 4096;
const MAX_NESTING: usize = 64;
const MAX_REPETITIONS: u64 = 10_000_000;

/// How each command is written, and how the words after its name are read.
const COMMANDS: &[(&str, Reader<Statement>)] = &[
    ("move DIR [N]", |words| {
        Ok(Statement::Act(CommandKind::Move(words.direction()?), words.count()?))
    }),
    ("wait [N], or wait full", |words| counted_or_full(words, CommandKind::Wait, Recovery::Wait)),
    ("goto X Y, or goto NAME", |words| words.place().map(Statement::Goto)),
    ("step X Y, or step NAME", |words| words.place().map(Statement::Step)),
    ("attack [DIR, CREATURE or X Y]", |words| {
        once(CommandKind::Attack(words.optional(Words::aim)?.unwrap_or(Aim::Anyone)))
    }),
    ("fight [CREATURE]", fight),
    ("engage", |_| Ok(Statement::Auto(AutoGoal::Engage))),
    ("resume", |_| Ok(Statement::Resume)),
    ("run DIR", |words| Ok(Statement::Auto(AutoGoal::Run(words.direction()?)))),
    ("explore", |_| Ok(Statement::Auto(AutoGoal::Explore))),
    ("journey NAME, journey X Y, journey quest, or journey down", |words| {
        if words.accept("down") {
            return Ok(Statement::Auto(AutoGoal::Descend));
        } else if words.accept("quest") {
            return Ok(Statement::FollowQuest);
        }
        words.place().map(Statement::Journey)
    }),
    ("skill ID [DIR, CREATURE or X Y]", |words| {
        once(CommandKind::Skill(words.id()?, words.optional(Words::aim)?))
    }),
    ("take [ITEM]", |words| once(CommandKind::Take(words.optional(Words::id)?))),
    ("drop ITEM", |words| once(CommandKind::Drop(words.item()?))),
    ("use ITEM [DIR, CREATURE or X Y]", use_item),
    ("cast SPELL [DIR, CREATURE or X Y]", |words| {
        once(CommandKind::Cast(words.id()?, words.optional(Words::aim)?))
    }),
    ("wear ITEM", |words| shift(words, Shift::Wear)),
    ("remove ITEM", |words| shift(words, Shift::Remove)),
    ("bag ITEM [BAG]", bag),
    ("unbag ITEM", |words| shift(words, Shift::Unbag)),
    ("stash ITEM", |words| shift(words, Shift::Stash)),
    ("fetch ITEM", |words| shift(words, Shift::Fetch)),
    ("guard", |_| once(CommandKind::Guard)),
    ("flee", |_| once(CommandKind::Flee)),
    ("search", |_| once(CommandKind::Search)),
    ("choose N", |words| once(CommandKind::Choose(words.number()?))),
    ("level hp|atk|def|en", |words| {
        once(CommandKind::Level(words.choice("choice", &LevelReward::ALL)?))
    }),
    ("train ID [N]", train),
    ("learn ART", |words| once(CommandKind::Learn(words.id()?))),
    ("hire [N]", |words| once(CommandKind::Hire(words.optional(Words::number)?.unwrap_or(1)))),
    ("dismiss HENCHMAN", |words| once(CommandKind::Dismiss(words.id()?))),
    ("revive HENCHMAN", |words| once(CommandKind::Revive(words.id()?))),
    ("give ITEM HENCHMAN", |words| once(CommandKind::Give(words.item()?, words.id()?))),
    ("reclaim ITEM HENCHMAN", |words| once(CommandKind::Reclaim(words.item()?, words.id()?))),
    ("teach ART HENCHMAN", |words| once(CommandKind::Teach(words.id()?, words.id()?))),
    ("pray SPELL [HENCHMAN]", |words| {
        once(CommandKind::Pray(words.id()?, words.optional(Words::id)?))
    }),
    ("order follow|charge|hold|passive [HENCHMAN]", |words| {
        once(CommandKind::Stance(words.choice("order", &Stance::ALL)?, words.optional(Words::id)?))
    }),
    ("wield ITEM, or wield fists", wield),
    ("drink [N], or drink full", |words| {
        counted_or_full(words, CommandKind::Drink, Recovery::Drink)
    }),
    ("heal", |_| Ok(Statement::Auto(AutoGoal::Recover(Recovery::Heal)))),
    ("rest", |_| once(CommandKind::Rest)),
    ("unlock [DIR]", |words| once(CommandKind::Unlock(words.optional(Words::direction)?))),
    ("travel [MAP [MARK]]", |words| {
        once(CommandKind::Travel(words.optional(Words::id)?, words.optional(Words::id)?))
    }),
    ("buy ITEM", |words| once(CommandKind::Trade(Deal::Buy, words.item()?))),
    ("sell ITEM", |words| once(CommandKind::Trade(Deal::Sell, words.item()?))),
    ("upgrade ITEM", |words| once(CommandKind::Trade(Deal::Upgrade, words.item()?))),
    ("talk [DIR or CREATURE]", |words| once(CommandKind::Talk(words.optional(Words::aim)?))),
    ("look, look NAME, or look X Y", |words| words.optional(Words::place).map(Statement::Look)),
    ("battle", |_| Ok(Statement::Page(Page::Battle))),
    ("bestiary [CREATURE]", |words| {
        Ok(Statement::Page(Page::Bestiary(words.optional(Words::id)?)))
    }),
    ("character", |_| Ok(Statement::Page(Page::Character))),
    ("codex [ID]", |words| Ok(Statement::Page(Page::Codex(words.optional(Words::codex_id)?)))),
    ("journal", |_| Ok(Statement::Page(Page::Journal))),
    ("pack", |_| Ok(Statement::Page(Page::Pack))),
    ("party", |_| Ok(Statement::Page(Page::Party))),
    ("wares", |_| Ok(Statement::Page(Page::Wares))),
    ("state", |_| Ok(Statement::State)),
    ("expect PATH OP VALUE, expect [no] flag ID, or expect [no] item ID", |words| {
        Expectation::read(words).map(Statement::Expect)
    }),
    ("debug give ITEM [N], or another debug command", |words| {
        once(CommandKind::Debug(words.command("debug ", CHEATS)?))
    }),
    ("repeat N COMMAND", |words| Ok(Statement::Repeat(words.number()?, inner(words)?))),
    ("try COMMAND", |words| inner(words).map(Statement::Try)),
    ("seed N", |words| {
        Ok(Statement::Opening(Preamble { seed: Some(words.number()?), ..Preamble::default() }))
    }),
    ("start MAP", |words| {
        Ok(Statement::Opening(Preamble {
            start: Some(words.remainder("a map")?),
            ..Preamble::default()
        }))
    }),
    ("mode ID", |words| {
        let mode = Some(words.remainder("a mode")?);
        Ok(Statement::Opening(Preamble { mode, ..Preamble::default() }))
    }),
    ("calling ID", |words| {
        let calling = Some(words.remainder("a calling")?);
        Ok(Statement::Opening(Preamble { calling, ..Preamble::default() }))
    }),
    ("depth N", |words| {
        let span = words.peek_span();
        let depth = Some((words.number()?, span));
        Ok(Statement::Opening(Preamble { depth, ..Preamble::default() }))
    }),
    ("permadeath", |_| {
        Ok(Statement::Opening(Preamble { permadeath: true, ..Preamble::default() }))
    }),
    ("load FILE", |words| {
        Ok(Statement::Opening(Preamble {
            load: Some(words.remainder("a save")?),
            ..Preamble::default()
        }))
    }),
    ("rules STAMP", |words| {
        Ok(Statement::Opening(Preamble {
            rules: Some(words.span("a stamp")?),
            ..Preamble::default()
        }))
    }),
];

const CHEATS: &[(&str, Reader<Cheat>)] = &[
    ("give ITEM [N]", |words| Ok(Cheat::Give(words.item()?, words.count()?))),
    ("set PATH N", |words| {
        Ok(Cheat::Set(words.choice("figure", &Figure::PATHS)?, words.number()?))
    }),
    ("spawn CREATURE X Y", |words| Ok(Cheat::Spawn(words.id()?, words.pos()?))),
    ("kill CREATURE", |words| words.id().map(Cheat::Kill)),
    ("teleport MAP [X Y]", |words| Ok(Cheat::Teleport(words.id()?, words.optional(Words::pos)?))),
    ("flag ID", |words| words.id().map(Cheat::Flag)),
    ("learn ART", |words| words.id().map(Cheat::Learn)),
    ("field KIND X Y", |words| Ok(Cheat::Field(words.id()?, words.pos()?))),
    ("god on|off", |words| switch(words).map(Cheat::God)),
    ("dice SEED", |words| words.number().map(Cheat::Dice)),
    ("endless on|off", |words| switch(words).map(Cheat::Endless)),
];

/// The text and the statement of each line that is not blank.
pub fn lines<'a>(
    source: &'a Source,
    ids: Ids<'a>,
) -> impl Iterator<Item = (&'a str, Result<Statement, Fault>)> {
    let texts = source.text.split('\n').map(without_comment).filter(|text| !text.is_empty());
    texts.map(move |text| (text, line(Words::new(source, ids, text), text)))
}

fn line(mut words: Words<'_>, text: &str) -> Result<Statement, Fault> {
    if text.len() > MAX_LINE {
        let message = "this command is longer than the limit of 4,096 bytes";
        return Err(words.fault(text, message).with_help("write one command a line"));
    }
    let statement = words.command("", COMMANDS)?;
    if statement.repetitions() > MAX_REPETITIONS {
        let message = "this repeats more than the limit of 10,000,000 times";
        return Err(words.fault(text, message).with_help("spread it over several lines"));
    }
    Ok(statement)
}

/// The command that follows `repeat N` or `try`.
fn inner(words: &mut Words<'_>) -> Result<Box<Statement>, Fault> {
    let first = words.peek().unwrap_or_default();
    words.depth += 1;
    if words.depth > MAX_NESTING && !first.is_empty() {
        return Err(words.fault(first, "this is nested deeper than the limit of 64 levels"));
    }
    match words.command("", COMMANDS)? {
        Statement::Opening(_) => Err(words.fault(first, "this can only stand alone, at the top")),
        statement => Ok(Box::new(statement)),
    }
}

fn once(command: CommandKind) -> Result<Statement, Fault> {
    Ok(Statement::Act(command, 1))
}

/// A command so many times, or until the meters that it fills are full.
fn counted_or_full(
    words: &mut Words<'_>,
    command: CommandKind,
    recovery: Recovery,
) -> Result<Statement, Fault> {
    if words.accept("full") {
        return Ok(Statement::Auto(AutoGoal::Recover(recovery)));
    }
    Ok(Statement::Act(command, words.count()?))
}

fn fight(words: &mut Words<'_>) -> Result<Statement, Fault> {
    let kind = words.optional(Words::id)?;
    Ok(kind.map_or(Statement::Auto(AutoGoal::Fight(None)), Statement::Fight))
}

fn use_item(words: &mut Words<'_>) -> Result<Statement, Fault> {
    let item = words.item()?;
    let aim = words.optional(Words::aim)?;
    once(aim.map_or(CommandKind::Use(item), |aim| CommandKind::UseOn(item, aim)))
}

fn wield(words: &mut Words<'_>) -> Result<Statement, Fault> {
    once(CommandKind::Wield(if words.accept("fists") { None } else { Some(words.item()?) }))
}

fn shift(words: &mut Words<'_>, shift: Shift) -> Result<Statement, Fault> {
    once(CommandKind::Shift(shift, words.item()?))
}

fn bag(words: &mut Words<'_>) -> Result<Statement, Fault> {
    let item = words.item()?;
    once(CommandKind::Shift(Shift::Bag(words.optional(Words::id)?), item))
}

fn train(words: &mut Words<'_>) -> Result<Statement, Fault> {
    let lessons: Vec<_> = Lesson::all().map(|lesson| (lesson.name(), lesson)).collect();
    once(CommandKind::Train(words.choice("stat or skill", &lessons)?, words.count()?))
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
