//! The app's footing on this device: its offline copy, updates and installing.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    fn readiness() -> u8;
    #[wasm_bindgen(js_name = hasUpdate)]
    fn has_update() -> bool;
    #[wasm_bindgen(js_name = canInstall)]
    fn can_install() -> bool;
    #[wasm_bindgen(js_name = isInstalled)]
    fn is_installed() -> bool;
    #[wasm_bindgen(js_name = isIos)]
    fn is_ios() -> bool;
    /// Whether this is a browser inside another app, which has storage of its own.
    #[wasm_bindgen(js_name = isInApp)]
    pub fn is_in_app() -> bool;
    /// Whether the installed app would have storage of its own, apart from this browser's.
    #[wasm_bindgen(js_name = installsApart)]
    pub fn installs_apart() -> bool;

    /// The file of the program that the web host has changed, so that no copy can be made of its
    /// release. Empty if there is none.
    #[wasm_bindgen(js_name = alteredFile)]
    pub fn altered_file() -> String;

    #[wasm_bindgen(js_name = isPersistent)]
    fn is_persistent() -> bool;

    /// Opens the browser's own install prompt.
    pub fn install();
    /// Reloads the page into the new release.
    pub fn update();
    /// Asks the browser not to clear the saves, once a visit at most.
    pub fn persist();
}

/// The event on the window that says that the [`Status`] has changed.
pub const CHANGED: &str = "tell-time:device";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readiness {
    Fetching,
    Ready,
    /// The download broke, or the browser or the address allows no offline copy.
    Unavailable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Status {
    pub readiness: Readiness,
    /// A new release is here, whole.
    pub has_update: bool,
    pub can_install: bool,
    pub is_installed: bool,
    pub is_ios: bool,
    pub is_persistent: bool,
}

impl Status {
    pub fn now() -> Self {
        Self {
            readiness: match readiness() {
                0 => Readiness::Fetching,
                1 => Readiness::Ready,
                _ => Readiness::Unavailable,
            },
            has_update: has_update(),
            can_install: can_install(),
            is_installed: is_installed(),
            is_ios: is_ios(),
            is_persistent: is_persistent(),
        }
    }
}
