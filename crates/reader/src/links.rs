//! Finding a link in whatever mail and chat have made of it. Any piece of text may be tried as a
//! link, because its length and check digits refuse all but the real one.

use kalah::{LinkError, Shared};
use percent_encoding::percent_decode_str;

use crate::{Refusal, unicode};

/// A mail filter's redirect encodes an address again, and may itself be forwarded through another.
const MOST_ENCODINGS: usize = 3;
/// The length of a link with no body: the mark, the header and the check digits.
const SHORTEST_LINK: usize = 9;
// These two bound the work that a long text can cause.
const MOST_CANDIDATES: usize = 32;
const MOST_PIECES: usize = 16;

/// The one link in a text.
///
/// # Errors
/// If there is none, only a broken one, or two that differ.
pub fn link(text: &str) -> Result<Shared, Refusal> {
    let text = decoded(text);
    if matches!(Shared::read(&text), Err(LinkError::TooLong)) {
        return Err(LinkError::TooLong.into());
    }
    let mut found: Option<Shared> = None;
    let mut broken = Vec::new();
    // A screen's address embeds links without a `#`. Reading only such a link would lose the rest
    // of the address.
    let has_address = text.contains("#/");
    for (start, is_marked) in
        candidates(&text).filter(|it| it.1 || !has_address).take(MOST_CANDIDATES)
    {
        let rest = &text[start..];
        let piece = &rest[..rest.bytes().take_while(u8::is_ascii_alphanumeric).count()];
        match if rest.starts_with('K') { Err(Refusal::Capitals) } else { join_pieces(&rest[1..]) } {
            Ok(shared) if found.as_ref().is_some_and(|it| it.fragment() != shared.fragment()) => {
                return Err(Refusal::TwoLinks);
            }
            Ok(shared) => found = Some(shared),
            Err(refusal) if is_marked => broken.push((piece, refusal)),
            Err(_) => {}
        }
    }
    // Ignore a hashtag or a shortened copy of the link that was found. Any other broken link is an
    // error: it may be the newest turn, with an earlier turn quoted below it.
    if let Some(whole) = found.as_ref().map(Shared::fragment) {
        broken.retain(|(piece, _)| piece.len() >= SHORTEST_LINK && !whole.starts_with(piece));
    }
    match broken.into_iter().max_by_key(|it| it.0.len()) {
        Some((_, refusal)) => Err(refusal),
        None => found.ok_or(LinkError::NoGame.into()),
    }
}

/// The fragment of the address of one of the page's screens, with its `#`.
pub fn screen_address(text: &str) -> Option<String> {
    let text = decoded(text);
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || "#/._-".contains(letter);
    let address = text[text.find("#/")?..].split(|letter| !is_part(letter)).next()?;
    Some(address.trim_end_matches('.').to_owned())
}

/// Decodes an address in which a link's `#` was percent-encoded; `None` if there is no such `#`.
///
/// ```
/// let mended = reader::mend_address("https://example.org/?x=1%23k1g0301hhj63");
/// assert_eq!(mended.as_deref(), Some("https://example.org/?x=1#k1g0301hhj63"));
/// ```
pub fn mend_address(address: &str) -> Option<String> {
    let marks = address.match_indices('%').map(|it| it.0);
    marks.take(MOST_CANDIDATES).filter(|_| !address.contains('#')).find_map(|start| {
        let fragment = decoded(&address[start..]);
        let is_ours =
            matches!(fragment.as_bytes(), [b'#', b'k' | b'K', b'0'..=b'9', ..] | [b'#', b'/', ..]);
        is_ours.then(|| address[..start].to_owned() + &fragment)
    })
}

fn decoded(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..MOST_ENCODINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    unicode::plain(&text)
}

/// Where each `k` that could begin a fragment is, and whether a `#` stands before it. The `#` is
/// not required, as some filters replace it.
fn candidates(text: &str) -> impl Iterator<Item = (usize, bool)> {
    let bytes = text.as_bytes();
    (0..bytes.len()).filter(|&start| bytes[start].eq_ignore_ascii_case(&b'k')).filter_map(|start| {
        let is_marked = start > 0 && bytes[start - 1] == b'#';
        let mut after = bytes[start + 1..].iter().filter(|byte| byte.is_ascii_alphanumeric());
        let fits = match (after.next(), after.next()) {
            (None, _) => is_marked,
            (Some(version), _) if is_marked => version.is_ascii_digit(),
            (Some(version), kind) => {
                version.is_ascii_digit() && kind.is_some_and(u8::is_ascii_lowercase)
            }
        };
        fits.then_some((start, is_marked))
    })
}

/// Joins the pieces of text that follow a `k` until they reach the length in the link's header.
fn join_pieces(rest: &str) -> Result<Shared, Refusal> {
    let pieces = rest.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut fragment = String::from("#k");
    for (index, piece) in pieces.filter(|it| !it.is_empty()).take(MOST_PIECES).enumerate() {
        fragment += piece;
        match Shared::read(&fragment) {
            Err(LinkError::CutShort) => {}
            // A piece that makes the link too long is a word that followed a cut link.
            Err(LinkError::Damaged)
                if index > 0
                    && !matches!(
                        Shared::read(&fragment[..fragment.len() - 1]),
                        Err(LinkError::CutShort)
                    ) =>
            {
                break;
            }
            read => return Ok(read?),
        }
    }
    Err(LinkError::CutShort.into())
}
