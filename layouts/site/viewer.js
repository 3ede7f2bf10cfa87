// Opens a map or chart over the whole window. Without this script, its link leads to the drawing's own file.
import { element } from "./modules/element.js";
import { Zoom } from "./modules/zoom.js";
import { followGestures } from "./modules/gestures.js";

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
