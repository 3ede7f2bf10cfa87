package picture

import (
	"bytes"
	"image"
	"image/color"
)

// A header is what a file says of its picture, which can be known without decoding it.
type header struct {
	image.Config
	format string
	scans  int // of a progressive JPEG
}

// readHeader gives no pixels for a file that Load will refuse by its header.
func readHeader(data []byte) header {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || checkSize(config, MaxPixels) != nil {
		return header{}
	}
	h := header{Config: config, format: format}
	if format == "jpeg" {
		segments, _ := splitJPEG(data) // Load reports any fault
		h.scans = progressiveScans(segments)
	}
	return h
}

func progressiveScans(segments []segment) int {
	count := map[byte]int{}
	for _, s := range segments {
		count[s.marker()]++
	}
	if count[markerProgressive] == 0 {
		return 0
	}
	return count[markerScan]
}

// isLight is true of an ordinary JPEG and of a picture in greys, which take the least time and memory.
func (h header) isLight() bool {
	isJPEG := h.format == "jpeg" && h.ColorModel != color.CMYKModel
	return h.scans == 0 && (isJPEG || h.ColorModel == color.GrayModel)
}

// share is how much of the memory for decoding the picture takes, out of MaxPixels.
func (h header) share() int64 {
	pixels := int64(h.Width * h.Height)
	switch {
	case h.isLight():
		return pixels / 2
	case h.scans > 0:
		return min(2*pixels, MaxPixels)
	}
	return pixels
}

// Work measures the time that it takes to prepare and print a picture. Its unit is a pixel of an ordinary JPEG.
func Work(data []byte) int {
	const (
		heavy        = 4
		scansToAUnit = 10 // each is a pass over the picture
	)
	h := readHeader(data)
	perPixel := heavy + h.scans/scansToAUnit
	if h.isLight() {
		perPixel = 1
	}
	return len(data) + h.Width*h.Height*perPixel
}
