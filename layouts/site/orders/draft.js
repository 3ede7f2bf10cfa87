// Keeps what the player has chosen and typed, in this browser alone.
"use strict";
window.jikaiOrders.draft = (() => {
  const key = `jikai orders ${location.pathname}`;
  const { turn } = window.jikaiOrders.sheet;

  function stored() {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null; // storage is switched off, or holds something else
    }
  }

  // Of a draft for an earlier turn, only the power or company is still of use.
  const old = stored();
  const kept = { turn, writer: old?.writer ?? "", pages: old?.turn === turn ? old.pages ?? [] : [] };

  return {
    get writer() {
      return kept.writer;
    },
    set writer(name) {
      kept.writer = name;
    },

    // page is the chosen writer's own draft. Its picks are by slot or by currency.
    get page() {
      if (!kept.pages.some((page) => page.writer === kept.writer)) {
        kept.pages.push({ writer: kept.writer, picks: {}, conditions: "", press: "" });
      }
      return kept.pages.find((page) => page.writer === kept.writer);
    },

    clear() {
      kept.pages = kept.pages.filter((page) => page.writer !== kept.writer);
    },

    // save reports whether the browser took it.
    save() {
      try {
        localStorage.setItem(key, JSON.stringify(kept));
        return true;
      } catch {
        return false;
      }
    },
  };
})();
