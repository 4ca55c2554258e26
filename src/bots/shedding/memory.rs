//! What a seat can tell from the events that it has seen.

use std::ops::{AddAssign, Index, IndexMut};

use crate::bots::Knowledge;
use crate::bots::reputation::Reputation;
use crate::engine::{BySeat, LoggedEvent, Seat};
use crate::games::shedding::{Card, Claim, Event, Shedding, SheddingGame, Showdown, View};

/// How many cards fit each claim. A fraction is a card that may or may not be there.
#[derive(Clone, Copy, Default)]
pub struct Count([f32; 16]);

impl Count {
    pub fn of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Self {
        let mut count = Self::default();
        cards.into_iter().flat_map(|card| card.claims()).for_each(|claim| count[claim] += 1.0);
        count
    }

    /// Takes up to `most` cards of a claim, and says how many there were.
    fn take(&mut self, claim: Claim, most: f32) -> f32 {
        let taken = self[claim].min(most);
        self[claim] -= taken;
        taken
    }
}

impl Index<Claim> for Count {
    type Output = f32;

    fn index(&self, claim: Claim) -> &f32 {
        &self.0[usize::from(claim.number())]
    }
}

impl IndexMut<Claim> for Count {
    fn index_mut(&mut self, claim: Claim) -> &mut f32 {
        &mut self.0[usize::from(claim.number())]
    }
}

impl AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, more)| *own += more);
    }
}

/// What is thought to be in a hand, on the pile or out of the game.
#[derive(Clone, Copy, Default)]
pub struct Heap {
    /// Cards that the seat saw go there.
    pub seen: Count,
    /// Cards that others claimed.
    pub said: Count,
}

impl AddAssign for Heap {
    fn add_assign(&mut self, other: Self) {
        self.seen += other.seen;
        self.said += other.said;
    }
}

/// The memory as it was before the play that is now in doubt, if there is one.
pub struct Memory {
    pub seat: Seat,
    pub hands: BySeat<Heap>,
    pub pile: Heap,
    pub gone: Heap,
    /// The claims that each seat has played or passed on since it last picked up, a bit for each.
    pub spent: BySeat<u16>,
    pub reputations: BySeat<Reputation>,
    /// The claim that a pass would turn down.
    current: Option<Claim>,
    /// Others' plays on the pile, and what was seen and said of the last pile to be turned over.
    plays: Vec<(Seat, Claim, u8)>,
    lifted: (Vec<(Seat, Claim, u8)>, Heap),
}

impl Memory {
    pub fn of<K: SheddingGame>(knows: &Knowledge<Shedding<K>>) -> Self {
        Self::new(knows.seat, &knows.view, &knows.history)
    }

    fn new(seat: Seat, view: &View, history: &[LoggedEvent<Event>]) -> Self {
        let mut memory = Self {
            seat,
            hands: view.counts.map(|_| Heap::default()),
            pile: Heap::default(),
            gone: Heap::default(),
            spent: view.counts.map(|_| 0),
            reputations: view.counts.map(|_| Reputation::default()),
            current: None,
            plays: Vec::new(),
            lifted: Default::default(),
        };
        let settled = history.len().saturating_sub(view.doubtful().is_some().into());
        for LoggedEvent { by, event } in &history[..settled] {
            match event {
                &Event::Played { claim, count } => memory.note_play(*by, claim, count, view),
                Event::Spent(cards) => memory.pile.seen += Count::of(cards),
                Event::Passed => {
                    memory.reputations[*by].passes += 1.0;
                    memory.spent[*by] |= memory.current.map_or(0, |claim| 1 << claim.number());
                }
                &Event::Turned(claim) => memory.current = Some(claim),
                Event::Cleared(_) => {
                    memory.gone += std::mem::take(&mut memory.pile);
                    memory.plays.clear();
                }
                Event::Shown(showdown) => memory.note_showdown(showdown),
                Event::Took(cards) => memory.audit(cards),
                Event::Stood | Event::Reshuffled | Event::Won(_) => {}
            }
        }
        memory
    }

    fn note_play(&mut self, by: Seat, claim: Claim, count: u8, view: &View) {
        Reputation::note_play(&mut self.reputations, by, count);
        self.current = Some(claim);
        if by == self.seat {
            return;
        }
        self.plays.push((by, claim, count));
        self.pile.said[claim] += f32::from(count);
        self.spent[by] |= 1 << claim.number();
        let hand = &mut self.hands[by];
        let unseen = f32::from(count) - hand.seen.take(claim, count.into());
        let unexplained = unseen - hand.said.take(claim, unseen);
        // If that was a lie, any card of the hand may have gone.
        let falsity = self.reputations[by].lie_rate();
        let kept = 1.0
            - (falsity * unexplained / (f32::from(view.counts[by]) + f32::from(count))).min(1.0);
        hand.seen.0.iter_mut().chain(&mut hand.said.0).for_each(|cards| *cards *= kept);
    }

    fn note_showdown(&mut self, showdown: &Showdown) {
        let (Some(caller), Some(loser)) = (showdown.caller, showdown.loser()) else { return };
        let (size, is_true) = (showdown.cards.len(), showdown.is_true());
        self.reputations[showdown.player].note_verdict(size, f32::from(!is_true));
        self.reputations[caller].note_call(is_true);
        if showdown.player != self.seat {
            self.plays.pop();
            self.pile.said.take(showdown.claim, size as f32);
            self.pile.seen += Count::of(&showdown.cards);
        }
        let pile = std::mem::take(&mut self.pile);
        self.hands[loser] += pile;
        for number in (0..16).filter(|&it| pile.seen.0[it] + pile.said.0[it] > 0.0) {
            self.spent[loser] &= !(1 << number);
        }
        self.lifted = (std::mem::take(&mut self.plays), pile);
    }

    /// Compares a pile that the seat has taken with what was said of it.
    fn audit(&mut self, cards: &[Card]) {
        let (found, (plays, pile)) = (Count::of(cards), std::mem::take(&mut self.lifted));
        for (by, claim, count) in plays {
            let missing = pile.said[claim] - (found[claim] - pile.seen[claim]);
            let falsity = (missing * f32::from(count) / pile.said[claim].max(1.0)).clamp(0.0, 1.0);
            self.reputations[by].note_verdict(count.into(), falsity);
        }
    }

    /// How many cards that fit `claim` could be in other hands.
    pub fn at_large(&self, view: &View, claim: Claim) -> f32 {
        let own = view.hand.iter().chain(view.pile.iter().flat_map(|laid| &laid.own));
        let own = own.filter(|card| card.fits(claim)).count() as f32;
        (f32::from(view.copies) - own - self.gone.seen[claim]).max(0.0)
    }

    pub fn table(&self) -> Reputation {
        Reputation::of_others(&self.reputations, self.seat)
    }
}
