//! Encodes a clock (one puzzle), a deal and the moves of an attempt for a shareable link.

use super::{
    Action, Card, CentreRule, Clock, Face, Handicap, Handicaps, Plan, PlanStatus, Segment, Setup,
    TakeTime, View,
};
use crate::engine::{CodeReader, CodeWriter, Game, ValidationError, Viewer};

const STAGES: [PlanStatus; 4] =
    [PlanStatus::Open, PlanStatus::Agreed, PlanStatus::Declined, PlanStatus::Chosen];

/// A sign takes three characters in a link, so those of a plan's text are swapped for letters that it
/// never has.
const SHORT_SIGNS: [(&str, &str); 4] = [(" ", "q"), ("-", "x"), (",", "y"), ("=", "z")];

impl Clock {
    /// Writes the clock's rules in full even if it has a name, because a later correction could
    /// change the rules that go with that name.
    pub fn write(&self, code: &mut CodeWriter) {
        code.text(&self.written_out().replace(' ', "").to_ascii_lowercase());
    }

    pub fn read(code: &mut CodeReader) -> Result<Self, ValidationError> {
        code.text()?.parse().map_err(|_| ValidationError("clock"))
    }
}

pub(super) fn write(game: &TakeTime, code: &mut CodeWriter) {
    let View { dial, bonus, plan, .. } = game.view(Viewer::Public);
    dial.clock.write(code);
    code.list(&Handicap::ALL, &dial.handicaps.iter().collect::<Vec<_>>());
    code.one_of(&Segment::ALL, &dial.handicaps.second_hand.unwrap_or_default());
    code.digit(game.players().into());
    code.digit(bonus.tokens().into());
    code.one_of(&Segment::ALL, &plan.start);
    for target in plan.targets.values() {
        code.digit(target.map_or(0, |target| usize::from(target) + 1));
    }
    // The sender's own plan is not the receiver's own.
    let stage = if plan.stage == PlanStatus::Own { PlanStatus::Chosen } else { plan.stage };
    code.one_of(&STAGES, &stage);
    let text = plan.proposal.map(String::from).unwrap_or_default();
    code.text(&SHORT_SIGNS.iter().fold(text, |text, (sign, letter)| text.replace(sign, letter)));
    code.list(&Card::deck(), &game.deck().unwrap_or_default());
}

pub(super) fn read(code: &mut CodeReader) -> Result<TakeTime, ValidationError> {
    let clock = Clock::read(code)?;
    let mut handicaps: Handicaps = code.list(&Handicap::ALL)?.into_iter().collect();
    handicaps.second_hand = handicaps.second_hand.and(Some(code.one_of(&Segment::ALL)?));
    let (players, bonus) = (code.digit()?, code.digit()?.try_into()?);
    let mut plan = Plan::starting_at(code.one_of(&Segment::ALL)?);
    for segment in Segment::ALL {
        plan.targets[segment] = code.digit()?.checked_sub(1);
    }
    plan.stage = code.one_of(&STAGES)?;
    let text =
        SHORT_SIGNS.iter().fold(code.text()?, |text, (sign, letter)| text.replace(letter, sign));
    plan.proposal =
        Some(text).filter(|text| !text.is_empty()).map(|text| text.parse()).transpose()?;
    let setup = Setup { clock, handicaps, players, bonus, plan };
    TakeTime::from_deck(setup, &code.list(&Card::deck())?)
}

/// Every card face down, and then every card face up. A link stores a play as its index in this
/// list.
fn faces() -> Vec<(Card, Face)> {
    let all = |face: Face| Card::deck().into_iter().map(move |card| (card, face));
    all(Face::Down).chain(all(Face::Up)).collect()
}

/// Writes how many times a seat declined to play the first card, and then each card and its
/// segment. If the offer went all the way round the table more than once, only one full lap is
/// kept, because a second tells the players nothing new.
pub(super) fn write_moves(end: &View, decisions: &[&Action], code: &mut CodeWriter) {
    let placements = end.layout().map(|layout| layout.placements).unwrap_or_default();
    let players = usize::from(end.players());
    let has_gone_round =
        decisions.iter().filter(|&&&action| action == Action::Wait).count() >= players;
    code.digit(
        placements.first().map_or(0, |first| first.seat.index())
            + players * usize::from(has_gone_round),
    );
    code.list(
        &faces(),
        &placements.iter().map(|placement| (placement.card, placement.face)).collect::<Vec<_>>(),
    );
    for placement in &placements {
        code.one_of(&Segment::ALL, &placement.segment);
    }
}

pub(super) fn read_moves(
    game: &TakeTime,
    code: &mut CodeReader,
) -> Result<Vec<Action>, ValidationError> {
    let mut moves = vec![Action::Look; game.players().into()];
    moves.extend(vec![Action::Wait; code.digit()?.into()]);
    let passes = game.view(Viewer::Public).dial.has_centre_rule(CentreRule::PassACard);
    for (card, face) in code.list(&faces())? {
        let segment = code.one_of(&Segment::ALL)?;
        match passes {
            true => moves.extend([Action::Pass { card, face }, Action::Direct(segment)]),
            false => moves.push(Action::Place { card, segment, face }),
        }
    }
    Ok(moves)
}
