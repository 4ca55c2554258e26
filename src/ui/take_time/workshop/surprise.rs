//! "Surprise me": the worker tries random clocks until one is as hard as was asked.

use leptos::prelude::*;

use super::bench::Bench;
use super::rating::remember;
use crate::bots::take_time::{Rating, TakeTimeQuery};
use crate::games::take_time::{Clock, Difficulty, TakeTime};
use crate::platform::random;
use crate::save::take_time::NamedClock;
use crate::ui::table::muse;
use crate::ui::take_time::words;
use crate::ui::widgets::{Button, paragraph};

/// The jobs in a row that may go unanswered. A hosted table's bots can cut one short.
const MOST_MISSES: u8 = 3;

#[derive(Clone, Copy)]
struct Search {
    bench: Bench,
    wanted: RwSignal<Option<Difficulty>>,
    status: RwSignal<String>,
}

pub fn open(bench: Bench) {
    bench.app.open_sheet(t!("workshop.surprise"), move || {
        let search = Search { bench, wanted: RwSignal::new(None), status: RwSignal::default() };
        let button = move |difficulty: Difficulty| {
            let (from, to) = Rating::pass_rates_for(difficulty).into_inner();
            let start = move || {
                search.wanted.set(Some(difficulty));
                search.ask(difficulty, 1, 0);
            };
            view! {
                <Button
                    label=t!("workshop.band", difficulty = words::difficulty(difficulty), from = from, to = to)
                    pressed=move || search.wanted.get() == Some(difficulty)
                    disabled=move || search.wanted.get().is_some()
                    on_click=start
                />
            }
        };
        view! {
            {paragraph(t!("workshop.surprise_help"))}
            {Difficulty::ALL.map(button).into_iter().collect_view()}
            <p class="caption" role="status">{search.status}</p>
        }
    });
}

impl Search {
    fn ask(self, difficulty: Difficulty, number: u32, misses: u8) {
        self.status.set(t!("workshop.inventing", number = number));
        muse::<TakeTime, Option<(Clock, Rating)>>(
            &TakeTimeQuery::Invent(difficulty, random::seed()),
            move |answer| match answer {
                _ if self.wanted.is_disposed() => {}
                Some(Some((clock, rating))) => {
                    remember(clock, rating);
                    self.bench.take_up(NamedClock { name: String::new(), clock });
                    self.bench.app.close_sheet();
                }
                Some(None) => self.ask(difficulty, number + 1, 0),
                None if misses < MOST_MISSES => self.ask(difficulty, number, misses + 1),
                None => {
                    self.wanted.set(None);
                    self.status.set(t!("workshop.not_rated"));
                }
            },
        );
    }
}
