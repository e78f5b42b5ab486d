package org.apache.hadoop.mapreduce;

/** What a mapper is given. */
public interface MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
        extends TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    InputSplit getInputSplit();
}
