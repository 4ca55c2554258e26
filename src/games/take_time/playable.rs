use std::ops::RangeInclusive;

use super::{ClockId, Event, PLAYERS, Phase, Reveal, TakeTime, View, lesson};
use crate::engine::{Lesson, Playable, Puzzle, Seat, SeatSet};

impl Playable for TakeTime {
    const SLUG: &str = "take-time";
    const PLAYERS: RangeInclusive<u8> = PLAYERS;

    fn lesson() -> Lesson<Self> {
        lesson::lesson()
    }

    fn winners(view: &View) -> SeatSet {
        let passed = view.verdict().is_some_and(|verdict| verdict.passed());
        SeatSet::all(if passed { view.players() } else { 0 })
    }

    fn bot_pause(public: &View) -> u32 {
        match public.phase {
            // Time for a second tap on a stepper.
            Phase::Discussion(_) if public.awaits_sketch() && public.plan.sketch.is_some() => 900,
            Phase::Discussion(_) => 0,
            _ => 1100,
        }
    }

    fn awaits_proposal(public: &View) -> bool {
        public.awaits_sketch()
    }

    fn finale(end: &View) -> Vec<u32> {
        end.layout().map(|it| Reveal::new(&it, end.plan.start).beats()).unwrap_or_default()
    }

    fn is_untimed(public: &View) -> bool {
        matches!(public.phase, Phase::Discussion(_))
    }

    fn foresee(view: &View, &action: &Self::Action) -> Option<View> {
        let plan = view.plan.after(action).filter(|_| view.allows(action).is_ok())?;
        Some(View { plan, ..view.clone() })
    }

    fn silenced(view: &View) -> SeatSet {
        let has_looked =
            |&seat: &Seat| view.phase.has_looked(seat) && view.phase != Phase::Revealed;
        Seat::all(view.players()).filter(has_looked).collect()
    }

    fn is_notable(event: &Event) -> bool {
        !matches!(event, Event::Looked | Event::Waited)
    }

    fn puzzle(view: &View) -> Option<Puzzle> {
        let name = view.clock().id().filter(|_| view.dial.handicaps.is_empty());
        Some(Puzzle {
            name: name.unwrap_or(ClockId::PLAIN).to_string(),
            details: serde_json::to_string(&view.dial.fresh()).ok()?,
        })
    }
}
