//! Finds the saved campaigns, and starts new ones.

use std::collections::BTreeSet;

use leptos::prelude::*;

use super::listing::ListedSave;
use super::save_handle::TakeTimeSaveHandle;
use super::{routes, words};
use crate::engine::{Lineup, Seed};
use crate::games::take_time::Campaign;
use crate::platform::random;
use crate::save::CampaignId;
use crate::save::take_time::TakeTimeSave;
use crate::ui::app::App;
use crate::ui::entry::ResumeLink;
use crate::ui::table::resume_list;
use crate::ui::text::{date_and_time, join_facts};
use crate::ui::widgets::long_list;

/// Every readable campaign, most recently played first.
pub struct CampaignList(Vec<ListedSave>);

impl CampaignList {
    pub fn load(app: App) -> Self {
        let mut all: Vec<ListedSave> = Vec::new();
        for listed in ListedSave::all(app).filter(|listed| listed.overview.progress().is_some()) {
            all.insert(all.partition_point(|other| other.played_at >= listed.played_at), listed);
        }
        Self(all)
    }

    pub fn latest(&self) -> Option<&ListedSave> {
        self.0.first()
    }

    /// The latest campaign that one person plays with bots.
    pub fn solo(&self) -> Option<&ListedSave> {
        self.played_in_app().find(|listed| listed.overview.lineup.is_solo())
    }

    /// The latest campaign that several people play in the app.
    pub fn shared(&self) -> Option<&ListedSave> {
        self.played_in_app().find(|listed| !listed.overview.lineup.is_solo())
    }

    fn played_in_app(&self) -> impl Iterator<Item = &ListedSave> {
        self.0.iter().filter(|listed| !listed.overview.uses_real_cards())
    }

    /// Links to the maps of the campaigns that are `wanted`, under a heading.
    pub fn links(self, title: String, wanted: fn(&ListedSave) -> bool) -> AnyView {
        let Self(mut campaigns) = self;
        campaigns.retain(wanted);
        long_list(campaigns.len(), move |range| {
            let link = |listed: &ListedSave| {
                let resume = listed.resume();
                let detail = join_facts(&[resume.detail.clone(), date_and_time(listed.played_at)]);
                ResumeLink { href: routes::map(listed.number), detail, ..resume }
            };
            resume_list(title.clone(), campaigns[range].iter().map(link).collect())
        })
    }
}

/// A campaign with the first free default name, at `progress` or else at its first clock. It is not
/// written until its first change.
pub fn new_campaign(
    app: App,
    lineup: Lineup,
    progress: Option<Campaign>,
) -> Option<TakeTimeSaveHandle> {
    let taken: BTreeSet<String> = ListedSave::all(app)
        .filter_map(|listed| {
            Some(words::campaign_name(&listed.overview.kind.campaign()?.named.name))
        })
        .collect();
    let mut stock_names = (1_usize..).map(|number| t!("tt.campaign.stock_name", number = number));
    let Seed(random_bytes) = random::seed();
    let name = stock_names.find(|name| !taken.contains(name))?;
    let mut save = TakeTimeSave::campaign(CampaignId::of(&random_bytes), name, lineup);
    save.campaign_mut()?.progress = progress.unwrap_or_default();
    TakeTimeSaveHandle::create(app, save)
}
