use super::Action;
use crate::content::{Ticks, Traits};
use crate::grid::Pos;
use crate::rules::{Scene, Stage, combat, items};
use crate::world::{ActorId, Tone};

pub struct Wait;

impl Action for Wait {
    fn perform(&self, _: ActorId, _: &mut Stage<'_>) -> Ticks {
        Ticks::TURN
    }
}

/// A step onto a free neighbour.
pub struct Walk(pub Pos);

impl Action for Walk {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        stage.world.map.move_actor(me, self.0);
        if me.is_player() {
            stage.look_around();
            notice_items(stage, self.0);
        }
        Ticks::TURN
    }

    fn warning(&self, me: ActorId, scene: Scene<'_>) -> Option<String> {
        let me = scene.actor(me);
        if scene.world.map.traits(self.0).any(Traits::DEADLY) && !scene.def(me).void_immune {
            return Some(format!("The {} kills whoever steps into it.", scene.ground_name(self.0)));
        }
        let mut threats = combat::threats_at(scene, me, self.0);
        let killer = threats
            .find(|other| scene.world.sees(other.pos) && combat::is_deadly(scene, other, me))?;
        let (name, blow) = (scene.def(killer).the(), combat::blow(scene, killer));
        Some(format!("There, {name} could kill you with one blow: {blow}."))
    }
}

fn notice_items(stage: &mut Stage<'_>, pos: Pos) {
    let pile = stage.world.map.items_at(pos);
    if !pile.is_empty() {
        let names = pile.iter().map(|lying| items::some(stage.content, &lying.stack));
        stage.tell(
            Tone::Plain,
            format!("At your feet: {}.", crate::content::join_words(names, "and")),
        );
    }
}
