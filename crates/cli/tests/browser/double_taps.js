// Runs before the page's own scripts. Between `freeze()` and `thaw()`, only a press changes the
// page: timers, workers' answers, the archive, downloads and steps back through the history all wait.

let waiting = null;
const whenThawed = run => (waiting ? void waiting.push(run) : run());
window.freeze = () => void (waiting ??= []);
window.thaw = async () => {
    const due = waiting ?? [];
    waiting = null;
    for (const run of due) await run();
};

const startTimer = setTimeout, stopTimer = clearTimeout, stopped = new Set();
window.clearTimeout = timer => (stopped.add(timer), stopTimer(timer));
window.setTimeout = (run, millis) => {
    const timer = startTimer(() => whenThawed(() => stopped.has(timer) || run()), millis);
    return timer;
};
window.Worker = class extends Worker {
    addEventListener(kind, listener, options) {
        super.addEventListener(kind, event => whenThawed(() => listener(event)), options);
    }
};
for (const name of ["text", "json", "arrayBuffer"]) {
    const read = Response.prototype[name];
    Response.prototype[name] = async function () {
        const body = await read.call(this);
        return new Promise(done => whenThawed(() => done(body)));
    };
}

const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (...name) {
    const request = open.apply(this, name);
    request.addEventListener("success", event => {
        if (!waiting || !event.isTrusted) return;
        event.stopImmediatePropagation();
        whenThawed(() => request.dispatchEvent(new Event("success")));
    });
    return request;
};

// What a press does outside the page is only noted.
const deeds = [], go = history.go.bind(history);
history.go = steps => {
    deeds.push("back");
    whenThawed(() => new Promise(done => (addEventListener("popstate", done, { once: true }), go(steps))));
};
HTMLAnchorElement.prototype.click = () => deeds.push("download");
HTMLInputElement.prototype.click = () => deeds.push("picker");
navigator.share = () => new Promise(() => deeds.push("export"));
if (navigator.clipboard) navigator.clipboard.writeText = navigator.share;

/** Everything that a press could change. */
window.state = () => JSON.stringify([
    deeds, location.hash, { ...localStorage }, game.innerHTML, document.activeElement.cloneNode().outerHTML,
    [...document.querySelectorAll("input")].map(it => it.checked),
]);
addEventListener("pointerdown", () => (window.beforeLastPress = state()), true);
// A preview follows the pointer, pressed or not, and would pass for the effect of a press.
for (const kind of ["pointerover", "pointerleave"]) addEventListener(kind, event => event.stopPropagation(), true);

/** One control of each kind, by kind. Controls that differ only in a number, such as pits, are of one kind. */
window.controls = () => {
    const all = [...document.querySelectorAll("[data-on]:not(form), form button, button[form], summary")];
    const label = it => (it.closest("label") ?? it).textContent.replace(/.*\d.*/, "");
    const kind = it => [it.parentNode.closest("[id]").id, it.tagName, it.ariaDisabled, label(it)].join();
    return new Map(all.filter(it => !it.closest("[inert]") && it.checkVisibility()).map(it => [kind(it), it]));
};

/** A point at which a press reaches the control of this kind, or null if none does. */
window.aim = kind => {
    const control = controls().get(kind), target = control?.closest("label") ?? control;
    if (!target) return null;
    target.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = target.getBoundingClientRect();
    const points = [0.5, 0.03, 0.2].map(share => [box.x + share * box.width, box.y + share * box.height]);
    const reaches = hit => hit === control || hit?.closest("label, summary, button, [data-on]") === target;
    return points.find(point => reaches(document.elementFromPoint(...point))) ?? null;
};
