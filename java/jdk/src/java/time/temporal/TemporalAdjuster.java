package java.time.temporal;

/** Moves a date or a time to another. */
@FunctionalInterface
public interface TemporalAdjuster {
    Temporal adjustInto(Temporal temporal);
}
