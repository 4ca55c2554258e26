//! Starts to host an online table for a game, or switches the table that this device has to that game.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::platform::{page, random};
use crate::save::Saves;
use crate::save::online::{Room, Visits};
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::route;
use crate::ui::widgets::{Button, Link, Page, paragraph, span};

/// Deletes the save that is used for online matches that are not part of a Take Time campaign, and
/// returns its key.
pub fn reset_online_series(app: App) -> String {
    app.store.write().remove(Room::SERIES);
    Room::SERIES.to_owned()
}

/// The key of the campaign that this device's table has played last, if any.
pub fn campaign_of_online_table(app: App) -> Option<String> {
    let Room { entry, earlier_campaign, .. } = app.load(Room::KEY)?;
    if entry == Room::SERIES { earlier_campaign } else { Some(entry) }
}

/// What it takes to play one game at this device's table.
#[derive(Clone, Copy)]
struct Hosting {
    app: App,
    game: &'static str,
    sizes: (u8, u8),
    /// Returns the key of the save to play from, or `None` to cancel.
    prepare: Callback<(), Option<String>>,
}

impl Hosting {
    /// The game of this device's table, if anything has been dealt there that switching would end.
    fn game_at_stake(self) -> Option<String> {
        let has_series = self.app.store.read_untracked().raw(Room::SERIES).is_some();
        let room = self.app.load::<Room>(Room::KEY)?;
        (has_series || room.dealt.is_some()).then_some(room.game)
    }

    /// Stores a new table, or this device's table with the new game. Returns false if `prepare` cancels.
    fn open(self) -> bool {
        let (Self { mut app, game, prepare, .. }, (fewest, most)) = (self, self.sizes);
        app.stop_hosting();
        let Some(entry) = prepare.run(()) else { return false };
        if let Some(room) = app.load::<Room>(Room::KEY) {
            if entry != Room::SERIES {
                reset_online_series(app);
            }
            room.switch_game(game, &entry, fewest..=most, &mut app.store);
            return true;
        }
        let last_name = app.load::<Visits>(Visits::KEY).map(|visits| visits.name);
        let name = last_name.filter(|name| !name.is_empty()).unwrap_or_else(|| t!("online.host"));
        app.save(Room::KEY, &Room::new(game, &entry, fewest..=most, name, random::seed()));
        true
    }

    /// Says what a switch costs, and offers both ways on.
    fn question(self) -> AnyView {
        let switch = move || {
            if self.open() {
                self.app.navigate(route::ONLINE);
            }
        };
        view! {
            {paragraph(t!("online.switch_cost"))}
            <Button label=t!("online.switch") class="primary" test_id="switch-game" on_click=switch />
            <Link href=route::ONLINE label=t!("online.to_table") />
        }
        .into_any()
    }
}

/// The button that hosts `game` online. `prepare` returns the key of the save to play from, or `None` to
/// cancel. A device has one table, so if it has one already, that switches to this game.
pub fn host_online_button(
    app: App,
    game: &'static str,
    sizes: RangeInclusive<u8>,
    prepare: Callback<(), Option<String>>,
) -> AnyView {
    let hosting = Hosting { app, game, sizes: sizes.into_inner(), prepare };
    let open = move || {
        if hosting.game_at_stake().is_some() {
            app.open_sheet(t!("online.one_table"), move || hosting.question());
        } else if hosting.open() {
            app.navigate(route::ONLINE);
        }
    };
    let detail = Some(t!("online.open_short"));
    view! { <Button label=t!("online.open") detail icon="online" test_id="open-table" on_click=open /> }
        .into_any()
}

/// Does what [`host_online_button`] does, as a page that passes on to the lobby. A table that is playing
/// this game already is left as it is.
pub fn host_online_now(
    app: App,
    game: &'static str,
    sizes: RangeInclusive<u8>,
    prepare: Callback<(), Option<String>>,
) -> AnyView {
    let hosting = Hosting { app, game, sizes: sizes.into_inner(), prepare };
    match hosting.game_at_stake() {
        Some(playing) if playing != game => {
            return view! { <Page title=t!("online.one_table") back=route::ONLINE>{hosting.question()}</Page> }
                .into_any();
        }
        Some(_) => {}
        None => _ = hosting.open(),
    }
    page::replace_hash(route::ONLINE);
    ().into_any()
}

/// A picture of each game, which leads to hosting that game.
pub fn games_to_host() -> AnyView {
    let choice = |game: &GameDescriptor| {
        view! {
            <a class="button pick" data-world=game.slug href=route::host(game.slug)>
                <img src=format!("art/cover-{}.svg", game.slug) alt="" width="200" height="200" />
                {span("label", (game.summary)().name)}
            </a>
        }
    };
    view! { <div class="picks">{GameDescriptor::all().map(choice).collect_view()}</div> }.into_any()
}
