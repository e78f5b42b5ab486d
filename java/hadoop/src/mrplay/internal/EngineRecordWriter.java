package mrplay.internal;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A record writer of the engine's. Unless a user's class extends it, a task writes to it directly. */
public class EngineRecordWriter<K, V> extends RecordWriter<K, V> {}
