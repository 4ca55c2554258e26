//! The pages that a link to a deal leads to. None of them writes anything until it is asked to.

use leptos::prelude::*;

use super::comparison::Comparison;
use super::lineup::lineup_summary;
use super::place::Occasion;
use super::presented::Presented;
use super::replay::theatre;
use super::save::SaveHandle;
use crate::engine::Seat;
use crate::platform::random;
use crate::save::link::{CODE_LIMIT, LinkFault, Score, SentDeal, SentGame};
use crate::save::record::Record;
use crate::save::{GameSave, Saved, Saves};
use crate::ui::app::App;
use crate::ui::entry::{GameEntry, Resume};
use crate::ui::route;
use crate::ui::widgets::{Button, Link, Page, confirm, heading, missing_page, paragraph, span};

fn stock_name(number: u8) -> String {
    t!("seats.person_name", number = number)
}

fn table_href(slug: &str) -> String {
    format!("#/{slug}/sent")
}

fn sender(deal: &SentDeal) -> String {
    deal.sender().map_or_else(|| t!("sent.friend"), str::to_owned)
}

fn saved<G: Saved>(app: App) -> Option<SentGame<G>> {
    SentGame::of(&app.load::<G::Save>(&SentGame::<G>::key())?)
}

pub fn broken_link(fault: LinkFault) -> AnyView {
    let why = match fault {
        LinkFault::Cut => t!("link.cut"),
        LinkFault::Newer => t!("link.newer"),
        LinkFault::TooLong => t!("link.too_long", limit = CODE_LIMIT),
        LinkFault::Changed => t!("link.changed"),
        LinkFault::Damaged(damage) => t!("link.damaged", part = damage.0),
    };
    view! {
        <Page title=t!("link.title") back=route::HOME>
            <div class="notice" data-testid="broken-link">{paragraph(why)} {paragraph(t!("link.no_harm"))}</div>
            <Link href=route::HOME label=t!("nav.home") class="button primary" />
        </Page>
    }
    .into_any()
}

/// `path` starts with the link's code.
pub fn deal_page<G: Presented>(app: App, path: &[&str]) -> AnyView {
    let deal = match SentDeal::open::<G>(path.first().unwrap_or(&"")) {
        Ok(deal) => deal,
        Err(fault) => return broken_link(fault),
    };
    app.followed.set_value(SentGame::<G>::key());
    let (this, other) = match saved::<G>(app) {
        Some(game) if game.code == deal.code() => (Some(game), None),
        other => (None, other),
    };
    let (title, lineup) = (t!("sent.title", name = sender(&deal)), deal.lineup(&stock_name));
    let (results, deal) = (
        this.as_ref().and_then(|it| Some(results(&deal, it.record.as_ref()?))),
        StoredValue::new(deal),
    );
    let is_in_the_way = other.is_some_and(|it| it.has_begun);
    let is_played = results.is_some();
    let start = move || {
        let deal = deal.get_value();
        let begin = move || {
            let save = deal.dealt::<G>(&stock_name, random::seed());
            if save.is_ok_and(|save| app.save(&SentGame::<G>::key(), &save)) {
                app.go(&table_href(G::SLUG));
            }
        };
        if is_played {
            confirm(
                app,
                t!("sent.again_question"),
                t!("sent.again_cost"),
                t!("sent.play_again"),
                begin,
            )
        } else if is_in_the_way {
            confirm(app, t!("sent.replace"), t!("sent.replace_cost"), t!("sent.play"), begin)
        } else {
            begin()
        }
    };
    let content = match results {
        Some(results) => view! { {results} <Button label=t!("sent.play_again") test_id="start" on_click=start /> }.into_any(),
        None => {
            let is_begun = this.is_some_and(|it| it.has_begun);
            let label = if is_begun { t!("home.continue") } else { t!("sent.play") };
            let go = move || if is_begun { app.go(&table_href(G::SLUG)) } else { start() };
            view! {
                <div class="panel invited">
                    <img src=format!("art/cover-{}.svg", G::SLUG) alt="" width="200" height="200" />
                    {paragraph(t!("sent.help", name = sender(&deal.read_value())))}
                    {lineup_summary(&lineup)}
                    <Button label class="primary" test_id="start" on_click=go />
                </div>
                {is_begun.then(|| abandon_button(app, SentGame::<G>::key()))}
                <Link href=format!("#/{}/rules", G::SLUG) label=t!("rules.title") icon="help" />
            }
            .into_any()
        }
    };
    view! { <Page title subtitle=GameEntry::name_of(G::SLUG) back=route::HOME>{content}</Page> }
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

fn comparison<G: Presented>(deal: &SentDeal, own: &Record<G>) -> Comparison {
    let seat = own.lineup.people().first().unwrap_or(Seat::FIRST);
    Comparison {
        sender: sender(deal),
        scores: [Score::of(own, seat), deal.score],
        penalty_name: G::penalty_name(),
        is_team: G::puzzle(&own.end()).is_some(),
    }
}

fn results<G: Presented>(deal: &SentDeal, own: &Record<G>) -> AnyView {
    let (comparison, theirs) = (comparison(deal, own), deal.record::<G>(&stock_name).ok());
    let picture = |record: &Record<G>, name: String| {
        Some(
            view! { <figure>{span("name", name)} <div aria-hidden="true">{G::ending_picture(&record.end())?}</div></figure> },
        )
    };
    let pictures = theirs.map(|theirs| {
        view! {
            <div class="endings">{picture(own, t!("common.you"))} {picture(&theirs, sender(deal))}</div>
            <Link href=route::watch(G::SLUG, &deal.code()) label=t!("sent.watch") icon="replay" />
        }
    });
    view! {
        <div class="panel">{heading(comparison.headline())} {comparison.table(true)}</div>
        {pictures}
        <Link href=table_href(G::SLUG) label=t!("sent.own_table") icon="upload" />
    }
    .into_any()
}

/// The game of the deal that was last taken up. The error is the page to show in its place.
pub fn table<G: Presented>(app: App) -> Result<SaveHandle<G>, AnyView> {
    let key = SentGame::<G>::key();
    app.followed.set_value(key.clone());
    let code = saved::<G>(app).ok_or_else(|| missing_page(t!("missing.save")))?.code;
    let deal = SentDeal::open::<G>(&code).map_err(broken_link)?;
    let (title, back_href) =
        (t!("sent.title", name = sender(&deal)), StoredValue::new(route::deal(G::SLUG, &code)));
    let notes = move |()| {
        let own = untrack(|| saved::<G>(app)).and_then(|it| it.record);
        own.map(|own| comparison(&deal, &own).table(false)).into_any()
    };
    let steps = move |()| {
        view! { <Link href=back_href.get_value() label=t!("sent.compare") class="button primary" /> }.into_any()
    };
    let occasion = Occasion {
        title: StoredValue::new(title),
        back_href,
        notes: Callback::new(notes),
        steps: Callback::new(steps),
    };
    Ok(SaveHandle::open(app, &key, |key| app.load(key))?.for_occasion(occasion))
}

/// `path` starts with the link's code.
pub fn watch_page<G: Presented>(app: App, path: &[&str]) -> AnyView {
    let opened = SentDeal::open::<G>(path.first().unwrap_or(&""));
    match opened.and_then(|deal| Ok((deal.record::<G>(&stock_name)?, deal))) {
        Err(fault) => broken_link(fault),
        Ok((record, deal)) => view! {
            <Page title=t!("sent.replay_title", name = sender(&deal)) subtitle=GameEntry::name_of(G::SLUG) back=route::HOME is_table=true>
                {theatre(app, record, Some(deal.step.into()))}
            </Page>
        }
        .into_any(),
    }
}

/// Its entry in a list, while it is in play.
pub fn resume<G: Saved>(app: App, title: String) -> Option<Resume> {
    let save = app.load::<G::Save>(&SentGame::<G>::key()).filter(SentGame::<G>::is_in_play)?;
    Some(Resume {
        title,
        detail: t!("sent.resume"),
        href: table_href(G::SLUG),
        played_at: save.describe().2,
    })
}
