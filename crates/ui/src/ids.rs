//! The ids by which the shell finds elements.

use app::model::Target;
use kalah::Side;

/// The id of the element that an effect points at.
pub fn element_id(target: Target) -> String {
    match target {
        Target::Cell(cell) => return format!("cell-{}", cell.index(Side::Bottom)),
        Target::Status => "status",
        Target::Sheet => "sheet",
        Target::Plate => "plate",
        Target::Preferences => "preferences",
        Target::CurrentMove => "current-move",
        Target::Notice => "notice",
        Target::NoticeText => "notice-text",
        Target::Pasted => "pasted",
        Target::Panel => "panel-heading",
        Target::Backups => "everything",
    }
    .to_owned()
}
