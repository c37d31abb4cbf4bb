//! What the page sends to the loudspeaker and the vibrator. `crates/ui/tests/sounds.rs` tests the sounds themselves.

use kalah::{Players, Shared};
use test_driver::{Input, Key, Page, Server};

use crate::{first_visit_after, game};

/// An `AudioContext` that renders into memory, on a clock that moves only when `tick` is called.
const STUDIO: &str = "
    Object.assign(window, { now: 0, timers: [], contexts: [], sounds: [], shakes: [] });
    window.AudioContext = class extends OfflineAudioContext {
        constructor() { super(1, 48000 * 6, 48000); this.shown = 'running'; contexts.push(this) }
        get state() { return this.shown }
        async resume() { this.shown = 'running' }
        async close() { this.shown = 'closed' }
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (delay = 0) {
        sounds.push(now + 1000 * delay);
        start.call(this, now / 1000 + delay);
    };
    Navigator.prototype.vibrate = pattern => shakes.push(pattern);
    window.stopClock = () => window.setTimeout = (run, millis) => timers.push({ run, at: now + millis });
    window.tick = () => {
        const timer = timers.sort((a, b) => a.at - b.at).shift();
        if (timer) { now = timer.at; timer.run() }
        return Boolean(timer);
    };";

/// A game between friends, one move in. Nothing has been pressed yet.
fn studio() -> (Page, Server) {
    let (page, server) = first_visit_after(|page| {
        page.disable_service_worker();
        page.before_each_load(STUDIO);
    });
    page.follow(&Shared::Game(game("1", Players::Friends)));
    stop_clock(&page);
    (page, server)
}

fn stop_clock(page: &Page) {
    page.await_turn();
    page.script("stopClock()");
}

/// Shows a whole sowing, and returns how many sounds and vibrations it had.
fn sow(page: &Page, pit: u8, input: Input) -> (usize, usize) {
    page.script("sounds.length = shakes.length = 0");
    page.sow(pit, input);
    page.script("while (tick());");
    page.eval("[sounds.length, shakes.length]")
}

#[test]
fn nothing_sounds_or_shakes_before_a_gesture_or_out_of_sight() {
    let (page, _server) = studio();
    page.key(Key::Escape);
    // A script's click is no gesture.
    assert_eq!(sow(&page, 1, Input::NamedButton), (0, 0));
    assert_eq!(page.eval::<usize>("contexts.length"), 0);

    // The lift and five drops, with nothing left over from before.
    assert_eq!(sow(&page, 3, Input::Digit), (6, 5));

    page.script("Object.defineProperty(document, 'hidden', { value: true, configurable: true })");
    assert_eq!(sow(&page, 4, Input::NamedButton), (0, 0));
    page.assert_clean();
}

#[test]
fn each_drop_starts_as_its_stone_lands_and_the_mix_does_not_clip() {
    let (page, _server) = studio();
    page.script(
        "document.getAnimations().forEach(it => it.effect.target.matches('.stone') && it.finish())",
    );
    page.script(
        "window.landings = [];
         window.watch = () => document.querySelectorAll('#board .stone').forEach(stone => {
             const flights = stone.getAnimations();
             if (flights.length && stone.matches('.falling'))
                 landings.push(now + Math.max(...flights.map(it => it.effect.getComputedTiming().endTime)));
             flights.forEach(it => it.finish());
         })",
    );
    page.sow(5, Input::Digit);
    page.script("do watch(); while (tick())");
    let landings: Vec<f64> = page.eval("landings");
    assert_eq!(landings.len(), 4);

    let (peak, levels): (f64, Vec<[f64; 2]>) = page.eval(
        "await contexts[0].startRendering().then(mix => {
             const level = (from, to) => mix.getChannelData(0).slice(48 * from, 48 * to).reduce((a, b) => Math.max(a, Math.abs(b)), 0);
             return [level(0, 6000), landings.map(at => [level(at - 10, at - 1), level(at, at + 5)])];
         })",
    );
    assert!(peak < 0.9, "{peak}");
    assert!(
        levels.iter().all(|&[before, after]| before < 0.01 && after > 0.05),
        "{levels:?} round {landings:?}"
    );
    page.assert_clean();
}

#[test]
fn mute_stops_what_is_sounding_is_silent_and_is_remembered() {
    let (page, _server) = studio();
    page.sow(1, Input::Digit);
    page.click("#sound");
    assert_eq!(page.eval::<Vec<String>>("contexts.map(it => it.state)"), ["closed"]);
    assert_eq!(page.eval::<usize>("(() => { while (tick()); return sounds.length })()"), 1);

    page.reload();
    stop_clock(&page);
    assert_eq!(sow(&page, 3, Input::Digit).0, 0);
    assert_eq!(page.eval::<usize>("contexts.length"), 0);

    // Unmuting is the only gesture that it takes.
    page.click("#sound");
    assert_ne!(sow(&page, 4, Input::NamedButton).0, 0);
    page.assert_clean();
}

#[test]
fn an_interrupted_context_saves_nothing_up_and_the_next_gesture_replaces_it() {
    let (page, _server) = studio();
    page.key('x');
    page.script(
        "contexts[0].shown = 'interrupted'; Date.now = (later => () => later)(Date.now() + 1000)",
    );
    assert_eq!(sow(&page, 1, Input::NamedButton).0, 0);
    assert_eq!(sow(&page, 3, Input::Digit).0, 6);
    assert_eq!(page.eval::<Vec<String>>("contexts.map(it => it.state)"), ["closed", "running"]);
}

#[test]
fn a_context_that_has_been_in_the_background_is_replaced_at_the_next_gesture() {
    let (page, _server) = studio();
    page.key('x');
    // The first context goes on claiming to run, but nothing that it is sent is heard.
    page.script("contexts[0].createBufferSource = () => { throw new Error('silent') }");
    page.script(
        "for (const value of [true, false]) {
             Object.defineProperty(document, 'hidden', { value, configurable: true });
             document.dispatchEvent(new Event('visibilitychange'));
         }",
    );
    assert_eq!(sow(&page, 1, Input::Digit).0, 5);
    assert_ne!(sow(&page, 3, Input::Digit).0, 0);
    assert_eq!(page.eval::<Vec<String>>("contexts.map(it => it.state)"), ["closed", "running"]);
}

#[test]
fn vibration_has_a_switch_of_its_own_on_a_touch_screen() {
    let (page, _server) = studio();
    page.resize(390, 664);
    page.reload();
    stop_clock(&page);
    page.click("#preferences");
    page.press("vibration");
    page.key(Key::Escape);
    assert_eq!(sow(&page, 1, Input::Digit), (5, 0));
}

#[test]
fn play_goes_on_whatever_becomes_of_audio() {
    let (page, _server) = first_visit_after(Page::disable_service_worker);
    let refuse = "() => { throw new Error('refused') }";
    for fault in [
        "",
        "delete window.AudioContext; delete Navigator.prototype.vibrate; delete Navigator.prototype.userActivation",
        &format!(
            "window.AudioContext = function () {{ ({refuse})() }}; navigator.vibrate = () => false"
        ),
        &format!("AudioContext.prototype.createBuffer = AudioContext.prototype.close = {refuse}"),
        &format!(
            "Object.defineProperty(AudioContext.prototype, 'state', {{ value: 'suspended' }});
             AudioContext.prototype.resume = AudioContext.prototype.close = async {refuse}"
        ),
    ] {
        page.script("localStorage.clear(); sessionStorage.clear()");
        page.reload();
        page.hurry();
        page.script(fault);
        page.follow(&Shared::Game(game("1", Players::Friends)));
        page.sow(1, Input::Digit);
        page.sow(2, Input::Digit);
        page.click("#sound");
        page.await_turn();
        assert_eq!(page.stored().game.sowings().len(), 3, "{fault}");
        page.assert_clean();
    }
}
