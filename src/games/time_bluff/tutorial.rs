//! The scripted tutorial of Tom's Time Bluff.

use super::pile::Pile;
use super::round::Round;
use super::{Action, Card, Cover, Hour, Options, Phase, PileId, TimeBluff};
use crate::engine::TutorialStep::{Move, Other, Read};
use crate::engine::{Answer, Seat, SeatSet, Tutorial, parse_cards, take_one};

const BELIEVE: Action = Action::Answer(Answer::Believe);
const CHALLENGE: Action = Action::Answer(Answer::Challenge);

fn hour(number: usize) -> Hour {
    Hour::ALL[number - 1]
}

/// Plays `hidden` face down on the pile numbered `pile` (from 1), and covers it with a face-up card
/// that shows the hour `cover`.
fn play(pile: usize, hidden: Card, cover: usize) -> Action {
    Action::Play { pile: PileId::ALL[pile - 1], hidden, cover: Some(Cover::Clock(hour(cover))) }
}

fn round() -> Round {
    let hands: [Vec<Card>; 2] = [parse_cards("5 8 2 cuckoo wild"), parse_cards("3 6 1 7 12")];
    let (tops, draws) = ([4, 9, 12].map(hour), parse_cards("4 7 6 11"));
    let mut draw_pile = Card::deck(false);
    for card in [&hands.concat(), &draws, &tops.map(Card::Clock)[..]].concat() {
        take_one(&mut draw_pile, card);
    }
    draw_pile.extend(draws);
    let pile = |top: Hour| Pile {
        layers: vec![(Card::Clock(top), None)],
        hour: Some(top),
        claims: Vec::new(),
    };
    let (hands, piles) = (hands.into_iter().collect(), tops.map(pile).into());
    Round { hands, piles, draw_pile, vortexes_out: 0, asleep: SeatSet::EMPTY }
}

/// A round that shows a true play, a lie that is caught, replacing the taken pile, getting rid of
/// the Cuckoo (a card that matches no hour), and a challenge to a Wild (which matches any).
pub(super) fn tutorial() -> Tutorial<TimeBluff> {
    let (rival, clock) = (Seat::SECOND, |number: usize| Card::Clock(hour(number)));
    let steps = vec![
        Read,
        Move(play(1, clock(5), 8)),
        Other(rival, BELIEVE),
        Other(rival, play(2, clock(3), 6)),
        Move(CHALLENGE),
        Move(Action::Fill(Some(Cover::Clock(hour(2))))),
        Move(play(3, Card::Cuckoo, 11)),
        Other(rival, BELIEVE),
        Other(rival, play(2, clock(3), 9)),
        Move(BELIEVE),
        Read,
        Move(play(1, Card::Wild, 7)),
        Other(rival, CHALLENGE),
    ];
    let game = TimeBluff {
        options: Options { partners: false, draw_by_hand: false, target: 0 },
        phase: Phase::Turn(Seat::FIRST),
        dealer: rival,
        totals: [0, 0].into_iter().collect(),
        number: 1,
        round: round(),
        linked_rounds: String::new(),
    };
    Tutorial { game, steps }
}
