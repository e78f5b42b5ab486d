package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

/** A date in the ISO calendar, without a time or a zone. */
public final class LocalDate implements Temporal, Comparable<LocalDate>, java.io.Serializable {
    public static final LocalDate MIN = new LocalDate(-999999999, 1, 1);
    public static final LocalDate MAX = new LocalDate(999999999, 12, 31);

    private final int year;
    private final int month;
    private final int day;

    private LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    public static LocalDate now() {
        return LocalDateTime.now().toLocalDate();
    }

    public static LocalDate now(ZoneId zone) {
        return LocalDateTime.now(zone).toLocalDate();
    }

    public static LocalDate of(int year, int month, int day) {
        ChronoField.YEAR.checkValidValue(year);
        ChronoField.MONTH_OF_YEAR.checkValidValue(month);
        if (ChronoField.DAY_OF_MONTH.checkValidValue(day) > monthLength(year, month)) {
            throw new DateTimeException(day == 29 ? "Invalid date 'February 29' as '" + year + "' is not a leap year"
                    : "Invalid date '" + Month.of(month) + " " + day + "'");
        }
        return new LocalDate(year, month, day);
    }

    public static LocalDate of(int year, Month month, int day) {
        return of(year, month.getValue(), day);
    }

    /** Moves a day that its month lacks back to the month's last. */
    private static LocalDate clamped(int year, int month, int day) {
        return of(year, month, Math.min(day, monthLength(year, month)));
    }

    public static LocalDate ofYearDay(int year, int dayOfYear) {
        LocalDate date = of(year, 1, 1).plusDays(ChronoField.DAY_OF_YEAR.checkValidValue(dayOfYear) - 1);
        if (date.year != year) {
            throw new DateTimeException("Invalid date 'DayOfYear 366' as '" + year + "' is not a leap year");
        }
        return date;
    }

    public static LocalDate ofEpochDay(long days) {
        long date = packedDate(ChronoField.EPOCH_DAY.checkValidValue(days));
        return new LocalDate((int) (date >> 16), (int) date >> 8 & 0xff, (int) date & 0xff);
    }

    public static LocalDate from(TemporalAccessor temporal) {
        return ofEpochDay(Temporals.need(temporal, ChronoField.EPOCH_DAY, "LocalDate"));
    }

    public static LocalDate parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE);
    }

    public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, LocalDate::from);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    static int monthLength(int year, int month) {
        if (month == 2) {
            return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
        }
        return 31 - (month - 1) % 7 % 2;
    }

    public int getYear() {
        return year;
    }

    public int getMonthValue() {
        return month;
    }

    public Month getMonth() {
        return Month.of(month);
    }

    public int getDayOfMonth() {
        return day;
    }

    public int getDayOfYear() {
        return (int) (toEpochDay() - epochDay(year, 1, 0));
    }

    public DayOfWeek getDayOfWeek() {
        return DayOfWeek.THURSDAY.plus(toEpochDay());
    }

    public long toEpochDay() {
        return epochDay(year, month, day);
    }

    public boolean isLeapYear() {
        return monthLength(year, 2) == 29;
    }

    public int lengthOfMonth() {
        return monthLength(year, month);
    }

    public int lengthOfYear() {
        return isLeapYear() ? 366 : 365;
    }

    public boolean isSupported(ChronoField field) {
        return field.isDateBased();
    }

    public long getLong(ChronoField field) {
        switch (field) {
            case DAY_OF_WEEK:
                return getDayOfWeek().getValue();
            case DAY_OF_MONTH:
                return day;
            case DAY_OF_YEAR:
                return getDayOfYear();
            case EPOCH_DAY:
                return toEpochDay();
            case ALIGNED_WEEK_OF_MONTH:
                return (day + 6) / 7;
            case ALIGNED_WEEK_OF_YEAR:
                return (getDayOfYear() + 6) / 7;
            case MONTH_OF_YEAR:
                return month;
            case YEAR:
                return year;
            default:
                throw Temporals.unsupported(field);
        }
    }

    public LocalDate withYear(int year) {
        return clamped(year, month, day);
    }

    public LocalDate withMonth(int month) {
        return clamped(year, month, day);
    }

    public LocalDate withDayOfMonth(int day) {
        return of(year, month, day);
    }

    public LocalDate withDayOfYear(int dayOfYear) {
        return ofYearDay(year, dayOfYear);
    }

    private long monthNumber() {
        return year * 12L + month - 1;
    }

    private static long daysIn(TemporalUnit unit) {
        if (unit.isTimeBased()) {
            throw Temporals.unsupported(unit);
        }
        return unit.getDuration().toDays();
    }

    public LocalDate with(TemporalAdjuster adjuster) {
        return (LocalDate) adjuster.adjustInto(this);
    }

    public LocalDate plus(long amount, TemporalUnit unit) {
        if (Temporals.monthsIn(unit) == 0) {
            return ofEpochDay(toEpochDay() + amount * daysIn(unit));
        }
        long months = monthNumber() + amount * Temporals.monthsIn(unit);
        return clamped(ChronoField.YEAR.checkValidIntValue(Math.floorDiv(months, 12L)), (int) Math.floorMod(months, 12L) + 1, day);
    }

    public LocalDate plus(TemporalAmount amount) {
        return (LocalDate) amount.addTo(this);
    }

    public LocalDate minus(TemporalAmount amount) {
        return (LocalDate) amount.subtractFrom(this);
    }

    public LocalDate minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public LocalDate plusYears(long years) {
        return plus(years, ChronoUnit.YEARS);
    }

    public LocalDate minusYears(long years) {
        return plusYears(-years);
    }

    public LocalDate plusMonths(long months) {
        return plus(months, ChronoUnit.MONTHS);
    }

    public LocalDate minusMonths(long months) {
        return plusMonths(-months);
    }

    public LocalDate plusWeeks(long weeks) {
        return plus(weeks, ChronoUnit.WEEKS);
    }

    public LocalDate minusWeeks(long weeks) {
        return plusWeeks(-weeks);
    }

    public LocalDate plusDays(long days) {
        return plus(days, ChronoUnit.DAYS);
    }

    public LocalDate minusDays(long days) {
        return plusDays(-days);
    }

    public long until(Temporal end, TemporalUnit unit) {
        LocalDate last = from(end);
        if (Temporals.monthsIn(unit) == 0) {
            return (last.toEpochDay() - toEpochDay()) / daysIn(unit);
        }
        return ((last.monthNumber() - monthNumber()) * 32 + last.day - day) / 32 / Temporals.monthsIn(unit);
    }

    public Period until(LocalDate end) {
        return Period.between(this, end);
    }

    public LocalDateTime atTime(LocalTime time) {
        return LocalDateTime.of(this, time);
    }

    public LocalDateTime atTime(int hour, int minute) {
        return atTime(LocalTime.of(hour, minute));
    }

    public LocalDateTime atTime(int hour, int minute, int second) {
        return atTime(LocalTime.of(hour, minute, second));
    }

    public LocalDateTime atStartOfDay() {
        return atTime(LocalTime.MIDNIGHT);
    }

    public ZonedDateTime atStartOfDay(ZoneId zone) {
        return atStartOfDay().atZone(zone);
    }

    public int compareTo(LocalDate other) {
        return year != other.year ? year - other.year : month != other.month ? month - other.month : day - other.day;
    }

    public boolean isBefore(LocalDate other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(LocalDate other) {
        return compareTo(other) > 0;
    }

    public boolean isEqual(LocalDate other) {
        return compareTo(other) == 0;
    }

    public boolean equals(Object other) {
        return other instanceof LocalDate && compareTo((LocalDate) other) == 0;
    }

    public int hashCode() {
        return (year & 0xfffff800) ^ ((year << 11) + (month << 6) + day);
    }

    public String toString() {
        StringBuilder out = new StringBuilder(year < 0 ? "-" : year > 9999 ? "+" : "");
        Temporals.pad(out, Math.abs(year), 4).append('-');
        Temporals.pad(out, month, 2).append('-');
        return Temporals.pad(out, day, 2).toString();
    }
}
