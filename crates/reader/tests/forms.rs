//! The forms that people write and forward, and the near misses.

use kalah::{
    Game, GameRecord, LinkError, LoadError, Position, PositionError, Quoted, Shared, Side,
};
use reader::{Backup, Given, Refusal};

const POSITION: &str = "4,4,0,5,5,5,1,4,4,4,4,4,4,0";
const FRAGMENT: &str = "k1g0301hhj63";
const SAVE: &str = include_str!("../../../fixtures/save-v1.json");
const BACKUP: &str = include_str!("../../../fixtures/backup-v2.json");

fn three_six() -> Game {
    GameRecord::from_json(SAVE).unwrap().game
}

fn bad_count(place: usize, text: &str) -> Refusal {
    PositionError::Count { place, text: Quoted::new(text) }.into()
}

#[test]
fn a_position_is_read_however_it_is_written() {
    for text in [
        "[4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]",
        "4 4 0 5 5 5 1 4 4 4 4 4 4 0",
        "4,4,0,5,5,5,1,4,4,4,4,4,4,0,",
        "4,4,0,5,5,5,1,4,4,4,4,4,4,0,,,\r\n",
        "“4,4,0,5,5,5,1,4,4,4,4,4,4,0.”",
        "{4;4;0;5;5;5;1;4;4;4;4;4;4;0}",
        r#""4","4","0","5","5","5","1","4","4","4","4","4","4","0""#,
        "[[4,4,0,5,5,5],1,[4,4,4,4,4,4],0]",
        "4-4-0-5-5-5 (1) / 4-4-4-4-4-4 (0)",
        "4 - 4 - 0 - 5 - 5 - 5 - 1 - 4 - 4 - 4 - 4 - 4 - 4 - 0",
        "Position: **4,4,0,5,5,5,1,4,4,4,4,4,4,0**?",
        "[4, 4, 0, 5, 5, 5, 1,\n    4, 4, 4, 4, 4, 4, 0]",
        "4.4.0.5.5.5.1.4.4.4.4.4.4.0",
        "4\t4\t0\t5\t5\t5\t1\n4\t4\t4\t4\t4\t4\t0\n",
        "> 4, 4, 0, 5, 5, 5, 1, 4,\n> 4, 4, 4, 4, 4, 0",
        "「４、４、０、５、５、５、１、４、４、４、４、４、４、０」。",
        "\u{200f}٤،٤،٠،٥،٥،٥،١،٤،٤،٤،٤،٤،٤،٠",
        "\u{feff}`+4,04,0,5,5,5,1,4,4,4,4,4,4,\u{a0}0`",
    ] {
        let (position, _) =
            reader::position(text).unwrap_or_else(|cause| panic!("{text}: {cause}"));
        assert_eq!(position.to_string(), POSITION, "{text}");
        assert_eq!(reader::anything(text), Ok(Given::Counts(position)), "{text}");
        assert_eq!(reader::game(text), Err(Refusal::NoMoves(position)), "{text}");
    }
}

#[test]
fn digits_of_any_script_are_read_even_beyond_u_ffff() {
    // Devanagari, Thai, Osmanya, Chakma, Adlam, and three of the five adjoining mathematical sets.
    for zero in
        ['०', '๐', '\u{104a0}', '\u{11136}', '\u{1e950}', '\u{1d7ce}', '\u{1d7d8}', '\u{1d7f6}']
    {
        for (digit, value) in (zero..).zip(0..10) {
            assert_eq!(reader::count(&digit.to_string()), Some(value), "{digit}");
        }
    }
    // A tag character, a variation selector and a Yezidi hyphen, all beyond U+FFFF.
    let game = reader::game("\u{e0001}𝟑\u{e0100}\u{10ead}𝟔").unwrap().game;
    assert_eq!(game, three_six());
}

#[test]
fn a_near_miss_of_a_position_is_refused_with_its_cause() {
    for (text, cause) in [
        ("4,4,0,5,5,5,1,4,4,4,4,4,-4,0", bad_count(13, "-4")),
        ("4 4 0 5 5 5 1 4 4 4 4 4 −4 0", bad_count(13, "-4")),
        ("-4,4,0,5,5,5,1,4,4,4,4,4,4,0", bad_count(1, "-4")),
        ("4,4,0,5,5,5,1,4,4,4,4,4,4.0", bad_count(13, "4.0")),
        ("4;4,0;5;5;5;1;4;4;4;4;4;4;0", bad_count(2, "4,0")),
        ("4,4,,0,5,5,5,1,4,4,4,4,4,4,0", bad_count(3, "")),
        ("4,4,O,5,5,5,1,4,4,4,4,4,4,0", bad_count(3, "O")),
        ("4,4,0,5,5,5,1,4,4,4,4,4,4²,0", bad_count(13, "4²")),
        ("4,4,0,5,5,5,1,4,4,4,4,4,0", PositionError::Fields(13).into()),
        ("4,4,0,5,5,5,1,4,4,4,4,4,5,0", PositionError::Total(49).into()),
        ("4 4 4 4 4 4\n0 0\n4 4 4 4 4 4", Refusal::RowsOutOfOrder),
        ("[4,4,4,4,4,4],[4,4,4,4,4,4],[0,0]", Refusal::RowsOutOfOrder),
        ("4 4 0 5 5 5, 4 4 4 4 4 4, 1 0", Refusal::RowsOutOfOrder),
        ("0 4 4 4 4 4 4\n  4 4 4 4 4 4 0", Refusal::RowsOutOfOrder),
        ("0\t4\t4\t4\t4\t4\t4\t\n\t4\t4\t4\t4\t4\t4\t0", Refusal::RowsOutOfOrder),
        ("[0] 4 4 4 4 4 4 / 4 4 4 4 4 4 [0]", Refusal::RowsOutOfOrder),
        ("4 4 0 5 5 5 1 4 4 4 4 4 4", PositionError::Fields(13).into()),
        (r#"{"name": "another program"}"#, Refusal::Unknown),
        ("hello there", Refusal::Unknown),
        (" \n", LoadError::Empty.into()),
    ] {
        assert_eq!(reader::position(text), Err(cause.clone()), "{text}");
        assert_eq!(reader::anything(text), Err(cause), "{text}");
    }
}

#[test]
fn a_list_of_pits_is_a_game_that_the_bottom_side_opens() {
    for text in [
        "3 6",
        "3,6",
        "[3, 6]",
        "36",
        "3-6",
        "3\r\n6\r\n",
        "３，６",
        "3 → 6.",
        "Bottom: 3 6",
        "Moves: 3 6",
    ] {
        assert_eq!(reader::anything(text), Ok(Given::Pits(three_six())), "{text}");
    }
    for (text, cause) in [
        ("3 3", "move 2 cannot be played: pit 3 is empty"),
        ("3 7", r#"move 2 is "7", not a pit"#),
        ("3 -6", r#"move 2 is "-6", not a pit"#),
        ("3.6", r#"move 1 is "3.6", not a pit"#),
        ("1) 3\n2) 6", "numbering"),
        ("1\t3\n2\t6", "numbering"),
        ("1. 3 2. 6", "numbering"),
        ("3 (4), 6 (5)", "brackets"),
        ("[3, 6]\n[3, 4]", "brackets"),
        ("3 12 4", r#"move 2 is "12", not a pit"#),
        (r#"{"moves": [3, 6]}"#, "list their pits, as in 3 6"),
        (&SAVE.replace("\"board\"", "\"x\""), r#""board" is missing; to give only the moves"#),
        (&SAVE[..60], "cut short"),
        (r#"{"version": 1"#, "cut short"),
    ] {
        let refusal = reader::anything(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn fourteen_numbers_that_could_be_either_are_read_only_where_one_is_asked_for() {
    let text = "6 4 5 3 2 2 1 3 3 4 1 6 5 3";
    let (game, (position, _)) = (reader::game(text).unwrap().game, reader::position(text).unwrap());
    assert_eq!((game.sowings().len(), position.pits()), (14, [6, 4, 5, 3, 2, 2]));
    assert_eq!(reader::anything(text), Err(Refusal::PositionOrPits));
    assert_eq!(reader::anything(&reader::pit_list(&game)), Ok(Given::Pits(game)));
}

#[test]
fn a_link_opens_however_it_was_forwarded() {
    let url = format!("https://example.org/m/#{FRAGMENT}");
    for text in [
        url.replace("0301", "03\r\n01"),
        url.replace("0301", "03\n> > 01"),
        url.replace("0301", "03=\r\n01"),
        url.replace("0301", "03\u{200b}0\u{ad}1"),
        url.replace("0301", "03%0A01"),
        url.replace('#', "#\n"),
        url.replace('#', "%23"),
        url.replace('#', "&#35;"),
        url.replace('#', "＃"),
        format!(
            "https://filter.example/?url=https%253A%252F%252Fexample.org%252F%2523{FRAGMENT}&data=05"
        ),
        format!("https://filter.example/v3/__https://example.org/*{FRAGMENT}__;Iw!!"),
        format!("[example.org/m/#k1g03…]({url})"),
        format!("[{url}]({url})"),
        format!("<a href=\"{url}\">my game</a>"),
        format!(r#"{{"text": "{url}"}}"#),
        format!("Our #k9 club :{{ says _{url}_! 100% yours, from mail.example/#/inbox"),
        FRAGMENT.to_owned(),
    ] {
        assert_eq!(reader::game(&text).map(|it| it.game), Ok(three_six()), "{text}");
        assert_eq!(
            reader::position(&text),
            Ok((three_six().board().position(), Side::Top)),
            "{text}"
        );
    }
}

#[test]
fn a_broken_link_is_refused_with_its_cause() {
    let url = format!("https://example.org/#{FRAGMENT}");
    let other = Shared::Game(GameRecord::default()).fragment();
    for (text, cause) in [
        (url.replace("hh", "hi"), LinkError::Damaged.into()),
        (url.replace("hh", "h\ni"), LinkError::Damaged.into()),
        (format!("#k9 {}", url.replace("hh", "hi")), LinkError::Damaged.into()),
        (format!("{url}x"), LinkError::Damaged.into()),
        (url.replace("63", " tomorrow"), LinkError::CutShort.into()),
        (url.replace("1g0301hhj63", ""), LinkError::CutShort.into()),
        (url.replace("k1", "k3"), LinkError::NewerVersion(3).into()),
        (url.replace(FRAGMENT, "rules"), LinkError::NoGame.into()),
        (url.clone() + &"0".repeat(4096), LinkError::TooLong.into()),
        (format!("{}\n> #{other}", url.replace("hh", "hi")), LinkError::Damaged.into()),
        (url.to_uppercase(), Refusal::Capitals),
        (format!("{url} or #{other}"), Refusal::TwoLinks),
        (url.clone() + &" ".repeat(1_000_000), LoadError::TooLarge.into()),
    ] {
        assert_eq!(reader::anything(&text), Err(cause), "{}", Quoted::new(&text));
    }
}

#[test]
fn a_screens_address_is_not_taken_for_the_link_in_it() {
    let start = Shared::Position(kalah::Board::new(Position::START, Side::Bottom));
    let fragment = format!("#/analysis.rows.{}.36.36", start.fragment());
    let text = format!("See https://example.org/{fragment}.");
    assert_eq!(reader::anything(&text), Ok(Given::Address(fragment)));
    assert_eq!(reader::position(&text), Err(Refusal::Address));
}

#[test]
fn a_backup_reads_the_same_with_any_spacing_and_is_written_as_its_fixture() {
    let Ok(Given::Backup(backup)) = reader::anything(BACKUP) else { panic!("not a backup") };
    assert_eq!(backup.to_json(), BACKUP);
    for text in [
        BACKUP.replace('\n', "\r\n"),
        BACKUP.replace("\n  ", "\r\u{a0}\t"),
        format!("\u{feff}\n{BACKUP}"),
    ] {
        assert_eq!(reader::anything(&text), Ok(Given::Backup(backup.clone())));
    }
    for (from, to, cause) in [
        ("\"version\": 2", "\"version\": 3", LoadError::NewerVersion(3).into()),
        ("\"archive\"", "\"other\"", Refusal::DamagedBackup),
        ("\"storage\"", "\"other\"", Refusal::DamagedBackup),
        ("\"done\"", "true", Refusal::DamagedBackup),
    ] {
        assert_eq!(reader::anything(&BACKUP.replace(from, to)), Err(cause));
    }
    assert_eq!(reader::game(BACKUP), Err(Refusal::Backup));
}

/// A backup whose keys hold links, as those of a player's own mistakes do.
fn backup_with_links(count: usize) -> Backup {
    let boards = [kalah::Board::new(Position::START, Side::Bottom), three_six().board()];
    let keys = boards[..count]
        .iter()
        .map(|&it| format!("mancala.mistake.{}", Shared::Position(it).fragment()));
    let mut entries: Vec<_> = keys.map(|key| (key, "missed 20813".to_owned())).collect();
    entries.push(("mancala.name.top".into(), "山田\u{3000}花子".into()));
    entries.sort();
    Backup { entries, pages: Vec::new() }
}

#[test]
fn an_intact_backup_is_read_exactly_whatever_stands_around_it() {
    for backup in [0, 1, 2].map(backup_with_links) {
        let json = backup.to_json();
        for text in
            [format!("```json\n{json}```\n"), format!("Here it is:\n\n{json}\nLove, Zoë"), json]
        {
            assert_eq!(reader::anything(&text), Ok(Given::Backup(backup.clone())), "{text}");
        }
    }
}

#[test]
fn a_damaged_backup_is_called_one_whatever_links_it_holds() {
    for json in [backup_with_links(1).to_json(), backup_with_links(2).to_json(), BACKUP.into()] {
        let comma = json.replace("\"\n  }", "\",\n  }");
        let mut damaged = vec![
            format!("```json\n{comma}```"),
            format!("See #{FRAGMENT}\n{comma}"),
            comma,
            json.replace('"', "”"),
            json.replace('\n', "\n> "),
            json.replace("mancala-backup", "mancala-bakup"),
            json.repeat(2),
        ];
        let (format_end, last_key) = (json.find(',').unwrap(), json.rfind("\"mancala.").unwrap());
        let heads = (format_end..json.trim_end().len()).filter_map(|end| json.get(..end));
        let tails = (1..=last_key).filter_map(|start| json.get(start..));
        damaged.extend(heads.chain(tails).map(String::from));
        for text in damaged {
            assert_eq!(reader::anything(&text), Err(Refusal::DamagedBackup), "{text}");
            assert_eq!(reader::position(&text), Err(Refusal::DamagedBackup), "{text}");
        }
    }
}

#[test]
fn a_mention_of_a_backup_does_not_hide_a_game() {
    for text in [
        format!("I lost \"mancala-backup.json\", but here is #{FRAGMENT}"),
        format!("<a href=\"mancala.example/#{FRAGMENT}\">: my game</a>"),
        SAVE.replacen('{', r#"{"mancala.note": "mine","#, 1),
    ] {
        assert_eq!(reader::game(&text).map(|it| it.game), Ok(three_six()), "{text}");
    }
}

#[test]
fn a_backup_far_larger_than_a_save_may_be_reads_back() {
    let entries = (0..10_000).map(|it| (format!("mancala.game.{it:05}"), SAVE.to_owned()));
    let backup = Backup { entries: entries.collect(), pages: Vec::new() };
    let json = backup.to_json();
    assert!(json.len() > 2 * kalah::MAX_SAVE_BYTES);
    assert_eq!(reader::anything(&json[..json.len() / 2]).err(), Some(Refusal::DamagedBackup));
    assert!(reader::anything(&json) == Ok(Given::Backup(backup)));
}

#[test]
fn a_backup_has_a_limit_of_its_own() {
    let padded = |text: &str, length: usize| {
        " ".repeat(1000) + text + &" ".repeat(length - text.len() - 1000)
    };
    let read = |text, length| reader::anything(&padded(text, length));
    assert_eq!(read(BACKUP, 64_000_000), reader::anything(BACKUP));
    assert_eq!(read(BACKUP, 64_000_001), Err(Refusal::BackupTooLarge));
    assert!(Refusal::BackupTooLarge.to_string().contains("64000000 bytes"));
    for length in [1_000_001, 64_000_001] {
        assert_eq!(read(SAVE, length), Err(LoadError::TooLarge.into()));
    }
}

#[test]
fn pits_numbered_round_the_board_are_refused_as_such_at_any_length() {
    let mut game = Game::new(Side::Bottom);
    let mut moves = Vec::new();
    while let Some(sowing) =
        game.board().sowings().nth(moves.len() % 2).or_else(|| game.board().sowings().next())
    {
        moves.push((game.board().mover(), sowing.pit().number() - 1));
        game.sow(sowing.pit()).unwrap();
    }
    assert!(moves.len() > 16);
    for (bottom, top) in [(1, 8), (1, 7), (0, 7)] {
        let number =
            |&(side, index): &(Side, u8)| index + if side == Side::Top { top } else { bottom };
        let numbers: Vec<_> = moves.iter().map(|it| number(it).to_string()).collect();
        for text in (12..=numbers.len()).map(|length| numbers[..length].join(" ")) {
            assert_eq!(reader::game(&text), Err(Refusal::PitsRoundTheBoard), "{text}");
            assert_eq!(reader::anything(&text), Err(Refusal::PitsRoundTheBoard), "{text}");
        }
    }
    let two_typos = format!("3 7 7{}", " 1".repeat(33));
    assert!(reader::game(&two_typos).unwrap_err().to_string().contains(r#"move 2 is "7""#));
    assert_eq!(reader::game("0 0 1 0 9 2 12 0 1 0 0 8 3 13"), Err(PositionError::Total(49).into()));
}
