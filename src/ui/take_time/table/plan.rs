//! The bots' plan, in words.

use leptos::prelude::*;

use super::play::Play;
use crate::bots::take_time::{Sketch, destination};
use crate::games::take_time::{Centre, Face, Segment, Suit};
use crate::ui::take_time::words;
use crate::ui::text::list;
use crate::ui::widgets::{paragraph, picture_of};

/// What the bots will play to, with the team's changes. `None` at a table of people. Reactive.
pub fn agreed(play: Play) -> Option<Sketch> {
    let view = play.view();
    play.session
        .seating
        .automated()
        .first()
        .map(|_| Sketch::for_dial(view.dial).agreed(view.dial, &view.plan))
}

/// The plan in a few sentences.
pub fn in_words(play: Play) -> AnyView {
    picture_of(
        move || agreed(play),
        move |sketch| sketch.map(|sketch| sentences(play, &sketch)).into_any(),
    )
}

fn sentences(play: Play, sketch: &Sketch) -> AnyView {
    let (dial, allowance) = (play.view().dial, play.view().allowance());
    let (passes, segment) = (dial.says(Centre::PassACard), sketch.start.number());
    let targets = list(&sketch.start.lap().map(|at| sketch.target(dial, at).to_string()));
    let proposer =
        play.session.seating.automated().first().filter(|_| *sketch == Sketch::for_dial(dial));
    let opening = match proposer {
        Some(seat) => t!("tt.plan.proposed", name = play.session.seating.name(seat)),
        None => t!("tt.plan.changed"),
    };
    let points = [
        Some(match dial.says(Centre::Differences) {
            true => t!("tt.plan.differences", targets = targets, segment = segment),
            false => t!("tt.plan.totals", targets = targets, segment = segment),
        }),
        Some(t!("tt.plan.outlines")),
        (dial.clock.must_play().is_none() && !passes)
            .then(|| t_nth!("tt.plan.leads", sketch.lead as u8 + 1)),
        (allowance > 0 && !passes).then(|| t!("tt.plan.show", count = sketch.show_from)),
        passes.then(|| t!("tt.plan.passing")),
        Some(t!("tt.plan.start")),
    ];
    let points = points.into_iter().flatten().map(|text| view! { <li>{text}</li> }).collect_view();
    view! { <div class="plan">{paragraph(opening)} <ul>{points}</ul></div> }.into_any()
}

/// What the plan wants in one segment.
pub fn wishes_at(play: Play, segment: Segment) -> Option<String> {
    let sketch = agreed(play).filter(|_| !play.is_revealed())?;
    let values: Vec<String> = sketch.wishes_at(segment).iter().map(u8::to_string).collect();
    Some(t!("tt.plan.wishes", values = values.join(&t!("tt.plan.then"))))
}

/// Where the bots send a card that is passed face down, while that is the viewer's concern.
pub fn passing(play: Play) -> Option<String> {
    let view = play.view();
    play.session.seating.mover().and(agreed(play)).filter(|_| view.dial.says(Centre::PassACard))?;
    let suits = match view.passing {
        Some(passing) => (passing.face == Face::Down).then_some(vec![passing.suit])?,
        None => vec![Suit::Solar, Suit::Lunar],
    };
    let sent: Vec<(Segment, Option<u8>)> = suits.iter().map(|&it| destination(&view, it)).collect();
    let goes_by_suit = sent.first() != sent.last();
    let sentence = |(suit, (segment, wish)): (Suit, (Segment, Option<u8>))| {
        let segment = segment.number();
        let place = match goes_by_suit {
            true => t!("tt.plan.sends_suit", suit = words::suit(suit), segment = segment),
            false => t!("tt.plan.sends", segment = segment),
        };
        [place].into_iter().chain(wish.map(|value| t!("tt.plan.wants", value = value)))
    };
    let sentences =
        suits.into_iter().zip(sent).take(1 + usize::from(goes_by_suit)).flat_map(sentence);
    Some(sentences.collect::<Vec<_>>().join(" "))
}

/// The team's own target for a segment, or else the bots'.
pub fn target(play: Play, segment: Segment) -> Option<u8> {
    let view = play.view();
    view.plan.targets[segment].or_else(|| Some(agreed(play)?.target(view.dial, segment)))
}
