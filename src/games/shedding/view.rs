//! What one viewer knows of a round of a shedding game, and which moves that allows.
//!
//! In a shedding game (Bluff or Escape Tom's Office), a play puts cards face down on the pile with
//! a claim that they are all one rank or item. The others may challenge the claim.

use serde::{Deserialize, Serialize};

use super::{Action, Card, Rank, Refusal, Showdown, TurnRules};
use crate::engine::{BySeat, ChallengeWindow, Seat, SeatSet, Viewer, refuse_unless};

/// What a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// This seat has to play, pass or discard.
    Turn(Seat),
    /// The other players may challenge the last play.
    Window(ChallengeWindow),
    /// This seat has won, and the round is over.
    Won(Seat),
}

impl Phase {
    /// The seats that may act now.
    pub fn awaited(self) -> SeatSet {
        match self {
            Self::Turn(seat) => SeatSet::only(seat),
            Self::Window(window) => window.waiting,
            Self::Won(_) => SeatSet::EMPTY,
        }
    }
}

/// The state of a round as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub viewer: Viewer,
    pub phase: Phase,
    /// What the rules allow on the current turn.
    #[serde(rename = "terms")]
    pub turn_rules: TurnRules,
    /// The number of cards in the whole deck.
    pub deck_size: u8,
    /// How many cards of the deck match any one claim, such as 4 for a rank in Bluff.
    pub copies: u8,
    /// The number of cards in each seat's hand.
    #[serde(rename = "counts")]
    pub hand_sizes: BySeat<u8>,
    /// The viewer's cards, sorted.
    pub hand: Vec<Card>,
    /// The cards in `hand` that the viewer has picked up since their last turn.
    #[serde(rename = "fresh")]
    pub picked_up: Vec<Card>,
    /// The face-down plays on the table, oldest first.
    pub pile: Vec<PlayView>,
    /// How many seats have passed in a row.
    pub passes: u8,
    /// The last play that was turned face up. Cleared by the next play or pass.
    pub showdown: Option<Showdown>,
}

/// A face-down play on the pile, as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayView {
    pub by: Seat,
    pub claim: Rank,
    /// The number of cards in the play.
    pub count: u8,
    /// The cards themselves if the viewer played them, and otherwise empty.
    pub own: Vec<Card>,
}

impl View {
    pub fn players(&self) -> u8 {
        self.hand_sizes.players()
    }

    pub fn pile_size(&self) -> u8 {
        self.pile.iter().map(|play| play.count).sum()
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.phase {
            Phase::Won(seat) => Some(seat),
            _ => None,
        }
    }

    /// The play that may be challenged now.
    pub fn challengeable_play(&self) -> Option<&PlayView> {
        self.pile.last().filter(|_| matches!(self.phase, Phase::Window(_)))
    }

    /// Whether the viewer's hand contains all of `cards`.
    pub fn holds(&self, cards: &[Card]) -> bool {
        is_subset(cards, &self.hand)
    }

    /// The cards in the viewer's hand that match `claim`.
    pub fn fitting(&self, claim: Rank) -> impl Iterator<Item = Card> {
        self.hand.iter().copied().filter(move |card| card.matches(claim))
    }

    /// Whether the viewer holds so many of the claimed cards that `play` has to be a lie.
    pub fn hand_disproves(&self, play: &PlayView) -> bool {
        self.fitting(play.claim).count() + usize::from(play.count) > self.copies.into()
    }

    /// Whether `play` emptied its player's hand, so that it wins unless it is exposed as a lie.
    pub fn is_last(&self, play: &PlayView) -> bool {
        self.hand_sizes[play.by] == 0
    }

    /// Checks whether the viewer may take `action`.
    pub fn allows(&self, action: &Action) -> Result<(), Refusal> {
        let awaited = self.viewer.seat().is_some_and(|seat| self.phase.awaited().contains(seat));
        refuse_unless(awaited, Refusal::NotYourTurn)?;
        match (self.phase, action) {
            (Phase::Turn(_), Action::Play { cards, claim }) => self.allows_play(cards, *claim),
            (Phase::Turn(_), Action::Pass) => {
                refuse_unless(self.turn_rules.may_pass, Refusal::MustPlay)
            }
            (Phase::Turn(_), Action::Discard) => {
                refuse_unless(self.turn_rules.may_discard, Refusal::CannotDiscard)
            }
            (Phase::Window(_), Action::Answer(_)) => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether this view is possible in a game with this `deck` and with `rank_count` different
    /// ranks or items.
    pub(super) fn is_valid(&self, deck: &[Card], rank_count: u8) -> bool {
        let players = self.players();
        let is_seated = match self.phase {
            Phase::Turn(seat) | Phase::Won(seat) => seat.exists_for(players),
            Phase::Window(window) => window.validate(players).is_ok(),
        };
        let is_valid_play = |play: &PlayView| {
            play.by.exists_for(players) && play.count > 0 && is_subset(&play.own, deck)
        };
        let counts =
            self.hand_sizes.values().iter().chain(self.pile.iter().map(|play| &play.count));
        is_seated
            && self.turn_rules.rank_count == rank_count
            && counts.map(|&count| usize::from(count)).sum::<usize>() <= deck.len()
            && self.pile.iter().all(is_valid_play)
            && is_subset(&self.hand, deck)
            && is_subset(&self.picked_up, &self.hand)
            && self.passes < players
            && self.showdown.as_ref().is_none_or(|showdown| showdown.is_valid(players))
    }

    fn allows_play(&self, cards: &[Card], claim: Rank) -> Result<(), Refusal> {
        let TurnRules { claim: wanted, rank_count, max_cards, honest_finish, .. } = self.turn_rules;
        refuse_unless(!cards.is_empty(), Refusal::NoCards)?;
        refuse_unless(cards.len() <= max_cards.into(), Refusal::TooMany)?;
        refuse_unless(self.holds(cards), Refusal::NotInHand)?;
        let is_due = wanted.map_or(claim.number() <= rank_count, |wanted| wanted == claim);
        refuse_unless(is_due, Refusal::WrongClaim)?;
        let goes_face_up = honest_finish && cards.len() == self.hand.len();
        refuse_unless(
            !goes_face_up || cards.iter().all(|card| card.matches(claim)),
            Refusal::FalseFinish,
        )
    }
}

/// Whether `whole` contains every card of `part`, counting duplicates.
pub(super) fn is_subset(part: &[Card], whole: &[Card]) -> bool {
    let count = |cards: &[Card], card: &Card| cards.iter().filter(|other| *other == card).count();
    part.iter().all(|card| count(part, card) <= count(whole, card))
}
