package compose

import (
	"slices"

	"jikai/build/document/doc"
	"jikai/build/document/markdown"
	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/postal/progress"
)

// withClosing adds what any kind of game may print after its report, and ahead of its deadline.
func (c *Composer) withClosing(blocks []doc.Block, game *facts.Header) []doc.Block {
	closing := slices.Concat(c.statements(game.Statements), c.guestGM(game))
	return slices.Insert(blocks, beforeDeadlines(blocks), closing...)
}

// beforeDeadlines finds where the deadlines at the end of a report begin.
func beforeDeadlines(blocks []doc.Block) int {
	end := len(blocks)
	for end > 0 && isDeadline(blocks[end-1]) {
		end--
	}
	return end
}

// statements prints each player's account of the game under their name.
func (c *Composer) statements(statements []facts.Statement) []doc.Block {
	if len(statements) == 0 {
		return nil
	}
	blocks := []doc.Block{Heading(c.Say("report.statements"))}
	for _, s := range statements {
		signature := s.By
		if s.Role != "" {
			signature = c.Say("report.signature", "name", s.By, "role", s.Role)
		}
		label := doc.Styled(doc.Bold, signature+":").Add(Roman, " ")
		blocks = append(blocks, runIn(label, markdown.Press(diag.Text(s.Text), c.anySize, c.log))...)
	}
	return blocks
}

// guestGM says who runs the game and where its orders go, if that is not the publisher.
func (c *Composer) guestGM(game *facts.Header) []doc.Block {
	var text doc.Text
	if game.GM != "" {
		text = FullStop(c.Styled(Roman, "report.guest_gm", "name", doc.Styled(doc.Bold, game.GM)))
	}
	if contact := Typed(Roman, onOneLine(game.Contact)); contact != nil && game.Status != progress.Over {
		if text != nil {
			text = text.Add(Roman, " ")
		}
		text = FullStop(append(text, c.Styled(Roman, "report.send_orders_to", "contact", contact)...))
	}
	if text == nil {
		return nil
	}
	return []doc.Block{doc.Paragraph{Role: doc.Entry, Text: text}}
}
