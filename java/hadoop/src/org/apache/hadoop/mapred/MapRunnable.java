package org.apache.hadoop.mapred;

import java.io.IOException;

/** The loop of a map task. */
public interface MapRunnable<K1, V1, K2, V2> extends JobConfigurable {
    void run(RecordReader<K1, V1> input, OutputCollector<K2, V2> output, Reporter reporter) throws IOException;
}
