//! Links that were handed out must open for ever.

mod envelope;

use envelope::sealed;
use kalah::{Board, GameRecord, LinkError, MAX_FRAGMENT_BYTES, Players, Shared, Side};

fn fixtures() -> Vec<&'static str> {
    include_str!("../../../fixtures/links-v1.txt").lines().collect()
}

#[test]
fn version_1_links_are_read_and_written_unchanged() {
    let saved = GameRecord::from_json(include_str!("../../../fixtures/save-v1.json")).unwrap();
    let mut turn = GameRecord::new(saved.game.clone(), Players::ByLink { seat: Side::Top });
    turn.game.truncate(1);
    let board = Board::new("0,0,0,0,2,1,22,1,0,0,0,0,0,22".parse().unwrap(), Side::Top);
    let links = [Shared::Game(saved), Shared::Game(turn), Shared::Position(board)];
    assert_eq!(links.each_ref().map(|link| format!("#{}", link.fragment())), fixtures()[..]);
    assert_eq!(fixtures().into_iter().map(Shared::read).collect::<Vec<_>>(), links.map(Ok));
}

#[test]
fn words_and_punctuation_around_a_link_are_passed_over() {
    let fragment = fixtures()[0];
    let message = format!("Game #2 #kalah (https://example.org/?from=chat{fragment}). Your turn!");
    assert_eq!(Shared::read(&message), Shared::read(fragment));
}

#[test]
fn each_refusal_has_its_cause() {
    assert_eq!(MAX_FRAGMENT_BYTES, 4096, "the limit that the manual and the message state");
    let fragment = fixtures()[0];
    for (text, cause) in [
        ("https://example.org/".to_owned(), LinkError::NoGame),
        ("https://example.org/#keyboard".to_owned(), LinkError::NoGame),
        (fragment.replace("k1", "k2"), LinkError::NewerVersion(2)),
        (format!("{fragment}0"), LinkError::Damaged),
        (format!("#k1{}", "0".repeat(MAX_FRAGMENT_BYTES - 2)), LinkError::Damaged),
        (format!("#k1{}", "0".repeat(MAX_FRAGMENT_BYTES - 1)), LinkError::TooLong),
    ] {
        assert_eq!(Shared::read(&text), Err(cause));
    }
}

#[test]
fn version_2_links_are_read_and_written_unchanged() {
    let saved =
        GameRecord::from_json(include_str!("../../../fixtures/save-v1-identified.json")).unwrap();
    let record = |players, moves, next_first| {
        let mut record = GameRecord::new(saved.game.clone(), players);
        record.id = saved.id;
        record.game.truncate(moves);
        record.next.first = next_first;
        record
    };
    let records = [
        record(saved.players, 2, Side::Bottom),
        record(Players::ByLink { seat: Side::Top }, 1, Side::Bottom),
        record(Players::Friends, 2, Side::Top),
        GameRecord::from_json(include_str!("../../../fixtures/save-v1-fair.json")).unwrap(),
    ];
    let fragments: Vec<_> = include_str!("../../../fixtures/links-v2.txt").lines().collect();
    assert_eq!(fragments.len(), records.len());
    for (fragment, record) in fragments.into_iter().zip(records) {
        let shared = Shared::Game(record);
        assert_eq!(format!("#{}", shared.fragment()), fragment);
        assert_eq!(Shared::read(fragment), Ok(shared));
    }
}

#[test]
fn a_later_releases_link_is_told_from_a_malformed_one() {
    let newer = LinkError::NewerVersion(2);
    for (fault, header, body, cause) in [
        ("version", "3i", "07Kq2mZx901h", LinkError::NewerVersion(3)),
        ("kind", "2p", "07Kq2mZx901h", newer),
        ("flag", "2i", "27Kq2mZx901h", newer),
        ("opponent", "2i", "07Kq2mZx9g1h", newer),
        ("strength", "2i", "07Kq2mZx90Zh", newer),
        ("version 0", "0g", "01h", LinkError::Damaged),
        ("kind in version 1", "1i", "07Kq2mZx901h", LinkError::Damaged),
        ("no body", "2i", "", LinkError::Damaged),
        ("short id", "2i", "07Kq2mZx", LinkError::Damaged),
        ("no players", "2i", "07Kq2mZx9", LinkError::Damaged),
        ("no strength", "2i", "07Kq2mZx90", LinkError::Damaged),
        ("empty pit", "2i", "07Kq2mZx901e", LinkError::Damaged),
        ("no such pit", "2i", "07Kq2mZx901G", LinkError::Damaged),
    ] {
        assert_eq!(Shared::read(&sealed(header, body)), Err(cause), "{fault}");
    }
}
