//! The set-up screen of a game that is played as a series of matches.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::series::{InSeries, open, other_series_list, table_href};
use super::{
    LineupEditor, TableMode, checked_lineup, host_online_button, reset_online_series, rules_button,
    tutorial_offer,
};
use crate::engine::{Lineup, Player, PlayerKind, Seat};
use crate::save::series::{ChallengeTimeLimit, SeriesChange, SeriesOverview, Standings};
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::route;
use crate::ui::widgets::{Button, Choice, Page, When, heading, paragraph, watch};

/// The choices for how long players have to challenge a possible bluff. `None` is unlimited.
const CHALLENGE_SECONDS: [Option<u8>; 4] = [Some(60), Some(15), Some(6), None];
/// With more people than this at one device, the screen suggests playing online.
const MAX_PEOPLE_PER_DEVICE: u32 = 6;

/// The choices on the set-up screen that all games share, while they are being edited.
#[derive(Clone, Copy)]
pub struct SetupDraft {
    pub players: RwSignal<Vec<Player>>,
    /// Who starts. `None` leaves it to chance.
    pub starter: RwSignal<Option<Seat>>,
    /// How long players have to challenge a play.
    time_limit: RwSignal<ChallengeTimeLimit>,
}

impl SetupDraft {
    fn people(self) -> u32 {
        self.players.read().iter().filter(|player| player.kind == PlayerKind::Person).count() as u32
    }
}

/// The parts of the set-up screen that each game supplies. `O` is the type of the game's options.
pub struct SetupContent<O> {
    pub game: &'static GameDescriptor,
    /// How many players there are by default, before any series has been saved.
    pub default_players: u8,
    /// Draws the game's rules.
    pub rules: fn() -> AnyView,
    /// Draws the form fields for the game's own options.
    pub options_form: fn(SetupDraft, RwSignal<O>) -> AnyView,
}

pub fn setup_page<G: InSeries>(app: App, parts: SetupContent<G::Options>) -> AnyView {
    let SetupContent { game, default_players, rules, options_form } = parts;
    let (key, save) = match open::<G>(app, default_players, None) {
        Ok(opened) => opened,
        Err(page) => return page,
    };
    let SeriesOverview { standings, options, is_in_play } = save.overview.get_untracked();
    let (mode, options) = (save.mode, RwSignal::new(options));
    let to_table = move || app.navigate(&table_href(mode, game.slug));
    let resume = match &standings.interrupted {
        _ if is_in_play => Some((t!("series.resume"), Callback::new(move |()| to_table()))),
        Some(score) => {
            let deal = move |()| {
                if mode.check_enough_players(G::PLAYERS) {
                    save.change(SeriesChange::Deal, to_table);
                }
            };
            Some((t!("series.resume_match", round = score.round), Callback::new(deal)))
        }
        None => None,
    };
    let has_played = app.store.read_untracked().keys().contains(&key);
    let offer = view! { {tutorial_offer(app, game.slug, has_played)} {mode.if_local(|| other_series_list::<G>(app))} }.into_any();
    let draft = SetupDraft {
        players: RwSignal::new(standings.lineup.values().to_vec()),
        starter: RwSignal::new(standings.starter),
        time_limit: RwSignal::new(standings.time_limit),
    };
    let seated = StoredValue::new(standings.lineup.clone());
    watch(move || {
        let now: Lineup = draft.players.get().into_iter().collect();
        let before = std::mem::replace(&mut *seated.write_value(), now.clone());
        draft
            .starter
            .update(|seat| *seat = seat.and_then(|seat| before.seat_after_edit(seat, &now)));
    });
    let start = Callback::new(move |chosen: Standings| {
        save.change(SeriesChange::Start(chosen, options.get()), to_table);
    });
    let form = SetupForm {
        offer,
        draft,
        sizes: G::PLAYERS,
        options_form: options_form(draft, options),
        start,
    };
    form.page(app, game, rules, resume)
}

/// The part of the set-up screen that does not depend on the game's type, and so is compiled once.
struct SetupForm {
    /// The offer of a tutorial, and the list of other saved series.
    offer: AnyView,
    draft: SetupDraft,
    sizes: RangeInclusive<u8>,
    options_form: AnyView,
    start: Callback<Standings>,
}

impl SetupForm {
    /// Draws the page. If there is a match to resume, `resume` holds the main button's label and
    /// callback.
    fn page(
        self,
        app: App,
        game: &GameDescriptor,
        rules: fn() -> AnyView,
        resume: Option<(String, Callback<()>)>,
    ) -> AnyView {
        let (summary, mode) = ((game.summary)(), TableMode::of_page(app));
        let Self { offer, draft, sizes, options_form, start } = self;
        let (fewest, most) = sizes.clone().into_inner();
        let checked = move || checked_lineup(&draft.players.read(), fewest..=most);
        let begin = move || {
            let Ok(lineup) = checked() else { return };
            let starter = draft.starter.get().filter(|seat| seat.exists_for(lineup.players()));
            start.run(Standings::new(lineup, starter, draft.time_limit.get()));
        };
        let is_lineup_invalid = move || checked().is_err();
        let start_over = resume.is_some().then(|| {
            view! { <Button label=t!("series.start_over") test_id="start-over" disabled=is_lineup_invalid on_click=begin /> }
        });
        let main_button = match resume {
            Some((label, on_click)) => view! { <Button label class="primary" test_id="start" on_click /> }.into_any(),
            None => view! { <Button label=t!("series.start") class="primary" test_id="start" disabled=is_lineup_invalid on_click=begin /> }.into_any(),
        };
        if let Some(connection) = mode.connection {
            watch(move || {
                if let Some(lineup) = connection.players() {
                    draft.players.set(lineup.values().to_vec());
                }
            });
        }
        let seats = mode.seats_panel(|| online_offer(app, game.slug, sizes.clone()));
        let editor = mode.if_local(|| local_seats(draft, sizes));
        let is_online = mode.connection.is_some();
        let tools =
            view! { {mode.header_tool(|| ().into_any())} {rules_button(app, rules.into())} };
        view! {
            <Page title=summary.name subtitle=summary.facts back=route::HOME tools=tools.into_any()>
                {offer}
                {seats}
                {heading(if is_online { t!("online.options") } else { t!("series.new") })}
                <div class="panel">
                    {editor}
                    {options_form}
                    {time_limit_choice(draft, is_online)}
                    {start_over}
                </div>
                <div class="launch">{main_button}</div>
            </Page>
        }
        .into_any()
    }
}

fn online_offer(app: App, slug: &'static str, sizes: RangeInclusive<u8>) -> AnyView {
    host_online_button(app, slug, sizes, Callback::new(move |()| Some(reset_online_series(app))))
}

fn local_seats(draft: SetupDraft, sizes: RangeInclusive<u8>) -> AnyView {
    view! {
        <LineupEditor draft=draft.players sizes />
        <When test=move || { draft.people() > MAX_PEOPLE_PER_DEVICE }>
            <div class="notice advice" role="status">{paragraph(t!("online.crowd"))}</div>
        </When>
    }
    .into_any()
}

fn time_limit_choice(draft: SetupDraft, is_online: bool) -> AnyView {
    let name = |seconds: Option<u8>| match seconds {
        Some(count) => t!("window.seconds", count = count),
        None => t!("window.unlimited"),
    };
    let chosen = move || {
        let seconds = draft.time_limit.get().seconds(is_online);
        CHALLENGE_SECONDS.iter().position(|&limit| limit == seconds).unwrap_or(0)
    };
    let choose = move |index: usize| {
        draft.time_limit.set(
            CHALLENGE_SECONDS[index]
                .map_or(ChallengeTimeLimit::Unlimited, ChallengeTimeLimit::Seconds),
        );
    };
    view! { <Choice label=t!("window.length") options=CHALLENGE_SECONDS.map(name).into() chosen on_choose=choose /> }
        .into_any()
}
