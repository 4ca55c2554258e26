//! A bar chart of the six segments' totals, starting at the clock's hand, which shows at a glance
//! whether they rise.

use leptos::prelude::*;

use crate::games::take_time::{CentreRule, Layout, Reveal, RevealStep, Segment};
use crate::ui::take_time::dial::judgement_class;
use crate::ui::widgets::{icon, picture_of, span};

/// The chart at `step` of the reveal animation, or at its end if `step` is `None`. Hidden from
/// screen readers, since the dial and the running sum say the same.
pub fn stairs(show: Reveal, layout: Layout, step: Signal<Option<RevealStep>>) -> AnyView {
    let lap = show.verdict.start.lap();
    // The scale is fixed, since fitting it to the highest total would give the ending away.
    let top = if layout.dial.has_centre_rule(CentreRule::Differences) { 11 } else { 30 };
    let so_far = Memo::new(move |_| {
        let step = step.get().or_else(|| show.steps.last().cloned())?;
        let counted = show.counted(&step, &layout);
        Some(lap.map(|at| (counted.measure(at), show.judgement(&step, at))))
    });
    let stair = |(index, segment): (usize, Segment)| {
        let read = move || so_far.get().map(|bars| bars[index]).unwrap_or_default();
        let mark = |&(figure, holds): &(Option<u8>, Option<bool>)| {
            let figure = figure.map(|figure| span("text", figure.to_string()));
            view! { {figure} {holds.map(|holds| icon(if holds { "check" } else { "close" }))} }
                .into_any()
        };
        let rise = move || {
            let (figure, _) = read();
            (u32::from(figure.unwrap_or(0).min(top)) * 100 / u32::from(top)).to_string()
        };
        let class = move || {
            let (_, holds) = read();
            format!("stair {}", judgement_class(holds))
        };
        view! {
            <div class=class style=("--rise", rise)>
                <i></i>
                <b>{picture_of(read, mark)}</b>
                {span("caption", segment.number().to_string())}
            </div>
        }
    };
    view! { <div class="stairs" aria-hidden="true">{lap.into_iter().enumerate().map(stair).collect_view()}</div> }.into_any()
}
