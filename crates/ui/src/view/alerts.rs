//! What any screen may have to say about the page itself.

use app::{
    Chore, Message,
    model::{Notice, Target},
};
use maud::{Markup, html};
use words::{key, t};

use super::View;
use crate::{ids::element_id, pictures::Icon};

impl View<'_> {
    pub fn alerts(&self) -> Markup {
        let (model, wording) = (self.model, self.wording);
        html! {
            @if !model.is_all_stored {
                p #not-kept { (t!(wording, not_kept)) " " (self.link(key!(not_kept_save), Message::SaveBackup)) }
            }
            @if let Some(Chore { is_import, done, steps }) = model.chore {
                label .chore {
                    (wording.get(if is_import { key!(chore_import) } else { key!(chore_read) }))
                    progress #chore value=(done) max=(steps) {}
                }
            }
            (self.notice())
            @if model.has_new_release {
                p #release { (t!(wording, new_release)) " " (self.link(key!(reload), Message::Reload)) }
            }
        }
    }

    fn notice(&self) -> Markup {
        let Some(notice) = &self.model.notice else { return html! {} };
        html! {
            div id=(element_id(Target::Notice)) .problem[notice.is_problem()] tabindex="-1" {
                div {
                    p { (self.wording.notice(notice)) } " "
                    @if let Some(offer) = notice.offer() { (self.link_saying(&self.wording.offer(&offer), Message::Accept(offer))) }
                    @if let Notice::WorkerLost(_) = notice { (self.link(key!(try_again), Message::RestartWorkers)) }
                    @if let Notice::NotShared(export) = notice { (self.link(key!(notice_copy_link), Message::Copy(export.clone()))) }
                    @if let Notice::CopyByHand(export) = notice {
                        textarea id=(element_id(Target::NoticeText)) readonly rows="2" aria-label=(t!(self.wording, notice_text)) { (export.text()) }
                    }
                }
                (self.icon_button(Icon::CLOSE, key!(close), Message::DismissNotice))
            }
        }
    }
}
