//! A clock, a deal and an attempt as a link holds them.

use super::{
    Action, Card, Centre, Clock, Face, Handicap, Handicaps, Plan, Segment, Setup, Stage, TakeTime,
    View,
};
use crate::engine::{CodeReader, CodeWriter, Game, ValidationError, Viewer};

const STAGES: [Stage; 3] = [Stage::Open, Stage::Agreed, Stage::Declined];

impl Clock {
    /// Written out even if it has a name, which a correction could give to other symbols.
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
    plan.targets.values().iter().for_each(|it| code.digit(it.map_or(0, |it| usize::from(it) + 1)));
    code.one_of(&STAGES, &plan.stage);
    code.text(&plan.sketch.map(String::from).unwrap_or_default());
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
    plan.sketch =
        Some(code.text()?).filter(|it| !it.is_empty()).map(|it| it.parse()).transpose()?;
    let setup = Setup { clock, handicaps, players, bonus, plan };
    TakeTime::from_deck(setup, &code.list(&Card::deck())?)
}

/// Every card face down, and then every card face up.
fn faces() -> Vec<(Card, Face)> {
    let all = |face: Face| Card::deck().into_iter().map(move |card| (card, face));
    all(Face::Down).chain(all(Face::Up)).collect()
}

/// The waits before the first card, and then each card. A second lap of waits tells nobody more.
pub(super) fn write_moves(end: &View, decisions: &[&Action], code: &mut CodeWriter) {
    let placements = end.layout().map(|layout| layout.placements).unwrap_or_default();
    let players = usize::from(end.players());
    let has_gone_round = decisions.iter().filter(|&&&it| it == Action::Wait).count() >= players;
    code.digit(
        placements.first().map_or(0, |it| it.seat.index()) + players * usize::from(has_gone_round),
    );
    code.list(&faces(), &placements.iter().map(|it| (it.card, it.face)).collect::<Vec<_>>());
    placements.iter().for_each(|it| code.one_of(&Segment::ALL, &it.segment));
}

pub(super) fn read_moves(
    game: &TakeTime,
    code: &mut CodeReader,
) -> Result<Vec<Action>, ValidationError> {
    let mut moves = vec![Action::Look; game.players().into()];
    moves.extend(vec![Action::Wait; code.digit()?.into()]);
    let passes = game.view(Viewer::Public).dial.says(Centre::PassACard);
    for (card, face) in code.list(&faces())? {
        let segment = code.one_of(&Segment::ALL)?;
        match passes {
            true => moves.extend([Action::Pass { card, face }, Action::Direct(segment)]),
            false => moves.push(Action::Place { card, segment, face }),
        }
    }
    Ok(moves)
}
