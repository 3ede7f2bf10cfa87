// Loads what there is to search. The words of each issue, and the names of the provinces, are in scripts
// that call jikaiWords and jikaiPlaces, since a page opened from a plain folder may not fetch data.
import { element } from "../element.js";
import { fold } from "./fold.js";
import { learnProvinces } from "./query.js";

const AT_ONCE = 6; // issues being loaded

export class Library {
  loaded = 0; // issues that have been tried
  lost = 0; // those that could not be read
  #started = false;
  #owners = new Map(); // from a script to its issue
  #variants = new Map(); // by the title of a game's report

  // Links lead to the issues. The library calls changed whenever one more has been tried.
  constructor(links, changed) {
    this.issues = [...links].map((link) => ({ url: link.href, name: link.textContent, passages: [] }));
    this.changed = changed;
  }

  get whole() {
    return this.loaded === this.issues.length;
  }

  async load() {
    if (this.#started) return;
    this.#started = true;
    window.jikaiPlaces = ({ boards, games }) => {
      learnProvinces(boards);
      this.#variants = new Map(Object.entries(games));
    };
    window.jikaiWords = (passages) => {
      this.#owners.get(document.currentScript).passages = (passages ?? []).map((passage) => this.#prepared(passage));
    };
    await this.#run("places.js");
    const waiting = [...this.issues];
    for (let i = 0; i < AT_ONCE; i++) this.#loadFrom(waiting);
  }

  async #loadFrom(waiting) {
    while (waiting.length > 0) {
      const issue = waiting.shift();
      const wasRead = await this.#run(new URL("words.js", issue.url), issue);
      this.loaded++;
      if (!wasRead) this.lost++;
      this.changed();
    }
  }

  #run(src, issue) {
    return new Promise((resolve) => {
      const script = element("script", { src, onload: () => resolve(true), onerror: () => resolve(false) });
      this.#owners.set(script, issue);
      document.head.append(script);
    });
  }

  #prepared(passage) {
    const title = fold(`${passage.section} ${passage.heading ?? ""}`);
    return { ...passage, title, folded: fold(passage.text), variant: this.#variants.get(passage.section) };
  }
}
