// Reads data from scripts, since a page opened from a plain folder may not fetch it.
import { element } from "../element.js";

const given = new WeakMap(); // from a script to what it has passed

// read runs a script that calls the global function of some name. It gives {data}, or null if the script cannot be had.
export function read(src, name) {
  window[name] = (data) => given.set(document.currentScript, data);
  return new Promise((resolve) => {
    const script = element("script", { src, onload: () => resolve({ data: given.get(script) }), onerror: () => resolve(null) });
    document.head.append(script);
  });
}
