//! Tells `public/guard.js` that the app has started or panicked. A panic stops the program, so it
//! is that script that shows the error screen.

use wasm_bindgen::JsValue;

/// Installs a panic hook that logs the panic and tells the script.
pub fn install() {
    std::panic::set_hook(Box::new(|info| {
        web_sys::console::error_1(&JsValue::from_str(&info.to_string()));
        signal("tell-time:crashed");
    }));
}

/// Tells the script that the app is on screen.
pub fn signal_started() {
    signal("tell-time:started");
}

fn signal(name: &str) {
    if let (Some(window), Ok(event)) = (web_sys::window(), web_sys::Event::new(name)) {
        let _ = window.dispatch_event(&event);
    }
}
