//! Take Time's set-up screen, which lists the saved campaigns and starts a new one.

use std::collections::BTreeSet;

use leptos::prelude::*;

use super::listing::ListedSave;
use super::practice::bonus_choice;
use super::routes::{self, PRACTICE, VERDICT, WORKSHOP};
use super::save_handle::{TakeTimeSaveHandle, last_lineup, remember_lineup};
use super::{rules, words};
use crate::engine::name::{is_valid_new_name, tidy};
use crate::engine::{Lineup, Playable, Seed};
use crate::games::take_time::{Bonus, Campaign, ClockId, PLAYERS, TakeTime};
use crate::platform::random;
use crate::save::CampaignId;
use crate::save::take_time::{NamedCampaign, SaveKind, TakeTimeChange, TakeTimeSave};
use crate::ui::app::use_app;
use crate::ui::entry::ResumeLink;
use crate::ui::install::campaign_advice;
use crate::ui::route;
use crate::ui::table::{
    LineupEditor, checked_lineup, host_online_button, resume_list, rules_button, tutorial_offer,
};
use crate::ui::text::date_and_time;
use crate::ui::widgets::{Button, Link, Page, Select, TextField, When, heading, long_list, span};

#[component]
pub fn Lobby() -> impl IntoView {
    let app = use_app();
    let (mut campaigns, mut taken) = (Vec::<ListedSave>::new(), BTreeSet::new());
    for listed in ListedSave::all(app) {
        let SaveKind::Campaign(campaign) = &listed.overview.kind else { continue };
        taken.insert(campaign.named.name.clone());
        campaigns
            .insert(campaigns.partition_point(|other| other.played_at >= listed.played_at), listed);
    }
    let mut stock_names = (1_usize..).map(|number| t!("tt.campaign.stock_name", number = number));
    let free_name = stock_names.find(|name| !taken.contains(name));
    let has_campaign = !campaigns.is_empty();
    let campaign_list = long_list(campaigns.len(), move |range| {
        let entry = |listed: &ListedSave| {
            let resume = listed.resume();
            let detail = format!("{} · {}", resume.detail, date_and_time(listed.played_at));
            ResumeLink { href: routes::map(listed.number), detail, ..resume }
        };
        resume_list(t!("tt.campaign.yours"), campaigns[range].iter().map(entry).collect())
    });
    let (first, bonus) = (RwSignal::new(ClockId::FIRST), RwSignal::new(Bonus::NONE));
    let starts_midway = move || first.get() != ClockId::FIRST;
    let create = move |name: String, lineup: Lineup| {
        let Seed(random_bytes) = random::seed();
        let mut new_save = TakeTimeSave::campaign(CampaignId::of(&random_bytes), name, lineup);
        if let Some(campaign) = new_save.campaign_mut().filter(|_| starts_midway()) {
            campaign.progress = Campaign::starting_at(first.get(), bonus.get());
        }
        TakeTimeSaveHandle::create(app, new_save)
    };

    let name = RwSignal::new(free_name.unwrap_or_default());
    let draft = RwSignal::new(last_lineup(app).values().to_vec());
    let checked = move || checked_name(name).zip(checked_lineup(&draft.read(), PLAYERS).ok());
    let start = move || {
        let Some((name, lineup)) = checked() else { return };
        remember_lineup(app, &lineup);
        let Some(save) = create(name, lineup.clone()) else { return };
        match starts_midway() {
            true => save.change_and_go(TakeTimeChange::Reseat(lineup), &save.map_href()),
            false => save.attempt(ClockId::FIRST, false),
        }
    };
    let prepare =
        Callback::new(move |()| create(checked_name(name)?, last_lineup(app))?.clear_for_online());
    let tools = rules_button(app, (|| rules::rules(None)).into());
    view! {
        <Page title=t!("tt.name") subtitle=t!("tt.facts") back=route::HOME tools>
            {campaign_advice(has_campaign)}
            {tutorial_offer(app, TakeTime::SLUG, has_campaign)}
            {campaign_list}
            {heading(t!("tt.campaign.new"))}
            <div class="panel">
                <CampaignName name />
                <LineupEditor draft sizes=PLAYERS />
                <Select
                    label=t!("box.start_at")
                    options=ClockId::all().map(words::clock_name).collect()
                    chosen=move || first.get().index()
                    on_choose=move |index: usize| first.set(ClockId::all().nth(index).unwrap_or(ClockId::FIRST))
                />
                <When test=starts_midway>{bonus_choice(bonus)} {span("caption", t!("box.start_help"))}</When>
                <div class="launch">
                    <Button
                        label=move || t!("tt.campaign.start", clock = first.get())
                        class="primary"
                        test_id="start"
                        disabled=move || checked().is_none()
                        on_click=start
                    />
                </div>
            </div>
            {host_online_button(app, TakeTime::SLUG, PLAYERS, prepare)}
            <Link href=PRACTICE label=t!("tt.practice.open") icon="target" />
            <Link href=WORKSHOP label=t!("workshop.title") icon="pencil" />
            <Link href=VERDICT label=t!("verdict.open") icon="count" />
        </Page>
    }
}

/// The typed campaign name, tidied. `None` if it is not a valid name.
pub fn checked_name(name: RwSignal<String>) -> Option<String> {
    let name = tidy(&name.read());
    is_valid_new_name(&name, NamedCampaign::NAME_LIMIT).then_some(name)
}

/// The text field for a campaign's name, with an error message while the name is invalid.
#[component]
pub fn CampaignName(name: RwSignal<String>) -> impl IntoView {
    let problem = move || match checked_name(name) {
        Some(_) => String::new(),
        None => t!("tt.campaign.bad_name", limit = NamedCampaign::NAME_LIMIT),
    };
    view! {
        <TextField
            label=t!("tt.campaign.name")
            value=move || name.get()
            on_input=move |typed: String| name.set(typed)
        />
        <p class="problem" role="alert">{problem}</p>
    }
}
