//! The plainest true thing that speaks for a move.

use serde::{Deserialize, Serialize};

use super::follower::distance;
use super::setting::values;
use super::sight::Sight;
use super::style::Move;
use crate::games::take_time::{End, Segment, Suit};

/// Odds are percentages, as the expert has estimated them from the seat's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    OnlyMove,

    /// Another seat may well have a better first card.
    PoorStart,
    /// A symbol wants the card of this place in the order of play here.
    DueHere,
    /// A symbol wants the lowest, or highest, card here, of one suit if it names one, and the seat
    /// knows of none beyond this.
    Extreme(End, Option<Suit>),
    /// The card brings its segment to within 1 of this target.
    MakesUp(u8),
    /// The card is within 1 of this wish.
    NearOutline(u8),
    BestOdds(u8),
    /// No deal that was tried passed.
    NearestMiss,
    FitsBest,
    /// The plan sends a face-down card here, for this wish.
    Expected(u8),
    /// These two say less, where there is no wish to name.
    Rising,
    Likeliest,
}

impl Reason {
    /// For a table without bots, which has never been shown their plan.
    pub fn without_plan(self) -> Self {
        match self {
            Self::MakesUp(_) | Self::NearOutline(_) => Self::Rising,
            Self::Expected(_) => Self::Likeliest,
            other => other,
        }
    }
}

/// `odds` is how often the team passed after the move, if it was searched.
pub fn reason(sight: &Sight, Move { slot, at, .. }: Move, odds: Option<u8>) -> Reason {
    let Sight { setting, board, .. } = *sight;
    let (card, count) = (sight.hand[slot], board.counts[at]);
    let is_due = setting.due.get(usize::from(board.down)) == Some(&Some(at));
    let extreme = |end: End| {
        let mut symbols = setting.extremes.iter().flatten().filter(|it| it.end == end);
        // Two segments that share the two lowest cards need neither in particular.
        let wanted = symbols.next().filter(|it| it.segment == at && symbols.next().is_none());
        let suit = wanted.filter(|it| it.suit.is_none_or(|suit| suit == card.suit()))?.suit;
        let known = values(sight.known, suit);
        let furthest = if end == End::Low { known.trailing_zeros() } else { known.ilog2() };
        (furthest + 1 == u32::from(card.value())).then_some(Reason::Extreme(end, suit))
    };
    let miss = distance(sight, card.value(), at);
    if is_due || board.left == 1 && setting.last == Some(at) {
        return Reason::DueHere;
    }
    extreme(End::Low).or_else(|| extreme(End::High)).unwrap_or_else(|| {
        match setting.wish(at, count) {
            Some(_) if miss <= 1 && count > 0 && setting.wish(at, count + 1).is_none() => {
                Reason::MakesUp(setting.sketch.target(setting.dial, Segment::ALL[at]))
            }
            Some(wish) if miss <= 1 && card.value().abs_diff(wish) <= 1 => {
                Reason::NearOutline(wish)
            }
            _ => by_odds(odds).unwrap_or(Reason::FitsBest),
        }
    })
}

pub fn by_odds(odds: Option<u8>) -> Option<Reason> {
    odds.map(|odds| if odds == 0 { Reason::NearestMiss } else { Reason::BestOdds(odds.min(99)) })
}
