package site

import (
	"cmp"
	"encoding/json"
	"fmt"

	"jikai/build/compose"
	"jikai/build/disk"
	"jikai/build/document/ordersheet"
	"jikai/build/graphics/svg"
	"jikai/build/maps/draw"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/progress"
)

const (
	ordersLayout layout = "orders.html"

	// These are in a game's folder. The sheet is a script, since a page on the disk may not fetch JSON.
	ordersFile     = "orders.html"
	ordersDataFile = "orders.js"
	ordersMapFile  = "orders.svg"
)

// ordersFiles reads the order sheet's stylesheet and scripts.
func (r *reader) ordersFiles() []disk.File {
	files := []disk.File{{Path: "orders/orders.css", Data: []byte(r.text("orders/orders.css"))}}
	for _, name := range []string{"page", "draft", "letter", "plan", "lists", "marks", "map", "powers", "deal", "market"} {
		files = append(files, r.script("orders/"+name+".js"))
	}
	return files
}

// An OrdersPage is the order sheet of a game in play. Its scripts fill in the rest.
type OrdersPage struct {
	Page
	Game    Game
	Seasons string   // what the deadline is for; empty in a market
	Writers []string // the powers or companies
	Market  bool     // it is for trades, and not for orders to units
	Press   bool     // the game takes any
	Map     *Figure  // nil if there is none
	Data    string   // the URL of the script that holds the legal orders

	Contact string // where orders go, as the issue prints it
	Email   string // the address in Contact, if there is one
	Subject string
}

// orderSheet returns the files of a game's sheet, if it has one, and tells its history so.
func (l *library) orderSheet(h *history) []disk.File {
	game, orderable := h.last.game.(compose.Orderable)
	if !orderable || h.ended || h.last.Status != progress.Playing {
		return nil
	}
	h.orders = "games/" + fileURL(h.id) + "/" + ordersFile
	files := l.part(fmt.Sprintf("the order sheet of %q", h.id), h.digests, func(l *library) []disk.File {
		sheet := game.OrderSheet(l.site.words, l.boardsOf(h.last.issue))
		if sheet == nil {
			return nil
		}
		return l.ordersPage(h, sheet)
	})
	if len(files) == 0 {
		h.orders = ""
	}
	return files
}

// boardsOf returns a way to find the boards that an issue printed, with their atlases.
func (l *library) boardsOf(issue *backIssue) func(id string) (*board.Variant, *draw.Atlas) {
	return func(id string) (*board.Variant, *draw.Atlas) {
		if l.Board == nil {
			return nil, nil
		}
		return l.Board(issue.Facts.Number, id)
	}
}

func (l *library) ordersPage(h *history, sheet *ordersheet.Sheet) []disk.File {
	w := l.site.words
	game, last := h.game(), h.last
	folder, url := "games/"+h.id+"/", "games/"+fileURL(h.id)+"/"
	page := OrdersPage{
		Page:    l.page(game.Orders, w.Say("sheet.title", "game", game.Name)),
		Game:    game,
		Seasons: sheet.Seasons,
		Writers: sheet.Writers(),
		Market:  sheet.Market != nil,
		Press:   sheet.Press,
		Data:    url + ordersDataFile,
		Contact: cmp.Or(last.Contact.Value, last.issue.Facts.Contact.Value),
		Subject: h.id + " orders", // by which fetch files it
	}
	page.Description = w.Say("sheet.description", "game", game.Name, "zine", l.Title)
	page.Email = emailAddress.FindString(page.Contact)

	files := []disk.File{{Path: folder + ordersDataFile, Data: ordersData(sheet)}}
	if m := sheet.Map; m != nil {
		size := m.Picture.Size
		page.Map = &Figure{URL: url + ordersMapFile, Caption: m.Description, Width: svg.Pixels(size.W), Height: svg.Pixels(size.H)}
		files = append(files, disk.File{Path: folder + ordersMapFile, Data: svg.Encode(m.Picture, page.Title, m.Description)})
	}
	return append(files, l.site.render(folder+ordersFile, ordersLayout, page, l.log))
}

// letterHeadings are words that fetch looks for, so a zine's own wording cannot change them.
const letterHeadings = `{ "code": "Player code:", "press": "Press:" }`

// ordersObject is what the sheet's scripts share.
const ordersObject = "window.jikaiOrders"

// ordersData starts that object.
func ordersData(sheet *ordersheet.Sheet) []byte {
	data, _ := json.Marshal(sheet) // it has only strings, numbers and lists
	return fmt.Appendf(nil, "%s = { headings: %s, sheet: %s };\n", ordersObject, letterHeadings, data)
}
