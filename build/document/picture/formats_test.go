package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"jikai/build/document/icc/icctest"
	"jikai/build/graphics/frame"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// expectColor allows for what JPEG's compression changes.
func expectColor(t *testing.T, what string, got color.Color, want color.NRGBA) {
	t.Helper()
	c := color.NRGBAModel.Convert(got).(color.NRGBA)
	for _, pair := range [][2]byte{{c.R, want.R}, {c.G, want.G}, {c.B, want.B}, {c.A, want.A}} {
		if max(pair[0], pair[1])-min(pair[0], pair[1]) > 3 {
			t.Errorf("%s is %v, want %v", what, c, want)
			return
		}
	}
}

func caveats(t *testing.T, data []byte) string {
	t.Helper()
	p, err := Load("a", data)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(p.Caveats)
}

func TestRestartMarkersLoseNothing(t *testing.T) {
	_, want := load(t, fixture(t, "plain.jpg"))
	for _, name := range []string{"restart-rows.jpg", "restart-separate.jpg", "restart-sequential.jpg"} {
		_, got := load(t, fixture(t, name))
		if !bytes.Equal(redraw(got, upright).Pix, redraw(want, upright).Pix) {
			t.Errorf("%s has other pixels than the plain picture", name)
		}
	}
	lost := bytes.Replace(fixture(t, "restart-sequential.jpg"), []byte{0xff, markerFirstRestart + 1}, nil, 1)
	if _, err := Load("a", lost); err != errDamaged {
		t.Errorf("with a marker missing, the error is %v", err)
	}
}

func TestWebP(t *testing.T) {
	for name, format := range map[string]frame.ImageFormat{"lossy.webp": frame.JPEG, "lossless.webp": frame.PNG, "animated.webp": frame.JPEG} {
		img, pixels := load(t, fixture(t, name))
		if img.Format != format {
			t.Errorf("%s became a %s", name, img.Format)
		}
		expectColor(t, name+": black", pixels.At(8, 8), color.NRGBA{0, 0, 0, 255})
		expectColor(t, name+": white", pixels.At(24, 8), color.NRGBA{255, 255, 255, 255})
		expectColor(t, name+": green", pixels.At(40, 8), color.NRGBA{40, 160, 80, 255})
		if got := caveats(t, fixture(t, name)); strings.Contains(got, "animated") != (name == "animated.webp") {
			t.Errorf("%s: caveats %s", name, got)
		}
	}
}

// film is a GIF of 8 by 8, whose frames are red squares that leave its top left corner empty.
func film(frames int) []byte {
	square := image.NewPaletted(image.Rect(4, 4, 8, 8), color.Palette{color.RGBA{255, 0, 0, 255}, color.Black})
	var b bytes.Buffer
	gif.EncodeAll(&b, &gif.GIF{
		Image:  slices.Repeat([]*image.Paletted{square}, frames),
		Delay:  slices.Repeat([]int{10}, frames),
		Config: image.Config{Width: 8, Height: 8},
	})
	return b.Bytes()
}

func TestGIF(t *testing.T) {
	for frames, want := range map[int]string{1: "[]", 2: "[it is animated, and only its first frame is printed]"} {
		_, pixels := load(t, film(frames))
		expectColor(t, "the corner", pixels.At(0, 0), color.NRGBA{})
		expectColor(t, "the square", pixels.At(7, 7), color.NRGBA{255, 0, 0, 255})
		if got := caveats(t, film(frames)); got != want {
			t.Errorf("%d frames: caveats %s", frames, got)
		}
	}
}

// withProfile puts a profile in a JPEG, in two pieces that are out of order.
func withProfile(jpg, profile []byte) []byte {
	half := len(profile) / 2
	first := newSegment(markerProfile, append([]byte(profilePrefix+"\x01\x02"), profile[:half]...))
	second := newSegment(markerProfile, append([]byte(profilePrefix+"\x02\x02"), profile[half:]...))
	return slices.Concat(jpg[:2], second, first, jpg[2:])
}

func pngWithProfile(c color.NRGBA, profile []byte) []byte {
	const afterHeader = 33
	img := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	img.Set(0, 0, c)
	var file bytes.Buffer
	png.Encode(&file, img)
	chunk := bytes.NewBufferString("name\x00\x00")
	z := zlib.NewWriter(chunk)
	z.Write(profile)
	z.Close()
	return slices.Concat(file.Bytes()[:afterHeader], appendChunk(nil, "iCCP", chunk.Bytes()), file.Bytes()[afterHeader:])
}

func flatJPEG(c color.NRGBA) []byte {
	img := image.NewPaletted(image.Rect(0, 0, 16, 16), color.Palette{c})
	var b bytes.Buffer
	jpeg.Encode(&b, img, &jpeg.Options{Quality: 100})
	return b.Bytes()
}

func TestColoursAreConvertedByTheirProfile(t *testing.T) {
	wide, seen := color.NRGBA{100, 150, 50, 255}, color.NRGBA{66, 151, 34, 255}
	_, got := load(t, withProfile(flatJPEG(wide), icctest.Wide()))
	expectColor(t, "a JPEG", got.At(0, 0), seen)

	wide.A, seen.A = 200, 200
	_, got = load(t, pngWithProfile(wide, icctest.Wide()))
	expectColor(t, "a PNG", got.At(0, 0), seen)

	profile := icctest.Wide()
	webp := binary.LittleEndian.AppendUint32(append(fixture(t, "lossless.webp"), "ICCP"...), uint32(len(profile)))
	_, got = load(t, append(webp, profile...))
	expectColor(t, "a WebP", got.At(40, 8), color.NRGBA{0, 161, 72, 255})

	inks := image.NewCMYK(image.Rect(0, 0, 1, 1))
	inks.SetCMYK(0, 0, color.CMYK{C: 255, Y: 255})
	press, _ := (&original{pixels: inks, profile: icctest.Press()}).colorProfile()
	expectColor(t, "cyan and yellow", redrawInSRGB(inks, upright, press).At(0, 0), color.NRGBA{44, 159, 83, 255})
	_, got = load(t, withProfile(cmyk(), icctest.Press()))
	expectColor(t, "half of each ink", got.At(0, 0), color.NRGBA{134, 134, 134, 255})
}

func TestAProfileThatIsNotUsedChangesNothing(t *testing.T) {
	jpg := flatJPEG(color.NRGBA{100, 150, 50, 255})
	want, _ := load(t, jpg)
	for caveat, profile := range map[string][]byte{
		"[]":                      icctest.SRGB(),
		"it is damaged":           icctest.Wide()[:140],
		"another kind of picture": icctest.Press(),
	} {
		data := withProfile(jpg, profile)
		if got, _ := load(t, data); !bytes.Equal(got.Data, want.Data) || !strings.Contains(caveats(t, data), caveat) {
			t.Errorf("want the same bytes and %q, got %s", caveat, caveats(t, data))
		}
	}
}
