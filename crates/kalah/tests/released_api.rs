//! A program written against release 0.1.0. It names every public item with its exact signature,
//! so it stops compiling if the API does anything but grow. Never edit it to make it compile.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::Deref,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use kalah::{
    Board, Capture, Cell, Game, IllegalMove, Level, Line, Link, LinkError, LoadError,
    MAX_FRAGMENT_BYTES, MAX_SAVE_BYTES, NoSuchPit, Opponent, Pit, Played, Position, PositionError,
    Quoted, STONES, SavedGame, Settings, Side, Sowing, SyntaxFault, Then, Winner,
};
use serde::{Serialize, de::DeserializeOwned};

/// Compiles only if each type meets the bounds.
macro_rules! implement {
    ([$($types:ty),+]: $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$types>();)+
    }};
}

/// Compiles only if the value has exactly this type.
fn is<T>(_: T) {}

#[test]
fn types_keep_their_traits() {
    implement!([
        Board, Capture, Cell, Game, IllegalMove, Level, Line, Link, LinkError, LoadError, NoSuchPit,
        Opponent, Pit, Played, Position, PositionError, Quoted, SavedGame, Settings, Side, Sowing,
        SyntaxFault, Then, Winner
    ]: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
    implement!([Capture, IllegalMove, LinkError, NoSuchPit, Played, Sowing]: Copy);
    implement!([Board, Cell, Level, Opponent, Pit, Position, Settings, Side, Then, Winner]: Copy + Hash);
    implement!([Pit, Position, Side]: Ord);
    implement!([Cell, Pit, Position, Quoted, Side]: Display);
    implement!([IllegalMove, LinkError, LoadError, NoSuchPit, PositionError, SyntaxFault]: Error);
    implement!([SavedGame, Settings]: Default);
    implement!([Board]: Serialize);
    implement!([Level, Pit, Position, Side]: Serialize + DeserializeOwned);
    implement!([Game]: Deref<Target = Line>);
    implement!([Pit]: TryFrom<u8, Error = NoSuchPit>);
    implement!([Position]: TryFrom<[u8; 14], Error = PositionError> + FromStr<Err = PositionError>);
}

#[test]
fn constants_keep_their_types_and_values() {
    const SIDES: [Side; 2] = Side::BOTH;
    const PITS: [Pit; 6] = Pit::ALL;
    const LEVELS: &[Level] = Level::ALL;
    const START: Position = Position::START;
    const LIMITS: (u8, usize, usize) = (STONES, MAX_FRAGMENT_BYTES, MAX_SAVE_BYTES);
    assert_eq!(SIDES, [Side::Bottom, Side::Top]);
    assert_eq!(PITS.map(Pit::number), [1, 2, 3, 4, 5, 6]);
    assert_eq!(LEVELS, [Level::Easy, Level::Medium, Level::Hard, Level::Perfect]);
    assert_eq!(START.counts(), [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
    assert_eq!(LIMITS, (48, 4096, 1_000_000));
}

#[test]
fn enums_keep_their_discriminants() {
    assert_eq!([Side::Bottom as u8, Side::Top as u8], [0, 1]);
    assert_eq!([Then::Again as u8, Then::Pass as u8, Then::Over as u8], [0, 1, 2]);
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];
    assert_eq!(levels.map(|level| level as u8), [0, 1, 2, 3]);
}

#[test]
fn places_keep_their_signatures() {
    is::<fn(Side) -> Side>(Side::other);
    is::<fn(Side) -> &'static str>(Side::word);
    is::<fn(u8) -> Option<Pit>>(Pit::new);
    is::<fn(Pit) -> u8>(Pit::number);
    is::<fn(Pit) -> usize>(Pit::index);
    is::<fn(Pit) -> Pit>(Pit::facing);
    is::<fn() -> _>(Cell::all);
    is::<fn(Cell) -> Side>(Cell::side);
    is::<fn(Cell, Side) -> usize>(Cell::index);
}

#[test]
fn positions_keep_their_signatures() {
    is::<fn([u8; 14]) -> Result<Position, PositionError>>(Position::new);
    is::<fn(Position) -> [u8; 14]>(Position::counts);
    is::<fn(Position) -> [u8; 6]>(Position::pits);
    is::<fn(Position) -> [u8; 6]>(Position::other_pits);
    is::<fn(Position) -> u8>(Position::store);
    is::<fn(Position) -> u8>(Position::other_store);
    is::<fn(Position) -> i8>(Position::lead);
    is::<fn(Position) -> u8>(Position::stones_in_pits);
    is::<fn(Position) -> Position>(Position::flipped);
    is::<fn(Position) -> bool>(Position::is_finished);
    is::<fn(Position) -> Option<i8>>(Position::final_margin);
    is::<fn(Position) -> _>(Position::legal_pits);
    is::<fn(Position, Pit) -> Option<Played>>(Position::play);
    is::<fn(Played) -> Position>(Played::after);
    is::<fn(Played) -> Position>(Played::next);
    is::<fn(Played) -> u8>(Played::captured);
    is::<fn(Played) -> Then>(Played::then);
}

#[test]
fn boards_and_sowings_keep_their_signatures() {
    is::<fn(Position, Side) -> Board>(Board::new);
    is::<fn(Position, Side) -> Board>(Board::from_bottom);
    is::<fn(Board) -> Position>(Board::position);
    is::<fn(Board) -> Side>(Board::mover);
    is::<fn(Board) -> Option<Side>>(Board::to_move);
    is::<fn(Board, Side) -> Position>(Board::seen_by);
    is::<fn(Board, Cell) -> u8>(Board::stones);
    is::<fn(Board, Side) -> [u8; 6]>(Board::pits);
    is::<fn(Board, Side) -> u8>(Board::store);
    is::<fn(Board) -> Option<Winner>>(Board::winner);
    is::<fn(Board, Pit) -> Result<Sowing, IllegalMove>>(Board::sow);
    is::<fn(Board) -> _>(Board::sowings);
    is::<fn(Sowing) -> Board>(Sowing::before);
    is::<fn(Sowing) -> Board>(Sowing::after);
    is::<fn(Sowing) -> Side>(Sowing::side);
    is::<fn(Sowing) -> Pit>(Sowing::pit);
    is::<fn(Sowing) -> Cell>(Sowing::origin);
    is::<fn(Sowing) -> _>(Sowing::path);
    is::<fn(Sowing) -> Cell>(Sowing::landing);
    is::<fn(Sowing) -> Option<Capture>>(Sowing::capture);
    is::<fn(Sowing) -> Option<(Side, u8)>>(Sowing::sweep);
    is::<fn(Sowing) -> Then>(Sowing::then);
}

#[test]
fn games_keep_their_signatures() {
    is::<fn(Board) -> Line>(Line::new);
    is::<fn(&Line) -> Board>(Line::start);
    is::<fn(&Line) -> Board>(Line::board);
    is::<fn(&Line, usize) -> Board>(Line::board_after);
    is::<fn(&Line) -> &[Sowing]>(Line::sowings);
    is::<fn(&Line) -> &[Sowing]>(Line::last_turn);
    is::<fn(&mut Line, Pit) -> Result<Sowing, IllegalMove>>(Line::sow);
    is::<fn(&mut Line, usize)>(Line::truncate);
    is::<fn(Side) -> Game>(Game::new);
    is::<fn(&Game) -> Side>(Game::first);
    is::<fn(&mut Game, Pit) -> Result<Sowing, IllegalMove>>(Game::sow);
    is::<fn(&mut Game, usize)>(Game::truncate);
}

#[test]
fn formats_keep_their_signatures() {
    is::<fn(Level) -> &'static str>(Level::word);
    is::<fn(Settings) -> SavedGame>(SavedGame::new);
    is::<fn(&str) -> Result<SavedGame, LoadError>>(SavedGame::from_json);
    is::<fn(&SavedGame) -> String>(SavedGame::to_json);
    is::<fn(&str) -> bool>(Link::is_meant_by);
    is::<fn(&str) -> Result<Link, LinkError>>(Link::read);
    is::<fn(&Link) -> String>(Link::fragment);
    is::<fn(&str) -> Quoted>(Quoted::new);
}

#[test]
fn iterators_keep_their_bounds() {
    fn cells(_: impl Iterator<Item = Cell> + Send + Sync + 'static) {}
    fn pits(_: impl DoubleEndedIterator<Item = Pit> + Clone + Send + Sync + 'static) {}
    fn sowings(_: impl DoubleEndedIterator<Item = Sowing> + Send + Sync + 'static) {}
    cells(Cell::all());
    pits(Position::START.legal_pits());
    is::<fn(Sowing)>(|sowing| cells(sowing.path()));
    is::<fn(Board)>(|board| sowings(board.sowings()));
}

#[test]
fn const_functions_stay_const() {
    const fn call_each(game: &Game, line: &Line, sowing: Sowing, played: Played) -> Line {
        let (side, pit, board) = (sowing.side(), sowing.pit(), sowing.before());
        let position = board.position();
        let _ = (side.other(), side.word(), Level::Easy.word(), sowing.origin().side());
        let _ = (Pit::new(1), pit.number(), pit.index(), pit.facing());
        let _ = (position.counts(), position.store(), position.other_store());
        let _ = (position.lead(), position.stones_in_pits(), played.captured(), played.then());
        let _ = (board.mover(), sowing.then(), game.first());
        Line::new(line.start())
    }
    is::<fn(&Game, &Line, Sowing, Played) -> Line>(call_each);
}

#[test]
fn structs_keep_exactly_their_fields() {
    is::<fn(Pit, u8) -> Capture>(|pit, total| Capture { pit, total });
    is::<fn(Game, Settings) -> SavedGame>(|game, settings| SavedGame { game, settings });
    is::<fn(Opponent, Level, Side) -> Settings>(|opponent, level, first| Settings {
        opponent,
        level,
        first,
    });
}

#[test]
fn exhaustive_enums_keep_exactly_their_variants() {
    is::<fn(Side)>(|(Side::Bottom | Side::Top)| {});
    is::<fn(Level)>(|(Level::Easy | Level::Medium | Level::Hard | Level::Perfect)| {});
    is::<fn(Then)>(|(Then::Again | Then::Pass | Then::Over)| {});
    is::<fn(Cell)>(|(Cell::Pit(..) | Cell::Store(_))| {});
    is::<fn(Winner)>(|(Winner::Side(_) | Winner::Draw)| {});
    is::<fn(IllegalMove)>(|(IllegalMove::EmptyPit(_) | IllegalMove::GameOver)| {});
    is::<fn(Link)>(|(Link::Game(_) | Link::Position(_))| {});
}

#[test]
fn variants_keep_their_fields() {
    is::<fn(Side, Pit) -> Cell>(Cell::Pit);
    is::<fn(Side) -> Cell>(Cell::Store);
    is::<fn(Side) -> Winner>(Winner::Side);
    is::<Winner>(Winner::Draw);
    is::<fn(SavedGame) -> Link>(Link::Game);
    is::<fn(Board) -> Link>(Link::Position);
    is::<[Opponent; 2]>([Opponent::Computer, Opponent::Friend]);
    is::<fn(Side) -> Opponent>(|seat| Opponent::ByLink { seat });
}

#[test]
fn errors_keep_their_variants() {
    is::<fn(Pit) -> IllegalMove>(IllegalMove::EmptyPit);
    is::<IllegalMove>(IllegalMove::GameOver);

    is::<fn(usize) -> PositionError>(PositionError::Fields);
    is::<fn(usize, Quoted) -> PositionError>(|place, text| PositionError::Count { place, text });
    is::<fn(u32) -> PositionError>(PositionError::Total);

    is::<[LinkError; 4]>([
        LinkError::NoGame,
        LinkError::TooLong,
        LinkError::CutShort,
        LinkError::Damaged,
    ]);
    is::<fn(usize) -> LinkError>(LinkError::NewerVersion);

    is::<[SyntaxFault; 2]>([SyntaxFault::CutShort, SyntaxFault::CurlyQuotes]);
    is::<fn(Quoted) -> SyntaxFault>(SyntaxFault::TextBefore);
    is::<fn(Quoted) -> SyntaxFault>(SyntaxFault::TextAfter);
    is::<fn(String, Quoted) -> SyntaxFault>(|cause, near| SyntaxFault::Other { cause, near });

    is::<[LoadError; 3]>([LoadError::TooLarge, LoadError::Empty, LoadError::NotAnObject]);
    is::<fn(usize, usize, SyntaxFault) -> LoadError>(|line, column, fault| LoadError::Syntax {
        line,
        column,
        fault,
    });
    is::<fn(String) -> LoadError>(LoadError::Missing);
    is::<fn(String, Quoted, String) -> LoadError>(|key, found, expected| LoadError::Value {
        key,
        found,
        expected,
    });
    is::<fn(Quoted) -> LoadError>(LoadError::Format);
    is::<fn(Quoted) -> LoadError>(LoadError::Rules);
    is::<fn(u64) -> LoadError>(LoadError::NewerVersion);
    is::<fn(usize, Quoted) -> LoadError>(|number, found| LoadError::NoSuchPit { number, found });
    is::<fn(usize, IllegalMove) -> LoadError>(|number, cause| LoadError::IllegalMove {
        number,
        cause,
    });
    is::<fn(Cell, u64, u8) -> LoadError>(|cell, saved, replayed| LoadError::BoardDiffers {
        cell,
        saved,
        replayed,
    });
}
