//! The browser: storage, randomness, sound, and the page itself.

pub mod crash;
pub mod device;
pub mod file;
pub mod locale;
pub mod page;
pub mod random;
pub mod sound;
pub mod storage;
pub mod timer;
