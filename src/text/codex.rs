//! What each art, affix, status and field does.

use super::ability::Describer;
use crate::content::{
    AbilityId, AffixId, ArtId, Effect, FieldId, Fit, Met, Name, Reaction, Spread, StatusDef,
    StatusId, Trigger, capitalise, join_words,
};
use crate::engine::rules::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Art(ArtId),
    Affix(AffixId),
    Status(StatusId),
    Field(FieldId),
}

impl Entry {
    pub fn all(view: View<'_>) -> Vec<Self> {
        let content = view.content;
        let mut all = Vec::from_iter(content.arts.ids().map(Self::Art));
        all.extend(content.affixes.ids().map(Self::Affix));
        all.extend(content.statuses.ids().map(Self::Status));
        all.extend(content.fields.ids().map(Self::Field));
        all
    }

    pub fn kind_and_id(self) -> (&'static str, &'static str) {
        match self {
            Self::Art(id) => ("art", id.as_str()),
            Self::Affix(id) => ("affix", id.as_str()),
            Self::Status(id) => ("status", id.as_str()),
            Self::Field(id) => ("field", id.as_str()),
        }
    }

    pub fn name(self, view: View<'_>) -> String {
        let content = view.content;
        capitalise(match self {
            Self::Art(id) => &content.arts[id].name,
            Self::Affix(id) => &content.affixes[id].name,
            Self::Status(id) => &content.statuses[id].name,
            Self::Field(id) => &content.fields[id].name,
        })
    }

    /// A sentence each.
    pub fn rules(self, view: View<'_>) -> Vec<String> {
        let rules = match self {
            Self::Art(id) => art(view, id),
            Self::Affix(id) => affix(view, id),
            Self::Status(id) => status(view, id),
            Self::Field(id) => field(view, id),
        };
        rules.iter().map(|rule| capitalise(rule) + ".").collect()
    }

    /// Its rules, and then its author's advice.
    pub fn facts(self, view: View<'_>) -> Vec<String> {
        let content = view.content;
        let about = match self {
            Self::Art(id) => &*content.arts[id].about,
            Self::Affix(id) => &*content.affixes[id].about,
            Self::Status(_) => "",
            Self::Field(id) => &*content.fields[id].about,
        };
        let mut facts = self.rules(view);
        facts.extend((!about.is_empty()).then(|| about.to_owned()));
        facts
    }
}

/// Every entry with this id. Without one, the list of them.
pub fn page(view: View<'_>, id: Option<Name>) -> Vec<String> {
    let mut lines = Vec::new();
    for entry in Entry::all(view) {
        let (kind, own_id) = entry.kind_and_id();
        if id.is_none() {
            lines.push(format!("{kind} {own_id}"));
        } else if id.is_some_and(|id| id.as_str() == own_id) {
            lines.push(format!("{} ({kind})", entry.name(view)));
            lines.extend(entry.facts(view));
        }
    }
    lines
}

fn art(view: View<'_>, id: ArtId) -> Vec<String> {
    let content = view.content;
    let def = &content.arts[id];
    let describer = Describer::of_player(view);
    let mut rules = Vec::from_iter(def.deepens.map(|base| {
        let base = &content.arts[base];
        let replaces = def.skill.is_some() && base.skill.is_some();
        format!("deepens {}{}", base.name, if replaces { ", and replaces its ability" } else { "" })
    }));
    rules.extend(def.skill.map(|it| describer.priced(AbilityId::Skill(it))));
    rules.extend(describer.traits(&def.modifiers, &def.triggers));
    rules.extend(statuses_given(
        view,
        def.skill.map_or(&[], |it| &content.skills[it].effects),
        &def.triggers,
    ));
    // A run has no trainers.
    if let Some(discipline) = def.discipline.filter(|_| view.world.run.is_none()) {
        let discipline = &content.disciplines[discipline].name;
        let points = if def.cost == 1 { "point" } else { "points" };
        let after = join_words(def.needs.iter().map(|&it| &content.arts[it].name), "and");
        let after = if after.is_empty() { after } else { format!(", after {after}") };
        rules.push(format!("{discipline}: {} training {points}{after}", def.cost));
    }
    rules
}

/// What each status that these give does, since that may be the whole point of them.
fn statuses_given(view: View<'_>, effects: &[Effect], triggers: &[Trigger]) -> Vec<String> {
    let lists = triggers.iter().map(|it| &it.effects[..]).chain([effects]);
    let mut statuses = Vec::from_iter(lists.flat_map(Effect::all).filter_map(Effect::status));
    statuses.dedup();
    let defs = statuses.into_iter().map(|id| &view.content.statuses[id]);
    let explain = |def: &StatusDef| {
        let traits = Describer::of_player(view).traits(&def.modifiers, &def.triggers);
        (!traits.is_empty()).then(|| format!("while {}: {}", def.name, traits.join("; ")))
    };
    defs.filter_map(explain).collect()
}

fn affix(view: View<'_>, id: AffixId) -> Vec<String> {
    let content = view.content;
    let def = &content.affixes[id];
    let mut rules = Describer::of_player(view).traits(&def.modifiers, &def.triggers);
    rules.extend(statuses_given(view, &[], &def.triggers));
    let fits = def.fits.iter().map(|&fit| match fit {
        Fit::Melee => "a melee weapon".into(),
        Fit::Ranged => "a ranged weapon".into(),
        Fit::Family(family) => content.families[family].name.with_article(),
        Fit::Worn(slot) => format!("{} armour", super::slot_name(slot)),
    });
    rules.push(format!("found on {}", join_words(fits, "or")));
    rules
}

fn status(view: View<'_>, id: StatusId) -> Vec<String> {
    let def = &view.content.statuses[id];
    let mut rules = Describer::of_player(view).traits(&def.modifiers, &def.triggers);
    let figures = [
        (def.harm, "loses", "HP a turn"),
        (def.harm_moving, "loses", "HP a step"),
        (def.mends, "regains", "HP a turn"),
        (def.tires, "loses", "energy a step"),
    ];
    for (amount, verb, unit) in figures.into_iter().filter(|&(amount, ..)| amount > 0) {
        rules.push(format!("{verb} {amount} {unit}"));
    }
    let plain_hp = view.content.figures.ailment_hp;
    if def.harm.max(def.harm_moving) > 0 && plain_hp > 0 && view.is_in_realm() {
        rules.push(format!(
            "in the Realm, it loses that much for each {plain_hp} maximum HP, if that is more"
        ));
    }
    rules.push(lasts(def.turns, "until a cure, a rest or a death"));
    if def.control().is_some() {
        let tactics = &view.content.tactics;
        rules.push(format!(
            "whoever comes out of it resists it for {} turns, and a boss for {}",
            tactics.resist_turns, tactics.boss_resist_turns
        ));
    }
    rules
}

fn lasts(turns: Option<u16>, otherwise: &str) -> String {
    match turns {
        Some(0) => "it is gone at once".into(),
        Some(1) => "it lasts a turn".into(),
        Some(turns) => format!("it lasts {turns} turns"),
        None => format!("it lasts {otherwise}"),
    }
}

/// What a field does to whoever is in it or looks through it.
pub fn field_traits(view: View<'_>, id: FieldId) -> Vec<String> {
    let def = &view.content.fields[id];
    let mut rules = Describer::of_player(view).traits(&def.modifiers, &def.triggers);
    let notes = [
        (def.opaque, "it blocks sight"),
        (def.slides, "whoever is pushed onto it slides on"),
        (def.wards, "enemies cannot enter it"),
        (def.light.is_some(), "it lights the dark"),
        (def.thins.is_some(), "it drifts and thins"),
    ];
    rules.extend(notes.into_iter().filter(|&(holds, _)| holds).map(|(_, note)| note.into()));
    rules.extend(def.bridges.map(|material| format!("it bridges {material}")));
    rules
}

fn field(view: View<'_>, id: FieldId) -> Vec<String> {
    let mut rules = field_traits(view, id);
    rules.push(lasts(view.content.fields[id].turns, "until something clears it"));
    let is_about_it = |it: &&Reaction| it.field == id || it.meets == Met::Field(id);
    let reactions = view.content.reactions.iter().map(|it| &**it).filter(is_about_it);
    rules.extend(reactions.map(|it| reaction(view, it)));
    rules
}

fn reaction(view: View<'_>, reaction: &Reaction) -> String {
    let content = view.content;
    let field = &content.fields[reaction.field].name;
    let met = match reaction.meets {
        Met::Field(kind) => content.fields[kind].name.to_string(),
        Met::Ground(material) => material.to_string(),
        Met::Rain => return format!("rain damps {field}"),
    };
    let mut results = match reaction.spreads {
        Spread::No => Vec::new(),
        Spread::Creeps => vec!["spreads a tile a turn".to_owned()],
        Spread::AtOnce => vec!["runs through it all at once".to_owned()],
    };
    results.extend(Describer::of_player(view).effects(&reaction.effects));
    results.extend(reaction.leaves.map(|it| format!("becomes {}", content.fields[it].name)));
    results.extend(reaction.ground.map(|it| format!("leaves {}", content.grounds[it].name)));
    if results.is_empty() {
        results.push("clears it".into());
    }
    format!("{field} on {met}: {}", results.join(", "))
}
