package org.apache.hadoop.mapreduce;

import java.io.IOException;

/** The map step. Its run, setup, map and cleanup are the engine's. */
public class Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    /** What this mapper is given. */
    public abstract class Context implements MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {}
}
