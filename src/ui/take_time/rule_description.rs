//! How each rule of a clock is shown to players: a glyph, and a sentence that explains it. A rule
//! belongs either to the dial's centre or to one segment, where it is called a symbol. A handicap
//! is an extra centre rule that the team has chosen to add.

use leptos::prelude::*;

use super::words;
use crate::games::take_time::{
    CentreRule, Clock, ClockRule, Dial, HighOrLow, MAX_TOTAL, MustPlay, Segment, Suit, Symbol,
    TurnDirection,
};
use crate::ui::widgets::{icon, span};

/// A part of the dial that can be tapped: its centre, or one of its six segments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DialArea {
    Centre,
    Segment(Segment),
}

impl DialArea {
    pub fn segment(self) -> Option<Segment> {
        match self {
            Self::Centre => None,
            Self::Segment(segment) => Some(segment),
        }
    }
}

/// Where on the dial a rule's glyph is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GlyphPosition {
    /// The dial has no glyph for the rule, though a hand of the clock may stand for it. Tapping the
    /// centre explains the rule.
    Nowhere,
    Centre,
    /// Inside this segment.
    On(Segment),
    /// Towards the next segment, for a rule about both.
    After(Segment),
}

/// One rule of a clock as players see it: a glyph made of icons and a short label, and a sentence
/// of help.
#[derive(Clone, PartialEq)]
pub struct RuleDescription {
    pub position: GlyphPosition,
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

impl RuleDescription {
    /// Whether tapping `area` should explain this rule.
    pub fn concerns(&self, area: DialArea) -> bool {
        match (self.position, area) {
            (GlyphPosition::Nowhere | GlyphPosition::Centre, DialArea::Centre) => true,
            (GlyphPosition::On(at), DialArea::Segment(segment)) => at == segment,
            (GlyphPosition::After(at), DialArea::Segment(segment)) => {
                at == segment || at.turned(1) == segment
            }
            _ => false,
        }
    }

    pub fn glyph(&self) -> AnyView {
        view! {
            <span class=if self.label.is_empty() { "glyph bare" } else { "glyph" } translate="no" data-kind=self.kind aria-hidden="true">
                {self.icons.iter().map(|name| icon(name)).collect_view()}
                {fitted_label(&self.label)}
            </span>
        }
        .into_any()
    }

    /// The glyph's first icon alone, for a thumbnail of the clock.
    pub fn first_icon(&self) -> AnyView {
        self.icons.first().map(|name| icon(name)).into_any()
    }

    /// A description at the centre of the dial, with no label. Its icon is the one named `kind`.
    fn new(kind: &'static str, help: String) -> Self {
        Self {
            position: GlyphPosition::Centre,
            kind,
            icons: vec![kind],
            label: String::new(),
            help,
        }
    }

    fn with_label(self, label: String) -> Self {
        Self { label, ..self }
    }

    fn with_icons(self, icons: &[&'static str]) -> Self {
        Self { icons: icons.to_vec(), ..self }
    }
}

/// A short text that scales with the disc that it is in, and is squeezed to stay inside it in any
/// font. `None` for an empty text.
pub fn fitted_label(text: &str) -> Option<AnyView> {
    let width = match text.chars().count() {
        0 => return None,
        1 | 2 => None,
        3 => Some("23"),
        _ => Some("27"),
    };
    let label = view! {
        <svg class="fitted" viewBox="-15 -7 30 14">
            <text y="5" textLength=width lengthAdjust="spacingAndGlyphs">{text.to_owned()}</text>
        </svg>
    };
    Some(label.into_any())
}

/// Describes every rule and handicap of `dial`, placing each symbol at the segment to which the
/// dial's turning has moved it.
pub fn describe_rules(dial: Dial) -> Vec<RuleDescription> {
    let rules = dial.clock;
    let hand = match dial.fixed_start() {
        Some(_) if rules.can_turn() => {
            RuleDescription::new("turning-hand", t!("tt.sign.turning_hand"))
                .with_icons(&["fixed-hand"])
        }
        Some(_) => RuleDescription::new("fixed-hand", t!("tt.sign.fixed_hand")),
        None if rules.has_centre_rule(CentreRule::Differences) => {
            RuleDescription::new("free-hand", t!("tt.sign.free_hand_differences"))
        }
        None => RuleDescription::new("free-hand", t!("tt.sign.free_hand")),
    };
    let mut descriptions = vec![RuleDescription { position: GlyphPosition::Nowhere, ..hand }];
    descriptions.extend(rules.centre().iter().map(|&rule| describe_centre_rule(rule)));
    // The centre has no room for handicaps, so the board draws them beside the dial.
    let handicaps = dial.handicaps.iter().map(|handicap| describe_centre_rule(handicap.rule()));
    descriptions.extend(
        handicaps
            .map(|description| RuleDescription { position: GlyphPosition::Nowhere, ..description }),
    );
    if !rules.has_centre_rule(CentreRule::NoCap) {
        // The cap on a segment's total is common to most clocks, so it is drawn only if the centre
        // is otherwise empty.
        let position = if rules.centre().iter().all(|&rule| rule == CentreRule::SecondHand) {
            GlyphPosition::Centre
        } else {
            GlyphPosition::Nowhere
        };
        let cap = RuleDescription::new("cap", t!("tt.sign.cap", cap = MAX_TOTAL))
            .with_label(format!("≤{MAX_TOTAL}"));
        descriptions.push(RuleDescription { position, ..cap });
    }
    let disputed = rules.dispute().map(|(at, [own, _])| (dial.locate(at), own));
    descriptions.extend(dial.symbols().map(|(at, symbol)| {
        let mut description = describe_symbol(dial, at, symbol);
        if disputed == Some((at, symbol)) {
            description.help = [description.help, t!("box.disputed")].join(" ");
        }
        description
    }));
    descriptions
}

/// A list of glyphs, each beside its explanation.
pub fn legend(descriptions: Vec<RuleDescription>) -> AnyView {
    // A rule about two segments has a glyph on each, but is listed only once.
    let is_first = |&(place, description): &(usize, &RuleDescription)| {
        descriptions[..place].iter().all(|earlier| earlier.help != description.help)
    };
    let entry = |(_, description): (usize, &RuleDescription)| view! { <li>{description.glyph()} {span("help", description.help.clone())}</li> };
    let entries = descriptions.iter().enumerate().filter(is_first).map(entry).collect_view();
    view! { <ul class="legend">{entries}</ul> }.into_any()
}

pub fn describe_centre_rule(rule: CentreRule) -> RuleDescription {
    let must_play = |kind: &'static str, help: String, label: String| {
        RuleDescription::new(kind, help).with_icons(&["fan"]).with_label(label)
    };
    match rule {
        CentreRule::NoCap => RuleDescription::new("no-cap", t!("tt.sign.no_cap", cap = MAX_TOTAL)),
        CentreRule::NoFaceUp => RuleDescription::new("no-face-up", t!("tt.sign.no_face_up")),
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
            RuleDescription::new("solar-first", t!("tt.sign.solar_first"))
                .with_icons(&["fan", "sun"])
        }
        CentreRule::PassACard => RuleDescription::new("pass-a-card", t!("tt.sign.pass_a_card")),
        CentreRule::HighCardsShrink => RuleDescription::new("shrink", t!("tt.sign.shrink"))
            .with_icons(&["count"])
            .with_label("−10".into()),
        CentreRule::FewerEyes => RuleDescription::new("fewer-eyes", t!("tt.sign.fewer_eyes"))
            .with_icons(&["eye"])
            .with_label("−2".into()),
        CentreRule::Pairs => RuleDescription::new("pairs", t!("tt.sign.pairs"))
            .with_icons(&["count"])
            .with_label("×2".into()),
        CentreRule::Differences => {
            RuleDescription::new("differences", t!("tt.sign.differences")).with_label("×2".into())
        }
        CentreRule::Spread(limit) => {
            RuleDescription::new("spread", t!("tt.sign.spread", limit = limit))
                .with_icons(&["gap"])
                .with_label(format!("≤{limit}"))
        }
        CentreRule::Hour(start) => {
            RuleDescription::new("hour", t!("tt.sign.hour", segment = start.number()))
        }
        CentreRule::SecondHand => RuleDescription {
            position: GlyphPosition::Nowhere,
            ..RuleDescription::new("second-hand", t!("tt.sign.second_hand"))
        },
    }
}

pub fn describe_rule(clock: Clock, rule: ClockRule) -> RuleDescription {
    match rule {
        ClockRule::Centre(rule) => describe_centre_rule(rule),
        ClockRule::At(at, symbol) => describe_symbol(Dial::new(clock), at, symbol),
    }
}

/// Describes `symbol`, which is at segment `at` of the dial in its current position.
pub fn describe_symbol(dial: Dial, at: Segment, symbol: Symbol) -> RuleDescription {
    let segment = at.number();
    let other = |printed: Segment| dial.locate(printed).number();
    let description = match symbol {
        Symbol::Count(count) => {
            RuleDescription::new("count", t!("tt.sign.count", segment = segment, count = count))
                .with_label(format!("×{count}"))
        }
        Symbol::Suits { solar, lunar } => {
            let help = t!("tt.sign.suits", segment = segment, cards = words::suits((solar, lunar)));
            let icons = [vec!["solar-card"; solar.into()], vec!["lunar-card"; lunar.into()]];
            RuleDescription::new("suits", help).with_icons(&icons.concat())
        }
        Symbol::Sum(from, to) => {
            RuleDescription::new("sum", t!("tt.sign.sum", segment = segment, from = from, to = to))
                .with_label(format!("{from}–{to}"))
        }
        Symbol::Near(goal) => {
            RuleDescription::new("near", t!("tt.sign.near", segment = segment, goal = goal))
                .with_icons(&["target"])
                .with_label(goal.to_string())
        }
        Symbol::Nth(nth) => {
            let place = t_nth!("tt.ordinals", nth);
            RuleDescription::new("nth", t!("tt.sign.nth", segment = segment, place = place))
                .with_label(place)
        }
        Symbol::Last => RuleDescription::new("last", t!("tt.sign.last", segment = segment))
            .with_icons(&["nth"])
            .with_label(t!("tt.glyph.last")),
        Symbol::Without(from, to) => RuleDescription::new(
            "without",
            t!("tt.sign.without", segment = segment, from = from, to = to),
        )
        .with_label(format!("{from}–{to}")),
        Symbol::Extreme(end, suit) => describe_extreme(segment, end, suit),
        Symbol::LowWith(printed) => {
            let (one, other) = (segment.min(other(printed)), segment.max(other(printed)));
            let help = t!("tt.sign.low_pair", segment = one, other = other);
            RuleDescription::new("low-pair", help)
                .with_icons(&["low", "low"])
                .with_label(t!("tt.glyph.low"))
        }
        Symbol::Draw => RuleDescription::new("draw", t!("tt.sign.draw", segment = segment)),
        Symbol::Turn(TurnDirection::Clockwise) => {
            RuleDescription::new("clockwise", t!("tt.sign.clockwise", segment = segment))
        }
        Symbol::Turn(TurnDirection::Anticlockwise) => {
            RuleDescription::new("anticlockwise", t!("tt.sign.anticlockwise", segment = segment))
        }
        Symbol::Blocked => {
            RuleDescription::new("blocked", t!("tt.sign.blocked", segment = segment))
        }
        Symbol::Gap(gap, printed) => RuleDescription::new(
            "gap",
            t!("tt.sign.gap", segment = segment, other = other(printed), gap = gap),
        )
        .with_label(format!("≥{gap}")),
        Symbol::Equal(printed) => RuleDescription::new(
            "equal",
            t!("tt.sign.equal", segment = segment, other = other(printed)),
        ),
    };
    let binds_next =
        matches!(symbol, Symbol::Gap(_, to) | Symbol::Equal(to) if dial.locate(to) == at.turned(1));
    RuleDescription {
        position: if binds_next { GlyphPosition::After(at) } else { GlyphPosition::On(at) },
        ..description
    }
}

/// Describes the rule that the segment numbered `segment` holds the highest or the lowest card.
fn describe_extreme(segment: u8, end: HighOrLow, suit: Option<Suit>) -> RuleDescription {
    let card = words::extreme(end, suit);
    let (arrow, suited, label) = match end {
        HighOrLow::Low => ("low", "low-of-suit", t!("tt.glyph.low")),
        HighOrLow::High => ("high", "high-of-suit", t!("tt.glyph.high")),
    };
    match suit {
        None => RuleDescription::new(arrow, t!("tt.sign.extreme", segment = segment, card = card)),
        Some(suit) => RuleDescription::new(
            suited,
            t!("tt.sign.extreme_of_suit", segment = segment, card = card),
        )
        .with_icons(&[arrow, if suit == Suit::Solar { "solar-card" } else { "lunar-card" }]),
    }
    .with_label(label)
}
