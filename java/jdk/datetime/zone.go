// Package datetime holds the calendar arithmetic, time zones and patterns that
// java.util, java.text and java.time share. Times are milliseconds since 1970, UTC.
package datetime

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
)

// Lengths in milliseconds.
const (
	second = 1000
	minute = 60 * second
	hour   = 60 * minute
	day    = 24 * hour
)

// summer is a rule for daylight saving time that holds from a year on.
// It starts and ends on the first Sunday on or after a date, written as 100*month + day; 0 is never.
type summer struct{ since, start, end int }

// region is a history of such rules.
type region struct {
	rules      []summer
	start, end int64 // the times of day of the changes, in standard time
	utc        bool  // or else in UTC
}

var (
	america = &region{start: 2 * hour, end: 1 * hour, rules: []summer{
		{1967, 424, 1025}, {1974, 106, 1025}, {1975, 223, 1025}, {1976, 424, 1025}, {1987, 401, 1025}, {2007, 308, 1101}}}
	europe = &region{start: hour, end: hour, utc: true, rules: []summer{{1981, 325, 924}, {1996, 325, 1025}}}
	china  = &region{start: 2 * hour, end: 1 * hour, rules: []summer{{1986, 504, 911}, {1987, 411, 911}, {1992, 0, 0}}}
)

// Zone is a time zone.
type Zone struct {
	ID     string
	Offset int // of standard time, in milliseconds

	short, long             string // names of standard time
	summerShort, summerLong string
	region                  *region
	since                   int // the first year for which all this is right; 0 for ever
}

// zones lists the known zones, each with all its ids. The first with a name is the one that the name means.
var zones = []Zone{
	{"UTC Etc/UTC Universal Zulu", 0, "UTC", "Coordinated Universal Time", "", "", nil, 0},
	{"GMT Etc/GMT Greenwich", 0, "GMT", "Greenwich Mean Time", "", "", nil, 0},
	{"America/New_York US/Eastern", -5 * hour, "EST", "Eastern Standard Time", "EDT", "Eastern Daylight Time", america, 1967},
	{"America/Chicago US/Central CST", -6 * hour, "CST", "Central Standard Time", "CDT", "Central Daylight Time", america, 1967},
	{"America/Denver US/Mountain", -7 * hour, "MST", "Mountain Standard Time", "MDT", "Mountain Daylight Time", america, 1967},
	{"America/Los_Angeles US/Pacific PST", -8 * hour, "PST", "Pacific Standard Time", "PDT", "Pacific Daylight Time", america, 1967},
	{"EST", -5 * hour, "EST", "Eastern Standard Time", "", "", nil, 0},
	{"MST", -7 * hour, "MST", "Mountain Standard Time", "", "", nil, 0},
	{"Europe/London", 0, "GMT", "Greenwich Mean Time", "BST", "British Summer Time", europe, 1996},
	{"Europe/Paris Europe/Berlin Europe/Rome Europe/Madrid Europe/Amsterdam CET", hour,
		"CET", "Central European Time", "CEST", "Central European Summer Time", europe, 1981},
	{"Asia/Shanghai Asia/Chongqing PRC CTT", 8 * hour, "CST", "China Standard Time", "CDT", "China Daylight Time", china, 1950},
	{"Asia/Hong_Kong", 8 * hour, "HKT", "Hong Kong Time", "", "", nil, 1980},
	{"Asia/Singapore", 8 * hour, "SGT", "Singapore Time", "", "", nil, 1982},
	{"Asia/Tokyo JST", 9 * hour, "JST", "Japan Standard Time", "", "", nil, 1952},
	{"Asia/Seoul", 9 * hour, "KST", "Korea Standard Time", "", "", nil, 1989},
	{"Asia/Kolkata Asia/Calcutta IST", 5*hour + 30*minute, "IST", "India Standard Time", "", "", nil, 1946},
}

// FixedZone returns a zone with a constant offset, which its id names.
func FixedZone(id string, offset int) *Zone { return &Zone{ID: id, Offset: offset} }

// FindZone does TimeZone.getTimeZone. Where Java falls back on GMT for an id that is
// surely none, such as "UTC+8", so does it; any other unknown id is unsupported.
func FindZone(id string) (*Zone, error) {
	for _, zone := range zones {
		if slices.Contains(strings.Fields(zone.ID), id) {
			zone.ID = id
			return &zone, nil
		}
	}
	if offset, ok := customOffset(id); ok {
		return FixedZone("GMT"+string(appendOffset(nil, offset, ":", true)), offset), nil
	}
	if id == "" || strings.HasPrefix(id, "GMT") || strings.HasPrefix(id, "UTC") || id[0] == '+' || id[0] == '-' {
		return FindZone("GMT")
	}
	return nil, exception.Unsupported(fmt.Sprintf("the time zone %q (an offset such as GMT+08:00 always works)", id))
}

// customOffset reads an id such as GMT+8, GMT-0530 or GMT+08:00.
func customOffset(id string) (int, bool) {
	if !strings.HasPrefix(id, "GMT+") && !strings.HasPrefix(id, "GMT-") {
		return 0, false
	}
	hours, minutes, hasColon := strings.Cut(id[4:], ":")
	if cut := len(hours) - 2; !hasColon && cut > 0 {
		hours, minutes = hours[:cut], hours[cut:]
	} else if !hasColon {
		minutes = "00"
	}
	h, errHours := strconv.ParseUint(hours, 10, 8)
	m, errMinutes := strconv.ParseUint(minutes, 10, 8)
	offset := int(h*hour + m*minute)
	if id[3] == '-' {
		offset = -offset
	}
	return offset, errHours == nil && errMinutes == nil && h < 24 && m < 60 && len(minutes) == 2
}

// Saving returns how far daylight saving time puts the clock forward at a time.
func (z *Zone) Saving(time int64) (int, error) {
	if z.since == 0 {
		return 0, nil
	}
	year, _, _ := dateOf(floorDiv(time+int64(z.Offset), day), false)
	if year < z.since {
		return 0, exception.Unsupported(fmt.Sprintf("the time zone %s before %d", z.ID, z.since))
	}
	if z.region == nil {
		return 0, nil
	}
	var rule summer
	for _, r := range z.region.rules {
		if r.since <= year {
			rule = r
		}
	}
	if !z.region.utc {
		time += int64(z.Offset)
	}
	sunday := func(date int) int64 { return onOrAfter(dayOf(year, date/100, date%100, false), Sunday) * day }
	if rule.start != 0 && sunday(rule.start)+z.region.start <= time && time < sunday(rule.end)+z.region.end {
		return hour, nil
	}
	return 0, nil
}

// HasSummer reports whether the zone still changes its clocks.
func (z *Zone) HasSummer() bool { return z.region != nil && z.region != china }

// Name returns the English name of standard or summer time.
func (z *Zone) Name(summer, long bool) string {
	switch {
	case z.short == "":
		return z.ID
	case summer && z.region != nil && long:
		return z.summerLong
	case summer && z.region != nil:
		return z.summerShort
	case long:
		return z.long
	}
	return z.short
}

// appendOffset appends an offset as +08, +0800 or +08:00.
func appendOffset(dst []byte, offset int, separator string, minutes bool) []byte {
	if offset < 0 {
		dst, offset = append(dst, '-'), -offset
	} else {
		dst = append(dst, '+')
	}
	if dst = appendPadded(dst, offset/hour, 2); minutes {
		dst = appendPadded(append(dst, separator...), offset/minute%60, 2)
	}
	return dst
}
