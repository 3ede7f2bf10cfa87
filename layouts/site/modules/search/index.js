// The index tells which issues cannot hold some terms, so that they need not be fetched. Wherever it is missing or
// out of date, it rules nothing out. jikai's build/web/site/searchindex.go writes it, and describes its files.
import { fold } from "./fold.js";
import { read } from "./script.js";

const ISSUES_IN_VOLUME = 16;
const ALL = 2 ** ISSUES_IN_VOLUME - 1; // a set of a volume's issues has a bit for each

// keysOf lists the keys that must start a key of any text that has some folded words.
// The longest is first, as likeliest to settle the matter. Single letters would rule out too little.
function keysOf(words) {
  const runs = words.match(/[0-9a-zα-ωа-џ]{2,}/g) ?? [];
  return runs.map((run) => run.slice(0, 12)).sort((a, b) => b.length - a.length);
}

function issuesOnPage(entries, start) {
  let issues = 0;
  let key = "";
  for (const [, shared, rest, letters] of entries.matchAll(/(.)([^A-P]*)([A-P]+)/g)) {
    key = key.slice(0, parseInt(shared, 36)) + rest;
    if (!key.startsWith(start)) continue;
    for (const letter of letters) issues |= 1 << (letter.charCodeAt(0) - "A".charCodeAt(0));
  }
  return issues;
}

class Volume {
  #files = new Map(); // promises of their data

  constructor(number) {
    this.number = number;
  }

  // lacking lists the numbers of the issues that do not have all of some terms.
  async lacking(terms) {
    const guide = await this.#file("guide");
    if (!guide) return [];
    let issues = 2 ** guide.issues.length - 1;
    const longestFirst = [...terms].sort((a, b) => b.words.join("").length - a.words.join("").length);
    for (const term of longestFirst) {
      const spellings = [term.words.join(" "), ...new Set([...term.abbreviations.values()].flat().map(fold))];
      const found = await Promise.all(spellings.map((words) => this.#having(guide, words, issues)));
      issues = found.reduce((some, others) => some | others);
    }
    return guide.issues.filter((_, place) => (issues & (1 << place)) === 0);
  }

  // having narrows a set of issues to those that may have some folded words.
  async #having(guide, words, issues) {
    for (const key of keysOf(words)) {
      if (issues !== 0) issues &= await this.#startingWith(guide, key);
    }
    return issues;
  }

  async #startingWith({ firsts, edition }, start) {
    const mayHave = (n) => firsts[n].startsWith(start) || (firsts[n] < start && !(firsts[n + 1] <= start));
    const pages = await Promise.all([...firsts.keys()].filter(mayHave).map((n) => this.#file(n)));
    return pages.reduce((issues, page) => issues | (page?.edition === edition ? issuesOnPage(page.entries, start) : ALL), 0);
  }

  #file(name) {
    if (!this.#files.has(name)) this.#files.set(name, read(`words/${this.number}/${name}.js`, "jikaiIndex").then((file) => file?.data));
    return this.#files.get(name);
  }
}

export class Index {
  #volumes = new Map();

  // sift gives a promise for each of some issues' addresses: of true if that issue may hold the terms.
  sift(addresses, terms) {
    const answers = new Map(); // by volume
    return addresses.map(async (address) => {
      const number = Number(/\/issues\/(\d+)\/[^/]*$/.exec(address)?.[1]);
      if (!address.startsWith(new URL(`issues/${number}/`, document.baseURI))) return true; // a zine's own page may list others
      const volume = this.#volume(Math.floor(number / ISSUES_IN_VOLUME));
      if (!answers.has(volume)) answers.set(volume, volume.lacking(terms));
      return !(await answers.get(volume)).includes(number);
    });
  }

  #volume(number) {
    if (!this.#volumes.has(number)) this.#volumes.set(number, new Volume(number));
    return this.#volumes.get(number);
  }
}
