//! The player's record, all their games, and backups.

use app::{
    GamesAction, Message,
    model::{ArchiveState, GameSummary, GamesView, Offer, Target, lessons::LessonId},
    screens::you::{Action, Panel},
};
use kalah::Strength;
use maud::{Markup, html};
use words::{key, t};

use crate::{
    ids::element_id,
    pictures::{Icon, face},
    view::{Page, View},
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
                @if !games.waiting.is_empty() {
                    h3 { (t!(view.wording, games_waiting, count = games.waiting.len())) }
                    ul #waiting-games .entries {
                        @for game in &games.waiting {
                            @let is_own_turn = game.board.to_move() == game.players.link_seat();
                            @let detail = view.wording.get(if is_own_turn { key!(games_resume) } else { key!(send_link) });
                            li { (view.entry(&face(game.players), &view.wording.summary(game), &detail, Message::Games(GamesAction::Resume(game.slot)))) }
                        }
                    }
                }
                (record(view))
                (list(view, games))
            }
            (backups(view))
        }
    }
}

fn record(view: &View) -> Markup {
    let (wording, standing) = (view.wording, &view.model.standing);
    html! {
        section #record .card {
            h3 { (t!(wording, record_beaten)) " " small .note { (t!(wording, record_seats)) } }
            ol #ladder {
                @for &level in Strength::ALL {
                    li .unbeaten[standing.against(level).all.wins() == 0] title=(wording.level(level)) {
                        (view.rung(level, &html! { span .unseen { (wording.level(level)) } }))
                    }
                }
            }
            details {
                summary { (t!(wording, record)) }
                @if standing.played().next().is_some() { (view.results_table()) }
                p .note { (t!(wording, record_note)) }
                @if standing.played().next().is_some() { (view.link(key!(record_clear), Message::Games(GamesAction::AskToClearRecord))) }
            }
        }
        (view.trend())
        @if !standing.themes.is_empty() {
            h3 { (t!(wording, record_themes)) }
            ul #themes .entries {
                @let commonest = standing.themes[0].0;
                li { (view.entry(&html! { span .badge { (Icon::PUZZLE) } }, &t!(wording, record_commonest, theme = wording.theme(commonest)), &t!(wording, story_practise), Action::Practise(commonest).into())) }
                @for &(theme, times) in &standing.themes {
                    @let title = wording.lesson_title(LessonId::teaching(theme));
                    li { (view.entry(&html! { span .badge { (Icon::LEARN) } }, &t!(wording, record_theme, theme = wording.theme(theme), times), &t!(wording, theme_lesson, title), Action::Learn(theme).into())) }
                }
            }
        }
    }
}

fn list(view: &View, games: &GamesView) -> Markup {
    let wording = view.wording;
    html! {
        section #games {
            h3 { (t!(wording, games_count, count = games.total)) }
            @if games.listed.is_empty() { p .note { (t!(wording, games_none)) } }
            @else { ul .entries { @for game in &games.listed { (row(view, game, game.slot == games.current)) } } }
            div .row {
                @if games.listed.len() < games.total { (view.button(key!(games_more), Message::Games(GamesAction::ListMore))) }
                @if games.listed.iter().any(|it| it.slot != games.current) { (view.link(key!(games_clear), Message::Games(GamesAction::AskToClear))) }
            }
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

/// Pressing a game reviews it if it is over, and otherwise resumes it.
fn row(view: &View, game: &GameSummary, is_on_board: bool) -> Markup {
    let (wording, slot) = (view.wording, game.slot);
    let date = game.date.map_or_else(|| t!(wording, games_unstored), |it| wording.date(it));
    let (label, action) = match game.board.winner() {
        Some(_) => (key!(review), GamesAction::Review(slot)),
        None => (key!(games_resume), GamesAction::Resume(slot)),
    };
    let detail = t!(wording, games_summary, opponent = wording.get(label), state = date);
    html! {
        li {
            (view.entry(&face(game.players), &wording.summary(game), &detail, Message::Games(action)))
            @if !is_on_board { (view.icon_button(Icon::CLOSE, key!(games_remove), Message::Games(GamesAction::Remove(slot)))) }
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
