//! Encodes a match for a shareable link: its options, its dealer, and the cards of each round.

use super::round::Round;
use super::{Card, Options, PLAYERS, TimeBluff};
use crate::engine::{Chance, CodeReader, CodeWriter, Game, ValidationError, require};

/// The number of rounds that a link has room for. Any later round is shuffled afresh.
const ROUNDS: usize = 11;

pub(super) fn write(game: &TimeBluff, chance: &mut Chance, code: &mut CodeWriter) {
    let Options { partners, draw_by_hand, target } = game.options;
    code.digit(partners.into());
    code.digit(draw_by_hand.into());
    code.number(target.into());
    code.digit(game.players().into());
    code.digit(game.dealer.index());
    let (mut later, mut rounds) = (game.clone(), CodeWriter::default());
    for _ in 0..if target == 0 { 1 } else { ROUNDS } {
        rounds.list(&Card::kinds(), &later.round.cards());
        later.round = later.next_deal(chance);
    }
    code.section(&rounds.0);
}

pub(super) fn read(code: &mut CodeReader) -> Result<TimeBluff, ValidationError> {
    let (partners, draw_by_hand) = (code.flag()?, code.flag()?);
    let target = code.number()?.try_into().map_err(|_| ValidationError("target"))?;
    let (options, players) = (Options { partners, draw_by_hand, target }, code.digit()?);
    require(PLAYERS.contains(&players), "players")?;
    let (dealer, mut rounds) = (code.seat()?, CodeReader(code.section()?));
    let first = Round::read(options, players, &mut rounds)?;
    Ok(TimeBluff { linked_rounds: rounds.0.to_owned(), ..TimeBluff::new(options, dealer, first) })
}

/// Validates the encoded rounds that a match from a link has yet to play.
pub(super) fn check_linked_rounds(game: &TimeBluff) -> Result<(), ValidationError> {
    let mut rounds = CodeReader(&game.linked_rounds);
    for _ in 1..ROUNDS {
        if !rounds.0.is_empty() {
            Round::read(game.options, game.players(), &mut rounds)?;
        }
    }
    rounds.end()
}
