//! The sheet (modal dialog) that makes a link to a finished match, so that a friend can watch the
//! match or play its deal (the same starting cards).

use leptos::prelude::*;

use crate::engine::name::{is_valid_new_name, tidy};
use crate::engine::{Playable, Player, Seat};
use crate::platform::page;
use crate::save::StockName;
use crate::save::link::{Comparisons, SentDeal};
use crate::save::replay::Replay;
use crate::ui::app::{App, use_app};
use crate::ui::entry::GameDescriptor;
use crate::ui::part::{Part, lazy_view};
use crate::ui::route;
use crate::ui::widgets::{
    Choice, Select, TextField, When, link_field, paragraph, share_buttons, watch,
};

/// What the sheet needs to know about the match, in a form that is the same for every game.
#[derive(Clone)]
struct ShareableDeals {
    /// One copy of the deal for each person who played, with that person as its sender. If only
    /// bots played, the first seat is the sender. Never empty.
    deals: Vec<SentDeal>,
    /// How many steps the replay has.
    steps: usize,
    /// The step that is on screen, if the sheet was opened from the replay viewer.
    step: Option<usize>,
    /// Stores the sender's result with a timestamp, so that it can be compared with a friend's if
    /// they send the deal back.
    remember: fn(&mut Comparisons, &SentDeal, u64),
}

const SHEET: Part<fn(ShareableDeals) -> AnyView> =
    part!(sending: fn(ShareableDeals) -> AnyView, sheet);

/// Opens the sheet. Unless `replay` covers the match from its start, the sheet says that there is
/// nothing to send.
pub(super) fn open<G: Playable>(app: App, replay: Option<&Replay<G>>, step: Option<usize>) {
    let shareable = replay.and_then(|replay| {
        let people = replay.lineup.people();
        let seats = if people.is_empty() { people.with(Seat::FIRST) } else { people };
        let deals = seats.iter().map(|seat| SentDeal::of(replay, seat)).collect::<Option<_>>()?;
        Some(ShareableDeals {
            deals,
            steps: replay.frames.len(),
            step,
            remember: Comparisons::record_sent::<G>,
        })
    });
    app.open_sheet(t!("send.title"), move || match shareable.clone() {
        None => paragraph(t!("send.no_deal")),
        Some(shareable) => lazy_view(SHEET, move |sheet| {
            sheet
                .map_or_else(|| paragraph(t!("part.failed_text")), |sheet| sheet(shareable.clone()))
        }),
    });
}

fn sheet(ShareableDeals { deals, steps, step, remember }: ShareableDeals) -> AnyView {
    let name_of = |deal: &SentDeal| deal.sender().map_or_else(|| t!("sent.bot"), str::to_owned);
    let names: Vec<String> = deals.iter().map(name_of).collect();
    // A stock name such as "Player 1" would tell a friend nothing, so it is left out.
    let signature = |deal: &SentDeal| {
        deal.sender().filter(|name| StockName::of(name).is_none()).unwrap_or_default().to_owned()
    };
    let (has_moves, game) = (deals[0].has_moves(), deals[0].game);
    let (name, deals) = (RwSignal::new(signature(&deals[0])), StoredValue::new(deals));
    let (chosen_deal, is_replay) = (RwSignal::new(0), RwSignal::new(has_moves && step.is_some()));
    let step = RwSignal::new(step.unwrap_or_default());
    let is_bad_name = move || {
        !tidy(&name.read()).is_empty()
            && !is_valid_new_name(&tidy(&name.read()), Player::NAME_LIMIT)
    };
    let signed = move || {
        let mut deal = deals.read_value()[chosen_deal.get()].clone();
        deal.sign(&if is_bad_name() { String::new() } else { name.get() });
        deal
    };
    let app = use_app();
    watch(move || {
        let mut deal = signed();
        deal.drop_other_names();
        app.update_saved(Comparisons::KEY, |all: &mut Comparisons| {
            remember(all, &deal, page::now())
        });
    });
    let was_played_by_bot = move || deals.read_value()[chosen_deal.get()].was_played_by_bot();
    let link = Signal::derive(move || {
        let mut deal = signed();
        if !is_replay.get() {
            deal.drop_other_names();
        }
        deal.step = if is_replay.get() { step.get() as u8 } else { 0 };
        page::base_url()
            + &if is_replay.get() { route::watch } else { route::deal }(game, &deal.code())
    });
    let share_text = Signal::derive(move || {
        let game = GameDescriptor::name_of(game);
        Some(if is_replay.get() {
            t!("send.watch_mine", game = game)
        } else {
            t!("send.play_mine", game = game)
        })
    });
    let kind = view! {
        <Choice
            label=t!("send.as")
            options=t_all!("send.kinds")
            chosen=move || usize::from(is_replay.get())
            on_choose=move |index: usize| is_replay.set(index == 1)
        />
    };
    let choose_seat = move |index: usize| {
        chosen_deal.set(index);
        name.set(signature(&deals.read_value()[index]));
    };
    let seat = (names.len() > 1).then(|| view! { <Select label=t!("send.seat") options=names chosen=chosen_deal on_choose=choose_seat /> });
    let step_name = |step: usize| {
        if step == 0 { t!("send.at_deal") } else { t!("send.at_move", number = step) }
    };
    view! {
        {has_moves.then_some(kind)}
        <p>{move || if is_replay.get() { t!("send.replay_help") } else { t!("send.deal_help") }}</p>
        <When test=is_replay>
            <Select label=t!("send.opens_at") options=(0..steps).map(step_name).collect() chosen=step on_choose=move |chosen: usize| step.set(chosen) />
        </When>
        {seat}
        <When test=was_played_by_bot>{paragraph(t!("send.by_bot"))}</When>
        <When test=move || !was_played_by_bot()><TextField label=t!("send.name") value=name on_input=move |typed: String| name.set(typed) /></When>
        <p class="problem" role="alert">{move || is_bad_name().then(|| t!("send.bad_name", limit = Player::NAME_LIMIT))}</p>
        {link_field(t!("sharing.link"), link)}
        {share_buttons(share_text, link)}
    }
    .into_any()
}
