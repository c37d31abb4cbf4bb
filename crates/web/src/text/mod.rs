//! Every sentence that the page shows or says.

pub mod coach;
pub mod guide;
pub mod lessons;
mod names;
pub mod notices;
pub mod play;
pub mod review;

pub use names::Name;

/// "1 stone", "4 stones".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "1", "1 and 2", "1, 2 and 3".
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, earlier)) if !earlier.is_empty() => {
            format!("{} and {last}", earlier.join(", "))
        }
        _ => items.concat(),
    }
}

/// The text with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
