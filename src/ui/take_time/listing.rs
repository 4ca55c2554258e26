//! Loads the saved campaigns and the practice table (the save for play outside a campaign), and
//! describes them for lists of saved games.

use leptos::prelude::*;

use super::{routes, words};
use crate::games::take_time::{Campaign, TakeTime};
use crate::save::GameSave;
use crate::save::take_time::{
    CampaignOverview, DailyResults, ResumePoint, SaveKind, TakeTimeOverview, TakeTimeSave,
};
use crate::ui::app::App;
use crate::ui::entry::ResumeLink;
use crate::ui::table::sent;
use crate::ui::text::{join_facts, names};

/// A summary of one saved campaign or practice table.
pub struct ListedSave {
    /// The number in the save's storage key and in its address.
    pub number: u32,
    /// When the save last changed, in milliseconds since 1970.
    pub played_at: u64,
    pub overview: TakeTimeOverview,
}

impl ListedSave {
    fn load(app: App, number: u32) -> Option<Self> {
        let overview: TakeTimeSave = app.load(&TakeTimeSave::key(number))?;
        Some(Self { number, played_at: overview.played_at, overview: overview.overview() })
    }

    /// Every save that can be read, loaded lazily. The store itself reports unreadable ones.
    pub fn all(app: App) -> impl Iterator<Item = Self> {
        let numbers = app.store.read_untracked().numbers(TakeTimeSave::FAMILY);
        numbers.into_iter().filter_map(move |number| Self::load(app, number))
    }

    /// The practice table, if one has been saved. A device has at most one.
    pub fn practice(app: App) -> Option<Self> {
        Self::all(app).find(|listed| !matches!(listed.overview.kind, SaveKind::Campaign(_)))
    }

    /// Says how far a campaign has got, and who plays it.
    pub fn progress_line(&self) -> String {
        let clock = self.overview.in_play().or(self.overview.progress().and_then(Campaign::next));
        let place = clock.map_or_else(|| t!("tt.milestone.complete"), words::clock_title);
        join_facts(&[place, self.players()])
    }

    /// Who plays. The seats of a team with real cards mean nothing.
    fn players(&self) -> String {
        if self.overview.uses_real_cards() {
            t!("box.in_use")
        } else {
            names(&self.overview.lineup)
        }
    }

    /// This save's entry in a list of games to continue. It links to where the team carries on.
    pub fn resume(&self) -> ResumeLink {
        let (overview, in_play) = (&self.overview, self.overview.in_play());
        let (title, detail) = match &overview.kind {
            SaveKind::Campaign(campaign) if in_play.is_some() && campaign.is_rebirth => {
                (words::campaign_name(&campaign.named.name), t!("tt.rebirth.title"))
            }
            SaveKind::Campaign(CampaignOverview { named, .. }) => {
                (words::campaign_name(&named.name), words::progress(&named.progress, in_play))
            }
            SaveKind::Workshop(named) => {
                (t!("tt.practice.resume"), words::any_title(named.clock, Some(named)))
            }
            SaveKind::Practice | SaveKind::Daily(_) => {
                (t!("tt.practice.resume"), in_play.map(words::clock_name).unwrap_or_default())
            }
        };
        let players = self.players();
        let href = match overview.resume_point() {
            ResumePoint::AtTable => routes::table(self.number),
            ResumePoint::Deal(_) => routes::next(self.number),
            ResumePoint::Map => routes::map(self.number),
        };
        ResumeLink { title, detail: [detail, players].join("\n"), href, played_at: self.played_at }
    }
}

/// The games that can be continued: any among the three latest saves, the daily challenge, and a
/// deal from a link. The home screen offers the latest.
pub fn unfinished(app: App) -> Vec<ResumeLink> {
    let latest = app.store.read_untracked().latest(TakeTimeSave::FAMILY, 3);
    let latest = latest.into_iter().filter_map(|number| ListedSave::load(app, number));
    let daily = app
        .load::<TakeTimeSave>(DailyResults::KEY)
        .filter(|save| save.overview().is_committed())
        .map(|save| ResumeLink {
            title: t!("daily.title"),
            detail: save
                .kind
                .daily_results()
                .and_then(DailyResults::latest)
                .map(|deal| words::difficulty(deal.difficulty))
                .unwrap_or_default(),
            href: routes::DAILY_TABLE.to_owned(),
            played_at: save.played_at,
        });
    let others = daily.into_iter().chain(sent::resume::<TakeTime>(app, t!("tt.name")));
    let link = |listed: ListedSave| match listed.overview.progress() {
        Some(_) => {
            ResumeLink { title: t!("tt.name"), detail: listed.progress_line(), ..listed.resume() }
        }
        None => listed.resume(),
    };
    latest.filter(|listed| listed.overview.is_unfinished()).map(link).chain(others).collect()
}
