//! All the Rust tests. They are one program, so that the games' generic code is compiled for them only
//! once. To run one folder, name it: `cargo test play::`.

mod catalogue;
mod lab;
mod layers;
mod play;
mod rivals;
mod saves;
mod shedding;
mod suite;
mod support;
mod take_time;
mod time_bluff;
