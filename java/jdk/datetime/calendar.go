package datetime

import "github.com/mrplay/mrplay/engine/exception"

// Indices into Fields: java.util.Calendar's constants, and two more.
const (
	Era = iota
	Year
	Month // from 0
	WeekOfYear
	WeekOfMonth
	DayOfMonth
	DayOfYear
	DayOfWeek
	DayOfWeekInMonth
	AmPm
	Hour
	HourOfDay
	Minute
	Second
	Millisecond
	ZoneOffset
	DSTOffset
	WeekYear
	Nano
	fieldCount
)

var fieldNames = [...]string{"ERA", "YEAR", "MONTH", "WEEK_OF_YEAR", "WEEK_OF_MONTH", "DAY_OF_MONTH", "DAY_OF_YEAR",
	"DAY_OF_WEEK", "DAY_OF_WEEK_IN_MONTH", "AM_PM", "HOUR", "HOUR_OF_DAY", "MINUTE", "SECOND", "MILLISECOND"}

// The ranges of the fields.
var (
	Least = Fields{Year: 1, WeekOfYear: 1, DayOfMonth: 1, DayOfYear: 1, DayOfWeek: 1, DayOfWeekInMonth: 1, ZoneOffset: -13 * hour}
	Most  = Fields{1, 292278994, 11, 53, 6, 31, 366, 7, 6, 1, 11, 23, 59, 59, 999, 14 * hour, 2 * hour}
)

// Fields holds a number for each field: its value, or its stamp.
// A stamp is 0 for a field that is not set, 1 for a computed one, and higher the later it was set.
type Fields [fieldCount]int32

const computed = 1

// Calendar turns times into fields and back, as GregorianCalendar does.
type Calendar struct {
	Zone     *Zone
	FirstDay int // of the week
	MinDays  int // in the first week of a month or year
	Strict   bool
	ISO      bool // no Julian dates, as in java.time
}

func (c *Calendar) dayOf(year, month, date int) int64 { return dayOf(year, month, date, !c.ISO) }

// firstWeek returns the day on which week 1 of the month or year that begins on day start begins.
func (c *Calendar) firstWeek(start int64) int64 {
	return onOrAfter(start+int64(c.MinDays)-7, c.FirstDay)
}

// Split returns the fields of a time.
func (c *Calendar) Split(time int64) (Fields, error) {
	saving, err := c.Zone.Saving(time)
	local := time + int64(c.Zone.Offset+saving)
	f := c.SplitLocal(floorDiv(local, day), floorMod(local, day)*1e6)
	f[ZoneOffset], f[DSTOffset] = int32(c.Zone.Offset), int32(saving)
	return f, err
}

// SplitLocal returns the fields of a day and the nanoseconds since its midnight.
func (c *Calendar) SplitLocal(days, nanos int64) (f Fields) {
	year, month, date := dateOf(days, !c.ISO)
	if f[Era], f[Year] = 1, int32(year); year < 1 {
		f[Era], f[Year] = 0, int32(1-year)
	}
	newYear := c.dayOf(year, 1, 1)
	f[Month], f[DayOfMonth], f[DayOfYear] = int32(month-1), int32(date), int32(days-newYear+1)
	f[DayOfWeek], f[DayOfWeekInMonth] = int32(weekday(days)), int32((date+6)/7)
	f[WeekOfMonth] = int32(floorDiv(days-c.firstWeek(days-int64(date)+1), 7) + 1)
	if days < c.firstWeek(newYear) {
		year--
	} else if month == 12 && days >= c.firstWeek(c.dayOf(year+1, 1, 1)) {
		year++
	}
	f[WeekYear], f[WeekOfYear] = int32(year), int32((days-c.firstWeek(c.dayOf(year, 1, 1)))/7+1)
	millis := int32(nanos / 1e6)
	f[AmPm], f[Hour], f[HourOfDay] = millis/hour/12, millis/hour%12, millis/hour
	f[Minute], f[Second], f[Millisecond], f[Nano] = millis/minute%60, millis/second%60, millis%second, int32(nanos%1e9)
	return f
}

// both returns the later of two stamps, if both are set.
func both(a, b int32) int32 {
	if a == 0 || b == 0 {
		return 0
	}
	return max(a, b)
}

// dayField returns the field that decides the day: of those that can, the one set last.
func dayField(stamps *Fields) int {
	dow := stamps[DayOfWeek]
	byMonthWeek, byOrdinal, byYearWeek := both(stamps[WeekOfMonth], dow), both(stamps[DayOfWeekInMonth], dow), both(stamps[WeekOfYear], dow)
	if max(stamps[DayOfMonth], stamps[DayOfYear], byMonthWeek, byOrdinal, byYearWeek) == 0 {
		byMonthWeek, byOrdinal, byYearWeek = stamps[WeekOfMonth], max(stamps[DayOfWeekInMonth], dow), stamps[WeekOfYear]
	}
	switch best := max(stamps[DayOfMonth], stamps[DayOfYear], byMonthWeek, byOrdinal, byYearWeek); {
	case best == stamps[DayOfMonth]:
		return DayOfMonth
	case best == byMonthWeek && stamps[WeekOfMonth] >= max(stamps[WeekOfYear], stamps[DayOfWeekInMonth]):
		return WeekOfMonth
	case best == byOrdinal && stamps[DayOfWeekInMonth] >= stamps[WeekOfYear]:
		return DayOfWeekInMonth
	case best == stamps[DayOfYear]:
		return DayOfYear
	}
	return WeekOfYear
}

func (c *Calendar) joinDay(f, stamps *Fields) int64 {
	get := func(field, otherwise int) int {
		if stamps[field] == 0 {
			return otherwise
		}
		return int(f[field])
	}
	year, month, dow := get(Year, 1970), get(Month, 0)+1, get(DayOfWeek, c.FirstDay)
	if get(Era, 1) == 0 {
		year = 1 - year
	}
	field := dayField(stamps)
	if stamps[WeekYear] > stamps[Year] {
		year, field = int(f[WeekYear]), WeekOfYear
	}
	weeks := 7 * int64(get(field, 1)-1)
	switch field {
	case DayOfMonth:
		return c.dayOf(year, month, get(DayOfMonth, 1))
	case DayOfYear:
		return c.dayOf(year, 1, int(f[DayOfYear]))
	case WeekOfMonth:
		return onOrAfter(c.firstWeek(c.dayOf(year, month, 1)), dow) + weeks
	case WeekOfYear:
		return onOrAfter(c.firstWeek(c.dayOf(year, 1, 1)), dow) + weeks
	}
	if weeks < -7 { // counted back from the month's end
		return onOrAfter(c.dayOf(year, month+1, 1), dow) + weeks + 7
	}
	return onOrAfter(c.dayOf(year, month, 1), dow) + weeks
}

// Join returns the time that the fields which are set describe. Fields that are not set must be 0.
func (c *Calendar) Join(f, stamps *Fields) (int64, error) {
	hours := int64(f[HourOfDay])
	if stamps[HourOfDay] == 0 || both(stamps[Hour], stamps[AmPm]) > stamps[HourOfDay] {
		hours = int64(f[Hour]) + 12*int64(f[AmPm])
	}
	time := c.joinDay(f, stamps)*day + hours*hour + int64(f[Minute])*minute + int64(f[Second])*second + int64(f[Millisecond])
	// A time that the clocks skip or repeat is taken as standard time.
	saving, err := c.Zone.Saving(time - int64(c.Zone.Offset))
	if saving != 0 {
		saving, err = c.Zone.Saving(time - int64(c.Zone.Offset+saving))
	}
	offset := c.Zone.Offset
	if stamps[ZoneOffset] > computed {
		offset = int(f[ZoneOffset])
	}
	if stamps[DSTOffset] > computed {
		saving = int(f[DSTOffset])
	}
	time -= int64(offset + saving)
	if err != nil || !c.Strict || stamps[WeekYear] > stamps[Year] {
		return time, err
	}
	return time, c.verify(f, stamps, time, offset+saving)
}

// verify fails if a field that was set has overflowed.
func (c *Calendar) verify(f, stamps *Fields, time int64, offset int) error {
	in := *c
	if stamps[ZoneOffset] > computed {
		in.Zone = FixedZone("", offset)
	}
	actual, err := in.Split(time)
	for field, name := range fieldNames {
		if stamps[field] > computed && (f[field] < Least[field] || f[field] > Most[field]) {
			return exception.New(exception.IllegalArgument, "%s", name)
		}
	}
	for field, name := range fieldNames {
		if err == nil && stamps[field] > computed && actual[field] != f[field] {
			err = exception.New(exception.IllegalArgument, "%s: %d -> %d", name, f[field], actual[field])
		}
	}
	return err
}
