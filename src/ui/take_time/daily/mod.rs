//! The daily challenge: the page for one day's three deals, and the table at which they are played.

mod calendar;
pub mod dates;
mod handle;
mod results;

use std::rc::Rc;

use leptos::prelude::*;

use super::routes::{self, DAILY_TABLE};
use super::{rules, table, words};
use crate::engine::Playable;
use crate::games::take_time::{DailyDeal, Day, TakeTime};
use crate::platform::{page, timer};
use crate::save::take_time::DayResults;
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::table::{StandaloneMatchPage, rules_button, tutorial_offer};
use crate::ui::text::join_facts;
use crate::ui::widgets::{Button, Link, Page, live, paragraph, span};
use dates::{in_full, today};
use handle::DailySaveHandle;

/// The page for `path`: today's challenge if `path` is empty, that day's challenge if it is a date,
/// or the table if it is "play". A friend's results may follow the date.
pub fn page(app: App, path: &[&str]) -> Option<AnyView> {
    let day = match *path {
        ["play"] => return Some(DailySaveHandle::open(app).map_or_else(|page| page, table_page)),
        [] => today(),
        [day] | [day, _] => day.parse().ok()?,
        _ => return None,
    };
    let show = |daily: DailySaveHandle| {
        let sent = path.get(1).map(|code| DayResults::from_code(day, code));
        if let Some(Some(theirs)) = sent {
            daily.add_friend(theirs);
        }
        day_page(daily, day, sent == Some(None))
    };
    Some(DailySaveHandle::open(app).map_or_else(|page| page, show))
}

/// `has_broken_link` says that the address ended in a friend's results, which could not be read.
fn day_page(daily: DailySaveHandle, day: Day, has_broken_link: bool) -> AnyView {
    let (app, opened_on) = (daily.app(), today());
    if is_before_calendar(day) && untrack(|| daily.results().on(day).played()) == 0 {
        let why = no_deals(t!("daily.too_early", date = in_full(Day::FIRST)));
        return view! { <Page title=t!("daily.title") back=route::HOME>{why}</Page> }.into_any();
    }
    let follow_date = move || {
        if today() != opened_on {
            app.rebuild();
        }
    };
    timer::every(1000, Rc::new(follow_date));
    daily.review();
    let has_played =
        app.store.read_untracked().keys().iter().any(|key| key.starts_with(TakeTime::SLUG));
    let tools = rules_button(app, (|| rules::rules(None)).into());
    view! {
        <Page title=results::title(day) subtitle=in_full(day) back=route::HOME class="wide" tools>
            {tutorial_offer(app, TakeTime::SLUG, has_played)}
            <div class="bench">
                <div class="controls">
                    <div class="panel up-next" data-chapter="11">
                        {results::deals(daily, day)}
                        {next_step(daily, day)}
                    </div>
                    {has_broken_link.then(|| view! { <p class="problem" role="alert">{t!("daily.broken_link")}</p> })}
                    {live(move || results::beside_friends(&daily.results(), day).into_any())}
                    {results::share_panel(daily, day)}
                </div>
                <div class="controls">
                    {live(move || results::streak(&daily.results()))}
                    {calendar::calendar(daily, day)}
                </div>
            </div>
        </Page>
    }
    .into_any()
}

fn deal_name(deal: DailyDeal) -> String {
    t!(
        "daily.deal",
        number = deal.difficulty as u8 + 1,
        difficulty = words::difficulty(deal.difficulty)
    )
}

fn start_button(daily: DailySaveHandle, deal: DailyDeal) -> AnyView {
    let label = t!(
        "daily.play",
        number = deal.difficulty as u8 + 1,
        difficulty = words::difficulty(deal.difficulty)
    );
    view! { <Button label class="primary" test_id="start" on_click=move || daily.start(deal) /> }
        .into_any()
}

/// Whether `day` is before the first daily challenge. Today never is, so that a device with a wrong
/// date can still play.
fn is_before_calendar(day: Day) -> bool {
    day < Day::FIRST && day != today()
}

/// Says `why` a day cannot be played, with a link to today's challenge.
fn no_deals(why: String) -> AnyView {
    view! { {paragraph(why)} <Link href=route::DAILY label=t!("daily.today") class="button primary" /> }.into_any()
}

/// The button that resumes or starts the next deal, or a note on why there is none to play.
fn next_step(daily: DailySaveHandle, day: Day) -> AnyView {
    let next = untrack(|| daily.results().next(day));
    if let Some(deal) = daily.in_play().filter(|&deal| daily.is_committed() || Some(deal) == next) {
        let resume = move || daily.app().navigate(DAILY_TABLE);
        return view! {
            {(deal.day != day).then(|| paragraph(t!("daily.busy", date = in_full(deal.day))))}
            <Button label=t!("tt.next.resume") class="primary" test_id="start" on_click=resume />
        }
        .into_any();
    }
    match next {
        Some(_) if day > today() => no_deals(t!("daily.not_yet")),
        Some(deal) => {
            view! { {span("caption centred", t!("daily.help"))} {start_button(daily, deal)} }
                .into_any()
        }
        None if day == today() => span("caption centred", t!("daily.done")),
        None => view! { <Link href=route::DAILY label=t!("daily.today") /> }.into_any(),
    }
}

fn table_page(daily: DailySaveHandle) -> AnyView {
    let Some(deal) = untrack(|| daily.results().latest()).filter(|_| daily.has_attempt()) else {
        page::replace_hash(route::DAILY);
        return ().into_any();
    };
    let href = StoredValue::new(if deal.day == today() {
        route::DAILY.to_owned()
    } else {
        routes::day(deal.day)
    });
    let notes = move |()| {
        daily.review();
        let accuracy =
            live(move || span("own-accuracy", results::accuracy(&daily.results(), deal)));
        view! { {accuracy} {results::par(deal)} }.into_any()
    };
    let steps = move |()| match untrack(|| daily.results().next(deal.day)) {
        Some(next) => start_button(daily, next),
        None => view! {
            <Link href=href.get_value() label=t!("daily.see_results") class="button primary" />
        }
        .into_any(),
    };
    let title = StoredValue::new(join_facts(&[t!("daily.short"), deal_name(deal)]));
    let standalone = StandaloneMatchPage {
        title,
        back_href: href,
        notes: Callback::new(notes),
        next_steps: Callback::new(steps),
    };
    table::standalone_page(Ok(daily.save.with_standalone_game(standalone)))
}
