package message

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"jikai/engine/base/lazy"
)

// An HTML letter becomes the lines that its writer saw. What matters to a game is kept: where lines
// break, how far they are indented, the numbers of a ballot's list, and which words are quoted.

var metaTag = lazy.Compile(`(?i)<meta[^>]+charset\s*=\s*["']?([\w-]+)`)

// metaCharset returns the charset that a page names near its start, or nothing.
func metaCharset(page []byte) string {
	if m := metaTag.FindSubmatch(page[:min(len(page), 1024)]); m != nil {
		return string(m[1])
	}
	return ""
}

func (r *partReader) fromHTML(page string) string {
	if len(page) > maxHTML {
		r.doubt("its HTML is larger than the limit of %d MB", maxHTML>>20)
		page = strings.ToValidUTF8(page[:maxHTML], "")
	}
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		r.doubt("its HTML cannot be read: %v", err)
		return page
	}
	var w lineWriter
	w.children(root)
	w.endLine()
	if w.struck {
		r.doubt("some of its words are struck out, which is shown here as ~~this~~")
	}
	return clean(w.out.String())
}

// A lineWriter turns a tree of HTML into lines.
type lineWriter struct {
	out       strings.Builder
	line      strings.Builder // without its margin
	spaceDue  bool            // before the next word
	afterGap  bool            // the last line was blank
	margin    string          // a ">" for each quotation that we are in, and spaces for each indent
	restIsOld bool            // we have passed Outlook's mark, which has the old letter after it and not inside it
	verbatim  bool            // we are in a <pre>
	struck    bool            // some of the writer's own words are struck out
}

func (w *lineWriter) children(n *html.Node) {
	number, _ := strconv.Atoi(attribute(n, "start"))
	number = max(number, 1)
	for child := range n.ChildNodes() {
		if w.out.Len() > MaxText { // margins could make it far longer than the page
			return
		}
		switch {
		case child.Type == html.TextNode:
			w.text(child.Data)
		case child.DataAtom == atom.Li && n.DataAtom == atom.Ol:
			w.item(child, strconv.Itoa(number)+".")
			number++
		case child.DataAtom == atom.Li:
			w.item(child, "•") // not "-", since "-A Gas" removes an army
		case child.Type == html.ElementNode:
			w.element(child)
		}
	}
}

var lineElements = []atom.Atom{
	atom.Div, atom.P, atom.Tr, atom.Table, atom.Ul, atom.Ol, atom.Dt, atom.Dd, atom.Pre, atom.Blockquote, atom.Hr, atom.Address,
	atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Center, atom.Section, atom.Article, atom.Header, atom.Footer,
}

func (w *lineWriter) element(n *html.Node) {
	switch n.DataAtom {
	case atom.Head, atom.Style, atom.Script, atom.Title, atom.Template:
	case atom.Br:
		w.breakLine()
	case atom.Td, atom.Th:
		w.spaceDue = true
		w.children(n)
	default:
		if slices.Contains(lineElements, n.DataAtom) {
			w.block(n)
		} else {
			w.content(n)
		}
	}
}

// content writes what is in an element, and marks it if it is struck out.
func (w *lineWriter) content(n *html.Node) {
	byTag := slices.Contains([]atom.Atom{atom.S, atom.Strike, atom.Del}, n.DataAtom)
	if !byTag && !strings.Contains(style(n), "line-through") {
		w.children(n)
		return
	}
	isOld := w.restIsOld || strings.Contains(w.margin, ">")
	w.struck = w.struck || !isOld
	w.text("~~")
	w.children(n)
	w.text("~~")
}

// block writes an element that starts and ends a line.
func (w *lineWriter) block(n *html.Node) {
	// Outlook makes each line a paragraph, with no space round it.
	tight := hasClass(n, "MsoNormal") || hasClass(n, "MsoPlainText") || noMargin.MatchString(style(n))
	spaced := n.DataAtom == atom.P && !tight && !w.onlyMarker()
	if !w.onlyMarker() {
		w.endLine()
	}
	if spaced {
		w.gap()
	}
	if strings.HasSuffix(attribute(n, "id"), "divRplyFwdMsg") {
		w.restIsOld = true
	}
	if hasClass(n, "gmail_signature") && w.out.Len() > 0 && !strings.HasSuffix(w.out.String(), "-- \n") {
		w.line.WriteString("--")
		w.endLine()
	}
	margin, verbatim := w.margin, w.verbatim
	w.margin += marginOf(n)
	w.verbatim = verbatim || n.DataAtom == atom.Pre || strings.Contains(style(n), "white-space:pre")
	w.content(n)
	w.endLine()
	w.margin, w.verbatim = margin, verbatim
	if spaced {
		w.gap()
	}
}

var (
	noMargin   = lazy.Compile(`margin(?:-bottom)?:0(?:px|in|cm)?(?:;|$)`)
	leftMargin = lazy.Compile(`(?:margin|padding)-left:0*\.?0*[1-9]`)
	listMarker = lazy.Compile(`^(?:•|\d+\.)$`)
)

// marginOf gives what an element puts before each of its lines.
func marginOf(n *html.Node) string {
	const quoted, indented = "> ", "  "
	switch {
	case n.DataAtom == atom.Blockquote:
		// The indent button of Gmail and of Apple Mail makes a quotation with no bar beside it.
		if strings.Contains(style(n), "border:none") && attribute(n, "type") != "cite" {
			return indented
		}
		return quoted
	case hasClass(n, "yahoo_quoted"):
		return quoted
	case hasClass(n, "gmail_quote") && !holdsQuotation(n): // a forward; in a reply, new words may lie between the quotations
		return quoted
	case leftMargin.MatchString(style(n)):
		return indented
	}
	return ""
}

func holdsQuotation(n *html.Node) bool {
	for child := range n.ChildNodes() {
		if child.DataAtom == atom.Blockquote {
			return true
		}
	}
	return false
}

func (w *lineWriter) item(n *html.Node, marker string) {
	w.endLine()
	w.line.WriteString(marker)
	w.spaceDue = true
	w.content(n)
	w.endLine()
}

// onlyMarker reports whether the line has a list's bullet or number, and waits for its words.
func (w *lineWriter) onlyMarker() bool { return listMarker.MatchString(w.line.String()) }

func (w *lineWriter) text(text string) {
	for _, r := range text {
		switch {
		case w.verbatim && r == '\n':
			w.breakLine()
		case !w.verbatim && strings.ContainsRune(" \t\r\n", r):
			w.spaceDue = true
		default:
			if w.spaceDue && w.line.Len() > 0 {
				w.line.WriteByte(' ')
			}
			w.spaceDue = false
			w.line.WriteRune(r)
		}
	}
}

// breakLine ends the line even if it is empty.
func (w *lineWriter) breakLine() {
	line := strings.TrimRightFunc(w.line.String(), unicode.IsSpace)
	w.line.Reset()
	w.afterGap = line == ""
	if w.restIsOld {
		w.out.WriteString("> ")
	}
	if line == "--" { // HTML loses the space that marks a signature
		line = "-- "
	}
	w.out.WriteString(w.margin + line + "\n")
}

func (w *lineWriter) endLine() {
	if w.line.Len() > 0 {
		w.breakLine()
	}
}

func (w *lineWriter) gap() {
	if !w.afterGap {
		w.breakLine()
	}
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// hasClass allows for the prefixes that a web mail program adds to the classes of a quoted letter.
func hasClass(n *html.Node, class string) bool {
	return slices.ContainsFunc(strings.Fields(attribute(n, "class")), func(c string) bool { return strings.HasSuffix(c, class) })
}

// style gives an element's style in small letters, with no spaces.
func style(n *html.Node) string {
	return strings.ToLower(strings.ReplaceAll(attribute(n, "style"), " ", ""))
}
