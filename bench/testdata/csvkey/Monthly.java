import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

/** The mean reading of each station in each month, under a key class of its own. */
public class Monthly {
  public static class Month implements WritableComparable<Month> {
    private String station;
    private int year;
    private int month;

    public Month() {}

    public Month(String station, int year, int month) {
      this.station = station;
      this.year = year;
      this.month = month;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(station);
      out.writeInt(year);
      out.writeInt(month);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      station = in.readUTF();
      year = in.readInt();
      month = in.readInt();
    }

    @Override
    public int compareTo(Month other) {
      int order = station.compareTo(other.station);
      if (order != 0) {
        return order;
      }
      if (year != other.year) {
        return Integer.compare(year, other.year);
      }
      return Integer.compare(month, other.month);
    }

    @Override
    public int hashCode() {
      return (station.hashCode() * 31 + year) * 31 + month;
    }

    @Override
    public String toString() {
      return station + "\t" + year + "\t" + month;
    }
  }

  public static class MonthlyMapper extends Mapper<LongWritable, Text, Month, DoubleWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      Month month = new Month(fields[0], Integer.parseInt(fields[1]), Integer.parseInt(fields[2]));
      context.write(month, new DoubleWritable(Double.parseDouble(fields[4])));
    }
  }

  public static class MonthlyReducer extends Reducer<Month, DoubleWritable, Month, DoubleWritable> {
    @Override
    protected void reduce(Month key, Iterable<DoubleWritable> values, Context context) throws IOException, InterruptedException {
      long tenths = 0;
      int count = 0;
      for (DoubleWritable value : values) {
        tenths += Math.round(value.get() * 10);
        count++;
      }
      context.write(key, new DoubleWritable(tenths / count / 10.0));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration());
    job.setMapperClass(MonthlyMapper.class);
    job.setReducerClass(MonthlyReducer.class);
    job.setMapOutputKeyClass(Month.class);
    job.setMapOutputValueClass(DoubleWritable.class);
    job.setOutputKeyClass(Month.class);
    job.setOutputValueClass(DoubleWritable.class);
    job.setNumReduceTasks(2);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
