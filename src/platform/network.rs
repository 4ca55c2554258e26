//! Browser support for playing with others: WebSockets, fetching, sharing links, notifications and
//! keeping the screen on.

use wasm_bindgen::prelude::*;

type FrameListener = Closure<dyn FnMut(Option<Vec<u8>>)>;

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    type SocketHandle;
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(url: &str, on_frame: &FrameListener) -> SocketHandle;
    #[wasm_bindgen(method)]
    fn send(this: &SocketHandle, bytes: &[u8]);
    #[wasm_bindgen(method)]
    fn close(this: &SocketHandle);

    #[wasm_bindgen(js_name = fetchFresh)]
    fn fetch(file: &str, reply: JsValue);
    #[wasm_bindgen(js_name = copy)]
    fn copy_text(text: &str, reply: JsValue);
    fn elapsed() -> f64;

    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(js_name = share)]
    fn open_share_sheet(title: &str, text: Option<String>, url: &str, reply: JsValue);

    /// Whether a [`WakeLock`] does anything in this browser.
    #[wasm_bindgen(js_name = canKeepAwake)]
    pub fn can_keep_awake() -> bool;
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(holder_change: i32);

    #[wasm_bindgen(js_name = hasNotifications)]
    pub fn has_notifications() -> bool;
    #[wasm_bindgen(js_name = mayNotify)]
    pub fn may_notify() -> bool;
    #[wasm_bindgen(js_name = askToNotify)]
    fn ask_permission(reply: JsValue);
    /// Shows a notification in place of any earlier one, if the player has allowed notifications.
    pub fn notify(title: &str, body: &str);
    #[wasm_bindgen(js_name = withdrawNotice)]
    pub fn withdraw_notification();
}

/// Asks for permission to show notifications. `reply` is told whether it was given.
pub fn ask_to_notify(reply: Box<dyn FnOnce(bool)>) {
    ask_permission(Closure::once_into_js(reply));
}

/// Keeps the screen on until this value is dropped, if the browser allows that.
pub struct WakeLock(());

impl WakeLock {
    pub fn hold() -> Self {
        keep_awake(1);
        Self(())
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        keep_awake(-1);
    }
}

/// Milliseconds since the page opened. Setting the device's clock does not change it.
pub fn uptime_ms() -> u64 {
    elapsed() as u64
}

/// Fetches one of the site's files from the network, or failing that from the browser's cache.
pub fn fetch_fresh(file: &str, reply: Box<dyn FnOnce(Option<String>)>) {
    fetch(file, Closure::once_into_js(reply));
}

/// Opens the device's share sheet. `reply` is told whether the browser allowed that.
pub fn share(title: &str, text: Option<String>, url: &str, reply: Box<dyn FnOnce(bool)>) {
    open_share_sheet(title, text, url, Closure::once_into_js(reply));
}

/// Copies `text` to the clipboard. `reply` is told whether that worked.
pub fn copy(text: &str, reply: Box<dyn FnOnce(bool)>) {
    copy_text(text, Closure::once_into_js(reply));
}

/// A WebSocket for MQTT. It closes when it is dropped.
pub struct Socket {
    handle: SocketHandle,
    _listener: FrameListener,
}

impl Socket {
    /// `on_frame` gets each frame, and `None` if the socket closes or fails to open.
    pub fn open(url: &str, on_frame: Box<dyn FnMut(Option<Vec<u8>>)>) -> Self {
        let listener = Closure::wrap(on_frame);
        Self { handle: open_socket(url, &listener), _listener: listener }
    }

    /// Bytes that are sent before the socket has opened are queued until it does.
    pub fn send(&self, bytes: &[u8]) {
        self.handle.send(bytes);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.handle.close();
    }
}
