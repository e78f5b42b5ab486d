import java.io.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A value whose write and readFields only move fields: plain records first, and then odd ones. */
public class Fields {
  public static class Row implements Writable {
    int count;
    long offset;
    double share;
    String utf, text;
    Text nested = new Text();
    VLongWritable size = new VLongWritable();
    boolean even;

    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      out.writeLong(offset);
      out.writeDouble(share);
      out.writeUTF(utf);
      Text.writeString(out, text);
      nested.write(out);
      size.write(out);
      out.writeBoolean(even);
    }

    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
      offset = in.readLong();
      share = in.readDouble();
      utf = in.readUTF();
      text = Text.readString(in);
      nested.readFields(in);
      size.readFields(in);
      even = in.readBoolean();
    }

    public String toString() {
      return count + " " + offset + " " + share + " " + utf + " " + text + " " + nested + " " + size + " " + even;
    }
  }

  public static class Rows extends Mapper<LongWritable, Text, LongWritable, Row> {
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      Row row = new Row();
      row.count = -line.getLength();
      row.offset = offset.get() << 33;
      row.share = (double) offset.get() / line.getLength();
      row.utf = line.toString().equals("NULL") ? null : line.toString();
      row.text = line.toString().toUpperCase();
      row.nested = line.toString().equals("NOTEXT") ? null : line;
      row.size.set(row.offset);
      row.even = offset.get() % 2 == 0;
      try {
        context.write(offset, row);
      } catch (NullPointerException e) {
        for (StackTraceElement frame : e.getStackTrace()) {
          if (frame.getClassName().equals("Fields$Row")) {
            context.getCounter("Null", "line " + frame.getLineNumber()).increment(1);
          }
        }
      }
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration());
    job.setMapperClass(Rows.class);
    job.setOutputKeyClass(LongWritable.class);
    job.setOutputValueClass(Row.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
