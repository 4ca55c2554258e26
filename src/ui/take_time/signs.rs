//! How each rule of a clock is shown to players: a glyph, and a sentence that explains it.

use leptos::prelude::*;

use super::words;
use crate::games::take_time::{
    CentreRule, Clock, ClockRule, Dial, HighOrLow, MAX_TOTAL, MustPlay, Segment, Suit, Symbol,
    TurnDirection,
};
use crate::ui::widgets::{icon, span};

/// A part of the dial that can be tapped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Centre,
    Segment(Segment),
}

impl Spot {
    pub fn segment(self) -> Option<Segment> {
        match self {
            Self::Centre => None,
            Self::Segment(segment) => Some(segment),
        }
    }
}

/// Where on the dial a rule's glyph is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    /// The dial has no glyph for the rule, though it may show it as a hand of the clock. Tapping
    /// the centre explains the rule.
    Hand,
    Centre,
    /// Inside this segment.
    On(Segment),
    /// On the line between this segment and the next, for a rule about both.
    After(Segment),
}

/// One rule of a clock as players see it: a glyph made of icons and a short label, and a sentence
/// of help.
#[derive(Clone, PartialEq)]
pub struct Sign {
    pub site: Site,
    /// The kind of rule, such as "sum". Each kind is introduced to the player only once. These
    /// names are stored in the preferences, so they must not change.
    pub kind: &'static str,
    /// The names of the glyph's icons.
    icons: Vec<&'static str>,
    /// The text in the glyph, such as "8–12". May be empty.
    label: String,
    /// The sentence that explains the rule.
    pub help: String,
}

impl Sign {
    /// Whether tapping `spot` should explain this rule.
    pub fn concerns(&self, spot: Spot) -> bool {
        match (self.site, spot) {
            (Site::Hand | Site::Centre, Spot::Centre) => true,
            (Site::On(at), Spot::Segment(segment)) => at == segment,
            (Site::After(at), Spot::Segment(segment)) => at == segment || at.turned(1) == segment,
            _ => false,
        }
    }

    pub fn glyph(&self) -> AnyView {
        view! {
            <span class=if self.label.is_empty() { "glyph bare" } else { "glyph" } translate="no" data-kind=self.kind aria-hidden="true">
                {self.icons.iter().map(|name| icon(name)).collect_view()}
                {span("text", self.label.clone())}
            </span>
        }
        .into_any()
    }

    /// The glyph's first icon alone, for a thumbnail of the clock.
    pub fn emblem(&self) -> AnyView {
        self.icons.first().map(|name| icon(name)).into_any()
    }

    /// A description at the centre of the dial, with no label and the icon that is named `kind`.
    fn new(kind: &'static str, help: String) -> Self {
        Self { site: Site::Centre, kind, icons: vec![kind], label: String::new(), help }
    }

    fn labelled(self, label: String) -> Self {
        Self { label, ..self }
    }

    fn drawn(self, icons: &[&'static str]) -> Self {
        Self { icons: icons.to_vec(), ..self }
    }
}

/// Describes every rule and handicap of `dial`, with each symbol at the segment that it has turned
/// to.
pub fn signs(dial: Dial) -> Vec<Sign> {
    let rules = dial.clock;
    let hand = match dial.fixed_start() {
        Some(_) if rules.can_turn() => {
            Sign::new("turning-hand", t!("tt.sign.turning_hand")).drawn(&["fixed-hand"])
        }
        Some(_) => Sign::new("fixed-hand", t!("tt.sign.fixed_hand")),
        None if rules.has_centre_rule(CentreRule::Differences) => {
            Sign::new("free-hand", t!("tt.sign.free_hand_differences"))
        }
        None => Sign::new("free-hand", t!("tt.sign.free_hand")),
    };
    let mut signs = vec![Sign { site: Site::Hand, ..hand }];
    signs.extend(rules.centre().iter().map(|&rule| centre_sign(rule)));
    // The centre has no room for handicaps, so the board draws them beside the dial.
    let handicaps = dial.handicaps.iter().map(|handicap| centre_sign(handicap.rule()));
    signs.extend(handicaps.map(|sign| Sign { site: Site::Hand, ..sign }));
    if !rules.has_centre_rule(CentreRule::NoCap) {
        // Most clocks cap the totals, so the cap is drawn only if the centre is otherwise empty.
        let site = if rules.centre().iter().all(|&rule| rule == CentreRule::SecondHand) {
            Site::Centre
        } else {
            Site::Hand
        };
        let cap =
            Sign::new("cap", t!("tt.sign.cap", cap = MAX_TOTAL)).labelled(format!("≤{MAX_TOTAL}"));
        signs.push(Sign { site, ..cap });
    }
    let disputed = rules.dispute().map(|(at, [own, _])| (dial.locate(at), own));
    signs.extend(dial.symbols().map(|(at, symbol)| {
        let mut sign = symbol_sign(dial, at, symbol);
        if disputed == Some((at, symbol)) {
            sign.help = [sign.help, t!("box.disputed")].join(" ");
        }
        sign
    }));
    signs
}

/// A list of glyphs, each beside its explanation.
pub fn legend(signs: Vec<Sign>) -> AnyView {
    // A rule about two segments has a glyph on each, but is listed only once.
    let is_first = |&(place, sign): &(usize, &Sign)| {
        signs[..place].iter().all(|earlier| earlier.help != sign.help)
    };
    let entry = |(_, sign): (usize, &Sign)| view! { <li>{sign.glyph()} {span("help", sign.help.clone())}</li> };
    let entries = signs.iter().enumerate().filter(is_first).map(entry).collect_view();
    view! { <ul class="legend">{entries}</ul> }.into_any()
}

pub fn centre_sign(rule: CentreRule) -> Sign {
    let must_play = |kind: &'static str, help: String, label: String| {
        Sign::new(kind, help).drawn(&["fan"]).labelled(label)
    };
    match rule {
        CentreRule::NoCap => Sign::new("no-cap", t!("tt.sign.no_cap", cap = MAX_TOTAL)),
        CentreRule::NoFaceUp => Sign::new("no-face-up", t!("tt.sign.no_face_up")),
        CentreRule::MustPlay(MustPlay::Highest) => {
            must_play("play-highest", t!("tt.sign.play_highest"), t!("tt.glyph.high"))
        }
        CentreRule::MustPlay(MustPlay::Lowest) => {
            must_play("play-lowest", t!("tt.sign.play_lowest"), t!("tt.glyph.low"))
        }
        CentreRule::MustPlay(MustPlay::Leftmost) => {
            must_play("play-leftmost", t!("tt.sign.play_leftmost"), t!("tt.glyph.left"))
        }
        CentreRule::MustPlay(MustPlay::Solar) => {
            Sign::new("solar-first", t!("tt.sign.solar_first")).drawn(&["fan", "sun"])
        }
        CentreRule::PassACard => Sign::new("pass-a-card", t!("tt.sign.pass_a_card")),
        CentreRule::HighCardsShrink => {
            Sign::new("shrink", t!("tt.sign.shrink")).drawn(&["count"]).labelled("−10".into())
        }
        CentreRule::FewerEyes => {
            Sign::new("fewer-eyes", t!("tt.sign.fewer_eyes")).drawn(&["eye"]).labelled("−2".into())
        }
        CentreRule::Pairs => {
            Sign::new("pairs", t!("tt.sign.pairs")).drawn(&["count"]).labelled("×2".into())
        }
        CentreRule::Differences => {
            Sign::new("differences", t!("tt.sign.differences")).labelled("×2".into())
        }
        CentreRule::Spread(limit) => Sign::new("spread", t!("tt.sign.spread", limit = limit))
            .drawn(&["gap"])
            .labelled(format!("≤{limit}")),
        CentreRule::Hour(start) => Sign::new("hour", t!("tt.sign.hour", segment = start.number())),
        CentreRule::SecondHand => {
            Sign { site: Site::Hand, ..Sign::new("second-hand", t!("tt.sign.second_hand")) }
        }
    }
}

pub fn rule_sign(clock: Clock, rule: ClockRule) -> Sign {
    match rule {
        ClockRule::Centre(rule) => centre_sign(rule),
        ClockRule::At(at, symbol) => symbol_sign(Dial::new(clock), at, symbol),
    }
}

/// Describes `symbol`, which is at segment `at` of the dial in its current position.
pub fn symbol_sign(dial: Dial, at: Segment, symbol: Symbol) -> Sign {
    let segment = at.number();
    let other = |printed: Segment| dial.locate(printed).number();
    let sign = match symbol {
        Symbol::Count(count) => {
            Sign::new("count", t!("tt.sign.count", segment = segment, count = count))
                .labelled(format!("×{count}"))
        }
        Symbol::Suits { solar, lunar } => {
            let help = t!("tt.sign.suits", segment = segment, cards = words::suits((solar, lunar)));
            let icons = [vec!["solar-card"; solar.into()], vec!["lunar-card"; lunar.into()]];
            Sign::new("suits", help).drawn(&icons.concat())
        }
        Symbol::Sum(from, to) => {
            Sign::new("sum", t!("tt.sign.sum", segment = segment, from = from, to = to))
                .labelled(format!("{from}–{to}"))
        }
        Symbol::Near(goal) => Sign::new("near", t!("tt.sign.near", segment = segment, goal = goal))
            .drawn(&["target"])
            .labelled(goal.to_string()),
        Symbol::Nth(nth) => {
            let place = t_nth!("tt.ordinals", nth);
            Sign::new("nth", t!("tt.sign.nth", segment = segment, place = place)).labelled(place)
        }
        Symbol::Last => Sign::new("last", t!("tt.sign.last", segment = segment))
            .drawn(&["nth"])
            .labelled(t!("tt.glyph.last")),
        Symbol::Without(from, to) => {
            Sign::new("without", t!("tt.sign.without", segment = segment, from = from, to = to))
                .labelled(format!("{from}–{to}"))
        }
        Symbol::Extreme(end, suit) => extreme_sign(segment, end, suit),
        Symbol::LowWith(printed) => {
            let (one, other) = (segment.min(other(printed)), segment.max(other(printed)));
            let help = t!("tt.sign.low_pair", segment = one, other = other);
            Sign::new("low-pair", help).drawn(&["low", "low"]).labelled(t!("tt.glyph.low"))
        }
        Symbol::Draw => Sign::new("draw", t!("tt.sign.draw", segment = segment)),
        Symbol::Turn(TurnDirection::Clockwise) => {
            Sign::new("clockwise", t!("tt.sign.clockwise", segment = segment))
        }
        Symbol::Turn(TurnDirection::Anticlockwise) => {
            Sign::new("anticlockwise", t!("tt.sign.anticlockwise", segment = segment))
        }
        Symbol::Blocked => Sign::new("blocked", t!("tt.sign.blocked", segment = segment)),
        Symbol::Gap(gap, printed) => Sign::new(
            "gap",
            t!("tt.sign.gap", segment = segment, other = other(printed), gap = gap),
        )
        .labelled(format!("≥{gap}")),
        Symbol::Equal(printed) => {
            Sign::new("equal", t!("tt.sign.equal", segment = segment, other = other(printed)))
        }
    };
    let binds_next =
        matches!(symbol, Symbol::Gap(_, to) | Symbol::Equal(to) if dial.locate(to) == at.turned(1));
    Sign { site: if binds_next { Site::After(at) } else { Site::On(at) }, ..sign }
}

/// Describes the rule that the segment numbered `segment` holds the highest or the lowest card.
fn extreme_sign(segment: u8, end: HighOrLow, suit: Option<Suit>) -> Sign {
    let card = words::extreme(end, suit);
    let (arrow, suited, label) = match end {
        HighOrLow::Low => ("low", "low-of-suit", t!("tt.glyph.low")),
        HighOrLow::High => ("high", "high-of-suit", t!("tt.glyph.high")),
    };
    match suit {
        None => Sign::new(arrow, t!("tt.sign.extreme", segment = segment, card = card)),
        Some(suit) => {
            Sign::new(suited, t!("tt.sign.extreme_of_suit", segment = segment, card = card))
                .drawn(&[arrow, if suit == Suit::Solar { "solar-card" } else { "lunar-card" }])
        }
    }
    .labelled(label)
}
