//! What the instinct is told: things that a person would look at, and no clock's name.

use tinyvec::ArrayVec;

use super::board::ROW;
use super::outlook::{Outlook, Room};
use super::rules::{Bond, has, turned};
use super::sight::{Claim, Fit, Move, Sight};
use super::wishes::place_of;
use crate::games::take_time::{Band, End};

const CARD_ROWS: usize = 400;
const SEGMENT_ROWS: usize = CARD_ROWS + 180;
const MOVE_ROWS: usize = SEGMENT_ROWS + 1100;
pub const ROWS: usize = MOVE_ROWS + 1700;

pub type Rows = ArrayVec<[u16; 24]>;
/// By place in the hand and segment: how far that card is from what is wanted there.
pub type Misses = [[i32; 6]; ROW];

/// Hands out a block of rows to each feature in turn.
struct Blocks {
    next: usize,
    rows: Rows,
}

impl Blocks {
    #[inline(always)]
    fn from(next: usize) -> Self {
        Self { next, rows: Rows::new() }
    }

    /// The row for these readings, each with the number of steps that it is cut off at.
    #[inline(always)]
    fn add<const AXES: usize>(&mut self, readings: [(i32, i32); AXES]) {
        self.add_if(true, readings);
    }

    #[inline(always)]
    fn add_if<const AXES: usize>(&mut self, applies: bool, readings: [(i32, i32); AXES]) {
        let (mut index, mut size) = (0, 1);
        for (reading, steps) in readings {
            (index, size) = (index * steps + reading.clamp(0, steps - 1), size * steps);
        }
        if applies {
            // A clock that is crowded with symbols loses the last of them.
            self.rows.try_push((self.next + index as usize) as u16);
        }
        self.next += size as usize;
    }

    /// The same block serves each of `items`.
    #[inline(always)]
    fn add_each<const AXES: usize>(
        &mut self,
        size: usize,
        items: impl Iterator<Item = [(i32, i32); AXES]>,
    ) {
        let start = self.next;
        for readings in items {
            self.add(readings);
            debug_assert_eq!(self.next, start + size);
            self.next = start;
        }
        self.next += size;
    }

    #[inline(always)]
    fn end_before(self, limit: usize) -> Rows {
        debug_assert!(self.next <= limit, "{} rows", self.next);
        self.rows
    }
}

fn n(figure: impl Into<i32>) -> i32 {
    figure.into()
}

#[inline]
pub fn misses(sight: &Sight) -> Misses {
    let mut misses = [[Room::FAR; 6]; ROW];
    for (slot, card) in sight.hand.iter().enumerate() {
        for at in (0..6).filter(|&at| sight.outlooks[at].vacant > 0) {
            misses[slot][at] = sight.miss(card.value(), at).abs();
        }
    }
    misses
}

pub fn of_table(sight: &Sight) -> Rows {
    let Sight { setting, board, hand, ref outlooks, .. } = *sight;
    let (rules, left, held) = (&setting.rules, n(board.left), hand.len() as i32);
    let vacant: i32 = outlooks.iter().map(|it| n(it.vacant)).sum();
    let needed: i32 =
        outlooks.iter().filter(|it| it.vacant > 0).map(|it| it.total - n(it.pips)).sum();
    let own: i32 = hand.iter().map(|card| n(rules.pips(card.value()))).sum();
    let twice_mean = if rules.shrinks { 8 } else { 13 };
    let surplus = own + (vacant.max(left) - held) * twice_mean / 2 - needed;
    let mut bands = [0; 3];
    for (at, outlook) in outlooks.iter().enumerate() {
        setting
            .part(at)
            .bands
            .iter()
            .skip(outlook.count.into())
            .for_each(|&it| bands[it as usize] += 1);
    }
    // What is left for the others, once this hand has filled what it can.
    hand.iter().for_each(|card| bands[Band::of(card.value()) as usize] -= 1);

    let mut blocks = Blocks::from(0);
    blocks.add([(n(board.players) - 2, 3), (left - 1, 12)]);
    blocks.add([(held - 1, 5), (n(board.allowance), 5)]);
    blocks.add([(vacant - left, 4), ((left - 1) / 3, 4)]);
    blocks.add([((surplus + 22) / 3, 15), ((left - 1) / 3, 4)]);
    blocks.add([(bands[0] + 1, 5), (bands[1] + 1, 5), (bands[2] + 1, 5)]);
    blocks.add([(n(setting.sketch.show_from) - 1, 5), (setting.sketch.lead as i32, 5)]);
    let forced = rules.must_play.map_or(0, |rule| 1 + rule as i32);
    let kind = n(rules.dial.clock.needs_pairs()) + n(rules.compares_differences);
    blocks.add([(forced, 5), (kind, 3), (n(setting.demands().hour.is_some()), 2)]);
    blocks.add_if(rules.spread < u8::MAX, [(n(rules.spread) / 3, 5)]);
    blocks.add_if(rules.passes || rules.shrinks, [(n(rules.passes), 2), (n(rules.shrinks), 2)]);
    blocks.add_if(rules.draws != 0, [(n(board.undealt) - 5, 8), ((left - 1) / 4, 3)]);
    blocks.add_if(
        !setting.demands().extremes.is_empty(),
        [(setting.demands().extremes.len() as i32 - 1, 2)],
    );
    blocks.end_before(CARD_ROWS)
}

pub fn of_card(sight: &Sight, misses: &Misses, slot: usize) -> Rows {
    let (hand, value) = (sight.hand, sight.hand[slot].value());
    let is_lowest = hand.iter().all(|other| other.value() >= value);
    let is_highest = hand.iter().all(|other| other.value() <= value);
    let best = misses[slot].iter().copied().fold(Room::FAR, i32::min);
    let homes = misses[slot].iter().filter(|&&miss| miss <= 1).count() as i32;
    let later = (0..6).flat_map(|at| {
        sight.setting.wishes.0[at].iter().skip(usize::from(sight.board.counts[at]) + 1)
    });
    let later_homes = later.filter(|wish| wish.abs_diff(value) <= 1).count() as i32;
    let alike = hand.iter().filter(|other| other.value().abs_diff(value) <= 2).count() as i32;

    let mut blocks = Blocks::from(CARD_ROWS);
    blocks.add([(n(value) - 1, 12), (n(is_lowest) + 2 * n(is_highest), 4)]);
    blocks.add([(best, 5), (homes, 3), (hand.len() as i32 - 1, 4)]);
    blocks.add([(later_homes, 4), (alike - 1, 3), (n(value - 1) / 2, 6)]);
    blocks.end_before(SEGMENT_ROWS)
}

/// The segments before and after in the order, so many steps away.
#[inline]
fn beside<'a>(sight: &'a Sight, at: usize, steps: usize) -> [Option<&'a Outlook>; 2] {
    let rank = sight.setting.rank(at);
    [
        (rank >= steps).then(|| &sight.outlooks[(at + 6 - steps) % 6]),
        (rank + steps < 6).then(|| &sight.outlooks[(at + steps) % 6]),
    ]
}

pub fn of_segment(sight: &Sight, at: usize) -> Rows {
    let Sight { setting, board, .. } = *sight;
    let (it, rules, demands) = (&sight.outlooks[at], &setting.rules, setting.demands());
    let (count, vacant, left) = (n(it.count), n(it.vacant), n(board.left));
    let is_own = n(sight.player.hidden[at] != 0);

    let mut blocks = Blocks::from(SEGMENT_ROWS);
    blocks.add([(setting.rank(at) as i32, 6), (count, 4), (vacant, 4)]);
    blocks.add([(n(it.unsure), 3), (n(board.loose[at]), 2), (is_own, 2), (vacant, 3)]);
    blocks.add([(n(it.want.unwrap_or(0)), 13), (vacant - 1, 2)]);
    blocks.add([(n(it.pips) - n(board.pips[at]) + 4, 9), (vacant, 3)]);
    let (near, far) = (beside(sight, at, 1), beside(sight, at, 2));
    for (side, step) in [5, 1].into_iter().enumerate() {
        let (other, loose) = (near[side].unwrap_or(it), n(board.loose[(at + step) % 6]));
        let state = [(n(other.vacant), 3), (n(other.unsure), 3), (loose, 2), (n(other.count), 3)];
        blocks.add_if(near[side].is_some(), state);
        let lead = |one: &Outlook, other: &Outlook| (one.measure - other.measure) * [1, -1][side];
        blocks.add_if(near[side].is_some(), [(lead(it, other) + 4, 14), (vacant, 2)]);
        let beyond = far[side].unwrap_or(other);
        let room = [(lead(other, beyond) + 2, 10), (n(other.vacant), 2), (n(beyond.vacant), 2)];
        blocks.add_if(far[side].is_some(), room);
    }
    let is_onward = n(sight.is_onward(at));
    let turns = rules.turned(board.turns, at);
    let (way, to_go) = ((turns + 6 - board.turns) % 6, (setting.sketch.dial_end + 6 - turns) % 6);
    blocks.add_if(rules.minds_end, [(n(to_go), 6), (left - 1, 8), (n(way), 2)]);
    let is_ordered = rules.can_turn || rules.second_hand != 0 || is_onward == 0;
    let next = setting.route.onward(rules, board.progress(setting).after(rules, at));
    let fills =
        |&other: &usize| has(next, other) && sight.outlooks[other].vacant > u8::from(other == at);
    let next = if is_ordered { (0..6).filter(fills).count() as i32 } else { 0 };
    blocks.add_if(is_ordered, [(is_onward, 2), (next, 5), ((left - 1) / 2, 6)]);
    let blocked_in =
        (1..3).find(|step| has(turned(rules.second_hand, (board.down + step) % 3), at));
    blocks.add_if(
        rules.second_hand != 0,
        [(n(blocked_in.unwrap_or(1)) - 1, 2), (left - 1, 12), (vacant, 3)],
    );
    blocks.add_if(board.draws_at(setting, at), [(vacant, 3), (left - 1, 12)]);
    let is_counted = demands.fewest[at] == demands.most[at];
    blocks.add_if(is_counted, [(n(demands.most_of_suit[at][0] < u8::MAX), 2), (vacant, 3)]);
    let is_promised = has(demands.last, at)
        || demands.due.iter().skip(board.down.into()).any(|&due| has(due, at));
    blocks.add_if(is_promised, [(n(has(demands.last, at)), 2), (vacant, 3)]);
    let bans = [2, 5, 8, 11].into_iter().position(|value| !demands.welcomes(at, value));
    blocks.add_if(bans.is_some(), [(bans.unwrap_or(0) as i32, 4)]);
    let bound = demands.bonds.iter().filter_map(|&(here, bond)| {
        let (kind, other) = match bond {
            Bond::Sum(..) => (0, at),
            Bond::Near(_) if here == at => (1, at),
            Bond::Near(_) => (2, if (here + 1) % 6 == at || (at + 1) % 6 == here { at } else { 6 }),
            Bond::Gap(_, other) => (3, other),
            Bond::Equal(other) => (4, other),
        };
        let partner = &sight.outlooks[if here == at { other } else { here }];
        (here == at || other == at && kind > 0)
            .then(|| [(kind, 5), (n(partner.vacant), 3), (n(partner.unsure), 2)])
    });
    blocks.add_each(30, bound);
    blocks.add([(n(setting.part(at).target), 26), (vacant, 3)]);
    for other in [at, (at + 5) % 6, (at + 1) % 6] {
        let latest = usize::from(board.counts[other]).saturating_sub(1);
        let band = setting.part(other).bands.get(latest).map_or(3, |&band| band as i32);
        let is_open = n(sight.outlooks[other].vacant > 0);
        blocks.add_if(
            sight.outlooks[other].unsure > 0,
            [(n(board.lateness[other]) / 2, 6), (band, 4), (is_open, 2)],
        );
    }
    blocks.end_before(MOVE_ROWS)
}

#[inline]
pub fn of_move(sight: &Sight, misses: &Misses, Move { slot, at, shows }: Move, fit: &Fit) -> Rows {
    let Sight { setting, board, hand, .. } = *sight;
    let (it, value) = (&sight.outlooks[at], hand[slot].value());
    let (count, more) = (n(it.count), n(it.vacant > 1));
    let kind = if it.vacant == 0 { 4 } else { 2 * count.min(1) + more };
    let others = || (0..hand.len()).filter(|&other| other != slot);
    let rival = others().map(|other| misses[other][at]).fold(Room::FAR, i32::min);
    let first = if it.count == 0 { value } else { it.first };
    let next = setting.want(at, it.count + 1, it.pips + setting.rules.pips(value), first);
    let sequel =
        next.and_then(|want| others().map(|other| n(hand[other].value().abs_diff(want))).min());

    let mut blocks = Blocks::from(MOVE_ROWS);
    blocks.add([(fit.miss + 8, 17), (kind, 5)]);
    blocks.add([(n(value) - 1, 12), (count, 3), (setting.rank(at) as i32, 6)]);
    for (side, other) in beside(sight, at, 1).into_iter().enumerate() {
        let it = other.unwrap_or(it);
        let lead = (fit.measure - it.measure) * [1, -1][side];
        let state = if it.vacant > 0 { 2 } else { n(it.unsure > 0) };
        blocks.add_if(other.is_some(), [(lead + 6, 18), (more, 2), (state, 3)]);
    }
    blocks.add_if(it.symbols.0 > 0, [(fit.total - it.symbols.0 + 5, 11), (more, 2)]);
    blocks.add_if(it.symbols.1 < fit.total + 9, [(it.symbols.1 - fit.total + 5, 14), (more, 2)]);
    let face = if shows { n(board.allowance.min(2)) + 1 } else { n(board.can_show(setting, at)) };
    blocks.add([(face, 4), (fit.surprise + 6, 13)]);
    blocks.add([(rival, 4), (sequel.unwrap_or(4), 5), (fit.miss.abs(), 3)]);
    blocks.add_if(fit.harm > 0 || board.left == 1, [(fit.harm, 7), (n(board.left) - 1, 6)]);
    blocks.add_if(
        sight.destinations.is_some(),
        [(n(sight.is_diverted(slot, at)), 2), (n(board.allowance), 4)],
    );
    let is_opening = it.count == 0 && setting.demands().hour.is_some();
    let (room, steps) = if is_opening { sight.hour_room(at) } else { (Room(0, 0), [0; 2]) };
    blocks.add_if(is_opening, [(n(value) - room.0 + 3, 14), (steps[0] as i32 - 1, 6)]);
    blocks.add_if(is_opening, [(room.1 - n(value) + 3, 14), (steps[1] as i32 - 1, 6)]);
    let claims = setting.demands().extremes.iter().filter_map(|&extreme| {
        let (claim, distance) = (sight.claim(slot, extreme), extreme.distance(value));
        let nth = place_of(extreme, setting.part(extreme.at)).unwrap_or(0) as i32;
        let stage = (n(board.counts[extreme.at]) - nth).signum() + 1;
        let standing = match claim {
            Claim::Best(_) => 0,
            Claim::Served => 1,
            Claim::Beaten => 2,
        };
        let sort = n(extreme.suit.is_some()) + 2 * n(extreme.partner.is_some());
        let place = if at == extreme.at { 1 + n(extreme.end == End::High) } else { 0 };
        let matters =
            at == extreme.at || distance < 4 && standing < 2 && Some(at) != extreme.partner;
        matters.then_some([(standing, 3), (n(distance), 5), (stage, 3), (sort, 3), (place, 3)])
    });
    blocks.add_each(405, claims);
    blocks.end_before(ROWS)
}
