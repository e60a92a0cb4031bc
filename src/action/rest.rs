use super::Action;
use super::trade::{afford, pay};
use crate::content::{Runes, Ticks, Traits};
use crate::grid::Pos;
use crate::rules::{Refusal, Scene, Stage, growth, shrine, trade};
use crate::world::{Actor, ActorId, Tone};

/// Fills every meter, and hands over the gains that waited.
pub enum Rest {
    AtShrine(Pos),
    InBed(Runes),
}

impl Rest {
    pub(super) fn plan(scene: Scene<'_>, me: &Actor) -> Result<Self, Refusal> {
        let map = &scene.world.map;
        let has_bed = map.has_in_reach(me.pos, Traits::BED);
        let fee = has_bed
            .then_some(Runes::NONE)
            .or_else(|| trade::merchants(scene, me).find_map(|(_, shop)| shop.bed));
        let rest = match (shrine::in_reach(scene), fee) {
            (Some(pos), _) => Self::AtShrine(pos),
            (None, Some(fee)) => Self::InBed(afford(scene, fee)?),
            (None, None) => {
                return Err(Refusal::new("There is no shrine in reach to rest at, and no bed."));
            }
        };
        match map.actors_beside(me.pos).find(|other| other.is_hostile()) {
            Some(foe) => Err(Refusal::new(format!(
                "You cannot rest with {} upon you.",
                scene.def(foe).the()
            ))),
            None => Ok(rest),
        }
    }
}

impl Action for Rest {
    fn perform(&self, _: ActorId, stage: &mut Stage<'_>) -> Ticks {
        match *self {
            Self::AtShrine(pos) => shrine::light(stage, pos),
            Self::InBed(Runes::NONE) => {}
            Self::InBed(fee) => {
                pay(stage, fee);
                stage.tell(Tone::Plain, format!("You pay {fee} for a bed."));
            }
        }
        growth::rest(stage);
        Ticks::TURN
    }
}
