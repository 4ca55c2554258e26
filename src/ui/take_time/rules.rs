use leptos::prelude::*;

use super::{signs, words};
use crate::games::take_time::Dial;
use crate::ui::widgets::{heading, sections};

/// How to play, after the symbols of the clock on the table if there is one.
pub fn rules(dial: Option<Dial>) -> AnyView {
    let this_clock = dial.map(|dial| {
        view! { {heading(words::clock_name(dial.clock))} {signs::legend(signs::signs(dial))} }
    });
    let general = vec![
        (t!("rules.goal"), t_all!("tt.rules.goal")),
        (t!("tt.rules.attempt_title"), t_all!("tt.rules.attempt")),
        (t!("tt.rules.campaign_title"), t_all!("tt.rules.campaign")),
        (t!("rules.house"), t_all!("tt.rules.house")),
    ];
    view! { {this_clock} {sections(general)} }.into_any()
}
