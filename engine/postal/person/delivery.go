package person

// A Delivery is how someone gets the zine.
type Delivery string

const (
	ByPost  Delivery = "post"
	ByEmail Delivery = "email"
	ByBoth  Delivery = "both"
)

// delivery is the one stated. Failing that it is post, unless e-mail is the only way to reach them.
func (p *Person) delivery() Delivery {
	switch {
	case p.Delivery != "":
		return p.Delivery
	case len(p.Address) == 0 && p.Email() != "":
		return ByEmail
	}
	return ByPost
}

// TakesPost reports whether p gets each issue on paper.
func (p *Person) TakesPost() bool { return p.delivery() != ByEmail }

// TakesEmail reports whether p gets each issue by e-mail.
func (p *Person) TakesEmail() bool { return p.delivery() != ByPost }
