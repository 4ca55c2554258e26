//! Rebirth, the mode that follows the campaign: any clock, with handicaps (extra rules that make it
//! harder) that the team chooses.

use leptos::prelude::*;

use super::chapters::clock_details;
use super::disputed_clocks::chosen_reading;
use super::practice::bonus_choice;
use super::save_handle::TakeTimeSaveHandle;
use super::{rule_description, words};
use crate::games::take_time::{Bonus, ClockId, Dial, Handicap, Segment};
use crate::ui::widgets::{
    Button, Choice, Link, Select, Switch, When, heading, memo_view, paragraph, span,
};

/// The Rebirth panel on a campaign's map page.
pub fn panel(save: TakeTimeSaveHandle) -> AnyView {
    let overview = save.overview();
    let step = match overview.in_play() {
        Some(_) if overview.is_rebirth() => {
            view! { <Link href=save.table_href() label=t!("tt.next.resume") class="button primary" /> }.into_any()
        }
        Some(clock) if overview.is_committed() => paragraph(t!("tt.next.busy", clock = clock)),
        _ => button(save, t!("tt.rebirth.open"), "primary"),
    };
    view! {
        <div class="panel up-next" data-chapter=ClockId::PLAIN.chapter().to_string() data-testid="rebirth">
            {heading(t!("tt.rebirth.title"))} {paragraph(t!("tt.rebirth.help"))} {step}
        </div>
    }
    .into_any()
}

/// A button that opens the dialog in which the next Rebirth attempt is set up.
pub fn button(save: TakeTimeSaveHandle, label: String, class: &'static str) -> AnyView {
    let open = move || save.app.open_sheet(t!("tt.rebirth.title"), move || setup_form(save));
    view! { <Button label class on_click=open /> }.into_any()
}

/// The form that chooses the clock, the handicaps and the Bonus tokens (extra face-up plays).
fn setup_form(save: TakeTimeSaveHandle) -> AnyView {
    let overview = save.overview();
    let last = overview.attempt.filter(|_| overview.is_rebirth()).map(|attempt| attempt.dial);
    // `picked` keeps a handicap that its clock does not allow, so that the handicap returns if the
    // player picks another clock. `dial` leaves such handicaps out.
    let picked = RwSignal::new(last.map_or(Dial::new(ClockId::PLAIN), Dial::fresh));
    let dial = move || {
        picked.with(|dial| Dial::with_handicaps(dial.clock, dial.handicaps.allowed_on(dial.clock)))
    };
    let bonus = RwSignal::new(Bonus::NONE);
    let clocks = || [ClockId::PLAIN].into_iter().chain(ClockId::all());
    view! {
        <Select
            label=t!("tt.rebirth.clock")
            options=clocks().map(words::clock_title).collect()
            chosen=move || clocks().position(|id| Some(id) == dial().clock.id()).unwrap_or(0)
            on_choose=move |index: usize| picked.write().clock = chosen_reading(save.app, clocks().nth(index).unwrap_or(ClockId::PLAIN))
        />
        {Handicap::ALL.map(|handicap| handicap_switch(picked, handicap)).into_iter().collect_view()}
        {bonus_choice(bonus)}
        {memo_view(move || dial().clock, |&clock| clock_details(Dial::new(clock)))}
        <div class="actions">
            <Button label=t!("series.start") class="primary" test_id="reborn" on_click=move || save.start_rebirth(dial(), bonus.get()) />
        </div>
    }
    .into_any()
}

/// The switch for one handicap. It stays off while the picked clock does not allow the handicap.
fn handicap_switch(picked: RwSignal<Dial>, handicap: Handicap) -> AnyView {
    let is_allowed = move || handicap.is_allowed_on(picked.get().clock);
    let is_on = move || is_allowed() && picked.get().handicaps.has(handicap);
    let set = move |is_on: bool| {
        if is_allowed() {
            picked.update(|dial| dial.handicaps = dial.handicaps.with(handicap, is_on));
        }
    };
    let help = move || {
        if is_allowed() {
            rule_description::describe_centre_rule(handicap.rule()).help
        } else {
            t!("tt.rebirth.not_here")
        }
    };
    view! {
        <div class="handicap">
            <Switch label=words::handicap(handicap) is_on on_switch=set />
            {memo_view(help, |help| span("caption", help.clone()))}
            <When test=move || handicap == Handicap::SecondHand && is_on()>{second_hand_choice(picked)}</When>
        </div>
    }
    .into_any()
}

/// Chooses the two opposite segments that the "Second hand" handicap blocks first.
fn second_hand_choice(picked: RwSignal<Dial>) -> AnyView {
    let name =
        |tip: &Segment| t!("tt.rebirth.pair", one = tip.number(), other = tip.turned(3).number());
    view! {
        <Choice
            label=t!("tt.rebirth.first_pair")
            options=Segment::ALL[..3].iter().map(name).collect()
            chosen=move || picked.get().handicaps.second_hand.map_or(0, |tip| tip.index() % 3)
            on_choose=move |index: usize| picked.write().handicaps.second_hand = Some(Segment::ALL[index])
        />
    }
    .into_any()
}
