// Jikai publishes a postal Diplomacy zine.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
)

// The exit statuses are a promise to the programs that call us.
const (
	exitDone      = 0
	exitFault     = 1
	exitWrongCall = 2
)

// commands is the command line. Each command's own file has its flags, its help and its Run.
type commands struct {
	Dir     string           `short:"C" default:"." placeholder:"DIR" help:"The zine folder, if it is not this one."`
	Version kong.VersionFlag `help:"Print the version."`

	Init       initCmd       `cmd:"" group:"Starting" help:"Start a small zine that builds at once."`
	New        newCmd        `cmd:"" group:"Starting" help:"Start a game, a Bourse or a poll."`
	ImportGame importGameCmd `cmd:"" group:"Starting" help:"Bring in a game from its earlier reports or its saved-game JSON."`
	Words      wordsCmd      `cmd:"" group:"Starting" help:"List the phrases that jikai prints, so that you can put your own."`

	Next    nextCmd    `cmd:"" group:"Each issue" help:"Start the next issue as a draft, with its turn files."`
	Fetch   fetchCmd   `cmd:"" group:"Each issue" help:"File the players' e-mail in the turn files."`
	Check   checkCmd   `cmd:"" group:"Each issue" help:"Show who has sent orders, how they were read, and every fault."`
	Serve   serveCmd   `cmd:"" group:"Each issue" help:"Preview the site in a browser, reloading on every save."`
	Build   buildCmd   `cmd:"" group:"Each issue" help:"Adjudicate the games and make the PDF, the site and the mailing."`
	Publish publishCmd `cmd:"" group:"Each issue" help:"Seal an issue, so that it never changes."`
	Send    sendCmd    `cmd:"" group:"Each issue" help:"E-mail receipts, reminders or a published issue."`

	ImportArticle importArticleCmd `cmd:"" group:"Each issue" help:"Turn a Word file or plain text into an article."`

	Statement statementCmd `cmd:"" group:"Subscribers" help:"Print one person's account, line by line."`
	Import    importCmd    `cmd:"" group:"Subscribers" help:"Bring in a list of subscribers from a spreadsheet."`
	Codes     codesCmd     `cmd:"" group:"Subscribers" help:"Make player codes."`
	Labels    labelsCmd    `cmd:"" group:"Subscribers" help:"Make the labels alone, or a test sheet."`

	ImportScans importScansCmd `cmd:"" group:"The archive" help:"Start a run of facsimile issues from a folder of numbered scans."`
	Verify      verifyCmd      `cmd:"" group:"The archive" help:"Check that the published issues are intact."`
	Rebuild     rebuildCmd     `cmd:"" group:"The archive" help:"Typeset a published issue again from its seal."`

	Map mapCmd `cmd:"" group:"Variants" help:"Make a variant's map from its seeds."`

	Judge judgeCmd `cmd:"" group:"For programs" help:"Adjudicate games given as JSON Lines."`

	Help helpCmd `cmd:"" hidden:""`
}

// A wrongCall is a mistake on the command line. It has an exit status of its own.
type wrongCall struct{ error }

// errReported ends a command whose faults have been printed.
var errReported = errors.New("faults were reported")

func main() {
	tuneGarbageCollector()
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var line commands
	answered := false // by --help or --version
	parser := kong.Must(&line,
		kong.Name("jikai"),
		kong.Description("Publish a postal Diplomacy zine. New here? Start with: jikai init DIR"),
		kong.Vars{"version": "jikai " + version()},
		kindVars(),
		kong.Writers(stdout, stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Exit(func(int) { answered = true }))
	t := newTerminal(stdin, stdout, stderr)
	if len(args) == 0 {
		parser.Stdout = stderr
		_, _ = parser.Parse([]string{"--help"})
		return exitWrongCall
	}
	call, err := parser.Parse(args)
	if answered {
		return exitDone
	}
	if err != nil {
		return t.finish(wrongCall{err})
	}
	t.dir = line.Dir
	return t.finish(call.Run(t))
}

// finish prints what ended a command, and gives the exit status.
func (t *terminal) finish(err error) int {
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errReported):
		return exitFault
	case errors.As(err, new(wrongCall)):
		fmt.Fprintf(t.stderr, "jikai: %s\nFor help, run: jikai --help\n", printable(err.Error()))
		return exitWrongCall
	}
	fmt.Fprintln(t.stderr, printable(err.Error()))
	return exitFault
}

type helpCmd struct {
	Command []string `arg:"" optional:""`
}

func (c helpCmd) Run(parser *kong.Kong) error {
	call, err := kong.Trace(parser, c.Command)
	if err != nil {
		return err
	}
	if call.Error != nil {
		return wrongCall{call.Error}
	}
	return call.PrintUsage(false)
}
