//! A strip at the top of an online table's dock: what holds the table up.

use leptos::prelude::*;

use super::hitch::{hitch, remedies};
use super::state::OnlineState;
use crate::engine::{Lineup, Seat};
use crate::play::{Event, Gesture, Seats};
use crate::save::online::Who;
use crate::ui::widgets::{Button, picture_of, span};

#[derive(Clone, PartialEq)]
enum Matter {
    Hitch(String),
    /// A bot has the seat of the person at this device.
    StoodIn(Seat),
    /// A bot has made one move for them.
    TimedOut,
    /// For the host: the table waits for someone who is away.
    Absent(Seat),
    /// This guest has no seat. With whether it has one in the next game.
    Watching(bool),
}

pub fn banner(online: OnlineState, seats: RwSignal<Seats>, lineup: StoredValue<Lineup>) -> AnyView {
    let swap = move |label: String, seat: Seat, hands_over: bool| {
        let swap = move || {
            let others = seats.get().stand_ins.without(seat);
            let stand_ins = if hands_over { others.with(seat) } else { others };
            online.driver.send(Event::Gesture(Gesture::StandIns(stand_ins)));
        };
        view! { <Button label class="primary" on_click=swap /> }.into_any()
    };
    let content = picture_of(
        move || matter(online, seats.get()),
        move |matter| {
            let (text, offer) = match matter.clone() {
                None => return ().into_any(),
                Some(Matter::Watching(true)) => return span("strip", t!("online.next_round")),
                Some(Matter::Watching(false)) => return span("strip", t!("online.onlooker")),
                Some(Matter::TimedOut) => return span("strip", t!("online.timed_out")),
                Some(Matter::Hitch(text)) => (text, remedies(online)),
                Some(Matter::StoodIn(seat)) => {
                    (t!("online.stood_in"), swap(t!("online.take_back"), seat, false))
                }
                Some(Matter::Absent(seat)) => (
                    t!("online.is_away", name = lineup.read_value()[seat].name),
                    swap(t!("online.hand_over"), seat, true),
                ),
            };
            view! { <div class="strip urgent">{span("text", text)} {offer}</div> }.into_any()
        },
    );
    view! { <div class="banner-strip" role="status" data-testid="banner">{content}</div> }
        .into_any()
}

fn matter(online: OnlineState, seats: Seats) -> Option<Matter> {
    if let Some(hitch) = hitch(online) {
        return Some(Matter::Hitch(hitch));
    }
    let lobby = online.lobby.read();
    let (lobby, is_host) = (lobby.as_ref()?, online.who == Who::Host);

    if seats.here.is_empty() && !is_host {
        let own = lobby.room.everyone().find(|it| it.who == online.who)?;
        return (!own.is_screen).then(|| Matter::Watching(lobby.room.members.contains(own)));
    }
    let absent = seats.people_due().and(seats.absent).first().filter(|_| is_host);
    let stood_in = seats.here.and(seats.stand_ins).first().filter(|_| !seats.is_over);
    absent
        .map(Matter::Absent)
        .or(stood_in.map(Matter::StoodIn))
        .or(seats.has_timed_out.then_some(Matter::TimedOut))
}
