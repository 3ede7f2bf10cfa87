// Loads what there is to search: the names of the provinces, and the words of each issue that may hold what is sought.
import { fold } from "./fold.js";
import { Index } from "./index.js";
import { learnProvinces } from "./query.js";
import { read } from "./script.js";

const AT_ONCE = 6; // issues being loaded

export class Library {
  lost = 0; // issues that could not be read
  #index = new Index();
  #places; // a promise, once they have been asked for
  #variants; // by the title of a game's report, once the places have come
  #readings = new Map(); // from an issue to the promise of its words
  #tried = new Set(); // issues
  #errand = { ruledOut: new Set() }; // the latest terms, and how far the loading for them has got

  // Links lead to the issues. The library calls changed whenever it knows more.
  constructor(links, changed) {
    this.issues = [...links].map((link) => ({ url: link.href, name: link.textContent, passages: [] }));
    this.changed = changed;
  }

  // loaded counts the issues that have been tried, or need not be for the latest terms.
  get loaded() {
    return new Set([...this.#tried, ...this.#errand.ruledOut]).size;
  }

  get whole() {
    return this.loaded === this.issues.length;
  }

  // load turns to the issues that may hold some terms, or with no terms, to all. If told to wait, it fetches none yet.
  async load(terms = [], wait = false) {
    this.#places ??= this.#loadPlaces();
    if (!this.#variants) {
      if (terms.length > 0) return; // they depend on the places, so the caller will bring others
      await this.#places;
    }
    const sought = JSON.stringify(terms.map((term) => term.words));
    if (sought !== this.#errand.sought) this.#errand = { sought, ruledOut: new Set() };
    const isDue = !this.#errand.begun && !this.whole;
    if (isDue && !wait) this.#begin(this.#errand, terms);
  }

  async #loadPlaces() {
    const { boards = {}, games = {} } = (await read("places.js", "jikaiPlaces"))?.data ?? {};
    learnProvinces(boards);
    this.#variants = new Map(Object.entries(games));
    this.changed();
  }

  #begin(errand, terms) {
    errand.begun = true;
    const answers = terms.length > 0 ? this.#index.sift(this.issues.map((issue) => issue.url), terms) : [];
    const waiting = this.issues.map((issue, i) => ({ issue, mayHold: answers[i] ?? true }));
    for (let i = 0; i < AT_ONCE; i++) this.#loadFrom(waiting, errand);
  }

  async #loadFrom(waiting, errand) {
    while (waiting.length > 0) {
      const { issue, mayHold } = waiting.shift();
      const wanted = await mayHold;
      if (errand !== this.#errand) return;
      if (wanted) {
        if (!this.#readings.has(issue)) this.#readings.set(issue, this.#read(issue));
        await this.#readings.get(issue);
      } else {
        errand.ruledOut.add(issue);
      }
      this.changed();
    }
  }

  async #read(issue) {
    const file = await read(new URL("words.js", issue.url), "jikaiWords");
    issue.passages = (file?.data ?? []).map((passage) => this.#prepared(passage));
    if (!file) this.lost++;
    this.#tried.add(issue);
  }

  #prepared(passage) {
    const title = fold(`${passage.section} ${passage.heading ?? ""}`);
    return { ...passage, title, folded: fold(passage.text), variant: this.#variants.get(passage.section) };
  }
}
