//! The rulebook of Tom's Time Bluff.

use leptos::prelude::*;

use super::{card, words};
use crate::engine::{Playable, parse_cards};
use crate::games::time_bluff::{Card, TimeBluff};
use crate::ui::rulebook::{chapter, figures, rulebook};
use crate::ui::table::card_back;
use crate::ui::widgets::span;

/// The headings and paragraphs of the chapters on taking a turn and on challenging.
fn turn_chapters() -> [(String, Vec<String>); 2] {
    [(t!("rules.turn"), t_all!("tb.rules.turn")), (t!("rules.calling"), t_all!("tb.rules.calling"))]
}

pub fn rules() -> AnyView {
    let cards =
        |names: &str| parse_cards::<Card>(names).into_iter().map(card::face).collect::<Vec<_>>();
    let steps =
        t_all!("tb.figures.turn").into_iter().zip([cards("4"), vec![card_back()], cards("8")]);
    let challenges = vec![
        (t!("tb.figures.truth"), cards("5 wild vortex")),
        (t!("tb.figures.lie"), cards("6 cuckoo")),
    ];
    let special =
        |kind: Card| Some(view! { <li>{card::face(kind)} {span("help", words::help(kind)?)}</li> });
    let specials = view! { <ul class="legend">{Card::kinds().into_iter().filter_map(special).collect_view()}</ul> };
    let [turn, challenging] = turn_chapters();
    let chapters = vec![
        chapter((t!("rules.goal"), t_all!("tb.rules.goal")), None),
        chapter(turn, figures(steps.collect())),
        chapter(challenging, figures(challenges)),
        chapter((t!("tb.rules.specials"), t_all!("tb.rules.vortex")), Some(specials.into_any())),
    ];
    rulebook(
        TimeBluff::SLUG,
        chapters,
        [t_all!("tb.rules.house"), t_all!("rules.window")].concat(),
        t_all!("rules.window_keys"),
    )
}
