//! The app's state on this device: its offline copy, updates and installation.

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
    /// Whether the installed app would have its own storage, separate from this browser's.
    #[wasm_bindgen(js_name = installsApart)]
    pub fn installs_apart() -> bool;

    /// The name of a file of the app that the web host has modified, so that this release cannot be
    /// stored for offline use. Empty if no file was modified.
    #[wasm_bindgen(js_name = alteredFile)]
    pub fn altered_file() -> String;
    /// Whether the browser has asked sites to fetch no more than they need.
    #[wasm_bindgen(js_name = savesData)]
    pub fn saves_data() -> bool;

    #[wasm_bindgen(js_name = isPersistent)]
    fn is_persistent() -> bool;

    /// Opens the browser's own install prompt.
    pub fn install();
    /// Reloads the page into the new release.
    pub fn update();
    /// Asks the browser for persistent storage, so that it does not evict the saves. It asks at
    /// most once for each page load.
    pub fn persist();
}

/// The window event that is fired when the [`DeviceStatus`] changes.
pub const CHANGED: &str = "tell-time:device";

/// The state of the app's offline copy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OfflineCopy {
    Fetching,
    Ready,
    /// The download failed, or the browser or the URL allows no offline copy.
    Unavailable,
}

/// The state of the app's offline copy, updates and installation on this device.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DeviceStatus {
    pub offline_copy: OfflineCopy,
    /// A new release has been downloaded completely.
    pub has_update: bool,
    /// The browser offers an install prompt.
    pub can_install: bool,
    pub is_installed: bool,
    pub is_ios: bool,
    /// The browser has agreed not to evict the saves.
    pub is_persistent: bool,
}

impl DeviceStatus {
    pub fn now() -> Self {
        Self {
            offline_copy: match readiness() {
                0 => OfflineCopy::Fetching,
                1 => OfflineCopy::Ready,
                _ => OfflineCopy::Unavailable,
            },
            has_update: has_update(),
            can_install: can_install(),
            is_installed: is_installed(),
            is_ios: is_ios(),
            is_persistent: is_persistent(),
        }
    }
}
