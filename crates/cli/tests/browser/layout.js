// The body of a function of `width`, `height` and `mayScroll`, which lists what is wrong with the
// layout of the screen, or of the sheet over it.

scrollTo(0, 0);
document.getAnimations().forEach(animation => animation.finish());

const SLACK = 1;
const sheet = document.getElementById("sheet");
const root = sheet ?? document.getElementById("screen");
const faults = new Set();

const boxOf = element => element.getBoundingClientRect();
const holds = (outer, inner, [from, to]) => inner[from] >= outer[from] - SLACK && inner[to] <= outer[to] + SLACK;
const [ACROSS, DOWN] = [["left", "right"], ["top", "bottom"]];
const meet = (a, b) => [ACROSS, DOWN].every(([from, to]) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK);
const lineage = element => (element ? [element, ...lineage(element.parentElement)] : []);
const place = element => `#${element.closest("[id]:not(.cell)")?.id}`;

// A turn that has no room is left out whole. Only a notice may take the newest turn's room.
const isLeftOut = turn => turn && !meet(boxOf(turn), boxOf(turn.parentElement));
if (isLeftOut(root.querySelector("#last-turn p:last-child")) && !root.querySelector("#notice")) faults.add("the newest turn is left out");

// The six buttons lie over the plates of one rim, and text for screen readers is clipped away.
const six = document.getElementById("six");
const isSeen = element =>
    !isLeftOut(element.closest("#last-turn p")) &&
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen") &&
    !element.closest("details:not([open]) > :not(summary)") &&
    !(element.matches("h1") && getComputedStyle(element).clipPath !== "none") &&
    !(six && element.closest(`#${six.matches(".far") ? "far" : "near"}-rim .plate:not(.total)`));

/** Each line of each text, as high as its letters rather than its font. */
function* linesOfText() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let node; (node = walker.nextNode()); ) {
        const element = node.parentElement;
        if (!node.data.trim() || !isSeen(element)) continue;
        // Japanese may break between any two letters.
        for (const { 0: word, index } of node.data.matchAll(/(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])\p{L})+|\d+/gu)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            if (new Set([...range.getClientRects()].map(it => it.top)).size > 1) faults.add(`"${word}" in ${place(element)} is broken`);
        }
        range.selectNodeContents(node);
        const half = 0.4 * parseFloat(getComputedStyle(element).fontSize);
        for (const { left, right, top, bottom } of range.getClientRects()) {
            const middle = (top + bottom) / 2;
            const name = `"${node.data.trim().slice(0, 24)}" in ${place(element)}`;
            yield { element, name, isText: true, box: { left, right, top: middle - half, bottom: middle + half } };
        }
    }
}

const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
const BLOCKS = "#lead, #tools, #tabs, #board, #figure, #status, #messages, #actions, #ending .card, .marks b";
const CONTROLS = "button, input, .cell";
// A frame must contain its children, apart from marks and the face on the edge of the ending's card.
const FRAMES = "button:not(.cell), .plate, .card, #board";
const blocks = [...root.querySelectorAll(`${BLOCKS}, ${CONTROLS}, .icon`)].filter(isSeen).map(element => ({
    element,
    name: element.id ? `#${element.id}` : `${element.localName}.${element.classList[0] ?? ""} in ${place(element)}`,
    box: boxOf(element).toJSON(),
}));
const items = [...blocks, ...linesOfText()];

for (const { element, name, box, isText } of items) {
    const around = lineage(isText ? element : element.parentElement).filter(it => root.contains(it));
    let isScrolled = false;
    for (const outer of around) {
        const { overflowX, overflowY } = getComputedStyle(outer);
        const frames = outer.matches(FRAMES) && !element.closest(".marks, #ending .face");
        const bounds = boxOf(outer);
        if ((frames || overflowX !== "visible") && !holds(bounds, box, ACROSS)) faults.add(`${name} is cropped`);
        if ((frames || overflowY !== "visible") && !holds(bounds, box, DOWN)) {
            // A sheet's choices may scroll, and so may a screen with no board. The text below the board may not,
            // but for what follows a review's first sentence, where the window is too low for them.
            if (overflowY !== "auto") faults.add(`${name} is cropped`);
            else if (!sheet && outer.id !== "body" && !(element.closest("#lines, .further") && height < 41 * rem)) faults.add(`${place(outer)} must be scrolled: ${outer.scrollHeight} px in ${outer.clientHeight}`);
        }
        // What is clipped away overlaps nothing.
        for (const [overflow, [from, to]] of [[overflowX, ACROSS], [overflowY, DOWN]]) {
            if (overflow !== "visible") [box[from], box[to]] = [Math.max(box[from], bounds[from]), Math.min(box[to], bounds[to])];
        }
        isScrolled ||= overflowY === "auto";
    }
    const view = { left: 0, right: width, top: 0, bottom: mayScroll && !sheet ? Math.max(height, boxOf(document.getElementById("page")).bottom) : height };
    if (!holds(view, box, ACROSS) || (!isScrolled && !holds(view, box, DOWN))) {
        faults.add(`something in ${place(element)} is out of view`);
    }
}

// Marks and calls are meant to lie over the hollows, and a radio button over its label.
const liesOver = (a, b) =>
    (a.element.closest(".marks, #moment") && b.element.closest(".cell, .numbers")) ||
    (a.element.matches("[type=radio]") && a.element.parentNode.contains(b.element));
const owns = (a, b) => (a.isText ? b.isText && a.element === b.element : a.element.contains(b.element));
items.forEach((a, index) => {
    for (const b of items.slice(0, index)) {
        if (meet(a.box, b.box) && !owns(a, b) && !owns(b, a) && !liesOver(a, b) && !liesOver(b, a)) faults.add(`${a.name} overlaps ${b.name}`);
    }
});

for (const element of document.body.querySelectorAll("*")) {
    const hasText = element.matches("input, textarea") || [...element.childNodes].some(it => it instanceof Text && it.data.trim());
    const size = hasText && parseFloat(getComputedStyle(element).fontSize);
    if (hasText && size < 12 && isSeen(element)) faults.add(`text in ${place(element)} is ${size} px`);
}
for (const field of root.querySelectorAll(".plate.entry")) {
    if (field.scrollWidth > field.clientWidth + SLACK) faults.add(`the count ${field.id} is cropped`);
}
if (document.documentElement.scrollWidth > width) faults.add("the page scrolls sideways");

return [...faults];
