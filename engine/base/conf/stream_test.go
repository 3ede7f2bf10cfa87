package conf_test

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"jikai/engine/base/conf"
)

func TestStreamsAsPeopleSaveThem(t *testing.T) {
	for _, saved := range []string{
		"{é\n\n}\n", "{é\r\n\r\n}\r\n", "{é\r\r}\r", "{\xe9\n\n}\n",
		"\xff\xfe{\x00\xe9\x00\n\x00\n\x00}\x00\n\x00", "\x00{\x00\xe9\x00\r\x00\r\x00}\x00\r",
	} {
		got, err := io.ReadAll(conf.Stream(iotest.OneByteReader(strings.NewReader(saved))))
		if string(got) != "{é\n\n}\n" || err != nil {
			t.Errorf("%q: got %q, %v", saved, got, err)
		}
	}
}

func TestAStreamHoldsBackNoLine(t *testing.T) {
	in := io.MultiReader(strings.NewReader("{}\r"), iotest.ErrReader(iotest.ErrTimeout))
	if line, err := bufio.NewReader(conf.Stream(in)).ReadString('\n'); line != "{}\n" || err != nil {
		t.Errorf("got %q, %v", line, err)
	}
}

func FuzzStream(f *testing.F) {
	f.Add("{\xe9\r\n\xc3")
	f.Fuzz(func(t *testing.T, saved string) {
		got, err := io.ReadAll(conf.Stream(strings.NewReader(saved)))
		if err != nil || !utf8.Valid(got) || strings.Contains(string(got), "\r") {
			t.Errorf("got %q, %v", got, err)
		}
	})
}
