//! Take Time, a co-operative game: a team places twelve cards in the six segments of a clock,
//! mostly face down, so that the segments' totals rise clockwise.

mod action;
mod attempt;
mod bonus;
mod campaign;
mod card;
mod chapter_scene;
mod clock;
mod clock_id;
mod conflict;
mod daily;
mod dial;
mod editing;
mod goal_lesson;
mod handicap;
mod layout;
mod link;
mod medal;
mod moment;
mod named_clocks;
mod notation;
mod outline;
mod phase;
mod plan;
mod plan_edit;
mod playable;
mod proposed_plan;
mod real_layout;
mod reveal;
mod row_sizes;
mod segment;
mod trouble;
mod tutorial;
mod verdict;
mod view;

pub use action::{Action, Event, Face, Refusal};
pub use attempt::{PLAYERS, Setup, TakeTime};
pub use bonus::Bonus;
pub use campaign::{Campaign, ClockStatus, Milestone};
pub use card::{Card, Suit};
pub use chapter_scene::chapter_scene;
pub use clock::{
    CentreRule, Clock, ClockHand, HighOrLow, MAX_TOTAL, MustPlay, Symbol, TurnDirection,
};
pub use clock_id::ClockId;
pub use conflict::RuleConflict;
pub use daily::{DailyDeal, Day, Difficulty};
pub use dial::Dial;
pub use editing::{ClockRule, RuleParameter};
pub use goal_lesson::GoalPuzzle;
pub use handicap::{Handicap, Handicaps};
pub use layout::{Layout, Placement};
pub use medal::{Medal, MedalSet};
pub use moment::AttemptOutcome;
pub use notation::{ClockRuleError, ParseClockError};
pub use outline::Outline;
pub use phase::Phase;
pub use plan::{Plan, PlanStatus};
pub use plan_edit::{OutlinePlace, PlanEdit};
pub use proposed_plan::{
    CardPriority, FaceUpPolicy, MAX_CARDS_PER_SEGMENT, Outlines, ProposedPlan, SegmentPlan,
};
pub use real_layout::{EnteredLayout, IncompleteLayout};
pub use reveal::{Reveal, RevealStep, Suspense};
pub use segment::{BySegment, Segment};
pub use trouble::{Trouble, TroubleKind};
pub use tutorial::TUTORIAL_PLAN_STEP;
pub use verdict::{Verdict, Violation, ViolationKind};
pub use view::{CardBacks, DrawPile, PassedCard, PlacedCard, View};
