//! An attempt with every card known, small enough to copy for each play-out.

use super::setting::Setting;
use super::shortfall::Tally;
use super::sight::{Board, Player, Sight};
use super::style::{Move, Style};
use crate::games::take_time::Card;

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
    /// `deck` is all 24 cards: a row for each seat in turn, then the undealt from the top.
    pub fn deal(setting: &Setting, allowance: u8, deck: &[Card]) -> Self {
        let size = 12 / setting.players;
        Self {
            board: Board::new(allowance),
            players: std::array::from_fn(|seat| Player::new(&deck[seat * size..][..size])),
            tally: Tally::default(),
            undealt: std::array::from_fn(|depth| deck[Card::COUNT - 1 - depth]),
            turn: 0,
        }
    }

    pub fn sight<'a>(&'a self, setting: &'a Setting) -> Sight<'a> {
        Sight::new(setting, &self.board, &self.players[self.turn])
    }

    pub fn is_over(&self) -> bool {
        self.board.left == 0
    }

    pub fn play(&mut self, setting: &Setting, Move { slot, at, shows }: Move) {
        let (board, player) = (&mut self.board, &mut self.players[self.turn]);
        let (card, draws) = (player.row()[slot], board.draws_at(setting, at));
        self.tally.add(setting, card, at, board.down);
        player.spend(setting, board, slot, at, !shows);
        board.place(setting, at, card.suit(), shows.then_some(card));
        if draws {
            player.draw(self.undealt[usize::from(board.undealt)], board.reserve(setting));
        }
        while !self.is_over() {
            self.turn = if self.turn + 1 == setting.players { 0 } else { self.turn + 1 };
            if !self.players[self.turn].row().is_empty() {
                break;
            }
        }
    }

    /// Plays on to the end, with each seat in its own style.
    pub fn play_out(&mut self, setting: &Setting, styles: &[Style; 4]) {
        while !self.is_over() {
            self.play(setting, styles[self.turn].choose(&self.sight(setting)));
        }
    }

    pub fn shortfall(&self, setting: &Setting) -> u32 {
        self.tally.shortfall(setting, &self.board)
    }
}
