//! Refusals and warnings in words.

use super::ability::{condition, quality};
use super::items;
use crate::content::{Deal, MapId, capitalise, join_words, subject};
use crate::engine::action::Warning;
use crate::engine::rules::combat::strength;
use crate::engine::rules::party::schooling::Unteachable;
use crate::engine::rules::{Refusal, RefusalKind, Service, View};
use crate::engine::world::{ActorId, Shortfall};

/// `view` must be the game in which the command was refused.
pub fn refusal(view: View<'_>, kind: RefusalKind) -> Refusal {
    Refusal { text: capitalise(&reason(view, &kind)), kind: Some(kind) }
}

fn reason(view: View<'_>, kind: &RefusalKind) -> String {
    use RefusalKind::*;
    let content = view.content;
    let the = |kind| content.creatures[kind].the();
    let item_name = |item| &content.items[item].name;
    let stack_name = |stack| items::name(content, &stack);
    let ground = |at, verb| subject(view.ground_name(at), verb);
    match *kind {
        GameOver => "The game is over.".into(),
        InBattle => "Not in the middle of a battle.".into(),
        NoBattle => "There is no battle to flee from.".into(),
        ChoiceOutOfRange { last } => format!("Choose from 1 to {last}."),
        NoQuestion => "Nobody is waiting for an answer.".into(),
        NothingToSay(who) => format!("{} has nothing to say.", the(who)),

        LineBlocked(None) => "Something is in the line of fire.".into(),
        LineBlocked(Some(at)) => match view.world.map.actor_at(at) {
            Some(other) => format!("{} is in the line of fire.", the(other.kind)),
            None => format!("The {} in the line of fire.", ground(at, "is")),
        },
        NobodyToward(way) => format!("Nobody stands to the {}.", way.name()),
        NobodyAt(pos) => format!("Nobody is in reach at {pos}."),
        NobodyInReach(Some(who)) if content.creatures[who].proper => {
            format!("{} is not in reach.", crate::content::capitalise(&the(who)))
        }
        NobodyInReach(Some(who)) => format!("No {} is in reach.", content.creatures[who].name),
        NobodyInReach(None) => "Nobody is in reach.".into(),
        NotOnMap(who) => format!("There is no {} on this map.", who.spoken()),
        NotAFoe(who) => format!("You cannot attack {}.", the(who)),
        NotAFriend(who) => format!("{} is not of your party.", the(who)),
        SkillUnknown(skill) => {
            let def = &content.skills[skill];
            let is_an_art = content.arts.iter().any(|(_, art)| art.skill == Some(skill));
            if is_an_art || def.known_when.is_some() {
                format!("You have not learned {}.", def.name)
            } else {
                format!("You carry no weapon that has {}.", def.name)
            }
        }
        LowStamina { ability, cost, left } => {
            format!("{} takes {cost} stamina, and you have {left}.", content.ability(ability).name)
        }
        SpellUnknown(spell) => {
            format!("{} takes a wand, or a henchman who knows it.", content.spells[spell].name)
        }
        LowMp { ability, cost, left } => {
            format!("{} takes {cost} MP, and there are {left} left.", content.ability(ability).name)
        }
        NoCharges(id) => format!("{} is used up until you rest.", content.ability(id).name),
        CoolingDown { ability, turns: 1 } => {
            format!("{} is ready next turn.", content.ability(ability).name)
        }
        CoolingDown { ability, turns } => {
            format!("{} is ready in {turns} turns.", content.ability(ability).name)
        }
        ConditionUnmet(id) => {
            let def = content.ability(id);
            format!("{} works only if you are {}.", def.name, condition(content, &def.when))
        }
        OutOfRange(pos) => format!("{pos} is out of range."),
        BehindOthers(who) => {
            format!("{} is in the back rank. Use reach, a shot, a spell or a pull.", the(who))
        }
        Hidden(who) => format!("You cannot make out {} from so far.", the(who)),
        Controlled(control) => format!("You are {}.", quality(control).0),
        ArtKnown(art) => format!("You know {} already.", content.arts[art].name),
        ArtUntaught(art) => format!("Nobody teaches {}.", content.arts[art].name),
        ArtNeeds { art, first } => {
            format!("Learn {} before {}.", content.arts[first].name, content.arts[art].name)
        }
        TooManyArts(most) => format!("Nobody can know more than {most} arts."),

        Blocked(at) => format!("The {} in the way.", ground(at, "is")),
        LeapUnaimed(skill) => {
            format!("Aim {} in a direction, or at a tile.", content.skills[skill].name)
        }
        NoLanding => "There is nowhere to land that way.".into(),
        NoPosts => "There are no posts to swing between here.".into(),
        NothingLocked => "Nothing in reach is locked.".into(),
        NeedsKey { at, key } => {
            format!("The {} locked. You need {}.", ground(at, "is"), item_name(key).with_article())
        }
        NoGate => "There is no gate in reach.".into(),
        GateLocked(at) => format!("The {} locked.", ground(at, "is")),
        GateBarred(ref text) => text.as_deref().unwrap_or("That way is not open yet.").into(),
        WhichMap(ref maps) => format!("Name where to: {}.", join_words(maps, "or")),
        NoSuchWay { at, to: Some(to) } => {
            format!("The {} not lead to {}.", ground(at, "does"), content.map_name(to))
        }
        NoSuchWay { at, to: None } => format!("The {} nowhere.", ground(at, "leads")),
        BrokenMap(ref fault) => format!("That way leads nowhere: {fault}."),
        NoSuchMark(map, mark) => {
            let mark = mark.map_or("", |mark| mark.as_str());
            format!("That way leads nowhere: \"{map}\" has no mark \"{mark}\".")
        }
        NoRoomToArrive => "There is no room to stand on the other side.".into(),
        NothingToDrink => "There is nothing to drink underfoot.".into(),

        PackFull => "There is no room in your pack.".into(),
        NotCarried(stack) => format!("You carry no {}.", stack_name(stack)),
        NothingToTake(None) => "There is nothing here to take.".into(),
        NothingToTake(Some(item)) => format!("You see no {} here.", item_name(item)),
        LastEssential(item) => {
            format!("Your hand will not let go of the last {}.", item_name(item))
        }
        BagNeeded(bag) => format!("There is no room for what the {} holds.", item_name(bag)),
        NotUsable(item) => {
            let def = &content.items[item];
            let why = if def.weapon.is_some() {
                "is for wielding"
            } else if def.slot().is_some() {
                "is for wearing"
            } else {
                "does nothing by itself"
            };
            format!("The {} {why}.", def.name)
        }
        NotAWeapon(item) => format!("The {} no weapon.", subject(item_name(item), "is")),
        NotWearable(item) => format!("The {} cannot be worn.", item_name(item)),
        AlreadyWorn(item) => format!("You have the {} on already.", item_name(item)),
        NotWorn(stack) => format!("You do not have the {} on.", stack_name(stack)),
        TakesNoRoom(stack) => format!("The {} no room.", subject(&stack_name(stack), "takes")),
        BagInBag => "A bag does not go in a bag.".into(),
        NoBagWithRoom(stack) => {
            format!("You have no such bag with room for the {}.", stack_name(stack))
        }
        NotBagged(stack) => format!("The {} in no bag.", subject(&stack_name(stack), "is")),
        NoStash => "There is no stash in reach.".into(),
        NotStashed(item) => format!("The stash holds no {}.", item_name(item)),
        NothingFits(fitting) => format!("You carry nothing that the {} fits.", item_name(fitting)),

        NoService(service) => {
            let does = match service {
                Service::Trade => "trades",
                Service::Spell(spell) => &format!("casts {}", content.spells[spell].name),
                Service::Hire => "has anyone for hire",
                Service::Dismiss => "would take them back",
                Service::Revive => "revives",
                Service::Train => "trains",
            };
            format!("Nobody in reach {does}.")
        }
        NotTraded { merchant, deal, item } => {
            let verb = match deal {
                Deal::Buy => "sell",
                Deal::Sell => "buy",
                Deal::Upgrade => "upgrade",
            };
            format!("{} does not {verb} {}.", the(merchant), content.items[item].plural())
        }
        NotSellable(item) => format!("The {} cannot be sold.", item_name(item)),
        FullyUpgraded(item) => format!("Your {} can be made no better.", item_name(item)),
        TooDear(shortfall) => too_dear(shortfall),

        ShrineSpent => "This shrine has healed you once, and will not again.".into(),
        NoBed => "There is no shrine in reach to rest at, and no bed.".into(),
        FoeTooClose(foe) => format!("You cannot rest with {} upon you.", the(foe)),
        RestFirst => "Rest first: a level's gains arrive then.".into(),
        NoLevelToChoose => "You have no level to choose for.".into(),
        HpAtLimit => "Your HP can rise no higher.".into(),
        NoLessons => "Train at least once.".into(),
        NoHpLessonsLeft(0) => "You can train no more HP until your next level.".into(),
        NoHpLessonsLeft(left) => {
            format!("Of lessons in HP, you can take only {left} at this level.")
        }
        TrainedToLimit(lesson) => format!("Your {} cannot be trained so high.", lesson.name()),
        LowTraining { cost, left } => {
            let points = if cost == 1 { "point" } else { "points" };
            format!("That takes {cost} training {points}, and you have {left}.")
        }
        NoHenchmen => "You have nobody to give orders to.".into(),
        NotInParty(who) => format!("Nobody of your party answers to \"{who}\"."),
        OnlyInCampaign => "On this night, henchmen make do with what they brought.".into(),
        NotForHenchmen(item) => format!("A henchman has no use for the {}.", item_name(item)),
        HenchmanLacks(who, item) => format!("{} has no {}.", the(who), item_name(item)),
        CannotTeach { who, art, why } => {
            let who = the(who);
            let name = |art| &content.arts[art].name;
            match why {
                Unteachable::Known => format!("{who} knows {} already.", name(art)),
                Unteachable::Unsuited => format!("{who} could not be trusted with {}.", name(art)),
                Unteachable::Needs(first) => format!("{who} must learn {} first.", name(first)),
                Unteachable::TooMany(most) => format!("{who} can learn no more than {most} arts."),
                Unteachable::LowTraining { cost, left } => {
                    format!("That takes {cost} training points, and {who} has {left}.")
                }
            }
        }
        NobodyToHire => "Nobody is left to hire.".into(),
        LowCharisma { needed } => format!("One more would take {needed} charisma."),
        PartyAtLimit(limit) => {
            format!("No more than {limit} will follow anyone, whatever their charisma.")
        }
        WillNotFollow(who) => format!("{} will not follow you.", the(who)),
        Fallen(who) => format!("{} is past the help of that.", the(who)),
        NotFallen(who) => format!("{} is alive, and would like to stay that way.", the(who)),

        ZeroMaxHp => "Maximum HP is at least 1.".into(),
        NoSuchWeather(phase) => format!("No climate has the weather \"{phase}\"."),
        AlreadyInParty => "One of you is enough.".into(),
        PartyFull => "The party is full.".into(),
        CannotStand(who, pos) => format!("{} cannot stand at {pos}.", the(who)),
        OutsideMap(map, pos) => format!("{pos} lies outside \"{map}\"."),
    }
}

pub fn warning(view: View<'_>, warning: Warning) -> String {
    let content = view.content;
    match warning {
        Warning::ChallengesBoss(id) => {
            let boss = view.actor(id);
            let name = view.def(boss).the();
            format!(
                "This challenges {name} (level {}, {} HP) to battle.",
                strength::shown_level(view, boss),
                boss.hp.now()
            )
        }
        Warning::LeavesShrine { has_offer } => {
            let unused = if has_offer { "has its offer" } else { "could heal you" };
            format!("This level's shrine still {unused}, and there is no way back.")
        }
        Warning::NoWayBack(map) => no_way_back(view, map),
        Warning::SellsEquipped(stack) => {
            let name = items::name(content, &stack);
            format!("You are using the {name}, and a sale cannot be taken back.")
        }
        Warning::WastedAbility(id, target) => {
            format!("{} would be wasted: {}.", content.ability(id).name, needless(view, target))
        }
        Warning::WastedItem(item, target) => {
            format!("The {} would be wasted: {}.", content.items[item].name, needless(view, target))
        }
    }
}

fn needless(view: View<'_>, target: ActorId) -> String {
    if view.actor(target).is_hostile() {
        format!("{} will not budge", view.def(view.actor(target)).the())
    } else if view.world.battle.is_some() {
        "it can do no good now".into()
    } else if target.is_player() {
        "you have no need of it now".into()
    } else {
        format!("{} has no need of it now", view.def(view.actor(target)).the())
    }
}

pub fn no_way_back(view: View<'_>, map: MapId) -> String {
    format!("There is no way back from {}.", view.content.map_name(map))
}

/// On the map and in a shop, it moves the pack's runes to the wallet.
pub const WALLET_KEY: char = '$';
const USE_RUNES: &str = " Use the runes in your pack first.";

/// A message as the screens show it. They have a key for what a script does by `use`.
pub fn naming_wallet_key(message: &str) -> String {
    message.replace(USE_RUNES, &format!(" Press {WALLET_KEY} to fill it from your pack."))
}

pub fn too_dear(Shortfall { cost, wallet, has_runes_in_pack }: Shortfall) -> String {
    let advice = if has_runes_in_pack { USE_RUNES } else { "" };
    format!("That costs {cost}, and your wallet holds {}.{advice}", wallet.0)
}
