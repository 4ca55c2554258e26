//! What the baselines of all the bluffing games share.

/// The percent chance that `casual` challenges a play of `claimed` cards, whose player has `left`.
pub fn casual_doubt(claimed: u8, left: u8) -> u32 {
    10 + 4 * u32::from(claimed) + if left <= 3 { 25 } else { 0 }
}
