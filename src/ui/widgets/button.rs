use leptos::ev::MouseEvent;
use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_click: Callback<()>,
    /// Styles: `primary`, `danger`, or `tool` for an icon whose label only screen readers get.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// Lets each tap of a quick run count. Otherwise the second half of a double tap is dropped,
    /// since it lands on whatever button has just taken the first one's place.
    #[prop(optional)]
    repeats: bool,
    #[prop(optional)] test_id: Option<&'static str>,
    /// Drawn before the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let mut has_been_tapped = false;
    let click = move |event: MouseEvent| {
        let is_own_run = has_been_tapped && (repeats || pressed.is_some());
        if is_own_run || event.detail() < 2 {
            has_been_tapped = true;
            on_click.try_run(());
        }
    };
    view! {
        <button
            type="button"
            class=format!("button {class}")
            disabled=move || disabled.is_some_and(|disabled| disabled.get())
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            data-testid=test_id
            on:click=click
        >
            {icon.map(super::icon)}
            {children.map(|children| children())}
            <span class="label">{move || label.get()}</span>
        </button>
    }
}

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
