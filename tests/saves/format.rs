//! The stored format: fixtures of each version load, and damaged entries are refused with their
//! cause.

use serde_json::{Value, json};
use tell_time::engine::{Chance, Playable, ValidationError, Viewer};
use tell_time::games::AllGames;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::take_time::*;
use tell_time::games::time_bluff::TimeBluff;
use tell_time::save::online::{Room, Visits};
use tell_time::save::replay::{Replay, ReplaySummary};
use tell_time::save::series::Series;
use tell_time::save::take_time::{TakeTimePreferences, TakeTimeSave};
use tell_time::save::*;

use crate::saves::campaign::play_out;
use crate::support::*;

/// An entry from a browser's storage, as format 1 wrote it.
pub fn version_1(key: &str) -> String {
    let storage: Value = serde_json::from_str(&fixture("saves/v1.json")).unwrap();
    storage[format!("{KEY_PREFIX}{key}")].as_str().unwrap().to_owned()
}

fn saved() -> Value {
    serde_json::from_str(&version_1("take-time:1")).unwrap()
}

fn load_error(text: &str) -> Option<LoadError> {
    decode::<TakeTimeSave>(text).err()
}

#[test]
fn a_version_1_campaign_loads_without_loss() {
    let mut save: TakeTimeSave = decode_without_loss(&version_1("take-time:1"));

    let progress = save.progress().unwrap();
    let standings = ["1-1", "1-2", "1-3"].map(|name| progress.status(clock(name)));
    assert_eq!(standings, [ClockStatus::Passed, ClockStatus::InSleeve, ClockStatus::Current]);
    let view = save.in_play().unwrap();
    assert_eq!((view.clock(), view.bonus, view.placed.len()), (clock("1-3").into(), bonus(1), 3));
    assert_eq!(view.plan.targets[Segment::at(6)], Some(21));
    assert_eq!(save.overview().last_failure(dial("1-3")).unwrap().placements.len(), 12);

    play_out(&mut save);
    assert_eq!(save.progress().unwrap().attempts(clock("1-3")), 2);
}

#[test]
fn the_other_version_1_entries_load_without_loss() {
    let practice: TakeTimeSave = decode_without_loss(&version_1("take-time:2"));
    assert_eq!(practice.in_play().unwrap().clock(), clock("8-4").into());

    let settings: Settings = decode(&version_1(Settings::KEY)).unwrap();
    assert_eq!(settings, Settings { speed: Speed::Instant, sound: false, ..Settings::default() });
    decode_without_loss::<TakeTimePreferences>(&version_1(TakeTimePreferences::KEY));
}

/// A backup and its device are migrated separately, perhaps by different releases, and must agree.
#[test]
fn a_version_1_campaign_always_gets_the_same_identity() {
    let save: TakeTimeSave = decode(&version_1("take-time:1")).unwrap();
    assert_eq!(json(&save.kind.campaign().unwrap().named.id), "3226201789564560");
}

/// `text` with each Take Time plan written as today. `tests/take_time/plans.rs` checks that an old plan
/// keeps its meaning.
fn with_outlines(text: &str) -> String {
    let rewritten =
        |piece: &str| piece.parse().map_or(piece.to_owned(), |plan: ProposedPlan| plan.to_string());
    text.split('"').map(rewritten).collect::<Vec<_>>().join("\"")
}

#[test]
fn version_2_entries_replays_and_online_tables_load_without_loss() {
    let entries: Value = fixture("saves/v2.json").parse().unwrap();
    for (key, text) in entries.as_object().unwrap() {
        let (key, text) = (key.strip_prefix(KEY_PREFIX).unwrap(), text.as_str().unwrap());
        let raised = text.replacen("\"version\":2", &format!("\"version\":{VERSION}"), 1);
        assert_eq!(
            SaveEntry::decode::<AllGames>(key, text).unwrap().text,
            with_outlines(&raised),
            "{key}"
        );
    }
    replays_and_online_tables_are_written_back(2);
}

/// If this fails, the format has changed: raise `VERSION`, add a migration and add a fixture.
#[test]
fn real_entries_of_this_version_are_written_back_as_they_are() {
    let entries: Value = fixture(&format!("saves/v{VERSION}.json")).parse().unwrap();
    for (key, text) in entries.as_object().unwrap() {
        let (key, text) = (key.strip_prefix(KEY_PREFIX).unwrap(), text.as_str().unwrap());
        assert_eq!(SaveEntry::decode::<AllGames>(key, text).unwrap().text, text, "{key}");
    }
}

#[test]
fn real_replays_and_online_tables_of_this_version_are_written_back_as_they_are() {
    replays_and_online_tables_are_written_back(VERSION);
}

fn replays_and_online_tables_are_written_back(version: u64) {
    fn check<T: Stored>(version: u64, file: &str, key: &str) {
        let entries: Value = fixture(&format!("saves/v{version}-{file}.json")).parse().unwrap();
        let text = entries[key].as_str().unwrap();
        let [old, new] = [version, VERSION].map(|number| format!("\"version\":{number}"));
        assert_eq!(
            encode(&decode::<T>(text).unwrap()),
            with_outlines(&text.replacen(&old, &new, 1)),
            "{key}"
        );
    }
    fn replay<G: Playable>(version: u64) {
        check::<ReplaySummary>(version, "history", &format!("summary:{}", G::SLUG));
        check::<Replay<G>>(version, "history", &format!("record:{}", G::SLUG));
    }
    replay::<TakeTime>(version);
    replay::<TimeBluff>(version);
    replay::<Shedding<Office>>(version);
    check::<Room>(version, "online", "tell-time:online:room");
    check::<Visits>(version, "online", "tell-time:online:visits");
    check::<Series<Shedding<Office>>>(version, "online", "tell-time:online:series");
}

#[test]
fn each_kind_of_bad_text_has_its_own_cause() {
    let good = version_1("take-time:1");
    assert_eq!(load_error(&good[..good.len() / 2]), Some(LoadError::CutShort));
    assert_eq!(load_error(""), Some(LoadError::CutShort));
    assert_eq!(load_error("<html>"), Some(LoadError::NotJson { line: 1 }));
    assert_eq!(
        load_error(&" ".repeat(SIZE_LIMIT + 1)),
        Some(LoadError::TooLarge { limit: SIZE_LIMIT })
    );
    assert_eq!(load_error(r#"{"version":99,"data":"anything"}"#), Some(LoadError::Newer(99)));
    assert_eq!(load_error(r#"{"version":1,"data":7}"#), Some(LoadError::WrongShape("data".into())));
    assert_eq!(load_error("[]"), Some(LoadError::WrongShape("version".into())));
    let wrong_bonus = LoadError::WrongShape("data.campaign.progress.retrying.bonus".into());
    assert_eq!(load_error(&good.replace(r#""bonus":1"#, r#""bonus":4"#)), Some(wrong_bonus));
    let no_prompt = LoadError::WrongShape("data.sitting.table.prompt".into());
    assert_eq!(load_error(&good.replace("prompt", "cue")), Some(no_prompt));
    assert_eq!(load_error(&"[".repeat(100_000)), Some(LoadError::TooDeep));
}

#[test]
fn a_save_that_breaks_an_invariant_names_the_part() {
    let game = "/data/sitting/table/game";
    let undealt = saved().pointer(&format!("{game}/undealt/1")).unwrap().clone();
    for (path, value, part) in [
        (format!("{game}/undealt/0"), undealt, "cards"),
        (format!("{game}/placements/0/seat"), json!(9), "hands"),
        (format!("{game}/phase"), json!("revealed"), "phase"),
        (format!("{game}/phase"), json!({"placing": 3}), "phase"),
        (format!("{game}/clock"), json!("1-4"), "clock"),
        (format!("{game}/plan/targets/0"), json!(200), "plan"),
        ("/data/sitting/table/log/0/by".into(), json!(5), "log"),
        ("/data/sitting/stand_ins".into(), json!(64), "seats"),
        ("/data/lineup/0/name".into(), json!(" "), "seats"),
        ("/data/campaign/name".into(), json!("x".repeat(33)), "name"),
        ("/data/campaign/progress/retrying/clock".into(), json!("1-1"), "bonus"),
    ] {
        let mut save = saved();
        *save.pointer_mut(&path).unwrap() = value;
        assert_eq!(
            load_error(&save.to_string()),
            Some(LoadError::Damaged(ValidationError(part))),
            "{path}"
        );
    }
}

/// Mutates a version 1 entry in many ways, and passes each mutant that still loads to `play`.
pub fn each_mutant<T: Stored>(key: &str, play: impl Fn(T)) {
    let count = crate::support::sweep(900, 3000);
    let opened =
        mutants(&version_1(key), count).filter_map(|text| decode(&text).ok()).map(play).count();
    assert!((count / 30..count * 29 / 30).contains(&opened), "{opened} opened");
}

#[test]
fn a_mutated_campaign_is_refused_or_plays_to_the_end() {
    each_mutant("take-time:1", |mut save: TakeTimeSave| {
        if let Some(layout) =
            save.in_play().and_then(|view| save.overview().last_failure(view.dial))
        {
            Verdict::new(&layout, Segment::FIRST);
        }
        play_out(&mut save);
        assert!(save.current_match().is_none_or(|current_match| {
            current_match.table.view(Viewer::Public).verdict().is_some()
        }));
    });
}

#[test]
fn a_random_stream_goes_on_from_where_it_was_saved() {
    let mut chance = Chance::new(3.into());
    for _ in 0..200 {
        let mut loaded: Chance =
            serde_json::from_str(&serde_json::to_string(&chance).unwrap()).unwrap();
        assert_eq!(loaded.below(1000), chance.below(1000));
    }
}
