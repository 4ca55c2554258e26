//! Form controls. The caller owns each value, and is told when the player changes it.

use leptos::prelude::*;

use super::{Button, span};

/// A row of buttons for choosing one of a few options. `chosen` is an index into `options`, and an
/// index out of range selects none.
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

/// A native drop-down list for choosing one of many options. `chosen` is an index into `options`.
/// The closed list is drawn here, since the browser's own would cut a long option short.
#[component]
pub fn Select(
    label: String,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let (count, names) = (options.len(), options.clone());
    let chosen_name = move || names.get(chosen.get()).cloned();
    let option = move |(index, name): (usize, String)| {
        view! { <option value=index.to_string() prop:selected=move || chosen.get() == index>{name}</option> }
    };
    let choose = move |event: leptos::ev::Event| {
        if let Some(index) = event_target_value(&event).parse().ok().filter(|&index| index < count)
        {
            on_choose.run((index,));
        }
    };
    view! {
        <label class="field">
            {span("caption", label)}
            <span class="select">
                <span class="chosen" aria-hidden="true">{chosen_name}</span>
                <select on:change=choose>{options.into_iter().enumerate().map(option).collect_view()}</select>
            </span>
        </label>
    }
}

/// An on/off toggle.
#[component]
pub fn Switch(
    label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_switch: Callback<(bool,)>,
) -> impl IntoView {
    view! { <Button label class="switch" pressed=is_on on_click=move || on_switch.run((!is_on.get(),)) /> }
}

/// A generous `maxlength` for text fields. Browsers count UTF-16 units, so one accented letter may
/// count as several. The real limits are checked where the text is used.
const MAX_INPUT_LENGTH: &str = "1000";

/// A labelled field for one line of text.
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
                maxlength=MAX_INPUT_LENGTH
                prop:value=move || value.get()
                on:input=move |event| on_input.run((event_target_value(&event),))
            />
        </label>
    }
}
