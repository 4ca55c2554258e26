//! Tell Time: card games for the browser.
//!
//! Every module is internal. They are public only so that the crate's own binaries and tests can
//! reach them, and may change in any release. `docs/architecture.md` is the map.

#[doc(hidden)]
pub mod bots;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod games;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod online;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod play;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod save;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod platform;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub mod ui;
