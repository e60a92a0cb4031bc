use super::{Action, Aim};
use crate::content::{CreatureId, Ticks};
use crate::rules::{Refusal, Scene, Stage, talk};
use crate::world::{Actor, ActorId, Happening, Tone};

pub struct Talk(CreatureId);

impl Talk {
    pub(super) fn plan(scene: Scene<'_>, me: &Actor, aim: Option<Aim>) -> Result<Self, Refusal> {
        let has_words = |other: &Actor| !talk::pool(scene, other.kind).is_empty();
        let speaker = Aim::resolve(aim, scene, me, has_words)?;
        if !has_words(speaker) {
            return Err(Refusal::new(format!("{} has nothing to say.", scene.def(speaker).the())));
        }
        Ok(Self(speaker.kind))
    }
}

impl Action for Talk {
    fn perform(&self, _: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let scene = Scene { content: stage.content, world: stage.world };
        if let Some(line) = stage.dice.pick(&talk::pool(scene, self.0)) {
            let text = format!("{}: \"{}\"", stage.content.creatures[self.0].name, line.text);
            let what = Happening::Say { by: self.0, line: line.id, text: line.text.to_string() };
            stage.report(what, Tone::Speech, text);
        }
        Ticks::TURN
    }
}
