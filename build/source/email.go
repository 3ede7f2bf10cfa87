package source

import (
	"crypto/x509"
	"fmt"
	"net"
	"net/mail"
	"net/netip"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// EmailFile says how to reach the GM's mailbox. It is private, and no seal holds it.
const EmailFile = "content/email.toml"

// SentFile is the record of the e-mail that has been sent. It holds readers' addresses, so it lies
// in a folder that the .gitignore of every release keeps private.
const SentFile = MailedDir + "/sent.log"

// TrayDir holds the fetched letters that wait for the GM. It is private too.
const TrayDir = "content/tray"

// PasswordVariable is the environment variable that may hold the mailbox's password.
const PasswordVariable = "JIKAI_EMAIL_PASSWORD"

// The ports on which servers speak TLS from the first byte.
const (
	IMAPPort = 993
	SMTPPort = 465
)

const (
	usualTimeout   = 30 * time.Second
	longestTimeout = 10 * time.Minute
)

// The usual limits on sending are the lowest of the common providers'.
const (
	usualDailyLimit   = 300
	largestDailyLimit = 1_000_000

	megabyte       = 1_000_000
	usualMaxSize   = 20
	largestMaxSize = 200
)

// Email is content/email.toml. A zine without the file has no address and no servers.
type Email struct {
	Address     string  // the GM's own, from which mail is sent
	RequireCode bool    // a fetched letter must hold its sender's player code
	IMAP, SMTP  *Server // nil if there is no such table
	IMAPFolder  string
	DailyLimit  int // the most messages that are sent in any 24 hours
	MaxSize     int // of a message, in bytes; past it the issue goes as a link
}

// A Server is one of the mail provider's computers.
type Server struct {
	At      diag.Place
	Host    string
	Port    int
	User    string         // empty for a server that asks for no password
	Timeout time.Duration  // how long it may stay silent
	Trusted *x509.CertPool // nil to trust what the system trusts
}

// String gives "host:port".
func (s *Server) String() string { return net.JoinHostPort(s.Host, strconv.Itoa(s.Port)) }

// Loopback reports whether the server is this computer, to which alone mail may go without TLS.
func (s *Server) Loopback() bool {
	ip, err := netip.ParseAddr(s.Host)
	return strings.EqualFold(s.Host, "localhost") || err == nil && ip.IsLoopback()
}

var (
	passwordKey = lazy.Compile(`(?im)^[^#\n]*\b(\w*pass(word|wd)?)["']?\s*[=:]`)
	hostName    = lazy.Compile(`^[\pL\d][\pL\d._-]*$`)
)

// TrayFiles lists the letters in the tray.
func (f *Folder) TrayFiles() []Entry {
	return slices.DeleteFunc(f.List(TrayDir, new(diag.Log)), func(e Entry) bool { return e.IsDir || e.Ext() != ".toml" })
}

// warnOfTray keeps an issue from going out, unnoticed, with a player marked absent whose letter is waiting.
func (l *loader) warnOfTray() {
	if n := len(l.Folder.TrayFiles()); n > 0 {
		l.log.Add(diag.Message{
			Severity: diag.Warning,
			At:       diag.Place{File: TrayDir},
			Text:     fmt.Sprintf("the tray holds %s, which no game has seen", diag.Count(n, "letter")),
			Hint:     "jikai check lists them; each file says how to file it",
		})
	}
}

func (l *loader) email() {
	l.warnOfTray()
	l.Email.DailyLimit = usualDailyLimit
	l.Email.MaxSize = usualMaxSize * megabyte
	file, ok := l.Folder.Find(EmailFile)
	if !ok || l.holdsPassword(file) {
		return
	}
	t := l.Folder.TOML(file.Path, l.log)
	l.Email.Address = emailAddress(t.Get("address"))
	l.Email.RequireCode = t.Get("require_code").Bool()
	if size := t.Get("max_size_mb"); size.Present() {
		l.Email.MaxSize = size.IntIn(0, largestMaxSize) * megabyte
	}
	if imap := t.Get("imap"); imap.Present() {
		table := imap.Table()
		table.Need("user")
		l.Email.IMAP = l.server(table, IMAPPort)
		l.Email.IMAPFolder = "INBOX"
		if folder := table.Get("folder"); folder.Present() {
			l.Email.IMAPFolder = Words(folder).Value
		}
	}
	if smtp := t.Get("smtp"); smtp.Present() {
		t.Need("address")
		l.Email.SMTP = l.server(smtp.Table(), SMTPPort)
		if limit := smtp.Table().Get("daily_limit"); limit.Present() {
			l.Email.DailyLimit = limit.IntIn(1, largestDailyLimit)
		}
	}
	t.Done()
}

// holdsPassword logs a fault if the GM has typed a password into the file. It looks before the file is
// parsed, and gives the message no line, because a message is shown with the line that it is about.
func (l *loader) holdsPassword(file Entry) bool {
	text, _ := l.Folder.Text(file.Path, new(diag.Log))
	found := passwordKey.FindStringIndex(text.Value)
	if found == nil {
		return false
	}
	l.log.Add(diag.Message{
		At:   file.At(),
		Text: fmt.Sprintf("take the password out of line %d: a zine's files get copied and backed up", text.PlaceOf(found[0]).Line),
		Hint: "jikai asks for it when it is needed, or reads it from " + PasswordVariable,
	})
	return true
}

func (l *loader) server(t *conf.Table, usualPort int) *Server {
	s := &Server{At: t.At(), Host: Words(t.Need("host")).Value, Port: usualPort, Timeout: usualTimeout}
	_, err := netip.ParseAddr(s.Host)
	if isHost := err == nil || hostName.MatchString(s.Host); !isHost && s.Host != "" {
		t.Get("host").Errorf(`host is only the server's name, such as "mail.example.org"; the port has a key of its own`)
	}
	if port := t.Get("port"); port.Present() {
		s.Port = port.IntIn(1, 65535)
	}
	if user := t.Get("user"); user.Present() {
		s.User = Words(user).Value
	}
	if timeout := t.Get("timeout"); timeout.Present() {
		s.Timeout = time.Duration(timeout.IntIn(1, int(longestTimeout.Seconds()))) * time.Second
	}
	if certificate := t.Get("certificate"); certificate.Present() {
		s.Trusted = l.certificates(certificate)
	}
	return s
}

// certificates reads a file of content/ that holds the certificate of a server that signs its own.
func (l *loader) certificates(name conf.Value) *x509.CertPool {
	pool := x509.NewCertPool()
	data, err := l.Folder.ReadFile(path.Join(ContentDir, slashed(name.String())), conf.MaxFileSize)
	if err != nil {
		name.Errorf("cannot read %q in %s/: %v", name.String(), ContentDir, err)
		return pool
	}
	text, _ := conf.Decode(name.String(), data, new(diag.Log)) // if it is not text, it holds no PEM
	if added := pool.AppendCertsFromPEM([]byte(text)); !added {
		name.Errorf("%q holds no certificate in PEM form", name.String())
	}
	return pool
}

// emailAddress reads a key that holds one address, and returns it without any name.
func emailAddress(v conf.Value) string {
	if !v.Present() {
		return ""
	}
	address, err := mail.ParseAddress(v.String())
	if err != nil {
		v.Errorf("%q is not an e-mail address", v.String())
		return ""
	}
	return address.Address
}

// emailAddresses reads a person's addresses, without any names. Released zines hold other words under
// this key, such as "none", so what is no address gets only a warning and is left out.
func emailAddresses(v conf.Value, log *diag.Log) (addresses []string) {
	for _, text := range v.Texts() {
		if strings.TrimSpace(text.Value) == "" {
			continue
		}
		list, err := mail.ParseAddressList(strings.ReplaceAll(text.Value, ";", ","))
		if err != nil {
			log.Warnf(text.At, "%q is not an e-mail address, so it is not used", text.Value)
		}
		for _, address := range list {
			addresses = append(addresses, address.Address)
		}
	}
	return addresses
}
