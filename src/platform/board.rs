//! What a table asks of the browser: its size, cards that are dragged, and a buzz.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(raw_module = "./board.js")]
extern "C" {
    /// Keeps a hundredth of the element's width in its `--w`, and of its height in its `--h`.
    pub fn measure(board: &Element);
    /// Whether [`vibrate`] does anything here.
    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;

    pub fn vibrate(millis: u32);
    /// The `data-drag` of the card that has been dropped, and the `data-drop` of where.
    #[wasm_bindgen(js_name = lastDrop)]
    pub fn last_drop() -> Vec<u8>;
}

/// The event on the window that says that a card has been dropped on a place. It snaps back unless that is cancelled.
pub const DROPPED: &str = "tell-time:dropped";
