import java.io.BufferedReader;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStreamReader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

// Mistake: the key has no hashCode, and there are three reducers.
public class NoHashCode {
    public static class Year implements WritableComparable<Year> {
        int year;

        public void write(DataOutput out) throws IOException { out.writeInt(year); }

        public void readFields(DataInput in) throws IOException { year = in.readInt(); }

        public int compareTo(Year other) { return Integer.compare(year, other.year); }

        @Override
        public String toString() { return "year " + year; }
    }

    public static class Split extends Mapper<LongWritable, Text, Year, IntWritable> {
        @Override
        protected void map(LongWritable key, Text line, Context context) throws IOException, InterruptedException {
            for (int i = 0; i < 100; i++) {
                Year year = new Year();
                year.year = Integer.parseInt(line.toString());
                context.write(year, new IntWritable(1));
            }
        }
    }

    public static class Gather extends Reducer<Year, IntWritable, Year, IntWritable> {
        @Override
        protected void reduce(Year key, Iterable<IntWritable> values, Context context) throws IOException, InterruptedException {
            int sum = 0;
            for (IntWritable value : values) sum += value.get();
            context.write(key, new IntWritable(sum));
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        Job job = Job.getInstance(conf);
        job.setMapperClass(Split.class);
        job.setReducerClass(Gather.class);
        job.setOutputKeyClass(Year.class);
        job.setOutputValueClass(IntWritable.class);
        job.setNumReduceTasks(3);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        job.waitForCompletion(true);
        FileSystem files = FileSystem.get(conf);
        for (FileStatus part : files.globStatus(new Path(args[1], "part-*"))) {
            String first = new BufferedReader(new InputStreamReader(files.open(part.getPath()))).readLine();
            System.out.println(part.getPath().getName() + " " + String.valueOf(first).split("\t")[0]);
        }
        files.delete(new Path(args[1]), true); // it differs from run to run
    }
}
