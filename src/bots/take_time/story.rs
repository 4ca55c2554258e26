//! An attempt so far, as one seat's view tells it.

use super::board::{Board, Player};
use super::setting::Setting;
use super::sight::Move;
use crate::bots::Knowledge;
use crate::engine::SeatSet;
use crate::games::take_time::{Card, Event, Face, Passing, Suit, TakeTime, View};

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
    pub passing: Option<Passing>,
    /// By seat: the cards that it has played or passed, in order, and then those that it holds.
    pub cards: Vec<Vec<(Suit, Option<Card>)>>,
}

/// The seats that have let the offer to start go on.
pub fn waiters(knows: &Knowledge<TakeTime>) -> SeatSet {
    knows.history.iter().filter(|past| past.event == Event::Waited).map(|past| past.by).collect()
}

impl Story {
    pub fn new(setting: &Setting, view: &View) -> Self {
        let mut story = Self {
            turns: Vec::new(),
            board: Board::new(view.players(), view.allowance()),
            passing: view.passing,
            cards: vec![Vec::new(); view.players().into()],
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
        let (dealt, drawn) = cards.split_at(12 / usize::from(self.board.players));
        let (mut player, mut drawn) = (Player::new(dealt), drawn.iter());
        for &Turn { ref board, at, shows, .. } in self.turns.iter().filter(|it| it.seat == seat) {
            at_each_turn(board, &player, Move { slot: 0, at, shows });
            player.spend(setting, board, 0, at, !shows);
            if let Some(&card) = board.draws_at(setting, at).then(|| drawn.next()).flatten() {
                player.draw(card, 0);
            }
        }
        // A card that is passed face down was chosen for where the plan sends it.
        let passing = self.passing.filter(|it| it.seat.index() == seat && it.face == Face::Down);
        if let Some(at) = passing.map(|it| self.board.destination(setting, it.suit)) {
            at_each_turn(&self.board, &player, Move { slot: 0, at, shows: false });
        }
        player
    }

    /// The seat whose view this is. No choice reads its reserve, so any card stands in for that.
    pub fn own(&self, setting: &Setting, seat: usize) -> Player {
        let stand_in = |&(suit, card): &(Suit, Option<Card>)| card.unwrap_or(Card::new(suit, 1));
        let cards: Vec<Card> = self.cards[seat].iter().map(stand_in).collect();
        self.replay(setting, seat, &cards, |_, _, _| {})
    }
}
