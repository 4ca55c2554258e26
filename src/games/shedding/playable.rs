//! Connects the shedding games (Bluff and Escape Tom's Office) to the rest of the app: tutorial,
//! links, bot timing and challenges.

use std::ops::RangeInclusive;

use super::round::Round;
use super::{Action, Event, Setup, Shedding, SheddingGame, TutorialDeal, View, link};
use crate::engine::{
    Answer, Bluffing, ChallengeResult, ChallengeStatus, Chance, ClaimFacts, CodeReader, CodeWriter,
    Game, Ladder, NoTeamwork, Playable, SHOWDOWN_STEPS_MS, Seat, SeatSet, Seed, SeriesGame, Table,
    Tutorial, ValidationError, parse_cards,
};

impl<K: SheddingGame> Playable for Shedding<K> {
    const SLUG: &str = K::SLUG;
    const PLAYERS: RangeInclusive<u8> = K::PLAYERS;

    type Bluffing = Self;
    type Teamwork = NoTeamwork;

    fn tutorial() -> Tutorial<Self> {
        let TutorialDeal { rules, hands, steps } = K::script();
        let round = Round::with_hands(&rules, hands.iter().map(|hand| parse_cards(hand)).collect());
        Tutorial { game: Self { rules, round }, steps }
    }

    fn winners(view: &View) -> SeatSet {
        view.winner().into_iter().collect()
    }

    fn penalty(end: &View, seat: Seat) -> u16 {
        end.hand_sizes[seat].into()
    }

    fn write_deal(&self, _: &mut Chance, code: &mut CodeWriter) {
        link::write(self, code);
    }

    fn read_deal(code: &mut CodeReader) -> Result<Self, ValidationError> {
        link::read(code)
    }

    fn is_dealt_from(table: &Table<Self>, seed: Seed) -> bool {
        let (options, players) = (table.game().rules.dealt_with(), table.game().players());
        let deal = |starter| Table::deal(Setup { options, players, starter }, seed);
        *table == deal(None) || *table == deal(table.awaited().first())
    }

    fn bot_pause(public: &View) -> u32 {
        // Divided among the players, so that the bots together take about as long to answer a claim
        // however many there are.
        if public.challengeable_play().is_some() {
            1000 / u32::from(public.players())
        } else {
            1100
        }
    }

    fn is_notable(event: &Event) -> bool {
        *event != Event::Stood
    }
}

impl<K: SheddingGame> Bluffing<Self> for Shedding<K> {
    fn animation(event: &Event) -> &[u32] {
        if let Event::Shown(_) = event { &SHOWDOWN_STEPS_MS } else { &[] }
    }

    fn challenge_status(view: &View) -> Option<ChallengeStatus> {
        Some(match view.challengeable_play()? {
            play if view.is_last(play) => ChallengeStatus::LastCards,
            play if view.viewer.seat().is_some() && view.hand_disproves(play) => {
                ChallengeStatus::Disproved
            }
            _ => ChallengeStatus::Routine,
        })
    }

    fn answer_action(answer: Answer) -> Option<Action> {
        Some(Action::Answer(answer))
    }

    fn is_lie(_: &View, action: &Action) -> Option<bool> {
        let Action::Play { cards, claim } = action else { return None };
        Some(!cards.iter().all(|card| card.matches(*claim)))
    }

    fn open_claim(view: &View) -> Option<ClaimFacts> {
        let play = view.challengeable_play()?;
        Some(ClaimFacts {
            player: play.by,
            cards: play.count,
            value: play.claim.number(),
            pile_before: view.pile_size() - play.count,
            cards_left: view.hand_sizes[play.by],
        })
    }

    fn claim_made_by(view: &View, action: &Action) -> Option<ClaimFacts> {
        let Action::Play { cards, claim } = action else { return None };
        Some(ClaimFacts {
            player: view.viewer.seat()?,
            cards: cards.len() as u8,
            value: claim.number(),
            pile_before: view.pile_size(),
            cards_left: view.hand.len().saturating_sub(cards.len()) as u8,
        })
    }

    fn challenge_result(event: &Event) -> Option<ChallengeResult> {
        if let Event::Shown(showdown) = event { showdown.challenge_result() } else { None }
    }

    fn is_claim(event: &Event) -> bool {
        matches!(event, Event::Played { .. })
    }
}

impl<K: SheddingGame> SeriesGame for Shedding<K> {
    const WINNER_STARTS: bool = K::WINNER_STARTS;
    const WINS_NEEDED: Option<u8> = Some(3);
    const LADDER: Option<Ladder<K::Options>> = Some(K::LADDER);

    type Options = K::Options;

    fn setup(options: K::Options, players: u8, starter: Option<Seat>) -> Self::Setup {
        Setup { options, players, starter }
    }
}
