use leptos::prelude::*;

use super::Button;
use crate::platform::page;

/// Prints the page. If the browser takes no notice, the button says how else to.
pub fn print_button(label: String) -> AnyView {
    let was_ignored = RwSignal::new(false);
    let label = move || if was_ignored.get() { t!("print.ignored") } else { label.clone() };
    let print =
        move || page::print(Box::new(move |has_opened| _ = was_ignored.try_set(!has_opened)));
    view! { <Button label icon="print" on_click=print /> }.into_any()
}
