use leptos::prelude::*;

use super::{Link, paragraph, span};
use crate::platform::page;
use crate::ui::route;

/// What the shell has to say at the top of any page, given whether that is a table.
#[derive(Clone, Copy)]
pub struct PageNotices(pub fn(bool) -> AnyView);

/// The frame round every screen.
#[component]
pub fn Page(
    title: String,
    #[prop(optional)] subtitle: Option<String>,
    /// Where the arrow leads.
    #[prop(optional, into)]
    back: Option<String>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] is_table: bool,
    /// Its text does not change once it is drawn.
    #[prop(optional)]
    is_still: bool,
    /// Buttons at the end of the header.
    #[prop(optional)]
    tools: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    page::set_title(&match back {
        Some(_) => t!("app.page_title", page = title),
        None => title.clone(),
    });
    // Either would lay the page out at once, and again when it is finished.
    request_animation_frame(|| {
        page::scroll_to_top();
        page::rescue_focus("h1");
    });
    let back = back
        .map(|href| view! { <Link href label=t!("nav.back") icon="back" class="button tool" /> });
    view! {
        <div class=format!("page {class} {}", if is_table { "fills" } else { "scrolls" }) translate=translation(is_still)>
            <header>
                {back}
                <div class="titles">
                    <h1 tabindex="-1">{title}</h1>
                    {subtitle.map(|text| span("subtitle", text))}
                </div>
                {tools}
            </header>
            <main>
                {use_context().map(|PageNotices(draw)| draw(is_table))}
                {children()}
            </main>
        </div>
    }
}

/// A browser translates by swapping text for its own, which no later change then reaches.
pub fn translation(is_still: bool) -> &'static str {
    if is_still { "yes" } else { "no" }
}

/// A page that says why there is nothing at this address.
pub fn missing_page(why: String) -> AnyView {
    view! {
        <Page title=t!("missing.title") back=route::HOME>
            {paragraph(why)}
            <Link href=route::HOME label=t!("nav.home") class="button primary" />
        </Page>
    }
    .into_any()
}
