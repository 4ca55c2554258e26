//! The URL, the document, the keyboard focus and the date.

use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlElement, KeyboardEvent, Window};

#[wasm_bindgen(raw_module = "./leaving.js")]
extern "C" {
    /// Sets whether the browser asks for confirmation before the page is closed or reloaded.
    #[wasm_bindgen(js_name = warnOnLeaving)]
    pub fn warn_on_leaving(is_wanted: bool);
    /// Makes the next press of Back close the dialog with the id `sheet`, if it is still open.
    #[wasm_bindgen(js_name = noteSheet)]
    pub fn close_sheet_on_back();
}

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    #[wasm_bindgen(js_name = printPage)]
    fn print_page(reply: JsValue);
}

#[wasm_bindgen(raw_module = "./input.js")]
extern "C" {
    /// The pressed key's name in capitals, for keyboard shortcuts. `None` while the player is
    /// typing.
    #[wasm_bindgen(js_name = commandKey)]
    pub fn command_key(event: &KeyboardEvent) -> Option<String>;
    #[wasm_bindgen(js_name = pressedAt)]
    fn press_time() -> f64;
}

/// When the finger or the key came down for the tap that is being handled, in milliseconds since
/// the page opened.
pub fn pressed_at() -> u64 {
    press_time() as u64
}

fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

fn document() -> Document {
    window().document().expect("the page has a document")
}

/// The URL's fragment, with its `#`.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's URL, without its query or fragment.
pub fn base_url() -> String {
    let whole = window().location().href().unwrap_or_default();
    whole.split(['#', '?']).next().unwrap_or_default().to_owned()
}

pub fn set_hash(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// Changes the URL's fragment without adding an entry to the browser's history.
pub fn replace_hash(hash: &str) {
    let _ = window().location().replace(hash);
}

pub fn title() -> String {
    document().title()
}

/// The tab's usual icon.
pub const ICON: &str = "icon.svg";

pub fn set_icon(file: &str) {
    if let Some(link) = document().get_element_by_id("icon") {
        let _ = link.set_attribute("href", file);
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// Sets the text of the element with this `id` in `index.html`.
pub fn set_text(id: &str, text: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        element.set_text_content(Some(text));
    }
}

/// The window's inner width and height, in pixels.
pub fn window_size() -> (f64, f64) {
    let pixels = |length: Result<JsValue, JsValue>| length.ok()?.as_f64();
    pixels(window().inner_width()).zip(pixels(window().inner_height())).unwrap_or_default()
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Moves the focus to `selector` if the control that had it is gone or disabled.
pub fn restore_lost_focus(selector: &str) {
    let is_lost = |held: web_sys::Element| held.matches("body, :disabled").unwrap_or(false);
    if document().active_element().is_none_or(is_lost)
        && let Ok(Some(element)) = document().query_selector(selector)
    {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Scrolls until the end of the page is in view.
pub fn scroll_to_end() {
    window().scroll_to_with_x_and_y(0.0, f64::from(u16::MAX));
}

/// Opens the browser's print dialog. `reply` is told whether it has opened.
pub fn print(reply: Box<dyn FnOnce(bool)>) {
    print_page(Closure::once_into_js(reply));
}

pub fn reload() {
    let _ = window().location().reload();
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The year, the month and the day, by this device's clock and time zone.
pub fn local_date() -> (u16, u8, u8) {
    let now = js_sys::Date::new_0();
    (now.get_full_year() as u16, now.get_month() as u8 + 1, now.get_date() as u8)
}
