package main

import (
	"errors"
	"path"

	"jikai/build/disk"
	"jikai/build/graphics/svg"
	"jikai/build/maps/draw"
	"jikai/build/maps/generate"
	"jikai/build/maps/outline"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// blankMapsDir is where the maps to look at go.
const blankMapsDir = "out/maps"

type mapCmd struct {
	Variant string `arg:"" help:"A file of games/variants, less its .toml, or a built-in variant."`
}

func (mapCmd) Help() string {
	return `Grows the provinces from the seeds in the variant's [map] table, and warns of each border that
disagrees with its rules. Run it again whenever you change the board or the seeds.

  jikai map hibernia    writes games/variants/hibernia.outlines and out/maps/hibernia.svg
  jikai map standard    a built-in variant's outlines go to out/maps too`
}

func (c mapCmd) Run(t *terminal) error {
	return t.changeFolder(func(folder *source.Folder, log *diag.Log) error {
		v, err := source.Variants(folder, log).Variant(c.Variant)
		if errors.Is(err, board.ErrFaulty) || log.Failed() {
			return errReported
		} else if err != nil {
			return err
		}
		outlines := generate.Make(v, log)
		if outlines == nil {
			return errReported
		}
		files := drawMap(v, outlines, log)
		if err := t.writeMap(folder, files); err != nil {
			return err
		}
		for _, file := range files {
			t.printf("Wrote %s\n", file.Path)
		}
		if len(generate.Check(v, outlines)) == 0 {
			t.printf("The map of %s agrees with its rules.\n", diag.Count(v.ProvinceCount(), "province"))
		}
		return nil
	})
}

// writeMap keeps the zine's new outlines only if the files that belong in the output can be written too.
func (t *terminal) writeMap(folder *source.Folder, files []disk.File) error {
	var edits []disk.Edit
	var toLookAt []disk.File
	for _, file := range files {
		if path.Dir(file.Path) == blankMapsDir {
			toLookAt = append(toLookAt, disk.File{Path: path.Base(file.Path), Data: file.Data})
		} else {
			edits = append(edits, disk.Put(file, disk.Public))
		}
	}
	writeOutput := func() error {
		out, err := disk.OpenOutput(folder.Path(path.Dir(blankMapsDir)), folder.Store.Waiting)
		if err != nil {
			return err
		}
		defer out.Close()
		if err := out.Add(path.Base(blankMapsDir), toLookAt, disk.Public); err != nil {
			return err
		}
		return out.Commit(func(string) bool { return false })
	}
	return folder.Store.WriteIf(writeOutput, edits...)
}

// drawMap places the names and units, and returns the outlines' file and a blank map.
func drawMap(v *board.Variant, outlines *outline.Map, log *diag.Log) []disk.File {
	own := v.Sources[len(v.Sources)-1]
	for _, code := range draw.PlaceAnchors(v, outlines) {
		log.Add(diag.Message{
			Severity: diag.Warning, At: diag.Place{File: own.Path},
			Text: code + " is too small for its name and a unit",
			Hint: "spread its seeds, or enlarge it in [map.magnify]",
		})
	}
	dir := source.VariantsDir
	if own.BuiltIn { // a copy there would hide the outlines of a later jikai
		dir = blankMapsDir
	}
	blank := draw.New(v, outlines, nil).Blank()
	return []disk.File{
		{Path: path.Join(dir, v.ID+outline.Extension), Data: outlines.Encode()},
		{Path: path.Join(blankMapsDir, v.ID+svg.Extension), Data: svg.Encode(blank.Frame, v.Name, blank.Alt)},
	}
}
