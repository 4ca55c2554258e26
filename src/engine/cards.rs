//! Helpers that work on a list of cards of any game.

/// Returns a sorted copy of `cards`. This is an insertion sort, because hands are short and the
/// standard library's sort adds several kilobytes of wasm.
pub fn sorted<C: Copy + Ord>(cards: &[C]) -> Vec<C> {
    let mut sorted: Vec<C> = Vec::with_capacity(cards.len());
    for card in cards {
        sorted.insert(sorted.partition_point(|other| other <= card), *card);
    }
    sorted
}

/// Removes and returns the first copy of `card`, if there is one.
pub fn take_one<C: PartialEq>(cards: &mut Vec<C>, card: C) -> Option<C> {
    let index = cards.iter().position(|other| *other == card)?;
    Some(cards.remove(index))
}
