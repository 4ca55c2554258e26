//! Test helpers: shedding games with chosen hands, and short ways to make moves in them.

use serde_json::{from_value, json, to_value};
use tell_time::engine::{Answer, Rejection, Seat, Table, Viewer};
use tell_time::games::bluff::{Bluff, Variant};
use tell_time::games::office::Office;
use tell_time::games::shedding::*;

use crate::support::seat;

/// A table under test, with chainable methods that make moves.
pub struct Rig<K: SheddingGame>(pub Table<Shedding<K>>);

pub fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(|name| name.to_owned().try_into().unwrap()).collect()
}

pub fn claim(number: u8) -> Rank {
    number.try_into().unwrap()
}

pub fn chinese(hands: &str) -> Rig<Bluff> {
    Rig::with_hands(Variant::Chinese, hands)
}

pub fn american(hands: &str) -> Rig<Bluff> {
    Rig::with_hands(Variant::American, hands)
}

/// A game of Office whose red cards are turned in the order 1, 2, 3, 4, 5, 6, 1 and so on.
pub fn office(hands: &str) -> Rig<Office> {
    let mut json = to_value(Rig::<Office>::with_hands((), hands).0).unwrap();
    for (index, red) in json["game"]["rules"]["reds"].as_array_mut().unwrap().iter_mut().enumerate()
    {
        *red = json!(index % 6 + 1);
    }
    Rig(from_value(json).unwrap())
}

impl<K: SheddingGame> Rig<K> {
    pub fn dealt(options: K::Options, players: u8, starter: Option<Seat>, seed: u64) -> Self {
        Self(Table::deal(Setup { options, players, starter }, seed.into()))
    }

    /// `hands` has `|` between seats. The other cards are out of the game, and seat 0 starts.
    fn with_hands(options: K::Options, hands: &str) -> Self {
        let hands: Vec<Vec<Card>> = hands.split('|').map(cards).collect();
        let mut json =
            to_value(Self::dealt(options, hands.len() as u8, Some(seat(0)), 0).0).unwrap();
        let mut out =
            from_value::<K>(json["game"]["rules"].clone()).unwrap().deck(hands.len() as u8);
        for card in hands.iter().flatten() {
            out.remove(out.iter().position(|other| other == card).unwrap());
        }
        json["game"]["round"]["hands"] = json!(hands);
        json["game"]["round"]["out"] = json!(out);
        let rig = Self(from_value(json).unwrap());
        assert_eq!(rig.0.validate(), Ok(()));
        rig
    }

    pub fn public(&self) -> View {
        self.0.view(Viewer::Public)
    }

    pub fn view(&self, index: u8) -> View {
        self.0.view(Viewer::Seat(seat(index)))
    }

    pub fn events(&self, index: u8) -> Vec<Event> {
        self.0.history(Viewer::Seat(seat(index))).into_iter().map(|logged| logged.event).collect()
    }

    /// The index of the seat whose turn it is.
    pub fn turn(&self) -> usize {
        let Phase::Turn(seat) = self.public().phase else { panic!("{:?}", self.public().phase) };
        seat.index()
    }

    /// The rank or item that the next play has to claim, if the player has no choice.
    pub fn due(&self) -> Option<u8> {
        self.public().turn_rules.claim.map(Rank::number)
    }

    pub fn counts(&self) -> Vec<u8> {
        self.public().hand_sizes.values().to_vec()
    }

    /// Makes the first awaited seat take `action`.
    pub fn try_to(&mut self, action: Action) -> Result<(), Refusal> {
        match self.0.answer(self.0.awaited().first().unwrap(), action) {
            Ok(_) => Ok(()),
            Err(Rejection::Refused(refusal)) => Err(refusal),
            Err(other) => panic!("{other:?}"),
        }
    }

    pub fn try_play(&mut self, names: &str, number: u8) -> Result<(), Refusal> {
        self.try_to(Action::Play { cards: cards(names), claim: claim(number) })
    }

    pub fn play(&mut self, names: &str, number: u8) -> &mut Self {
        self.try_play(names, number).unwrap();
        self
    }

    pub fn pass(&mut self) -> &mut Self {
        self.try_to(Action::Pass).unwrap();
        self
    }

    pub fn answer(&mut self, index: u8, answer: Answer) -> &mut Self {
        self.0.answer(seat(index), Action::Answer(answer)).unwrap();
        self
    }

    pub fn challenged_by(&mut self, index: u8) -> &mut Self {
        self.answer(index, Answer::Challenge)
    }

    /// Makes every remaining seat believe the last play.
    pub fn stands(&mut self) -> &mut Self {
        for seat in self.0.awaited().iter() {
            self.answer(seat.index() as u8, Answer::Believe);
        }
        self
    }
}
