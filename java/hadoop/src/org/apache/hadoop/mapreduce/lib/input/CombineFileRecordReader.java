package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import mrplay.internal.EngineRecordReader;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads each chunk of a split with a reader of its own, made from the split, the context and the chunk's index. */
public class CombineFileRecordReader<K, V> extends EngineRecordReader<K, V> {}
