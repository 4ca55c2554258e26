//! What a seat can tell from the events that it has seen.

use crate::engine::{BySeat, Happening, Seat};
use crate::games::shedding::{Card, Claim, Event, View};

pub struct Memory {
    /// The seat's own cards that have left the game.
    pub gone: Vec<Card>,
    /// Cards that each seat was seen to take, and has not claimed since.
    pub taken: BySeat<Vec<Card>>,
    /// Of each seat's plays that were turned over: how many were lies, and how many there were.
    pub record: BySeat<(u32, u32)>,
    /// How many plays were challenged, and how many there were.
    pub calls: (u32, u32),
}

impl Memory {
    /// The memory as it was before the play that is now in doubt, if there is one.
    pub fn new(view: &View, history: &[Happening<Event>]) -> Self {
        let mut memory = Self {
            gone: Vec::new(),
            taken: view.counts.map(|_| Vec::new()),
            record: view.counts.map(|_| (0, 0)),
            calls: (0, 0),
        };
        let settled = history.len().saturating_sub(view.doubtful().is_some().into());
        let mut mine_on_pile: Vec<Card> = Vec::new();
        for Happening { by, event } in &history[..settled] {
            match event {
                Event::Spent(cards) => mine_on_pile.extend(cards),
                Event::Played { claim, .. } => {
                    memory.calls.1 += 1;
                    memory.taken[*by].retain(|card| !card.fits(*claim));
                }
                Event::Cleared(_) => memory.gone.append(&mut mine_on_pile),
                Event::Shown(showdown) => {
                    let (lies, shown) = &mut memory.record[showdown.player];
                    (*lies, *shown) = (*lies + u32::from(!showdown.is_true()), *shown + 1);
                    memory.calls.0 += 1;
                    if view.viewer.seat() != Some(showdown.player) {
                        mine_on_pile.extend(&showdown.cards);
                    }
                    if let Some(loser) = showdown.loser() {
                        memory.taken[loser].append(&mut mine_on_pile);
                    }
                }
                _ => {}
            }
        }
        memory
    }

    /// How many cards that fit `claim` are thought to be with `seat`.
    pub fn held_by(&self, seat: Seat, claim: Claim) -> usize {
        self.taken[seat].iter().filter(|card| card.fits(claim)).count()
    }
}
