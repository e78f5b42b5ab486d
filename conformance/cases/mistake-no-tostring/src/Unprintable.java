import java.io.BufferedReader;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStreamReader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

// Mistake: a bean without toString is written as text.
public class Unprintable {
    public static class Traffic implements Writable {
        long up, down;

        public void write(DataOutput out) throws IOException {
            out.writeLong(up);
            out.writeLong(down);
        }

        public void readFields(DataInput in) throws IOException {
            up = in.readLong();
            down = in.readLong();
        }
    }

    public static class Split extends Mapper<LongWritable, Text, Text, Traffic> {
        @Override
        protected void map(LongWritable key, Text line, Context context) throws IOException, InterruptedException {
            String[] f = line.toString().split(" ");
            Traffic traffic = new Traffic();
            traffic.up = Long.parseLong(f[1]);
            traffic.down = Long.parseLong(f[2]);
            context.write(new Text(f[0]), traffic);
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        Job job = Job.getInstance(conf);
        job.setMapperClass(Split.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Traffic.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        job.waitForCompletion(true);
        FileSystem files = FileSystem.get(conf);
        for (FileStatus part : files.globStatus(new Path(args[1], "part-*"))) {
            String first = new BufferedReader(new InputStreamReader(files.open(part.getPath()))).readLine();
            System.out.println(part.getPath().getName() + " " + first.replaceAll("@[0-9a-f]+", "@HASH"));
        }
        files.delete(new Path(args[1]), true); // it differs from run to run
    }
}
