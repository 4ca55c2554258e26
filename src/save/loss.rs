//! What a change to a series or a campaign would destroy. A screen asks before any such change.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The game in play, or the score of a match that has been interrupted.
    Game,
    /// The attempt in play, which then counts as a failure.
    CountedAttempt,
    /// The attempt in play, which counts for no campaign.
    Attempt,
    /// The attempt at the practice table, which may not be the one on screen.
    OtherPractice,
    /// So many Bonus tokens, which belong to the clock of this name.
    Tokens { clock: String, count: u8 },
}
