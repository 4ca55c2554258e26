//! A screen's side of a game, for no seat, one, or several round one device. It has those seats'
//! views and no more, and is the same whether its authority is near or far.

mod company;
mod foresight;
mod hint;
mod queue;
mod seats;
mod update;

use super::event::{Gesture, JobId, Millis};
use super::machine::Context;
use super::timer::{Timer, earliest};
use crate::bots::job::Job;
use crate::bots::{Bots, Knowledge, Temperament};
use crate::engine::{
    Answer, Bluffing, ChallengeStatus, Input, Lineup, LoggedEvent, PromptId, Seat, SeatSet, Seed,
    Teamwork, Viewer,
};
use crate::online::TimeLeft;
use crate::save::{MoveLog, Speed, json};
use company::BotReactions;
pub use company::{Mood, Reactions};
use foresight::OptimisticView;
pub use hint::Hint;
use queue::Queue;
pub use seats::Seats;
pub use update::Update;

/// Long enough to read a claim that is being believed ahead, and to call it, in milliseconds.
pub const GLANCE: u32 = 1800;
/// How long the controls stay away for a move that the authority does not answer.
const PATIENCE: u32 = 4000;

pub struct Client<G: Bots> {
    pub deal: u32,
    pub lineup: Lineup,
    /// The game's moves, once it is over and has no secrets.
    pub move_log: Option<MoveLog<G>>,
    here: SeatSet,
    queue: Queue<G>,
    conditions: Conditions,
    lifted: Option<Seat>,
    has_timed_out: bool,
    question: Option<Question>,
    /// Whoever believes every routine play until their own turn.
    trusting: Option<SeatSet>,
    glance: Option<Timer>,
    company: BotReactions,
    /// A move is on its way to the authority.
    unanswered: Option<Timer>,
    foresight: Option<OptimisticView<G>>,
    countdown: Option<(TimeLeft, Timer)>,
    /// With the prompt and the seat that it is for. It would show the next player a card.
    hint: Option<(PromptId, Option<Seat>, Hint<G>)>,
    hint_count: u32,
    /// In a tutorial, the one move that is accepted.
    expected: Option<G::Action>,
    /// The prompt that is on screen, and since when.
    shown_since: (PromptId, Millis),
}

#[derive(Clone, Copy)]
pub struct Conditions {
    pub is_paused: bool,
    /// Nobody here may move: the authority is out of reach, or a tutorial is talking.
    pub is_held: bool,
    pub allows_hints: bool,
    pub absent: SeatSet,
    pub speed: Speed,
}

/// What the people round a device are being asked in a window. Its time stands still meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    WhoPeeks,
    WhoCalls,
}

/// What a client asks of its authority.
pub enum Request<A> {
    Act(Input<A>),
    StandIns(SeatSet),
    SimpleBots,
    Hinted,
}

impl<G: Bots> Client<G> {
    pub(super) fn new(
        deal: u32,
        lineup: Lineup,
        here: SeatSet,
        first: Update<G>,
        awaits_finale: bool,
    ) -> Self {
        let (absent, speed) = (SeatSet::EMPTY, Speed::Normal);
        Self {
            company: BotReactions::new(&lineup, first.awaited.is_empty() && !awaits_finale),
            deal,
            lineup,
            move_log: None,
            here,
            shown_since: (first.prompt, 0),
            queue: Queue::new(first, awaits_finale),
            conditions: Conditions {
                is_paused: true,
                is_held: false,
                allows_hints: false,
                absent,
                speed,
            },
            lifted: None,
            has_timed_out: false,
            question: None,
            trusting: None,
            glance: None,
            unanswered: None,
            foresight: None,
            countdown: None,
            hint: None,
            hint_count: 0,
            expected: None,
        }
    }

    pub fn seats(&self) -> Seats {
        let &Update { prompt, awaited, stand_ins, .. } = self.queue.latest();
        let is_held = self.conditions.is_held || self.unanswered.is_some() || self.is_behind();
        let people = self.lineup.people().minus(stand_ins);
        Seats {
            prompt,
            awaited: if is_held { SeatSet::EMPTY } else { awaited },
            is_over: awaited.is_empty(),
            automated: SeatSet::all(self.lineup.players()).minus(people),
            stand_ins,
            absent: self.conditions.absent,
            here: self.here,
            has_timed_out: self.has_timed_out,
            lifted: self.lifted,
        }
    }

    /// That of whoever holds the device.
    pub fn view(&self) -> &G::View {
        self.foresight.as_ref().map_or(self.queue.shown.view(self.seats().viewer()), |it| &it.view)
    }

    /// Every view that it holds, on show or not.
    pub fn views(&self) -> impl Iterator<Item = &(Viewer, G::View)> {
        self.queue.updates().flat_map(Update::views)
    }

    /// Changes with each update that is shown.
    pub fn revision(&self) -> u32 {
        self.queue.revision
    }

    pub fn history(
        &self,
        viewer: Viewer,
    ) -> impl DoubleEndedIterator<Item = &LoggedEvent<G::Event>> {
        self.queue.log.iter().filter(move |it| it.0.includes(viewer)).map(|it| &it.1)
    }

    /// How many events have been shown.
    pub fn told(&self) -> usize {
        self.queue.told
    }

    /// The public ones among those that have been shown since [`Self::told`] was `then`.
    pub fn news(&self, then: usize) -> impl Iterator<Item = &LoggedEvent<G::Event>> {
        self.queue.news(then)
    }

    /// The events that the table has stopped to watch. The view and the log stay as they were.
    pub fn animated(&self) -> Vec<G::Event> {
        self.queue.animated()
    }

    /// How far their animation, or the game's finale, has got.
    pub fn beat(&self) -> Option<usize> {
        self.queue.beat()
    }

    pub fn is_behind(&self) -> bool {
        self.queue.is_behind()
    }

    pub fn has_played_finale(&self) -> bool {
        self.queue.has_played_finale()
    }

    /// The window that is open, as the viewer has it.
    pub fn doubt(&self) -> Option<ChallengeStatus> {
        G::Bluffing::challenge_status(self.view()).filter(|_| !self.seats().awaited.is_empty())
    }

    pub fn reactions(&self) -> &Reactions {
        &self.company.reactions
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn wants_to_trust(&self) -> bool {
        self.trusting.is_some()
    }

    /// Whether the one person is believing this play ahead, and so is not being asked.
    pub fn is_trusting(&self) -> bool {
        self.wants_to_trust()
            && !matches!(self.doubt(), Some(ChallengeStatus::Last | ChallengeStatus::Disproved))
    }

    /// The seconds that are left of a window or a turn, and its whole length.
    pub fn seconds(&self) -> Option<(u8, u8)> {
        let (seats, (time, timer)) = (self.seats(), self.countdown?);
        let is_running = time.prompt == seats.prompt && !seats.people_due().is_empty();
        is_running.then_some((timer.seconds_left().min(time.seconds).max(1), time.seconds.max(1)))
    }

    pub fn allows_hints(&self) -> bool {
        self.conditions.allows_hints
    }

    pub fn hint(&self) -> Option<&Hint<G>> {
        self.hint.as_ref().map(|it| &it.2)
    }

    /// Changes with each hint that is given, even if it is the same again.
    pub fn hint_count(&self) -> u32 {
        self.hint_count
    }

    pub(super) fn stops_clock(&self) -> bool {
        self.question.is_some() || self.seats().is_passed_round() && self.lifted.is_some()
    }

    pub(super) fn is_silenced(&self) -> bool {
        !self.here.is_empty() && self.here.is_within(G::Teamwork::silenced(self.view()))
    }

    pub(super) fn update(&mut self, update: Update<G>) {
        self.unanswered = None;
        self.has_timed_out |= update.timed_out.is_some_and(|seat| self.here.contains(seat));
        self.queue.push(update);
        self.foresight = self.foresight.take().and_then(|it| it.rebased(self.view()));
    }

    pub(super) fn catch_up(&mut self, whole: Update<G>) {
        (self.unanswered, self.foresight) = (None, None);
        self.queue.catch_up(whole);
    }

    pub(super) fn note_time(&mut self, time: Option<TimeLeft>) {
        self.countdown = time.map(|time| (time, Timer::new(time.millis)));
    }

    pub(super) fn expect(&mut self, action: Option<G::Action>) {
        self.expected = action;
    }

    /// Call when a move has gone to a far authority. Where several are awaited, the prompt may stay
    /// open for more from this seat.
    pub(super) fn await_answer(&mut self, action: &G::Action) {
        let patience = Timer::new(PATIENCE);
        match G::Teamwork::predict(self.view(), action) {
            Some(view) => {
                self.foresight =
                    Some(OptimisticView::new(self.foresight.take(), action, view, patience));
            }
            None => self.unanswered = (self.queue.latest().awaited.len() == 1).then_some(patience),
        }
    }

    /// Whoever next picks the device up may be someone else.
    pub(super) fn lower_curtain(&mut self) {
        self.lifted = None;
    }

    /// After a move, lowers the curtain unless the same person goes on alone.
    pub(super) fn pass_on(&mut self) {
        let seats = self.seats();
        if seats.is_passed_round() && seats.mover().map(SeatSet::only) != Some(seats.awaited) {
            self.lifted = None;
        }
    }

    /// Does nothing unless the table is waiting for `seat`, and already was at the press.
    pub(super) fn tap(
        &mut self,
        pressed_at: Millis,
        seat: Seat,
        action: G::Action,
    ) -> Option<Request<G::Action>> {
        let (prompt, since) = self.shown_since;
        if pressed_at < since || !self.seats().due().contains(seat) {
            return None;
        }
        if let Some(expected) = self.expected.clone().filter(|expected| *expected != action) {
            self.give(Hint::Correction(expected));
            return None;
        }
        self.has_timed_out = false;
        Some(Request::Act(Input { prompt, seat, action }))
    }

    pub(super) fn gesture(
        &mut self,
        gesture: Gesture,
        context: &mut Context,
    ) -> Option<Request<G::Action>> {
        match gesture {
            Gesture::Curtain(seat) => {
                (self.lifted, self.question) = (seat.filter(|&it| self.here.contains(it)), None);
            }
            Gesture::Ask(question) => self.question = question,
            Gesture::Trust(trusts) => self.trusting = trusts.then_some(self.seats().present()),
            Gesture::StandIns(seats) => {
                self.lifted = None;
                return Some(Request::StandIns(seats));
            }
            Gesture::UseSimpleBots => return Some(Request::SimpleBots),
            Gesture::Hint(true) => self.ask_hint(context),
            Gesture::Hint(false) => self.hint = None,
            Gesture::Skip => self.queue.skip(),
            Gesture::HoldAt(beat) => self.queue.hold_at(beat),
            Gesture::Release => self.queue.release(),
            Gesture::Read => {}
        }
        None
    }

    fn ask_hint(&mut self, context: &mut Context) {
        let seats = self.seats();
        let Some(seat) = seats.mover().filter(|_| self.allows_hints()) else { return };
        if let Some(expected) = self.expected.clone() {
            return self.give(Hint::Scripted(expected));
        }
        let (view, history) =
            (self.view().clone(), self.history(seats.viewer()).cloned().collect());
        let knows = Knowledge::<G> { seat, view, history, temperament: Temperament::Steady };
        // Asking again gives the same hint.
        let job = json(&Job::hint(knows, Seed::from(u64::from(seats.prompt.0))));
        self.give(Hint::Thinking(context.think(job)));
    }

    fn give(&mut self, hint: Hint<G>) {
        self.hint_count = self.hint_count.wrapping_add(1);
        self.hint = Some((self.seats().prompt, self.seats().mover(), hint));
    }

    pub(super) fn hear_hint(
        &mut self,
        id: JobId,
        answer: Option<&str>,
    ) -> Option<Request<G::Action>> {
        self.hint().filter(|hint| matches!(hint, Hint::Thinking(asked) if *asked == id))?;
        self.give(Hint::from_worker(answer));
        self.hint()?.action().map(|_| Request::Hinted)
    }

    /// Starts, stops and counts the screen's times. Call it after any change.
    pub(super) fn keep_time(&mut self, conditions: Conditions, now: Millis) {
        self.conditions = conditions;
        let (Conditions { is_paused, speed, .. }, seats) = (conditions, self.seats());
        if self.shown_since.0 != self.queue.shown.prompt {
            self.shown_since = (self.queue.shown.prompt, now);
        }
        self.hint.take_if(|it| (it.0, it.1) != (seats.prompt, seats.mover()));
        let is_asked = self.doubt().is_some() && !seats.due().is_empty();
        self.question.take_if(|_| !is_asked);
        // It was one person's wish, and may not answer for whoever has the device next.
        let is_own_turn = !is_asked && seats.mover().is_some() || seats.is_over;
        self.trusting.take_if(|trusting| is_own_turn || *trusting != seats.present());
        let glance = self.glance.unwrap_or(Timer::new(speed.scale(GLANCE)));
        self.glance = (is_asked && self.is_trusting()).then_some(glance);
        self.glance.iter_mut().for_each(|timer| timer.run(!is_paused, now));
        self.unanswered.iter_mut().for_each(|timer| timer.run(true, now));
        self.foresight.iter_mut().for_each(|it| it.patience.run(true, now));
        if let Some((time, timer)) = &mut self.countdown {
            timer.run(time.is_running && !conditions.is_held, now);
        }
        self.queue.keep_time(is_paused, speed, now);
        self.company.follow(&self.queue, now);
    }

    /// Does what has come due, as of the last call to [`Self::keep_time`].
    pub(super) fn pass_time(&mut self) -> Option<Request<G::Action>> {
        self.queue.pass_time();
        self.unanswered.take_if(|timer| timer.is_due());
        self.foresight.take_if(|it| it.patience.is_due());
        // The window stays open here until a far authority has answered.
        *self.glance.as_mut().filter(|timer| timer.is_due())? = Timer::new(PATIENCE);
        let (seats, action) = (self.seats(), G::Bluffing::answer_action(Answer::Believe)?);
        Some(Request::Act(Input { prompt: seats.prompt, seat: seats.due().first()?, action }))
    }

    pub(super) fn next_deadline(&self) -> Option<Millis> {
        let ticking =
            self.countdown.map(|it| it.1).filter(|it| !it.is_due() && self.seconds().is_some());
        let unanswered = self.unanswered.or(self.foresight.as_ref().map(|it| it.patience));
        let timers = [self.glance, unanswered, ticking].map(|timer| timer?.deadline());
        earliest([earliest(timers), self.queue.next_deadline(), self.company.next_deadline()])
    }
}
