//! Picks the reason that a Time Bluff hint gives: the simplest true statement in favour of its
//! move.
//!
//! The hidden card is the one played face down. The gap is the place of a pile that was taken after
//! a challenge, and the winner of the challenge may fill it with a card.

use serde::{Deserialize, Serialize};

use crate::bots::brain::{self, answer_reason};
use crate::engine::Answer;
use crate::games::time_bluff::{Action, Card, Cover, PassDirection, Phase, View};

/// The reason that a hint gives for a move in Time Bluff.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TimeBluffReason {
    /// A reason that all the bluffing games share.
    Common(brain::BluffReason),
    /// The hidden card cannot be challenged.
    Safe,
    /// The hidden card can never be true. Holds the points that it would cost if it stayed in the
    /// hand.
    Unloads(u8),
    /// A Vortex card passes every hand to a neighbour. Holds the size of the hand that this seat
    /// gets.
    Swaps(u8),
    /// Filling the gap gets rid of a card.
    ShedsACard,
    /// The seat names an hour for a Wild card, and holds a card of the following hour.
    SetsUp,
    /// No hour suits the hand better than another.
    AnyWillDo,
    /// The seat could fill the gap, but does better to keep its cards.
    KeepsCards,
    /// The rules call for a draw.
    DrawIsDue,
}

/// The reason for `action`, or `None` if there was no choice. `lie` is the estimated probability
/// that the play open to challenge is a lie.
pub fn reason(view: &View, action: Action, lie: Option<f32>) -> Option<TimeBluffReason> {
    let swap = |way: PassDirection| {
        Some(TimeBluffReason::Swaps(
            view.hand_sizes[way.giver(view.viewer.seat()?, view.players())],
        ))
    };
    Some(match action {
        Action::Answer(answer) => match view.challengeable_claim()? {
            claim if view.is_last(claim) && answer == Answer::Challenge => {
                TimeBluffReason::Common(brain::BluffReason::LastPlay)
            }
            claim => {
                TimeBluffReason::Common(answer_reason(answer, lie?, view.pile(claim.pile).size))
            }
        },
        Action::Play { cover: Some(Cover::Vortex(way)), .. }
        | Action::Fill(Some(Cover::Vortex(way)))
        | Action::Steer(way) => swap(way)?,
        Action::Play { pile, hidden, cover } => {
            let claim = view.claim_on(pile, cover.map(Cover::card))?;
            let left = view.hand_after(Some(hidden), cover.map(Cover::card)).ok()?.len();
            match hidden {
                _ if claim.is_true_of(hidden) && left == 0 => {
                    TimeBluffReason::Common(brain::BluffReason::GoesOut)
                }
                _ if claim.is_true_of(hidden) => TimeBluffReason::Common(brain::BluffReason::Truth),
                _ if claim.is_safe => TimeBluffReason::Safe,
                Card::Cuckoo | Card::Partner(_) => TimeBluffReason::Unloads(hidden.points() as u8),
                _ => TimeBluffReason::Common(brain::BluffReason::VoluntaryLie(
                    view.pile(pile).size + (view.hand.len() - left) as u8,
                )),
            }
        }
        Action::Fill(Some(_)) => TimeBluffReason::ShedsACard,
        Action::Fill(None) if view.hand.iter().any(|card| card.stands_alone()) => {
            TimeBluffReason::KeepsCards
        }
        Action::Name(hour) if view.hand.contains(&Card::Clock(hour.next())) => {
            TimeBluffReason::SetsUp
        }
        Action::Name(_) => TimeBluffReason::AnyWillDo,
        Action::Draw if matches!(view.phase, Phase::Drawing(_)) => TimeBluffReason::DrawIsDue,
        _ => return None,
    })
}
