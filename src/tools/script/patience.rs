//! When a `goto` or a `fight` gives up.

/// The most actions in a row that neither shorten the route nor wound the foe further.
const MAX_IDLE: u32 = 5000;
/// The most blows that wound the foe further.
const MAX_BLOWS: u32 = 1_000_000;

pub struct Patience {
    fewest_steps: usize,
    lowest_hp: u32,
    idle: u32,
    blows: u32,
}

impl Patience {
    pub fn new() -> Self {
        Self { fewest_steps: usize::MAX, lowest_hp: u32::MAX, idle: 0, blows: 0 }
    }

    /// Whether another action is worth taking, with `steps` to go and a foe of `hp` to fell.
    pub fn lasts(&mut self, steps: usize, hp: u32) -> bool {
        let is_nearer = steps < self.fewest_steps;
        let is_weaker = hp < self.lowest_hp;
        self.fewest_steps = self.fewest_steps.min(steps);
        self.lowest_hp = self.lowest_hp.min(hp);
        self.idle = if is_nearer || is_weaker { 0 } else { self.idle + 1 };
        self.blows += u32::from(is_weaker);
        self.idle <= MAX_IDLE && self.blows <= MAX_BLOWS
    }
}
