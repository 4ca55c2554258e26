//! Files that a player downloads or picks.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    /// Downloads `text` as a file called `<stem>-<today>.json`.
    pub fn download(stem: &str, text: &str);
    fn decode(file: &File) -> Promise;
}

/// A file that the player has picked, and that has not been read yet.
pub struct PickedFile(File);

impl PickedFile {
    /// Takes the file from the input that fired `event`. It clears the input, so that the same file
    /// can be picked again.
    pub fn from(event: &Event) -> Option<Self> {
        let input: HtmlInputElement = event.target()?.unchecked_into();
        let file = input.files()?.get(0);
        input.set_value("");
        file.map(Self)
    }

    pub fn name(&self) -> String {
        self.0.name()
    }

    /// The file's size in bytes.
    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    pub async fn read(&self) -> Option<String> {
        decode(&self.0).await.ok()?.as_string()
    }
}
