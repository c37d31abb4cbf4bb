//! The choice of side and level before a side game.

use app::screens::side_choice::{Action, Panel};
use kalah::Strength;
use maud::{Markup, html};
use words::{key, t};

use crate::{
    pictures::Icon,
    view::{
        Page, View,
        controls::{Look, Radio},
    },
};

impl Page for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, analysis_play)
    }

    fn body(&self, view: &View) -> Markup {
        let wording = view.wording;
        let near = view.model.table.near;
        let sides = [near, near.other()].map(|side| Radio {
            label: html! {
                (wording.name(side))
                @if side == self.board.mover() { " " small { (t!(wording, editor_mover)) } }
            },
            chosen: side == self.own,
            message: Action::Side(side).into(),
        });
        let levels = Strength::ALL.iter().map(|&level| Radio {
            label: html! { (wording.level(level)) },
            chosen: level == self.level,
            message: Action::Level(level).into(),
        });
        html! {
            (view.radios("own-side", key!(analysis_own_side), sides.into()))
            @if self.own != near { p .note { (t!(wording, analysis_turns_round)) } }
            (view.radios("side-level", key!(computer_level), levels.collect()))
            (view.action(Icon::PLAY, key!(analysis_start_game), Look::Primary, Action::Start.into()))
        }
    }
}
