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
