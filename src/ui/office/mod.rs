//! The set-up page, rules, words and cards of Escape Tom's Office. Its table is the one in
//! `shedding`.

mod party;

use leptos::prelude::*;

use super::app::App;
use super::boss_key::{self, BossScreen};
use super::entry::LaterScreens;
use super::entry::{GameDescriptor, GameSummary, SaveDescription};
use super::rulebook::{chapter, figures, rulebook};
use super::shedding::{self, HasSkin, Skin};
use super::table::{SetupContent, SetupDraft};
use super::text::display_lineup;
use super::widgets::{Choice, icon, live, span};
use crate::engine::{Playable, Seat, parse_cards};
use crate::games::office::{ITEMS, Office, special};
use crate::games::shedding::{Card, Rank, Shedding};
use crate::platform::sound::Sound;
use crate::play::OnlineGame;
use crate::save::SaveEntry;

static ENTRY: GameDescriptor = GameDescriptor {
    slug: SLUG,
    summary,
    pages: part!(office, page),
    later: part!(office_later: LaterScreens, shedding::later_screens::<Office>()),
    online: part!(office_online: OnlineGame, OnlineGame::of::<Shedding<Office>>()),
    setup_path: &[],
};

const SLUG: &str = <Shedding<Office>>::SLUG;
/// The name of each office item's icon, in the order of the items' numbers.
const DRAWINGS: [&str; ITEMS as usize] = ["badge", "coffee", "key", "phone", "stapler", "tie"];

impl HasSkin for Office {
    const ENTRY: &GameDescriptor = &ENTRY;
    const SETUP: SetupContent<()> = SetupContent {
        game: &ENTRY,
        default_players: 4,
        rules,
        options_form,
        describe_options: |()| Vec::new(),
    };
    const SKIN: &Skin = &Skin {
        titles: |view| (t!("office.short_name"), t!("office.players", count = view.players())),
        rules,
        tutorial: || t_all!("office.lesson"),
        tutorial_closing: || t!("office.parting"),
        kinds: || {
            let plain = Rank::all(ITEMS).map(|item| Card::new(&[item], None));
            plain.chain(Rank::all(ITEMS).map(special)).collect()
        },
        card: green_card,
        card_name,
        claim_card: Some(red_card),
        counted: |item, count| t_nth!("office.counted", item.number(), count = count),
        short_rank_name: item_name,
        select_all_label: |_| t!("office.all_matching"),
        ending: |name| (t!("office.won", name = name), t!("office.again")),
        forfeit: party::draw_forfeit,
        play_sound: Sound::Stapler,
        challenge_sound: Sound::Phone,
        win_sound: Sound::Lift,
        extra_tool: boss_key::button,
        extra_menu: party::controls,
    };

    fn entry_words(entry: &SaveEntry) -> Option<SaveDescription> {
        party::entry_words(entry)
    }
}

fn summary() -> GameSummary {
    GameSummary {
        name: t!("office.name"),
        pitch: t!("office.pitch"),
        facts: t!("office.facts"),
        credit: t!("office.credit"),
    }
}

fn page(app: App, path: &[&str]) -> Option<AnyView> {
    let page = shedding::page::<Office>(app, path)?;
    Some(view! { {page} <BossScreen /> }.into_any())
}

/// The game's own choices on the set-up page: who was hired last and so starts, and party mode
/// (dares for whoever loses a challenge).
fn options_form(draft: SetupDraft, _: RwSignal<()>) -> AnyView {
    let hired_last = live(move || {
        let mut options = vec![t!("office.at_random")];
        let lineup = display_lineup(&draft.lineup());
        options.extend(lineup.values().iter().map(|player| player.name.clone()));
        let count = options.len();
        let chosen = move || {
            draft
                .starter
                .get()
                .map(|seat| seat.index() + 1)
                .filter(|&option| option < count)
                .unwrap_or(0)
        };
        let choose = move |index: usize| {
            draft
                .starter
                .set(index.checked_sub(1).and_then(|seat| Seat::try_from(seat as u8).ok()));
        };
        view! { <Choice label=t!("office.hired_last") options chosen on_choose=choose /> }
            .into_any()
    });
    view! { {hired_last} {party::controls()} }.into_any()
}

/// The headings and paragraphs of the rules' chapters on taking a turn and on challenging.
fn turn_chapters() -> [(String, Vec<String>); 2] {
    [
        (t!("rules.turn"), t_all!("office.rules.turn")),
        (t!("rules.calling"), t_all!("office.rules.calling")),
    ]
}

fn rules() -> AnyView {
    let cards =
        |names: &str| parse_cards::<Card>(names).into_iter().map(green_card).collect::<Vec<_>>();
    let matches = figures(vec![
        (t!("office.figures.red"), vec![red_card(Rank::FIRST.after(1, ITEMS))]),
        (t!("office.figures.match"), cards("2 2-3-5")),
    ]);
    let challenges = figures(vec![
        (t!("office.figures.truth"), cards("2 2")),
        (t!("office.figures.lie"), cards("2 6")),
    ]);
    let [turn, challenging] = turn_chapters();
    let chapters = vec![
        chapter((t!("rules.goal"), t_all!("office.rules.goal")), matches),
        chapter(turn, None),
        chapter(challenging, challenges),
        chapter((t!("office.boss.key"), t_all!("office.rules.boss")), None),
    ];
    rulebook(
        SLUG,
        chapters,
        [t_all!("office.rules.house"), t_all!("rules.window")].concat(),
        t_all!("rules.window_keys"),
    )
}

fn item_name(item: Rank) -> String {
    t_nth!("office.items", item.number())
}

fn card_name(card: Card) -> String {
    match &card.claims().map(item_name).collect::<Vec<_>>()[..] {
        [one, two, three] => t!("office.special", one = one, two = two, three = three),
        _ => item_name(card.claim()),
    }
}

fn drawing(item: Rank) -> Option<AnyView> {
    DRAWINGS.get(usize::from(item.number() - 1)).map(|name| icon(name))
}

fn face(class: &'static str, card: Card) -> AnyView {
    let name = (!card.is_special()).then(|| span("text", item_name(card.claim())));
    // Cards in a row overlap, leaving only their left edges visible, so the corner has an icon too.
    let corner =
        name.is_some().then(|| view! { <span class="corner">{drawing(card.claim())}</span> });
    view! { <span class=class aria-hidden="true">{corner} {card.claims().map(drawing).collect_view()} {name}</span> }
        .into_any()
}

/// Draws a green card, which is the kind that players hold.
fn green_card(card: Card) -> AnyView {
    face(if card.is_special() { "card-face green special" } else { "card-face green" }, card)
}

/// Draws a red card, which dictates the item that players have to claim.
fn red_card(item: Rank) -> AnyView {
    face("card-face red", Card::new(&[item], None))
}
