//! A strip over an online table: what holds it up, or else the latest line of chat.

use leptos::prelude::*;

use super::chat;
use super::state::OnlineState;
use crate::engine::{Lineup, Seat};
use crate::platform::timer;
use crate::play::{Event, Gesture, Seats};
use crate::save::online::Remark;
use crate::ui::widgets::{Button, picture_of, span, watch};

/// How long a line of chat stays, in milliseconds.
const GLIMPSE: u32 = 5000;

#[derive(Clone, PartialEq)]
enum Matter {
    Trouble(String),
    /// A bot has the seat of the person at this device.
    StoodIn(Seat),
    /// For the host: the table waits for someone who is away.
    Absent(Seat),
    Said(Remark),
}

pub fn banner(
    online: OnlineState,
    is_host: bool,
    seats: RwSignal<Seats>,
    lineup: StoredValue<Lineup>,
) -> AnyView {
    let is_fresh = RwSignal::new(false);
    watch(move || {
        is_fresh.set(online.unread.get() > 0);
        timer::after(GLIMPSE, Box::new(move || is_fresh.set(false)));
    });
    let said =
        move || online.chat.read().last().cloned().filter(|_| is_fresh.get()).map(Matter::Said);
    let content = picture_of(
        move || hindrance(online, is_host, seats.get()).or_else(said),
        move |matter| {
            let stand_ins = move || seats.get().stand_ins;
            let (text, offer) = match matter.clone() {
                None => return ().into_any(),
                Some(Matter::Said(remark)) => {
                    return view! { <p class="strip">{chat::line(&remark)}</p> }.into_any();
                }
                Some(Matter::Trouble(text)) => (text, None),
                Some(Matter::StoodIn(seat)) => {
                    (t!("online.stood_in"), Some((t!("online.take_back"), seat, false)))
                }
                Some(Matter::Absent(seat)) => (
                    t!("online.is_away", name = lineup.read_value()[seat].name),
                    Some((t!("online.hand_over"), seat, true)),
                ),
            };
            let button = offer.map(|(label, seat, hands_over)| {
                let swap = move || {
                    let seats =
                        if hands_over { stand_ins().with(seat) } else { stand_ins().without(seat) };
                    online.driver.send(Event::Gesture(Gesture::StandIns(seats)));
                };
                view! { <Button label class="primary" on_click=swap /> }
            });
            view! { <div class="strip urgent">{span("text", text)} {button}</div> }.into_any()
        },
    );
    view! { <div class="banner-strip" role="status" data-testid="banner">{content}</div> }
        .into_any()
}

fn hindrance(online: OnlineState, is_host: bool, seats: Seats) -> Option<Matter> {
    if let Some(trouble) = online.trouble() {
        return Some(Matter::Trouble(trouble));
    }
    if seats.is_over {
        return None;
    }
    if online.is_waiting_for_host.get() {
        return Some(Matter::Trouble(t!("online.waiting_for_host")));
    }
    let absent = seats.people_due().and(seats.absent).first().filter(|_| is_host);
    absent.map(Matter::Absent).or(seats.here.and(seats.stand_ins).first().map(Matter::StoodIn))
}
