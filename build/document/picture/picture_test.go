package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"jikai/build/document/icc/icctest"
	"jikai/build/graphics/frame"
)

const secret = "GPS 51.5N 0.1W"

// card is white with a black top left corner.
func card(w, h int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 0, w/2, h/2), image.Black, image.Point{}, draw.Src)
	return img
}

func exif(order binary.AppendByteOrder, turn uint16) []byte {
	data := order.AppendUint32(order.AppendUint16([]byte("MM"), 42), 8)
	if order == binary.LittleEndian {
		copy(data, "II")
	}
	data = order.AppendUint32(order.AppendUint16(order.AppendUint16(order.AppendUint16(data, 1), 0x0112), 3), 1)
	return append(order.AppendUint16(data, turn), "\x00\x00"+secret...)
}

// photo is a JPEG with the secret in its EXIF data, in a comment and after its end.
func photo(img image.Image, turn uint16) []byte {
	var b bytes.Buffer
	jpeg.Encode(&b, img, nil)
	return slices.Concat(b.Bytes()[:2], newSegment(markerEXIF, append([]byte("Exif\x00\x00"), exif(binary.LittleEndian, turn)...)),
		newSegment(markerComment, []byte(secret)), b.Bytes()[2:], []byte(secret))
}

func drawing(img image.Image, turn uint16) []byte {
	const afterHeader = 33
	var b bytes.Buffer
	png.Encode(&b, img)
	return slices.Concat(b.Bytes()[:afterHeader], appendChunk(nil, "eXIf", exif(binary.BigEndian, turn)), b.Bytes()[afterHeader:])
}

// interlaced is a grey PNG of two rows of two pixels, of which only the first is black.
func interlaced(w, h uint32) []byte {
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	z.Write([]byte{0, 0, 0, 255, 0, 255, 255})
	z.Close()
	header := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, w), h), 8, pngGrey, 0, 0, 1)
	return appendChunk(appendChunk(appendChunk([]byte(pngSignature), "IHDR", header), "IDAT", packed.Bytes()), "IEND", nil)
}

// cmyk is a JPEG of one flat block in each of four inks.
func cmyk() []byte {
	oneCode := append([]byte{1}, make([]byte, 16)...)
	return slices.Concat([]byte{0xff, markerStart},
		newSegment(0xee, []byte("Adobe\x00\x64\x00\x00\x00\x00\x00")),
		newSegment(0xdb, append([]byte{0}, bytes.Repeat([]byte{1}, 64)...)),
		newSegment(0xc0, []byte{8, 0, 8, 0, 8, 4, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0, 4, 0x11, 0}),
		newSegment(0xc4, slices.Concat([]byte{0x00}, oneCode, []byte{0x10}, oneCode)),
		newSegment(markerScan, []byte{4, 1, 0, 2, 0, 3, 0, 4, 0, 0, 63, 0}), []byte{0, 0xff, markerEnd})
}

func load(t *testing.T, data []byte) (*frame.Image, image.Image) {
	t.Helper()
	img, err := Load("a", data)
	if err != nil {
		t.Fatal(err)
	}
	pixels, format, err := image.Decode(bytes.NewReader(img.Data))
	if err != nil || format != string(img.Format) || pixels.Bounds() != image.Rect(0, 0, img.Width, img.Height) {
		t.Fatalf("the %s of %d by %d does not read back: %v", img.Format, img.Width, img.Height, err)
	}
	if bytes.Contains(img.Data, []byte(secret)) {
		t.Error("the metadata was kept")
	}
	return img.Image, pixels
}

func dark(c color.Color) bool { return color.GrayModel.Convert(c).(color.Gray).Y < 100 }

func TestPicturesAreTurnedUprightAndStripped(t *testing.T) {
	// Where EXIF says that the first row and column meet, as right and bottom.
	corners := []image.Point{1: {0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}}
	for turn := uint16(1); turn <= 8; turn++ {
		for _, data := range [][]byte{photo(card(64, 32), turn), drawing(card(64, 32), turn)} {
			img, pixels := load(t, data)
			if (img.Width == 32) != (turn >= 5) {
				t.Errorf("%s turned %d is %d wide", img.Format, turn, img.Width)
			}
			for _, c := range corners[1:5] {
				if dark(pixels.At(c.X*(img.Width-1), c.Y*(img.Height-1))) != (c == corners[turn]) {
					t.Errorf("%s turned %d has the wrong corner %v", img.Format, turn, c)
				}
			}
		}
	}
}

func TestAnUprightPhotoLosesNothing(t *testing.T) {
	data := photo(card(64, 32), 1)
	before, _ := jpeg.Decode(bytes.NewReader(data))
	if _, after := load(t, data); !bytes.Equal(before.(*image.YCbCr).Y, after.(*image.YCbCr).Y) {
		t.Error("it was compressed again")
	}
}

func TestUnusualPicturesBecomeOrdinary(t *testing.T) {
	deep := image.NewNRGBA64(image.Rect(0, 0, 2, 2))
	deep.Set(0, 0, color.NRGBA{R: 255, B: 100, A: 128})
	if _, got := load(t, drawing(deep, 1)); got.At(0, 0) != (color.NRGBA{R: 255, B: 100, A: 128}) {
		t.Errorf("16 bits with alpha gave %#v", got.At(0, 0))
	}
	const interlaceByte = 28
	if img, got := load(t, interlaced(2, 2)); img.Data[interlaceByte] != 0 || !dark(got.At(0, 0)) || dark(got.At(1, 0)) {
		t.Error("the interlaced picture is wrong")
	}
	if _, got := load(t, cmyk()); got.ColorModel() != color.YCbCrModel {
		t.Errorf("CMYK gave a %T", got)
	}
	img, got := load(t, drawing(card(2*maxPublishedSide+1, 12), 1))
	cornersRight := dark(got.At(0, 0)) && !dark(got.At(2200, 3))
	if img.Width != 2201 || img.Height != 4 || !cornersRight {
		t.Errorf("a large picture came out %d by %d, or wrong", img.Width, img.Height)
	}
}

func TestTheSameBytesInEveryRelease(t *testing.T) {
	for want, data := range map[string][]byte{"cafe-view-28c84d5a.png": drawing(card(64, 32), 1), "cafe-view-c4ecea78.jpg": photo(card(64, 32), 6)} {
		if img, _ := Load("art/Café view.PNG", data); img.Name != want {
			t.Errorf("the name, which holds a hash, is %s, want %s", img.Name, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	jpg, whole := bytes.TrimSuffix(photo(card(64, 32), 1), []byte(secret)), drawing(card(64, 32), 1)
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "not a PNG, JPEG, GIF or WebP"},
		{[]byte("BM"), "not a PNG, JPEG, GIF or WebP"},
		{jpg[:len(jpg)-20], "cut short"},
		{film(1)[:30], "cut short"},
		{fixture(t, "lossy.webp")[:60], "cut short"},
		{[]byte("GIF89a\xff\xff\x01\x00\x00\x00\x00"), "past the limit"},
		{append(slices.Clone(jpg[:len(jpg)-20]), 0xff, markerEnd), "cut short"},
		{whole[:len(whole)-20], "cut short"},
		{interlaced(MaxSide+1, 1), "past the limit"},
		{interlaced(MaxSide, MaxSide), "past the limit"},
		{bytes.Replace(cmyk(), []byte("\xc0\x00\x14\x08\x00\x08\x00\x08"), []byte("\xc2\x00\x14\x08\x18\x00\x18\x00"), 1), "26 million"},
		{make([]byte, MaxBytes+1), "larger than the limit"},
	} {
		if _, err := Load("a", c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.12q: error %v, want %q", c.data, err, c.want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, seed := range [][]byte{photo(card(8, 8), 1), photo(card(8, 8), 6), drawing(card(4, 2), 3), interlaced(2, 2), cmyk()} {
		f.Add(seed)
	}
	for _, name := range []string{"restart-rows.jpg", "restart-separate.jpg", "lossy.webp", "lossless.webp", "animated.webp"} {
		f.Add(fixture(f, name))
	}
	f.Add(film(2))
	f.Add(withProfile(cmyk(), icctest.Press()))
	f.Add(pngWithProfile(color.NRGBA{A: 9}, icctest.Wide()))
	f.Fuzz(func(t *testing.T, data []byte) {
		if config, _, _ := image.DecodeConfig(bytes.NewReader(data)); config.Width*config.Height > 1<<16 {
			t.Skip("slow, and no different")
		}
		img, err := Load("a", data)
		if err != nil {
			return
		}
		if pixels, _, err := image.Decode(bytes.NewReader(img.Data)); err != nil || pixels.Bounds().Dx() != img.Width {
			t.Errorf("the result does not read back: %v", err)
		}
	})
}
