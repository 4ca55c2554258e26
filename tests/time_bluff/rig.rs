//! Test helpers: matches of Tom's Time Bluff with chosen cards, and short ways to make moves in
//! them.

use serde_json::{Value, from_value, json, to_value};
use tell_time::engine::{Answer, Rejection, Table, Viewer, take_one};
use tell_time::games::time_bluff::*;

use crate::support::seat;

/// A table under test, with chainable methods that make moves.
pub struct Rig(pub Table<TimeBluff>);

pub fn card(name: &str) -> Card {
    name.to_owned().try_into().unwrap()
}

pub fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(card).collect()
}

pub fn hour(number: u8) -> Hour {
    number.try_into().unwrap()
}

/// Parses a face-up card: an hour, `wild 7`, `left` or `right` for a Vortex, or a Partner's name.
/// `beam 7 2` gives a 7 to seat 2.
pub fn cover(text: &str) -> Option<Cover> {
    Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
        [] => return None,
        ["left"] => Cover::Vortex(PassDirection::Left),
        ["right"] => Cover::Vortex(PassDirection::Right),
        ["wild", number] => Cover::Wild(hour(number.parse().unwrap())),
        ["beam", gift, to] => Cover::Partner(
            Partner::Beam,
            Some(Gift { card: card(gift), to: seat(to.parse().unwrap()) }),
        ),
        _ => match card(text) {
            Card::Clock(hour) => Cover::Clock(hour),
            Card::Partner(partner) => Cover::Partner(partner, None),
            other => panic!("{other:?} is no cover"),
        },
    })
}

pub fn dealt(options: Options, players: u8, seed: u64) -> Rig {
    Rig(Table::deal(Setup { options, players }, seed.into()))
}

/// `hands` has `|` between seats, and seat 0 starts. The piles show 4, 8 and 12. `draws` is the
/// whole draw pile, from the top; the cards left over lie under the third pile.
pub fn table(hands: &str, draws: &str) -> Rig {
    table_with(Options::default(), hands, draws)
}

pub fn table_with(options: Options, hands: &str, draws: &str) -> Rig {
    let hands: Vec<Vec<Card>> = hands.split('|').map(cards).collect();
    let draws: Vec<Card> = cards(draws).into_iter().rev().collect();
    let mut rest = Card::deck(options.partners);
    for &used in hands.iter().flatten().chain(&draws).chain(&cards("4 8 12")) {
        take_one(&mut rest, used).unwrap();
    }
    let pile = |under: &[Card], top: u8| {
        let layers =
            under.iter().map(|card| json!([card, 0])).chain([json!([top.to_string(), null])]);
        json!({"layers": layers.collect::<Vec<_>>(), "hour": top})
    };
    let mut rig = dealt(options, hands.len() as u8, 0);
    rig.edit(|game| {
        game["phase"] = json!({"turn": 0});
        game["dealer"] = json!(hands.len() - 1);
        game["round"]["hands"] = json!(hands);
        game["round"]["draw_pile"] = json!(draws);
        game["round"]["piles"] = json!([pile(&[], 4), pile(&[], 8), pile(&rest, 12)]);
    });
    rig
}

impl Rig {
    /// Changes the game's state through its JSON, and asserts that the result is valid.
    pub fn edit(&mut self, change: impl FnOnce(&mut Value)) -> &mut Self {
        let mut json = to_value(&self.0).unwrap();
        change(&mut json["game"]);
        self.0 = from_value(json).unwrap();
        assert_eq!(self.0.validate(), Ok(()));
        self
    }

    pub fn public(&self) -> View {
        self.0.view(Viewer::Public)
    }

    pub fn view(&self, index: u8) -> View {
        self.0.view(Viewer::Seat(seat(index)))
    }

    pub fn phase(&self) -> Phase {
        self.public().phase
    }

    /// Every hand, sorted, in the format that the function `table` takes.
    pub fn hands(&self) -> String {
        let hand = |index| {
            self.view(index).hand.into_iter().map(String::from).collect::<Vec<_>>().join(" ")
        };
        (0..self.0.players()).map(hand).collect::<Vec<_>>().join(" | ")
    }

    /// The hour that the next hidden card on the first pile has to claim.
    pub fn wants(&self) -> Option<u8> {
        self.public().piles[0].wants().map(Hour::number)
    }

    pub fn has_seen(&self, index: u8, event: Event) -> bool {
        self.0.history(Viewer::Seat(seat(index))).iter().any(|past| past.event == event)
    }

    /// The index of the awaited seat. Panics unless exactly one seat is awaited.
    pub fn mover(&self) -> usize {
        assert_eq!(self.0.awaited().len(), 1, "{:?}", self.phase());
        self.0.awaited().first().unwrap().index()
    }

    pub fn try_to(&mut self, action: Action) -> Result<(), Refusal> {
        let result = self.0.answer(self.0.awaited().first().unwrap(), action);
        assert_eq!(self.0.validate(), Ok(()));
        match result {
            Ok(_) => Ok(()),
            Err(Rejection::Refused(refusal)) => Err(refusal),
            Err(other) => panic!("{other:?}"),
        }
    }

    pub fn then(&mut self, action: Action) -> &mut Self {
        self.try_to(action).unwrap();
        self
    }

    /// Plays on the first pile.
    pub fn try_play(&mut self, hidden: &str, covered: &str) -> Result<(), Refusal> {
        self.try_to(Action::Play {
            pile: PileId::ALL[0],
            hidden: card(hidden),
            cover: cover(covered),
        })
    }

    pub fn play(&mut self, hidden: &str, covered: &str) -> &mut Self {
        self.try_play(hidden, covered).unwrap();
        self
    }

    pub fn answer(&mut self, index: u8, answer: Answer) -> &mut Self {
        self.0.answer(seat(index), Action::Answer(answer)).unwrap();
        self
    }

    /// Makes every remaining seat believe the claim.
    pub fn stands(&mut self) -> &mut Self {
        while let Phase::Window(..) = self.phase() {
            self.then(Action::Answer(Answer::Believe));
        }
        self
    }

    pub fn challenged_by(&mut self, index: u8) -> &mut Self {
        self.answer(index, Answer::Challenge).stands()
    }

    pub fn fill(&mut self, covered: &str) -> &mut Self {
        self.then(Action::Fill(cover(covered)))
    }

    pub fn won_round(&self, index: u8) -> bool {
        self.phase().is_round_over() && self.has_seen(0, Event::RoundOver(Some(seat(index))))
    }

    /// Whether the round has ended because the draw pile ran out.
    pub fn ran_out(&self) -> bool {
        self.phase().is_round_over() && self.has_seen(0, Event::RoundOver(None))
    }
}
