//! The patterns of the two made-up languages.

use crate::{Message, message::Piece};

const UPPER: &str = "ÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖƤǪŔŠŢÛṼŴẊÝŽ";
const LOWER: &str = "åƀçđéƒĝĥîĵķļṁñöƥǫŕšţûṽŵẋýž";

pub fn disguise(pattern: &mut [Piece]) {
    for piece in pattern {
        match piece {
            Piece::Text(text) => *text = text.chars().map(look_alike).collect(),
            Piece::Print(_) => {}
            Piece::Select(select) => {
                select.variants.iter_mut().for_each(|variant| disguise(&mut variant.pattern));
            }
        }
    }
}

fn look_alike(letter: char) -> char {
    let mut pairs = ('A'..='Z').zip(UPPER.chars()).chain(('a'..='z').zip(LOWER.chars()));
    pairs.find(|&(plain, _)| plain == letter).map_or(letter, |(_, accented)| accented)
}

pub fn key_and_arguments(message: &Message) -> Vec<Piece> {
    let mut pattern = vec![Piece::Text(format!("⟦{}", message.key))];
    for argument in &message.arguments {
        pattern.extend([Piece::Text("|".to_owned()), Piece::Print(argument.clone())]);
    }
    pattern.push(Piece::Text("⟧".to_owned()));
    pattern
}
