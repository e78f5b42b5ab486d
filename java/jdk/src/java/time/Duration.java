package java.time;

import java.math.BigInteger;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

/** A length of time: seconds, and from 0 to 999,999,999 nanoseconds more. */
public final class Duration implements TemporalAmount, Comparable<Duration>, java.io.Serializable {
    public static final Duration ZERO = new Duration(0, 0);

    private final long seconds;
    private final int nanos;

    private Duration(long seconds, int nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    public static Duration ofSeconds(long seconds, long nanos) {
        return new Duration(Math.addExact(seconds, Math.floorDiv(nanos, Temporals.SECOND)), (int) Math.floorMod(nanos, Temporals.SECOND));
    }

    public static Duration of(long amount, TemporalUnit unit) {
        long size = Temporals.nanosIn(unit);
        if (size >= Temporals.SECOND) {
            return new Duration(Math.multiplyExact(amount, size / Temporals.SECOND), 0);
        }
        long perSecond = Temporals.SECOND / size;
        return ofSeconds(amount / perSecond, amount % perSecond * size);
    }

    public static Duration ofDays(long days) {
        return of(days, ChronoUnit.DAYS);
    }

    public static Duration ofHours(long hours) {
        return of(hours, ChronoUnit.HOURS);
    }

    public static Duration ofMinutes(long minutes) {
        return of(minutes, ChronoUnit.MINUTES);
    }

    public static Duration ofSeconds(long seconds) {
        return of(seconds, ChronoUnit.SECONDS);
    }

    public static Duration ofMillis(long millis) {
        return of(millis, ChronoUnit.MILLIS);
    }

    public static Duration ofNanos(long nanos) {
        return of(nanos, ChronoUnit.NANOS);
    }

    public static Duration between(Temporal start, Temporal end) {
        long seconds = start.until(end, ChronoUnit.SECONDS);
        return ofSeconds(seconds, start.plus(seconds, ChronoUnit.SECONDS).until(end, ChronoUnit.NANOS));
    }

    public long getSeconds() {
        return seconds;
    }

    public int getNano() {
        return nanos;
    }

    public boolean isZero() {
        return seconds == 0 && nanos == 0;
    }

    public boolean isNegative() {
        return seconds < 0;
    }

    public Duration plus(Duration other) {
        return ofSeconds(Math.addExact(seconds, other.seconds), nanos + other.nanos);
    }

    public Duration minus(Duration other) {
        return plus(other.negated());
    }

    public Duration plus(long amount, TemporalUnit unit) {
        return plus(of(amount, unit));
    }

    public Duration minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public Duration plusDays(long days) {
        return plus(days, ChronoUnit.DAYS);
    }

    public Duration minusDays(long days) {
        return plusDays(-days);
    }

    public Duration plusHours(long hours) {
        return plus(hours, ChronoUnit.HOURS);
    }

    public Duration minusHours(long hours) {
        return plusHours(-hours);
    }

    public Duration plusMinutes(long minutes) {
        return plus(minutes, ChronoUnit.MINUTES);
    }

    public Duration minusMinutes(long minutes) {
        return plusMinutes(-minutes);
    }

    public Duration plusSeconds(long seconds) {
        return plus(seconds, ChronoUnit.SECONDS);
    }

    public Duration minusSeconds(long seconds) {
        return plusSeconds(-seconds);
    }

    public Duration plusMillis(long millis) {
        return plus(millis, ChronoUnit.MILLIS);
    }

    public Duration minusMillis(long millis) {
        return plusMillis(-millis);
    }

    public Duration plusNanos(long nanos) {
        return plus(nanos, ChronoUnit.NANOS);
    }

    public Duration minusNanos(long nanos) {
        return plusNanos(-nanos);
    }

    public Duration multipliedBy(long factor) {
        return ofSeconds(Math.multiplyExact(seconds, factor), Math.multiplyExact((long) nanos, factor));
    }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("Cannot divide by zero");
        }
        BigInteger second = BigInteger.valueOf(Temporals.SECOND);
        BigInteger total = BigInteger.valueOf(seconds).multiply(second).add(BigInteger.valueOf(nanos));
        BigInteger[] parts = total.divide(BigInteger.valueOf(divisor)).divideAndRemainder(second);
        return ofSeconds(parts[0].longValue(), parts[1].longValue());
    }

    public Duration negated() {
        return multipliedBy(-1);
    }

    public Duration abs() {
        return isNegative() ? negated() : this;
    }

    public Temporal addTo(Temporal temporal) {
        return temporal.plus(seconds, ChronoUnit.SECONDS).plus(nanos, ChronoUnit.NANOS);
    }

    public Temporal subtractFrom(Temporal temporal) {
        return negated().addTo(temporal);
    }

    /** Returns the whole units in it, rounded towards zero. */
    long count(TemporalUnit unit) {
        long size = Temporals.nanosIn(unit);
        if (isNegative()) {
            return -negated().count(unit);
        }
        if (size >= Temporals.SECOND) {
            return seconds / (size / Temporals.SECOND);
        }
        return Math.addExact(Math.multiplyExact(seconds, Temporals.SECOND / size), nanos / size);
    }

    public long toDays() {
        return seconds / Temporals.DAY_SECONDS;
    }

    public long toHours() {
        return seconds / 3600;
    }

    public long toMinutes() {
        return seconds / 60;
    }

    public long toMillis() {
        return Math.multiplyExact(seconds, 1000L) + nanos / 1000000;
    }

    public long toNanos() {
        return Math.multiplyExact(seconds, Temporals.SECOND) + nanos;
    }

    public int compareTo(Duration other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos;
    }

    public boolean equals(Object other) {
        return other instanceof Duration && compareTo((Duration) other) == 0;
    }

    public int hashCode() {
        return Long.hashCode(seconds) + 51 * nanos;
    }

    public String toString() {
        long minutes = toMinutes() % 60;
        String text = "PT" + (toHours() == 0 ? "" : toHours() + "H") + (minutes == 0 ? "" : minutes + "M");
        long rest = seconds % 60 * Temporals.SECOND + nanos;
        if (rest == 0) {
            return isZero() ? "PT0S" : text;
        }
        StringBuilder digits = Temporals.pad(new StringBuilder(rest < 0 ? "-" : ""), Math.abs(rest), 10);
        return text + digits.insert(digits.length() - 9, '.').toString().replaceFirst("\\.?0*$", "") + "S";
    }
}
