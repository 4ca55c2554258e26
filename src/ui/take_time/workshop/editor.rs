//! The clock editor: a dial on which to select a segment or the centre, and a panel that edits the
//! rules there.

use leptos::prelude::*;

use super::state::WorkshopState;
use crate::games::take_time::{
    Clock, ClockHand, ClockRule, ClockRuleError, Dial, RuleConflict, RuleParameter, Segment, Symbol,
};
use crate::ui::take_time::dial::{self, DialControls};
use crate::ui::take_time::dial_scene::DialScene;
use crate::ui::take_time::rule_description::{DialArea, describe_rule, describe_rules};
use crate::ui::widgets::{Button, Choice, Select, When, memo_view, on_change, paragraph, span};

/// The dial of the clock that is being edited. Tapping a part of it selects that part.
pub fn dial(state: WorkshopState) -> AnyView {
    memo_view(
        move || state.clock.get(),
        move |&clock| {
            let describe = move |area: DialArea| {
                let name = area.segment().map_or_else(
                    || t!("tt.spot.centre"),
                    |at| t!("tt.spot.segment", segment = at.number()),
                );
                let descriptions = describe_rules(Dial::new(clock))
                    .into_iter()
                    .filter(|description| description.concerns(area));
                [name]
                    .into_iter()
                    .chain(descriptions.map(|description| description.help))
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            let scene = Memo::new(move |_| DialScene::empty(Dial::new(clock), Segment::FIRST));
            dial::draw(
                scene,
                Some(DialControls::without_seats(state.selected, Callback::new(describe))),
            )
        },
    )
}

/// The state of the panel that edits the rules of the selected segment or of the centre.
#[derive(Clone, Copy)]
struct RuleEditor {
    state: WorkshopState,
    /// Why the last edit was refused, if it was.
    refusal: RwSignal<Option<ClockRuleError>>,
}

fn refusal(error: ClockRuleError) -> String {
    match error {
        ClockRuleError::LeavesNoMove => t!("workshop.no_move"),
        ClockRuleError::TooMany => t!("workshop.too_many"),
        ClockRuleError::Clashes | ClockRuleError::Unknown | ClockRuleError::NoHand => {
            t!("workshop.clashes")
        }
    }
}

/// The panel that lists the rules of the selected segment or of the centre, and adds to them.
pub fn panel(state: WorkshopState) -> AnyView {
    let editor = RuleEditor { state, refusal: RwSignal::new(None) };
    let place = move || state.selected.get().and_then(DialArea::segment);
    on_change(move || (place(), state.clock.get()), move || editor.refusal.set(None));
    let title = move || {
        place().map_or_else(
            || t!("workshop.centre"),
            |at| t!("workshop.segment", segment = at.number()),
        )
    };
    // A refused edit also redraws the rules, which resets a drop-down list to the real value.
    let rules = memo_view(
        move || (state.clock.get(), place(), editor.refusal.get()),
        move |&(clock, place, _)| {
            let rules: Vec<ClockRule> =
                clock.rules().into_iter().filter(|rule| rule.place() == place).collect();
            view! {
            {place.is_none().then(|| editor.hand())}
            {(rules.is_empty() && place.is_some()).then(|| span("caption", t!("workshop.bare")))}
            {rules.into_iter().map(|rule| editor.rule(clock, rule)).collect_view()}
        }
        .into_any()
        },
    );
    // A conflict is flagged here too, since on a phone the panel that explains it is off screen.
    let has_conflict = Memo::new(move |_| !RuleConflict::all(state.clock.get()).is_empty());
    let has_room = move || state.clock.read().has_room_at(place());
    let add = move || {
        let place = place();
        state.app.open_sheet(title(), move || editor.palette(place));
    };
    view! {
        <div class="panel" data-testid="editor">
            <h2>{title}</h2>
            {rules}
            <When test=move || has_conflict.get()>{span("problem", t!("workshop.see_conflict"))}</When>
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

impl RuleEditor {
    /// Adopts an edited clock, or shows why the edit was refused.
    fn apply(self, edited: Result<Clock, ClockRuleError>) {
        match edited {
            Ok(clock) => self.state.edit(clock),
            Err(error) => self.refusal.set(Some(error)),
        }
    }

    /// Chooses whether the clock's hand is fixed, or free for the team to point at any segment.
    fn hand(self) -> AnyView {
        const HANDS: [ClockHand; 2] = [ClockHand::Fixed, ClockHand::Free];
        let clock = self.state.clock;
        view! {
            <Choice
                label=t!("workshop.hand")
                options=t_all!("workshop.hands")
                chosen=move || usize::from(clock.get().hand() == ClockHand::Free)
                on_choose=move |index: usize| self.state.edit(clock.get().with_hand(HANDS[index]))
            />
        }
        .into_any()
    }

    /// One rule, with a button to remove it and a drop-down list for each of its parameters.
    fn rule(self, clock: Clock, rule: ClockRule) -> AnyView {
        let description = describe_rule(clock, rule);
        let parameter_select = |(parameter, values): (RuleParameter, Vec<(u8, ClockRule)>)| {
            let options =
                values.iter().map(|&(number, rule)| value_label(parameter, number, rule)).collect();
            let chosen = values.iter().position(|&(_, option)| option == rule).unwrap_or_default();
            let choose = move |index: usize| {
                let (_, replacement) = values[index];
                self.apply(clock.replacing(rule, Some(replacement)));
            };
            view! { <Select label=t_nth!("workshop.knobs", parameter as u8 + 1) options chosen on_choose=choose /> }
        };
        view! {
            <div class="rule" role="group" aria-label=description.help.clone()>
                {description.glyph()}
                {span("help", description.help.clone())}
                <Button label=t!("workshop.remove") icon="close" class="tool" on_click=move || self.apply(clock.replacing(rule, None)) />
                <div class="knobs">{rule.parameters().into_iter().map(parameter_select).collect_view()}</div>
            </div>
        }
        .into_any()
    }

    /// A button for each kind of rule that can be added at the segment `place`, or at the centre if
    /// that is `None`.
    fn palette(self, place: Option<Segment>) -> AnyView {
        let clock = self.state.clock.get_untracked();
        let entry = |kind: ClockRule| {
            let rule = clock.fitting(kind);
            let description = describe_rule(clock, rule);
            let (label, glyph) = (description.help.clone(), description.glyph());
            let add = move || {
                self.state.app.close_sheet();
                self.apply(clock.with(rule));
            };
            view! { <Button label class="sign" on_click=add>{glyph}</Button> }
        };
        view! { {paragraph(t!("workshop.palette_help"))} {ClockRule::kinds(place).into_iter().map(entry).collect_view()} }.into_any()
    }
}

/// The label for the value `number` of a rule's parameter. `rule` is the rule with that value.
fn value_label(parameter: RuleParameter, number: u8, rule: ClockRule) -> String {
    match (parameter, rule) {
        (RuleParameter::Place, _) => t_nth!("tt.ordinals", number),
        (RuleParameter::Suit, _) => t_nth!("workshop.suits", number),
        (_, ClockRule::At(_, Symbol::Without(from, to))) => format!("{from}–{to}"),
        _ => number.to_string(),
    }
}
