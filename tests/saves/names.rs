//! How players' names are compared, limited and displayed.

use tell_time::engine::name::{initial, is_storable, is_valid_new_name, isolated, key, tidy};
use tell_time::engine::{Lineup, LineupError, Player, PlayerKind};
use tell_time::save::take_time::TakeTimeSave;
use tell_time::save::{decode, encode};

use crate::support::*;

fn seated(names: &[&str]) -> Lineup {
    names.iter().map(|&name| Player { name: name.into(), kind: PlayerKind::Person }).collect()
}

#[test]
fn names_that_read_alike_cannot_sit_together_but_a_save_with_them_opens() {
    for pair in [
        ["Zoé", "Zoe\u{301}"],
        ["émile", "Émile"],
        ["Straße", "STRASSE"],
        ["ΟΔΥΣΣΕΥΣ", "οδυσσευς"],
        ["Ann", "Ａｎｎ"],
        ["O'Neil", "O’Neil"],
        ["Ann", "\u{410}nn"],
        ["TOM", "\u{3a4}\u{39f}\u{39c}"],
        ["Вера", "ВЕРА"],
        ["İpek Işık", "ipek IŞIK"],
        ["Ann", "A\u{200d}nn\u{3164}"],
        ["Ann Lee", "Ann\u{a0} Lee"],
        ["한", "\u{1112}\u{1161}\u{11ab}"],
    ] {
        assert_eq!(seated(&pair).error(2..=2), Some(LineupError::SameName(pair[1].into())));
        let mut save = campaign("\u{3164}", 2);
        save.lineup = seated(&pair);
        assert_eq!(decode::<TakeTimeSave>(&encode(&save)).unwrap().lineup, seated(&pair));
    }
    let flags = ["\u{e0073}\u{e0063}\u{e0074}", "\u{e0077}\u{e006c}\u{e0073}"];
    let [scotland, wales] = flags.map(|tags| format!("🏴\u{e0067}\u{e0062}{tags}\u{e007f}"));
    assert_ne!(key(&scotland), key(&wales));
    assert_eq!(seated(&["Zoe", "Zoé", "Zoë", "Ann Lee", "AnnLee"]).error(5..=5), None);
}

#[test]
fn a_name_has_to_show_something() {
    for blank in
        ["", " ", "\u{3164}", "\u{2800}", "\u{115f}\u{1160}", "\u{fe0f}", "\u{e0041} \u{202e}"]
    {
        assert!(!is_valid_new_name(blank, 16) && key(blank).is_empty(), "{blank:?}");
    }
    assert!(!is_valid_new_name("\u{301}", 16));
}

#[test]
fn letters_are_counted_with_their_accents_and_bytes_are_bounded() {
    for letter in ["x", "é", "e\u{301}", "时", "🕰", "🇫🇷", "👍🏽", "कि"] {
        assert!(
            is_valid_new_name(&letter.repeat(16), 16) && !is_valid_new_name(&letter.repeat(17), 16),
            "{letter}"
        );
    }
    assert!(!is_storable(&format!("e{}", "\u{301}".repeat(200)), 16));
}

#[test]
fn what_is_typed_is_tidied() {
    assert_eq!(tidy(" \u{202e}Zoe\u{301} \t Lee\u{200b}\n"), "Zoé Lee");
    for kept in ["👩\u{200d}🚀", "❤\u{fe0f}", "می\u{200c}نا"] {
        assert_eq!(tidy(kept), kept);
    }
    let initials =
        ["émile", " e\u{301}mile", "\u{200b}🇫🇷 fan", "ßen"].map(|name| initial(name).unwrap());
    assert_eq!(initials, ["É", "É", "🇫🇷", "S"]);
}

#[test]
fn no_text_reorders_the_sentence_round_it() {
    let shown = |text: &str| isolated(text).replace('\u{2068}', "<").replace('\u{2069}', ">");
    assert_eq!(shown("Zoé 时"), "Zoé 时");
    assert_eq!(shown("שרה"), "<שרה>");
    assert_eq!(shown("Ann\u{202e}"), "<Ann>");
    assert_eq!(shown("\u{2069}علي\u{2029}\u{2067}\u{2068}"), "<علي<>>");
    assert_eq!(shown(&format!("{} 3", isolated("שרה"))), "<<שרה> 3>");
}

#[test]
fn a_player_is_followed_through_changes_to_the_seats() {
    let follow =
        |after: &[&str]| seated(&["Ann", "Ben", "Cal"]).seat_after_edit(seat(1), &seated(after));
    assert_eq!(follow(&["Ben", "Cal"]), Some(seat(0)));
    assert_eq!(follow(&["Ann", "Cal"]), None);
    assert_eq!(follow(&["Ann", "Benny", "Cal"]), Some(seat(1)));
    assert_eq!(follow(&["Ben", "Ben", "Cal"]), Some(seat(1)));
    assert_eq!(follow(&["Ann", "Cal", "Dee"]), None);
}
