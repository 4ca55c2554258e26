//! Works out how many cards each player should be holding, to validate a state or a view.

use super::{Card, Clock, Dial, Segment, Symbol};
use crate::engine::{BySeat, Seat};

/// The number of cards that are dealt, shared equally among the players.
pub(super) const DEALT: usize = 12;

/// How many cards each seat holds (including any that are set aside in a game of two) after
/// `moves`, counting the cards that it drew. `None` if a move is by a seat that does not exist or
/// has no card left.
pub(super) fn row_sizes(
    clock: Clock,
    players: u8,
    moves: impl Iterator<Item = (Seat, Segment)>,
) -> Option<BySeat<usize>> {
    let mut sizes: BySeat<usize> =
        Seat::all(players).map(|_| DEALT / usize::from(players)).collect();
    let (mut undealt, mut dial) = (Card::COUNT - DEALT, Dial::new(clock));
    for (seat, segment) in moves {
        if !seat.exists_for(players) || sizes[seat] == 0 {
            return None;
        }
        if dial.shows(segment, Symbol::Draw) && undealt > 0 {
            undealt -= 1;
        } else {
            sizes[seat] -= 1;
        }
        dial = dial.with_card_at(segment);
    }
    Some(sizes)
}
