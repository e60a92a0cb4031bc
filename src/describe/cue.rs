//! Whether the moment for a hint has come.

use crate::content::Cue;
use crate::rules::{Scene, combat, gear, growth, story};

pub fn is_cued(scene: Scene<'_>, cue: &Cue) -> bool {
    let (world, map, me) = (scene.world, &scene.world.map, scene.world.player());
    let is_ground = |pos, ground| map.terrain(pos).is_some_and(|it| it.ground == ground);
    let has_item = |pos, item| map.items_at(pos).iter().any(|it| it.stack.item == item);
    let mut in_view = world.sight.positions();
    match cue {
        Cue::Holds(condition) => scene.holds(condition),
        Cue::Not(inner) => !is_cued(scene, inner),
        Cue::OnMap(id) => map.id == *id,
        Cue::OnGround(ground) => is_ground(me.pos, *ground),
        Cue::OnItem => !map.items_at(me.pos).is_empty(),
        Cue::SeesGround(ground) => in_view.any(|pos| is_ground(pos, *ground)),
        Cue::SeesItem(item) => in_view.any(|pos| has_item(pos, *item)),
        Cue::Sees(kind) => world.actors_in_view().iter().any(|it| it.kind == *kind),
        Cue::SeesEnemy => world.actors_in_view().iter().any(|it| it.is_hostile()),
        Cue::SeesDeadly => world.actors_in_view().iter().any(|it| combat::is_deadly(scene, it, me)),
        Cue::Armed => me.pack.wielded().is_some(),
        Cue::HpBelow(share) => me.hp.now() < me.hp.share(*share),
        Cue::Wallet(least) => world.wallet >= *least,
        Cue::Died => world.deaths > 0,
        Cue::InBattle => world.battle.is_some(),
        Cue::OnOverworld => scene.is_overworld(),
        Cue::InTheDark => map.plan().setting.dark,
        Cue::SeesCalmed => world.actors_in_view().iter().any(|it| it.is_calmed),
        Cue::SeesWindUp => world.actors_in_view().iter().any(|it| it.poise.is_some()),
        Cue::HasQuest => world.quests.keys().any(|&it| story::next_step(scene, it).is_some()),
        Cue::GainWaiting => growth::is_gain_waiting(scene.content, me),
        Cue::HasTraining => me.training() > 0,
        Cue::EnergyBelow(share) => me.energy.is_under(*share),
        Cue::Ailing => me.statuses.iter().any(|it| scene.content.statuses[it.status].ailment),
        Cue::Burdened => gear::is_burdened(scene.content, me),
        Cue::CouldWear => {
            let mut armour =
                me.pack.stacks().iter().filter_map(|it| scene.content.items[it.item].armour);
            armour.any(|armour| me.pack.in_slot(armour.slot).is_none())
        }
    }
}
