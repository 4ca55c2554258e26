use leptos::prelude::*;

use super::reveal::Reveal;
use crate::games::take_time::{Layout, Phase, TakeTime, View};
use crate::ui::table::SessionHandle;
use crate::ui::take_time::journey::JourneyHandle;
use crate::ui::take_time::signs::Spot;

/// What the parts of the table share.
#[derive(Clone, Copy)]
pub struct Play {
    pub saved: JourneyHandle,
    pub session: SessionHandle<TakeTime>,
    pub selected: RwSignal<Option<Spot>>,
    pub reveal: Reveal,
    /// A way to pass, which the dial shows in place of the team's failure.
    pub remedy: RwSignal<Option<Layout>>,
}

impl Play {
    pub fn new(saved: JourneyHandle, session: SessionHandle<TakeTime>) -> Self {
        let reveal = Reveal::of(session);
        Self { saved, session, selected: RwSignal::new(None), reveal, remedy: RwSignal::new(None) }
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

    /// The team's last failed layout, on the dial as it now stands. Only in the discussion.
    pub fn last_failure(self) -> Option<Layout> {
        let layout = self.saved.journey().last_failure(self.view().dial);
        layout.filter(|_| self.is_discussing()).map(Layout::unturned)
    }
}
