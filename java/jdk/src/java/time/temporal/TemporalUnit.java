package java.time.temporal;

import java.time.Duration;

/** A unit of time. Every one is a ChronoUnit. */
public interface TemporalUnit {
    Duration getDuration();

    boolean isTimeBased();

    long between(Temporal start, Temporal end);
}
