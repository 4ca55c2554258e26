//! A strip over an online table: what holds it up, or else the latest line of chat.

use leptos::prelude::*;

use super::{Party, chat};
use crate::engine::Seat;
use crate::platform::timer;
use crate::save::online::Remark;
use crate::ui::table::Seating;
use crate::ui::widgets::{Button, depict, span, watch};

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

pub fn banner(party: Party, seating: Seating) -> AnyView {
    let is_fresh = RwSignal::new(false);
    watch(move || {
        is_fresh.set(party.unread.get() > 0);
        timer::after(GLIMPSE, Box::new(move || is_fresh.set(false)));
    });
    let said =
        move || party.chat.read().last().cloned().filter(|_| is_fresh.get()).map(Matter::Said);
    let content = depict(
        move || hindrance(party, seating).or_else(said),
        move |matter| {
            let stand_ins = move || seating.status.get().stand_ins;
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
                    t!("online.is_away", name = seating.name(seat)),
                    Some((t!("online.hand_over"), seat, true)),
                ),
            };
            let button = offer.map(|(label, seat, hands_over)| {
                let swap = move || {
                    seating.set_stand_ins.run(if hands_over {
                        stand_ins().with(seat)
                    } else {
                        stand_ins().without(seat)
                    });
                };
                view! { <Button label class="primary" on_click=swap /> }
            });
            view! { <div class="strip urgent">{span("text", text)} {button}</div> }.into_any()
        },
    );
    view! { <div class="banner-strip" role="status" data-testid="banner">{content}</div> }
        .into_any()
}

fn hindrance(party: Party, seating: Seating) -> Option<Matter> {
    let (wire, status) = (party.wire, seating.status.get());
    if let Some(trouble) = party.reach.read().trouble() {
        return Some(Matter::Trouble(trouble));
    }
    if status.is_over {
        return None;
    }
    if !wire.is_host() && wire.is_stalled.get() {
        return Some(Matter::Trouble(t!("online.waiting_for_host")));
    }
    let absent = seating.people_due().and(seating.absent()).first().filter(|_| wire.is_host());
    absent.map(Matter::Absent).or(seating
        .people()
        .and(status.stand_ins)
        .first()
        .map(Matter::StoodIn))
}
