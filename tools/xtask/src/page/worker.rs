//! One of the page's workers, asked directly.

use test_driver::Page;
use worker::{Answer, Job, Report, Request, Ticket, Wire, WorkerKind};

pub struct WorkerClient<'a> {
    page: &'a Page,
    tickets: Ticket,
}

impl<'a> WorkerClient<'a> {
    pub fn start(page: &'a Page, kind: WorkerKind) -> Self {
        page.script(&format!(
            "window.worker = new Worker(document.getElementById('game').dataset.assets + '/worker.js', {{ type: 'module', name: {name:?} }});
             if ({name:?} === 'levels') worker.postMessage(await WebAssembly.compileStreaming(fetch(game.dataset.assets + '/page_bg.wasm')));
             const heard = [];
             let wake;
             worker.onmessage = ({{ data }}) => {{ heard.push([[...data], performance.now()]); wake?.() }};
             window.hear = async () => {{ if (!heard.length) await new Promise(woken => wake = woken); return heard.shift() }}",
            name = kind.name()
        ));
        let started = Self { page, tickets: Ticket::default() };
        while started.hear().0 != Report::Ready {}
        started
    }

    /// The job's final answer, and the milliseconds from posting it to hearing that.
    pub fn ask(&mut self, job: Job) -> (Answer, f64) {
        let bytes = Request { ticket: self.tickets.advance(), job }.to_bytes();
        let posted: f64 = self.page.eval(&format!(
            "(now => (worker.postMessage(new Uint8Array({bytes:?})), now))(performance.now())"
        ));
        loop {
            if let (Report::About(_, answer), heard) = self.hear()
                && answer.is_final()
            {
                return (answer, heard - posted);
            }
        }
    }

    fn hear(&self) -> (Report, f64) {
        let (bytes, time): (Vec<u8>, f64) = self.page.eval("await hear()");
        (Report::from_bytes(&bytes).expect("a worker speaks the protocol"), time)
    }
}
