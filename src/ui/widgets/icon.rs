use leptos::prelude::*;

/// A drawing from `style/icons.svg` or `style/art.svg`. It is decoration: the text beside it carries the meaning.
pub fn icon(name: &str) -> AnyView {
    let drawing = leptos::svg::r#use().attr("href", format!("#i-{name}"));
    view! { <svg class=format!("icon i-{name}") aria-hidden="true">{drawing}</svg> }.into_any()
}

/// A burst from the middle of its parent. It plays once.
pub fn sparks() -> AnyView {
    let spark = |index: u8| view! { <i style=("--n", index.to_string())></i> };
    view! { <div class="sparks" aria-hidden="true">{(0..18).map(spark).collect_view()}</div> }
        .into_any()
}
