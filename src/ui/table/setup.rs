//! The pages that lead to the table of a game that is played as a series of matches: against bots,
//! against the rivals, round one device, or online.

use leptos::prelude::*;

use super::lineup::another_person;
use super::rivals::{LadderPages, Rung};
use super::series::{InSeries, open, table_href};
use super::series_list::{SeriesChoice, SeriesList};
use super::setup_draft::SetupDraft;
use super::start_page::{StartPage, together_page};
use super::{TableMode, host_online_now, reset_online_series, rules_button};
use crate::bots::rivals::Habit;
use crate::engine::Rival;
use crate::platform::page;
use crate::save::rival_notes::RivalNotes;
use crate::save::series::{SeriesChange, SeriesOverview};
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::route;
use crate::ui::widgets::{Button, Page, disclosure, on_change, watch};

/// What each game supplies to these pages. `O` is the type of the game's options.
pub struct SetupContent<O> {
    pub game: &'static GameDescriptor,
    /// How many players there are in a first game against bots.
    pub default_players: u8,
    /// Draws the game's rules.
    pub rules: fn() -> AnyView,
    /// Draws the form fields for the game's own options.
    pub options_form: fn(SetupDraft, RwSignal<O>) -> AnyView,
    /// A few facts about the options of a rival's table.
    pub describe_options: fn(O) -> Vec<String>,
}

/// The start page or the page that deals, or else the page at `path` among the game's later screens.
pub fn setup_page<G: InSeries>(
    app: App,
    content: SetupContent<G::Options>,
    path: &[&str],
) -> Option<AnyView> {
    let page = match path {
        [] if app.connection().is_none() => start_page::<G>(app, content),
        ["next"] => deal_next::<G>(app, content.default_players),
        _ => return content.game.later_page(app, path),
    };
    Some(page.unwrap_or_else(|page| page))
}

/// The pages before the table that are among a game's later screens.
pub fn later_setup_page<G: InSeries>(
    app: App,
    content: SetupContent<G::Options>,
    path: &[&str],
) -> Option<AnyView> {
    let page = match path {
        [] => lobby_page::<G>(app, content),
        ["together"] => shared_page::<G>(app, content),
        ["rivals", rest @ ..] => return ladder::<G>(app, &content)?.page(rest),
        ["host"] => Ok(host_online_now(app, G::SLUG, G::PLAYERS, new_online_series(app))),
        _ => return None,
    };
    Some(page.unwrap_or_else(|page| page))
}

/// The game's ladder as this device has climbed it. `None` if the game has no rivals.
fn ladder<G: InSeries>(app: App, content: &SetupContent<G::Options>) -> Option<LadderPages> {
    let (ladder, habits) = G::LADDER.zip(G::HABITS)?;
    let rung = |(rival, habit): (Rival, Habit)| {
        let (options, players) = ladder.tables[rival.rung()];
        Rung { rival, habit, players, options: (content.describe_options)(options) }
    };
    let play = move |rival: Rival| {
        let Ok((_, save)) = open::<G>(app, *G::PLAYERS.start(), SeriesChoice::Ladder) else {
            return;
        };
        let change = SeriesChange::Challenge(another_person(&[]), rival);
        save.change(change, move || app.navigate(&table_href(save.mode, G::SLUG)));
    };
    Some(LadderPages {
        app,
        game: content.game,
        rules: content.rules,
        rungs: ladder.rivals().into_iter().zip(habits).map(rung).collect(),
        notes: app.load(RivalNotes::KEY).unwrap_or_default(),
        in_play: SeriesList::<G>::load(app).rung_in_play(),
        play: Callback::new(play),
    })
}

fn new_online_series(app: App) -> Callback<(), Option<String>> {
    Callback::new(move |()| Some(reset_online_series(app)))
}

/// One series' choices while they are being edited.
struct SetupForm {
    is_in_play: bool,
    /// The round at which an online match was interrupted by a change of host.
    interrupted_round: Option<u16>,
    draft: SetupDraft,
    /// The fields for the game's options, the length of the series and the time limit.
    options: ViewFn,
    /// Deals with the choices, and goes to the table.
    start: Callback<()>,
    /// Deals the next round of an interrupted match, and goes to the table.
    deal: Callback<()>,
}

impl SetupForm {
    /// Opens a series. A solo series saves each choice as it is made. The error is the page to show
    /// instead.
    fn open<G: InSeries>(
        app: App,
        content: &SetupContent<G::Options>,
        choice: SeriesChoice,
    ) -> Result<Self, AnyView> {
        let (_, save) = open::<G>(app, content.default_players, choice)?;
        let SeriesOverview { standings, options, is_in_play } = save.overview.get_untracked();
        let mode = save.mode;
        // All the ways to play on this device share one set of options: those last chosen.
        let latest = mode.if_local(|| SeriesList::<G>::load(app).latest_options()).flatten();
        let options = RwSignal::new(latest.unwrap_or(options));
        let draft = SetupDraft::new(&standings, G::PLAYERS);
        let to_table = move || app.navigate(&table_href(mode, G::SLUG));
        let start = move |()| {
            if let Some(chosen) = draft.standings() {
                save.change(SeriesChange::Start(chosen, options.get()), to_table);
            }
        };
        let deal = move |()| {
            if mode.check_enough_players(G::PLAYERS) {
                save.change(SeriesChange::Deal, to_table);
            }
        };
        if choice == SeriesChoice::Solo {
            let choices = move || draft.standings().map(|chosen| (chosen, options.get()));
            on_change(choices, move || {
                if let Some((chosen, options)) = untrack(choices) {
                    untrack(|| save.change_without_asking(SeriesChange::Choose(chosen, options)));
                }
            });
        }
        let options_form = content.options_form;
        let is_online = mode.connection.is_some();
        let fields = move || {
            let time_limit =
                (choice != SeriesChoice::Solo).then(|| draft.time_limit_choice(is_online));
            view! { {options_form(draft, options)} {G::WINS_NEEDED.map(|_| draft.goal_choice())} {time_limit} }
        };
        let interrupted_round = standings.interrupted.map(|score| score.round);
        Ok(Self {
            is_in_play,
            interrupted_round,
            draft,
            options: fields.into(),
            start: Callback::new(start),
            deal: Callback::new(deal),
        })
    }

    fn start_button(&self, label: String, class: &'static str, test_id: &'static str) -> AnyView {
        let draft = self.draft;
        let disabled = move || draft.standings().is_none();
        view! { <Button label class test_id disabled on_click=self.start /> }.into_any()
    }

    /// The button that starts a new game. If there is `onward`, a button that continues a game, that
    /// one is the main button.
    fn buttons(&self, onward: Option<(String, Callback<()>)>) -> AnyView {
        let Some((label, on_click)) = onward else {
            return self.start_button(t!("series.start"), "primary large", "start");
        };
        view! {
            <Button label class="primary large" test_id="start" on_click />
            {self.start_button(t!("series.start_over"), "", "start-over")}
        }
        .into_any()
    }

    fn customise(&self) -> AnyView {
        let options = self.options.clone();
        disclosure(
            t!("start.customise"),
            move || view! { <div class="panel">{options.run()}</div> },
        )
    }
}

fn start_page<G: InSeries>(
    app: App,
    content: SetupContent<G::Options>,
) -> Result<AnyView, AnyView> {
    let list = SeriesList::<G>::load(app);
    let form = SetupForm::open::<G>(app, &content, SeriesChoice::Solo)?;
    let (draft, options) = (form.draft, form.options.clone());
    let (detail, on_play, start_over) = match list.to_continue() {
        Some((number, players)) => (
            Signal::stored(players),
            continue_series::<G>(app, number),
            Some(form.start_button(t!("start.new_with_bots"), "", "start-over")),
        ),
        None => {
            let bots = move || t!("start.with_bots", count = draft.players.read().len() - 1);
            (Signal::derive(bots), form.start, None)
        }
    };
    let page = StartPage {
        game: content.game,
        rules: content.rules,
        has_played: list.has_played(),
        continues: start_over.is_some(),
        detail,
        on_play,

        beneath: view! { {start_over} {ladder::<G>(app, &content).map(|ladder| ladder.entry())} }
            .into_any(),
        options: (move || view! { {options.run()} {draft.bots_editor()} }).into(),
        more: list.others(app),
    };
    Ok(page.draw(app))
}

fn continue_series<G: InSeries>(app: App, number: u32) -> Callback<()> {
    Callback::new(move |()| app.navigate(&SeriesList::<G>::load(app).table_href(number)))
}

fn shared_page<G: InSeries>(
    app: App,
    content: SetupContent<G::Options>,
) -> Result<AnyView, AnyView> {
    let form = SetupForm::open::<G>(app, &content, SeriesChoice::Shared)?;
    let onward = SeriesList::<G>::load(app)
        .number_of(SeriesChoice::Shared)
        .filter(|_| form.is_in_play)
        .map(|number| (t!("series.resume"), continue_series::<G>(app, number)));
    let fields = view! {
        <div class="panel">{form.draft.seats_editor()}</div>
        {form.buttons(onward)}
        {form.customise()}
    };
    Ok(together_page(content.game, fields.into_any()))
}

/// The page on which an online table's host gathers the players.
fn lobby_page<G: InSeries>(
    app: App,
    content: SetupContent<G::Options>,
) -> Result<AnyView, AnyView> {
    let form = SetupForm::open::<G>(app, &content, SeriesChoice::Latest)?;
    Ok(draw_lobby(app, content.game, content.rules, &form))
}

fn draw_lobby(
    app: App,
    game: &GameDescriptor,
    rules: fn() -> AnyView,
    form: &SetupForm,
) -> AnyView {
    let (mode, draft) = (TableMode::of_page(app), form.draft);
    watch(move || {
        if let Some(lineup) = mode.connection.and_then(|connection| connection.players()) {
            draft.players.set(lineup.values().to_vec());
        }
    });
    let onward = match form.interrupted_round {
        _ if form.is_in_play => {
            Some((t!("series.resume"), Callback::new(move |()| app.navigate(route::ONLINE_TABLE))))
        }
        round => round.map(|round| (t!("series.resume_match", round = round), form.deal)),
    };
    let (fields, start) = (form.options.clone(), form.start);
    let (label, on_click) = onward.clone().unwrap_or_else(|| (t!("series.start"), start));
    let is_new_game = onward.is_none();
    let disabled = move || is_new_game && draft.standings().is_none();
    let options = move || {
        let start_over = || view! { <Button label=t!("series.start_over") test_id="start-over" on_click=start /> };
        view! { {fields.run()} {onward.is_some().then(start_over)} }
    };
    let tools = view! { {mode.header_tool(|| ().into_any())} {rules_button(app, rules.into())} };
    view! {
        <Page title=(game.summary)().name subtitle=t!("online.table") back=route::HOME tools=tools.into_any()>
            <Button label class="primary large" test_id="start" disabled on_click />
            {mode.lobby(options.into())}
        </Page>
    }
    .into_any()
}

/// Goes to the table of the series that was played last, and deals unless a match is in play there.
fn deal_next<G: InSeries>(app: App, default_players: u8) -> Result<AnyView, AnyView> {
    let (_, save) = open::<G>(app, default_players, SeriesChoice::Latest)?;
    let is_in_play = save.overview.read_untracked().is_in_play;
    if is_in_play || save.change_without_asking(SeriesChange::Deal) {
        page::replace_hash(&table_href(save.mode, G::SLUG));
    }
    Ok(().into_any())
}
