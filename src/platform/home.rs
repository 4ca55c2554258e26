//! Bindings to `public/home.js`. The home screen is in `index.html`, so that it can be shown before
//! this program has loaded.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(js_namespace = homeScreen)]
extern "C" {
    /// Stores the text that `words` returns for each message key of the home screen and the loading
    /// message, so that the next visit has them at once.
    pub fn remember(words: &dyn Fn(String) -> String);
    /// Shows the home screen, and returns the element in which the app draws the parts that change.
    pub fn open() -> HtmlElement;
    pub fn close();
    /// Sets the game that "Continue" leads to, given as JSON, or `null` for none. It is stored, to
    /// be shown when the app next starts.
    pub fn offer(resume: &str);
    /// The link to that game. Empty if there is none.
    pub fn latest() -> String;
}
