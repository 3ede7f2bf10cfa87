package bourse

import (
	"strings"

	"jikai/engine/base/whitespace"
)

// A kind is the part that a token can play in an order.
type kind int

const (
	unknown   kind = iota // a word that we do not know
	filler                // changes nothing
	sell                  // "sell", "dump"
	buy                   // "buy", "invest"
	keep                  // "hold", "except"
	minus                 // "-500"
	plus                  // "+500"
	quantity              // "500", "all", "half", "$200"
	currency              // "Marks", "Germany"
	each                  // the quantity goes for every currency in the sentence
	every                 // stands for all the currencies not named
	evenly                // the purchases share the money
	into                  // leads from a sale to a purchase, or to a sum
	with                  // leads from a purchase to a sale
	at                    // leads to a price
	pat                   // no trades
	condition             // "if", "unless"
	hedge                 // "not", "maybe", "next": what follows is no firm order for this turn
	label                 // a colon
	comma                 // ends a clause
	stop                  // ends a sentence
	question              // ends a sentence that orders nothing
)

// vocabulary gives the meaning of each word and phrase, less the currencies and the numbers.
var vocabulary = func() map[string]token {
	words := map[string]token{}
	define := func(t token, phrases string) {
		for phrase := range strings.SplitSeq(phrases, ",") {
			words[whitespace.Collapse(phrase)] = t
		}
	}
	define(token{kind: sell}, `sell, sells, selling, sold, sale, sales, dump, dumps, unload, unloads, s, sel, get rid of,
		exchange, exchanges, convert, converts, swap, swaps, trade, trades, liquidate`)
	define(token{kind: buy}, `buy, buys, buying, bought, purchase, purchases, purchasing, acquire, acquires, b, invest, invests,
		spend, spends, put, puts, pick up, get, reinvest, reinvests, split, divide`)
	define(token{kind: keep}, "hold, holds, keep, keeps, retain, except, all but, everything but, other than, apart from")
	define(token{kind: quantity}, `all, max, maximum, as many, as much, rest, remainder, remaining, balance, whatever,
		left over, leftover, leftovers, left, the lot, limit, amap`)
	share := func(above, below int) token {
		return token{kind: quantity, amount: Amount{Percent, wholeShare / below * above}}
	}
	define(share(1, 2), "half, one half")
	define(share(1, 3), "a third, one third")
	define(share(2, 3), "two thirds")
	define(share(1, 4), "a quarter, one quarter")
	define(share(3, 4), "three quarters")
	define(token{kind: each}, "each, apiece")
	define(token{kind: every}, "everything, currencies, every currency, each currency, others, every other, each other")
	define(token{kind: evenly}, "evenly, equally, equal amounts")
	define(token{kind: into}, "for, in exchange for, into, to, =, →")
	define(token{kind: with}, "with, using")
	define(token{kind: at}, "at, @, x, ×, *")
	define(token{kind: pat}, `stand pat, stands pat, standing pat, stood pat, pat, stand, stands, sit tight, sits tight, pass, passes,
		nothing, none, no trade, no trades, no trading, no orders, no change, no changes, no transactions, no action, no sales,
		no purchases, no sales or purchases, no purchases or sales, not trade, not trading`)
	define(token{kind: condition}, `if, unless, otherwise, else, provided, providing, depending, in case, in the event, should,
		as long as, so long as, on condition, assuming, when, whichever, if you want to, if you like to,
		if you would like`)
	define(token{kind: hedge}, `not, dont, don't, never, won't, wont, didn't, wouldn't, shouldn't, can't, cancel, next, last, later,
		previous, maybe, perhaps, might, or, instead of, rather than, was, were, if i were you`)
	define(token{kind: filler}, `please, pls, i, i'll, i'd, i'm, am, we, we'll, will, would, like to, want to, wants to, wish to, wishes to,
		going to, let's, then, also, so, now, just, only, finally, first, do, the, my, our, its, of, in, on, off, up, up to, out, a, it, that,
		them, more, another, units, unit, worth, shares, use, proceeds, money, cash, as possible, possible, as i can, as we can, as you can,
		as it can, i can, afford, can get, i can get, as i can get, as you can get, allowed, as allowed, is, what, what's, any, anything, between, among, this turn,
		this season, this time, if possible, if i can, if you can, if any, if allowed, if necessary, if there is any, if there's any,
		if there is, if there's, if anything is, if any money is, if money is, if you please, if you would, if you will, total, totalling,
		as that will buy, as that buys, as the money buys, as the money will buy, as the proceeds will buy, as the proceeds buy, can buy,
		in order to, if you want, if you like, if that's ok, if that's okay, if that is ok, if you don't mind, as well,
		as usual, as before, as follows, as promised`)
	define(token{kind: unknown}, "everyone else, anyone else, someone else, nobody else, nothing else, anything else, what else")
	define(token{kind: every}, "everything else, all else")
	define(token{kind: buy}, "will buy")
	define(token{kind: label}, ":")
	define(token{kind: comma}, "and, &, /, plus, but")
	words[","] = token{kind: comma}
	define(token{kind: stop}, "., ;, !")
	define(token{kind: question}, "?")
	return words
}()

// looseVerbs are as common in chat as in orders, so they count only among words that we know.
var looseVerbs = strings.Fields(`sold bought selling buying purchasing sale sales put puts get pick spend trade trades s b split divide`)

// commands are the verbs as an order has them.
var commands = strings.Fields("sell buy dump unload purchase acquire exchange convert swap liquidate invest put spend")

// auxiliaries come before a verb that is no command.
var auxiliaries = strings.Fields("to want wish like going can could would might not don't ever people others who")

// harmlessWords change nothing within an order, though they may start a sentence of chat.
var harmlessWords = strings.Fields(`me us today again too thanks cheers thank you kindly immediately asap away right straight finally
	current going opening market price prices rate from holding holdings stock account funds raised made brings fetches fetch
	raises yields gives this these those have own got there be can will allow allows much many shall
	number amount equivalent value an equal both instead back whole entire full
	worthless useless lousy rotten wretched miserable poor old doomed damned damn bloody stinking lovely good nice fine shiny
	new cheap dear precious surplus spare extra further additional mighty glorious beautiful crummy filthy`)

// seasonWords name a turn, which may or may not be the one in hand.
var seasonWords = strings.Fields("spring summer fall autumn winter")

// remarkOpeners start a remark on an order, as in "Sell 500 Marks because Munich is lost".
var remarkOpeners = strings.Fields("because cos since as which before while though although they they're seeing hoping")

// otherPeople are who chat is addressed to, as in "sell me yours" and "if you are at the con".
var otherPeople = strings.Fields("you u you're you'd you've your yours anyone anybody he him his she her they their")

// longestPhrase is the most words in a phrase of the vocabulary.
const longestPhrase = 5

// phraseOpenings holds every leading part of the vocabulary's longer phrases.
var phraseOpenings = func() map[string]bool {
	openings := map[string]bool{}
	for phrase := range vocabulary {
		for i, r := range phrase {
			if r == ' ' {
				openings[phrase[:i]] = true
			}
		}
	}
	return openings
}()
