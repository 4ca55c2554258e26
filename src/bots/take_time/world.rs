//! An attempt with every card known, small enough to copy for each play-out.

use super::board::{Board, Player};
use super::setting::Setting;
use super::shortfall::Tally;
use super::sight::{Move, Sight};
use super::style::Style;
use crate::bots::odds::Dice;
use crate::games::take_time::{Bonus, Card};

#[derive(Clone, Copy)]
pub struct World {
    pub board: Board,
    pub players: [Player; 4],
    pub tally: Tally,
    /// The first `board.undealt` of them, top last.
    pub undealt: [Card; 12],
    /// Whose turn it is.
    pub turn: usize,
}

impl World {
    /// `deck` is all 24 cards: a row for each seat in turn, then the undealt from the top. The turn
    /// is with the seat that the sketch has start.
    pub fn deal(setting: &Setting, players: u8, bonus: Bonus, deck: &[Card]) -> Self {
        let size = 12 / usize::from(players);
        let mut world = Self {
            board: Board::new(players, setting.rules.dial.allowance(players, bonus)),
            players: std::array::from_fn(|seat| Player::new(&deck[seat * size..][..size])),
            tally: Tally::default(),
            undealt: std::array::from_fn(|depth| deck[Card::COUNT - 1 - depth]),
            turn: 0,
        };
        let can_start =
            |&seat: &usize| Sight::new(setting, &world.board, &world.players[seat]).can_start();
        world.turn = (0..players.into()).find(can_start).unwrap_or(0);
        world
    }

    #[inline]
    pub fn sight<'a>(&'a self, setting: &'a Setting) -> Sight<'a> {
        Sight::new(setting, &self.board, &self.players[self.turn])
    }

    pub fn is_over(&self) -> bool {
        self.board.left == 0
    }

    pub fn play(&mut self, setting: &Setting, Move { slot, at, shows }: Move) {
        let (board, player) = (&mut self.board, &mut self.players[self.turn]);
        let (card, draws) = (player.row()[slot], board.draws_at(setting, at));
        self.tally.add(card, at);
        player.spend(setting, board, slot, at, !shows);
        board.place(setting, at, card.suit(), shows.then_some(card));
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

    /// Plays on to the end, with each seat in its own style, and gives the shortfall.
    pub fn play_out(&mut self, setting: &Setting, styles: &[Style; 4], dice: &mut Dice) -> u32 {
        while !self.is_over() {
            self.play(setting, styles[self.turn].choose(&self.sight(setting), dice));
        }
        self.shortfall(setting)
    }

    pub fn shortfall(&self, setting: &Setting) -> u32 {
        self.tally.shortfall(&setting.rules, self.board.turns)
    }
}

/// 1 for a pass, and a little for coming close.
pub fn reward(shortfall: u32) -> f32 {
    if shortfall == 0 { 1.0 } else { 0.4 / (1.0 + shortfall as f32 / 2.0) }
}
