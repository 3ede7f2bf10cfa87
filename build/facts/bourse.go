package facts

import "jikai/engine/bourse"

// Bourse is a market's prices, traders and trades. Its keys are "prices", "traders" and "market".
type Bourse struct{ bourse.Report }
