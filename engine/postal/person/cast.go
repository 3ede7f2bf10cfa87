package person

// A Role is a part that one person plays in a game, by the name that an issue prints for it:
// a power ("France"), the call of a standby for a power, or a company in a Bourse.
type Role string

// StandbyFor returns the role of whoever is called to stand by for a power.
func StandbyFor(power string) Role { return Role(power + " standby") }

// A Cast says who played each role of one game. An issue prints only names, and names change, so
// publishing records the cast too. It is private: it says who is behind a company.
type Cast map[Role]ID
