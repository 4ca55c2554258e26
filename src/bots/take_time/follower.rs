//! A player who does what the plan says in words, and infers nothing. Each term of its score is a
//! sentence on the screen, which `docs/bots.md` lists.

use super::rules::Extreme;
use super::sight::{Claim, Fit, Sight};
use super::wishes::place_of;

// What each thing costs, in pips by which a card misses its segment's total.
/// A miss that a later card can make up.
const EARLY_MISS: f32 = 0.8;
/// A card that has no outline, and each of its pips.
const SPARE: (f32, f32) = (4.8, 0.6);
/// Seeming to break the order or a symbol, before the pips by which it does.
const HARM: f32 = 3.8;
/// Each step by which a card comes later in the plan's order of play.
const LATENESS: f32 = 0.4;
/// Between equals, an empty segment is opened first.
const CROWDING: f32 = 0.4;
/// Leaving no way to fill the other outlines.
const OFF_ROUTE: f32 = 6.0;
/// Keeping the highest or lowest card from its symbol, and giving that symbol another.
const NEGLECT: (f32, f32) = (4.8, 3.0);

#[inline]
pub fn score(sight: &Sight, slot: usize, at: usize, fit: &Fit) -> f32 {
    let (card, outlook, setting) = (sight.hand[slot], &sight.outlooks[at], sight.setting);
    let miss = fit.miss.abs() as f32;
    let misfit = match outlook.vacant {
        0 => SPARE.0 + SPARE.1 * miss,
        1 => miss,
        _ => EARLY_MISS * miss,
    };
    let harm = if fit.harm == 0 { 0.0 } else { HARM + fit.harm as f32 };
    let duties = setting.demands().extremes.iter().map(|&it| duty(sight, slot, at, it));
    // A tie goes to the higher card, whatever the order of the hand.
    let tie = 0.001 * f32::from(2 * card.value() + card.suit() as u8) - 0.0001 * at as f32;
    LATENESS * f32::from(setting.urgency(card.value())) + duties.sum::<f32>() + tie
        - misfit
        - harm
        - CROWDING * f32::from(outlook.count > 0)
        - OFF_ROUTE * f32::from(!sight.is_onward(at))
        - f32::from(sight.is_diverted(slot, at)) * f32::from(setting.sketch.show_from)
}

/// What a move does for a symbol that wants the highest or the lowest card.
fn duty(sight: &Sight, slot: usize, at: usize, extreme: Extreme) -> f32 {
    let nth = place_of(extreme, sight.setting.part(extreme.at)).unwrap_or(0);
    let count = usize::from(sight.board.counts[extreme.at]);
    // With one suit, or two places, the next value is likely enough to be the one.
    let reach = 1 + u8::from(extreme.suit.is_some() || extreme.partner.is_some());
    match sight.claim(slot, extreme) {
        Claim::Best(distance) if distance < reach || sight.board.left <= 3 && count > nth => {
            match at {
                _ if at == extreme.at && count >= nth => NEGLECT.0,
                _ if Some(at) == extreme.partner => 0.0,
                _ => -NEGLECT.0,
            }
        }
        Claim::Beaten if at == extreme.at && count == nth => -NEGLECT.1,
        _ => 0.0,
    }
}
