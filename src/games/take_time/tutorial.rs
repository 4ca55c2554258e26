//! The scripted tutorial of Take Time.

use super::{Action, Bonus, Card, ClockId, Face, Handicaps, Plan, Segment, Setup, TakeTime};
use crate::engine::{Seat, Tutorial, TutorialStep, parse_cards};

const PLAN: &str = "1-3=2 5-7=6 6-8=7 9-11,1-3=12 6-8,6-8,3-5,2-4=21 10-12,10-12,9-11=32 \
    from=1 end=0 starter=1-2 lead=ends show=0 graded=false";

/// The step of the script whose text introduces the plan. Until then, the dial does not show it.
pub const TUTORIAL_PLAN_STEP: usize = 2;

/// An attempt at the campaign's first puzzle. The team's plan is fixed, so that the tutorial's
/// texts stay true when the bots are retrained.
pub(super) fn tutorial() -> Tutorial<TakeTime> {
    let mut deck: Vec<Card> = parse_cards("S2 L11 S9 L4 S11 L6 S5 L3 L10 S10 L5 S1");
    let undealt: Vec<Card> = Card::deck().into_iter().filter(|card| !deck.contains(card)).collect();
    deck.extend(undealt);
    let plan = Plan::default().with(PLAN.parse().expect("the plan is well formed"));
    let (clock, handicaps) = (ClockId::FIRST.into(), Handicaps::default());
    let setup = Setup { clock, handicaps, players: 3, bonus: Bonus::NONE, plan };
    // Each seat plays its cards from the left.
    let place = |seat: Seat, round: usize, segment: u8, face: Face| {
        let (card, segment) = (deck[4 * seat.index() + round], Segment::at(segment));
        let action = Action::Place { card, segment, face };
        if seat == Seat::FIRST {
            TutorialStep::Move(action)
        } else {
            TutorialStep::Other(seat, action)
        }
    };
    let steps = vec![
        TutorialStep::Read,
        TutorialStep::Read,
        TutorialStep::Move(Action::Look),
        TutorialStep::Other(Seat::SECOND, Action::Look),
        TutorialStep::Other(Seat::THIRD, Action::Look),
        place(Seat::FIRST, 0, 1, Face::Down),
        place(Seat::SECOND, 0, 6, Face::Down),
        place(Seat::THIRD, 0, 4, Face::Down),
        TutorialStep::Read,
        place(Seat::FIRST, 1, 6, Face::Down),
        place(Seat::SECOND, 1, 2, Face::Down),
        place(Seat::THIRD, 1, 6, Face::Down),
        place(Seat::FIRST, 2, 3, Face::Up),
        place(Seat::SECOND, 2, 5, Face::Up),
        place(Seat::THIRD, 2, 5, Face::Up),
        place(Seat::FIRST, 3, 5, Face::Down),
        place(Seat::SECOND, 3, 5, Face::Down),
        TutorialStep::Read,
        place(Seat::THIRD, 3, 4, Face::Down),
    ];
    Tutorial { game: TakeTime::from_deck(setup, &deck).expect("the deck is whole"), steps }
}
