use serde_json::{Value, json};
use tell_time::engine::Chance;
use tell_time::save::import::{Offer, Outdated, Resolution, import};
use tell_time::save::take_time::Journey;
use tell_time::save::*;

use crate::browser::Browser;
use crate::support::*;

fn exported() -> String {
    fixture("saves/v1-backup.json")
}

fn read(file: impl AsRef<[u8]>) -> Result<Backup, Unreadable> {
    Backup::read(file.as_ref())
}

fn texts(store: &Store<&Browser>) -> Vec<String> {
    Item::all(store).into_iter().map(|item| item.text).collect()
}

fn names(store: &Store<&Browser>) -> Vec<String> {
    let name = |item: Item| decode::<Journey>(&item.text).ok()?.campaign.map(|it| it.name);
    Item::all(store).into_iter().filter_map(name).collect()
}

/// Imports `items`, with `wanted` wherever that is a choice and else the default.
fn bring(store: &mut Store<&Browser>, items: &[Item], wanted: Option<Resolution>) -> usize {
    let offers = Offer::all(store, items);
    let pick = |it: &Offer| it.resolutions().iter().position(|&it| Some(it) == wanted).unwrap_or(0);
    import(store, &offers, &offers.iter().map(pick).collect::<Vec<_>>()).unwrap()
}

fn campaign(name: &str, played_at: u64) -> Item {
    let mut journey = Journey::campaign(name.into(), lineup(3));
    journey.played_at = played_at;
    Item::decode("take-time:1", &encode(&journey)).unwrap()
}

#[test]
fn a_version_1_backup_restores_a_whole_browser_and_twice_adds_nothing() {
    let (old, new) = (Browser::of_version_1(), Browser::default());
    let (old, mut new) = (Store::new(&old), Store::new(&new));
    assert_eq!(Backup::write(&Item::all(&old)), exported());

    let backup = read(exported()).unwrap();
    assert_eq!(bring(&mut new, &backup.items, None), 8);
    assert_eq!(Item::all(&new), Item::all(&old));
    assert_eq!(bring(&mut new, &backup.items, Some(Resolution::Replace)), 0);
}

#[test]
fn a_file_that_has_been_through_an_editor_gives_the_same_result() {
    let items = [campaign("Zoë’s 时钟 🕰 \"[{\\", 5)];
    let plain = Backup::write(&items);
    assert!(plain.is_ascii());
    // A `Value` sorts its keys, and prints letters as they are.
    let edited = format!("{:#}", plain.parse::<Value>().unwrap()).replace('\n', "\r\n");
    for text in [plain, format!("\u{feff}{edited}"), format!("\n{edited}\r\n\u{1a}"), edited] {
        let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        for file in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(read(file).unwrap().items, items);
        }
    }
}

#[test]
fn each_kind_of_bad_file_is_refused_with_its_cause() {
    use Unreadable::*;
    let nested = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    for (file, cause) in [
        (Vec::new(), CutShort),
        (b"\x89PNG\r\n".into(), NotText),
        (b"\n\nDear Ann".into(), NotJson { line: 3 }),
        (br#"{"name":"some-package","version":1}"#.into(), Foreign),
        (nested(DEPTH_LIMIT).into(), Foreign),
        (nested(DEPTH_LIMIT + 1).into(), TooDeep),
        (vec![b' '; FILE_LIMIT + 1], TooLarge { limit: FILE_LIMIT }),
        (br#"{"app":"tell-time","version":2}"#.into(), Newer(2)),
        (br#"{"app":"tell-time","version":1}"#.into(), Misshapen("entries".into())),
    ] {
        assert_eq!(read(file), Err(cause));
    }
    let whole = exported();
    for length in (0..whole.len() - 1).step_by(37) {
        assert_eq!(read(&whole[..length]), Err(CutShort), "{length}");
    }
}

#[test]
fn a_bad_entry_in_a_file_costs_that_entry_alone() {
    let mut file: Value = exported().parse().unwrap();
    file["entries"]["bluff:1"]["version"] = json!(3);
    file["entries"]["spare:settings"] = file["entries"]["settings"].clone();
    let backup = read(file.to_string()).unwrap();
    assert_eq!(backup.items.len(), 7);
    let faults = [("bluff:1", Unreadable::Newer(3)), ("spare:settings", Unreadable::Foreign)];
    assert_eq!(backup.unreadable, faults.map(|(key, fault)| (key.to_owned(), fault)));
}

#[test]
fn a_campaign_that_was_downloaded_alone_can_be_imported() {
    let item = campaign("Mended", 1);
    assert_eq!(read(&item.text).unwrap().items, [item]);
}

#[test]
fn an_import_replaces_only_what_the_player_chooses_to() {
    let name = "A name that is as long as can be";
    let (ours, theirs) = (campaign(name, 1), [campaign(name, 2)]);
    let after = |wanted| {
        let browser = Browser::default();
        let mut store = Store::new(&browser);
        store.put(&ours.key, ours.text.clone());
        bring(&mut store, &theirs, wanted);
        (texts(&store)[0].clone(), names(&store))
    };
    let both = vec![name.into(), "A name that is as long as ca (2)".into()];
    assert_eq!(after(None), (ours.text.clone(), both));
    assert_eq!(after(Some(Resolution::KeepOurs)), (ours.text.clone(), vec![name.into()]));
    assert_eq!(after(Some(Resolution::Replace)), (theirs[0].text.clone(), vec![name.into()]));
}

#[test]
fn two_campaigns_of_one_name_do_not_replace_the_same_one() {
    let browser = Browser::default();
    let mut store = Store::new(&browser);
    store.put("take-time:1", campaign("Twin", 1).text);
    let theirs = [campaign("Twin", 2), campaign("Twin", 1), campaign("Twin", 3)];
    assert_eq!(bring(&mut store, &theirs, Some(Resolution::Replace)), 2);
    assert!(theirs.iter().all(|item| texts(&store).contains(&item.text)));
}

#[test]
fn a_preview_that_another_tab_has_outdated_imports_nothing() {
    let browser = Browser::default();
    let mut store = Store::new(&browser);
    store.put("take-time:1", campaign("Ours", 1).text);
    let offers = Offer::all(&store, &[campaign("Ours", 2)]);
    Store::new(&browser).put("take-time:1", campaign("Ours", 3).text);
    assert_eq!(import(&mut store, &offers, &[2]), Err(Outdated));
    assert_eq!(texts(&store), [campaign("Ours", 3).text]);
}

#[test]
fn what_a_full_disk_refused_is_in_the_export() {
    let browser = Browser::default();
    browser.quota.set(Some(0));
    let mut store = Store::new(&browser);
    let items = [campaign("Held", 1)];
    bring(&mut store, &items, None);
    assert!(store.is_behind());
    assert_eq!(read(Backup::write(&Item::all(&store))).unwrap().items, items);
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
        let browser = Browser::of_version_1();
        let mut store = Store::new(&browser);
        let before = Item::all(&store);
        bring(&mut store, &backup.items, None);
        store.survey();
        let after = Item::all(&store);
        assert!(store.unreadable().is_empty() && before.iter().all(|it| after.contains(it)));
    }
    assert!((15..135).contains(&opened), "{opened} opened");
}
