//! The opening book's file, and a sample of its entries proven again.

use std::collections::BTreeSet;

use engine::{Book, BookEntry, BookError, Bounds, Goal, Margin, Proof, Seeds, Sizes, Solver};
use kalah::{Pit, Position};

const FILE: &[u8] = include_bytes!("../book.bin");

fn book() -> Book {
    Book::from_bytes(FILE).unwrap()
}

/// A book of the start and one entry that is three sowings from it, with the way between them.
fn small_book() -> (Book, BTreeSet<Position>) {
    let sown = |from: &Position| Some(from.play(from.legal_pits().next()?)?.next());
    let line: Vec<_> = std::iter::successors(Some(Position::START), sown).take(4).collect();
    let (whole, mut small) = (book(), Book::default());
    for position in [line[0], line[3]] {
        small.insert(whole.get(position).unwrap());
    }
    (small, line.into_iter().collect())
}

#[test]
fn a_file_reads_back_the_same_and_cannot_leave_an_entry_out() {
    let (book, ways) = small_book();
    assert_eq!(book.to_bytes(&BTreeSet::new()), None);
    assert_eq!(Book::from_bytes(&book.to_bytes(&ways).unwrap()), Ok(book));
}

#[test]
fn other_bytes_are_refused() {
    assert_eq!(Book::from_bytes(b"<!doctype html>"), Err(BookError::Unknown));
    let (book, ways) = small_book();
    let file = book.to_bytes(&ways).unwrap();
    for place in 0..file.len() {
        assert!(Book::from_bytes(&file[..place]).is_err(), "cut at {place}");
        let mut altered = file.clone();
        altered[place] ^= 2;
        assert!(Book::from_bytes(&altered).is_err(), "altered at {place}");
    }
}

#[test]
fn an_impossible_entry_cannot_be_made() {
    let won = "1,0,0,0,0,2,26,0,0,0,0,3,0,16".parse().unwrap();
    let entry = |margin, pits: &[Pit]| BookEntry::new(won, Margin::new(margin).unwrap(), pits);
    assert!(entry(16, &Pit::ALL[..1]).is_some());
    assert_eq!([entry(0, &Pit::ALL[..1]), entry(16, &Pit::ALL[..2]), entry(16, &[])], [None; 3]);
}

/// The margin after each legal pit, by the book.
fn margins_after(book: &Book, position: Position) -> Vec<(Pit, Margin)> {
    let after = |pit| {
        let played = position.play(pit).unwrap();
        let proof = Proof::new(played.next(), Goal::Margin).consulting(book);
        (pit, proof.bounds().across(played).exact().unwrap())
    };
    position.legal_pits().map(after).collect()
}

#[test]
fn the_start_has_its_known_margins() {
    let margins = margins_after(&book(), Position::START);
    assert!(margins.iter().map(|(_, margin)| margin.get()).eq([-14, -10, 8, -2, -8, 4]));
}

#[test]
fn every_pit_has_its_margin_within_five_sowings() {
    let book = book();
    let mut positions = BTreeSet::from([Position::START]);
    for _ in 0..Book::FULL_SOWINGS {
        assert!(positions.iter().all(|&position| !margins_after(&book, position).is_empty()));
        let sown = positions.iter().flat_map(|from| Pit::ALL.map(|pit| from.play(pit)));
        positions = sown.flatten().map(kalah::Played::next).collect();
    }
    assert_eq!(positions.len(), 23_112);
}

/// The entries after an entry's moves, where the book has them, with their margins for its mover.
fn children(book: &Book, entry: BookEntry) -> Vec<(Pit, Margin)> {
    let child = |pit| {
        let played = entry.position().play(pit)?;
        Some((pit, Bounds::from(book.get(played.next())?.margin()).across(played).lower()))
    };
    Pit::ALL.into_iter().filter_map(child).collect()
}

#[test]
fn every_entry_agrees_with_its_children() {
    let (book, mut checked) = (book(), 0);
    for entry in book.entries() {
        let children = children(&book, entry);
        if children.len() == entry.position().legal_pits().count() {
            assert_eq!(children.iter().map(|it| it.1).max(), Some(entry.margin()));
        }
        for (pit, margin) in children {
            let is_listed = entry.pits().any(|best| best == pit);
            assert!(
                margin == entry.margin() || margin < entry.margin() && !is_listed,
                "{}, pit {pit}",
                entry.position()
            );
            checked += 1;
        }
    }
    assert!(checked > book.entries().len() * 9 / 10);
}

#[test]
fn a_seeded_sample_of_the_deepest_entries_is_proven_again() {
    let book = book();
    // The book holds too few children of its deepest entries to confirm their margins.
    let is_deepest =
        |&entry: &BookEntry| children(&book, entry).iter().all(|it| it.1 < entry.margin());
    let entries: Vec<_> = book.entries().filter(is_deepest).collect();
    let threads = std::thread::available_parallelism().unwrap();
    let sizes = Sizes { endgame_stones: 19, cache_bytes: 32 << 20 };
    let mut solver = Solver::new(sizes).unwrap().with_threads(threads);
    while solver.endgame().build_layer(threads).is_some() {}
    let mut prove = |mut proof: Proof| {
        proof.advance(&mut solver, u64::MAX);
        proof.bounds()
    };
    let mut seeds = Seeds::new(4);
    for _ in 0..30 {
        let entry = entries[(seeds.draw().0 >> 32) as usize % entries.len()];
        let (position, margin) = (entry.position(), entry.margin());
        assert_eq!(prove(Proof::new(position, Goal::Margin)).exact(), Some(margin), "{position}");
        for played in entry.pits().map(|pit| position.play(pit).unwrap()) {
            assert_eq!(prove(Proof::after(played, margin)).across(played).lower(), margin);
        }
    }
}

#[test]
fn the_fair_starts_are_all_the_drawn_ends_of_turns_within_four_sowings() {
    let (book, mut positions, mut reached) = (book(), BTreeSet::new(), vec![Position::START]);
    for _ in 0..4 {
        let sown: Vec<_> =
            reached.iter().flat_map(|from| Pit::ALL.map(|pit| from.play(pit))).flatten().collect();
        positions
            .extend(sown.iter().filter(|it| it.then() == kalah::Then::Pass).map(|it| it.next()));
        reached = sown.iter().map(|it| it.next()).collect();
    }
    positions.retain(|&it| book.get(it).unwrap().margin() == Margin::DRAW);
    let starts: Vec<_> =
        engine::fair_starts(kalah::Side::Top).map(|it| it.board().position()).collect();
    assert_eq!((starts.len(), BTreeSet::from_iter(starts)), (82, positions));
}
