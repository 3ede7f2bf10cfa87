package docx

import (
	"cmp"
	"strings"
	"unicode"
)

// raised returns words that are above or below the line in the characters that Unicode has for that, if it has them all.
func (r *reader) raised(words, position string) string {
	const level = "0123456789+-=() "
	forms := map[string]string{"superscript": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ ", "subscript": "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ "}[position]
	if forms == "" {
		return words
	}
	if strings.Trim(words, level) != "" {
		r.looks["raised or lowered letters"] = true
		return words
	}
	return strings.Map(func(c rune) rune { return []rune(forms)[strings.IndexRune(level, c)] }, words)
}

// symbols are those that Word's own autocorrection puts in, and a few more, by font and code.
var symbols = map[string]string{
	"wingdings 4a": "☺", "wingdings 4c": "☹", "wingdings fc": "✔",
	"wingdings df": "←", "wingdings e0": "→", "wingdings e7": "←", "wingdings e8": "→", "wingdings f3": "↔",
	"symbol ac": "←", "symbol ae": "→", "symbol ab": "↔", "symbol b7": "•", "symbol b0": "°", "symbol b4": "×", "symbol 2d": "−",
	"symbol a7": "♣", "symbol a8": "♦", "symbol a9": "♥", "symbol aa": "♠",
}

// symbol reads a character of a font whose letters are pictures.
func (r *reader) symbol(n *node) string {
	font := n.attr("font")
	code := strings.ToLower(n.attr("char"))
	if known, ok := symbols[strings.ToLower(font)+" "+code[max(len(code)-2, 0):]]; ok {
		return known
	}
	r.lose("a sign from the font %.40q is marked %c, for you to retype", font, unicode.ReplacementChar)
	return string(unicode.ReplacementChar)
}

// equation writes a formula on one line.
func (r *reader) equation(n *node) string {
	written := formula(n)
	r.lose("an equation was written on one line: %q", written)
	return written
}

func formula(n *node) string {
	if n == nil {
		return ""
	}
	var parts []string
	for _, c := range n.children {
		parts = append(parts, formula(c))
	}
	inner := strings.Join(parts, "")
	grouped := inner
	if len([]rune(inner)) > 1 {
		grouped = "(" + inner + ")"
	}
	switch {
	case n.name == "t":
		return string(n.text)
	case n.name == "chr": // such as the sign of a sum
		return n.value()
	case inner == "":
		return ""
	case n.name == "d":
		return cmp.Or(n.child("dPr", "begChr").value(), "(") + inner + cmp.Or(n.child("dPr", "endChr").value(), ")")
	}
	if sign, ok := formulaSigns[n.name]; ok {
		return sign + grouped
	}
	return inner
}

// formulaSigns has what goes before each part of a formula that cannot stand on one line.
var formulaSigns = map[string]string{"sup": "^", "sub": "_", "num": "", "den": "/", "rad": "√"}
