package bourse

import "jikai/engine/postal/letter"

// requests are what a trader may ask for, other than a trade.
var requests = letter.Requests{
	letter.NewRequest(`(?:i|we)(?: \S+){0,3} (?:resign|quit|withdraw|retire)|resigning|(?:drop(?:ping)?|count me|pull(?:ing)?|bow(?:ing)?) out|drop me|leav(?:e|ing) the (?:bourse|market)`,
		"to leave the Bourse",
		"nothing need be added: a trader who sends no more orders goes on holding what they held"),
	letter.NewRequest(`renam(?:e|ed|ing)|chang(?:e|ing)(?: \S+){0,3} name|new name|(?:be|now) known as`,
		"for a new company name",
		`to grant it, change this trader's line in game.toml: company = "..."`),
	letter.NewRequest(`same (?:\S+ )?(?:as (?:last|before)|again)|(?:standing|perpetual) orders?|repeat (?:my|the|last)|every (?:turn|season|issue)|until further notice`,
		"for orders to be repeated, which is not done",
		"copy the orders into each turn file in which they should count"),
	letter.NewRequest(`(?:in addition|add (?:this|these)) to my|on top of my|as well as my (?:last|earlier|previous)`,
		"to add to an earlier letter",
		"to keep that letter's other orders, add: amends = true"),
	letter.NewRequest(`(?:make|scratch|scrap|forget|cancel|ignore) (?:that|the above)|on second thoughts?|i meant?,? \d+|changed my mind|^(?:no|actually|correction|oops)\W+(?:sell|buy|\d+)`,
		"to change an order that it has given",
		`to rule on it, add: read_as = { "the order as first written" = "the order as it was meant" }`),
}

// noteRequests tells the GM of whatever a sentence asks for.
func (r *letterReader) noteRequests(s sentence) {
	if s.has(unknown, hedge) { // else it has only the words of an order
		r.requests = append(r.requests, requests.In(s.written(s.tokens), s.at())...)
	}
}
