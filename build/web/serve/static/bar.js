// The preview's bar, at the foot of the window. It is in a shadow root, out of reach of the zine's styles.
import { element } from "./element.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(await (await fetch("/.jikai/bar.css")).text());

const onDesk = location.pathname === "/desk/";
const trouble = element("div", { role: "alert" });
const link = element("a", { href: "/desk/", hidden: onDesk }, "Desk");
const bar = element("aside", { ariaLabel: "Preview" }, trouble, link);
const root = document.body.appendChild(element("div", { id: "jikai-preview" })).attachShadow({ mode: "open" });
root.adoptedStyleSheets = [sheet];
root.append(bar);

const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

// tell shows some paragraphs above the link. Showing the same again would have a screen reader repeat them.
function tell(...paragraphs) {
  if (trouble.textContent === paragraphs.map((p) => p.textContent).join("")) return;
  trouble.replaceChildren(...paragraphs);
  bar.classList.toggle("trouble", paragraphs.length > 0);
}

function describe(fault) {
  const parts = [element("p", { className: "fault" }, fault.text)];
  if (fault.excerpt) parts.push(element("pre", { tabIndex: 0 }, fault.excerpt));
  if (fault.hint) parts.push(element("p", {}, fault.hint));
  return parts;
}

// showNews shows the counts and, over a page that is out of date, why it is.
export function showNews(news) {
  const counts = [count(news.warnings, "warning")];
  if (news.faults > 0) counts.unshift(count(news.faults, "fault"));
  link.textContent = `Desk: ${counts.join(", ")}`;
  link.classList.toggle("warned", news.warnings + news.faults > 0);
  link.hash = news.faults > 0 ? "faults" : "";
  link.hidden = onDesk && news.faults === 0; // the faults may be far above the GM's place on the desk
  if (!news.stale || onDesk) return tell();
  const kept = news.pages ? "The preview keeps its last good pages." : "There are no pages until then.";
  const summary = `The last save has ${count(news.faults, "fault")} to mend. ${kept} The desk says where to look.`;
  tell(element("p", {}, summary), ...news.shown.flatMap(describe));
}

// showStopped says that the server has gone.
export function showStopped() {
  tell(element("p", {}, "The preview has stopped, so this page no longer follows your saves. To go on, run: jikai serve"));
}
