//! A sketch's own ideal attempt: real cards that meet it exactly, in an order that the rules allow.

use super::super::route::Progress;
use super::super::rules::{bit, members};
use super::super::setting::Setting;
use super::super::shortfall::Tally;
use super::super::wishes::{Values, each_filling};
use crate::bots::odds::Dice;
use crate::engine::Chance;
use crate::games::take_time::{Card, MustPlay, PLAYERS, Segment, Suit};

const LAYOUTS_TRIED: usize = 600;
const ORDERS_TRIED: usize = 12;
const STEPS_AN_ORDER: usize = 400;

/// Who plays which card where, in order. The first seat starts.
pub type Example = Vec<(usize, Card, Segment)>;

/// Whether a team of any size can follow the sketch exactly, and then passes.
pub fn can_pass(setting: &Setting) -> bool {
    // Who plays a card matters only where a hand has to be played in some order.
    let counts = PLAYERS.take(if setting.rules.must_play.is_some() { 3 } else { 1 });
    counts.into_iter().all(|players| example(setting, players).is_some())
}

/// `None` if none is found.
pub fn example(setting: &Setting, players: u8) -> Option<Example> {
    let (rules, demands) = (&setting.rules, setting.demands());
    let order = Some(setting.sketch.start.index());
    if demands.start.is_some_and(|start| Some(start) != order) || !setting.outlines_add_up() {
        return None;
    }
    if demands.due.iter().chain([&demands.last]).any(|due| due.count_ones() > 1) {
        return None;
    }
    let fillings: [Vec<Values>; 6] = std::array::from_fn(|at| {
        let (part, mut found) = (setting.part(at), Vec::new());
        each_filling(&part.bands, |values| {
            if rules.measure(values) == part.target
                && values.iter().all(|&it| demands.welcomes(at, it))
            {
                found.push(values.iter().copied().collect());
            }
        });
        found
    });
    let measures = setting.sketch.start.lap().map(|at| setting.part(at.index()).target);
    if fillings.iter().any(Vec::is_empty) || !measures.is_sorted() {
        return None;
    }
    let mut dice = Dice::new(&mut Chance::new(0.into()));
    let layouts = (0..LAYOUTS_TRIED).filter_map(|_| layout(setting, &fillings, &mut dice));
    layouts.take(ORDERS_TRIED).find_map(|layout| {
        let mut orders =
            Orders { setting, layout, players: players.into(), moves: Vec::new(), steps: 0 };
        let held = [12 / players; 4];
        orders.go_on(setting.outset(), 0, held).then_some(orders.moves)
    })
}

/// A random layout that meets the sketch, if it also meets the symbols.
fn layout(
    setting: &Setting,
    fillings: &[Vec<Values>; 6],
    dice: &mut Dice,
) -> Option<[Vec<Card>; 6]> {
    let (mut layout, mut tally, mut taken) = (<[Vec<Card>; 6]>::default(), Tally::default(), 0);
    for (at, fillings) in fillings.iter().enumerate() {
        let mut room = setting.demands().most_of_suit[at];
        for &value in &fillings[dice.below(fillings.len())] {
            let mut suits = [Suit::Solar, Suit::Lunar];
            dice.shuffle(&mut suits);
            let is_free = |card: &Card| taken & bit(*card) == 0 && room[card.suit() as usize] > 0;
            let card = suits.map(|suit| Card::new(suit, value)).into_iter().find(is_free)?;
            room[card.suit() as usize] -= 1;
            taken |= bit(card);
            tally.add(card, at);
            layout[at].push(card);
        }
    }
    (tally.shortfall_in_any_order(&setting.rules, setting.demands()) == 0).then_some(layout)
}

struct Orders<'a> {
    setting: &'a Setting,
    layout: [Vec<Card>; 6],
    players: usize,
    moves: Example,
    steps: usize,
}

impl Orders<'_> {
    /// `held` is how many cards each seat has.
    fn go_on(&mut self, now: Progress, seat: usize, held: [u8; 4]) -> bool {
        let Setting { rules, route, sketch, .. } = self.setting;
        self.steps += 1;
        if now.left == 0 || self.steps > STEPS_AN_ORDER {
            return now.left == 0 && now.vacant == [0; 6];
        }
        let next = |at: usize| {
            Some((
                at,
                *self.layout[at].iter().nth_back(usize::from(now.vacant[at]).checked_sub(1)?)?,
            ))
        };
        let mut choices: Vec<(usize, Card)> =
            members(route.onward(rules, now)).filter_map(next).collect();
        let latest = self.moves.iter().rfind(|it| it.0 == seat).map(|it| self.lateness(it.1));
        choices.retain(|it| {
            latest <= Some(self.lateness(it.1)) && (now.down > 0 || sketch.starts_with(it.1))
        });
        choices
            .sort_by_key(|it| (self.lateness(it.1), u8::MAX - self.setting.urgency(it.1.value())));
        choices.into_iter().any(|(at, card)| {
            let mut held = held;
            held[seat] -= u8::from(!rules.draws_at(now.turns, at));
            let lap = (1..=self.players).map(|step| (seat + step) % self.players);
            let next = lap.into_iter().find(|&next| held[next] > 0).unwrap_or(0);
            self.moves.push((seat, card, Segment::ALL[at]));
            let passes = self.go_on(now.after(rules, at), next, held);
            self.moves.truncate(self.moves.len() - usize::from(!passes));
            passes
        })
    }

    /// A seat has to play its cards with this rising.
    fn lateness(&self, card: Card) -> u8 {
        match self.setting.rules.must_play {
            Some(MustPlay::Highest) => Card::TOP_VALUE - card.value(),
            Some(MustPlay::Lowest) => card.value(),
            Some(MustPlay::Solar) => card.suit() as u8,
            Some(MustPlay::Leftmost) | None => 0,
        }
    }
}
