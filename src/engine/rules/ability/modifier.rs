//! Adds up the modifiers that a creature holds, from all that it is, has, knows and stands on.

use crate::content::{
    ArtId, Definitions, FieldId, Modifier, Percent, Quality, StatusId, TileFlags, Trigger,
};
use crate::engine::rules::combat::ranks;
use crate::engine::rules::item::gear;
use crate::engine::rules::{View, run};
use crate::engine::world::{Actor, Source, World};
use crate::grid::Pos;

/// One thing that holds modifiers and triggers.
#[derive(Clone, Copy)]
pub struct Holder<'a> {
    pub source: Source,
    pub modifiers: &'a [Modifier],
    pub triggers: &'a [Trigger],
}

macro_rules! holder {
    ($source:expr, $def:expr) => {
        Holder { source: $source, modifiers: &$def.modifiers, triggers: &$def.triggers }
    };
}

impl<'a> View<'a> {
    /// Those that it was born with, and then those that it has learned.
    pub fn arts<'b>(self, actor: &'b Actor) -> impl Iterator<Item = ArtId> + use<'a, 'b> {
        let learned = actor.growth.iter().flat_map(|growth| &growth.arts);
        let innate = self.def(actor).arts.iter().copied();
        innate.chain(learned.copied())
    }
}

pub fn for_each_holder<'a>(
    content: &'a Definitions,
    world: &World,
    actor: &Actor,
    mut visit: impl FnMut(Holder<'a>),
) {
    let view = View { content, world };
    visit(holder!(Source::Unnamed, content.creatures[actor.kind]));
    for active in &actor.statuses {
        visit(holder!(Source::Status(active.status), content.statuses[active.status]));
    }
    for art in view.arts(actor) {
        visit(holder!(Source::Art(art), content.arts[art]));
    }
    for stack in actor.pack.equipped() {
        let source = Source::Item(stack.item);
        let item = &content.items[stack.item];
        visit(holder!(source, item));
        if let Some(affix) = stack.affix {
            visit(holder!(source, content.affixes[affix]));
        }
        if let Some(fitting) = stack.fitting {
            visit(holder!(source, content.items[fitting]));
        }
        if let Some(family) = gear::family(content, stack) {
            visit(holder!(source, family));
        }
    }
    run::for_each_holder(content, world, actor, &mut visit);
    for_each_on_tile(content, world, actor, actor.pos, visit);
}

/// The ground and the fields that `actor` would touch on a tile. In a battle, those of its rank.
pub fn for_each_on_tile<'a>(
    content: &'a Definitions,
    world: &World,
    actor: &Actor,
    pos: Pos,
    mut visit: impl FnMut(Holder<'a>),
) {
    let view = View { content, world };
    let map = &world.map;
    let in_battle = view.world.battle.is_some();
    if !in_battle && !map.tile_flags(pos).intersects(TileFlags::ACTIVE | TileFlags::FIELD) {
        return;
    }
    let flies = flies(view, actor);
    if !in_battle
        && !flies
        && let Some(ground) = map.ground(pos)
    {
        visit(holder!(Source::Ground(ground), content.grounds[ground]));
    }
    let fields =
        if in_battle { ranks::fields_on(view.world, actor) } else { map.fields_at(pos).to_vec() };
    for field in fields {
        let def = &content.fields[field.kind];
        if !(flies && def.floor) {
            visit(holder!(Source::Field(field.kind), def));
        }
    }
}

/// Only a creature's own nature or a status can make it fly, since the ground depends on this.
pub fn flies(view: View<'_>, actor: &Actor) -> bool {
    let flying = Modifier::Is(Quality::Flying);
    let statuses = actor.statuses.iter().map(|it| &view.content.statuses[it.status].modifiers);
    statuses.chain([&view.def(actor).modifiers]).any(|modifiers| modifiers.contains(&flying))
}

/// Visits each modifier that is in force. `other` is whom it strikes or is struck by.
fn for_each(
    view: View<'_>,
    actor: &Actor,
    other: Option<&Actor>,
    visit: &mut dyn FnMut(&Modifier),
) {
    for_each_holder(view.content, view.world, actor, |holder| {
        walk(view, actor, other, holder.modifiers, visit)
    });
}

fn walk(
    view: View<'_>,
    actor: &Actor,
    other: Option<&Actor>,
    modifiers: &[Modifier],
    visit: &mut dyn FnMut(&Modifier),
) {
    for modifier in modifiers {
        match modifier {
            Modifier::If { when, then } if view.holds_for(when, actor, other, None) => {
                walk(view, actor, other, then, visit);
            }
            _ => visit(modifier),
        }
    }
}

/// The product of all its modifiers of one kind, such as `Modifier::Dealt`.
pub fn scale(
    view: View<'_>,
    actor: &Actor,
    other: Option<&Actor>,
    kind: impl Fn(Percent) -> Modifier,
) -> Percent {
    let mut product = Percent::WHOLE;
    for_each(view, actor, other, &mut |modifier| {
        if let Some(share) = modifier.share().filter(|&share| *modifier == kind(share)) {
            product = Percent(share.of(product.0));
        }
    });
    product
}

/// The share that it takes of a wound of this element.
pub fn element(view: View<'_>, actor: &Actor, element: Option<FieldId>) -> Percent {
    let Some(element) = element else { return Percent::WHOLE };
    scale(view, actor, None, |share| Modifier::Element(element, share))
}

pub fn block(view: View<'_>, actor: &Actor, other: Option<&Actor>) -> u32 {
    let mut points = 0_u32;
    for_each(view, actor, other, &mut |modifier| {
        if let Modifier::Block(more) = modifier {
            points = points.saturating_add(*more);
        }
    });
    points
}

fn has(view: View<'_>, actor: &Actor, wanted: &Modifier) -> bool {
    let mut is_found = false;
    for_each(view, actor, None, &mut |modifier| is_found |= modifier == wanted);
    is_found
}

pub fn is_immune(view: View<'_>, actor: &Actor, status: StatusId) -> bool {
    has(view, actor, &Modifier::Immune(status))
}

pub fn is(view: View<'_>, actor: &Actor, quality: Quality) -> bool {
    has(view, actor, &Modifier::Is(quality))
}

/// As `is`, without the qualities that depend on a condition. Conditions ask this, so that one
/// cannot depend on itself.
pub fn is_always(view: View<'_>, actor: &Actor, quality: Quality) -> bool {
    let mut is_found = false;
    for_each_holder(view.content, view.world, actor, |it| {
        is_found |= it.modifiers.contains(&Modifier::Is(quality))
    });
    is_found
}

/// The quality that has taken a creature's choices from it, if any. The worst counts.
pub fn control(view: View<'_>, actor: &Actor) -> Option<Quality> {
    const WORST_FIRST: [Quality; 5] =
        [Quality::Stunned, Quality::Charmed, Quality::Afraid, Quality::Confused, Quality::Rooted];
    let mut held = Vec::new();
    for_each(view, actor, None, &mut |modifier| {
        if let Modifier::Is(quality) = modifier {
            held.push(*quality);
        }
    });
    WORST_FIRST.into_iter().find(|quality| held.contains(quality))
}
