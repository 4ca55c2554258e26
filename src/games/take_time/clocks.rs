//! The 40 clocks. `docs/take-time.md` gives their sources, and where those disagree.

use super::Centre::{Differences, Hour, NoCap, NoFaceUp, Pairs, SecondHand, Spread};
use super::Hand::{Fixed, Free};
use super::Symbol::{Blocked, Count, Draw, Equal, Gap, Last, LowWith, Near, Nth, Sum};
use super::{Centre, Clock, Direction, End, MustPlay, Segment, Suit, Symbol};

const HIGH: Symbol = Symbol::Extreme(End::High, None);
const LOW: Symbol = Symbol::Extreme(End::Low, None);
const HIGH_LUNAR: Symbol = Symbol::Extreme(End::High, Some(Suit::Lunar));
const LOW_SOLAR: Symbol = Symbol::Extreme(End::Low, Some(Suit::Solar));
const ONE_SOLAR: Symbol = Symbol::Suits { solar: 1, lunar: 0 };
const ONE_OF_EACH: Symbol = Symbol::Suits { solar: 1, lunar: 1 };
const TWO_OF_EACH: Symbol = Symbol::Suits { solar: 2, lunar: 2 };
const NO_1_TO_3: Symbol = Symbol::Without(1, 3);
const NO_4_TO_6: Symbol = Symbol::Without(4, 6);
const NO_7_TO_9: Symbol = Symbol::Without(7, 9);
const NO_10_TO_12: Symbol = Symbol::Without(10, 12);
const CW: Symbol = Symbol::Turn(Direction::Clockwise);
const CCW: Symbol = Symbol::Turn(Direction::Anticlockwise);
const PLAY_HIGHEST: Centre = Centre::MustPlay(MustPlay::Highest);
const PLAY_LOWEST: Centre = Centre::MustPlay(MustPlay::Lowest);
const PLAY_LEFTMOST: Centre = Centre::MustPlay(MustPlay::Leftmost);

const fn at(number: u8) -> Segment {
    Segment::at(number)
}

macro_rules! clock {
    ($hand:expr, [$($centre:expr),*] $(, $segment:literal: $symbol:expr)*) => {
        Clock { hand: $hand, centre: &[$($centre),*], symbols: &[$((at($segment), $symbol)),*] }
    };
}

pub(super) static PLAIN: Clock = clock!(Free, []);

pub(super) static CLOCKS: [Clock; 40] = [
    // 1 Awakening
    clock!(Fixed, [NoCap], 1: ONE_SOLAR, 6: Count(3)),
    clock!(Fixed, [NoCap], 3: Sum(8, 12), 4: Count(3)),
    clock!(Fixed, [NoCap], 2: Nth(2), 3: Nth(1), 6: Sum(20, 30)),
    clock!(Fixed, [], 1: Near(6), 4: ONE_OF_EACH),
    // 2 Limitation
    clock!(Fixed, [], 1: NO_1_TO_3, 2: NO_1_TO_3, 3: NO_1_TO_3),
    clock!(Fixed, [], 3: NO_7_TO_9, 4: NO_7_TO_9),
    clock!(Fixed, [], 1: NO_1_TO_3, 3: NO_4_TO_6, 4: NO_7_TO_9, 6: NO_10_TO_12),
    clock!(Fixed, [NoFaceUp]),
    // 3 As Within, So Without
    clock!(Free, [], 1: HIGH, 3: Near(20)),
    clock!(Free, [], 1: LowWith(at(4)), 2: Last, 4: LowWith(at(1))),
    clock!(Free, [], 1: HIGH, 3: LOW, 4: Nth(1), 4: Nth(2)),
    clock!(Free, [], 1: HIGH_LUNAR, 3: Count(2), 4: Near(6), 5: LOW_SOLAR),
    // 4 Roar
    clock!(Free, [PLAY_HIGHEST], 1: Nth(1), 4: Count(1)),
    clock!(Free, [PLAY_LOWEST], 1: Nth(1), 2: HIGH),
    clock!(Free, [PLAY_LEFTMOST], 1: NO_1_TO_3, 3: NO_1_TO_3, 5: NO_1_TO_3),
    clock!(Free, [PLAY_LEFTMOST], 1: Near(12), 2: LOW, 3: HIGH),
    // 5 Tranquility
    clock!(Free, [Pairs]),
    clock!(Free, [Pairs], 1: LOW, 5: Near(15)),
    clock!(Free, [Pairs], 1: LOW, 2: HIGH),
    clock!(Free, [Pairs], 1: Nth(3), 2: ONE_OF_EACH, 3: ONE_OF_EACH, 4: Nth(2)),
    // 6 As Above, So Below
    clock!(Free, [Differences], 1: HIGH),
    clock!(Free, [Differences], 1: NO_1_TO_3, 2: ONE_OF_EACH),
    clock!(Free, [Differences], 1: Near(12), 4: Nth(2), 4: Nth(3)),
    clock!(Free, [Differences], 1: HIGH_LUNAR, 4: LOW_SOLAR, 5: Near(24)),
    // 7 Intrusion
    clock!(Free, [], 1: Draw, 3: NO_7_TO_9, 4: NO_7_TO_9),
    clock!(Free, [], 1: Draw, 4: Draw, 5: Last),
    clock!(Free, [], 1: LOW_SOLAR, 1: HIGH_LUNAR, 2: Draw, 3: TWO_OF_EACH),
    clock!(Free, [], 1: Draw, 3: Draw, 5: Draw),
    // 8 Revolution
    clock!(Free, [], 1: CW, 3: Blocked, 5: Sum(16, 20)),
    clock!(Free, [], 1: CW, 3: Blocked, 4: CW, 5: Blocked, 6: Blocked),
    clock!(Free, [], 1: Count(1), 2: CW, 3: CW, 4: CW, 5: Count(2)),
    clock!(Fixed, [], 1: CW, 2: CW, 5: CCW, 6: CCW),
    // 9 Unity
    clock!(Free, [], 1: Gap(6, at(2)), 2: HIGH),
    clock!(Free, [], 1: Gap(2, at(2)), 2: Gap(2, at(3)), 3: Gap(2, at(4)),
                     4: Gap(2, at(5)), 5: Gap(2, at(6)), 6: Gap(2, at(1))),
    clock!(Free, [], 1: LowWith(at(4)), 1: Equal(at(2)), 4: LowWith(at(1)), 4: Equal(at(5))),
    clock!(Free, [Spread(4)]),
    // 10 Cohesiveness
    clock!(Fixed, [Hour(at(6))]),
    clock!(Fixed, [Hour(at(5))], 2: Count(2)),
    clock!(Fixed, [Hour(at(4))], 2: Nth(1), 5: Last),
    clock!(Fixed, [Hour(at(2)), SecondHand]),
];
