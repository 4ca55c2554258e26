//! A fast model of a Take Time attempt, for rollouts (simulated play to the end).

use super::board::{PrivateState, PublicBoard};
use super::context::AttemptContext;
use super::observation::{Move, Observation};
use super::policy::Policy;
use super::shortfall::TrueLayout;
use crate::bots::probability::FastRng;
use crate::games::take_time::{Bonus, Card, Trouble, Verdict};

/// An attempt in which every card is known, small enough to copy for each rollout. Each simulated
/// seat still chooses its moves from its own [`Observation`].
#[derive(Clone, Copy)]
pub struct Simulation {
    pub board: PublicBoard,
    pub players: [PrivateState; 4],
    pub true_layout: TrueLayout,
    /// The draw pile is the first `board.undealt` of these, with its top card last.
    pub undealt: [Card; 12],
    /// The seat to move.
    pub turn: usize,
}

impl Simulation {
    /// Deals `deck`, which is all 24 cards: each seat's cards in turn, then the draw pile from the
    /// top. The first turn goes to the first seat with a card that the team's plan starts with.
    pub fn deal(context: &AttemptContext, players: u8, bonus: Bonus, deck: &[Card]) -> Self {
        let size = 12 / usize::from(players);
        let mut simulation = Self {
            board: PublicBoard::new(players, context.rules.dial.face_up_limit(players, bonus)),
            players: std::array::from_fn(|seat| PrivateState::new(&deck[seat * size..][..size])),
            true_layout: TrueLayout::default(),
            undealt: std::array::from_fn(|depth| deck[Card::COUNT - 1 - depth]),
            turn: 0,
        };
        let can_start = |&seat: &usize| {
            Observation::new(context, &simulation.board, &simulation.players[seat]).can_start()
        };
        simulation.turn = (0..players.into()).find(can_start).unwrap_or(0);
        simulation
    }

    #[inline]
    pub fn observation<'a>(&'a self, context: &'a AttemptContext) -> Observation<'a> {
        Observation::new(context, &self.board, &self.players[self.turn])
    }

    pub fn is_over(&self) -> bool {
        self.board.cards_left == 0
    }

    pub fn play(&mut self, context: &AttemptContext, Move { slot, segment, is_face_up }: Move) {
        let (board, player) = (&mut self.board, &mut self.players[self.turn]);
        let (card, draws) = (player.row()[slot], board.draws_at(context, segment));
        self.true_layout.add(card, segment);
        player.remove_card(context, board, slot, segment, !is_face_up);
        board.place(context, segment, card.suit(), is_face_up.then_some(card));
        if draws {
            player.draw(self.undealt[usize::from(board.undealt)], board.reserve());
        }
        while !self.is_over() {
            self.turn =
                if self.turn + 1 == usize::from(self.board.players) { 0 } else { self.turn + 1 };
            if !self.players[self.turn].row().is_empty() {
                break;
            }
        }
    }

    /// Plays to the end with each seat's policy, and returns the [shortfall](Self::shortfall).
    pub fn rollout(
        &mut self,
        context: &AttemptContext,
        policies: &[Policy; 4],
        rng: &mut FastRng,
    ) -> u32 {
        while !self.is_over() {
            self.play(context, policies[self.turn].choose(&self.observation(context), rng));
        }
        self.shortfall(context)
    }

    /// The rules that the finished layout breaks.
    pub fn troubles(&self, context: &AttemptContext) -> Vec<Trouble> {
        let layout = self.true_layout.layout(context.rules.dial);
        let mut troubles: Vec<Trouble> = Verdict::new(&layout, context.proposed_plan.start)
            .violations
            .into_iter()
            .map(Trouble::from)
            .collect();
        troubles.dedup();
        troubles
    }

    /// How far the finished layout is from passing, in points of card value. 0 is a pass.
    pub fn shortfall(&self, context: &AttemptContext) -> u32 {
        self.true_layout.shortfall(&context.rules, self.board.dial_steps)
    }
}

/// The reward for a finished attempt: 1 for a pass, and a little for coming close.
pub fn reward(shortfall: u32) -> f32 {
    if shortfall == 0 { 1.0 } else { 0.4 / (1.0 + shortfall as f32 / 2.0) }
}
