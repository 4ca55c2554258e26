//! Evaluates a hand in Bluff and Office: which cards are worth keeping, and how soon it can be
//! emptied.

use super::moves::group_size;
use crate::engine::Seat;
use crate::games::shedding::{Card, Phase, Rank, View};

/// For variants in which the rank to be claimed goes up each turn: how many of `seat`'s coming
/// turns pass before `card` fits the required rank. A turn that `seat` is taking is not counted.
pub fn turns_until_true(view: &View, seat: Seat, card: Card) -> u8 {
    let (rank_count, players) = (view.turn_rules.rank_count, view.players());
    let ahead = match view.phase {
        Phase::Window(window) => window.player.lap(players).position(|other| other == seat),
        _ => None,
    };
    let next = view.turn_rules.claim.unwrap_or(Rank::FIRST);
    let first = next.after(ahead.map_or(players, |seats| seats as u8), rank_count);
    (0..rank_count)
        .find(|turns| card.matches(first.after(turns * players, rank_count)))
        .unwrap_or(rank_count)
}

/// How much `card` is worth keeping. Bots lie with their least useful cards first.
pub fn usefulness(view: &View, seat: Seat, card: Card) -> usize {
    match card {
        _ if view.turn_rules.rank_advances => {
            (view.turn_rules.rank_count - turns_until_true(view, seat, card)).into()
        }
        _ if card.is_special() => usize::MAX,
        _ => group_size(view, card),
    }
}

/// The features of a sorted `hand`: its size, its groups of like cards, and how soon it could be
/// emptied.
pub fn hand_features(view: &View, seat: Seat, hand: &[Card]) -> [f32; 9] {
    let groups = || hand.chunk_by(|one, other| one.matches_same_ranks(*other));
    let plain = || groups().filter(|group| !group[0].is_special());
    let [turns, lies, ends_badly, is_ready] = if view.turn_rules.rank_advances {
        let mut due = [0; 14];
        for group in groups() {
            due[usize::from(turns_until_true(view, seat, group[0]))] += group.len();
        }
        simulate_emptying(due)
    } else {
        let claims = Rank::all(view.turn_rules.rank_count);
        let outs = claims.filter(|&claim| hand.iter().all(|card| card.matches(claim))).count();
        let largest = groups().map(<[Card]>::len).max().unwrap_or(0);
        let count = plain().count() as f32;
        [1.0 / (1.0 + count), largest as f32 / 4.0, f32::from(count == 2.0), outs.min(3) as f32]
    };
    [
        hand.len() as f32 / 13.0,
        2.0 / (1.0 + hand.len() as f32),
        plain().count() as f32 / 6.0,
        plain().filter(|group| group.len() == 1).count() as f32 / 4.0,
        hand.iter().filter(|card| card.is_special()).count() as f32 / 2.0,
        turns,
        lies,
        ends_badly,
        is_ready,
    ]
}

/// Simulates emptying a hand in which `due[n]` cards are true on the seat's `n`th coming turn. On a
/// turn with none, it lies with the card that is due last.
///
/// Returns four features: the turns taken, the lies told, whether the last play is a lie, and
/// whether the next turn has a true play.
fn simulate_emptying(mut due: [usize; 14]) -> [f32; 4] {
    let is_ready = due[0] > 0;
    let (mut turns, mut lies, mut ends_in_a_lie) = (0, 0.0, false);
    while let Some(latest) = due.iter().rposition(|&cards| cards > 0) {
        ends_in_a_lie = due[turns] == 0;
        if ends_in_a_lie {
            due[latest] -= 1;
            lies += 1.0;
        }
        due[turns] = 0;
        turns += 1;
    }
    [turns as f32 / 5.0, lies / 3.0, ends_in_a_lie.into(), is_ready.into()]
}
