const WHEEL = 400; // pixels of a wheel's travel that double the size
const LINE = 30; // pixels, for a wheel that counts in lines

// followGestures lets a mouse or fingers move and zoom what is in a pane: dragging, pinching, the wheel and a double click.
export function followGestures(pane, zoom) {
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
