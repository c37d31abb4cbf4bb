//! The player's record, all their games, and backups.

use app::{
    GamesAction, Message,
    model::{ArchiveState, GameSummary, GamesView, Offer, Overlay, Target, lessons::LessonId},
    screens::you::{Action, Panel},
};
use kalah::Players;
use maud::{Markup, html};
use words::{key, t};

use crate::{
    ids::element_id,
    pictures::{Icon, face},
    view::{Page, View, controls::Look},
};

impl Page for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, you)
    }

    fn body(&self, view: &View) -> Markup {
        let model = view.model;
        html! {
            @if model.archive == ArchiveState::Unreadable { p #no-archive .card.problem { (t!(view.wording, archive_unreadable)) } }
            @if let Some(games) = model.games.as_ref().filter(|_| model.archive != ArchiveState::Unread) {
                (record(view))
                (list(view, games))
            }
            (backups(view))
            (view.action(Icon::RULES, key!(rules), Look::Plain, Message::Show(Overlay::Rules)))
        }
    }
}

fn record(view: &View) -> Markup {
    let (wording, standing) = (view.wording, &view.model.standing);
    html! {
        section #record .card {
            h3 { (t!(wording, record)) }
            @if !standing.tallies.is_empty() {
                ul {
                    @for &(level, tally) in &standing.tallies {
                        li { (face(Players::Computer(level))) p { b { (wording.level(level)) } " " small { (wording.tally(tally)) } } }
                    }
                }
            }
            p .note { (t!(wording, record_note)) }
            @if !standing.themes.is_empty() {
                h3 { (t!(wording, record_themes)) }
                ul {
                    @for &(theme, times) in &standing.themes {
                        @let title = wording.lesson_title(LessonId::teaching(theme));
                        li { p {
                            (t!(wording, record_theme, theme = wording.theme(theme), times)) " "
                            small { (view.link_saying(&t!(wording, theme_lesson, title), Action::Learn(theme).into())) }
                        } }
                    }
                }
            }
            @if !standing.tallies.is_empty() { (view.link(key!(record_clear), Message::Games(GamesAction::AskToClearRecord))) }
        }
    }
}

fn list(view: &View, games: &GamesView) -> Markup {
    let wording = view.wording;
    html! {
        section #games .card {
            h3 { (t!(wording, games_count, count = games.total)) }
            @if games.listed.is_empty() { p .note { (t!(wording, games_none)) } }
            @else { ul { @for game in &games.listed { (row(view, game, game.slot == games.current)) } } }
            @if games.listed.len() < games.total { (view.button(key!(games_more), Message::Games(GamesAction::ListMore))) " " }
            @if games.listed.iter().any(|it| it.slot != games.current) { (view.link(key!(games_clear), Message::Games(GamesAction::AskToClear))) }
            @if games.unreadable > 0 {
                div #unreadable .row {
                    p .note { (t!(wording, unreadable_values, count = games.unreadable)) }
                    (view.link(key!(offer_save_unreadable), Message::Accept(Offer::SaveUnreadable)))
                    (view.link(key!(unreadable_clear), Message::Games(GamesAction::AskToClearUnreadable)))
                }
            }
        }
    }
}

fn row(view: &View, game: &GameSummary, is_on_board: bool) -> Markup {
    let wording = view.wording;
    let open = if game.board.winner().is_some() { key!(games_open) } else { key!(games_resume) };
    let date = game.date.map_or_else(|| t!(wording, games_unstored), |it| wording.date(it));
    html! {
        li .row {
            p { (wording.summary(game)) " " small .note { (date) } }
            (view.button(open, Message::Games(GamesAction::Resume(game.slot))))
            @if game.moves > 0 { (view.link(key!(review), Message::Games(GamesAction::Review(game.slot)))) }
            @if !is_on_board { (view.link(key!(games_remove), Message::Games(GamesAction::Remove(game.slot)))) }
        }
    }
}

fn backups(view: &View) -> Markup {
    let wording = view.wording;
    html! {
        section id=(element_id(Target::Backups)) .card tabindex="-1" {
            h3 { (t!(wording, everything)) }
            p .note { (t!(wording, everything_help)) }
            div .row {
                (view.button(key!(everything_save), Message::SaveBackup))
                (view.button(key!(everything_load), Message::PickFile))
            }
            @if view.model.is_wiped_weekly {
                p #safeguard { (t!(wording, wiped_weekly)) " " (t!(wording, safeguard)) }
                ol {
                    @for step in [key!(safeguard_save), key!(safeguard_install), key!(safeguard_load)] { li { (wording.get(step)) } }
                }
            }
        }
    }
}
