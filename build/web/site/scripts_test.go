package site

import (
	"strings"
	"testing"

	"jikai/engine/base/diag"
)

func TestAScriptComesWithItsModulesOnceAndInOrder(t *testing.T) {
	layouts := overridden(t, map[string]string{
		"top.js":     "import { b } from \"./parts/b.js\";\nimport { a } from \"./parts/a.js\";\nb(a);\n",
		"parts/a.js": "export const a = jikaiSay(\"search.button\");\n",
		"parts/b.js": "import { a } from \"./a.js\";\r\nexport function b() { return a; }\r\n",
	})
	script := string(Script(layouts, "top.js", nil, quiet(t)).Data)
	rest := script
	for _, want := range []string{`"search.button":{`, "\nconst a =", "return { a };", `const { a } = modules["parts/a.js"];`, "return { b };", "b(a);"} {
		var found bool
		_, rest, found = strings.Cut(rest, want)
		if !found {
			t.Fatalf("%q is missing or out of order in\n%s", want, script)
		}
	}
	if n := strings.Count(script, "const a ="); n != 1 {
		t.Errorf("a module is there %d times", n)
	}
}

func TestAScriptWithoutImportsIsPublishedAsItIs(t *testing.T) {
	const own = "function mine() {}\n"
	if got := Script(overridden(t, map[string]string{"history.js": own}), "history.js", nil, quiet(t)); string(got.Data) != own {
		t.Errorf("got %q", got.Data)
	}
}

func TestAFaultInAModuleHasItsPlace(t *testing.T) {
	for module, want := range map[string]string{
		"\nexport default 1;":             "layouts/site/a.js:2: write an import as",
		`import { top } from "./top.js";`: "layouts/site/a.js:1: top.js and this file import each other",
		`import { b } from "./gone.js";`:  "layouts/site/gone.js: cannot read",
	} {
		var log diag.Log
		Script(overridden(t, map[string]string{"top.js": `import { a } from "./a.js";`, "a.js": module}), "top.js", nil, &log)
		if got := log.Messages(); len(got) != 1 || !strings.HasPrefix(got[0].String(), want) {
			t.Errorf("%q gave %v, want %s", module, got, want)
		}
	}
}
