//! The clock that is being built. Each change to it is saved.

use leptos::prelude::*;

use crate::engine::name::tidy;
use crate::games::take_time::{Clock, ClockId, Segment};
use crate::save::take_time::{NamedClock, Workshop};
use crate::ui::app::App;
use crate::ui::take_time::signs::Spot;
use crate::ui::widgets::{on_change, refresh, watch};

const MAX_UNDONE: usize = 200;

#[derive(Clone, Copy)]
pub struct Bench {
    pub app: App,
    pub clock: RwSignal<Clock>,
    /// As it has been typed.
    pub name: RwSignal<String>,
    pub selected: RwSignal<Option<Spot>>,
    pub kept: RwSignal<Vec<NamedClock>>,
    pub earlier_drafts: RwSignal<Vec<NamedClock>>,
    /// The clock before each step, and its name if that step brought another.
    earlier: RwSignal<Vec<(Clock, Option<String>)>>,
}

/// The kept clocks, which follow what another tab saves.
pub fn kept(app: App) -> RwSignal<Vec<NamedClock>> {
    let load = move || app.load::<Workshop>(Workshop::KEY).unwrap_or_default().kept;
    let kept = RwSignal::new(load());
    watch(move || {
        app.elsewhere.track();
        untrack(|| refresh(kept, &load()));
    });
    kept
}

impl Bench {
    pub fn open(app: App) -> Self {
        let Workshop { draft, earlier_drafts, .. } = app.load(Workshop::KEY).unwrap_or_default();
        let (kept, earlier_drafts) = (kept(app), RwSignal::new(earlier_drafts));
        // Keeping a clock can add one to these, or take one away.
        on_change(
            move || kept.get(),
            move || {
                earlier_drafts
                    .set(app.load::<Workshop>(Workshop::KEY).unwrap_or_default().earlier_drafts);
            },
        );
        let (name, clock) =
            draft.map_or((String::new(), ClockId::PLAIN.into()), |it| (it.name, it.clock));
        Self {
            app,
            clock: RwSignal::new(clock),
            name: RwSignal::new(name),
            selected: RwSignal::new(Some(Spot::Segment(Segment::FIRST))),
            kept,
            earlier_drafts,
            earlier: RwSignal::default(),
        }
    }

    pub fn has_fit_name(self) -> bool {
        NamedClock::is_valid_name(&tidy(&self.name.read()))
    }

    /// Without a name that is not fit to keep.
    pub fn named(self) -> NamedClock {
        let name = if self.has_fit_name() { tidy(&self.name.read()) } else { String::new() };
        NamedClock { name, clock: self.clock.get() }
    }

    pub fn rename(self, typed: String) {
        self.name.set(typed);
        self.save();
    }

    pub fn edit(self, clock: Clock) {
        self.note_step(None);
        self.clock.set(clock);
        self.save();
    }

    pub fn take_up(self, named: NamedClock) {
        self.note_step(Some(self.name.get_untracked()));
        self.swap_in(named);
    }

    pub fn can_undo(self) -> bool {
        !self.earlier.read().is_empty()
    }

    pub fn undo(self) {
        let earlier = self.earlier.write().pop();
        match earlier {
            Some((clock, Some(name))) => self.swap_in(NamedClock { name, clock }),
            Some((clock, None)) => {
                self.clock.set(clock);
                self.save();
            }
            None => {}
        }
    }

    /// Puts another design on the bench, and the one that was there among the earlier ones.
    fn swap_in(self, NamedClock { name, clock }: NamedClock) {
        self.clock.set(clock);
        self.name.set(name);
        let take_up = |workshop: &mut Workshop| workshop.open_in_editor(untrack(|| self.named()));
        self.earlier_drafts.set(self.app.amend(Workshop::KEY, take_up).earlier_drafts);
    }

    fn note_step(self, name: Option<String>) {
        let mut earlier = self.earlier.write();
        let surplus = earlier.len().saturating_sub(MAX_UNDONE - 1);
        earlier.drain(..surplus);
        earlier.push((self.clock.get_untracked(), name));
    }

    fn save(self) {
        self.app
            .amend(Workshop::KEY, |it: &mut Workshop| it.draft = Some(untrack(|| self.named())));
    }
}
