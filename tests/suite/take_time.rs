//! Runs the shared suite on Take Time.

use serde_json::Value;
use tell_time::engine::{Chance, Input, Viewer};
use tell_time::games::take_time::*;

use crate::suite::checks::{GameUnderTest, items, name};
use crate::support::{any_clock, bonus, handicaps, walk, with_quick_plan};

crate::suite!(TakeTime);

impl GameUnderTest for TakeTime {
    const SAMPLE_STEP: usize = 17;

    fn setups() -> Vec<Setup> {
        let setup = |clock: ClockId, players, mix| {
            let bonus = bonus((clock.index() as u8 + players) % 4);
            Setup {
                clock: clock.into(),
                handicaps: handicaps(mix, clock),
                players,
                bonus,
                plan: Plan::default(),
            }
        };
        let campaign =
            ClockId::all().flat_map(|clock| PLAYERS.map(move |players| setup(clock, players, 0)));
        let rebirth = ClockId::all_and_plain()
            .map(|clock| setup(clock, 2 + clock.index() as u8 % 3, 7 * clock.index() + 1));
        let mut chance = Chance::new(1.into());
        let unprinted = (0..12).map(|nth| Setup {
            clock: any_clock(&mut chance),
            ..setup(ClockId::PLAIN, 2 + nth % 3, 0)
        });
        campaign.chain(rebirth).chain(unprinted).map(with_quick_plan).collect()
    }

    fn cards(game: &Value) -> Vec<String> {
        let placed = items(&game["placements"]).map(|placement| &placement["card"]);
        items(&game["rows"])
            .flat_map(items)
            .chain(items(&game["undealt"]))
            .chain(placed)
            .map(name)
            .collect()
    }

    fn swap_unseen(
        table: &mut Value,
        after: &Value,
        input: &Input<Action>,
        viewer: Viewer,
        chance: &mut Chance,
    ) -> Action {
        let mut swaps = Vec::new();
        for suit in unseen(after, viewer) {
            let mut shuffled = suit.clone();
            chance.shuffle(&mut shuffled);
            swaps.extend(suit.into_iter().zip(shuffled));
        }
        let mut action = serde_json::to_value(input.action).unwrap();
        for json in [table, &mut action] {
            walk(json, &mut |value| {
                if let Some((_, new)) = swaps.iter().find(|(old, _)| value.as_str() == Some(old)) {
                    *value = new.as_str().into();
                }
            });
        }
        serde_json::from_value(action).unwrap()
    }

    fn random_action(_: &View, chance: &mut Chance) -> Action {
        let segment = *chance.pick(&Segment::ALL).unwrap();
        let card = *chance.pick(&Card::deck()).unwrap();
        let face = *chance.pick(&[Face::Down, Face::Up]).unwrap();
        match chance.below(14) {
            0 => Action::Look,
            1 => Action::Wait,
            2 => Action::Point(segment),
            3 => Action::Mark { segment, target: Some(chance.below(60) as u8) },
            4 => Action::Direct(segment),
            5 => Action::Pass { card, face },
            6 => Action::Decline,
            7 => Action::Restart,
            8 => Action::MakeOwn,
            9 => Action::Edit(crate::support::any_plan_edit(chance)),
            _ => Action::Place { card, segment, face },
        }
    }
}

/// The cards of each suit that `viewer` has not seen.
fn unseen(game: &Value, viewer: Viewer) -> Vec<Vec<String>> {
    let me = viewer.seat().map(|seat| seat.index());
    let is_seen = |placement: &&Value| {
        let is_mine = me.is_some_and(|me| placement["seat"] == me);
        is_mine || placement["face"] == "up" || game["phase"] == "revealed"
    };
    let mut seen: Vec<String> = items(&game["placements"])
        .filter(is_seen)
        .map(|placement| name(&placement["card"]))
        .collect();

    seen.extend((game["passed"][1] == "up").then(|| name(&game["passed"][0])));

    let talking = game["phase"]["discussion"].as_u64().unwrap_or(0);
    if let Some(me) = me.filter(|me| talking >> me & 1 == 0) {
        let has_reserve =
            items(&game["rows"]).count() == 2 && items(&game["placements"]).count() < 4;
        let row: Vec<String> = items(&game["rows"][me]).map(name).collect();
        seen.extend_from_slice(&row[..row.len() - if has_reserve { 2 } else { 0 }]);
    }

    let (solar, lunar) = TakeTime::cards(game)
        .into_iter()
        .filter(|card| !seen.contains(card))
        .partition(|card| card.starts_with('S'));
    vec![solar, lunar]
}
