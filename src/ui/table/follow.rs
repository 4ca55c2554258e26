//! Keeps a table's signals as its client has them, and puts its events into words and sounds.

use leptos::prelude::*;

use super::alert::announce_turns;
use super::lineup::default_lineup;
use super::presented::Presented;
use super::replay::theatre;
use super::save::{SaveHandle, lost};
use super::seating::{Coach, Line, LogExtent, Seating, WindowStatus};
use super::sending;
use super::session::SessionHandle;
use super::tutorial::settle;
use crate::engine::{Answer, Bluffing, Level, Lineup, LoggedEvent, Seat, Viewer};
use crate::platform::driver::Driver;
use crate::platform::page;
use crate::play::{Client, ClientMatch, Event, Hint, Reactions, TableStatus, TutorialStatus};
use crate::save::replay::Replay;
use crate::ui::app::App;
use crate::ui::text::addressed_at;
use crate::ui::widgets::{paragraph, refresh};

/// The client that a page was built for.
struct Source<G: Presented> {
    driver: Driver,
    generation: u32,
    game: std::marker::PhantomData<fn() -> G>,
}

impl<G: Presented> Clone for Source<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Presented> Copy for Source<G> {}

impl<G: Presented> Source<G> {
    /// `None` once the table has been set afresh, and the page is about to be.
    fn read<R>(self, read: impl FnOnce(&ClientMatch<G>) -> R) -> Option<R> {
        let current = |client: &Client<G>| {
            client.current_match.as_ref().filter(|_| client.generation == self.generation).map(read)
        };
        self.driver.read(current)?
    }

    fn log(self, viewer: Viewer, extent: LogExtent) -> Vec<Line> {
        let lines = |client: &ClientMatch<G>| {
            let lineup = addressed_at(&client.lineup, client.seats().here);
            let lines = client.history(viewer).rev().filter_map(|past| {
                Some(Line { by: past.by, text: G::describe(&past.event, past.by, &lineup)? })
            });
            let wanted =
                lines.enumerate().take_while(|(index, line)| extent.covers(viewer, *index, line));
            wanted.map(|(_, line)| line).collect()
        };
        self.read(lines).unwrap_or_default()
    }

    fn record(self) -> Option<Replay<G>> {
        self.read(|it| Replay::of(it.move_log.as_ref()?, it.lineup.clone()))?
    }

    fn open_replay(self, app: App) {
        let record = self.record();
        app.open_sheet(G::replay_title(), move || match record.clone() {
            Some(record) => theatre(app, record, None),
            None => paragraph(t!("replay.broken")),
        });
    }
}

/// Opens the tutorial, of which nothing is saved or counted.
pub fn tutorial<G: Presented>(app: App) -> Result<SaveHandle<G>, AnyView> {
    settle(app, G::SLUG);
    let seat = |players: u8| default_lineup(players, Level::Easy);
    SaveHandle::tutorial(app, seat).ok_or_else(|| ().into_any())
}

/// Sits down at the game in `save`. If there is none, the page goes to `back_href`.
pub fn sit_down<G: Presented>(
    save: SaveHandle<G>,
    back_href: &str,
) -> Result<SessionHandle<G>, AnyView> {
    let SaveHandle { place, driver, .. } = save;
    driver.is_at_table.set(true);
    on_cleanup(move || _ = driver.is_at_table.try_set(false));
    untrack(|| place.app.attend(driver));
    let generation = driver.read(|client: &Client<G>| client.generation).unwrap_or_default();
    let source = Source::<G> { driver, generation, game: Default::default() };
    let first = |it: &ClientMatch<G>| {
        let shown = Shown { told: it.queue.events_shown, hints: it.hint_count.wrapping_sub(1) };
        (Seating::still(place, &it.lineup, it.seats()), it.view().clone(), shown)
    };
    let Some((seating, view, shown)) = source.read(first) else {
        if !place.deals() {
            return Err(lost(place));
        }
        page::replace_hash(back_href);
        return Err(().into_any());
    };
    let (mut session, revision) =
        (SessionHandle::new(seating, view, Some(driver)), RwSignal::new(0));
    let status = move || driver.read(|client: &Client<G>| client.status).unwrap_or_default();
    let answer = move |(seat, answer): (Seat, Answer)| {
        G::Bluffing::answer_action(answer).into_iter().for_each(|action| session.act(seat, action));
    };
    session.seating = Seating {
        coach: status().tutorial.map(|it| Coach {
            slug: G::SLUG,
            texts: G::tutorial_texts,
            status: RwSignal::new(it),
        }),
        log: Callback::new(move |(viewer, extent)| {
            revision.track();
            source.log(viewer, extent)
        }),
        gesture: Callback::new(move |gesture| driver.send(Event::Gesture(gesture))),
        answer: Callback::new(answer),
        open_replay: Callback::new(move |()| source.open_replay(place.app)),
        send_deal: Callback::new(move |()| {
            sending::open(place.app, source.record().as_ref(), None)
        }),
        course: Callback::new(move |()| source.record().map(|it| it.facts()).unwrap_or_default()),
        ..seating
    };
    let shown = StoredValue::new(shown);
    driver.listen(Callback::new(move |()| {
        let status = status();
        source.read(|client| {
            refresh(revision, &client.queue.updates_shown);
            copy(client, session, status);
            shown.write_value().catch_up(client, session);
        });
    }));
    if place.connection.is_some() {
        announce_turns(place.app, session.seating);
    }
    Ok(session)
}

fn copy<G: Presented>(client: &ClientMatch<G>, session: SessionHandle<G>, status: TableStatus) {
    let (seating, seats) = (session.seating, client.seats());
    refresh(session.view, client.view());
    refresh(session.animated, &client.queue.animated());
    match seating.place.app.settings.get_untracked().banter {
        true => refresh(seating.reactions, client.reactions()),
        false => refresh(seating.reactions, &Reactions::none(&client.lineup)),
    }
    refresh(seating.status, &seats);
    refresh(seating.viewer, &seats.viewer());
    refresh(seating.beat, &client.queue.animation_step());
    refresh(seating.seconds, &client.seconds());
    refresh(seating.allows_hints, &status.allows_hints);
    refresh(seating.bot_delay, &status.bot_delay);
    refresh(seating.has_replay, &client.move_log.is_some());
    let window = WindowStatus {
        doubt: client.challenge_status(),
        question: client.question,
        is_auto_believe_on: client.is_auto_believe_on(),
        will_auto_believe: client.will_auto_believe(),
    };
    refresh(seating.window, &window);
    if let Some((coach, tutorial)) = seating.coach.zip(status.tutorial) {
        let text = tutorial.text.filter(|_| !client.queue.is_behind());
        refresh(coach.status, &TutorialStatus { text, ..tutorial });
    }
}

/// How many of a client's events and hints the page has spoken of.
struct Shown {
    told: usize,
    hints: u32,
}

impl Shown {
    fn catch_up<G: Presented>(&mut self, client: &ClientMatch<G>, session: SessionHandle<G>) {
        let (seating, mut news) = (session.seating, Vec::new());
        for LoggedEvent { by, event } in
            client.queue.events_since(std::mem::replace(&mut self.told, client.queue.events_shown))
        {
            news.extend(G::describe(event, *by, &seating.lineup.read_value()));
            G::sound(event).into_iter().for_each(|sound| seating.place.app.play(sound));
        }
        if !news.is_empty() {
            seating.news.set(news.join(" "));
        }
        let is_new = std::mem::replace(&mut self.hints, client.hint_count) != client.hint_count;
        match client.hint() {
            None => refresh(seating.hint, &None),
            Some(hint) if is_new => {
                let has_bots = !client.seats().automated.is_empty();
                seating.hint.set(Some(in_words(
                    hint,
                    client.view(),
                    &seating.lineup.read_value(),
                    has_bots,
                )));
                hint.action().into_iter().for_each(|it| session.suggestion.set(Some(it.clone())));
            }
            Some(_) => {}
        }
    }
}

fn in_words<G: Presented>(
    hint: &Hint<G>,
    view: &G::View,
    lineup: &Lineup,
    has_bots: bool,
) -> String {
    let said = hint.action().map(|action| G::suggest(action, view, lineup)).unwrap_or_default();
    match *hint {
        Hint::Thinking(_) => t!("hint.thinking"),
        Hint::Failed => t!("hint.failed"),
        Hint::Advice(_, reason) => {
            t!("hint.because", hint = said, reason = G::explain(reason, view, has_bots))
        }
        Hint::Scripted(_) => said,
        Hint::Correction(_) => t!("lesson.not_that", hint = said),
    }
}
