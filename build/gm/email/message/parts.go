package message

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/textproto"
	"path"
	"slices"
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/lazy"
)

// A partReader walks a message's tree of MIME parts, and adds what each holds to the Message.
type partReader struct {
	*Message
	parts, textSize int // so far
}

// A part is a leaf or a branch of the tree.
type part struct {
	fields    textproto.MIMEHeader
	mediaType string
	params    map[string]string
	name      string // of the file, if it is one
	attached  bool   // the sender did not mean it to be shown as the letter
}

func partOf(fields textproto.MIMEHeader) part {
	p := part{fields: fields}
	p.mediaType, p.params = readTypeField(fields.Get("Content-Type"))
	p.mediaType = cmp.Or(p.mediaType, "text/plain")
	disposition, file := readTypeField(fields.Get("Content-Disposition"))
	p.name = oneLine(decodeWords(cmp.Or(file["filename"], p.params["name"])))
	p.attached = disposition == "attachment"
	if strings.EqualFold(path.Ext(p.name), ".txt") && p.mediaType == "application/octet-stream" {
		p.mediaType = "text/plain"
	}
	return p
}

var parameter = lazy.Compile(`;\s*([\w-]+)\s*=\s*(?:"([^"]*)"|([^;]*))`)

// readTypeField reads "text/plain; charset=utf-8". It allows for missing quotes and repeated parameters.
func readTypeField(field string) (kind string, params map[string]string) {
	kind, params, err := mime.ParseMediaType(field)
	if err == nil {
		return kind, params
	}
	params = map[string]string{}
	for _, m := range parameter.FindAllStringSubmatch(field, -1) {
		params[strings.ToLower(m[1])] = m[2] + strings.TrimSpace(m[3])
	}
	kind, _, _ = strings.Cut(field, ";")
	return strings.ToLower(strings.TrimSpace(kind)), params
}

// trimmingTypes are what mail programs attach of their own accord.
var trimmingTypes = []string{
	"application/pgp-signature", "application/pgp-keys", "application/pkcs7-signature", "application/x-pkcs7-signature",
	"text/vcard", "text/x-vcard",
}

// isTrimming reports whether a part holds none of the writer's words, as a signature's logo does not.
func (p part) isTrimming() bool {
	isLogo := strings.HasPrefix(p.mediaType, "image/") && p.fields.Get("Content-Id") != "" && !p.attached
	return isLogo || slices.Contains(trimmingTypes, p.mediaType)
}

func (r *partReader) read(fields textproto.MIMEHeader, body io.Reader, depth int) {
	switch p := partOf(fields); {
	case strings.HasPrefix(p.mediaType, "multipart/"):
		r.readMultipart(p, body, depth+1)
	case slices.Contains([]string{"text/plain", "text/html", "text/markdown"}, p.mediaType):
		r.add(p, r.readText(p, body))
	case !p.isTrimming():
		r.Unread = append(r.Unread, cmp.Or(p.name, oneLine(p.mediaType)))
	}
}

func (r *partReader) readMultipart(p part, body io.Reader, depth int) {
	if depth > MaxDepth {
		r.doubt("its parts lie more than %d deep, which is the limit", MaxDepth)
		return
	}
	parts := multipart.NewReader(body, p.params["boundary"])
	textBefore := r.textSize
	for {
		next, err := parts.NextRawPart()
		if err == io.EOF {
			return
		}
		if err != nil {
			r.doubt("it is damaged or cut short")
			return
		}
		r.parts++
		if r.parts > MaxParts {
			r.doubt("it has more than %d parts, which is the limit", MaxParts)
			return
		}
		// Alternatives say the same, and the plainest comes first. A later one may still have attachments.
		if p.mediaType == "multipart/alternative" && r.textSize > textBefore {
			r.readAttachmentsOnly(next, depth)
		} else {
			r.read(next.Header, next, depth)
		}
	}
}

func (r *partReader) readAttachmentsOnly(alternative *multipart.Part, depth int) {
	if !strings.HasPrefix(partOf(alternative.Header).mediaType, "multipart/") {
		return
	}
	text := r.Text
	r.read(alternative.Header, alternative, depth)
	r.Text = text
}

func (r *partReader) add(p part, text string) {
	text = strings.Trim(plainSpaces(text), "\n")
	if strings.TrimSpace(text) == "" {
		return
	}
	if room := max(MaxText-r.textSize, 0); len(text) > room {
		r.doubt("its text is longer than the limit of %d KB, and only the start is here", MaxText>>10)
		text = strings.ToValidUTF8(text[:room], "")
	}
	r.textSize += len(text)
	switch {
	case p.attached || p.name != "":
		r.Attachments = append(r.Attachments, Attachment{Name: p.name, Text: text + "\n"})
	case r.Text == "":
		r.Text = text + "\n"
	default: // the letter goes on after a picture
		r.Text += "\n" + text + "\n"
	}
}

// readText takes a part through its layers: the transfer encoding, the charset, and then HTML or flowing.
func (r *partReader) readText(p part, body io.Reader) string {
	data, err := readEncoded(body, p.fields.Get("Content-Transfer-Encoding"))
	if err != nil {
		r.doubt("it is damaged or cut short")
	}
	charset := p.params["charset"]
	if p.mediaType == "text/html" {
		charset = cmp.Or(charset, metaCharset(data))
	}
	text, known := conf.DecodeCharset(data, charset)
	if !known {
		r.doubt("jikai does not know its character set, %q", charset)
	}
	text = clean(text)
	switch {
	case p.mediaType == "text/html":
		return r.fromHTML(text)
	case strings.EqualFold(p.params["format"], "flowed"):
		return unflow(text, strings.EqualFold(p.params["delsp"], "yes"))
	}
	return text
}

// mostRead is how much of one part is read. It is enough to show that any limit has been passed.
const mostRead = 4 * maxHTML

func readEncoded(body io.Reader, transferEncoding string) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(body, mostRead))
	var errDecoding error
	switch name := strings.ToLower(strings.TrimSpace(transferEncoding)); name {
	case "", "7bit", "8bit", "binary":
	case "quoted-printable":
		data, errDecoding = io.ReadAll(quotedprintable.NewReader(bytes.NewReader(data)))
	case "base64":
		figures := bytes.TrimRight(bytes.Join(bytes.Fields(data), nil), "=")
		data, errDecoding = base64.RawStdEncoding.AppendDecode(nil, figures)
	default:
		errDecoding = fmt.Errorf("unknown encoding %q", name)
	}
	return data, cmp.Or(err, errDecoding)
}

// unflow joins the lines of format=flowed text (RFC 3676). A line that ends in a space goes on in the
// next, if that is quoted as deeply. With delSp, the space is only a mark and is no part of the text.
func unflow(text string, delSp bool) string {
	var out strings.Builder
	open, openDepth := false, 0 // the last line goes on
	for line := range strings.SplitSeq(text, "\n") {
		words := strings.TrimLeft(line, ">")
		depth := len(line) - len(words)
		words = strings.TrimPrefix(words, " ") // a sender adds one before a line that starts with a space or ">"
		startsSignature := words == "-- "
		if open && (depth != openDepth || startsSignature) {
			out.WriteByte('\n')
			open = false
		}
		if !open && depth > 0 {
			out.WriteString(strings.Repeat(">", depth) + " ")
		}
		open, openDepth = strings.HasSuffix(words, " ") && !startsSignature, depth
		if open && delSp {
			words = strings.TrimSuffix(words, " ")
		}
		out.WriteString(words)
		if !open {
			out.WriteByte('\n')
		}
	}
	return out.String()
}
