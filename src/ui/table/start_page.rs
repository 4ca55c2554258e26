//! The page on which a game opens: one large button, and the other ways to play around it.

use leptos::prelude::*;

use super::{rules_button, tutorial_offer};
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::route;
use crate::ui::widgets::{Button, Link, Page, disclosure, paragraph, span};

/// What a game puts on its start page.
pub struct StartPage {
    pub game: &'static GameDescriptor,
    pub rules: fn() -> AnyView,
    /// Whether the game has been played on this device.
    pub has_played: bool,
    /// Whether the main button continues a game, and does not start a new one.
    pub continues: bool,
    /// Says what the main button leads to, such as who plays.
    pub detail: Signal<String>,
    pub on_play: Callback<()>,
    /// Drawn right under the buttons that start a game.
    pub beneath: AnyView,
    /// The options that wait behind "Customise".
    pub options: ViewFn,
    /// The rest of the page.
    pub more: AnyView,
}

impl StartPage {
    pub fn draw(self, app: App) -> AnyView {
        let Self { game, detail, options, .. } = self;
        let summary = (game.summary)();
        let label = if self.continues { t!("home.continue") } else { t!("start.play") };
        let panel = move || view! { <div class="panel">{options.run()}</div> };
        let tools = rules_button(app, self.rules.into());
        view! {
            <Page title=summary.name subtitle=summary.facts back=route::HOME class="start" tools>
                <div class="hero">
                    <img src=format!("art/cover-{}.svg", game.slug) alt="" width="200" height="200" />
                    {paragraph(summary.pitch)}
                </div>
                <div class="ways">
                    <Button label icon="play" class="primary large" test_id="start" on_click=self.on_play />
                    <p class="caption centred">{move || detail.get()}</p>
                    <div class="actions">
                        <Link href=route::together(game.slug) label=t!("start.together") icon="people">{span("detail", t!("start.together_short"))}</Link>
                        <Button label=t!("online.open") detail=Some(t!("online.open_short")) icon="online" test_id="open-table" on_click=move || app.navigate(&route::host(game.slug)) />
                    </div>
                    {self.beneath}
                    {tutorial_offer(app, game.slug, self.has_played)}
                    {disclosure(t!("start.customise"), panel)}
                </div>
                <div class="more">{self.more}</div>
            </Page>
        }
        .into_any()
    }
}

/// The page on which the people who share one device take their seats. `form` is its content.
pub fn together_page(game: &GameDescriptor, form: AnyView) -> AnyView {
    view! {
        <Page title=t!("start.together") subtitle=(game.summary)().name back=route::game(game.slug)>
            {paragraph(t!("start.together_help"))}
            {form}
        </Page>
    }
    .into_any()
}
