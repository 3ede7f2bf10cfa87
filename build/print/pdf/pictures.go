package pdf

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"jikai/build/graphics/frame"
)

// A usedPicture is an image that has been drawn.
type usedPicture struct {
	*frame.Image
	name      string // by which pages call it
	draftName string // gofpdf's name for it
}

// picture returns the record of an image. Two images of the same bytes share one.
func (r *resources) picture(image *frame.Image) *usedPicture {
	used := r.pictureOf[image]
	if used != nil {
		return used
	}
	same := func(p *usedPicture) bool { return bytes.Equal(p.Data, image.Data) }
	if i := slices.IndexFunc(r.pictures, same); i >= 0 {
		used = r.pictures[i]
	} else {
		used = &usedPicture{Image: image, name: "/P" + strconv.Itoa(len(r.pictures))}
		r.pictures = append(r.pictures, used)
	}
	r.pictureOf[image] = used
	return used
}

var drawnPicture = regexp.MustCompile(`/I[0-9a-f]+`)

// register has gofpdf add the picture to the draft. Any error is kept by doc.
func (u *usedPicture) register(doc *gofpdf.Fpdf) {
	options := gofpdf.ImageOptions{ImageType: string(u.Format)}
	doc.RegisterImageOptionsReader(u.name, options, bytes.NewReader(u.Data))
	if doc.Err() {
		return
	}
	// gofpdf tells its name for a picture only by drawing it.
	drawn := doc.CreateTemplate(func(t *gofpdf.Tpl) { t.ImageOptions(u.name, 0, 0, 1, 1, false, options, 0, "") })
	u.draftName = string(drawnPicture.Find(drawn.Bytes()))
}

// finishPictures puts the pictures' objects in the order first used, where gofpdf left it to chance,
// and returns each picture's place. A mask or palette is the object after its picture.
func finishPictures(f *file, pictures []*usedPicture) []ref {
	names := f.resourceNames()
	first := ref(len(f.objects))
	for _, p := range pictures {
		first = min(first, names[p.draftName])
	}
	var ordered []object
	moved := map[ref]ref{}
	places := make([]ref, len(pictures))
	for i, p := range pictures {
		from := names[p.draftName]
		if moved[from] == 0 {
			moved[from] = first + ref(len(ordered))
			ordered = append(ordered, movePicture(f, from, moved[from])...)
		}
		places[i] = moved[from]
	}
	copy(f.objects[first:], ordered)
	return places
}

// movePicture returns a picture's object, and its mask or palette if it has one, as they should be at a new number.
func movePicture(f *file, from, to ref) []object {
	if strings.Contains(f.objects[from].dict, "/SMask") {
		// gofpdf split the picture in two, and deflated each half.
		f.inflate(from)
		f.inflate(from + 1)
	}
	picture := f.objects[from]
	companion := " " + (from + 1).String()
	if !strings.Contains(picture.dict, companion) {
		return []object{picture}
	}
	picture.dict = strings.Replace(picture.dict, companion, " "+(to+1).String(), 1)
	return []object{picture, f.objects[from+1]}
}
