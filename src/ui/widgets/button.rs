//! Buttons, and links that look like them.

use leptos::prelude::*;

/// A button with a label, and optionally an icon.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_click: Callback<()>,
    /// CSS classes, such as `primary`, `danger`, or `tool` for an icon with a hidden label.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// Makes the button a toggle, and says whether it is on.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// Lets rapid taps all count. Otherwise `public/input.js` drops the second of a double tap.
    #[prop(optional)]
    repeats: bool,
    /// Marks an action that cannot be undone. The button then moves aside if it appears where the
    /// player has just tapped, so that a double tap cannot press it.
    #[prop(optional)]
    is_final: bool,
    /// The button's keyboard shortcut, as a capital letter or a digit.
    #[prop(optional_no_strip)]
    key: Option<char>,
    #[prop(optional)] test_id: Option<&'static str>,
    /// Lets a card be dropped on the button. The game is told this number as the place of the drop.
    #[prop(optional)]
    drop_place: Option<usize>,
    /// A smaller line under the label.
    #[prop(optional_no_strip)]
    detail: Option<String>,
    /// Drawn before the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("button {class}")
            disabled=move || disabled.is_some_and(|disabled| disabled.get())
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            data-testid=test_id
            data-drop=drop_place.map(|place| place.to_string())
            data-repeats=repeats
            data-final=is_final
            aria-keyshortcuts=key.map(String::from)
            on:click=move |_| _ = on_click.try_run(())
        >
            {icon.map(super::icon)}
            {children.map(|children| children())}
            <span class="label">{move || label.get()}</span>
            {detail.map(|text| super::span("detail", text))}
        </button>
    }
}

/// A link, which looks like a button unless it is given another `class`.
#[component]
pub fn Link(
    #[prop(into)] href: String,
    label: String,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] icon: Option<&'static str>,
    /// Drawn after the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <a class=class href=href>
            {icon.map(super::icon)}
            {super::span("label", label)}
            {children.map(|children| children())}
        </a>
    }
}
