//! Links that were handed out must open for ever.

use kalah::{Board, Link, LinkError, MAX_FRAGMENT_BYTES, Opponent, SavedGame, Side};

fn fixtures() -> Vec<&'static str> {
    include_str!("../../../fixtures/links-v1.txt").lines().collect()
}

#[test]
fn version_1_links_are_read_and_written_unchanged() {
    let saved = SavedGame::from_json(include_str!("../../../fixtures/save-v1.json")).unwrap();
    let mut turn = saved.clone();
    turn.settings.opponent = Opponent::ByLink { seat: Side::Top };
    turn.game.truncate(1);
    let board = Board::new("0,0,0,0,2,1,22,1,0,0,0,0,0,22".parse().unwrap(), Side::Top);
    let links = [Link::Game(saved), Link::Game(turn), Link::Position(board)];
    assert_eq!(links.each_ref().map(|link| format!("#{}", link.fragment())), fixtures()[..]);
    assert_eq!(fixtures().into_iter().map(Link::read).collect::<Vec<_>>(), links.map(Ok));
}

#[test]
fn words_and_punctuation_around_a_link_are_passed_over() {
    let fragment = fixtures()[0];
    let message = format!("Game #2 #kalah (https://example.org/?from=chat{fragment}). Your turn!");
    assert_eq!(Link::read(&message), Link::read(fragment));
}

#[test]
fn each_refusal_has_its_cause() {
    let fragment = fixtures()[0];
    for (text, cause) in [
        ("https://example.org/".to_owned(), LinkError::NoGame),
        ("https://example.org/#keyboard".to_owned(), LinkError::NoGame),
        (fragment.replace("k1", "k2"), LinkError::NewerVersion(2)),
        (format!("{fragment}0"), LinkError::Damaged),
        (format!("#k1{}", "0".repeat(MAX_FRAGMENT_BYTES - 2)), LinkError::Damaged),
        (format!("#k1{}", "0".repeat(MAX_FRAGMENT_BYTES - 1)), LinkError::TooLong),
    ] {
        assert_eq!(Link::read(&text), Err(cause));
    }
}
