//! Card counting for Time Bluff: what a seat can infer from the events that it has seen.

use crate::bots::Knowledge;
use crate::bots::seat_stats::SeatStats;
use crate::engine::{BySeat, LoggedEvent, Seat, take_one};
use crate::games::time_bluff::{Card, Event, TimeBluff};

/// What one seat has worked out about the other hands and how each player behaves.
pub struct Memory {
    pub seat_stats: BySeat<SeatStats>,
    /// Cards that each seat was seen to take, and has neither played nor claimed since.
    pub taken: BySeat<Vec<Card>>,
    /// Whether the player of the latest face-down card was known to hold a card of the hour
    /// claimed.
    pub had_the_clock: bool,
}

impl Memory {
    pub fn of(knowledge: &Knowledge<TimeBluff>) -> Self {
        let (counts, players) = (&knowledge.view.hand_sizes, knowledge.view.players());
        let mut memory = Self {
            seat_stats: counts.map(|_| SeatStats::default()),
            taken: counts.map(|_| Vec::new()),
            had_the_clock: false,
        };
        let (mut piles, mut current): ([Vec<Card>; 3], usize) = Default::default();
        let mut is_hiding = false;
        for &LoggedEvent { by, ref event } in &knowledge.history {
            match *event {
                Event::Hid(pile, hour) => {
                    SeatStats::note_play(&mut memory.seat_stats, by, 1);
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
                    memory.seat_stats[player].note_revealed_play(1, f32::from(!is_true));
                    memory.seat_stats[showdown.challenger].note_challenge(is_true);
                    if player != knowledge.seat && showdown.card != Card::Vortex {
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

    /// How many cards that satisfy `is_wanted` `seat` is known to hold.
    pub fn held(&self, seat: Seat, is_wanted: impl Fn(Card) -> bool) -> f32 {
        self.taken[seat].iter().filter(|&&card| is_wanted(card)).count() as f32
    }
}
