// Reloads the page after a good build, and lays the faults over it after a bad one.
(() => {
  const built = document.currentScript.dataset.stamp;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  function add(parent, tag, text, style) {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    element.style.cssText = style;
    return element;
  }

  function show(faults) {
    document.getElementById("jikai-faults")?.remove();
    const panel = add(document.body, "aside", "",
      "position:fixed;inset:auto 0 0;z-index:999;max-height:60vh;overflow:auto;padding:1em 1.5em;" +
      "background:#2b1111;color:#fff;border-top:4px solid #e5484d;font:15px/1.45 system-ui,sans-serif");
    panel.id = "jikai-faults";
    panel.tabIndex = 0;
    panel.setAttribute("role", "alert");
    const count = faults.length === 1 ? "a fault" : `${faults.length} faults`;
    add(panel, "p", `The last save has ${count}. Behind this is the last good build.`, "margin:0;color:#ffc9c9");
    for (const fault of faults) {
      add(panel, "p", fault.text, "margin:1em 0 .3em;font-weight:bold");
      if (fault.excerpt) add(panel, "pre", fault.excerpt, "margin:0;padding:.5em 0;border:0;overflow:auto;background:#0006;color:#fff");
      if (fault.hint) add(panel, "p", fault.hint, "margin:.3em 0 0");
    }
  }

  // A hidden tab lets go of its request: a browser allows only six to one server.
  let request;
  document.addEventListener("visibilitychange", () => request?.abort());

  (async () => {
    for (let seen = ""; ; ) {
      try {
        while (document.hidden) await pause(100);
        request = new AbortController();
        const state = await (await fetch(`/.jikai/state?seen=${seen}`, { signal: request.signal })).json();
        seen = state.stamp;
        if (state.faults.length > 0) show(state.faults);
        else if (seen !== built) return location.reload();
      } catch {
        await pause(500);
      }
    }
  })();
})();
