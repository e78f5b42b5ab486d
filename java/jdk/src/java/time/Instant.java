package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

/** A point in time. */
public final class Instant implements Temporal, Comparable<Instant>, java.io.Serializable {
    public static final Instant EPOCH = new Instant(Duration.ZERO);

    private final Duration sinceEpoch;

    private Instant(Duration sinceEpoch) {
        this.sinceEpoch = sinceEpoch;
    }

    public static Instant now() {
        return ofEpochMilli(System.currentTimeMillis());
    }

    public static Instant ofEpochSecond(long seconds) {
        return ofEpochSecond(seconds, 0);
    }

    public static Instant ofEpochSecond(long seconds, long nanos) {
        return new Instant(Duration.ofSeconds(seconds, nanos));
    }

    public static Instant ofEpochMilli(long millis) {
        return ofEpochSecond(millis / 1000, millis % 1000 * 1000000);
    }

    public static Instant from(TemporalAccessor temporal) {
        return ofEpochSecond(Temporals.need(temporal, ChronoField.INSTANT_SECONDS, "Instant"), temporal.getLong(ChronoField.NANO_OF_SECOND));
    }

    public static Instant parse(CharSequence text) {
        return DateTimeFormatter.ISO_INSTANT.parse(text, Instant::from);
    }

    public long getEpochSecond() {
        return sinceEpoch.getSeconds();
    }

    public int getNano() {
        return sinceEpoch.getNano();
    }

    public long toEpochMilli() {
        return sinceEpoch.toMillis();
    }

    public boolean isSupported(ChronoField field) {
        return field == ChronoField.INSTANT_SECONDS || field == ChronoField.NANO_OF_SECOND || field == ChronoField.MILLI_OF_SECOND;
    }

    public long getLong(ChronoField field) {
        if (!isSupported(field)) {
            throw Temporals.unsupported(field);
        }
        return field == ChronoField.INSTANT_SECONDS ? getEpochSecond() : field == ChronoField.NANO_OF_SECOND ? getNano() : getNano() / 1000000;
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.ofInstant(this, zone);
    }

    public Instant truncatedTo(TemporalUnit unit) {
        return atZone(ZoneOffset.UTC).truncatedTo(unit).toInstant();
    }

    public Instant plus(long amount, TemporalUnit unit) {
        return new Instant(sinceEpoch.plus(amount, unit));
    }

    public Instant plus(TemporalAmount amount) {
        return (Instant) amount.addTo(this);
    }

    public Instant minus(TemporalAmount amount) {
        return (Instant) amount.subtractFrom(this);
    }

    public Instant minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public Instant plusSeconds(long seconds) {
        return plus(seconds, ChronoUnit.SECONDS);
    }

    public Instant minusSeconds(long seconds) {
        return plusSeconds(-seconds);
    }

    public Instant plusMillis(long millis) {
        return plus(millis, ChronoUnit.MILLIS);
    }

    public Instant minusMillis(long millis) {
        return plusMillis(-millis);
    }

    public Instant plusNanos(long nanos) {
        return plus(nanos, ChronoUnit.NANOS);
    }

    public Instant minusNanos(long nanos) {
        return plusNanos(-nanos);
    }

    public long until(Temporal end, TemporalUnit unit) {
        return from(end).sinceEpoch.minus(sinceEpoch).count(unit);
    }

    public int compareTo(Instant other) {
        return sinceEpoch.compareTo(other.sinceEpoch);
    }

    public boolean isBefore(Instant other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(Instant other) {
        return compareTo(other) > 0;
    }

    public boolean equals(Object other) {
        return other instanceof Instant && compareTo((Instant) other) == 0;
    }

    public int hashCode() {
        return sinceEpoch.hashCode();
    }

    public String toString() {
        LocalDateTime time = LocalDateTime.ofEpochSecond(getEpochSecond(), getNano(), ZoneOffset.UTC);
        return time + (time.getSecond() == 0 && getNano() == 0 ? ":00Z" : "Z");
    }
}
