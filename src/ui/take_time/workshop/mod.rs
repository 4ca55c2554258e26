//! The workshop, where players design their own clocks, and the page of a clock shared as a link.

mod bench;
mod editor;
mod rating;
mod shelf;
mod surprise;
mod uses;

use leptos::prelude::*;

use super::chapters::close_up;
use super::listing::Listed;
use super::reading::reading;
use super::routes::{LOBBY, WORKSHOP};
use super::signs::{legend, signs};
use super::words;
use crate::games::take_time::{ClockId, Dial};
use crate::save::take_time::NamedClock;
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::table::resume_list;
use crate::ui::table::sent::broken_link;
use crate::ui::widgets::{Button, Link, Page, Select, TextField, heading, picture_of};
use bench::Bench;

/// The page of a shared clock if `path` is "clock" and a link's code, and otherwise the workshop.
pub fn page(app: App, path: &[&str]) -> Option<AnyView> {
    Some(match path {
        ["clock", link @ ..] => NamedClock::open(link.first().unwrap_or(&""))
            .map_or_else(broken_link, |named| sent_page(app, named)),
        _ => workshop_page(Bench::open(app)),
    })
}

fn workshop_page(bench: Bench) -> AnyView {
    let Bench { app, clock, name, .. } = bench;
    let tools = view! {
        <Button label=t!("workshop.undo") icon="undo" class="tool" key=Some('Z') repeats=true disabled=move || !bench.can_undo() on_click=move || bench.undo() />
    };
    let starts = || [ClockId::PLAIN].into_iter().chain(ClockId::all());
    let start_name = |id: ClockId| {
        if id == ClockId::PLAIN { t!("workshop.nothing") } else { words::clock_name(id) }
    };
    let start_from = move |index: usize| {
        let id = index.checked_sub(1).and_then(|index| starts().nth(index));
        if let Some(id) = id {
            bench.take_up(NamedClock { name: String::new(), clock: reading(app, id) });
        }
    };
    let named = Signal::derive(move || bench.named());
    let unfinished = Listed::practice(app).filter(|listed| {
        listed.journey.kind.workshop_clock().is_some() && listed.journey.is_unfinished()
    });
    view! {
        <Page title=t!("workshop.title") subtitle=t!("workshop.help") back=LOBBY class="wide" tools=tools.into_any()>
            {resume_list(t!("home.continue"), unfinished.iter().map(Listed::resume).collect())}
            <div class="bench">
                <div class="stand">
                    <div class="starts">
                        <Select
                            label=t!("workshop.start_from")
                            options=[t!("workshop.own_design")].into_iter().chain(starts().map(start_name)).collect()
                            chosen=move || starts().position(|id| Some(id) == clock.get().id()).map_or(0, |index| index + 1)
                            on_choose=start_from
                        />
                        <Button label=t!("workshop.surprise") icon="sun" on_click=move || surprise::open(bench) />
                    </div>
                    <div class="close-up">{editor::dial(bench)}</div>
                </div>
                <div class="controls">
                    {editor::panel(bench)}
                    {rating::panel(clock.into())}
                    <div class="panel" data-testid="rules">
                        {heading(t!("workshop.in_words"))}
                        {picture_of(move || clock.get(), |&clock| legend(signs(Dial::new(clock))))}
                    </div>
                    <div class="panel">
                        <TextField label=t!("workshop.name") value=name on_input=move |typed: String| bench.rename(typed) />
                        <p class="problem" role="alert">{move || (!bench.has_fit_name()).then(|| t!("workshop.bad_name", limit = NamedClock::NAME_LIMIT))}</p>
                        {uses::buttons(app, named, Signal::derive(move || bench.has_fit_name()), bench.kept)}
                    </div>
                    {shelf::shelves(bench)}
                </div>
            </div>
            {uses::for_print(named)}
        </Page>
    }
    .into_any()
}

fn sent_page(app: App, named: NamedClock) -> AnyView {
    let (title, clock, named) =
        (words::any_title(named.clock, Some(&named)), named.clock, Signal::stored(named));
    view! {
        <Page title subtitle=t!("workshop.was_sent") back=route::HOME>
            <div class="panel">{close_up(Dial::new(clock))}</div>
            {rating::panel(Signal::stored(clock))}
            <div class="panel">{uses::buttons(app, named, Signal::stored(true), bench::kept(app))}</div>
            <Link href=WORKSHOP label=t!("workshop.title") icon="pencil" />
            {uses::for_print(named)}
        </Page>
    }
    .into_any()
}
