package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/base/date"
	"jikai/engine/base/money"
)

// Date gives "June 18, 1983", or nothing for the zero Day.
func (b *Book) Date(day date.Day) string { return b.day("dates.day", day) }

// Weekday gives "Saturday, June 18, 1983", or nothing for the zero Day.
func (b *Book) Weekday(day date.Day) string { return b.day("dates.with_weekday", day) }

func (b *Book) day(key string, day date.Day) string {
	if day == 0 {
		return ""
	}
	t := day.Time()
	return b.Say(key,
		"weekday", b.Say("dates."+strings.ToLower(t.Weekday().String())),
		"day", t.Day(),
		"month", b.Say("dates."+strings.ToLower(t.Month().String())),
		"month_number", int(t.Month()),
		"year", t.Format("2006"))
}

// Currency is the one that the zine counts in.
func (b *Book) Currency() money.Currency {
	if b == nil {
		return ""
	}
	return b.settings.Currency
}

// Money gives an amount with as many decimal places as its currency has: "$0.30", "£2.70" or "¥300".
func (b *Book) Money(amount money.Cents) string {
	return b.withSymbol(b.Currency().Number(amount))
}

// Hundredths gives an amount with two decimal places in any currency, as a Bourse's prices need.
func (b *Book) Hundredths(amount money.Cents) string { return b.withSymbol(amount.String()) }

func (b *Book) withSymbol(number string) string {
	if size, negative := strings.CutPrefix(number, "-"); negative {
		return "-" + b.withSymbol(size)
	}
	number = strings.Replace(number, ".", b.Say("money.decimal_mark"), 1)
	symbol := b.Currency().Symbol()
	if last, _ := utf8.DecodeLastRuneInString(symbol); unicode.IsLetter(last) {
		return b.Say("money.with_letters", "symbol", symbol, "number", number)
	}
	return b.Say("money.with_sign", "symbol", symbol, "number", number)
}

// Price gives an amount as a zine prints its prices: "30¢" below a dollar, and "$2.70" from there up.
func (b *Book) Price(amount money.Cents) string {
	isSmall := amount > 0 && amount < 100
	if isSmall && b.Currency().SmallSymbol() != "" {
		return b.Cents(amount)
	}
	return b.Money(amount)
}

// Cents gives an amount in the currency's small unit, "120¢" or "3p", if that has a sign.
func (b *Book) Cents(amount money.Cents) string {
	symbol := b.Currency().SmallSymbol()
	if symbol == "" {
		return b.Hundredths(amount)
	}
	return b.Say("money.small", "symbol", symbol, "number", int(amount))
}

// And joins a list: "a, b and c".
func (b *Book) And(items []string) string { return b.series("lists.and", items) }

// Or joins a list: "a, b or c".
func (b *Book) Or(items []string) string { return b.series("lists.or", items) }

func (b *Book) series(key string, items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return b.Say(key, "others", strings.Join(items[:last], ", "), "last", items[last])
}

// RuleNumber gives the number by which the zine cites a rule, or nothing if it does not.
// Usual is the number that is printed by a zine which has not chosen its own.
func (b *Book) RuleNumber(rule, usual string) string {
	if b == nil || b.settings.Cite == nil {
		return usual
	}
	return b.settings.Cite[rule]
}
