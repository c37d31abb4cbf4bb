//! The book's file: the tree of moves from the start, breadth first, so that it names no position.
//!
//! After `MAGIC` come three lists with a byte for each node, and an xxHash32 of all that. Like bytes
//! are kept together for gzip.
//!
//! | List | A node's byte |
//! |---|---|
//! | Branches | A bit for each pit that leads to a child |
//! | Pits | A bit for each best pit; 0 if the node only leads to entries |
//! | Margins | Its margin, less the one that it would have if the move to it were a best one |

use std::collections::BTreeSet;

use kalah::{Pit, Played, Position, Then};
use xxhash_rust::xxh32::xxh32;

use super::{Book, BookEntry, pits_in, sort_key};
use crate::Margin;

/// Ends in the format's version.
const MAGIC: &[u8; 8] = b"KALAHBK2";

/// Why bytes are not a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// The bytes lack the book's header, as a server's error page or another version does.
    #[error("this is not an opening book that this version can read")]
    Unknown,
    /// The bytes were cut short or altered.
    #[error("the opening book is damaged")]
    Damaged,
}

/// A node of the tree, while it is written.
struct Node {
    position: Position,
    /// The index of the node's parent, and the pit that leads from the parent.
    source: Option<(usize, Pit)>,
    expected: i8,
    branches: u8,
}

impl Book {
    /// Reads and checks a book's file.
    ///
    /// # Errors
    /// If the bytes are anything but a whole book of this version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(BookError::Unknown)?;
        let (lists, checksum) = rest.split_last_chunk::<4>().ok_or(BookError::Damaged)?;
        let is_sound = *checksum == checksum_of(&bytes[..bytes.len() - 4]);
        let mut entries = is_sound.then(|| read_tree(lists)).flatten().ok_or(BookError::Damaged)?;
        entries.sort_unstable_by_key(|it| sort_key(it.position));
        Ok(Self { entries })
    }

    /// The book's file; `None` unless every entry can be reached from the start through entries and
    /// the positions in `ways`.
    pub fn to_bytes(&self, ways: &BTreeSet<Position>) -> Option<Vec<u8>> {
        let (mut branches, mut pits, mut margins) = (Vec::new(), Vec::new(), Vec::new());
        for node in self.tree(ways) {
            let entry = self.get(node.position);
            if entry.is_some() || node.branches != 0 || node.source.is_none() {
                branches.push(node.branches);
                pits.push(entry.map_or(0, |it| it.pits));
                margins.push(entry.map_or(0, |it| it.margin.get() - node.expected).cast_unsigned());
            }
        }
        let is_whole = pits.iter().filter(|&&it| it != 0).count() == self.entries.len();
        let mut bytes = [&MAGIC[..], &branches, &pits, &margins].concat();
        bytes.extend(checksum_of(&bytes));
        is_whole.then_some(bytes)
    }

    /// Only branches that lead to an entry are marked.
    fn tree(&self, ways: &BTreeSet<Position>) -> Vec<Node> {
        let mut nodes =
            vec![Node { position: Position::START, source: None, expected: 0, branches: 0 }];
        let (mut seen, mut place) = (BTreeSet::new(), 0);
        while let Some(&Node { position, expected, .. }) = nodes.get(place) {
            let margin = self.get(position).map_or(expected, |it| it.margin.get());
            for (pit, played) in
                Pit::ALL.into_iter().filter_map(|pit| Some((pit, position.play(pit)?)))
            {
                let (position, expected) = (played.next(), kept(margin, played));
                if (self.get(position).is_some() || ways.contains(&position))
                    && seen.insert(position)
                {
                    nodes.push(Node {
                        position,
                        source: Some((place, pit)),
                        expected,
                        branches: 0,
                    });
                }
            }
            place += 1;
        }
        for place in (0..nodes.len()).rev() {
            let Node { position, source, branches, .. } = nodes[place];
            if let Some((parent, pit)) =
                source.filter(|_| branches != 0 || self.get(position).is_some())
            {
                nodes[parent].branches |= 1 << pit.index();
            }
        }
        nodes
    }
}

fn read_tree(lists: &[u8]) -> Option<Vec<BookEntry>> {
    let count = lists.len() / 3;
    // A node starts with the margin that its parent predicts. Its own byte corrects the margin
    // later.
    let mut nodes = Vec::with_capacity(count);
    nodes.push(BookEntry { position: Position::START, margin: Margin::DRAW, pits: 0 });
    for place in 0..count {
        let [branches, pits, difference] = [0, 1, 2].map(|list| lists[list * count + place]);
        let BookEntry { position, margin, .. } = *nodes.get(place)?;
        let margin = Margin::new(margin.get().checked_add(difference.cast_signed())?)?;
        if pits != 0 {
            nodes[place] = BookEntry::with_bits(position, margin, pits)?;
        }
        for pit in pits_in(branches) {
            let played = position.play(pit)?;
            let margin = Margin::new(kept(margin.get(), played))?;
            nodes.push(BookEntry { position: played.next(), margin, pits: 0 });
        }
    }
    let is_whole = 3 * nodes.len() == lists.len();
    nodes.retain(|it| it.pits != 0);
    is_whole.then_some(nodes)
}

/// The next mover's margin, assuming that `played` is a best move.
fn kept(margin: i8, played: Played) -> i8 {
    if played.then() == Then::Pass { -margin } else { margin }
}

fn checksum_of(bytes: &[u8]) -> [u8; 4] {
    xxh32(bytes, 0).to_le_bytes()
}
