//! The board: the dial, the players round it, the draw pile and the face-up plays that are left.

use leptos::prelude::*;

use super::play::Play;
use super::{ceremony, notes, plan};
use crate::engine::Seat;
use crate::games::take_time::{
    AttemptOutcome, BySegment, CardBacks, DrawPile, Face, Handicaps, PassedCard, Phase, PlacedCard,
    Segment, Suit,
};
use crate::ui::table::{Board, badge, name_plate};
use crate::ui::take_time::dial::{self, Controls, Figure, Laid, Scene, Stir};
use crate::ui::take_time::plan::turns_to_go;
use crate::ui::take_time::signs::{self, Spot};
use crate::ui::take_time::{card, words};
use crate::ui::widgets::{When, icon, keyed, picture_of, span};

pub fn board(play: Play) -> AnyView {
    let seating = play.session.seating;
    let scene = Memo::new(move |_| scene(play));
    let controls = Controls {
        selected: play.selected,
        describe: Callback::new(move |spot: Spot| notes::spot_name(play, &scene.read(), spot)),
        owner: Callback::new(move |seat: Seat| {
            (corner(play, seat), badge(seating.lineup.read_value().values(), seat))
        }),
    };
    let players = play.view().players();
    view! {
        <Board seating>
            {Seat::all(players).map(|seat| player(play, seat)).collect_view()}
            <When test=move || !play.is_revealed()>
                {keyed(move || play.view().face_ups_left().into(), move || allowance(play))}
                {picture_of(move || play.view().draw_pile, |pile| pile.map(draw_pile).into_any())}
            </When>
            {handicaps(play.view().dial.handicaps)}
            {dial::draw(scene, Some(controls))}
            {picture_of(move || play.view().passing, |passing| passing.map(passed_card).into_any())}
            <When test=move || play.reveal.is_done() && play.session.is_live()>{ceremony::ceremony(play)}</When>
        </Board>
    }
    .into_any()
}

/// The corner of the board where `seat` is drawn: 0 to 3, clockwise from the bottom left. Two
/// players sit in opposite corners.
fn corner(play: Play, seat: Seat) -> usize {
    let seating = play.session.seating;
    let is_duel = seating.lineup.read_value().players() == 2;
    seating.position(seat) * if is_duel { 2 } else { 1 }
}

/// What the dial shows in the current phase.
fn scene(play: Play) -> Scene {
    let view = play.view();
    let mut scene = Scene::bare(view.dial, view.start());
    if view.phase == Phase::Revealed {
        return revealed(play).unwrap_or(scene);
    }

    scene.cards = view.placed.iter().map(laid).collect();
    scene.cards.extend(dropped(play));
    let guide = play.guide.get();
    if let Some((layout, pointed)) = play.last_failure().filter(|_| play.looks_back.get()) {
        let Scene { cards, figures, holds, .. } = Scene::judged(&layout, pointed);
        scene.dial.turns = layout.dial.turns;
        let cards = cards.into_iter().map(|card| Laid { by: None, ..card }).collect();
        scene = Scene { cards, figures, holds, is_memory: true, ..scene };
    } else if let Some(guide) = &guide {
        scene.outlines = guide.proposed_plan().parts;
        scene.must_wait =
            if play.is_discussing() { BySegment::default() } else { guide.must_wait(&view) };
    }
    scene.turns_to_go = guide.and_then(|guide| turns_to_go(&guide, scene.dial));
    scene.targets = BySegment::new(|at| plan::target(play, at));
    scene
}

/// The card that the viewer has dragged to a segment, if the move is legal and not yet confirmed.
fn dropped(play: Play) -> Option<Laid> {
    let seat = play.session.seating.has_dropped.get().then(|| play.view().viewer.seat())??;
    let (card, segment) = play.chosen.get().zip(play.selected.get()?.segment())?;
    let (known, is_up, stir) = (Some(card), play.is_up.get(), Some(Stir::Unsettled));
    let is_allowed = play.view().allows_card(card).and(play.view().allows_segment(segment)).is_ok();
    is_allowed.then_some(Laid { segment, suit: card.suit(), known, is_up, by: Some(seat), stir })
}

/// What the dial shows during and after the animation that turns the cards over.
fn revealed(play: Play) -> Option<Scene> {
    let (view, show) = (play.view(), play.reveal.show.read());
    let (layout, show) = (view.layout()?, show.as_ref()?);
    let Some(step) = play.reveal.step() else {
        let mut scene = Scene::judged(&layout, view.plan.start);
        if let Some(AttemptOutcome::NearMiss(placement, _)) = play.moment() {
            for card in scene.cards.iter_mut().filter(|card| card.known == Some(placement.card)) {
                card.stir = Some(Stir::Decides);
            }
        }
        return Some(Scene { swept: Some(Segment::ALL.len() as u8), ..scene });
    };
    let card = |(index, placed): (usize, &PlacedCard)| {
        let is_up = placed.face == Face::Up || show.order[..step.turned].contains(&index);
        let stir = step
            .suspense
            .as_ref()
            .filter(|suspense| suspense.placement == index)
            .map(|_| Stir::Decides);
        Laid { is_up, known: placed.card.filter(|_| is_up), stir, ..laid(placed) }
    };
    Some(Scene {
        cards: view.placed.iter().enumerate().map(card).collect(),
        figures: Figure::all(&show.counted(&step, &layout)),
        holds: BySegment::new(|at| show.judgement(&step, at)),
        swept: Some(step.at.steps_from(show.verdict.start)),
        ..Scene::bare(view.dial, show.verdict.start)
    })
}

fn laid(&PlacedCard { seat, segment, face, suit, card }: &PlacedCard) -> Laid {
    Laid { segment, suit, known: card, is_up: face == Face::Up, by: Some(seat), stir: None }
}

/// The glyphs of the handicaps in force. Tapping the centre of the dial explains them.
fn handicaps(handicaps: Handicaps) -> AnyView {
    let glyphs = handicaps.iter().map(|handicap| signs::centre_sign(handicap.rule()).glyph());
    view! { <div class="handicaps">{glyphs.collect_view()}</div> }.into_any()
}

/// A card that one player has passed to the next. It is shown over the centre of the dial until
/// that player chooses its segment.
fn passed_card(PassedCard { face, suit, card, .. }: PassedCard) -> AnyView {
    let side =
        card.filter(|_| face == Face::Up).map_or_else(|| card::back(suit, card), card::front);
    view! { <div class="handed" data-testid="passed">{side}</div> }.into_any()
}

/// A player's name and the backs of their cards.
fn player(play: Play, seat: Seat) -> AnyView {
    let seating = play.session.seating;
    let is_awaited = move || !play.is_discussing() && seating.status.get().awaited.contains(seat);
    let cards = picture_of(
        move || play.view().backs[seat].clone(),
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
            data-corner=corner(play, seat).to_string()
        >
            {name_plate(seating, seat, Signal::derive(is_awaited))}
            <div class="backs">{cards}</div>
        </div>
    }
    .into_any()
}

/// Shows how many cards the team may still play face up: an eye for each player and an icon for
/// each Bonus token, dimmed once it is spent.
fn allowance(play: Play) -> AnyView {
    let view = play.view();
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
