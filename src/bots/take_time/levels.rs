//! The three levels, from a seat's view to its action.

use super::Sketch;
use super::belief::Belief;
use super::habits::Habits;
use super::search::search;
use super::setting::Setting;
use super::sight::Sight;
use super::story::Story;
use super::style::{Move, Style};
use crate::bots::Knowledge;
use crate::bots::odds::Dice;
use crate::engine::Chance;
use crate::games::take_time::{Action, Event, Face, Phase, Segment, TakeTime};

type Knows = Knowledge<TakeTime>;

pub fn easy(knows: &Knows, _: &mut Chance) -> Action {
    act(knows, None, |style, sight, _| style.choose(sight))
}

pub fn normal(knows: &Knows, _: &mut Chance) -> Action {
    act(knows, Some(&Habits::of(knows.view.clock())), |style, sight, _| style.choose(sight))
}

pub fn expert(knows: &Knows, chance: &mut Chance) -> Action {
    searched(knows, chance).0
}

/// The expert's action, and the number of play-outs that it took.
pub(super) fn searched(knows: &Knows, chance: &mut Chance) -> (Action, usize) {
    let mut play_outs = 0;
    let action = act(knows, Some(&Habits::of(knows.view.clock())), |style, sight, story| {
        let (dice, top) = (&mut Dice::new(chance), knows.view.draw_pile.map(|pile| pile.top));
        let mut belief = Belief::new(sight.setting, story, knows.seat.index(), style, top, dice);
        let made;
        (made, play_outs) = search(sight, style, &mut belief, dice);
        made
    });
    (action, play_outs)
}

fn act(
    knows: &Knows,
    habits: Option<&Habits>,
    choose: impl FnOnce(Style, &Sight, &Story) -> Move,
) -> Action {
    let (view, seat) = (&knows.view, knows.seat.index());
    let Some(&held) = view.hand.first() else { return Action::Look };
    let setting = Setting::new(view.clock(), view.players(), Sketch::of(view.clock()), &view.plan);
    let style =
        habits.filter(|_| setting.keeps_proposal()).map_or(Style::Follower, Style::Practised);
    let story = Story::new(&setting, view);
    let player = story.own(&setting, seat, held);
    let sight = Sight::new(&setting, &story.board, &player);

    let may_wait = matches!(view.phase, Phase::Offer(_)) && !has_waited(knows);
    if may_wait && style.waits(&sight, setting.players - 1 - seat) {
        return Action::Wait;
    }
    let Move { slot, at, shows } = choose(style, &sight, &story);
    let face = if shows { Face::Up } else { Face::Down };
    Action::Place { card: sight.hand[slot], segment: Segment::ALL[at], face }
}

/// A bot never waits twice, or a table of them might never start.
pub fn has_waited(knows: &Knows) -> bool {
    knows.history.iter().any(|past| past.by == knows.seat && past.event == Event::Waited)
}
