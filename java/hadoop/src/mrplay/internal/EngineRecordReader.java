package mrplay.internal;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A record reader of the engine's. Unless a user's class extends it, a task reads from it directly. */
public abstract class EngineRecordReader<K, V> extends RecordReader<K, V> {}
