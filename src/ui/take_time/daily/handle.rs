//! The daily challenge's save, as a page holds it.

use leptos::prelude::*;

use super::dates::today;
use crate::bots::take_time::TakeTimeQuery;
use crate::bots::take_time::review::{AttemptReview, MoveJudgement, MoveToReview};
use crate::engine::Seat;
use crate::games::take_time::{DailyDeal, TakeTime};
use crate::platform::device;
use crate::save::take_time::{
    DailyResults, TakeTimeChange, TakeTimeSave, daily_cases, daily_lineup,
};
use crate::ui::app::App;
use crate::ui::table::{SaveHandle, study};
use crate::ui::take_time::routes::DAILY_TABLE;

#[derive(Clone, Copy)]
pub struct Daily {
    pub save: SaveHandle<TakeTime>,
    /// The worker could not review an attempt. The next page tries again.
    pub has_review_failed: RwSignal<bool>,
}

fn person() -> String {
    t!("seats.person_name", number = 1)
}

impl Daily {
    /// The error is the page to show in its place.
    pub fn open(app: App) -> Result<Self, AnyView> {
        app.followed.set_value(DailyResults::KEY.to_owned());
        let load = |key: &str| {
            app.load(key).or_else(|| Some(TakeTimeSave::practice(daily_lineup(person()))))
        };
        SaveHandle::open(app, DailyResults::KEY, load)
            .map(|save| Self { save, has_review_failed: RwSignal::new(false) })
    }

    pub fn app(self) -> App {
        self.save.place.app
    }

    /// Reactive.
    pub fn diary(self) -> DailyResults {
        self.save.overview.read().kind.daily_results().cloned().unwrap_or_default()
    }

    pub fn has_table(self) -> bool {
        self.save.overview.read_untracked().attempt.is_some()
    }

    pub fn in_play(self) -> Option<DailyDeal> {
        let overview = self.save.overview.read_untracked();
        overview.in_play().and(overview.kind.daily_results()?.latest())
    }

    pub fn is_committed(self) -> bool {
        self.save.overview.read_untracked().is_committed()
    }

    pub fn start(self, deal: DailyDeal) {
        device::persist();
        self.save.change(TakeTimeChange::daily(deal, today(), person()), move || {
            self.app().go(DAILY_TABLE)
        });
    }

    /// Has the worker judge each attempt that lacks an accuracy. What this page does not see to the
    /// end is taken up by the next.
    pub fn review(self) {
        let first = untrack(|| self.diary()).unreviewed().first().cloned();
        if let Some((deal, code)) = first {
            match daily_cases(&code) {
                Ok(cases) => self.judge(deal, cases, AttemptReview::default()),
                // A damaged attempt can never be judged, and must not hold up those after it.
                Err(_) => self.finish_review(deal, None),
            }
        }
    }

    fn finish_review(self, deal: DailyDeal, accuracy: Option<u8>) {
        self.save.change(TakeTimeChange::Reviewed(deal, accuracy), move || self.review());
    }

    fn judge(self, deal: DailyDeal, mut cases: Vec<MoveToReview>, mut review: AttemptReview) {
        let Some(case) = cases.pop() else {
            return self.finish_review(deal, review.accuracy(Seat::FIRST));
        };
        study::<TakeTime, Option<MoveJudgement>>(
            &TakeTimeQuery::Judge(Box::new(case)),
            move |answer| match answer {
                _ if self.save.overview.is_disposed() => {}
                Some(judgement) => {
                    review.0.extend(judgement);
                    self.judge(deal, cases, review);
                }
                None => self.has_review_failed.set(true),
            },
        );
    }
}
