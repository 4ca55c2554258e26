//! The Leptos page: a shell, the parts that tables share, and a folder a game.

#[macro_use]
mod text;
#[macro_use]
mod part;

mod app;
mod bluff;
mod games;
mod install;
mod office;
mod online;
mod preferences;
mod route;
mod saves;
mod shedding;
mod shell;
mod table;
mod take_time;
mod time_bluff;
mod widgets;

use crate::platform::{crash, locale::Catalogue, page};

pub fn start() {
    crash::install();
    page::set_root_attribute("lang", &text::message(Catalogue::LANGUAGE, &[]));
    // Set now, since nothing here can run after a panic.
    page::set_text("crash-title", &t!("crash.title"));
    page::set_text("crash-text", &t!("crash.text"));
    page::set_text("crash-reload", &t!("crash.reload"));
    page::set_text("crash-home", &t!("nav.home"));
    leptos::mount::mount_to_body(shell::Shell);
}
