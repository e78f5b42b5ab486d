package java.time;

import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;

/** The months, numbered from 1. */
public enum Month {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public static Month of(int value) {
        if (value < 1 || value > 12) {
            throw new DateTimeException("Invalid value for MonthOfYear: " + value);
        }
        return values()[value - 1];
    }

    public static Month from(TemporalAccessor temporal) {
        return of((int) Temporals.need(temporal, ChronoField.MONTH_OF_YEAR, "Month"));
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public Month plus(long months) {
        return values()[(int) Math.floorMod(ordinal() + months, 12L)];
    }

    public Month minus(long months) {
        return plus(-months);
    }

    public int length(boolean leapYear) {
        return LocalDate.monthLength(leapYear ? 2000 : 2001, getValue());
    }

    public int minLength() {
        return length(false);
    }

    public int maxLength() {
        return length(true);
    }

    public Month firstMonthOfQuarter() {
        return values()[ordinal() / 3 * 3];
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        String pattern = style == TextStyle.FULL ? "MMMM" : style == TextStyle.SHORT ? "MMM" : "MMMMM";
        return LocalDate.of(2001, this, 1).format(DateTimeFormatter.ofPattern(pattern, locale));
    }
}
