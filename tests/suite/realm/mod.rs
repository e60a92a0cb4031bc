//! Each rule of the Realm, drawn as a small map. The creatures and items are the tests' own, from
//! `stock/`, unless the design fixes what is tested.

mod ailments;
mod battle_ends;
mod battles;
mod behaviours;
mod damage;
mod gear;
mod growth;
mod leaps;
mod magic;
mod meters;
mod outfit;
mod own_rules;
mod pack;
mod party;
mod pursuit;
mod quests;
mod random_play;
mod search;
mod setting;
mod shops;
mod time;
mod trees;
mod ways;
