package source

import (
	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/print/guest"
)

// A GuestFile is a contributor's PDF that an issue's contents list.
type GuestFile struct {
	Source, SHA256 string // the path and hash of the GM's file
	*doc.Guest            // what is published of it
}

// Guest returns the PDF at a path, or nil if it could not be had.
func (c *Copy) Guest(name string) *doc.Guest {
	for _, g := range c.Guests {
		if g.Source == name {
			return g.Guest
		}
	}
	return nil
}

// addGuest reads a guest's PDF, and reports whether there is room for more.
func (r *copyReader) addGuest(item Item) bool {
	data, err := r.readGuest(item)
	if err != nil {
		r.log.Errorf(item.At, "cannot print %s: %v", item.File, err)
		return true
	}
	r.guestStructure += guest.StructureBytes(data)
	if r.guestStructure > MaxGuestStructure {
		r.log.Errorf(item.At, "%s takes the issue's guests' PDFs past the limit of %d MB apart from their drawing, fonts and pictures; "+
			"open it and print it to a new PDF", item.File, MaxGuestStructure>>20)
		return false
	}
	file, warnings, err := r.loadGuest(item, data)
	if err != nil {
		r.log.Errorf(item.At, "cannot print %s: %v", item.File, err)
		return true
	}
	for _, warning := range warnings {
		r.log.Warnf(item.At, "%s: %s", item.File, warning)
	}
	r.guestPages += len(file.Pages)
	if r.guestPages > MaxGuestPages {
		return r.full(item.At, "%d pages of guests' PDFs", MaxGuestPages)
	}
	for _, page := range file.Pages {
		r.guestLinks += len(page.Items) - 1 // the first is its drawing
	}
	if r.guestLinks > guest.MaxLinks {
		return r.full(item.At, "%d links in guests' PDFs", guest.MaxLinks)
	}
	r.guestBytes += len(file.Data)
	if r.guestBytes > MaxGuestBytes {
		return r.full(item.At, "%d MB of guests' PDFs", MaxGuestBytes>>20)
	}
	r.copy.Guests = append(r.copy.Guests, file)
	return true
}

func (r *copyReader) readGuest(item Item) ([]byte, error) {
	if err := r.printable(r.issue, item.File); err != nil {
		return nil, err
	}
	return r.Folder.ReadFile(item.File, guest.MaxBytes)
}

func (r *copyReader) loadGuest(item Item, data []byte) (file GuestFile, warnings []string, err error) {
	file = GuestFile{Source: item.Name, SHA256: disk.Hash(data)}
	file.Guest = cached(r.Folder, item.File, data, func() (*doc.Guest, bool) {
		var g *doc.Guest
		g, warnings, err = guest.Load(item.Name, data)
		return g, err == nil && len(warnings) == 0
	})
	return file, warnings, err
}
