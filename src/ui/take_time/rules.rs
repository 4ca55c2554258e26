use leptos::prelude::*;

use super::{signs, words};
use crate::games::take_time::Dial;
use crate::ui::widgets::{heading, paragraphs};

/// How to play, after the symbols of the clock on the table if there is one.
pub fn rules(dial: Option<Dial>) -> AnyView {
    let this_clock = dial.map(|dial| {
        view! { {heading(words::clock_name(dial.clock))} {signs::legend(signs::signs(dial))} }
    });
    let sections = [
        (t!("tt.rules.goal_title"), t_all!("tt.rules.goal")),
        (t!("tt.rules.attempt_title"), t_all!("tt.rules.attempt")),
        (t!("tt.rules.campaign_title"), t_all!("tt.rules.campaign")),
        (t!("rules.house"), t_all!("tt.rules.house")),
    ];
    let section = |(title, text): (String, Vec<String>)| vec![heading(title), paragraphs(text)];
    view! { <div class="prose">{this_clock} {sections.into_iter().map(section).collect_view()}</div> }
        .into_any()
}
