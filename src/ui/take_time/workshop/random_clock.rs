//! "Surprise me": the web worker tries random clocks until it finds one of the chosen difficulty.

use leptos::prelude::*;

use super::rating::remember;
use super::state::WorkshopState;
use crate::bots::take_time::{Rating, TakeTimeQuery};
use crate::games::take_time::{Clock, Difficulty, TakeTime};
use crate::platform::random;
use crate::save::take_time::NamedClock;
use crate::ui::table::ask_worker_interruptibly;
use crate::ui::take_time::words;
use crate::ui::widgets::{Button, paragraph};

/// How many unanswered requests in a row are retried. A request can be interrupted if this device
/// hosts an online game, whose bots use the same web worker.
const MAX_RETRIES: u8 = 3;

/// A search for a random clock of a given difficulty. The clock that it finds opens in the editor.
#[derive(Clone, Copy)]
struct RandomClockSearch {
    state: WorkshopState,
    /// The difficulty that is being searched for. `None` while no search is running.
    wanted: RwSignal<Option<Difficulty>>,
    /// The progress or failure message.
    status: RwSignal<String>,
}

/// Opens the dialog in which the player chooses a difficulty and so starts the search.
pub fn open(state: WorkshopState) {
    state.app.open_sheet(t!("workshop.surprise"), move || {
        let search = RandomClockSearch { state, wanted: RwSignal::new(None), status: RwSignal::default() };
        let button = move |difficulty: Difficulty| {
            let (from, to) = Rating::pass_rates_for(difficulty).into_inner();
            let start = move || {
                search.wanted.set(Some(difficulty));
                search.try_clock(difficulty, 1, 0);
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

impl RandomClockSearch {
    /// Has the web worker try one random clock, and repeats until one fits. `number` counts the
    /// clocks from 1, and `unanswered` counts the unanswered requests in a row.
    fn try_clock(self, difficulty: Difficulty, number: u32, unanswered: u8) {
        self.status.set(t!("workshop.inventing", number = number));
        ask_worker_interruptibly::<TakeTime, Option<(Clock, Rating)>>(
            &TakeTimeQuery::Invent(difficulty, random::seed()),
            move |answer| match answer {
                _ if self.wanted.is_disposed() => {}
                Some(Some((clock, rating))) => {
                    remember(clock, rating);
                    self.state.open_design(NamedClock { name: String::new(), clock });
                    self.state.app.close_sheet();
                }
                Some(None) => self.try_clock(difficulty, number + 1, 0),
                None if unanswered < MAX_RETRIES => {
                    self.try_clock(difficulty, number, unanswered + 1)
                }
                None => {
                    self.wanted.set(None);
                    self.status.set(t!("workshop.not_rated"));
                }
            },
        );
    }
}
