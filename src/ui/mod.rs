//! The Leptos user interface: the shell (routing and general pages), the components that all games
//! share, and a folder for each game.

#[macro_use]
mod text;
#[macro_use]
mod part;

mod app;
mod bluff;
mod boss_key;
mod connection;
mod entry;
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

use std::time::Duration;

use leptos::prelude::set_timeout;

use crate::platform::storage::{LocalDisk, browser_disk};
use crate::platform::{crash, second_copy};
use crate::save::{Settings, Store};

/// How long to wait for the player's language to download before starting in English.
const LANGUAGE_TIMEOUT: Duration = Duration::from_millis(1500);

/// Starts the app. It is drawn once its language has loaded, or else after `LANGUAGE_TIMEOUT`.
pub fn start() {
    crash::install();
    second_copy::find(Box::new(|copies, has_written| {
        if browser_disk().recover(copies, has_written) {
            shell::redraw();
        }
    }));
    let language = Store::new(LocalDisk)
        .load::<Settings>(Settings::KEY)
        .and_then(|settings| settings.language);
    text::switch_language(
        language,
        Box::new(|| if shell::is_mounted() { shell::redraw() } else { mount() }),
    );
    set_timeout(mount, LANGUAGE_TIMEOUT);
}

fn mount() {
    if !shell::is_mounted() {
        leptos::mount::mount_to_body(shell::Shell);
        crash::signal_started();
    }
}
