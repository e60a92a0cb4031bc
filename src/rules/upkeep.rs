//! What happens to the player by itself at the end of each turn.

use super::{Stage, items};
use crate::world::{Stack, Tone};

pub fn tick(stage: &mut Stage<'_>) {
    let (next_turn, regain) = (stage.world.turn.after(1), stage.content.rules.stamina_regain);
    let player = stage.world.player_mut();
    player.stamina.gain_share(regain);

    let is_over = |stack: &Stack| stack.focus.is_some_and(|focus| focus.ends <= next_turn);
    if let Some(stack) = player.pack.stacks().iter().copied().find(is_over) {
        player.pack.alter_all(|stack| stack.focus = stack.focus.filter(|_| !is_over(stack)));
        stage.tell(
            Tone::Minor,
            format!("Your focus on the {} fades.", items::name(stage.content, &stack)),
        );
    }
}
