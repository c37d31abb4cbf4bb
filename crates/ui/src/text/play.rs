//! The board and its moves.

use app::model::{GameSummary, Mark, MarkKind, Obstacle, Seats, Tally, Tone};
use kalah::{Board, Capture, Cell, Players, STONES, Side, Sowing, Strength, Then, Winner};
use words::{Key, key, pits, t};

use super::Wording;

impl Wording<'_> {
    /// Whose turn it is, or the result and the score. It is a headline, with no full stop.
    pub fn turn(self, board: Board) -> String {
        match board.winner() {
            None => t!(self, turn, who = self.name(board.mover())),
            Some(Winner::Draw) => t!(self, result_draw, stones = STONES / 2),
            Some(Winner::Side(side)) => {
                let (more, fewer) = (board.store(side), board.store(side.other()));
                t!(self, result_win, who = self.name(side), more, fewer)
            }
        }
    }

    pub fn turn_sentence(self, board: Board) -> String {
        t!(self, as_sentence, headline = self.turn(board))
    }

    /// Who won, in a few words.
    pub fn verdict(self, board: Board) -> String {
        match board.winner() {
            Some(Winner::Side(side)) => t!(self, ending_winner, who = self.name(side)),
            _ => t!(self, ending_drawn),
        }
    }

    /// All of one side's sowings in a row, in a line or two.
    pub fn turn_in_brief(self, turn: &[Sowing]) -> String {
        let Some(&last) = turn.last() else { return String::new() };
        let (who, count) = (self.name(last.side()), turn.len());
        let pits = self.pits(last.side(), turn.iter().map(|sowing| sowing.pit()));
        let told = match (last.capture(), last.then()) {
            (Some(Capture { pit, total }), _) => {
                let (other, landing) = (last.side().other(), last.landing());
                let (owner, facing) = (self.name(other), Cell::Pit(other, pit.facing()));
                t!(self, brief_capture, who, count, pits, total, landing, owner, facing)
            }
            (None, Then::Again) => t!(self, brief_again, who, count, pits),
            (None, _) => t!(self, brief_plain, who, count, pits),
        };
        self.sentences(vec![told, self.sweep(last)])
    }

    fn sweep(self, sowing: Sowing) -> String {
        let told = |(side, stones)| t!(self, sweep, who = self.name(side), stones);
        sowing.sweep().map(told).unwrap_or_default()
    }

    pub fn stores(self, board: Board) -> String {
        let [first, second] = Side::BOTH
            .map(|side| t!(self, store_count, who = self.name(side), stones = board.store(side)));
        t!(self, comma_pair, first, second)
    }

    pub fn legal_pits(self, board: Board) -> String {
        let pits = board.position().legal_pits().map(|pit| pits::marked(board.mover(), pit));
        let pits = pits.collect::<Vec<_>>().join(" ");
        if pits.is_empty() { t!(self, game_over) } else { t!(self, legal_pits, pits) }
    }

    /// The accessible name of a cell, or of its button.
    pub fn cell_name(self, cell: Cell, stones: usize) -> String {
        let who = self.name(cell.side());
        match cell {
            Cell::Pit(_, pit) => t!(self, pit_name, who, pit = pit.number(), stones),
            Cell::Store(_) => t!(self, store_name, who, stones),
        }
    }

    pub fn whole_board(self, board: Board) -> String {
        let [bottom, top] = Side::BOTH.map(|side| {
            let counts = self.numbers(board.pits(side).into_iter());
            t!(self, whole_row, who = self.name(side), counts, store = board.store(side))
        });
        self.sentences(vec![bottom, top, t!(self, whole_total, stones = STONES)])
    }

    /// Everything that a sowing did.
    pub fn sowing(self, sowing: Sowing) -> String {
        let (who, pit, end) = (self.name(sowing.side()), sowing.origin(), sowing.landing());
        let told = match (sowing.capture(), sowing.then()) {
            (Some(capture), _) => {
                let (total, landing, other) = (capture.total, end, sowing.side().other());
                let (owner, facing) = (self.name(other), Cell::Pit(other, capture.pit.facing()));
                t!(self, sowed_capture, who, pit, total, landing, owner, facing, taken = total - 1)
            }
            (None, Then::Again) => t!(self, sowed_again, who, pit),
            (None, _) => {
                t!(self, sowed_plain, who, pit, owner = self.name(end.side()), place = end)
            }
        };
        self.sentences(vec![told, self.sweep(sowing)])
    }

    pub fn sowings(self, sowings: &[Sowing]) -> String {
        if sowings.is_empty() {
            return t!(self, log_empty);
        }
        self.sentences(sowings.iter().map(|&sowing| self.sowing(sowing)).collect())
    }

    /// What a sowing did besides sow, for the log.
    pub fn outcome(self, sowing: Sowing) -> String {
        let again = (sowing.then() == Then::Again).then(|| t!(self, log_again));
        let capture = sowing.capture().map(|it| t!(self, log_capture, total = it.total));
        let sweep =
            sowing.sweep().map(|(side, stones)| t!(self, log_sweep, who = self.name(side), stones));
        let facts = [again, capture, sweep].into_iter().flatten();
        facts.reduce(|first, second| t!(self, comma_pair, first, second)).unwrap_or_default()
    }

    pub fn preview(self, sowing: Sowing) -> String {
        let (owner, place) = (self.name(sowing.landing().side()), sowing.landing());
        match (sowing.capture(), sowing.then()) {
            (Some(capture), _) => t!(self, preview_capture, owner, place, total = capture.total),
            (None, Then::Again) => t!(self, preview_again, owner, place),
            (None, Then::Over) => t!(self, preview_over, owner, place),
            (None, Then::Pass) => t!(self, preview_plain, owner, place),
        }
    }

    pub fn obstacle(self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::EmptyPit(pit) => t!(self, obstacle_empty, pit),
            Obstacle::GameOver => t!(self, obstacle_over),
            Obstacle::StonesTravelling => t!(self, obstacle_travelling),
            Obstacle::TurnOf(side) => t!(self, obstacle_turn, who = self.name(side)),
            Obstacle::RowOf(side) => t!(self, obstacle_row, who = self.name(side)),
            Obstacle::Held => t!(self, obstacle_held),
            Obstacle::OnShow => t!(self, obstacle_on_show),
        }
    }

    /// `None` for a mark that is only drawn.
    pub fn mark(self, kind: MarkKind) -> Option<String> {
        Some(match kind {
            MarkKind::Trail(..)
            | MarkKind::Began
            | MarkKind::Ended
            | MarkKind::Taken
            | MarkKind::Lit
            | MarkKind::Wrong
            | MarkKind::Selected => return None,
            MarkKind::Sown(number) => t!(self, mark_sown, number),
            MarkKind::Played => t!(self, mark_played),
            MarkKind::Lost(stones) => format!("−{}", self.number(stones.into())),
            MarkKind::Gained(stones) | MarkKind::WouldCapture(stones) => {
                format!("+{}", self.number(stones.into()))
            }
            MarkKind::WouldLand => t!(self, mark_would_land),
            MarkKind::WouldEarnTurn => format!("+{}", self.number(1)),
            MarkKind::DropHere => t!(self, mark_drop_here),
            MarkKind::Hint => t!(self, mark_hint),
            MarkKind::Best => t!(self, mark_best),
            MarkKind::Better => t!(self, mark_better),
            MarkKind::AtRisk => t!(self, mark_at_risk),
            MarkKind::Value { margin, .. } => self.figure(margin),
        })
    }

    /// The coach's arrows, for those who cannot see them. Past moves are told as they happen.
    pub fn arrows(self, marks: &[Mark]) -> String {
        let arrow = |mark: &Mark| {
            let MarkKind::Trail(sowing, tone) = mark.kind else { return None };
            let (who, pit, lands) =
                (self.name(sowing.side()), sowing.origin(), self.preview(sowing));
            match tone {
                Tone::Plain => None,
                Tone::Good => Some(t!(self, arrow_good, who, pit, lands)),
                Tone::Bad => Some(t!(self, arrow_bad, who, pit, lands)),
            }
        };
        self.sentences(marks.iter().filter_map(arrow).collect())
    }

    pub fn level(self, level: Strength) -> String {
        self.get(level_keys(level).0)
    }

    pub fn level_note(self, level: Strength) -> String {
        self.get(level_keys(level).1)
    }

    pub fn tally(self, Tally { won, won_with_help: helped, drawn, lost }: Tally) -> String {
        t!(self, record_tally, won = won + helped, helped, drawn, lost)
    }

    /// A listed game's opponent, and its result or whose turn it is.
    pub fn summary(self, game: &GameSummary) -> String {
        let &GameSummary { players, ref names, board, .. } = game;
        let wording = Wording { seats: Seats::from(players), names, ..self };
        let opponent = match players {
            Players::Computer(level) => self.level(level),
            Players::ByLink { seat } => match &names[usize::from(seat == Side::Bottom)] {
                Some(name) => name.as_str().to_owned(),
                None => t!(self, against_link),
            },
            Players::Friends => t!(self, against_friend),
            Players::Followed => t!(self, against_followed),
        };
        let state = match (board.winner(), players) {
            (Some(Winner::Side(Side::Top)), Players::Computer(_)) => {
                t!(
                    self,
                    games_lost,
                    own = board.store(Side::Bottom),
                    theirs = board.store(Side::Top)
                )
            }
            (None, Players::Computer(_) | Players::Friends | Players::Followed) => {
                t!(self, games_unfinished)
            }
            _ => wording.turn(board),
        };
        t!(self, games_summary, opponent, state)
    }
}

const fn level_keys(level: Strength) -> (Key, Key) {
    match level {
        Strength::Novice => (key!(level_novice), key!(level_novice_note)),
        Strength::Easy => (key!(level_easy), key!(level_easy_note)),
        Strength::Casual => (key!(level_casual), key!(level_casual_note)),
        Strength::Steady => (key!(level_steady), key!(level_steady_note)),
        Strength::Medium => (key!(level_medium), key!(level_medium_note)),
        Strength::Strong => (key!(level_strong), key!(level_strong_note)),
        Strength::Hard => (key!(level_hard), key!(level_hard_note)),
        Strength::Expert => (key!(level_expert), key!(level_expert_note)),
        Strength::Perfect => (key!(level_perfect), key!(level_perfect_note)),
    }
}
