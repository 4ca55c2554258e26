//! Take Time's rulebook.

use leptos::prelude::*;

use super::dial::{self, Scene};
use super::signs::{self, Sign};
use super::{card, words};
use crate::engine::{Playable, Seat, TutorialStep, parse_cards};
use crate::games::take_time::{
    Action, Card, ClockId, Dial, Handicap, Layout, Placement, Segment, Suit, TakeTime,
};
use crate::ui::rulebook::{chapter, figures, rulebook};

/// The rulebook. If `dial` is given, an explanation of that clock's symbols comes first.
pub fn rules(dial: Option<Dial>) -> AnyView {
    let legend = |signs: Vec<Sign>| Some(signs::legend(signs));
    let this_clock = dial.map(|dial| {
        chapter(
            (dial.clock.id().map_or_else(|| t!("tt.this_clock"), words::clock_name), Vec::new()),
            legend(signs::signs(dial)),
        )
    });
    let fronts = parse_cards::<Card>("S3 L11").into_iter().map(card::front).collect();
    let backs = [Suit::Solar, Suit::Lunar].map(|suit| card::back(suit, None)).into();
    let cards = figures(vec![(t!("tt.figures.fronts"), fronts), (t!("tt.figures.backs"), backs)]);
    let handicaps = Handicap::ALL.map(|handicap| {
        let mut sign = signs::centre_sign(handicap.rule());
        sign.help = [t!("common.sentence", text = words::handicap(handicap)), sign.help].join(" ");
        sign
    });
    let chapters = [
        chapter(
            (t!("rules.goal"), t_all!("tt.rules.goal")),
            figures(vec![(t!("tt.figures.pass"), vec![a_pass()])]),
        ),
        chapter((t!("tt.rules.attempt_title"), t_all!("tt.rules.attempt")), cards),
        chapter((t!("tt.rules.campaign_title"), t_all!("tt.rules.campaign")), None),
        chapter(
            (t!("tt.rules.symbols_title"), t_all!("tt.rules.symbols")),
            legend(one_of_each_sign()),
        ),
        chapter((t!("tt.rebirth.title"), t_all!("tt.rules.rebirth")), legend(handicaps.into())),
    ];
    rulebook(
        TakeTime::SLUG,
        this_clock.into_iter().chain(chapters).collect(),
        t_all!("tt.rules.house"),
        Vec::new(),
    )
}

/// A picture of a layout that passes: the one that the tutorial ends with.
fn a_pass() -> AnyView {
    let placement = |cue: TutorialStep<Action>| match cue {
        TutorialStep::Move(Action::Place { card, segment, face })
        | TutorialStep::Other(_, Action::Place { card, segment, face }) => {
            Some(Placement { seat: Seat::FIRST, card, segment, face })
        }
        _ => None,
    };
    let placements = TakeTime::tutorial().steps.into_iter().filter_map(placement).collect();
    let scene = Scene::judged(&Layout::new(Dial::new(ClockId::FIRST), placements), Segment::FIRST);
    dial::draw(Memo::new(move |_| scene.clone()), None)
}

/// One example of each kind of rule, in the order in which the campaign introduces them.
fn one_of_each_sign() -> Vec<Sign> {
    let mut kinds: Vec<Sign> = Vec::new();
    for sign in ClockId::all().map(Dial::new).flat_map(signs::signs) {
        if kinds.iter().all(|known| known.kind != sign.kind) {
            kinds.push(sign);
        }
    }
    kinds
}
