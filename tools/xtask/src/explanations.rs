//! `cargo xtask explanations`: how much of simulated players' games the coach can explain, and
//! whether all that it says is true.

use std::{collections::BTreeMap, fmt::Write, path::PathBuf, rc::Rc};

use anyhow::{Result, ensure};
use coach::{Explanation, Judged, Theme};
use engine::{Glance, Opponent, Seeds, Sizes};
use kalah::{Board, Line, Position, Side, Sowing, Strength, Winner};
use study::Prover;
use words::{English, Words, t};
use xshell::Shell;

use crate::{book, workers};

const SIZES: Sizes = Sizes { endgame_stones: 22, cache_bytes: 256 << 20 };
const PLAYER: Side = Side::Bottom;
/// A move that costs this much margin is a costly one.
const COSTLY: i8 = 4;
const SAMPLE: usize = 50;

#[derive(clap::Args)]
pub struct ExplanationsArgs {
    /// How many games to play. The player sees one, two and three turns in turn, against Medium, Strong
    /// and Hard, and opens every other game
    #[arg(long, value_name = "N", default_value_t = 500)]
    games: u64,
    /// The first game's seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write 50 of the explanations, chosen at random, to this file beside their boards
    #[arg(long, value_name = "FILE")]
    sample: Option<PathBuf>,
}

/// What was found in one game.
#[derive(Default)]
struct Findings {
    /// How many turns the player sees.
    sight: u8,
    is_lost: bool,
    choices: usize,
    errors: usize,
    /// Each explanation, with the margin that its move cost.
    explained: Vec<(i8, Explanation)>,
    has_moment: bool,
    falsehoods: Vec<String>,
}

pub fn run(shell: &Shell, args: &ExplanationsArgs) -> Result<()> {
    let (book, mut games) = (book::load(shell)?, BTreeMap::new());
    let solvers = (0..workers::cores().get().min(4)).map(|_| workers::warm_solver(SIZES).map(Some));
    workers::run(
        &mut solvers.collect::<Result<Vec<_>>>()?,
        args.seed..args.seed + args.games,
        |solver, seed| {
            let mut prover = Prover::new(solver.take()?, book.clone());
            let findings = Findings { sight: sight(seed), ..examine(&game(seed), &mut prover) };
            *solver = Some(prover.into_solver());
            Some((seed, findings))
        },
        |found| {
            games.extend(found);
            Ok(())
        },
    )?;
    let games: Vec<_> = games.into_values().collect();
    if let Some(path) = &args.sample {
        std::fs::write(path, sample(&games, args.seed))?;
    }
    report(&games)
}

const fn sight(seed: u64) -> u8 {
    [1, 2, 3][(seed / 2 % 3) as usize]
}

fn game(seed: u64) -> Line {
    let first = if seed.is_multiple_of(2) { PLAYER } else { PLAYER.other() };
    let player = Glance { turns: sight(seed), ..Glance::LEARNER };
    let level = [Strength::Medium, Strength::Strong, Strength::Hard][(seed / 6 % 3) as usize];
    engine::play(
        Line::new(Board::new(Position::START, first)),
        &mut Seeds::new(seed),
        |board, seed| {
            if board.mover() == PLAYER {
                player.choose(board, seed)
            } else {
                Opponent::of(level).choose(board.position(), seed)
            }
        },
    )
}

fn examine(game: &Line, prover: &mut Prover) -> Findings {
    let is_lost = game.board().winner() == Some(Winner::Side(PLAYER.other()));
    let (mut found, judged) =
        (Findings { is_lost, ..Findings::default() }, Judged { side: Some(PLAYER), after: 0 });
    let words = Words::english(English);
    for (_, sowing) in judged.choices(game).into_iter().rev() {
        let board = sowing.before();
        let margins: Vec<_> = board.sowings().map(|it| (it, prover.margin_of(it))).collect();
        let most = margins.iter().map(|it| it.1).max().unwrap_or_default();
        let cost = most - prover.margin_of(sowing);
        found.choices += 1;
        found.errors += usize::from(cost > 0);
        let mut wrong = Vec::new();
        if let Some(why) = prover.ask(|facts| facts.explain(sowing)) {
            wrong.extend(study::false_part(sowing, &why, prover));
            wrong.extend(study::false_wording(&ui::explanation(&why, &words), &why));
            found.explained.push((cost, Rc::unwrap_or_clone(why)));
        }
        if let Some(best) = prover.ask(|facts| facts.best_sowing(board)) {
            let reason = prover.ask(|facts| facts.reason(best));
            let is_shared = margins
                .iter()
                .any(|&(it, margin)| margin < most && study::fits(&reason, best, it, prover));
            wrong.extend(
                (is_shared || !study::is_told_truly(&reason, best, prover))
                    .then(|| format!("{reason:?}")),
            );
        }
        found.falsehoods.extend(
            wrong.iter().map(|it| format!("{}, pit {}: {it}", board.position(), sowing.pit())),
        );
    }
    found.has_moment = prover.ask(|facts| facts.first_moment(game, judged)).is_some();
    found
}

fn report(games: &[Findings]) -> Result<()> {
    let all = || games.iter().flat_map(|game| &game.explained);
    let costly = || all().filter(|it| it.0 >= COSTLY);
    let share = |name: &str, part: usize, whole: usize| {
        println!("{name}: {part} of {whole} ({}%)", 100 * part / whole.max(1));
    };
    let errors = games.iter().map(|it| it.errors).sum();
    share("Slips and mistakes that are explained", all().count(), errors);
    share(
        "Costly moves whose cause can be shown",
        costly().filter(|it| it.1.can_be_shown()).count(),
        costly().count(),
    );
    for turns in 1..=3 {
        let lost = || games.iter().filter(|game| game.is_lost && game.sight == turns);
        share(
            &format!("Lost games with a moment, seeing {turns}"),
            lost().filter(|it| it.has_moment).count(),
            lost().count(),
        );
    }
    for theme in Theme::ALL {
        println!("  {}: {}", theme.word(), all().filter(|it| it.1.theme == theme).count());
    }
    let falsehoods: Vec<_> = games.iter().flat_map(|game| game.falsehoods.clone()).collect();
    println!("Hints checked: {}", games.iter().map(|it| it.choices).sum::<usize>());
    println!("False statements, or reasons that fit a worse pit: {}", falsehoods.len());
    ensure!(falsehoods.is_empty(), "{}", falsehoods.join("\n"));
    ensure!(all().count() == errors, "an error has no explanation");
    Ok(())
}

fn sample(games: &[Findings], seed: u64) -> String {
    let mut all: Vec<_> = games.iter().flat_map(|game| &game.explained).collect();
    let (mut seeds, words, mut text) = (Seeds::new(seed), Words::english(English), String::new());
    all.sort_by_cached_key(|_| seeds.draw().0);
    for (number, (cost, why)) in (1..=SAMPLE).zip(all) {
        let board = why.played[0].before();
        let row = |pits: [u8; 6]| pits.map(|it| format!("{it:>3}")).concat();
        let (mut top, [bottom_store, top_store]) =
            (board.pits(Side::Top), Side::BOTH.map(|it| board.store(it)));
        top.reverse();
        let _ = writeln!(
            text,
            "{number}. {}, costing {cost}\n  Top, pits 6 to 1:    {}   store {top_store}\n  Bottom, pits 1 to 6: {}   store {bottom_store}\n  {}\n  Next time: {}\n  Played: {}\n  Better: {}\n",
            why.theme.word(),
            row(top),
            row(board.pits(Side::Bottom)),
            ui::explanation(why, &words),
            t!(words, theme_tip, theme = why.theme.word()),
            written(&why.played),
            written(&why.better),
        );
    }
    text
}

/// Turns are parted by `/`, and a capture's total follows an `x`.
fn written(line: &[Sowing]) -> String {
    let sowing = |it: &Sowing| {
        format!(
            "{}{}",
            it.pit(),
            it.capture().map(|it| format!("x{}", it.total)).unwrap_or_default()
        )
    };
    let turns = line.chunk_by(|one, next| one.side() == next.side());
    turns
        .map(|turn| turn.iter().map(sowing).collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join(" / ")
}
