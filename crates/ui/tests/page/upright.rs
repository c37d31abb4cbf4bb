//! The upright board.

use app::{
    Message,
    model::{Arrow, Effect, Orientation, Target},
};
use kalah::{Cell, Pit, Side};

use crate::tab::Tab;

fn upright() -> Tab {
    let mut tab = Tab::new();
    tab.send(Message::Tall(true));
    tab.press("upright");
    tab
}

#[test]
fn the_choice_is_remembered_and_gives_way_where_there_is_no_room() {
    let mut tab = upright();
    tab.reload();
    for (is_tall, orientation) in [(true, Orientation::Upright), (false, Orientation::Across)] {
        tab.send(Message::Tall(is_tall));
        assert_eq!((tab.app.view().table.orientation, tab.has("upright")), (orientation, is_tall));
    }
}

#[test]
fn arrow_keys_move_as_the_board_is_seen() {
    let (mut tab, pit) = (upright(), |side, number| Cell::Pit(side, Pit::new(number).unwrap()));
    for (from, key, to) in [
        (pit(Side::Bottom, 2), Arrow::Down, pit(Side::Bottom, 3)),
        (pit(Side::Bottom, 2), Arrow::Right, pit(Side::Top, 5)),
        (pit(Side::Top, 5), Arrow::Up, pit(Side::Top, 6)),
        (pit(Side::Top, 5), Arrow::Left, pit(Side::Bottom, 2)),
    ] {
        tab.send(Message::Arrow(from, key));
        assert!(
            std::mem::take(&mut tab.done).contains(&Effect::Focus(Target::Cell(to))),
            "{key:?}"
        );
    }
}

#[test]
fn words_for_places_follow_the_board() {
    let mut tab = upright();
    tab.follow("#/lesson.sowing.1");
    tab.reads("The left row is yours");
    tab.follow("#/setup.top.4-4-4-4-4-4-0-4-4-4-4-4-4-0");
    tab.reads("To move Right");
}
