package org.apache.hadoop.mapreduce;

/** The counters that the framework keeps. */
public enum TaskCounter {
    MAP_INPUT_RECORDS("Map input records"),
    MAP_OUTPUT_RECORDS("Map output records"),
    MAP_SKIPPED_RECORDS("Map skipped records"),
    MAP_OUTPUT_BYTES("Map output bytes"),
    MAP_OUTPUT_MATERIALIZED_BYTES("Map output materialized bytes"),
    COMBINE_INPUT_RECORDS("Combine input records"),
    COMBINE_OUTPUT_RECORDS("Combine output records"),
    REDUCE_INPUT_GROUPS("Reduce input groups"),
    REDUCE_SHUFFLE_BYTES("Reduce shuffle bytes"),
    REDUCE_INPUT_RECORDS("Reduce input records"),
    REDUCE_OUTPUT_RECORDS("Reduce output records"),
    REDUCE_SKIPPED_GROUPS("Reduce skipped groups"),
    REDUCE_SKIPPED_RECORDS("Reduce skipped records"),
    SPILLED_RECORDS("Spilled Records"),
    SHUFFLED_MAPS("Shuffled Maps"),
    FAILED_SHUFFLE("Failed Shuffles"),
    MERGED_MAP_OUTPUTS("Merged Map outputs");

    private final String shown;

    TaskCounter(String shown) {
        this.shown = shown;
    }

    /** Returns the name that the log shows. */
    String shown() {
        return shown;
    }

    static TaskCounter shownAs(String shown) {
        for (TaskCounter counter : values()) {
            if (counter.shown.equals(shown)) {
                return counter;
            }
        }
        return null;
    }
}
