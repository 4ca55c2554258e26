//! Compares this device's result on a deal (a match's starting cards) with the result of the friend
//! who sent that deal as a link.

use std::cmp::Ordering;

use leptos::prelude::*;

use crate::save::bluff_stats::BluffStats;
use crate::save::link::SeatResult;
use crate::ui::widgets::icon;

/// Two players' results on the same deal.
pub struct Comparison {
    /// The name of the friend who sent the deal, or of the bot that played for them.
    pub sender: String,
    /// This device's result, and then the sender's.
    pub scores: [SeatResult; 2],
    /// What the game calls its penalty score, such as cards left.
    pub penalty_name: String,
    /// The game is co-operative, so a result is a pass or a failure.
    pub is_team: bool,
}

impl Comparison {
    /// Says who did better. A win counts first, and then the lower penalty.
    pub fn headline(&self) -> String {
        let [own, theirs] = self.scores.map(|score| (!score.has_won, score.penalty));
        match own.cmp(&theirs) {
            Ordering::Less => t!("sent.better"),
            Ordering::Equal => t!("sent.level"),
            Ordering::Greater => t!("sent.worse", name = self.sender),
        }
    }

    /// The results side by side. `with_bluff_stats` adds rows for lies and challenges.
    pub fn table(&self, with_bluff_stats: bool) -> AnyView {
        let result = |score: SeatResult| {
            let text = match (self.is_team, score.has_won) {
                (true, true) => t!("daily.passed"),
                (true, false) => t!("daily.failed"),
                (false, true) => t!("sent.won"),
                (false, false) => t!("sent.lost"),
            };
            view! { <span class="mark" data-passed=score.has_won.to_string()>{icon(if score.has_won { "check" } else { "close" })} {text}</span> }.into_any()
        };
        let out_of = |figures: fn(BluffStats) -> (u32, u32)| {
            self.scores
                .map(|score| figures(score.bluff_stats))
                .map(|(part, whole)| t!("sent.out_of", part = part, whole = whole).into_any())
        };
        let mut rows = vec![
            (t!("sent.result"), self.scores.map(result)),
            (
                self.penalty_name.clone(),
                self.scores.map(|score| score.penalty.to_string().into_any()),
            ),
        ];
        if with_bluff_stats && !self.is_team {
            rows.push((t!("sent.lies"), out_of(|stats| (stats.lies, stats.plays))));
            rows.push((t!("sent.caught"), out_of(|stats| (stats.caught, stats.lies))));
            rows.push((
                t!("sent.calls"),
                out_of(|stats| (stats.right_challenges, stats.challenges)),
            ));
        }
        let row = |(name, [own, theirs]): (String, [AnyView; 2])| {
            view! { <tr><th scope="row">{name}</th><td>{own}</td><td>{theirs}</td></tr> }
        };
        view! {
            <table class="comparison" data-testid="comparison">
                <thead>
                    <tr><td></td><th scope="col">{t!("common.you")}</th><th scope="col"><bdi>{self.sender.clone()}</bdi></th></tr>
                </thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
        .into_any()
    }
}
