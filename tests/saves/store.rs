use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use tell_time::save::*;

/// A browser's storage, which several tabs can share.
#[derive(Default)]
struct Browser {
    entries: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
}

impl Disk for &Browser {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.entries.borrow_mut().insert(key.into(), text.into());
        }
        !self.is_full.get()
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }
}

fn at(speed: Speed) -> Settings {
    Settings { speed, ..Settings::default() }
}

#[test]
fn an_unreadable_entry_is_reported_and_never_overwritten() {
    let mut browser = &Browser::default();
    browser.write("tell-time:game:1", "{oops");
    let mut store = Store::new(browser);
    assert_eq!(store.save("game:1", &at(Speed::Fast)), Err(NotSaved::Stale));
    assert_eq!(store.load::<Settings>("game:1"), None);
    assert_eq!(store.save("game:1", &at(Speed::Fast)), Err(NotSaved::Protected));

    assert_eq!(store.load("game:1"), Some(at(Speed::Fast)), "play goes on from memory");
    assert_eq!(store.unreadable(), [("game:1".into(), Unreadable::NotJson)]);
    assert_eq!(store.raw("game:1").unwrap(), "{oops");
    assert_eq!(store.claim("game"), 2);
}

#[test]
fn a_stale_tab_cannot_overwrite_newer_progress() {
    let browser = Browser::default();
    let (mut one, mut other) = (Store::new(&browser), Store::new(&browser));
    one.save("game", &at(Speed::Relaxed)).unwrap();
    other.load::<Settings>("game");
    one.save("game", &at(Speed::Fast)).unwrap();

    assert_eq!(other.save("game", &at(Speed::Normal)), Err(NotSaved::Stale));
    assert_eq!(other.load("game"), Some(at(Speed::Fast)));
    assert_eq!(other.save("game", &at(Speed::Normal)), Ok(()));
}

#[test]
fn what_a_full_disk_refuses_is_held_until_there_is_room() {
    let browser = Browser::default();
    let mut store = Store::new(&browser);
    browser.is_full.set(true);
    assert_eq!(store.save("game:1", &at(Speed::Fast)), Err(NotSaved::Refused));
    assert_eq!(store.load("game:1"), Some(at(Speed::Fast)));
    assert_eq!((store.is_behind(), store.numbers("game")), (true, vec![1]));

    browser.is_full.set(false);
    assert_eq!(store.save("game:1", &at(Speed::Relaxed)), Ok(()));
    assert!(!store.is_behind());
}

#[test]
fn other_sites_keys_are_left_out() {
    let mut browser = &Browser::default();
    for key in ["game:1", "tell-time:game:habits", "tell-time:games:2", "tell-time:game:7"] {
        browser.write(key, "");
    }
    assert_eq!(Store::new(browser).numbers("game"), [7]);
}
