//! The moves that no person makes: those of bots, those of a tutorial's script, and time-outs.

use super::bot_turn::BotTurn;
use super::screens::Pace;
use super::state::ServerState;
use super::tutorial::TutorialScript;
use crate::engine::{Answer, Bluffing, Input, PromptId, SeatSet, Teamwork};
use crate::play::{Millis, TableGame, TimeLeft, Timer, earliest};
use crate::save::online::Who;
use crate::save::{Countdown, GameSave, Match, Speed};

/// Keeps the table's timers, and says which move is due when one of them runs out.
pub struct Scheduler<G: TableGame> {
    pub script: Option<TutorialScript<G>>,
    pub bot: Option<BotTurn<G>>,
    pub time_limit: Option<TimeLimit>,
    pub speed: Speed,
    /// People in the open challenge window who have been away too long to wait for. They believe at once.
    gone: SeatSet,
}

/// The countdown for the people that the table is waiting for.
pub struct TimeLimit {
    prompt: PromptId,
    /// When a turn runs out, a bot makes the move. When a challenge window does, the people believe.
    is_turn: bool,
    seconds: u8,
    timer: Timer,
}

impl<G: TableGame> Scheduler<G> {
    pub fn new() -> Self {
        Self {
            script: None,
            bot: None,
            time_limit: None,
            speed: Speed::Normal,
            gone: SeatSet::EMPTY,
        }
    }

    /// Counts the time that has passed, and starts or stops timers to suit `state`. Call it after any change.
    pub fn run_timers(&mut self, state: &mut ServerState<G>, pace: Pace, now: Millis) {
        let saved = state.save.as_mut().and_then(|save| *save.countdown()?);
        let (Some(save), Some(current)) = (&state.save, state.current()) else {
            (self.time_limit, self.gone) = (None, SeatSet::EMPTY);
            return;
        };
        let is_running = pace != Pace::Paused;
        if let Some(script) = &mut self.script {
            return script.run_timer(&current.table, self.speed, is_running, now);
        }
        let (prompt, people) = (current.table.prompt(), awaited_people(current));
        let (public, lobby) = (current.public_view(), state.lobby.as_ref());
        let is_window = !people.is_empty() && G::Bluffing::challenge_status(&public).is_some();
        let is_turn = !people.is_empty() && !is_window && !G::Teamwork::is_discussing(&public);
        let gone = lobby.filter(|_| is_window && is_running).map(|lobby| lobby.gone_seats());
        self.gone = people.and(gone.unwrap_or_default());

        let has_guests = current.lineup.people() != state.seats_of(Who::Host);
        // A lone person's own screen counts down for them.
        let is_alone = state.is_bluffing_alone();
        let window_seconds = save.window_seconds(has_guests).filter(|_| is_window && !is_alone);
        let seconds =
            window_seconds.or(lobby.filter(|_| is_turn).and_then(|lobby| lobby.room.turn_seconds));
        self.time_limit.take_if(|limit| (limit.prompt, Some(limit.seconds)) != (prompt, seconds));
        if let Some(seconds) = seconds {
            let left = saved.filter(|saved| saved.prompt == prompt).map(|saved| saved.seconds);
            let timer = Timer::new(1000 * u32::from(left.unwrap_or(seconds).min(seconds)));
            let new = TimeLimit { prompt, is_turn, seconds, timer };
            self.time_limit.get_or_insert(new).timer.run(pace == Pace::Running, now);
        }

        // Bots let the people answer first, unless they have a plan to propose.
        let people = if self.has_run_out(true) { SeatSet::EMPTY } else { people };
        if self.bot.is_none() && (people.is_empty() || G::Teamwork::awaits_proposal(&public)) {
            let seat = current.first_bot(current.table.awaited().minus(people));
            self.bot = seat.map(|seat| BotTurn::begin(current, seat, self.speed, is_alone));
        }
        if let Some(bot) = &mut self.bot {
            bot.run_timers(is_running, now);
        }
    }

    /// Whether the time for a turn, or else for a challenge window, is up.
    fn has_run_out(&self, is_turn: bool) -> bool {
        self.time_limit.iter().any(|limit| limit.is_turn == is_turn && limit.timer.is_due())
    }

    /// The move that is due now, and whether a bot is making it for a person whose time has run out.
    pub fn due_move(&self, state: &ServerState<G>) -> Option<(Input<G::Action>, bool)> {
        let current = state.current()?;
        if let Some(script) = &self.script {
            return Some((script.due_move(&current.table)?, false));
        }
        let silent = if self.has_run_out(false) { awaited_people(current) } else { self.gone };
        if let Some(seat) = silent.first() {
            let action = G::Bluffing::answer_action(Answer::TimedOut)?;
            return Some((Input { prompt: current.table.prompt(), seat, action }, false));
        }
        let input = self.bot.as_ref()?.due_move(current)?;
        let is_overdue = awaited_people(current).contains(input.seat);
        Some((input, is_overdue))
    }

    /// Copies the seconds that are left into `save`, for after a reload. Returns whether that changed it.
    pub fn store_time_left(&self, save: &mut G::Save) -> bool {
        let (Some(limit), Some(saved)) = (&self.time_limit, save.countdown()) else {
            return false;
        };
        let left = Countdown { prompt: limit.prompt, seconds: limit.timer.seconds_left() };
        left.seconds < limit.seconds && saved.replace(left) != Some(left)
    }

    pub fn time_left(&self) -> Option<TimeLeft> {
        let &TimeLimit { prompt, seconds, timer, .. } = self.time_limit.as_ref()?;
        let (millis, is_running) = (timer.millis_left(), timer.is_running());
        Some(TimeLeft { prompt, seconds, millis, is_running })
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        // A turn that has run out is waiting for its bot, which has a deadline of its own.
        let limit = self.time_limit.as_ref().filter(|_| !self.has_run_out(true));
        earliest([
            (!self.gone.is_empty()).then_some(0),
            self.bot.as_ref().and_then(BotTurn::next_deadline),
            limit.and_then(|limit| limit.timer.deadline()),
            self.script.as_ref().and_then(TutorialScript::next_deadline),
        ])
    }
}

/// The people that the table is waiting for, at any device.
fn awaited_people<G: TableGame>(current: &Match<G>) -> SeatSet {
    current.table.awaited().and(current.active_people())
}
