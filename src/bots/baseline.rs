//! Code shared by the baseline bots (fixed opponents for measurement) of all the bluffing games.

/// The percent chance that the `casual` baseline challenges a play of `claimed` cards, made by a
/// player who has `left` cards still in hand.
pub fn casual_challenge_percent(claimed: u8, left: u8) -> u32 {
    10 + 4 * u32::from(claimed) + if left <= 3 { 25 } else { 0 }
}
