//! The state of the workshop, where players design clocks: the clock that is being edited, and its
//! undo history. Every change to the clock is saved at once.

use leptos::prelude::*;

use crate::engine::name::tidy;
use crate::games::take_time::{Clock, ClockId, Segment};
use crate::save::take_time::{NamedClock, Workshop};
use crate::ui::app::App;
use crate::ui::take_time::rule_description::DialArea;
use crate::ui::widgets::{on_change, set_if_changed, watch};

const MAX_UNDO_STEPS: usize = 200;

/// The state of the workshop page: the clock that is being edited, and the player's saved clocks.
#[derive(Clone, Copy)]
pub struct WorkshopState {
    pub app: App,
    pub clock: RwSignal<Clock>,
    /// The clock's name as it was typed, which may be invalid.
    pub name: RwSignal<String>,
    /// The part of the dial whose rules are being edited.
    pub selected: RwSignal<Option<DialArea>>,
    /// The clocks that the player has chosen to keep.
    pub kept: RwSignal<Vec<NamedClock>>,
    /// Designs that were replaced in the editor without being kept.
    pub earlier_drafts: RwSignal<Vec<NamedClock>>,
    /// The changes that can be undone, oldest first.
    undo_steps: RwSignal<Vec<UndoStep>>,
}

/// What undoing one change restores.
struct UndoStep {
    clock: Clock,
    /// The earlier name, if the change replaced the whole design. `None` for an ordinary edit.
    name: Option<String>,
}

/// The clocks that the player has kept, as a signal that also updates when another tab saves.
pub fn kept(app: App) -> RwSignal<Vec<NamedClock>> {
    let load = move || app.load::<Workshop>(Workshop::KEY).unwrap_or_default().kept;
    let kept = RwSignal::new(load());
    watch(move || {
        app.other_tab_saved.track();
        untrack(|| set_if_changed(kept, &load()));
    });
    kept
}

impl WorkshopState {
    pub fn open(app: App) -> Self {
        let Workshop { draft, earlier_drafts, .. } = app.load(Workshop::KEY).unwrap_or_default();
        let (kept, earlier_drafts) = (kept(app), RwSignal::new(earlier_drafts));
        // Keeping a clock can add to the earlier drafts or remove one of them, so reload that list.
        on_change(
            move || kept.get(),
            move || {
                earlier_drafts
                    .set(app.load::<Workshop>(Workshop::KEY).unwrap_or_default().earlier_drafts);
            },
        );
        let (name, clock) =
            draft.map_or((String::new(), ClockId::PLAIN.into()), |draft| (draft.name, draft.clock));
        Self {
            app,
            clock: RwSignal::new(clock),
            name: RwSignal::new(name),
            selected: RwSignal::new(Some(DialArea::Segment(Segment::FIRST))),
            kept,
            earlier_drafts,
            undo_steps: RwSignal::default(),
        }
    }

    pub fn has_valid_name(self) -> bool {
        NamedClock::is_valid_name(&tidy(&self.name.read()))
    }

    /// The clock with its tidied name, or with no name if the typed one is invalid.
    pub fn named(self) -> NamedClock {
        let name = if self.has_valid_name() { tidy(&self.name.read()) } else { String::new() };
        NamedClock { name, clock: self.clock.get() }
    }

    pub fn rename(self, typed: String) {
        self.name.set(typed);
        self.save();
    }

    pub fn edit(self, clock: Clock) {
        self.push_undo_step(None);
        self.clock.set(clock);
        self.save();
    }

    /// Replaces the design in the editor with `named`, as a change that can be undone.
    pub fn open_design(self, named: NamedClock) {
        self.push_undo_step(Some(self.name.get_untracked()));
        self.replace_design(named);
    }

    pub fn can_undo(self) -> bool {
        !self.undo_steps.read().is_empty()
    }

    pub fn undo(self) {
        let step = self.undo_steps.write().pop();
        match step {
            Some(UndoStep { clock, name: Some(name) }) => {
                self.replace_design(NamedClock { name, clock })
            }
            Some(UndoStep { clock, name: None }) => {
                self.clock.set(clock);
                self.save();
            }
            None => {}
        }
    }

    /// Puts another design in the editor, and moves the current one to the earlier drafts.
    fn replace_design(self, NamedClock { name, clock }: NamedClock) {
        self.clock.set(clock);
        self.name.set(name);
        let open = |workshop: &mut Workshop| workshop.open_in_editor(untrack(|| self.named()));
        self.earlier_drafts.set(self.app.update_saved(Workshop::KEY, open).earlier_drafts);
    }

    fn push_undo_step(self, name: Option<String>) {
        let mut undo_steps = self.undo_steps.write();
        let surplus = undo_steps.len().saturating_sub(MAX_UNDO_STEPS - 1);
        undo_steps.drain(..surplus);
        undo_steps.push(UndoStep { clock: self.clock.get_untracked(), name });
    }

    fn save(self) {
        self.app.update_saved(Workshop::KEY, |workshop: &mut Workshop| {
            workshop.draft = Some(untrack(|| self.named()))
        });
    }
}
