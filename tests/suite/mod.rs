//! The suite that every game has to pass. A game joins it by implementing `GameUnderTest`.

mod checks;
mod shedding;
mod take_time;
mod time_bluff;
mod transcripts;

/// Defines one test for each check, for the given game.
#[macro_export]
macro_rules! suite {
    ($game:ty) => {
        $crate::suite!($game: cards_are_conserved, every_unfinished_state_has_a_move,
            a_job_gets_the_bots_own_move_and_the_simple_one_is_legal,
            a_hint_is_a_legal_move, a_replay_shows_each_seat_what_it_saw,
            the_tutorial_is_legal_and_ends_in_a_win,
            a_refused_input_changes_nothing, a_repeated_input_does_nothing,
            saving_and_loading_changes_nothing, unseen_cards_change_nothing_for_a_seat);
    };
    ($game:ty: $($check:ident),*) => {$(
        #[test]
        fn $check() {
            $crate::suite::checks::$check::<$game>();
        }
    )*};
}
