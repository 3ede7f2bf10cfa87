// Shows each slot as a row of lists. Rows are made once and then kept up to date, so that none loses the focus.
"use strict";
window.jikaiOrders.lists = (() => {
  const holder = document.getElementById("orders");
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const nothingDue = make("p", { textContent: jikaiSay("sheet.nothing_due") });
  const elements = new Map(); // by part and by slot
  const longestUnsorted = 8; // a short list keeps its likeliest entries first
  let pick;

  function open(power, onPick) {
    pick = onPick;
    elements.clear();
    holder.replaceChildren(nothingDue, ...(power.parts ?? []).map(sectionFor));
  }

  function sectionFor(part) {
    const section = make("section");
    section.append(make("h2", { textContent: part.title }));
    if (part.note) section.append(make("p", { className: "small", textContent: part.note }));
    for (const slot of part.slots) {
      const row = make("div", { className: "slot" });
      row.dataset.slot = slot.id;
      row.append(make("span", { textContent: slot.name }), make("div", { className: "lists" }));
      elements.set(slot, row);
      section.append(row);
    }
    elements.set(part, section);
    return section;
  }

  function newList(slot, depth) {
    const list = make("select");
    list.setAttribute("aria-label", depth === 0 ? slot.name : jikaiSay("sheet.step", { slot: slot.name, number: depth + 1 }));
    list.addEventListener("change", () => {
      const labels = [...list.parentNode.children].slice(0, depth + 1).map((select) => select.value);
      pick(slot, labels.filter(Boolean));
    });
    return list;
  }

  function fill(list, steps, blank) {
    const labels = steps.map((step) => step.label);
    if (labels.length > longestUnsorted) labels.sort((a, b) => a.localeCompare(b));
    const same = list.length === labels.length + 1 && labels.every((label, i) => list.options[i + 1].value === label);
    if (!same) list.replaceChildren(new Option(blank, ""), ...labels.map((label) => new Option(label, label)));
  }

  function showRow({ slot, lists, path, choice }) {
    const row = elements.get(slot);
    const selects = row.lastChild;
    row.classList.toggle("given", Boolean(choice));
    while (selects.children.length > lists.length) selects.lastChild.remove();
    lists.forEach((steps, depth) => {
      const list = selects.children[depth] ?? selects.appendChild(newList(slot, depth));
      fill(list, steps, depth === 0 ? jikaiSay("sheet.no_order") : jikaiSay("sheet.choose"));
      list.value = path[depth] ?? "";
    });
  }

  function show(rows) {
    const shown = new Set(rows.flatMap((row) => [row.part, row.slot]));
    for (const [thing, element] of elements) element.hidden = !shown.has(thing);
    nothingDue.hidden = rows.length > 0;
    rows.forEach(showRow);
  }

  return { open, show };
})();
