package datetime

// Sunday is the first day of the week in Calendar's numbering; Saturday is 7.
const Sunday = 1

// cutover is 15 October 1582, in days since 1970. Before it, java.util follows the Julian calendar.
const cutover = -141427

func floorDiv(a, b int64) int64 {
	if a < 0 {
		return (a - b + 1) / b
	}
	return a / b
}

func floorMod(a, b int64) int64 { return a - floorDiv(a, b)*b }

// dayOf returns the days since 1970 of a date whose month (from 1) and day may overflow.
// With julian set, a date before the cutover is a Julian one.
func dayOf(year, month, date int, julian bool) int64 {
	// Years are counted from March, so that the leap day comes last.
	months := int64(year)*12 + int64(month) - 3
	y := floorDiv(months, 12)
	julianDay := 365*y + floorDiv(y, 4) + (153*(months-12*y)+2)/5 + int64(date) - 719471
	gregorianDay := julianDay - floorDiv(y, 100) + floorDiv(y, 400) + 2
	if julian && gregorianDay < cutover {
		return julianDay
	}
	return gregorianDay
}

// dateOf is the inverse of dayOf.
func dateOf(days int64, julian bool) (year, month, date int) {
	n := days + 719470
	if !julian || days >= cutover { // count the leap days that the Gregorian calendar left out
		centuries := floorDiv(4*(n-2)+3, 146097)
		n += centuries - floorDiv(centuries, 4) - 2
	}
	y := floorDiv(4*n+3, 1461)
	n -= 365*y + floorDiv(y, 4)
	m := (5*n + 2) / 153
	return int(y + (m+2)/12), int((m+2)%12 + 1), int(n - (153*m+2)/5 + 1)
}

// EpochDay returns the days since 1970 of a date in the ISO calendar.
func EpochDay(year, month, date int) int64 { return dayOf(year, month, date, false) }

// Date is the inverse of EpochDay.
func Date(days int64) (year, month, date int) { return dateOf(days, false) }

func weekday(days int64) int { return int(floorMod(days+4, 7)) + Sunday }

func onOrAfter(days int64, dayOfWeek int) int64 {
	return days + floorMod(int64(dayOfWeek-weekday(days)), 7)
}
