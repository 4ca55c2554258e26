//! Card counting for Bluff and Office: what a seat can infer from the events that it has seen.

use std::ops::{AddAssign, Index, IndexMut};

use crate::bots::Knowledge;
use crate::bots::seat_stats::SeatStats;
use crate::engine::{BySeat, LoggedEvent, Seat};
use crate::games::shedding::{Card, Event, Rank, Shedding, SheddingGame, Showdown, View};

/// A number of cards for each claim (rank). A fraction stands for a card that may or may not be
/// there.
#[derive(Clone, Copy, Default)]
pub struct ClaimCounts {
    by_claim: [f32; 16],
}

impl ClaimCounts {
    pub fn of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Self {
        let mut count = Self::default();
        for claim in cards.into_iter().flat_map(|card| card.claims()) {
            count[claim] += 1.0;
        }
        count
    }

    /// Removes up to `most` cards of `claim`, and returns how many were removed.
    fn take(&mut self, claim: Rank, most: f32) -> f32 {
        let taken = self[claim].min(most);
        self[claim] -= taken;
        taken
    }
}

impl Index<Rank> for ClaimCounts {
    type Output = f32;

    fn index(&self, claim: Rank) -> &f32 {
        &self.by_claim[usize::from(claim.number())]
    }
}

impl IndexMut<Rank> for ClaimCounts {
    fn index_mut(&mut self, claim: Rank) -> &mut f32 {
        &mut self.by_claim[usize::from(claim.number())]
    }
}

impl AddAssign for ClaimCounts {
    fn add_assign(&mut self, other: Self) {
        for (own, more) in self.by_claim.iter_mut().zip(other.by_claim) {
            *own += more;
        }
    }
}

/// The cards that a seat believes to be in one place: a hand, the pile, or out of the game.
#[derive(Clone, Copy, Default)]
pub struct TrackedCards {
    /// Cards that the seat knows for certain to have gone there.
    pub seen: ClaimCounts,
    /// Cards that are there only if the other players' claims were true.
    pub claimed: ClaimCounts,
}

impl AddAssign for TrackedCards {
    fn add_assign(&mut self, other: Self) {
        self.seen += other.seen;
        self.claimed += other.claimed;
    }
}

/// Another seat's face-down play, as it was announced.
struct AnnouncedPlay {
    by: Seat,
    claim: Rank,
    count: u8,
}

/// What one seat has worked out about where the cards are and how each player behaves. It leaves
/// out the play that is open to challenge, if there is one.
pub struct Memory {
    pub seat: Seat,
    pub hands: BySeat<TrackedCards>,
    pub pile: TrackedCards,
    /// The cards that have left the game.
    pub discarded: TrackedCards,
    /// For each seat, a bit set of the claims that it has played or declined (by passing) since it
    /// last picked up cards of that claim. The seat probably holds none of these.
    pub exhausted_claims: BySeat<u16>,
    pub seat_stats: BySeat<SeatStats>,
    /// The claim in force, which a seat that passes has declined to play.
    current_claim: Option<Rank>,
    /// The other seats' plays that are in the pile.
    plays: Vec<AnnouncedPlay>,
    /// The plays and the believed contents of the pile that was last picked up.
    last_taken_pile: (Vec<AnnouncedPlay>, TrackedCards),
}

impl Memory {
    pub fn of<K: SheddingGame>(knowledge: &Knowledge<Shedding<K>>) -> Self {
        Self::new(knowledge.seat, &knowledge.view, &knowledge.history)
    }

    fn new(seat: Seat, view: &View, history: &[LoggedEvent<Event>]) -> Self {
        let mut memory = Self {
            seat,
            hands: view.hand_sizes.map(|_| TrackedCards::default()),
            pile: TrackedCards::default(),
            discarded: TrackedCards::default(),
            exhausted_claims: view.hand_sizes.map(|_| 0),
            seat_stats: view.hand_sizes.map(|_| SeatStats::default()),
            current_claim: None,
            plays: Vec::new(),
            last_taken_pile: Default::default(),
        };
        let settled = history.len().saturating_sub(view.challengeable_play().is_some().into());
        for LoggedEvent { by, event } in &history[..settled] {
            match event {
                &Event::Played { claim, count } => memory.note_play(*by, claim, count, view),
                Event::Spent(cards) => memory.pile.seen += ClaimCounts::of(cards),
                Event::Passed => {
                    memory.seat_stats[*by].passes += 1.0;
                    memory.exhausted_claims[*by] |=
                        memory.current_claim.map_or(0, |claim| 1 << claim.number());
                }
                &Event::Turned(claim) => memory.current_claim = Some(claim),
                Event::Cleared(_) => {
                    memory.discarded += std::mem::take(&mut memory.pile);
                    memory.plays.clear();
                }
                Event::Shown(showdown) => memory.note_showdown(showdown),
                Event::Took(cards) => memory.note_taken_pile(cards),
                Event::Stood | Event::Reshuffled | Event::Won(_) => {}
            }
        }
        memory
    }

    fn note_play(&mut self, by: Seat, claim: Rank, count: u8, view: &View) {
        SeatStats::note_play(&mut self.seat_stats, by, count);
        self.current_claim = Some(claim);
        if by == self.seat {
            return;
        }
        self.plays.push(AnnouncedPlay { by, claim, count });
        self.pile.claimed[claim] += f32::from(count);
        self.exhausted_claims[by] |= 1 << claim.number();
        let hand = &mut self.hands[by];
        let unseen = f32::from(count) - hand.seen.take(claim, count.into());
        let unexplained = unseen - hand.claimed.take(claim, unseen);
        // If the play was a lie, any card of the hand may have gone, so discount them all.
        let lie_probability = self.seat_stats[by].lie_rate();
        let kept = 1.0
            - (lie_probability * unexplained / (f32::from(view.hand_sizes[by]) + f32::from(count)))
                .min(1.0);
        for cards in hand.seen.by_claim.iter_mut().chain(&mut hand.claimed.by_claim) {
            *cards *= kept;
        }
    }

    fn note_showdown(&mut self, showdown: &Showdown) {
        let (Some(challenger), Some(loser)) = (showdown.challenger, showdown.loser()) else {
            return;
        };
        let (size, is_true) = (showdown.cards.len(), showdown.is_true());
        self.seat_stats[showdown.player].note_revealed_play(size, f32::from(!is_true));
        self.seat_stats[challenger].note_challenge(is_true);
        if showdown.player != self.seat {
            self.plays.pop();
            self.pile.claimed.take(showdown.claim, size as f32);
            self.pile.seen += ClaimCounts::of(&showdown.cards);
        }
        let pile = std::mem::take(&mut self.pile);
        self.hands[loser] += pile;
        for number in (0..16)
            .filter(|&number| pile.seen.by_claim[number] + pile.claimed.by_claim[number] > 0.0)
        {
            self.exhausted_claims[loser] &= !(1 << number);
        }
        self.last_taken_pile = (std::mem::take(&mut self.plays), pile);
    }

    /// Compares a pile that this seat has picked up with what was claimed, to learn who lied.
    fn note_taken_pile(&mut self, cards: &[Card]) {
        let (found, (plays, pile)) =
            (ClaimCounts::of(cards), std::mem::take(&mut self.last_taken_pile));
        for AnnouncedPlay { by, claim, count } in plays {
            let missing = pile.claimed[claim] - (found[claim] - pile.seen[claim]);
            let lie_probability =
                (missing * f32::from(count) / pile.claimed[claim].max(1.0)).clamp(0.0, 1.0);
            self.seat_stats[by].note_revealed_play(count.into(), lie_probability);
        }
    }

    /// How many cards that fit `claim` could be in other hands.
    pub fn unaccounted_for(&self, view: &View, claim: Rank) -> f32 {
        let own = view.hand.iter().chain(view.pile.iter().flat_map(|play| &play.own));
        let own = own.filter(|card| card.matches(claim)).count() as f32;
        (f32::from(view.copies) - own - self.discarded.seen[claim]).max(0.0)
    }

    /// The pooled statistics of all the other seats.
    pub fn opponent_stats(&self) -> SeatStats {
        SeatStats::of_others(&self.seat_stats, self.seat)
    }
}
