import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.*;

/** Writes text and SequenceFiles with each codec, and reads them back. */
public class Squeeze {
  static Job job(Path in, Path out) throws IOException {
    Configuration conf = new Configuration();
    conf.setInt("io.seqfile.compress.blocksize", 1000);
    Job job = Job.getInstance(conf);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    return job;
  }

  static void squeeze(String[] args, String name, Class<? extends CompressionCodec> codec, CompressionType type)
      throws Exception {
    Path packed = new Path(args[1], name);
    Job write = job(new Path(args[0]), packed);
    FileOutputFormat.setCompressOutput(write, true);
    if (codec != null) FileOutputFormat.setOutputCompressorClass(write, codec);
    if (type != null) {
      write.setOutputFormatClass(SequenceFileOutputFormat.class);
      SequenceFileOutputFormat.setOutputCompressionType(write, type);
    }
    if (!write.waitForCompletion(true)) System.exit(1);

    // The size of compressed map output depends on the compressor, so this job's counters are not logged.
    Job read = job(packed, new Path(args[1], name + "-read"));
    read.getConfiguration().setBoolean("mapreduce.map.output.compress", true);
    if (type != null) read.setInputFormatClass(SequenceFileInputFormat.class);
    if (!read.waitForCompletion(false)) System.exit(1);
    long raw = read.getCounters().findCounter(TaskCounter.MAP_OUTPUT_BYTES).getValue();
    long sent = read.getCounters().findCounter(TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES).getValue();
    long fetched = read.getCounters().findCounter(TaskCounter.REDUCE_SHUFFLE_BYTES).getValue();
    System.out.println(name + ": " + raw + " bytes, halved " + (sent < raw / 2) + ", all fetched " + (sent == fetched));
  }

  public static void main(String[] args) throws Exception {
    squeeze(args, "deflate", null, null);
    squeeze(args, "gzip", GzipCodec.class, null);
    squeeze(args, "bzip2", BZip2Codec.class, null);
    squeeze(args, "record", null, CompressionType.RECORD);
    squeeze(args, "block", DefaultCodec.class, CompressionType.BLOCK);
    squeeze(args, "block-bzip2", BZip2Codec.class, CompressionType.BLOCK);
  }
}
