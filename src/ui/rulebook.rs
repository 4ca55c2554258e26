//! The layout of a game's rules, which is the same in a dialog, on a page of its own and in print.

use leptos::prelude::*;

use super::app::use_app;
use super::entry::GameDescriptor;
use super::route;
use super::widgets::{Link, Page, heading, paragraphs, print_button, span};

/// A game's whole rules. `house_rules` settle the points that the published rules leave open, and
/// `keys` are paragraphs on the game's own keyboard shortcuts.
pub fn rulebook(
    slug: &str,
    chapters: Vec<AnyView>,
    house_rules: Vec<String>,
    keys: Vec<String>,
) -> AnyView {
    let ruling = |text: String| view! { <li>{span("tag", t!("rules.house_mark"))} {text}</li> };
    // The tutorial would take an online player away from their table.
    let tutorial = use_app().connection().is_none().then(|| {
        view! { <Link href=route::tutorial(slug) label=t!("lesson.start") icon="play" /> }
    });
    let keys = chapter((t!("rules.keys_title"), [vec![t!("rules.keys")], keys].concat()), None);
    view! {
        <div class="rulebook prose">
            {span("printed", GameDescriptor::name_of(slug))}
            <div class="actions">{tutorial} {print_button(t!("rules.print"))}</div>
            {chapters}
            {keys}
            <section>
                {heading(t!("rules.house"))}
                {paragraphs(vec![t!("rules.house_help")])}
                <ul class="rulings">{house_rules.into_iter().map(ruling).collect_view()}</ul>
            </section>
        </div>
    }
    .into_any()
}

/// A section of the rules: a heading, paragraphs, and any picture below them.
pub fn chapter((title, text): (String, Vec<String>), picture: Option<AnyView>) -> AnyView {
    view! { <section>{heading(title)} {paragraphs(text)} {picture}</section> }.into_any()
}

/// A picture for a [`chapter`]: groups of cards side by side, each given as its caption and cards.
pub fn figures(groups: Vec<(String, Vec<AnyView>)>) -> Option<AnyView> {
    let figure = |(caption, cards): (String, Vec<AnyView>)| {
        view! { <figure><div class="cards" translate="no" aria-hidden="true">{cards}</div> <figcaption>{caption}</figcaption></figure> }
    };
    Some(
        view! { <div class="figures">{groups.into_iter().map(figure).collect_view()}</div> }
            .into_any(),
    )
}

/// The page that shows a [`rulebook`] on its own.
pub fn rules_page(slug: &str, rules: AnyView) -> AnyView {
    view! {
        <Page title=t!("rules.title") subtitle=GameDescriptor::name_of(slug) back=route::game(slug) is_translatable=true>
            <div class="panel">{rules}</div>
        </Page>
    }
    .into_any()
}
