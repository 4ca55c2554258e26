//! The header and frame that every page has.

use leptos::prelude::*;

use super::{Link, paragraph, span};
use crate::platform::page;
use crate::ui::route;

/// Draws the app's notices at the top of a page. The argument says whether the page is a game's
/// table. The root component provides this as a Leptos context.
#[derive(Clone, Copy)]
pub struct PageNotices(pub fn(bool) -> AnyView);

/// The frame round every screen: a header, the notices, and then `children`. It also sets the
/// document's title.
#[component]
pub fn Page(
    title: String,
    #[prop(optional)] subtitle: Option<String>,
    /// The address that the header's back arrow leads to.
    #[prop(optional, into)]
    back: Option<String>,
    #[prop(optional)] class: &'static str,
    /// Whether the page is a game's table, which fills the window and does not scroll.
    #[prop(optional)]
    is_table: bool,
    /// Lets the browser translate the page. Only for text that does not change once it is drawn.
    #[prop(optional)]
    is_translatable: bool,
    /// Buttons at the end of the header.
    #[prop(optional)]
    tools: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    page::set_title(&match back {
        Some(_) => t!("app.page_title", page = title),
        None => title.clone(),
    });
    // Scrolling and focusing each force a layout, so they wait until the page is complete.
    request_animation_frame(|| {
        page::scroll_to_top();
        page::restore_lost_focus("h1");
    });
    let back = back
        .map(|href| view! { <Link href label=t!("nav.back") icon="back" class="button tool" /> });
    view! {
        <div class=format!("page {class} {}", if is_table { "fills" } else { "scrolls" }) translate=translate_attribute(is_translatable)>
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

/// The value of an element's `translate` attribute. A browser translates by replacing text nodes,
/// and later updates then no longer reach the screen, so only fixed text may be translated.
pub fn translate_attribute(is_translatable: bool) -> &'static str {
    if is_translatable { "yes" } else { "no" }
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
