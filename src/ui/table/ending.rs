//! The end of a bluffing game: who won, how, and the awards.

use leptos::prelude::*;

use super::awards::awards;
use super::badge::badge_in;
use super::{Seating, persona};
use crate::engine::{Seat, SeatSet};
use crate::play::Mood;
use crate::save::conduct::Victory;
use crate::save::record::Claimed;
use crate::ui::widgets::{When, icon, live, paragraph, span, sparks};

/// It takes the board's place. `scores` go under the awards.
pub fn winners_stage(seating: Seating, winners: SeatSet, scores: Option<AnyView>) -> AnyView {
    let (lineup, has_banter) =
        (seating.lineup.get_value(), seating.place.app.settings.get_untracked().banter);
    let winner = |seat: Seat| {
        let mood = (has_banter && !lineup.people().contains(seat)).then_some(Mood::Won);
        view! {
            <div class="winner">{icon("crown")} {badge_in(mood, lineup.values(), seat)} {span("name", seating.name(seat))}</div>
        }
    };
    let quote = move || {
        let reactions = seating.reactions.get();
        let felt = |seat: Seat| Some((seating.name(seat), reactions.moods[seat]?));
        let (name, mood) =
            winners.iter().chain(Seat::all(reactions.moods.players())).find_map(felt)?;
        let text = t!("banter.said", name = name, text = persona::line(&name, mood));
        matches!(mood, Mood::Won | Mood::Lost).then(|| span("quote", text))
    };
    let story = move || {
        let claims = seating.claims.run(());
        let told = story(seating, winners, &claims).map(paragraph);
        view! { {told} {awards(&seating.lineup.read_value(), &claims, "honours")} }
    };
    view! {
        <div class="stage" data-testid="stage" tabindex="0">
            {sparks()}
            <div class="winners">{winners.iter().map(winner).collect_view()}</div>
            {live(move || quote().into_any())}
            <When test=seating.has_replay>{story()}</When>
            {scores}
        </div>
    }
    .into_any()
}

fn story(seating: Seating, winners: SeatSet, claims: &[Claimed]) -> Option<String> {
    let lies = || claims.iter().filter(|it| it.is_lie);
    let caught = lies().filter(|it| it.caller.is_some()).count();
    let count = t!("story.count", plays = claims.len(), lies = lies().count(), caught = caught);
    let winner = winners.first()?;
    let name = seating.name(winner);
    let victory = Victory::of(claims, winner, seating.lineup.read_value().players());
    let how = victory.filter(|_| winners.len() == 1).map(|victory| match victory {
        Victory::Honest => t!("story.honest", name = name),
        Victory::LastLie => t!("story.last_lie", name = name),
        Victory::LastTruth => t!("story.last_truth", name = name),
        Victory::Uncaught(count) => t!("story.uncaught", name = name, count = count),
        Victory::Comeback(count) => t!("story.comeback", name = name, count = count),
    });
    Some(how.into_iter().chain([count]).collect::<Vec<_>>().join(" "))
}
