//! The state as a view model.

use kalah::{Cell, Strength};
use worker::WorkerKind;

use super::App;
use crate::{
    model::{ArchiveState, Feat, GameResult, Mark, MarkKind, Outcome, Piles},
    screens::Kind,
    view_model::{PitNote, SolverState, TableView, ViewModel},
};

impl App {
    pub fn view(&self) -> ViewModel {
        let facts = self.sources.facts_to_show();
        let solver = match self.stack.top().query(facts) {
            _ if self.sources.is_withholding => SolverState::Withheld,
            None => SolverState::Idle,
            Some(_) if self.workers.is_broken(WorkerKind::Solver) => SolverState::Unavailable,
            Some(_) => SolverState::Working,
        };
        let perfect = self.workers.playing_for(Strength::Perfect);
        ViewModel {
            table: self.table_view(),
            panel: self.stack.panel(self.sources.lend(&self.notices, &self.workers)),
            screens: self.stack.kinds(),
            section: self.stack.section(),
            key_steps: self.stack.top().key_steps(),
            overlay: self.stack.overlay(),
            notice: self.notices.shown().cloned(),
            preferences: self.sources.preferences.clone(),
            standing: self.sources.standing.clone(),
            waiting: self
                .waiting_games()
                .iter()
                .filter(|it| it.stamp.slot != self.stack.play.games().slot())
                .count(),
            feat: self.feat(),
            is_tall: self.device.is_tall,
            games: (self.stack.kinds().last() == Some(&Kind::You)).then(|| self.games_view()),
            analyses: self.available_analyses(),
            archive: self.sources.archive.state(),
            is_busy: self.awaits_archive(),
            chore: self.chore(),
            is_wiped_weekly: self.is_wiped_weekly(),
            solver,
            stand_in: (perfect != Strength::Perfect).then_some(perfect),
            is_on_loopback: self.device.is_on_loopback,
            can_vibrate: self.device.can_vibrate,
            awaited_language: self.device.awaited_language,
            is_all_stored: self.is_all_stored(),
            has_new_release: self.device.has_new_release,
        }
    }

    fn feat(&self) -> Option<Feat> {
        let Outcome { level, result, .. } = Outcome::of(self.game())?;
        let is_first = self.sources.archive.state() == ArchiveState::Read
            && self.sources.standing.against(level).all.wins() == 1;
        (result == GameResult::Won && self.sources.records.results.counts(self.game().id?))
            .then_some(if is_first { Feat::FirstWin } else { Feat::Win })
    }

    fn table_view(&self) -> TableView {
        let (table, playback) = (self.stack.top().table(), &self.playback);
        let preview = self.attention.cell().and_then(|cell| self.preview_of(cell));
        let mut marks = match (playback.in_flight(), playback.taken()) {
            (_, Some(taken)) => {
                taken.pits().into_iter().map(|it| Mark::new(it, MarkKind::Taken)).collect()
            }
            (Some(_), None) => Vec::new(),
            (None, None) => self.stack.top().marks(self.sources.facts_to_show()),
        };
        if let Some(sowing) = preview {
            marks.retain(|mark| !matches!(mark.kind, MarkKind::Began | MarkKind::Ended));
            marks.extend(Mark::of_preview(sowing));
        }
        marks.extend(self.attention.lit().map(|cell| Mark::new(cell, MarkKind::Lit)));
        let mut seen = table.line.clone();
        seen.truncate(seen.sowings().len().saturating_sub(playback.unseen_moves()));
        TableView {
            line: table.line.clone(),
            seen,
            given: table.given,
            in_flight: playback.in_flight(),
            piles: table.hand.into_iter().fold(playback.piles(table.line), Piles::with_hand),
            marks,
            taken: playback.taken(),
            result: table.result().filter(|_| playback.unseen_moves() == 0),
            seats: table.seats,
            names: table.names.clone(),
            rows: table.rows,
            near: table.near,
            orientation: self.orientation(),
            button_side: table.button_side(playback.current()),
            playable: Cell::all()
                .filter(|&it| self.playable(it).is_some() || table.awaits_pointing_at(it))
                .collect(),
            has_previews: self.has_previews(),
            cursor: self.attention.cursor(table.near),
            pit_note: self
                .attention
                .refusal()
                .map(PitNote::Refusal)
                .or(preview.map(PitNote::Preview)),
            thinking: self.computer.thinking(),
            speed: playback.speed(),
        }
    }
}
