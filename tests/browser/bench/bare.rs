//! The least that a Leptos page can be, for `start.js` to compare the app with.

fn main() {
    #[cfg(target_arch = "wasm32")]
    leptos::mount::mount_to_body(|| {
        use leptos::prelude::*;
        let taps = RwSignal::new(0);
        view! { <button class="tile" on:click=move |_| *taps.write() += 1>{taps}</button> }
    });
}
