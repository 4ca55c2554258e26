use gloo_storage::{LocalStorage, Storage as _};
use web_sys::Storage;

use crate::save::Disk;

/// `localStorage`. Where the browser denies it, it is empty and refuses every write.
pub struct LocalDisk;

fn storage() -> Option<Storage> {
    // `LocalStorage::raw` throws if storage is denied.
    web_sys::window()?.local_storage().ok()?.map(|_| LocalStorage::raw())
}

impl Disk for LocalDisk {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }
}

/// A flag that lasts through a reload, in this tab alone.
pub struct TabFlag(pub &'static str);

impl TabFlag {
    fn storage() -> Option<Storage> {
        web_sys::window()?.session_storage().ok()?
    }

    pub fn is_set(&self) -> bool {
        Self::storage()
            .and_then(|storage| storage.get_item(self.0).ok()?)
            .is_some_and(|it| it == "true")
    }

    pub fn set(&self, is_set: bool) {
        let _ = Self::storage().map(|storage| storage.set_item(self.0, &is_set.to_string()));
    }
}
