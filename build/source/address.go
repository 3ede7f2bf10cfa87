package source

import (
	"net/url"
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// An Address is where the site is on the web, and where it has been. Each URL ends in "/".
type Address struct {
	URL        string
	URLAt      diag.Place
	FormerURLs []string // old addresses that the GM has seen to
	FeedID     string   // the address from which the feed's ids are made, if the GM names one
}

// frontPage matches the end of an address that was copied from a browser which showed the site's front page.
var frontPage = lazy.Compile(`(?i)/index\.html?/$`)

func (l *loader) address(t *conf.Table) Address {
	typed := t.Get("url")
	a := Address{URL: webFolder(typed, "url"), URLAt: typed.At(), FeedID: webFolder(t.Get("feed_id"), "feed_id")}
	if frontPage.MatchString(a.URL) {
		a.URL = frontPage.ReplaceAllString(a.URL, "/")
		l.log.Warnf(a.URLAt, "url names a page, so its folder is used; write url = %q", a.URL)
	}
	for _, v := range t.Get("former_urls").List() {
		a.FormerURLs = append(a.FormerURLs, webFolder(v, "each of former_urls"))
	}
	return a
}

// webFolder reads the address of a site's folder. what names the value in a fault.
func webFolder(v conf.Value, what string) string {
	text := strings.TrimSpace(v.String())
	if text == "" {
		return ""
	}
	u, err := url.Parse(text)
	if err != nil || !isWebFolder(u) {
		v.Errorf("%s must be the address of the site's folder, such as \"https://example.org/zine/\", not %q", what, text)
		return ""
	}
	return strings.TrimSuffix(u.String(), "/") + "/"
}

// isWebFolder reports whether a page's path can be added to the end of an address.
func isWebFolder(u *url.URL) bool {
	isWeb := u.Scheme == "http" || u.Scheme == "https"
	hasExtras := u.RawQuery != "" || u.Fragment != "" || u.User != nil
	return isWeb && u.Host != "" && !hasExtras
}
