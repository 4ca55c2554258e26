//! The pages for a deal or a replay that a friend has sent as a link. A deal is a match's starting
//! cards, which the player can play too and then compare results. Opening a link never starts a
//! match: the player has to ask for that.

use leptos::prelude::*;

use super::comparison::Comparison;
use super::game_ui::GameUi;
use super::lineup::lineup_summary;
use super::mode::StandaloneMatchPage;
use super::replay::replay_viewer;
use super::save_handle::SaveHandle;
use crate::engine::{Teamwork, ValidationError, Viewer};
use crate::platform::{page, random};
use crate::save::link::{
    CODE_LIMIT, Comparisons, LinkError, ReceivedDealProgress, SeatResult, SentDeal,
    load_comparisons,
};
use crate::save::replay::Replay;
use crate::save::{GameSave, SaveableGame, Saves};
use crate::ui::app::App;
use crate::ui::entry::{GameDescriptor, ResumeLink};
use crate::ui::route;
use crate::ui::widgets::{Button, Link, Page, confirm, heading, missing_page, paragraph, span};

fn stock_name(number: u8) -> String {
    t!("seats.person_name", number = number)
}

fn table_href(slug: &str) -> String {
    format!("#/{slug}/sent")
}

fn sender_name(deal: &SentDeal) -> String {
    deal.sender().map_or_else(|| t!("sent.friend"), str::to_owned)
}

/// The name of whoever played the sender's seat: the sender, or a bot.
fn player_name(deal: &SentDeal) -> String {
    if deal.was_played_by_bot() { t!("sent.bot") } else { sender_name(deal) }
}

/// This device's first result on the same deal as `theirs`, if that deal has been played here. The
/// two results are then stored as a comparison.
fn first_result<G: SaveableGame>(app: App, theirs: &SentDeal) -> Option<SentDeal> {
    let mut all = load_comparisons::<G>(&mut *app.store.write(), page::now());
    let before = all.clone();
    let own = all.own_result::<G>(theirs);
    if let Some(own) = &own {
        all.record::<G>(own, Some(theirs), page::now());
    }
    if all != before {
        app.save(Comparisons::KEY, &all);
    }
    own
}

fn saved_game<G: SaveableGame>(app: App) -> Option<ReceivedDealProgress<G>> {
    ReceivedDealProgress::of(&app.load::<G::Save>(&ReceivedDealProgress::<G>::key())?)
}

/// The page that explains why a link cannot be opened.
pub fn broken_link(error: LinkError) -> AnyView {
    let why = match error {
        LinkError::Truncated => t!("link.cut"),
        LinkError::Newer => t!("link.newer"),
        LinkError::TooLong => t!("link.too_long", limit = CODE_LIMIT),
        LinkError::BadChecksum => t!("link.changed"),
        LinkError::Damaged(ValidationError(part)) => t!("link.damaged", part = part),
    };
    view! {
        <Page title=t!("link.title") back=route::HOME>
            <div class="notice" data-testid="broken-link">{paragraph(why)} {paragraph(t!("link.no_harm"))}</div>
            <Link href=route::HOME label=t!("nav.home") class="button primary" />
        </Page>
    }
    .into_any()
}

/// The page that offers to play a sent deal or, once it has been played, compares the results.
/// `path` starts with the link's code (the encoded match).
pub fn deal_page<G: GameUi>(app: App, path: &[&str]) -> AnyView {
    let deal = match SentDeal::open::<G>(path.first().unwrap_or(&"")) {
        Ok(deal) => deal,
        Err(error) => return broken_link(error),
    };
    app.active_save_key.set_value(ReceivedDealProgress::<G>::key());
    let (this, other) = match saved_game::<G>(app) {
        Some(game) if game.code == deal.code() => (Some(game), None),
        other => (None, other),
    };
    let (title, lineup) = (t!("sent.title", name = sender_name(&deal)), deal.lineup(&stock_name));
    let is_on_table = this.as_ref().is_some_and(|game| game.replay.is_some());
    let results = first_result::<G>(app, &deal).map(|own| results::<G>(&deal, &own, is_on_table));
    let (replaces_other_game, deal) =
        (other.is_some_and(|game| game.has_begun), StoredValue::new(deal));
    let start = move || {
        let deal = deal.get_value();
        let begin = move || {
            let save = deal.new_save::<G>(&stock_name, random::seed());
            if save.is_ok_and(|save| app.save(&ReceivedDealProgress::<G>::key(), &save)) {
                app.navigate(&table_href(G::SLUG));
            }
        };
        if replaces_other_game {
            confirm(app, t!("sent.replace"), t!("sent.replace_cost"), t!("sent.play"), begin)
        } else {
            begin()
        }
    };
    let is_begun = this.is_some_and(|game| game.has_begun);
    let go = move || if is_begun { app.navigate(&table_href(G::SLUG)) } else { start() };
    let content = match results {
        Some(results) => {
            let label = if is_begun { t!("home.continue") } else { t!("sent.play_again") };
            view! { {results} <Button label test_id="start" on_click=go /> {span("caption centred", t!("sent.first_stays"))} }.into_any()
        }
        None => {
            let label = if is_begun { t!("home.continue") } else { t!("sent.play") };
            view! {
                <div class="panel invited">
                    <img src=format!("art/cover-{}.svg", G::SLUG) alt="" width="200" height="200" />
                    {paragraph(t!("sent.help", name = player_name(&deal.read_value())))}
                    {lineup_summary(&lineup)}
                    <Button label class="primary" test_id="start" on_click=go />
                </div>
                {is_begun.then(|| abandon_button(app, ReceivedDealProgress::<G>::key()))}
                <Link href=format!("#/{}/rules", G::SLUG) label=t!("rules.title") icon="help" />
            }
            .into_any()
        }
    };
    view! { <Page title subtitle=GameDescriptor::name_of(G::SLUG) back=route::HOME>{content}</Page> }
        .into_any()
}

fn abandon_button(app: App, key: String) -> AnyView {
    let ask = move || {
        let key = key.clone();
        confirm(
            app,
            t!("series.abandon_question"),
            t!("sent.abandon_cost"),
            t!("series.abandon"),
            move || {
                app.store.write().remove(&key);
                app.rebuild();
            },
        );
    };
    view! { <Button label=t!("series.abandon") icon="nth" on_click=ask /> }.into_any()
}

fn comparison<G: GameUi>(deal: &SentDeal, own: SeatResult) -> Comparison {
    let opening = deal.opening::<G>().ok().map(|game| game.view(Viewer::Public));
    Comparison {
        sender: player_name(deal),
        scores: [own, deal.score],
        penalty_name: G::penalty_name(),
        is_team: opening.is_some_and(|view| G::Teamwork::puzzle(&view).is_some()),
    }
}

/// Compares the sender's result with this device's `own`. `is_on_table` adds a link to the finished
/// match, which stays saved until another sent deal replaces it.
fn results<G: GameUi>(deal: &SentDeal, own: &SentDeal, is_on_table: bool) -> AnyView {
    let comparison = comparison::<G>(deal, own.score);
    let (own, theirs) = (own.replay::<G>(&stock_name).ok(), deal.replay::<G>(&stock_name).ok());
    let picture = |replay: &Replay<G>, name: String| {
        Some(
            view! { <figure>{span("name", name)} <div aria-hidden="true">{G::ending_picture(&replay.end())?}</div></figure> },
        )
    };
    let pictures = own.zip(theirs).map(|(own, theirs)| {
        view! {
            <div class="endings">{picture(&own, t!("common.you"))} {picture(&theirs, player_name(deal))}</div>
            <Link href=route::watch(G::SLUG, &deal.code()) label=t!("sent.watch") icon="replay" />
        }
    });
    view! {
        <div class="panel">{heading(comparison.headline())} {comparison.table(true)}</div>
        {pictures}
        {is_on_table.then(|| view! { <Link href=table_href(G::SLUG) label=t!("sent.own_table") icon="upload" /> })}
    }
    .into_any()
}

/// Opens the save of the sent deal that was started last. The error is the page to show instead.
pub fn table<G: GameUi>(app: App) -> Result<SaveHandle<G>, AnyView> {
    let key = ReceivedDealProgress::<G>::key();
    app.active_save_key.set_value(key.clone());
    let code = saved_game::<G>(app).ok_or_else(|| missing_page(t!("missing.save")))?.code;
    let deal = SentDeal::open::<G>(&code).map_err(broken_link)?;
    let (title, back_href) = (
        t!("sent.title", name = sender_name(&deal)),
        StoredValue::new(route::deal(G::SLUG, &code)),
    );
    let notes = move |()| {
        let own = untrack(|| saved_game::<G>(app)).and_then(|game| game.replay);
        own.map(|own| comparison::<G>(&deal, SeatResult::of(&own, deal.seat)).table(false))
            .into_any()
    };
    let steps = move |()| {
        view! { <Link href=back_href.get_value() label=t!("sent.compare") class="button primary" /> }.into_any()
    };
    let standalone = StandaloneMatchPage {
        title: StoredValue::new(title),
        back_href,
        notes: Callback::new(notes),
        next_steps: Callback::new(steps),
    };
    Ok(SaveHandle::open(app, &key, |key| app.load(key))?.with_standalone_game(standalone))
}

/// The page that shows a sent replay. `path` starts with the link's code (the encoded match).
pub fn watch_page<G: GameUi>(app: App, path: &[&str]) -> AnyView {
    let opened = SentDeal::open::<G>(path.first().unwrap_or(&""));
    match opened.and_then(|deal| Ok((deal.replay::<G>(&stock_name)?, deal))) {
        Err(error) => broken_link(error),
        Ok((replay, deal)) => view! {
            <Page title=t!("sent.replay_title", name = sender_name(&deal)) subtitle=GameDescriptor::name_of(G::SLUG) back=route::HOME is_table=true>
                {replay_viewer(app, replay, Some(deal.step.into()))}
            </Page>
        }
        .into_any(),
    }
}

/// The sent deal's link in a list of games to resume. `None` unless the deal is in play.
pub fn resume<G: SaveableGame>(app: App, title: String) -> Option<ResumeLink> {
    let save = app
        .load::<G::Save>(&ReceivedDealProgress::<G>::key())
        .filter(ReceivedDealProgress::<G>::is_in_play)?;
    let (_, _, played_at) = save.describe();
    Some(ResumeLink { title, detail: t!("sent.resume"), href: table_href(G::SLUG), played_at })
}
