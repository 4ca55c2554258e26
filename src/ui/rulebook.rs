//! A game's rules, for a sheet, for a page of their own, and for paper.

use leptos::prelude::*;

use super::app::use_app;
use super::entry::GameEntry;
use super::table::tutorial_href;
use super::widgets::{Link, Page, heading, paragraphs, print_button, span};

/// `house` are the points that the published rules leave open, and `keys` the game's own.
pub fn rulebook(
    slug: &str,
    chapters: Vec<AnyView>,
    house: Vec<String>,
    keys: Vec<String>,
) -> AnyView {
    let ruling = |text: String| view! { <li>{span("tag", t!("rules.house_mark"))} {text}</li> };
    // The tutorial would take an online player away from their table.
    let tutorial = use_app().connection().is_none().then(|| {
        view! { <Link href=tutorial_href(slug) label=t!("lesson.start") icon="play" /> }
    });
    let keys = chapter((t!("rules.keys_title"), [vec![t!("rules.keys")], keys].concat()), None);
    view! {
        <div class="rulebook prose">
            {span("printed", GameEntry::name_of(slug))}
            <div class="actions">{tutorial} {print_button(t!("rules.print"))}</div>
            {chapters}
            {keys}
            <section>
                {heading(t!("rules.house"))}
                {paragraphs(vec![t!("rules.house_help")])}
                <ul class="rulings">{house.into_iter().map(ruling).collect_view()}</ul>
            </section>
        </div>
    }
    .into_any()
}

pub fn chapter((title, text): (String, Vec<String>), picture: Option<AnyView>) -> AnyView {
    view! { <section>{heading(title)} {paragraphs(text)} {picture}</section> }.into_any()
}

/// Groups of real cards side by side, each with its caption.
pub fn figures(groups: Vec<(String, Vec<AnyView>)>) -> Option<AnyView> {
    let figure = |(caption, cards): (String, Vec<AnyView>)| {
        view! { <figure><div class="cards" translate="no" aria-hidden="true">{cards}</div> <figcaption>{caption}</figcaption></figure> }
    };
    Some(
        view! { <div class="figures">{groups.into_iter().map(figure).collect_view()}</div> }
            .into_any(),
    )
}

pub fn rules_page(slug: &str, rules: AnyView) -> AnyView {
    view! {
        <Page title=t!("rules.title") subtitle=GameEntry::name_of(slug) back=format!("#/{slug}") is_still=true>
            <div class="panel">{rules}</div>
        </Page>
    }
    .into_any()
}
