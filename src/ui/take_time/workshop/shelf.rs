//! The clocks that have been kept.

use leptos::prelude::*;

use super::bench::Bench;
use crate::platform::page;
use crate::save::take_time::{NamedClock, Workshop};
use crate::ui::take_time::chapters::miniature;
use crate::ui::take_time::words;
use crate::ui::widgets::{Button, confirm, heading, long_list, picture_of};

pub fn shelf(bench: Bench) -> AnyView {
    picture_of(
        move || bench.kept.get(),
        move |kept| {
            let (length, kept) = (kept.len(), kept.clone());
            let list = long_list(length, move |range| {
                view! { <ul class="shelf">{kept[range].iter().map(|it| entry(bench, it.clone())).collect_view()}</ul> }.into_any()
            });
            (length > 0).then(|| view! { <div class="panel" data-testid="shelf">{heading(t!("workshop.yours"))} {list}</div> }).into_any()
        },
    )
}

fn entry(bench: Bench, named: NamedClock) -> AnyView {
    let (title, clock, named) =
        (words::any_title(named.clock, Some(&named)), named.clock, StoredValue::new(named));
    let open = move || {
        bench.take_up(named.get_value());
        page::scroll_to_top();
    };
    let (label, question) =
        (t!("workshop.delete", name = title), t!("workshop.delete_question", name = title));
    let ask = move || {
        let named = named.get_value();
        confirm(
            bench.app,
            question.clone(),
            t!("workshop.delete_cost"),
            t!("common.delete"),
            move || {
                bench.kept.set(
                    bench
                        .app
                        .amend(Workshop::KEY, |it: &mut Workshop| it.kept.retain(|it| *it != named))
                        .kept,
                );
            },
        );
    };
    view! {
        <li>
            <Button label=title class="sign" on_click=open><span aria-hidden="true">{miniature(clock)}</span></Button>
            <Button label icon="close" class="tool" on_click=ask />
        </li>
    }
    .into_any()
}
