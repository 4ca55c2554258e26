//! The workshop, where players design their own clocks, and the page of a clock shared as a link.

mod actions;
mod editor;
mod random_clock;
mod rating;
mod saved_clocks;
mod state;

use leptos::prelude::*;

use super::chapters::clock_details;
use super::disputed_clocks::chosen_reading;
use super::listing::ListedSave;
use super::routes::{LOBBY, WORKSHOP};
use super::rule_description::{describe_rules, legend};
use super::words;
use crate::games::take_time::{ClockId, Dial};
use crate::save::take_time::NamedClock;
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::table::resume_list;
use crate::ui::table::sent::broken_link;
use crate::ui::widgets::{Button, Link, Page, Select, TextField, heading, memo_view};
use state::WorkshopState;

/// The page of a shared clock if `path` is "clock" followed by an encoded clock, and otherwise the
/// workshop.
pub fn page(app: App, path: &[&str]) -> Option<AnyView> {
    Some(match path {
        ["clock", link @ ..] => NamedClock::open(link.first().unwrap_or(&""))
            .map_or_else(broken_link, |named| shared_clock_page(app, named)),
        _ => workshop_page(WorkshopState::open(app)),
    })
}

fn workshop_page(state: WorkshopState) -> AnyView {
    let WorkshopState { app, clock, name, .. } = state;
    let tools = view! {
        <Button label=t!("workshop.undo") icon="undo" class="tool" key=Some('Z') repeats=true disabled=move || !state.can_undo() on_click=move || state.undo() />
    };
    let starts = || [ClockId::PLAIN].into_iter().chain(ClockId::all());
    let start_name = |id: ClockId| {
        if id == ClockId::PLAIN { t!("workshop.nothing") } else { words::clock_title(id) }
    };
    let start_from = move |index: usize| {
        let id = index.checked_sub(1).and_then(|index| starts().nth(index));
        if let Some(id) = id {
            state.open_design(NamedClock { name: String::new(), clock: chosen_reading(app, id) });
        }
    };
    let named = Signal::derive(move || state.named());
    let unfinished = ListedSave::practice(app).filter(|listed| {
        listed.overview.kind.workshop_clock().is_some() && listed.overview.is_unfinished()
    });
    view! {
        <Page title=t!("workshop.title") subtitle=t!("workshop.help") back=LOBBY class="wide" tools=tools.into_any()>
            {resume_list(t!("home.continue"), unfinished.iter().map(ListedSave::resume).collect())}
            <div class="bench">
                <div class="stand">
                    <div class="starts">
                        <Select
                            label=t!("workshop.start_from")
                            options=[t!("workshop.own_design")].into_iter().chain(starts().map(start_name)).collect()
                            chosen=move || starts().position(|id| Some(id) == clock.get().id()).map_or(0, |index| index + 1)
                            on_choose=start_from
                        />
                        <Button label=t!("workshop.surprise") icon="sun" on_click=move || random_clock::open(state) />
                    </div>
                    <div class="close-up">{editor::dial(state)}</div>
                </div>
                <div class="controls">
                    {editor::panel(state)}
                    {rating::panel(clock.into())}
                    <div class="panel" data-testid="rules">
                        {heading(t!("workshop.in_words"))}
                        {memo_view(move || clock.get(), |&clock| legend(describe_rules(Dial::new(clock))))}
                    </div>
                    <div class="panel">
                        <TextField label=t!("workshop.name") value=name on_input=move |typed: String| state.rename(typed) />
                        <p class="problem" role="alert">{move || (!state.has_valid_name()).then(|| t!("workshop.bad_name", limit = NamedClock::NAME_LIMIT))}</p>
                        {actions::buttons(app, named, Signal::derive(move || state.has_valid_name()), state.kept)}
                    </div>
                    {saved_clocks::lists(state)}
                </div>
            </div>
            {actions::for_print(named)}
        </Page>
    }
    .into_any()
}

fn shared_clock_page(app: App, named: NamedClock) -> AnyView {
    let (title, clock, named) =
        (words::any_title(named.clock, Some(&named)), named.clock, Signal::stored(named));
    view! {
        <Page title subtitle=t!("workshop.was_sent") back=route::HOME>
            <div class="panel">{clock_details(Dial::new(clock))}</div>
            {rating::panel(Signal::stored(clock))}
            <div class="panel">{actions::buttons(app, named, Signal::stored(true), state::kept(app))}</div>
            <Link href=WORKSHOP label=t!("workshop.title") icon="pencil" />
            {actions::for_print(named)}
        </Page>
    }
    .into_any()
}
