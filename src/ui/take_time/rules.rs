//! Take Time's rulebook.

use leptos::prelude::*;

use super::dial_scene::DialScene;
use super::rule_description::{self, RuleDescription};
use super::{card, dial, words};
use crate::engine::{Playable, Seat, TutorialStep, parse_cards};
use crate::games::take_time::{
    Action, Card, ClockId, Dial, Handicap, Layout, Placement, Segment, Suit, TakeTime,
};
use crate::ui::rulebook::{chapter, figures, rulebook};

/// The rulebook. If `dial` is given, an explanation of that clock's own rules comes first.
pub fn rules(dial: Option<Dial>) -> AnyView {
    let legend = |descriptions: Vec<RuleDescription>| Some(rule_description::legend(descriptions));
    let this_clock = dial.map(|dial| {
        chapter(
            (dial.clock.id().map_or_else(|| t!("tt.this_clock"), words::clock_name), Vec::new()),
            legend(rule_description::describe_rules(dial)),
        )
    });
    let fronts = parse_cards::<Card>("S3 L11").into_iter().map(card::front).collect();
    let backs = [Suit::Solar, Suit::Lunar].map(|suit| card::back(suit, None)).into();
    let cards = figures(vec![(t!("tt.figures.fronts"), fronts), (t!("tt.figures.backs"), backs)]);
    let handicaps = Handicap::ALL.map(|handicap| {
        let mut description = rule_description::describe_centre_rule(handicap.rule());
        description.help =
            [t!("common.sentence", text = words::handicap(handicap)), description.help].join(" ");
        description
    });
    let chapters = [
        chapter(
            (t!("rules.goal"), t_all!("tt.rules.goal")),
            figures(vec![(t!("tt.figures.pass"), vec![passing_example()])]),
        ),
        chapter((t!("tt.rules.attempt_title"), t_all!("tt.rules.attempt")), cards),
        chapter((t!("tt.rules.campaign_title"), t_all!("tt.rules.campaign")), None),
        chapter(
            (t!("tt.rules.symbols_title"), t_all!("tt.rules.symbols")),
            legend(one_rule_of_each_kind()),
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
fn passing_example() -> AnyView {
    let placement = |step: TutorialStep<Action>| match step {
        TutorialStep::Move(Action::Place { card, segment, face })
        | TutorialStep::Other(_, Action::Place { card, segment, face }) => {
            Some(Placement { seat: Seat::FIRST, card, segment, face })
        }
        _ => None,
    };
    let placements = TakeTime::tutorial().steps.into_iter().filter_map(placement).collect();
    let scene =
        DialScene::judged(&Layout::new(Dial::new(ClockId::FIRST), placements), Segment::FIRST);
    dial::draw(Memo::new(move |_| scene.clone()), None)
}

/// One example of each kind of rule, in the order in which the campaign introduces them.
fn one_rule_of_each_kind() -> Vec<RuleDescription> {
    let mut kinds: Vec<RuleDescription> = Vec::new();
    for description in ClockId::all().map(Dial::new).flat_map(rule_description::describe_rules) {
        if kinds.iter().all(|known| known.kind != description.kind) {
            kinds.push(description);
        }
    }
    kinds
}
