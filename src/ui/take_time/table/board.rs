//! The board: the dial, the players round it, the draw pile, and how many more cards the team may
//! play face up.

use leptos::prelude::*;

use super::context::TableContext;
use super::{meter, notes, outcome_banner, plan};
use crate::engine::Seat;
use crate::games::take_time::{
    Action, AttemptOutcome, BySegment, CardBacks, DrawPile, Face, Handicaps, PassedCard, Phase,
    PlacedCard, Segment, Suit, TUTORIAL_PLAN_STEP,
};
use crate::ui::table::{Board, badge, name_plate};
use crate::ui::take_time::dial::{self, DialControls};
use crate::ui::take_time::dial_scene::{CardHighlight, DialCard, DialScene, SegmentMeasure};
use crate::ui::take_time::rule_description::{self, DialArea};
use crate::ui::take_time::{card, plan_words, words};
use crate::ui::widgets::{When, icon, keyed, memo_view, span};

pub fn board(table: TableContext) -> AnyView {
    let signals = table.match_handle.signals;
    let scene = Memo::new(move |_| scene(table));
    let controls = DialControls {
        selected: table.selected,
        describe: Callback::new(move |area: DialArea| {
            notes::describe_area(table, &scene.read(), area)
        }),
        owner: Callback::new(move |seat: Seat| {
            let corner = (!signals.lays_from_hand(seat)).then(|| corner(table, seat));
            (corner, badge(signals.lineup.read_value().values(), seat))
        }),
    };
    let players = table.view().players();
    view! {
        <Board signals>
            {Seat::all(players).map(|seat| player(table, seat)).collect_view()}
            <When test=move || !table.is_revealed()>
                {keyed(move || table.view().face_ups_left().into(), move || face_up_allowance(table))}
                {memo_view(move || table.view().draw_pile, |pile| pile.map(draw_pile).into_any())}
                {memo_view(move || turns_text(table, &scene.read()), |text| text.clone().map(turns_note).into_any())}
            </When>
            {handicaps(table.view().dial.handicaps)}
            {dial::draw(scene, Some(controls))}
            {memo_view(move || table.view().passing, |passing| passing.map(passed_card).into_any())}
            <When test=move || table.reveal.is_done() && table.match_handle.signals.is_live>{outcome_banner::outcome_banner(table)}</When>
        </Board>
    }
    .into_any()
}

/// The corner of the board where `seat` is drawn: 0 to 3, clockwise from the bottom left. Two
/// players sit in opposite corners.
fn corner(table: TableContext, seat: Seat) -> usize {
    let signals = table.match_handle.signals;
    let is_duel = signals.lineup.read_value().players() == 2;
    signals.position(seat) * if is_duel { 2 } else { 1 }
}

/// What the dial shows in the current phase.
fn scene(table: TableContext) -> DialScene {
    let view = table.view();
    let mut scene = DialScene::empty(view.dial, view.start());
    if view.phase == Phase::Revealed {
        scene = reveal_scene(table).unwrap_or(scene);
        scene.cards.extend(better_card(table));
        return scene;
    }
    if let Some(layout) = table.picture.get() {
        return DialScene::picture(&layout);
    }

    if table.match_handle.signals.tutorial_step().is_some_and(|step| step < TUTORIAL_PLAN_STEP) {
        return scene;
    }

    scene.cards = view.placed.iter().map(dial_card).collect();
    scene.cards.extend(dropped_card(table).or_else(|| better_card(table)));
    let guide = table.guide.get();
    if let Some((layout, pointed)) = table.last_failure().filter(|_| table.shows_last_failure.get())
    {
        let DialScene { cards, measures, meets_rules, .. } = DialScene::judged(&layout, pointed);
        scene.dial.turns = layout.dial.turns;
        let cards = cards.into_iter().map(|card| DialCard { by: None, ..card }).collect();
        scene = DialScene { cards, measures, meets_rules, is_previous_attempt: true, ..scene };
    } else if let Some(guide) = &guide {
        scene.outlines = guide.outlines(&view);
        if table.is_discussing() && table.match_handle.signals.is_live {
            scene.dial.turns = table.planned_turns().unwrap_or(scene.dial.turns);
            scene.edited = table.edited.get();
            scene.weak_spot = meter::weak_spot(table);
        } else {
            scene.must_wait = guide.must_wait(&view);
        }
    }
    scene.turns_to_go = guide.and_then(|guide| guide.turns_to_go(scene.dial));
    scene.targets = BySegment::new(|at| plan::target(table, at));
    scene
}

/// The card that the viewer has dragged to a segment, if the move is legal and not yet confirmed.
fn dropped_card(table: TableContext) -> Option<DialCard> {
    let seat =
        table.match_handle.signals.has_pending_drop.get().then(|| table.view().viewer.seat())??;
    let (card, segment) = table.chosen.get().zip(table.selected.get()?.segment())?;
    let (known, is_face_up, highlight) =
        (Some(card), table.is_face_up.get(), Some(CardHighlight::Unconfirmed));
    let is_allowed =
        table.view().allows_card(card).and(table.view().allows_segment(segment)).is_ok();
    is_allowed.then_some(DialCard {
        segment,
        suit: card.suit(),
        known,
        is_face_up,
        by: Some(seat),
        highlight,
    })
}

/// In a review, the card as it would have lain after the better move.
fn better_card(table: TableContext) -> Option<DialCard> {
    let better =
        table.match_handle.suggestion.get().filter(|_| !table.match_handle.signals.is_live)?;
    let (card, segment, face) = match better {
        Action::Place { card, segment, face } => (card, segment, face),
        Action::Direct(segment) => (table.view().placed.last()?.card?, segment, Face::Up),
        _ => return None,
    };
    let (known, highlight) = (Some(card), Some(CardHighlight::Better));
    Some(DialCard {
        segment,
        suit: card.suit(),
        known,
        is_face_up: face == Face::Up,
        by: None,
        highlight,
    })
}

/// What the dial shows during and after the animation that turns the cards over.
fn reveal_scene(table: TableContext) -> Option<DialScene> {
    let (view, script) = (table.view(), table.reveal.script.read());
    let (layout, script) = (view.layout()?, script.as_ref()?);
    let Some(step) = table.reveal.step() else {
        let mut scene = DialScene::judged(&layout, view.plan.start);
        if let Some(AttemptOutcome::NearMiss(placement, _)) = table.outcome() {
            for card in scene.cards.iter_mut().filter(|card| card.known == Some(placement.card)) {
                card.highlight = Some(CardHighlight::Decisive);
            }
        }
        return Some(DialScene { swept: Some(Segment::ALL.len() as u8), ..scene });
    };
    let card = |(index, placed): (usize, &PlacedCard)| {
        let is_face_up = placed.face == Face::Up || script.order[..step.turned].contains(&index);
        let highlight = step
            .suspense
            .as_ref()
            .filter(|suspense| suspense.placement == index)
            .map(|_| CardHighlight::Decisive);
        DialCard {
            is_face_up,
            known: placed.card.filter(|_| is_face_up),
            highlight,
            ..dial_card(placed)
        }
    };
    Some(DialScene {
        cards: view.placed.iter().enumerate().map(card).collect(),
        measures: SegmentMeasure::all(&script.counted(&step, &layout)),
        meets_rules: BySegment::new(|at| script.judgement(&step, at)),
        swept: Some(step.at.steps_from(script.verdict.start)),
        ..DialScene::empty(view.dial, script.verdict.start)
    })
}

fn dial_card(&PlacedCard { seat, segment, face, suit, card }: &PlacedCard) -> DialCard {
    DialCard {
        segment,
        suit,
        known: card,
        is_face_up: face == Face::Up,
        by: Some(seat),
        highlight: None,
    }
}

/// The icons of the handicaps (extra rules that the team chose to add). Tapping the centre of the
/// dial explains them.
fn handicaps(handicaps: Handicaps) -> AnyView {
    let glyphs = handicaps
        .iter()
        .map(|handicap| rule_description::describe_centre_rule(handicap.rule()).glyph());
    view! { <div class="handicaps">{glyphs.collect_view()}</div> }.into_any()
}

/// A card that one player has passed to the next. It is shown over the centre of the dial until the
/// receiver chooses its segment.
fn passed_card(PassedCard { face, suit, card, .. }: PassedCard) -> AnyView {
    let side =
        card.filter(|_| face == Face::Up).map_or_else(|| card::back(suit, card), card::front);
    view! { <div class="handed" data-testid="passed">{side}</div> }.into_any()
}

/// A player's name and the backs of their cards.
fn player(table: TableContext, seat: Seat) -> AnyView {
    let signals = table.match_handle.signals;
    let is_awaited = move || !table.is_discussing() && signals.seats.get().awaited.contains(seat);
    let cards = memo_view(
        move || table.view().backs[seat].clone(),
        |CardBacks { hand, reserve }| {
            let count = |suits: &[Suit]| {
                let solar = suits.iter().filter(|&&suit| suit == Suit::Solar).count() as u8;
                words::suits((solar, suits.len() as u8 - solar))
            };
            let summary = match reserve.as_slice() {
                [] => count(hand),
                reserve => t!("tt.with_reserve", hand = count(hand), reserve = count(reserve)),
            };
            view! {
                {card::backs(hand)}
                <span class="reserve">{card::backs(reserve)}</span>
                {span("unseen", summary)}
            }
            .into_any()
        },
    );
    view! {
        <div
            class="player"
            data-corner=corner(table, seat).to_string()
        >
            {name_plate(signals, seat, Signal::derive(is_awaited))}
            <div class="backs">{cards}</div>
        </div>
    }
    .into_any()
}

/// Shows how many cards the team may still play face up: an eye icon for each player, and a token
/// icon for each extra play that a Bonus token grants. Spent ones are dimmed.
fn face_up_allowance(table: TableContext) -> AnyView {
    let view = table.view();
    let (all, left) = (view.face_up_limit(), view.face_ups_left());
    let mark = |index: u8| {
        let drawing = icon(if index < view.players() { "eye" } else { "token" });
        view! { <span class=if index < left { "ready" } else { "spent" }>{drawing}</span> }
    };
    let marks = (0..all).map(mark).collect_view();
    view! {
        <div class="allowance" data-testid="allowance">
            <div class="marks">{marks}</div>
            {span("text", t!("tt.allowance", count = left))}
        </div>
    }
    .into_any()
}

/// Says how far a turning dial is from where the plan has it end, or that it is drawn there for now.
fn turns_text(table: TableContext, scene: &DialScene) -> Option<String> {
    let to_go = scene
        .turns_to_go
        .filter(|_| table.view().draw_pile.is_none() && !scene.is_previous_attempt)?;
    Some(if table.planned_turns().is_some() {
        t!("tt.plan.shown_turned")
    } else {
        plan_words::turns_to_go(to_go)
    })
}

/// The note stands where a draw pile would.
fn turns_note(text: String) -> AnyView {
    view! { <div class="draw-pile turns" data-testid="turns-to-go">{span("text", text)}</div> }
        .into_any()
}

fn draw_pile(pile: DrawPile) -> AnyView {
    view! {
        <div class="draw-pile" style=("--depth", pile.left.to_string())>
            {card::back(pile.top, None)}
            {span("text", t!("tt.draw_pile", count = pile.left))}
            {span("unseen", t!("tt.draw_top", suit = words::suit(pile.top)))}
        </div>
    }
    .into_any()
}
