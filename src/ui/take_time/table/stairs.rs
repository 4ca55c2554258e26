//! The six figures side by side, from the hand on, so that a climb or a fall is plain to see.

use leptos::prelude::*;

use crate::games::take_time::{CentreRule, Layout, Reveal, RevealStep, Segment};
use crate::ui::take_time::dial::judgement_class;
use crate::ui::widgets::{icon, picture_of, span};

/// The dial and the tally say the same, so screen readers are spared it.
pub fn stairs(show: Reveal, layout: Layout, step: Signal<Option<RevealStep>>) -> AnyView {
    let lap = show.verdict.start.lap();
    // Not the layout's own top, which would give the ending away.
    let top = if layout.dial.has_centre_rule(CentreRule::Differences) { 11 } else { 30 };
    let so_far = Memo::new(move |_| {
        let step = step.get().or_else(|| show.steps.last().cloned())?;
        let counted = show.counted(&step, &layout);
        Some(lap.map(|at| (counted.measure(at), show.judgement(&step, at))))
    });
    let stair = |(index, segment): (usize, Segment)| {
        let read = move || so_far.get().map(|it| it[index]).unwrap_or_default();
        let mark = |&(figure, holds): &(Option<u8>, Option<bool>)| {
            let figure = figure.map(|it| span("text", it.to_string()));
            view! { {figure} {holds.map(|it| icon(if it { "check" } else { "close" }))} }.into_any()
        };
        let rise =
            move || (u32::from(read().0.unwrap_or(0).min(top)) * 100 / u32::from(top)).to_string();
        view! {
            <div class=move || format!("stair {}", judgement_class(read().1)) style=("--rise", rise)>
                <i></i>
                <b>{picture_of(read, mark)}</b>
                {span("caption", segment.number().to_string())}
            </div>
        }
    };
    view! { <div class="stairs" aria-hidden="true">{lap.into_iter().enumerate().map(stair).collect_view()}</div> }.into_any()
}
