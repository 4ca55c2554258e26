//! An attempt so far, as one seat's view tells it.

use super::setting::Setting;
use super::sight::{Board, Player};
use super::style::Move;
use crate::games::take_time::{Card, Face, Suit, View};

/// A card on the table, with the board as it was before.
pub struct Turn {
    pub seat: usize,
    pub board: Board,
    pub at: usize,
    pub shows: bool,
}

pub struct Story {
    pub turns: Vec<Turn>,
    pub board: Board,
    /// By seat: the cards that it has played, in order, and then those that it holds.
    pub cards: Vec<Vec<(Suit, Option<Card>)>>,
}

impl Story {
    pub fn new(setting: &Setting, view: &View) -> Self {
        let mut story = Self {
            turns: Vec::new(),
            board: Board::new(view.allowance()),
            cards: vec![Vec::new(); setting.players],
        };
        for placed in &view.placed {
            let (seat, at) = (placed.seat.index(), placed.segment.index());
            let shows = placed.face == Face::Up;
            story.turns.push(Turn { seat, board: story.board, at, shows });
            story.board.place(setting, at, placed.suit, placed.card.filter(|_| shows));
            story.cards[seat].push((placed.suit, placed.card));
        }
        if let Some(passing) = view.passing {
            story.cards[passing.seat.index()].push((passing.suit, passing.card));
        }
        for (seat, backs) in view.backs.iter() {
            let own = view.hand.iter().filter(|_| view.viewer.seat() == Some(seat));
            let values = own.map(|&card| Some(card)).chain(std::iter::repeat(None));
            let suits = backs.hand.iter().chain(&backs.reserve).copied();
            story.cards[seat.index()].extend(suits.zip(values));
        }
        story
    }

    /// Goes through a seat's turns as if its cards were `cards`, and gives the seat as it now is.
    ///
    /// Nobody sees which card came from a reserve or a draw, so cards are taken to have come in the
    /// order in which they were played.
    pub fn replay(
        &self,
        setting: &Setting,
        seat: usize,
        cards: &[Card],
        mut at_each_turn: impl FnMut(&Board, &Player, Move),
    ) -> Player {
        let (dealt, drawn) = cards.split_at(12 / setting.players);
        let (mut player, mut drawn) = (Player::new(dealt), drawn.iter());
        for &Turn { ref board, at, shows, .. } in self.turns.iter().filter(|it| it.seat == seat) {
            at_each_turn(board, &player, Move { slot: 0, at, shows });
            player.spend(setting, board, 0, at, !shows);
            if let Some(&card) = board.draws_at(setting, at).then(|| drawn.next()).flatten() {
                player.draw(card, 0);
            }
        }
        player
    }

    /// The seat whose view this is. A reserve, which no choice reads, is filled with `stand_in`.
    pub fn own(&self, setting: &Setting, seat: usize, stand_in: Card) -> Player {
        let cards: Vec<Card> = self.cards[seat].iter().map(|it| it.1.unwrap_or(stand_in)).collect();
        self.replay(setting, seat, &cards, |_, _, _| {})
    }
}
