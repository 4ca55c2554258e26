//! Reconstructs the course of a Take Time attempt from one seat's view.

use super::board::{PrivateState, PublicBoard};
use super::context::AttemptContext;
use super::observation::Move;
use crate::bots::Knowledge;
use crate::engine::SeatSet;
use crate::games::take_time::{Card, Event, Face, PassedCard, Suit, TakeTime, View};

/// One card placement, with the public board as it was just before.
pub struct PastTurn {
    pub seat: usize,
    pub board: PublicBoard,
    pub segment: usize,
    pub is_face_up: bool,
}

/// An attempt so far, as far as one seat knows it.
pub struct AttemptHistory {
    pub turns: Vec<PastTurn>,
    /// The public board after all of `turns`.
    pub board: PublicBoard,
    /// The card that has been passed to a teammate, who has yet to place it, if any.
    pub passing: Option<PassedCard>,
    /// For each seat, the cards that it has played or passed, in order, and then those that it
    /// holds. Each has its suit, and the card itself if the viewer knows it.
    pub cards: Vec<Vec<(Suit, Option<Card>)>>,
}

/// The seats that declined to play the first card.
pub fn seats_that_waited(knowledge: &Knowledge<TakeTime>) -> SeatSet {
    knowledge
        .history
        .iter()
        .filter(|past| past.event == Event::Waited)
        .map(|past| past.by)
        .collect()
}

impl AttemptHistory {
    pub fn new(context: &AttemptContext, view: &View) -> Self {
        let mut history = Self {
            turns: Vec::new(),
            board: PublicBoard::new(view.players(), view.face_up_limit()),
            passing: view.passing,
            cards: vec![Vec::new(); view.players().into()],
        };
        for placed in &view.placed {
            let (seat, segment) = (placed.seat.index(), placed.segment.index());
            let is_face_up = placed.face == Face::Up;
            history.turns.push(PastTurn { seat, board: history.board, segment, is_face_up });
            history.board.place(context, segment, placed.suit, placed.card.filter(|_| is_face_up));
            history.cards[seat].push((placed.suit, placed.card));
        }
        if let Some(passing) = view.passing {
            history.cards[passing.seat.index()].push((passing.suit, passing.card));
        }
        for (seat, backs) in view.backs.iter() {
            let own = view.hand.iter().filter(|_| view.viewer.seat() == Some(seat));
            let values = own.map(|&card| Some(card)).chain(std::iter::repeat(None));
            let suits = backs.hand.iter().chain(&backs.reserve).copied();
            history.cards[seat.index()].extend(suits.zip(values));
        }
        history
    }

    /// Replays `seat`'s turns as if its cards were `cards`, and returns its resulting private
    /// state.
    ///
    /// Nobody sees which card came from a reserve (cards dealt but set aside at first) or a draw,
    /// so the cards are assumed to have arrived in the order in which they were played.
    pub fn replay(
        &self,
        context: &AttemptContext,
        seat: usize,
        cards: &[Card],
        mut at_each_turn: impl FnMut(&PublicBoard, &PrivateState, Move),
    ) -> PrivateState {
        let (dealt, drawn) = cards.split_at(12 / usize::from(self.board.players));
        let (mut player, mut drawn) = (PrivateState::new(dealt), drawn.iter());
        for &PastTurn { ref board, segment, is_face_up, .. } in
            self.turns.iter().filter(|turn| turn.seat == seat)
        {
            at_each_turn(board, &player, Move { slot: 0, segment, is_face_up });
            player.remove_card(context, board, 0, segment, !is_face_up);
            if board.draws_at(context, segment)
                && let Some(&card) = drawn.next()
            {
                player.draw(card, 0);
            }
        }
        // A card that is passed face down was chosen for the segment that the plan sends it to.
        let passing = self
            .passing
            .filter(|passing| passing.seat.index() == seat && passing.face == Face::Down);
        if let Some(segment) = passing.map(|passing| self.board.destination(context, passing.suit))
        {
            at_each_turn(&self.board, &player, Move { slot: 0, segment, is_face_up: false });
        }
        player
    }

    /// The private state of the viewer's own seat. Placeholders stand in for the seat's unseen
    /// reserve cards, which no decision reads.
    pub fn own_state(&self, context: &AttemptContext, seat: usize) -> PrivateState {
        let stand_in = |&(suit, card): &(Suit, Option<Card>)| card.unwrap_or(Card::new(suit, 1));
        let cards: Vec<Card> = self.cards[seat].iter().map(stand_in).collect();
        self.replay(context, seat, &cards, |_, _, _| {})
    }
}
