//! What can be pointed at a tile, and where it can usefully be pointed.

use std::cmp::Reverse;

use crate::action::{self, Aim, ItemRef, Order};
use crate::content::{SkillId, Technique, Traits};
use crate::grid::{Direction, Pos, clear_line};
use crate::rules::{Scene, combat, gear, leap, light, reach};
use crate::world::Stack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aimed {
    Weapon,
    /// A blow, a leap or a swing.
    Skill(SkillId),
    /// A wand, something thrown, a remedy for a friend, or the lantern.
    Item(ItemRef),
}

impl Aimed {
    /// The leaps and swings that the player can make.
    pub fn leaps(scene: Scene<'_>) -> Vec<SkillId> {
        let mut skills = leap::known_skills(scene, scene.world.player());
        skills.retain(|&skill| scene.content.skills[skill].technique.is_movement());
        skills
    }

    /// Whatever carried casts a spell, or is thrown.
    pub fn spells(scene: Scene<'_>) -> Vec<&Stack> {
        let casts = |stack: &&Stack| {
            gear::wand(scene.content, stack).is_some()
                || action::aimed_spell(scene.content, stack).is_some()
        };
        scene.world.player().pack.stacks().iter().filter(casts).collect()
    }

    pub fn order(self, at: Pos) -> Order {
        match self {
            Self::Weapon => Order::Attack(Aim::At(at)),
            Self::Skill(skill) => Order::Skill(skill, Some(Aim::At(at))),
            Self::Item(item) => Order::UseOn(item, Aim::At(at)),
        }
    }

    /// How far it flies at a foe. `None` if it is not for foes.
    pub fn range(self, scene: Scene<'_>) -> Option<u32> {
        let (content, me) = (scene.content, scene.world.player());
        match self {
            Self::Weapon => Some(reach::weapon_range(scene, me)),
            Self::Skill(skill) => content.skills[skill].technique.needs_target().then(|| {
                let weapon = action::weapon_with(scene, me, skill).map(|it| &me.pack.stacks()[it]);
                combat::arms(content, me, weapon.or(me.pack.wielded())).range
            }),
            Self::Item(item) => {
                let stacks = me.pack.stacks().iter().filter(|stack| item.matches(stack));
                stacks.filter_map(|it| action::aimed_spell(content, it)).map(|(_, it)| it).next()
            }
        }
    }

    /// The tiles worth pointing at, the likeliest first.
    pub fn targets(self, scene: Scene<'_>) -> Vec<Pos> {
        let (world, me) = (scene.world, scene.world.player());
        if let Some(range) = self.range(scene) {
            let mut foes = world.actors_in_view();
            foes.retain(|foe| foe.is_hostile());
            foes.sort_by_key(|foe| reach::check(scene, me, foe, range).is_err());
            return foes.iter().map(|foe| foe.pos).collect();
        }
        match self {
            Self::Skill(skill) => landings(scene, skill),
            Self::Item(item) if is_lantern(scene, item) => me.pos.neighbours().collect(),
            _ => {
                let mut friends: Vec<_> = world.company().filter(|it| world.sees(it.pos)).collect();
                friends.sort_by_key(|it| Reverse(it.hp.max() - it.hp.now()));
                friends.iter().map(|friend| friend.pos).collect()
            }
        }
    }
}

/// The lantern that the player holds, or else one that they carry.
pub fn lantern(scene: Scene<'_>) -> Option<&Stack> {
    let stacks = scene.world.player().pack.stacks().iter();
    stacks.filter(|&it| is_lantern(scene, it.into())).max_by_key(|it| it.slot.is_some())
}

/// Takes up the lantern, raises it or lowers it.
pub fn lantern_order(scene: Scene<'_>) -> Option<Order> {
    let item = lantern(scene)?.into();
    let is_held = light::lantern(scene.content, scene.world.player()).is_some();
    Some(if is_held { Order::Use(item) } else { Order::Shift(action::Shift::Wear, item) })
}

fn is_lantern(scene: Scene<'_>, item: ItemRef) -> bool {
    scene.content.items[item.item].lantern.is_some()
}

/// Whether the player stands at the brink of something that they could leap or swing straight
/// over. It is asked for every frame, so it looks along eight lines and not at every landing.
pub fn faces_a_gap(scene: Scene<'_>) -> bool {
    let (map, here) = (&scene.world.map, scene.world.player().pos);
    let is_spanned = |way: Direction, reach: u8| {
        let line = std::iter::successors(Some(here.step(way)), |pos| Some(pos.step(way)));
        let is_open =
            |&pos: &Pos| !map.known().supposed_traits(pos).any(Traits::OPAQUE.with(Traits::LOCKED));
        let mut flight = line.take(reach.min(leap::FARTHEST).into()).take_while(is_open);
        flight.next().is_some_and(|pos| map.traits(pos).any(Traits::UNSAFE.with(Traits::HAZARD)))
            && flight.any(|pos| map.seen.contains(pos) && map.known().is_safe(pos))
    };
    Aimed::leaps(scene).into_iter().any(|skill| match scene.content.skills[skill].technique {
        Technique::Leap { range, leaps } => Direction::ALL
            .into_iter()
            .any(|way| is_spanned(way, range.saturating_mul(leaps.max(1)))),
        _ => landings(scene, skill).first().is_some_and(|&to| is_across_a_gap(scene, to)),
    })
}

/// Whether something that cannot be walked over lies between the player and a tile.
pub fn is_across_a_gap(scene: Scene<'_>, to: Pos) -> bool {
    let known = scene.world.map.known();
    let is_gap = |pos| known.supposed_traits(pos).any(Traits::UNSAFE.with(Traits::HAZARD));
    clear_line(scene.world.player().pos, to, is_gap).is_err()
}

/// Those that the player has seen. The ones across a gap come first.
fn landings(scene: Scene<'_>, skill: SkillId) -> Vec<Pos> {
    let (map, here) = (&scene.world.map, scene.world.player().pos);
    let technique = scene.content.skills[skill].technique;
    let mut tiles = leap::supposed_landings(scene, technique);
    tiles.retain(|&pos| map.seen.contains(pos));
    tiles.sort_by_cached_key(|&pos| (!is_across_a_gap(scene, pos), pos.crow_distance(here)));
    tiles
}
