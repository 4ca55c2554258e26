//! The history page: recent matches to watch again, results compared with friends', and the
//! statistics.

mod charts;
mod counts;

use leptos::prelude::*;

use super::app::App;
use super::entry::{GameDescriptor, ResumeLink};
use super::games::ScreensList;
use super::part::Part;
use super::route;
use super::table::{keep_button, outcome_text, resume_list, resume_list_with_tools};
use super::text::{date_and_time, join_facts, names, translated_name};
use super::widgets::{Button, Page, confirm, disclosure, live, paragraph, span};
use crate::games::AllGames;
use crate::platform::archive::{self, ArchiveListing};
use crate::save::decode;
use crate::save::link::{Comparisons, DealComparison, SentDeal};
use crate::save::replay::ReplaySummary;
use crate::save::statistics::Statistics;

pub static PAGES: Part = part!(history, |app, _| Some(page(app)));

/// How many recent matches are listed until the player asks for all.
const FIRST_FEW: usize = 4;

fn page(app: App) -> AnyView {
    let statistics: Statistics = app.load(Statistics::KEY).unwrap_or_default();
    let totals = statistics.totals(&translated_name);
    let forget = move || {
        confirm(
            app,
            t!("history.forget"),
            t!("history.forget_cost"),
            t!("common.delete"),
            move || {
                app.update_saved(Statistics::KEY, Statistics::clear);
                archive::clear();
                app.rebuild();
            },
        );
    };
    let is_empty = totals.games.is_empty();
    let pictures = match is_empty {
        true => paragraph(t!("history.empty")),
        false => charts::charts(&statistics, &totals),
    };
    let numbers = move || {
        view! {
            {counts::tables(&totals)}
            {span("caption", t!("stats.stand_ins"))}
            <Button label=t!("history.forget") class="quiet" on_click=forget />
        }
    };
    view! {
        <Page title=t!("history.title") back=route::HOME class="wide">
            {pictures}
            {(!is_empty).then(|| disclosure(t!("stats.title"), numbers))}
            {recent(app)}
            {comparisons(app)}
        </Page>
    }
    .into_any()
}

fn recent(app: App) -> AnyView {
    let (listing, kept_keys, shows_all) =
        (RwSignal::new(None), RwSignal::default(), RwSignal::new(false));
    archive::list(Box::new(move |found| {
        kept_keys.try_set(found.kept_keys.clone());
        listing.try_set(Some(found));
    }));
    live(move || {
        let Some(ArchiveListing { summaries, is_complete, .. }) = listing.get() else {
            return ().into_any();
        };
        let trouble = (!is_complete).then(|| paragraph(t!("history.denied")));
        let mut games: Vec<ReplaySummary> =
            summaries.iter().filter_map(|text| decode(text).ok()).collect();
        let help = (!games.is_empty())
            .then(|| span("caption", t!("history.keeping", count = ReplaySummary::MAX_RECENT)));
        let more = (games.len() > FIRST_FEW && !shows_all.get()).then(|| {
            let label = t!("history.more", count = games.len());
            games.truncate(FIRST_FEW);
            view! { <Button label on_click=move || shows_all.set(true) /> }
        });
        let row = |summary: ReplaySummary| {
            let keep = keep_button(app, ReplaySummary::key(&summary.game, summary.id), kept_keys);
            Some((entry(summary)?, Some(keep)))
        };
        let rows = resume_list_with_tools(
            t!("history.recent"),
            games.into_iter().filter_map(row).collect(),
        );
        view! { {trouble} {rows} {more} {help} }.into_any()
    })
}

fn comparisons(app: App) -> AnyView {
    let entry = |comparison: &DealComparison| {
        let (game, code) =
            (GameDescriptor::by_slug(&comparison.game)?, comparison.theirs.as_ref()?);
        let name = SentDeal::sender_of(game.slug, code).unwrap_or_else(|| t!("sent.friend"));
        Some(ResumeLink {
            title: t!("sent.title", name = name),
            detail: join_facts(&[(game.summary)().name, date_and_time(comparison.played_at)]),
            href: route::deal(game.slug, code),
            played_at: comparison.played_at,
        })
    };
    let all: Comparisons = app.load(Comparisons::KEY).unwrap_or_default();
    resume_list(t!("history.comparisons"), all.finished().filter_map(entry).collect())
}

/// A replay's row in the list. `None` if it is of a game that this release does not have.
fn entry(
    ReplaySummary { game, id, played_at, lineup, winners, puzzle, .. }: ReplaySummary,
) -> Option<ResumeLink> {
    let game = GameDescriptor::by_slug(&game)?;
    let what = puzzle
        .as_deref()
        .and_then(|details| AllGames::puzzle_title(game.slug, details))
        .unwrap_or((game.summary)().name);
    Some(ResumeLink {
        title: join_facts(&[what, outcome_text(&lineup, winners, puzzle.is_some())]),
        detail: join_facts(&[date_and_time(played_at), names(&lineup)]),
        href: format!("#/{}/replay/{id}", game.slug),
        played_at,
    })
}
