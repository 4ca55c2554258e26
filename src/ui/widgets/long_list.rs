//! A list that draws only its first entries until the player asks for more.

use std::ops::Range;

use leptos::prelude::*;

use super::{Button, live};

/// How many entries are drawn at first.
const INITIAL_LENGTH: usize = 30;

/// A list of `length` entries, with a button that doubles the number shown. `draw` is given the
/// indices of the entries to show.
pub fn long_list(
    length: usize,
    draw: impl Fn(Range<usize>) -> AnyView + Send + 'static,
) -> AnyView {
    let wanted = RwSignal::new(INITIAL_LENGTH);
    live(move || {
        let shown = wanted.get().min(length);
        let more = (shown < length).then(|| {
            let label = t!("common.more", shown = shown, all = length);
            view! { <Button label on_click=move || *wanted.write() *= 2 /> }
        });
        view! { {untrack(|| draw(0..shown))} {more} }.into_any()
    })
}
