// jikaiSay gives one of the zine's phrases, filled in. The build puts this file, and the phrases
// whose keys a script quotes, at the head of each script that calls it.
"use strict";
window.jikaiSay ??= (() => {
  const phrases = {};

  function say(key, values = {}) {
    const forms = phrases[key] ?? { other: `[${key}]` };
    const wording = forms[{ 0: "zero", 1: "one" }[values.count]] ?? forms.other;
    return wording.replace(/\{\{|\}\}|\{(\w+)\}/g, (found, name) => (name ? values[name] ?? found : found[0]));
  }

  say.learn = (more) => Object.assign(phrases, more);
  return say;
})();
jikaiSay.learn({"viewer.close":{"other":"Close"},"viewer.whole":{"other":"Show all"},"viewer.zoom_in":{"other":"Zoom in"},"viewer.zoom_out":{"other":"Zoom out"}});

"use strict";
{
const modules = {};

modules["modules/element.js"] = (() => {
// element makes an element. A child that is a string stays text.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

return { element };
})();

modules["modules/zoom.js"] = (() => {
const MOST = 6; // times the size that fills the pane

// A Zoom sets the size of an image in a pane that scrolls.
class Zoom {
  constructor(pane, image) {
    this.pane = pane;
    this.image = image;
  }

  // limits gives the width at which all of the image shows, and the width at which it fills the pane.
  limits() {
    const { pane, image } = this;
    const byHeight = pane.clientHeight * image.naturalWidth / image.naturalHeight;
    return { whole: Math.min(pane.clientWidth, byHeight), filling: Math.max(pane.clientWidth, byHeight) };
  }

  middle() {
    const box = this.pane.getBoundingClientRect();
    return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  }

  // resize gives the image a width, and brings a spot of it, in shares of its size, to a point in the window.
  resize(width, spot, point) {
    const { whole, filling } = this.limits();
    this.image.style.width = `${Math.min(Math.max(width, whole), MOST * filling)}px`;
    const box = this.image.getBoundingClientRect();
    this.pane.scrollBy(box.left + spot.x * box.width - point.x, box.top + spot.y * box.height - point.y);
  }

  fill(spot) {
    this.resize(this.limits().filling, spot, this.middle());
  }

  showAll() {
    this.by(0);
  }

  // by zooms about a point in the window, which keeps its place in the image.
  by(factor, point = this.middle()) {
    const box = this.image.getBoundingClientRect();
    this.resize(box.width * factor, { x: (point.x - box.left) / box.width, y: (point.y - box.top) / box.height }, point);
  }
}

return { Zoom };
})();

modules["modules/gestures.js"] = (() => {
const WHEEL = 400; // pixels of a wheel's travel that double the size
const LINE = 30; // pixels, for a wheel that counts in lines

// followGestures lets a mouse or fingers move and zoom what is in a pane: dragging, pinching, the wheel and a double click.
function followGestures(pane, zoom) {
  const pointers = new Map(); // where each that is down was last seen
  const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
  const distance = (a, b) => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

  pane.addEventListener("pointerdown", (event) => {
    if (event.button === 0) pointers.set(event.pointerId, pointOf(event));
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    pane.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  pane.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(event.pointerId, to);
    if (other) zoom.by(distance(to, other) / distance(from, other), other);
    else pane.scrollBy(from.x - to.x, from.y - to.y);
  });
  pane.addEventListener("wheel", (event) => {
    event.preventDefault();
    const travel = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * LINE;
    zoom.by(2 ** (-travel / WHEEL), pointOf(event));
  }, { passive: false });
  pane.addEventListener("dblclick", (event) => zoom.by(2, pointOf(event)));
}

return { followGestures };
})();

modules["viewer.js"] = (() => {
// Opens a map or chart over the whole window. Without this script, its link leads to the drawing's own file.
const { element } = modules["modules/element.js"];
const { Zoom } = modules["modules/zoom.js"];
const { followGestures } = modules["modules/gestures.js"];

const STEP = 1.5; // how much a button or key zooms

function button(label, onclick, sign = label) {
  return element("button", { type: "button", className: "button", ariaLabel: label, onclick }, sign);
}

// open shows the drawing that a link leads to, with a spot in the middle. The spot is in shares of its width and height.
async function open(link, spot) {
  const image = element("img", { src: link.href, alt: link.querySelector("img").alt, draggable: false });
  await image.decode();
  if (document.querySelector(".viewer")) return; // a double tap asks twice

  const pane = element("div", { className: "pane", tabIndex: 0, role: "group", ariaLabel: image.alt }, image);
  const zoom = new Zoom(pane, image);
  const dialog = element("dialog", { className: "viewer", ariaLabel: image.alt }, pane,
    element("div", { className: "tools" },
      button(jikaiSay("viewer.zoom_out"), () => zoom.by(1 / STEP), "−"),
      button(jikaiSay("viewer.zoom_in"), () => zoom.by(STEP), "+"),
      button(jikaiSay("viewer.whole"), () => zoom.showAll()),
      button(jikaiSay("viewer.close"), () => dialog.close())));
  dialog.addEventListener("keydown", (event) => {
    const factor = { "+": STEP, "=": STEP, "-": 1 / STEP }[event.key];
    if (factor && !event.ctrlKey && !event.metaKey) zoom.by(factor);
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    link.focus({ preventScroll: true });
  });
  document.body.append(dialog);
  dialog.showModal();
  zoom.fill(spot);
  followGestures(pane, zoom);
}

function spotOf(event, link) {
  const byKeyboard = event.detail === 0;
  if (byKeyboard) return { x: 0.5, y: 0.5 };
  const box = link.getBoundingClientRect();
  return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
}

document.addEventListener("click", (event) => {
  const link = event.target.closest(".drawing > a:has(img)");
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || wantsNewTab) return;
  event.preventDefault();
  open(link, spotOf(event, link)).catch(() => location.assign(link.href));
});

return {  };
})();
}
