//! The button that keeps a replay permanently. Other replays are deleted as newer ones are stored.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::archive::{self, KeepError};
use crate::platform::device;
use crate::save::replay::EncodedReplay;
use crate::ui::app::App;
use crate::ui::widgets::{Button, paragraph};

/// The message for a replay that could not be kept.
pub fn keep_error_message(error: KeepError) -> String {
    match error {
        KeepError::NoRoom => t!("replay.no_room", limit = EncodedReplay::MAX_TOTAL_BYTES >> 20),
        KeepError::Refused => t!("replay.not_kept"),
    }
}

/// Toggles whether the replay at `key` is kept. `kept_keys` holds the keys of all kept replays, and
/// is updated once the change has been stored.
pub fn keep_button(app: App, key: String, kept_keys: RwSignal<Vec<String>>) -> AnyView {
    let key = StoredValue::new(key);
    let is_kept = move || kept_keys.read().contains(&key.read_value());
    let toggle = move || {
        let (key, is_wanted) = (key.get_value(), !is_kept());
        device::persist();
        spawn_local(async move {
            match archive::set_kept(&key, is_wanted).await {
                Ok(()) if is_wanted => _ = kept_keys.try_update(|keys| keys.push(key)),
                Ok(()) => _ = kept_keys.try_update(|keys| keys.retain(|other| *other != key)),
                Err(error) => {
                    app.open_sheet(t!("replay.keep"), move || paragraph(keep_error_message(error)))
                }
            }
        });
    };
    view! { <Button label=t!("replay.keep") icon="bookmark" class="tool" test_id="keep-replay" pressed=is_kept on_click=toggle /> }.into_any()
}
