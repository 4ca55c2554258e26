//! What a change to a save would destroy. An *attempt* is a match of Take Time, and a *campaign* is
//! a team's progress through that game's puzzles, the *clocks*. A *Bonus token* is gained by
//! failing, and lets the team play one more card face up.

/// Something that the player would lose by a change. The screen asks for confirmation first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The match in play, or the score of a match that has been interrupted.
    Game,
    /// The attempt in play, which the campaign then counts as a failure.
    CountedAttempt,
    /// The attempt in play, which counts for no campaign.
    Attempt,
    /// The attempt in the practice save, which may not be the one on screen.
    OtherPractice,
    /// The `count` Bonus tokens that the team has earned for the clock with this name.
    Tokens { clock: String, count: u8 },
}
