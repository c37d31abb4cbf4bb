//! Preferences are kept under the keys in `docs/formats.md`.

use app::{
    App, Message, Visit,
    model::{Overlay, Preference, Preferences, Switch},
};

use crate::{
    device::Device,
    page::{KEYS, count_key},
    tab::Tab,
};

#[test]
fn every_preference_is_remembered() {
    let device = Device::new();
    let mut tab = Tab::between_friends(&device);
    for (sheet, label, key, value) in [
        (Overlay::Preferences, "colours-dark", "theme", "dark"),
        (Overlay::Preferences, "colours-light", "theme", "light"),
        (Overlay::Preferences, "colours-system", "theme", "system"),
        (Overlay::Preferences, "speed-slow", "speed", "slow"),
        (Overlay::Preferences, "sound", "sound", "off"),
        (Overlay::Preferences, "sound", "sound", "on"),
        (Overlay::Preferences, "vibration", "vibration", "off"),
        (Overlay::Preferences, "landing-preview", "preview", "off"),
        (Overlay::Preferences, "shortcuts", "shortcuts", "off"),
        (Overlay::Opponent, "face-to-face", "face-to-face", "on"),
        (Overlay::Opponent, "take-turns", "take-turns", "off"),
        (Overlay::Opponent, "friend-hints", "friend-hints", "off"),
    ] {
        let before = tab.app.view().preferences;
        tab.in_sheet(sheet, |tab| tab.press(label));
        let after = tab.app.view().preferences;
        assert_ne!(after, before, "{label}");
        assert_eq!(device.storage.entries.borrow()[&format!("mancala.{key}")], value);
        assert_eq!(Tab::open(&device).app.view().preferences, after);
    }

    tab.in_sheet(Overlay::Opponent, |tab| tab.type_in("names", &str::to_uppercase));
    assert_eq!(device.storage.entries.borrow()["mancala.name.bottom"], "BOTTOM");
    assert_eq!(device.storage.entries.borrow()["mancala.name.top"], "TOP");
    assert_eq!(Tab::open(&device).app.view().preferences, tab.app.view().preferences);
}

#[test]
fn every_switch_is_stored_under_its_documented_key() {
    let manual = include_str!("../../../../docs/formats.md");
    for &switch in Switch::ALL {
        let (mut tab, is_on) = (Tab::new(), !switch.is_on_by_default());
        tab.send(Message::Prefer(Preference::Switch(switch, is_on)));
        assert_eq!(Tab::open(&tab.device).app.view().preferences.is_on(switch), is_on);
        assert!(manual.contains(&format!("`mancala.{switch}`")), "formats.md lacks {switch}");
    }
}

#[test]
fn one_press_mutes_from_any_screen_and_even_with_storage_full() {
    for (address, is_full) in [("", false), ("#/lesson.sowing.1", false), ("", true)] {
        let mut tab = Tab::open_at(&Device::new(), address);
        tab.device.set_full(is_full);
        tab.press("sound");
        assert!(!tab.app.update(Message::Hurry).preferences.is_on(Switch::Sound));
        tab.reload();
        assert_eq!(tab.app.view().preferences.is_on(Switch::Sound), is_full);
    }
}

#[test]
fn an_unknown_value_is_the_default() {
    let device = Device::new();
    for key in ["theme", "sound", "vibration", "face-to-face", "take-turns", "name.top"] {
        device.put(&format!("mancala.{key}"), "\u{202e}\n");
    }
    assert_eq!(Tab::open(&device).app.view().preferences, Preferences::default());
}

#[test]
fn vibration_is_offered_only_where_the_device_has_it() {
    for can_vibrate in [false, true] {
        let mut app = App::new(Visit { can_vibrate, ..Visit::default() });
        app.update(Message::Show(Overlay::Preferences));
        let html = KEYS.with(|keys| ui::draw(&app.view(), keys).html());
        assert_eq!(count_key(&html, "vibration"), usize::from(can_vibrate));
    }
}
