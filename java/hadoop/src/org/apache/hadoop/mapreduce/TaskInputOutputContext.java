package org.apache.hadoop.mapreduce;

import java.io.IOException;

/** A task's input and output. */
public interface TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends TaskAttemptContext {
    boolean nextKeyValue() throws IOException, InterruptedException;

    KEYIN getCurrentKey() throws IOException, InterruptedException;

    VALUEIN getCurrentValue() throws IOException, InterruptedException;

    void write(KEYOUT key, VALUEOUT value) throws IOException, InterruptedException;

    OutputCommitter getOutputCommitter();
}
