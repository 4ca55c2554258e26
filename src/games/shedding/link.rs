//! Encodes a deal for a shareable link: the game's own state (Bluff's variant, or the order of the
//! red cards in Escape Tom's Office), the number of players, who starts, and each hand.

use super::round::Round;
use super::{Card, Phase, Rules, Shedding, SheddingGame};
use crate::engine::{CodeReader, CodeWriter, Game, Seat, ValidationError, require, sorted};

/// The distinct cards of the deck, sorted. A link stores a card as its index in this list.
fn kinds(rules: &dyn Rules, players: u8) -> Vec<Card> {
    let mut kinds = sorted(&rules.deck(players));
    kinds.dedup();
    kinds
}

pub(super) fn write<K: SheddingGame>(game: &Shedding<K>, code: &mut CodeWriter) {
    game.rules.write(code);
    code.digit(game.players().into());
    code.digit(game.awaited().first().map_or(0, Seat::index));
    let kinds = kinds(&game.rules, game.players());
    for hand in game.round.hands.values() {
        code.list(&kinds, hand);
    }
}

pub(super) fn read<K: SheddingGame>(code: &mut CodeReader) -> Result<Shedding<K>, ValidationError> {
    let (rules, players, starter) = (K::read(code)?, code.digit()?, code.seat()?);
    require(K::PLAYERS.contains(&players), "players")?;
    let kinds = kinds(&rules, players);
    let hands = Seat::all(players).map(|_| code.list(&kinds)).collect::<Result<_, _>>()?;
    let mut round = Round::with_hands(&rules, hands);
    round.phase = Phase::Turn(starter);
    Ok(Shedding { rules, round })
}
