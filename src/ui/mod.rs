//! The Leptos page: a shell, the parts that tables share, and a folder a game.

#[macro_use]
mod text;
#[macro_use]
mod part;

mod app;
mod bluff;
mod games;
mod history;
mod install;
mod office;
mod online;
mod preferences;
mod route;
mod rulebook;
mod saves;
mod shedding;
mod shell;
mod table;
mod take_time;
mod time_bluff;
mod widgets;

use crate::platform::{crash, storage::LocalDisk};
use crate::save::{Settings, Store};

pub fn start() {
    crash::install();
    let language = Store::new(LocalDisk).load::<Settings>(Settings::KEY).and_then(|it| it.language);
    text::speak(language, Box::new(|| leptos::mount::mount_to_body(shell::Shell)));
}
