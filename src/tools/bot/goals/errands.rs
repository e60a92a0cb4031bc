//! Which shops are worth the walk.

use super::objective::{Interaction, Objective, Target};
use crate::content::MapId;
use crate::grid::Pos;
use crate::tools::bot::shopping::Bargain;
use crate::tools::bot::view::BotView;

/// It walks so many steps to any shop that has something for it, and one more for each so many
/// thousandths of power that it would gain there.
const FREE_STEPS: u32 = 8;
const FREE_STEPS_IN_TOWN: u32 = 20;
const GAIN_A_STEP: u64 = 2;
const LONGEST_WALK: u32 = 80;
/// The gain, in thousandths of power, for which it makes a journey to a map's shops.
const WORTH_A_TRIP: u64 = 260;

/// It sets out for another map's shops only from beside a shrine, where the journey is short.
pub fn can_set_out(bot: BotView<'_>) -> bool {
    let is_near = |shrine: Pos| {
        bot.chart().knows(shrine) && shrine.distance(bot.me.pos) <= FREE_STEPS_IN_TOWN
    };
    bot.world.run.is_none() && bot.world.map.shrines().any(is_near)
}

fn visit(bargain: &Bargain) -> Target {
    Target { place: bargain.place, interaction: Interaction::Visit(bargain.merchant) }
}

/// What the deals would bring together. Of those that do the same job, only the best counts.
fn total_gain<'a>(bargains: impl Iterator<Item = &'a Bargain>) -> u64 {
    let mut counted: Vec<Bargain> = Vec::new();
    for bargain in bargains {
        match counted.iter_mut().find(|it| it.is_rival_of(bargain)) {
            Some(rival) => rival.gain = rival.gain.max(bargain.gain),
            None => counted.push(*bargain),
        }
    }
    counted.iter().map(|it| it.gain).sum()
}

fn gain_at(basket: &[Bargain], shop: &Bargain) -> u64 {
    total_gain(basket.iter().filter(|it| it.merchant == shop.merchant))
}

/// The shops of this map, the nearest first, each within the walk that it is worth.
pub fn nearby(bot: BotView<'_>, basket: &[Bargain]) -> Vec<Objective> {
    if bot.world.run.is_some() {
        return vec![Objective::Near(basket.iter().map(visit).collect(), LONGEST_WALK)];
    }
    let is_town = bot.world.map.plan().setting.town;
    let free_steps = if is_town { FREE_STEPS_IN_TOWN } else { FREE_STEPS };
    let mut shops = Vec::from_iter(basket.iter().filter(|it| it.place.map == bot.world.map.id));
    shops.sort_by_key(|it| (it.place.pos.distance(bot.me.pos), it.merchant));
    shops.dedup_by_key(|it| it.merchant);
    let errand = |shop: &Bargain| {
        let earned = (gain_at(basket, shop) / GAIN_A_STEP).min(LONGEST_WALK.into()) as u32;
        Objective::Near(vec![visit(shop)], (free_steps + earned).min(LONGEST_WALK))
    };
    shops.into_iter().map(errand).collect()
}

/// The best shop of each map that is worth a journey.
pub fn far_off(basket: &[Bargain]) -> Vec<Target> {
    let mut maps: Vec<MapId> = basket.iter().map(|it| it.place.map).collect();
    maps.sort();
    maps.dedup();
    let best_shop = |map| {
        let deals = basket.iter().filter(move |it| it.place.map == map);
        let best = deals.clone().max_by_key(|shop| gain_at(basket, shop))?;
        (total_gain(deals) >= WORTH_A_TRIP).then(|| visit(best))
    };
    maps.into_iter().filter_map(best_shop).collect()
}
