//! Parses and writes the text notation for a clock (one Take Time puzzle).
//!
//! The text has seven cells, separated by `|`. The first holds the kind of hand (the clock's
//! pointer) and the rules for the whole clock. The others hold the symbols (rules for one segment)
//! of segments 1 to 6, as in `fixed, no cap | 1S | | | | | 3 cards`.

use std::fmt;

use super::{
    Card, CentreRule, Clock, ClockHand, HighOrLow, MustPlay, Segment, Suit, Symbol, TurnDirection,
};

/// The longest text that is parsed, in bytes.
const MAX_LENGTH: usize = 1000;
const LOW: Symbol = Symbol::Extreme(HighOrLow::Low, None);

const HANDS: [(&str, ClockHand); 2] = [("fixed", ClockHand::Fixed), ("free", ClockHand::Free)];
const CENTRE_WORDS: [(&str, CentreRule); 8] = [
    ("no cap", CentreRule::NoCap),
    ("no face-up", CentreRule::NoFaceUp),
    ("play highest", CentreRule::MustPlay(MustPlay::Highest)),
    ("play lowest", CentreRule::MustPlay(MustPlay::Lowest)),
    ("play leftmost", CentreRule::MustPlay(MustPlay::Leftmost)),
    ("pairs", CentreRule::Pairs),
    ("differences", CentreRule::Differences),
    ("second hand", CentreRule::SecondHand),
];
const SYMBOL_WORDS: [(&str, Symbol); 15] = [
    ("1 card", Symbol::Count(1)),
    ("1st", Symbol::Nth(1)),
    ("2nd", Symbol::Nth(2)),
    ("3rd", Symbol::Nth(3)),
    ("last", Symbol::Last),
    ("low", LOW),
    ("low S", Symbol::Extreme(HighOrLow::Low, Some(Suit::Solar))),
    ("low L", Symbol::Extreme(HighOrLow::Low, Some(Suit::Lunar))),
    ("high", Symbol::Extreme(HighOrLow::High, None)),
    ("high S", Symbol::Extreme(HighOrLow::High, Some(Suit::Solar))),
    ("high L", Symbol::Extreme(HighOrLow::High, Some(Suit::Lunar))),
    ("draw", Symbol::Draw),
    ("turn CW", Symbol::Turn(TurnDirection::Clockwise)),
    ("turn CCW", Symbol::Turn(TurnDirection::Anticlockwise)),
    ("blocked", Symbol::Blocked),
];

/// Why a text could not be parsed as a clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseClockError {
    TooLong,
    /// The text is not the name of a clock, and has this many cells instead of seven.
    Cells(usize),
    /// A cell is invalid. Holds its segment (`None` for the first cell), the offending text and the
    /// reason.
    Cell(Option<Segment>, String, ClockRuleError),
}

/// Why a rule cannot be added to a clock, whether it was parsed or chosen in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockRuleError {
    /// The text is not a rule that can go in this cell.
    Unknown,
    /// The first cell says neither `fixed` nor `free`.
    NoHand,
    /// The rule repeats or contradicts an earlier one.
    Clashes,
    /// There is no room for another rule, or for another of this kind.
    TooMany,
    /// The rule could leave a player with no segment in which to place a card.
    LeavesNoMove,
}

impl fmt::Display for ParseClockError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (segment, part, error) = match self {
            Self::TooLong => return write!(formatter, "invalid clock: over {MAX_LENGTH} bytes"),
            Self::Cells(count) => {
                let forms = "the clocks are 1-1 to 10-4, or 7 cells between '|'";
                return write!(formatter, "invalid clock: {forms}, and this has {count}");
            }
            Self::Cell(segment, part, error) => (segment.map_or(0, Segment::number), part, error),
        };
        let role =
            if segment == 0 { "hand and centre".into() } else { format!("segment {segment}") };
        let why = match error {
            ClockRuleError::Unknown => "is no symbol for this cell",
            ClockRuleError::NoHand => "lacks 'fixed' or 'free'",
            ClockRuleError::Clashes => "clashes with an earlier symbol",
            ClockRuleError::TooMany => "is one symbol too many",
            ClockRuleError::LeavesNoMove => "can leave no segment open",
        };
        write!(formatter, "invalid clock: cell {} ({role}): '{part}' {why}", segment + 1)
    }
}

impl std::error::Error for ParseClockError {}

/// Parses the notation. The result has no id, even if it equals a named clock.
pub(super) fn read(text: &str) -> Result<Clock, ParseClockError> {
    if text.len() > MAX_LENGTH {
        return Err(ParseClockError::TooLong);
    }
    let cells: Vec<&str> = text.split('|').map(str::trim).collect();
    if cells.len() != 1 + Segment::ALL.len() {
        return Err(ParseClockError::Cells(cells.len()));
    }
    let (centre, symbols) = Default::default();
    let (mut clock, mut hand) = (Clock { id: None, hand: ClockHand::Free, centre, symbols }, None);
    for (cell, segment) in cells.iter().zip([None].into_iter().chain(Segment::ALL.map(Some))) {
        for part in cell.split(',').map(str::trim).filter(|part| !part.is_empty()) {
            let words = normalise(part);
            let added = match (segment, look_up(&HANDS, &words)) {
                (Some(segment), _) => add_symbols(&mut clock, segment, &words),
                (None, Some(this)) => {
                    hand.replace(this).map_or(Ok(()), |_| Err(ClockRuleError::Clashes))
                }
                (None, None) => add_centre(&mut clock, &words),
            };
            added.map_err(|error| ParseClockError::Cell(segment, part.to_owned(), error))?;
        }
    }
    clock.hand =
        hand.ok_or_else(|| ParseClockError::Cell(None, cells[0].into(), ClockRuleError::NoHand))?;
    pair_lows(&mut clock);
    Ok(clock)
}

/// Converts `text` to lower case without white space, and replaces the rulebook's `–` and `→` with
/// `-` and `to`.
fn normalise(text: &str) -> String {
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    letters.collect::<String>().to_ascii_lowercase().replace('–', "-").replace('→', "to")
}

/// Looks up normalised `words` in a table of spellings.
fn look_up<T: Copy>(table: &[(&str, T)], words: &str) -> Option<T> {
    let is_meant = |spelling: &str| {
        spelling
            .bytes()
            .filter(|&byte| byte != b' ')
            .map(|byte| byte.to_ascii_lowercase())
            .eq(words.bytes())
    };
    table.iter().find(|(spelling, _)| is_meant(spelling)).map(|&(_, value)| value)
}

fn spelling<T: PartialEq>(table: &[(&str, T)], value: T) -> String {
    table
        .iter()
        .find(|(_, listed)| *listed == value)
        .map(|&(spelling, _)| spelling.to_owned())
        .unwrap_or_default()
}

fn parse_segment(number: &str) -> Option<Segment> {
    Segment::try_from(number.parse::<u8>().ok()?).ok()
}

fn one_to_twelve(number: &str) -> Option<u8> {
    number.parse().ok().filter(|value| (1..=Card::TOP_VALUE).contains(value))
}

fn add_centre(clock: &mut Clock, words: &str) -> Result<(), ClockRuleError> {
    let rule = look_up(&CENTRE_WORDS, words)
        .or_else(|| words.strip_prefix("spread")?.parse().ok().map(CentreRule::Spread))
        .or_else(|| parse_segment(words.strip_prefix("hourat")?).map(CentreRule::Hour))
        .ok_or(ClockRuleError::Unknown)?;
    if clock
        .centre
        .iter()
        .any(|other| std::mem::discriminant(other) == std::mem::discriminant(&rule))
    {
        return Err(ClockRuleError::Clashes);
    }
    match clock.centre.try_push(rule) {
        None => Ok(()),
        Some(_) => Err(ClockRuleError::TooMany),
    }
}

fn add_symbols(clock: &mut Clock, here: Segment, words: &str) -> Result<(), ClockRuleError> {
    let symbols = parse_symbol(words).map(|symbol| vec![symbol]).or_else(|| parse_forbidden(words));
    for symbol in symbols.ok_or(ClockRuleError::Unknown)? {
        let clashes = |&(at, other): &(Segment, Symbol)| {
            let both_turn = matches!((symbol, other), (Symbol::Turn(_), Symbol::Turn(_)));
            at == here && (other == symbol || both_turn)
        };
        if clock.symbols.iter().any(clashes) {
            return Err(ClockRuleError::Clashes);
        }
        if clock.symbols.try_push((here, symbol)).is_some() || clock.count(LOW) > 2 {
            return Err(ClockRuleError::TooMany);
        }
        if clock.count(Symbol::Blocked) == Segment::ALL.len()
            || clock.has_centre_rule(CentreRule::SecondHand) && !clock.has_room_for_second_hand()
        {
            return Err(ClockRuleError::LeavesNoMove);
        }
    }
    Ok(())
}

fn parse_symbol(words: &str) -> Option<Symbol> {
    let count = || one_to_twelve(words.trim_end_matches('s').strip_suffix("card")?);
    let sum = || {
        let (from, to) = words.strip_prefix("sum")?.split_once('-')?;
        let (from, to) = (from.parse().ok()?, to.parse().ok()?);
        (from <= to).then_some(Symbol::Sum(from, to))
    };
    let gap = || {
        let (gap, other) = words.strip_prefix("gap")?.split_once("to")?;
        Some(Symbol::Gap(gap.parse().ok()?, parse_segment(other)?))
    };
    let suits = || {
        let mut counts = [None; 2];
        for term in words.split('+') {
            let count = one_to_twelve(term.strip_suffix(['s', 'l'])?)?;
            counts[usize::from(term.ends_with('l'))].replace(count).is_none().then_some(())?;
        }
        Some(Symbol::Suits { solar: counts[0].unwrap_or(0), lunar: counts[1].unwrap_or(0) })
    };
    look_up(&SYMBOL_WORDS, words)
        .or_else(|| count().map(Symbol::Count))
        .or_else(|| words.strip_prefix("near")?.parse().ok().map(Symbol::Near))
        .or_else(|| parse_segment(words.strip_prefix("equalto")?).map(Symbol::Equal))
        .or_else(sum)
        .or_else(gap)
        .or_else(suits)
}

/// Parses `no a/b/c` into one symbol for each run of consecutive values.
fn parse_forbidden(words: &str) -> Option<Vec<Symbol>> {
    let values: Vec<u8> =
        words.strip_prefix("no")?.split('/').map(one_to_twelve).collect::<Option<_>>()?;
    let mut runs = Vec::new();
    for value in (1..=Card::TOP_VALUE).filter(|value| values.contains(value)) {
        match runs.last_mut() {
            Some(Symbol::Without(_, to)) if *to + 1 == value => *to = value,
            _ => runs.push(Symbol::Without(value, value)),
        }
    }
    Some(runs)
}

/// Turns `low` symbols on two segments into one joint rule: each of those segments has to hold one
/// of the two lowest cards.
fn pair_lows(clock: &mut Clock) {
    let mut lows = clock.symbols.iter_mut().filter(|(_, symbol)| *symbol == LOW);
    if let (Some((first_at, first)), Some((second_at, second))) = (lows.next(), lows.next()) {
        (*first, *second) = (Symbol::LowWith(*second_at), Symbol::LowWith(*first_at));
    }
}

impl Clock {
    /// The clock in the text notation, even if it has a name.
    pub fn written_out(&self) -> String {
        write(self)
    }
}

fn write(clock: &Clock) -> String {
    let mut text = spelling(&HANDS, clock.hand);
    for &rule in &clock.centre {
        text += ", ";
        text += &match rule {
            CentreRule::Spread(limit) => format!("spread {limit}"),
            CentreRule::Hour(start) => format!("hour at {}", start.number()),
            word => spelling(&CENTRE_WORDS, word),
        };
    }
    for segment in Segment::ALL {
        text += " |";
        for (nth, &(_, symbol)) in clock.symbols.iter().filter(|(at, _)| *at == segment).enumerate()
        {
            text += if nth == 0 { " " } else { ", " };
            text += &write_symbol(symbol);
        }
    }
    text
}

fn write_symbol(symbol: Symbol) -> String {
    match symbol {
        Symbol::Count(count @ 2..) => format!("{count} cards"),
        Symbol::Suits { solar, lunar: 0 } => format!("{solar}S"),
        Symbol::Suits { solar: 0, lunar } => format!("{lunar}L"),
        Symbol::Suits { solar, lunar } => format!("{solar}S+{lunar}L"),
        Symbol::Sum(from, to) => format!("sum {from}-{to}"),
        Symbol::Near(goal) => format!("near {goal}"),
        Symbol::Without(from, to) => {
            format!(
                "no {}",
                (from..=to).map(|value| value.to_string()).collect::<Vec<_>>().join("/")
            )
        }
        Symbol::Gap(gap, other) => format!("gap {gap} to {}", other.number()),
        Symbol::Equal(other) => format!("equal to {}", other.number()),
        Symbol::LowWith(_) => spelling(&SYMBOL_WORDS, LOW),
        word => spelling(&SYMBOL_WORDS, word),
    }
}
