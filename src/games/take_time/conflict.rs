//! Finds rules of a custom clock (a puzzle that a player has designed) that provably cannot all be
//! met. The checks are incomplete: a clock without a conflict may still be impossible. The bots are
//! left to find that out by playing it.

use super::{
    Card, CentreRule, Clock, ClockHand, ClockRule, Dial, HighOrLow, MAX_TOTAL, Segment, Symbol,
};

/// A reason why a clock can never be passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleConflict {
    /// These rules contradict each other. If there is only one, it contradicts the basic rules of
    /// the game.
    Among(Vec<ClockRule>),
    /// This segment needs a card but is blocked, and the dial never turns to unblock it.
    Blocked(Segment),
    /// These rules need this many cards in all, which is more or fewer than are played.
    Cards(Vec<ClockRule>, u8),
}

const DEALT: u8 = Card::COUNT as u8 / 2;

impl RuleConflict {
    /// Every conflict that can be proved for `clock`.
    pub fn all(clock: Clock) -> Vec<Self> {
        let (rules, mut found) = (clock.rules(), Vec::new());
        for (index, &one) in rules.iter().enumerate() {
            match one {
                ClockRule::At(at, Symbol::Blocked) if !clock.can_turn() => {
                    found.push(Self::Blocked(at))
                }
                _ if is_impossible(clock, one) => found.push(Self::Among(vec![one])),
                _ => {}
            }
            let clashes = |&&other: &&ClockRule| {
                contradicts(clock, one, other) || contradicts(clock, other, one)
            };
            found.extend(
                rules[..index].iter().filter(clashes).map(|&other| Self::Among(vec![other, one])),
            );
        }
        // The deck has only two cards of any value, so at most two segments can hold the highest.
        let is_high = |rule: &ClockRule| {
            matches!(rule, ClockRule::At(_, Symbol::Extreme(HighOrLow::High, None)))
        };
        let highs: Vec<ClockRule> = rules.iter().copied().filter(is_high).collect();
        found.extend((highs.len() > 2).then_some(Self::Among(highs)));
        if found.is_empty() {
            found.extend(card_count_conflict(clock));
        }
        found
    }
}

/// The exact number of cards that `rule` requires in its segment, or in every segment for a centre
/// rule. `None` if it sets no number.
fn required_count(rule: ClockRule) -> Option<u8> {
    match rule {
        ClockRule::At(_, Symbol::Count(count)) => Some(count),
        ClockRule::At(_, Symbol::Suits { solar, lunar }) => Some(solar + lunar),
        ClockRule::Centre(CentreRule::Pairs | CentreRule::Differences) => Some(2),
        _ => None,
    }
}

/// Whether `rule` cannot be met on `clock`, even by itself.
fn is_impossible(clock: Clock, rule: ClockRule) -> bool {
    match rule {
        ClockRule::At(_, Symbol::Sum(from, to)) => {
            to == 0 || from > MAX_TOTAL && !clock.has_centre_rule(CentreRule::NoCap)
        }
        ClockRule::At(_, Symbol::Without(from, to)) => (from, to) == (1, Card::TOP_VALUE),
        ClockRule::At(at, Symbol::Gap(gap, other)) => at == other && gap > 0,
        _ => false,
    }
}

/// Whether `one` contradicts `other`. This is not symmetric, so callers try both orders.
fn contradicts(clock: Clock, one: ClockRule, other: ClockRule) -> bool {
    let is_shared = one.place().zip(other.place()).is_none_or(|(one, other)| one == other);
    if let Some(cards) = required_count(one).filter(|_| is_shared) {
        // The smallest total of that many cards is 1 + 1 + 2 + 2 and so on.
        let least: u16 = (0..u16::from(cards)).map(|index| index / 2 + 1).sum();
        let most = u16::from(cards) * (u16::from(Card::TOP_VALUE) + 1) - least;
        let is_beyond = |from: u8, to: u8| u16::from(to) < least || u16::from(from) > most;
        if required_count(other).is_some_and(|count| count != cards)
            || matches!(other, ClockRule::At(_, Symbol::Sum(from, to)) if is_beyond(from, to))
        {
            return true;
        }
    }
    match (one, other) {
        (ClockRule::At(here, one), ClockRule::At(there, other)) => match (one, other) {
            (Symbol::Sum(from, _), Symbol::Sum(_, to)) => {
                let rises = clock.hand == ClockHand::Fixed
                    && !clock.has_centre_rule(CentreRule::Differences);
                from > to && (here == there || rises && here.number() < there.number())
            }
            (Symbol::Nth(_) | Symbol::Last, _) => one == other,
            // A suit has only one highest or lowest card, so two segments can both meet this rule
            // only if no card of that suit is dealt.
            (Symbol::Extreme(_, Some(_)), _) => one == other,
            (Symbol::Gap(1.., to), Symbol::Equal(same)) => {
                (here, to) == (there, same) || (here, to) == (same, there)
            }
            _ => false,
        },
        (ClockRule::Centre(CentreRule::Spread(limit)), ClockRule::At(_, Symbol::Gap(gap, _))) => {
            gap > limit
        }
        (
            ClockRule::Centre(CentreRule::Pairs | CentreRule::Differences),
            ClockRule::At(_, Symbol::Draw),
        ) => !clock.can_turn(),
        (ClockRule::Centre(CentreRule::SecondHand), ClockRule::At(at, Symbol::Nth(nth))) => {
            !clock.can_turn()
                && Dial { cards_down: nth - 1, ..Dial::new(clock) }.is_under_second_hand(at)
        }
        _ => false,
    }
}

/// The conflict, if any, between the card counts that the rules require and the 12 cards that are
/// dealt. A clock on which players draw extra cards never has this conflict, as its number of cards
/// depends on the play.
fn card_count_conflict(clock: Clock) -> Option<RuleConflict> {
    let rules: Vec<ClockRule> =
        clock.rules().into_iter().filter(|&rule| required_count(rule).is_some()).collect();
    let at = |at: Segment| rules.iter().find(|rule| rule.place().is_none_or(|place| place == at));
    let counts = Segment::ALL.map(|segment| at(segment).copied().and_then(required_count));
    let fewest: u8 = counts.iter().map(|count| count.unwrap_or(1)).sum();
    let is_wrong = fewest > DEALT || fewest < DEALT && counts.iter().all(Option::is_some);
    (is_wrong && !clock.has(Symbol::Draw)).then_some(RuleConflict::Cards(rules, fewest))
}
