//! The page that looks for the table with a short code, and passes on to that table's link.

use leptos::prelude::*;

use super::connection_problem::relay_problem;
use crate::online::TableCode;
use crate::platform::{page, random};
use crate::play::{CodeLookup, CodeStatus};
use crate::ui::app::App;
use crate::ui::route;
use crate::ui::widgets::{Link, Page, When, set_if_changed, watch};

pub fn page(app: App, code: TableCode) -> AnyView {
    app.leave_online_page();
    let driver = app.start_driver(Box::new(CodeLookup::new(code, random::seed())));
    let status = RwSignal::new(CodeStatus::Looking);
    driver.listen(Callback::new(move |()| {
        driver.read(|lookup: &CodeLookup| set_if_changed(status, &lookup.status));
    }));
    watch(move || {
        if let CodeStatus::Found(address) = status.get() {
            page::replace_hash(&route::join(&address));
        }
    });
    let text = move || match status.get() {
        CodeStatus::Looking | CodeStatus::Found(_) => Some(t!("online.connecting")),
        CodeStatus::Wrong => Some(t!("online.wrong_code")),
        CodeStatus::Unanswered => Some(t!("online.unanswered_code")),
        CodeStatus::Offline(relay) => relay_problem(relay),
    };
    view! {
        <Page title=t!("online.table") back=route::FRIENDS>
            <p class="table-code" translate="no">{code.to_string()}</p>
            <p class="standing" role="status" data-testid="standing">{text}</p>
            <When test=move || matches!(status.get(), CodeStatus::Wrong | CodeStatus::Unanswered)>
                <Link href=route::FRIENDS label=t!("online.other_code") class="button primary" />
            </When>
        </Page>
    }
    .into_any()
}
