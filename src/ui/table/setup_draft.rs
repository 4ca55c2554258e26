//! The choices before a deal that all games with a series share, and the fields that edit them.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::{LineupEditor, checked_lineup};
use crate::engine::{Lineup, Player, Seat};
use crate::save::series::{ChallengeTimeLimit, SeriesGoal, Standings};
use crate::ui::text::translated_lineup;
use crate::ui::widgets::{Choice, When, paragraph, watch};

/// The choices for how long players have to challenge a possible bluff. `None` is unlimited.
const CHALLENGE_SECONDS: [Option<u8>; 4] = [Some(60), Some(15), Some(6), None];
/// The choices for the number of wins that takes a series.
const GOALS: [SeriesGoal; 4] =
    [SeriesGoal::Wins(2), SeriesGoal::Wins(3), SeriesGoal::Wins(5), SeriesGoal::Endless];
/// With more people than this at one device, the page suggests playing online.
const MAX_PEOPLE_PER_DEVICE: u32 = 6;

/// The players, who starts, the goal and the time limit, while they are being edited.
#[derive(Clone, Copy)]
pub struct SetupDraft {
    pub players: RwSignal<Vec<Player>>,
    /// Who starts. `None` leaves it to chance.
    pub starter: RwSignal<Option<Seat>>,
    goal: RwSignal<SeriesGoal>,
    /// How long players have to challenge a play.
    time_limit: RwSignal<ChallengeTimeLimit>,
    /// The fewest and the most players that the game allows.
    sizes: (u8, u8),
}

impl SetupDraft {
    pub(super) fn new(standings: &Standings, sizes: RangeInclusive<u8>) -> Self {
        let lineup = translated_lineup(&standings.lineup);
        let draft = Self {
            players: RwSignal::new(lineup.values().to_vec()),
            starter: RwSignal::new(standings.starter),
            goal: RwSignal::new(standings.goal),
            time_limit: RwSignal::new(standings.time_limit),
            sizes: sizes.into_inner(),
        };
        // The starter stays the same player when seats are added or removed.
        let seated = StoredValue::new(lineup);
        watch(move || {
            let now = draft.lineup();
            let before = std::mem::replace(&mut *seated.write_value(), now.clone());
            draft.starter.update(|starter| {
                *starter = starter.and_then(|seat| before.seat_after_edit(seat, &now))
            });
        });
        draft
    }

    /// The players as they have been typed, which may not be valid. Reactive.
    pub fn lineup(self) -> Lineup {
        self.players.get().into_iter().collect()
    }

    fn sizes(self) -> RangeInclusive<u8> {
        let (fewest, most) = self.sizes;
        fewest..=most
    }

    /// The choices, if the players are valid. Reactive.
    pub(super) fn standings(self) -> Option<Standings> {
        let lineup = checked_lineup(&self.players.read(), self.sizes()).ok()?;
        let starter = self.starter.get().filter(|seat| seat.exists_for(lineup.players()));
        Some(Standings {
            goal: self.goal.get(),
            ..Standings::new(lineup, starter, self.time_limit.get())
        })
    }

    pub(super) fn bots_editor(self) -> AnyView {
        view! { <LineupEditor draft=self.players sizes=self.sizes() only_bots=true /> }.into_any()
    }

    pub(super) fn seats_editor(self) -> AnyView {
        let is_crowd = move || self.lineup().people().len() > MAX_PEOPLE_PER_DEVICE;
        view! {
            <LineupEditor draft=self.players sizes=self.sizes() />
            <When test=is_crowd>
                <div class="notice advice" role="status">{paragraph(t!("online.crowd"))}</div>
            </When>
        }
        .into_any()
    }

    pub(super) fn goal_choice(self) -> AnyView {
        let name = |goal: SeriesGoal| match goal {
            SeriesGoal::Wins(count) => t!("series.wins", count = count),
            _ => t!("series.endless"),
        };
        let chosen =
            move || GOALS.iter().position(|&goal| goal == self.goal.get()).unwrap_or(GOALS.len());
        let choose = move |index: usize| self.goal.set(GOALS[index]);
        let options = GOALS.map(name).into();
        view! { <Choice label=t!("series.goal") options chosen on_choose=choose /> }.into_any()
    }

    pub(super) fn time_limit_choice(self, is_online: bool) -> AnyView {
        let name = |seconds: Option<u8>| match seconds {
            Some(count) => t!("window.seconds", count = count),
            None => t!("window.unlimited"),
        };
        let chosen = move || {
            let seconds = self.time_limit.get().seconds(is_online);
            CHALLENGE_SECONDS.iter().position(|&limit| limit == seconds).unwrap_or(0)
        };
        let choose = move |index: usize| {
            self.time_limit.set(
                CHALLENGE_SECONDS[index]
                    .map_or(ChallengeTimeLimit::Unlimited, ChallengeTimeLimit::Seconds),
            );
        };
        let options = CHALLENGE_SECONDS.map(name).into();
        view! { <Choice label=t!("window.length") options chosen on_choose=choose /> }.into_any()
    }
}
