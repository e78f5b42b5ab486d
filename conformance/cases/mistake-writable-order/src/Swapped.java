import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

// Mistake: readFields reads the fields in another order than write wrote them.
public class Swapped {
    public static class Traffic implements Writable {
        long up, down;

        public void write(DataOutput out) throws IOException {
            out.writeLong(up);
            out.writeLong(down);
        }

        public void readFields(DataInput in) throws IOException {
            down = in.readLong(); up = in.readLong();
        }

        @Override
        public String toString() { return up + "\t" + down; }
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
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
