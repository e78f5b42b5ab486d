package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** An int in as few bytes as it needs. Its value and methods are the engine's. */
public class VIntWritable implements WritableComparable<VIntWritable> {}
