import { element } from "../element.js";

const BEFORE = 70, AFTER = 170; // characters round the best match

// excerpt shows the part of a text round its best match, with the matches marked.
export function excerpt(text, { all, best }) {
  const spaced = text.replace(/\s/g, " ");
  const first = best?.start ?? 0;
  const start = first > BEFORE ? Math.min(first, spaced.indexOf(" ", first - BEFORE) + 1 || first) : 0;
  const gap = spaced.indexOf(" ", first + AFTER);
  const end = Math.min(gap < 0 ? text.length : gap, first + 2 * AFTER);
  const parts = [start > 0 ? "…" : ""];
  let done = start;
  for (const match of all.filter((range) => range.start >= start && range.end <= end)) {
    parts.push(text.slice(done, match.start), element("mark", {}, text.slice(match.start, match.end)));
    done = match.end;
  }
  return element("p", {}, ...parts, text.slice(done, end), end < text.length ? "…" : "");
}
