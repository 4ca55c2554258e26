//! Copies a [`Client`]'s state into the table's signals after each event, and turns the game's
//! events into text and sounds. The client holds what this device knows of the match.

use leptos::prelude::*;

use super::game_ui::GameUi;
use super::lineup::default_lineup;
use super::match_handle::MatchHandle;
use super::replay::replay_viewer;
use super::save_handle::{SaveHandle, unreadable_save_page};
use super::share_sheet;
use super::signals::{ChallengeWindowState, LogExtent, LogLine, TableSignals, TutorialSignals};
use super::turn_alert::mark_title_on_turn;
use super::tutorial::mark_tutorial_seen;
use crate::engine::{Answer, Bluffing, Level, Lineup, LoggedEvent, Seat, Viewer};
use crate::platform::driver::Driver;
use crate::platform::page;
use crate::play::{Client, ClientMatch, Event, Hint, Reactions, TableStatus, TutorialStatus};
use crate::save::replay::Replay;
use crate::ui::app::App;
use crate::ui::entry::{GameDescriptor, LaterScreens};
use crate::ui::part::lazy_view;
use crate::ui::text::display_lineup_for;
use crate::ui::widgets::{paragraph, set_if_changed};

/// Reads the match that the current page was built for.
struct MatchReader<G: GameUi> {
    driver: Driver,
    /// The client's generation (a number that changes with each new match) when the page was built.
    generation: u32,
    game: std::marker::PhantomData<fn() -> G>,
}

impl<G: GameUi> Clone for MatchReader<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: GameUi> Copy for MatchReader<G> {}

impl<G: GameUi> MatchReader<G> {
    /// `None` once the client has replaced the match, in which case the page is about to be
    /// rebuilt.
    fn read<R>(self, read: impl FnOnce(&ClientMatch<G>) -> R) -> Option<R> {
        let current = |client: &Client<G>| {
            client.shown.as_ref().filter(|_| client.generation == self.generation).map(read)
        };
        self.driver.read(current)?
    }

    /// The events that `viewer` has seen, as text, latest first.
    fn log(self, viewer: Viewer, extent: LogExtent) -> Vec<LogLine> {
        let lines = |client: &ClientMatch<G>| {
            let lineup = display_lineup_for(&client.lineup, client.seats().here);
            let lines = client.history(viewer).rev().filter_map(|past| {
                Some(LogLine {
                    by: past.by,
                    text: G::describe_event(&past.event, past.by, &lineup)?,
                })
            });
            let wanted =
                lines.enumerate().take_while(|(index, line)| extent.covers(viewer, *index, line));
            wanted.map(|(_, line)| line).collect()
        };
        self.read(lines).unwrap_or_default()
    }

    /// `None` until the match is over.
    fn replay(self) -> Option<Replay<G>> {
        self.read(|shown_match| {
            Replay::of(shown_match.move_log.as_ref()?, shown_match.lineup.clone())
        })?
    }

    fn open_replay(self, app: App) {
        let Some(game) = GameDescriptor::by_slug(G::SLUG) else { return };
        let draw = move |screens: Option<LaterScreens>| match screens {
            Some(screens) => (screens.replay)(app, self.driver),
            None => paragraph(t!("part.failed_text")),
        };
        app.open_sheet(G::replay_title(), move || lazy_view(game.later, draw));
    }
}

/// The replay of the finished match that the `driver`'s client shows.
pub fn replay_of_table<G: GameUi>(app: App, driver: Driver) -> AnyView {
    let generation = driver.read(|client: &Client<G>| client.generation).unwrap_or_default();
    let reader = MatchReader::<G> { driver, generation, game: Default::default() };
    match reader.replay() {
        Some(replay) => replay_viewer(app, replay, None),
        None => paragraph(t!("replay.broken")),
    }
}

impl<G: GameUi> MatchHandle<G> {
    /// The replay of the match on screen, once it is over and its moves have arrived. Reactive.
    pub fn replay(self) -> Option<Replay<G>> {
        let driver = self.driver.filter(|_| self.signals.has_replay.get())?;
        let generation = driver.read(|client: &Client<G>| client.generation)?;
        MatchReader::<G> { driver, generation, game: Default::default() }.replay()
    }
}

/// Starts the game's tutorial, which is neither saved nor counted in the statistics.
pub fn open_tutorial<G: GameUi>(app: App) -> Result<SaveHandle<G>, AnyView> {
    mark_tutorial_seen(app, G::SLUG);
    let lineup_for = |players: u8| default_lineup(players, Level::Easy);
    SaveHandle::tutorial(app, lineup_for).ok_or_else(|| ().into_any())
}

/// Connects the page to the match in play in `save`. The error is the page to show instead. If
/// there is no match and this device is the one that starts matches, this redirects to `back_href`.
pub fn open_match<G: GameUi>(
    save: SaveHandle<G>,
    back_href: &str,
) -> Result<MatchHandle<G>, AnyView> {
    let SaveHandle { mode, driver, .. } = save;
    driver.is_at_table.set(true);
    on_cleanup(move || _ = driver.is_at_table.try_set(false));
    untrack(|| mode.app.report_attention(driver));
    let generation = driver.read(|client: &Client<G>| client.generation).unwrap_or_default();
    let reader = MatchReader::<G> { driver, generation, game: Default::default() };
    let initial_state = |shown_match: &ClientMatch<G>| {
        let announced = AnnouncedSoFar {
            events: shown_match.queue.events_shown,
            hints: shown_match.hint_count.wrapping_sub(1),
        };
        (
            TableSignals::detached(mode, &shown_match.lineup, shown_match.seats()),
            shown_match.view().clone(),
            announced,
        )
    };
    let Some((signals, view, announced)) = reader.read(initial_state) else {
        if !mode.can_deal() {
            return Err(unreadable_save_page(mode));
        }
        page::replace_hash(back_href);
        return Err(().into_any());
    };
    let (mut handle, revision) = (MatchHandle::new(signals, view, Some(driver)), RwSignal::new(0));
    let status = move || driver.read(|client: &Client<G>| client.status).unwrap_or_default();
    let answer = move |(seat, answer): (Seat, Answer)| {
        if let Some(action) = G::Bluffing::answer_action(answer) {
            handle.act(seat, action);
        }
    };
    handle.signals = TableSignals {
        tutorial: status().tutorial.map(|status| TutorialSignals {
            slug: G::SLUG,
            texts: G::tutorial_texts,
            status: RwSignal::new(status),
        }),
        log: Callback::new(move |(viewer, extent)| {
            revision.track();
            reader.log(viewer, extent)
        }),
        gesture: Callback::new(move |gesture| driver.send(Event::Gesture(gesture))),
        answer: Callback::new(answer),
        is_live: true,
        is_unaided: status().is_unaided,
        open_replay: Callback::new(move |()| reader.open_replay(mode.app)),
        open_share_sheet: Callback::new(move |()| {
            share_sheet::open(mode.app, reader.replay().as_ref(), None)
        }),
        facts: Callback::new(move |()| {
            reader.replay().map(|replay| replay.facts()).unwrap_or_default()
        }),
        ..signals
    };
    let announced = StoredValue::new(announced);
    driver.listen(Callback::new(move |()| {
        let status = status();
        reader.read(|client| {
            set_if_changed(revision, &client.queue.updates_shown);
            copy_to_signals(client, handle, status);
            announced.write_value().announce_new(client, handle);
        });
    }));
    if mode.connection.is_some() {
        mark_title_on_turn(mode.app, handle.signals);
    }
    Ok(handle)
}

fn copy_to_signals<G: GameUi>(
    client: &ClientMatch<G>,
    handle: MatchHandle<G>,
    status: TableStatus,
) {
    let (signals, seats) = (handle.signals, client.seats());
    set_if_changed(handle.view, client.view());
    set_if_changed(handle.animated_events, &client.queue.animated());
    match signals.mode.app.settings.get_untracked().banter {
        true => set_if_changed(signals.reactions, client.reactions()),
        false => set_if_changed(signals.reactions, &Reactions::none(&client.lineup)),
    }
    set_if_changed(signals.seats, &seats);
    set_if_changed(signals.viewer, &seats.viewer());
    set_if_changed(signals.animation_step, &client.queue.animation_step());
    set_if_changed(signals.seconds, &client.seconds());
    set_if_changed(signals.allows_hints, &status.allows_hints);
    set_if_changed(signals.bot_delay, &status.bot_delay);
    set_if_changed(signals.has_replay, &client.move_log.is_some());
    let window = ChallengeWindowState {
        challenge_status: client.challenge_status(),
        question: client.question,
        has_quick_calls: client.has_quick_calls(),
        quick_countdown: client.quick_countdown(),
    };
    set_if_changed(signals.window, &window);
    if let Some((tutorial, progress)) = signals.tutorial.zip(status.tutorial) {
        let text = progress.text.filter(|_| !client.queue.is_behind());
        set_if_changed(tutorial.status, &TutorialStatus { text, ..progress });
    }
}

/// How many of the client's events and hints the page has already announced.
struct AnnouncedSoFar {
    events: usize,
    hints: u32,
}

impl AnnouncedSoFar {
    /// Plays the sounds of new events, describes them for screen readers, and shows any new hint.
    fn announce_new<G: GameUi>(&mut self, client: &ClientMatch<G>, handle: MatchHandle<G>) {
        let (signals, mut descriptions) = (handle.signals, Vec::new());
        for LoggedEvent { by, event } in client
            .queue
            .events_since(std::mem::replace(&mut self.events, client.queue.events_shown))
        {
            descriptions.extend(G::describe_event(event, *by, &signals.lineup.read_value()));
            if let Some(sound) = G::sound(event) {
                signals.mode.app.play_sound(sound);
            }
        }
        if !descriptions.is_empty() {
            signals.announcement.set(descriptions.join(" "));
        }
        let is_new = std::mem::replace(&mut self.hints, client.hint_count) != client.hint_count;
        match client.hint() {
            None => set_if_changed(signals.hint, &None),
            Some(hint) if is_new => {
                let has_bots = !client.seats().automated.is_empty();
                signals.hint.set(Some(hint_text(
                    hint,
                    client.view(),
                    &signals.lineup.read_value(),
                    has_bots,
                )));
                if let Some(action) = hint.action() {
                    handle.suggestion.set(Some(action.clone()));
                }
            }
            Some(_) => {}
        }
    }
}

fn hint_text<G: GameUi>(hint: &Hint<G>, view: &G::View, lineup: &Lineup, has_bots: bool) -> String {
    let move_text =
        hint.action().map(|action| G::describe_hint(action, view, lineup)).unwrap_or_default();
    match *hint {
        Hint::Thinking(_) => t!("hint.thinking"),
        Hint::Failed => t!("hint.failed"),
        Hint::Advice(_, reason) => {
            t!("hint.because", hint = move_text, reason = G::explain_hint(reason, view, has_bots))
        }
        Hint::Scripted(_) => move_text,
        Hint::Correction(_) => t!("lesson.not_that", hint = move_text),
    }
}
