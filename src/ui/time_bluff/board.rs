//! The players, the three piles with the turn that is being put together, and the draw pile.

use leptos::prelude::*;

use super::draft::{MoveDraft, Selection};
use super::handle::TableContext;
use super::{card, score_sheet, words};
use crate::engine::Seat;
use crate::games::time_bluff::{Card, Hour, Phase, PileId, PileView, View};
use crate::ui::table::{
    Board, PiledClaim, SeatDisplay, ShowdownAnimation, arriving, card_back, card_backs,
    claim_chips, claim_lines, face_down_pile, player_ring,
};
use crate::ui::text::join_facts;
use crate::ui::widgets::{Button, When, keyed, memo_view, span};

/// The most chips that one pile's claims take up.
const MAX_CHIPS: usize = 4;

pub fn board(draft: MoveDraft, showdown_animation: ShowdownAnimation) -> AnyView {
    let table = draft.table;
    let seat_display = Callback::new(move |seat: Seat| seat_display(&table.view(), seat));
    let is_covered = move || showdown_animation.is_playing();
    let piles = PileId::ALL.map(|id| pile(draft, id));
    view! {
        <Board signals=table.signals>
            {showdown_animation.scenery()}
            <div hidden=move || table.phase().is_round_over()>
                {player_ring(table.signals, seat_display)}
                <div class="middle" hidden=move || table.is_animating_cards()>
                    <div class="piles" hidden=is_covered>{Vec::from(piles)} {memo_view(move || table.view().draw_pile, move |&left| draw_pile(draft, left))}</div>
                    <div class="piles" hidden=move || !is_covered()>
                        <div class="pile" data-testid="pile">{showdown_animation.cards()}</div>
                    </div>
                    {claim_lines(move || showdown_animation.claim_and_verdict().unwrap_or_else(|| banner(table)))}
                </div>
            </div>
            <When test=move || table.is_animating_cards()>
                <div class="swirl">
                    {hands_passing(table)}
                    <div class="flips">{table.flips().into_iter().map(card::face).collect_view()}</div>
                </div>
            </When>
            <When test=move || table.phase().is_round_over() && !table.shows_winners()>{score_sheet::score_sheet(table)}</When>
            {showdown_animation.stamp()}
        </Board>
    }
    .into_any()
}

/// What the board shows at a player's seat.
fn seat_display(view: &View, seat: Seat) -> SeatDisplay {
    let cards = view.hand_sizes[seat];
    if let Phase::Window(_, window) = view.phase {
        return SeatDisplay::in_challenge_window(window, seat, cards, view.players());
    }
    let status = view.asleep.contains(seat).then(|| ("snooze", t!("tb.asleep")));
    SeatDisplay { cards, is_turn: view.phase.awaited().contains(seat), status }
}

/// Draws one of the three piles, as a button that selects it and that cards can be dropped on.
fn pile(draft: MoveDraft, id: PileId) -> AnyView {
    let table = draft.table;
    let is_chosen =
        move || matches!(table.own_phase(), Some(Phase::Turn(_))) && draft.pile() == Some(id);
    let label = move || {
        let view = table.view();
        let next_hour_text = match view.pile(id).wants() {
            Some(hour) => t!("tb.pile.wants", hour = hour.number()),
            None => t!("tb.pile.open"),
        };
        t!("tb.pile.label", wish = next_hour_text, count = view.pile(id).size)
    };
    // The pile is drawn again only when it changes, so that its cards fly in once.
    let key = move || {
        let view = table.view();
        let top = Card::kinds().iter().position(|&kind| Some(kind) == view.pile(id).top);
        usize::from(view.pile(id).size) << 8 | top.unwrap_or(u8::MAX.into())
    };
    let cards = keyed(key, move || {
        let view = table.view();
        let (pile, claim) = (view.pile(id), view.phase.claim().filter(|claim| claim.pile == id));
        let top = pile.top.map(card::face).or_else(|| (pile.size > 0).then(card_back));
        let cards =
            view! { {pile.partner.map(|partner| card::face(Card::Partner(partner)))} {top} };
        let cards = match claim {
            Some(claim) => arriving(table.signals, claim.player, cards.into_any()),
            None => view! { <div>{cards}</div> }.into_any(),
        };
        vec![face_down_pile(pile.size.saturating_sub(1)), cards].into_any()
    });
    let picked = move || {
        let Selection { hidden, cover, .. } = draft.selection.get();
        [hidden, cover].map(|card| card.filter(|_| is_chosen()))
    };
    let drafted = memo_view(picked, |cards| {
        let faces = cards.iter().flatten().copied().map(card::face).collect_view();
        view! { <div class="drafted">{faces}</div> }.into_any()
    });
    let claims = move || {
        let piled = |&(by, hour): &(Seat, Hour)| PiledClaim {
            by,
            short: hour.number().to_string(),
            spoken: words::card(Card::Clock(hour)),
        };
        table.view().pile(id).claims.iter().map(piled).collect()
    };
    let is_in_play = move || table.phase().claim().is_some_and(|claim| claim.pile == id);
    let choose = move || {
        let PileView { partner, top, .. } = *table.view().pile(id);
        let tapped = partner.map(Card::Partner).or(top);
        let pile = matches!(table.own_phase(), Some(Phase::Turn(_))).then_some(id);
        draft.change(&|selection| (selection.pile, selection.tapped) = (pile, tapped));
    };
    view! {
        <Button label class="place" test_id="place" drop_place=id.index() pressed=is_chosen on_click=choose>
            {span("unseen", t!("tb.pile.name", pile = id.index() + 1))}
            <div class=move || { if is_in_play() { "pile in-play" } else { "pile" } }>{cards} {drafted}</div>
            {claim_chips(table.signals, MAX_CHIPS, claims)}
        </Button>
    }
    .into_any()
}

fn draw_pile(draft: MoveDraft, left: u8) -> AnyView {
    view! {
        // If the match makes players draw for themselves, a tap here draws a card, as the Draw
        // button does.
        <div class="stack" style=("--depth", left.to_string()) on:click=move |_| draft.draw_by_hand()>
            {(left > 0).then(card_back)}
            {span("text", t!("tb.draw_pile", count = left))}
        </div>
    }
    .into_any()
}

/// The animation of a Vortex card's effect: each player's hand flies to a neighbour.
fn hands_passing(table: TableContext) -> AnyView {
    let Some(direction) = table.hands_passing() else { return ().into_any() };
    let view = table.view();
    let flight = |(seat, &count): (Seat, &u8)| {
        let to = table.signals.seat_angle(direction.receiver(seat, view.players()));
        view! {
            <div class="from at-seat" style=("--round", table.signals.seat_angle(seat))>
                <div class="passing at-seat" style=("--round", to)>{card_backs("spread", count.min(6))}</div>
            </div>
        }
    };
    view! { <div class="whirling">{card::face(Card::Vortex)}</div> {view.hand_sizes.iter().map(flight).collect_view()} }
        .into_any()
}

/// The large and the small line of text under the piles: the claim that can now be challenged, or
/// the round and scores.
fn banner(table: TableContext) -> (String, String) {
    let view = table.view();
    match view.challengeable_claim() {
        Some(claim) => {
            let said = t!("tb.claim.said", name = table.signals.name(claim.player));
            (words::card(Card::Clock(claim.hour)), said)
        }
        None => {
            let score = |(seat, total): (Seat, &u16)| {
                t!("tb.claim.score", name = table.signals.name(seat), total = total)
            };
            let scores: Vec<String> =
                view.totals.iter().filter(|_| view.round > 1).map(score).collect();
            let round = match view.round {
                1 => t!("tb.goal"),
                number => t!("tb.round", number = number),
            };
            (String::new(), join_facts(&[vec![round], scores].concat()))
        }
    }
}
