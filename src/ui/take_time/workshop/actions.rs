//! What a player can do with a clock designed in the workshop: keep it, play it, share it and print
//! it.

use leptos::prelude::*;

use crate::engine::{Lineup, Playable};
use crate::games::take_time::{Bonus, Dial, PLAYERS, RuleConflict, TakeTime};
use crate::platform::{device, page};
use crate::save::link::CODE_LIMIT;
use crate::save::take_time::{NamedClock, TakeTimeChange, TakeTimeSave, Workshop};
use crate::ui::app::App;
use crate::ui::table::{
    LineupEditor, checked_lineup, host_online_button, lineup_summary, reset_online_series,
};
use crate::ui::take_time::practice::deal_for_practice;
use crate::ui::take_time::rule_description::{describe_rules, legend};
use crate::ui::take_time::save_handle::{last_lineup, remember_lineup};
use crate::ui::take_time::{dial, routes, words};
use crate::ui::widgets::{
    Button, disclosure, heading, link_field, live, memo_view, paragraph, print_button, qr_code,
    share_buttons, span,
};

/// The buttons that play, keep, share and print `named`. All but printing are disabled until
/// `is_ready`. `kept` is the player's collection of clocks.
pub fn buttons(
    app: App,
    named: Signal<NamedClock>,
    is_ready: Signal<bool>,
    kept: RwSignal<Vec<NamedClock>>,
) -> AnyView {
    let is_kept = move || kept.read().contains(&named.get());
    let open = move |title: String, sheet: fn(App, NamedClock) -> AnyView| {
        let named = named.get();
        app.open_sheet(title, move || sheet(app, named.clone()));
    };
    let must_wait = move || !is_ready.get();
    view! {
        <Button label=t!("workshop.play") icon="play" class="primary" test_id="play" disabled=must_wait on_click=move || open(t!("seats.title"), play_sheet) />
        <div class="actions uses">
            <Button
                label=move || if is_kept() { t!("workshop.is_kept") } else { t!("workshop.keep") }
                icon="download"
                test_id="keep"
                disabled=move || is_kept() || must_wait()
                on_click=move || keep(app, named.get(), kept)
            />
            <Button label=t!("send.open") icon="upload" test_id="send" disabled=must_wait on_click=move || open(t!("workshop.send"), send_sheet) />
            {print_button(t!("workshop.print"))}
        </div>
    }
    .into_any()
}

/// Adds `named` to the player's collection. If another clock there has the same name, asks whether
/// to replace it.
fn keep(app: App, named: NamedClock, kept: RwSignal<Vec<NamedClock>>) {
    device::persist();
    let workshop = app.load::<Workshop>(Workshop::KEY).unwrap_or_default();
    let (namesake, named) = (workshop.namesake(&named).cloned(), StoredValue::new(named));
    let store = move |replaces: Option<NamedClock>| {
        let mut has_room = false;
        app.close_sheet();
        let workshop = app.update_saved(Workshop::KEY, |workshop: &mut Workshop| {
            has_room = workshop.update(named.get_value(), replaces)
        });
        kept.set(workshop.kept);
        if !has_room {
            app.open_sheet(t!("workshop.yours"), || {
                paragraph(t!("workshop.full", limit = Workshop::MAX_KEPT))
            });
        }
    };
    let Some(namesake) = namesake else { return store(None) };
    app.open_sheet(t!("workshop.same_name", name = namesake.name), move || {
        let namesake = namesake.clone();
        view! {
            <div class="actions">
                <Button label=t!("workshop.replace_verb") on_click=move || store(Some(namesake.clone())) />
                <Button label=t!("import.keep_both") class="primary" on_click=move || store(None) />
            </div>
        }
    });
}

/// The contents of the dialog that chooses the players and starts the clock, locally or online.
fn play_sheet(app: App, named: NamedClock) -> AnyView {
    let has_conflict = !RuleConflict::all(named.clock).is_empty();
    let (draft, named) =
        (RwSignal::new(last_lineup(app).values().to_vec()), StoredValue::new(named));
    let checked = move || checked_lineup(&draft.read(), PLAYERS).ok();
    let start = move || {
        let (Some(lineup), named) = (checked(), named.get_value()) else { return };
        remember_lineup(app, &lineup);
        // The table's back button leads to the editor, which should then show this clock.
        app.update_saved(Workshop::KEY, |workshop: &mut Workshop| {
            workshop.open_in_editor(named.clone())
        });
        let deal = move |lineup: Lineup| {
            TakeTimeChange::PlayWorkshopClock(named.clone(), Bonus::NONE, lineup)
        };
        deal_for_practice(app, lineup, deal);
    };
    let prepare = Callback::new(move |()| {
        let new_save = TakeTimeSave::workshop(named.get_value(), last_lineup(app));
        app.update_saved(Workshop::KEY, |workshop: &mut Workshop| {
            workshop.open_in_editor(named.get_value())
        });
        Some(reset_online_series(app)).filter(|key| app.save(key, &new_save))
    });
    view! {
        {has_conflict.then(|| span("problem", t!("workshop.play_anyway")))}
        {live(move || lineup_summary(&draft.get().into_iter().collect()))}
        <Button label=t!("start.play") class="primary large" test_id="start" disabled=move || checked().is_none() on_click=start />
        {host_online_button(app, TakeTime::SLUG, PLAYERS, prepare)}
        {disclosure(t!("seats.change"), move || view! { <LineupEditor draft sizes=PLAYERS /> })}
    }
    .into_any()
}

/// The contents of the dialog that shares the clock as a link and a QR code.
fn send_sheet(_: App, named: NamedClock) -> AnyView {
    let (code, title) = (named.code(), words::any_title(named.clock, Some(&named)));
    if code.len() > CODE_LIMIT {
        return paragraph(t!("link.too_long", limit = CODE_LIMIT));
    }
    let link = Signal::stored(page::base_url() + &routes::clock(&code));
    view! {
        <div class="clock-code">{qr_code(&link.get_untracked())}</div>
        {link_field(t!("sharing.link"), link)}
        {share_buttons(Signal::stored(Some(t!("workshop.try_mine", name = title))), link)}
    }
    .into_any()
}

/// The clock and its rules, laid out for printing. Hidden on screen.
pub fn for_print(named: Signal<NamedClock>) -> AnyView {
    let sheet = memo_view(
        move || named.get(),
        |named| {
            let dial = Dial::new(named.clock);
            view! { {heading(words::any_title(named.clock, Some(named)))} {dial::picture(dial)} {legend(describe_rules(dial))} {span("caption", t!("workshop.print_help"))} }.into_any()
        },
    );
    view! { <div class="clock-print" data-testid="print">{sheet}</div> }.into_any()
}
