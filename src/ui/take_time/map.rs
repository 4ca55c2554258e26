//! A campaign's map: the page that shows its progress and from which the next clock is started.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::chapters::{chapters, clock_details, printed_clock_details, thumbnail};
use super::disputed_clocks::{chosen_reading, reading_choice};
use super::next_steps::{bonus_tokens, milestone, next_steps};
use super::routes::{LOBBY, WORKSHOP};
use super::save_handle::TakeTimeSaveHandle;
use super::{medals, practice, real_cards, rebirth, rules, words};
use crate::engine::Playable;
use crate::engine::name::{is_valid_new_name, tidy};
use crate::games::take_time::{
    Bonus, Campaign, ClockId, Dial, Medal, MedalSet, Milestone, PLAYERS, TakeTime,
};
use crate::platform::page;
use crate::save::take_time::{NamedCampaign, NamedClock, SaveKind, TakeTimeChange};
use crate::ui::saves::backup_advice;
use crate::ui::table::{host_online_button, lineup_summary, rules_button};
use crate::ui::text::join_facts;
use crate::ui::widgets::{Button, Link, Page, TextField, confirm, heading, paragraph, span};

/// The map of a saved campaign. An online table with a workshop clock (one that a player designed)
/// shows that clock instead, and any other kind of save redirects.
pub fn map_page(save: TakeTimeSaveHandle) -> AnyView {
    let app = save.app;
    let overview = save.overview().clone();
    let is_online = save.mode.if_local(|| ()).is_none();
    let progress = match &overview.kind {
        SaveKind::Campaign(campaign) => campaign.named.progress.clone(),
        SaveKind::Workshop(named) if is_online => return workshop_clock_page(save, named),
        SaveKind::Workshop(_) | SaveKind::Practice | SaveKind::Daily(_) => {
            page::replace_hash(&save.map_href());
            return ().into_any();
        }
    };
    let pick = Callback::new(move |clock: ClockId| {
        app.open_sheet(words::clock_name(clock), move || clock_sheet(save, clock));
    });
    let manage_button = view! {
        <Button
            label=t!("tt.campaign.manage")
            icon="menu"
            class="tool"
            on_click=move || app.open_sheet(t!("tt.campaign.manage"), move || manage_sheet(save))
        />
    };
    let tools = view! {
        {rules_button(app, (|| rules::rules(None)).into())}
        {save.mode.header_tool(|| manage_button.into_any())}
    };
    let reached = [Milestone::Complete, Milestone::AllAttempted]
        .into_iter()
        .filter(|&milestone| progress.has_reached(milestone));
    let milestones = reached.map(milestone).collect_view();
    let next = overview.in_play().filter(|_| !overview.is_rebirth()).or(progress.next());
    // Online, the way to start comes first, as in every game's lobby.
    let start = next.filter(|_| is_online).map(|clock| next_steps(save, clock));
    let up_next = next.map(|clock| up_next(save, &progress, clock));
    let earned = medals::load(app);
    let is_rebirth_open = progress.has_reached(Milestone::AllAttempted);
    let seats = move || save.mode.seats_panel(|| seats(save));
    let passed = t!("tt.progress.passed", count = progress.passed());
    let (title, subtitle) = match is_online {
        true => (t!("online.table"), join_facts(&[t!("tt.name"), save.name(), passed])),
        false => (save.name(), passed),
    };
    view! {
        <Page title subtitle back=LOBBY class="wide" tools=tools.into_any()>
            {milestones}
            {progress.chapter_just_ended().map(backup_advice)}
            {start}
            <div class="overview">
                {is_online.then(seats)}
                {up_next}
                {is_rebirth_open.then(|| rebirth::panel(save))}
                {sleeve(&progress, pick)}
            </div>
            {real_cards::undo_button(save)}
            {chapters(Some(&progress), &earned, pick)}
            {medals::collection(app, earned)}
            {(!is_rebirth_open).then(|| span("caption centred", t!("tt.rebirth.locked")))}
            {(!is_online).then(seats)}
        </Page>
    }
    .into_any()
}

/// The page from which an online table starts a workshop clock. Local play starts from the
/// workshop.
fn workshop_clock_page(save: TakeTimeSaveHandle, named: &NamedClock) -> AnyView {
    let overview = save.overview().clone();
    let (clock, tools) = (named.clock, save.mode.header_tool(|| ().into_any()));
    let step = match overview.in_play() {
        Some(_) => view! { <Link href=save.table_href() label=t!("tt.next.resume") class="button primary" /> }.into_any(),
        None => view! { <Button label=t!("workshop.play") class="primary" test_id="start" on_click=move || save.practise(clock, Bonus::NONE) /> }.into_any(),
    };
    let page = view! {
        <Page title=words::any_title(clock, Some(named)) subtitle=t!("tt.name") back=WORKSHOP tools>
            {step}
            {save.mode.seats_panel(|| ().into_any())}
            <div class="panel">{clock_details(Dial::new(clock))}</div>
        </Page>
    };
    page.into_any()
}

/// The panel for the clock that is in play or comes next, with the buttons to play it.
fn up_next(save: TakeTimeSaveHandle, progress: &Campaign, clock: ClockId) -> AnyView {
    let is_undealt = save.overview().in_play().is_none();
    view! {
        <div class="panel up-next" data-chapter=clock.chapter().to_string()>
            <header>
                <span aria-hidden="true">{thumbnail(clock)}</span>
                {heading(words::clock_name(clock))}
                {paragraph(t_nth!("tt.chapter_news", clock.chapter()))}
            </header>
            {bonus_tokens(progress.bonus(clock))}
            {is_undealt.then(|| reading_choice(save.app, RwSignal::new(chosen_reading(save.app, clock))))}
            {save.mode.if_local(|| ways_to_play(save, clock))}
        </div>
    }
    .into_any()
}

/// The buttons that play `clock` in the app, and those that record a result with real cards. The
/// way that the team has been playing comes first.
fn ways_to_play(save: TakeTimeSaveHandle, clock: ClockId) -> AnyView {
    let in_app = next_steps(save, clock);
    match save.uses_real_cards() {
        true => view! { {real_cards::buttons(save, clock, "primary")} {in_app} }.into_any(),
        false => view! { {in_app} {real_cards::buttons(save, clock, "")} }.into_any(),
    }
}

/// The panel for the Sleeve of Regrets, which holds the skipped clocks. `None` if it is empty.
fn sleeve(progress: &Campaign, pick: Callback<ClockId>) -> Option<AnyView> {
    progress.sleeve().next()?;
    let entry = move |clock: ClockId| {
        view! { <Button label=clock.to_string() class="tucked" on_click=move || pick.run(clock)><span aria-hidden="true">{thumbnail(clock)}</span></Button> }
    };
    let panel = view! {
        <div class="panel" data-testid="sleeve">
            {heading(t!("tt.sleeve.title"))}
            {paragraph(t!("tt.sleeve.help"))}
            <div class="pocket">{progress.sleeve().map(entry).collect_view()}</div>
        </div>
    };
    Some(panel.into_any())
}

/// The panel that lists the players. The list cannot be changed once anyone has looked at their
/// cards.
fn seats(save: TakeTimeSaveHandle) -> AnyView {
    let overview = save.overview();
    let changes = if overview.is_committed() {
        paragraph(t!("seats.locked"))
    } else {
        view! {
            <Button label=t!("seats.change") icon="person" on_click=move || save.change_seats() />
            {host_online_button(save.app, TakeTime::SLUG, PLAYERS, Callback::new(move |()| save.clear_for_online()))}
        }
        .into_any()
    };
    view! { <div class="panel">{heading(t!("seats.title"))} {lineup_summary(&overview.lineup)} {changes}</div> }
        .into_any()
}

/// The contents of the dialog that opens when a clock on the map is tapped.
fn clock_sheet(save: TakeTimeSaveHandle, clock: ClockId) -> AnyView {
    let lineup = save.overview().lineup.clone();
    let earned = medals::load(save.app).of(clock);
    let is_for_medal = earned.has(Medal::Passed) && earned.count() < Medal::ALL.len() as u32;
    let practise = view! {
        <Button
            label=if is_for_medal { t!("tt.medals.play_again") } else { t!("tt.practice.start", clock = clock) }
            detail=is_for_medal.then(|| t!("tt.practice.help"))
            icon="target"
            on_click=move || practice::start(save.app, &lineup, clock, Default::default())
        />
    };
    view! {
        {medals::list(earned, MedalSet::default())}
        {printed_clock_details(save.app, clock)}
        {ways_to_play(save, clock)}
        {save.mode.if_local(|| practise)}
    }
    .into_any()
}

/// The contents of the dialog that renames or deletes the campaign.
fn manage_sheet(save: TakeTimeSaveHandle) -> AnyView {
    let old_name = save.name();
    let name = RwSignal::new(old_name.clone());
    let checked_name = move || {
        Some(tidy(&name.read())).filter(|name| is_valid_new_name(name, NamedCampaign::NAME_LIMIT))
    };
    let problem = move || match checked_name() {
        Some(_) => String::new(),
        None => t!("tt.campaign.bad_name", limit = NamedCampaign::NAME_LIMIT),
    };
    let rename = move || {
        let Some(name) = checked_name() else { return };
        save.change_and_go(TakeTimeChange::Rename(name), &save.map_href());
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        rename();
    };
    let ask = move || {
        let question = t!("tt.campaign.delete_question", name = old_name);
        confirm(
            save.app,
            question,
            t!("tt.campaign.delete_cost"),
            t!("common.delete"),
            move || {
                medals::keep(save.app, &medals::load(save.app));
                save.delete();
                page::replace_hash(LOBBY);
            },
        );
    };
    view! {
        <form class="field" on:submit=submit>            <TextField label=t!("tt.campaign.name") value=name on_input=move |typed: String| name.set(typed) />
            <p class="problem" role="alert">{problem}</p>
        </form>
        <Button
            label=t!("tt.campaign.rename")
            class="primary"
            disabled=move || checked_name().is_none()
            on_click=rename
        />
        <Button label=t!("tt.campaign.delete") on_click=ask />
    }
    .into_any()
}
