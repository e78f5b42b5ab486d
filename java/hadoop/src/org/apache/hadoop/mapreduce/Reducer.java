package org.apache.hadoop.mapreduce;

import java.io.IOException;

/** The reduce step. Its run, setup, reduce and cleanup are the engine's. */
public class Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    /** What this reducer is given. */
    public abstract class Context implements ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {}
}
