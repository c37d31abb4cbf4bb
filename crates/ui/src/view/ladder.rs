//! The opponents in order, with the player's results against each.

use app::model::{Rung, Tally};
use kalah::{Players, Strength};
use maud::{Markup, html};
use words::t;

use super::View;
use crate::pictures::face;

impl View<'_> {
    /// An opponent's face and name, with a tick for each seat from which it has been beaten.
    pub fn rung(&self, level: Strength, name: &Markup) -> Markup {
        let Rung { all, going_second, .. } = self.model.standing.against(level);
        // A win whose seat is not known counts as one from the first.
        let seats = [all.wins() > going_second.wins(), going_second.wins() > 0];
        html! {
            (face(Players::Computer(level)))
            span .ticks aria-hidden="true" { @for is_beaten in seats { i .beaten[is_beaten] {} } }
            (name)
            @if all != Tally::default() { span .unseen { " " (self.wording.tally(all)) } }
        }
    }

    /// The results by seat.
    pub fn results_table(&self) -> Markup {
        let wording = self.wording;
        let cell = |it: Tally| html! { td { @if it != Tally::default() { (it.wins()) "–" (it.drawn) "–" (it.lost) } } };
        html! {
            table #results {
                caption .note { (t!(wording, record_key)) }
                thead { tr { td {} th { (t!(wording, going_first)) } th { (t!(wording, going_second)) } } }
                tbody {
                    @for (level, rung) in self.model.standing.played() {
                        tr {
                            th scope="row" { (wording.level(level)) " " small { (wording.tally(rung.all)) } }
                            (cell(rung.going_first)) (cell(rung.going_second))
                        }
                    }
                }
            }
        }
    }
}
