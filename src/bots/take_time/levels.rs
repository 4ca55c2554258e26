//! The three levels, from a seat's view to its action.

use super::Sketch;
use super::belief::Belief;
use super::habits::Habits;
use super::reasons::{Reason, by_odds, reason};
use super::search::{Found, ROUNDS, search};
use super::setting::Setting;
use super::sight::Sight;
use super::story::Story;
use super::style::{Move, Style};
use crate::bots::odds::Dice;
use crate::bots::{Advice, Knowledge};
use crate::engine::Chance;
use crate::games::take_time::{
    Action, Card, Event, Face, Passing, Phase, Segment, Suit, TakeTime, View,
};

type Knows = Knowledge<TakeTime>;

pub fn easy(knows: &Knows, _: &mut Chance) -> Action {
    act(knows, None, |style, sight, _| usual(style, sight)).action
}

pub fn normal(knows: &Knows, chance: &mut Chance) -> Action {
    match habits(&knows.view) {
        Some(habits) => act(knows, Some(&habits), |style, sight, _| usual(style, sight)).action,
        // With no habits to go by, a short search is what sets it apart from `easy`.
        None => searched(knows, &ROUNDS[..1], chance).0.action,
    }
}

pub fn expert(knows: &Knows, chance: &mut Chance) -> Advice<TakeTime> {
    searched(knows, &ROUNDS, chance).0
}

/// The action that a search finds, and the number of play-outs that it took.
pub(super) fn searched(
    knows: &Knows,
    rounds: &[(usize, usize)],
    chance: &mut Chance,
) -> (Advice<TakeTime>, usize) {
    let mut play_outs = 0;
    let advice = act(knows, habits(&knows.view).as_ref(), |style, sight, story| {
        let (dice, top) = (&mut Dice::new(chance), knows.view.draw_pile.map(|pile| pile.top));
        let mut belief = Belief::new(sight.setting, story, knows.seat.index(), style, top, dice);
        let found = search(sight, style, &mut belief, rounds, dice);
        play_outs = found.play_outs;
        found
    });
    (advice, play_outs)
}

/// Where the plan sends a card of `suit` that is passed face down now, and the value that it wants.
pub fn destination(view: &View, suit: Suit) -> (Segment, Option<u8>) {
    let setting = setting(view);
    let board = Story::new(&setting, view).board;
    let at = board.destination(&setting, suit);
    (Segment::ALL[at], setting.wish(at, board.counts[at]))
}

fn habits(view: &View) -> Option<Habits> {
    Sketch::adapted(view.dial).is_none().then(|| Habits::of(view.clock().id_or_plain()))
}

fn setting(view: &View) -> Setting {
    Setting::new(view.dial, view.players(), &Sketch::for_dial(view.dial), &view.plan)
}

fn usual(style: Style, sight: &Sight) -> Found {
    Found { made: style.choose(sight), odds: None, play_outs: 0 }
}

fn act(
    knows: &Knows,
    habits: Option<&Habits>,
    choose: impl FnOnce(Style, &Sight, &Story) -> Found,
) -> Advice<TakeTime> {
    let (view, seat) = (&knows.view, knows.seat.index());
    if let Phase::Discussion(_) = view.phase {
        return Advice { action: Action::Look, reason: Reason::OnlyMove };
    }
    let setting = setting(view);
    let style =
        habits.filter(|_| setting.keeps_proposal()).map_or(Style::Follower, Style::Practised);
    let story = Story::new(&setting, view);
    let player = story.own(&setting, seat, Card::deck()[0]);

    if let Some(Passing { suit, card, .. }) = view.passing {
        let Some(card) = card else {
            let (segment, wish) = destination(view, suit);
            return Advice {
                action: Action::Direct(segment),
                reason: wish.map_or(Reason::Likeliest, Reason::Expected),
            };
        };
        let player = player.holding(card, story.board.reserve(&setting));
        let sight = Sight::new(&setting, &story.board, &player);
        let made = style.choose_freely(&sight);
        let action = Action::Direct(Segment::ALL[made.at]);
        return Advice { action, reason: reason(&sight, made, None) };
    }

    let sight = Sight::new(&setting, &story.board, &player);
    let may_wait = matches!(view.phase, Phase::Offer(_)) && !has_waited(knows);
    if may_wait && style.waits(&sight, setting.players - 1 - seat) {
        return Advice { action: Action::Wait, reason: Reason::PoorStart };
    }
    let Found { made: made @ Move { slot, at, shows }, odds, .. } = choose(style, &sight, &story);
    let face = if shows { Face::Up } else { Face::Down };
    let action = view.playing(sight.hand[slot], Segment::ALL[at], face);
    // A pass names no segment, so nothing about one can be its reason.
    let reason = if setting.passes {
        by_odds(odds).unwrap_or(Reason::OnlyMove)
    } else {
        reason(&sight, made, odds)
    };
    Advice { action, reason }
}

/// A bot never waits twice, or a table of them might never start.
pub fn has_waited(knows: &Knows) -> bool {
    knows.history.iter().any(|past| past.by == knows.seat && past.event == Event::Waited)
}
