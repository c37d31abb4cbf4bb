//! Why a file, a link or a position was refused.

use kalah::{
    Cell, Expected, IllegalMove, LinkError, LoadError, MAX_FRAGMENT_BYTES, MAX_SAVE_BYTES,
    PositionError, Quoted, SyntaxFault,
};
use reader::{MAX_BACKUP_BYTES, Refusal};
use words::{key, t};

use super::Wording;

impl Wording<'_> {
    pub(super) fn refusal(self, refusal: &Refusal) -> String {
        self.get(match refusal {
            Refusal::Game(error) => return self.save_refusal(error),
            Refusal::Link(error) => return self.link_refusal(*error),
            Refusal::Position(error) => return self.counts_refusal(error),
            Refusal::Unfinished(key) => return t!(self, refused_save_unfinished, key),
            Refusal::RowsOutOfOrder => key!(refused_position_rows),
            Refusal::NotOnlyPits => key!(refused_not_only_pits),
            Refusal::PitsRoundTheBoard => key!(refused_pits_round_the_board),
            Refusal::Capitals => key!(refused_link_capitals),
            Refusal::TwoLinks => key!(refused_link_two),
            Refusal::PositionOrPits => key!(refused_position_or_pits),
            Refusal::Address | Refusal::Backup => key!(refused_no_board),
            Refusal::DamagedBackup => key!(refused_backup),
            Refusal::BackupTooLarge => {
                return t!(self, refused_backup_too_large, limit = MAX_BACKUP_BYTES);
            }
            Refusal::NoMoves(_) | Refusal::Unknown => key!(refused_unknown),
        })
    }

    pub(super) fn save_refusal(self, error: &LoadError) -> String {
        match error {
            LoadError::TooLarge => t!(self, refused_save_too_large, limit = MAX_SAVE_BYTES),
            LoadError::Empty => t!(self, refused_save_empty),
            LoadError::Syntax { line, column, fault } => self.syntax(*line, *column, fault),
            LoadError::NotAnObject => t!(self, refused_save_not_an_object),
            LoadError::Missing(key) => t!(self, refused_save_missing, key),
            LoadError::Value { key, found, expected } => self.bad_value(key, found, *expected),
            LoadError::Format(found) => t!(self, refused_save_format, found = self.quoted(found)),
            LoadError::Rules(found) => t!(self, refused_save_rules, found = self.quoted(found)),
            LoadError::NewerVersion(version) => t!(self, refused_save_newer, version),
            LoadError::NoSuchPit { number, found } => {
                t!(self, refused_save_no_such_pit, number, found = self.quoted(found))
            }
            LoadError::IllegalMove { number, cause: IllegalMove::EmptyPit(pit) } => {
                t!(self, refused_save_empty_pit, number, pit = pit.number())
            }
            LoadError::IllegalMove { number, cause: IllegalMove::GameOver } => {
                t!(self, refused_save_game_over, number)
            }
            LoadError::BoardDiffers { cell: Cell::Pit(side, pit), saved, replayed } => {
                t!(
                    self,
                    refused_save_pit_differs,
                    side = side.word(),
                    pit = pit.number(),
                    saved,
                    replayed
                )
            }
            LoadError::BoardDiffers { cell: Cell::Store(side), saved, replayed } => {
                t!(self, refused_save_store_differs, side = side.word(), saved, replayed)
            }
        }
    }

    fn link_refusal(self, error: LinkError) -> String {
        match error {
            LinkError::NoGame => t!(self, refused_link_no_game),
            LinkError::TooLong => t!(self, refused_link_too_long, limit = MAX_FRAGMENT_BYTES),
            LinkError::CutShort => t!(self, refused_link_cut_short),
            LinkError::Damaged => t!(self, refused_link_damaged),
            LinkError::NewerVersion(version) => t!(self, refused_link_newer, version),
        }
    }

    fn counts_refusal(self, error: &PositionError) -> String {
        match error {
            PositionError::Fields(count) => t!(self, refused_position_fields, count),
            PositionError::Count { place, text } => {
                t!(self, refused_position_count, place, text = self.quoted(text))
            }
            PositionError::Total(total) => t!(self, refused_position_total, total),
        }
    }

    fn syntax(self, line: usize, column: usize, fault: &SyntaxFault) -> String {
        match fault {
            SyntaxFault::CutShort => t!(self, refused_save_cut_short, line, column),
            SyntaxFault::CurlyQuotes => t!(self, refused_save_curly_quotes, line, column),
            SyntaxFault::TextBefore(text) => {
                t!(self, refused_save_text_before, line, column, text = self.quoted(text))
            }
            SyntaxFault::TextAfter(text) => {
                t!(self, refused_save_text_after, line, column, text = self.quoted(text))
            }
            SyntaxFault::Other { near, .. } => {
                t!(self, refused_save_unexpected_text, line, column, text = self.quoted(near))
            }
        }
    }

    fn bad_value(self, key: &str, found: &Quoted, expected: Expected) -> String {
        let found = self.quoted(found);
        match expected {
            Expected::Version => t!(self, refused_save_not_version, key, found),
            Expected::PitList => t!(self, refused_save_not_pit_list, key, found),
            Expected::SixCounts => t!(self, refused_save_not_six_counts, key, found),
            Expected::Count => t!(self, refused_save_not_count, key, found),
            Expected::Object => t!(self, refused_save_not_object, key, found),
            Expected::OneOf(choices) => {
                let choices = choices.iter().map(|&choice| choice.to_owned());
                let choices =
                    choices.reduce(|first, second| t!(self, refused_either, first, second));
                t!(self, refused_save_not_one_of, key, found, choices = choices.unwrap_or_default())
            }
        }
    }

    fn quoted(self, text: &Quoted) -> String {
        t!(self, refused_quoted, text = text.escaped())
    }
}
