//! Notices, and the offers in them.

use app::model::{Arrival, Export, Imported, LoadFault, Notice, Offer, WorkerFault};
use words::{key, t};

use super::Wording;

impl Wording<'_> {
    pub fn notice(self, notice: &Notice) -> String {
        self.get(match notice {
            &Notice::Arrived { how, moves, board, .. } => {
                let arrived = match how {
                    Arrival::File => t!(self, notice_loaded, moves),
                    Arrival::Link => t!(self, notice_link_opened, moves),
                    Arrival::Resumed => t!(self, notice_resumed, moves),
                };
                let turn = board.map(|board| self.turn_sentence(board));
                return self.sentences(vec![arrived, turn.unwrap_or_default()]);
            }
            Notice::NotLoaded(fault) => {
                let cause = match fault {
                    LoadFault::Refused(refusal) => self.refusal(refusal),
                    LoadFault::File => t!(self, notice_file_unreadable),
                };
                return t!(self, notice_not_loaded, cause);
            }
            Notice::FollowedKept => key!(analysis_kept),
            Notice::NotAPosition(fault) => {
                return t!(self, notice_not_a_position, cause = self.refusal(fault));
            }
            Notice::Unreadable(error) => {
                return t!(self, notice_unreadable, cause = self.save_refusal(error));
            }
            Notice::Copied(Export::Link(_)) => {
                return self.about_link(t!(self, notice_link_copied));
            }
            Notice::Shared => return self.about_link(t!(self, notice_link_shared)),
            Notice::CopyByHand(Export::Link(_)) => {
                return self.about_link(t!(self, notice_copy_by_hand));
            }
            Notice::Copied(Export::File(_)) => key!(notice_json_copied),
            Notice::Copied(Export::Pits(_)) => key!(notice_pits_copied),
            Notice::CopyByHand(_) => key!(notice_copy_by_hand),
            Notice::NotShared(_) => key!(notice_not_shared),
            Notice::Downloaded(file) => {
                return t!(self, notice_downloaded, name = file.kind.name());
            }
            Notice::PartlyBackedUp(_) => key!(backup_partial),
            &Notice::Imported(imported) => return self.imported(imported),
            Notice::NotImported => key!(backup_not_stored),
            Notice::MayBeWiped { after_a_week: true } => key!(wiped_weekly),
            Notice::MayBeWiped { after_a_week: false } => key!(wiped_when_full),
            Notice::Removed => key!(notice_removed),
            Notice::PutBack => key!(notice_put_back),
            Notice::Abandoned(_) => key!(notice_abandoned),
            Notice::AbandonedUnstored(_) => key!(said_new_game),
            Notice::Invited => key!(notice_invited),
            Notice::UndoneAfterSending => key!(notice_undone_after_sending),
            Notice::OldLink(_) => key!(notice_old_link),
            Notice::SameGame => key!(notice_same_game),
            Notice::OwnLink(_) => key!(notice_own_link),
            Notice::EarlierTurn(_) => key!(notice_earlier_turn),
            Notice::OtherMoves(_) => key!(notice_other_moves),
            Notice::UnknownAddress => key!(notice_unknown_address),
            Notice::UnknownPuzzle => key!(puzzle_unknown),
            Notice::NoLanguage => key!(notice_language_failed),
            Notice::ConfirmClearGames => key!(notice_confirm_clear),
            Notice::ConfirmClearRecord => key!(notice_confirm_clear_record),
            Notice::RecordCleared => key!(notice_record_cleared),
            Notice::GamesCleared => key!(notice_cleared),
            Notice::ConfirmClearUnreadable => key!(notice_confirm_clear_unreadable),
            Notice::UnreadableCleared => key!(notice_unreadable_cleared),
            &Notice::RetryDone(moves) => return t!(self, notice_retry_done, moves),
            Notice::Estimated => key!(notice_estimated),
            Notice::NoBook => key!(notice_no_book),
            Notice::WorkerLost(WorkerFault::Levels) => key!(notice_levels_broken),
            Notice::WorkerLost(WorkerFault::Solver) => key!(notice_solver_broken),
            Notice::WorkerLost(WorkerFault::NoMemory) => key!(notice_no_memory),
        })
    }

    fn imported(self, Imported { games, results, unreadable, ratings }: Imported) -> String {
        let mut said = vec![t!(self, backup_merged, games, results)];
        said.extend((unreadable > 0).then(|| t!(self, backup_unreadable, unreadable)));
        said.extend(ratings.map(|[old, new]| t!(self, backup_rating, old, new)));
        self.sentences(said)
    }

    pub fn offer(self, offer: &Offer) -> String {
        self.get(match offer {
            Offer::GoBackTo(_) => key!(offer_go_back),
            Offer::OpenAnyway(_) => key!(offer_open_anyway),
            Offer::PlayOtherSide(_) => key!(offer_other_side),
            Offer::SaveUnreadable => key!(offer_save_unreadable),
            Offer::CopyInstead(_) => key!(offer_copy_instead),
            Offer::Safeguard => key!(offer_safeguard),
            Offer::OpenGame(_) => key!(offer_open_game),
            Offer::Learn => key!(offer_learn),
            Offer::PutBack => key!(offer_put_back),
            Offer::ClearGames => key!(offer_clear),
            Offer::ClearRecord | Offer::ClearUnreadable => key!(offer_clear_unreadable),
        })
    }

    /// Adds a warning if the link will not work for anyone else.
    pub fn about_link(self, sentence: String) -> String {
        if self.is_on_loopback {
            self.sentences(vec![sentence, t!(self, loopback)])
        } else {
            sentence
        }
    }
}
