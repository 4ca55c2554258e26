//! The page for a group that plays with the real box, and wants its score kept or a layout judged.

use leptos::prelude::*;

use super::campaigns::{CampaignList, new_campaign};
use super::practice::bonus_choice;
use super::routes::{LOBBY, VERDICT};
use super::words;
use crate::games::take_time::{Bonus, Campaign, ClockId, PLAYERS};
use crate::save::take_time::TakeTimeChange;
use crate::ui::app::App;
use crate::ui::table::people_lineup;
use crate::ui::widgets::{Button, Link, Page, Select, When, heading, paragraph, span};

pub fn page(app: App) -> AnyView {
    let (first, bonus) = (RwSignal::new(ClockId::FIRST), RwSignal::new(Bonus::NONE));
    let starts_midway = move || first.get() != ClockId::FIRST;
    let keep_score = move || {
        let progress = starts_midway().then(|| Campaign::starting_at(first.get(), bonus.get()));
        let lineup = people_lineup(*PLAYERS.start());
        if let Some(save) = new_campaign(app, lineup.clone(), progress) {
            save.change_and_go(TakeTimeChange::Reseat(lineup), &save.map_href());
        }
    };
    let choose = move |index: usize| first.set(ClockId::all().nth(index).unwrap_or(ClockId::FIRST));
    view! {
        <Page title=t!("box.title") subtitle=t!("tt.name") back=LOBBY>
            {CampaignList::load(app).links(t!("home.continue"), |listed| listed.overview.uses_real_cards())}
            <div class="panel">
                {heading(t!("box.keep_score"))}
                {paragraph(t!("box.keep_score_help"))}
                <Select
                    label=t!("box.start_at")
                    options=ClockId::all().map(words::clock_title).collect()
                    chosen=move || first.get().index()
                    on_choose=choose
                />
                <When test=starts_midway>{bonus_choice(bonus)} {span("caption", t!("box.start_help"))}</When>
                <Button label=t!("box.begin") class="primary" test_id="start" on_click=keep_score />
            </div>
            <Link href=VERDICT label=t!("verdict.title") icon="check" class="entry">{span("detail", t!("verdict.open"))}</Link>
        </Page>
    }
    .into_any()
}
