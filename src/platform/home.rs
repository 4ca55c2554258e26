//! Bindings to `public/home.js`. The home screen is in `index.html`, so that it can be shown before
//! this program has loaded.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(js_namespace = homeScreen)]
extern "C" {
    /// Shows the home screen, with the text that `words` returns for each message key. Returns the
    /// element in which the app draws the parts that change.
    pub fn open(words: &dyn Fn(String) -> String) -> HtmlElement;
    pub fn close();
    /// Lists the games that can be resumed, given as JSON. The list is stored, to be shown when the
    /// app next starts.
    pub fn list(resumes: &str);
    /// The link to the first game in that list. Empty if there is none.
    pub fn latest() -> String;
}
