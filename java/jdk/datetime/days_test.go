package datetime

import (
	"testing"
	"time"
)

func TestDaysAgreeWithPackageTime(t *testing.T) {
	for days := int64(-1_000_000); days < 1_000_000; days += 37 {
		want := time.Unix(days*86400, 0).UTC()
		year, month, date := Date(days)
		if year != want.Year() || month != int(want.Month()) || date != want.Day() || weekday(days) != int(want.Weekday())+Sunday {
			t.Fatalf("day %d is %d-%d-%d, want %v", days, year, month, date, want)
		}
		if got := EpochDay(year, month, date); got != days {
			t.Fatalf("%v is day %d, want %d", want, got, days)
		}
		year, month, date = dateOf(days, true)
		if got := dayOf(year, month, date, true); got != days {
			t.Fatalf("day %d comes back from the Julian calendar as %d", days, got)
		}
	}
}
