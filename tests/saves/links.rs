//! Deals, replays and clocks as links.

use tell_time::bots::{Bots, Knowledge};
use tell_time::engine::*;
use tell_time::games::bluff::{Bluff, Variant};
use tell_time::games::office::Office;
use tell_time::games::shedding::Shedding;
use tell_time::games::take_time::{self, ClockId, TakeTime};
use tell_time::games::time_bluff::{self, TimeBluff};
use tell_time::save::link::address::{PASTE_LIMIT, PasteError, find_in, tidy};
use tell_time::save::link::{
    CODE_LIMIT, Comparisons, LinkError, ReceivedDealProgress, SeatResult, SentDeal,
};
use tell_time::save::replay::Replay;
use tell_time::save::take_time::NamedClock;
use tell_time::save::*;

use crate::support::*;

const DIGITS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn stock(number: u8) -> String {
    format!("Player {number}")
}

/// A lineup of people whose names have the greatest length allowed.
fn long_names(players: u8) -> Lineup {
    let name = |seat: u8| "鐘".repeat(15) + &char::from(b'A' + seat).to_string();
    (0..players).map(|seat| Player { name: name(seat), kind: PlayerKind::Person }).collect()
}

pub fn play_out<G: Bots>(current_match: &mut Match<G>) -> Replay<G> {
    let mut chance = Chance::new(5.into());
    while let Some(seat) = current_match.table.awaited().first() {
        let action = G::EASY(&Knowledge::of(&current_match.table, seat), &mut chance);
        current_match
            .submit(Input { prompt: current_match.table.prompt(), seat, action }, false)
            .unwrap();
    }
    Replay::of(current_match.move_log.as_ref().unwrap(), current_match.lineup.clone()).unwrap()
}

fn played<G: Bots>(setup: G::Setup, lineup: Lineup, seed: u64) -> Replay<G> {
    play_out(&mut Match::deal(setup, lineup, Origin::Series, seeds(seed)))
}

fn series<G: Bots + SeriesGame>(options: G::Options, lineup: Lineup) -> Replay<G> {
    played(G::setup(options, lineup.players(), None), lineup, 9)
}

fn attempt(mix: usize, lineup: Lineup) -> Replay<TakeTime> {
    let id = ClockId::all().nth(mix % ClockId::COUNT).unwrap();
    let clock =
        if mix % 5 == 4 { any_clock(&mut Chance::new((mix as u64).into())) } else { id.into() };
    let handicaps = handicaps(if mix % 2 == 1 { mix } else { 0 }, id).allowed_on(clock);
    let setup = take_time::Setup {
        clock,
        handicaps,
        bonus: bonus(mix as u8 % 4),
        ..setup("plain", lineup.players())
    };
    played(with_quick_plan(setup), lineup, mix as u64)
}

fn code<G: Playable>(replay: &Replay<G>) -> String {
    SentDeal::of(replay, Seat::FIRST).unwrap().code()
}

/// Asserts that a friend who opens the link and makes the same moves sees the same cards, although
/// their device has another random seed.
fn gives_the_same_game<G: Bots + SaveableGame>(replay: Replay<G>) {
    let (code, seat) = (code(&replay), Seat::FIRST);
    assert!(
        code.len() <= CODE_LIMIT && code.bytes().all(|byte| byte.is_ascii_alphanumeric()),
        "{code}"
    );
    let deal = SentDeal::open::<G>(&code).unwrap();
    assert_eq!(
        (deal.score, deal.sender(), deal.code()),
        (SeatResult::of(&replay, seat), Some(&*replay.lineup[seat].name), code.clone())
    );

    let mut save: G::Save =
        decode(&encode(&deal.new_save::<G>(&stock, 77.into()).unwrap())).unwrap();
    assert_eq!(save.current_match().unwrap().lineup.people(), SeatSet::only(seat));
    for (seat, action) in replay.decisions() {
        let prompt = save.current_match().unwrap().table.prompt();
        save.submit(Input { prompt, seat, action: action.clone() }, false).unwrap();
    }
    let ReceivedDealProgress { code: kept, replay: own, .. } =
        ReceivedDealProgress::<G>::of(&save).unwrap();
    assert_eq!(
        (kept, own.as_ref().unwrap().end(), own.unwrap().cards()),
        (code, replay.end(), replay.cards())
    );
}

#[test]
fn a_link_gives_the_same_cards_at_the_smallest_and_the_largest_table_of_each_game() {
    for lineup in [lineup(3), long_names(8)] {
        gives_the_same_game(series::<Shedding<Bluff>>(Variant::Chinese, lineup.clone()));
        gives_the_same_game(series::<Shedding<Bluff>>(Variant::American, lineup));
    }
    for (lineup, target) in [(lineup(2), 0), (lineup(3), 25), (long_names(6), 25)] {
        gives_the_same_game(series::<TimeBluff>(
            time_bluff::Options { target, ..Default::default() },
            lineup,
        ));
    }
    for lineup in [lineup(2), long_names(12)] {
        gives_the_same_game(series::<Shedding<Office>>((), lineup));
    }
    for mix in 0..40 {
        gives_the_same_game(attempt(mix, long_names(2 + mix as u8 % 3)));
    }
}

#[test]
fn a_replay_has_every_position_of_the_attempt() {
    for mix in 0..64 {
        let replay = attempt(mix, lineup(2 + mix as u8 % 3));
        let mut sent = SentDeal::of(&replay, Seat::FIRST).unwrap();
        sent.step = 5;
        let opened = SentDeal::open::<TakeTime>(&sent.code()).unwrap();
        let games = |replay: &Replay<TakeTime>| {
            replay.frames.iter().map(|frame| frame.game.clone()).collect::<Vec<_>>()
        };
        assert_eq!((games(&opened.replay(&stock).unwrap()), opened.step), (games(&replay), 5));
    }
}

#[test]
fn a_game_that_has_outgrown_its_move_log_can_still_be_sent() {
    let setup = Shedding::<Office>::setup((), 2, None);
    let mut current_match =
        Match::<Shedding<Office>>::deal(setup, lineup(2), Origin::Series, seeds(1));
    let short = play_out(&mut current_match.clone());
    for _ in 0..6000 {
        let (prompt, seat) =
            (current_match.table.prompt(), current_match.table.awaited().first().unwrap());
        current_match
            .submit(Input { prompt, seat, action: tell_time::games::shedding::Action::Pass }, false)
            .unwrap();
    }
    let long = play_out(&mut current_match);
    assert!(long.is_partial && long.cards().is_some() && long.cards() == short.cards());
}

/// Each line of the fixture has a real link, and then the first seat's cards. Such links must open
/// in every later release.
#[test]
fn links_of_the_first_version_still_open() {
    fn dealt<G: SaveableGame>(code: &str) -> String {
        let save = SentDeal::open::<G>(code).unwrap().new_save::<G>(&stock, 0.into()).unwrap();
        let game = serde_json::to_value(save.current_match().unwrap().table.game()).unwrap();
        format!(
            "{}",
            if game["rows"].is_null() { &game["round"]["hands"][0] } else { &game["rows"][0] }
        )
    }
    let links = fixture("links-1.txt");
    for line in links.lines() {
        let (link, expected) = line.split_once(' ').unwrap();
        let found = match link.split('/').collect::<Vec<_>>()[1..] {
            [_, "clock", code] => json(&NamedClock::open(code).unwrap()),
            ["take-time", _, code] => dealt::<TakeTime>(code),
            ["time-bluff", _, code] => dealt::<TimeBluff>(code),
            ["bluff", _, code] => dealt::<Shedding<Bluff>>(code),
            [.., code] => dealt::<Shedding<Office>>(code),
            [] => unreachable!(),
        };
        assert_eq!(found, expected);
    }
    assert_eq!(links.lines().count(), 5);
}

#[test]
fn text_appended_to_a_link_is_ignored_and_every_other_change_has_its_own_error() {
    let code = code(&attempt(6, lineup(3)));
    let open = |text: &str| {
        SentDeal::open::<TakeTime>(
            tidy(&format!("#/take-time/deal/{text}")).rsplit('/').next().unwrap(),
        )
    };
    for addition in [
        ".",
        ").",
        "%20",
        "%22%3E",
        "?fbclid=IwAR0",
        "&utm_source=x",
        "_",
        "-",
        "lol",
        "快来玩",
        "\u{200b}",
    ] {
        assert_eq!(open(&format!("{code}{addition}")), open(&code), "{addition}");
    }
    assert!(open(&code).is_ok());
    for length in 0..code.len() {
        assert_eq!(open(&format!("{}…", &code[..length])), Err(LinkError::Truncated));
    }
    for place in 3..code.len() {
        let other = if &code[place..=place] == "a" { "b" } else { "a" };
        assert_eq!(
            open(&[&code[..place], other, &code[place + 1..]].concat()),
            Err(LinkError::BadChecksum)
        );
    }
    assert_eq!(open(&format!("3{}", &code[1..])), Err(LinkError::Newer));
    assert_eq!(open(&format!("1ZZ{}", "a".repeat(9000))), Err(LinkError::TooLong));
    assert_eq!(SentDeal::open::<TimeBluff>(&code), Err(LinkError::BadChecksum));
}

/// Copies of `code` with up to three digits changed, each with a valid checksum.
fn mutated_codes(kind: &str, code: &str, count: usize) -> Vec<String> {
    let mut chance = Chance::new(11.into());
    let mutate = |_| {
        let mut contents = code.as_bytes()[3..code.len() - 4].to_vec();
        for _ in 0..=chance.below(3) {
            // Changes favour the two ends, where the counts and the seats are.
            let (length, reach) = (contents.len() as u32, *chance.pick(&[12, 40, 1000]).unwrap());
            let from_end = chance.below(reach.min(length));
            let place = if chance.percent(50) { from_end } else { length - 1 - from_end } as usize;
            let (kinds, other) =
                (*chance.pick(&[4, 13, 62]).unwrap(), chance.below(length) as usize);
            match chance.below(8) {
                0 => _ = contents.remove(place),
                1 | 2 => contents.swap(place, other),
                _ => contents[place] = *chance.pick(&DIGITS[..kinds]).unwrap(),
            }
        }
        link::frame(kind, &CodeWriter(String::from_utf8(contents).unwrap()))
    };
    (0..count).map(mutate).collect()
}

fn is_refused_or_plays<G: Bots + SaveableGame>(replay: Replay<G>) {
    let mutated_codes = mutated_codes(G::SLUG, &code(&replay), 3000);
    let opened: Vec<SentDeal> =
        mutated_codes.iter().filter_map(|code| SentDeal::open::<G>(code).ok()).collect();
    assert!((30..2700).contains(&opened.len()), "{}", opened.len());
    for (nth, deal) in opened.iter().enumerate() {
        let mut save: G::Save =
            decode(&encode(&deal.new_save::<G>(&stock, 0.into()).unwrap())).unwrap();
        assert_eq!(deal.replay::<G>(&stock).is_ok(), deal.has_moves());
        assert!(SentDeal::open::<G>(&deal.code()).is_ok());
        if nth % (opened.len() / 10) == 0 {
            play_out(save.current_match_mut().unwrap());
        }
    }
}

#[test]
fn a_forged_link_is_refused_or_gives_a_game_that_can_be_played() {
    is_refused_or_plays(attempt(29, lineup(3)));
    is_refused_or_plays(series::<TimeBluff>(
        time_bluff::Options { target: 5, ..Default::default() },
        lineup(3),
    ));
    is_refused_or_plays(series::<Shedding<Bluff>>(Variant::American, lineup(4)));
    is_refused_or_plays(series::<Shedding<Office>>((), lineup(4)));

    let named = NamedClock {
        name: "<b>Ünï</b> 鐘".to_owned(),
        clock: "fixed, spread 9 | sum 8-12 | 1S+2L | gap 3 to 4 | | near 12 | 2nd".parse().unwrap(),
    };
    assert_eq!(NamedClock::open(&named.code()).as_ref(), Ok(&named));
    let opened: Vec<_> = mutated_codes("clock", &named.code(), 3000)
        .iter()
        .filter_map(|code| NamedClock::open(code).ok())
        .collect();
    assert!((30..2700).contains(&opened.len()), "{}", opened.len());
    for named in opened {
        take_time::RuleConflict::all(named.clock);
        assert_eq!(NamedClock::open(&named.code()), Ok(named));
    }
}

#[test]
fn a_deal_to_play_holds_no_name_that_its_sender_was_not_shown() {
    let mut sent = SentDeal::of(&attempt(6, long_names(3)), seat(1)).unwrap();
    sent.sign("");
    sent.drop_other_names();
    let opened = SentDeal::open::<TakeTime>(&sent.code()).unwrap();
    assert!(!format!("{opened:?}").contains('鐘'), "{opened:?}");
    assert!(format!("{:?}", SentDeal::of(&attempt(6, long_names(3)), seat(1))).contains('鐘'));
}

#[test]
fn a_game_that_a_bot_has_played_for_its_sender_goes_as_a_bots() {
    let setup = Shedding::<Office>::setup((), 2, None);
    let sent = |stand_ins| {
        let mut current_match =
            Match::<Shedding<Office>>::deal(setup, lineup(2), Origin::Series, seeds(1));
        current_match.stand_ins = stand_ins;
        let replay = play_out(&mut current_match);
        let is_marked = replay.frames.iter().any(|frame| frame.stood_in.contains(seat(0)));
        (SentDeal::open::<Shedding<Office>>(&code(&replay)).unwrap().was_played_by_bot(), is_marked)
    };
    assert_eq!([SeatSet::EMPTY, SeatSet::only(seat(0))].map(sent), [(false, false), (true, true)]);
}

#[test]
fn a_sent_daily_deal_is_known_by_its_cards() {
    let daily = take_time::DailyDeal::of(day("2027-03-01"))[1];
    let found = |today| take_time::DailyDeal::with_deck(&daily.deck(), day(today));
    assert_eq!([found("2027-03-01"), found("2029-01-01")], [Some(daily); 2]);
    assert_eq!(take_time::DailyDeal::with_deck(&take_time::Card::deck(), day("2027-03-01")), None);
}

type Cheat = Shedding<Bluff>;

/// The deal of `seed` as sent by `name`, whose moves were chosen with the random seed `luck`.
fn result(seed: u64, name: &str, luck: u64) -> SentDeal {
    let setup = Cheat::setup(Variant::Chinese, 3, None);
    let mut current_match = Match::<Cheat>::deal(setup, lineup(3), Origin::Series, seeds(seed));
    let mut chance = Chance::new(luck.into());
    while let Some(seat) = current_match.table.awaited().first() {
        let action = Cheat::EASY(&Knowledge::of(&current_match.table, seat), &mut chance);
        current_match
            .submit(Input { prompt: current_match.table.prompt(), seat, action }, false)
            .unwrap();
    }
    let replay =
        Replay::of(current_match.move_log.as_ref().unwrap(), current_match.lineup).unwrap();
    let mut sent = SentDeal::of(&replay, Seat::FIRST).unwrap();
    sent.sign(name);
    sent
}

#[test]
fn every_comparison_stays_with_its_first_result() {
    let (mut all, theirs) = (Comparisons::default(), [1, 2].map(|seed| result(seed, "Zoë", 1)));
    let own = [result(1, "Ann", 2), result(2, "Ann", 2), result(1, "Ann", 3)];
    assert!(!own[0].has_same_result(&own[2]));
    for (date, (own, theirs)) in (0..).zip(own.iter().zip(theirs.iter().cycle())) {
        all.record::<Cheat>(own, Some(theirs), date);
    }
    let all: Comparisons = decode(&encode(&all)).unwrap();
    assert_eq!(all.finished().count(), 2);
    let found = theirs.map(|link| all.own_result::<Cheat>(&link).unwrap().code());
    assert_eq!(found, [own[0].code(), own[1].code()]);
}

#[test]
fn a_deal_that_a_friend_sends_back_has_both_results_and_ones_own_link_has_not() {
    let (mut all, own) = (Comparisons::default(), result(1, "Ann", 2));
    all.record_sent::<Cheat>(&own, 0);
    let found = |link: SentDeal| all.own_result::<Cheat>(&link).map(|own| own.code());
    assert_eq!(found(result(1, "Zoë", 1)), Some(own.code()));
    assert_eq!([found(own), found(result(2, "Zoë", 1))], [None, None]);
}

#[test]
fn a_sent_deal_that_was_finished_before_there_were_comparisons_gets_one() {
    let theirs = result(1, "Zoë", 1);
    let mut save = theirs.new_save::<Cheat>(&stock, 0.into()).unwrap();
    play_out(save.current_match_mut().unwrap());
    let browser = browser::FakeStorage::default();
    let mut store = Store::new(&browser);
    store.save(&ReceivedDealProgress::<Cheat>::key(), &save).unwrap();

    let comparisons = link::load_comparisons::<Cheat>(&mut store, 1);
    assert!(comparisons.own_result::<Cheat>(&theirs).is_some());
    assert_eq!(store.load(Comparisons::KEY).as_ref(), Some(&comparisons));
    assert_eq!(link::load_comparisons::<Cheat>(&mut store, 2), comparisons);
}

#[test]
fn a_pasted_link_is_found_as_people_send_it() {
    for pasted in [
        "https://a.example/play/#/join/relay/Ab-_9",
        "  https://a.example/?utm=1#/join/relay/Ab-_9\r\n",
        "#/join/relay/Ab-_9",
        "Come and play:\nhttps://a.example/#/join/relay/Ab-_9. See you!",
        "“https://a.example/#/join/relay/Ab-_9”",
        "来玩吧https://a.example/#/join/relay/Ab-_9快点",
        "\u{feff}<https://a.example/#/join/relay/Ab\u{200b}-_9>",
        "[a.example/#/join/relay/Ab-_9](https://a.example/#/join/relay/Ab-_9)",
        "https://out.example/l?u=https%3A%2F%2Fa.example%2F%23%2Fjoin%2Frelay%2FAb-_9&h=1",
    ] {
        assert_eq!(find_in(pasted).as_deref(), Ok("#/join/relay/Ab-_9"), "{pasted}");
    }
    for pasted in ["", "hello", "https://a.example/", "https://a.example/#/", "%ff%"] {
        assert_eq!(find_in(pasted), Err(PasteError::NoLink), "{pasted}");
    }
    assert_eq!(find_in("a/#/daily b/#/bluff"), Err(PasteError::SeveralLinks));
    assert_eq!(find_in(&"#/daily ".repeat(PASTE_LIMIT)), Err(PasteError::TooLong));
}

#[test]
fn the_largest_plan_that_a_team_can_make_fits_in_a_link_but_is_not_the_receivers_own() {
    let plan = format!(
        "{}from=1 end=0 starter=11-12 lead=closest show=0 graded=false",
        "10-12,10-12,10-12,10-12=44 ".repeat(6)
    );
    let plan = take_time::Plan {
        stage: take_time::PlanStatus::Own,
        ..take_time::Plan::default().with(plan.parse().unwrap())
    };
    let replay: Replay<TakeTime> =
        played(take_time::Setup { plan, ..setup("9-2", 4) }, lineup(4), 1);
    let opened = SentDeal::open::<TakeTime>(&code(&replay)).unwrap().opening::<TakeTime>().unwrap();
    let received = opened.view(Viewer::Public).plan;
    assert!(plan.is_teams_own() && !received.is_teams_own() && received.is_followed(false));
    assert_eq!(received.proposal, plan.proposal);
}
