//! The lines of this table are written by `lab train take-time`.

use super::{DEPTH, Lead, Sketch};
use crate::games::take_time::Segment;

const fn sketch(start: u8, lead: Lead, show_from: u8, wishes: [[u8; DEPTH]; 6]) -> Sketch {
    Sketch { start: Segment::at(start), lead, show_from, wishes }
}

#[rustfmt::skip]
pub(super) static SKETCHES: [Sketch; 40] = [
    /* 1-1 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 1-2 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 1-3 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 1-4 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 2-1 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 2-2 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 2-3 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 2-4 */ sketch(1, Lead::Ends, 3, [[1, 0, 0, 0], [7, 0, 0, 0], [10, 2, 0, 0], [5, 6, 4, 0], [8, 8, 3, 0], [11, 11, 0, 0]]),
    /* 3-1 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 3-2 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 3-3 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 3-4 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 4-1 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 4-2 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 4-3 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 4-4 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 5-1 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 5-2 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 5-3 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 5-4 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 6-1 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 6-2 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 6-3 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 6-4 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 7-1 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 7-2 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 7-3 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 7-4 */ sketch(3, Lead::High, 3, [[11, 11, 0, 0], [8, 7, 6, 3], [7, 0, 0, 0], [4, 1, 5, 6], [10, 10, 0, 0], [8, 5, 6, 3]]),
    /* 8-1 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 8-2 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 8-3 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 8-4 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 9-1 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 9-2 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 9-3 */ sketch(4, Lead::Ends, 1, [[3, 10, 4, 0], [9, 8, 0, 0], [12, 9, 0, 0], [2, 4, 0, 0], [6, 0, 0, 0], [6, 3, 0, 0]]),
    /* 9-4 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 10-1 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 10-2 */ sketch(1, Lead::Ends, 3, [[6, 0, 0, 0], [7, 1, 0, 0], [11, 0, 0, 0], [12, 0, 0, 0], [2, 6, 6, 1], [4, 10, 8, 0]]),
    /* 10-3 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
    /* 10-4 */ sketch(1, Lead::Closest, 3, [[1, 2, 0, 0]; 6]),
];
