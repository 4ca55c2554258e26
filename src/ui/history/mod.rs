//! What has been played at this device: recent games to watch again, and the statistics.

mod counts;

use leptos::prelude::*;

use super::app::App;
use super::games::{GameEntry, Resume};
use super::part::Part;
use super::table::{outcome, resume_list};
use super::text::{list, moment};
use super::widgets::{Button, Page, confirm, live, paragraph};
use super::{route, take_time};
use crate::platform::archive;
use crate::save::decode;
use crate::save::record::Summary;
use crate::save::statistics::Statistics;

pub static PAGES: Part = part!(history, |app, _| Some(page(app)));

/// How many recent games are listed until the rest are asked for.
const FIRST_FEW: usize = 4;

fn page(app: App) -> AnyView {
    let statistics: Statistics = app.load(Statistics::KEY).unwrap_or_default();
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
    let counts = match statistics.games.is_empty() {
        true => paragraph(t!("history.empty")),
        false => view! {
            {counts::tables(&statistics)}
            <Button label=t!("history.forget") class="quiet" on_click=forget />
        }
        .into_any(),
    };
    view! { <Page title=t!("history.title") back=route::HOME class="wide">{recent()} {counts}</Page> }.into_any()
}

fn recent() -> AnyView {
    let (lines, shows_all) = (RwSignal::new(Some(String::new())), RwSignal::new(false));
    archive::list(Box::new(move |found| drop(lines.try_set(found))));
    live(move || {
        let Some(lines) = lines.get() else { return paragraph(t!("history.denied")) };
        let summaries = lines.lines().filter_map(|line| decode::<Summary>(line).ok());
        let mut games: Vec<Resume> = summaries.filter_map(entry).collect();
        let more = (games.len() > FIRST_FEW && !shows_all.get()).then(|| {
            let label = t!("history.more", count = games.len());
            games.truncate(FIRST_FEW);
            view! { <Button label on_click=move || shows_all.set(true) /> }
        });
        view! { {resume_list(t!("history.recent"), games)} {more} }.into_any()
    })
}

fn entry(Summary { game, id, played_at, lineup, winners, dial }: Summary) -> Option<Resume> {
    let what = dial.map_or((GameEntry::named(&game)?.blurb)().name, take_time::dial_name);
    let names = list(lineup.map(|player| player.name.clone()).values());
    Some(Resume {
        title: [what, outcome(&lineup, winners, dial.is_some())].join(" · "),
        detail: [moment(played_at), names].join(" · "),
        href: format!("#/{}/replay/{id}", GameEntry::named(&game)?.slug),
        played_at,
    })
}
