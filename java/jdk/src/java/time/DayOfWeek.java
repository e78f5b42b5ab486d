package java.time;

import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.util.Locale;

/** The days of the week, numbered from 1. */
public enum DayOfWeek implements TemporalAdjuster {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public static DayOfWeek of(int value) {
        if (value < 1 || value > 7) {
            throw new DateTimeException("Invalid value for DayOfWeek: " + value);
        }
        return values()[value - 1];
    }

    public static DayOfWeek from(TemporalAccessor temporal) {
        return of((int) Temporals.need(temporal, ChronoField.DAY_OF_WEEK, "DayOfWeek"));
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public DayOfWeek plus(long days) {
        return values()[(int) Math.floorMod(ordinal() + days, 7L)];
    }

    public DayOfWeek minus(long days) {
        return plus(-days);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.plus(getValue() - temporal.getLong(ChronoField.DAY_OF_WEEK), ChronoUnit.DAYS);
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        String pattern = style == TextStyle.FULL ? "EEEE" : style == TextStyle.SHORT ? "EEE" : "EEEEE";
        return LocalDate.of(2001, 1, getValue()).format(DateTimeFormatter.ofPattern(pattern, locale));
    }
}
