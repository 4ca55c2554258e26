//! Opponent modelling for the bluffing games: how often each seat has been seen to lie and to
//! challenge.

use crate::engine::{BySeat, Seat};

/// Counts of one seat's observed behaviour in a bluffing game. They are floats because a play whose
/// truth is uncertain counts partly as a lie and partly as a truth.
#[derive(Clone, Copy, Default)]
pub struct SeatStats {
    pub plays: f32,
    /// The total number of cards in those plays.
    pub cards: f32,
    /// The number of plays of four cards or more.
    pub big_plays: f32,
    pub passes: f32,
    /// Plays that turned out to be false. Index 0 counts plays of one card, and index 1 larger
    /// ones.
    pub lies: [f32; 2],
    /// Plays that turned out to be true, indexed like `lies`.
    pub truths: [f32; 2],
    /// The number of other seats' plays that this seat could have challenged.
    pub opportunities: f32,
    pub challenges: f32,
    pub wrong_challenges: f32,
}

impl SeatStats {
    /// The counts of every seat but `seat`, pooled as if they were one player.
    pub fn of_others(all: &BySeat<Self>, seat: Seat) -> Self {
        let others = || all.iter().filter(|&(other, _)| other != seat).map(|(_, stats)| stats);
        let sum = |read: &dyn Fn(&Self) -> f32| others().map(read).sum::<f32>();
        Self {
            plays: sum(&|stats| stats.plays),
            cards: sum(&|stats| stats.cards),
            big_plays: sum(&|stats| stats.big_plays),
            passes: sum(&|stats| stats.passes),
            lies: [0, 1].map(|size| sum(&|stats| stats.lies[size])),
            truths: [0, 1].map(|size| sum(&|stats| stats.truths[size])),
            // One challenge ends everyone's chance to challenge that play, so the seats together
            // have had about as many opportunities as each one alone.
            opportunities: sum(&|stats| stats.opportunities) / f32::from(all.players() - 1),
            challenges: sum(&|stats| stats.challenges),
            wrong_challenges: sum(&|stats| stats.wrong_challenges),
        }
    }

    /// The features of the other seats' challenging and lying that every bluffing expert uses. The
    /// trained weights depend on their order.
    pub fn opponent_features(all: &BySeat<Self>, seat: Seat) -> [f32; 5] {
        let pooled = Self::of_others(all, seat);
        let challenge_rates =
            all.iter().filter(|&(other, _)| other != seat).map(|(_, stats)| stats.challenge_rate());
        [
            2.0 * pooled.challenge_rate(),
            3.0 * pooled.wrong_challenge_rate(),
            2.0 * challenge_rates.fold(0.0, f32::max),
            confidence(pooled.opportunities),
            2.0 * pooled.lie_rate() - 0.7,
        ]
    }

    /// Records a play of `cards` cards by `player`, which every other seat could challenge.
    pub fn note_play(all: &mut BySeat<Self>, player: Seat, cards: u8) {
        for seat in Seat::all(all.players()).filter(|&seat| seat != player) {
            all[seat].opportunities += 1.0;
        }
        all[player].plays += 1.0;
        all[player].cards += f32::from(cards);
        all[player].big_plays += f32::from(cards >= 4);
    }

    /// Records what was learned about the truth of one of this seat's plays, of `cards` cards.
    pub fn note_revealed_play(&mut self, cards: usize, lie_probability: f32) {
        self.lies[usize::from(cards > 1)] += lie_probability;
        self.truths[usize::from(cards > 1)] += 1.0 - lie_probability;
    }

    pub fn note_challenge(&mut self, was_wrong: bool) {
        self.challenges += 1.0;
        self.wrong_challenges += f32::from(was_wrong);
    }

    /// The number of this seat's plays whose truth has come to light.
    pub fn revealed_plays(&self) -> f32 {
        self.lies.iter().chain(&self.truths).sum()
    }

    // The rates below are smoothed with a prior, which the first few observations outweigh.

    pub fn lie_rate(&self) -> f32 {
        (self.lies[0] + self.lies[1] + 0.7) / (self.revealed_plays() + 2.0)
    }

    /// The lie rate for plays of the same size class as `cards`: one card, or more than one.
    pub fn lie_rate_with(&self, cards: u8) -> f32 {
        let size = usize::from(cards > 1);
        (self.lies[size] + 0.5) / (self.lies[size] + self.truths[size] + 1.5)
    }

    pub fn challenge_rate(&self) -> f32 {
        (self.challenges + 0.4) / (self.opportunities + 2.0)
    }

    pub fn wrong_challenge_rate(&self) -> f32 {
        (self.wrong_challenges + 0.2) / (self.opportunities + 2.0)
    }

    pub fn cards_per_play(&self) -> f32 {
        (self.cards + 1.0) / (self.plays + 0.5)
    }

    pub fn big_play_rate(&self) -> f32 {
        self.big_plays / (self.plays + 1.0)
    }

    pub fn pass_rate(&self) -> f32 {
        self.passes / (self.passes + self.plays + 1.0)
    }
}

/// How far a rate that was estimated from `cases` observations can be trusted, from 0 to 1.
pub fn confidence(cases: f32) -> f32 {
    cases / (cases + 5.0)
}

/// The binomial tail: the probability of at least `wanted` hits in `tries` independent tries, each
/// of which hits with probability `chance`.
pub fn probability_of_at_least(wanted: i32, tries: i32, chance: f32) -> f32 {
    let chance = chance.clamp(0.0, 0.999);
    let mut exactly = (0..tries).fold(1.0, |product, _| product * (1.0 - chance));
    let mut rest = 1.0;
    for hits in 0..wanted.min(tries + 1) {
        rest -= exactly;
        exactly *= (tries - hits) as f32 / (hits + 1) as f32 * chance / (1.0 - chance);
    }
    f32::max(rest, 0.0)
}
