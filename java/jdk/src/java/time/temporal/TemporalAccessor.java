package java.time.temporal;

/** A date or a time, read by its fields. */
public interface TemporalAccessor {
    boolean isSupported(ChronoField field);

    long getLong(ChronoField field);

    default int get(ChronoField field) {
        return Math.toIntExact(getLong(field));
    }
}
