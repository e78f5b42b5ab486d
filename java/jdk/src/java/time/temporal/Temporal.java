package java.time.temporal;

/** A date or a time that can be moved and measured. */
public interface Temporal extends TemporalAccessor {
    Temporal plus(long amount, TemporalUnit unit);

    long until(Temporal end, TemporalUnit unit);
}
