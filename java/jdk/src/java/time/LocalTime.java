package java.time;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

/** A time of day, without a date or a zone. */
public final class LocalTime implements Temporal, Comparable<LocalTime>, java.io.Serializable {
    public static final LocalTime MIDNIGHT = new LocalTime(0);
    public static final LocalTime NOON = new LocalTime(Temporals.DAY / 2);
    public static final LocalTime MIN = MIDNIGHT;
    public static final LocalTime MAX = new LocalTime(Temporals.DAY - 1);

    private final long nanoOfDay;

    private LocalTime(long nanoOfDay) {
        this.nanoOfDay = nanoOfDay;
    }

    public static LocalTime now() {
        return LocalDateTime.now().toLocalTime();
    }

    public static LocalTime of(int hour, int minute) {
        return of(hour, minute, 0, 0);
    }

    public static LocalTime of(int hour, int minute, int second) {
        return of(hour, minute, second, 0);
    }

    public static LocalTime of(int hour, int minute, int second, int nano) {
        long seconds = ChronoField.HOUR_OF_DAY.checkValidValue(hour) * 3600 + ChronoField.MINUTE_OF_HOUR.checkValidValue(minute) * 60
                + ChronoField.SECOND_OF_MINUTE.checkValidValue(second);
        return new LocalTime(seconds * Temporals.SECOND + ChronoField.NANO_OF_SECOND.checkValidValue(nano));
    }

    public static LocalTime ofSecondOfDay(long seconds) {
        return new LocalTime(ChronoField.SECOND_OF_DAY.checkValidValue(seconds) * Temporals.SECOND);
    }

    public static LocalTime ofNanoOfDay(long nanos) {
        return new LocalTime(ChronoField.NANO_OF_DAY.checkValidValue(nanos));
    }

    public static LocalTime from(TemporalAccessor temporal) {
        return new LocalTime(Temporals.need(temporal, ChronoField.NANO_OF_DAY, "LocalTime"));
    }

    public static LocalTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_TIME);
    }

    public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, LocalTime::from);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public int getHour() {
        return toSecondOfDay() / 3600;
    }

    public int getMinute() {
        return toSecondOfDay() / 60 % 60;
    }

    public int getSecond() {
        return toSecondOfDay() % 60;
    }

    public int getNano() {
        return (int) (nanoOfDay % Temporals.SECOND);
    }

    public int toSecondOfDay() {
        return (int) (nanoOfDay / Temporals.SECOND);
    }

    public long toNanoOfDay() {
        return nanoOfDay;
    }

    public boolean isSupported(ChronoField field) {
        return field.isTimeBased();
    }

    public long getLong(ChronoField field) {
        switch (field) {
            case NANO_OF_SECOND:
                return getNano();
            case NANO_OF_DAY:
                return nanoOfDay;
            case MILLI_OF_SECOND:
                return getNano() / 1000000;
            case SECOND_OF_MINUTE:
                return getSecond();
            case SECOND_OF_DAY:
                return toSecondOfDay();
            case MINUTE_OF_HOUR:
                return getMinute();
            case MINUTE_OF_DAY:
                return toSecondOfDay() / 60;
            case HOUR_OF_AMPM:
                return getHour() % 12;
            case HOUR_OF_DAY:
                return getHour();
            case AMPM_OF_DAY:
                return getHour() / 12;
            default:
                throw Temporals.unsupported(field);
        }
    }

    public LocalTime withHour(int hour) {
        return of(hour, getMinute(), getSecond(), getNano());
    }

    public LocalTime withMinute(int minute) {
        return of(getHour(), minute, getSecond(), getNano());
    }

    public LocalTime withSecond(int second) {
        return of(getHour(), getMinute(), second, getNano());
    }

    public LocalTime withNano(int nano) {
        return of(getHour(), getMinute(), getSecond(), nano);
    }

    public LocalTime truncatedTo(TemporalUnit unit) {
        if (unit.getDuration().toDays() > 1) {
            throw new java.time.temporal.UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
        }
        return new LocalTime(nanoOfDay - nanoOfDay % Temporals.nanosIn(unit));
    }

    private static long nanosIn(TemporalUnit unit) {
        if (!unit.isTimeBased()) {
            throw Temporals.unsupported(unit);
        }
        return Temporals.nanosIn(unit);
    }

    public LocalTime plus(long amount, TemporalUnit unit) {
        long size = nanosIn(unit);
        return new LocalTime(Math.floorMod(nanoOfDay + amount % (Temporals.DAY / size) * size, Temporals.DAY));
    }

    public LocalTime plus(TemporalAmount amount) {
        return (LocalTime) amount.addTo(this);
    }

    public LocalTime minus(TemporalAmount amount) {
        return (LocalTime) amount.subtractFrom(this);
    }

    public LocalTime minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public LocalTime plusHours(long hours) {
        return plus(hours, ChronoUnit.HOURS);
    }

    public LocalTime minusHours(long hours) {
        return plusHours(-hours);
    }

    public LocalTime plusMinutes(long minutes) {
        return plus(minutes, ChronoUnit.MINUTES);
    }

    public LocalTime minusMinutes(long minutes) {
        return plusMinutes(-minutes);
    }

    public LocalTime plusSeconds(long seconds) {
        return plus(seconds, ChronoUnit.SECONDS);
    }

    public LocalTime minusSeconds(long seconds) {
        return plusSeconds(-seconds);
    }

    public LocalTime plusNanos(long nanos) {
        return plus(nanos, ChronoUnit.NANOS);
    }

    public LocalTime minusNanos(long nanos) {
        return plusNanos(-nanos);
    }

    public long until(Temporal end, TemporalUnit unit) {
        return (from(end).nanoOfDay - nanoOfDay) / nanosIn(unit);
    }

    public LocalDateTime atDate(LocalDate date) {
        return LocalDateTime.of(date, this);
    }

    public int compareTo(LocalTime other) {
        return Long.compare(nanoOfDay, other.nanoOfDay);
    }

    public boolean isBefore(LocalTime other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(LocalTime other) {
        return compareTo(other) > 0;
    }

    public boolean equals(Object other) {
        return other instanceof LocalTime && compareTo((LocalTime) other) == 0;
    }

    public int hashCode() {
        return Long.hashCode(nanoOfDay);
    }

    public String toString() {
        StringBuilder out = Temporals.pad(new StringBuilder(), getHour(), 2).append(':');
        Temporals.pad(out, getMinute(), 2);
        int nano = getNano();
        if (getSecond() > 0 || nano > 0) {
            Temporals.pad(out.append(':'), getSecond(), 2);
        }
        if (nano > 0) {
            Temporals.pad(out.append('.'), nano, 9);
            out.setLength(out.length() - (nano % 1000000 == 0 ? 6 : nano % 1000 == 0 ? 3 : 0));
        }
        return out.toString();
    }
}
