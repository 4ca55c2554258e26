//! Tom's Time Bluff's screens.

mod board;
mod card;
mod controls;
mod draft;
mod sheet;
mod table;
mod words;

use leptos::prelude::*;

use super::app::App;
use super::games::{Blurb, GameEntry, Resume};
use super::table::{Draft, SetupParts, fanned, resume, setup_page};
use super::widgets::{Choice, Switch, sections};
use crate::games::time_bluff::{Card, Hour, Options, TimeBluff};

pub static ENTRY: GameEntry =
    GameEntry { slug: SLUG, blurb, cover, pages: part!(time_bluff, page), unfinished };

const SLUG: &str = "time-bluff";
const TARGETS: [u8; 4] = [0, 25, 50, 100];

fn blurb() -> Blurb {
    Blurb {
        name: t!("tb.name"),
        pitch: t!("tb.pitch"),
        facts: t!("tb.facts"),
        credit: t!("tb.credit"),
    }
}

fn cover() -> AnyView {
    fanned([Card::Cuckoo, Card::Vortex, Card::Clock(Hour::ALL[3])].map(card::face).into())
}

fn page(app: App, path: &[&str]) -> Option<AnyView> {
    let parts = SetupParts { game: &ENTRY, players: 3, rules, questions };
    match path {
        [] => Some(setup_page::<TimeBluff>(app, parts)),
        ["play"] => Some(table::table_page(app)),
        _ => None,
    }
}

fn unfinished(app: App) -> Vec<Resume> {
    resume::<TimeBluff>(app, SLUG, t!("tb.name"))
}

fn questions(_: Draft, options: RwSignal<Options>) -> AnyView {
    view! {
        <Choice
            label=t!("tb.setup.deck")
            options=vec![t!("tb.setup.partners"), t!("tb.setup.easier")]
            chosen=move || usize::from(!options.get().partners)
            on_choose=move |index: usize| options.set(Options { partners: index == 0, ..options.get() })
        />
        <Choice
            label=t!("tb.setup.length")
            options=TARGETS.map(words::length).into()
            chosen=move || TARGETS.iter().position(|&it| it == options.get().target).unwrap_or(0)
            on_choose=move |index: usize| options.set(Options { target: TARGETS[index], ..options.get() })
        />
        <Switch
            label=t!("tb.setup.by_hand")
            is_on=move || options.get().draw_by_hand
            on_switch=move |draw_by_hand: bool| options.set(Options { draw_by_hand, ..options.get() })
        />
    }
    .into_any()
}

fn turn_rules() -> Vec<(String, Vec<String>)> {
    vec![
        (t!("rules.turn"), t_all!("tb.rules.turn")),
        (t!("rules.calling"), t_all!("tb.rules.calling")),
    ]
}

fn rules() -> AnyView {
    let mut all = vec![(t!("rules.goal"), t_all!("tb.rules.goal"))];
    all.extend(turn_rules());
    all.push((
        t!("tb.rules.specials"),
        Card::kinds().into_iter().filter_map(words::help).collect(),
    ));
    all.push((t!("rules.house"), [t_all!("tb.rules.house"), t_all!("rules.window")].concat()));
    sections(all)
}
