//! The end of a bluffing game: who won, how, and the awards.

use leptos::prelude::*;

use super::awards::{awards, stand_in_note};
use super::badge::{badge_with_mood, portrait};
use super::habit_remarks::habit_remarks;
use super::{SeriesHandle, TableSignals, persona};
use crate::engine::{RUNGS, Rival, Seat, SeatSet};
use crate::play::Mood;
use crate::save::bluff_stats::{MatchFacts, Victory};
use crate::ui::widgets::{When, icon, live, paragraph, span, sparks};

/// The panel that replaces the board when the match is over. `scores` go under the awards.
pub fn winners_panel(
    signals: TableSignals,
    series: SeriesHandle,
    winners: SeatSet,
    scores: Option<AnyView>,
) -> AnyView {
    let (lineup, has_banter) =
        (signals.lineup.get_value(), signals.mode.app.settings.get_untracked().banter);
    let winner = |seat: Seat| {
        let mood = (has_banter && !lineup.people().contains(seat)).then_some(Mood::Won);
        view! {
            <div class="winner">{icon("crown")} {badge_with_mood(mood, lineup.values(), seat)} {span("name", signals.name(seat))}</div>
        }
    };
    let beaten = series.beaten_rival(signals, winners);
    let ribbon = match beaten {
        Some(rival) => Some(t!("rivals.rung_won", number = rival.rung() + 1, all = RUNGS)),
        None => series.champion().map(|_| t!("series.champion")),
    };
    let quote = move || {
        let reactions = signals.reactions.get();
        let with_mood = |seat: Seat| Some((seat, reactions.moods[seat]?));
        let (seat, mood) =
            winners.iter().chain(Seat::all(reactions.moods.players())).find_map(with_mood)?;
        let line = persona::banter_line(&signals.lineup.read_value()[seat], mood);
        let text = t!("banter.said", name = signals.name(seat), text = line);
        matches!(mood, Mood::Won | Mood::Lost).then(|| span("quote", text))
    };
    let story = move || {
        let facts = signals.facts.run(());
        let summary = match_summary(signals, winners, &facts).map(paragraph);
        view! { {habit_remarks(signals, &facts)} {summary} {awards(&signals.lineup.read_value(), &facts.claims, "honours")} }
    };
    view! {
        <div class="stage" data-testid="stage" tabindex="0">
            {sparks()}
                        <div class="winners">{winners.iter().map(winner).collect_view()} {beaten.map(beaten_rival)}</div>
            {ribbon.map(|text| span("ribbon", text))}
            {live(move || quote().into_any())}
            <When test=signals.has_replay>{story()}</When>
            {scores}
        </div>
    }
    .into_any()
}

fn beaten_rival(rival: Rival) -> AnyView {
    view! { <div class="beaten">{portrait(rival, Some(Mood::Lost))} {span("name", rival.name().to_owned())}</div> }
        .into_any()
}

/// A few sentences on how the match was won and how many lies were told.
fn match_summary(signals: TableSignals, winners: SeatSet, facts: &MatchFacts) -> Option<String> {
    let lies = || facts.claims.iter().filter(|claim| claim.is_lie);
    let caught = lies().filter(|claim| claim.challenger.is_some()).count();
    // A match without a replay has no record of what players claimed to play, so its lies cannot be
    // counted.
    let is_known = !facts.is_partial && !facts.claims.is_empty();
    let count = is_known.then(|| match lies().count() {
        0 => t!("story.no_lies"),
        lies => t!("story.count", lies = lies, caught = caught),
    });
    let winner = winners.first()?;
    let name = signals.name(winner);
    let victory = Victory::of(facts, winner, signals.lineup.read_value().players());
    let applies = |victory: &Victory| winners.len() == 1 || *victory == Victory::OutOfCards;
    let how = victory.filter(applies).map(|victory| match victory {
        Victory::OutOfCards => t!("tb.event.ran_out"),
        Victory::Honest => t!("story.honest", name = name),
        Victory::LastLie => t!("story.last_lie", name = name),
        Victory::LastTruth => t!("story.last_truth", name = name),
        Victory::Uncaught(count) => t!("story.uncaught", name = name, count = count),
        Victory::Comeback(count) => t!("story.comeback", name = name, count = count),
    });
    let stand_ins = stand_in_note(&signals.lineup.read_value(), facts.stood_in);
    let partial = facts.is_partial.then(|| t!("story.partial"));
    Some([how, count, partial, stand_ins].into_iter().flatten().collect::<Vec<_>>().join(" "))
}
