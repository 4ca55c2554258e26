use leptos::prelude::*;

use super::reveal::Reveal;
use crate::bots::take_time::PlanGuide;
use crate::games::take_time::{
    Action, AttemptOutcome, Card, Dial, Layout, Phase, Segment, TakeTime, View,
};
use crate::ui::table::SessionHandle;
use crate::ui::take_time::save_handle::TakeTimeSaveHandle;
use crate::ui::take_time::signs::{Sign, Spot, signs};

/// What the parts of the table share.
#[derive(Clone, Copy)]
pub struct Play {
    pub saved: TakeTimeSaveHandle,
    pub session: SessionHandle<TakeTime>,
    pub selected: RwSignal<Option<Spot>>,
    pub reveal: Reveal,
    /// The card that the viewer is about to play.
    pub chosen: RwSignal<Option<Card>>,
    /// It is to go face up.
    pub is_up: RwSignal<bool>,
    /// What the bots will play to. `None` at a table of people, and with no plan.
    pub guide: Memo<Option<PlanGuide>>,
    /// The clock's rules as they now stand, which are costly to put into words.
    pub signs: Memo<Vec<Sign>>,
    /// In the discussion, the dial shows the last failure if there is one, and else the plan.
    pub looks_back: RwSignal<bool>,
}

impl Play {
    pub fn new(saved: TakeTimeSaveHandle, session: SessionHandle<TakeTime>) -> Self {
        let plan = Memo::new(move |_| {
            let plan = session.view.read().plan;
            (plan.is_in_force() && !session.seating.automated().is_empty()).then_some(plan)
        });
        let guide =
            Memo::new(move |_| plan.get().map(|_| PlanGuide::new(&session.view.read_untracked())));
        // A dial that had turned would not be the one that the team is planning for.
        let looks_back = RwSignal::new(!session.view.read_untracked().clock().can_turn());
        let dial = Memo::new(move |_| {
            let view = session.view.read();
            let looks_back = looks_back.get() && is_discussing(&view);
            let failure = looks_back.then(|| saved.journey().last_failure(view.dial)).flatten();
            Dial { cards_down: 0, ..failure.map_or(view.dial, |layout| layout.dial) }
        });
        let signs = Memo::new(move |_| signs(dial.get()));
        let (selected, chosen, is_up) = Default::default();
        Self {
            saved,
            session,
            selected,
            reveal: Reveal::of(session),
            chosen,
            is_up,
            guide,
            signs,
            looks_back,
        }
    }

    /// Forgets the move that is being put together.
    pub fn clear_choice(self) {
        self.session.seating.forget_drop();
        self.chosen.set(None);
        self.is_up.set(false);
        self.selected.set(None);
    }

    /// Says something in the discussion, for whoever at this device is still in it.
    pub fn say(self, action: Action) {
        self.session
            .seating
            .due()
            .first()
            .into_iter()
            .for_each(|seat| self.session.act(seat, action));
    }

    pub fn view(self) -> impl std::ops::Deref<Target = View> {
        self.session.view.read()
    }

    /// Whether the viewer is still in the discussion.
    pub fn is_discussing(self) -> bool {
        is_discussing(&self.view())
    }

    pub fn is_revealed(self) -> bool {
        self.view().phase == Phase::Revealed
    }

    /// What the attempt has come to, once it is over.
    pub fn moment(self) -> Option<AttemptOutcome> {
        let (view, journey) = (self.view(), self.saved.journey());
        let campaign = journey.at_stake();
        Some(AttemptOutcome::of(&view.layout()?, view.plan.start, campaign, journey.is_rebirth()))
    }

    /// The team's last failed layout as it ended, and where its hand was pointed. Only in the
    /// discussion.
    pub fn last_failure(self) -> Option<(Layout, Segment)> {
        let (view, journey) = (self.view(), self.saved.journey());
        let layout = journey.last_failure(view.dial).filter(|_| is_discussing(&view))?;
        Some((layout, journey.last_failure_start(&view.plan)))
    }
}

fn is_discussing(view: &View) -> bool {
    matches!(view.phase, Phase::Discussion(_))
        && view.viewer.seat().is_none_or(|seat| !view.phase.has_looked(seat))
}
