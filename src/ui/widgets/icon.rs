use leptos::prelude::*;

/// A drawing from `style/art.svg`. It is decoration: the text beside it carries the meaning.
pub fn icon(name: &str) -> AnyView {
    let drawing = leptos::svg::r#use().attr("href", format!("#i-{name}"));
    view! { <svg class=format!("icon i-{name}") aria-hidden="true">{drawing}</svg> }.into_any()
}
