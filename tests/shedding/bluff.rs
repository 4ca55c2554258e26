//! The rules of Bluff.

use std::collections::BTreeSet;

use tell_time::engine::{Answer, Input, Rejection, SeatSet};
use tell_time::games::bluff::{Bluff, Variant};
use tell_time::games::shedding::*;

use crate::shedding::rig::*;
use crate::support::seat;

const HANDS: &str = "1s 1h 2s 5s 9s | 1c 2h 3s 9h | 2c 3h 4s 9c";

mod both_variants {
    use super::*;

    #[test]
    fn all_52_cards_are_dealt_so_hands_may_differ_by_one() {
        for players in 3..=8 {
            let rig = Rig::<Bluff>::dealt(Variant::Chinese, players, None, 1);
            let all: BTreeSet<Card> = (0..players).flat_map(|index| rig.view(index).hand).collect();
            assert_eq!(all.len(), 52);
            assert!(
                rig.counts()
                    .iter()
                    .all(|count| [52 / players, 52_u8.div_ceil(players)].contains(count))
            );
        }
    }

    #[test]
    fn you_see_only_your_own_hand() {
        let rig = chinese(HANDS);
        assert_eq!((rig.view(1).hand, rig.public().hand), (cards("1c 2h 3s 9h"), vec![]));
    }

    #[test]
    fn the_first_starter_is_random() {
        let starter = |seed| Rig::<Bluff>::dealt(Variant::American, 5, None, seed).turn();
        assert_eq!((0..60).map(starter).collect::<BTreeSet<_>>().len(), 5);
    }

    #[test]
    fn a_play_is_one_to_four_cards_from_the_hand() {
        let mut rig = chinese(HANDS);
        assert_eq!(rig.try_play("", 1), Err(Refusal::NoCards));
        assert_eq!(rig.try_play("1s 1h 2s 5s 9s", 1), Err(Refusal::TooMany));
        assert_eq!(rig.try_play("1c", 1), Err(Refusal::NotInHand));
        assert_eq!(rig.try_play("1s 1s", 1), Err(Refusal::NotInHand));
    }

    #[test]
    fn the_cards_can_be_anything_and_the_count_is_always_true() {
        let mut rig = chinese(HANDS);
        rig.play("1s 2s 5s 9s", 12);
        assert_eq!(rig.events(1), [Event::Played { count: 4, claim: claim(12) }]);
    }

    #[test]
    fn four_of_a_kind_is_never_discarded() {
        let mut rig = chinese("1s 1h 1c 2s | 1d 3s | 4s");
        rig.play("1s", 1).stands().play("1d", 1).challenged_by(0);
        assert_eq!(rig.view(0).hand, cards("1s 1h 1c 1d 2s"));
    }

    #[test]
    fn any_other_player_may_challenge_and_the_first_received_counts() {
        let mut rig = chinese(HANDS);
        rig.play("2s", 1);
        assert_eq!(rig.0.awaited(), SeatSet::all(3).without(seat(0)));
        let late = Input {
            prompt: rig.0.prompt(),
            seat: seat(1),
            action: Action::Answer(Answer::Challenge),
        };
        rig.challenged_by(2);
        assert_eq!(rig.0.submit(late).err(), Some(Rejection::Stale));
        assert_eq!(rig.public().showdown.unwrap().challenger, Some(seat(2)));
    }

    #[test]
    fn believing_gives_up_your_challenge_to_this_play() {
        let mut rig = chinese(HANDS);
        rig.play("2s", 1).answer(1, Answer::Believe);
        let regret = rig.0.answer(seat(1), Action::Answer(Answer::Challenge));
        assert_eq!(regret.err(), Some(Rejection::NotAwaited));
    }

    #[test]
    fn the_window_closes_once_everyone_else_believes_or_runs_out_of_time() {
        let mut rig = chinese(HANDS);
        rig.play("2s", 1).answer(2, Answer::Believe);
        assert!(rig.public().challengeable_play().is_some());
        rig.answer(1, Answer::TimedOut);
        assert_eq!((rig.turn(), rig.public().pile_size()), (1, 1));
    }

    #[test]
    fn a_challenge_turns_over_that_play_only_and_one_wrong_card_costs_its_player_the_pile() {
        let mut rig = chinese(HANDS);
        rig.play("5s", 1).stands().play("1c 9h", 1).challenged_by(2);
        assert_eq!(rig.public().showdown.unwrap().cards, cards("1c 9h"));
        assert_eq!(rig.counts(), [4, 5, 4]);
    }

    #[test]
    fn a_true_play_costs_the_challenger_the_pile_whatever_lies_under_it() {
        let mut rig = chinese(HANDS);
        rig.play("5s", 1).stands().play("1c", 1).challenged_by(2);
        assert_eq!(rig.counts(), [4, 3, 6]);
    }

    #[test]
    fn the_rest_of_the_pile_is_seen_only_by_whoever_takes_it() {
        let mut rig = chinese(HANDS);
        rig.play("5s", 1).stands().play("1c", 1).challenged_by(2);
        assert_eq!(rig.events(2).last(), Some(&Event::Took(cards("1c 5s"))));
        assert_eq!(rig.view(2).picked_up, cards("1c 5s"));
        assert!(rig.events(1).iter().all(|event| !matches!(event, Event::Took(_))));
    }

    #[test]
    fn a_last_play_that_stands_or_proves_true_wins() {
        for start in [chinese, american] {
            assert_eq!(
                start("9s | 2s | 3s").play("9s", 1).stands().public().winner(),
                Some(seat(0))
            );
            assert_eq!(
                start("1s | 2s | 3s").play("1s", 1).challenged_by(1).public().winner(),
                Some(seat(0))
            );
        }
    }

    #[test]
    fn a_last_play_that_is_caught_does_not_win() {
        let mut rig = chinese("9s | 2s | 3s");
        rig.play("9s", 1).challenged_by(1);
        assert_eq!((rig.public().winner(), rig.counts()), (None, vec![1, 1, 1]));
    }
}

mod chinese_rules {
    use super::*;

    #[test]
    fn whoever_starts_a_pile_names_any_rank_and_must_play() {
        let mut rig = chinese(HANDS);
        assert_eq!((rig.due(), rig.try_to(Action::Pass)), (None, Err(Refusal::MustPlay)));
        assert_eq!(rig.try_play("9s", 13), Ok(()));
    }

    #[test]
    fn everyone_after_claims_that_rank_or_passes() {
        let mut rig = chinese(HANDS);
        rig.play("9s", 9).stands();
        assert_eq!(rig.try_play("3s", 3), Err(Refusal::WrongClaim));
        assert_eq!(rig.try_to(Action::Discard), Err(Refusal::CannotDiscard));
        assert_eq!(rig.try_to(Action::Pass), Ok(()));
    }

    #[test]
    fn a_pass_cannot_be_challenged_and_does_not_bar_you_from_playing_later() {
        let mut rig = chinese(HANDS);
        rig.play("9s", 9).stands().pass();
        assert_eq!(rig.try_to(Action::Answer(Answer::Challenge)), Err(Refusal::NotNow));
        rig.play("9c", 9).stands().pass();
        assert_eq!((rig.turn(), rig.try_play("9h", 9)), (1, Ok(())));
    }

    #[test]
    fn when_all_the_others_pass_the_pile_is_discarded_unseen_and_the_last_to_play_starts() {
        let mut rig = chinese(HANDS);
        rig.play("9s", 9).stands().play("9h", 9).stands().pass().pass();
        assert_eq!((rig.turn(), rig.due(), rig.counts()), (1, None, vec![4, 3, 4]));
        assert_eq!(rig.events(2).last(), Some(&Event::Cleared(2)));
    }

    #[test]
    fn after_a_challenge_its_winner_starts_a_new_pile() {
        assert_eq!(chinese(HANDS).play("9s", 9).challenged_by(2).turn(), 0);
        let mut rig = chinese(HANDS);
        rig.play("5s", 9).challenged_by(2);
        assert_eq!((rig.turn(), rig.due()), (2, None));
    }
}

mod american_rules {
    use super::*;

    #[test]
    fn each_turn_claims_the_next_rank_from_ace_with_ace_again_after_king() {
        let mut rig = Rig::<Bluff>::dealt(Variant::American, 3, None, 1);
        for rank in (1..=13).chain([1, 2]) {
            let card = String::from(rig.view(rig.turn() as u8).hand[0]);
            assert_eq!(rig.try_play(&card, rank % 13 + 1), Err(Refusal::WrongClaim));
            rig.play(&card, rank).stands();
        }
    }

    #[test]
    fn nobody_passes() {
        assert_eq!(
            american(HANDS).play("1s", 1).stands().try_to(Action::Pass),
            Err(Refusal::MustPlay)
        );
    }

    #[test]
    fn a_challenge_changes_neither_order() {
        for card in ["1s", "5s"] {
            let mut rig = american(HANDS);
            rig.play(card, 1).challenged_by(2);
            assert_eq!((rig.turn(), rig.due()), (1, Some(2)));
        }
    }
}
