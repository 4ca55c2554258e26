//! What a screen shows, and the moves that wait behind an animation, so that no result comes
//! before its cards.

use std::collections::VecDeque;

use super::update::{Seen, Update};
use crate::engine::{Audience, Bluffing, LOG_LIMIT, LoggedEvent, Playable, Teamwork};
use crate::play::event::Millis;
use crate::play::timer::Timer;
use crate::save::Speed;

/// A screen that has fallen further behind than this many animations skips the oldest.
const MOST_ANIMATIONS: usize = 2;

pub struct Queue<G: Playable> {
    pub shown: Update<G>,
    pub log: Vec<Seen<G>>,
    /// How many updates, and how many events, have been shown since the first.
    pub revision: u32,
    pub told: usize,
    pending: VecDeque<Update<G>>,
    /// That of the first pending update, or if there is none the game's finale.
    animation: Option<Animation>,
    has_played_finale: bool,
}

struct Animation {
    beats: Vec<u32>,
    beat: usize,
    held_at: Option<usize>,
    /// It is set once the speed is known.
    timer: Option<Timer>,
}

impl<G: Playable> Queue<G> {
    pub fn new(mut first: Update<G>, awaits_finale: bool) -> Self {
        let mut queue = Self {
            log: std::mem::take(&mut first.events),
            revision: 0,
            told: 0,
            pending: VecDeque::new(),
            animation: None,
            has_played_finale: first.awaited.is_empty() && !awaits_finale,
            shown: first,
        };
        queue.begin_animation();
        queue
    }

    pub fn latest(&self) -> &Update<G> {
        self.pending.back().unwrap_or(&self.shown)
    }

    pub fn updates(&self) -> impl Iterator<Item = &Update<G>> {
        [&self.shown].into_iter().chain(&self.pending)
    }

    pub fn news(&self, then: usize) -> impl Iterator<Item = &LoggedEvent<G::Event>> {
        let start = self.log.len().saturating_sub(self.told.wrapping_sub(then));
        self.log[start..].iter().filter(|it| it.0 == Audience::All).map(|it| &it.1)
    }

    pub fn is_behind(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn has_played_finale(&self) -> bool {
        self.has_played_finale && self.animation.is_none()
    }

    pub fn beat(&self) -> Option<usize> {
        self.animation.as_ref().map(|animation| animation.beat)
    }

    /// The events that the table has stopped to watch.
    pub fn animated(&self) -> Vec<G::Event> {
        let update = self.pending.front().filter(|_| self.animation.is_some());
        update.into_iter().flat_map(animated::<G>).cloned().collect()
    }

    pub fn push(&mut self, update: Update<G>) {
        let was_behind = self.is_behind();
        self.pending.push_back(update);
        if !was_behind {
            self.show_plain_updates();
            self.begin_animation();
        } else if self.pending.iter().filter(|it| !beats(it).is_empty()).count() > MOST_ANIMATIONS {
            self.end_animation();
        }
    }

    /// Takes up what a host says on a return, which may have skipped moves.
    pub fn catch_up(&mut self, mut whole: Update<G>) {
        let log = std::mem::take(&mut whole.events);
        if self.is_behind() {
            (self.animation, self.pending) = Default::default();
        }
        self.log = log;
        self.push(whole);
    }

    pub fn hold_at(&mut self, beat: usize) {
        self.animation.iter_mut().for_each(|animation| animation.held_at = Some(beat));
    }

    pub fn skip(&mut self) {
        match &mut self.animation {
            Some(Animation { beat, held_at: Some(held_at), .. }) => *beat = *held_at,
            Some(_) => self.end_animation(),
            None => {}
        }
    }

    pub fn release(&mut self) {
        if self.animation.is_some() {
            self.end_animation();
        }
    }

    /// The next one waits for [`Self::pass_time`], so that the screen is set afresh between two.
    fn end_animation(&mut self) {
        self.animation = None;
        self.show_next();
        self.show_plain_updates();
        if !self.is_behind() {
            self.begin_animation();
        }
    }

    fn begin_animation(&mut self) {
        let beats = match self.pending.front() {
            _ if self.animation.is_some() => return,
            Some(update) => beats(update).to_vec(),
            None if self.shown.awaited.is_empty() && !self.has_played_finale => {
                self.has_played_finale = true;
                G::Teamwork::finale(&self.shown.views()[0].1)
            }
            None => return,
        };
        let animation = Animation { beats, beat: 0, held_at: None, timer: None };
        self.animation = Some(animation).filter(|it| !it.beats.is_empty());
    }

    fn show_plain_updates(&mut self) {
        while self.pending.front().is_some_and(|update| beats(update).is_empty()) {
            self.show_next();
        }
    }

    fn show_next(&mut self) {
        let Some(mut update) = self.pending.pop_front() else { return };
        self.revision = self.revision.wrapping_add(1);
        self.told = self.told.wrapping_add(update.events.len());
        self.log.append(&mut update.events);
        self.log.drain(..self.log.len().saturating_sub(LOG_LIMIT));
        self.shown = update;
    }

    pub fn keep_time(&mut self, is_paused: bool, speed: Speed, now: Millis) {
        if let Some(Animation { beats, beat, held_at, timer }) = &mut self.animation {
            let length = beats.get(*beat).map_or(0, |&millis| speed.scale(millis));
            timer.get_or_insert(Timer::new(length)).run(!is_paused && *held_at != Some(*beat), now);
        }
    }

    /// Goes on by one beat at most, so that the screen sees each.
    pub fn pass_time(&mut self) {
        let Some(animation) = &mut self.animation else { return self.begin_animation() };
        if animation.timer.take_if(|timer| timer.is_due()).is_some() {
            animation.beat += 1;
            if animation.beat >= animation.beats.len() {
                self.end_animation();
            }
        }
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        match &self.animation {
            Some(animation) => animation.timer?.deadline(),
            None => self.is_behind().then_some(0),
        }
    }
}

fn animated<G: Playable>(update: &Update<G>) -> impl Iterator<Item = &G::Event> {
    let public = update.events.iter().filter(|it| it.0 == Audience::All).map(|it| &it.1.event);
    public.filter(|event| !G::Bluffing::animation(event).is_empty())
}

/// Those of the longest of its animations, which play side by side.
fn beats<G: Playable>(update: &Update<G>) -> &[u32] {
    animated(update)
        .map(G::Bluffing::animation)
        .max_by_key(|it| it.iter().sum::<u32>())
        .unwrap_or_default()
}
