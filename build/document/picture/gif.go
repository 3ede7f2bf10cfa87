package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"io"
)

func readGIF(data []byte) (*original, error) {
	config, err := gif.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	if err := checkSize(config, MaxPixels); err != nil {
		return nil, err
	}
	rest := bytes.NewReader(data)
	first, err := gif.Decode(rest) // which stops after one frame
	if err != nil {
		return nil, errDamaged
	}
	return &original{
		pixels:      onCanvas(first, first.Bounds().Min, config),
		orientation: upright,
		animated:    hasAnotherFrame(rest),
	}, nil
}

// hasAnotherFrame reads on from the end of a frame, past any extensions.
func hasAnotherFrame(rest *bytes.Reader) bool {
	const extension, frame = 0x21, 0x2c
	for {
		kind, _ := rest.ReadByte() // the end of the file reads as 0
		if kind != extension {
			return kind == frame
		}
		// After the extension's label come pieces, each led by its size, until one is empty.
		for skip := byte(1); skip > 0; skip, _ = rest.ReadByte() {
			_, _ = rest.Seek(int64(skip), io.SeekCurrent) // a Reader may be moved past its end
		}
	}
}

// onCanvas puts the first frame of an animation in its place, if it does not fill the whole picture.
func onCanvas(first image.Image, at image.Point, canvas image.Config) image.Image {
	whole := image.Rect(0, 0, canvas.Width, canvas.Height)
	if first.Bounds().Size() == whole.Size() {
		return first
	}
	out := image.NewRGBA(whole)
	draw.Draw(out, image.Rectangle{Min: at, Max: at.Add(first.Bounds().Size())}, first, first.Bounds().Min, draw.Src)
	return out
}
