//! Validates the states, views and events of Tom's Time Bluff that are loaded or received.

use super::{Card, Event, Hour, PLAYERS, Phase, PileId, TimeBluff, TurnStage, View};
use crate::engine::{Seat, SeatSet, ValidationError, require, sorted};

pub(super) fn state(game: &TimeBluff) -> Result<(), ValidationError> {
    let (round, players) = (&game.round, game.round.players());
    require(PLAYERS.contains(&players) && game.totals.players() == players, "players")?;
    require(
        game.dealer.exists_for(players) && round.asleep.is_subset_of(SeatSet::all(players)),
        "seats",
    )?;
    require(round.piles.len() == PileId::ALL.len(), "piles")?;

    let mut cards = [round.hands.values().concat(), round.draw_pile.clone()].concat();
    cards.extend(round.piles.iter().flat_map(|pile| pile.cards()));
    cards.extend((0..round.vortexes_out).map(|_| Card::Vortex));
    let deck = Card::deck(game.options.partners);
    require(cards.len() == deck.len() && sorted(&cards) == deck, "cards")?;
    require(
        round.piles.iter().all(|pile| are_claims_valid(&pile.claims, round.players())),
        "pile",
    )?;
    require(is_phase_valid(game), "phase")
}

pub(super) fn view(view: &View) -> bool {
    let (players, deck) = (view.players(), Card::deck(true).len());
    let leftovers = view.leftovers.iter().flat_map(|hands| hands.values());
    let mut card_lists =
        leftovers.chain(view.piles.iter().map(|pile| &pile.known)).chain([&view.hand]);
    let counts = view.hand_sizes.values().iter().chain(view.piles.iter().map(|pile| &pile.size));
    PLAYERS.contains(&players)
        && view.totals.players() == players
        && view.leftovers.as_ref().is_none_or(|hands| hands.players() == players)
        && view.piles.len() == PileId::ALL.len()
        && card_lists.all(|cards| cards.len() <= deck)
        && counts.chain([&view.draw_pile]).map(|&count| usize::from(count)).sum::<usize>() <= deck
        && view.asleep.is_subset_of(SeatSet::all(players))
        && view.piles.iter().all(|pile| are_claims_valid(&pile.claims, players))
        && is_seated(view.phase, players)
}

fn are_claims_valid(claims: &[(Seat, Hour)], players: u8) -> bool {
    claims.len() <= Card::deck(true).len()
        && claims.iter().all(|(seat, _)| seat.exists_for(players))
}

/// Whether `phase` is well formed, and names only seats that exist.
fn is_seated(phase: Phase, players: u8) -> bool {
    let is_valid = match phase {
        Phase::Window(claim, window) => {
            window.validate(players).is_ok() && window.player == claim.player
        }
        Phase::Steering(_, _, TurnStage::Uncovered(loser)) => loser.exists_for(players),
        Phase::Scored(waiting) => !waiting.is_empty(),
        _ => true,
    };
    is_valid
        && phase.awaited().is_subset_of(SeatSet::all(players))
        && phase.claim().is_none_or(|claim| claim.player.exists_for(players))
}

/// Whether the phase is consistent with the cards.
fn is_phase_valid(game: &TimeBluff) -> bool {
    let (phase, round) = (game.phase, &game.round);
    let is_seated = is_seated(phase, round.players());
    if !is_seated || phase.is_round_over() {
        return is_seated;
    }

    // A pile's top card normally shows an hour. It may show none only if this phase is about to
    // give the pile a new top card or hour, or to end the round.
    let awaits_top = |pile: PileId| match phase {
        Phase::Steering(claim, ..) | Phase::Naming(claim, ..) | Phase::Filling(claim, _) => {
            claim.pile == pile
        }
        Phase::Window(claim, _) => claim.pile == pile && round.hands[claim.player].is_empty(),
        _ => false,
    };
    let may_be_out =
        matches!(phase, Phase::Window(..) | Phase::Steering(_, _, TurnStage::Uncovered(_)));
    PileId::ALL.into_iter().all(|pile| round.piles[pile.index()].hour.is_some() || awaits_top(pile))
        && (may_be_out || round.finisher().is_none())
}

pub(super) fn event(event: &Event, players: u8) -> bool {
    let is_seated = |seat: Seat| seat.exists_for(players);
    match *event {
        Event::Gave(seat)
        | Event::Drew(seat, _)
        | Event::MissedTurn(seat)
        | Event::Took(seat, _)
        | Event::RoundOver(Some(seat)) => is_seated(seat),
        Event::Shown(showdown) => {
            is_seated(showdown.challenger) && is_seated(showdown.claim.player)
        }
        _ => true,
    }
}
