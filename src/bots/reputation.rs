//! How often a seat has been seen to lie and to call.

use crate::engine::{BySeat, Seat};

#[derive(Clone, Copy, Default)]
pub struct Reputation {
    pub plays: f32,
    /// The cards in those plays, and how many of the plays had four or more.
    pub cards: f32,
    pub big_plays: f32,
    pub passes: f32,
    /// Plays that turned out false and true: those of one card, and those of more.
    pub lies: [f32; 2],
    pub truths: [f32; 2],
    /// Others' plays that it could have challenged.
    pub chances: f32,
    pub calls: f32,
    pub wrong_calls: f32,
}

impl Reputation {
    /// Everyone but `seat`, taken as one player.
    pub fn of_others(all: &BySeat<Self>, seat: Seat) -> Self {
        let others = || all.iter().filter(|it| it.0 != seat).map(|it| it.1);
        let sum = |read: &dyn Fn(&Self) -> f32| others().map(read).sum::<f32>();
        Self {
            plays: sum(&|it| it.plays),
            cards: sum(&|it| it.cards),
            big_plays: sum(&|it| it.big_plays),
            passes: sum(&|it| it.passes),
            lies: [0, 1].map(|size| sum(&|it| it.lies[size])),
            truths: [0, 1].map(|size| sum(&|it| it.truths[size])),
            // One call ends a window for all, so the table has had about as many chances as each.
            chances: sum(&|it| it.chances) / f32::from(all.players() - 1),
            calls: sum(&|it| it.calls),
            wrong_calls: sum(&|it| it.wrong_calls),
        }
    }

    /// What the experts are told first of how the others call and lie. Their weights depend on
    /// the order.
    pub fn readings_of_others(all: &BySeat<Self>, seat: Seat) -> [f32; 5] {
        let table = Self::of_others(all, seat);
        let call_rates = all.iter().filter(|it| it.0 != seat).map(|it| it.1.call_rate());
        [
            2.0 * table.call_rate(),
            3.0 * table.wrong_call_rate(),
            2.0 * call_rates.fold(0.0, f32::max),
            confidence(table.chances),
            2.0 * table.lie_rate() - 0.7,
        ]
    }

    pub fn note_play(all: &mut BySeat<Self>, player: Seat, cards: u8) {
        for seat in Seat::all(all.players()).filter(|&seat| seat != player) {
            all[seat].chances += 1.0;
        }
        all[player].plays += 1.0;
        all[player].cards += f32::from(cards);
        all[player].big_plays += f32::from(cards >= 4);
    }

    /// `falsity` is the chance that the play was a lie.
    pub fn note_verdict(&mut self, cards: usize, falsity: f32) {
        self.lies[usize::from(cards > 1)] += falsity;
        self.truths[usize::from(cards > 1)] += 1.0 - falsity;
    }

    pub fn note_call(&mut self, was_wrong: bool) {
        self.calls += 1.0;
        self.wrong_calls += f32::from(was_wrong);
    }

    pub fn verdicts(&self) -> f32 {
        self.lies.iter().chain(&self.truths).sum()
    }

    // Each rate starts from a guess, which the first few plays outweigh.

    pub fn lie_rate(&self) -> f32 {
        (self.lies[0] + self.lies[1] + 0.7) / (self.verdicts() + 2.0)
    }

    pub fn lie_rate_with(&self, cards: u8) -> f32 {
        let size = usize::from(cards > 1);
        (self.lies[size] + 0.5) / (self.lies[size] + self.truths[size] + 1.5)
    }

    pub fn call_rate(&self) -> f32 {
        (self.calls + 0.4) / (self.chances + 2.0)
    }

    pub fn wrong_call_rate(&self) -> f32 {
        (self.wrong_calls + 0.2) / (self.chances + 2.0)
    }

    pub fn cards_a_play(&self) -> f32 {
        (self.cards + 1.0) / (self.plays + 0.5)
    }

    pub fn big_play_rate(&self) -> f32 {
        self.big_plays / (self.plays + 1.0)
    }

    pub fn pass_rate(&self) -> f32 {
        self.passes / (self.passes + self.plays + 1.0)
    }
}

/// 0 to 1: how far a rate from so many cases can be trusted.
pub fn confidence(cases: f32) -> f32 {
    cases / (cases + 5.0)
}

/// The chance of at least `wanted` hits in so many `tries`, each with `chance`.
pub fn at_least(wanted: i32, tries: i32, chance: f32) -> f32 {
    let chance = chance.clamp(0.0, 0.999);
    let mut exactly = (0..tries).fold(1.0, |product, _| product * (1.0 - chance));
    let mut rest = 1.0;
    for hits in 0..wanted.min(tries + 1) {
        rest -= exactly;
        exactly *= (tries - hits) as f32 / (hits + 1) as f32 * chance / (1.0 - chance);
    }
    f32::max(rest, 0.0)
}
