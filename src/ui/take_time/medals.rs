//! Draws medals, and the dials and card backs that chapters unlock.

use leptos::prelude::*;

use super::card;
use super::listing::ListedSave;
use crate::games::take_time::{ClockId, Medal, MedalSet, Suit};
use crate::platform::page;
use crate::save::take_time::{Medals, UnlockKind};
use crate::ui::app::App;
use crate::ui::widgets::{Button, heading, icon, span};

fn stored(app: App) -> Medals {
    app.load(Medals::KEY).unwrap_or_default()
}

/// The device's medals, with those that its campaigns prove. A result with real cards can still be
/// undone, so what a campaign proves is stored only by [`keep`].
pub fn load(app: App) -> Medals {
    let mut medals = stored(app);
    for listed in ListedSave::all(app) {
        medals.add_proved_by(&listed.overview);
    }
    medals
}

/// Stores `medals`, if they differ from those that are stored.
pub fn keep(app: App, medals: &Medals) {
    if *medals != stored(app) {
        app.save(Medals::KEY, medals);
    }
}

/// Has the style sheet draw the dial and the card back that the player has chosen.
pub fn apply_looks(app: App) {
    let medals = stored(app);
    for (name, kind) in [("data-dial", UnlockKind::Dial), ("data-back", UnlockKind::CardBack)] {
        page::set_root_attribute(name, &medals.in_use(kind).unwrap_or(0).to_string());
    }
}

fn disc(medal: Medal, is_earned: bool) -> AnyView {
    let drawing = icon(["check", "sun", "pencil"][medal as usize]);
    view! { <span class="award-disc" data-medal=(medal as u8).to_string() data-earned=is_earned>{drawing}</span> }.into_any()
}

/// A clock's three medals as small discs, with the earned ones filled.
pub fn discs(earned: MedalSet) -> AnyView {
    let discs = Medal::ALL.map(|medal| disc(medal, earned.has(medal)));
    view! { <span class="award-discs">{Vec::from(discs)} {span("unseen", t!("tt.medals.count", count = earned.count()))}</span> }
        .into_any()
}

/// A clock's three medals with what each is for. Those in `just_won` stand out.
pub fn list(earned: MedalSet, just_won: MedalSet) -> AnyView {
    let item = |medal: Medal| {
        let status =
            if earned.has(medal) { t!("tt.medals.earned") } else { t!("tt.medals.not_yet") };
        view! {
            <li data-earned=earned.has(medal) data-won=just_won.has(medal)>
                {disc(medal, earned.has(medal))}
                {span("text", t_nth!("tt.medals.names", medal as u8 + 1))}
                {span("unseen", status)}
            </li>
        }
    };
    view! { <ul class="award-list" aria-label=t!("tt.medals.title") data-testid="medals">{Vec::from(Medal::ALL.map(item))}</ul> }
        .into_any()
}

/// A small picture of the dial or the card backs that `chapter` unlocks.
pub fn unlock_picture(chapter: u8) -> AnyView {
    let number = chapter.to_string();
    match UnlockKind::of_chapter(chapter) {
        UnlockKind::Dial => view! { <span class="look dial-look" data-dial=number.clone() data-chapter=number></span> }.into_any(),
        UnlockKind::CardBack => {
            view! { <span class="look" data-back=number>{card::backs(&[Suit::Solar, Suit::Lunar])}</span> }.into_any()
        }
    }
}

/// The button that starts or stops using what `chapter` unlocks.
pub fn unlock_button(app: App, medals: RwSignal<Medals>, chapter: u8) -> AnyView {
    let is_unlocked = medals.read_untracked().has_unlocked(chapter);
    let toggle = move || {
        medals.write().toggle(chapter);
        keep(app, &medals.read());
        apply_looks(app);
    };
    let is_in_use = move || medals.read().in_use(UnlockKind::of_chapter(chapter)) == Some(chapter);
    let status = move || match is_unlocked {
        true if is_in_use() => t!("tt.unlock.in_use"),
        true => t!("tt.unlock.use"),
        false => t!("tt.unlock.locked", number = chapter),
    };
    view! {
        <Button
            label=t_nth!("tt.unlock.names", chapter)

            class="unlock"
            disabled=!is_unlocked
            pressed=is_in_use
            on_click=toggle
        >
            {unlock_picture(chapter)}
            <span class="detail">{status}</span>
        </Button>
    }
    .into_any()
}

/// The panel that counts the medals and shows all that can be unlocked.
pub fn collection(app: App, medals: Medals) -> AnyView {
    let title = t!("tt.medals.total", earned = medals.count(), all = Medals::ALL);
    let medals = RwSignal::new(medals);
    let unlocks = (1..=ClockId::LAST.chapter()).map(|chapter| unlock_button(app, medals, chapter));
    view! { <div class="panel" data-testid="collection">{heading(title)} <div class="unlocks">{unlocks.collect_view()}</div></div> }
        .into_any()
}
