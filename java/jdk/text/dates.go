package text

import (
	"math"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/jdk/datetime"
	"github.com/mrplay/mrplay/java/vm"
)

func zoneOf(v vm.Value) *datetime.Zone { return v.R.Data().(*datetime.Zone) }

// calendarIn returns the calendar of en_US in a TimeZone.
func calendarIn(zone vm.Value) datetime.Calendar {
	return datetime.Calendar{Zone: zoneOf(zone), FirstDay: datetime.Sunday, MinDays: 1}
}

func fieldsOf(array *vm.Object) *datetime.Fields { return (*datetime.Fields)(array.Ints()) }

func declareTimeZone(c *vm.Natives) {
	c.HoldsData()
	c.Method("private void load(String id)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		zones, id := vm.State[cache[string, *datetime.Zone]](m), a[1].Str()
		if zones.values[id] == nil {
			zone, err := datetime.FindZone(id)
			if err != nil {
				return vm.Value{}, err
			}
			zones.put(id, zone)
		}
		a[0].R.SetData(zones.values[id])
		return vm.Value{}, nil
	})
	c.Method("public String getID()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) { return m.Str(zoneOf(a[0]).ID), nil })
	c.Method("public int getRawOffset()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(zoneOf(a[0]).Offset), nil
	})
	c.Method("public int getOffset(long time)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		saving, err := zoneOf(a[0]).Saving(a[1].Long())
		return vm.Int(zoneOf(a[0]).Offset + saving), err
	})
	c.Method("public boolean useDaylightTime()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Bool(zoneOf(a[0]).HasSummer()), nil
	})
	c.Method("public String getDisplayName(boolean daylight, int style)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return m.Str(zoneOf(a[0]).Name(a[1].Bool(), a[2].Int() != 0)), nil
	})
	c.Method("int field(long time, int field)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		calendar := calendarIn(a[0])
		fields, err := calendar.Split(a[1].Long())
		return vm.Int(fields[a[2].Int()]), err
	})
	c.Method("void split(long time, int[] fields, int[] stamps, int firstDay, int minimalDays)", func(_ *vm.Machine, a []vm.Value) (_ vm.Value, err error) {
		calendar := datetime.Calendar{Zone: zoneOf(a[0]), FirstDay: a[4].Int(), MinDays: a[5].Int()}
		*fieldsOf(a[2].R), err = calendar.Split(a[1].Long())
		for i, stamps := 0, fieldsOf(a[3].R); i < len(stamps); i++ {
			stamps[i] = 1
		}
		return vm.Value{}, err
	})
	c.Method("long join(int[] fields, int[] stamps, int firstDay, int minimalDays, boolean lenient)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		calendar := datetime.Calendar{Zone: zoneOf(a[0]), FirstDay: a[3].Int(), MinDays: a[4].Int(), Strict: !a[5].Bool()}
		time, err := calendar.Join(fieldsOf(a[1].R), fieldsOf(a[2].R))
		return vm.Long(time), err
	})
}

func declareGregorianCalendar(c *vm.Natives) {
	bound := func(bounds *datetime.Fields) vm.Native {
		return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			field := a[1].Int()
			if field < 0 || field > datetime.DSTOffset {
				return vm.Value{}, vm.IndexError(field)
			}
			return vm.Int(bounds[field]), nil
		}
	}
	c.Method("public int getMinimum(int field)", bound(&datetime.Least))
	c.Method("public int getMaximum(int field)", bound(&datetime.Most))
}

type datePatternKey struct {
	source, language string
	dialect          datetime.Dialect
}

// loadDatePattern attaches a compiled pattern to a format. Programs often make a new format for every record.
func loadDatePattern(m *vm.Machine, format *vm.Object, key datePatternKey) (vm.Value, error) {
	patterns := vm.State[cache[datePatternKey, *datetime.Pattern]](m)
	pattern := patterns.values[key]
	if pattern == nil {
		var err error
		if pattern, err = datetime.Compile(key.source, key.dialect, key.language); err != nil {
			return vm.Value{}, err
		}
		patterns.put(key, pattern)
	}
	format.SetData(pattern)
	return vm.Value{}, nil
}

func datePatternOf(v vm.Value) *datetime.Pattern { return v.R.Data().(*datetime.Pattern) }

func formatMoment(m *vm.Machine, format vm.Value, moment *datetime.Moment) (vm.Value, error) {
	text, err := datePatternOf(format).Append(make([]byte, 0, 32), moment)
	return vm.Ref(m.NewStringUTF8(text)), err
}

func declareSimpleDateFormat(c *vm.Natives) {
	c.HoldsData()
	c.Method("private void load(String pattern, String language)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return loadDatePattern(m, a[0].R, datePatternKey{a[1].Str(), a[2].Str(), datetime.Simple})
	})
	c.Method("private String formatTime(long time, java.util.TimeZone zone)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		calendar := calendarIn(a[2])
		fields, err := calendar.Split(a[1].Long())
		if err != nil {
			return vm.Value{}, err
		}
		return formatMoment(m, a[0], &datetime.Moment{Fields: fields, Zone: calendar.Zone})
	})
	c.Method("private long parseTime(String text, ParsePosition position, java.util.TimeZone zone, boolean lenient, long centuryStart)",
		func(m *vm.Machine, a []vm.Value) (result vm.Value, fatal error) {
			calendar := calendarIn(a[3])
			calendar.Strict = !a[4].Bool()
			parseAt(m, a[1].R, a[2].R, func(rest string) (int, bool) {
				time, end, ok, err := datePatternOf(a[0]).ParseTime(rest, &calendar, a[5].Long())
				if result = vm.Long(time); err != nil && exception.IsFatal(err) {
					fatal = err
				}
				return end, ok
			})
			return result, fatal
		})
}

func declareLocalDate(c *vm.Natives) {
	c.Method("private static long epochDay(int year, int month, int day)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Long(datetime.EpochDay(a[0].Int(), a[1].Int(), a[2].Int())), nil
	})
	// packedDate returns the year, then a byte each for the month and the day.
	c.Method("private static long packedDate(long epochDay)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		year, month, day := datetime.Date(a[0].Long())
		return vm.Long(int64(year)<<16 | int64(month<<8|day)), nil
	})
}

func declareDateTimeFormatter(c *vm.Natives) {
	c.HoldsData()
	c.Method("private void load(String pattern, boolean builtin, String language)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		dialect := datetime.Modern
		if a[2].Bool() {
			dialect = datetime.Builtin
		}
		return loadDatePattern(m, a[0].R, datePatternKey{a[1].Str(), a[3].Str(), dialect})
	})
	// render takes Long.MIN_VALUE, -1 and null for a date, a time and a zone that the value lacks.
	c.Method("private String render(long epochDay, long nanoOfDay, TimeZone zone, String zoneId, int offsetSeconds)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		day := a[1].Long()
		moment := datetime.Moment{NoDate: day == math.MinInt64, NoTime: a[2].Long() < 0}
		if moment.NoDate {
			day = 0
		}
		calendar := datetime.Calendar{FirstDay: datetime.Sunday, MinDays: 1, ISO: true}
		moment.Fields = calendar.SplitLocal(day, max(a[2].Long(), 0))
		if a[3].R != nil {
			zone := *zoneOf(a[3])
			if zone.ID = a[4].Str(); zone.ID == "Z" {
				zone = *datetime.FixedZone(zone.ID, 0)
			}
			moment.Zone = &zone
			moment.Fields[datetime.ZoneOffset] = int32(zone.Offset)
			moment.Fields[datetime.DSTOffset] = 1000*a[5].Int32() - int32(zone.Offset)
		}
		return formatMoment(m, a[0], &moment)
	})
	// read returns the index of the text's rest, or the complement of the index of a mistake.
	c.Method("private int read(String text, Parsed into)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		text, into := a[1].Str(), a[2].R
		parsed, ok := datePatternOf(a[0]).Parse(text, nil)
		end := unitCount(text[:parsed.End])
		if !ok {
			return vm.Int(^end), nil
		}
		*fieldsOf(into.Field("fields").R), *fieldsOf(into.Field("stamps").R) = parsed.Fields, parsed.Stamps
		if parsed.Zone != nil {
			into.SetField("zoneId", m.Str(parsed.Zone.ID))
		}
		return vm.Int(end), nil
	})
}
