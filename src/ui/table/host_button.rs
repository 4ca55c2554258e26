//! The button that starts hosting an online table.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::platform::random;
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
        let Some(entry) = prepare.run(()) else { return };
        let name = app
            .load::<Visits>(Visits::KEY)
            .map(|visits| visits.name)
            .filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| t!("online.host"));
        app.save(Room::KEY, &Room::new(game, &entry, sizes.clone(), name, random::seed()));
        app.navigate(route::ONLINE);
    };
    view! { <Button label=t!("online.open") icon="online" test_id="open-table" on_click=open /> }
        .into_any()
}
