//! What counting and adding up can tell of the segments that are still to be filled.

use super::needs::{Needs, Pile};
use super::position::{Cards, DEALT, Deal, each};

pub struct Rest<'a> {
    pub deal: &'a Deal,
    pub needs: &'a Needs<'a>,
    pub piles: &'a [Pile; 6],
    /// The segments in the rising order, of which `rank` are filled.
    pub order: [usize; 6],
    pub rank: usize,
    pub free: Cards,
}

/// Segments, a bit for each, with the fewest and the most cards that they get between them.
type Share = (u8, (usize, usize));

impl Rest<'_> {
    /// The most that the next segment may total. `None` if there is no way to fill them all.
    pub fn room(&self) -> Option<u8> {
        let (setting, open) = (&self.deal.setting, &self.order[self.rank..]);
        let welcome = open.iter().fold(0, |all, &at| all | self.needs.welcome[at]);
        let shares = self.shares().filter(|_| self.free & !welcome == 0)?;
        if setting.compares_differences {
            return Some(setting.cap);
        }
        let (smallest, largest) = self.running_sums();
        let sum =
            |read: &dyn Fn(usize) -> u8| open.iter().map(|&at| u32::from(read(at))).sum::<u32>();
        let count = self.free.count_ones() as usize;
        let least = sum(&|at| self.piles[at].least) + u32::from(smallest[count]);
        let printed = sum(&|at| self.piles[at].printed) + u32::from(largest[count]);

        // The totals from here on rise, and stay within the cap and the spread.
        let total = |rank: Option<usize>| rank.map(|rank| self.piles[self.order[rank]].total());
        let (mut floors, mut floor) = ([0; 6], total(self.rank.checked_sub(1)).unwrap_or(0));
        for &at in open {
            let alone = shares.iter().find(|share| share.0 == 1 << at);
            let fewest = alone.map_or(self.intake(at).0, |share| share.1.0);
            floor = floor.max(self.piles[at].least + smallest[fewest]);
            floors[at] = floor;
        }
        let spread =
            total((self.rank > 0).then_some(0)).map(|it| it.saturating_add(setting.spread));
        let mut ceiling = setting.cap.min(spread.unwrap_or(u8::MAX)).min(printed as u8);
        let mut ceilings = [0; 6];
        for (place, &at) in open.iter().enumerate().rev() {
            let spent = |total: u8| {
                let least = |(nth, &at): (usize, &usize)| {
                    floors[at].max(if nth < place { 0 } else { total })
                };
                open.iter().enumerate().map(least).map(u32::from).sum::<u32>()
            };
            ceiling = (floors[at]..=ceiling).rfind(|&total| spent(total) <= printed)?;
            ceilings[at] = ceiling;
        }

        let fits = |&(set, (fewest, most)): &Share| {
            let within = |read: &dyn Fn(usize) -> u8| sum(&|at| read(at) * (set >> at & 1));
            let others = sum(&|at| ceilings[at]) - within(&|at| ceilings[at]);
            let needed = within(&|at| floors[at]).max(least.saturating_sub(others));
            within(&|at| self.piles[at].least) + u32::from(smallest[fewest])
                <= within(&|at| ceilings[at])
                && within(&|at| self.piles[at].printed) + u32::from(largest[most]) >= needed
        };
        (least <= sum(&|at| ceilings[at]) && shares.iter().all(fits)).then_some(ceiling)
    }

    /// The fewest and the most cards that a segment can still take.
    fn intake(&self, at: usize) -> (usize, usize) {
        let ((fewest, most), held) = (self.needs.counts[at], self.piles[at].count);
        (fewest.saturating_sub(held).into(), most.saturating_sub(held).into())
    }

    /// How the free cards divide between the segments that draw and the others.
    fn shares(&self) -> Option<[Share; 2]> {
        let share = |draws: bool| {
            let members =
                self.order[self.rank..].iter().filter(|&&at| self.needs.draws_at(at) == draws);
            members.fold((0, (0, 0)), |(set, (fewest, most)), &at| {
                (set | 1 << at, (fewest + self.intake(at).0, most + self.intake(at).1))
            })
        };
        let ((drawing, (mut fewest, mut most)), (plain, others)) = (share(true), share(false));
        // Each card at a segment that draws brings one more, until none is left.
        let due = usize::from(self.needs.drawn.saturating_sub(self.needs.draws(self.piles)));
        let count = self.free.count_ones() as usize;
        fewest = fewest.max(due).max(count.saturating_sub(others.1));
        most = most.min(count.checked_sub(others.0)?).min(if self.needs.drawn < DEALT {
            due
        } else {
            count
        });
        (fewest <= most)
            .then(|| [(drawing, (fewest, most)), (plain, (count - most, count - fewest))])
    }

    /// For each number of free cards: the least that so many can add, and the most.
    fn running_sums(&self) -> ([u8; 25], [u8; 25]) {
        let (mut pips, mut values, mut count) = ([0; 24], [0; 24], 0);
        for value in each(self.free).map(|card| self.deal.value(card)) {
            (pips[count], values[count]) = (self.deal.setting.dial.pips(value, 2), value);
            count += 1;
        }
        pips[..count].sort_unstable();
        values[..count].sort_unstable();
        let (mut smallest, mut largest) = ([0; 25], [0; 25]);
        for nth in 0..count {
            smallest[nth + 1] = smallest[nth] + pips[nth];
            largest[nth + 1] = largest[nth] + values[count - 1 - nth];
        }
        (smallest, largest)
    }
}
