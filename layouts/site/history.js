// Shows a game's maps one at a time. Without this script they are all shown, in order.
"use strict";
(() => {
  const stepper = document.querySelector(".stepper");
  const turns = [...document.querySelectorAll(".turn")];
  if (!stepper || turns.length < 2) return;
  const slider = stepper.querySelector("input");
  const buttons = stepper.querySelectorAll("button");
  // A zine's own template may have no place for the season, which is then only spoken.
  const season = stepper.querySelector(".season") ??
    stepper.appendChild(Object.assign(document.createElement("p"), { className: "unseen", role: "status" }));
  const exists = (n) => n >= 0 && n < turns.length;
  let shown;

  function show(n) {
    shown = n;
    turns.forEach((turn, i) => {
      turn.hidden = i !== n;
      // The neighbours are fetched ahead, so that a step does not flicker.
      if (Math.abs(i - n) <= 1) turn.querySelector("img").loading = "eager";
    });
    season.textContent = turns[n].dataset.title;
    slider.value = n + 1;
    slider.setAttribute("aria-valuetext", turns[n].dataset.title);
    // A button that was truly disabled would lose the keyboard's focus.
    for (const button of buttons) button.setAttribute("aria-disabled", !exists(n + Number(button.dataset.step)));
  }

  function go(n) {
    if (!exists(n)) return;
    show(n);
    // A short turn after a long one might be wholly above the window.
    if (turns[n].getBoundingClientRect().bottom < innerHeight / 2) turns[n].scrollIntoView();
    history.replaceState(null, "", "#" + turns[n].id);
  }

  function followAddress() {
    const n = turns.findIndex((turn) => "#" + turn.id === location.hash);
    if (n < 0) return;
    show(n);
    turns[n].scrollIntoView();
  }

  for (const button of buttons) button.addEventListener("click", () => go(shown + Number(button.dataset.step)));
  slider.addEventListener("input", () => go(slider.value - 1));
  addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (step && !modified && !event.target.closest("input, .scroll, dialog")) go(shown + step);
  });
  addEventListener("hashchange", followAddress);

  stepper.hidden = false;
  show(turns.length - 1);
  followAddress();
})();
