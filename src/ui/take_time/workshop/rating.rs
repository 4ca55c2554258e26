//! The panel that rates a clock's difficulty. It shows how often bots pass the clock, or else which
//! of the clock's rules contradict each other.

use std::cell::Cell;

use leptos::prelude::*;

use crate::bots::take_time::{Rating, TakeTimeQuery};
use crate::games::take_time::{Clock, ClockRule, RuleConflict, TakeTime};
use crate::platform::timer;
use crate::ui::app::use_app;
use crate::ui::table::ask_worker_interruptibly;
use crate::ui::take_time::rule_description::{describe_rule, legend};
use crate::ui::take_time::words;
use crate::ui::widgets::{heading, live, memo_view, paragraph, span, watch};

/// The delay before each request for a rating, so that a quick run of edits is rated only once.
const DEBOUNCE_MS: u32 = 250;
/// The delay before asking again after the web worker has failed or been given another job. It is
/// multiplied by the number of failures in a row.
const RETRY_DELAY_MS: u32 = 3000;

thread_local! {
    /// The clock that was rated last, and its rating.
    static LATEST_RATING: Cell<Option<(Clock, Rating)>> = const { Cell::new(None) };
}

/// Caches `rating`, so that the next panel for `clock` refines it instead of starting again.
pub fn remember(clock: Clock, rating: Rating) {
    LATEST_RATING.set(Some((clock, rating)));
}

/// Estimates how often bots pass a clock, by asking the web worker to play more deals until the
/// rating is final.
#[derive(Clone, Copy)]
struct ClockRater {
    clock: Clock,
    /// The estimate so far.
    rating: RwSignal<Option<Rating>>,
    /// How many requests in a row have had no answer.
    unanswered: RwSignal<u8>,
    /// Whether a request is awaiting its answer.
    is_asking: RwSignal<bool>,
}

pub fn panel(clock: Signal<Clock>) -> AnyView {
    memo_view(
        move || clock.get(),
        move |&clock| {
            match &RuleConflict::all(clock)[..] {
            [] => ClockRater::start(clock).rating_panel(),
            conflicts => view! {
                <div class="notice" role="alert" data-testid="conflicts">
                    {heading(t!("workshop.cannot_pass"))}
                    {conflicts.iter().map(|conflict| conflict_details(clock, conflict)).collect_view()}
                </div>
            }
            .into_any(),
        }
        },
    )
}

fn conflict_details(clock: Clock, conflict: &RuleConflict) -> AnyView {
    let (why, rules): (String, &[ClockRule]) = match conflict {
        RuleConflict::Among(rules) if rules.len() == 1 => (t!("workshop.never_holds"), rules),
        RuleConflict::Among(rules) => (t!("workshop.contradict"), rules),
        RuleConflict::Blocked(at) => (t!("workshop.blocked", segment = at.number()), &[]),
        RuleConflict::Cards(rules, cards) => (t!("workshop.miscount", cards = cards), rules),
    };
    view! { {paragraph(why)} {legend(rules.iter().map(|&rule| describe_rule(clock, rule)).collect())} }
        .into_any()
}

impl ClockRater {
    /// Starts rating `clock`. The work stops when the current reactive owner is disposed of.
    fn start(clock: Clock) -> Self {
        let rater = Self {
            clock,
            rating: RwSignal::new(
                LATEST_RATING.get().filter(|&(rated, _)| rated == clock).map(|(_, rating)| rating),
            ),
            unanswered: RwSignal::new(0),
            is_asking: RwSignal::new(false),
        };
        let app = use_app();
        let is_dialog_open = Memo::new(move |_| app.sheet.read().is_some());
        watch(move || {
            let delay_ms = match (rater.rating.get(), rater.unanswered.get()) {
                (Some(rating), _) if rating.is_final() => return,
                // Wait while a dialog is open, since it may need the web worker itself.
                _ if is_dialog_open.get() || rater.is_asking.get() => return,
                (_, 0) => DEBOUNCE_MS,
                (_, unanswered) => RETRY_DELAY_MS * u32::from(unanswered),
            };
            timer::after(delay_ms, Box::new(move || rater.request_rating()));
        });
        rater
    }

    fn request_rating(self) {
        let query = TakeTimeQuery::Rate(Box::new((self.clock, self.rating.get_untracked())));
        self.is_asking.set(true);
        ask_worker_interruptibly::<TakeTime, Rating>(&query, move |answer| {
            if let Some(rating) = answer {
                remember(self.clock, rating);
            }
            self.is_asking.try_set(false);
            self.unanswered.try_update(|unanswered| {
                *unanswered = answer.map_or(unanswered.saturating_add(1), |_| 0)
            });
            self.rating.try_update(|rating| *rating = answer.or(*rating));
        });
    }

    fn rating_panel(self) -> AnyView {
        let content = move || match self.rating.get() {
            None if self.unanswered.get() > 1 => span("caption", t!("workshop.not_rated")),
            None => span("caption", t!("workshop.rating")),
            Some(rating) if rating.has_found_no_pass() => span(
                "problem",
                if rating.is_final() { t!("workshop.no_pass") } else { t!("workshop.no_pass_yet") },
            ),
            Some(rating) => {
                let like = rating.nearest_printed_clock().map_or_else(
                    || t!("workshop.hardest"),
                    |id| t!("workshop.like", clock = words::clock_name(id)),
                );
                let basis = if rating.is_final() {
                    t!("workshop.basis", deals = rating.deals)
                } else {
                    t!("workshop.sharpening", deals = rating.deals)
                };
                view! {
                    <div class="rate">
                        <strong data-testid="percent">{t!("stats.percent", percent = rating.percent())}</strong>
                        {span("caption", t!("workshop.pass"))}
                    </div>
                    <div class="about">{span("like", like)} {span("caption", basis)}</div>
                }
                .into_any()
            }
        };
        let is_final = move || self.rating.get().is_some_and(|rating| rating.is_final());
        view! {
            <div class="panel rating" role="status" data-testid="rating" aria-busy=move || (!is_final()).to_string()>{live(content)}</div>
        }
        .into_any()
    }
}
