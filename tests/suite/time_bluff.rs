//! Runs the shared suite on Tom's Time Bluff.

use serde_json::{Value, from_value};
use tell_time::engine::{Answer, Chance, Input, Seat, Viewer};
use tell_time::games::time_bluff::*;

use crate::suite::checks::{GameUnderTest, item_pointers, items, name, shuffle_values};

crate::suite!(TimeBluff);

impl GameUnderTest for TimeBluff {
    const SAMPLE_STEP: usize = 9;

    fn setups() -> Vec<Setup> {
        let mut setups = Vec::new();
        for (partners, draw_by_hand) in [(true, false), (true, true), (false, false), (false, true)]
        {
            for players in PLAYERS {
                let target = [0, 25, 50][setups.len() % 3];
                setups.push(Setup { options: Options { partners, draw_by_hand, target }, players });
            }
        }
        setups
    }

    fn cards(game: &Value) -> Vec<String> {
        let round = &game["round"];
        let piles =
            items(&round["piles"]).flat_map(|pile| items(&pile["layers"])).map(|layer| &layer[0]);
        let gone = (0..round["vortexes_out"].as_u64().unwrap()).map(|_| "vortex".to_owned());
        items(&round["hands"])
            .flat_map(items)
            .chain(items(&round["draw_pile"]))
            .chain(piles)
            .map(name)
            .chain(gone)
            .collect()
    }

    fn swap_unseen(
        table: &mut Value,
        after: &Value,
        input: &Input<Action>,
        viewer: Viewer,
        chance: &mut Chance,
    ) -> Action {
        let before = table.clone();
        let (round, me) = (&before["game"]["round"], viewer.seat().map(Seat::index));
        let is_scored =
            |game: &Value| from_value::<Phase>(game["phase"].clone()).unwrap().is_round_over();
        let shows_hands = is_scored(after) || is_scored(&before["game"]);
        let passes_hands = matches!(input.action, Action::Steer(_))
            || after["round"]["vortexes_out"] != round["vortexes_out"];
        let mut hidden = Vec::new();

        // The mover's cards that go face up, or to the viewer, stay. So its hand is swapped only
        // for the one card that it hides, or when it plays none.
        for seat in (0..items(&round["hands"]).count()).filter(|&seat| Some(seat) != me) {
            let plays =
                matches!(input.action, Action::Play { .. } | Action::Fill(_) | Action::Draw);
            if !(shows_hands || passes_hands || plays && seat == input.seat.index()) {
                hidden.extend(item_pointers(&before, &format!("/game/round/hands/{seat}")));
            }
        }
        let mut hidden_card = None;
        if let Action::Play { hidden: card, .. } = input.action
            && me != Some(input.seat.index())
        {
            let hand = item_pointers(&before, &format!("/game/round/hands/{}", input.seat.index()));
            hidden_card = hand
                .into_iter()
                .find(|place| name(before.pointer(place).unwrap()) == String::from(card));
            hidden.extend(hidden_card.clone());
        }

        // Hidden cards in piles that are not touched, and the draw pile below what came off it.
        for (index, pile) in items(&round["piles"]).enumerate() {
            let layers: Vec<&Value> = items(&pile["layers"]).collect();
            let stays = items(&after["round"]["piles"][index]["layers"])
                .take(layers.len())
                .eq(layers.iter().copied());
            for (depth, layer) in layers.iter().enumerate() {
                if stays && !layer[1].is_null() && me.is_none_or(|me| layer[1] != me) {
                    hidden.push(format!("/game/round/piles/{index}/layers/{depth}/0"));
                }
            }
        }
        let left: Vec<&Value> = items(&after["round"]["draw_pile"]).collect();
        if !shows_hands && items(&round["draw_pile"]).take(left.len()).eq(left.iter().copied()) {
            hidden.extend(
                item_pointers(&before, "/game/round/draw_pile").into_iter().take(left.len()),
            );
        }
        shuffle_values(table, &hidden, chance);

        match (input.action, hidden_card) {
            (Action::Play { pile, cover, .. }, Some(place)) => Action::Play {
                pile,
                cover,
                hidden: from_value(table.pointer(&place).unwrap().clone()).unwrap(),
            },
            (action, _) => action,
        }
    }

    fn random_action(view: &View, chance: &mut Chance) -> Action {
        let card = |chance: &mut Chance| {
            let pool = if chance.percent(80) && !view.hand.is_empty() {
                view.hand.clone()
            } else {
                Card::kinds()
            };
            *chance.pick(&pool).unwrap()
        };
        let (hour, direction) =
            (*chance.pick(&Hour::ALL).unwrap(), *chance.pick(&PassDirection::BOTH).unwrap());
        let gift =
            chance.percent(50).then(|| Gift { card: card(chance), to: chance.seat(Seat::LIMIT) });
        let cover = match card(chance) {
            Card::Clock(hour) => Some(Cover::Clock(hour)),
            Card::Wild => Some(Cover::Wild(hour)),
            Card::Vortex => Some(Cover::Vortex(direction)),
            Card::Partner(partner) => Some(Cover::Partner(partner, gift)),
            Card::Cuckoo => None,
        };
        let play =
            Action::Play { pile: *chance.pick(&PileId::ALL).unwrap(), hidden: card(chance), cover };
        let answer = Action::Answer(Answer::challenge_if(chance.percent(50)));
        let others = [
            Action::Draw,
            Action::EndTurn,
            Action::Ready,
            Action::Steer(direction),
            Action::Name(hour),
        ];
        *chance.pick(&[&[play, play, answer, Action::Fill(cover)], &others[..]].concat()).unwrap()
    }
}
