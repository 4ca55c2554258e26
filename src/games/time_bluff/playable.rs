//! Connects Tom's Time Bluff to the rest of the app: tutorial, links, bot timing and challenges.

use std::ops::RangeInclusive;

use super::view::is_draw_due;
use super::{
    Action, Cover, Event, Options, PLAYERS, Phase, Setup, TimeBluff, View, link, tutorial,
};
use crate::engine::{
    Answer, Bluffing, ChallengeResult, ChallengeStatus, ChallengeWindow, Chance, ClaimFacts,
    CodeReader, CodeWriter, Game, Ladder, MatchScore, NoTeamwork, Playable, Rival,
    SHOWDOWN_STEPS_MS, Seat, SeatSet, Seed, SeriesGame, Table, Tutorial, ValidationError,
};

impl Playable for TimeBluff {
    const SLUG: &str = "time-bluff";
    const PLAYERS: RangeInclusive<u8> = PLAYERS;

    type Bluffing = Self;
    type Teamwork = NoTeamwork;

    fn tutorial() -> Tutorial<Self> {
        tutorial::tutorial()
    }

    fn winners(view: &View) -> SeatSet {
        view.winners()
    }

    fn penalty(end: &View, seat: Seat) -> u16 {
        end.totals[seat]
    }

    fn write_deal(&self, chance: &mut Chance, code: &mut CodeWriter) {
        link::write(self, chance, code);
    }

    fn read_deal(code: &mut CodeReader) -> Result<Self, ValidationError> {
        link::read(code)
    }

    fn is_dealt_from(table: &Table<Self>, seed: Seed) -> bool {
        let (dealt, mut chance) = (table.game(), Chance::new(seed));
        let mut game =
            Self::deal(Setup { options: dealt.options, players: dealt.players() }, &mut chance);
        if let Some(score) = Self::match_score(dealt) {
            game.resume_match(score);
        }
        *table == Table::with_game(game, chance)
    }

    fn bot_pause(public: &View) -> u32 {
        match public.phase {
            Phase::Window(..) | Phase::Scored(_) => 1000 / u32::from(public.players()),
            Phase::Drawing(_) => 600,
            _ => 1300,
        }
    }
}

impl Bluffing<Self> for TimeBluff {
    fn animation(event: &Event) -> &[u32] {
        match event {
            Event::Shown(_) => &SHOWDOWN_STEPS_MS,
            Event::HandsPassed(_) => &[1800],
            Event::Flipped(_) => &[1100],
            _ => &[],
        }
    }

    fn challenge_status(view: &View) -> Option<ChallengeStatus> {
        if let Phase::Window(_, ChallengeWindow { challenger: Some(seat), .. }) = view.phase {
            return Some(ChallengeStatus::Challenged(seat));
        }
        Some(match view.challengeable_claim()? {
            claim if view.is_last(claim) => ChallengeStatus::LastCards,
            claim if view.viewer.seat().is_some() && view.hand_disproves(claim) => {
                ChallengeStatus::Disproved
            }
            _ => ChallengeStatus::Routine,
        })
    }

    fn answer_action(answer: Answer) -> Option<Action> {
        Some(Action::Answer(answer))
    }

    fn is_lie(view: &View, action: &Action) -> Option<bool> {
        let &Action::Play { pile, hidden, cover } = action else { return None };
        Some(!view.claim_on(pile, cover.map(Cover::card))?.is_true_of(hidden))
    }

    fn open_claim(view: &View) -> Option<ClaimFacts> {
        let claim = view.challengeable_claim()?;
        let pile = view.pile(claim.pile);
        let laid = 1 + u8::from(pile.top.is_some()) + u8::from(pile.partner.is_some());
        Some(ClaimFacts {
            player: claim.player,
            cards: 1,
            value: claim.hour.number(),
            pile_before: pile.size.saturating_sub(laid),
            cards_left: view.hand_sizes[claim.player],
        })
    }

    fn claim_made_by(view: &View, action: &Action) -> Option<ClaimFacts> {
        let &Action::Play { pile, hidden, cover } = action else { return None };
        let gives_a_card = matches!(cover, Some(Cover::Partner(_, Some(_))));
        let cover = cover.map(Cover::card);
        let (claim, rest) =
            (view.claim_on(pile, cover)?, view.hand_after(Some(hidden), cover).ok()?);
        let held = rest.len().saturating_sub(gives_a_card.into());
        Some(ClaimFacts {
            player: claim.player,
            cards: 1,
            value: claim.hour.number(),
            pile_before: view.pile(pile).size,
            cards_left: held as u8 + u8::from(is_draw_due(held)),
        })
    }

    fn challenge_result(event: &Event) -> Option<ChallengeResult> {
        if let Event::Shown(showdown) = event { Some(showdown.challenge_result()) } else { None }
    }

    fn is_claim(event: &Event) -> bool {
        matches!(event, Event::Hid(..))
    }

    fn runs_out_of_cards(event: &Event) -> bool {
        *event == Event::RoundOver(None)
    }

    fn match_score(game: &Self) -> Option<MatchScore> {
        let (round, dealer) = match game.phase {
            Phase::Over => return None,
            Phase::Scored(_) => {
                (game.number.saturating_add(1), game.dealer.left(game.totals.players()))
            }
            _ => (game.number, game.dealer),
        };
        (round > 1).then(|| MatchScore { round, dealer, totals: game.totals.clone() })
    }
}

impl SeriesGame for TimeBluff {
    const WINNER_STARTS: bool = false;
    const LADDER: Option<Ladder<Options>> = {
        let one_round = Options { partners: false, draw_by_hand: false, target: 0 };
        let with_partners = Options { partners: true, ..one_round };
        let to_25 = Options { target: 25, ..with_partners };
        let to_50 = Options { target: 50, ..with_partners };
        let tables = [
            (one_round, 2),
            (one_round, 2),
            (with_partners, 2),
            (to_25, 2),
            (to_25, 3),
            (to_25, 3),
            (to_25, 3),
            (to_50, 3),
        ];
        Some(Ladder { champion: Rival::Tom, tables })
    };

    type Options = Options;

    fn setup(options: Options, players: u8, _: Option<Seat>) -> Setup {
        Setup { options, players }
    }

    fn resume_match(&mut self, MatchScore { round, dealer, totals }: MatchScore) {
        self.phase = Phase::Turn(dealer.left(totals.players()));
        (self.number, self.dealer, self.totals) = (round, dealer, totals);
    }
}
