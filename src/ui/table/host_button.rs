//! The button that starts hosting an online table.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::platform::{page, random};
use crate::save::Saves;
use crate::save::online::{Room, Visits};
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::widgets::{Button, Link, paragraph};

/// Deletes the save that is used for online matches that are not part of a Take Time campaign, and
/// returns its key.
pub fn reset_online_series(app: App) -> String {
    app.store.write().remove(Room::SERIES);
    Room::SERIES.to_owned()
}

/// The button that starts hosting an online table for `game`. `prepare` returns the key of the save
/// to play from, or `None` to cancel. A device hosts one table at a time.
pub fn host_online_button(
    app: App,
    game: &'static str,
    sizes: RangeInclusive<u8>,
    prepare: Callback<(), Option<String>>,
) -> AnyView {
    let open = move || {
        if app.load::<Room>(Room::KEY).is_some() {
            return app.open_sheet(t!("online.one_table"), || {
                let onward = view! { <Link href=route::ONLINE label=t!("online.yours") class="button primary" /> };
                view! { {paragraph(t!("online.one_table_text"))} {onward} }
            });
        }
        if create_room(app, game, sizes.clone(), prepare) {
            app.navigate(route::ONLINE);
        }
    };
    let detail = Some(t!("online.open_short"));
    view! { <Button label=t!("online.open") detail icon="online" test_id="open-table" on_click=open /> }
        .into_any()
}

/// Does what [`host_online_button`] does, as a page that passes on to the lobby. If this device
/// hosts a table already, it is that table's lobby.
pub fn host_online_now(
    app: App,
    game: &'static str,
    sizes: RangeInclusive<u8>,
    prepare: Callback<(), Option<String>>,
) -> AnyView {
    if app.load::<Room>(Room::KEY).is_none() {
        create_room(app, game, sizes, prepare);
    }
    page::replace_hash(route::ONLINE);
    ().into_any()
}

/// Stores a new table with this device as its host. Returns false if `prepare` cancels.
fn create_room(
    app: App,
    game: &str,
    sizes: RangeInclusive<u8>,
    prepare: Callback<(), Option<String>>,
) -> bool {
    let Some(entry) = prepare.run(()) else { return false };
    let last_name = app.load::<Visits>(Visits::KEY).map(|visits| visits.name);
    let name = last_name.filter(|name| !name.is_empty()).unwrap_or_else(|| t!("online.host"));
    app.save(Room::KEY, &Room::new(game, &entry, sizes, name, random::seed()));
    true
}
