//! Bluff's set-up page, rules and words. Its table is the one in `shedding`.

mod card;

use leptos::prelude::*;

use super::entry::LaterScreens;
use super::entry::{GameDescriptor, GameSummary};
use super::rulebook::{chapter, figures, rulebook};
use super::shedding::{self, HasSkin, Skin};
use super::table::{SetupContent, SetupDraft, card_back};
use super::widgets::{Choice, live, paragraph};
use crate::engine::{Playable, parse_cards};
use crate::games::bluff::{Bluff, RANKS, Variant};
use crate::games::shedding::{Card, Rank, Shedding, View};
use crate::platform::sound::Sound;
use crate::play::OnlineGame;
use card::{card, rank};

static ENTRY: GameDescriptor = GameDescriptor {
    slug: SLUG,
    summary,
    pages: part!(bluff, shedding::page::<Bluff>),
    later: part!(bluff_later: LaterScreens, shedding::later_screens::<Bluff>()),
    online: part!(bluff_online: OnlineGame, OnlineGame::of::<Shedding<Bluff>>()),
    setup_path: &[],
};

const SLUG: &str = <Shedding<Bluff>>::SLUG;
const VARIANTS: [Variant; 2] = [Variant::Chinese, Variant::American];

impl HasSkin for Bluff {
    const ENTRY: &GameDescriptor = &ENTRY;
    const SETUP: SetupContent<Variant> = SetupContent {
        game: &ENTRY,
        default_players: 4,
        rules,
        options_form,
        describe_options: |variant| vec![variant_name(variant), variant_help(variant)],
    };
    const SKIN: &Skin = &Skin {
        titles: |view| (t!("bluff.name"), variant_name(variant_of(view))),
        rules,
        tutorial: || t_all!("bluff.lesson"),
        tutorial_closing: || t!("bluff.parting"),
        kinds: || Rank::all(RANKS).map(|rank| Card::new(&[rank], None)).collect(),
        card,
        card_name: |card| t_nth!("bluff.rank_names", card.claim().number()),
        claim_card: None,
        counted: |rank, count| t_nth!("bluff.counted", rank.number(), count = count),
        short_rank_name: rank,
        select_all_label: |claim| t_nth!("bluff.all_of", claim.number()),
        ending: |name| (t!("bluff.won", name = name), t!("bluff.again")),
        forfeit: |_| None,
        play_sound: Sound::Slap,
        challenge_sound: Sound::Knock,
        win_sound: Sound::Jackpot,
        extra_tool: || ().into_any(),
        extra_menu: || ().into_any(),
    };
}

fn summary() -> GameSummary {
    GameSummary {
        name: t!("bluff.name"),
        pitch: t!("bluff.pitch"),
        facts: t!("bluff.facts"),
        credit: t!("bluff.credit"),
    }
}

/// Bluff's own choice on the set-up page: which variant to play.
fn options_form(_: SetupDraft, variant: RwSignal<Variant>) -> AnyView {
    let help = live(move || paragraph(variant_help(variant.get())));
    view! {
        <Choice
            label=t!("rules.title")
            options=VARIANTS.map(variant_name).into()
            chosen=move || variant.get() as usize
            on_choose=move |index: usize| variant.set(VARIANTS[index])
        />
        <div class="caption">{help}</div>
    }
    .into_any()
}

fn variant_of(view: &View) -> Variant {
    if view.turn_rules.rank_advances { Variant::American } else { Variant::Chinese }
}

fn variant_name(variant: Variant) -> String {
    match variant {
        Variant::Chinese => t!("bluff.chinese"),
        Variant::American => t!("bluff.american"),
    }
}

fn variant_help(variant: Variant) -> String {
    match variant {
        Variant::Chinese => t!("bluff.chinese_short"),
        Variant::American => t!("bluff.american_short"),
    }
}

/// The heading and the paragraphs of a variant's chapter in the rules.
fn variant_rules(variant: Variant) -> (String, Vec<String>) {
    let paragraphs = match variant {
        Variant::Chinese => t_all!("bluff.rules.chinese"),
        Variant::American => t_all!("bluff.rules.american"),
    };
    (variant_name(variant), paragraphs)
}

fn challenge_rules() -> (String, Vec<String>) {
    (t!("rules.calling"), t_all!("bluff.rules.calling"))
}

fn rules() -> AnyView {
    let cards = |names: &str| parse_cards::<Card>(names).into_iter().map(card).collect::<Vec<_>>();
    let play = figures(vec![(t!("bluff.figures.claim"), vec![card_back(), card_back()])]);
    let challenges = figures(vec![
        (t!("bluff.figures.truth"), cards("7s 7h")),
        (t!("bluff.figures.lie"), cards("7s 12d")),
    ]);
    let chapters = vec![
        chapter((t!("rules.goal"), t_all!("bluff.rules.goal")), play),
        chapter(challenge_rules(), challenges),
        chapter(
            variant_rules(Variant::Chinese),
            figures(vec![(t!("bluff.figures.chinese"), cards("9s 9h 9c 9d"))]),
        ),
        chapter(
            variant_rules(Variant::American),
            figures(vec![(t!("bluff.figures.american"), cards("12h 13s 1d 2c"))]),
        ),
    ];
    rulebook(
        SLUG,
        chapters,
        [t_all!("bluff.rules.house"), t_all!("rules.window")].concat(),
        t_all!("rules.window_keys"),
    )
}
