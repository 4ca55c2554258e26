//! Elements that hold fixed text.

use leptos::prelude::*;

pub fn span(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text}</span> }.into_any()
}

pub fn heading(text: String) -> AnyView {
    view! { <h2>{text}</h2> }.into_any()
}

pub fn paragraph(text: String) -> AnyView {
    view! { <p>{text}</p> }.into_any()
}

pub fn paragraphs(texts: Vec<String>) -> AnyView {
    texts.into_iter().map(paragraph).collect_view().into_any()
}

/// A numbered list.
pub fn numbered_list(texts: Vec<String>) -> AnyView {
    view! { <ol>{texts.into_iter().map(|text| view! { <li>{text}</li> }).collect_view()}</ol> }
        .into_any()
}

/// Sections of prose, each given as its heading and its paragraphs.
pub fn sections(sections: Vec<(String, Vec<String>)>) -> AnyView {
    let section = |(title, text): (String, Vec<String>)| vec![heading(title), paragraphs(text)];
    view! { <div class="prose">{sections.into_iter().map(section).collect_view()}</div> }.into_any()
}
