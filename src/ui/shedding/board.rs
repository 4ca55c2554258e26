//! The players, the pile between them, and what is being claimed.

use leptos::prelude::*;

use super::handle::TableContext;
use super::{Skin, words};
use crate::engine::Seat;
use crate::games::shedding::{Card, Phase, PlayView, Rank, Showdown, View};
use crate::ui::table::{
    self, Board, PiledClaim, SeatDisplay, ShowdownAnimation, card_backs, claim_chips, claim_lines,
    flipping_card, player_ring,
};
use crate::ui::widgets::{keyed, memo_view};

/// The most cards that are pictured for one play.
const MAX_CARDS_DRAWN: u8 = 8;

/// The most chips that the pile's claims take up.
const MAX_CHIPS: usize = 8;

/// Draws the board. `dropped` are the cards that have been dragged to the pile but not yet played.
pub fn board(
    table: TableContext,
    showdown_animation: ShowdownAnimation,
    dropped: Signal<Vec<Card>>,
) -> AnyView {
    let seat_display = Callback::new(move |seat: Seat| seat_display(&table.view(), seat));
    let last_size = StoredValue::new(0_u8);
    // These are drawn again only when they change, so that their cards fly in once.
    let heap = keyed(
        move || 2 * table.view().pile.len() + usize::from(table.view().showdown.is_some()),
        move || heap(table, last_size),
    );
    let stack = keyed(
        move || table.view().turn_rules.reds_left.map_or(0, usize::from),
        move || claim_stack(table),
    );
    view! {
        <Board signals=table.signals>
            {showdown_animation.scenery()}
            {player_ring(table.signals, seat_display)}
            <div class="middle" data-drop="0">
                <div class="piles">
                    {stack}
                    <div class="pile" data-testid="pile">
                        <div hidden=move || showdown_animation.is_playing()>{heap}</div>
                        {dropped_cards(table, dropped)}
                        {showdown_animation.cards()}
                    </div>
                </div>
                                                {claim_lines(move || showdown_animation.claim_and_verdict().unwrap_or_else(|| banner(table)))}
                {claim_chips(table.signals, MAX_CHIPS, move || piled_claims(table))}
            </div>
            {showdown_animation.stamp()}
        </Board>
    }
    .into_any()
}

/// What the board shows at a player's seat.
fn seat_display(view: &View, seat: Seat) -> SeatDisplay {
    let players = view.players();
    let (is_turn, status) = match view.phase {
        Phase::Window(window) => {
            return SeatDisplay::in_challenge_window(window, seat, view.hand_sizes[seat], players);
        }
        Phase::Turn(next) => {
            let has_passed = seat.lap(players).take(view.passes.into()).any(|later| later == next);
            (seat == next, has_passed.then(|| ("minus", t!("shed.has_passed"))))
        }
        Phase::Won(winner) => {
            (seat == winner, (seat == winner).then(|| ("crown", t!("shed.has_won"))))
        }
    };
    SeatDisplay { cards: view.hand_sizes[seat], is_turn, status }
}

/// The claims in the pile. The rank is left out where all of them are for the same one, and
/// otherwise a count of one is.
fn piled_claims(table: TableContext) -> Vec<PiledClaim> {
    let view = table.view();
    let piled = |&PlayView { by, claim, count, .. }: &PlayView| {
        let short = match (view.turn_rules.rank_advances, count) {
            (false, _) => format!("×{count}"),
            (true, 1) => (table.skin.short_rank_name)(claim),
            (true, _) => format!("{}×{count}", (table.skin.short_rank_name)(claim)),
        };
        PiledClaim { by, short, spoken: (table.skin.counted)(claim, count.into()) }
    };
    view.pile.iter().map(piled).collect()
}

/// Draws a play's cards face up. Those that do not match the claim come last, so that they lie on
/// top.
pub fn shown_cards(skin: &Skin, showdown: &Showdown) -> AnyView {
    let fits = |card: &Card| card.matches(showdown.claim);
    let (truth, lies): (Vec<Card>, Vec<Card>) = showdown.cards.iter().copied().partition(fits);
    truth
        .iter()
        .chain(&lies)
        .map(|card| flipping_card((skin.card)(*card), fits(card)))
        .collect_view()
        .into_any()
}

/// Draws the pile. `last_size` is its number of cards when it was last drawn, which is needed to
/// animate a discarded pile leaving the table.
fn heap(table: TableContext, last_size: StoredValue<u8>) -> AnyView {
    let view = table.view();
    let before = std::mem::replace(&mut *last_size.write_value(), view.pile_size());
    let Some(top) = view.pile.last() else {
        if view.showdown.is_none() {
            return view! { <div class="discarded">{table::face_down_pile(before)}</div> }
                .into_any();
        }
        let last = view.showdown.as_ref().map(|showdown| shown_cards(table.skin, showdown));
        return view! { <div class="showdown is-up is-judged is-past">{last}</div> }.into_any();
    };
    let cards = match &view.showdown {
        Some(finish) => {
            view! { <div class="showdown is-up">{shown_cards(table.skin, finish)}</div> }.into_any()
        }
        None => card_backs("spread", top.count.min(MAX_CARDS_DRAWN)),
    };
    view! {
        {table::face_down_pile(view.pile_size() - top.count)}
        {table::arriving(table.signals, top.by, cards)}
    }
    .into_any()
}

/// Draws the cards that have been dropped on the pile, while their play awaits confirmation.
fn dropped_cards(table: TableContext, cards: Signal<Vec<Card>>) -> AnyView {
    memo_view(
        move || cards.get(),
        move |cards| {
            if cards.is_empty() {
                return ().into_any();
            }
            let faces = cards
                .iter()
                .take(MAX_CARDS_DRAWN.into())
                .copied()
                .map(table.skin.card)
                .collect_view();
            view! { <div class="spread unsettled">{faces}</div> }.into_any()
        },
    )
}

/// Draws the stack of cards that dictate the claim, in a game that has one.
fn claim_stack(table: TableContext) -> AnyView {
    let Some((draw, claim)) = table.skin.claim_card.zip(table.view().turn_rules.claim) else {
        return ().into_any();
    };
    let left = table.view().turn_rules.reds_left.unwrap_or(0);
    view! {
        <div class="stack" style=("--depth", left.to_string())>
            {draw(claim)}
        </div>
    }
    .into_any()
}

/// The large and the small line of text under the pile.
fn banner(table: TableContext) -> (String, String) {
    let view = table.view();
    let name = |claim: Rank| table.skin.claim_name(claim);
    let count = view.pile_size();
    if let Some(top) = view.challengeable_play() {
        let said = t!("shed.claim.said", name = table.signals.name(top.by), count = count);
        return ((table.skin.counted)(top.claim, top.count.into()), said);
    }
    let large = match view.turn_rules.claim {
        _ if view.winner().is_some() => String::new(),
        Some(claim) => t!("shed.claim.due", claim = name(claim)),
        None => t!("shed.claim.free"),
    };
    let verdict = view
        .showdown
        .as_ref()
        .map(|showdown| words::verdict(showdown, &table.signals.lineup.read_value()));
    let size = || (count > 0).then(|| t!("shed.claim.pile", count = count));
    (large, verdict.or_else(size).unwrap_or_default())
}
