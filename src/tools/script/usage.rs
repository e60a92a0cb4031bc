//! How each command is written, for a fault that has no better mend to offer.

use crate::content::Fault;

const USAGES: &[&str] = &[
    "move DIR [N]",
    "wait [N]",
    "goto X Y, or goto NAME",
    "step X Y, or step NAME",
    "attack [DIR, CREATURE or X Y]",
    "fight [CREATURE]",
    "run DIR",
    "explore",
    "journey NAME, or journey X Y",
    "skill ID [DIR, CREATURE or X Y]",
    "take [ITEM]",
    "drop ITEM",
    "use ITEM [DIR, CREATURE or X Y]",
    "cast SPELL [DIR, CREATURE or X Y]",
    "wear ITEM",
    "remove ITEM",
    "bag ITEM [BAG]",
    "unbag ITEM",
    "stash ITEM",
    "fetch ITEM",
    "guard",
    "flee",
    "search",
    "choose N",
    "level hp|atk|def|en",
    "train ID [N]",
    "hire [N]",
    "dismiss HENCHMAN",
    "revive HENCHMAN",
    "pray SPELL [HENCHMAN]",
    "order follow|charge|hold|passive [HENCHMAN]",
    "wield ITEM, or wield fists",
    "drink [N]",
    "unlock [DIR]",
    "travel [MAP [MARK]]",
    "buy ITEM",
    "sell ITEM",
    "upgrade ITEM",
    "talk [DIR or CREATURE]",
    "look, look NAME, or look X Y",
    "battle",
    "bestiary [CREATURE]",
    "character",
    "journal",
    "pack",
    "party",
    "wares",
    "state",
    "expect PATH OP VALUE, expect [no] flag ID, or expect [no] item ID",
    "debug give ITEM [N]",
    "debug set PATH N",
    "debug spawn CREATURE X Y",
    "debug kill CREATURE",
    "debug teleport MAP [X Y]",
    "debug flag ID",
    "debug god on|off",
    "debug endless on|off",
    "debug dice SEED",
    "repeat N COMMAND",
    "try COMMAND",
    "seed N",
    "start MAP",
    "permadeath",
    "load FILE",
    "rules STAMP",
    "rest",
];

pub fn advise(fault: Fault, line: &str) -> Fault {
    match usage_of(line) {
        Some(usage) if fault.help().is_none() => fault.with_help(format!("write it as {usage}")),
        _ => fault,
    }
}

/// The usage of the innermost command that the line gets to.
fn usage_of(line: &str) -> Option<&'static str> {
    let mut words = line.split_whitespace().map(str::to_lowercase);
    let mut found = None;
    while let Some(mut name) = words.next() {
        if name == "debug" {
            name.extend(words.next().map(|cheat| format!(" {cheat}")));
        }
        let is_its = |usage: &&str| {
            usage.strip_prefix(&name).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
        };
        found = USAGES.iter().copied().find(is_its).or(found);
        let is_count = |word: String| word.parse::<u32>().is_ok();
        if !(name == "try" || name == "repeat" && words.next().is_some_and(is_count)) {
            break;
        }
    }
    found
}
