//! The plainest true thing that speaks for a move, and the odds that go with it.

use serde::{Deserialize, Serialize};

use super::decision::Decision;
use super::rules::{Extreme, has};
use super::sight::{Claim, Move};
use crate::bots::odds::logistic;
use crate::games::take_time::{Action, Band, End, FaceUps, Phase, ProposedPlan, Suit};

/// Odds are percentages: the chance of passing, as the mover can tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub why: Why,
    /// Why the card goes face up, if it does.
    pub showing: Option<Showing>,
    pub odds: Option<u8>,
    /// The next best move, or the plan's best if this one `leaves_plan`, with its odds.
    pub rival: Option<(Action, u8)>,
    pub leaves_plan: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Why {
    OnlyMove,
    /// The hand has no card that the plan starts with.
    Waits,
    Starts,
    /// The plan sends a face-down card here.
    Sent,
    /// A symbol wants the card of this place in the order of play here.
    DueHere,
    /// A symbol wants the lowest, or highest, card here, of one suit if it names one, and the seat
    /// knows of none beyond this.
    Extreme(End, Option<Suit>),
    /// The card brings its segment to about the first figure, where the plan has the second.
    MakesUp(u8, u8),
    /// The plan wants a card of this band here next.
    Outline(Band),
    /// Here it would bring the dial towards its end, or take a turn that will not come again.
    Route,
    /// It fits no outline here, and brings the segment to about this, which seems to break nothing.
    Harmless(u8),
    /// It seems to break something, and so would every other move.
    LeastHarm,
    /// It seems to break something, where another move would not.
    Gamble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Showing {
    /// It leaves its segment so far from what the others would think.
    Off(u8),
    /// The plan shows the first card here.
    First,
    /// There are face-ups for all the cards that are left.
    Spare,
}

impl Reason {
    pub fn plain(why: Why) -> Self {
        Self { why, showing: None, odds: None, rival: None, leaves_plan: false }
    }

    pub fn of(decision: &Decision, made @ Move { slot, at, shows }: Move) -> Self {
        let sight = decision.sight();
        let (board, fit) = (sight.board, sight.fit(slot, at));
        let showing = match decision.view.passing {
            _ if !shows => None,
            Some(_) => None,
            None if sight.is_far_off(at, &fit) => {
                Some(Showing::Off(fit.surprise.unsigned_abs() as u8))
            }
            None if board.counts[at] == 0
                && decision.setting.part(at).face_ups == FaceUps::First =>
            {
                Some(Showing::First)
            }
            None => (board.allowance + 1 >= board.left).then_some(Showing::Spare),
        };
        Self { showing, ..Self::plain(why(decision, made)) }
    }
}

fn why(decision: &Decision, made @ Move { slot, at, .. }: Move) -> Why {
    let (sight, setting) = (decision.sight(), &decision.setting);
    let (board, demands, outlook) = (sight.board, setting.demands(), &sight.outlooks[at]);
    let (card, fit) = (sight.hand[slot], sight.fit(slot, at));
    let is_due = demands.due.get(usize::from(board.down)).is_some_and(|&due| has(due, at));
    // Two segments that share the two lowest cards need neither in particular.
    let claims = |it: &&Extreme| {
        it.at == at && it.partner.is_none() && matches!(sight.claim(slot, **it), Claim::Best(0..=3))
    };
    let is_offer = matches!(decision.view.phase, Phase::Offer(_));
    let comes_to = fit.measure.max(0) as u8;
    if decision.sent() == Some(made) {
        Why::Sent
    } else if is_due || board.left == 1 && has(demands.last, at) {
        Why::DueHere
    } else if let Some(extreme) = demands.extremes.iter().find(claims) {
        Why::Extreme(extreme.end, extreme.suit)
    } else if is_offer
        && setting.sketch.starter != ProposedPlan::ANYONE
        && setting.sketch.starts_with(card)
    {
        Why::Starts
    } else if outlook.vacant == 1
        && (fit.miss.abs() <= 1 || outlook.count > 0 && fit.miss.abs() <= 2)
    {
        Why::MakesUp(comes_to, setting.part(at).target)
    } else if outlook.vacant > 0
        && setting.part(at).bands[usize::from(outlook.count)] == Band::of(card.value())
    {
        Why::Outline(Band::of(card.value()))
    } else if sight.choices().count() == 1 && sight.choices().eq([(slot, at)]) {
        Why::OnlyMove
    } else if sight.onward == 1 << at {
        Why::Route
    } else if fit.harm == 0 {
        Why::Harmless(comes_to)
    } else if sight.choices().all(|(slot, at)| sight.fit(slot, at).harm > 0) {
        Why::LeastHarm
    } else {
        Why::Gamble
    }
}

/// The odds to give for a move after which this `share` of the play-outs passed. Those trust their
/// deals too much, and nobody in them searches. The figures were fitted to `lab reviews --seed 7`.
pub fn percent(decision: &Decision, share: f32) -> u8 {
    const TRUST: f32 = 0.9;
    /// What searching adds to the log-odds: at all, and for each card that is still to come.
    const SEARCH: (f32, f32) = (0.2, 0.04);
    let share = share.clamp(0.004, 0.996);
    let to_come = f32::from(decision.story.board.left - 1);
    let search = SEARCH.0 * to_come.min(1.0) + SEARCH.1 * to_come;
    let honest = logistic(TRUST * libm::logf(share / (1.0 - share)) + search);
    (100.0 * honest).round().clamp(1.0, 99.0) as u8
}
