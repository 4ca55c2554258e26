//! What can be said of a clock without playing it: its contradictions, or the bots' figure.

use std::cell::Cell;

use leptos::prelude::*;

use crate::bots::take_time::{Rating, TakeTimeQuery};
use crate::games::take_time::{Clock, ClockRule, RuleConflict, TakeTime};
use crate::platform::timer;
use crate::ui::app::use_app;
use crate::ui::table::muse;
use crate::ui::take_time::signs::{legend, rule_sign};
use crate::ui::take_time::words;
use crate::ui::widgets::{heading, live, paragraph, picture_of, span, watch};

/// So that a run of edits is rated once, in milliseconds.
const PAUSE: u32 = 250;
/// Before asking again, when the worker has failed or has been taken for something else.
const RETRY_PAUSE: u32 = 3000;

thread_local! {
    static LATEST: Cell<Option<(Clock, Rating)>> = const { Cell::new(None) };
}

/// The next panel for this clock goes on from this figure, and not from a rough one.
pub fn remember(clock: Clock, rating: Rating) {
    LATEST.set(Some((clock, rating)));
}

#[derive(Clone, Copy)]
struct Rater {
    clock: Clock,
    rating: RwSignal<Option<Rating>>,
    /// The jobs in a row that have had no answer.
    misses: RwSignal<u8>,
    is_asking: RwSignal<bool>,
}

pub fn panel(clock: Signal<Clock>) -> AnyView {
    picture_of(
        move || clock.get(),
        move |&clock| match &RuleConflict::all(clock)[..] {
            [] => Rater::start(clock).figure(),
            conflicts => view! {
                <div class="notice" role="alert" data-testid="conflicts">
                    {heading(t!("workshop.cannot_pass"))}
                    {conflicts.iter().map(|it| conflict(clock, it)).collect_view()}
                </div>
            }
            .into_any(),
        },
    )
}

fn conflict(clock: Clock, conflict: &RuleConflict) -> AnyView {
    let (why, rules): (String, &[ClockRule]) = match conflict {
        RuleConflict::Among(rules) if rules.len() == 1 => (t!("workshop.never_holds"), rules),
        RuleConflict::Among(rules) => (t!("workshop.contradict"), rules),
        RuleConflict::Blocked(at) => (t!("workshop.blocked", segment = at.number()), &[]),
        RuleConflict::Cards(rules, cards) => (t!("workshop.miscount", cards = cards), rules),
    };
    view! { {paragraph(why)} {legend(rules.iter().map(|&rule| rule_sign(clock, rule)).collect())} }
        .into_any()
}

impl Rater {
    /// It goes on for as long as the current owner lives.
    fn start(clock: Clock) -> Self {
        let rater = Self {
            clock,
            rating: RwSignal::new(LATEST.get().filter(|it| it.0 == clock).map(|it| it.1)),
            misses: RwSignal::new(0),
            is_asking: RwSignal::new(false),
        };
        let app = use_app();
        let is_covered = Memo::new(move |_| app.sheet.read().is_some());
        watch(move || {
            let pause = match (rater.rating.get(), rater.misses.get()) {
                (Some(rating), _) if rating.is_final() => return,
                // A sheet may have a job of its own for the worker.
                _ if is_covered.get() || rater.is_asking.get() => return,
                (_, 0) => PAUSE,
                (_, misses) => RETRY_PAUSE * u32::from(misses),
            };
            timer::after(pause, Box::new(move || rater.ask()));
        });
        rater
    }

    fn ask(self) {
        let question = TakeTimeQuery::Rate(Box::new((self.clock, self.rating.get_untracked())));
        self.is_asking.set(true);
        muse::<TakeTime, Rating>(&question, move |answer| {
            answer.into_iter().for_each(|rating| remember(self.clock, rating));
            self.is_asking.try_set(false);
            self.misses
                .try_update(|misses| *misses = answer.map_or(misses.saturating_add(1), |_| 0));
            self.rating.try_update(|rating| *rating = answer.or(*rating));
        });
    }

    fn figure(self) -> AnyView {
        let said = move || match self.rating.get() {
            None if self.misses.get() > 1 => span("caption", t!("workshop.not_rated")),
            None => span("caption", t!("workshop.rating")),
            Some(rating) if rating.has_found_no_pass() => span(
                "problem",
                if rating.is_final() { t!("workshop.no_pass") } else { t!("workshop.no_pass_yet") },
            ),
            Some(rating) => {
                let like = rating.nearest_printed_clock().map_or_else(
                    || t!("workshop.hardest"),
                    |it| t!("workshop.like", clock = words::clock_name(it)),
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
                    {span("like", like)}
                    {span("caption", basis)}
                }
                .into_any()
            }
        };
        let is_final = move || self.rating.get().is_some_and(|it| it.is_final());
        view! {
            <div class="panel rating" role="status" data-testid="rating" aria-busy=move || (!is_final()).to_string()>{live(said)}</div>
        }
        .into_any()
    }
}
