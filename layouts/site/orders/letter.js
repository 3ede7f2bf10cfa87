// Puts the letter together, and hands it to the clipboard or the mail program.
"use strict";
window.jikaiOrders.letter = (() => {
  const { headings } = window.jikaiOrders;
  const [box, subject, mail, copied, tooLong] = ["letter", "subject", "mail", "copied", "long-letter"].map((id) => document.getElementById(id));
  const longestSafeLink = 2000; // for mail programs on Windows

  function show({ code, orders, conditions, votes = [], press }) {
    const paragraphs = [
      code.trim() && `${headings.code} ${code.trim()}`,
      ...orders,
      conditions.trim(),
      ...votes, // above a "But if", a vote would seem to depend on it
      press.trim() && `${headings.press}\n${press.trim()}`,
    ];
    const text = paragraphs.filter(Boolean).join("\n\n") + "\n";
    box.value = text;
    box.rows = text.split("\n").length;

    const to = mail.dataset.to.split("@").map(encodeURIComponent).join("@");
    const whole = text.replace(/\p{Surrogate}/gu, "\ufffd"); // half an emoji cannot be encoded
    const body = encodeURIComponent(whole.replaceAll("\n", "\r\n"));
    mail.href = `mailto:${to}?subject=${encodeURIComponent(subject.value)}&body=${body}`;
    tooLong.hidden = mail.href.length <= longestSafeLink;
    copied.textContent = "";
  }

  document.getElementById("copy").addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(box.value);
      copied.textContent = jikaiSay("sheet.copied");
    } catch { // a site without https has no clipboard
      box.focus();
      box.select();
      copied.textContent = jikaiSay("sheet.copy_by_hand");
    }
  });

  return { show };
})();
