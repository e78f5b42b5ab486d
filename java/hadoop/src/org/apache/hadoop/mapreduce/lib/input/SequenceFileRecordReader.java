package org.apache.hadoop.mapreduce.lib.input;

import mrplay.internal.EngineRecordReader;

/** Reads the records of a SequenceFile that belong to a split. */
public class SequenceFileRecordReader<K, V> extends EngineRecordReader<K, V> {}
