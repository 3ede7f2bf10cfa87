// Folding drops what a reader would not think to type: capitals, accents and punctuation.
// A hyphen stays, since it tells the order "Par-Bur" from the list "Par, Bur".

// These letters and signs have no plainer form in Unicode. The rest are added as they are met.
const plain = new Map(Object.entries({
  ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ð: "d", þ: "th", ł: "l", ı: "i", ħ: "h", ς: "σ",
  "‐": "-", "‑": "-", "–": "-", "—": "-", "−": "-", "\u00ad": "",
}));

function foldCharacter(character) {
  if (!plain.has(character)) {
    const bare = character.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g, "");
    plain.set(character, plain.get(bare) ?? bare.normalize("NFKC").toLowerCase());
  }
  return plain.get(character);
}

const gaps = /(?:(?!-)[\s\p{P}])+/gu;

export function fold(text) {
  return text.replace(/[^\n -~]/gu, foldCharacter).toLowerCase().replace(gaps, " ");
}

// unfold takes ranges of a text's folded form, each as {start, end}, and gives the same ranges of the text itself.
export function unfold(text, ranges) {
  const origins = []; // for each character of the folded form, the range that it came from
  let start = 0;
  let inGap = false;
  for (const character of text) {
    const origin = { start, end: start + character.length };
    for (const folded of fold(character).split("")) {
      if (folded !== " " || !inGap) origins.push(origin);
      inGap = folded === " ";
    }
    start = origin.end;
  }
  return ranges.map((range) => ({ start: origins[range.start].start, end: origins[range.end - 1].end }));
}
