//! The bots of Time Bluff: the baselines' fixed behaviour, and the `normal` bot's use of its cards.

use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Answer, Bluffing, Chance};
use tell_time::games::time_bluff::*;

use crate::time_bluff::rig::*;

/// Whether the named bot, in the first awaited seat, takes a `wanted` action with every seed.
fn always(bot: &str, rig: &Rig, wanted: impl Fn(Action) -> bool) -> bool {
    let baseline = TimeBluff::BASELINES.iter().find(|(name, _)| *name == bot);
    let strategy = baseline.map_or(TimeBluff::NORMAL, |&(_, strategy)| strategy);
    let knowledge = Knowledge::of(&rig.0, rig.0.awaited().first().unwrap());
    (0..50).all(|seed| wanted(strategy(&knowledge, &mut Chance::new(seed.into()))))
}

fn hides(name: &str) -> impl Fn(Action) -> bool {
    move |action| matches!(action, Action::Play { hidden, .. } if hidden == card(name))
}

fn covers(text: &str) -> impl Fn(Action) -> bool {
    move |action| matches!(action, Action::Play { cover: played, .. } if played == cover(text))
}

fn is_challenge(action: Action) -> bool {
    action == Action::Answer(Answer::Challenge)
}

#[test]
fn baselines_tell_the_truth_else_hide_the_cuckoo_and_cover_with_a_partner_and_no_banned_stack() {
    for bot in ["honest", "casual", "liar", "doubter"] {
        assert!(always(bot, &table("5 2 7 cuckoo | 3", "1"), hides("5")));
        assert!(always(bot, &table("2 7 cuckoo | 3", "1"), hides("cuckoo")));
        assert!(always(bot, &table("5 2 6 broken | 3", "1"), covers("broken")));
        assert!(always(bot, &table("wild wild 7 | 3", "1"), covers("7")));
    }
}

#[test]
fn honest_challenges_what_its_hand_disproves_and_liar_only_last_plays() {
    let rates = |rig: &Rig| ["honest", "liar", "doubter"].map(|bot| always(bot, rig, is_challenge));
    assert_eq!(rates(table("1 2 wild | 5 5 5 5", "7").play("1", "wild 1")), [true, false, true]);
    assert_eq!(rates(table("1 2 3 | 5 5 5 5", "7").play("1", "2")), [false, false, true]);
    assert_eq!(rates(table("5 2 | 3", "7").play("5", "2")), [true; 3]);
}

#[test]
fn normal_uses_each_special_card_sensibly() {
    let does =
        |hands, wanted: &dyn Fn(Action) -> bool| always("normal", &table(hands, "1 1"), wanted);
    assert!(does("cuckoo jungle 12 2 7 | 3", &|action| hides("cuckoo")(action)
        && covers("jungle")(action)));
    assert!(does("5 beam 3 cuckoo 2 | 6 6 6 | 7", &covers("beam cuckoo 2")));
    assert!(does("5 broken 6 2 | 3", &covers("broken")));
    assert!(does("5 snooze 9 2 | 3", &covers("snooze")));
    assert!(does("5 vortex 2 2 2 7 7 7 | 3 | 6 6 6 6", &covers("right")), "for the smaller hand");
    assert!(does("5 vortex | 3", &hides("vortex")), "never as a last cover");
    assert!(does("wild 7 | 3", &hides("wild")));
}

#[test]
fn normal_counts_the_cards_in_the_piles() {
    // The bot holds one 5, has hidden one, and has seen two face up. On a Wild, no other card is
    // true.
    let mut rig = table("6 5 2 5 3 1 | 5 5 wild 7 7 7 7", "10 10 10 10");
    rig.play("6", "5").stands().play("5", "wild 4").stands().play("2", "5");
    assert!(always("normal", &rig, is_challenge));
    assert!(!always("honest", &rig, is_challenge));
}

#[test]
fn easy_and_normal_lie_now_and_then_even_when_they_hold_the_true_card() {
    let rig = table("5 5 2 2 7 7 8 9 10 | 3 3 3", "1");
    let knowledge = Knowledge::of(&rig.0, rig.0.awaited().first().unwrap());
    for strategy in [TimeBluff::EASY, TimeBluff::NORMAL] {
        let is_lie = |seed: &u64| {
            let action = strategy(&knowledge, &mut Chance::new((*seed).into()));
            TimeBluff::is_lie(&knowledge.view, &action) == Some(true)
        };
        let lies = (0..500).filter(is_lie).count();
        assert!((45..=125).contains(&lies), "{lies} of 500");
    }
}
