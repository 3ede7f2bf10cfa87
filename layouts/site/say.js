// jikaiSay gives one of the zine's phrases, filled in. The build puts this file, and the phrases
// whose keys a script quotes, at the head of each script that calls it.
"use strict";
window.jikaiSay ??= (() => {
  const phrases = {};

  function say(key, values = {}) {
    const forms = phrases[key] ?? { other: `[${key}]` };
    const wording = forms[{ 0: "zero", 1: "one" }[values.count]] ?? forms.other;
    return wording.replace(/\{\{|\}\}|\{(\w+)\}/g, (found, name) => (name ? values[name] ?? found : found[0]));
  }

  say.learn = (more) => Object.assign(phrases, more);
  return say;
})();
