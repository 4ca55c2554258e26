//! Draws the dial from a [`DialScene`]. This file has no game logic.
//!
//! Each kind of thing has a ring of its own, so that none can cover another on any clock. From the
//! centre outwards they are the centre's rules, the segments' numerals, the symbols, the totals and
//! targets, and the cards. `style/take-time/dial.css` has the rings' sizes.

use leptos::prelude::*;

use super::dial_scene::{CardHighlight, DialScene, SegmentMeasure};
use super::rule_description::{
    DialArea, GlyphPosition, RuleDescription, describe_rules, fitted_label,
};
use super::{card, plan_words};
use crate::engine::Seat;
use crate::games::take_time::{Card, CentreRule, Dial, Outline, Segment, Suit, TurnDirection};
use crate::ui::widgets::{Button, When, icon, memo_view, span};

/// What an interactive dial needs. A dial that is drawn without these is only a picture.
#[derive(Clone, Copy)]
pub struct DialControls {
    /// The part of the dial that was last tapped.
    pub selected: RwSignal<Option<DialArea>>,
    /// Describes a part of the dial for screen readers. Called again when a signal that it reads
    /// changes.
    pub describe: Callback<DialArea, String>,
    /// Gives the corner of the board (0 to 3) that a seat's cards fly in from, and the badge that
    /// identifies that seat's player. Cards from the hand on this screen have no corner.
    pub owner: Callback<Seat, (Option<usize>, AnyView)>,
}

impl DialControls {
    /// Controls for a dial that has no players round it, such as the one in the clock editor.
    pub fn without_seats(
        selected: RwSignal<Option<DialArea>>,
        describe: Callback<DialArea, String>,
    ) -> Self {
        Self { selected, describe, owner: Callback::new(|_| (None, ().into_any())) }
    }
}

/// A non-interactive picture of a clock with no cards on it.
pub fn picture(dial: Dial) -> AnyView {
    let start = dial.fixed_start().unwrap_or_default();
    draw(Memo::new(move |_| DialScene::empty(dial, start)), None)
}

/// Draws `scene` and keeps the drawing up to date. The clock's rules are read only once, so a
/// different clock needs a new call.
pub fn draw(scene: Memo<DialScene>, controls: Option<DialControls>) -> AnyView {
    let dial = scene.read_untracked().dial.fresh();
    let descriptions = describe_rules(dial);
    let centre = glyphs_at(&descriptions, GlyphPosition::Centre);
    let centre_count = centre.len().to_string();
    let symbols = Segment::ALL.map(|segment| symbols(&descriptions, segment));
    let card_slots = controls.map_or(scene.read_untracked().cards.len(), |_| Card::COUNT);
    let cards = (0..card_slots).map(|index| card_element(scene, controls, index)).collect_view();
    let buttons = controls.map(|controls| {
        let areas = Segment::ALL.map(DialArea::Segment).into_iter().chain([DialArea::Centre]);
        areas.map(|area| area_button(controls, area)).collect_view()
    });
    view! {
        <div
            class="dial"
            translate="no"
            data-chapter=dial.clock.id_or_plain().chapter().to_string()
        >
            {buttons}
            <div class="drawing" aria-hidden="true">
                {Segment::ALL.map(|segment| segment_background(scene, controls, segment)).into_iter().collect_view()}
                <div class="face">{icon("dial-face")}</div>
                {hands(scene, dial)}
                <div class="symbols" style=("--turns", move || scene.read().dial.turns.to_string())>{Vec::from(symbols)}</div>
                {Segment::ALL.map(|segment| outlines(scene, segment)).into_iter().collect_view()}
                <div class="hub" style=("--among", centre_count)>{centre}</div>
                {turns_to_go(scene)}
                <div class=move || { if scene.read().is_previous_attempt { "laid memory" } else { "laid" } }>
                    {cards}
                </div>
                {Segment::ALL.map(|segment| numbers(scene, segment)).into_iter().collect_view()}
            </div>
        </div>
    }
    .into_any()
}

fn glyphs_at(descriptions: &[RuleDescription], position: GlyphPosition) -> Vec<AnyView> {
    let here = descriptions.iter().filter(|description| description.position == position);
    here.map(RuleDescription::glyph).collect()
}

/// A segment's symbols, which share its 60 degrees equally. A symbol about two segments goes on the
/// line between them if that is 30 degrees from every other symbol, and else stays in its segment.
fn symbols(descriptions: &[RuleDescription], segment: Segment) -> AnyView {
    let count = |position: GlyphPosition| {
        descriptions.iter().filter(|description| description.position == position).count()
    };
    let total = |at: Segment| count(GlyphPosition::On(at)) + count(GlyphPosition::After(at));
    let is_on_line = |at: Segment| {
        count(GlyphPosition::After(at)) == 1 && total(at) <= 2 && total(at.turned(1)) <= 1
    };
    let mut glyphs = glyphs_at(descriptions, GlyphPosition::On(segment));
    glyphs.extend(glyphs_at(descriptions, GlyphPosition::After(segment)));
    let among = glyphs.len();
    let is_alone = among == 1 && !is_on_line(segment) && !is_on_line(segment.turned(-1));
    let place = |(index, glyph): (usize, AnyView)| {
        // Degrees from the start of the segment.
        let degrees = match is_on_line(segment) {
            true => 60 - 30 * (among - 1 - index),
            false => 30 * (2 * index + 1) / among,
        };
        view! {
            <div
                class=if is_alone { "on alone" } else { "on" }
                data-segment=segment.number().to_string()
                style=("--into", format!("{degrees}deg"))
                style=("--among", among.to_string())
            >
                {glyph}
            </div>
        }
    };
    glyphs.into_iter().enumerate().map(place).collect_view().into_any()
}

/// Wraps `content` in an element that the style sheet positions at `segment`.
fn at_segment(class: &'static str, segment: Segment, content: AnyView) -> AnyView {
    view! { <div class=class data-segment=segment.number().to_string()>{content}</div> }.into_any()
}

fn area_button(controls: DialControls, area: DialArea) -> AnyView {
    let DialControls { selected, describe, .. } = controls;
    let button = view! {
        <Button
            label=move || describe.run(area)
            class=if area == DialArea::Centre { "centre" } else { "wedge" }
            drop_place=area.segment().map_or(Segment::ALL.len(), Segment::index)
            pressed=move || selected.get() == Some(area)
            on_click=move || selected.set(Some(area))
        >
            <span class="landing"></span>
        </Button>
    };
    match area {
        DialArea::Centre => button.into_any(),
        DialArea::Segment(segment) => at_segment("turned", segment, button.into_any()),
    }
}

/// A segment's numeral, and the shading that shows it to be selected, closed to cards or breaking a
/// rule.
fn segment_background(
    scene: Memo<DialScene>,
    controls: Option<DialControls>,
    segment: Segment,
) -> AnyView {
    let is_selected =
        move |controls: DialControls| controls.selected.get() == Some(DialArea::Segment(segment));
    let class = move || match &*scene.read() {
        _ if controls.is_some_and(is_selected) => "shade lit",
        scene if scene.meets_rules[segment] == Some(false) => "shade broken",
        scene if scene.swept == Some(segment.steps_from(scene.start)) => "shade lit",
        scene if scene.weak_spot.is_some_and(|trouble| trouble.concerns(segment)) => "shade weak",
        scene if !scene.dial.is_open(segment) => "shade closed",
        _ => "shade",
    };
    let numeral = span("text", segment.number().to_string());
    view! {
        {at_segment("turned", segment, view! { <div class=class></div> }.into_any())}
        {at_segment("numeral", segment, numeral)}
    }
    .into_any()
}

/// A segment's numbers: the total of its cards (on some clocks, their difference), and the number
/// that the team aims for.
fn numbers(scene: Memo<DialScene>, segment: Segment) -> AnyView {
    let read = move || {
        scene.with(|scene| {
            (scene.measures[segment], scene.meets_rules[segment], scene.targets[segment])
        })
    };
    memo_view(read, move |&(measure, meets_rules, target)| {
        let result = match measure {
            Some(SegmentMeasure::Total(total)) => Some(total.to_string()),
            Some(SegmentMeasure::Difference(gap)) => Some(format!("Δ{gap}")),
            None => (meets_rules == Some(false)).then(|| "!".to_owned()),
        };
        let (result_aside, target_aside) =
            if result.is_some() && target.is_some() { ("-9deg", "9deg") } else { ("0deg", "0deg") };
        let pill = |text: String, class: String, aside: &'static str| {
            view! {
                <div class="figure" data-segment=segment.number().to_string() style=("--aside", aside)>
                    <span class=class>{fitted_label(&text)}</span>
                </div>
            }
        };
        let class = format!("pill total {}", judgement_class(meets_rules));
        view! {
            {result.map(|text| pill(text, class, result_aside))}
            {target.map(|target| pill(format!("≈{target}"), "pill aim".into(), target_aside))}
        }
        .into_any()
    })
}

/// The CSS class for a segment that has passed, has failed or has not been judged (`None`).
pub fn judgement_class(meets_rules: Option<bool>) -> &'static str {
    meets_rules.map_or("", |meets_rules| if meets_rules { "holds" } else { "broken" })
}

/// An outline for each card that the team's plan still wants in `segment`.
fn outlines(scene: Memo<DialScene>, segment: Segment) -> AnyView {
    let read = move || {
        scene.with(|scene| {
            (
                scene.outlines[segment],
                scene.card_count(segment, Card::COUNT),
                scene.must_wait[segment],
                scene
                    .edited
                    .filter(|place| place.segment == segment)
                    .map(|place| place.index.into()),
            )
        })
    };
    memo_view(read, move |&(outlines, placed_count, must_wait, edited)| {
        let outline = |(slot, &outline): (usize, &Outline)| {
            view! {
                <div
                    class=if must_wait { "wish dim" } else { "wish" }
                    data-segment=segment.number().to_string()
                    style=("--place", slot.to_string())
                    style=("--among", outlines.len().to_string())
                >
                    <div class=if edited == Some(slot) { "outline edited" } else { "outline" }>
                        {fitted_label(&plan_words::outline_label(outline))}
                    </div>
                </div>
            }
        };
        outlines.iter().enumerate().skip(placed_count).map(outline).collect_view().into_any()
    })
}

/// Shows how far the plan wants the dial turned: a notch that turns with the dial, and a marker
/// where the notch has to end up, labelled with the steps that are left.
fn turns_to_go(scene: Memo<DialScene>) -> AnyView {
    let read = move || scene.with(|scene| scene.turns_to_go.map(|to_go| (to_go, scene.dial.turns)));
    let goal = memo_view(read, |progress| {
        let Some(((direction, steps), turns)) = *progress else { return ().into_any() };
        let (signum, drawing) = if direction == TurnDirection::Clockwise {
            (1, "clockwise")
        } else {
            (-1, "anticlockwise")
        };
        let mark = if steps == 0 {
            icon("check")
        } else {
            view! { {icon(drawing)} {fitted_label(&steps.to_string())} }.into_any()
        };
        view! { <div class="goal" style=("--steps", (turns + signum * i32::from(steps)).to_string())><span class="pill aim">{mark}</span></div> }.into_any()
    });
    view! { <When test=move || read().is_some()><div class="symbols notch" style=("--turns", move || scene.read().dial.turns.to_string())></div></When> {goal} }
        .into_any()
}

/// The clock's main hand, and its hour hand and second hand if it has them.
fn hands(scene: Memo<DialScene>, dial: Dial) -> AnyView {
    let hand = |drawing: &'static str, steps: Signal<i32>| {
        view! { <div class="pointer" style=("--steps", move || steps.get().to_string())>{icon(drawing)}</div> }
            .into_any()
    };
    let is_fixed = dial.fixed_start().is_some();
    let main = Signal::derive(move || {
        let scene = scene.read();
        let start = if is_fixed { scene.dial.turns } else { scene.start.index() as i32 };
        start + i32::from(scene.swept.unwrap_or(0))
    });
    let mut hands = Vec::new();
    for rule in dial.centre() {
        hands.push(match rule {
            CentreRule::Hour(start) => {
                hand("hour-pointer", Signal::derive(move || start.index() as i32))
            }
            CentreRule::SecondHand => {
                // Before it is rotated, the icon lies across segments 3 and 6.
                let first = dial.second_hand().map_or(0, |[tip, _]| tip.index() as i32 - 2);
                hand(
                    "second-pointer",
                    Signal::derive(move || first + i32::from(scene.read().dial.cards_down)),
                )
            }
            _ => continue,
        });
    }
    hands.push(hand(if is_fixed { "fixed-pointer" } else { "free-pointer" }, main));
    hands.into_any()
}

/// The card at `index` in the order of play. Its element is reused as the scene changes, so that
/// CSS can animate it flying in, shifting and turning over.
fn card_element(scene: Memo<DialScene>, controls: Option<DialControls>, index: usize) -> AnyView {
    let current_card = move || scene.read().cards.get(index).copied();
    let slot =
        move || current_card().map(|card| scene.read().card_count(card.segment, index).to_string());
    let slot_count =
        move || current_card().map(|card| scene.read().slot_count(card.segment).to_string());
    let sides = |seen: &Option<(Suit, Option<Card>)>| {
        let Some((suit, known)) = *seen else { return ().into_any() };
        view! { {card::back(suit, known)} {known.map(card::front)} }.into_any()
    };
    let element = move || {
        let owner = move |by: Option<Seat>| Some(controls?.owner.run(by?));
        // A card flies in from its player's corner, unless it was dragged here.
        let placed_by =
            current_card().filter(|card| card.highlight.is_none()).and_then(|card| card.by);
        let corner = owner(placed_by).map(|(corner, _)| corner);
        let class = move || match current_card().and_then(|card| card.highlight) {
            Some(CardHighlight::Unconfirmed) => "spot unsettled",
            Some(CardHighlight::Decisive) => "spot decides",
            Some(CardHighlight::Better) => "spot better",
            None => "spot",
        };
        let covered = move || {
            let (card, scene) = (current_card()?, scene.read());
            let outline =
                scene.outlines[card.segment].get(scene.card_count(card.segment, index))?;
            Some((*outline, card.known.is_some())).filter(|_| {
                *outline != Outline::ANY && card.highlight != Some(CardHighlight::Better)
            })
        };
        let wanted = memo_view(covered, |covered| {
            let label = |(outline, has_value): (Outline, bool)| {
                let class = if has_value { "wanted under" } else { "wanted" };
                view! { <span class=class>{fitted_label(&plan_words::outline_label(outline))}</span> }
            };
            covered.map(label).into_any()
        });
        let badge = memo_view(
            move || current_card()?.by,
            move |&by| owner(by).map(|(_, badge)| badge).into_any(),
        );
        view! {
            <div
                class=class
                data-segment=move || current_card().map(|card| card.segment.number().to_string())
                data-corner=corner.map(|corner| corner.map_or("own".into(), |corner| corner.to_string()))
                style=("--place", move || slot().unwrap_or_default())
                style=("--among", move || slot_count().unwrap_or_default())
            >
                <div class=move || { if current_card().is_some_and(|card| card.is_face_up) { "card up" } else { "card" } }>
                    {memo_view(move || current_card().map(|card| (card.suit, card.known)), sides)}
                </div>
                {wanted}
                {badge}
            </div>
        }
    };
    view! { <When test=move || current_card().is_some()>{element()}</When> }.into_any()
}
