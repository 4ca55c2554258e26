//! Party mode: whoever loses a challenge gets a forfeit, which is a small dare.

use leptos::prelude::*;

use crate::engine::{Chance, name};
use crate::platform::random;
use crate::save::office::PartyMode;
use crate::save::{SaveEntry, Stored};
use crate::ui::app::{App, use_app};
use crate::ui::entry::SaveDescription;
use crate::ui::table::TableMode;
use crate::ui::widgets::{Button, Switch, When, span};

/// The players' own forfeits, or the built-in ones if they have written none.
fn forfeit_list(party: &PartyMode) -> Vec<String> {
    if party.forfeits.is_empty() { t_all!("office.forfeits") } else { party.forfeits.clone() }
}

/// Picks a forfeit at random. `None` if party mode is off.
pub fn draw_forfeit(app: App) -> Option<String> {
    let party = app.load::<PartyMode>(PartyMode::KEY).filter(|party| party.is_on)?;
    let mut forfeits = forfeit_list(&party);
    forfeits.extend(party.with_sips.then(|| t!("office.party.sip")));
    Chance::new(random::seed()).pick(&forfeits).cloned()
}

/// Party mode's switches. They are shown only if the players are all in one room.
pub fn controls() -> AnyView {
    let app = use_app();
    TableMode::of_page(app).if_local(|| switches(app)).into_any()
}

fn switches(app: App) -> AnyView {
    let party = RwSignal::new(app.load::<PartyMode>(PartyMode::KEY).unwrap_or_default());
    let change =
        move |change: &dyn Fn(&mut PartyMode)| party.set(app.update_saved(PartyMode::KEY, change));
    let edit = move || app.open_sheet(t!("office.party.forfeits"), move || editor(app));
    view! {
        <Switch
            label=t!("office.party.mode")
            is_on=move || party.read().is_on
            on_switch=move |is_on: bool| change(&|saved| saved.is_on = is_on)
        />
        <When test=move || party.read().is_on>
            <Switch
                label=t!("office.party.sips")
                is_on=move || party.read().with_sips
                on_switch=move |with_sips: bool| change(&|saved| saved.with_sips = with_sips)
            />
            <Button label=t!("office.party.edit") icon="log" on_click=edit />
        </When>
    }
    .into_any()
}

/// The form in which players edit the forfeits, one on each line.
fn editor(app: App) -> AnyView {
    let saved = forfeit_list(&app.load(PartyMode::KEY).unwrap_or_default()).join("\n");
    let text = RwSignal::new(saved.clone());
    let forfeits = move || {
        let forfeits = text
            .read()
            .lines()
            .map(name::tidy)
            .filter(|line| !name::key(line).is_empty())
            .collect();
        let draft = PartyMode { forfeits, ..PartyMode::default() };
        draft.validate().is_ok().then_some(draft.forfeits)
    };
    let problem = move || match forfeits() {
        Some(_) => String::new(),
        None => {
            t!(
                "office.party.too_long",
                most = PartyMode::MAX_FORFEITS,
                limit = PartyMode::FORFEIT_LIMIT
            )
        }
    };
    let save = move || {
        if let Some(forfeits) = forfeits() {
            app.update_saved(PartyMode::KEY, |party: &mut PartyMode| party.forfeits = forfeits);
            app.close_sheet();
        }
    };
    view! {
        <label class="field">
            {span("caption", t!("office.party.help"))}
            <textarea rows="10" on:input=move |event| text.set(event_target_value(&event))>{saved}</textarea>
        </label>
        <p class="problem" role="alert">{problem}</p>
        <Button label=t!("office.party.keep") class="primary" disabled=move || forfeits().is_none() on_click=save />
    }
    .into_any()
}

/// How party mode's stored settings are named in the preview of a backup that is being imported.
pub fn entry_words(entry: &SaveEntry) -> Option<SaveDescription> {
    let words = || SaveDescription { title: t!("saves.party"), details: Vec::new(), merge: None };
    (entry.key == PartyMode::KEY).then(words)
}
