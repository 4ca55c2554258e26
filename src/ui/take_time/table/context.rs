//! The state that all parts of the table's screen share.

use leptos::prelude::*;

use super::reveal::RevealAnimation;
use crate::bots::take_time::{MeterReading, PlanGuide};
use crate::games::take_time::{
    Action, AttemptOutcome, Card, Dial, Layout, MedalSet, OutlinePlace, Phase, Segment, TakeTime,
    TurnDirection, View,
};
use crate::save::take_time::Medals;
use crate::ui::table::MatchHandle;
use crate::ui::take_time::rule_description::{DialArea, RuleDescription, describe_rules};
use crate::ui::take_time::save_handle::TakeTimeSaveHandle;
use crate::ui::widgets::set_if_changed;

/// The state that all parts of the table's screen share: the save, the match, and what the
/// player has selected.
#[derive(Clone, Copy)]
pub struct TableContext {
    pub save: TakeTimeSaveHandle,
    pub match_handle: MatchHandle<TakeTime>,
    /// The part of the dial that was last tapped.
    pub selected: RwSignal<Option<DialArea>>,
    pub reveal: RevealAnimation,
    /// The card that the viewer is about to play.
    pub chosen: RwSignal<Option<Card>>,
    /// Whether the chosen card is to be played face up.
    pub is_face_up: RwSignal<bool>,
    /// The outline that the player is changing.
    pub edited: RwSignal<Option<OutlinePlace>>,
    pub meter: Meter,
    /// The medals, once an attempt that was for medals is over.
    pub awards: RwSignal<Option<Awards>>,
    /// A picture from the scene that opens a chapter, which the dial shows in place of the game.
    pub picture: RwSignal<Option<Layout>>,
    /// The plan that the team follows, if it has one.
    pub guide: Memo<Option<PlanGuide>>,
    /// The clock's rules, for the dial as it is shown. Memoised because putting them into words is
    /// slow.
    pub descriptions: Memo<Vec<RuleDescription>>,
    /// Whether, during the discussion (the planning before players look at their cards), the dial
    /// shows the last failed attempt (if there is one) instead of the plan.
    pub shows_last_failure: RwSignal<bool>,
}

/// The state of the meter, which says how often the team's plan would pass.
#[derive(Clone, Copy, Default)]
pub struct Meter {
    /// The latest answer, which is of an earlier plan while the meter is busy.
    pub reading: RwSignal<Option<MeterReading>>,
    pub is_busy: RwSignal<bool>,
}

/// The device's medals after a finished attempt, and those that the attempt won.
#[derive(Clone, Copy)]
pub struct Awards {
    pub medals: RwSignal<Medals>,
    pub won: MedalSet,
}

impl TableContext {
    pub fn new(save: TakeTimeSaveHandle, match_handle: MatchHandle<TakeTime>) -> Self {
        let plan = Memo::new(move |_| {
            let plan = match_handle.view.read().plan;
            plan.is_followed(!match_handle.signals.automated().is_empty()).then_some(plan)
        });
        let guide = Memo::new(move |_| {
            plan.get().map(|_| PlanGuide::new(&match_handle.view.read_untracked()))
        });
        // If the dial can turn, show the plan first. The last failed attempt may have left the dial
        // turned, with its rules on different segments from those that the team is planning for.
        let shows_last_failure =
            RwSignal::new(!match_handle.view.read_untracked().clock().can_turn());
        let dial = Memo::new(move |_| {
            let view = match_handle.view.read();
            let shows_last_failure = shows_last_failure.get() && is_discussing(&view);
            let failure =
                shows_last_failure.then(|| save.overview().last_failure(view.dial)).flatten();
            let planned =
                planned_turns(&view, guide.get()).filter(|_| match_handle.signals.is_live);
            let dial = Dial { turns: planned.unwrap_or(view.dial.turns), ..view.dial };
            Dial { cards_down: 0, ..failure.map_or(dial, |layout| layout.dial) }
        });
        let descriptions = Memo::new(move |_| describe_rules(dial.get()));
        let (selected, chosen, is_face_up, edited, meter, awards, picture) = Default::default();
        Self {
            save,
            match_handle,
            selected,
            reveal: RevealAnimation::new(match_handle),
            chosen,
            is_face_up,
            edited,
            meter,
            awards,
            picture,
            guide,
            descriptions,
            shows_last_failure,
        }
    }

    /// Deselects the card and the segment of the move that is being put together.
    pub fn clear_choice(self) {
        self.match_handle.signals.clear_pending_drop();
        self.chosen.set(None);
        self.is_face_up.set(false);
        self.selected.set(None);
    }

    /// Sends a discussion `action` for the first person at this device who is still discussing.
    pub fn discuss(self, action: Action) {
        set_if_changed(self.shows_last_failure, &false);
        if let Some(seat) = self.match_handle.signals.due().first() {
            self.match_handle.act(seat, action);
        }
    }

    pub fn selected_segment(self) -> Option<Segment> {
        self.selected.get().and_then(DialArea::segment)
    }

    pub fn select(self, segment: Segment) {
        self.selected.set(Some(DialArea::Segment(segment)));
    }

    /// Whether anyone at this device is playing, and not only watching.
    pub fn has_seat(self) -> bool {
        !self.match_handle.signals.people().is_empty()
    }

    pub fn has_bots(self) -> bool {
        !self.match_handle.signals.automated().is_empty()
    }

    /// The viewer's view of the game. Reading it is reactive.
    pub fn view(self) -> impl std::ops::Deref<Target = View> {
        self.match_handle.view.read()
    }

    /// Whether the viewer is still in the discussion.
    pub fn is_discussing(self) -> bool {
        is_discussing(&self.view())
    }

    /// Whether the attempt is over, though the animation that turns the cards over may still be
    /// playing.
    pub fn is_revealed(self) -> bool {
        self.view().phase == Phase::Revealed
    }

    /// Whether the dial or card back of `chapter` is unlocked on this device.
    pub fn unlocks(self, chapter: u8) -> bool {
        self.awards
            .read()
            .as_ref()
            .is_some_and(|awards| awards.medals.read_untracked().has_unlocked(chapter))
    }

    /// How far the dial is drawn turned while the team plans. See [`planned_turns`].
    pub fn planned_turns(self) -> Option<i32> {
        planned_turns(&self.view(), self.guide.get()).filter(|_| self.match_handle.signals.is_live)
    }

    /// The outcome of the attempt. `None` until it is over.
    pub fn outcome(self) -> Option<AttemptOutcome> {
        let (view, overview) = (self.view(), self.save.overview());
        let campaign = overview.at_stake();
        Some(AttemptOutcome::of(&view.layout()?, view.plan.start, campaign, overview.is_rebirth()))
    }

    /// The final layout of the team's last failed attempt, and where the clock's hand pointed in
    /// it. `None` outside the discussion.
    pub fn last_failure(self) -> Option<(Layout, Segment)> {
        let (view, overview) = (self.view(), self.save.overview());
        let layout = overview.last_failure(view.dial).filter(|_| is_discussing(&view))?;
        Some((layout, overview.last_failure_start(&view.plan)))
    }
}

fn is_discussing(view: &View) -> bool {
    matches!(view.phase, Phase::Discussion(_))
        && view.viewer.seat().is_none_or(|seat| !view.phase.has_looked(seat))
}

/// The symbols count where they end up, so while the team plans, the dial is drawn where the plan has
/// it end. `None` if that is where it is anyway.
fn planned_turns(view: &View, guide: Option<PlanGuide>) -> Option<i32> {
    let (direction, steps) = guide.filter(|_| is_discussing(view))?.turns_to_go(view.dial)?;
    let sign = if direction == TurnDirection::Clockwise { 1 } else { -1 };
    (steps > 0).then_some(sign * i32::from(steps))
}
