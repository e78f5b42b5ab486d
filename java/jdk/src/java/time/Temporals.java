package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;

/** What the classes of this package share. */
final class Temporals {
    static final long SECOND = 1000000000L;
    static final long DAY_SECONDS = 86400;
    static final long DAY = DAY_SECONDS * SECOND;

    private Temporals() {}

    static DateTimeException unsupported(ChronoField field) {
        return new UnsupportedTemporalTypeException("Unsupported field: " + field);
    }

    static DateTimeException unsupported(TemporalUnit unit) {
        return new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
    }

    /** Reads a field that a value of the named type cannot do without. */
    static long need(TemporalAccessor from, ChronoField field, String type) {
        if (!from.isSupported(field)) {
            throw cannotObtain(type, from);
        }
        return from.getLong(field);
    }

    static DateTimeException cannotObtain(String type, TemporalAccessor from) {
        return new DateTimeException("Unable to obtain " + type + " from TemporalAccessor: " + from + " of type " + from.getClass().getName());
    }

    /** Returns the months in a unit of a month or more, and otherwise 0. */
    static long monthsIn(TemporalUnit unit) {
        return unit.getDuration().getSeconds() / 2629746;
    }

    /** Returns the nanoseconds in a unit of at most a day. */
    static long nanosIn(TemporalUnit unit) {
        if (unit.getDuration().getSeconds() > DAY_SECONDS) {
            throw unsupported(unit);
        }
        return unit.getDuration().toNanos();
    }

    /** Appends a number that is not negative, with zeros in front up to a width. */
    static StringBuilder pad(StringBuilder out, long value, int width) {
        String digits = Long.toString(value);
        for (int i = digits.length(); i < width; i++) {
            out.append('0');
        }
        return out.append(digits);
    }
}
