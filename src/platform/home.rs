//! The home screen, which `index.html` holds so that it is there before this program is.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(js_namespace = homeScreen)]
extern "C" {
    /// Shows it, with the `words` for each key, and gives the place for what changes.
    pub fn open(words: &dyn Fn(String) -> String) -> HtmlElement;
    pub fn close();
    /// Lists the games that can be taken up, from JSON, now and at the next start.
    pub fn list(resumes: &str);
    /// The address of the first of those, or nothing.
    pub fn latest() -> String;
}
