//! How a page reads and changes the daily challenge's save.

use leptos::prelude::*;

use super::dates::today;
use crate::bots::take_time::TakeTimeQuery;
use crate::bots::take_time::review::{AttemptReview, MoveJudgement, MoveToReview};
use crate::games::take_time::{DailyDeal, TakeTime};
use crate::platform::device;
use crate::save::take_time::{
    DailyResults, DayResults, DealReview, TakeTimeChange, TakeTimeSave, daily_cases, daily_lineup,
};
use crate::ui::app::App;
use crate::ui::table::{SaveHandle, ask_worker};
use crate::ui::take_time::routes::DAILY_TABLE;

/// A page's handle on the daily challenge's save, which holds every day's results and the latest
/// attempt.
#[derive(Clone, Copy)]
pub struct DailySaveHandle {
    pub save: SaveHandle<TakeTime>,
    /// Whether the web worker failed to review an attempt (to score the player's moves). The next
    /// page that opens tries again.
    pub has_review_failed: RwSignal<bool>,
}

/// The stock name for the human player's seat.
fn person() -> String {
    t!("seats.person_name", number = 1)
}

impl DailySaveHandle {
    /// Opens the save, or starts an empty one. The error is a page to show instead.
    pub fn open(app: App) -> Result<Self, AnyView> {
        app.active_save_key.set_value(DailyResults::KEY.to_owned());
        let load = |key: &str| {
            app.load(key).or_else(|| Some(TakeTimeSave::practice(daily_lineup(person()))))
        };
        SaveHandle::open(app, DailyResults::KEY, load)
            .map(|save| Self { save, has_review_failed: RwSignal::new(false) })
    }

    pub fn app(self) -> App {
        self.save.mode.app
    }

    /// The results of all days. Reading them is reactive.
    pub fn results(self) -> DailyResults {
        self.save.overview.read().kind.daily_results().cloned().unwrap_or_default()
    }

    /// Whether there is an attempt to show at the table, in play or finished.
    pub fn has_attempt(self) -> bool {
        self.save.overview.read_untracked().attempt.is_some()
    }

    /// The deal whose attempt is in play, if any.
    pub fn in_play(self) -> Option<DailyDeal> {
        let overview = self.save.overview.read_untracked();
        overview.in_play().and(overview.kind.daily_results()?.latest())
    }

    /// Whether a player has looked at their cards, so that leaving the attempt counts as a failure.
    pub fn is_committed(self) -> bool {
        self.save.overview.read_untracked().is_committed()
    }

    pub fn start(self, deal: DailyDeal) {
        device::persist();
        self.save.change(TakeTimeChange::daily(deal, today(), person()), move || {
            self.app().navigate(DAILY_TABLE)
        });
    }

    pub fn add_friend(self, theirs: DayResults) {
        self.save.change(TakeTimeChange::AddFriend(theirs), || {});
    }

    /// Has the web worker review each finished attempt that has no accuracy score (how near the
    /// player's moves came to the best) yet. If the page closes first, the next page to call this
    /// takes over.
    pub fn review(self) {
        let first = untrack(|| self.results()).unreviewed().first().cloned();
        if let Some((deal, code)) = first {
            match daily_cases(&code) {
                Ok(cases) => self.judge(deal, cases.into_iter(), AttemptReview::default()),
                // A stored attempt that cannot be read must not hold up those after it.
                Err(_) => self.finish_review(deal, DealReview::default()),
            }
        }
    }

    fn finish_review(self, deal: DailyDeal, review: DealReview) {
        self.save.change(TakeTimeChange::Reviewed(deal, review), move || self.review());
    }

    /// Sends `cases`, the player's moves, to the web worker one at a time, and then saves the
    /// player's accuracy.
    fn judge(
        self,
        deal: DailyDeal,
        mut cases: std::vec::IntoIter<MoveToReview>,
        mut review: AttemptReview,
    ) {
        let Some(case) = cases.next() else {
            return self.finish_review(deal, DealReview::of(&review));
        };
        ask_worker::<TakeTime, Option<MoveJudgement>>(
            &TakeTimeQuery::Judge(Box::new(case)),
            move |answer| match answer {
                _ if self.save.overview.is_disposed() => {}
                Some(judgement) => {
                    let AttemptReview(judgements) = &mut review;
                    judgements.extend(judgement);
                    self.judge(deal, cases, review);
                }
                None => self.has_review_failed.set(true),
            },
        );
    }
}
