package org.apache.hadoop.mapreduce;

import java.io.IOException;
import mrplay.internal.Engine;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;

/**
 * A later mapper of a chain, which is handed each record as the one before it writes it.
 */
final class MapperStage extends RecordWriter<Object, Object> {
    private final Mapper<Object, Object, Object, Object> mapper;
    private final Mapper<Object, Object, Object, Object>.Context context;
    private final RecordWriter<Object, Object> next;

    public MapperStage(Mapper mapper, Mapper.Context context, RecordWriter next)
            throws IOException, InterruptedException {
        if (Engine.overridesRun(mapper)) {
            Engine.unsupported("a chained mapper, after the first, that overrides run");
        }
        this.mapper = mapper;
        this.context = context;
        this.next = next;
        this.mapper.setup(context);
    }

    public void write(Object key, Object value) throws IOException, InterruptedException {
        mapper.map(copy(key), copy(value), context);
    }

    private Object copy(Object value) {
        return WritableUtils.clone((Writable) value, context.getConfiguration());
    }

    public void close(TaskAttemptContext task) throws IOException, InterruptedException {
        mapper.cleanup(context);
        next.close(task);
    }
}
