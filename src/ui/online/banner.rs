//! The banner above an online table's controls, which says what is holding the game up.

use leptos::prelude::*;

use super::connection_problem::{connection_problem, recovery_buttons};
use super::state::OnlineState;
use crate::engine::{Lineup, Seat};
use crate::play::{Event, Gesture, Seats, ShuffleCheck};
use crate::save::online::Who;
use crate::ui::widgets::{Button, memo_view, span};

/// What the banner has to say.
#[derive(Clone, PartialEq)]
enum BannerKind {
    ConnectionProblem(String),
    /// A bot is playing the seat of the person at this device.
    BotStandsIn(Seat),
    /// The person at this device ran out of time, and a bot made one move for them.
    TimedOut,
    /// The table is waiting for someone who is offline.
    Absent(Seat),
    /// The match is over, and its cards were not those of the shared shuffle, or could not be checked.
    Shuffle(ShuffleCheck),
    /// This guest has no seat in the current match. The flag is true if they have one in the next.
    Spectating(bool),
}

pub fn banner(online: OnlineState, seats: RwSignal<Seats>, lineup: StoredValue<Lineup>) -> AnyView {
    let stand_in_button = move |label: String, seat: Seat, hands_over: bool| {
        let swap = move || {
            let others = seats.get().stand_ins.without(seat);
            let stand_ins = if hands_over { others.with(seat) } else { others };
            online.driver.send(Event::Gesture(Gesture::StandIns(stand_ins)));
        };
        view! { <Button label class="primary" on_click=swap /> }.into_any()
    };
    let content = memo_view(
        move || banner_kind(online, seats.get()),
        move |kind| {
            let (text, offer) = match kind.clone() {
                None => return ().into_any(),
                Some(BannerKind::Spectating(true)) => {
                    return span("strip", t!("online.next_round"));
                }
                Some(BannerKind::Spectating(false)) => return span("strip", t!("online.onlooker")),
                Some(BannerKind::TimedOut) => return span("strip", t!("online.timed_out")),
                Some(BannerKind::Shuffle(ShuffleCheck::Mismatch)) => {
                    (t!("online.unfair"), ().into_any())
                }
                Some(BannerKind::Shuffle(_)) => return span("strip", t!("online.unchecked")),
                Some(BannerKind::ConnectionProblem(text)) => (text, recovery_buttons(online)),
                Some(BannerKind::BotStandsIn(seat)) => {
                    (t!("online.stood_in"), stand_in_button(t!("online.take_back"), seat, false))
                }
                Some(BannerKind::Absent(seat)) => (
                    t!("online.is_away", name = lineup.read_value()[seat].name),
                    stand_in_button(t!("online.hand_over"), seat, true),
                ),
            };
            view! { <div class="strip urgent">{span("text", text)} {offer}</div> }.into_any()
        },
    );
    view! { <div class="banner-strip" role="status" data-testid="banner">{content}</div> }
        .into_any()
}

/// The most urgent thing to say, if there is any. Reactive.
fn banner_kind(online: OnlineState, seats: Seats) -> Option<BannerKind> {
    if let Some(problem) = connection_problem(online) {
        return Some(BannerKind::ConnectionProblem(problem));
    }
    let lobby = online.lobby.read();
    let (lobby, is_host) = (lobby.as_ref()?, online.who == Who::Host);

    if seats.here.is_empty() && !is_host {
        let own = lobby.room.everyone().find(|member| member.who == online.who)?;
        return (!own.is_screen).then(|| BannerKind::Spectating(lobby.room.members.contains(own)));
    }
    let absent = seats.people_due().and(seats.absent).first();
    let doubt = online.shuffle_check.get().filter(|&found| found != ShuffleCheck::Fair);
    let stood_in = seats.here.and(seats.stand_ins).first().filter(|_| !seats.is_over);
    doubt
        .map(BannerKind::Shuffle)
        .or(absent.map(BannerKind::Absent))
        .or(stood_in.map(BannerKind::BotStandsIn))
        .or(seats.has_timed_out.then_some(BannerKind::TimedOut))
}
