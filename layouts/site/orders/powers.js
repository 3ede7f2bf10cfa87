// The editor of a power's orders. It keeps the lists and the map in step, and writes the orders out.
"use strict";
window.jikaiOrders.editor = (() => {
  const { sheet, plan, lists, map } = window.jikaiOrders;
  let power;
  let rows;

  function open(name, picks, changed) {
    power = sheet.powers.find((p) => p.name === name) ?? {};

    function show() {
      rows = plan(power, picks);
      lists.show(rows);
      map?.show(rows);
    }

    function pick(slot, path) {
      picks[slot.id] = path;
      show();
      changed();
    }

    const rowAfter = (slot, path) => plan(power, { ...picks, [slot.id]: path }).find((row) => row.slot === slot);
    lists.open(power, pick);
    map?.open(rowAfter, pick);
    show();
  }

  function paragraph(part) {
    const lines = rows.filter((row) => row.part === part && row.choice).map((row) => row.choice.text);
    return lines.length > 0 ? [part.heading, ...lines].filter(Boolean).join("\n") : "";
  }

  // A slot that is only half filled is missed even if it was optional.
  function read() {
    const open = rows.filter(({ slot, path, choice }) => !choice && (!slot.optional || path.length > 0));
    const slots = open.map((row) => row.slot.name).join(", ");
    const parts = power.parts ?? [];
    return {
      orders: [`${power.name}:`, ...parts.filter((part) => part.heading).map(paragraph)],
      votes: parts.filter((part) => !part.heading).map(paragraph),
      missing: slots && jikaiSay("sheet.unordered", { slots }),
    };
  }

  return { open, read };
})();
