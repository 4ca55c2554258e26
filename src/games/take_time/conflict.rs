//! Finds rules of a custom clock that provably cannot all be met. The checks are incomplete: a
//! clock without a conflict may still be impossible, which is left to the bots to find by playing
//! it.

use super::{CAP, Card, Centre, Clock, Dial, End, Hand, Rule, Segment, Symbol};

/// A reason why a clock can never be passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// These rules contradict each other. A single rule contradicts the basic rules of the game.
    Among(Vec<Rule>),
    /// This segment needs a card but is blocked, and the dial never turns to unblock it.
    Blocked(Segment),
    /// These rules need this many cards in all, which is more or fewer than are played.
    Cards(Vec<Rule>, u8),
}

const DEALT: u8 = Card::COUNT as u8 / 2;

impl Conflict {
    /// Every conflict that can be proved for `clock`.
    pub fn all(clock: Clock) -> Vec<Self> {
        let (rules, mut found) = (clock.rules(), Vec::new());
        for (index, &one) in rules.iter().enumerate() {
            match one {
                Rule::At(at, Symbol::Blocked) if !clock.can_turn() => found.push(Self::Blocked(at)),
                _ if is_impossible(clock, one) => found.push(Self::Among(vec![one])),
                _ => {}
            }
            let clashes =
                |&&other: &&Rule| contradicts(clock, one, other) || contradicts(clock, other, one);
            found.extend(
                rules[..index].iter().filter(clashes).map(|&other| Self::Among(vec![other, one])),
            );
        }
        // The deck has only two cards of any value, so at most two segments can hold the highest.
        let is_high = |rule: &Rule| matches!(rule, Rule::At(_, Symbol::Extreme(End::High, None)));
        let highs: Vec<Rule> = rules.iter().copied().filter(is_high).collect();
        found.extend((highs.len() > 2).then_some(Self::Among(highs)));
        if found.is_empty() {
            found.extend(card_count_conflict(clock));
        }
        found
    }
}

/// The exact number of cards that `rule` requires in its segment, or in every segment for a centre
/// rule. `None` if it sets no number.
fn required_count(rule: Rule) -> Option<u8> {
    match rule {
        Rule::At(_, Symbol::Count(count)) => Some(count),
        Rule::At(_, Symbol::Suits { solar, lunar }) => Some(solar + lunar),
        Rule::Centre(Centre::Pairs | Centre::Differences) => Some(2),
        _ => None,
    }
}

/// Whether `rule` cannot be met on `clock`, even by itself.
fn is_impossible(clock: Clock, rule: Rule) -> bool {
    match rule {
        Rule::At(_, Symbol::Sum(from, to)) => to == 0 || from > CAP && !clock.says(Centre::NoCap),
        Rule::At(_, Symbol::Without(from, to)) => (from, to) == (1, Card::TOP_VALUE),
        Rule::At(at, Symbol::Gap(gap, other)) => at == other && gap > 0,
        _ => false,
    }
}

/// Whether `one` contradicts `other`. This is not symmetric, so callers try both orders.
fn contradicts(clock: Clock, one: Rule, other: Rule) -> bool {
    let is_shared = one.place().zip(other.place()).is_none_or(|(one, other)| one == other);
    if let Some(cards) = required_count(one).filter(|_| is_shared) {
        // The smallest total of that many cards is 1 + 1 + 2 + 2 and so on.
        let least: u16 = (0..u16::from(cards)).map(|index| index / 2 + 1).sum();
        let most = u16::from(cards) * (u16::from(Card::TOP_VALUE) + 1) - least;
        let is_beyond = |from: u8, to: u8| u16::from(to) < least || u16::from(from) > most;
        if required_count(other).is_some_and(|count| count != cards)
            || matches!(other, Rule::At(_, Symbol::Sum(from, to)) if is_beyond(from, to))
        {
            return true;
        }
    }
    match (one, other) {
        (Rule::At(here, one), Rule::At(there, other)) => match (one, other) {
            (Symbol::Sum(from, _), Symbol::Sum(_, to)) => {
                let rises = clock.hand == Hand::Fixed && !clock.says(Centre::Differences);
                from > to && (here == there || rises && here.number() < there.number())
            }
            (Symbol::Nth(_) | Symbol::Last, _) => one == other,
            // Two such symbols could both be met only if no card of that suit were dealt.
            (Symbol::Extreme(_, Some(_)), _) => one == other,
            (Symbol::Gap(1.., to), Symbol::Equal(same)) => {
                (here, to) == (there, same) || (here, to) == (same, there)
            }
            _ => false,
        },
        (Rule::Centre(Centre::Spread(limit)), Rule::At(_, Symbol::Gap(gap, _))) => gap > limit,
        (Rule::Centre(Centre::Pairs | Centre::Differences), Rule::At(_, Symbol::Draw)) => {
            !clock.can_turn()
        }
        (Rule::Centre(Centre::SecondHand), Rule::At(at, Symbol::Nth(nth))) => {
            !clock.can_turn()
                && Dial { cards_down: nth - 1, ..Dial::new(clock) }.is_under_second_hand(at)
        }
        _ => false,
    }
}

/// The conflict, if any, between the card counts that the rules require and the 12 cards that are
/// dealt. A clock with a draw symbol never has one, as its number of cards depends on the play.
fn card_count_conflict(clock: Clock) -> Option<Conflict> {
    let rules: Vec<Rule> =
        clock.rules().into_iter().filter(|&rule| required_count(rule).is_some()).collect();
    let at = |at: Segment| rules.iter().find(|rule| rule.place().is_none_or(|place| place == at));
    let counts = Segment::ALL.map(|segment| at(segment).copied().and_then(required_count));
    let fewest: u8 = counts.iter().map(|count| count.unwrap_or(1)).sum();
    let is_wrong = fewest > DEALT || fewest < DEALT && counts.iter().all(Option::is_some);
    (is_wrong && !clock.has(Symbol::Draw)).then_some(Conflict::Cards(rules, fewest))
}
