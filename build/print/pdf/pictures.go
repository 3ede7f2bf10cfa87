package pdf

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"slices"
	"strconv"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"jikai/build/graphics/frame"
	"jikai/build/parallel"
)

// A usedPicture is an image that has been drawn.
type usedPicture struct {
	*frame.Image
	number int    // among the pictures
	name   string // by which pages call it

	objects   []object // the picture, and then its mask or palette if it has one
	companion string   // how the first of those points to the second
	standIn   []byte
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
		used = &usedPicture{Image: image, number: len(r.pictures), name: "/P" + strconv.Itoa(len(r.pictures))}
		r.pictures = append(r.pictures, used)
	}
	r.pictureOf[image] = used
	return used
}

// register has gofpdf keep places in the draft for the picture's objects. Any error is kept by doc.
// The draft gets only a tiny stand-in, since gofpdf would copy the picture several times for each book.
func (u *usedPicture) register(doc *gofpdf.Fpdf) {
	doc.RegisterImageOptionsReader(u.name, gofpdf.ImageOptions{ImageType: string(frame.PNG)}, bytes.NewReader(u.standIn))
}

// pictureStart is how gofpdf starts a picture's object.
const pictureStart = "<</Type /XObject"

// convertPictures converts those that no earlier book has had.
func convertPictures(pictures []*usedPicture) error {
	failures := make([]error, len(pictures))
	parallel.TwoAtATime(len(pictures), func(i int) {
		if pictures[i].objects == nil {
			failures[i] = pictures[i].convert()
		}
	})
	return cmp.Or(failures...)
}

// convert has gofpdf make the picture's objects, in a draft of their own.
func (u *usedPicture) convert() (err error) {
	defer blameInput(&err)
	doc := gofpdf.NewCustom(&gofpdf.InitType{})
	doc.SetCompression(false)
	doc.RegisterImageOptionsReader(u.name, gofpdf.ImageOptions{ImageType: string(u.Format)}, bytes.NewReader(u.Data))
	var draft bytes.Buffer
	if err := doc.Output(&draft); err != nil {
		return err
	}
	f, err := readDraft(draft.Bytes())
	if err != nil {
		return err
	}
	at := f.find(pictureStart)
	u.companion = " " + (at + 1).String()
	end := at + 1
	if strings.Contains(f.objects[at].dict, u.companion) {
		end++
	}
	if strings.Contains(f.objects[at].dict, "/SMask") {
		// gofpdf split the picture in two, and deflated each half.
		f.inflate(at)
		f.inflate(at + 1)
	}
	for _, o := range f.objects[at:end] {
		o = o.deflated()
		o.stream = bytes.Clone(o.stream) // which lets go of the larger buffer that it lies in
		u.objects = append(u.objects, o)
	}
	return u.makeStandIn()
}

// makeStandIn makes a PNG that takes as many objects as the picture does.
// Each has its own width, since gofpdf would store two that were alike as one.
func (u *usedPicture) makeStandIn() error {
	area := image.Rect(0, 0, u.number+1, 1)
	var blank image.Image = image.NewGray(area)
	if len(u.objects) > 1 {
		blank = image.NewNRGBA(area) // it is transparent, and so has a mask
	}
	var out bytes.Buffer
	err := png.Encode(&out, blank)
	u.standIn = out.Bytes()
	return err
}

// finishPictures puts the pictures' objects in place of the stand-ins, in the order first used, and returns each picture's place.
func finishPictures(f *file, pictures []*usedPicture) []ref {
	places := make([]ref, len(pictures))
	at := f.find(pictureStart)
	for i, p := range pictures {
		places[i] = at
		copy(f.objects[at:], p.objects)
		f.objects[at].dict = strings.Replace(f.objects[at].dict, p.companion, " "+(at+1).String(), 1)
		at += ref(len(p.objects))
	}
	return places
}
