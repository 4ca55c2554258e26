//! What a hint says of a move has to be so.

use tell_time::bots::take_time::{Reason, Sketch};
use tell_time::bots::{Advice, Bots, Knowledge};
use tell_time::engine::{Chance, Table};
use tell_time::games::take_time::*;

use crate::support::{bonus, clock};

#[test]
fn a_hint_calls_a_card_the_lowest_or_highest_only_if_the_seat_knows_of_none_beyond() {
    let (mut chance, mut claimed) = (Chance::new(4.into()), [0; 2]);
    for (name, seed) in
        ["3-3", "5-3", "3-2", "7-3"].into_iter().flat_map(|it| (0..100).map(move |seed| (it, seed)))
    {
        let dial = Dial::under(clock(name), [Handicap::PassACard].into_iter().collect());
        let mut table = Table::<TakeTime>::deal(Sketch::setup(dial, 2, bonus(3)), seed.into());
        while let Some(seat) = table.awaited().first() {
            let knows = Knowledge::of(&table, seat);
            if let Some(card) = knows.view.passing.and_then(|passing| passing.card) {
                let Advice { reason, .. } = TakeTime::ADVISER(&knows, &mut chance);
                let placed = knows.view.placed.iter().filter_map(|placed| placed.card);
                if let Reason::Extreme(end, suit) = reason {
                    let known = placed.chain(knows.view.hand.clone());
                    let mut rivals = known.filter(|it| suit.is_none_or(|suit| it.suit() == suit));
                    assert!(name != "3-2" && suit.is_some() == (name == "7-3"), "{name}");
                    assert!(rivals.all(|it| match end {
                        End::Low => it.value() >= card.value(),
                        End::High => it.value() <= card.value(),
                    }));
                    claimed[usize::from(suit.is_some())] += 1;
                }
            }
            table.answer(seat, TakeTime::EASY(&knows, &mut chance)).unwrap();
        }
    }
    assert!(claimed[0] > 20 && claimed[1] > 5, "{claimed:?}");
}
