//! Handing gear to a henchman, taking it back, and teaching them arts.

use crate::content::{ArtId, CreatureId, Ticks};
use crate::engine::action::item::inventory::{pick, pick_from};
use crate::engine::action::{Action, ItemRef};
use crate::engine::rules::item::{capacity, gear, items};
use crate::engine::rules::party::schooling;
use crate::engine::rules::{Context, RefusalKind, View, party};
use crate::engine::world::{Actor, ActorId, Pack, PartyNotice, Stack};

/// The player's pack and the henchman as they will be. Both are worked out in planning.
pub struct Outfit {
    pack: Pack,
    pub henchman: Box<Actor>,
    news: Vec<PartyNotice>,
}

fn henchman(view: View<'_>, who: CreatureId) -> Result<Box<Actor>, RefusalKind> {
    let member = party::member(view.world, who)?;
    if view.world.run.is_some() {
        return Err(RefusalKind::OnlyInCampaign);
    }
    Ok(Box::new(member.clone()))
}

impl Outfit {
    /// The henchman puts it on, and hands over whatever it replaces.
    pub fn give(
        view: View<'_>,
        me: &Actor,
        item: ItemRef,
        who: CreatureId,
    ) -> Result<Self, RefusalKind> {
        let content = view.content;
        let mut henchman = henchman(view, who)?;
        let index = pick(me, item, |it| (it.slot.is_none(), it.upgrades))?;
        let def = &content.items[item.item];
        if def.slot().is_none() || def.lantern.is_some() {
            return Err(RefusalKind::NotForHenchmen(item.item));
        }
        items::may_put_down(content, &me.pack, &me.pack.stacks()[index])?;
        let mut pack = me.pack.clone();
        let stack = pack.remove(index, 1);
        let mut news = vec![PartyNotice::Equipped { who, stack }];

        let theirs = &mut henchman.pack;
        theirs.add(stack);
        let is_spare = |it: &Stack| it.slot.is_none() && content.items[it.item].slot().is_some();
        let is_gift = |it: &Stack| Stack { count: 1, ..*it } == stack;
        if let Some(index) = theirs.stacks().iter().position(is_gift) {
            gear::put_on(content, theirs, index);
        }
        while let Some(index) = theirs.stacks().iter().position(is_spare) {
            let stack = theirs.remove(index, 1);
            pack = capacity::with(content, &pack, stack)?;
            news.push(PartyNotice::HandedBack { who, stack });
        }
        gear::settle(content, &mut henchman);
        Ok(Self { pack, henchman, news })
    }

    pub fn reclaim(
        view: View<'_>,
        me: &Actor,
        item: ItemRef,
        who: CreatureId,
    ) -> Result<Self, RefusalKind> {
        let mut henchman = henchman(view, who)?;
        let index = pick_from(&henchman.pack, item, |it| it.upgrades)
            .ok_or(RefusalKind::HenchmanLacks(who, item.item))?;
        let stack = henchman.pack.remove(index, 1);
        gear::settle(view.content, &mut henchman);
        let pack = capacity::with(view.content, &me.pack, stack)?;
        Ok(Self { pack, henchman, news: vec![PartyNotice::HandedBack { who, stack }] })
    }

    /// It costs the henchman's own training points.
    pub fn teach(
        view: View<'_>,
        me: &Actor,
        art: ArtId,
        who: CreatureId,
    ) -> Result<Self, RefusalKind> {
        let mut henchman = henchman(view, who)?;
        schooling::can_teach(view, &henchman, art).map_err(|why| RefusalKind::CannotTeach {
            who,
            art,
            why,
        })?;
        if let Some(growth) = &mut henchman.growth {
            growth.training -= view.content.arts[art].cost;
            growth.arts.push(art);
        }
        Ok(Self { pack: me.pack.clone(), henchman, news: vec![PartyNotice::Taught { who, art }] })
    }
}

impl Action for Outfit {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        context.actor(me).pack.clone_from(&self.pack);
        context.world.each_of_party(|actor| {
            if actor.id == self.henchman.id {
                actor.clone_from(&self.henchman);
            }
        });
        for notice in &self.news {
            context.report(notice.clone());
        }
        Ticks::TURN
    }
}
