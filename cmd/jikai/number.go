package main

import (
	"fmt"
	"strconv"
	"strings"
)

// An issueNumber is decimal even with a zero in front.
type issueNumber int

func (n *issueNumber) UnmarshalText(text []byte) error {
	number, err := strconv.ParseUint(string(text), 10, 31)
	if err != nil {
		return fmt.Errorf("%q is not an issue's number", text)
	}
	*n = issueNumber(number)
	return nil
}

// issueList gives "issue 8", or "issues 1-6, 8".
func issueList(numbers []int) string {
	var runs []string
	for first := 0; first < len(numbers); {
		last := first
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		run := strconv.Itoa(numbers[first])
		if last > first {
			run += "-" + strconv.Itoa(numbers[last])
		}
		runs = append(runs, run)
		first = last + 1
	}
	switch len(numbers) {
	case 0:
		return "no issues"
	case 1:
		return "issue " + runs[0]
	}
	return "issues " + strings.Join(runs, ", ")
}
