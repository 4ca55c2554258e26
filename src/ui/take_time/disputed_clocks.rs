//! Transcriptions of the physical game disagree about one symbol (a rule printed on a segment) on
//! each of four clocks, so each of those clocks has two versions, called "readings". The player
//! chooses the one that matches their copy of the game, and the device remembers it.

use leptos::prelude::*;

use super::rule_description::describe_symbol;
use crate::games::take_time::{Clock, ClockId, Dial};
use crate::save::take_time::TakeTimePreferences;
use crate::ui::app::App;
use crate::ui::widgets::{Button, span};

/// The clock `id`, in the version that this device plays.
pub fn chosen_reading(app: App, id: ClockId) -> Clock {
    let chosen = |_| app.load::<TakeTimePreferences>(TakeTimePreferences::KEY);
    id.other_reading().and_then(chosen).unwrap_or_default().reading(id)
}

/// Two buttons that choose between a disputed clock's versions. A choice is saved and written to
/// `clock`. `None` if the clock is not disputed.
pub fn reading_choice(app: App, clock: RwSignal<Clock>) -> Option<AnyView> {
    let id = clock.get_untracked().id()?;
    let option = |option: Clock| {
        let (at, [symbol, _]) = option.dispute()?;
        let description = describe_symbol(Dial::new(option), at, symbol);
        let (label, glyph) = (description.help.clone(), description.glyph());
        let choose = move || {
            app.update_saved(TakeTimePreferences::KEY, |preferences: &mut TakeTimePreferences| {
                preferences.choose_reading(option)
            });
            clock.set(option);
        };
        Some(
            view! { <Button label class="sign" pressed=move || clock.get() == option on_click=choose>{glyph}</Button> },
        )
    };
    let choice = view! {
        <div class="field" role="group" aria-label=t!("box.which_symbol") data-testid="readings">
            {span("caption", t!("box.which_symbol"))} {option(id.into())} {option(id.other_reading()?)}
        </div>
    };
    Some(choice.into_any())
}
