//! What a seat can tell from the events that it has seen.

use crate::bots::Knowledge;
use crate::bots::reputation::Reputation;
use crate::engine::{BySeat, LoggedEvent, Seat, take_one};
use crate::games::time_bluff::{Card, Event, TimeBluff};

pub struct Memory {
    pub reputations: BySeat<Reputation>,
    /// Cards that each seat was seen to take, and has neither played nor claimed since.
    pub taken: BySeat<Vec<Card>>,
    /// Whether the latest hidden card's player was known to have the clock that they claimed.
    pub had_the_clock: bool,
}

impl Memory {
    pub fn of(knows: &Knowledge<TimeBluff>) -> Self {
        let (counts, players) = (&knows.view.counts, knows.view.players());
        let mut memory = Self {
            reputations: counts.map(|_| Reputation::default()),
            taken: counts.map(|_| Vec::new()),
            had_the_clock: false,
        };
        let (mut piles, mut current): ([Vec<Card>; 3], usize) = Default::default();
        let mut is_hiding = false;
        for &LoggedEvent { by, ref event } in &knows.history {
            match *event {
                Event::Hid(pile, hour) => {
                    Reputation::note_play(&mut memory.reputations, by, 1);
                    current = pile.index();
                    memory.had_the_clock =
                        take_one(&mut memory.taken[by], Card::Clock(hour)).is_some();
                }
                Event::Spent(card) if is_hiding => piles[current].push(card),
                Event::Laid(card) => {
                    let clock = match card {
                        Card::Partner(partner) => Some(Card::Clock(partner.hour())),
                        _ => None,
                    };
                    for card in [card].into_iter().chain(clock) {
                        take_one(&mut memory.taken[by], card);
                        piles[current].extend((card != Card::Vortex).then_some(card));
                    }
                }
                Event::Flipped(card) if card != Card::Vortex => piles[current].push(card),
                Event::Buried(_) => drop(piles[current].pop()),
                Event::Shown(showdown) => {
                    let (player, is_true) = (showdown.claim.player, showdown.is_true());
                    memory.reputations[player].note_verdict(1, f32::from(!is_true));
                    memory.reputations[showdown.caller].note_call(is_true);
                    if player != knows.seat && showdown.card != Card::Vortex {
                        piles[current].push(showdown.card);
                    }
                }
                Event::Took(seat, _) => memory.taken[seat].append(&mut piles[current]),
                Event::HandsPassed(way) => {
                    let passed = |seat: Seat| memory.taken[way.giver(seat, players)].clone();
                    memory.taken = Seat::all(players).map(passed).collect();
                }
                Event::Dealt => {
                    (memory.taken, piles) = (counts.map(|_| Vec::new()), Default::default())
                }
                _ => {}
            }
            is_hiding = matches!(event, Event::Hid(..));
        }
        memory
    }

    pub fn held(&self, seat: Seat, is_wanted: impl Fn(Card) -> bool) -> f32 {
        self.taken[seat].iter().filter(|&&card| is_wanted(card)).count() as f32
    }
}
