//! Where each segment stands and is heading, as one seat reads the board.

use super::board::{Board, Player};
use super::rules::Bond;
use super::setting::Setting;

/// A range with both ends included. An end that is not there is far off.
#[derive(Clone, Copy)]
pub struct Room(pub i32, pub i32);

impl Room {
    pub const FAR: i32 = 99;
    const ANY: Self = Self(-Self::FAR, Self::FAR);

    /// How far the range `from` to `to` is from touching this one.
    #[inline]
    pub fn gap(self, from: i32, to: i32) -> i32 {
        (self.0 - to).max(0) + (from - self.1).max(0)
    }

    fn narrow(&mut self, from: i32, to: i32) {
        *self = Self(self.0.max(from), self.1.min(to));
    }
}

/// Each card that the seat cannot see is taken for what the sketch wanted there.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub count: u8,
    pub pips: u8,
    pub first: u8,
    /// How many of its cards are guesses.
    pub unsure: u8,
    /// How many outlines are still empty, and what the next of them wants.
    pub vacant: u8,
    pub want: Option<u8>,
    /// What it will come to if the sketch is met from here on: in the order, and in total.
    pub measure: i32,
    pub total: i32,
    /// What the other segments leave for its measure, and the symbols for its total.
    pub order: Room,
    pub symbols: Room,
}

impl Outlook {
    #[inline]
    pub fn all(setting: &Setting, board: &Board, player: &Player) -> [Self; 6] {
        let mut all: [Self; 6] = std::array::from_fn(|at| Self::alone(setting, board, player, at));
        let start = setting.sketch.start.index();
        for rank in 1..6 {
            let (before, at) = ((start + rank - 1) % 6, (start + rank) % 6);
            (all[before].order.1, all[at].order.0) = (all[at].measure, all[before].measure);
        }
        if setting.rules.spread < u8::MAX {
            let spread = i32::from(setting.rules.spread);
            for (at, other) in (0..6).flat_map(|at| (1..6).map(move |step| (at, (at + step) % 6))) {
                let total = all[other].total;
                all[at].symbols.narrow(total - spread, total + spread);
            }
        }
        setting.demands().bonds.iter().for_each(|&(at, bond)| bind(&mut all, at, bond));
        all
    }

    #[inline]
    fn alone(setting: &Setting, board: &Board, player: &Player, at: usize) -> Self {
        let (count, pips) =
            (board.counts[at], board.pips[at] - player.guessed[at] + player.pips[at]);
        let first = if player.firsts[at] == 0 { board.firsts[at] } else { player.firsts[at] };
        let (vacant, want) =
            (setting.outlines[at].saturating_sub(count), setting.want(at, count, pips, first));
        let (so_far, target) = (i32::from(pips), i32::from(setting.part(at).target));
        let (measure, total) = match (setting.rules.compares_differences, want) {
            (true, None) => ((so_far - 2 * i32::from(first)).abs(), so_far),
            (true, Some(_)) if count == 0 => {
                (target, setting.rules.total(&setting.wishes.0[at]).into())
            }
            (true, Some(want)) => (target, so_far + i32::from(want)),
            (false, None) if count == 1 => (first.into(), first.into()),
            (false, _) => {
                let more = i32::from(vacant);
                let total = target.clamp(so_far + more, so_far + 12 * more);
                (total, total)
            }
        };
        Self {
            count,
            pips,
            first,
            unsure: board.hidden[at] - player.hidden[at].count_ones() as u8,
            vacant,
            want,
            measure,
            total,
            order: Room::ANY,
            symbols: Room(-Room::FAR, i32::from(setting.rules.cap).min(Room::FAR)),
        }
    }
}

fn bind(all: &mut [Outlook; 6], at: usize, bond: Bond) {
    let totals = all.map(|it| it.total);
    // Keeps a segment so far from `point`, on the side where it is heading.
    let keep_off = |it: &mut Outlook, point: i32, least: i32, is_above: bool| match is_above {
        true => it.symbols.narrow(point + least, Room::FAR),
        false => it.symbols.narrow(-Room::FAR, point - least),
    };
    match bond {
        Bond::Sum(from, to) => all[at].symbols.narrow(from.into(), to.into()),
        Bond::Equal(other) => {
            all[at].symbols.narrow(totals[other], totals[other]);
            all[other].symbols.narrow(totals[at], totals[at]);
        }
        Bond::Gap(least, other) => {
            let is_above = totals[at] > totals[other];
            keep_off(&mut all[at], totals[other], least.into(), is_above);
            keep_off(&mut all[other], totals[at], least.into(), !is_above);
        }
        Bond::Near(goal) => {
            let goal = i32::from(goal);
            for other in (0..6).filter(|&other| other != at) {
                let distance = (totals[other] - goal).abs();
                all[at].symbols.narrow(goal - distance, goal + distance);
                keep_off(&mut all[other], goal, (totals[at] - goal).abs(), totals[other] > goal);
            }
        }
    }
}
