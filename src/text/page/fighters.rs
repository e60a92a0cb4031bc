//! The player, the party, and a battle.

use crate::content::{capitalise, join_words};
use crate::engine::action::Command;
use crate::engine::game::{Forecast, Game, obvious_target};
use crate::engine::rules::combat::{battle, ranks, status};
use crate::engine::rules::{View, party};
use crate::engine::world::{Actor, Rank};
use crate::text::character::sheet::Figure;
use crate::text::character::{outfit, rewards, sheet};
use crate::text::fight::battle::Move;
use crate::text::fight::{battle as words, danger, next_move};
use crate::text::run::{build, section, story};
use crate::text::{condition_list, items, slot_name, stance_summary};

fn sentence(figures: impl IntoIterator<Item = Figure>) -> String {
    let figures: Vec<String> =
        figures.into_iter().map(|(name, it)| format!("{name} {it}.")).collect();
    figures.join(" ")
}

pub(super) fn character(view: View<'_>) -> Vec<String> {
    let content = view.content;
    let me = view.world.player();
    let worn = me.pack.equipped().filter_map(|stack| {
        Some(format!("{} ({})", items::name(content, stack), slot_name(stack.slot?)))
    });
    let worn = Some(join_words(worn, "and")).filter(|it| !it.is_empty());
    let worn =
        format!("Worn: {}. Load {}.", worn.as_deref().unwrap_or("nothing"), sheet::load(view, me));
    if let (Some(level), Some(calling)) = (view.run_level(), view.calling()) {
        let under = condition_list(view, me);
        let figures = vec![
            format!("{}. HP {}, stamina {}{under}.", calling.name, me.hp, me.stamina),
            sentence(sheet::fighting(view, me)),
            worn,
            build::art_count(view) + ".",
        ];
        let mut sections = build::arts(view);
        sections.extend([story::this_level(view), build::hardships(level.mode, level.depth)]);
        return [figures, section::lines(&sections)].concat();
    }
    let training = me.training();
    let mut lines = vec![
        format!(
            "Level {}, {} EXP. Training points: {training}.",
            me.level,
            sheet::experience(view, me)
        ),
        format!(
            "HP {}, stamina {}, energy {}, MP {}{}.",
            me.hp,
            me.stamina,
            me.energy,
            me.mp,
            condition_list(view, me)
        ),
        sentence(sheet::fighting(view, me)),
        sentence(sheet::stats(view, me)),
        sentence(sheet::skills(view, me).into_iter().map(|skill| skill.figure)),
        worn,
    ];
    let arts =
        join_words(view.arts(me).map(|art| format!("{} ({art})", content.arts[art].name)), "and");
    lines.extend((!arts.is_empty()).then(|| format!("Arts: {arts}.")));
    lines.extend(rewards::reminder(view).map(|it| format!("{it}.")));
    lines.extend(level_choices(view));
    lines
}

/// Nothing, unless one is waiting.
pub fn level_choices(view: View<'_>) -> Vec<String> {
    let offers = rewards::offers(view).map(|(reward, name, change)| {
        format!("{name}: {change}. Type: {}", Command::Level(reward))
    });
    match rewards::waiting(view) {
        0 => Vec::new(),
        left => [format!("Level rewards to pick: {left}.")].into_iter().chain(offers).collect(),
    }
}

pub(super) fn party(view: View<'_>) -> Vec<String> {
    let line = |member: &Actor| {
        let health =
            if member.hp.is_empty() { "fallen".to_owned() } else { format!("HP {}", member.hp) };
        let purse = member.growth.as_ref().map(|growth| growth.purse).unwrap_or_default();
        let stance = party::stance(member);
        let (level, purse) = match view.world.run {
            Some(_) => Default::default(),
            None => (format!("level {}, ", member.level), format!(" Purse: {purse}.")),
        };
        format!(
            "{} ({}): {level}{health}{}. {}{purse} Order: {}, to {}.",
            capitalise(&view.def(member).name),
            member.kind,
            condition_list(view, member),
            sentence(sheet::fighting(view, member).into_iter().take(2)),
            stance.name(),
            stance_summary(stance),
        )
    };
    let lines = |member| std::iter::once(line(member)).chain(outfitting(view, member));
    view.world.henchmen().flat_map(lines).collect()
}

/// What a henchman has, and how to change it.
fn outfitting(view: View<'_>, member: &Actor) -> Vec<String> {
    let has = outfit::belongings(view, member);
    let mut lines = Vec::from_iter((!has.is_empty()).then(|| format!("Has: {has}.")));
    if view.world.run.is_some() {
        return lines;
    }
    let who = member.kind;
    for outfit::Choice { label, detail, command } in outfit::gear(view, member) {
        if matches!(command, Command::Give(..)) {
            lines.push(format!("{label}: {detail}. Type: {command}"));
        }
    }
    lines.push(format!("To take something back, type: reclaim ITEM {who}"));
    let arts = outfit::arts(view, member).into_iter().filter_map(|choice| match choice.command {
        Command::Teach(art, _) => Some(format!("{art} ({})", view.content.arts[art].cost)),
        _ => None,
    });
    let arts = join_words(arts, "or");
    if !arts.is_empty() {
        let points = member.training();
        lines.push(format!("{points} training points could buy {arts}. Type: teach ART {who}"));
    }
    lines
}

pub(super) fn battle(view: View<'_>) -> Vec<String> {
    let Some(me) = view.arena().next_to_act() else { return Vec::new() };
    let fighter = |it: &Actor| {
        let limit = Some(status::ceiling(view.world, it))
            .filter(|&most| most < it.hp.max() && !it.is_hostile());
        let limit = limit.map_or(String::new(), |most| format!(", can be healed to {most}"));
        let place =
            if it.is_hostile() { format!(" at {} {}", it.pos.x, it.pos.y) } else { String::new() };
        let rank = words::rank_name(ranks::of(view.world, it));
        format!(
            "{}{place}, {} HP{limit}{}, {rank} rank.",
            words::name(view, it),
            it.hp,
            condition_list(view, it)
        )
    };
    let [foes, friends]: [Vec<String>; 2] = [
        battle::foes(view.world).map(fighter).collect(),
        battle::friends(view.world).map(fighter).collect(),
    ];
    let coming = view.arena().turn_order(view).skip(1).take(battle::standing(view.world).count());
    let coming: Vec<String> = coming.map(|it| words::name(view, it)).collect();
    let mut lines =
        vec![format!("Enemies: {}", foes.join(" ")), format!("Party: {}", friends.join(" "))];
    for (on_enemies, whose) in [(true, "the enemies'"), (false, "your")] {
        for rank in [Rank::Front, Rank::Back] {
            if let Some(fields) = words::fields(view, on_enemies, rank) {
                lines.push(format!("On {whose} {} rank: {fields}.", words::rank_name(rank)));
            }
        }
    }
    for foe in battle::foes(view.world) {
        lines.push(format!(
            "Next for {}: {}.",
            words::name(view, foe),
            next_move::in_words(view, foe)
        ));
    }
    lines.extend(words::threat(view));
    lines.extend(danger::of_waiting(view, &Forecast::of_waiting(view)));
    let name = words::name(view, me);
    let coming = coming.join(", ");
    lines.push(format!(
        "To act: {name}, with {} stamina and {} MP. Then: {coming}.",
        me.stamina.now(),
        me.mp.now()
    ));
    lines
}

/// An attack for each foe, and all else against the obvious one.
pub fn battle_moves(game: &Game) -> Vec<String> {
    let view = game.view();
    let line = |Move { name, brief, odds, command, refusal, .. }: Move| {
        let target = words::target_of(view, command).map(|foe| words::name(view, foe));
        let label = match (command, target) {
            (Command::Attack(_), Some(target)) => format!("{name} {target}"),
            (_, Some(target)) => format!("{name} ({brief}) on {target}"),
            (Command::Guard | Command::Flee, _) => name,
            _ => format!("{name} ({brief})"),
        };
        refusal.map_or(format!("{label}: {odds}. Type: {command}"), |why| {
            format!("{label}: not now. {why}")
        })
    };
    let attacks =
        battle::foes(view.world).filter_map(|foe| words::moves(game, foe).into_iter().next());
    let others =
        obvious_target(view).map(|foe| words::moves_in_reach(game, foe)).unwrap_or_default();
    attacks.chain(others.into_iter().skip(1)).map(line).collect()
}
