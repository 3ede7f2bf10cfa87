// Draws on the map: the provinces that take a tap, and the arrows and other marks of the orders.
"use strict";
window.jikaiOrders.marks = (() => {
  const { map } = window.jikaiOrders.sheet;
  if (!map) return null;
  const overlay = document.getElementById("overlay");
  overlay.setAttribute("viewBox", `0 0 ${map.width} ${map.height}`);

  function add(parent, tag, attributes) {
    const element = parent.appendChild(document.createElementNS(overlay.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  // Each view is an svg of its own, which cuts off whatever runs over its edge.
  const views = map.views.map((view) => {
    const [x, y, width, height] = view.box;
    const frame = add(overlay, "svg", { x, y, width, height, viewBox: view.box.join(" ") });
    add(frame, "rect", { x, y, width, height, class: "ground" });
    for (const [place, d] of Object.entries(view.areas)) add(frame, "path", { d, class: "area", "data-place": place });
    // A dislodged unit may be drawn over the border, and a tap on it must still pick it.
    for (const [key, spot] of Object.entries(view.spots).filter(([name]) => name.endsWith("/dislodged"))) {
      add(frame, "circle", { cx: spot.x, cy: spot.y, r: view.unit / 2, class: "ground", "data-place": key.split("/")[0] });
    }
    return { ...view, layer: add(frame, "g", { class: "marks" }) };
  });

  const spotIn = (view, key) => view.spots[key] ?? view.spots[key.split("/")[0]];

  // pointsIn goes the short way round a world that wraps.
  function pointsIn(view, keys) {
    const width = view.box[2];
    const points = keys.map((key) => ({ ...spotIn(view, key) }));
    for (let i = 1; view.wraps && i < points.length; i++) {
      points[i].x -= width * Math.round((points[i].x - points[i - 1].x) / width);
    }
    return points;
  }

  function toward(from, to, distance, turn = 0) {
    const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
    return { x: from.x + distance * Math.cos(angle), y: from.y + distance * Math.sin(angle) };
  }

  const line = (...points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const circle = ({ x, y }, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

  // outline gives a mark's main stroke, and the head of one that points.
  function outline(shape, points, unit) {
    const [first] = points;
    const r = unit * 0.6;
    if (shape === "ring") return [circle(first, unit * 0.7)];
    if (shape === "counter") return [circle(first, unit * 0.45)];
    if (shape === "cross") return [`M${first.x - r} ${first.y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`];
    const before = points.at(-2);
    const tip = toward(points.at(-1), before, unit * 0.4);
    const shaft = line(toward(first, points[1], unit * 0.4), ...points.slice(1, -1), tip);
    if (shape === "support") return [shaft, circle(tip, unit * 0.14)];
    return [shaft, line(toward(tip, before, r, 0.5), tip, toward(tip, before, r, -0.5))];
  }

  function drawIn(view, { shape, text }, points) {
    const group = add(view.layer, "g", { class: `mark ${shape}`, style: `--unit: ${view.unit}px` });
    const [shaft, head] = outline(shape, points, view.unit);
    add(group, "path", { d: shaft + (head ?? ""), class: "casing" });
    add(group, "path", { d: shaft, class: "shaft" });
    if (head) add(group, "path", { d: head });
    if (text) add(group, "text", { x: points[0].x, y: points[0].y }).textContent = text;
  }

  // A mark is drawn in each view that holds one of its units. Where that view lacks a place on its way, it skips it.
  function draw(mark) {
    for (const view of views) {
      const keys = mark.spots.filter((key) => spotIn(view, key));
      const showsEnough = keys.length >= Math.min(mark.spots.length, 2);
      if (!showsEnough || keys.every((key) => spotIn(view, key).minor)) continue;
      const points = pointsIn(view, keys);
      const [left, , width] = view.box;
      const lap = points.map(({ x }) => Math.floor((x - left) / width)).find((n) => n !== 0);
      drawIn(view, mark, points);
      if (lap) drawIn(view, mark, points.map(({ x, y }) => ({ x: x - lap * width, y })));
    }
  }

  return {
    show(marks) {
      for (const view of views) view.layer.replaceChildren();
      marks.forEach(draw);
    },

    // light marks the provinces that are worth a tap, and the one whose unit is being ordered.
    light(places, chosen) {
      for (const area of overlay.querySelectorAll(".area")) {
        area.classList.toggle("lit", places.includes(area.dataset.place));
        area.classList.toggle("chosen", area.dataset.place === chosen);
      }
    },
  };
})();
