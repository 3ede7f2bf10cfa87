package board

// Railways belong to the special rule of Fast Moves. A homeland's railways start as its power's, and pass
// to whoever conquers all its centres, or are divided by agreement.

// RailwayUser returns the power that may make Fast Moves through a land province, or Nobody.
func (p *Position) RailwayUser(province Province) Power {
	switch owner := p.Owner(province); {
	case p.rails == nil || !p.Variant.Space(province).Railway:
		return Nobody
	case p.rails[province] == Nobody:
		return p.holders[province]
	case owner != Nobody && owner != p.rails[province]:
		return Nobody
	}
	return p.rails[province]
}

// setRailway hands a railway province to a power, by conquest or by agreement.
func (p *Position) setRailway(province Province, power Power) {
	if p.rails != nil && p.Variant.Space(province).Railway {
		p.rails = withEntry(p.rails, province, power)
	}
}

// conqueror returns the one power that owns all the centres of a homeland, which may be its own, or Nobody.
func (p *Position) conqueror(of Power) Power {
	sole := Nobody
	for _, home := range p.Variant.Nation(of).Homes {
		if !p.IsCenter(home) {
			continue
		}
		owner := p.Owner(home)
		divided := sole != Nobody && owner != sole
		if owner == Nobody || divided {
			return Nobody
		}
		sole = owner
	}
	return sole
}

// ChangeCenters runs change, then hands the railways of each homeland that it conquers to the
// conqueror. Only a fresh conquest does so, so that a later division by agreement stands.
func (p *Position) ChangeCenters(change func()) {
	if p.rails == nil {
		change()
		return
	}
	before := p.conquerors()
	change()
	now := p.conquerors()
	for province := range p.Variant.Provinces() {
		if homeland := p.Variant.Space(province).Home; now[homeland] != before[homeland] && now[homeland] != Nobody {
			p.setRailway(province, now[homeland])
		}
	}
}

// conquerors gives each homeland's conqueror, by Power.
func (p *Position) conquerors() []Power {
	all := make([]Power, len(p.Variant.powers))
	for homeland := range p.Variant.Powers() {
		all[homeland] = p.conqueror(homeland)
	}
	return all
}
