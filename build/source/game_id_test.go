package source

import "testing"

func TestNamesThatWindowsCannotStore(t *testing.T) {
	for _, name := range []string{"con", "CON", "nul.x", "aux .txt", "com1", "LPT9", "com²", "conin$", "a:b", "why?", `"a"`, "a*", "a|b", "<a>", "a.", "a "} {
		if whyNotOnWindows(name) == "" {
			t.Errorf("%q is taken for a good name", name)
		}
	}
	for _, name := range []string{"conquest", "icon", "com", "com10", "x.nul", "con-1", "1983.a", "a b", "café"} {
		if why := whyNotOnWindows(name); why != "" {
			t.Errorf("%q %s", name, why)
		}
	}
}
