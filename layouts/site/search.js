// Searches every issue in the browser. Each issue's words are in its own folder, in a script
// that calls jikaiWords, since a page opened from a plain folder may not fetch data.
"use strict";
(() => {
  const PAGE = 30; // results shown at a time
  const BEFORE = 70, AFTER = 170; // characters of an excerpt round its first match
  const AT_ONCE = 6; // issues being loaded
  const PAUSE = 120; // milliseconds between searches while words are typed or loaded

  const form = document.querySelector("form.search");
  const [input, status, results, more] = ["query", "status", "results", "more"].map((id) => document.getElementById(id));
  const issues = [...document.querySelectorAll("#issues a")].map((a) => ({ url: a.href, name: a.textContent, passages: [] }));
  const owners = new Map(); // script to issue
  let asked = 0, loaded = 0, lost = 0, limit = PAGE, timer;

  // fold drops case, accents and the shapes of quotes and dashes. It keeps the length,
  // so that a place in folded text is the same place in the original.
  const plain = { "‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "−": "-", "\u00a0": " ", "\n": " ", "ς": "σ" };
  const foldOne = (c) => (plain[c] ??= c.normalize("NFD")[0].toLowerCase()[0]);
  const fold = (text) => text.replace(/[^ -~]/g, foldOne).toLowerCase();

  window.jikaiWords = (passages) => {
    owners.get(document.currentScript).passages = (passages ?? []).map((p) => (
      { ...p, folded: fold(p.text), title: fold(p.section + " " + (p.heading ?? "")) }));
  };

  function loadNext() {
    if (asked === issues.length) return;
    const issue = issues[asked++];
    const script = document.createElement("script");
    owners.set(script, issue);
    script.src = new URL("words.js", issue.url);
    script.onload = script.onerror = (event) => {
      loaded++;
      if (event.type === "error") lost++;
      loadNext();
      searchSoon();
    };
    document.head.append(script);
  }

  function termsOf(query) {
    const found = fold(query.normalize()).matchAll(/"([^"]*)"?|[^\s"]+/g);
    return [...new Set([...found].map((m) => (m[1] ?? m[0]).trim().replace(/\s+/g, " ")))].filter(Boolean);
  }

  // find returns where a term next starts a word: "Bur" finds Burgundy, and not Edinburgh.
  const inWord = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{N}]/u;
  function find(text, term, from = 0) {
    let at = text.indexOf(term, from);
    while (at > 0 && inWord.test(text[at - 1]) && inWord.test(term[0])) at = text.indexOf(term, at + 1);
    return at;
  }

  // score is 0 unless the passage has every term. Titles count most, then words that stand together.
  function score(passage, terms) {
    let points = 1;
    for (const term of terms) {
      if (find(passage.title, term) >= 0) points += 2;
      else if (find(passage.folded, term) < 0) return 0;
    }
    return terms.length > 1 && find(passage.folded, terms.join(" ")) >= 0 ? points + 3 : points;
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const places = (text, terms, from) =>
    terms.map((term) => ({ at: find(text, term, from), term })).filter((m) => m.at >= 0)
      .sort((a, b) => a.at - b.at || b.term.length - a.term.length);

  function excerpt({ text, folded }, terms) {
    const first = (places(folded, [terms.join(" ")], 0)[0] ?? places(folded, terms, 0)[0])?.at ?? 0;
    const start = first > BEFORE ? Math.min(first, folded.indexOf(" ", first - BEFORE) + 1 || first) : 0;
    const gap = folded.indexOf(" ", first + AFTER);
    const end = Math.min(gap < 0 ? text.length : gap, first + 2 * AFTER);
    const shown = folded.slice(0, end);
    const parts = [start > 0 ? "…" : ""];
    let done = start;
    for (let match; (match = places(shown, terms, done)[0]); done = match.at + match.term.length) {
      parts.push(text.slice(done, match.at), element("mark", {}, text.slice(match.at, match.at + match.term.length)));
    }
    return element("p", {}, ...parts, text.slice(done, end), end < text.length ? "…" : "");
  }

  function result({ issue, passage }, terms) {
    const title = passage.heading ? `${passage.section}: ${passage.heading}` : passage.section;
    return element("li", {},
      element("a", { href: `${issue.url}#${encodeURIComponent(passage.id)}` }, title), " ",
      element("span", { className: "small" }, issue.name),
      excerpt(passage, terms));
  }

  function report(count) {
    if (loaded < issues.length) return jikaiSay("search.progress", { count: loaded, issues: issues.length });
    const found = jikaiSay("search.found", { count });
    return lost === 0 ? found : `${found} ${jikaiSay("search.unread", { count: lost })}`;
  }

  function search() {
    clearTimeout(timer);
    timer = undefined;
    const terms = termsOf(input.value);
    if (terms.length > 0 && asked === 0) for (let i = 0; i < AT_ONCE; i++) loadNext();
    const hits = terms.length === 0 ? [] : issues
      .flatMap((issue) => issue.passages.map((passage) => ({ issue, passage, points: score(passage, terms) })))
      .filter((hit) => hit.points > 0)
      .sort((a, b) => b.points - a.points); // stable, so newest first among equals
    results.replaceChildren(...hits.slice(0, limit).map((hit) => result(hit, terms)));
    more.hidden = hits.length <= limit;
    status.textContent = terms.length === 0 ? "" : report(hits.length);
  }

  function searchSoon() {
    timer ??= setTimeout(search, PAUSE);
  }

  function ask(event) {
    event.preventDefault();
    limit = PAGE;
    status.textContent = jikaiSay("search.searching"); // the last count is not this query's
    history.replaceState(null, "", "?" + new URLSearchParams({ q: input.value }));
    searchSoon();
  }

  input.addEventListener("input", ask);
  form.addEventListener("submit", ask);
  more.addEventListener("click", () => {
    limit += PAGE;
    search();
    results.children[limit - PAGE].querySelector("a").focus();
  });

  form.hidden = false;
  input.value = new URLSearchParams(location.search).get("q") ?? "";
  if (input.value === "") input.focus();
  search();
})();
