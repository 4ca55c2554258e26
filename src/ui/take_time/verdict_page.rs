//! The page where a group that plays with physical cards enters where each card lay, and is told
//! whether the attempt passes.

use leptos::prelude::*;

use super::dial::{self, DialControls};
use super::dial_scene::{DialCard, DialScene, SegmentMeasure};
use super::disputed_clocks::{chosen_reading, reading_choice};
use super::real_cards::open_report;
use super::routes::LOBBY;
use super::rule_description::DialArea;
use super::save_handle::TakeTimeSaveHandle;
use super::{card, rules, words};
use crate::games::take_time::{
    Card, Clock, ClockId, Dial, EnteredLayout, IncompleteLayout, Segment, Symbol, Verdict,
};
use crate::platform::page;
use crate::save::take_time::Workshop;
use crate::ui::app::App;
use crate::ui::table::rules_button;
use crate::ui::text::list;
use crate::ui::widgets::{
    Button, Choice, Page, Select, confirm, heading, icon, memo_view, on_change, span,
};

/// The state of the form in which the cards are entered.
#[derive(Clone, Copy)]
struct LayoutForm {
    layout: RwSignal<EnteredLayout>,
    /// The part of the dial that was last tapped. If it is a segment, tapped cards go there.
    selected: RwSignal<Option<DialArea>>,
    /// The verdict on the entered cards, or what is still missing.
    verdict: Memo<Result<Verdict, IncompleteLayout>>,
}

/// The verdict page. `path` is empty, or has the clock and the number of the campaign in which the
/// result can be recorded.
pub fn page(app: App, path: &[&str]) -> Option<AnyView> {
    let (id, campaign) = match path {
        [] => (ClockId::FIRST, None),
        [clock, number] => {
            (ClockId::parse(clock)?, TakeTimeSaveHandle::open(app, number.parse().ok()?))
        }
        _ => return None,
    };
    let clock = RwSignal::new(chosen_reading(app, id));
    let layout = RwSignal::new(EnteredLayout::new(clock.get_untracked()));
    let verdict = Memo::new(move |_| {
        layout
            .read()
            .layout()
            .map(|complete| Verdict::new(&complete, EnteredLayout::likeliest_start(&complete)))
    });
    let form = LayoutForm {
        layout,
        verdict,
        selected: RwSignal::new(Some(DialArea::Segment(Segment::FIRST))),
    };
    on_change(
        move || clock.get(),
        move || {
            layout.update(|entered| {
                *entered = EnteredLayout {
                    cards: entered.cards.clone(),
                    ..EnteredLayout::new(clock.get_untracked())
                }
            })
        },
    );
    on_change(
        move || verdict.read().is_ok(),
        move || {
            if verdict.read_untracked().is_ok() {
                request_animation_frame(page::scroll_to_end);
            }
        },
    );
    let start_again = move || {
        layout.set(EnteredLayout::new(clock.get_untracked()));
        form.selected.set(Some(DialArea::Segment(Segment::FIRST)));
    };
    let clear = move || match verdict.read().is_ok() || layout.read().cards.is_empty() {
        true => start_again(),
        false => confirm(
            app,
            t!("verdict.clear_question"),
            t!("verdict.clear_cost"),
            t!("verdict.clear"),
            start_again,
        ),
    };
    let is_open = |save: &TakeTimeSaveHandle| {
        !save.overview().is_committed()
            && save.progress().is_some_and(|progress| progress.can_attempt(id))
    };
    let record_button = campaign.filter(is_open).map(|save| {
        let record = move || open_report(save, id, verdict.read().as_ref().ok().map(Verdict::passed));
        view! { <Button label=t!("verdict.record") class="primary" disabled=move || verdict.read().is_err() on_click=record /> }
    });
    let tools = rules_button(app, (move || rules::rules(Some(Dial::new(clock.get())))).into());
    let subtitle = campaign.map_or_else(|| t!("tt.name"), |_| words::clock_name(id));
    let page = view! {
        <Page title=t!("verdict.title") subtitle back=campaign.map_or(LOBBY.to_owned(), |save| save.map_href()) class="wide" tools>
            <div class="bench">
                <div class="stand">
                    {campaign.is_none().then(|| clock_choice(app, clock))}
                    <div class="close-up">{memo_view(move || layout.read().clock, move |_| form.dial())}</div>
                </div>
                <div class="controls">
                    <p class="prompt" role="status" data-testid="entering">{move || form.prompt()}</p>
                    <div class="pad">{Card::deck().into_iter().map(|card| form.card_button(card)).collect_view()}</div>
                    {memo_view(move || clock.get(), move |&chosen| view! { {form.questions(chosen)} {reading_choice(app, clock)} }.into_any())}
                    <div role="status">{memo_view(move || (layout.read().clock, verdict.get().ok()), |(clock, verdict)| verdict.as_ref().map(|verdict| verdict_panel(*clock, verdict)).into_any())}</div>
                    <div class="actions"><Button label=t!("verdict.clear") on_click=clear /> {record_button}</div>
                </div>
            </div>
        </Page>
    };
    Some(page.into_any())
}

/// A drop-down list of the 40 printed clocks, followed by the player's own saved designs.
fn clock_choice(app: App, clock: RwSignal<Clock>) -> AnyView {
    let kept = app.load::<Workshop>(Workshop::KEY).unwrap_or_default().kept;
    let names = ClockId::all()
        .map(words::clock_title)
        .chain(kept.iter().map(|named| words::any_title(named.clock, Some(named))));
    let (options, chosen) = (names.collect(), RwSignal::new(0));
    let choose = move |index: usize| {
        let printed = ClockId::all().nth(index).map(|id| chosen_reading(app, id));
        clock.set(printed.unwrap_or_else(|| kept[index - ClockId::COUNT].clock));
        chosen.set(index);
    };
    view! { <Select label=t!("tt.rebirth.clock") options chosen on_choose=choose /> }.into_any()
}

impl LayoutForm {
    fn segment(self) -> Option<Segment> {
        self.selected.get().and_then(DialArea::segment)
    }

    fn dial(self) -> AnyView {
        let scene = Memo::new(move |_| {
            let entered = self.layout.read();
            let so_far = entered.so_far();
            let scene = match entered.layout() {
                Ok(layout) => DialScene::judged(&layout, EnteredLayout::likeliest_start(&layout)),
                Err(_) => DialScene {
                    measures: SegmentMeasure::all(&so_far),
                    ..DialScene::empty(so_far.dial, Segment::FIRST)
                },
            };
            DialScene {
                cards: so_far
                    .placements
                    .iter()
                    .map(|placement| DialCard { by: None, ..DialCard::face_up(placement) })
                    .collect(),
                ..scene
            }
        });
        let describe = move |area: DialArea| match area {
            DialArea::Centre => t!("tt.spot.centre"),
            DialArea::Segment(at) => {
                let cards: Vec<String> =
                    self.layout.read().so_far().cards(at).map(words::card).collect();
                [t!("tt.spot.segment", segment = at.number()), list(&cards)].join(" ")
            }
        };
        dial::draw(scene, Some(DialControls::without_seats(self.selected, Callback::new(describe))))
    }

    /// Says what to enter next.
    fn prompt(self) -> String {
        match (self.verdict.get(), self.segment()) {
            (Err(IncompleteLayout::Surplus(count)), _) => t!("verdict.surplus", count = count),
            (Err(IncompleteLayout::Unanswered), _) => t!("verdict.answer"),
            (Err(IncompleteLayout::Order(at)), _) => {
                t!("verdict.too_few_there", segment = at.number())
            }
            (Err(IncompleteLayout::Lacks(count)), Some(at)) => {
                t!("verdict.tap_cards", segment = at.number(), count = count)
            }
            (Err(_), None) => t!("verdict.tap_segment"),
            (Ok(_), _) => t!("verdict.all_in"),
        }
    }

    /// The button that puts `card` in the selected segment or takes it out. It shows the number of
    /// the segment that the card is in.
    fn card_button(self, card: Card) -> AnyView {
        let place = move || {
            self.layout
                .read()
                .cards
                .iter()
                .find(|&&(entered, _)| entered == card)
                .map(|(_, segment)| segment.number().to_string())
        };
        let toggle = move || self.layout.write().toggle(card, self.segment());
        view! {
            <Button label=words::card(card) class="key" pressed=move || place().is_some() on_click=toggle>
                {card::front(card)} <span class="where" aria-hidden="true">{place}</span>
            </Button>
        }
        .into_any()
    }

    /// Asks for what the cards alone do not show, such as which segment got the first card.
    fn questions(self, clock: Clock) -> AnyView {
        let question = |(index, (symbol, _)): (usize, (Symbol, Option<Segment>))| {
            let label = match symbol {
                Symbol::Nth(nth) => t!("verdict.where_nth", place = t_nth!("tt.ordinals", nth)),
                _ => t!("verdict.where_last"),
            };
            let choose = move |segment_index: usize| {
                if let Some((_, answer)) = self.layout.write().order.get_mut(index) {
                    *answer = Some(Segment::ALL[segment_index]);
                }
            };
            view! {
                <Choice
                    label
                    options=Segment::ALL.map(|at| at.number().to_string()).into()
                    chosen=move || self.layout.read().order.get(index).and_then(|&(_, answer)| answer).map_or(usize::MAX, Segment::index)
                    on_choose=choose
                />
            }
        };
        view! {
            {Dial::new(clock).has_hour().then(|| span("caption", t!("verdict.in_order")))}
            {clock.can_turn().then(|| span("caption", t!("verdict.as_turned")))}
            {EnteredLayout::new(clock).order.into_iter().enumerate().map(question).collect_view()}
        }
        .into_any()
    }
}

fn verdict_panel(clock: Clock, verdict: &Verdict) -> AnyView {
    let violation_item = |&violation: &_| view! { <li>{icon("alert")} {span("text", words::violation(violation, clock))}</li> };
    let is_free = Dial::new(clock).fixed_start().is_none();
    view! {
        <div class="panel judged" data-testid="verdict" data-passed=verdict.passed().to_string()>
            {heading(if verdict.passed() { t!("replay.passed") } else { t!("tt.result.failed") })}
            <ul class="faults">{verdict.violations.iter().map(violation_item).collect_view()}</ul>
            {is_free.then(|| span("caption", t!("verdict.read_from", segment = verdict.start.number())))}
        </div>
    }
    .into_any()
}
