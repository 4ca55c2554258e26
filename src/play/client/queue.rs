//! Holds updates back while an animation plays, so that a result is never shown before its cards.

use std::collections::VecDeque;

use crate::engine::{Bluffing, LOG_LIMIT, LoggedEvent, Playable, Teamwork, Viewer};
use crate::play::update::SeenEvent;
use crate::play::{Millis, Timer, Update};
use crate::save::Speed;

/// A screen that falls further behind than this many animations skips the oldest.
const MOST_ANIMATIONS: usize = 2;

/// The update that is on screen, and the later ones that are waiting for an animation to end.
pub struct UpdateQueue<G: Playable> {
    pub shown: Update<G>,
    pub pending: VecDeque<Update<G>>,
    /// The latest events that have been shown, oldest first.
    pub log: Vec<SeenEvent<G::Event>>,
    /// How many updates, and how many events, have been shown since the snapshot.
    pub updates_shown: u32,
    pub events_shown: usize,
    /// The animation of the first pending update or, if there is none, the reveal at the end of the match.
    animation: Option<Animation>,
    has_started_finale: bool,
}

struct Animation {
    /// The length of each step, in milliseconds at normal speed.
    steps: Vec<u32>,
    step: usize,
    held_at: Option<usize>,
    /// The current step's timer, which is made once the speed is known.
    timer: Option<Timer>,
}

impl<G: Playable> UpdateQueue<G> {
    pub(super) fn new(mut first: Update<G>, awaits_finale: bool) -> Self {
        let mut queue = Self {
            log: std::mem::take(&mut first.events),
            updates_shown: 0,
            events_shown: 0,
            pending: VecDeque::new(),
            animation: None,
            has_started_finale: first.awaited.is_empty() && !awaits_finale,
            shown: first,
        };
        queue.begin_animation();
        queue
    }

    pub fn latest(&self) -> &Update<G> {
        self.pending.back().unwrap_or(&self.shown)
    }

    /// The public events that have been shown since `events_shown` had the value `earlier`.
    pub fn events_since(&self, earlier: usize) -> impl Iterator<Item = &LoggedEvent<G::Event>> {
        public(&self.log[self.log.len().saturating_sub(self.events_shown.wrapping_sub(earlier))..])
    }

    /// Whether the screen has yet to show the latest update.
    pub fn is_behind(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Whether the match is over, and its reveal has been shown to the end.
    pub fn has_played_finale(&self) -> bool {
        self.has_started_finale && self.animation.is_none()
    }

    /// The index of the current step, while an animation is playing.
    pub fn animation_step(&self) -> Option<usize> {
        self.animation.as_ref().map(|animation| animation.step)
    }

    /// The events that are being animated. The view and the log do not include them yet.
    pub fn animated(&self) -> Vec<G::Event> {
        let update = self.pending.front().filter(|_| self.animation.is_some());
        let events = update.map_or(&[][..], |update| &update.events);
        let events = public(events).map(|logged| &logged.event);
        events.filter(|event| !G::Bluffing::animation(event).is_empty()).cloned().collect()
    }

    pub(super) fn push(&mut self, update: Update<G>) {
        let was_behind = self.is_behind();
        self.pending.push_back(update);
        if !was_behind {
            self.show_plain_updates();
            self.begin_animation();
        } else if self.pending.iter().filter(|update| !animation_of(update).is_empty()).count()
            > MOST_ANIMATIONS
        {
            self.end_animation();
        }
    }

    /// Drops whatever is pending, and shows the state and the log of a new snapshot.
    pub(super) fn catch_up(&mut self, mut latest: Update<G>) {
        if self.is_behind() {
            (self.animation, self.pending) = Default::default();
        }
        self.log = std::mem::take(&mut latest.events);
        self.push(latest);
    }

    pub(super) fn hold_at(&mut self, step: usize) {
        if let Some(animation) = &mut self.animation {
            animation.held_at = Some(step);
        }
    }

    pub(super) fn skip(&mut self) {
        match &mut self.animation {
            Some(Animation { step, held_at: Some(held_at), .. }) => *step = *held_at,
            _ => self.release(),
        }
    }

    pub(super) fn release(&mut self) {
        if self.animation.is_some() {
            self.end_animation();
        }
    }

    /// Another move's animation starts only with [`Self::pass_time`], so that the screen resets in between.
    fn end_animation(&mut self) {
        self.animation = None;
        self.show_next();
        self.show_plain_updates();
        if !self.is_behind() {
            self.begin_animation();
        }
    }

    fn begin_animation(&mut self) {
        let steps = match self.pending.front() {
            _ if self.animation.is_some() => return,
            Some(update) => animation_of(update).to_vec(),
            None if self.shown.awaited.is_empty() && !self.has_started_finale => {
                self.has_started_finale = true;
                G::Teamwork::finale(&self.shown.view)
            }
            None => return,
        };
        self.animation =
            (!steps.is_empty()).then_some(Animation { steps, step: 0, held_at: None, timer: None });
    }

    fn show_plain_updates(&mut self) {
        while self.pending.front().is_some_and(|update| animation_of(update).is_empty()) {
            self.show_next();
        }
    }

    fn show_next(&mut self) {
        let Some(mut update) = self.pending.pop_front() else { return };
        self.updates_shown = self.updates_shown.wrapping_add(1);
        self.events_shown = self.events_shown.wrapping_add(update.events.len());
        self.log.append(&mut update.events);
        self.log.drain(..self.log.len().saturating_sub(LOG_LIMIT));
        self.shown = update;
    }

    pub(super) fn run_timer(&mut self, is_paused: bool, speed: Speed, now: Millis) {
        if let Some(Animation { steps, step, held_at, timer }) = &mut self.animation {
            let length = steps.get(*step).map_or(0, |&millis| speed.scale(millis));
            timer.get_or_insert(Timer::new(length)).run(!is_paused && *held_at != Some(*step), now);
        }
    }

    /// Advances the animation by one step at most, so that the screen shows every step.
    pub(super) fn pass_time(&mut self) {
        let Some(animation) = &mut self.animation else { return self.begin_animation() };
        if animation.timer.take_if(|timer| timer.is_due()).is_some() {
            animation.step += 1;
            if animation.step >= animation.steps.len() {
                self.end_animation();
            }
        }
    }

    pub(super) fn next_deadline(&self) -> Option<Millis> {
        match &self.animation {
            Some(animation) => animation.timer?.deadline(),
            None => self.is_behind().then_some(0),
        }
    }
}

fn public<E>(events: &[SeenEvent<E>]) -> impl Iterator<Item = &LoggedEvent<E>> {
    events.iter().filter_map(|event| event.seen_by(Viewer::Public))
}

/// The steps of the update's longest animation. Its other animations play at the same time.
fn animation_of<G: Playable>(update: &Update<G>) -> &[u32] {
    let animations = public(&update.events).map(|logged| G::Bluffing::animation(&logged.event));
    animations.max_by_key(|steps| steps.iter().sum::<u32>()).unwrap_or_default()
}
