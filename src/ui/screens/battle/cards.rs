//! The fighters, with their faces and meters.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Borders;

use crate::content::{CreatureId, capitalise};
use crate::engine::action::Command;
use crate::engine::rules::View;
use crate::engine::rules::combat::{battle, ranks, status};
use crate::engine::world::{Actor, ActorId, EventKind, Meter, Rank};
use crate::grid::Pos;
use crate::text;
use crate::text::Condition;
use crate::text::fight::{battle as words, next_move};
use crate::ui::animation::battle::{draw_face, flash_name};
use crate::ui::session::Session;
use crate::ui::widgets::portrait::{self, Face, Wash};
use crate::ui::widgets::{
    MeterBar, below, clip, draw_centred, draw_line, fill, filled, indent, put, row, rule,
    shortened, width,
};
use crate::ui::{Frame, theme};

/// As many as fit in 80 columns.
const MAX_CARDS: usize = 6;
const BEATEN: Wash = Wash(theme::PANEL, 72);
const OUT_OF_REACH: Wash = Wash(theme::PANEL, 45);
const WINDING_UP: Wash = Wash(Color::Rgb(255, 70, 40), 30);
/// Marks the HP that a fighter lacked when the battle began, and so cannot regain in it.
const BEYOND_HEALING: char = '×';

/// Everyone who has been in the battle. The world forgets them when it ends.
#[derive(Default)]
pub struct Fighters {
    foes: Vec<Card>,
    party: Vec<ActorId>,
}

struct Card {
    id: ActorId,
    kind: CreatureId,
    pos: Pos,
    name: String,
    rank: Rank,
    /// Where it was last drawn.
    area: Rect,
}

impl Fighters {
    pub fn follow(&mut self, view: View<'_>) {
        let fighters = view.world.battle.iter().flat_map(|battle| &battle.fighters);
        for actor in fighters.filter_map(|it| view.world.anyone(it.id)) {
            let id = actor.id;
            let name = words::name(view, actor);
            let rank = ranks::of(view.world, actor);
            if id.is_player() || view.world.party.members.contains(&id) {
                if !self.party.contains(&id) {
                    self.party.push(id);
                }
            } else if let Some(card) = self.foes.iter_mut().find(|card| card.id == id) {
                card.kind = actor.kind;
                card.pos = actor.pos;
                card.name = name;
                card.rank = rank;
            } else if actor.is_hostile() || self.foes.len() < MAX_CARDS {
                self.foes.push(Card {
                    id,
                    kind: actor.kind,
                    pos: actor.pos,
                    name,
                    rank,
                    area: Rect::ZERO,
                });
            }
        }
        while self.foes.len() > MAX_CARDS
            && let Some(nth) = self.foes.iter().position(|card| standing(view, card.id).is_none())
        {
            self.foes.remove(nth);
        }
    }

    pub fn foe_at(&self, view: View<'_>, at: Position) -> Option<ActorId> {
        let card = self.foes.iter().find(|card| card.area.contains(at))?;
        standing(view, card.id).map(|foe| foe.id)
    }

    /// The front rank is on the left. `aimed` is the command whose target and reach are shown.
    pub fn draw_foes(
        &mut self,
        frame: &mut Frame,
        session: &Session,
        area: Rect,
        aimed: Option<Command>,
    ) {
        let view = session.view();
        let count = self.foes.len();
        let widest = if count == 1 { 44 } else { 38 };
        let target = aimed.and_then(|it| words::target_of(view, it)).map(|foe| foe.id);
        let heading = row(area, 0);
        let area = below(area, 1);
        let has_row_for_tags = area.height >= portrait::HEIGHT + 4;
        let caption_rows = 3 + u16::from(has_row_for_tags);
        let mut cards: Vec<&mut Card> = self.foes.iter_mut().collect();
        cards.sort_by_key(|card| card.rank == Rank::Back);
        let edges = cards.iter().zip(columns(area, count, widest)).map(|(it, at)| (it.rank, at.x));
        if view.world.battle.is_some() {
            super::ranks::draw_for_foes(frame, view, heading, &Vec::from_iter(edges));
        }
        for (card, column) in cards.into_iter().zip(columns(area, count, widest)) {
            let room = column.height.saturating_sub(caption_rows);
            let scale = (column.width / portrait::WIDTH).min(room / portrait::HEIGHT);
            let tall = portrait::HEIGHT * scale.max(1);
            let column = below(column, room.saturating_sub(tall));
            let foe = standing(view, card.id);
            let caption = below(column, tall);
            let is_out_of_reach = foe
                .zip(aimed)
                .is_some_and(|(foe, command)| words::is_out_of_reach(session.game(), command, foe));
            let wash = match foe {
                None => Some(BEATEN),
                Some(foe) if foe.wind_up.is_some() => Some(WINDING_UP),
                Some(_) => is_out_of_reach.then_some(OUT_OF_REACH),
            };
            card.area = column;
            let face = Rect { height: tall, ..column };
            draw_face(frame, face, Face { view, kind: card.kind, wash }, card.pos);
            let is_target = target == Some(card.id);
            // A foe that has left loses its letter, since another may have taken it.
            let kind = &view.content.creatures[card.kind].name;
            let label = if view.world.anyone(card.id).is_some() { &*card.name } else { kind };
            draw_name(frame, row(caption, 0), label, foe.is_some(), is_target);
            let Some(foe) = foe else {
                draw_centred(frame, row(caption, 1), "beaten", theme::DIM);
                continue;
            };
            let longest =
                if count == 1 { 40 } else { 22.min(caption.width.saturating_sub(2).max(12)) };
            let inset = Margin::new(caption.width.saturating_sub(longest) / 2, 0);
            draw_health(frame, view, row(caption, 1).inner(inset), foe, false);
            draw_next_move(frame, view, row(caption, 2), foe);
            let tags = tags(session, foe, caption.width);
            if has_row_for_tags {
                draw_line(frame, row(caption, 3), tags.centered());
            } else {
                draw_over_face(frame, row(face, tall - 1), tags);
            }
            if is_out_of_reach {
                draw_over_face(
                    frame,
                    row(face, 0),
                    Span::styled("out of reach", theme::TEXT).into(),
                );
            }
        }
    }

    /// A card for each of the party, on a tall screen.
    pub fn draw_party(&self, frame: &mut Frame, session: &Session, area: Rect) {
        let view = session.view();
        let members = self.party.iter().filter_map(|&id| view.world.anyone(id));
        for (member, column) in members.zip(columns(area, self.party.len(), 26)) {
            let is_up = !member.hp.is_empty();
            let caption = below(column, portrait::HEIGHT);
            let face = Rect { height: portrait::HEIGHT, ..column };
            let wash = (!is_up).then_some(BEATEN);
            draw_face(frame, face, Face { view, kind: member.kind, wash }, member.pos);
            let label = capitalise(&view.def(member).name);
            draw_name(frame, row(caption, 0), &label, is_up, is_acting(view, member));
            draw_health(frame, view, row(caption, 1).inner(Margin::new(1, 0)), member, true);
            draw_centred(frame, row(caption, 2), &reserves(member, caption.width), theme::DIM);
            draw_line(frame, row(caption, 3), tags(session, member, caption.width).centered());
        }
    }

    /// On a short screen: a line or two for each of the party, and the face of whoever acts.
    pub fn draw_roster(
        &self,
        frame: &mut Frame,
        session: &Session,
        face: Option<Rect>,
        area: Rect,
    ) {
        let view = session.view();
        let me = battle::acting(view.world);
        if let Some(face) = face {
            let above = Rect { height: portrait::HEIGHT, ..face };
            draw_face(frame, above, Face { view, kind: me.kind, wash: None }, me.pos);
            let label = capitalise(&view.def(me).name);
            draw_centred(frame, row(face, portrait::HEIGHT), &label, theme::TITLE);
        }
        frame.render_widget(rule(Borders::LEFT), Rect { x: area.x - 1, width: 1, ..area });

        let each = if self.party.len() <= 3 { 2 } else { 1 };
        let members = self.party.iter().filter_map(|&id| view.world.anyone(id));
        for (nth, member) in (0..).zip(members) {
            let line = row(area, nth * each);
            let (mark, style) = match is_acting(view, member) {
                true => (">", theme::TITLE),
                false => (" ", if member.hp.is_empty() { theme::DIM } else { theme::TEXT }),
            };
            let label = format!("{mark}{}", capitalise(&view.def(member).name));
            draw_line(frame, Rect { width: 8, ..line }, Span::styled(label, style));
            flash_name(frame, Rect { width: 8, ..line }, member.pos);
            let rest = indent(line, 9);
            let bar = Rect {
                width: if each == 2 { rest.width } else { rest.width - 10 }.min(40),
                ..rest
            };
            draw_health(frame, view, bar, member, true);
            let beside = if each == 2 {
                row(indent(area, 9), nth * each + 1)
            } else {
                indent(rest, bar.width + 1)
            };
            draw_line(frame, beside, tags(session, member, beside.width));
        }
        let foot = indent(row(area, area.height - 1), 1);
        draw_line(frame, foot, Span::styled(reserves(me, foot.width), theme::DIM));
    }
}

fn standing(view: View<'_>, id: ActorId) -> Option<&Actor> {
    battle::standing(view.world).find(|it| it.id == id)
}

fn is_acting(view: View<'_>, member: &Actor) -> bool {
    view.arena().next_to_act().is_some_and(|it| it.id == member.id)
}

/// Equal columns in the middle of `area`, a cell apart.
fn columns(area: Rect, count: usize, widest: u16) -> impl Iterator<Item = Rect> {
    let count = count.clamp(1, 99) as u16;
    let stride = ((area.width + 1) / count).clamp(1, widest + 1);
    let left = area.x + (area.width + 1).saturating_sub(stride * count) / 2;
    (0..count).map(move |nth| Rect { x: left + nth * stride, width: stride - 1, ..area })
}

/// The light of the map, from a dark sky down to the ground that the enemies stand on.
pub fn draw_backdrop(frame: &mut Frame, view: View<'_>, area: Rect) {
    let palette = view.world.map.plan().palette.unwrap_or(view.content.rules.palette);
    let light = view.content.palettes[palette].light.map_or(theme::PANEL, theme::rgb);
    let horizon = area.height.saturating_sub(3).max(1);
    let glow = theme::blend(light, Color::Rgb(150, 150, 170), 16);
    for nth in 0..area.height {
        let sky = || theme::blend(theme::PANEL, glow, 100 * (nth + 1) / horizon);
        let paper = if nth < horizon { sky() } else { theme::blend(light, theme::NIGHT, 45) };
        fill(frame, row(area, nth), paper);
    }
}

fn draw_name(frame: &mut Frame, area: Rect, name: &str, is_up: bool, is_marked: bool) {
    // The end of a name is what tells two apart.
    let room = area.width.saturating_sub(if is_marked { 2 } else { 0 });
    let short = capitalise(&shortened(name, room));
    if is_marked {
        let gap = if width(&short) + 2 <= room { " " } else { "" };
        draw_centred(frame, area, &format!(">{gap}{short}{gap}<"), theme::TITLE);
    } else {
        draw_centred(frame, area, &short, if is_up { theme::TEXT } else { theme::DIM });
    }
}

/// On a ground of its own, since a face may have any colour.
fn draw_over_face(frame: &mut Frame, area: Rect, line: Line<'_>) {
    let spans = line.spans.into_iter().map(|span| span.patch_style(Style::new().bg(theme::PANEL)));
    draw_line(frame, area, Line::from_iter(spans).centered());
}

/// On a narrow card the move's name is cut short, and never its damage.
fn draw_next_move(frame: &mut Frame, view: View<'_>, area: Rect, foe: &Actor) {
    let next = next_move::in_brief(view, foe);
    let name = next.name;
    let figure = |words: &str| match next.damage {
        0 => String::new(),
        damage => format!("{words}{damage}"),
    };
    let (lead, doubt) = if next.is_certain { ("Next: ", "") } else { ("Likely: ", "?") };
    let fits = |words: &str| width(&name) + width(lead) + width(words) <= area.width;
    let endings =
        [figure(", up to ") + if next.damage > 0 { " damage" } else { "" }, figure(" for ")];
    let (lead, ending) = match endings.into_iter().find(|it| fits(it)) {
        Some(ending) => (lead, ending),
        None => ("", figure(" ") + doubt),
    };
    let room = area.width.saturating_sub(width(&ending));
    let style = if foe.wind_up.is_some() { theme::ALARM } else { theme::WARNING };
    let mut line = clip(vec![Span::styled(lead, theme::DIM), Span::styled(name, style)], room);
    line.push_span(Span::styled(ending, style));
    draw_line(frame, area, line.centered());
}

/// The bar, with the healing limit marked, and the figure beside it.
fn draw_health(frame: &mut Frame, view: View<'_>, area: Rect, actor: &Actor, shows_max: bool) {
    let digits = actor.hp.max().to_string().len();
    let figure = match shows_max && area.width >= 16 {
        true => format!("{:>digits$}/{}", actor.hp.now(), actor.hp.max()),
        false => format!("{:>digits$}", actor.hp.now()),
    };
    let figures = Span::styled(figure, theme::TEXT);
    let meter = MeterBar { figures, ..MeterBar::new(actor.hp, theme::HEALTH) };
    let bar = meter.bar_area(area);
    frame.render_widget(meter, area);
    let limit = Meter::new(status::ceiling(view.world, actor), actor.hp.max());
    let beyond = indent(bar, filled(limit, bar.width));
    for at in beyond.positions() {
        put(frame, at, BEYOND_HEALING, theme::DIM);
    }
}

fn reserves(actor: &Actor, room: u16) -> String {
    let full = format!("Stamina {}  MP {}", actor.stamina, actor.mp);
    let brief = || format!("Stamina {}  MP {}", actor.stamina.now(), actor.mp.now());
    if width(&full) <= room { full } else { brief() }
}

type Tags = Vec<Span<'static>>;

fn joined(tags: Tags) -> Line<'static> {
    tags.into_iter().flat_map(|tag| [" ".into(), tag]).skip(1).collect()
}

/// Shortens the tags until they fit. The figures go first, since the log has them too. Then the
/// turns that are left go, and then the oldest conditions, which are only counted.
fn fitted(figures: Tags, conditions: Vec<Condition>, room: u16) -> Line<'static> {
    let newest = |count: usize, text: fn(&Condition) -> &str| -> Tags {
        let style = |it: &Condition| if it.is_bad { theme::WARNING } else { theme::SPEECH };
        let shown = conditions
            .iter()
            .rev()
            .take(count)
            .map(|it| Span::styled(text(it).to_owned(), style(it)));
        let hidden = conditions.len() - count;
        shown
            .chain((hidden > 0).then(|| Span::styled(format!("+{hidden} more"), theme::DIM)))
            .collect()
    };
    let whole = newest(conditions.len(), |it| &it.words);
    let fullest = [figures, whole.clone()].concat();
    if conditions.is_empty() {
        return joined(fullest);
    }
    let briefer = (1..=conditions.len()).rev().map(|count| newest(count, |it| &it.name));
    let mut forms = [fullest, whole].into_iter().chain(briefer).map(joined);
    let shortest = || newest(1, |it| &it.name).remove(0).into();
    forms.find(|it| it.width() <= room.into()).unwrap_or_else(shortest)
}

/// What the last key did to a fighter, and how they stand.
fn tags(session: &Session, actor: &Actor, room: u16) -> Line<'static> {
    let mut lost = 0_u32;
    let mut regained = 0_u32;
    let mut is_missed = false;
    for what in &session.sinks.blows {
        match *what {
            EventKind::Attack { at, hit, damage, .. } if at == actor.pos => {
                lost = lost.saturating_add(damage);
                is_missed = is_missed || !hit;
            }
            EventKind::Heal { at, amount, .. } if at == actor.pos => {
                regained = regained.saturating_add(amount)
            }
            _ => {}
        }
    }
    let mut tags = Tags::new();
    tags.extend((lost > 0).then(|| Span::styled(format!("-{lost}"), theme::ALARM)));
    tags.extend((regained > 0).then(|| Span::styled(format!("+{regained}"), theme::GOOD)));
    tags.extend((is_missed && lost == 0).then(|| Span::styled("miss", theme::DIM)));
    tags.extend(actor.hp.is_empty().then(|| Span::styled("down", theme::WARNING)));
    let view = session.view();
    let mut conditions = text::conditions(view, actor);
    // A warning may cover the line that gives the party's ranks.
    if !actor.is_hostile() {
        let rank = ranks::of(view.world, actor);
        let place =
            |words: String, is_bad| Condition { name: words.clone(), words, is_bad, colour: None };
        let back = (rank == Rank::Back).then(|| place("back rank".into(), false));
        let fields = words::fields(view, false, rank).map(|it| place(format!("in {it}"), true));
        conditions.splice(..0, back.into_iter().chain(fields));
    }
    fitted(tags, conditions, room)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conditions_give_way_whole() {
        let shown = |room| {
            let conditions = ["poisoned", "frostbitten"].map(|name| Condition {
                words: format!("{name} 20"),
                name: name.into(),
                is_bad: true,
                colour: None,
            });
            fitted(vec!["-40".into()], conditions.into(), room).to_string()
        };
        assert_eq!(shown(30), "-40 frostbitten 20 poisoned 20");
        assert_eq!(shown(29), "frostbitten 20 poisoned 20");
        assert_eq!(shown(25), "frostbitten poisoned");
        assert_eq!(shown(19), "frostbitten +1 more");
        assert_eq!(shown(12), "frostbitten");
    }
}
