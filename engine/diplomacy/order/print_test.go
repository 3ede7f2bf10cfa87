package order

import (
	"testing"

	"jikai/engine/diplomacy/board"
)

func TestPrintedForms(t *testing.T) {
	v, err := board.BuiltIn("nies")
	if err != nil {
		t.Fatal(err)
	}
	unit := func(text string) board.Unit { u, _ := v.ParseUnit(1, text); return u }
	at := func(text string) board.Location { l, _ := v.ParseLocation(text); return l }
	aboard := board.Unit{Location: at("eng"), Kind: board.Fleet, Aboard: 1}
	for want, o := range map[string]Order{
		"A vie H":                    {Unit: unit("A vie")},
		"F stp/sc - bot":             {Kind: Move, Unit: unit("F stp/sc"), To: at("bot")},
		"A gas - bre via convoy":     {Kind: Move, Unit: unit("A gas"), To: at("bre"), ViaConvoy: true},
		"A mun S A ber":              {Kind: Support, Unit: unit("A mun"), Other: unit("A ber")},
		"A mun S A par - bur":        {Kind: Support, Unit: unit("A mun"), Other: unit("A par"), To: at("bur")},
		"F nth C A yor - bel":        {Kind: Convoy, Unit: unit("F nth"), Other: unit("A yor"), To: at("bel")},
		"A vie R boh":                {Kind: Retreat, Unit: unit("A vie"), To: at("boh")},
		"A vie D":                    {Kind: Disband, Unit: unit("A vie")},
		"Build F stp/nc":             {Kind: Build, Unit: unit("F stp/nc")},
		"Remove A par":               {Kind: Remove, Unit: unit("A par")},
		"Waive":                      {Kind: Waive},
		"F per OTB":                  {Kind: OffBoard, Unit: unit("F per/nc")},
		"A mar FM bur - pic":         {Kind: FastMove, Unit: unit("A mar"), Course: []board.Location{at("bur")}, To: at("pic")},
		"A/F eng - mao":              {Kind: Move, Unit: aboard, To: at("mao")},
		"A lon boards eng":           {Kind: Embark, Unit: unit("A lon"), To: at("eng")},
		"A lon boards eng lands por": {Kind: Embark, Unit: unit("A lon"), To: at("eng"), Landing: at("por").Province},
		"A eng lands bre":            {Kind: Land, Unit: aboard.Passenger(), To: at("bre")},
	} {
		if got := o.Text(v, board.Codes); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := (Order{Kind: Move, Unit: unit("F stp/sc"), To: at("bot")}).Text(v, board.Abbreviations); got != "F StP(sc)-Bot" {
		t.Errorf("a report prints %q", got)
	}
}
