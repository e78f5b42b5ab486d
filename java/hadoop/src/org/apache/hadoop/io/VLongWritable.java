package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A long in as few bytes as it needs. Its value and methods are the engine's. */
public class VLongWritable implements WritableComparable<VLongWritable> {}
