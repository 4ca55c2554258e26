//! What a host and a guest keep of an online table.

use std::collections::BTreeMap;

use tell_time::engine::Level;
use tell_time::games::AllGames;
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::save::online::{Room, Visits, Who};
use tell_time::save::series::Series;
use tell_time::save::{KEY_PREFIX, LoadError, SaveEntry};

use crate::support::{decode_without_loss, fixture, seat};

fn entry(key: &str) -> String {
    let all: BTreeMap<String, String> =
        serde_json::from_str(&fixture("saves/v1-online.json")).unwrap();
    all[&format!("{KEY_PREFIX}{key}")].clone()
}

#[test]
fn a_real_version_1_online_table_loads_without_loss() {
    let room: Room = decode_without_loss(&entry(Room::KEY));
    let series: Series<Shedding<Office>> = decode_without_loss(&entry(Room::SERIES));
    let visits: Visits = decode_without_loss(&entry(Visits::KEY));
    assert_eq!(room.seat_of(Who::Bot(Level::Expert)), Some(seat(2)));
    assert_eq!(room.dealt.unwrap().id, series.current_match.unwrap().id);
    assert_eq!((visits.name.as_str(), visits.tables[0].host.as_str()), ("Ben", "Ann"));
}

#[test]
fn a_backup_holds_no_private_key() {
    for key in [Room::KEY, Visits::KEY] {
        assert_eq!(SaveEntry::decode::<AllGames>(key, &entry(key)), Err(LoadError::Unrecognised));
    }
}
