//! The ways into an analysis.

use app::screens::analysis_start::{Action, Panel};
use kalah::Side;
use maud::{Markup, html};
use words::{key, t};

use crate::{
    pictures::Icon,
    view::{Page, View, controls::Look},
};

impl Page for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, analysis)
    }

    fn body(&self, view: &View) -> Markup {
        let (wording, available) = (view.wording, view.model.analyses);
        html! {
            section #follow .card aria-labelledby="follow-heading" {
                h3 #follow-heading { (t!(wording, analysis_follow)) }
                p .note { (t!(wording, analysis_follow_note)) }
                div .pair {
                    (view.button(key!(analysis_you_start), Action::Follow(Side::Bottom).into()))
                    (view.button(key!(analysis_they_start), Action::Follow(Side::Top).into()))
                }
            }
            @if available.has_game { (view.action(Icon::PLAY, key!(analysis_of_game), Look::Plain, Action::Game.into())) }
            (view.action(Icon::EDIT, key!(analysis_set_up), Look::Plain, Action::SetUp.into()))
            @if available.has_kept {
                p .note { (t!(wording, analysis_replaces)) " " (view.link(key!(analysis_resume), Action::Resume.into())) }
            }
        }
    }
}
