//! The pages that lead to a campaign's table: the start page, and the seats round one device.

use leptos::prelude::*;

use super::campaigns::{CampaignList, new_campaign};
use super::listing::ListedSave;
use super::routes::{self, PRACTICE, REAL_BOX, WORKSHOP};
use super::rules;
use super::save_handle::{TakeTimeSaveHandle, last_lineup, remember_lineup};
use crate::engine::{Level, Lineup, Playable};
use crate::games::take_time::{PLAYERS, TakeTime};
use crate::save::take_time::TakeTimeChange;
use crate::save::take_time::TakeTimeSave;
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::install::campaign_advice;
use crate::ui::table::{
    LineupEditor, StartPage, campaign_of_online_table, checked_lineup, default_lineup,
    host_online_now, people_lineup, resume_list, sent, together_page,
};
use crate::ui::text::translated_lineup;
use crate::ui::widgets::{Button, Link, on_change, span};

pub fn start_page(app: App, game: &'static GameDescriptor) -> AnyView {
    let campaigns = CampaignList::load(app);
    let solo = campaigns.solo();
    let current = campaigns.latest().filter(|latest| latest.overview.in_play().is_some()).or(solo);
    let (current_number, solo_number) =
        (current.map(|listed| listed.number), solo.map(|listed| listed.number));

    let draft = RwSignal::new(solo_lineup(app, solo).values().to_vec());
    let lineup = move || checked_lineup(&draft.read(), PLAYERS).ok();
    on_change(lineup, move || untrack(|| keep_players(app, lineup(), solo_number)).unwrap_or(()));
    let start_new = move || {
        if let Some(save) = lineup().and_then(|lineup| new_campaign(app, lineup, None)) {
            save.begin();
        }
    };
    let play = move |()| match current_number {
        Some(number) => app.navigate(&routes::next(number)),
        None => start_new(),
    };
    let detail = match current {
        Some(listed) => Signal::stored(listed.progress_line()),
        None => Signal::derive(move || t!("start.team_of_bots", count = draft.read().len() - 1)),
    };
    let is_locked = solo.is_some_and(|listed| listed.overview.is_committed());
    let options = move || {
        let start_over = view! { <Button label=t!("tt.campaign.new") test_id="start-over" on_click=start_new /> };
        view! {
            <LineupEditor draft sizes=PLAYERS only_bots=true />
            {is_locked.then(|| span("caption", t!("seats.from_next")))}
            {current_number.is_some().then_some(start_over)}
        }
    };
    let entry = |href: &'static str, icon: &'static str, label: String, detail: String| {
        view! { <Link href label icon class="entry">{span("detail", detail)}</Link> }
    };
    let sent = sent::resume::<TakeTime>(app, t!("saves.in_play"));
    let has_played = campaigns.latest().is_some();
    let more = view! {
        <div class="entries">
            {entry(PRACTICE, "target", t!("tt.practice.title"), t!("tt.practice.open"))}
            {entry(WORKSHOP, "pencil", t!("workshop.title"), t!("workshop.pitch"))}
            {entry(REAL_BOX, "count", t!("box.title"), t!("box.pitch"))}
        </div>
        {resume_list(t!("series.others"), sent.into_iter().collect())}
        {campaigns.links(t!("tt.campaign.yours"), |_| true)}
    };
    let page = StartPage {
        game,
        rules: || rules::rules(None),
        has_played,
        continues: current_number.is_some(),
        detail,
        on_play: Callback::new(play),

        beneath: campaign_advice(has_played).into_any(),
        options: options.into(),
        more: more.into_any(),
    };
    page.draw(app)
}

/// The players of the `solo` campaign, or else those for a new one.
fn solo_lineup(app: App, solo: Option<&ListedSave>) -> Lineup {
    let known = solo.map_or_else(|| last_lineup(app), |listed| listed.overview.lineup.clone());
    if known.is_solo() { known } else { default_lineup(3, Level::Expert) }
}

/// Remembers the chosen players, and seats them in the campaign with this number.
fn keep_players(app: App, lineup: Option<Lineup>, campaign: Option<u32>) -> Option<()> {
    let lineup = lineup?;
    remember_lineup(app, &lineup);
    TakeTimeSaveHandle::open(app, campaign?)?.make_agreed_change(TakeTimeChange::Reseat(lineup));
    Some(())
}

/// Gives the key of the campaign for an online table: the one that this device's table has played, or
/// else a new one.
fn online_campaign(app: App) -> Callback<(), Option<String>> {
    Callback::new(move |()| {
        let played = campaign_of_online_table(app).filter(|key| {
            app.load::<TakeTimeSave>(key).is_some_and(|save| save.in_play().is_none())
        });
        played.or_else(|| new_campaign(app, last_lineup(app), None)?.clear_for_online())
    })
}

/// Opens an online table with a campaign.
pub fn host(app: App) -> AnyView {
    host_online_now(app, TakeTime::SLUG, PLAYERS, online_campaign(app))
}

/// Goes to the table of the campaign that is played with bots, which is started if there is none.
pub fn next(app: App) -> Option<AnyView> {
    let save = match CampaignList::load(app).solo() {
        Some(listed) => TakeTimeSaveHandle::open(app, listed.number),
        None => new_campaign(app, solo_lineup(app, None), None),
    };
    Some(save.map(TakeTimeSaveHandle::resume).into_any())
}

/// The page on which people take their seats round one device.
pub fn shared_page(app: App, game: &GameDescriptor) -> AnyView {
    let campaigns = CampaignList::load(app);
    let shared = campaigns.shared();
    let known = shared.map_or_else(|| last_lineup(app), |listed| listed.overview.lineup.clone());
    let seated = if known.is_solo() { people_lineup(*PLAYERS.start()) } else { known };
    let draft = RwSignal::new(translated_lineup(&seated).values().to_vec());
    let lineup = move || checked_lineup(&draft.read(), PLAYERS).ok();
    let disabled = move || lineup().is_none();
    let start_new = move || {
        let Some(lineup) = lineup() else { return };
        remember_lineup(app, &lineup);
        if let Some(save) = new_campaign(app, lineup, None) {
            save.begin();
        }
    };
    let buttons = match shared {
        None => view! {
            <Button label=t!("series.start") class="primary large" test_id="start" disabled on_click=start_new />
        }
        .into_any(),
        Some(listed) => {
            let number = listed.number;
            let carry_on = move || {
                keep_players(app, lineup(), Some(number));
                app.navigate(&routes::next(number));
            };
            view! {
                <Button label=t!("home.continue") class="primary large" test_id="start" disabled on_click=carry_on />
                {span("caption centred", listed.progress_line())}
                <Button label=t!("tt.campaign.new") test_id="start-over" disabled on_click=start_new />
            }
            .into_any()
        }
    };
    let form = view! { <div class="panel"><LineupEditor draft sizes=PLAYERS /></div> {buttons} };
    together_page(game, form.into_any())
}
