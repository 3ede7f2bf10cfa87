// Finds terms in a passage.
import { unfold } from "./fold.js";

const inWord = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{N}]/u;

// starts yields each range where some words start a word of the text: "Bur" finds Burgundy, and not Edinburgh.
function* starts(text, words) {
  for (let start = text.indexOf(words); start >= 0; start = text.indexOf(words, start + 1)) {
    const isInside = start > 0 && inWord.test(text[start - 1]) && inWord.test(words[0]);
    if (!isInside) yield { start, end: start + words.length };
  }
}

const has = (text, words) => !starts(text, words).next().done;

// An abbreviation must be whole and have its capitals, so that Warsaw does not find "war".
function abbreviated({ text, variant }, term) {
  return (term.abbreviations.get(variant) ?? [])
    .flatMap((abbreviation) => [...starts(text, abbreviation)])
    .filter(({ end }) => !inWord.test(text.charAt(end)));
}

const phraseOf = (terms) => terms.flatMap((term) => term.words).join(" ");

// score is 0 unless the passage has every term. Titles count most, then words that stand together.
export function score(passage, terms) {
  const inTitle = (words) => has(passage.title, words);
  let points = 1;
  for (const term of terms) {
    if (term.words.every((words) => inTitle(words) || has(passage.folded, words))) points += 2 * term.words.filter(inTitle).length;
    else if (abbreviated(passage, term).length === 0) return 0;
  }
  const phrase = phraseOf(terms);
  return phrase.includes(" ") && has(passage.folded, phrase) ? points + 3 : points;
}

// matches lists the ranges of a passage's text that hold the terms, in order and with no overlap.
// It picks out the best of them, if there are any: where the words stand together, or else the first.
export function matches(passage, terms) {
  const find = (words) => [...starts(passage.folded, words)];
  const together = find(phraseOf(terms));
  const spelt = terms.flatMap((term) => {
    const whole = find(term.words.join(" "));
    const onlyAbbreviated = !term.words.every((words) => has(passage.folded, words)) && abbreviated(passage, term).length > 0;
    return whole.length > 0 || onlyAbbreviated ? whole : term.words.flatMap(find);
  });
  const found = [...unfold(passage.text, [...together, ...spelt]), ...terms.flatMap((term) => abbreviated(passage, term))];
  const all = [];
  for (const range of [...found].sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (all.length === 0 || range.start >= all.at(-1).end) all.push(range);
  }
  return { all, best: together.length > 0 ? found[0] : all[0] };
}
