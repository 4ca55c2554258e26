//! The result of one daily deal, and its text form, which saves and shared links both use.

use std::fmt;

use tinyvec::ArrayVec;

use crate::bots::take_time::review::{AttemptReview, MoveJudgement};
use crate::engine::Seat;

/// How many moves are marked. A player has four, and more where cards are drawn.
const MAX_MARKS: usize = 8;

/// The result of the one attempt at a daily deal. As text, it is `P` (passed) or `F` (failed), then
/// any accuracy, then a letter for each of the player's moves: `P94bbfb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealResult {
    pub passed: bool,
    /// Empty until the review has judged the player's moves.
    pub review: DealReview,
}

/// What the review made of the player's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DealReview {
    /// How near the moves came to the best, in percent.
    pub accuracy: Option<u8>,
    pub marks: ArrayVec<[MoveMark; MAX_MARKS]>,
}

/// How good one move was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveMark {
    #[default]
    Best,
    Fair,
    Mistake,
}

impl MoveMark {
    pub const ALL: [Self; 3] = [Self::Best, Self::Fair, Self::Mistake];
    const LETTERS: &str = "bfm";

    fn of(judgement: &MoveJudgement) -> Self {
        match judgement.is_best() {
            true => Self::Best,
            false if judgement.is_mistake => Self::Mistake,
            false => Self::Fair,
        }
    }
}

impl DealReview {
    /// `review` holds the player's moves alone.
    pub fn of(review: &AttemptReview) -> Self {
        let AttemptReview(judgements) = review;
        let marks = judgements.iter().take(MAX_MARKS).map(MoveMark::of).collect();
        Self { accuracy: review.accuracy(Seat::FIRST), marks }
    }
}

impl DealResult {
    pub(super) fn read(word: &str) -> Option<Self> {
        let (letter, rest) = word.split_at_checked(1)?;
        let letters = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let accuracy = match &rest[..rest.len() - letters.len()] {
            "" => None,
            figure => Some(figure.parse().ok().filter(|&percent| percent <= 100)?),
        };
        let mark = |letter: char| Some(MoveMark::ALL[MoveMark::LETTERS.find(letter)?]);
        let marks: Vec<MoveMark> = letters.chars().map(mark).collect::<Option<_>>()?;
        let review = DealReview { accuracy, marks: marks[..].try_into().ok()? };
        ["P", "F"].contains(&letter).then_some(Self { passed: letter == "P", review })
    }
}

impl fmt::Display for DealResult {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let DealReview { accuracy, marks } = self.review;
        let accuracy = accuracy.map(|percent| percent.to_string()).unwrap_or_default();
        let marks: String =
            marks.iter().map(|&mark| &MoveMark::LETTERS[mark as usize..][..1]).collect();
        write!(formatter, "{}{accuracy}{marks}", if self.passed { 'P' } else { 'F' })
    }
}
