//! One match as a screen has it: what is on show, whose hand may be seen, and what a tap means.

use super::hint::Hint;
use super::optimistic::{ANSWER_TIMEOUT, OptimisticView};
use super::queue::UpdateQueue;
use super::quick_call::{QuickCall, QuickCountdown};
use super::reactions::{BotReactions, Reactions};
use super::seats::Seats;
use crate::bots::job::Job;
use crate::bots::{Knowledge, Temperament};
use crate::engine::{
    Answer, Bluffing, ChallengeStatus, Lineup, LoggedEvent, PromptId, Seat, SeatSet,
};
use crate::engine::{Seed, Teamwork, TutorialStep, Viewer};
use crate::play::earliest;
use crate::play::message::STORED_EVENTS;
use crate::play::update::usual_viewer;
use crate::play::{ClientMessage, Context, Effect, Ending, Gesture, JobId, Millis, TableGame};
use crate::play::{ScreenState, Snapshot, TableStatus, TimeLeft, Timer, Update, WhoQuestion};
use crate::save::{FinishedMatch, MoveLog, Speed, json};

/// A match as it is known to the people at one device, who may have no seat, one or several.
pub struct ClientMatch<G: TableGame> {
    /// The match's id.
    pub deal: u32,
    pub lineup: Lineup,
    /// Every move of the match, once it is over and has no secrets.
    pub move_log: Option<MoveLog<G>>,
    /// The parts of the deal's seed, which come with the moves.
    pub(super) shuffle: Vec<Seed>,
    /// What is on screen, and what is waiting behind an animation.
    pub queue: UpdateQueue<G>,
    pub question: Option<WhoQuestion>,
    /// Goes up with each hint that is given, even if it is the same one again.
    pub hint_count: u32,
    here: SeatSet,
    conditions: Conditions,
    /// On a shared device, the seat whose hand is on show.
    revealed: Option<Seat>,
    has_timed_out: bool,
    quick_call: QuickCall,
    reactions: BotReactions,
    /// Runs while a move is on its way to the server. The controls are off meanwhile.
    answer_timer: Option<Timer>,
    optimistic: Option<OptimisticView<G>>,
    countdown: Option<(TimeLeft, Timer)>,
    /// A hint, with the prompt and the seat that it is for. Left on screen, it would give away a card.
    hint: Option<(PromptId, Option<Seat>, Hint<G>)>,
    /// The prompt that is on screen, and since when.
    shown_since: (PromptId, Millis),
    was_finale_over: bool,
}

/// What a match's timers and controls depend on, from outside the match.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub status: TableStatus,
    /// The server can be reached.
    pub is_connected: bool,
    pub speed: Speed,
    pub always_waits: bool,
}

impl<G: TableGame> ClientMatch<G> {
    /// If the match is already over, the reveal at its end is shown only if it `awaits_finale`.
    pub(super) fn new(snapshot: Snapshot<G>, awaits_finale: bool) -> Self {
        let Snapshot { deal, seats, lineup, latest } = snapshot;
        let (status, speed) = (TableStatus::default(), Speed::Normal);
        Self {
            reactions: BotReactions::new(&lineup, latest.awaited.is_empty() && !awaits_finale),
            deal,
            lineup,
            move_log: None,
            shuffle: Vec::new(),
            question: None,
            hint_count: 0,
            here: seats,
            shown_since: (latest.prompt, 0),
            queue: UpdateQueue::new(latest, awaits_finale),
            conditions: Conditions { status, is_connected: true, speed, always_waits: false },
            revealed: None,
            has_timed_out: false,
            quick_call: QuickCall::default(),
            answer_timer: None,
            optimistic: None,
            countdown: None,
            hint: None,
            was_finale_over: false,
        }
    }

    pub fn seats(&self) -> Seats {
        let &Update { prompt, awaited, stand_ins, .. } = self.queue.latest();
        let Conditions { status, is_connected, .. } = self.conditions;
        let is_held = status.tutorial.is_some_and(|tutorial| tutorial.holds_learner);
        let is_busy = self.answer_timer.is_some() || self.queue.is_behind();
        let people = self.lineup.people().minus(stand_ins);
        Seats {
            prompt,
            awaited: if is_held || is_busy || !is_connected { SeatSet::EMPTY } else { awaited },
            is_over: awaited.is_empty(),
            automated: SeatSet::all(self.lineup.players()).minus(people),
            stand_ins,
            absent: status.absent,
            here: self.here,
            has_timed_out: self.has_timed_out,
            revealed: self.revealed,
        }
    }

    /// The view to draw, which is that of whoever is holding the device.
    pub fn view(&self) -> &G::View {
        let confirmed = self.queue.shown.view_of(self.seats().viewer());
        self.optimistic.as_ref().map_or(confirmed, |optimistic| &optimistic.view)
    }

    /// The events that `viewer` has seen, oldest first.
    pub fn history(
        &self,
        viewer: Viewer,
    ) -> impl DoubleEndedIterator<Item = &LoggedEvent<G::Event>> {
        self.queue.log.iter().filter_map(move |event| event.seen_by(viewer))
    }

    /// What the open challenge window means to the viewer. `None` if there is none, or nobody may answer yet.
    pub fn challenge_status(&self) -> Option<ChallengeStatus> {
        G::Bluffing::challenge_status(self.view()).filter(|_| !self.seats().awaited.is_empty())
    }

    pub fn reactions(&self) -> &Reactions {
        &self.reactions.shown
    }

    /// Whether the person here believes a claim by doing nothing. The table still waits for them on
    /// someone's last cards, on a claim that their hand disproves, and while they have a hint open.
    pub fn has_quick_calls(&self) -> bool {
        let Conditions { status, always_waits, .. } = self.conditions;
        status.is_bluffing_alone && status.tutorial.is_none() && !always_waits
    }

    /// The countdown after which the claim on screen is believed, if one is running.
    pub fn quick_countdown(&self) -> Option<QuickCountdown> {
        self.quick_call.countdown()
    }

    /// The countdown to show: the seconds that are left, and its full length.
    pub fn seconds(&self) -> Option<(u8, u8)> {
        let (seats, (time, timer)) = (self.seats(), self.countdown?);
        let is_current = time.prompt == seats.prompt && !seats.people_due().is_empty();
        is_current.then_some((timer.seconds_left().min(time.seconds).max(1), time.seconds.max(1)))
    }

    pub fn hint(&self) -> Option<&Hint<G>> {
        self.hint.as_ref().map(|(_, _, hint)| hint)
    }

    pub(super) fn screen_state(&self) -> ScreenState {
        let is_conferring =
            self.question.is_some() || self.seats().is_passed_round() && self.revealed.is_some();
        match is_conferring {
            _ if self.queue.is_behind() => ScreenState::Animation,
            true => ScreenState::Conferring,
            false => ScreenState::Table,
        }
    }

    pub(super) fn is_silenced(&self) -> bool {
        !self.here.is_empty() && self.here.is_subset_of(G::Teamwork::silenced(self.view()))
    }

    /// Whether the reveal at the end of the match has finished since the last call.
    pub(super) fn take_finale_ended(&mut self) -> bool {
        let is_over = self.queue.has_played_finale();
        !std::mem::replace(&mut self.was_finale_over, is_over) && is_over
    }

    pub(super) fn is_same_as(&self, snapshot: &Snapshot<G>) -> bool {
        (self.deal, self.here, &self.lineup) == (snapshot.deal, snapshot.seats, &snapshot.lineup)
    }

    pub(super) fn receive_step(&mut self, update: Update<G>) {
        let is_move = update.is_move;
        self.answer_timer = None;
        self.has_timed_out |= update.timed_out.is_some_and(|seat| self.here.contains(seat));
        let edits = self.optimistic.take().map(|edits| (edits, self.view().clone()));
        self.queue.push(update);
        self.optimistic = edits.and_then(|(edits, earlier)| edits.rebased(&earlier, self.view()));
        // On a shared device, a move hides the hand on show, unless the same person goes on alone.
        let seats = self.seats();
        let goes_on_alone = seats.mover().map(SeatSet::only) == Some(seats.awaited);
        self.revealed.take_if(|_| is_move && seats.is_passed_round() && !goes_on_alone);
    }

    /// Counts the finished match if this device has played in it. That is done at once and not after the next
    /// paint, which a page that is being closed may never have.
    pub(super) fn receive_ending(&mut self, ending: Ending<G>, context: &mut Context) {
        let Ending { deal: id, origin, move_log, shuffle, link, is_counted } = ending;
        if id != self.deal || !self.seats().is_over || self.move_log.is_some() {
            return;
        }
        self.shuffle = shuffle;
        let (move_log, end) = (self.move_log.insert(move_log), &self.queue.latest().view);
        let (lineup, link) = (&self.lineup, link.as_deref());
        if origin.is_counted() && !is_counted {
            let finished = FinishedMatch { id, origin, lineup, move_log, end, link };
            let replay = finished.record(self.here, context.saves, context.date);
            context.effects.extend(replay.map(Effect::Archive));
        }
    }

    /// Whether the move log starts with the deal that `seed` gives, and ends in the latest view.
    pub(super) fn is_dealt_from(&self, seed: Seed) -> bool {
        let Some(move_log) = &self.move_log else { return false };
        let end = move_log.played_out().filter(|end| end.players() == self.lineup.players());
        move_log.dealt().is_some_and(|dealt| G::is_dealt_from(dealt, seed))
            && end.is_some_and(|end| end.view(usual_viewer(self.here)) == self.queue.latest().view)
    }

    /// The match as it stands, with only its latest events.
    pub(super) fn snapshot(&self) -> Snapshot<G> {
        let pending = self.queue.pending.iter().flat_map(|update| &update.events);
        let events = self.queue.log.iter().chain(pending).rev().take(STORED_EVENTS);
        let mut events: Vec<_> = events.cloned().collect();
        events.reverse();
        let latest = self.queue.latest();
        let latest =
            Update { view: latest.view.clone(), events, seat_views: Vec::new(), ..*latest };
        Snapshot { deal: self.deal, seats: self.here, lineup: self.lineup.clone(), latest }
    }

    /// Jumps to the server's state after a reconnection, during which moves may have been missed.
    pub(super) fn catch_up(&mut self, latest: Update<G>) {
        self.stop_waiting();
        self.queue.catch_up(latest);
    }

    /// Stops expecting an answer to the moves that have been sent.
    pub(super) fn stop_waiting(&mut self) {
        (self.answer_timer, self.optimistic) = (None, None);
    }

    pub(super) fn set_countdown(&mut self, time: Option<TimeLeft>) {
        self.countdown = time.map(|time| (time, Timer::new(time.millis)));
    }

    /// Hides every hand on a shared device, since someone else may pick it up next.
    pub(super) fn lower_curtain(&mut self) {
        self.revealed = None;
    }

    /// Does nothing unless the table is waiting for `seat`, and already was when the finger came down.
    pub(super) fn tap(
        &mut self,
        pressed_at: Millis,
        seat: Seat,
        action: G::Action,
    ) -> Option<ClientMessage<G>> {
        let (_, since) = self.shown_since;
        if pressed_at < since.max(self.quick_call.ignores_taps_until)
            || !self.seats().due().contains(seat)
        {
            return None;
        }
        if let Some(expected) = self.tutorial_move().filter(|expected| *expected != action) {
            self.show_hint(Hint::Correction(expected));
            return None;
        }
        self.has_timed_out = false;
        Some(self.act(seat, action))
    }

    fn act(&mut self, seat: Seat, action: G::Action) -> ClientMessage<G> {
        if let Some(view) = G::Teamwork::predict(self.view(), &action) {
            self.optimistic = Some(OptimisticView::new(self.optimistic.take(), &action, view));
        } else if self.queue.latest().awaited.len() == 1 || self.challenge_status().is_some() {
            // In a discussion, the prompt could stay open for more from this seat.
            self.answer_timer = Some(Timer::new(ANSWER_TIMEOUT));
        }
        ClientMessage::Act { deal: self.deal, prompt: self.queue.shown.prompt, seat, action }
    }

    /// In a tutorial, the one move that the learner may make now.
    fn tutorial_move(&self) -> Option<G::Action> {
        let index = self.conditions.status.tutorial?.step;
        let step = G::tutorial().steps.into_iter().nth(index)?;
        if let TutorialStep::Move(action) = step { Some(action) } else { None }
    }

    pub(super) fn gesture(&mut self, gesture: Gesture, context: &mut Context) {
        let here = self.here;
        match gesture {
            Gesture::Curtain(seat) => {
                (self.revealed, self.question) = (seat.filter(|&seat| here.contains(seat)), None);
            }
            Gesture::Ask(question) => self.question = question,

            Gesture::Hint(true) => self.ask_for_hint(context),
            Gesture::Hint(false) => self.hint = None,
            Gesture::Skip => self.queue.skip(),
            Gesture::HoldAt(step) => self.queue.hold_at(step),
            Gesture::Release => self.queue.release(),
            Gesture::StandIns(_) | Gesture::Read | Gesture::UseSimpleBots => {}
        }
    }

    fn ask_for_hint(&mut self, context: &mut Context) {
        let (seats, status) = (self.seats(), self.conditions.status);
        let Some(seat) = seats.mover().filter(|_| status.allows_hints) else { return };
        if let Some(expected) = self.tutorial_move() {
            return self.show_hint(Hint::Scripted(expected));
        }
        let (view, temperament) = (self.view().clone(), Temperament::Steady);
        let history = self.history(seats.viewer()).cloned().collect();
        let knows = Knowledge::<G> { seat, view, history, temperament };
        // The prompt is the seed, so asking again gives the same hint.
        let job = json(&Job::hint(knows, Seed::from(u64::from(seats.prompt.0))));
        self.show_hint(Hint::Thinking(context.think(job)));
    }

    fn show_hint(&mut self, hint: Hint<G>) {
        self.hint_count = self.hint_count.wrapping_add(1);
        self.hint = Some((self.seats().prompt, self.seats().mover(), hint));
    }

    pub(super) fn receive_hint(
        &mut self,
        id: JobId,
        answer: Option<&str>,
    ) -> Option<ClientMessage<G>> {
        self.hint().filter(|hint| matches!(hint, Hint::Thinking(asked) if *asked == id))?;
        self.show_hint(Hint::from_worker(answer));
        self.hint()?.action().map(|_| ClientMessage::Hinted(self.deal))
    }

    /// Counts the time that has passed, and starts or stops the screen's timers. Call it after any change.
    pub(super) fn run_timers(&mut self, conditions: Conditions, now: Millis) {
        self.conditions = conditions;
        let (Conditions { status, is_connected, speed, .. }, seats) = (conditions, self.seats());
        if !matches!(self.shown_since, (prompt, _) if prompt == self.queue.shown.prompt) {
            self.shown_since = (self.queue.shown.prompt, now);
        }
        self.hint.take_if(|(prompt, seat, _)| (*prompt, *seat) != (seats.prompt, seats.mover()));
        let is_asked = self.challenge_status().is_some() && !seats.due().is_empty();
        self.question.take_if(|_| !is_asked);
        let is_routine = is_asked && self.challenge_status() == Some(ChallengeStatus::Routine);
        let counts_down = is_routine && self.has_quick_calls() && self.hint.is_none();
        self.quick_call.run(counts_down.then_some(seats.prompt), !status.is_unattended, speed, now);

        let optimistic = self.optimistic.as_mut().map(|optimistic| &mut optimistic.timeout);
        for timer in self.answer_timer.iter_mut().chain(optimistic) {
            timer.run(true, now);
        }

        if let Some((time, timer)) = &mut self.countdown {
            timer.run(time.is_running && is_connected, now);
        }
        self.queue.run_timer(status.is_unattended, speed, now);
        self.reactions.update(&self.queue, now);
    }

    /// Does whatever was due at the last call to [`Self::run_timers`].
    pub(super) fn pass_time(&mut self) -> Option<ClientMessage<G>> {
        self.queue.pass_time();
        self.answer_timer.take_if(|timer| timer.is_due());
        self.optimistic.take_if(|optimistic| optimistic.timeout.is_due());
        let seat = self.seats().due().first().filter(|_| self.quick_call.take_due())?;
        Some(self.act(seat, G::Bluffing::answer_action(Answer::Believe)?))
    }

    pub(super) fn next_deadline(&self) -> Option<Millis> {
        let countdown = self.seconds().and(self.countdown).map(|(_, timer)| timer);
        let countdown = countdown.filter(|timer| !timer.is_due());
        let answer = self.answer_timer.or(self.optimistic.as_ref().map(|edits| edits.timeout));
        let timers = earliest([answer, countdown].map(|timer| timer?.deadline()));
        earliest([
            timers,
            self.quick_call.deadline(),
            self.queue.next_deadline(),
            self.reactions.until,
        ])
    }
}
