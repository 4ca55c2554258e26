//! A panic stops the program, so `public/guard.js` shows the way back.

use wasm_bindgen::JsValue;

/// Reports panics.
pub fn install() {
    std::panic::set_hook(Box::new(|info| {
        web_sys::console::error_1(&JsValue::from_str(&info.to_string()));
        signal("tell-time:crashed");
    }));
}

/// Tells the guard that the page shows the app.
pub fn note_start() {
    signal("tell-time:started");
}

fn signal(name: &str) {
    if let (Some(window), Ok(event)) = (web_sys::window(), web_sys::Event::new(name)) {
        let _ = window.dispatch_event(&event);
    }
}
