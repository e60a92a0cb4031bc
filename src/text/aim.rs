//! What can be pointed at a tile, and where it can usefully be pointed.

use std::cmp::Reverse;

use crate::content::{Ability, Shape, SkillId, TileFlags};
use crate::engine::action;
use crate::engine::action::{Aim, Command, ItemRef};
use crate::engine::rules::ability::{self, leap};
use crate::engine::rules::combat::reach;
use crate::engine::rules::ground::light;
use crate::engine::rules::item::gear;
use crate::engine::rules::{View, combat};
use crate::engine::world::Stack;
use crate::grid::{Direction, Pos, clear_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aimed {
    Weapon,
    Skill(SkillId),
    /// A wand, something thrown, a remedy for a friend, or the lantern.
    Item(ItemRef),
}

impl Aimed {
    /// The leaps and swings that the player can make.
    pub fn leaps(view: View<'_>) -> Vec<SkillId> {
        let mut skills = ability::known_skills(view, view.world.player());
        skills.retain(|&skill| view.content.skills[skill].aim.is_movement());
        skills
    }

    /// The player's other skills, which are those of the ability bar.
    pub fn abilities(view: View<'_>) -> Vec<SkillId> {
        let mut skills = ability::known_skills(view, view.world.player());
        skills.retain(|&skill| !view.content.skills[skill].aim.is_movement());
        skills
    }

    /// Whatever carried casts a spell, or is thrown.
    pub fn spells(view: View<'_>) -> Vec<&Stack> {
        let casts = |stack: &&Stack| {
            gear::wand(view.content, stack).is_some()
                || action::aimed_spell(view.content, stack).is_some()
        };
        view.world.player().pack.stacks().iter().filter(casts).collect()
    }

    /// Whether something that the player carries casts a spell for MP.
    pub fn has_wand(view: View<'_>) -> bool {
        view.world.player().pack.stacks().iter().any(|it| gear::wand(view.content, it).is_some())
    }

    pub fn command(self, at: Pos) -> Command {
        match self {
            Self::Weapon => Command::Attack(Aim::At(at)),
            Self::Skill(skill) => Command::Skill(skill, Some(Aim::At(at))),
            Self::Item(item) => Command::UseOn(item, Aim::At(at)),
        }
    }

    /// The skill, or the spell that an item sends at a foe or a tile.
    pub fn ability(self, view: View<'_>) -> Option<&Ability> {
        let content = view.content;
        match self {
            Self::Weapon => None,
            Self::Skill(skill) => Some(&content.skills[skill]),
            Self::Item(item) => {
                let stacks = view.world.player().pack.stacks().iter();
                let mut alike = stacks.filter(|stack| item.matches(stack));
                Some(&content.spells[alike.find_map(|it| action::aimed_spell(content, it))?])
            }
        }
    }

    /// Whether it may be pointed at a tile on which nobody stands.
    pub fn is_for_tiles(self, view: View<'_>) -> bool {
        self.ability(view).is_some_and(|it| it.aim.is_for_tiles() && it.aim.needs_target())
    }

    pub fn is_leap(self, view: View<'_>) -> bool {
        self.ability(view).is_some_and(|it| it.aim.is_movement())
    }

    /// How far it flies at a foe. `None` if it is not for foes.
    pub fn range(self, view: View<'_>) -> Option<u32> {
        let content = view.content;
        let me = view.world.player();
        match self {
            Self::Weapon => Some(reach::weapon_range(view, me)),
            Self::Skill(skill) => {
                let weapon = action::weapon_with(view, me, skill).map(|it| &me.pack.stacks()[it]);
                content.skills[skill]
                    .aim
                    .range(combat::arms(content, me, weapon.or(me.pack.wielded())).range)
            }
            Self::Item(_) => self.ability(view)?.aim.range(reach::weapon_range(view, me)),
        }
    }

    /// The tiles worth pointing at, the likeliest first.
    pub fn targets(self, view: View<'_>) -> Vec<Pos> {
        let world = view.world;
        let me = view.world.player();
        if let Some(range) = self.range(view) {
            let mut foes = world.actors_in_view();
            foes.retain(|foe| foe.is_hostile());
            foes.sort_by_key(|foe| view.arena().reaches(me, foe, range).is_err());
            return foes.iter().map(|foe| foe.pos).collect();
        }
        match self {
            Self::Skill(skill) if self.is_leap(view) => landings(view, skill),
            Self::Item(item) if is_lantern(view, item) => me.pos.neighbours().collect(),
            _ => {
                let mut friends: Vec<_> = world.company().filter(|it| world.sees(it.pos)).collect();
                friends.sort_by_key(|it| Reverse(it.hp.max() - it.hp.now()));
                friends.iter().map(|friend| friend.pos).collect()
            }
        }
    }
}

/// The lantern that the player holds, or else one that they carry.
pub fn lantern(view: View<'_>) -> Option<&Stack> {
    let stacks = view.world.player().pack.stacks().iter();
    stacks.filter(|&it| is_lantern(view, it.into())).max_by_key(|it| it.slot.is_some())
}

/// Takes up the lantern, raises it or lowers it.
pub fn lantern_command(view: View<'_>) -> Option<Command> {
    let item = lantern(view)?.into();
    let is_held = light::lantern(view.content, view.world.player()).is_some();
    Some(if is_held { Command::Use(item) } else { Command::Shift(action::Shift::Wear, item) })
}

fn is_lantern(view: View<'_>, item: ItemRef) -> bool {
    view.content.items[item.item].lantern.is_some()
}

/// Whether the player stands at the brink of something that they could leap or swing straight
/// over. It is asked for every frame, so it looks along eight lines and not at every landing.
pub fn faces_a_gap(view: View<'_>) -> bool {
    let map = &view.world.map;
    let here = view.world.player().pos;
    let is_spanned = |way: Direction, reach: u8| {
        let line = std::iter::successors(Some(here.step(way)), |pos| Some(pos.step(way)));
        let is_open = |&pos: &Pos| {
            !map.known().supposed_tile_flags(pos).intersects(TileFlags::OPAQUE | TileFlags::LOCKED)
        };
        let mut flight = line.take(reach.min(leap::FARTHEST).into()).take_while(is_open);
        flight.next().is_some_and(|pos| {
            map.tile_flags(pos).intersects(TileFlags::UNSAFE | TileFlags::HAZARD)
        }) && flight.any(|pos| map.seen.contains(pos) && map.known().is_safe(pos))
    };
    Aimed::leaps(view).into_iter().any(|skill| match view.content.skills[skill].aim {
        Shape::Leap { range, leaps } => Direction::ALL
            .into_iter()
            .any(|way| is_spanned(way, range.saturating_mul(leaps.max(1)))),
        _ => landings(view, skill).first().is_some_and(|&to| is_across_a_gap(view, to)),
    })
}

/// Whether something that cannot be walked over lies between the player and a tile.
pub fn is_across_a_gap(view: View<'_>, to: Pos) -> bool {
    let known = view.world.map.known();
    let is_gap =
        |pos| known.supposed_tile_flags(pos).intersects(TileFlags::UNSAFE | TileFlags::HAZARD);
    clear_line(view.world.player().pos, to, is_gap).is_err()
}

/// Those that the player has seen. The ones across a gap come first.
fn landings(view: View<'_>, skill: SkillId) -> Vec<Pos> {
    let map = &view.world.map;
    let here = view.world.player().pos;
    let shape = view.content.skills[skill].aim;
    let mut tiles = leap::supposed_landings(view, shape);
    tiles.retain(|&pos| map.seen.contains(pos));
    tiles.sort_by_cached_key(|&pos| (!is_across_a_gap(view, pos), pos.crow_distance(here)));
    tiles
}
