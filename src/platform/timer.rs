//! Callbacks that run after a delay, at intervals, or after the next paint.

use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;

/// Calls `then` after `millis`, unless the reactive effect that called this runs again or is
/// dropped first.
pub fn after(millis: u32, then: Box<dyn FnOnce()>) {
    let owner = StoredValue::new(());
    let fire = move || {
        if owner.try_get_value().is_some() {
            then();
        }
    };
    set_timeout(fire, Duration::from_millis(millis.into()));
}

/// Calls `then` every `millis`, until the view or effect that called this is dropped.
pub fn every(millis: u32, then: Rc<dyn Fn()>) {
    fn schedule(delay: Duration, owned: StoredValue<Rc<dyn Fn()>, LocalStorage>) {
        let fire = move || {
            if let Some(then) = owned.try_get_value() {
                then();
                schedule(delay, owned);
            }
        };
        set_timeout(fire, delay);
    }
    schedule(Duration::from_millis(millis.into()), StoredValue::new_local(then));
}

/// Calls `then` once the next frame is on screen, or soon if the page is hidden and so paints no
/// frames.
pub fn after_paint(then: Box<dyn FnOnce()>) {
    let soon = move || set_timeout(then, Duration::ZERO);
    if super::page::is_hidden() { soon() } else { request_animation_frame(soon) }
}
