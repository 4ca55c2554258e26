//! The controls that change the outlines of the segment that is selected on the dial.

use leptos::prelude::*;

use super::context::TableContext;
use crate::games::take_time::{
    Action, Card, ClockHand, MAX_CARDS_PER_SEGMENT, Outline, OutlinePlace, Outlines, PlanEdit,
    Segment,
};
use crate::ui::take_time::plan_words;
use crate::ui::widgets::{Button, When, on_change};

/// What the player is doing to the outline in [`TableContext::edited`].
#[derive(Clone, Copy)]
pub struct PlanEditor {
    table: TableContext,
    /// The number that was just tapped, which a second tap extends to a range.
    first_number: RwSignal<Option<u8>>,
    /// Whether the next tap on a segment moves the outline there.
    is_moving: RwSignal<bool>,
}

impl PlanEditor {
    pub fn new(table: TableContext) -> Self {
        let editor =
            Self { table, first_number: RwSignal::new(None), is_moving: RwSignal::new(false) };
        on_change(move || table.selected.get(), move || untrack(|| editor.follow_selection()));
        // Someone else may remove the outline, or pick another plan.
        let is_gone = move || table.edited.get().is_some() && editor.outline().is_none();
        on_change(is_gone, move || {
            if is_gone() {
                editor.open(None);
            }
        });
        on_cleanup(move || _ = table.edited.try_set(None));
        editor
    }

    fn follow_selection(self) {
        let moved = self.table.edited.get().filter(|_| self.is_moving.get());
        match (moved, self.table.selected_segment()) {
            (Some(_), None) => return,
            (Some(place), Some(to)) => self.edit(PlanEdit::Move(place, to)),
            (None, _) => {}
        }
        self.open(None);
    }

    fn open(self, place: Option<OutlinePlace>) {
        self.table.edited.set(place);
        self.first_number.set(None);
        self.is_moving.set(false);
        if place.is_some() {
            self.table.shows_last_failure.set(false);
        }
    }

    fn edit(self, edit: PlanEdit) {
        self.table.discuss(Action::Edit(edit));
    }

    fn allows(self, edit: PlanEdit) -> bool {
        let view = self.table.view();
        view.plan.after(Action::Edit(edit), view.dial).is_some()
    }

    fn outlines(self, segment: Segment) -> Outlines {
        self.table.view().plan.proposal.map(|plan| plan.parts[segment].outlines).unwrap_or_default()
    }

    /// The outline that is being changed.
    fn outline(self) -> Option<Outline> {
        let OutlinePlace { segment, index } = self.table.edited.get()?;
        self.outlines(segment).get(usize::from(index)).copied()
    }

    /// What to tap next, while an outline is being changed.
    pub fn prompt(self) -> Option<String> {
        self.table.edited.get()?;
        Some(match self.first_number.get() {
            _ if self.is_moving.get() => t!("tt.editor.move_to"),
            Some(_) => t!("tt.editor.second_number"),
            None => t!("tt.editor.first_number"),
        })
    }

    /// A button for each of the selected segment's outlines, and those that add one or point the
    /// clock's hand there.
    pub fn outline_buttons(self) -> AnyView {
        let table = self.table;
        let segment = move || {
            table
                .edited
                .get()
                .map(|place| place.segment)
                .or(table.selected_segment())
                .unwrap_or_default()
        };
        // Each outline has a fixed slot, so that its button keeps the keyboard focus as it changes.
        let slot = move |index: u8| {
            let outline = move || self.outlines(segment()).get(usize::from(index)).copied();
            let place = move || OutlinePlace { segment: segment(), index };
            view! {
                <When test=move || outline().is_some()>
                    <Button
                        label=move || outline().map(plan_words::outline_label).unwrap_or_default()
                        class="wanted-values"
                        test_id="outline"
                        pressed=move || table.edited.get() == Some(place())
                        on_click=move || self.open(Some(place()))
                    />
                </When>
            }
        };
        let add = move || {
            let place =
                OutlinePlace { segment: segment(), index: self.outlines(segment()).len() as u8 };
            self.edit(PlanEdit::Add(place.segment));
            self.open(Some(place));
        };
        let is_free = table.view().clock().hand() == ClockHand::Free;
        view! {
            <div class="outline-row" role="group" aria-label=t!("tt.editor.outlines")>
                {(0..MAX_CARDS_PER_SEGMENT as u8).map(slot).collect_view()}
                <Button label=t!("tt.editor.add") icon="plus" class="tool" disabled=move || !self.allows(PlanEdit::Add(segment())) on_click=add />
                <When test=move || is_free && table.edited.get().is_none()>
                    <Button
                        label=t!("tt.discuss.point")
                        pressed=move || table.view().start() == segment()
                        on_click=move || self.edit(PlanEdit::Start(segment()))
                    />
                </When>
            </div>
        }
        .into_any()
    }

    /// The numbers 1 to 12. One tap asks for exactly that value, and a second makes a range of the two.
    pub fn number_pad(self) -> AnyView {
        let number = move |value: u8| {
            let tap = move || {
                let (Some(place), first) = (self.table.edited.get(), self.first_number.get())
                else {
                    return;
                };
                self.first_number.set(first.is_none().then_some(value));
                self.edit(PlanEdit::Set(place, Outline::between(first.unwrap_or(value), value)));
            };
            let is_wanted = move || {
                self.outline().is_some_and(|outline| {
                    outline != Outline::ANY && outline.values().contains(&value)
                })
            };
            view! { <Button label=value.to_string() repeats=true pressed=is_wanted disabled=self.is_moving on_click=tap /> }
        };
        view! {
            <div class="numbers" role="group" aria-label=t!("tt.editor.values") data-testid="numbers">
                {(1..=Card::TOP_VALUE).map(number).collect_view()}
            </div>
        }
        .into_any()
    }

    /// The buttons that move or remove the outline, or stop changing it.
    pub fn tools(self) -> AnyView {
        let table = self.table;
        let is_only_one =
            move || table.edited.get().is_none_or(|place| !self.allows(PlanEdit::Remove(place)));
        let toggle_move = move || match table.edited.get().filter(|_| self.is_moving.get()) {
            Some(place) => {
                self.is_moving.set(false);
                table.select(place.segment);
            }
            None => {
                // With no segment selected, a tap on the outline's own segment is a change too.
                self.is_moving.set(true);
                table.selected.set(None);
            }
        };
        let remove = move || {
            if let Some(place) = table.edited.get() {
                self.open(None);
                self.edit(PlanEdit::Remove(place));
            }
        };
        let done = move || {
            self.open(None);
            table.selected.set(None);
        };
        view! {
            <div class="actions">
                // On the left, so that a second tap cannot land on "Look at my cards".
                <Button label=t!("tt.editor.done") class="primary" on_click=done />
                <Button label=t!("tt.editor.move") pressed=self.is_moving disabled=is_only_one on_click=toggle_move />
                <Button label=t!("tt.editor.remove") disabled=is_only_one on_click=remove />

            </div>
        }
        .into_any()
    }
}
