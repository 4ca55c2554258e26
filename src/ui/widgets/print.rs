//! The button that prints the page.

use leptos::prelude::*;

use super::Button;
use crate::platform::page;

/// A button that prints the page. If the browser ignores the request, the label changes to say how
/// else to print.
pub fn print_button(label: String) -> AnyView {
    let was_ignored = RwSignal::new(false);
    let label = move || if was_ignored.get() { t!("print.ignored") } else { label.clone() };
    let print =
        move || page::print(Box::new(move |has_opened| _ = was_ignored.try_set(!has_opened)));
    view! { <Button label icon="print" on_click=print /> }.into_any()
}
