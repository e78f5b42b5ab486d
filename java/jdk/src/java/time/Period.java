package java.time;

import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;

/** A length of time in years, months and days. */
public final class Period implements TemporalAmount, java.io.Serializable {
    public static final Period ZERO = of(0, 0, 0);

    private final int years;
    private final int months;
    private final int days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) {
        return new Period(years, months, days);
    }

    public static Period ofYears(int years) {
        return of(years, 0, 0);
    }

    public static Period ofMonths(int months) {
        return of(0, months, 0);
    }

    public static Period ofWeeks(int weeks) {
        return of(0, 0, 7 * weeks);
    }

    public static Period ofDays(int days) {
        return of(0, 0, days);
    }

    public static Period between(LocalDate start, LocalDate end) {
        long months = start.until(end, ChronoUnit.MONTHS);
        long days = end.getDayOfMonth() - start.getDayOfMonth();
        if (days < 0 && end.isAfter(start)) {
            days = end.toEpochDay() - start.plusMonths(months).toEpochDay();
        } else if (days > 0 && end.isBefore(start)) {
            days -= end.lengthOfMonth();
        }
        return of((int) (months / 12), (int) (months % 12), (int) days);
    }

    public int getYears() {
        return years;
    }

    public int getMonths() {
        return months;
    }

    public int getDays() {
        return days;
    }

    public long toTotalMonths() {
        return years * 12L + months;
    }

    public boolean isZero() {
        return equals(ZERO);
    }

    public boolean isNegative() {
        return years < 0 || months < 0 || days < 0;
    }

    public Period negated() {
        return of(-years, -months, -days);
    }

    public Temporal addTo(Temporal temporal) {
        if (toTotalMonths() != 0) {
            temporal = temporal.plus(toTotalMonths(), ChronoUnit.MONTHS);
        }
        return days == 0 ? temporal : temporal.plus(days, ChronoUnit.DAYS);
    }

    public Temporal subtractFrom(Temporal temporal) {
        return negated().addTo(temporal);
    }

    public boolean equals(Object other) {
        return other instanceof Period && toString().equals(other.toString());
    }

    public int hashCode() {
        return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16);
    }

    public String toString() {
        String text = (years == 0 ? "" : years + "Y") + (months == 0 ? "" : months + "M") + (days == 0 ? "" : days + "D");
        return text.isEmpty() ? "P0D" : "P" + text;
    }
}
