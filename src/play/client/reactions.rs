//! The bots' faces and remarks. The client works them out from the public events on screen. No bot is
//! asked, so they cannot give away a card.

use super::queue::UpdateQueue;
use crate::engine::{Bluffing, BySeat, ChallengeResult, Lineup, Playable, Seat, SeatSet, Teamwork};
use crate::play::Millis;

/// How long a mood stays on show, in milliseconds, unless the game is over.
const MOOD_DURATION: Millis = 3200;
/// A bot says something about one in this many of the bots' claims.
const CLAIMS_PER_LINE: u32 = 7;

/// What a bot is reacting to. The message catalogues have a line for each mood, in this order.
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

/// The moods that are on show at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reactions {
    /// A person's seat never has a mood.
    pub moods: BySeat<Option<Mood>>,
    /// The one bot that puts its mood into words.
    pub speaker: Option<Seat>,
}

impl Reactions {
    pub fn none(lineup: &Lineup) -> Self {
        Self { moods: lineup.map(|_| None), speaker: None }
    }
}

/// Watches what the screen shows, and chooses the bots' reactions to it.
pub(super) struct BotReactions {
    pub shown: Reactions,
    /// When the moods that are on show fade.
    pub until: Option<Millis>,
    bots: SeatSet,
    events_seen: usize,
    claims: u32,
    challenges: u32,
    is_showing_challenge: bool,
    has_seen_end: bool,
}

impl BotReactions {
    pub fn new(lineup: &Lineup, has_seen_end: bool) -> Self {
        Self {
            shown: Reactions::none(lineup),
            bots: SeatSet::all(lineup.players()).minus(lineup.people()),
            until: None,
            events_seen: 0,
            claims: 0,
            challenges: 0,
            is_showing_challenge: false,
            has_seen_end,
        }
    }

    pub fn update<G: Playable>(&mut self, queue: &UpdateQueue<G>, now: Millis) {
        if self.until.take_if(|until| *until <= now).is_some() {
            self.shown.speaker = None;
            if !self.has_seen_end {
                self.shown.moods = self.shown.moods.map(|_| None);
            }
        }
        let seen_before = std::mem::replace(&mut self.events_seen, queue.events_shown);
        for logged in queue.events_since(seen_before) {
            if let Some(result) = G::Bluffing::challenge_result(&logged.event) {
                self.react_to_challenge(result, now);
            } else if G::Bluffing::is_claim(&logged.event) && self.bots.contains(logged.by) {
                self.claims = self.claims.wrapping_add(1);
                if self.claims % CLAIMS_PER_LINE == 2 {
                    self.show_moods(&[(logged.by, Mood::Claims)], true, now);
                }
            }
        }
        // While the challenged cards are still face down, nothing but who challenged may be used.
        let challenge = queue.animated().iter().find_map(G::Bluffing::challenge_result);
        let challenger = challenge.map(|challenge| challenge.challenger);
        let was_showing = std::mem::replace(&mut self.is_showing_challenge, challenger.is_some());
        if let Some(challenger) = challenger.filter(|_| !was_showing) {
            self.challenges = self.challenges.wrapping_add(1);
            self.show_moods(&[(challenger, Mood::Calls)], self.challenges.is_multiple_of(3), now);
        }
        if queue.has_played_finale() && !std::mem::replace(&mut self.has_seen_end, true) {
            self.react_to_end::<G>(&queue.shown.view, queue.events_shown, now);
        }
    }

    /// The challenger and the player take turns to speak. Nobody does if the challenger spoke a moment ago.
    fn react_to_challenge(&mut self, result: ChallengeResult, now: Millis) {
        let ChallengeResult { challenger, player, was_true } = result;
        let mut moods = match was_true {
            true => [(player, Mood::WasTruthful), (challenger, Mood::CalledWrongly)],
            false => [(challenger, Mood::CaughtALie), (player, Mood::WasCaught)],
        };
        moods.rotate_left(self.challenges as usize % 2);
        self.show_moods(&moods, !self.challenges.is_multiple_of(3), now);
    }

    fn react_to_end<G: Playable>(&mut self, end: &G::View, turn: usize, now: Millis) {
        let (winners, is_team) = (G::winners(end), G::Teamwork::puzzle(end).is_some());
        let mood = |seat: Seat| match (winners.contains(seat), is_team) {
            (true, false) => (seat, Mood::Won),
            (false, false) => (seat, Mood::Lost),
            (true, true) => (seat, Mood::Passed),
            (false, true) => (seat, Mood::Failed),
        };
        let mut moods: Vec<_> = self.bots.iter().map(mood).collect();
        let winner = moods.iter().position(|&(_, mood)| mood == Mood::Won);
        let first = winner.or(turn.checked_rem(moods.len())).unwrap_or(0);
        moods.rotate_left(first);
        self.show_moods(&moods, true, now);
    }

    /// Gives the bots among these seats their moods. If anyone `speaks`, it is the first of those bots.
    fn show_moods(&mut self, moods: &[(Seat, Mood)], speaks: bool, now: Millis) {
        let mut reactions = Reactions { moods: self.shown.moods.map(|_| None), speaker: None };
        for &(seat, mood) in moods.iter().filter(|(seat, _)| self.bots.contains(*seat)) {
            reactions.moods[seat] = Some(mood);
            reactions.speaker = reactions.speaker.or(speaks.then_some(seat));
        }
        let has_mood = reactions.moods.values().iter().any(Option::is_some);
        (self.shown, self.until) = (reactions, has_mood.then_some(now + MOOD_DURATION));
    }
}
