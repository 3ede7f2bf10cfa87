// Works out what a power is offered, given what it has picked. It knows no rules of the game:
// build/document/ordersheet describes the tokens and the balance that stand in for them.
"use strict";
window.jikaiOrders.plan = (() => {
  function isOffered({ needs = [], unless = [], gain = 0, settles }, has, balance) {
    const fits = !settles || (gain < 0 ? balance + gain >= 0 : balance + gain <= 0);
    return fits && needs.every((token) => has.has(token)) && !unless.some((token) => has.has(token));
  }

  // stepsAt lists the different steps that some choices take at a depth.
  function stepsAt(choices, depth) {
    const steps = choices.map((choice) => choice.steps[depth]).filter(Boolean);
    return [...new Map(steps.map((step) => [step.label, step])).values()];
  }

  // follow goes down a slot's lists for as far as the labels picked are offered. After the first list,
  // one with a single entry needs no answer.
  function follow(choices, picked) {
    const lists = [];
    const path = [];
    for (let steps = stepsAt(choices, 0); steps.length > 0; steps = stepsAt(choices, path.length)) {
      const depth = path.length;
      lists.push(steps);
      const step = depth > 0 && steps.length === 1 ? steps[0] : steps.find(({ label }) => label === picked[depth]);
      if (!step) return { lists, path, choices };
      path.push(step.label);
      choices = choices.filter((choice) => choice.steps[depth].label === step.label);
    }
    return { lists, path, choices, choice: choices[0] };
  }

  // plan gives a row for each slot that is shown. A row has the lists reached, the path taken through
  // them, the choices still open and, once the path is whole, the choice.
  return (power, picks) => {
    const has = new Set(power.has);
    let { balance } = power;
    const rows = [];
    for (const part of power.parts ?? []) {
      for (const slot of part.slots) {
        const offered = slot.choices.filter((choice) => isOffered(choice, has, balance));
        if (offered.length === 0) continue;
        const row = { part, slot, ...follow(offered, picks[slot.id] ?? []) };
        rows.push(row);
        balance += (row.choice ?? slot).gain ?? 0;
        row.choice?.takes?.forEach((token) => has.delete(token));
        row.choice?.gives?.forEach((token) => has.add(token));
      }
    }
    return rows;
  };
})();
