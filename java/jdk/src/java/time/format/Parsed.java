package java.time.format;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.Calendar;

/** What a DateTimeFormatter has read: a date and a time where the fields make one, and the fields otherwise. */
final class Parsed implements TemporalAccessor {
    /** The natives number the fields as Calendar does, and have this one more. */
    private static final int NANO = 18;

    final int[] fields = new int[NANO + 1];
    /** Not 0 for the fields that were read. */
    final int[] stamps = new int[NANO + 1];
    /** The id of the zone that the text named, if any. */
    String zoneId;

    private LocalDate date;
    private LocalTime time;
    private ZoneOffset offset;
    private ZoneId zone;

    Parsed() {}

    private boolean has(int field) {
        return stamps[field] != 0;
    }

    /** Unless strict, a day that its month lacks is the month's last, and 24:00 is the next day's start. */
    void resolve(boolean strict, ZoneId otherwise) {
        resolveDate(strict);
        if (has(Calendar.HOUR_OF_DAY) || has(Calendar.HOUR) && has(Calendar.AM_PM)) {
            resolveTime(strict);
        }
        if (has(Calendar.ZONE_OFFSET)) {
            offset = ZoneOffset.ofTotalSeconds((fields[Calendar.ZONE_OFFSET] + fields[Calendar.DST_OFFSET]) / 1000);
        }
        zone = zoneId != null ? ZoneId.of(zoneId) : otherwise != null ? otherwise : offset;
    }

    private void resolveDate(boolean strict) {
        int year = fields[Calendar.YEAR];
        int month = fields[Calendar.MONTH] + 1;
        int day = fields[Calendar.DATE];
        if (has(Calendar.YEAR) && has(Calendar.MONTH) && has(Calendar.DATE)) {
            if (!strict && day > 28 && day <= 31) {
                day = Math.min(day, YearMonth.of(year, month).lengthOfMonth());
            }
            date = LocalDate.of(year, month, day);
        } else if (has(Calendar.YEAR) && has(Calendar.DAY_OF_YEAR)) {
            date = LocalDate.ofYearDay(year, fields[Calendar.DAY_OF_YEAR]);
        }
        int named = (fields[Calendar.DAY_OF_WEEK] + 5) % 7 + 1;
        if (date != null && has(Calendar.DAY_OF_WEEK) && date.getDayOfWeek().getValue() != named) {
            throw new DateTimeException("Conflict found: Field DayOfWeek " + date.getDayOfWeek().getValue()
                    + " differs from DayOfWeek " + named + " derived from " + date);
        }
    }

    private void resolveTime(boolean strict) {
        int hour = fields[Calendar.HOUR_OF_DAY];
        if (!has(Calendar.HOUR_OF_DAY)) {
            if (fields[Calendar.HOUR] > 12) {
                throw new DateTimeException("Invalid value for ClockHourOfAmPm (valid values 1 - 12): " + fields[Calendar.HOUR]);
            }
            hour = fields[Calendar.HOUR] + 12 * fields[Calendar.AM_PM];
        }
        if (!strict && hour == 24 && fields[Calendar.MINUTE] + fields[Calendar.SECOND] + fields[NANO] == 0) {
            hour = 0;
            date = date == null ? null : date.plusDays(1);
        }
        time = LocalTime.of(hour, fields[Calendar.MINUTE], fields[Calendar.SECOND], fields[NANO]);
    }

    /** Returns the zone, or null. */
    ZoneId getZone() {
        return zone;
    }

    private static int looseField(ChronoField field) {
        return field == ChronoField.YEAR ? Calendar.YEAR : field == ChronoField.MONTH_OF_YEAR ? Calendar.MONTH
                : field == ChronoField.DAY_OF_MONTH ? Calendar.DATE : -1;
    }

    public boolean isSupported(ChronoField field) {
        if (field.isDateBased()) {
            return date != null || looseField(field) >= 0 && has(looseField(field));
        }
        if (field == ChronoField.INSTANT_SECONDS) {
            return date != null && time != null && zone != null;
        }
        return field.isTimeBased() ? time != null : offset != null;
    }

    public long getLong(ChronoField field) {
        if (!isSupported(field)) {
            throw new UnsupportedTemporalTypeException("Unsupported field: " + field);
        }
        if (field.isDateBased()) {
            return date != null ? date.getLong(field) : fields[looseField(field)] + (field == ChronoField.MONTH_OF_YEAR ? 1 : 0);
        }
        if (field == ChronoField.INSTANT_SECONDS) {
            return LocalDateTime.of(date, time).atZone(offset != null ? offset : zone).toEpochSecond();
        }
        return field.isTimeBased() ? time.getLong(field) : offset.getTotalSeconds();
    }

    public String toString() {
        String resolved = date == null ? String.valueOf(time) : time == null ? date.toString() : date + "T" + time;
        return "{},ISO" + (date == null && time == null ? "" : " resolved to " + resolved);
    }
}
