//! A deal that is sent as a link, so that a friend can play the same cards. A link's *code* is the
//! text in it that encodes its contents.

use super::framing::{LinkError, frame, unframe};
use crate::bots::{BOT_NAMES, Persona};
use crate::engine::{
    Chance, CodeReader, CodeWriter, Level, Lineup, Playable, Player, PlayerKind, Rival, Seat, Seed,
    Table, Teamwork, ValidationError, name, require,
};
use crate::save::bluff_stats::BluffStats;
use crate::save::hash::stable_hash;
use crate::save::replay::Replay;
use crate::save::{GameSave, Match, MoveLog, Origin, SaveableGame, Seeds};

/// The kinds of player, in the order of their digits in a link.
fn kinds() -> Vec<PlayerKind> {
    let levels = Level::PLAIN.into_iter().chain(Rival::ALL.map(Level::Rival));
    [PlayerKind::Person].into_iter().chain(levels.map(PlayerKind::Bot)).collect()
}
/// The longest that the sender's name may be in a link.
const SENDER_NAME_BYTES: usize = 48;
/// The longest that any other person's name may be in a link.
const OTHER_NAME_BYTES: usize = 24;

/// The contents of a link: the cards of a finished match, its players and the sender's result.
/// Methods that take `stock_name` call it for the *n*th default name, such as "Player 1".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentDeal {
    /// The game's name in addresses and saves.
    pub game: &'static str,
    /// The deal, in the game's own encoding.
    cards: String,
    /// The moves, in the game's own encoding. Empty if the game does not send its moves.
    moves: String,
    /// The players of the sender's match. A person's name may be empty.
    players: Lineup,
    /// The sender's seat, which is also the seat of whoever plays the deal.
    pub seat: Seat,
    /// The sender's result.
    pub score: SeatResult,
    /// The index of the position at which a link to a replay opens.
    pub step: u8,
}

/// The result of a match for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatResult {
    pub has_won: bool,
    /// How badly the seat did, in the game's own measure, such as cards left. Lower is better.
    pub penalty: u16,
    pub bluff_stats: BluffStats,
}

/// How far this device has got with playing a deal that it was sent.
pub struct ReceivedDealProgress<G: Playable> {
    /// The code of the link.
    pub code: String,
    /// `None` until the match is over.
    pub replay: Option<Replay<G>>,
    /// Whether a move has been made and the match is not over.
    pub has_begun: bool,
}

impl SentDeal {
    /// The deal of `replay`, as sent by the player in `seat`. `None` if the replay does not go back
    /// to the deal. If a bot made any move for that player, the result is sent as a bot's.
    pub fn of<G: Playable>(replay: &Replay<G>, seat: Seat) -> Option<Self> {
        let (end, mut moves) = (replay.end(), CodeWriter::default());
        G::Teamwork::write_moves(
            &end,
            &replay.decisions().map(|(_, action)| action).collect::<Vec<_>>(),
            &mut moves,
        );
        let mut players = replay.lineup.clone();
        if replay.stood_in.contains(seat) {
            players[seat] =
                Player { name: BOT_NAMES[0].to_owned(), kind: PlayerKind::Bot(Level::Normal) };
        }
        Some(Self {
            game: G::SLUG,
            cards: replay.cards()?,
            moves: if replay.is_partial { String::new() } else { moves.0 },
            players,
            seat,
            score: SeatResult::of(replay, seat),
            step: 0,
        })
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// The sender's name. `None` if they gave none, or if the result is a bot's.
    pub fn sender(&self) -> Option<&str> {
        let Player { name, kind } = &self.players[self.seat];
        Some(name.as_str()).filter(|name| !name.is_empty() && *kind == PlayerKind::Person)
    }

    pub fn was_played_by_bot(&self) -> bool {
        self.players[self.seat].kind != PlayerKind::Person
    }

    /// Whether both have the same cards, moves and result, whatever the players' names.
    pub fn has_same_result(&self, other: &Self) -> bool {
        (&self.cards, &self.moves, self.seat, self.score)
            == (&other.cards, &other.moves, other.seat, other.score)
    }

    /// A hash that is the same for every match with these cards in this seat.
    pub(super) fn cards_hash<G: Playable>(&self) -> Option<u64> {
        let (mut game, mut cards) = (self.opening::<G>().ok()?, CodeWriter::default());
        G::Teamwork::forget_discussion(&mut game);
        game.write_deal(&mut Chance::new(0.into()), &mut cards);
        Some(stable_hash(format!("{} {} {}", self.game, self.seat.index(), cards.0).as_bytes()))
    }

    /// Removes every person's name but the sender's. Someone who sends a deal for a friend to play
    /// is not shown those names, and would otherwise send them unawares.
    pub fn drop_other_names(&mut self) {
        for seat in self.players.people().without(self.seat).iter() {
            self.players[seat].name.clear();
        }
    }

    /// Sets the sender's name, unless the result is a bot's.
    pub fn sign(&mut self, name: &str) {
        if self.players[self.seat].kind == PlayerKind::Person {
            self.players[self.seat].name = name::tidy(name);
        }
    }

    /// Encodes the deal for a link.
    pub fn code(&self) -> String {
        let mut code = CodeWriter::default();
        code.section(&self.cards);
        code.section(&self.moves);
        code.digit(self.seat.index());
        code.digit(self.step.min(61).into());
        code.digit(self.players.players().into());
        for (seat, Player { name, kind }) in self.players.iter() {
            code.one_of(&kinds(), kind);
            match kind {
                PlayerKind::Bot(Level::Rival(_)) => {}
                PlayerKind::Bot(_) => code.digit(Persona::of(name).0 % BOT_NAMES.len()),
                PlayerKind::Person if seat == self.seat => {
                    code.text(shortened(name, SENDER_NAME_BYTES))
                }
                PlayerKind::Person if self.has_moves() => {
                    code.text(shortened(name, OTHER_NAME_BYTES))
                }
                PlayerKind::Person => code.text(""),
            }
        }
        let SeatResult {
            has_won,
            penalty,
            bluff_stats: BluffStats { plays, lies, caught, challenges, right_challenges },
        } = self.score;
        code.digit(has_won.into());
        for number in [penalty.into(), plays, lies, caught, challenges, right_challenges] {
            code.number(number as usize);
        }
        frame(self.game, &code)
    }

    /// The sender's name in a code of `game`. This does not decode the cards, and so does not need
    /// the game's rules.
    pub fn sender_of(game: &'static str, text: &str) -> Option<String> {
        Self::read(game, unframe(game, text).ok()?).ok()?.sender().map(str::to_owned)
    }

    /// Reads and validates the code at the start of `text`. If the code has moves, the result is
    /// worked out from them.
    pub fn open<G: Playable>(text: &str) -> Result<Self, LinkError> {
        let mut deal = Self::read(G::SLUG, unframe(G::SLUG, text)?)?;
        deal.opening::<G>()?;
        if deal.has_moves() {
            deal.score = SeatResult::of(&deal.replay::<G>(&|seat| seat.to_string())?, deal.seat);
        }
        Ok(deal)
    }

    fn read(game: &'static str, mut code: CodeReader) -> Result<Self, ValidationError> {
        let (cards, moves) = (code.section()?.to_owned(), code.section()?.to_owned());
        let (seat, step, count) = (code.seat()?, code.digit()?, code.digit()?);
        require(seat.exists_for(count) && count <= Seat::LIMIT, "seats")?;
        let mut player = || {
            let kind = code.one_of(&kinds())?;
            let name = match kind {
                PlayerKind::Person => code.text()?,
                PlayerKind::Bot(Level::Rival(rival)) => rival.name().to_owned(),
                PlayerKind::Bot(_) => code.one_of(&BOT_NAMES)?.to_owned(),
            };
            let name = name::tidy(&name);
            require(name.is_empty() || name::is_valid_new_name(&name, Player::NAME_LIMIT), "name")?;
            Ok(Player { name, kind })
        };
        let players = (0..count).map(|_| player()).collect::<Result<_, ValidationError>>()?;
        let (has_won, penalty) = (code.flag()?, code.number()?);
        let mut count = || code.number().map(u32::from);
        let (plays, lies, caught, challenges, right_challenges) =
            (count()?, count()?, count()?, count()?, count()?);
        require(caught <= lies && lies <= plays && right_challenges <= challenges, "result")?;
        code.end()?;
        let score = SeatResult {
            has_won,
            penalty,
            bluff_stats: BluffStats { plays, lies, caught, challenges, right_challenges },
        };
        Ok(Self { game, cards, moves, players, seat, score, step })
    }

    /// The game before its first move.
    pub fn opening<G: Playable>(&self) -> Result<G, ValidationError> {
        let mut cards = CodeReader(&self.cards);
        let game = G::read_deal(&mut cards)?;
        cards.end()?;
        game.validate()?;
        require(game.players() == self.players.players(), "seats").map(|()| game)
    }

    /// The sender's match, played through. Fails if the link has no moves or has illegal ones.
    pub fn replay<G: Playable>(
        &self,
        stock_name: &dyn Fn(u8) -> String,
    ) -> Result<Replay<G>, ValidationError> {
        let (game, mut moves) = (self.opening::<G>()?, CodeReader(&self.moves));
        let actions = G::Teamwork::read_moves(&game, &mut moves)?;
        moves.end()?;
        let mut table = Table::with_game(game, Chance::new(0.into()));
        let mut move_log = MoveLog::from(&table);
        for action in actions {
            let seat = table.awaited().first().ok_or(ValidationError("moves"))?;
            table.answer(seat, action.clone()).map_err(|_| ValidationError("moves"))?;
            move_log.push_move(seat, action, false);
        }
        Replay::of(&move_log, with_unique_names(&self.players, stock_name))
            .ok_or(ValidationError("moves"))
    }

    /// The players for a friend's match: the friend in the sender's seat, and bots in all others.
    pub fn lineup(&self, stock_name: &dyn Fn(u8) -> String) -> Lineup {
        let mut players = self.players.clone();
        for seat in self.players.people().iter() {
            players[seat] = Player { name: String::new(), kind: PlayerKind::Bot(Level::Expert) };
        }
        players[self.seat] = Player { name: String::new(), kind: PlayerKind::Person };
        with_unique_names(&players, stock_name)
    }

    /// A save with a new match of this deal, before its first move.
    pub fn new_save<G: SaveableGame>(
        &self,
        stock_name: &dyn Fn(u8) -> String,
        seed: Seed,
    ) -> Result<G::Save, ValidationError> {
        let seeds = Seeds::draw(&mut Chance::new(seed));
        let table = Table::with_game(self.opening::<G>()?, Chance::new(seeds.deal));
        let mut current_match =
            Match::from_table(table, self.lineup(stock_name), Origin::Link, seeds);
        current_match.link = Some(self.code());
        Ok(G::Save::from_match(current_match))
    }
}

impl SeatResult {
    pub fn of<G: Playable>(replay: &Replay<G>, seat: Seat) -> Self {
        let (end, bluff_stats) =
            (replay.end(), BluffStats::of(&replay.claims(), replay.lineup.players())[seat]);
        Self {
            has_won: G::winners(&end).contains(seat),
            penalty: G::penalty(&end, seat),
            bluff_stats,
        }
    }
}

impl<G: SaveableGame> ReceivedDealProgress<G> {
    /// The storage key of the game's one save for deals that came as links.
    pub fn key() -> String {
        format!("{}:sent", G::SLUG)
    }

    pub fn is_in_play(save: &G::Save) -> bool {
        save.current_match().is_some_and(|game| game.move_log.is_some() && !game.table.is_over())
    }

    pub fn of(save: &G::Save) -> Option<Self> {
        let current_match = save.current_match()?;
        let move_log = current_match.move_log.as_ref().filter(|_| current_match.table.is_over());
        Some(Self {
            code: current_match.link.clone()?,
            replay: move_log
                .and_then(|move_log| Replay::of(move_log, current_match.lineup.clone())),
            has_begun: Self::is_in_play(save),
        })
    }
}

/// The longest start of `name` that is a valid name of at most `bytes` bytes, or else "".
fn shortened(name: &str, bytes: usize) -> &str {
    let starts = (1..=Player::NAME_LIMIT).rev().map(|letters| name::first_graphemes(name, letters));
    let fits = |start: &&str| {
        start.len() <= bytes && name::is_valid_new_name(&name::tidy(start), Player::NAME_LIMIT)
    };
    starts.into_iter().find(fits).unwrap_or_default()
}

/// Gives a default name to each player who has no name, or the same name as another.
fn with_unique_names(players: &Lineup, stock_name: &dyn Fn(u8) -> String) -> Lineup {
    let mut named = players.clone();
    for (seat, player) in players.iter() {
        let is_taken = |name: &str| {
            named
                .iter()
                .any(|(other, player)| other != seat && name::key(&player.name) == name::key(name))
        };
        let others = (1..=Seat::LIMIT).map(|nth| match player.kind {
            PlayerKind::Person => stock_name(nth),
            PlayerKind::Bot(_) => BOT_NAMES[usize::from(nth) - 1].to_owned(),
        });
        let name = [player.name.clone()]
            .into_iter()
            .chain(others)
            .find(|name| !name.is_empty() && !is_taken(name));
        named[seat].name = name.unwrap_or_default();
    }
    named
}
