package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// sourceFiles returns the text of the program's own files that end in one of some extensions, by name.
func sourceFiles(t *testing.T, extensions ...string) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, top := range []string{"build", "cmd", "engine", "layouts"} {
		err := filepath.WalkDir(filepath.Join("../../..", top), func(name string, _ fs.DirEntry, err error) error {
			isTest := strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata")
			if err != nil || isTest || !slices.Contains(extensions, filepath.Ext(name)) {
				return err
			}
			data, err := os.ReadFile(name)
			files[name] = string(data)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func stringLiteral(e ast.Expr) (text string, ok bool) {
	literal, ok := e.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}

// looksLikeKey reports whether a string has the form of a key, in a topic that exists, and is not a file's name.
func looksLikeKey(text string) bool {
	topic, name, _ := strings.Cut(text, ".")
	isFile := slices.Contains(strings.Fields("css csv go html ics js json md pdf svg toml txt xml"), name)
	return keyForm.MatchString(text) && slices.Contains(Topics(), topic) && !isFile
}

var keyForm = regexp.MustCompile(`^[a-z_]+\.[a-z0-9_]*[a-z0-9]$`)

// The compiler cannot check a key or the names of its values, so this does.
func TestTheProgramAsksForPhrasesThatExist(t *testing.T) {
	positions := token.NewFileSet()
	for name, text := range sourceFiles(t, ".go") {
		file, err := parser.ParseFile(positions, name, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok {
				checkCall(t, call, positions.Position(call.Pos()))
			}
			return true
		})
	}
}

func checkCall(t *testing.T, call *ast.CallExpr, at token.Position) {
	method, _ := call.Fun.(*ast.SelectorExpr)
	isSay := method != nil && method.Sel.Name == "Say"
	for i, arg := range call.Args {
		key, isLiteral := stringLiteral(arg)
		isKey := looksLikeKey(key) || isSay && i == 0
		if !isLiteral || !isKey {
			continue
		}
		needed, known := Placeholders(key)
		if !known {
			t.Errorf("%s: there is no phrase %q", at, key)
			return
		}
		var given []string
		for j := i + 1; j < len(call.Args); j += 2 {
			name, _ := stringLiteral(call.Args[j])
			given = append(given, name)
		}
		// A function that is handed only a key may supply the values itself.
		passesKeyOn := !isSay && (len(given) == 0 || slices.Contains(given, ""))
		if passesKeyOn || call.Ellipsis.IsValid() || slices.ContainsFunc(given, looksLikeKey) {
			continue
		}
		for _, name := range needed {
			if !slices.Contains(given, name) {
				t.Errorf("%s: %s is given no value for {%s}", at, key, name)
			}
		}
	}
}

var askedByPage = regexp.MustCompile(`(?:\bsay |jikaiSay\()"([^"]+)"[^+]`)

func TestTheSiteAsksForPhrasesThatExist(t *testing.T) {
	for name, text := range sourceFiles(t, ".html", ".js") {
		for _, found := range askedByPage.FindAllStringSubmatch(text, -1) {
			if _, known := Placeholders(found[1]); !known {
				t.Errorf("%s: there is no phrase %q", name, found[1])
			}
		}
	}
}

var (
	// printers are the files whose strings are for readers, apart from their faults and warnings.
	printers = regexp.MustCompile(`build/(compose|graphics/chart|maps/draw)/|build/kinds/\w+/compose|mailing/(notice|slip)\.go`)
	prose    = regexp.MustCompile(`^ ?[A-Z][a-z]+\b|[a-z]{2,} [a-z]{2,}|^ [a-z]{2,} `)
)

// Running the program shows only the words that a test zine happens to need. This finds those in any branch.
func TestTheCodeThatPrintsHoldsNoWords(t *testing.T) {
	positions := token.NewFileSet()
	for name, text := range sourceFiles(t, ".go") {
		if !printers.MatchString(filepath.ToSlash(name)) {
			continue
		}
		file, err := parser.ParseFile(positions, name, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		var visit func(ast.Node) bool
		visit = func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.KeyValueExpr: // a key is looked up, and not printed
				ast.Inspect(node.Value, visit)
				return false
			case *ast.CallExpr:
				method, ok := node.Fun.(*ast.SelectorExpr)
				return !ok || !slices.Contains([]string{"Errorf", "Warnf", "TrimSuffix"}, method.Sel.Name)
			case *ast.BasicLit:
				if text, _ := stringLiteral(node); prose.MatchString(text) {
					t.Errorf("%s: %q belongs in the catalogue", positions.Position(node.Pos()), text)
				}
			}
			return true
		}
		ast.Inspect(file, visit)
	}
}

var (
	notText      = regexp.MustCompile(`(?s)\{\{.*?\}\}|<script.*?</script>|&\w+;`)
	textOrLabel  = regexp.MustCompile(`(?:>[^<]*?|(?:alt|title|aria-label|placeholder)="[^"]*?)(\pL{2,})`)
	scriptRemark = regexp.MustCompile(`(?m)(^|\s)//.*|(?s)/\*.*?\*/`)
	scriptProse  = regexp.MustCompile("[\"`][A-Z][a-z]+( [a-z]+|[.…:])")
)

func TestTheSitesTemplatesAndScriptsHoldNoWords(t *testing.T) {
	for name, text := range sourceFiles(t, ".html", ".js") {
		if !strings.Contains(filepath.ToSlash(name), "layouts/site/") {
			continue // the preview's pages are the GM's
		}
		found := scriptProse.FindAllString(scriptRemark.ReplaceAllString(text, ""), -1)
		if filepath.Ext(name) == ".html" {
			found = textOrLabel.FindAllString(notText.ReplaceAllString(text, ""), -1)
		}
		for _, words := range found {
			t.Errorf("%s: %q belongs in the catalogue", name, words)
		}
	}
}

// A phrase that nothing prints would let a zine change it to no effect.
func TestEveryPhraseIsAskedFor(t *testing.T) {
	quoted := map[string]bool{}
	for _, text := range sourceFiles(t, ".go", ".html", ".js") {
		for _, found := range quotedKeyOrStart.FindAllStringSubmatch(text, -1) {
			quoted[found[1]] = true
		}
	}
	for _, key := range Keys() {
		// The program may finish a key as it runs, as in "seasons." + name.
		isAsked := false
		for length := range len(key) + 1 {
			isAsked = isAsked || quoted[key[:length]] && endsAPart(key, length)
		}
		if !isAsked {
			t.Errorf("nothing prints %s", key)
		}
	}
}

var quotedKeyOrStart = regexp.MustCompile("[\"`]([a-z_]+\\.[a-z0-9_]*)[\"$]")

func endsAPart(key string, length int) bool {
	return length == len(key) || strings.ContainsAny(key[length-1:length+1], "._")
}
