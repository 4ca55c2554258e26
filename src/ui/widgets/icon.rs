//! Decorative drawings.

use leptos::prelude::*;

/// A drawing from `style/icons.svg` or `style/art.svg`. Screen readers skip it, so the text beside
/// it has to carry the meaning.
pub fn icon(name: &str) -> AnyView {
    let drawing = leptos::svg::r#use().attr("href", format!("#i-{name}"));
    view! { <svg class=format!("icon i-{name}") aria-hidden="true">{drawing}</svg> }.into_any()
}

/// An animation of sparks that burst once from the middle of the parent element.
pub fn sparks() -> AnyView {
    let spark = |index: u8| view! { <i style=("--n", index.to_string())></i> };
    view! { <div class="sparks" aria-hidden="true">{(0..18).map(spark).collect_view()}</div> }
        .into_any()
}
