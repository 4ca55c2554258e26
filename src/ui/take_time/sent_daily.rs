//! Intercepts a shared link to a deal of the daily challenge that this device has not played yet.
//! Opening the link would spoil the player's only attempt at that deal.

use leptos::prelude::*;

use super::daily::dates::{in_full, today};
use super::routes;
use crate::games::take_time::{DailyDeal, TakeTime};
use crate::save::link::SentDeal;
use crate::save::take_time::{DailyResults, TakeTimeSave};
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::widgets::{Link, Page, paragraph};

/// How many days ahead of this device's date the sender's can be, in another time zone.
const DAYS_AHEAD: i32 = 2;

/// A page that points to the daily challenge instead of showing the deal. `None` unless the link is
/// to an unplayed daily deal. The first item of `path` is the encoded deal.
pub fn page(app: App, path: &[&str]) -> Option<AnyView> {
    let game = SentDeal::open::<TakeTime>(path.first()?).ok()?.opening::<TakeTime>().ok()?;
    let deal = DailyDeal::with_deck(&game.deck()?, today().after(DAYS_AHEAD))?;
    if app
        .load::<TakeTimeSave>(DailyResults::KEY)
        .and_then(|daily| daily.kind.daily_results()?.result(deal))
        .is_some()
    {
        return None;
    }
    let page = view! {
        <Page title=t!("daily.title") subtitle=t!("tt.name") back=route::HOME>
            <div class="panel" data-testid="sent-daily">
                {paragraph(t!("sent.is_daily", date = in_full(deal.day)))}
                <Link href=routes::day(deal.day) label=t!("daily.title") icon="calendar" class="button primary" />
            </div>
        </Page>
    };
    Some(page.into_any())
}
