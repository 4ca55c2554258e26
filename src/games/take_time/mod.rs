//! Take Time: a team places twelve cards round a clock so that the totals rise.

mod action;
mod attempt;
mod bonus;
mod campaign;
mod card;
mod clock;
mod clocks;
mod dial;
mod handicap;
mod layout;
mod lesson;
mod notation;
mod phase;
mod plan;
mod playable;
mod segment;
mod sketch;
mod verdict;
mod view;

pub use action::{Action, Event, Face, Refusal};
pub use attempt::{PLAYERS, Setup, TakeTime};
pub use bonus::Bonus;
pub use campaign::{Campaign, Milestone, Standing};
pub use card::{Card, Suit};
pub use clock::{CAP, Centre, Clock, Direction, End, Hand, MustPlay, Symbol};
pub use clocks::ClockId;
pub use dial::Dial;
pub use handicap::{Handicap, Handicaps};
pub use layout::{Layout, Placement};
pub use notation::{CellFault, NotAClock};
pub use phase::Phase;
pub use plan::{Plan, Stage};
pub use segment::{BySegment, Segment};
pub use sketch::{Band, DEPTH, FaceUps, Lead, Part, Sketch};
pub use verdict::{Breach, Fault, Verdict};
pub use view::{Backs, DrawPile, Passing, Placed, View};
