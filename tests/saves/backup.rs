//! Writing and reading backup files.

use serde_json::{Value, json};
use tell_time::engine::Chance;
use tell_time::games::AllGames;
use tell_time::save::import::Resolution;
use tell_time::save::*;

use crate::saves::import::{entry, import_entries};
use crate::support::browser::FakeStorage;
use crate::support::*;

fn exported() -> String {
    fixture("saves/v1-backup.json")
}

fn read(file: impl AsRef<[u8]>) -> Result<Backup, LoadError> {
    // As a browser reads a file.
    Backup::read::<AllGames>(&encoding_rs::UTF_8.decode(file.as_ref()).0)
}

fn campaign_entry(name: &str) -> SaveEntry {
    entry(&campaign(name, 3))
}

#[test]
fn a_version_1_backup_restores_a_whole_browser_and_twice_adds_nothing() {
    let (old, new) = (FakeStorage::of_version_1(), FakeStorage::default());
    let (old, mut new) = (Store::new(&old), Store::new(&new));
    let backup = read(exported()).unwrap();
    assert_eq!(read(Backup::write(&SaveEntry::all(&old), &[])).unwrap(), backup);
    assert_eq!(import_entries(&mut new, &backup.entries, None), 8);
    assert_eq!(SaveEntry::all(&new), SaveEntry::all(&old));
    assert_eq!(import_entries(&mut new, &backup.entries, Some(Resolution::Replace)), 0);
}

#[test]
fn a_file_that_has_been_through_an_editor_gives_the_same_result() {
    let entries = [campaign_entry("Zoë’s 时钟 🕰 \"[{\\")];
    let plain = Backup::write(&entries, &[]);
    assert!(plain.is_ascii());
    // A `Value` sorts its keys, and prints letters as they are.
    let edited = format!("{:#}", plain.parse::<Value>().unwrap()).replace('\n', "\r\n");
    for text in [plain, format!("\u{feff}{edited}"), format!("\n{edited}\r\n\u{1a}"), edited] {
        let marked = format!("\u{feff}{text}");
        let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
        for file in [text.into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(read(file).unwrap().entries, entries);
        }
    }
}

#[test]
fn each_kind_of_bad_file_is_refused_with_its_cause() {
    use LoadError::*;
    let nested = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    let entries: Value = (0..=Backup::MAX_ENTRIES).map(|number| (number.to_string(), 0)).collect();
    let crowded = json!({"app": "tell-time", "version": 1, "entries": entries}).to_string();
    for (file, cause) in [
        (Vec::new(), CutShort),
        (b"\x89PNG\r\n".into(), NotText),
        (b"\n\nDear Ann".into(), NotJson { line: 3 }),
        (br#"{"name":"some-package","version":1}"#.into(), Unrecognised),
        (nested(100_000).into(), Unrecognised),
        (vec![b' '; FILE_LIMIT + 1], TooLarge { limit: FILE_LIMIT }),
        (br#"{"app":"tell-time","version":99}"#.into(), Newer(99)),
        (crowded.into(), TooMany { limit: Backup::MAX_ENTRIES }),
        (br#"{"app":"tell-time","version":1}"#.into(), WrongShape("entries".into())),
    ] {
        assert_eq!(read(file), Err(cause));
    }
    let whole = exported();
    for length in (0..whole.len() - 1).step_by(37) {
        assert_eq!(read(&whole[..length]), Err(CutShort), "{length}");
    }
}

#[test]
fn a_bad_entry_in_a_file_does_not_affect_the_others() {
    let mut file: Value = exported().parse().unwrap();
    file["entries"]["bluff:1"]["version"] = json!(99);
    file["entries"]["spare:settings"] = file["entries"]["settings"].clone();
    file["entries"]["take-time:9"] = json!("deep");
    let deep = "[".repeat(DEPTH_LIMIT + 1) + &"]".repeat(DEPTH_LIMIT + 1);
    let backup = read(file.to_string().replace("\"deep\"", &deep)).unwrap();
    assert_eq!(backup.entries.len(), 7);
    let errors = [
        ("bluff:1", LoadError::Newer(99)),
        ("spare:settings", LoadError::Unrecognised),
        ("take-time:9", LoadError::TooDeep),
    ];
    assert_eq!(backup.unreadable, errors.map(|(key, error)| (key.to_owned(), error)));
}

#[test]
fn a_campaign_that_was_downloaded_alone_can_be_imported() {
    let entry = campaign_entry("Mended");
    assert_eq!(read(&entry.text).unwrap().entries, [entry]);
}

#[test]
fn a_name_with_its_accents_decomposed_comes_in_as_the_composed_one() {
    let mut save = campaign("Été", 3);
    save.lineup[seat(0)].name = "é".repeat(16);
    let clean = Backup::write(&[entry(&save)], &[]);
    let decomposed = clean.replace("\\u00e9", "e\u{301}").replace("\\u00c9", "E\\u0301");
    assert_ne!(decomposed, clean);
    assert_eq!(read(decomposed), read(clean));

    save.lineup[seat(1)].name = "e\u{301}".repeat(16);
    let twins = [entry(&save)];
    assert_eq!(read(Backup::write(&twins, &[])).unwrap().entries, twins);
}

#[test]
fn all_that_a_browser_can_hold_is_within_a_files_limits() {
    const QUOTA: usize = 5 * 1024 * 1024;
    let in_storage =
        |entry: &SaveEntry| entry.text.encode_utf16().count() + KEY_PREFIX.len() + entry.key.len();
    assert!(QUOTA / in_storage(&entry(&campaign("C", 2))) < Backup::MAX_ENTRIES);

    // Letters beyond ASCII take six times the room in a file.
    let mut save = campaign(&"钟".repeat(32), 4);
    for index in 0..4 {
        save.lineup[seat(index)].name = format!("{}{index}", "时".repeat(15));
    }
    let bulkiest = entry(&save);
    let in_file = Backup::write(std::slice::from_ref(&bulkiest), &[]).len();
    assert!(QUOTA / in_storage(&bulkiest) * in_file < FILE_LIMIT / 2);
}

#[test]
fn what_a_full_disk_refused_is_in_the_export() {
    let browser = FakeStorage::default();
    browser.quota.set(Some(0));
    let (mut store, save) = (Store::new(&browser), campaign("Held", 3));
    assert_eq!(store.save("take-time:1", &save), Err(SaveError::Refused));
    assert_eq!(read(Backup::write(&SaveEntry::all(&store), &[])).unwrap().entries, [entry(&save)]);
}

#[test]
fn a_file_with_mutated_bytes_is_refused_or_imports_without_harm_to_what_is_there() {
    let (mut chance, original, mut opened) = (Chance::new(11.into()), exported().into_bytes(), 0);
    for _ in 0..150 {
        let mut file = original.clone();
        for _ in 0..=chance.below(2) {
            let at = chance.below(file.len() as u32) as usize;
            match chance.below(3) {
                0 => file[at] = chance.below(256) as u8,
                1 => file[at] = b'0' + chance.below(10) as u8,
                _ => drop(file.remove(at)),
            }
        }
        let Ok(backup) = read(file) else { continue };
        opened += 1;
        let browser = FakeStorage::of_version_1();
        let mut store = Store::new(&browser);
        let before = SaveEntry::all(&store);
        import_entries(&mut store, &backup.entries, None);
        store.validate_all();
        let after = SaveEntry::all(&store);
        assert!(store.unreadable().is_empty() && before.iter().all(|entry| after.contains(entry)));
    }
    assert!((15..135).contains(&opened), "{opened} opened");
}

fn kept_replay() -> replay::EncodedReplay {
    let entries: Value = fixture(&format!("saves/v{VERSION}-history.json")).parse().unwrap();
    let [summary, replay] =
        ["summary:office", "record:office"].map(|key| entries[key].as_str().unwrap().to_owned());
    let id = decode::<replay::ReplaySummary>(&summary).unwrap().id;
    replay::EncodedReplay { key: replay::ReplaySummary::key("office", id), summary, replay }
}

#[test]
fn a_kept_replay_survives_a_backup_and_a_damaged_one_does_not_affect_the_rest() {
    let (entries, replays) = ([campaign_entry("Ours")], [kept_replay()]);
    let file = Backup::write(&entries, &replays);
    assert_eq!(read(&file).unwrap().replays, replays);
    let damaged = read(file.replace("frames", "flames")).unwrap();
    assert_eq!(
        (damaged.entries, damaged.replays.len(), damaged.unreadable.len()),
        (entries.to_vec(), 0, 1)
    );
}

#[test]
fn copied_progress_is_read_as_apps_pass_it_on_or_else_the_cause_is_named() {
    let file = Backup::write(&[campaign_entry("Zoë’s \"时钟\"")], &[kept_replay()]);
    let (text, paste) =
        (Backup::to_clipboard_text(&file), |text: &str| Backup::read_pasted::<AllGames>(text));
    let lines = text.as_bytes().chunks(76).map(|line| str::from_utf8(line).unwrap());
    let wrapped = lines.collect::<Vec<_>>().join("\r\n");
    for pasted in [&text, &format!("Here it is:\n“{text}”\n\nSent from my phone"), &wrapped, &file]
    {
        assert_eq!(paste(pasted), read(&file));
    }
    assert_eq!(paste(&text[..text.len() / 2]), Err(LoadError::CutShort));
    assert_eq!(paste(&text[text.len() / 2..]), Err(LoadError::CutShort));
    assert_eq!(paste(&[&text[..40], "…", &text[50..]].concat()), Err(LoadError::Altered));
    assert_eq!(paste("Buy milk"), Err(LoadError::Unrecognised));
}

#[test]
fn anything_that_was_played_or_made_is_progress_and_a_setting_is_not() {
    for (key, is_progress) in
        [("settings", false), ("daily", true), ("workshop", true), ("bluff:1", true)]
    {
        let browser = FakeStorage::default();
        let mut store = Store::new(&browser);
        store.put(key, "{}".to_owned());
        assert_eq!(SaveEntry::has_progress_in(&store), is_progress, "{key}");
    }
}
