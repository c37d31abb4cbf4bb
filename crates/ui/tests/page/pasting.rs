//! What the page does with each kind of thing that the reader finds.

use app::{
    Message,
    model::{Effect, Export, LoadFault, Notice},
    screens::{Kind, Section, editor},
};
use kalah::{Players, Side, Strength};
use reader::Refusal;

use crate::{device::Device, tab::Tab};

const POSITION: &str = "4,4,0,5,5,5,1,4,4,4,4,4,4,0";

#[test]
fn a_list_of_pits_loads_with_the_chosen_players_and_is_copied_back() {
    let mut tab = Tab::new();
    tab.choose("level-hard");
    tab.send(Message::Load("３、６".into()));
    assert_eq!((&*tab.moves(), tab.app.game().players), ("36", Players::Computer(Strength::Hard)));
    tab.press("copy-pits");
    assert_eq!(tab.done.last(), Some(&Effect::Copy(Export::Pits("3 6".into()))));

    let mut friends = Tab::between_friends(&Device::new());
    friends.send(Message::Load("top: 1".into()));
    let record = friends.app.game();
    assert_eq!((record.game.first(), record.players), (Side::Top, Players::Friends));
}

#[test]
fn a_pasted_position_or_address_opens_its_screen_and_leaves_the_game() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.play(&[1]);
    tab.send(Message::Load(format!("[{}]", POSITION.replace(',', " "))));
    assert_eq!((tab.screen(), &*tab.counts()), (Kind::Analysis, POSITION));
    tab.send(Message::Section(Section::Play));
    tab.send(Message::Load("<https://example.org/#/lesson.extra-turn.1>".into()));
    assert_eq!((tab.screen(), &*tab.moves()), (Kind::Lesson, "1"));
}

#[test]
fn the_editor_takes_any_digits_and_any_form() {
    let wide = |count: &str| {
        count.chars().map(|it| char::from_u32(u32::from(it) + 0xfee0).unwrap()).collect()
    };
    let fields: Vec<String> = POSITION.split(',').map(wide).collect();
    let mut tab = Tab::new();
    tab.analyse("analysis-set-up");
    tab.send(editor::Action::Paste(fields.join("、")));
    assert_eq!((tab.screen(), &*tab.counts()), (Kind::Analysis, POSITION));
}

#[test]
fn a_mangled_link_in_the_address_bar_opens_or_says_why_not() {
    assert_eq!(Tab::open_at(&Device::new(), "#k1g03%2001hhj63)").moves(), "36");
    let refused = Notice::NotLoaded(LoadFault::Refused(Refusal::Capitals));
    assert_eq!(Tab::open_at(&Device::new(), "#K1G0301HHJ63").notice(), Some(refused));
    assert_eq!(Tab::open_at(&Device::new(), "#keyboard").notice(), None);
}

#[test]
fn a_link_that_the_share_sheet_did_not_take_can_be_copied() {
    let mut tab = Tab::new();
    let link = Export::Link(tab.share());
    tab.send(Message::NotShared(link.clone()));
    tab.press("notice-copy-link");
    assert_eq!(tab.done.last(), Some(&Effect::Copy(link)));
}
