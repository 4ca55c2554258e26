//! Gives this device its medals when an attempt ends, and shows them on the result screen.

use leptos::prelude::*;

use super::context::{Awards, TableContext};
use crate::save::take_time::Medals;
use crate::ui::take_time::medals;
use crate::ui::widgets::{span, watch};

/// Stores the medals as soon as the last card is down, so that leaving during the reveal loses none.
pub fn award_when_over(table: TableContext) {
    let (app, medals) = (table.save.app, RwSignal::new(Medals::default()));
    if !table.has_seat()
        || table.save.mode.standalone.is_some()
        || table.match_handle.signals.is_tutorial()
    {
        return;
    }
    let is_over = Memo::new(move |_| table.is_revealed());
    let award = move || {
        medals.set(medals::load(app));
        let won = medals.write().award(&table.save.overview(), &table.view())?;
        if won.count() > 0 {
            medals::keep(app, &medals.read());
        }
        Some(Awards { medals, won })
    };
    watch(move || {
        if is_over.get() {
            table.awards.set(untrack(award));
        }
    });
}

/// The clock's medals after a pass, and what the pass has unlocked if it `ends_chapter`.
pub fn awards(table: TableContext, ends_chapter: bool) -> Option<AnyView> {
    let Awards { medals, won } = table.awards.get().filter(|awards| awards.won.count() > 0)?;
    let clock = table.view().clock().id()?;
    let unlock = (ends_chapter && table.unlocks(clock.chapter())).then(|| {
        view! {
            <div class="unlocked" data-testid="unlocked">
                {span("text", t!("tt.unlock.new"))}
                {medals::unlock_button(table.save.app, medals, clock.chapter())}
            </div>
        }
    });
    Some(view! { {unlock} {medals::list(medals.read_untracked().of(clock), won)} }.into_any())
}
