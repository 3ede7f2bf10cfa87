package letter

import (
	"strings"
	"testing"

	"jikai/engine/base/diag"
)

// arrange prints releases that are each written "author:text:id:reply_to", and gives their texts in order.
func arrange(rules PressRules, log *diag.Log, written ...string) string {
	var releases []Release
	for _, w := range written {
		f := strings.Split(w+"::", ":")
		releases = append(releases, Release{Author: f[0], Text: diag.Text{Value: f[1]}, ID: diag.Text{Value: f[2]}, ReplyTo: diag.Text{Value: f[3]}})
	}
	var texts string
	for _, item := range rules.Print(releases, log) {
		texts += item.Text
	}
	return texts
}

func TestTheOrderOfPress(t *testing.T) {
	for name, c := range map[string]struct {
		order    PressOrder
		releases []string
		want     string
	}{
		"by the words":                {Sorted, []string{"Austria:c", "Italy:a", "France:b"}, "abc"},
		"an author's items together":  {Sorted, []string{"Austria:c", "Italy:b", "Austria:a"}, "bca"},
		"unsigned items stay apart":   {Sorted, []string{":c", "Italy:b", ":a"}, "abc"},
		"replies, and replies to one": {Sorted, []string{"Italy:b:1", "Italy:c", "France:z:2:1", "Turkey:a::1", "Italy:y::2"}, "bzyac"},
		"as typed":                    {AsTyped, []string{"Austria:c:1", "Italy:b", "Austria:a", "Italy:z::1"}, "czba"},
	} {
		var log diag.Log
		if got := arrange(PressRules{Order: c.order}, &log, c.releases...); got != c.want || len(log.Messages()) > 0 {
			t.Errorf("%s: got %q, want %q; %v", name, got, c.want, log.Messages())
		}
	}
}

func TestAReplyNeedsSomethingToAnswer(t *testing.T) {
	for want, releases := range map[string][]string{
		"no press above this one":  {"Italy:a:1:2", "Italy:b:2"},
		"other press in this turn": {"Italy:a:1", "Italy:b:1"},
		"this reply stands alone":  {"Italy::1", "France:b::1"},
	} {
		var log diag.Log
		arrange(PressRules{}, &log, releases...)
		if m := log.Messages(); len(m) != 1 || !strings.Contains(m[0].Text, want) {
			t.Errorf("got %v, want %q", m, want)
		}
	}
}
