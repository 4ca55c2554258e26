//! Translates between the game's views and actions and the compact types that the bots reason with.
//!
//! Under the "Pass a card" handicap, one seat chooses a card and passes it to the next seat, which
//! chooses its segment.

use std::cell::OnceCell;
use std::sync::Arc;

use super::board::PrivateState;
use super::context::AttemptContext;
use super::history::AttemptHistory;
use super::observation::{Move, Observation};
use super::planner::context_of;
use super::policy::Policy;
use crate::engine::Seat;
use crate::games::take_time::{Action, Card, Face, Segment, View};

/// The choice that one seat faces on its turn at Take Time, with everything needed to evaluate its
/// moves.
pub struct Decision<'a> {
    pub view: &'a View,
    pub seat: usize,
    pub context: Arc<AttemptContext>,
    pub history: AttemptHistory,
    player: PrivateState,
    /// Caches [`Self::plan_move`].
    plan_move: OnceCell<Move>,
}

impl<'a> Decision<'a> {
    /// `seat` must already have looked at its cards.
    pub fn new(view: &'a View, seat: Seat) -> Self {
        Self::with_context(Arc::new(context_of(view)), view, seat)
    }

    /// Like [`Self::new`], but reuses a context that was already built for this view's plan.
    pub(super) fn with_context(context: Arc<AttemptContext>, view: &'a View, seat: Seat) -> Self {
        let (history, seat) = (AttemptHistory::new(&context, view), seat.index());
        let (board, mut player) = (&history.board, history.own_state(&context, seat));
        if let Some(passing) = view.passing {
            let guess = || {
                Card::new(
                    passing.suit,
                    board.assumed_value(&context, board.destination(&context, passing.suit)),
                )
            };
            player = player.holding(passing.card.unwrap_or_else(guess), board.reserve());
        }
        Self { view, seat, context, history, player, plan_move: OnceCell::new() }
    }

    pub fn observation(&self) -> Observation<'_> {
        let observation = Observation::new(&self.context, &self.history.board, &self.player);
        if self.view.passing.is_some() { observation.directing() } else { observation }
    }

    /// The move that the plan dictates, if the seat is placing a card that was passed to it face
    /// down.
    pub fn forced_move(&self) -> Option<Move> {
        let passing = self.view.passing.filter(|passing| passing.face == Face::Down)?;
        Some(Move {
            slot: 0,
            segment: self.history.board.destination(&self.context, passing.suit),
            is_face_up: false,
        })
    }

    /// The moves that `policy` considers, with their scores, best first. Of several moves that are
    /// the same game action, only the best is kept.
    pub fn ranked(&self, policy: Policy) -> Vec<(Move, f32)> {
        let mut ranked: Vec<(Move, f32)> = Vec::new();
        for (card_move, score) in policy.ranked(&self.observation()) {
            let card_move = Move {
                is_face_up: self
                    .view
                    .passing
                    .map_or(card_move.is_face_up, |passing| passing.face == Face::Up),
                ..card_move
            };
            if ranked.iter().all(|&(better, _)| self.action(better) != self.action(card_move)) {
                ranked.push((card_move, score));
            }
        }
        ranked
    }

    /// The move of a player who follows the plan to the letter.
    pub fn plan_move(&self) -> Move {
        *self.plan_move.get_or_init(|| {
            self.forced_move().unwrap_or_else(|| {
                let (best, _) = self.ranked(Policy::EXACT_FOLLOWER)[0];
                best
            })
        })
    }

    /// Whether a move keeps to the plan. Either it is the plan's own move, or its card suits what
    /// the plan wants next in that segment and the rest of the plan stays possible.
    pub fn keeps_plan(&self, card_move: Move) -> bool {
        let observation = self.observation();
        self.action(card_move) == self.action(self.plan_move())
            || self.forced_move().is_none()
                && observation.suits_outline(card_move.slot, card_move.segment)
                && observation.is_viable(card_move.segment)
    }

    pub fn action(&self, Move { slot, segment, is_face_up }: Move) -> Action {
        let face = if is_face_up { Face::Up } else { Face::Down };
        match self.view.passing {
            Some(_) => Action::Direct(Segment::ALL[segment]),
            None => self.view.playing(self.player.row()[slot], Segment::ALL[segment], face),
        }
    }

    /// The move that corresponds to `action`. `None` if `action` plays no card of this hand.
    pub fn move_of(&self, action: Action) -> Option<Move> {
        let slot = |card: Card| self.observation().hand.iter().position(|&held| held == card);
        Some(match action {
            Action::Place { card, segment: target, face } => {
                Move { slot: slot(card)?, segment: target.index(), is_face_up: face == Face::Up }
            }
            Action::Pass { card, face } => {
                let (slot, is_face_up) = (slot(card)?, face == Face::Up);
                // A card that is passed face up is assumed to go where it fits best.
                let fitting = Policy::EXACT_FOLLOWER
                    .ranked(&self.observation())
                    .into_iter()
                    .find(|(ranked, _)| is_face_up && ranked.slot == slot);
                let sent = self.history.board.destination(&self.context, card.suit());
                Move {
                    slot,
                    segment: fitting.map_or(sent, |(ranked, _)| ranked.segment),
                    is_face_up,
                }
            }
            Action::Direct(target) => Move {
                slot: 0,
                segment: target.index(),
                is_face_up: self.view.passing?.face == Face::Up,
            },
            _ => return None,
        })
    }

    /// Whether the plan has `card` go face up if it is placed in `target`.
    pub fn plan_shows(&self, card: Card, target: Segment) -> bool {
        let (observation, segment) = (self.observation(), target.index());
        let slot = observation.hand.iter().position(|&held| held == card);
        slot.is_some_and(|slot| {
            observation
                .with_planned_face(slot, segment, &observation.effect(slot, segment))
                .is_face_up
        })
    }

    /// Roughly the value that `segment` needs next, given the cards that this seat placed face down
    /// there.
    pub fn wanted_value(&self, segment: Segment) -> Option<u8> {
        self.observation().forecasts[segment.index()].want
    }
}
