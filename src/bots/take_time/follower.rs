//! A player who does what the plan says in words, and infers nothing.

use super::sight::Sight;
use super::sketch::Lead;

/// How far off a card counts as in a segment that has all that it wished for, besides its value.
const UNWANTED: u8 = 3;
/// With no card nearer than this to a wish, a player lets someone else start.
const POOR_START: u8 = 2;

/// How far `value` is from what a segment wants next.
pub fn distance(sight: &Sight, value: u8, at: usize) -> u8 {
    let (setting, count) = (sight.setting, sight.board.counts[at]);
    let pips = setting.pips(value);
    let Some(wish) = setting.wish(at, count) else {
        // A lone high card would shrink.
        let lost = if count == 1 { sight.firsts[at] - setting.pips(sight.firsts[at]) } else { 0 };
        return pips + lost + UNWANTED;
    };
    let (wishes, is_last) = (setting.sketch.wishes[at], setting.wish(at, count + 1).is_none());
    if count == 0 && (is_last || setting.hour.is_some()) {
        value.abs_diff(wish)
    } else if !is_last {
        pips.abs_diff(setting.pips(wish))
    } else if setting.compares_differences {
        value.abs_diff(sight.firsts[at]).abs_diff(wishes[0].abs_diff(wishes[1]))
    } else {
        // A segment's last card makes up its total.
        (sight.totals[at] + pips).abs_diff(wishes.iter().map(|&it| setting.pips(it)).sum())
    }
}

pub fn score(sight: &Sight, slot: usize, at: usize) -> f32 {
    let value = sight.hand[slot].value();
    let urgency = match sight.setting.sketch.lead {
        Lead::Closest => 0.0,
        Lead::High => f32::from(value),
        Lead::Low => -f32::from(value),
        Lead::Ends => 2.0 * (f32::from(value) - 6.5).abs(),
    };
    // Between equals: an empty segment first.
    let crowding = 0.1 * f32::from(sight.board.counts[at]);
    0.45 * urgency - 1.5 * f32::from(distance(sight, value, at)) - crowding
}

/// What a move gains or loses for a player with habits, where the team has set a target itself.
#[inline]
pub fn obedience(sight: &Sight, slot: usize, at: usize) -> f32 {
    let miss = || f32::from(distance(sight, sight.hand[slot].value(), at));
    sight.setting.asked[at].map_or(0.0, |_| 4.0 * (1.5 - miss()))
}

pub fn shows(sight: &Sight, slot: usize, at: usize) -> bool {
    let guess = sight.setting.guess(at, sight.board.counts[at]);
    let setting = sight.setting;
    setting.pips(sight.hand[slot].value()).abs_diff(setting.pips(guess)) >= setting.sketch.show_from
}

pub fn waits(sight: &Sight, slot: usize, at: usize) -> bool {
    distance(sight, sight.hand[slot].value(), at) >= POOR_START
}
