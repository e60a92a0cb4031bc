//! The grammar of a line.

use super::expect::{Expectation, StateClaim};
use super::preamble::Opening;
use super::statement::Statement;
use super::vocabulary::Ids;
use super::words::{QUOTES, Reader, Words};
use crate::content::{Deal, Fault, Kind, Source};
use crate::engine::action::{Aim, Cheat, Command, Figure, Shift};
use crate::engine::rules::party::growth::{Lesson, LevelReward};
use crate::engine::world::Stance;
use crate::text::page::Page;
use crate::travel::{AutoGoal, Recovery};

const MAX_LINE: usize = 4096;
const MAX_NESTING: usize = 64;
const MAX_REPETITIONS: u64 = 10_000_000;

/// How each command is written, and how the words after its name are read.
const COMMANDS: &[(&str, Reader<Statement>)] = &[
    ("move DIR [N]", |words| Ok(Statement::Act(Command::Move(words.direction()?), words.count()?))),
    ("wait [N], or wait full", |words| counted_or_full(words, Command::Wait, Recovery::Wait)),
    ("goto X Y, or goto NAME", |words| words.place().map(Statement::Goto)),
    ("step X Y, or step NAME", |words| words.place().map(Statement::Step)),
    ("attack [DIR, CREATURE or X Y]", |words| {
        once(Command::Attack(words.optional(Words::aim)?.unwrap_or(Aim::Anyone)))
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
        once(Command::Skill(words.id()?, words.optional(Words::aim)?))
    }),
    ("take [ITEM]", |words| once(Command::Take(words.optional(Words::id)?))),
    ("drop ITEM", |words| once(Command::Drop(words.item()?))),
    ("use ITEM [DIR, CREATURE or X Y]", use_item),
    ("cast SPELL [DIR, CREATURE or X Y]", |words| {
        once(Command::Cast(words.id()?, words.optional(Words::aim)?))
    }),
    ("wear ITEM", |words| shift(words, Shift::Wear)),
    ("remove ITEM", |words| shift(words, Shift::Remove)),
    ("bag ITEM [BAG]", bag),
    ("unbag ITEM", |words| shift(words, Shift::Unbag)),
    ("stash ITEM", |words| shift(words, Shift::Stash)),
    ("fetch ITEM", |words| shift(words, Shift::Fetch)),
    ("guard", |_| once(Command::Guard)),
    ("flee", |_| once(Command::Flee)),
    ("search", |_| once(Command::Search)),
    ("choose N", |words| once(Command::Choose(words.number()?))),
    ("level hp|atk|def|en", |words| {
        once(Command::Level(words.choice("choice", &LevelReward::ALL)?))
    }),
    ("train ID [N]", train),
    ("learn ART", |words| once(Command::Learn(words.id()?))),
    ("hire [N]", |words| once(Command::Hire(words.optional(Words::number)?.unwrap_or(1)))),
    ("dismiss HENCHMAN", |words| once(Command::Dismiss(words.id()?))),
    ("revive HENCHMAN", |words| once(Command::Revive(words.id()?))),
    ("give ITEM HENCHMAN", |words| once(Command::Give(words.item()?, words.id()?))),
    ("reclaim ITEM HENCHMAN", |words| once(Command::Reclaim(words.item()?, words.id()?))),
    ("teach ART HENCHMAN", |words| once(Command::Teach(words.id()?, words.id()?))),
    ("pray SPELL [HENCHMAN]", |words| once(Command::Pray(words.id()?, words.optional(Words::id)?))),
    ("order follow|charge|hold|passive [HENCHMAN]", |words| {
        once(Command::Stance(words.choice("order", &Stance::ALL)?, words.optional(Words::id)?))
    }),
    ("wield ITEM, or wield fists", wield),
    ("drink [N], or drink full", |words| counted_or_full(words, Command::Drink, Recovery::Drink)),
    ("heal", |_| Ok(Statement::Auto(AutoGoal::Recover(Recovery::Heal)))),
    ("rest", |_| once(Command::Rest)),
    ("unlock [DIR]", |words| once(Command::Unlock(words.optional(Words::direction)?))),
    ("travel [MAP [MARK]]", |words| {
        once(Command::Travel(words.optional(Words::id)?, words.optional(Words::id)?))
    }),
    ("buy ITEM", |words| once(Command::Trade(Deal::Buy, words.item()?))),
    ("sell ITEM", |words| once(Command::Trade(Deal::Sell, words.item()?))),
    ("upgrade ITEM", |words| once(Command::Trade(Deal::Upgrade, words.item()?))),
    ("talk [DIR or CREATURE]", |words| once(Command::Talk(words.optional(Words::aim)?))),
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
    ("screen", |_| Ok(Statement::Screen)),
    ("actions", |_| Ok(Statement::Actions)),
    (
        "expect PATH OP VALUE, expect [no] flag|item|tile|log|event|screen …, or expect refused COMMAND",
        expect,
    ),
    ("until PATH OP VALUE COMMAND", |words| {
        Ok(Statement::Until(StateClaim::read(words)?, inner(words)?))
    }),
    ("debug give ITEM [N], or another debug command", |words| {
        once(Command::Debug(words.command("debug ", CHEATS)?))
    }),
    ("repeat N COMMAND", |words| Ok(Statement::Repeat(words.number()?, inner(words)?))),
    ("try COMMAND", |words| inner(words).map(Statement::Try)),
    ("include FILE", |words| words.remainder("a script").map(Statement::Include)),
    ("seed N", |words| words.number().map(Opening::Seed).map(Statement::Opening)),
    ("start MAP", |words| words.remainder("a map").map(Opening::Start).map(Statement::Opening)),
    ("mode ID", |words| words.remainder("a mode").map(Opening::Mode).map(Statement::Opening)),
    ("calling ID", |words| {
        words.remainder("a calling").map(Opening::Calling).map(Statement::Opening)
    }),
    ("depth N", |words| {
        let span = words.peek_span();
        Ok(Statement::Opening(Opening::Depth(words.number()?, span)))
    }),
    ("permadeath", |_| Ok(Statement::Opening(Opening::Permadeath))),
    ("load FILE", |words| words.remainder("a save").map(Opening::Load).map(Statement::Opening)),
    ("rules STAMP", |words| words.span("a stamp").map(Opening::Rules).map(Statement::Opening)),
];

const CHEATS: &[(&str, Reader<Cheat>)] = &[
    ("give ITEM [N]", |words| Ok(Cheat::Give(words.item()?, words.count()?))),
    ("set PATH N", set),
    ("spawn CREATURE X Y", |words| Ok(Cheat::Spawn(words.id()?, words.pos()?))),
    ("kill CREATURE", |words| words.id().map(Cheat::Kill)),
    ("status CREATURE ID", |words| Ok(Cheat::Status(words.id()?, words.id()?))),
    ("weather ID", |words| words.id().map(Cheat::Weather)),
    ("teleport MAP [MARK or X Y]", teleport),
    ("flag ID", |words| words.new_id().map(Cheat::Flag)),
    ("counter ID N", |words| Ok(Cheat::Counter(words.new_id()?, words.number()?))),
    ("switch ID on|off", |words| Ok(Cheat::Switch(words.new_id()?, switch(words)?))),
    ("learn ART", |words| words.id().map(Cheat::Learn)),
    ("field KIND X Y", |words| Ok(Cheat::Field(words.id()?, words.pos()?))),
    ("god on|off", |words| switch(words).map(Cheat::God)),
    ("dice SEED", |words| words.number().map(Cheat::Dice)),
    ("endless on|off", |words| switch(words).map(Cheat::Endless)),
];

/// The text and the statement of each line that is not blank. `text` is a slice of `source`.
pub fn lines<'a>(
    source: &'a Source,
    text: &'a str,
    ids: Ids<'a>,
) -> impl Iterator<Item = (&'a str, Result<Statement, Fault>)> {
    let texts = text.split('\n').map(without_comment).filter(|text| !text.is_empty());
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

/// The command that follows `repeat N`, `try`, `until …` or `expect refused`.
fn inner(words: &mut Words<'_>) -> Result<Box<Statement>, Fault> {
    let first = words.peek().unwrap_or_default();
    words.depth += 1;
    if words.depth > MAX_NESTING && !first.is_empty() {
        return Err(words.fault(first, "this is nested deeper than the limit of 64 levels"));
    }
    match words.command("", COMMANDS)? {
        Statement::Opening(_) => Err(words.fault(first, "this can only stand alone, at the top")),
        Statement::Include(_) => Err(words.fault(first, "this can only stand alone on its line")),
        statement => Ok(Box::new(statement)),
    }
}

fn expect(words: &mut Words<'_>) -> Result<Statement, Fault> {
    if words.accept("refused") {
        return inner(words).map(Statement::ExpectRefused);
    }
    Expectation::read(words).map(Statement::Expect)
}

/// `player.FIGURE N`, or `actors.CREATURE.FIGURE N`.
fn set(words: &mut Words<'_>) -> Result<Cheat, Fault> {
    let path = words.peek().unwrap_or_default();
    let Some((_, rest)) =
        path.split_once('.').filter(|(list, _)| list.eq_ignore_ascii_case("actors"))
    else {
        return Ok(Cheat::Set(words.choice("figure", &Figure::PATHS)?, words.number()?));
    };
    let (kind, field) = rest.split_once('.').unwrap_or((rest, &rest[rest.len()..]));
    let kind = words.known(kind, &[Kind::Creature])?.cast();
    let (_, figure) = *words.row_named(field, "figure", &Figure::OF_ACTORS)?;
    words.next("a path")?;
    Ok(Cheat::SetActor(kind, figure, words.number()?))
}

fn teleport(words: &mut Words<'_>) -> Result<Cheat, Fault> {
    let map = words.id()?;
    if words.peek().is_some() && !words.is_at_a_number() {
        return Ok(Cheat::TeleportToMark(map, words.id()?));
    }
    Ok(Cheat::Teleport(map, words.optional(Words::pos)?))
}

fn once(command: Command) -> Result<Statement, Fault> {
    Ok(Statement::Act(command, 1))
}

/// A command so many times, or until the meters that it fills are full.
fn counted_or_full(
    words: &mut Words<'_>,
    command: Command,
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
    once(aim.map_or(Command::Use(item), |aim| Command::UseOn(item, aim)))
}

fn wield(words: &mut Words<'_>) -> Result<Statement, Fault> {
    once(Command::Wield(if words.accept("fists") { None } else { Some(words.item()?) }))
}

fn shift(words: &mut Words<'_>, shift: Shift) -> Result<Statement, Fault> {
    once(Command::Shift(shift, words.item()?))
}

fn bag(words: &mut Words<'_>) -> Result<Statement, Fault> {
    let item = words.item()?;
    once(Command::Shift(Shift::Bag(words.optional(Words::id)?), item))
}

fn train(words: &mut Words<'_>) -> Result<Statement, Fault> {
    let lessons: Vec<_> = Lesson::all().map(|lesson| (lesson.name(), lesson)).collect();
    once(Command::Train(words.choice("stat or skill", &lessons)?, words.count()?))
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
        is_quoted ^= QUOTES.contains(&c);
        c == '#' && !is_quoted
    };
    line.split(starts_comment).next().unwrap_or(line).trim()
}
