package org.apache.hadoop.mapred.lib;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** The links of a chain in one task. They are kept in the configuration as in the new API. */
class Chain extends org.apache.hadoop.mapreduce.lib.chain.Chain {
    final List<Object> links = new ArrayList<>();
    private final List<Boolean> copied = new ArrayList<>();

    Chain(JobConf job, String side) {
        for (int index = 0; index < size(job, side); index++) {
            links.add(newLink(new JobConf(confOf(job, side, index)), side, index));
            copied.add(job.getBoolean(side + index + ".byValue", true));
        }
    }

    static void add(JobConf job, String side, Class<?> link, Class<?> keyIn, Class<?> valueIn, Class<?> keyOut,
            Class<?> valueOut, boolean byValue, JobConf own) {
        job.setBoolean(side + size(job, side) + ".byValue", byValue);
        add(job, side, link, keyIn, valueIn, keyOut, valueOut, own);
    }

    /** Returns what a link writes to: the next link, or the task's output after the last. */
    OutputCollector<Object, Object> after(int index, OutputCollector<Object, Object> output, Reporter reporter) {
        if (index + 1 == links.size()) {
            return output;
        }
        Mapper<Object, Object, Object, Object> next = (Mapper<Object, Object, Object, Object>) links.get(index + 1);
        OutputCollector<Object, Object> rest = after(index + 1, output, reporter);
        return (key, value) -> next.map(passed(index, key), passed(index, value), rest, reporter);
    }

    private Object passed(int index, Object value) {
        return copied.get(index) ? WritableUtils.clone((Writable) value, null) : value;
    }

    void close() throws IOException {
        for (Object link : links) {
            ((Closeable) link).close();
        }
    }
}
