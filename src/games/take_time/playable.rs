//! Connects Take Time to the rest of the app: tutorial, links, bot timing and the discussion.

use std::ops::RangeInclusive;

use super::{Action, ClockId, Event, PLAYERS, Phase, Reveal, TakeTime, View, link, tutorial};
use crate::engine::{
    Chance, CodeReader, CodeWriter, NoBluffing, Playable, Puzzle, Seat, SeatSet, Seed, Table,
    Teamwork, Tutorial, ValidationError,
};

impl Playable for TakeTime {
    const SLUG: &str = "take-time";
    const PLAYERS: RangeInclusive<u8> = PLAYERS;

    type Bluffing = NoBluffing;
    type Teamwork = Self;

    fn tutorial() -> Tutorial<Self> {
        tutorial::tutorial()
    }

    fn winners(view: &View) -> SeatSet {
        let passed = view.verdict().is_some_and(|verdict| verdict.passed());
        SeatSet::all(if passed { view.players() } else { 0 })
    }

    fn penalty(end: &View, _: Seat) -> u16 {
        end.verdict().map_or(0, |verdict| verdict.violations.len() as u16)
    }

    fn write_deal(&self, _: &mut Chance, code: &mut CodeWriter) {
        link::write(self, code);
    }

    fn read_deal(code: &mut CodeReader) -> Result<Self, ValidationError> {
        link::read(code)
    }

    fn is_dealt_from(table: &Table<Self>, seed: Seed) -> bool {
        *table == Table::deal(table.game().setup(), seed)
    }

    fn bot_pause(public: &View) -> u32 {
        match public.phase {
            Phase::Discussion(_) => 0,
            _ => 1100,
        }
    }

    fn is_notable(event: &Event) -> bool {
        !matches!(event, Event::Looked | Event::Waited)
    }
}

impl Teamwork<Self> for TakeTime {
    fn forget_discussion(game: &mut Self) {
        game.plan = Default::default();
    }

    fn write_moves(end: &View, decisions: &[&Action], code: &mut CodeWriter) {
        link::write_moves(end, decisions, code);
    }

    fn read_moves(game: &Self, code: &mut CodeReader) -> Result<Vec<Action>, ValidationError> {
        link::read_moves(game, code)
    }

    fn awaits_proposal(public: &View) -> bool {
        public.awaits_proposal()
    }

    fn finale(end: &View) -> Vec<u32> {
        end.layout()
            .map(|layout| Reveal::new(&layout, end.plan.start).step_durations())
            .unwrap_or_default()
    }

    fn is_discussing(public: &View) -> bool {
        matches!(public.phase, Phase::Discussion(_))
    }

    fn predict(view: &View, &action: &Action) -> Option<View> {
        let plan = view.plan.after(action, view.dial).filter(|_| view.allows(action).is_ok())?;
        Some(View { plan, ..view.clone() })
    }

    fn silenced(view: &View) -> SeatSet {
        let has_looked =
            |&seat: &Seat| view.phase.has_looked(seat) && view.phase != Phase::Revealed;
        Seat::all(view.players()).filter(has_looked).collect()
    }

    fn puzzle(view: &View) -> Option<Puzzle> {
        Some(Puzzle {
            name: view.clock().id().map_or_else(|| ClockId::UNNAMED.to_owned(), String::from),
            details: serde_json::to_string(&view.dial.fresh()).ok()?,
        })
    }
}
