//! What the bots show and say. It is worked out here, from the public events that are on screen,
//! and never by a bot, so that it can tell nothing of any card.

use super::queue::Queue;
use crate::engine::{Bluffing, BySeat, Call, Lineup, Playable, Seat, SeatSet, Teamwork};
use crate::play::event::Millis;

/// How long a mood stays on show, in milliseconds, unless the game is over.
const MOMENT: Millis = 3200;
/// One claim in this many gets a word.
const CLAIMS_PER_REMARK: u32 = 7;

/// The catalogues have a line for each, in this order, in each temperament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Claims,
    Calls,
    CaughtALie,
    WasCaught,
    WasTruthful,
    CalledWrongly,
    Won,
    Lost,
    Passed,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reactions {
    /// People have none.
    pub moods: BySeat<Option<Mood>>,
    /// The one bot that puts its mood into words.
    pub speaker: Option<Seat>,
}

impl Reactions {
    pub fn none(lineup: &Lineup) -> Self {
        Self { moods: lineup.map(|_| None), speaker: None }
    }
}

pub(super) struct BotReactions {
    pub reactions: Reactions,
    bots: SeatSet,
    until: Option<Millis>,
    told: usize,
    claims: u32,
    calls: u32,
    is_hearing_call: bool,
    has_seen_end: bool,
}

impl BotReactions {
    pub fn new(lineup: &Lineup, has_seen_end: bool) -> Self {
        Self {
            reactions: Reactions::none(lineup),
            bots: SeatSet::all(lineup.players()).minus(lineup.people()),
            until: None,
            told: 0,
            claims: 0,
            calls: 0,
            is_hearing_call: false,
            has_seen_end,
        }
    }

    pub fn follow<G: Playable>(&mut self, queue: &Queue<G>, now: Millis) {
        if self.until.take_if(|until| *until <= now).is_some() {
            self.reactions.speaker = None;
            if !self.has_seen_end {
                self.reactions.moods = self.reactions.moods.map(|_| None);
            }
        }
        for past in queue.news(std::mem::replace(&mut self.told, queue.told)) {
            if let Some(call) = G::Bluffing::call(&past.event) {
                self.hear_verdict(call, now);
            } else if G::Bluffing::is_claim(&past.event) && self.bots.contains(past.by) {
                self.claims = self.claims.wrapping_add(1);
                if self.claims % CLAIMS_PER_REMARK == 2 {
                    self.feel(&[(past.by, Mood::Claims)], true, now);
                }
            }
        }
        // While the cards are still face down, only the caller's name may be used.
        let caller = queue.animated().iter().find_map(G::Bluffing::call).map(|call| call.caller);
        let was_hearing = std::mem::replace(&mut self.is_hearing_call, caller.is_some());
        if let Some(caller) = caller.filter(|_| !was_hearing) {
            self.calls = self.calls.wrapping_add(1);
            self.feel(&[(caller, Mood::Calls)], self.calls.is_multiple_of(3), now);
        }
        if queue.has_played_finale() && !std::mem::replace(&mut self.has_seen_end, true) {
            self.see_end::<G>(&queue.shown.views()[0].1, queue.told, now);
        }
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.until
    }

    /// The two take turns to have the word, and a call that was announced gets no more.
    fn hear_verdict(&mut self, Call { caller, player, was_true }: Call, now: Millis) {
        let mut moods = match was_true {
            true => [(player, Mood::WasTruthful), (caller, Mood::CalledWrongly)],
            false => [(caller, Mood::CaughtALie), (player, Mood::WasCaught)],
        };
        moods.rotate_left(self.calls as usize % 2);
        self.feel(&moods, !self.calls.is_multiple_of(3), now);
    }

    fn see_end<G: Playable>(&mut self, end: &G::View, turn: usize, now: Millis) {
        let (winners, is_team) = (G::winners(end), G::Teamwork::puzzle(end).is_some());
        let mood = |seat: Seat| match (winners.contains(seat), is_team) {
            (true, false) => (seat, Mood::Won),
            (false, false) => (seat, Mood::Lost),
            (true, true) => (seat, Mood::Passed),
            (false, true) => (seat, Mood::Failed),
        };
        let mut moods: Vec<_> = self.bots.iter().map(mood).collect();
        let winner = moods.iter().position(|it| it.1 == Mood::Won);
        let first = winner.or(turn.checked_rem(moods.len())).unwrap_or(0);
        moods.rotate_left(first);
        self.feel(&moods, true, now);
    }

    /// If anyone `speaks`, it is the first bot among them.
    fn feel(&mut self, moods: &[(Seat, Mood)], speaks: bool, now: Millis) {
        let mut reactions = Reactions { moods: self.reactions.moods.map(|_| None), speaker: None };
        for &(seat, mood) in moods.iter().filter(|it| self.bots.contains(it.0)) {
            reactions.moods[seat] = Some(mood);
            reactions.speaker = reactions.speaker.or(speaks.then_some(seat));
        }
        let is_felt = reactions.moods.values().iter().any(Option::is_some);
        (self.reactions, self.until) = (reactions, is_felt.then_some(now + MOMENT));
    }
}
