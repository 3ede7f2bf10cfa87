package interpret

// The two ways in which ForPhase reads, so that a test can compare them.
var (
	ReadPlain    = readPlain
	ReadAsLetter = readAsLetter
)
