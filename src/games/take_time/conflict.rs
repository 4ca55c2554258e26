//! Rules that can never all hold. What this cannot prove is left to the bots to try.

use super::{CAP, Card, Centre, Clock, Dial, End, Hand, Rule, Segment, Symbol};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// These rules contradict each other, or the one contradicts the rules of every clock.
    Among(Vec<Rule>),
    /// A segment needs a card, and the dial never turns to unblock it.
    Blocked(Segment),
    /// These rules need this many cards, which is more or fewer than are played.
    Cards(Vec<Rule>, u8),
}

const DEALT: u8 = Card::COUNT as u8 / 2;

impl Conflict {
    pub fn all(clock: Clock) -> Vec<Self> {
        let (rules, mut found) = (clock.rules(), Vec::new());
        for (index, &one) in rules.iter().enumerate() {
            match one {
                Rule::At(at, Symbol::Blocked) if !clock.can_turn() => found.push(Self::Blocked(at)),
                _ if is_impossible(clock, one) => found.push(Self::Among(vec![one])),
                _ => {}
            }
            let clashes = |&&other: &&Rule| clash(clock, one, other) || clash(clock, other, one);
            found.extend(
                rules[..index].iter().filter(clashes).map(|&it| Self::Among(vec![it, one])),
            );
        }
        // The deck has two cards of any value.
        let is_high = |it: &Rule| matches!(it, Rule::At(_, Symbol::Extreme(End::High, None)));
        let highs: Vec<Rule> = rules.iter().copied().filter(is_high).collect();
        found.extend((highs.len() > 2).then_some(Self::Among(highs)));
        if found.is_empty() {
            found.extend(miscount(clock));
        }
        found
    }
}

/// How many cards `rule` allows in its segment, or in each, if it says.
fn count(rule: Rule) -> Option<u8> {
    match rule {
        Rule::At(_, Symbol::Count(count)) => Some(count),
        Rule::At(_, Symbol::Suits { solar, lunar }) => Some(solar + lunar),
        Rule::Centre(Centre::Pairs | Centre::Differences) => Some(2),
        _ => None,
    }
}

fn is_impossible(clock: Clock, rule: Rule) -> bool {
    match rule {
        Rule::At(_, Symbol::Sum(from, to)) => to == 0 || from > CAP && !clock.says(Centre::NoCap),
        Rule::At(_, Symbol::Without(from, to)) => (from, to) == (1, Card::TOP_VALUE),
        Rule::At(at, Symbol::Gap(gap, other)) => at == other && gap > 0,
        _ => false,
    }
}

fn clash(clock: Clock, one: Rule, other: Rule) -> bool {
    let is_shared = one.place().zip(other.place()).is_none_or(|(one, other)| one == other);
    if let Some(cards) = count(one).filter(|_| is_shared) {
        // The least that so many cards add up to is 1 + 1 + 2 + 2 and so on.
        let least: u16 = (0..u16::from(cards)).map(|it| it / 2 + 1).sum();
        let most = u16::from(cards) * (u16::from(Card::TOP_VALUE) + 1) - least;
        let is_beyond = |from: u8, to: u8| u16::from(to) < least || u16::from(from) > most;
        if count(other).is_some_and(|it| it != cards)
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
            // It would pass only if no card of that suit were dealt.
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

/// Where cards are drawn, the number that is played depends on where they go.
fn miscount(clock: Clock) -> Option<Conflict> {
    let rules: Vec<Rule> = clock.rules().into_iter().filter(|&it| count(it).is_some()).collect();
    let at = |at: Segment| rules.iter().find(|it| it.place().is_none_or(|it| it == at));
    let counts = Segment::ALL.map(|segment| at(segment).copied().and_then(count));
    let fewest: u8 = counts.iter().map(|count| count.unwrap_or(1)).sum();
    let is_wrong = fewest > DEALT || fewest < DEALT && counts.iter().all(Option::is_some);
    (is_wrong && !clock.has(Symbol::Draw)).then_some(Conflict::Cards(rules, fewest))
}
