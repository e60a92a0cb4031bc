//! Whether the moment for a hint has come.

use crate::content::Cue;
use crate::engine::rules::item::gear;
use crate::engine::rules::party::growth;
use crate::engine::rules::{View, combat, story};

pub fn is_cued(view: View<'_>, cue: &Cue) -> bool {
    let world = view.world;
    let map = &view.world.map;
    let me = view.world.player();
    let is_ground = |pos, ground| map.terrain(pos).is_some_and(|it| it.ground == ground);
    let has_item = |pos, item| map.items_at(pos).iter().any(|it| it.stack.item == item);
    let mut in_view = world.sight.positions();
    match cue {
        Cue::Holds(condition) => view.holds(condition),
        Cue::Not(inner) => !is_cued(view, inner),
        Cue::OnMap(id) => map.id == *id,
        Cue::OnGround(ground) => is_ground(me.pos, *ground),
        Cue::OnItem => !map.items_at(me.pos).is_empty(),
        Cue::SeesGround(ground) => in_view.any(|pos| is_ground(pos, *ground)),
        Cue::SeesItem(item) => in_view.any(|pos| has_item(pos, *item)),
        Cue::Sees(kind) => world.actors_in_view().iter().any(|it| it.kind == *kind),
        Cue::SeesEnemy => world.actors_in_view().iter().any(|it| it.is_hostile()),
        Cue::SeesDeadly => world.actors_in_view().iter().any(|it| combat::is_deadly(view, it, me)),
        Cue::Armed => me.pack.wielded().is_some(),
        Cue::HpBelow(share) => me.hp.now() < me.hp.share(*share),
        Cue::Wallet(least) => world.wallet >= *least,
        Cue::Died => world.deaths > 0,
        Cue::InBattle => world.battle.is_some(),
        Cue::OnOverworld => view.is_overworld(),
        Cue::InTheDark => map.plan().setting.dark,
        Cue::SeesCalmed => world.actors_in_view().iter().any(|it| it.is_calmed),
        Cue::SeesWindUp => world.actors_in_view().iter().any(|it| it.wind_up.is_some()),
        Cue::HasQuest => world.quests.keys().any(|&it| story::next_step(view, it).is_some()),
        Cue::GainWaiting => growth::is_gain_waiting(view.content, me),
        Cue::HasTraining => me.training() > 0,
        Cue::EnergyBelow(share) => me.energy.is_under(*share),
        Cue::Ailing => me.statuses.iter().any(|it| view.content.statuses[it.status].ailment),
        Cue::Burdened => gear::is_burdened(view.content, me),
        Cue::CouldWear => {
            let mut armour =
                me.pack.stacks().iter().filter_map(|it| view.content.items[it.item].armour);
            armour.any(|armour| me.pack.in_slot(armour.slot).is_none())
        }
    }
}
