//! The solver, against trying every move at the real table.

use tell_time::bots::take_time::Sketch;
use tell_time::bots::take_time::solver::{Finding, Review};
use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::{Chance, Table, Viewer};
use tell_time::games::take_time::*;

use crate::support::*;

fn opening(review: &Review) -> Table<TakeTime> {
    let dial =
        Dial::under(review.dial.clock, review.dial.handicaps.with(Handicap::PassACard, false));
    let game = TakeTime::from_deck(Sketch::setup(dial, review.players, Bonus::NONE), &review.deck);
    let mut table = Table::with_game(game.unwrap(), Chance::new(0.into()));
    (0..review.players).for_each(|index| drop(table.answer(seat(index), Action::Look).unwrap()));
    table
}

fn after(review: &Review, moves: &[Placement]) -> Table<TakeTime> {
    let mut table = opening(review);
    for &Placement { seat, card, segment, .. } in moves {
        while let Some(offered) = table.awaited().without(seat).first() {
            table.answer(offered, Action::Wait).unwrap();
        }
        table.answer(seat, Action::Place { card, segment, face: Face::Down }).unwrap();
    }
    table
}

/// The fewest cards that any pass from `table` has elsewhere than the team had them. `Err` if
/// there are too many ways to try.
fn brute_force(
    review: &Review,
    table: &Table<TakeTime>,
    budget: &mut u32,
) -> Result<Option<usize>, ()> {
    *budget = budget.checked_sub(1).ok_or(())?;
    let Some(seat) = table.awaited().first() else {
        let end = table.view(Viewer::Public);
        return Ok(end
            .verdict()
            .unwrap()
            .passed()
            .then(|| moved(review, &end.layout().unwrap().placements)));
    };
    let (view, mut fewest) = (table.view(Viewer::Seat(seat)), None);
    for (card, segment) in
        view.playable_cards().flat_map(|card| view.open_segments().map(move |at| (card, at)))
    {
        let mut next = table.without_past();
        next.answer(seat, Action::Place { card, segment, face: Face::Down }).unwrap();
        fewest = fewest.into_iter().chain(brute_force(review, &next, budget)?).min();
    }
    Ok(fewest)
}

fn moved(review: &Review, moves: &[Placement]) -> usize {
    moves.iter().filter(|it| review.segment_of(it.card) != Some(it.segment)).count()
}

/// An attempt that goes well for a while, and is careless towards its end.
fn failure(dial: Dial, players: u8, chance: &mut Chance) -> Option<Review> {
    let mut table =
        Table::<TakeTime>::deal(Sketch::setup(dial, players, Bonus::NONE), chance.seed());
    let opening = table.game().clone();
    while let Some(seat) = table.awaited().first() {
        let knows = Knowledge::of(&table, seat);
        let slips = knows.view.cards_left() < 4 && chance.percent(30);
        let careful = if dial.handicaps.is_empty() { TakeTime::NORMAL } else { TakeTime::EASY };
        let strategy = if slips { TakeTime::BASELINES[0].1 } else { careful };
        table.answer(seat, strategy(&knows, chance)).unwrap();
    }
    Review::of(&opening, &table.view(Viewer::Public))
}

#[test]
fn it_agrees_with_brute_force_on_late_positions() {
    let (mut chance, mut open, mut shut) = (Chance::new(8.into()), 0, 0);
    for (round, clock) in
        (0..18).flat_map(|round| ClockId::all_and_plain().map(move |it| (round, it)))
    {
        let mix = if round < 12 { 0 } else { chance.below(64) as usize };
        let dial = Dial::under(clock, handicaps(mix, clock));
        let Some(review) = failure(dial, 2 + round % 3, &mut chance) else { continue };
        // The time is counted in steps, so that the test does the same on any machine.
        let polls = std::cell::Cell::new(0);
        let (kept, moves) = match review.solve(&|| polls.replace(polls.get() + 1) > 3000).unwrap() {
            Finding::Winnable { kept, moves } => (Some(kept), moves),
            Finding::Unwinnable => (None, Vec::new()),
            Finding::OutOfTime => continue,
        };
        if let Some(kept) = kept {
            let verdict = after(&review, &moves).view(Viewer::Public).verdict().unwrap();
            assert!(verdict.passed() && moves[..kept] == review.moves[..kept], "{review:?}");
        }
        for made in (review.moves.len() - 4..review.moves.len()).rev() {
            let position = after(&review, &review.moves[..made]);
            let Ok(fewest) = brute_force(&review, &position, &mut 6000) else { break };
            assert_eq!(fewest.is_some(), kept >= Some(made), "{made} moves into {review:?}");
            if fewest.is_some() {
                assert!(kept > Some(made) || fewest == Some(moved(&review, &moves)), "{review:?}");
                open += 1;
                break;
            }
            shut += 1;
        }
    }
    assert!(open > 150 && shut > 500, "{open} winnable positions, and {shut} that are not");
}

/// Every pass by the bots shows that its deal, and each position on the way, was winnable.
#[test]
fn it_finds_a_pass_at_least_as_far_on_as_one_that_was_played() {
    let (mut chance, mut tried) = (Chance::new(9.into()), 0);
    for (round, clock) in
        (0..9).flat_map(|round| ClockId::all_and_plain().map(move |it| (round, it)))
    {
        let dial = Dial::under(clock, handicaps([0, 6, 32][round as usize / 3], clock));
        let mut table =
            Table::<TakeTime>::deal(Sketch::setup(dial, 2 + round % 3, Bonus::NONE), chance.seed());
        let (opening, mut fork) = (table.game().clone(), None);
        let at = 1 + chance.below(7) as usize;
        while let Some(seat) = table.awaited().first() {
            let knows = Knowledge::of(&table, seat);
            fork = fork.or_else(|| (knows.view.placed.len() == at).then(|| table.clone()));
            table.answer(seat, TakeTime::NORMAL(&knows, &mut chance)).unwrap();
        }
        let mut fork = fork.unwrap();
        while let Some(seat) = fork.awaited().first() {
            fork.answer(seat, TakeTime::BASELINES[0].1(&Knowledge::of(&fork, seat), &mut chance))
                .unwrap();
        }
        let passed = table.view(Viewer::Public).verdict().unwrap().passed();
        if let Some(review) = Review::of(&opening, &fork.view(Viewer::Public)).filter(|_| passed) {
            let finding = review.solve(&|| false).unwrap();
            assert!(matches!(finding, Finding::Winnable { kept, .. } if kept >= at), "{review:?}");
            tried += 1;
        }
    }
    assert!(tried > 150, "{tried}");
}

fn all_at_the_first_segment(name: &str, top: &str) -> Review {
    let mut table = rigged(setup(name, 3), top);
    let opening = table.game().clone();
    while let Some(seat) = table.awaited().first() {
        let card = table.view(Viewer::Seat(seat)).playable_cards().next();
        let place = |card| Action::Place { card, segment: Segment::FIRST, face: Face::Down };
        table.answer(seat, card.map_or(Action::Look, place)).unwrap();
    }
    Review::of(&opening, &table.view(Viewer::Public)).unwrap()
}

#[test]
fn a_deal_with_no_solar_card_cannot_pass_the_first_clock() {
    let review = all_at_the_first_segment("1-1", "L1 L2 L3 L4 L5 L6 L7 L8 L9 L10 L11 L12");
    assert_eq!(review.solve(&|| false), Some(Finding::Unwinnable));
}

#[test]
fn it_says_when_the_time_is_up() {
    let review = all_at_the_first_segment("9-4", "L1 L2 L3 L4 L5 L6 L7 L8 L9 L10 L11 L12");
    assert_eq!(review.solve(&|| true), Some(Finding::OutOfTime));
}

#[test]
fn it_refuses_moves_that_are_not_an_attempt_with_the_deck() {
    let good = all_at_the_first_segment("2-4", "S1");
    let changes: [fn(&mut Review); 4] = [
        |it| it.moves.swap(1, 2),
        |it| it.moves.truncate(11),
        |it| it.deck.reverse(),
        |it| it.players = 9,
    ];
    for change in changes {
        let mut review = good.clone();
        change(&mut review);
        assert_eq!(review.solve(&|| false), None);
    }
}
