//! The dialog that previews an import, lets the player resolve conflicts, and carries it out. An
//! *entry* is one saved item in a backup, such as the settings.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::words;
use crate::platform::{archive, device};
use crate::save::import::{
    ImportCandidate, ImportReport, PreviewOutdated, Relation, Resolution, import,
};
use crate::save::replay::{EncodedReplay, ReplaySummary};
use crate::save::{Backup, decode};
use crate::ui::app::App;
use crate::ui::table::keep_error_message;
use crate::ui::text::join_facts;
use crate::ui::widgets::{Button, Choice, live, long_list, paragraph, span};

/// How many of a backup's unreadable entries are listed by name.
const MAX_ERRORS_SHOWN: usize = 10;

pub fn open_preview(app: App, backup: Backup) {
    let backup = Arc::new(backup);
    app.open_sheet(t!("import.preview"), move || {
        let backup = backup.clone();
        let is_outdated = RwSignal::new(false);
        live(move || {
            let warning = is_outdated.get().then(|| t!("import.outdated"));
            view! {
                <p class="problem" role="alert">{warning}</p>
                {untrack(|| preview(app, &backup, is_outdated))}
            }
            .into_any()
        })
    });
}

fn preview(app: App, backup: &Arc<Backup>, is_outdated: RwSignal<bool>) -> AnyView {
    let candidates = ImportCandidate::all(&app.store.read(), &backup.entries);
    let chosen = RwSignal::new(vec![0; candidates.len()]);
    let (length, candidates) = (candidates.len(), StoredValue::new(candidates));
    let rows = long_list(length, move |range| {
        let rows = range.map(|index| row(&candidates.read_value()[index], index, chosen));
        view! { <ul class="offers">{rows.collect_view()}</ul> }.into_any()
    });
    // Until the database has listed the bookmarked replays, all of the backup's replays count as
    // new.
    let (kept_keys, whole) = (RwSignal::new(Vec::new()), StoredValue::new(backup.clone()));
    archive::list(Box::new(move |listing| _ = kept_keys.try_set(listing.kept_keys)));
    let is_new = move |replay: &&EncodedReplay| !kept_keys.read().contains(&replay.key);
    let new_replays = move || whole.read_value().replays.iter().filter(is_new).count();
    let count = move || {
        let (candidates, chosen) = (candidates.read_value(), chosen.read());
        new_replays()
            + candidates
                .iter()
                .zip(&*chosen)
                .filter(|(candidate, at)| candidate.writes_anything(**at))
                .count()
    };
    let replays = (!backup.replays.is_empty()).then(|| {
        let status = move || if new_replays() > 0 { t!("import.new") } else { t!("import.same") };
        view! {
            <ul class="offers">
                <li>{span("name", t!("saves.replays", count = backup.replays.len()))} <span class="caption">{status}</span></li>
            </ul>
        }
    });
    let bring = move || {
        let outcome = import(&mut app.store.write(), &candidates.read_value(), &chosen.read());
        match outcome {
            Err(PreviewOutdated) => is_outdated.set(true),
            Ok(report) => {
                device::persist();
                let replays = whole.read_value().replays.iter().filter(is_new).cloned().collect();
                app.last_import.set(Some(report));
                app.load_settings();
                app.close_sheet();
                spawn_local(import_replays(app, replays, report));
            }
        }
    };
    let label = move || match count() {
        0 => t!("import.nothing"),
        count => t!("import.confirm", count = count),
    };
    let errors = backup.unreadable.iter().take(MAX_ERRORS_SHOWN);
    let errors =
        errors.map(|(key, error)| paragraph(words::load_error_message(key, error))).collect_view();
    let left_out = (!backup.unreadable.is_empty()).then(|| {
        let summary = paragraph(t!("import.left_out", count = backup.unreadable.len()));
        view! { <div class="notice">{summary} {errors}</div> }
    });
    view! {
        {left_out}
        {rows}
        {replays}
        <div class="actions">
            <Button label=t!("common.cancel") on_click=move || app.close_sheet() />
            <Button label class="primary" disabled=move || count() == 0 on_click=bring />
        </div>
    }
    .into_any()
}

/// Stores `replays` as bookmarked, and adds their number to the `report` on the other entries.
async fn import_replays(app: App, replays: Vec<EncodedReplay>, mut report: ImportReport) {
    let mut trouble = None;
    for replay in replays {
        let summary: ReplaySummary =
            decode(&replay.summary).expect("the summary was validated when the backup was read");
        match archive::add_kept(&replay, summary.played_at).await {
            Ok(()) => report.stored += 1,
            Err(error) => trouble = Some(error),
        }
    }
    app.last_import.set(Some(report));
    if let Some(error) = trouble {
        app.open_sheet(t!("import.title"), move || paragraph(keep_error_message(error)));
    }
}

/// One entry of the preview. The player's choice for it is `chosen[index]`.
fn row(candidate: &ImportCandidate, index: usize, chosen: RwSignal<Vec<usize>>) -> AnyView {
    let (title, theirs) = (words::title(&candidate.theirs), words::detail(&candidate.theirs));
    let name = |resolution: &Resolution| match resolution {
        Resolution::KeepBoth => t!("import.keep_both"),
        Resolution::KeepOurs => t!("import.keep_ours"),
        Resolution::Replace => t!("import.replace"),
        Resolution::Merge => t!("import.add_up"),
    };
    let status = match &candidate.ours {
        None => vec![span("caption", theirs), span("success", t!("import.new"))],
        Some(_) if candidate.resolutions().is_empty() => {
            vec![span("caption", theirs), span("caption", t!("import.same"))]
        }
        Some(ours) => {
            let own_name =
                Some(words::title(ours)).filter(|name| *name != title).unwrap_or_default();
            let sides = [
                t!("import.in_file", detail = theirs),
                t!("import.here", detail = join_facts(&[own_name, words::detail(ours)])),
            ];
            let sides = sides.into_iter().filter(|_| !theirs.is_empty());
            let label = match candidate.relation {
                Relation::Later => t!("import.later"),
                Relation::Earlier => t!("import.earlier"),
                Relation::Adds(count) => words::merge_result(ours, Some(count)),
                Relation::OverLimit => words::merge_result(ours, None),
                _ => t!("import.differs", name = title),
            };
            let choice = view! {
                <Choice
                    label
                    options=candidate.resolutions().iter().map(name).collect()
                    chosen=move || chosen.read()[index]
                    on_choose=move |choice: usize| chosen.write()[index] = choice
                />
            };
            sides.map(|side| span("caption", side)).chain([choice.into_any()]).collect()
        }
    };
    view! { <li>{span("name", title)} {status}</li> }.into_any()
}
