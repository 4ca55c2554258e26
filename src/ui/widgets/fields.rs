use leptos::prelude::*;

use super::{Button, span};

/// One of a few options, side by side.
#[component]
pub fn Choice(
    label: String,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let option = move |(index, name): (usize, String)| {
        view! {
            <Button
                label=name
                pressed=move || chosen.get() == index
                on_click=move || on_choose.run((index,))
            />
        }
    };
    view! {
        <div class="field" role="group" aria-label=label.clone()>
            {span("caption", label.clone())}
            <div class="choice">{options.into_iter().enumerate().map(option).collect_view()}</div>
        </div>
    }
}

/// One of many options, in the browser's own list.
#[component]
pub fn Select(
    label: String,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let count = options.len();
    let option = move |(index, name): (usize, String)| {
        view! { <option value=index.to_string() prop:selected=move || chosen.get() == index>{name}</option> }
    };
    let choose = move |event: leptos::ev::Event| {
        if let Some(index) = event_target_value(&event).parse().ok().filter(|&it| it < count) {
            on_choose.run((index,));
        }
    };
    view! {
        <label class="field">
            {span("caption", label)}
            <select on:change=choose>{options.into_iter().enumerate().map(option).collect_view()}</select>
        </label>
    }
}

#[component]
pub fn Switch(
    label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_switch: Callback<(bool,)>,
) -> impl IntoView {
    view! { <Button label class="switch" pressed=is_on on_click=move || on_switch.run((!is_on.get(),)) /> }
}

/// A browser counts a letter with its accents as several, so the real limits are checked elsewhere.
const MOST_TYPED: &str = "1000";

#[component]
pub fn TextField(
    label: String,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <label class="field">
            {span("caption", label)}
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                maxlength=MOST_TYPED
                prop:value=move || value.get()
                on:input=move |event| on_input.run((event_target_value(&event),))
            />
        </label>
    }
}
