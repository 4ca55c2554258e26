//! Pins the fields of everything that is stored. A tab that still runs an older release would drop
//! fields that it does not know, unless a higher version number makes it leave the entry alone.

use tell_time::games::AllGames;
use tell_time::save::office::PartyMode;
use tell_time::save::online::{DealRecord, HandoverState, Outbox, PastTable, Room, Visits};
use tell_time::save::replay::{Replay, ReplaySummary};
use tell_time::save::statistics::Statistics;
use tell_time::save::take_time::{Medals, TakeTimePreferences, Workshop};
use tell_time::save::*;

use crate::support::shape::Shapes;
use crate::support::{assert_recorded, sources};

trait Games {
    fn add(shapes: &mut Shapes);
}

impl Games for () {
    fn add(_: &mut Shapes) {}
}

impl<G: SaveableGame, Rest: Games> Games for (G, Rest) {
    fn add(shapes: &mut Shapes) {
        shapes.add::<G::Save>(G::SLUG).add::<Replay<G>>(&format!("{}-record", G::SLUG));
        Rest::add(shapes);
    }
}

/// If this fails for a format that has been released: raise `VERSION`, and add a migration and
/// a fixture.
#[test]
fn all_that_is_stored_has_the_shape_that_was_recorded_for_this_version() {
    let mut shapes = Shapes::default();
    AllGames::add(&mut shapes);
    shapes.add::<Settings>("settings").add::<SeenTutorials>("lessons").add::<PartyMode>("party");
    shapes
        .add::<TakeTimePreferences>("habits")
        .add::<Statistics>("statistics")
        .add::<ReplaySummary>("summary");
    shapes
        .add::<Room>("room")
        .add::<Visits>("visits")
        .add::<HandoverState>("legacy")
        .add::<Outbox>("letters")
        .add::<DealRecord>("deal")
        .add::<PastTable>("past-table")
        .add::<Workshop>("workshop")
        .add::<Medals>("medals")
        .add::<rival_notes::RivalNotes>("rivals")
        .add::<link::Comparisons>("comparisons");
    assert_recorded(&format!("saves/v{VERSION}-shape.txt"), &shapes.text);

    let kinds =
        sources("save").into_iter().map(|(_, source)| source.matches(" Stored for ").count());
    assert_eq!(kinds.sum::<usize>(), 19, "a new kind of entry belongs above");
}

#[test]
fn a_field_that_is_usually_left_out_is_part_of_the_shape() {
    #[derive(serde::Deserialize)]
    #[expect(dead_code, reason = "only its shape is read")]
    struct Entry {
        #[serde(default)]
        rare: Option<Vec<(u8, Speed)>>,
    }
    let expected = "<it.rare.1>: relaxed | normal | fast | instant\n<it>: rare maybe list of [u8, <it.rare.1>]\n";
    assert_eq!(Shapes::default().add::<Entry>("it").text, expected);
}

#[test]
fn every_key_is_in_a_backup_but_those_of_online_tables() {
    let sources = sources("save");
    let keys = sources.iter().flat_map(|(_, source)| source.split("KEY: &str = \"").skip(1));
    // The second copy's stamp is no entry.
    let keys = keys.filter(|rest| !rest.starts_with("tell-time-stamp"));
    let keys = keys.map(|rest| rest.split('"').next().unwrap());
    let is_left_out =
        |key: &&str| SaveEntry::decode::<AllGames>(key, "{}") == Err(LoadError::Unrecognised);
    let mut left_out: Vec<_> = keys.filter(is_left_out).collect();
    left_out.sort_unstable();
    assert_eq!(
        left_out,
        [
            DealRecord::HOST_KEY,
            DealRecord::GUEST_KEY,
            HandoverState::KEY,
            Outbox::KEY,
            PastTable::KEY,
            Room::KEY,
            Visits::KEY
        ]
    );
}
