//! Looks for turns that lead to a given layout.

use std::collections::HashSet;

use super::position::{Cards, Deal, Position, each};
use super::{OutOfTime, Timer};
use crate::engine::Seat;
use crate::games::take_time::{Face, Layout, Placement, Segment, Verdict};

/// By card: the segments that some order of play could bring it to.
pub fn reach(deal: &Deal, from: &Position) -> [u8; 24] {
    // Where cards draw or turn the dial, who plays what and when depends on where they go.
    if deal.setting.draws != 0 || deal.setting.can_turn {
        return [u8::MAX; 24];
    }
    let (mut reach, mut seen, mut open) = ([0; 24], HashSet::new(), vec![*from]);
    while let Some(position) = open.pop() {
        let last = deal.setting.last.filter(|_| position.down == 11);
        for (seat, card) in position.moves(deal) {
            reach[card] |= position.fitting(deal) & last.map_or(u8::MAX, |at| 1 << at);
            let mut next = position.play(deal, seat, card, 0);
            next.firsts = [0; 6];
            open.extend(seen.insert(next).then_some(next));
        }
    }
    reach
}

pub struct Orders<'a> {
    deal: &'a Deal,
    timer: &'a Timer<'a>,
    /// By segment: the cards that it ends with.
    layout: [Cards; 6],
    dead_ends: HashSet<Position>,
    pub moves: Vec<Placement>,
}

impl<'a> Orders<'a> {
    pub fn new(deal: &'a Deal, made: &[Placement], timer: &'a Timer<'a>) -> Self {
        Self { deal, timer, layout: [0; 6], dead_ends: HashSet::new(), moves: made.to_vec() }
    }

    /// Whether some order passes with `layout`. If so, `moves` has it.
    pub fn pass(&mut self, from: &Position, layout: [Cards; 6]) -> Result<bool, OutOfTime> {
        self.layout = layout;
        self.dead_ends.clear();
        self.go_on(from)
    }

    fn go_on(&mut self, position: &Position) -> Result<bool, OutOfTime> {
        let deal = self.deal;
        self.timer.tick()?;
        if position.is_over() {
            let layout = Layout::new(deal.setting.dial, self.moves.clone());
            return Ok(Verdict::new(&layout, Segment::FIRST).passed());
        }
        if !self.keeps_hour(position) || !self.dead_ends.insert(*position) {
            return Ok(false);
        }
        for (seat, card) in position.moves(deal) {
            let holds = |at: &usize| self.layout[*at] >> card & 1 == 1;
            let Some(at) = each(position.fitting(deal).into()).find(holds) else { continue };
            let Ok(by) = Seat::try_from(seat as u8) else { continue };
            let segment = Segment::ALL[at];
            self.moves.push(Placement {
                seat: by,
                card: deal.deck[card],
                segment,
                face: Face::Down,
            });
            if self.go_on(&position.play(deal, seat, card, at))? {
                return Ok(true);
            }
            self.moves.pop();
        }
        Ok(false)
    }

    /// Whether the segments that are still empty can get first cards that rise with the others.
    fn keeps_hour(&self, position: &Position) -> bool {
        let Some(hour) = self.deal.setting.hour else { return true };
        let mut lap = (0..6).map(|step| (hour + step) % 6);
        let last = lap.try_fold(0, |before, at| match position.firsts[at] {
            0 => {
                each(self.layout[at]).map(|it| self.deal.value(it)).filter(|&it| it >= before).min()
            }
            first => (first >= before).then_some(first),
        });
        last.is_some()
    }
}
