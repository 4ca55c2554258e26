//! Runs the shared suite on Bluff and Escape Tom's Office.

use serde_json::Value;
use tell_time::engine::{Answer, Chance, Input, Viewer};
use tell_time::games::bluff::{Bluff, Variant};
use tell_time::games::office::Office;
use tell_time::games::shedding::*;

use crate::suite::checks::{GameUnderTest, item_pointers, items, name, shuffle_values};

mod bluff {
    crate::suite!(super::Shedding<super::Bluff>);
}

mod office {
    crate::suite!(super::Shedding<super::Office>);
}

/// Lists every value of a shedding game's options.
pub trait AllOptions: SheddingGame {
    const ALL: &[Self::Options];
}

impl AllOptions for Bluff {
    const ALL: &[Variant] = &[Variant::Chinese, Variant::American];
}

impl AllOptions for Office {
    const ALL: &[()] = &[()];
}

impl<K: AllOptions> GameUnderTest for Shedding<K> {
    const SAMPLE_STEP: usize = 7;

    fn setups() -> Vec<Self::Setup> {
        let with =
            |&options| K::PLAYERS.map(move |players| Setup { options, players, starter: None });
        K::ALL.iter().flat_map(with).collect()
    }

    fn cards(game: &Value) -> Vec<String> {
        let round = &game["round"];
        let pile = items(&round["pile"]).flat_map(|play| items(&play["cards"]));
        let greens = items(&round["hands"]).flat_map(items).chain(items(&round["out"])).chain(pile);
        let reds = game["rules"]["reds"].as_array().into_iter().flatten();
        greens.map(name).chain(reds.map(|red| format!("red {red}"))).collect()
    }

    fn swap_unseen(
        table: &mut Value,
        after: &Value,
        input: &Input<Action>,
        viewer: Viewer,
        chance: &mut Chance,
    ) -> Action {
        let before = table.clone();
        let (round, me) = (&before["game"]["round"], viewer.seat().map(|seat| seat.index()));
        let is_challenge = input.action == Action::Answer(Answer::Challenge);
        let is_finish =
            matches!(input.action, Action::Play { .. }) && !after["round"]["showdown"].is_null();

        let mut hidden = item_pointers(&before, "/game/round/out");
        for seat in (0..items(&round["hands"]).count()).filter(|&seat| Some(seat) != me) {
            if !(is_finish && seat == input.seat.index()) {
                hidden.extend(item_pointers(&before, &format!("/game/round/hands/{seat}")));
            }
        }
        let hand_size = |round: &Value| me.map(|me| items(&round["hands"][me]).count());
        let takes_pile = hand_size(&after["round"]) > hand_size(round);
        let unshown = items(&round["pile"]).count() - usize::from(is_challenge);
        for (index, play) in items(&round["pile"]).enumerate().take(unshown) {
            if !takes_pile && me.is_none_or(|me| play["by"] != me) {
                hidden.extend(item_pointers(&before, &format!("/game/round/pile/{index}/cards")));
            }
        }
        shuffle_values(table, &hidden, chance);

        // Shuffle the red cards below the one that shows after the move, unless the move reshuffled
        // them all.
        if after["rules"]["reds"].is_array()
            && after["rules"]["reds"] == before["game"]["rules"]["reds"]
        {
            let turned = after["rules"]["showing"].as_u64().unwrap() as usize + 1;
            shuffle_values(table, &item_pointers(&before, "/game/rules/reds")[turned..], chance);
        }

        // The same places in the hand are played, whatever they now hold.
        let Action::Play { cards, claim } = &input.action else { return input.action.clone() };
        let hand = |table: &Value| -> Vec<Card> {
            serde_json::from_value(table["game"]["round"]["hands"][input.seat.index()].clone())
                .unwrap()
        };
        let mut pairs: Vec<(Card, Card)> = hand(&before).into_iter().zip(hand(table)).collect();
        let mut swap = |card| {
            let (_, new) = pairs.remove(pairs.iter().position(|(old, _)| old == card).unwrap());
            new
        };
        Action::Play { cards: cards.iter().map(&mut swap).collect(), claim: *claim }
    }

    fn random_action(view: &View, chance: &mut Chance) -> Action {
        let claim = Rank::FIRST.after(chance.below(13) as u8, 13);
        match chance.below(8) {
            0 => Action::Pass,
            1 => Action::Discard,
            2 | 3 => Action::Answer(
                *chance.pick(&[Answer::Believe, Answer::Challenge, Answer::TimedOut]).unwrap(),
            ),
            _ => Action::Play {
                cards: (0..chance.below(6))
                    .filter_map(|_| chance.pick(&view.hand).copied())
                    .collect(),
                claim: view.turn_rules.claim.filter(|_| chance.percent(70)).unwrap_or(claim),
            },
        }
    }
}
