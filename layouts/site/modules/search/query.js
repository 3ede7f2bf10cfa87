// Reads what was typed as a list of terms. A term is {words, abbreviations}: a passage has it if it has all
// of those folded words or phrases, or else one of the abbreviations, which are listed by variant.
import { fold } from "./fold.js";

const provinces = new Map(); // from a folded name to its abbreviations by variant

export function learnProvinces(boards) {
  for (const [variant, places] of Object.entries(boards)) {
    for (const { abbreviation, names } of places) {
      for (const name of new Set(names.map(tidy))) {
        const known = provinces.get(name) ?? new Map();
        provinces.set(name, known.set(variant, [...known.get(variant) ?? [], abbreviation]));
      }
    }
  }
}

const tidy = (text) => fold(text).replace(/^[ -]+|[ -]+$/g, "");

export function termsOf(query) {
  const found = query.replace(/[“”„]/g, '"').matchAll(/"([^"]*)"?|[^\s"]+/g);
  const words = [...found].map(([word]) => tidy(word)).filter(Boolean);
  const terms = [];
  while (words.length > 0) {
    // A province's name may be several words, and the longest is meant.
    let length = words.length;
    while (length > 1 && !provinces.has(words.slice(0, length).join(" "))) length--;
    const taken = words.splice(0, length);
    terms.push({ words: taken, abbreviations: provinces.get(taken.join(" ")) ?? new Map() });
  }
  return terms;
}
