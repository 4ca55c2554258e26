//! A bar chart of the six segments' totals, starting at the clock's hand, which shows at a glance
//! whether the totals rise.

use leptos::prelude::*;

use crate::games::take_time::{CentreRule, Layout, Reveal, RevealStep, Segment};
use crate::ui::take_time::dial::judgement_class;
use crate::ui::widgets::{icon, memo_view, span};

/// The chart at `step` of the animation that turns the cards over, or at that animation's end if
/// `step` is `None`. Hidden from screen readers, since the dial and the running sum say the same.
pub fn bar_chart(script: Reveal, layout: Layout, step: Signal<Option<RevealStep>>) -> AnyView {
    let lap = script.verdict.start.lap();
    // The scale is fixed, since fitting it to the highest total would give the ending away.
    let top = if layout.dial.has_centre_rule(CentreRule::Differences) { 11 } else { 30 };
    let so_far = Memo::new(move |_| {
        let step = step.get().or_else(|| script.steps.last().cloned())?;
        let counted = script.counted(&step, &layout);
        Some(lap.map(|at| (counted.measure(at), script.judgement(&step, at))))
    });
    let bar = |(index, segment): (usize, Segment)| {
        let read = move || so_far.get().map(|bars| bars[index]).unwrap_or_default();
        let mark = |&(measure, meets_rules): &(Option<u8>, Option<bool>)| {
            let measure = measure.map(|measure| span("text", measure.to_string()));
            view! { {measure} {meets_rules.map(|meets_rules| icon(if meets_rules { "check" } else { "close" }))} }
                .into_any()
        };
        let height_percent = move || {
            let (measure, _) = read();
            (u32::from(measure.unwrap_or(0).min(top)) * 100 / u32::from(top)).to_string()
        };
        let class = move || {
            let (_, meets_rules) = read();
            format!("stair {}", judgement_class(meets_rules))
        };
        view! {
            <div class=class style=("--rise", height_percent)>
                <i></i>
                <b>{memo_view(read, mark)}</b>
                {span("caption", segment.number().to_string())}
            </div>
        }
    };
    view! { <div class="stairs" aria-hidden="true">{lap.into_iter().enumerate().map(bar).collect_view()}</div> }.into_any()
}
