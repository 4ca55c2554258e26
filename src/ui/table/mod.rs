//! The parts of a table's screen that all games share, and the handles through which a game's
//! screens read the match and make moves.

mod annotations;
mod awards;
mod badge;
mod bot_delay;
mod challenge_window;
mod client_sync;
mod comparison;
mod control_panel;
mod curtain;
mod flagged_answers;
mod frame;
mod game_ui;
mod habit_remarks;
mod hand;
mod header_tools;
mod hints;
mod host_button;
mod lineup;
mod log;
mod loss;
mod match_handle;
mod mode;
mod name_plate;
mod persona;
mod pile;
mod play_from_replay;
mod player_ring;
mod prompt;
mod reasons;
mod replay;
mod resume;
mod rivals;
mod save_handle;
mod seat_picker;
pub mod sent;
mod series;
mod series_list;
mod setup;
mod setup_draft;
mod share_sheet;
mod showdown;
mod side_panel;
mod signals;
mod start_page;
mod turn_alert;
mod tutorial;
mod winners;
mod worker_query;

pub use annotations::{ReplayAnnotations, ReplayCursor};
pub use awards::outcome_text;
pub use badge::badge;
use challenge_window::ChallengeControls;
pub use challenge_window::answer_suggestion;
pub use client_sync::{open_match, open_tutorial, replay_of_table};
pub use control_panel::{ControlPanelContent, choice_row, control_panel};
pub use curtain::{Curtain, hide_hand_button};
pub use frame::{Board, TableFrame};
pub use game_ui::{CardPicture, GameUi};
pub use hand::{CardStack, HandStacks};
pub use header_tools::{TableTools, rules_button};
pub use hints::{labelled_replay_button, notes_with_hints, replay_button};
pub use host_button::{
    campaign_of_online_table, games_to_host, host_online_button, host_online_now,
    reset_online_series,
};
pub use lineup::{
    LineupEditor, add_rival_buttons, another_bot, bot_level_picker, change_seats, checked_lineup,
    default_lineup, lineup_summary, people_lineup,
};
use log::{Announcer, LogLines};
pub use loss::confirm_loss;
pub use match_handle::{DropHandlers, MatchHandle};
pub use mode::{StandaloneMatchPage, TableMode};
pub use name_plate::name_plate;
pub use pile::{
    CARD_BACK_SELECTOR, PiledClaim, arriving, card_back, card_backs, claim_chips, claim_lines,
    face_down_pile, flipping_card,
};
pub use player_ring::{SeatDisplay, player_ring};
pub use prompt::PromptLine;
pub use reasons::bluff_reason_text;
pub use replay::{keep_button, keep_error_message, replay_page};
pub use resume::{resume_list, resume_list_with_tools};
pub use save_handle::SaveHandle;
pub use series::SeriesHandle;
pub use series_list::resumable_series;
pub use setup::{SetupContent, later_setup_page, setup_page};
pub use setup_draft::SetupDraft;
pub use showdown::{ShowdownAnimation, ShowdownContent};
pub use signals::TableSignals;
pub use start_page::{StartPage, together_page};
pub use tutorial::{tutorial_end_panel, tutorial_header, tutorial_offer};
pub use winners::winners_panel;
pub use worker_query::{ask_worker, ask_worker_interruptibly};
