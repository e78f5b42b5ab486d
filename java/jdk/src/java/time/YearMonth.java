package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

/** A month of a year. */
public final class YearMonth implements Temporal, Comparable<YearMonth>, java.io.Serializable {
    private final LocalDate date;

    private YearMonth(LocalDate first) {
        date = first;
    }

    public static YearMonth now() {
        return from(LocalDate.now());
    }

    public static YearMonth of(int year, int month) {
        return new YearMonth(LocalDate.of(year, month, 1));
    }

    public static YearMonth of(int year, Month month) {
        return of(year, month.getValue());
    }

    public static YearMonth from(TemporalAccessor temporal) {
        return of((int) Temporals.need(temporal, ChronoField.YEAR, "YearMonth"), (int) Temporals.need(temporal, ChronoField.MONTH_OF_YEAR, "YearMonth"));
    }

    public static YearMonth parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ofPattern("uuuu-MM"));
    }

    public static YearMonth parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, YearMonth::from);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public int getYear() {
        return date.getYear();
    }

    public int getMonthValue() {
        return date.getMonthValue();
    }

    public Month getMonth() {
        return date.getMonth();
    }

    public boolean isLeapYear() {
        return date.isLeapYear();
    }

    public int lengthOfMonth() {
        return date.lengthOfMonth();
    }

    public LocalDate atDay(int day) {
        return date.withDayOfMonth(day);
    }

    public LocalDate atEndOfMonth() {
        return atDay(lengthOfMonth());
    }

    public boolean isSupported(ChronoField field) {
        return field == ChronoField.YEAR || field == ChronoField.MONTH_OF_YEAR;
    }

    public long getLong(ChronoField field) {
        if (!isSupported(field)) {
            throw Temporals.unsupported(field);
        }
        return date.getLong(field);
    }

    private static TemporalUnit checked(TemporalUnit unit) {
        if (Temporals.monthsIn(unit) == 0) {
            throw Temporals.unsupported(unit);
        }
        return unit;
    }

    public YearMonth plus(long amount, TemporalUnit unit) {
        return new YearMonth(date.plus(amount, checked(unit)));
    }

    public YearMonth plus(TemporalAmount amount) {
        return (YearMonth) amount.addTo(this);
    }

    public YearMonth minus(TemporalAmount amount) {
        return (YearMonth) amount.subtractFrom(this);
    }

    public YearMonth minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public YearMonth plusYears(long years) {
        return plus(years, ChronoUnit.YEARS);
    }

    public YearMonth minusYears(long years) {
        return plusYears(-years);
    }

    public YearMonth plusMonths(long months) {
        return plus(months, ChronoUnit.MONTHS);
    }

    public YearMonth minusMonths(long months) {
        return plusMonths(-months);
    }

    public long until(Temporal end, TemporalUnit unit) {
        return date.until(from(end).date, checked(unit));
    }

    public int compareTo(YearMonth other) {
        return date.compareTo(other.date);
    }

    public boolean isBefore(YearMonth other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(YearMonth other) {
        return compareTo(other) > 0;
    }

    public boolean equals(Object other) {
        return other instanceof YearMonth && compareTo((YearMonth) other) == 0;
    }

    public int hashCode() {
        return getYear() ^ getMonthValue() << 27;
    }

    public String toString() {
        String text = date.toString();
        return text.substring(0, text.length() - 3);
    }
}
