package font

import (
	"sync"

	"codeberg.org/go-fonts/liberation/liberationmonobold"
	"codeberg.org/go-fonts/liberation/liberationmonobolditalic"
	"codeberg.org/go-fonts/liberation/liberationmonoitalic"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"

	"jikai/build/graphics/frame"
)

// Liberation has the metrics of Times, Arial and Courier, so a browser can stand in for it.
var (
	serif = &family{
		embedded(liberationserifregular.TTF),
		embedded(liberationserifbold.TTF),
		embedded(liberationserifitalic.TTF),
		embedded(liberationserifbolditalic.TTF),
	}
	sans = &family{
		embedded(liberationsansregular.TTF),
		embedded(liberationsansbold.TTF),
		embedded(liberationsansitalic.TTF),
		embedded(liberationsansbolditalic.TTF),
	}
	mono = &family{
		embedded(liberationmonoregular.TTF),
		embedded(liberationmonobold.TTF),
		embedded(liberationmonoitalic.TTF),
		embedded(liberationmonobolditalic.TTF),
	}
)

// Builtin holds the families Serif, Sans and Mono.
var Builtin = &Set{
	families: map[frame.Family]*family{frame.Serif: serif, frame.Sans: sans, frame.Mono: mono},
	fallback: []*family{serif, sans, mono},
}

// embedded returns a function that opens a built-in font the first time that it is called.
func embedded(data []byte) func() *Font {
	return sync.OnceValue(func() *Font {
		f, err := open(data)
		if err != nil {
			panic("font: a built-in font is damaged: " + err.Error())
		}
		f.trusted = true
		return f
	})
}
