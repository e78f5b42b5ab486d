package java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.function.UnaryOperator;

/** The usual moves of a date. */
public final class TemporalAdjusters {
    private TemporalAdjusters() {}

    public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> move) {
        return temporal -> {
            LocalDate date = LocalDate.from(temporal);
            return temporal.plus(move.apply(date).toEpochDay() - date.toEpochDay(), ChronoUnit.DAYS);
        };
    }

    public static TemporalAdjuster firstDayOfMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(1));
    }

    public static TemporalAdjuster lastDayOfMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(date.lengthOfMonth()));
    }

    public static TemporalAdjuster firstDayOfNextMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(1).plusMonths(1));
    }

    public static TemporalAdjuster firstDayOfYear() {
        return ofDateAdjuster(date -> date.withDayOfYear(1));
    }

    public static TemporalAdjuster lastDayOfYear() {
        return ofDateAdjuster(date -> date.withDayOfYear(date.lengthOfYear()));
    }

    /** Moves by days, and then forward by less than a week to the day of the week. */
    private static TemporalAdjuster onOrAfter(int days, DayOfWeek day) {
        return ofDateAdjuster(date -> date.plusDays(days + Math.floorMod(day.compareTo(date.getDayOfWeek()) - days, 7)));
    }

    public static TemporalAdjuster next(DayOfWeek day) {
        return onOrAfter(1, day);
    }

    public static TemporalAdjuster nextOrSame(DayOfWeek day) {
        return onOrAfter(0, day);
    }

    public static TemporalAdjuster previous(DayOfWeek day) {
        return onOrAfter(-7, day);
    }

    public static TemporalAdjuster previousOrSame(DayOfWeek day) {
        return onOrAfter(-6, day);
    }
}
