//! What a table shows before the planning, when the device meets something new: the scene that opens a
//! chapter, and the kinds of rule that it has not seen yet.

use std::rc::Rc;

use leptos::prelude::*;

use super::context::TableContext;
use crate::games::take_time::{Layout, chapter_scene};
use crate::platform::timer;
use crate::save::take_time::TakeTimePreferences;
use crate::ui::table::PromptLine;
use crate::ui::take_time::rule_description::{RuleDescription, describe_rules, legend};
use crate::ui::widgets::{Button, paragraph};

/// How long each of a scene's two pictures stays before the other.
const PICTURE_MS: u32 = 4000;

/// What is new to this device at the table's clock.
#[derive(Clone)]
pub struct Introduction {
    rules: Vec<RuleDescription>,
    /// The pictures of the chapter's scene, if the campaign has just reached the chapter.
    scene: Option<[Layout; 2]>,
}

impl Introduction {
    /// `None` if nothing is new.
    pub fn of(table: TableContext) -> Option<Self> {
        let TakeTimePreferences { explained, .. } =
            table.save.app.load(TakeTimePreferences::KEY).unwrap_or_default();
        let (dial, mut rules) = (table.view().dial, describe_rules(table.view().dial));
        rules.retain(|rule| explained.iter().all(|kind| kind != rule.kind));
        let is_new_chapter =
            table.save.overview().at_stake().is_some() && !explained.contains(&scene_key(table));
        let scene = chapter_scene(dial).filter(|_| is_new_chapter);
        (scene.is_some() || !rules.is_empty()).then_some(Self { rules, scene })
    }

    /// Dismissing the introduction records that it has been seen, and calls `on_done`.
    pub fn draw(self, table: TableContext, on_done: Callback<()>) -> AnyView {
        let Self { rules, scene } = self;
        let mut kinds: Vec<String> = Vec::new();
        for rule in &rules {
            kinds.extend(Some(rule.kind.to_owned()).filter(|kind| !kinds.contains(kind)));
        }
        let chapter = table.view().clock().id_or_plain().chapter();
        let text = match scene {
            Some(_) => {
                t!("tt.scene.title", number = chapter, name = t_nth!("tt.chapters", chapter))
            }
            None => t!("tt.discuss.new_symbols", count = kinds.len()),
        };
        let suits =
            kinds.iter().any(|kind| kind == "suits").then(|| paragraph(t!("tt.discuss.suits")));
        kinds.extend(scene.is_some().then(|| scene_key(table)));
        let dismiss = move || {
            let remember =
                |preferences: &mut TakeTimePreferences| preferences.explained.extend(kinds.clone());
            table.save.app.update_saved(TakeTimePreferences::KEY, remember);
            on_done.run(());
        };
        // The button is at the top, so that a second tap cannot land on "Look at my cards".
        view! {
            <div class="headline">
                <PromptLine text />
                <Button label=t!("tt.discuss.got_it") class="primary" on_click=dismiss />
            </div>
            <div class="notes tall" data-testid="new-symbols" tabindex="0">
                {scene.map(|pictures| play_scene(table, chapter, pictures))}
                {legend(rules)}
                {suits}
            </div>
        }
        .into_any()
    }
}

/// The entry in the list of what has been explained that stands for this chapter's scene.
fn scene_key(table: TableContext) -> String {
    format!("chapter-{}", table.view().clock().id_or_plain().chapter())
}

/// Shows the two pictures on the dial in turn, and returns their captions. A tap on a caption shows
/// its picture and stops the turns.
fn play_scene(table: TableContext, chapter: u8, pictures: [Layout; 2]) -> AnyView {
    let (shown, pictures) = (RwSignal::new(0), StoredValue::new(pictures));
    let show = move |index: usize| {
        shown.set(index);
        table.picture.set(Some(pictures.read_value()[index].clone()));
    };
    show(0);
    let is_held = StoredValue::new(false);
    let show_other = move || {
        if !is_held.get_value() {
            show(1 - shown.get_untracked());
        }
    };
    timer::every(PICTURE_MS, Rc::new(show_other));
    on_cleanup(move || _ = table.picture.try_set(None));
    let caption = |(index, label): (usize, String)| {
        let hold = move || {
            is_held.set_value(true);
            show(index);
        };
        view! { <Button label pressed=move || shown.get() == index on_click=hold /> }
    };
    let captions = [t_nth!("tt.scene.before", chapter), t_nth!("tt.scene.after", chapter)];
    view! { <div class="scene" data-testid="scene">{captions.into_iter().enumerate().map(caption).collect_view()}</div> }
        .into_any()
}
