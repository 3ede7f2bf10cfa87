// Makes the address at which a result opens. It is a text fragment, by which the browser itself finds and marks
// the words, so it works in a page that was sealed long ago. If that fails, the browser goes to the heading.
import { fold } from "./fold.js";

const CONTEXT = 12; // words on either side that tell one place from another
const MOST_MARKS = 5; // in one address
const word = /[\p{L}\p{M}\p{N}]+(?:['’.,][\p{L}\p{N}]+)*/gu;

// wholeWords widens a range to whole words and cuts it at the end of its line, since a browser will find no other.
function wholeWords(text, { start, end }) {
  end = Math.min(end, (text + "\n").indexOf("\n", start));
  for (const { index, 0: found } of text.matchAll(word)) {
    if (index >= end) break;
    if (index + found.length <= start) continue;
    start = Math.min(start, index);
    end = Math.max(end, index + found.length);
  }
  return { start, end };
}

const encode = (text) => encodeURIComponent(text).replaceAll("-", "%2D");

// directives name a range by its words and their neighbours. The page may have something between them, such as a
// footnote's mark, so there are several ways. A browser takes the first place that fits, so any way that would also
// fit an earlier place is left out.
function directives(earlier, text, range) {
  const { start, end } = wholeWords(text, range);
  const words = text.slice(start, end);
  const before = text.slice(0, start).trimEnd().split("\n").at(-1).split(" ").slice(-CONTEXT).join(" ");
  const after = text.slice(end).trimStart().split("\n")[0].split(" ").slice(0, CONTEXT).join(" ");
  const bare = (some) => fold(some).replaceAll(" ", "");
  const above = earlier + bare(text.slice(0, start));
  const ways = [[before, after], [before, ""], ["", after]];
  return ways
    .filter(([prefix, suffix]) => !above.includes(bare(prefix + words + suffix)))
    .map(([prefix, suffix]) => "text=" + (prefix && `${encode(prefix)}-,`) + encode(words) + (suffix && `,-${encode(suffix)}`));
}

export function landing(issue, passage, { all, best }) {
  const address = `${issue.url}#${encodeURIComponent(passage.id)}`;
  if (!best) return address; // only its heading matched
  const earlier = issue.passages.slice(0, issue.passages.indexOf(passage)).map((p) => p.folded).join("").replaceAll(" ", "");
  const marked = [best, ...all.filter((range) => range.start >= best.end)].slice(0, MOST_MARKS);
  const found = new Set(marked.flatMap((range) => directives(earlier, passage.text, range)));
  return found.size > 0 ? `${address}:~:${[...found].join("&")}` : address;
}
