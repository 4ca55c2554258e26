//! The dial to build on, and the rules of the part of it that is chosen.

use leptos::prelude::*;

use super::bench::Bench;
use crate::games::take_time::{
    Clock, ClockHand, ClockRule, ClockRuleError, Dial, RuleConflict, RuleParameter, Segment, Symbol,
};
use crate::ui::take_time::dial::{self, Controls, Scene};
use crate::ui::take_time::signs::{Spot, rule_sign, signs};
use crate::ui::widgets::{Button, Choice, Select, When, on_change, paragraph, picture_of, span};

pub fn dial(bench: Bench) -> AnyView {
    picture_of(
        move || bench.clock.get(),
        move |&clock| {
            let describe = move |spot: Spot| {
                let name = spot.segment().map_or_else(
                    || t!("tt.spot.centre"),
                    |at| t!("tt.spot.segment", segment = at.number()),
                );
                let signs = signs(Dial::new(clock)).into_iter().filter(|sign| sign.concerns(spot));
                [name].into_iter().chain(signs.map(|sign| sign.help)).collect::<Vec<_>>().join(" ")
            };
            let scene = Memo::new(move |_| Scene::bare(Dial::new(clock), Segment::FIRST));
            dial::draw(
                scene,
                Some(Controls::without_seats(bench.selected, Callback::new(describe))),
            )
        },
    )
}

#[derive(Clone, Copy)]
struct Editor {
    bench: Bench,
    /// Why the last edit was not made.
    refusal: RwSignal<Option<ClockRuleError>>,
}

fn refusal(fault: ClockRuleError) -> String {
    match fault {
        ClockRuleError::LeavesNoMove => t!("workshop.no_move"),
        ClockRuleError::TooMany => t!("workshop.too_many"),
        ClockRuleError::Clashes | ClockRuleError::Unknown | ClockRuleError::NoHand => {
            t!("workshop.clashes")
        }
    }
}

pub fn panel(bench: Bench) -> AnyView {
    let editor = Editor { bench, refusal: RwSignal::new(None) };
    let place = move || bench.selected.get().and_then(Spot::segment);
    on_change(move || (place(), bench.clock.get()), move || editor.refusal.set(None));
    let title = move || {
        place().map_or_else(
            || t!("workshop.centre"),
            |at| t!("workshop.segment", segment = at.number()),
        )
    };
    // A refusal draws it afresh too, which puts a list back to what the clock has.
    let rules = picture_of(
        move || (bench.clock.get(), place(), editor.refusal.get()),
        move |&(clock, place, _)| {
            let rules: Vec<ClockRule> =
                clock.rules().into_iter().filter(|it| it.place() == place).collect();
            view! {
            {place.is_none().then(|| editor.hand())}
            {(rules.is_empty() && place.is_some()).then(|| span("caption", t!("workshop.bare")))}
            {rules.into_iter().map(|rule| editor.rule(clock, rule)).collect_view()}
        }
        .into_any()
        },
    );
    // On a phone the panel that says why is out of sight.
    let is_hopeless = Memo::new(move |_| !RuleConflict::all(bench.clock.get()).is_empty());
    let has_room = move || bench.clock.read().has_room_at(place());
    let add = move || {
        let place = place();
        bench.app.open_sheet(title(), move || editor.palette(place));
    };
    view! {
        <div class="panel" data-testid="editor">
            <h2>{title}</h2>
            {rules}
            <When test=move || is_hopeless.get()>{span("problem", t!("workshop.see_conflict"))}</When>
            <p class="problem" role="alert">{move || editor.refusal.get().map(refusal)}</p>
            <Button
                label=move || if has_room() { t!("workshop.add") } else { t!("workshop.no_room") }
                icon="plus"
                test_id="add"
                disabled=move || !has_room()
                on_click=add
            />
        </div>
    }
    .into_any()
}

impl Editor {
    fn apply(self, edited: Result<Clock, ClockRuleError>) {
        edited.map_or_else(|fault| self.refusal.set(Some(fault)), |clock| self.bench.edit(clock));
    }

    fn hand(self) -> AnyView {
        const HANDS: [ClockHand; 2] = [ClockHand::Fixed, ClockHand::Free];
        let clock = self.bench.clock;
        view! {
            <Choice
                label=t!("workshop.hand")
                options=t_all!("workshop.hands")
                chosen=move || usize::from(clock.get().hand() == ClockHand::Free)
                on_choose=move |index: usize| self.bench.edit(clock.get().with_hand(HANDS[index]))
            />
        }
        .into_any()
    }

    fn rule(self, clock: Clock, rule: ClockRule) -> AnyView {
        let sign = rule_sign(clock, rule);
        let knob = |(knob, settings): (RuleParameter, Vec<(u8, ClockRule)>)| {
            let options =
                settings.iter().map(|&(number, rule)| setting(knob, number, rule)).collect();
            let chosen = settings.iter().position(|it| it.1 == rule).unwrap_or_default();
            let choose =
                move |index: usize| self.apply(clock.replacing(rule, Some(settings[index].1)));
            view! { <Select label=t_nth!("workshop.knobs", knob as u8 + 1) options chosen on_choose=choose /> }
        };
        view! {
            <div class="rule" role="group" aria-label=sign.help.clone()>
                {sign.glyph()}
                {span("help", sign.help.clone())}
                <Button label=t!("workshop.remove") icon="close" class="tool" on_click=move || self.apply(clock.replacing(rule, None)) />
                <div class="knobs">{rule.parameters().into_iter().map(knob).collect_view()}</div>
            </div>
        }
        .into_any()
    }

    fn palette(self, place: Option<Segment>) -> AnyView {
        let clock = self.bench.clock.get_untracked();
        let entry = |kind: ClockRule| {
            let rule = clock.fitting(kind);
            let sign = rule_sign(clock, rule);
            let (label, glyph) = (sign.help.clone(), sign.glyph());
            let add = move || {
                self.bench.app.close_sheet();
                self.apply(clock.with(rule));
            };
            view! { <Button label class="sign" on_click=add>{glyph}</Button> }
        };
        view! { {paragraph(t!("workshop.palette_help"))} {ClockRule::kinds(place).into_iter().map(entry).collect_view()} }.into_any()
    }
}

fn setting(knob: RuleParameter, number: u8, rule: ClockRule) -> String {
    match (knob, rule) {
        (RuleParameter::Place, _) => t_nth!("tt.ordinals", number),
        (RuleParameter::Suit, _) => t_nth!("workshop.suits", number),
        (_, ClockRule::At(_, Symbol::Without(from, to))) => format!("{from}–{to}"),
        _ => number.to_string(),
    }
}
