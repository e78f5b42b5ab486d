package mrplay;

import mrplay.internal.EngineRecordReader;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;

/** Says true once, for the whole file, and then false. */
public class WholeFileRecordReader extends EngineRecordReader<Text, BytesWritable> {}
