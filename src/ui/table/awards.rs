//! Describes a finished match: its outcome, any bots that moved on a person's behalf, and the
//! awards for bluffing.

use leptos::prelude::*;

use crate::engine::{Lineup, SeatSet};
use crate::save::bluff_stats::{Award, BluffStats};
use crate::save::replay::ClaimOutcome;
use crate::ui::text::{display_lineup, list};
use crate::ui::widgets::icon;

fn names(lineup: &Lineup, seats: SeatSet) -> Vec<String> {
    lineup
        .iter()
        .filter(|&(seat, _)| seats.contains(seat))
        .map(|(_, player)| player.name.clone())
        .collect()
}

/// Says who won or, in a co-operative game (`is_team`), whether the team passed.
pub fn outcome_text(lineup: &Lineup, winners: SeatSet, is_team: bool) -> String {
    let names = names(&display_lineup(lineup), winners);
    match (is_team, names.len()) {
        (true, 0) => t!("replay.failed"),
        (true, _) => t!("replay.passed"),
        (false, count) => t!("replay.won", count = count, names = list(&names)),
    }
}

/// Names the people for whom a bot made moves. `None` if there were none.
pub fn stand_in_note(lineup: &Lineup, stood_in: SeatSet) -> Option<String> {
    (!stood_in.is_empty()).then(|| t!("story.stand_ins", names = list(&names(lineup, stood_in))))
}

/// Lists who lied most, who got away with most lies, and who was best at challenging lies. `None`
/// if nobody made a claim about face-down cards, as in a game without bluffing.
pub fn awards(lineup: &Lineup, claims: &[ClaimOutcome], test_id: &'static str) -> Option<AnyView> {
    let all_stats = BluffStats::of(claims, lineup.players());
    let line = |award: Award| {
        let winners = award.winners(&all_stats).map(|(seats, stats)| {
            let names = list(&names(lineup, seats));
            match award {
                Award::LiedMost => t!("award.lies", names = names, count = stats.lies),
                Award::GotAway => t!("award.unnoticed", names = names, count = stats.unnoticed()),
                Award::ChallengedBest => {
                    t!(
                        "award.calls",
                        names = names,
                        count = stats.right_challenges,
                        calls = stats.challenges
                    )
                }
            }
        });
        view! {
            <div>
                <dt>{icon(["mask", "no-face-up", "eye"][award as usize])} {t_nth!("award.titles", award as u8 + 1)}</dt>
                <dd>{winners.unwrap_or_else(|| t!("award.nobody"))}</dd>
            </div>
        }
    };
    let lines = view! { <dl class="awards" data-testid=test_id>{Award::ALL.map(line).into_iter().collect_view()}</dl> };
    (!claims.is_empty()).then(|| lines.into_any())
}
