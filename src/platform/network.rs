//! What online tables ask of the browser: a socket, the list of relays, and ways to reach people.

use wasm_bindgen::prelude::*;

type Listener = Closure<dyn FnMut(Option<Vec<u8>>)>;

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    type Handle;
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(url: &str, hear: &Listener) -> Handle;
    #[wasm_bindgen(method)]
    fn send(this: &Handle, bytes: &[u8]);
    #[wasm_bindgen(method)]
    fn close(this: &Handle);

    #[wasm_bindgen(js_name = fetchFresh)]
    fn fetch(file: &str, reply: JsValue);
    #[wasm_bindgen(js_name = copy)]
    fn copy_text(text: &str, reply: JsValue);
    fn elapsed() -> f64;

    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    /// Opens the device's share sheet.
    pub fn share(title: &str, url: &str);
    /// A browser lets go whenever the page is hidden, so ask again when it is back.
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(is_wanted: bool);
}

/// Milliseconds since the page opened. Setting the device's clock does not change it.
pub fn now() -> u64 {
    elapsed() as u64
}

/// Fetches one of the site's files from the network, or failing that from the browser's cache.
pub fn fetch_fresh(file: &str, reply: Box<dyn FnOnce(Option<String>)>) {
    fetch(file, Closure::once_into_js(reply));
}

/// `reply` is told whether the clipboard took it.
pub fn copy(text: &str, reply: Box<dyn FnOnce(bool)>) {
    copy_text(text, Closure::once_into_js(reply));
}

/// A WebSocket for MQTT, which closes when it is dropped.
pub struct Socket {
    handle: Handle,
    _listener: Listener,
}

impl Socket {
    /// `hear` gets each frame, and `None` if the socket closes or fails to open.
    pub fn open(url: &str, hear: Box<dyn FnMut(Option<Vec<u8>>)>) -> Self {
        let listener = Closure::wrap(hear);
        Self { handle: open_socket(url, &listener), _listener: listener }
    }

    /// What is sent before the socket has opened waits for that.
    pub fn send(&self, bytes: &[u8]) {
        self.handle.send(bytes);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.handle.close();
    }
}
