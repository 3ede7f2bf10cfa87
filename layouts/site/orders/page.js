// Joins the parts of the order sheet. The editor is that of powers.js or of market.js.
"use strict";
(() => {
  const { draft, letter, editor } = window.jikaiOrders;
  const byID = (id) => document.getElementById(id);
  const writer = byID("writer");
  const boxes = ["conditions", "press"].map(byID).filter(Boolean);

  function changed() {
    const { conditions, press } = draft.page;
    const { orders, votes, missing } = editor.read();
    letter.show({ code: byID("code").value, orders, conditions, votes, press: byID("press") ? press : "" });
    const status = missing || jikaiSay("sheet.complete");
    if (byID("missing").textContent !== status) byID("missing").textContent = status; // or it is read aloud again
    byID("missing").classList.toggle("wanting", Boolean(missing));
    save();
  }

  function save() {
    if (!draft.save()) byID("privacy").textContent = jikaiSay("sheet.not_kept");
  }

  function open() {
    draft.writer = writer.value;
    byID("form").hidden = !writer.value;
    editor.open(writer.value, draft.page.picks, changed);
    for (const box of boxes) box.value = draft.page[box.id];
    if (writer.value) changed();
    else save();
  }

  for (const box of boxes) {
    box.addEventListener("input", () => {
      draft.page[box.id] = box.value;
      changed();
    });
  }
  byID("code").addEventListener("input", changed);
  byID("clear").addEventListener("click", () => {
    if (!confirm(jikaiSay("sheet.clear_sure"))) return;
    draft.clear();
    byID("code").value = "";
    open();
  });
  writer.addEventListener("change", open);

  if ([...writer.options].some((option) => option.value === draft.writer)) writer.value = draft.writer;
  byID("sheet").hidden = false;
  open();
})();
