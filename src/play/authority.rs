//! The one owner of a table and of the series or campaign that it belongs to. It has no seat. It
//! takes inputs, saves them, and makes those that no person does: bots' moves and time-outs.

use super::bot_turn::{BotDelay, BotTurn};
use super::event::{JobId, Millis};
use super::machine::{Context, Registered};
use super::script::Script;
use super::timer::{Timer, earliest};
use crate::engine::{Answer, Bluffing, Events, Input, PromptId, SeatSet, Teamwork, Viewer};
use crate::online::TimeLeft;
use crate::save::{Countdown, GameSave, Match, SaveError, Saves, Speed, encode};

pub struct Authority<G: Registered> {
    save: G::Save,
    /// `None` for a game that is never saved, such as a tutorial.
    entry: Option<Entry>,
    pub script: Option<Script<G>>,
    bot: Option<BotTurn<G>>,
    window: Option<OpenWindow>,
    /// Those in the open window who have long lost touch, and believe.
    silent: SeatSet,
}

struct Entry {
    key: String,
    revision: u32,
    lacks_spare: bool,
}

/// A challenge window or a turn that has a time limit, and waits for a person.
struct OpenWindow {
    prompt: PromptId,
    /// When it runs out, a bot moves. Otherwise the people believe.
    is_turn: bool,
    seconds: u8,
    timer: Timer,
}

/// What the table's time depends on.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub is_paused: bool,
    /// Someone is behind the curtain, or has yet to see the question, so its time stands still.
    pub is_clock_stopped: bool,
    pub people_here: SeatSet,
    /// Those who have lost touch for too long to be waited for.
    pub gone: SeatSet,
    pub turn_seconds: Option<u8>,
    pub speed: Speed,
}

/// Another tab had written the entry, so the change counts for nothing. Open it again.
pub struct Overtaken;

impl<G: Registered> Authority<G> {
    pub fn open(key: &str, saves: &mut dyn Saves) -> Option<Self> {
        Some(Self::at(key, saves.load(key)?, saves))
    }

    /// `save` is what `key` holds, or what it will hold from its first change.
    pub fn at(key: &str, save: G::Save, saves: &dyn Saves) -> Self {
        let entry =
            Entry { key: key.to_owned(), revision: saves.revision(key), lacks_spare: false };
        Self { entry: Some(entry), ..Self::unsaved(save, None) }
    }

    pub fn unsaved(save: G::Save, script: Option<Script<G>>) -> Self {
        Self { save, entry: None, script, bot: None, window: None, silent: SeatSet::EMPTY }
    }

    pub fn key(&self) -> Option<&str> {
        self.entry.as_ref().map(|entry| entry.key.as_str())
    }

    pub fn save(&self) -> &G::Save {
        &self.save
    }

    pub fn current_match(&self) -> Option<&Match<G>> {
        self.save.current_match()
    }

    /// Whether something else at this device has changed the entry, as an import does.
    pub fn is_outdated(&self, saves: &dyn Saves) -> bool {
        self.entry.as_ref().is_some_and(|entry| saves.revision(&entry.key) != entry.revision)
    }

    /// Whether `input` is a bot's move for a person whose time for a turn has run out.
    pub fn is_overdue_move(&self, input: &Input<G::Action>) -> bool {
        self.bot.as_ref().zip(self.current_match()).is_some_and(|(bot, current_match)| {
            people_due(current_match).contains(input.seat)
                && bot.input(current_match).as_ref() == Some(input)
        })
    }

    /// Makes a move, and saves it. `None` if the table turns it away.
    pub fn submit(
        &mut self,
        input: Input<G::Action>,
        is_overdue: bool,
        context: &mut Context,
    ) -> Result<Option<Events<G::Event>>, Overtaken> {
        let Some(events) = self.save.submit(input, is_overdue) else { return Ok(None) };
        self.script.iter_mut().for_each(Script::go_on);
        self.amend(context, |_| {}).map(|()| Some(events))
    }

    /// Makes a change that is no move, and saves it.
    pub fn amend(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut G::Save),
    ) -> Result<(), Overtaken> {
        self.note_countdown();
        change(&mut self.save);
        self.bot = None;
        self.save.touch(context.date);
        self.write(context)
    }

    /// A new deal starts its prompts afresh, so no time of the last one may carry over.
    pub fn forget_window(&mut self) {
        self.window = None;
    }

    /// For when nobody is watching any more. A tick alone writes nothing.
    pub fn save_time_left(&mut self, context: &mut Context) {
        let is_current = self.key().is_some_and(|key| !context.saves.is_stale(key));
        if is_current && self.note_countdown() && self.write(context).is_ok() {
            self.keep_spare(context);
        }
    }

    /// Returns whether that has changed the save.
    fn note_countdown(&mut self) -> bool {
        let Some((window, kept)) = self.window.as_ref().zip(self.save.countdown()) else {
            return false;
        };
        let left = Countdown { prompt: window.prompt, seconds: window.timer.seconds_left() };
        left.seconds < window.seconds && kept.replace(left) != Some(left)
    }

    fn write(&mut self, context: &mut Context) -> Result<(), Overtaken> {
        let Some(entry) = &mut self.entry else { return Ok(()) };
        // What the disk refuses is held in memory, and play goes on.
        let outcome = context.saves.commit(&entry.key, encode(&self.save));
        (entry.revision, entry.lacks_spare) = (context.saves.revision(&entry.key), outcome.is_ok());
        if outcome == Err(SaveError::Stale) { Err(Overtaken) } else { Ok(()) }
    }

    pub fn keep_spare(&mut self, context: &mut Context) {
        if let Some(entry) = self.entry.as_mut().filter(|entry| entry.lacks_spare) {
            entry.lacks_spare = false;
            context.saves.back_up(&entry.key, &self.save);
        }
    }

    /// Starts, stops and counts the table's times. Call it after any change.
    pub fn keep_time(&mut self, conditions: Conditions, now: Millis) {
        let Conditions { is_paused, speed, .. } = conditions;
        let kept = self.save.countdown().and_then(|kept| *kept);
        let Some(current_match) = self.save.current_match() else {
            (self.window, self.silent) = (None, SeatSet::EMPTY);
            return;
        };
        let (prompt, people) = (current_match.table.prompt(), people_due(current_match));
        if let Some(script) = &mut self.script {
            script.prepare(&current_match.table, speed);
            return script.pause.iter_mut().for_each(|pause| pause.run(!is_paused, now));
        }
        let public = current_match.table.view(Viewer::Public);
        let is_asked = !people.is_empty() && G::Bluffing::challenge_status(&public).is_some();
        self.silent =
            people.and(if is_asked && !is_paused { conditions.gone } else { SeatSet::EMPTY });
        let is_spread_out = !current_match.lineup.people().is_within(conditions.people_here);
        let is_turn = !is_asked && !people.is_empty() && !G::Teamwork::is_discussing(&public);
        let limit = self.save.window_seconds(is_spread_out).filter(|_| is_asked);
        let limit = limit.or(conditions.turn_seconds.filter(|_| is_turn));
        let open = |seconds: u8| {
            let left = kept.filter(|it| it.prompt == prompt).map_or(seconds, |it| it.seconds);
            OpenWindow {
                prompt,
                is_turn,
                seconds,
                timer: Timer::new(1000 * u32::from(left.min(seconds))),
            }
        };
        let same = self.window.take().filter(|it| (it.prompt, Some(it.seconds)) == (prompt, limit));
        self.window = limit.map(|seconds| same.unwrap_or_else(|| open(seconds)));
        let is_running = !is_paused && !conditions.is_clock_stopped;
        self.window.iter_mut().for_each(|window| window.timer.run(is_running, now));

        let is_overdue = self.window.as_ref().is_some_and(|it| it.is_turn && it.timer.is_due());
        let people = if is_overdue { SeatSet::EMPTY } else { people };
        // Bots leave people to answer first, unless they have something to propose.
        if self.bot.is_none() && (people.is_empty() || G::Teamwork::awaits_proposal(&public)) {
            let seat = current_match.first_bot(current_match.table.awaited().minus(people));
            self.bot = seat.map(|seat| BotTurn::begin(current_match, seat, speed));
        }
        self.bot.iter_mut().for_each(|bot| bot.keep_time(!is_paused, now));
    }

    pub fn bot_delay(&self) -> Option<BotDelay> {
        self.bot.as_ref()?.delay(self.current_match()?)
    }

    pub fn ask_bot(&mut self, context: &mut Context) {
        if let Some((bot, current_match)) = self.bot.as_mut().zip(self.save.current_match()) {
            bot.ask(current_match, context);
        }
    }

    pub fn hear_bot(&mut self, id: JobId, answer: Option<&str>) {
        self.bot.iter_mut().for_each(|bot| bot.hear(id, answer));
    }

    /// The move that is due now without any person.
    pub fn due_input(&self) -> Option<Input<G::Action>> {
        let current_match = self.current_match()?;
        if let Some(script) = &self.script {
            return script
                .others_move(&current_match.table)
                .filter(|_| script.pause.is_some_and(Timer::is_due));
        }
        let has_run_out = self.window.as_ref().is_some_and(|it| !it.is_turn && it.timer.is_due());
        match if has_run_out { people_due(current_match) } else { self.silent }.first() {
            None => self.bot.as_ref()?.input(current_match),
            Some(seat) => {
                let action = G::Bluffing::answer_action(Answer::Silence)?;
                Some(Input { prompt: current_match.table.prompt(), seat, action })
            }
        }
    }

    pub fn time_left(&self) -> Option<TimeLeft> {
        let &OpenWindow { prompt, seconds, timer, .. } = self.window.as_ref()?;
        Some(TimeLeft {
            prompt,
            seconds,
            millis: timer.millis_left(),
            is_running: timer.is_running(),
        })
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        let lacks_spare = self.entry.as_ref().is_some_and(|entry| entry.lacks_spare);
        earliest([
            (lacks_spare || !self.silent.is_empty()).then_some(0),
            self.bot.as_ref().and_then(BotTurn::next_deadline),
            self.window
                .as_ref()
                .filter(|it| !it.is_turn || !it.timer.is_due())
                .and_then(|it| it.timer.deadline()),
            self.script.as_ref().and_then(|script| script.pause?.deadline()),
        ])
    }
}

/// The people that the table is waiting for, at any device.
fn people_due<G: Registered>(current_match: &Match<G>) -> SeatSet {
    current_match.table.awaited().and(current_match.lineup.people()).minus(current_match.stand_ins)
}
