//! The first part of the tutorial, in which the learner solves each [`GoalPuzzle`] on a bare dial.

use leptos::prelude::*;

use super::dial::{self, DialControls};
use super::dial_scene::{CardHighlight, DialCard, DialScene, SegmentMeasure};
use super::routes::LOBBY;
use super::rule_description::DialArea;
use super::{card, words};
use crate::engine::Playable;
use crate::games::take_time::{Card, GoalPuzzle, Layout, Segment, TakeTime, Verdict};
use crate::platform::board;
use crate::platform::sound::Sound;
use crate::ui::app::App;
use crate::ui::table::{Board, PromptLine, TableMode, tutorial_header};
use crate::ui::widgets::{Button, Page, keyed, live, paragraph};

/// Shows the puzzles one after the other, and then calls `on_done`.
pub fn page(app: App, on_done: Callback<()>) -> AnyView {
    let (puzzles, index) = (GoalPuzzle::all(), RwSignal::new(0));
    let count = puzzles.len();
    let next = Callback::new(move |()| match index.get() + 1 {
        next if next < count => index.set(next),
        _ => on_done.run(()),
    });
    let puzzle = keyed(
        move || index.get(),
        move || PuzzleState::new(app, puzzles[index.get()].clone()).table(index.get() + 1, next),
    );
    let mode = TableMode::local(app);
    let tools = tutorial_header(mode, TakeTime::SLUG, Signal::stored(0));
    view! {
        <Page title=t!("tt.name") subtitle=t!("lesson.title") back=mode.back_href(LOBBY.into()) is_table=true tools>
            {puzzle}
        </Page>
    }
    .into_any()
}

/// One puzzle, and the move that the learner is trying.
#[derive(Clone, Copy)]
struct PuzzleState {
    app: App,
    puzzle: StoredValue<GoalPuzzle>,
    card: RwSignal<Option<Card>>,
    selected: RwSignal<Option<DialArea>>,
    /// The layout after the move has been confirmed.
    played: RwSignal<Option<Layout>>,
}

impl PuzzleState {
    fn new(app: App, puzzle: GoalPuzzle) -> Self {
        let (card, selected, played) = Default::default();
        Self { app, puzzle: StoredValue::new(puzzle), card, selected, played }
    }

    fn chosen_move(self) -> Option<(Card, Segment)> {
        self.card.get().zip(self.selected.get()?.segment())
    }

    fn verdict(self) -> Option<Verdict> {
        self.played.read().as_ref().map(|layout| Verdict::new(layout, Segment::FIRST))
    }

    fn is_solved(self) -> bool {
        self.verdict().is_some_and(|verdict| verdict.passed())
    }

    fn scene(self) -> DialScene {
        let puzzle = self.puzzle.read_value();
        let mut scene = match self.played.get() {
            Some(layout) => DialScene::judged(&layout, Segment::FIRST),
            None => DialScene {
                cards: puzzle.layout.placements.iter().map(DialCard::face_up).collect(),
                measures: SegmentMeasure::all(&puzzle.layout),
                ..DialScene::empty(puzzle.layout.dial, Segment::FIRST)
            },
        };
        let tried = self.chosen_move().filter(|_| self.played.read().is_none());
        if let Some(placement) = tried.and_then(|(card, at)| puzzle.with(card, at).placements.pop())
        {
            let highlight = Some(CardHighlight::Unconfirmed);
            scene.cards.push(DialCard { highlight, ..DialCard::face_up(&placement) });
        }
        scene
    }

    /// Takes `card` into the move. That also withdraws a wrong move.
    fn choose(self, card: Card) {
        if !self.is_solved() {
            self.played.set(None);
            self.card.set(Some(card));
        }
    }

    fn confirm(self) {
        let Some((card, segment)) = self.chosen_move() else { return };
        self.played.set(Some(self.puzzle.read_value().with(card, segment)));
        self.card.set(None);
        self.selected.set(None);
        self.app.play_sound(Sound::Place);
    }

    fn accept_drops(self) {
        let dropped = window_event_listener_untyped(board::DROPPED, move |event| {
            let [card, place] = board::last_drop()[..] else { return };
            let card = self.puzzle.read_value().hand.get(usize::from(card)).copied();
            if let Some((card, &segment)) = card.zip(Segment::ALL.get(usize::from(place))) {
                event.prevent_default();
                self.choose(card);
                self.selected.set(Some(DialArea::Segment(segment)));
            }
        });
        on_cleanup(move || dropped.remove());
    }

    fn prompt(self) -> String {
        match (self.verdict(), self.card.get(), self.chosen_move()) {
            (Some(verdict), ..) if verdict.passed() => t!("tt.goal.right"),
            (Some(_), ..) => t!("tt.goal.wrong"),
            (None, None, _) => t!("tt.goal.choose"),
            (None, Some(_), None) => t!("tt.place.choose_segment"),
            (None, ..) => t!("turn.confirm"),
        }
    }

    /// The task of the puzzle with this `number`, or what came of the move.
    fn explanation(self, number: usize) -> String {
        let clock = self.puzzle.read_value().layout.dial.clock;
        match self.verdict().map(|verdict| verdict.violations.first().copied()) {
            None => t_nth!("tt.goal.tasks", number),
            Some(None) => t_nth!("tt.goal.solved", number),
            Some(Some(violation)) => words::violation(violation, clock),
        }
    }

    fn hand(self) -> AnyView {
        let held = move |(index, held): (usize, Card)| {
            let is_on_dial = move || {
                let played = self.played.read();
                played.as_ref().and_then(|layout| layout.placements.last()).map(|last| last.card)
                    == Some(held)
            };
            view! {
                <Button label=words::card(held) class="held" pressed=move || self.card.get() == Some(held) on_click=move || self.choose(held)>
                    <span class=move || if is_on_dial() { "barred" } else { "playable" } data-drag=index.to_string()>{card::front(held)}</span>
                </Button>
            }
        };
        let cards = self.puzzle.get_value().hand.into_iter().enumerate().map(held).collect_view();
        view! { <div class="hand" role="group" aria-label=t!("table.hand") data-testid="hand">{cards}</div> }
            .into_any()
    }

    fn table(self, number: usize, next: Callback<()>) -> AnyView {
        self.accept_drops();
        let scene = Memo::new(move |_| self.scene());
        let describe = Callback::new(move |area: DialArea| {
            let Some(segment) = area.segment() else { return t!("tt.spot.centre") };
            let total = self.puzzle.read_value().layout.total(segment);
            [t!("tt.spot.segment", segment = segment.number()), t!("tt.spot.total", total = total)]
                .join(" ")
        });
        let label = move || match self.chosen_move() {
            Some((card, at)) => t!("tt.goal.place", card = card.value(), segment = at.number()),
            None => t!("tt.place.idle"),
        };
        let disabled = move || self.played.read().is_some() || self.chosen_move().is_none();
        let button = keyed(
            move || self.is_solved().into(),
            move || {
                match self.is_solved() {
                true => view! { <Button label=t!("lesson.next") class="primary" test_id="lesson-next" on_click=next /> }.into_any(),
                false => view! { <Button label class="primary" test_id="confirm" disabled on_click=move || self.confirm() /> }.into_any(),
            }
            },
        );
        view! {
            <div class="table dial-table bare" data-testid="table">
                <Board>{dial::draw(scene, Some(DialControls::without_seats(self.selected, describe)))}</Board>
                <div class="dock">
                    <PromptLine text=move || self.prompt() />
                    <div class="aided coached speaks">
                        <div class="aid" role="status" data-testid="aid">{live(move || paragraph(self.explanation(number)))}</div>
                    </div>
                    <div class="tray">{self.hand()} <div class="actions">{button}</div></div>
                </div>
            </div>
        }
        .into_any()
    }
}
