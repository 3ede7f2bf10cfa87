// Takes orders from taps on the map. A tap picks a slot, and each tap after it answers that slot's next list.
// What a tap cannot say, such as "Support" or which coast, is offered as buttons.
"use strict";
window.jikaiOrders.map = (() => {
  const { marks } = window.jikaiOrders;
  if (!marks) return null;
  const [prompt, answers, viewport, zoom] = ["prompt", "answers", "viewport", "zoom"].map((id) => document.getElementById(id));
  let rows = [];
  let rowAfter; // gives a slot's row as it would be with some labels picked
  let pick;
  let asking = null; // the row whose order is being given; the draft is changed only once it is whole
  let tied = null; // the answers between which the last tap could not decide

  // answersTo lists the paths that answer a row's open list, each with the step that it ends in.
  // An implied step may be skipped, so that two taps make a move.
  function answersTo({ slot, lists, path }) {
    const open = lists.at(-1).map((step) => ({ ...step, path: [...path, step.label] }));
    for (const verb of open.filter((step) => step.implied)) {
      const places = rowAfter(slot, verb.path).lists[1].filter(({ place }) => !open.some((a) => a.place === place));
      open.push(...places.map((step) => ({ ...step, path: [...verb.path, step.label] })));
    }
    return open;
  }

  function answer(slot, path) {
    const row = rowAfter(slot, path);
    tied = null;
    if (row.choice) {
      pick(slot, row.path);
      prompt.textContent = jikaiSay("sheet.given", { order: row.choice.text });
    } else {
      asking = row;
      ask();
    }
  }

  function button(label, action) {
    const element = Object.assign(document.createElement("button"), { type: "button", className: "button", textContent: label });
    element.addEventListener("click", () => {
      action();
      (answers.firstChild ?? viewport).focus({ preventScroll: true });
    });
    return element;
  }

  // startsAt lists the provinces in which a tap picks a row: its unit's, or those of its builds or removals.
  const startsAt = (row) => (row.slot.place ? [row.slot.place] : row.lists[0].map((step) => step.place));
  const isWanted = (row) => !row.choice && !row.slot.optional;

  function rest() {
    asking = tied = null;
    prompt.textContent = rows.length > 0 ? jikaiSay("sheet.tap_unit") : "";
    answers.replaceChildren();
    marks.light(rows.filter(isWanted).flatMap(startsAt));
  }

  function ask() {
    const { slot, path } = asking;
    const open = tied ?? answersTo(asking);
    const said = { slot: slot.name, steps: path.join(" ") };
    prompt.textContent = path.length > 0 ? jikaiSay("sheet.tap_next", said) : jikaiSay("sheet.tap_start", said);
    const buttons = open.filter(({ place }) => tied || !place).map((a) => button(a.label, () => answer(slot, a.path)));
    answers.replaceChildren(...buttons, button(jikaiSay("sheet.cancel"), rest));
    marks.light(open.map(({ place }) => place), slot.place);
  }

  // Of the rows that start in a province, one that is still wanted comes first. Another tap goes on to
  // the next, such as an army aboard a fleet.
  function rowAt(place) {
    const here = rows.filter((row) => startsAt(row).includes(place));
    const ownUnit = here.filter((row) => row.slot.place);
    const current = ownUnit.findIndex((row) => row.slot === asking?.slot);
    if (current >= 0) return ownUnit[(current + 1) % ownUnit.length];
    return here.find(isWanted) ?? ownUnit.find((row) => !row.slot.optional) ?? here[0];
  }

  function answerWith(place) {
    const fitting = answersTo(asking).filter((a) => a.place === place);
    if (fitting.length === 1) answer(asking.slot, fitting[0].path);
    if (fitting.length > 1) {
      tied = fitting;
      ask();
    }
    return fitting.length > 0;
  }

  function tap(place) {
    if (asking && answerWith(place)) return;
    const row = rowAt(place);
    if (!row) return;
    answer(row.slot, []);
    if (!row.slot.place) answerWith(place);
  }

  viewport.addEventListener("click", ({ target }) => target.dataset.place && tap(target.dataset.place));
  addEventListener("keydown", ({ key }) => key === "Escape" && asking && rest());
  zoom.addEventListener("click", () => {
    zoom.setAttribute("aria-pressed", viewport.classList.toggle("enlarged"));
    const area = viewport.querySelector(".chosen") ?? viewport.querySelector(".lit");
    if (!area) return;
    const [inner, outer] = [area, viewport].map((element) => element.getBoundingClientRect());
    viewport.scrollBy(inner.x + inner.width / 2 - outer.x - outer.width / 2, inner.y + inner.height / 2 - outer.y - outer.height / 2);
  });

  return {
    open(tryPath, onPick) {
      rowAfter = tryPath;
      pick = onPick;
    },

    show(planned) {
      rows = planned;
      marks.show(rows.flatMap((row) => row.choice?.marks ?? []));
      rest();
    },
  };
})();
