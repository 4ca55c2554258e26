//! A seat's turn, from its view to the bots' own terms and back.

use std::cell::OnceCell;
use std::sync::Arc;

use super::board::Player;
use super::planner::setting;
use super::setting::Setting;
use super::sight::{Move, Sight};
use super::story::Story;
use super::style::Style;
use crate::engine::Seat;
use crate::games::take_time::{Action, Card, Face, Segment, View};

pub struct Decision<'a> {
    pub view: &'a View,
    pub seat: usize,
    pub setting: Arc<Setting>,
    pub story: Story,
    player: Player,
    by_words: OnceCell<Move>,
}

impl<'a> Decision<'a> {
    /// For a seat that has looked at its cards.
    pub fn new(view: &'a View, seat: Seat) -> Self {
        Self::within(Arc::new(setting(view)), view, seat)
    }

    pub(super) fn within(setting: Arc<Setting>, view: &'a View, seat: Seat) -> Self {
        let (story, seat) = (Story::new(&setting, view), seat.index());
        let (board, mut player) = (&story.board, story.own(&setting, seat));
        if let Some(passing) = view.passing {
            let guess = || {
                Card::new(
                    passing.suit,
                    board.guess(&setting, board.destination(&setting, passing.suit)),
                )
            };
            player = player.holding(passing.card.unwrap_or_else(guess), board.reserve());
        }
        Self { view, seat, setting, story, player, by_words: OnceCell::new() }
    }

    pub fn sight(&self) -> Sight<'_> {
        let sight = Sight::new(&self.setting, &self.story.board, &self.player);
        if self.view.passing.is_some() { sight.directing() } else { sight }
    }

    /// The move that the plan leaves no choice in: that for a card which was passed face down.
    pub fn sent(&self) -> Option<Move> {
        let passing = self.view.passing.filter(|passing| passing.face == Face::Down)?;
        Some(Move {
            slot: 0,
            at: self.story.board.destination(&self.setting, passing.suit),
            shows: false,
        })
    }

    /// The moves of `style`, best first, each as another action.
    pub fn ranked(&self, style: Style) -> Vec<(Move, f32)> {
        let mut ranked: Vec<(Move, f32)> = Vec::new();
        for (made, score) in style.ranked(&self.sight()) {
            let made = Move {
                shows: self.view.passing.map_or(made.shows, |it| it.face == Face::Up),
                ..made
            };
            if ranked.iter().all(|it| self.action(it.0) != self.action(made)) {
                ranked.push((made, score));
            }
        }
        ranked
    }

    /// The move of someone who follows the plan's words.
    pub fn by_words(&self) -> Move {
        *self.by_words.get_or_init(|| self.sent().unwrap_or_else(|| self.ranked(Style::EXACT)[0].0))
    }

    /// Whether a move is one that the plan allows for.
    pub fn keeps_plan(&self, made: Move) -> bool {
        let sight = self.sight();
        self.action(made) == self.action(self.by_words())
            || self.sent().is_none() && sight.suits(made.slot, made.at) && sight.is_onward(made.at)
    }

    pub fn action(&self, Move { slot, at, shows }: Move) -> Action {
        let face = if shows { Face::Up } else { Face::Down };
        match self.view.passing {
            Some(_) => Action::Direct(Segment::ALL[at]),
            None => self.view.playing(self.player.row()[slot], Segment::ALL[at], face),
        }
    }

    /// `None` if `action` plays no card of this hand.
    pub fn made(&self, action: Action) -> Option<Move> {
        let slot = |card: Card| self.sight().hand.iter().position(|&held| held == card);
        Some(match action {
            Action::Place { card, segment, face } => {
                Move { slot: slot(card)?, at: segment.index(), shows: face == Face::Up }
            }
            Action::Pass { card, face } => {
                let (slot, shows) = (slot(card)?, face == Face::Up);
                // A card that is shown goes where it fits.
                let fitting = Style::EXACT
                    .ranked(&self.sight())
                    .into_iter()
                    .find(|it| shows && it.0.slot == slot);
                let sent = self.story.board.destination(&self.setting, card.suit());
                Move { slot, at: fitting.map_or(sent, |it| it.0.at), shows }
            }
            Action::Direct(segment) => {
                Move { slot: 0, at: segment.index(), shows: self.view.passing?.face == Face::Up }
            }
            _ => return None,
        })
    }

    /// Whether the plan shows `card` if it goes to `segment`.
    pub fn shows(&self, card: Card, segment: Segment) -> bool {
        let (sight, at) = (self.sight(), segment.index());
        let slot = sight.hand.iter().position(|&held| held == card);
        slot.is_some_and(|slot| sight.faced(slot, at, &sight.fit(slot, at)).shows)
    }

    /// About what value `segment` wants next, given what this seat has hidden there.
    pub fn want(&self, segment: Segment) -> Option<u8> {
        self.sight().outlooks[segment.index()].want
    }
}
