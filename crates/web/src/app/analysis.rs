//! The analysis board: any line, either side, any position.

use kalah::{Board, Line, Link, Pit, Position, Side};

use super::{App, Mode, Notice, Seats, review::Review};
use crate::text;

/// Something done on the analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisStep {
    /// Analyse the board on show.
    Open,
    /// Go back before the first move.
    Start,
    /// Take back a move.
    Back,
    /// Play the move that was taken back, or else the game's next.
    Forward,
    /// Go back to where the moves left the game.
    Rejoin,
    /// Go back to the review that the analysis was opened from.
    ToReview,
    /// Open or close the position editor.
    Edit(bool),
    /// The editor's fourteen fields changed; they come joined by commas, top side first.
    Typed(String),
    /// The side to move was chosen in the editor.
    Mover(Side),
    /// Analyse what the editor's fields hold.
    SetCounts(String),
    /// Analyse a position's notation, or a link.
    SetNotation(String),
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub seats: Seats,
    /// The game being analysed; it has no moves if a position was set up.
    pub game: Line,
    pub line: Line,
    /// Moves that were taken back, the next one last.
    pub ahead: Vec<Pit>,
    pub editor: Option<Editor>,
    pub opened_from: Option<Box<Review>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Editor {
    pub mover: Side,
    /// The sum of the fields that hold numbers.
    pub total: u32,
}

impl Analysis {
    fn new(seats: Seats, game: Line, line: Line) -> Self {
        Self { seats, game, line, ahead: Vec::new(), editor: None, opened_from: None }
    }

    /// How many of the moves on the board are the game's own.
    fn in_common(&self) -> usize {
        self.line
            .sowings()
            .iter()
            .zip(self.game.sowings())
            .take_while(|(tried, played)| tried == played)
            .count()
    }

    pub fn has_left_game(&self) -> bool {
        !self.game.sowings().is_empty() && self.in_common() < self.line.sowings().len()
    }

    pub fn next_pit(&self) -> Option<Pit> {
        let of_game =
            self.game.sowings().get(self.line.sowings().len()).filter(|_| !self.has_left_game());
        self.ahead.last().copied().or(of_game.map(|sowing| sowing.pit()))
    }

    /// Keeps the moves ahead only while they are followed.
    pub fn follow(&mut self, pit: Pit) {
        if self.ahead.pop() != Some(pit) {
            self.ahead.clear();
        }
    }

    fn rewind(&mut self, moves: usize) {
        self.ahead.extend(self.line.sowings()[moves..].iter().rev().map(|sowing| sowing.pit()));
        self.line.truncate(moves);
    }
}

impl App {
    pub(super) fn analyse_board(&mut self, board: Board) {
        self.enter(Mode::Analysis(Analysis::new(Seats::Rows, Line::new(board), Line::new(board))));
        self.announce(text::play::whole_board(board, Seats::Rows));
    }

    pub(super) fn analyse(&mut self, step: AnalysisStep) {
        let Mode::Analysis(analysis) = &mut self.mode else {
            if step == AnalysisStep::Open {
                let opened_from = if let Mode::Review(review) = &self.mode {
                    Some(Box::new(review.clone()))
                } else {
                    None
                };
                let game =
                    opened_from.as_ref().map_or(self.line(), |review| &review.saved.game).clone();
                self.enter(Mode::Analysis(Analysis {
                    opened_from,
                    ..Analysis::new(self.seats(), game, self.line().clone())
                }));
            }
            return;
        };
        let moves = analysis.line.sowings().len();
        match step {
            AnalysisStep::Start if moves > 0 => analysis.rewind(0),
            AnalysisStep::Back if moves > 0 => analysis.rewind(moves - 1),
            AnalysisStep::Rejoin => {
                analysis.rewind(analysis.in_common());
                analysis.ahead.clear();
            }
            AnalysisStep::Forward => return analysis.next_pit().map_or((), |pit| self.commit(pit)),
            AnalysisStep::ToReview => {
                return analysis
                    .opened_from
                    .take()
                    .map_or((), |review| self.enter(Mode::Review(*review)));
            }
            step => return self.edit(step),
        }
        self.interrupt();
        self.announce_with_turn(text::coach::STEPPED_BACK);
    }

    fn edit(&mut self, step: AnalysisStep) {
        let Mode::Analysis(Analysis { editor, line, .. }) = &mut self.mode else { return };
        let read = match (step, &mut *editor) {
            (AnalysisStep::Edit(open), _) => {
                *editor = open
                    .then_some(Editor { mover: line.board().mover(), total: kalah::STONES.into() });
                let mode = self.mode.clone();
                return self.enter(mode);
            }
            (AnalysisStep::Typed(fields), Some(editor)) => {
                let counts = fields.split(',').filter_map(|field| field.trim().parse::<u8>().ok());
                return editor.total = counts.map(u32::from).sum();
            }
            (AnalysisStep::Mover(side), Some(editor)) => return editor.mover = side,
            (AnalysisStep::SetCounts(fields), Some(editor)) => read_fields(&fields, editor.mover),
            (AnalysisStep::SetNotation(text), _) => read_notation(&text),
            _ => return,
        };
        match read {
            Ok(board) => self.analyse_board(board),
            Err(cause) => self.notify(Notice::problem(text::coach::not_a_position(&cause))),
        }
    }
}

fn read_fields(fields: &str, mover: Side) -> Result<Board, String> {
    // An empty field is an empty pit.
    let counts: Vec<_> =
        fields.split(',').map(|field| if field.trim().is_empty() { "0" } else { field }).collect();
    let from_top: Position =
        counts.join(",").parse().map_err(|cause| text::coach::field_fault(&cause))?;
    Ok(Board::from_bottom(from_top.flipped(), mover))
}

fn read_notation(text: &str) -> Result<Board, String> {
    if Link::is_meant_by(text) {
        return match Link::read(text).map_err(|cause| cause.to_string())? {
            Link::Position(board) => Ok(board),
            Link::Game(saved) => Ok(saved.game.board()),
        };
    }
    Ok(Board::new(text.parse::<Position>().map_err(|cause| cause.to_string())?, Side::Bottom))
}
