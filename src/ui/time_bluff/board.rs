//! The players, the three piles with the turn that is being put together, and the draw pile.

use leptos::prelude::*;

use super::draft::{Draft, Picks};
use super::play::Play;
use super::{card, sheet, words};
use crate::engine::Seat;
use crate::games::time_bluff::{Card, Phase, PileId, PileView, View};
use crate::ui::table::{Board, Presence, Reveal, backs, card_back, claim_lines, heap, ring};
use crate::ui::text::facts;
use crate::ui::widgets::{Button, When, keyed, picture_of, span};

pub fn board(draft: Draft, reveal: Reveal) -> AnyView {
    let play = draft.play;
    let presence = Callback::new(move |seat: Seat| presence(&play.view(), seat));
    let is_covered = move || reveal.is_on();
    let piles = PileId::ALL.map(|id| pile(draft, id));
    view! {
        <Board seating=play.seating>
            {reveal.scenery()}
            <div hidden=move || play.phase().is_round_over()>
                {ring(play.seating, presence)}
                <div class="middle" hidden=move || play.is_interlude()>
                    <div class="piles" hidden=is_covered>{Vec::from(piles)} {picture_of(move || play.view().draw_pile, move |&left| draw_pile(draft, left))}</div>
                    <div class="piles" hidden=move || !is_covered()>
                        <div class="pile" data-testid="pile">{reveal.cards()}</div>
                    </div>
                    {claim_lines(move || reveal.banner().unwrap_or_else(|| banner(play)))}
                </div>
            </div>
            <When test=move || play.is_interlude()>
                <div class="swirl">
                    {swirl(play)}
                    <div class="flips">{play.flips().into_iter().map(card::face).collect_view()}</div>
                </div>
            </When>
            <When test=move || play.phase().is_round_over() && !play.is_on_stage()>{sheet::score_sheet(play)}</When>
            {reveal.stamp()}
        </Board>
    }
    .into_any()
}

/// What the board shows at a player's seat.
fn presence(view: &View, seat: Seat) -> Presence {
    let cards = view.hand_sizes[seat];
    if let Phase::Window(_, window) = view.phase {
        return Presence::in_window(window, seat, cards, view.players());
    }
    let remark = view.asleep.contains(seat).then(|| ("snooze", t!("tb.asleep")));
    Presence { cards, is_turn: view.phase.awaited().contains(seat), remark }
}

/// Draws one of the three piles, as a button that selects it and that cards can be dropped on.
fn pile(draft: Draft, id: PileId) -> AnyView {
    let play = draft.play;
    let is_chosen =
        move || matches!(play.own_phase(), Some(Phase::Turn(_))) && draft.pile() == Some(id);
    let label = move || {
        let view = play.view();
        let wish = match view.pile(id).wants() {
            Some(hour) => t!("tb.pile.wants", hour = hour.number()),
            None => t!("tb.pile.open"),
        };
        t!("tb.pile.label", wish = wish, count = view.pile(id).size, pile = id.index() + 1)
    };
    // The pile is drawn again only when it changes, so that its cards fly in once.
    let key = move || {
        let view = play.view();
        let top = Card::kinds().iter().position(|&kind| Some(kind) == view.pile(id).top);
        usize::from(view.pile(id).size) << 8 | top.unwrap_or(u8::MAX.into())
    };
    let cards = keyed(key, move || {
        let view = play.view();
        let (pile, claim) = (view.pile(id), view.phase.claim().filter(|claim| claim.pile == id));
        let top = pile.top.map(card::face).or_else(|| (pile.size > 0).then(card_back));
        view! {
            {heap(pile.size.saturating_sub(1))}
            <div
                class=if claim.is_some() { "arriving at-seat" } else { "" }
                style=("--round", play.seating.bearing(claim.map_or(Seat::FIRST, |claim| claim.player)))
            >
                {pile.partner.map(|partner| card::face(Card::Partner(partner)))}
                {top}
            </div>
        }
        .into_any()
    });
    let picked = move || {
        let Picks { hidden, cover, .. } = draft.picks.get();
        [hidden, cover].map(|card| card.filter(|_| is_chosen()))
    };
    let drafted = picture_of(picked, |cards| {
        let faces = cards.iter().flatten().copied().map(card::face).collect_view();
        view! { <div class="drafted">{faces}</div> }.into_any()
    });
    let is_in_play = move || play.phase().claim().is_some_and(|claim| claim.pile == id);
    let choose = move || {
        let PileView { partner, top, .. } = *play.view().pile(id);
        let tapped = partner.map(Card::Partner).or(top);
        let pile = matches!(play.own_phase(), Some(Phase::Turn(_))).then_some(id);
        draft.change(&|picks| (picks.pile, picks.tapped) = (pile, tapped));
    };
    view! {
        <Button label class="place" test_id="place" drop_place=id.index() pressed=is_chosen on_click=choose>
            <div class=move || { if is_in_play() { "pile in-play" } else { "pile" } }>{cards} {drafted}</div>
        </Button>
    }
    .into_any()
}

fn draw_pile(draft: Draft, left: u8) -> AnyView {
    view! {
        // With the "draw by hand" option, a tap here draws, as the button under the hand does.
        <div class="stack" style=("--depth", left.to_string()) on:click=move |_| draft.draw_by_hand()>
            {(left > 0).then(card_back)}
            {span("text", t!("tb.draw_pile", count = left))}
        </div>
    }
    .into_any()
}

/// The animation of a Vortex, in which each hand flies to a neighbour.
fn swirl(play: Play) -> AnyView {
    let Some(direction) = play.swirl() else { return ().into_any() };
    let view = play.view();
    let flight = |(seat, &count): (Seat, &u8)| {
        let to = play.seating.bearing(direction.receiver(seat, view.players()));
        view! {
            <div class="from at-seat" style=("--round", play.seating.bearing(seat))>
                <div class="passing at-seat" style=("--round", to)>{backs("spread", count.min(6))}</div>
            </div>
        }
    };
    view! { <div class="whirling">{card::face(Card::Vortex)}</div> {view.hand_sizes.iter().map(flight).collect_view()} }
        .into_any()
}

/// The large and the small line of text under the piles: the open claim, or the round and scores.
fn banner(play: Play) -> (String, String) {
    let view = play.view();
    match view.challengeable_claim() {
        Some(claim) => {
            let said = t!(
                "tb.claim.said",
                name = play.seating.name(claim.player),
                pile = claim.pile.index() + 1
            );
            (words::card(Card::Clock(claim.hour)), said)
        }
        None => {
            let score = |(seat, total): (Seat, &u16)| {
                t!("tb.claim.score", name = play.seating.name(seat), total = total)
            };
            let scores: Vec<String> =
                view.totals.iter().filter(|_| view.round > 1).map(score).collect();
            let round = t!("tb.round", number = view.round);
            (String::new(), facts(&[vec![round], scores].concat()))
        }
    }
}
