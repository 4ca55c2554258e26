//! What has been played at this device: recent games to watch again, and the statistics.

mod counts;

use leptos::prelude::*;

use super::app::App;
use super::entry::{GameEntry, Resume};
use super::games::puzzle_title;
use super::part::Part;
use super::route;
use super::table::{outcome, resume_list};
use super::text::{facts, moment, names};
use super::widgets::{Button, Page, confirm, live, paragraph, span};
use crate::platform::archive;
use crate::save::record::Summary;
use crate::save::statistics::Statistics;
use crate::save::{StockName, decode};

pub static PAGES: Part = part!(history, |app, _| Some(page(app)));

/// How many recent games are listed until the rest are asked for.
const FIRST_FEW: usize = 4;

fn page(app: App) -> AnyView {
    let statistics: Statistics = app.load(Statistics::KEY).unwrap_or_default();
    let totals = statistics.totals(&in_this_language);
    let forget = move || {
        confirm(
            app,
            t!("history.forget"),
            t!("history.forget_cost"),
            t!("common.delete"),
            move || {
                app.amend(Statistics::KEY, Statistics::clear);
                archive::clear();
                app.rebuild();
            },
        );
    };
    let counts = match totals.games.is_empty() {
        true => paragraph(t!("history.empty")),
        false => view! {
            {counts::tables(&totals)}
            {span("caption", t!("stats.stand_ins"))}
            <Button label=t!("history.forget") class="quiet" on_click=forget />
        }
        .into_any(),
    };
    view! { <Page title=t!("history.title") back=route::HOME class="wide">{recent()} {counts}</Page> }.into_any()
}

fn in_this_language(name: &str) -> String {
    match StockName::of(name) {
        Some(StockName::Player(number)) => t!("seats.person_name", number = number),
        Some(StockName::Host) => t!("online.host"),
        None => name.to_owned(),
    }
}

fn recent() -> AnyView {
    let (lines, shows_all) = (RwSignal::new((String::new(), true)), RwSignal::new(false));
    archive::list(Box::new(move |found, is_whole| drop(lines.try_set((found, is_whole)))));
    live(move || {
        let (lines, is_whole) = lines.get();
        let trouble = (!is_whole).then(|| paragraph(t!("history.denied")));
        let summaries = lines.lines().filter_map(|line| decode::<Summary>(line).ok());
        let mut games: Vec<Resume> = summaries.filter_map(entry).collect();
        let more = (games.len() > FIRST_FEW && !shows_all.get()).then(|| {
            let label = t!("history.more", count = games.len());
            games.truncate(FIRST_FEW);
            view! { <Button label on_click=move || shows_all.set(true) /> }
        });
        view! { {trouble} {resume_list(t!("history.recent"), games)} {more} }.into_any()
    })
}

fn entry(Summary { game, id, played_at, lineup, winners, puzzle, .. }: Summary) -> Option<Resume> {
    let game = GameEntry::named(&game)?;
    let what =
        puzzle.as_deref().and_then(|it| puzzle_title(game, it)).unwrap_or((game.blurb)().name);
    Some(Resume {
        title: facts(&[what, outcome(&lineup, winners, puzzle.is_some())]),
        detail: facts(&[moment(played_at), names(&lineup)]),
        href: format!("#/{}/replay/{id}", game.slug),
        played_at,
    })
}
