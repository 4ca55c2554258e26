//! A table as one device has it: the client for its screen, and the authority if that is here. The
//! two then talk over a loopback, which is this file.

mod guest;
mod host;

use super::authority::{self, Authority, Overtaken};
use super::bot_turn::BotDelay;
use super::client::{self, Client, Request, Seats, Update};
use super::event::{Attention, Effect, Event, Gesture, Millis, Tap};
use super::line::{FromLine, LineState, Seated, ToLine};
use super::machine::{AnySession, Context, Machine, Registered};
use super::results;
use super::script::{Script, TutorialStatus};
use super::timer::earliest;
use crate::engine::{
    Bluffing, Chance, Events, Input, Level, Lineup, PlayerKind, Seat, SeatSet, Seed, Table,
    Tutorial,
};
use crate::online::TimeLeft;
use crate::save::replay::Replay;
use crate::save::statistics::Statistics;
use crate::save::{Change, GameSave, Match, Origin, Overview, Saves, Seeds};

pub struct Session<G: Registered> {
    role: Role,
    /// `None` for a guest, and once the entry has gone.
    authority: Option<Authority<G>>,
    client: Option<Client<G>>,
    overview: Option<Overview<G>>,
    generation: u32,
    times_overtaken: u32,
    /// A person at this device has caused the event in hand. Only then is a lost move theirs.
    is_handling_tap: bool,
    attention: Attention,
    line: LineState,
    outbox: Vec<ToLine>,
    told_time: Option<TimeLeft>,
    has_prepared_worker: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// All the people are at this device.
    Local,
    Host,
    Guest,
}

impl<G: Registered> Session<G> {
    /// `save` is what `key` holds, or what it will hold from its first change.
    pub fn local(key: &str, save: G::Save, saves: &dyn Saves) -> Self {
        Self::new(Role::Local, Some(Authority::at(key, save, saves)))
    }

    pub fn hosted(key: &str, save: G::Save, saves: &dyn Saves) -> Self {
        Self::new(Role::Host, Some(Authority::at(key, save, saves)))
    }

    pub fn visited() -> Self {
        Self::new(Role::Guest, None)
    }

    /// The tutorial, of which nothing is saved or counted. `seat` names so many players.
    pub fn tutorial(seat: impl FnOnce(u8) -> Lineup) -> Self {
        let (Tutorial { game, steps }, mut chance) = (G::tutorial(), Chance::new(0.into()));
        let (lineup, table) = (seat(game.players()), Table::with_game(game, chance.clone()));
        let current_match = Match::at(table, lineup, Origin::Tutorial, Seeds::draw(&mut chance));
        let authority =
            Authority::unsaved(G::Save::around(current_match), Some(Script::new(steps)));
        Self::new(Role::Local, Some(authority))
    }

    /// Plays on from a `frame` of a record, with nothing saved or counted. With a `seat`, that is the
    /// only one that a person plays.
    pub fn again(record: &Replay<G>, frame: usize, seat: Option<Seat>, seed: Seed) -> Self {
        let (seeds, mut lineup) = (Seeds::draw(&mut Chance::new(seed)), record.lineup.clone());
        if let Some(seat) = seat {
            lineup.people().iter().for_each(|it| lineup[it].kind = PlayerKind::Bot(Level::Normal));
            lineup[seat].kind = PlayerKind::Person;
        }
        let table = record.table_at(frame, Chance::new(seeds.deal));
        let current_match = Match::at(table, lineup, Origin::Replay, seeds);
        Self::new(Role::Local, Some(Authority::unsaved(G::Save::around(current_match), None)))
    }

    fn new(role: Role, authority: Option<Authority<G>>) -> Self {
        let mut session = Self {
            role,
            authority,
            client: None,
            overview: None,
            generation: 0,
            times_overtaken: 0,
            is_handling_tap: false,
            attention: Attention::AWAY,
            line: LineState::default(),
            outbox: Vec::new(),
            told_time: None,
            has_prepared_worker: false,
        };
        session.set_table();
        session
    }

    /// `None` while there is no game.
    pub fn client(&self) -> Option<&Client<G>> {
        self.client.as_ref()
    }

    pub fn overview(&self) -> Option<&Overview<G>> {
        self.overview.as_ref()
    }

    /// Changes whenever there is another client, or none: after a deal, or another tab's save.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// How often a move or a change has come to nothing, because another tab had saved first.
    pub fn times_overtaken(&self) -> u32 {
        self.times_overtaken
    }

    pub fn bot_delay(&self) -> Option<BotDelay> {
        self.authority.as_ref()?.bot_delay()
    }

    pub fn tutorial_status(&self) -> Option<TutorialStatus> {
        Some(self.authority.as_ref()?.script.as_ref()?.status())
    }

    /// The authority's game with its secrets, for tests to hold clients to. No screen may read it.
    pub fn current_match(&self) -> Option<&Match<G>> {
        self.authority.as_ref()?.current_match()
    }

    /// The seats of the people at the authority's device.
    fn seats_here(&self, current_match: &Match<G>) -> SeatSet {
        let people = current_match.lineup.people();
        if self.role == Role::Host {
            people.and(self.line.seated.own.into_iter().collect())
        } else {
            people
        }
    }

    /// Starts every client afresh from what the authority has.
    fn set_table(&mut self) {
        self.tell_overview();
        // A host is told who sits where in a moment, and has no seat until then.
        self.line.seated = Seated::default();
        self.seat_client();
        self.authority.iter_mut().for_each(Authority::forget_window);
        self.seat_guests();
    }

    fn seat_client(&mut self) {
        let awaits_finale = self.overview.as_ref().is_some_and(G::Save::awaits_finale);
        self.client = self.current_match().map(|current_match| {
            let (here, lineup) = (self.seats_here(current_match), current_match.lineup.clone());
            let first = Update::whole(current_match, here);
            let mut client = Client::new(current_match.id, lineup, here, first, awaits_finale);
            client.move_log =
                current_match.move_log.as_ref().filter(|_| current_match.table.is_over()).cloned();
            client
        });
        (self.generation, self.told_time) = (self.generation.wrapping_add(1), None);
    }

    fn tell_overview(&mut self) {
        let overview = self.authority.as_ref().map(|authority| authority.save().overview());
        if overview != self.overview {
            self.overview = overview;
            self.send_overview();
        }
    }

    /// Tells every client of a move, or with no events of some other change to the game.
    /// A move `is_overdue` if a bot has made it because the time for the turn had run out.
    fn tell(&mut self, by: Seat, events: &Events<G::Event>, is_overdue: bool) {
        self.tell_overview();
        let timed_out = is_overdue.then_some(by);
        let update =
            self.current_match().map(|it| Update::after(it, self.seats_here(it), by, events));
        if let Some((client, mut update)) = self.client.as_mut().zip(update) {
            update.timed_out = timed_out;
            client.update(update);
        }
        self.send_step(by, events, timed_out);
    }

    fn play(&mut self, input: Input<G::Action>, context: &mut Context) -> bool {
        let score =
            |session: &Self| G::Bluffing::match_score(session.current_match()?.table.game());
        let (by, score_before) = (input.seat, score(self));
        let is_overdue = self.authority.as_ref().is_some_and(|it| it.is_overdue_move(&input));
        match self.authority.as_mut().map_or(Ok(None), |it| it.submit(input, is_overdue, context)) {
            Ok(None) => return false,
            Ok(Some(events)) => {
                // A guest who has been shown a round's score can then always carry it on.
                if score(self) != score_before {
                    self.send_bequest();
                }
                self.tell(by, &events, is_overdue);
                self.client.iter_mut().for_each(Client::pass_on);
                self.conclude(context);
            }
            Err(Overtaken) => self.give_way(context),
        }
        true
    }

    /// Saves a change that is no move, and tells the clients.
    fn amend(&mut self, context: &mut Context, change: impl FnOnce(&mut G::Save)) {
        let table = |it: &Match<G>| (it.id, it.lineup.clone());
        let before = self.current_match().map(table);
        let was_in_play = self.current_match().is_some_and(|it| !it.table.is_over());
        match self.authority.as_mut().map(|authority| authority.amend(context, change)) {
            None => {}
            Some(Err(Overtaken)) => self.give_way(context),
            Some(Ok(())) if self.current_match().map(table) != before => {
                self.set_table();
                if was_in_play && self.current_match().is_none() {
                    self.send_setback();
                }
            }
            Some(Ok(())) => self.tell(Seat::FIRST, &Events::default(), false),
        }
    }

    fn change(&mut self, change: Change<G>, context: &mut Context) {
        let (times_overtaken, mut recount) = (self.times_overtaken, None);
        let (roster, seeds) = (self.roster().cloned(), Seeds::draw(context.chance));
        let away = self.line.roster.as_ref().map(|it| it.1).filter(|_| roster.is_some());
        self.amend(context, |save| {
            recount = save.change(change, roster.as_ref(), seeds);
            // A bot keeps the seat of whoever is away at a deal, until they are back.
            if let Some((dealt, away)) =
                save.current_match_mut().filter(|it| it.id == seeds.id).zip(away)
            {
                dealt.stand_ins = away.and(dealt.lineup.people());
            }
        });
        if let Some(recount) = recount.filter(|_| self.times_overtaken == times_overtaken) {
            context.saves.amend(Statistics::KEY, |all: &mut Statistics| all.recount(recount));
        }
        self.send_bequest();
    }

    fn give_way(&mut self, context: &mut Context) {
        // What was held in memory is not dropped, and has a notice of its own.
        let key = self.authority.as_ref().and_then(Authority::key);
        if self.is_handling_tap && key.is_some_and(|key| !context.saves.holds(key)) {
            context.effects.push(Effect::Overtaken);
        }
        self.times_overtaken = self.times_overtaken.wrapping_add(1);
        self.reload(context);
    }

    fn reload(&mut self, context: &mut Context) {
        self.authority =
            self.authority.take().and_then(|it| Authority::open(it.key()?, context.saves));
        self.set_table();
    }

    fn grant(&mut self, request: Option<Request<G::Action>>, context: &mut Context) {
        match request {
            None => {}
            Some(request) if self.role == Role::Guest => self.ask_host(request),
            Some(Request::Act(input)) => _ = self.play(input, context),
            Some(Request::StandIns(_) | Request::SimpleBots)
                if self.current_match().is_some_and(|it| it.origin.is_compared()) => {}
            Some(Request::SimpleBots) => self.amend_match(context, Match::use_simple_bots),
            Some(Request::StandIns(seats)) => self.amend_match(context, |current_match| {
                current_match.stand_ins = seats.and(current_match.lineup.people());
            }),
            Some(Request::Hinted) if self.current_match().is_none_or(|it| it.is_hinted) => {}
            Some(Request::Hinted) => {
                self.amend_match(context, |current_match| current_match.is_hinted = true)
            }
        }
    }

    fn amend_match(&mut self, context: &mut Context, change: impl FnOnce(&mut Match<G>)) {
        self.amend(context, |save| save.current_match_mut().map_or((), change));
    }

    fn keep_spare(&mut self, context: &mut Context) {
        if let Some(authority) = &mut self.authority {
            authority.keep_spare(context);
        }
    }

    /// Counts the game if it is over. That is done with its last move, and not after the next frame,
    /// which a page that is dying never has.
    fn conclude(&mut self, context: &mut Context) {
        let current_match = self
            .authority
            .as_ref()
            .and_then(Authority::current_match)
            .filter(|it| it.table.is_over());
        let Some((current_match, client)) = current_match.zip(self.client.as_mut()) else { return };
        client.move_log = current_match.move_log.clone();
        if current_match.origin.counts() {
            results::keep(client, current_match.origin, current_match.link.as_deref(), context);
        }
        self.send_ending();
    }

    fn attend(&mut self, attention: Attention, context: &mut Context) {
        let saw_table = std::mem::replace(&mut self.attention, attention).sees_table();
        // The page may be about to close.
        if !attention.sees_table() {
            self.keep_spare(context);
            if saw_table {
                self.client.iter_mut().for_each(Client::lower_curtain);
                self.keep_time(context.now);
                self.authority.iter_mut().for_each(|authority| authority.save_time_left(context));
            }
        }
    }

    /// Online, nothing that one device does stops the table while another is watching.
    fn is_paused(&self) -> bool {
        let is_watched = self.attention.sees_table();
        match self.role {
            Role::Local => !is_watched || self.attention.is_covered,
            Role::Host => !self.line.is_up || !is_watched && !self.line.is_any_guest_watching,
            Role::Guest => false,
        }
    }

    fn keep_time(&mut self, now: Millis) {
        let (is_paused, speed) = (self.is_paused(), self.attention.speed);
        let Seated { absent, gone, .. } = self.line.seated;
        let Some(client) = &mut self.client else { return };
        let mut is_held = self.role == Role::Guest && !self.line.is_up;
        if let Some(authority) = &mut self.authority {
            let conditions = authority::Conditions {
                // Nothing moves on while the authority's own screen is watching the last move.
                is_paused: is_paused || client.is_behind(),
                is_clock_stopped: client.stops_clock() || self.line.is_any_player_behind,
                people_here: client.seats().here,
                gone,
                turn_seconds: self.line.turn_seconds,
                speed,
            };
            authority.keep_time(conditions, now);
            if let Some((script, current_match)) =
                authority.script.as_ref().zip(authority.current_match())
            {
                is_held = script.holds_learner(&current_match.table);
                client.expect(script.expected().cloned());
            }
            // Clients count the seconds themselves, and are told only of a start or a stop.
            let (time, state) =
                (authority.time_left(), |it: TimeLeft| (it.prompt, it.seconds, it.is_running));
            let is_news = time.map(state) != self.told_time.map(state);
            if is_news {
                client.note_time(time);
            }
            // A time that has gone with its prompt needs no word.
            let prompt =
                authority.current_match().map(|current_match| current_match.table.prompt());
            let is_current = time.or(self.told_time).map(|it| it.prompt) == prompt;
            self.outbox.extend(
                (is_news && is_current && self.role == Role::Host).then_some(ToLine::Time(time)),
            );
            self.told_time = time;
        }
        let is_compared = self
            .authority
            .as_ref()
            .and_then(Authority::current_match)
            .is_some_and(|it| it.origin.is_compared());
        let allows_hints = self.role == Role::Local && !is_compared || self.line.allows_hints;
        client
            .keep_time(client::Conditions { is_paused, is_held, allows_hints, absent, speed }, now);
    }

    /// Makes the moves that are due without any person.
    fn play_on(&mut self, context: &mut Context) {
        self.keep_time(context.now);
        // One at a time would do, but for a window that runs out for several seats at once.
        let prompt = self.current_match().map(|current_match| current_match.table.prompt());
        while let Some(input) = self.authority.as_ref().and_then(Authority::due_input)
            && Some(input.prompt) == prompt
            && self.play(input, context)
        {
            self.keep_time(context.now);
        }
    }

    fn pass_time(&mut self, context: &mut Context) {
        self.keep_spare(context);
        self.keep_time(context.now);
        let request = self.client.as_mut().and_then(Client::pass_time);
        self.grant(request, context);
        self.play_on(context);
        self.authority.iter_mut().for_each(|authority| authority.ask_bot(context));
    }

    fn gesture(&mut self, gesture: Gesture, context: &mut Context) {
        let script = self.authority.as_mut().and_then(|authority| authority.script.as_mut());
        if let Some(script) = script.filter(|it| gesture == Gesture::Read && it.status().is_reading)
        {
            script.go_on();
        }
        let request = self.client.as_mut().and_then(|client| client.gesture(gesture, context));
        self.grant(request, context);
    }

    /// Runs `step`, with what has to come before and after any.
    fn step(&mut self, context: &mut Context, step: impl FnOnce(&mut Self, &mut Context)) {
        if self.authority.as_ref().is_some_and(|authority| authority.is_outdated(context.saves)) {
            self.reload(context);
        }
        step(self, context);
        self.follow_roster(context);
        let has_watched = self.client.as_ref().is_some_and(Client::has_played_finale);
        if has_watched && self.overview.as_ref().is_some_and(G::Save::awaits_finale) {
            self.amend(context, G::Save::note_finale);
        }
        self.keep_time(context.now);
        let has_bots = self.client.as_ref().is_some_and(|it| !it.seats().automated.is_empty());
        let needs_worker = has_bots && self.attention.is_at_table && self.role != Role::Guest;
        if needs_worker && self.tutorial_status().is_none() && !self.has_prepared_worker {
            self.has_prepared_worker = true;
            context.effects.push(Effect::PrepareWorker);
        }
    }

    fn react(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Time => self.pass_time(context),
            Event::Attention(attention) => self.attend(attention, context),
            Event::Thought(id, answer) => {
                let answer = answer.as_deref();
                let request = self.client.as_mut().and_then(|client| client.hear_hint(id, answer));
                self.grant(request, context);
                self.authority.iter_mut().for_each(|authority| authority.hear_bot(id, answer));
                self.play_on(context);
            }
            Event::Tap(Tap { pressed_at, seat, action }) => {
                let tapped = self.client.as_mut().zip(action.downcast().ok());
                let request =
                    tapped.and_then(|(client, action)| client.tap(pressed_at, seat, *action));
                self.grant(request, context);
            }
            Event::Gesture(gesture) => self.gesture(gesture, context),
            Event::Change(change) => change.downcast().map_or((), |it| self.change(*it, context)),
            Event::Lobby(_) | Event::Net(_) => {}
        }
    }
}

impl<G: Registered> Machine for Session<G> {
    fn handle(&mut self, event: Event, context: &mut Context) {
        self.is_handling_tap = event.is_tap();
        self.step(context, |session, context| session.react(event, context));
        self.is_handling_tap = false;
    }

    fn next_deadline(&self) -> Option<Millis> {
        earliest([
            self.authority.as_ref().and_then(Authority::next_deadline),
            self.client.as_ref().and_then(Client::next_deadline),
        ])
    }

    fn session(&self) -> Option<&dyn AnySession> {
        Some(self)
    }
}

impl<G: Registered> AnySession for Session<G> {
    fn hear(&mut self, news: FromLine, context: &mut Context) {
        self.step(context, |session, context| match news {
            FromLine::State(state) => session.note_line(state),
            FromLine::Guest(request) => session.serve(request, context),
            FromLine::Host(notice) => session.follow_host(notice, context),
        });
    }

    fn take_outbox(&mut self) -> Vec<ToLine> {
        std::mem::take(&mut self.outbox)
    }

    fn is_silenced(&self) -> bool {
        self.client.as_ref().is_some_and(Client::is_silenced)
    }

    fn seats(&self) -> Option<Seats> {
        self.client.as_ref().map(Client::seats)
    }

    fn is_behind(&self) -> bool {
        self.client.as_ref().is_some_and(Client::is_behind)
    }

    fn is_blank(&self) -> bool {
        self.authority.as_ref().is_some_and(|authority| authority.save().is_blank())
    }
}
