package judge_test

import (
	"testing"

	"jikai/engine/diplomacy/board"
)

// TestWorldiplomacyBoard tries the rulings that name a place, on the board itself.
func TestWorldiplomacyBoard(t *testing.T) {
	world := must(board.BuiltIn("worldiplomacy"))
	playAll(t, world, unwanted, []scene{
		{name: "2 Kansas opens in 1903", phase: "F1903M", orders: "| USA: Build A kan", want: "USA: A kan"},
		{name: "2 and not before", phase: "W1902A", orders: "USA: Build A kan !home centres"},
		{name: "3 every coastal home builds fleets", phase: "W1901A", orders: "Great Britain: Build F ind, Build F qbc; USA: Build F tex"},
		{name: "15 the line stops at Baikal", orders: "Russia: A mos FM vol-ura-wsi, A esi FM bai-vla !that border, A vla FM bai-esi !that border"},
		{name: "15 and is crossed on foot", orders: "Russia: A esi-bai"},
		{name: "23 Benelux", centers: "France: ben", orders: "France: A par FM pic-ben"},
		{name: "24 armies march over the strait", orders: "Japan: A shi-nag, A kyo FM shi-nag !that border"},
		{name: "22 Shimonoseki starts Japanese", orders: "Japan: F jps FM shi-inn"},
		{name: "22 and closed to others", orders: "Russia: F jps FM shi-inn !channel"},
	})
	start := world.Start()
	if start.Phase.String() != "S1901M" {
		t.Errorf("ruling 1: the game starts in %v", start.Phase)
	}
	if italy := must(world.ParseProvince("Italy")); !start.IsCenter(italy) || start.Owner(italy) != board.Nobody || start.UnitAt(italy).Exists() {
		t.Error("ruling 25: Italy is not one empty neutral centre")
	}
	britain, quebec := must(world.ParsePower("Great Britain")), must(world.ParseProvince("Quebec"))
	if start.Owner(quebec) != britain || start.UnitAt(quebec).Exists() || start.UnitAt(must(world.ParseProvince("cms"))).Power != britain {
		t.Error("ruling 26: Quebec's fleet is not in the Central Mediterranean")
	}
	for _, printed := range []string{"Shimonseki", "Skaggerak", "Yunan"} {
		if _, err := world.ParseProvince(printed); err != nil {
			t.Errorf("ruling 28: %v", err)
		}
	}
}
