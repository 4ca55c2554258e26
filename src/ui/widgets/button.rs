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
    /// Lets each tap of a quick run count. `public/input.js` drops the rest.
    #[prop(optional)]
    repeats: bool,
    /// It cannot be undone, so it steps aside if it comes up where the last tap was.
    #[prop(optional)]
    is_final: bool,
    /// A capital or a digit that presses it.
    #[prop(optional_no_strip)]
    key: Option<char>,
    #[prop(optional)] test_id: Option<&'static str>,
    /// What a game knows it by, as a place that a card can be dropped on.
    #[prop(optional)]
    drop_place: Option<usize>,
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
            data-drop=drop_place.map(|it| it.to_string())
            data-repeats=repeats
            data-final=is_final
            aria-keyshortcuts=key.map(String::from)
            on:click=move |_| _ = on_click.try_run(())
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
