//! Take Time's part in backups and imports: its extra entries, and how two versions of an entry are
//! compared or merged. An *entry* is one JSON value under one key in the browser's storage.

use serde_json::Value;

use super::campaign::NamedCampaign;
use super::daily_results::DailyResults;
use super::medals::Medals;
use super::preferences::TakeTimePreferences;
use super::save::TakeTimeSave;
use super::workshop::Workshop;
use crate::games::take_time::TakeTime;
use crate::save::save_entry::{CampaignRules, ImportRule, Merged};
use crate::save::{Contents, GameEntries, GameSave, LoadError, SaveEntry, encode};

const CAMPAIGN_RULES: CampaignRules = CampaignRules {
    continues: |later, earlier| later.value::<TakeTimeSave>().continues(&earlier.value()),
    renamed: |entry, name| {
        let mut save: TakeTimeSave = entry.value();
        if let Some(campaign) = save.campaign_mut() {
            campaign.name = name;
        }
        encode(&save)
    },
    name_limit: NamedCampaign::NAME_LIMIT,
};

impl GameEntries for TakeTime {
    const PREFERENCE_KEYS: &[&str] = &[TakeTimePreferences::KEY];

    fn read_table(key: &str, json: &Value) -> Result<SaveEntry, LoadError> {
        let mut entry = SaveEntry::of_table(key, json, TakeTimeSave::describe)?;
        if entry.is_campaign() {
            entry.import_rule = ImportRule::Campaign(CAMPAIGN_RULES);
        }
        Ok(entry)
    }

    fn read_extra(key: &str, json: &Value) -> Option<Result<SaveEntry, LoadError>> {
        Some(match key {
            TakeTimePreferences::KEY => {
                SaveEntry::of(key, json, |_: &TakeTimePreferences| Contents::Extra { count: 0 })
            }
            DailyResults::KEY => read_daily(key, json),
            Workshop::KEY => read_workshop(key, json),
            Medals::KEY => read_medals(key, json),
            _ => return None,
        })
    }

    /// A player can download a damaged campaign as a file of its own, repair it and import it.
    fn key_of_lone_entry(json: &Value) -> Option<String> {
        json["data"]["campaign"].is_object().then(|| TakeTimeSave::key(1))
    }
}

fn read_daily(key: &str, json: &Value) -> Result<SaveEntry, LoadError> {
    let entry = SaveEntry::of(key, json, |save: &TakeTimeSave| {
        let played = save.kind.daily_results().map_or(0, DailyResults::played);
        Contents::Extra { count: played as usize }
    })?;
    Ok(entry.merged_by(|ours, theirs| Merged::of(ours, theirs, TakeTimeSave::merge_daily)))
}

fn read_workshop(key: &str, json: &Value) -> Result<SaveEntry, LoadError> {
    let describe = |workshop: &Workshop| Contents::Extra { count: workshop.kept.len() };
    let entry = SaveEntry::of(key, json, describe)?;
    Ok(entry.merged_by(|ours, theirs| Merged::of(ours, theirs, Workshop::add)))
}

fn read_medals(key: &str, json: &Value) -> Result<SaveEntry, LoadError> {
    let describe = |medals: &Medals| Contents::Extra { count: medals.count() as usize };
    let entry = SaveEntry::of(key, json, describe)?;
    Ok(entry.merged_by(|ours, theirs| Merged::of(ours, theirs, Medals::merge)))
}
