//! A game's ladder of rivals, and the page of each rival.

mod notes;

use leptos::prelude::*;

use super::badge::portrait;
use super::rules_button;
use crate::bots::rivals::Habit;
use crate::engine::{RUNGS, Rival};
use crate::play::Mood;
use crate::save::rival_notes::RivalNotes;
use crate::ui::app::App;
use crate::ui::entry::GameDescriptor;
use crate::ui::route;
use crate::ui::text::join_facts;
use crate::ui::widgets::{Button, Link, Page, icon, paragraph, span};

/// One rung of a ladder: its rival, and the table at which they are played.
pub struct Rung {
    pub rival: Rival,
    pub habit: Habit,
    pub players: u8,
    /// A few facts about the table's options.
    pub options: Vec<String>,
}

/// What the ladder's pages need, whatever the game.
pub struct LadderPages {
    pub app: App,
    pub game: &'static GameDescriptor,
    pub rules: fn() -> AnyView,
    pub rungs: Vec<Rung>,
    pub notes: RivalNotes,
    /// The rival of an unfinished match, and the address of its table.
    pub in_play: Option<(Rival, String)>,
    /// Deals a match against a rival, and goes to its table.
    pub play: Callback<Rival>,
}

impl LadderPages {
    /// The page at `path`, which is what follows `rivals` in the address.
    pub fn page(&self, path: &[&str]) -> Option<AnyView> {
        match path {
            [] => Some(self.ladder_page()),
            [number] => Some(
                self.rival_page(self.rungs.get(number.parse::<usize>().ok()?.checked_sub(1)?)?),
            ),
            _ => None,
        }
    }

    fn rungs_won(&self) -> usize {
        self.notes.rungs_won(self.game.slug, std::array::from_fn(|rung| self.rungs[rung].rival))
    }

    /// The rival to play next or, once all are beaten, the last.
    fn next_rival(&self) -> Rival {
        self.rungs[self.rungs_won().min(RUNGS - 1)].rival
    }

    fn progress(&self) -> String {
        t!("rivals.progress", count = self.rungs_won(), all = RUNGS)
    }

    /// The link to the ladder, for the game's start page.
    pub fn entry(&self) -> AnyView {
        let next = self.next_rival();
        let up_next = (self.rungs_won() < RUNGS).then(|| t!("rivals.next_is", name = next.name()));
        let detail = join_facts(&[self.progress(), up_next.unwrap_or_default()]);
        view! {
            <a class="entry rung" href=route::rivals(self.game.slug) data-testid="rivals">
                {portrait(next, None)} {span("label", t!("rivals.title"))} {span("detail", detail)}
            </a>
        }
        .into_any()
    }

    /// The button that starts a match against `rival`, or continues the one that is in play.
    fn play_button(&self, rival: Rival) -> AnyView {
        let (app, play) = (self.app, self.play);
        let (label, on_click) = match self.in_play.clone().filter(|(playing, _)| *playing == rival)
        {
            Some((_, table)) => {
                (t!("series.resume"), Callback::new(move |()| app.navigate(&table)))
            }
            None => {
                (t!("rivals.play", name = rival.name()), Callback::new(move |()| play.run(rival)))
            }
        };
        view! { <Button label icon="play" class="primary large" test_id="start" on_click /> }
            .into_any()
    }

    fn ladder_page(&self) -> AnyView {
        let (slug, won) = (self.game.slug, self.rungs_won());
        let row = |&Rung { rival, .. }: &Rung| {
            let (state, mood, mark) = match rival.rung() {
                rung if rung < won => {
                    ("won", Some(Mood::Lost), Some(("check", t!("rivals.beaten"))))
                }
                rung if rung == won => ("next", None, None),
                _ => ("locked", None, Some(("lock", t!("rivals.locked")))),
            };
            let mark = mark.map(|(name, words)| view! { {icon(name)} {span("unseen", words)} });
            view! {
                <li>
                    <a class="entry rung" data-state=state href=route::rival(slug, rival.rung())>
                        {portrait(rival, mood)} {span("label", rival.name().to_owned())} {span("detail", role(rival))} {mark}
                    </a>
                </li>
            }
        };
        let playing = self.in_play.as_ref().map(|&(rival, _)| rival);
        let pitch = if won == RUNGS { t!("rivals.all_beaten") } else { t!("rivals.pitch") };
        let next = playing.unwrap_or(self.next_rival());
        let (button, clue) =
            (self.play_button(next), notes::clue(next, self.rungs[next.rung()].habit));
        let (rows, subtitle) = (
            self.rungs.iter().map(row).collect_view(),
            join_facts(&[(self.game.summary)().name, self.progress()]),
        );
        view! {
            <Page title=t!("rivals.title") subtitle back=route::game(slug) tools=rules_button(self.app, self.rules.into())>
                {paragraph(pitch)}
                {button}
                <p class="caption centred">{clue}</p>
                <ol class="ladder" data-testid="ladder">{rows}</ol>
            </Page>
        }
        .into_any()
    }

    fn rival_page(&self, &Rung { rival, habit, players, ref options }: &Rung) -> AnyView {
        let (slug, page) = (self.game.slug, self.notes.page(self.game.slug, rival));
        let way_in = match rival.rung() <= self.rungs_won() {
            true => self.play_button(rival),
            false => {
                let next = self.next_rival();
                let label = t!("rivals.first_beat", name = next.name());
                view! { <Link href=route::rival(slug, next.rung()) label icon="lock" /> }.into_any()
            }
        };
        let table =
            join_facts(&[vec![t!("rivals.players", count = players)], options.clone()].concat());
        let subtitle =
            join_facts(&[t!("rivals.rung", number = rival.rung() + 1, all = RUNGS), role(rival)]);
        let (greeting, notes) =
            (t_nth!("rivals.greetings", rival as u8 + 1), notes::notes(&page, habit));
        view! {
            <Page title=rival.name().to_owned() subtitle back=route::rivals(slug) tools=rules_button(self.app, self.rules.into())>
                <div class="hero rival">{portrait(rival, None)} {paragraph(greeting)}</div>
                {way_in}
                <p class="caption centred">{table}</p>
                {notes}
            </Page>
        }
        .into_any()
    }
}

/// Who the rival is, in a few words.
fn role(rival: Rival) -> String {
    t_nth!("rivals.roles", rival as u8 + 1)
}
