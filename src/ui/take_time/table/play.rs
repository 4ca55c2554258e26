use leptos::prelude::*;

use super::reveal::Reveal;
use crate::bots::take_time::Guide;
use crate::games::take_time::{Action, Card, Dial, Layout, Moment, Phase, TakeTime, View};
use crate::ui::table::SessionHandle;
use crate::ui::take_time::journey::JourneyHandle;
use crate::ui::take_time::signs::{Sign, Spot, signs};

/// What the parts of the table share.
#[derive(Clone, Copy)]
pub struct Play {
    pub saved: JourneyHandle,
    pub session: SessionHandle<TakeTime>,
    pub selected: RwSignal<Option<Spot>>,
    pub reveal: Reveal,
    /// The card that the viewer is about to play.
    pub chosen: RwSignal<Option<Card>>,
    /// It is to go face up.
    pub is_up: RwSignal<bool>,
    /// What the bots will play to. `None` at a table of people, and with no plan.
    pub guide: Memo<Option<Guide>>,
    /// The clock's rules as they now stand, which are costly to put into words.
    pub signs: Memo<Vec<Sign>>,
    /// In the discussion, the dial shows the last failure if there is one, and else the plan.
    pub looks_back: RwSignal<bool>,
}

impl Play {
    pub fn new(saved: JourneyHandle, session: SessionHandle<TakeTime>) -> Self {
        let plan = Memo::new(move |_| {
            let plan = session.view.read().plan;
            (plan.is_in_force() && !session.seating.automated().is_empty()).then_some(plan)
        });
        let guide =
            Memo::new(move |_| plan.get().map(|_| Guide::new(&session.view.read_untracked())));
        let dial = Memo::new(move |_| Dial { cards_down: 0, ..session.view.read().dial });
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
            looks_back: RwSignal::new(true),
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
        let (phase, viewer) = (self.view().phase, self.view().viewer.seat());
        matches!(phase, Phase::Discussion(_)) && viewer.is_none_or(|seat| !phase.has_looked(seat))
    }

    pub fn is_revealed(self) -> bool {
        self.view().phase == Phase::Revealed
    }

    /// What the attempt has come to, once it is over.
    pub fn moment(self) -> Option<Moment> {
        let (view, journey) = (self.view(), self.saved.journey());
        let campaign = journey.at_stake();
        Some(Moment::of(&view.layout()?, view.plan.start, campaign, journey.is_rebirth))
    }

    /// The team's last failed layout, turned back to the dial as it now stands. Only in the discussion.
    pub fn last_failure(self) -> Option<Layout> {
        let layout = self.saved.journey().last_failure(self.view().dial);
        layout.filter(|_| self.is_discussing()).map(Layout::unturned)
    }
}
