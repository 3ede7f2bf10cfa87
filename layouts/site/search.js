// The search page: its form, its list of results, and the reader's place in that list.
import { element } from "./modules/element.js";
import { excerpt } from "./modules/search/excerpt.js";
import { landing } from "./modules/search/landing.js";
import { Library } from "./modules/search/library.js";
import { matches, score } from "./modules/search/match.js";
import { termsOf } from "./modules/search/query.js";

const PAGE = 30; // results shown at a time
const PAUSE = 120; // milliseconds between searches while words are typed or loaded
const TYPING = 600; // milliseconds after a key in which nothing is fetched, since half a word is in far more issues than the whole

const form = document.querySelector("form.search");
const [input, status, results, more] = ["query", "status", "results", "more"].map((id) => document.getElementById(id));
const library = new Library(document.querySelectorAll("#issues a"), searchSoon);
let place = history.state; // the result by which the reader left, if they have come back
let limit = place?.limit ?? PAGE;
let timer;
let typing; // a timer, which runs while the reader types

function result({ issue, passage }, terms) {
  const title = passage.heading ? `${passage.section}: ${passage.heading}` : passage.section;
  const found = matches(passage, terms);
  return element("li", {},
    element("a", { href: landing(issue, passage, found) }, title), " ",
    element("span", { className: "small" }, issue.name),
    excerpt(passage.text, found));
}

function report(count) {
  if (!library.whole) return jikaiSay("search.progress", { count: library.loaded, issues: library.issues.length });
  const found = jikaiSay("search.found", { count });
  return library.lost === 0 ? found : `${found} ${jikaiSay("search.unread", { count: library.lost })}`;
}

function search() {
  clearTimeout(timer);
  timer = undefined;
  const terms = termsOf(input.value);
  if (terms.length > 0) library.load(terms, typing !== undefined);
  const hits = terms.length === 0 ? [] : library.issues
    .flatMap((issue) => issue.passages.map((passage) => ({ issue, passage, points: score(passage, terms) })))
    .filter((hit) => hit.points > 0)
    .sort((a, b) => b.points - a.points); // stable, so newest first among equals
  results.replaceChildren(...hits.slice(0, limit).map((hit) => result(hit, terms)));
  more.hidden = hits.length <= limit;
  status.textContent = terms.length === 0 ? "" : report(hits.length);
  if (place && library.whole) returnToPlace();
}

function searchSoon() {
  timer ??= setTimeout(search, PAUSE);
}

function rememberPlace(event) {
  const item = event.target.closest("a")?.closest("li");
  if (item) history.replaceState({ limit, index: [...results.children].indexOf(item), top: item.getBoundingClientRect().top }, "");
}

// The browser cannot put the reader back by itself, since the list is empty when the page loads.
function returnToPlace() {
  const item = results.children[place.index];
  if (item) {
    item.querySelector("a").focus({ preventScroll: true });
    scrollBy(0, item.getBoundingClientRect().top - place.top);
  }
  place = null;
}

function stopTyping() {
  clearTimeout(typing);
  typing = undefined;
  if (!library.whole) searchSoon();
}

function ask(event) {
  event.preventDefault();
  stopTyping();
  if (event.type === "input") typing = setTimeout(stopTyping, TYPING);
  limit = PAGE;
  place = null;
  status.textContent = jikaiSay("search.searching"); // the last count is not this query's
  history.replaceState(null, "", "?" + new URLSearchParams({ q: input.value }));
  searchSoon();
}

input.addEventListener("input", ask);
form.addEventListener("submit", ask);
results.addEventListener("click", rememberPlace);
more.addEventListener("click", () => {
  limit += PAGE;
  search();
  results.children[limit - PAGE].querySelector("a").focus();
});

form.hidden = false;
input.value = new URLSearchParams(location.search).get("q") ?? "";
if (input.value === "") input.focus();
search();
