//! The bots' plan, in words.

use leptos::prelude::*;

use super::Play;
use crate::bots::take_time::Sketch;
use crate::games::take_time::{Centre, Segment};
use crate::ui::text::list;
use crate::ui::widgets::{depict, paragraph};

/// What the bots will play to, with the team's changes. `None` at a table of people. Reactive.
pub fn agreed(play: Play) -> Option<Sketch> {
    let view = play.view();
    play.session
        .seating
        .automated()
        .first()
        .map(|_| Sketch::of(view.clock()).agreed(view.clock(), &view.plan))
}

/// The plan in a few sentences.
pub fn in_words(play: Play) -> AnyView {
    depict(
        move || agreed(play),
        move |sketch| sketch.map(|sketch| sentences(play, &sketch)).into_any(),
    )
}

fn sentences(play: Play, sketch: &Sketch) -> AnyView {
    let clock = play.view().clock();
    let (rules, segment) = (clock.rules(), sketch.start.number());
    let targets = list(&sketch.start.lap().map(|at| sketch.target(clock, at).to_string()));
    let proposer = play.session.seating.automated().first().filter(|_| sketch == Sketch::of(clock));
    let opening = match proposer {
        Some(seat) => t!("tt.plan.proposed", name = play.session.seating.name(seat)),
        None => t!("tt.plan.changed"),
    };
    let points = [
        Some(match rules.says(Centre::Differences) {
            true => t!("tt.plan.differences", targets = targets, segment = segment),
            false => t!("tt.plan.totals", targets = targets, segment = segment),
        }),
        Some(t!("tt.plan.outlines")),
        rules.must_play().is_none().then(|| t_nth!("tt.plan.leads", sketch.lead as u8 + 1)),
        (!rules.says(Centre::NoFaceUp)).then(|| t!("tt.plan.show", count = sketch.show_from)),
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

/// The team's own target for a segment, or else the bots'.
pub fn target(play: Play, segment: Segment) -> Option<u8> {
    let view = play.view();
    view.plan.targets[segment].or_else(|| Some(agreed(play)?.target(view.clock(), segment)))
}
