package serve

import (
	"fmt"
	"html"
)

// lastGood is the query that asks for a PDF although it is out of date.
const lastGood = "last-good"

// notice makes a page that stands in for another, so that the script can still show faults and reload.
func notice(title, body string) []byte {
	return fmt.Appendf(nil, `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>%[1]s</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="%[2]sdesk.css">
<body><main><h1>%[1]s</h1>%[3]s<p><a href="/">Front page</a></p></main></body></html>`, title, ownPath, body)
}

func noPage(faults []fault) []byte {
	why := ""
	for _, f := range faults {
		why += "<p>" + html.EscapeString(f.Text) + "</p>"
	}
	return notice("No such page yet", why)
}

func stalePDF() []byte {
	return notice("This PDF is out of date", `<p>The last save has a fault. The new PDF will open here once that is mended.</p>
<p><a href="?`+lastGood+`">Open the last good PDF</a></p>`)
}
