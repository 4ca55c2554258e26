//! The workshop's two lists: the clocks that the player has kept, and the drafts that were replaced
//! in the editor without being kept.

use leptos::prelude::*;

use super::state::WorkshopState;
use crate::platform::page;
use crate::save::take_time::{NamedClock, Workshop};
use crate::ui::take_time::chapters::thumbnail;
use crate::ui::take_time::words;
use crate::ui::widgets::{Button, confirm, heading, long_list, memo_view};

pub fn lists(state: WorkshopState) -> AnyView {
    view! {
        {clock_list(state, state.kept, t!("workshop.yours"), "shelf")}
        {clock_list(state, state.earlier_drafts, t!("workshop.earlier"), "earlier-drafts")}
    }
    .into_any()
}

/// A titled list of `clocks`, which is hidden while it is empty.
fn clock_list(
    state: WorkshopState,
    clocks: RwSignal<Vec<NamedClock>>,
    title: String,
    test_id: &'static str,
) -> AnyView {
    memo_view(
        move || clocks.get(),
        move |clocks| {
            let (length, clocks) = (clocks.len(), clocks.clone());
            let list = long_list(length, move |range| {
                view! { <ul class="shelf">{clocks[range].iter().map(|named| entry(state, named.clone())).collect_view()}</ul> }.into_any()
            });
            (length > 0).then(|| view! { <div class="panel" data-testid=test_id>{heading(title.clone())} {list}</div> }).into_any()
        },
    )
}

/// One clock in a list, with a button that opens it in the editor and one that deletes it.
fn entry(state: WorkshopState, named: NamedClock) -> AnyView {
    let (title, clock, named) =
        (words::any_title(named.clock, Some(&named)), named.clock, StoredValue::new(named));
    let open = move || {
        state.open_design(named.get_value());
        page::scroll_to_top();
    };
    let (label, question) =
        (t!("workshop.delete", name = title), t!("workshop.delete_question", name = title));
    let ask = move || {
        let named = named.get_value();
        confirm(
            state.app,
            question.clone(),
            t!("workshop.delete_cost"),
            t!("common.delete"),
            move || {
                let Workshop { kept, earlier_drafts, .. } =
                    state.app.update_saved(Workshop::KEY, |workshop: &mut Workshop| {
                        workshop.kept.retain(|other| *other != named);
                        workshop.earlier_drafts.retain(|other| *other != named);
                    });
                state.kept.set(kept);
                state.earlier_drafts.set(earlier_drafts);
            },
        );
    };
    view! {
        <li>
            <Button label=title class="sign" on_click=open><span aria-hidden="true">{thumbnail(clock)}</span></Button>
            <Button label icon="close" class="tool" on_click=ask />
        </li>
    }
    .into_any()
}
