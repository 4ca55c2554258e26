//! Plain text, and parts that come and go.

use std::cell::{Cell, RefCell};

use leptos::either::Either;
use leptos::prelude::*;

/// Shows its children while `test` holds, and leaves them alone until that changes.
#[component]
pub fn When(#[prop(into)] test: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    keyed(move || test.get().into(), move || if test.get() { children() } else { ().into_any() })
}

/// A part that is drawn afresh when `key` changes, and only then.
pub fn keyed(
    key: impl Fn() -> usize + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn erased(
        key: Box<dyn Fn() -> usize + Send + Sync>,
        draw: Box<dyn Fn() -> AnyView + Send>,
    ) -> AnyView {
        let key = Memo::new(move |_| key());
        live(move || {
            key.get();
            untrack(&draw)
        })
    }
    erased(Box::new(key), Box::new(draw))
}

/// A picture of what `read` gives, which is drawn afresh only when that is no longer what it was.
pub fn picture_of<T: PartialEq + 'static>(
    read: impl Fn() -> T + Send + Sync + 'static,
    draw: impl Fn(&T) -> AnyView + Send + 'static,
) -> AnyView {
    let latest = StoredValue::new_local((0, None));
    let changes = move || {
        let now = Some(read());
        let (changes, before) = &mut *latest.write_value();
        *changes += usize::from(*before != now);
        *before = now;
        *changes
    };
    keyed(changes, move || latest.read_value().1.as_ref().map(&draw).into_any())
}

/// A part that is drawn afresh whenever a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        draw.into_any()
    }
    erased(Box::new(draw))
}

/// [`live`], with new elements each time. Leptos otherwise keeps any that are of the same kind, with
/// whatever the browser has since done to them, such as translating their text.
pub fn renewed(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let is_odd = Cell::new(false);
    live(move || {
        is_odd.set(!is_odd.get());
        if is_odd.get() { Either::Left(draw()) } else { Either::Right(draw()) }.into_any()
    })
}

/// An effect. Leptos would compile its whole scheduler again for each closure.
pub fn watch(effect: impl Fn() + 'static) {
    fn erased(effect: Box<dyn Fn()>) {
        Effect::new(effect);
    }
    erased(Box::new(effect));
}

/// Calls `then` whenever what `read` gives is no longer what it was.
pub fn on_change<T: PartialEq + 'static>(
    read: impl Fn() -> T + 'static,
    then: impl Fn() + 'static,
) {
    let last = RefCell::new(untrack(&read));
    watch(move || {
        let before = last.replace(read());
        if before != *last.borrow() {
            then();
        }
    });
}

/// Sets a signal only if that changes it.
pub fn refresh<T: PartialEq + Clone + Send + Sync + 'static>(signal: RwSignal<T>, value: &T) {
    if *signal.read_untracked() != *value {
        signal.set(value.clone());
    }
}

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

pub fn steps(texts: Vec<String>) -> AnyView {
    view! { <ol>{texts.into_iter().map(|text| view! { <li>{text}</li> }).collect_view()}</ol> }
        .into_any()
}

/// Paragraphs under headings.
pub fn sections(sections: Vec<(String, Vec<String>)>) -> AnyView {
    let section = |(title, text): (String, Vec<String>)| vec![heading(title), paragraphs(text)];
    view! { <div class="prose">{sections.into_iter().map(section).collect_view()}</div> }.into_any()
}
