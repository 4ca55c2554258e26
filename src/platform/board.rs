//! Browser support for a game's board: measuring it, moving cards to it, and vibration.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(raw_module = "./board.js")]
extern "C" {
    /// Keeps the element's CSS variables `--w` and `--h` at a hundredth of its width and its
    /// height.
    pub fn measure(board: &Element);
    /// Whether [`vibrate`] does anything on this device.
    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;

    pub fn vibrate(millis: u32);
    #[wasm_bindgen(js_name = layCards)]
    fn start_flight(back_selector: &str, then: JsValue);
    /// Two numbers: the `data-drag` attribute of the card that was dropped last, and the
    /// `data-drop` attribute of the element that it was dropped on.
    #[wasm_bindgen(js_name = lastDrop)]
    pub fn last_drop() -> Vec<u8>;
}

/// The window event for a card that has been dropped on a target. The card snaps back unless a
/// listener calls `prevent_default`.
pub const DROPPED: &str = "tell-time:dropped";

/// Sends the selected cards flying to the selected place, face down, as copies of the element that
/// `back_selector` finds. Calls `then` once they have set off, or at once if motion is reduced.
pub fn lay_cards(back_selector: &str, then: Box<dyn FnOnce()>) {
    start_flight(back_selector, Closure::once_into_js(then));
}
