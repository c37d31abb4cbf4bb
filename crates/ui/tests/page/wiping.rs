//! Browsers that may delete what is stored, or ignore a download.

use app::{
    Message,
    model::{Effect, Export, Notice},
    screens::Kind,
};

use crate::{device::Device, tab::Tab};

/// Finishes a game, and gives the browser's answer to being asked to keep storage.
fn finish_game(tab: &mut Tab, is_kept: bool) -> Option<Notice> {
    tab.play_out();
    assert!(tab.done.contains(&Effect::KeepStorage));
    tab.send(Message::StorageKept(is_kept));
    tab.notice()
}

#[test]
fn a_browser_that_wipes_weekly_is_warned_of_once_with_the_way_to_the_home_screen() {
    let mut device = Device::new();
    device.wipes_weekly = true;
    let mut tab = Tab::between_friends(&device);
    tab.send(Message::StorageKept(false));
    assert_eq!(tab.notice(), None);
    assert_eq!(finish_game(&mut tab, false), Some(Notice::MayBeWiped { after_a_week: true }));
    tab.accept();
    assert_eq!(tab.screen(), Kind::You);
    tab.shows("safeguard-install");

    let file = tab.backup();
    assert!(!file.contains("wipe-warning"), "another browser has not given the warning");
    tab.reload();
    tab.press("play-again");
    assert_eq!(finish_game(&mut tab, false), None);
}

#[test]
fn other_browsers_are_warned_of_after_a_few_games_unless_they_keep_storage() {
    for is_kept in [false, true] {
        let mut tab = Tab::between_friends(&Device::new());
        let notices = [(); 4].map(|()| {
            let notice = finish_game(&mut tab, is_kept);
            tab.press("play-again");
            notice
        });
        let warning = (!is_kept).then_some(Notice::MayBeWiped { after_a_week: false });
        assert_eq!(notices, [None, None, warning, None]);
        tab.in_you(|tab| tab.lacks("safeguard-install"));
    }
}

#[test]
fn saving_names_the_file_and_offers_its_text_which_loads_like_the_file() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.play(&[1]);
    for (key, name) in [("save", "mancala-game.json"), ("everything-save", "mancala-backup.json")] {
        tab.press(key);
        tab.reads(name);
        tab.accept();
        let Some(Effect::Copy(Export::File(file))) = tab.done.last() else { panic!("no copy") };
        let mut other = Tab::new();
        other.send(Message::Load(file.text.to_string()));
        assert_eq!(other.moves(), "1");
        tab.press("you");
    }
}
