//! Reactive views and effects. Closures are boxed, so that Leptos's code is compiled only once.

use std::cell::{Cell, RefCell};

use leptos::either::Either;
use leptos::prelude::*;

/// Shows its children while `test` is true. They are drawn again only when `test` changes.
#[component]
pub fn When(#[prop(into)] test: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    keyed(move || test.get().into(), move || if test.get() { children() } else { ().into_any() })
}

/// A view that is drawn again when `key` changes, and only then. Signals that `draw` reads are not
/// tracked.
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

/// A view of the value that `read` returns, which is drawn again only when that value changes.
pub fn memo_view<T: PartialEq + 'static>(
    read: impl Fn() -> T + Send + Sync + 'static,
    draw: impl Fn(&T) -> AnyView + Send + 'static,
) -> AnyView {
    // How many times the value has changed, and the value itself.
    let latest = StoredValue::new_local((0, None));
    let changes = move || {
        let now = Some(read());
        let (changes, before) = &mut *latest.write_value();
        *changes += usize::from(*before != now);
        *before = now;
        *changes
    };
    keyed(changes, move || {
        let (_, value) = &*latest.read_value();
        value.as_ref().map(&draw).into_any()
    })
}

/// A view that is drawn again whenever a signal that `draw` reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        draw.into_any()
    }
    erased(Box::new(draw))
}

/// Like [`live`], but creates new DOM elements each time. Leptos otherwise reuses elements of the
/// same kind, which keeps any change that the browser has made to them, such as translated text.
pub fn renewed(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let is_odd = Cell::new(false);
    live(move || {
        is_odd.set(!is_odd.get());
        if is_odd.get() { Either::Left(draw()) } else { Either::Right(draw()) }.into_any()
    })
}

/// Runs `effect` as a Leptos effect. Boxing it first keeps the download small, since `Effect::new`
/// is compiled again, with its whole scheduler, for each type of closure.
pub fn watch(effect: impl Fn() + 'static) {
    fn erased(effect: Box<dyn Fn()>) {
        Effect::new(effect);
    }
    erased(Box::new(effect));
}

/// Calls `then` whenever the value that `read` returns changes, but not for its first value.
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

/// Sets `signal` only if `value` is different, so that its subscribers do not run needlessly.
pub fn set_if_changed<T: PartialEq + Clone + Send + Sync + 'static>(
    signal: RwSignal<T>,
    value: &T,
) {
    if *signal.read_untracked() != *value {
        signal.set(value.clone());
    }
}
