//! The buttons in a table's header: the log, the rules and the menu.

use leptos::prelude::*;

use super::side_panel::has_side_panel;
use super::signals::LogExtent;
use super::tutorial::tutorial_header;
use super::{LogLines, TableSignals};
use crate::engine::{Seat, Viewer};
use crate::play::Gesture;
use crate::ui::app::{App, Sheet, use_app};
use crate::ui::preferences::Preferences;
use crate::ui::widgets::{Button, When};

/// The header's buttons. A tutorial has its progress bar and a skip link in place of the log and
/// the menu.
#[component]
pub fn TableTools(
    signals: TableSignals,
    #[prop(into)] rules: ViewFn,
    /// The game's own entries in the menu.
    #[prop(into)]
    menu: ViewFn,
) -> impl IntoView {
    let app = use_app();
    if let Some(tutorial) = signals.tutorial {
        let percent_done = Signal::derive(move || tutorial.status.get().percent_done);
        let header = tutorial_header(signals.mode, tutorial.slug, percent_done);
        return view! { {header} {rules_button(app, rules)} }.into_any();
    }
    let open_log = move || {
        app.open_sheet(
            t!("log.title"),
            move || view! { <LogLines signals extent=LogExtent::Whole /> },
        )
    };
    let open_menu = move || {
        let menu = menu.clone();
        app.open_sheet(t!("menu.title"), move || {
            let in_play = !signals.seats.get().is_over;
                        let offers_stand_ins = in_play && signals.mode.can_deal() && !signals.is_unaided;
            let people = signals.lineup.read_value().people().iter().filter(|_| offers_stand_ins);
            let online = signals.mode.connection.map(|_| {
                view! {
                    <Button label=t!("online.table") icon="online" on_click=move || signals.mode.open_lobby() />
                    <Button label=t!("log.title") icon="log" on_click=open_log />
                }
            });
            let hide = move || {
                signals.lower_curtain();
                app.close_sheet();
            };
            let can_hide = signals.is_shared() && signals.viewer() != Viewer::Public;
            view! {
                {can_hide.then(|| view! { <Button label=t!("curtain.hide") icon="no-face-up" on_click=hide /> })}
                {online}
                <Preferences />
                {people.map(|seat| stand_in_button(app, signals, seat)).collect_view()}
                {menu.run()}
            }
        });
    };
    // Online, the chat button replaces the log button, which moves to the menu. A wide window has the
    // chat beside the table, and needs no button for it.
    let is_wide = has_side_panel();
    let log = move || {
        view! { <Button label=t!("log.title") icon="log" class="tool" on_click=open_log /> }
            .into_any()
    };
    view! {
        <When test=move || !is_wide.get() || signals.mode.connection.is_none()>{signals.mode.header_tool(log)}</When>
        {rules_button(app, rules)}
        <Button label=t!("menu.title") icon="menu" class="tool" on_click=open_menu />
    }
    .into_any()
}

pub fn rules_button(app: App, rules: ViewFn) -> AnyView {
    let open = move || {
        app.sheet.set(Some(Sheet {
            title: t!("rules.title"),
            content: rules.clone(),
            is_translatable: true,
            is_persistent: false,
        }))
    };
    view! { <Button label=t!("rules.title") icon="help" class="tool" on_click=open /> }.into_any()
}

/// The button that hands a person's seat to a bot, or gives it back to the person.
fn stand_in_button(app: App, signals: TableSignals, seat: Seat) -> AnyView {
    let (name, stand_ins) = (signals.name(seat), signals.seats.get().stand_ins);
    let (label, stand_ins) = if stand_ins.contains(seat) {
        (t!("menu.take_back", name = name), stand_ins.without(seat))
    } else {
        (t!("menu.hand_over", name = name), stand_ins.with(seat))
    };
    let swap = move || {
        signals.send(Gesture::StandIns(stand_ins));
        app.close_sheet();
    };
    view! { <Button label icon="bot" on_click=swap /> }.into_any()
}
