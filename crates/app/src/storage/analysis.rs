//! The analysis that is kept over visits, as the segment of its address.

use super::Fallback;
use crate::routes::Route;

pub const KEY: &str = "mancala.analysis";

/// A value that is not an analysis counts as none.
pub fn read(storage: &Fallback) -> Option<Route> {
    Route::read(&storage.get(KEY)?).filter(|route| matches!(route, Route::Analysis(_)))
}

pub fn write(storage: &Fallback, route: &Route) {
    storage.set(KEY, &route.segment());
}
