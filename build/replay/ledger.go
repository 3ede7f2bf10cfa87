package replay

import "jikai/build/source"

// Mail is who is sent an issue, and everyone's balance after it.
type Mail struct{}

// Charges gives what publishing records in content/mailed.
func (m Mail) Charges() source.Charges { return source.Charges{} }

type accounts struct{}

func (r *replay) newAccounts() *accounts { return &accounts{} }

// mail settles an issue's subscriptions once its games are played, and sets s.Mail and the circulation.
func (a *accounts) mail(s *sitting) {}
