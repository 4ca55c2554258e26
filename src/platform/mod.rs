//! Wrappers for the browser's APIs: storage, sockets, sound, the bots' worker and the document, and
//! the driver that runs the game loop on them.

pub mod archive;
pub mod board;
pub mod bot_worker;
pub mod crash;
pub mod device;
pub mod driver;
pub mod file;
pub mod home;
pub mod locale;
pub mod network;
pub mod page;
pub mod random;
pub mod second_copy;
pub mod sound;
pub mod storage;
pub mod timer;
